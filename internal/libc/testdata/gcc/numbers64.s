	.file	"numbers.c"
	.text
	.section	.rodata.str1.1,"aMS",@progbits,1
.LC2:
	.string	"%llx:%llx "
	.text
	.type	show, @function
show:
	movq	%rdi, %rdx
	xorl	%eax, %eax
	movl	$.LC2, %edi
	jmp	printf
	.size	show, .-show
	.globl	__divti3
	.globl	__modti3
	.globl	__udivti3
	.globl	__umodti3
	.section	.rodata.str1.1
.LC3:
	.string	"%d %d %d %d %d %d %llx\n"
.LC6:
	.string	"%a,%d "
.LC8:
	.string	"%a "
.LC9:
	.string	"%a %a %a %d %a %a "
.LC10:
	.string	"%lld %lld %a %a %La %La\n"
	.section	.rodata
	.align 32
.LC4:
	.quad	sqrt
	.quad	fabs
	.quad	floor
	.quad	ceil
	.quad	trunc
	.quad	round
	.quad	rint
	.align 32
.LC5:
	.quad	fmod
	.quad	remainder
	.quad	fmin
	.quad	fmax
	.quad	copysign
	.section	.text.startup,"ax",@progbits
	.globl	main
	.type	main, @function
main:
	pushq	%r15
	pushq	%r14
	movl	$integers.1, %r14d
	pushq	%r13
	pushq	%r12
	pushq	%rbp
	pushq	%rbx
	subq	$232, %rsp
	leaq	160(%rsp), %rbx
.L3:
	xorl	%ebp, %ebp
.L4:
	movq	%rbp, %rax
	movq	(%r14), %r12
	movq	8(%r14), %r13
	imull	$15, %ebp, %r15d
	salq	$4, %rax
	incq	%rbp
	movaps	integers.1(%rax), %xmm0
	movq	%r12, 80(%rsp)
	movq	%r13, 88(%rsp)
	movaps	%xmm0, 96(%rsp)
	movq	80(%rsp), %rax
	movq	88(%rsp), %rdx
	movq	96(%rsp), %r8
	movq	104(%rsp), %r9
	movq	%rdx, %rsi
	movq	%rax, %rdi
	movq	%r9, %rcx
	movq	%r8, %rdx
	call	__divti3
	movq	%rax, %rdi
	movq	%rdx, %rsi
	call	show
	movq	80(%rsp), %rax
	movq	88(%rsp), %rdx
	movq	96(%rsp), %r8
	movq	104(%rsp), %r9
	movq	%rdx, %rsi
	movq	%rax, %rdi
	movq	%r9, %rcx
	movq	%r8, %rdx
	call	__modti3
	movq	%rax, %rdi
	movq	%rdx, %rsi
	call	show
	movq	80(%rsp), %rax
	movq	88(%rsp), %rdx
	movq	96(%rsp), %r8
	movq	104(%rsp), %r9
	movq	%rdx, %rsi
	movq	%rax, %rdi
	movq	%r9, %rcx
	movq	%r8, %rdx
	call	__udivti3
	movq	%rax, %rdi
	movq	%rdx, %rsi
	call	show
	movq	80(%rsp), %rax
	movq	88(%rsp), %rdx
	movq	96(%rsp), %r8
	movq	104(%rsp), %r9
	movq	%rdx, %rsi
	movq	%rax, %rdi
	movq	%r9, %rcx
	movq	%r8, %rdx
	call	__umodti3
	movq	%rax, %rdi
	movq	%rdx, %rsi
	call	show
	movq	96(%rsp), %r10
	movq	104(%rsp), %r11
	movq	%rbx, %r8
	movq	80(%rsp), %rax
	movq	88(%rsp), %rdx
	movq	%r11, %rcx
	movq	%rdx, %rsi
	movq	%rax, %rdi
	movq	%r10, %rdx
	call	__divmodti4
	movq	%rax, %rdi
	movq	%rdx, %rsi
	call	show
	movq	160(%rsp), %rdi
	movq	168(%rsp), %rsi
	call	show
	movq	96(%rsp), %r8
	movq	104(%rsp), %r9
	movq	80(%rsp), %rax
	movq	88(%rsp), %rdx
	movq	%r9, %rcx
	movq	%rdx, %rsi
	movq	%rax, %rdi
	movq	%r8, %rdx
	call	__multi3
	movq	%rax, %rdi
	movq	%rdx, %rsi
	call	show
	movq	80(%rsp), %rax
	movq	88(%rsp), %rdx
	movq	%rax, %rdi
	movq	%rdx, %rsi
	movl	%r15d, %edx
	call	__ashlti3
	movq	%rax, %rdi
	movq	%rdx, %rsi
	call	show
	movq	80(%rsp), %rax
	movq	88(%rsp), %rdx
	movq	%rax, %rdi
	movq	%rdx, %rsi
	movl	%r15d, %edx
	call	__ashrti3
	movq	%rax, %rdi
	movq	%rdx, %rsi
	call	show
	movq	80(%rsp), %rax
	movq	88(%rsp), %rdx
	movq	%rax, %rdi
	movq	%rdx, %rsi
	movl	%r15d, %edx
	call	__lshrti3
	movq	%rax, %rdi
	movq	%rdx, %rsi
	call	show
	movl	$10, %edi
	call	putchar
	cmpq	$5, %rbp
	jne	.L4
	orq	$1048576, %r12
	addq	$16, %r14
	movq	%r12, %rdi
	call	__bswapdi2
	movq	%r12, %rdi
	movq	%rax, %rbp
	call	__clrsbdi2
	movq	%r12, %rdi
	movl	%eax, %r15d
	call	__ffsdi2
	movq	%r12, %rdi
	movl	%eax, 32(%rsp)
	call	__ctzdi2
	movq	%r12, %rdi
	movl	%eax, 16(%rsp)
	call	__clzdi2
	movq	%r12, %rdi
	movl	%eax, %r13d
	call	__paritydi2
	movq	%r12, %rdi
	movl	%eax, 8(%rsp)
	call	__popcountdi2
	pushq	%rbp
	movl	%r13d, %ecx
	movl	$.LC3, %edi
	pushq	%r15
	movl	48(%rsp), %r9d
	movl	%eax, %esi
	xorl	%eax, %eax
	movl	32(%rsp), %r8d
	movl	24(%rsp), %edx
	call	printf
	popq	%rcx
	popq	%rsi
	cmpq	$integers.1+80, %r14
	jne	.L3
	movl	$.LC4, %esi
	movl	$14, %ecx
	movq	%rbx, %rdi
	xorl	%ebp, %ebp
	rep movsl
	leaq	120(%rsp), %rdi
	movl	$.LC5, %esi
	movl	$10, %ecx
	rep movsl
	leaq	216(%rsp), %r14
.L8:
	movsd	reals.0(,%rbp,8), %xmm5
	movq	%rbx, %r12
	cvtsd2ss	%xmm5, %xmm6
	movaps	%xmm6, %xmm0
	movsd	%xmm5, 8(%rsp)
	movd	%xmm6, %r13d
	call	fabsf
	call	sqrtf
	movss	%xmm0, 68(%rsp)
	call	__errno_location
	movq	%rax, %r15
.L6:
	xorl	%edx, %edx
	movsd	8(%rsp), %xmm0
	movl	%edx, (%r15)
	call	*(%r12)
	movl	(%r15), %esi
	movl	$.LC6, %edi
	movb	$1, %al
	addq	$8, %r12
	call	printf
	cmpq	%r14, %r12
	jne	.L6
	leaq	120(%rsp), %r12
.L7:
	movq	.LC7(%rip), %rax
	movsd	8(%rsp), %xmm0
	movq	%rax, %xmm1
	call	*(%r12)
	addq	$8, %r12
	call	fabs
	movl	$.LC8, %edi
	movb	$1, %al
	call	printf
	cmpq	%r12, %rbx
	jne	.L7
	movsd	8(%rsp), %xmm0
	leaq	72(%rsp), %rdi
	incq	%rbp
	call	modf
	leaq	64(%rsp), %rdi
	movq	%xmm0, %r12
	movsd	8(%rsp), %xmm0
	call	frexp
	movl	$-1074, %edi
	movsd	%xmm0, 32(%rsp)
	movsd	8(%rsp), %xmm0
	call	ldexp
	movl	$30, %edi
	movsd	%xmm0, 16(%rsp)
	movsd	8(%rsp), %xmm0
	call	ldexp
	movl	64(%rsp), %esi
	movl	$.LC9, %edi
	movb	$5, %al
	movsd	16(%rsp), %xmm4
	movsd	32(%rsp), %xmm2
	movaps	%xmm0, %xmm3
	movq	%r12, %xmm0
	movsd	72(%rsp), %xmm1
	call	printf
	fldl	8(%rsp)
	pushq	%rax
	pushq	%rax
	fld	%st(0)
	fstpt	(%rsp)
	fstpt	32(%rsp)
	call	roundl
	fstpt	64(%rsp)
	fldt	32(%rsp)
	fstpt	(%rsp)
	call	fabsl
	fstpt	(%rsp)
	call	sqrtl
	movd	%r13d, %xmm0
	fstpt	48(%rsp)
	call	floorf
	cvtss2sd	%xmm0, %xmm1
	movss	84(%rsp), %xmm0
	movsd	%xmm1, 32(%rsp)
	cvtss2sd	%xmm0, %xmm7
	movsd	24(%rsp), %xmm0
	movq	%xmm7, %r12
	call	llrint
	movsd	24(%rsp), %xmm0
	movq	%rax, %r13
	call	llround
	fldt	64(%rsp)
	subq	$32, %rsp
	movq	%r13, %rdx
	movsd	64(%rsp), %xmm1
	movq	%rax, %rsi
	movq	%r12, %xmm0
	movb	$2, %al
	movl	$.LC10, %edi
	fstpt	16(%rsp)
	fldt	80(%rsp)
	fstpt	(%rsp)
	call	printf
	addq	$48, %rsp
	cmpq	$12, %rbp
	jne	.L8
	addq	$232, %rsp
	xorl	%eax, %eax
	popq	%rbx
	popq	%rbp
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	ret
	.size	main, .-main
	.section	.rodata
	.align 32
	.type	reals.0, @object
	.size	reals.0, 96
reals.0:
	.long	0
	.long	0
	.long	0
	.long	-2147483648
	.long	-1
	.long	1071644671
	.long	0
	.long	-1075838976
	.long	0
	.long	1073741824
	.long	0
	.long	1074003968
	.long	0
	.long	-1072824320
	.long	1
	.long	1127219200
	.long	-2013235812
	.long	2117592124
	.long	1
	.long	0
	.long	0
	.long	2146435072
	.long	0
	.long	2146959360
	.align 32
	.type	integers.1, @object
	.size	integers.1, 80
integers.1:
	.quad	1
	.quad	0
	.quad	-7
	.quad	-1
	.quad	4886718345
	.quad	0
	.quad	0
	.quad	1311768430507982848
	.quad	0
	.quad	-248153666
	.section	.rodata.cst8,"aM",@progbits,8
	.align 8
.LC7:
	.long	858993459
	.long	-1076677837
	.section	.note.GNU-stack,"",@progbits
