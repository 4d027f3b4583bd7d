	.file	"stdlib.c"
	.text
	.type	compare, @function
compare:
	imull	$31, trace(%rip), %edx
	movl	(%rdi), %eax
	movl	$4, %edi
	movl	(%rsi), %esi
	addl	%eax, %edx
	imull	$31, %edx, %edx
	addl	%esi, %edx
	movl	%edx, trace(%rip)
	cltd
	idivl	%edi
	movl	%eax, %ecx
	movl	%esi, %eax
	cltd
	idivl	%edi
	movl	%eax, %esi
	movl	%ecx, %eax
	subl	%esi, %eax
	ret
	.size	compare, .-compare
	.section	.rodata.str1.1,"aMS",@progbits,1
.LC1:
	.string	"registered second"
	.text
	.type	second, @function
second:
	movl	$.LC1, %edi
	jmp	puts
	.size	second, .-second
	.section	.rodata.str1.1
.LC2:
	.string	"registered first"
	.text
	.type	first, @function
first:
	movl	$.LC2, %edi
	jmp	puts
	.size	first, .-first
	.type	escape, @function
escape:
	pushq	%rax
	xorl	%esi, %esi
	movl	$place, %edi
	call	longjmp
	.size	escape, .-escape
	.type	compare_rows, @function
compare_rows:
	pushq	%rbx
	movl	$12, %edx
	movq	%rsi, %rbx
	movq	%rdi, %rsi
	subq	$32, %rsp
	leaq	8(%rsp), %rdi
	call	memcpy
	movq	%rbx, %rsi
	leaq	20(%rsp), %rdi
	movl	$12, %edx
	call	memcpy
	leaq	8(%rsp), %rdi
	movl	$compare, %ecx
	movl	$4, %edx
	movl	$3, %esi
	call	qsort
	leaq	20(%rsp), %rdi
	movl	$compare, %ecx
	movl	$4, %edx
	movl	$3, %esi
	call	qsort
	movl	8(%rsp), %eax
	subl	20(%rsp), %eax
	addq	$32, %rsp
	popq	%rbx
	ret
	.size	compare_rows, .-compare_rows
	.section	.rodata.str1.1
.LC3:
	.string	"%d "
.LC4:
	.string	"%ld "
.LC5:
	.string	"%d: %x %d\n"
.LC6:
	.string	"%d %d %d\n"
.LC7:
	.string	"escaped"
.LC8:
	.string	"seven"
.LC9:
	.string	"%d wrong, %d\n"
.LC10:
	.string	"%p %p %p"
.LC11:
	.string	" %d\n"
.LC12:
	.string	"%d %d %ld %ld %lld %lld %d %lld\n"
	.section	.rodata
	.align 32
.LC0:
	.long	90
	.long	50
	.long	70
	.long	80
	.long	10
	.long	60
	.long	40
	.long	30
	.long	20
	.section	.text.startup,"ax",@progbits
	.globl	main
	.type	main, @function
main:
	pushq	%r15
	pushq	%r14
	pushq	%r13
	pushq	%r12
	pushq	%rbp
	pushq	%rbx
	xorl	%ebx, %ebx
	subq	$1288, %rsp
	call	rand
	movl	$.LC3, %edi
	movl	%eax, %esi
	xorl	%eax, %eax
	call	printf
.L10:
	movl	seeds.1(,%rbx,4), %edi
	movl	$100, %ebp
	call	srand
.L9:
	call	rand
	decl	%ebp
	jne	.L9
	call	random
	incq	%rbx
	movl	$.LC4, %edi
	movq	%rax, %rsi
	xorl	%eax, %eax
	call	printf
	cmpq	$4, %rbx
	jne	.L10
	xorl	%ebx, %ebx
	movl	$200, %r12d
.L11:
	xorl	%ebp, %ebp
.L18:
	cmpl	%ebp, %ebx
	jle	.L43
	call	rand
	cltd
	idivl	%r12d
	movl	%edx, 80(%rsp,%rbp,4)
	incq	%rbp
	jmp	.L18
.L43:
	movslq	%ebx, %rbp
	movl	$compare, %ecx
	movl	$4, %edx
	movq	%rbp, %rsi
	leaq	80(%rsp), %rdi
	call	qsort
	movl	trace(%rip), %eax
	xorl	%edx, %edx
	xorl	%ecx, %ecx
	movb	$1, %sil
.L13:
	cmpl	%edx, %ebx
	jle	.L44
	imull	$31, %eax, %eax
	movl	%esi, %ecx
	addl	80(%rsp,%rdx,4), %eax
	incq	%rdx
	jmp	.L13
.L44:
	testb	%cl, %cl
	je	.L15
	movl	%eax, trace(%rip)
.L15:
	call	rand
	leaq	80(%rsp), %r13
	movl	$compare, %r8d
	movl	$4, %ecx
	cltd
	movq	%r13, %rsi
	leaq	28(%rsp), %rdi
	idivl	%r12d
	movl	%edx, 28(%rsp)
	movq	%rbp, %rdx
	call	bsearch
	movl	$-1, %ecx
	movl	%ebx, %esi
	movl	$.LC5, %edi
	movq	%rax, %rdx
	subq	%r13, %rdx
	sarq	$2, %rdx
	testq	%rax, %rax
	cmovne	%edx, %ecx
	movl	trace(%rip), %edx
	xorl	%eax, %eax
	call	printf
	movl	%ebx, %eax
	sarl	$3, %eax
	leal	1(%rbx,%rax), %ebx
	cmpl	$299, %ebx
	jle	.L11
	movl	$12, %edx
	leaq	44(%rsp), %rdi
	movl	$.LC0, %esi
	movl	$9, %ecx
	rep movsl
	movl	$compare_rows, %ecx
	movl	$3, %esi
	leaq	44(%rsp), %rdi
	call	qsort
	movl	68(%rsp), %ecx
	movl	56(%rsp), %edx
	xorl	%eax, %eax
	movl	44(%rsp), %esi
	movl	$.LC6, %edi
	call	printf
	movl	$place, %edi
	call	_setjmp
	cmpl	$1, %eax
	je	.L20
	cmpl	$7, %eax
	je	.L21
	testl	%eax, %eax
	jne	.L22
	movl	$escape, %ecx
	movl	$12, %edx
	movl	$3, %esi
	leaq	44(%rsp), %rdi
	call	qsort
.L20:
	movl	$.LC7, %edi
	call	puts
	movl	$7, %esi
	movl	$place, %edi
	call	longjmp
.L21:
	movl	$.LC8, %edi
	call	puts
.L22:
	xorl	%r13d, %r13d
	xorl	%r15d, %r15d
.L32:
	call	rand
	movl	$64, %ecx
	xorl	%r12d, %r12d
	cltd
	idivl	%ecx
	movslq	%edx, %rbp
	call	rand
	movl	%eax, %ebx
	call	rand
	movl	$19, %esi
	cltd
	idivl	%esi
	movl	$2, %eax
	movl	%edx, %ecx
	sall	%cl, %eax
	movl	%eax, %ecx
	movl	%ebx, %eax
	cltd
	idivl	%ecx
	movslq	%ebp, %rax
	salq	$4, %rax
	movq	blocks.0+8(%rax), %r14
	movq	blocks.0(%rax), %rdi
	incl	%edx
	movslq	%edx, %rbx
	testq	%r14, %r14
	je	.L23
	movzbl	(%rdi), %eax
	movl	$1, %r12d
	cmpl	%ebp, %eax
	jne	.L23
	movzbl	-1(%rdi,%r14), %eax
	xorl	%r12d, %r12d
	cmpl	%ebp, %eax
	setne	%r12b
.L23:
	movl	%r13d, %eax
	movl	$3, %esi
	addl	%r15d, %r12d
	cltd
	idivl	%esi
	movl	%edx, %r15d
	testl	%edx, %edx
	jne	.L24
	movq	%rbx, %rsi
	call	realloc
	movq	%rax, %rdi
	testq	%r14, %r14
	je	.L30
	leaq	-1(%rbx), %rax
	cmpq	%rbx, %r14
	jnb	.L27
	leaq	-1(%r14), %rax
.L27:
	movzbl	(%rdi,%rax), %eax
	cmpl	%ebp, %eax
	jmp	.L41
.L24:
	call	free
	cmpl	$1, %r15d
	jne	.L29
	movq	%rbx, %rdi
	movl	$1, %esi
	call	calloc
	cmpb	$0, (%rax)
	movq	%rax, %rdi
	jne	.L30
	cmpb	$0, -1(%rax,%rbx)
	jmp	.L41
.L29:
	movq	%rbx, %rdi
	xorl	%r15d, %r15d
	call	malloc
	movq	%rax, %rdi
	jmp	.L30
.L41:
	setne	%r15b
	movzbl	%r15b, %r15d
.L30:
	movq	%rdi, %rax
	addl	%r12d, %r15d
	movl	%ebp, %esi
	movq	%rbx, %rdx
	andl	$15, %eax
	cmpq	$1, %rax
	sbbl	$-1, %r15d
	salq	$4, %rbp
	incl	%r13d
	call	memset
	movq	%rbx, blocks.0+8(%rbp)
	movq	%rax, blocks.0(%rbp)
	cmpl	$3000, %r13d
	jne	.L32
	movl	$256, %esi
	movl	$256, %edi
	call	aligned_alloc
	xorl	%edx, %edx
	movl	%r15d, %esi
	movl	$.LC9, %edi
	xorl	%eax, %eax
	call	printf
	movq	blocks.0(%rip), %rdi
	movq	$-1, 32(%rsp)
	movq	32(%rsp), %rsi
	subq	$8, %rsi
	call	realloc
	movq	32(%rsp), %rdi
	movl	$4, %esi
	movq	%rax, %rbp
	shrq	%rdi
	call	calloc
	movq	32(%rsp), %rdi
	movq	%rax, %rbx
	call	malloc
	movq	%rbp, %rcx
	movq	%rbx, %rdx
	movl	$.LC10, %edi
	movq	%rax, %rsi
	xorl	%eax, %eax
	call	printf
	call	__errno_location
	xorl	%esi, %esi
	movl	$.LC11, %edi
	cmpl	$12, (%rax)
	sete	%sil
	xorl	%eax, %eax
	call	printf
	movl	$2, %esi
	movl	$-7, %edi
	call	div
	movq	$-2, %rsi
	movl	$7, %edi
	movq	%rax, %rbx
	call	ldiv
	movl	$3, %esi
	movabsq	$-70000000001, %rdi
	movq	%rdx, 8(%rsp)
	movq	%rax, %rbp
	call	lldiv
	movabsq	$-5000000000, %rdi
	movq	%rax, (%rsp)
	movq	%rdx, %r12
	call	llabs
	movl	$-3, %edi
	movq	%rax, %r13
	call	abs
	movq	%rbp, %rcx
	movl	%ebx, %esi
	movl	$.LC12, %edi
	pushq	%rdx
	pushq	%r13
	pushq	%rax
	movq	%rbx, %rax
	pushq	%r12
	shrq	$32, %rax
	movq	32(%rsp), %r9
	movq	40(%rsp), %r8
	movq	%rax, %rdx
	xorl	%eax, %eax
	call	printf
	addq	$32, %rsp
	movl	$first, %edi
	call	atexit
	movl	$second, %edi
	call	atexit
	movl	$300, %edi
	call	exit
	.size	main, .-main
	.local	blocks.0
	.comm	blocks.0,1024,32
	.section	.rodata
	.align 16
	.type	seeds.1, @object
	.size	seeds.1, 16
seeds.1:
	.long	0
	.long	42
	.long	-2147483647
	.long	-1
	.local	place
	.comm	place,200,32
	.local	trace
	.comm	trace,4,4
	.section	.note.GNU-stack,"",@progbits
