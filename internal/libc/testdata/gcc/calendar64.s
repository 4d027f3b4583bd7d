	.file	"calendar.c"
	.text
	.section	.rodata.str1.1,"aMS",@progbits,1
.LC0:
	.string	"second\n"
	.text
	.type	second, @function
second:
	movq	stderr(%rip), %rsi
	movl	$.LC0, %edi
	jmp	fputs
	.size	second, .-second
	.section	.rodata.str1.1
.LC1:
	.string	"first\n"
	.text
	.type	first, @function
first:
	movq	stderr(%rip), %rsi
	movl	$.LC1, %edi
	jmp	fputs
	.size	first, .-first
	.section	.rodata.str1.1
.LC2:
	.string	"\n"
.LC3:
	.string	"errno %d\n"
.LC4:
	.string	"%a %A %b %B %c %C %d %D %e %F %g %G %h %H %I %j %m %M %p %r %R %S %T %u %U %V %w %W %x %X %y %Y %z %Z %% %Ey %Od %-d"
.LC5:
	.string	"%ld %s"
.LC6:
	.string	"%d %d\n"
.LC7:
	.string	"[%s] [%s] [%s]\n"
.LC8:
	.string	"sort"
.LC9:
	.string	"%d %zu %s\n"
.LC10:
	.string	"%jd %zu\n"
.LC16:
	.string	"%.17g %.9g %.18Lg %g\n"
.LC17:
	.string	"lost in the buffer"
	.section	.text.startup,"ax",@progbits
	.globl	main
	.type	main, @function
main:
	pushq	%r12
	pushq	%rbp
	movl	$moments.0, %ebp
	pushq	%rbx
	subq	$304, %rsp
.L7:
	movq	%rbp, %rdi
	call	gmtime
	movq	%rax, %rbx
	testq	%rax, %rax
	jne	.L4
	call	__errno_location
	movl	$.LC3, %edi
	movl	(%rax), %esi
	xorl	%eax, %eax
	call	printf
	jmp	.L5
.L4:
	movl	$.LC4, %edx
	movq	%rax, %rcx
	movl	$256, %esi
	leaq	48(%rsp), %rdi
	call	strftime
	leaq	48(%rsp), %rdi
	call	puts
	subl	$400, 12(%rbx)
	movq	%rbx, %rdi
	addl	$1000, 4(%rbx)
	call	timegm
	movl	$.LC2, %edx
	movq	%rax, %r12
	cmpq	$-1, %rax
	je	.L6
	movq	%rbx, %rdi
	call	asctime
	movq	%rax, %rdx
.L6:
	movq	%r12, %rsi
	movl	$.LC5, %edi
	xorl	%eax, %eax
	call	printf
.L5:
	addq	$8, %rbp
	cmpq	$moments.0+64, %rbp
	jne	.L7
	leaq	32(%rsp), %rdi
	movl	$99, %esi
	call	timespec_get
	leaq	32(%rsp), %rdi
	movl	$1, %esi
	movl	%eax, %ebx
	call	timespec_get
	movl	%ebx, %edx
	movl	$.LC6, %edi
	movl	%eax, %esi
	xorl	%eax, %eax
	call	printf
	call	localeconv
	movl	$.LC7, %edi
	movq	72(%rax), %rcx
	movq	8(%rax), %rdx
	movq	%rax, %rbx
	movq	(%rax), %rsi
	xorl	%eax, %eax
	call	printf
	leaq	48(%rsp), %rdi
	movl	$9, %edx
	movl	$.LC8, %esi
	call	strxfrm
	movsbl	93(%rbx), %esi
	leaq	48(%rsp), %rcx
	movl	$.LC9, %edi
	movq	%rax, %rdx
	xorl	%eax, %eax
	call	printf
	xorl	%edi, %edi
	call	tmpnam
	movq	%rax, %rdi
	call	strlen
	movl	$2, %esi
	movq	$-7, %rdi
	movq	%rax, %rbx
	call	imaxdiv
	movl	$.LC10, %edi
	xorl	%eax, %eax
	movq	%rdx, %rsi
	movq	%rbx, %rdx
	call	printf
	movsd	.LC11(%rip), %xmm0
	call	log
	movsd	%xmm0, 24(%rsp)
	fld1
	pushq	%rax
	pushq	%rax
	fstpt	(%rsp)
	call	expl
	movss	.LC13(%rip), %xmm0
	fstpt	16(%rsp)
	call	sinf
	movsd	.LC14(%rip), %xmm1
	cvtss2sd	%xmm0, %xmm3
	movsd	.LC15(%rip), %xmm0
	movq	%xmm3, %rbx
	call	pow
	fldt	16(%rsp)
	movq	%rbx, %xmm1
	movb	$3, %al
	pushq	%rdx
	movl	$.LC16, %edi
	pushq	%rdx
	movsd	56(%rsp), %xmm2
	fstpt	(%rsp)
	call	printf
	movq	stdout(%rip), %rdi
	addq	$32, %rsp
	call	fflush
	movl	$.LC17, %edi
	call	puts
	movl	$first, %edi
	call	atexit
	movl	$first, %edi
	call	at_quick_exit
	movl	$second, %edi
	call	at_quick_exit
	movl	$3, %edi
	call	quick_exit
	.size	main, .-main
	.section	.rodata
	.align 32
	.type	moments.0, @object
	.size	moments.0, 64
moments.0:
	.quad	0
	.quad	-1
	.quad	951782400
	.quad	1230508800
	.quad	1735689599
	.quad	2147483647
	.quad	-2147483648
	.quad	9223372036854775807
	.section	.rodata.cst8,"aM",@progbits,8
	.align 8
.LC11:
	.long	0
	.long	-1074790400
	.section	.rodata.cst4,"aM",@progbits,4
	.align 4
.LC13:
	.long	1065353216
	.section	.rodata.cst8
	.align 8
.LC14:
	.long	0
	.long	1071644672
	.align 8
.LC15:
	.long	0
	.long	1073741824
	.section	.note.GNU-stack,"",@progbits
