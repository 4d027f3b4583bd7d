	.file	"stdlib.c"
	.text
	.type	compare, @function
compare:
	pushl	%ebp
	movl	%esp, %ebp
	pushl	%esi
	pushl	%ebx
	movl	12(%ebp), %edx
	movl	$4, %ebx
	movl	8(%ebp), %eax
	movl	(%edx), %ecx
	imull	$31, trace, %edx
	movl	(%eax), %eax
	addl	%eax, %edx
	imull	$31, %edx, %edx
	addl	%ecx, %edx
	movl	%edx, trace
	cltd
	idivl	%ebx
	movl	%eax, %esi
	movl	%ecx, %eax
	cltd
	idivl	%ebx
	popl	%ebx
	movl	%eax, %ecx
	movl	%esi, %eax
	popl	%esi
	popl	%ebp
	subl	%ecx, %eax
	ret
	.size	compare, .-compare
	.section	.rodata.str1.1,"aMS",@progbits,1
.LC1:
	.string	"registered second"
	.text
	.type	second, @function
second:
	pushl	%ebp
	movl	%esp, %ebp
	subl	$20, %esp
	pushl	$.LC1
	call	puts
	addl	$16, %esp
	leave
	ret
	.size	second, .-second
	.section	.rodata.str1.1
.LC2:
	.string	"registered first"
	.text
	.type	first, @function
first:
	pushl	%ebp
	movl	%esp, %ebp
	subl	$20, %esp
	pushl	$.LC2
	call	puts
	addl	$16, %esp
	leave
	ret
	.size	first, .-first
	.type	escape, @function
escape:
	pushl	%ebp
	movl	%esp, %ebp
	subl	$16, %esp
	pushl	$0
	pushl	$place
	call	longjmp
	.size	escape, .-escape
	.type	compare_rows, @function
compare_rows:
	pushl	%ebp
	movl	%esp, %ebp
	pushl	%esi
	pushl	%ebx
	leal	-32(%ebp), %esi
	leal	-20(%ebp), %ebx
	subl	$36, %esp
	pushl	$12
	pushl	8(%ebp)
	pushl	%esi
	call	memcpy
	addl	$12, %esp
	pushl	$12
	pushl	12(%ebp)
	pushl	%ebx
	call	memcpy
	pushl	$compare
	pushl	$4
	pushl	$3
	pushl	%esi
	call	qsort
	addl	$32, %esp
	pushl	$compare
	pushl	$4
	pushl	$3
	pushl	%ebx
	call	qsort
	movl	-32(%ebp), %eax
	subl	-20(%ebp), %eax
	leal	-8(%ebp), %esp
	popl	%ebx
	popl	%esi
	popl	%ebp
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
	leal	4(%esp), %ecx
	andl	$-16, %esp
	pushl	-4(%ecx)
	pushl	%ebp
	movl	%esp, %ebp
	pushl	%edi
	pushl	%esi
	pushl	%ebx
	pushl	%ecx
	subl	$1320, %esp
	call	rand
	pushl	%ebx
	pushl	%ebx
	xorl	%ebx, %ebx
	pushl	%eax
	pushl	$.LC3
	call	printf
	addl	$16, %esp
.L13:
	subl	$12, %esp
	pushl	seeds.1(,%ebx,4)
	movl	$100, %esi
	call	srand
	addl	$16, %esp
.L12:
	call	rand
	decl	%esi
	jne	.L12
	call	random
	incl	%ebx
	pushl	%ecx
	pushl	%ecx
	pushl	%eax
	pushl	$.LC4
	call	printf
	addl	$16, %esp
	cmpl	$4, %ebx
	jne	.L13
	xorl	%ebx, %ebx
	movl	$1, %esi
.L14:
	xorl	%edi, %edi
.L21:
	cmpl	%ebx, %edi
	je	.L46
	call	rand
	movl	$200, %ecx
	cltd
	idivl	%ecx
	movl	%edx, -1224(%ebp,%edi,4)
	incl	%edi
	jmp	.L21
.L46:
	leal	-1224(%ebp), %eax
	pushl	$compare
	movl	%ebx, %edi
	pushl	$4
	pushl	%ebx
	pushl	%eax
	call	qsort
	movl	trace, %eax
	addl	$16, %esp
	xorl	%ecx, %ecx
	xorl	%edx, %edx
.L16:
	cmpl	%ebx, %edx
	je	.L47
	imull	$31, %eax, %eax
	movl	%esi, %ecx
	addl	-1224(%ebp,%edx,4), %eax
	incl	%edx
	jmp	.L16
.L47:
	testb	%cl, %cl
	je	.L18
	movl	%eax, trace
.L18:
	call	rand
	movl	$200, %ecx
	subl	$12, %esp
	cltd
	idivl	%ecx
	leal	-1284(%ebp), %eax
	movl	%edx, -1284(%ebp)
	pushl	$compare
	pushl	$4
	pushl	%edi
	leal	-1224(%ebp), %edi
	pushl	%edi
	pushl	%eax
	call	bsearch
	addl	$32, %esp
	movl	%eax, %edx
	subl	%edi, %eax
	sarl	$2, %eax
	testl	%edx, %edx
	movl	$-1, %edx
	cmove	%edx, %eax
	pushl	%eax
	pushl	trace
	pushl	%ebx
	pushl	$.LC5
	call	printf
	movl	%ebx, %eax
	addl	$16, %esp
	sarl	$3, %eax
	leal	1(%ebx,%eax), %ebx
	cmpl	$299, %ebx
	jle	.L14
	leal	-1260(%ebp), %eax
	leal	-1260(%ebp), %edi
	movl	$.LC0, %esi
	movl	$9, %ecx
	rep movsl
	pushl	$compare_rows
	pushl	$12
	pushl	$3
	pushl	%eax
	call	qsort
	addl	$16, %esp
	pushl	-1236(%ebp)
	pushl	-1248(%ebp)
	pushl	-1260(%ebp)
	pushl	$.LC6
	call	printf
	movl	$place, (%esp)
	call	_setjmp
	addl	$16, %esp
	cmpl	$1, %eax
	je	.L23
	cmpl	$7, %eax
	je	.L24
	testl	%eax, %eax
	jne	.L25
	leal	-1260(%ebp), %eax
	pushl	$escape
	pushl	$12
	pushl	$3
	pushl	%eax
	call	qsort
	addl	$16, %esp
.L23:
	subl	$12, %esp
	pushl	$.LC7
	call	puts
	popl	%eax
	popl	%edx
	pushl	$7
	pushl	$place
	call	longjmp
.L24:
	subl	$12, %esp
	pushl	$.LC8
	call	puts
	addl	$16, %esp
.L25:
	xorl	%eax, %eax
	xorl	%ebx, %ebx
	movl	%eax, -1312(%ebp)
.L35:
	call	rand
	movl	$64, %esi
	cltd
	idivl	%esi
	movl	%edx, %esi
	call	rand
	movl	%eax, %edi
	call	rand
	movl	$19, %ecx
	cltd
	idivl	%ecx
	movl	$2, %eax
	movl	%edx, %ecx
	sall	%cl, %eax
	movl	%eax, %ecx
	movl	%edi, %eax
	cltd
	idivl	%ecx
	movl	blocks.0+4(,%esi,8), %eax
	movl	blocks.0(,%esi,8), %ecx
	movl	%eax, -1308(%ebp)
	xorl	%eax, %eax
	cmpl	$0, -1308(%ebp)
	movl	%edx, -1316(%ebp)
	leal	1(%edx), %edi
	je	.L26
	movzbl	(%ecx), %edx
	movl	$1, %eax
	cmpl	%esi, %edx
	jne	.L26
	movl	-1308(%ebp), %eax
	movzbl	-1(%ecx,%eax), %eax
	cmpl	%esi, %eax
	setne	%al
	movzbl	%al, %eax
.L26:
	addl	%ebx, %eax
	movl	$3, %ebx
	movl	%eax, -1320(%ebp)
	movl	-1312(%ebp), %eax
	cltd
	idivl	%ebx
	movl	%edx, %ebx
	testl	%edx, %edx
	jne	.L27
	pushl	%eax
	pushl	%eax
	pushl	%edi
	pushl	%ecx
	call	realloc
	addl	$16, %esp
	cmpl	$0, -1308(%ebp)
	je	.L33
	movl	-1316(%ebp), %edx
	cmpl	%edi, -1308(%ebp)
	jnb	.L30
	movl	-1308(%ebp), %edx
	decl	%edx
.L30:
	movzbl	(%eax,%edx), %edx
	cmpl	%esi, %edx
	jmp	.L44
.L27:
	subl	$12, %esp
	pushl	%ecx
	call	free
	addl	$16, %esp
	cmpl	$1, %ebx
	jne	.L32
	pushl	%ecx
	pushl	%ecx
	pushl	$1
	pushl	%edi
	call	calloc
	addl	$16, %esp
	cmpb	$0, (%eax)
	jne	.L33
	movl	-1316(%ebp), %ecx
	cmpb	$0, (%eax,%ecx)
	jmp	.L44
.L32:
	subl	$12, %esp
	xorl	%ebx, %ebx
	pushl	%edi
	call	malloc
	addl	$16, %esp
	jmp	.L33
.L44:
	setne	%bl
	movzbl	%bl, %ebx
.L33:
	movl	-1320(%ebp), %ecx
	movl	%eax, %edx
	andl	$15, %edx
	addl	%ecx, %ebx
	cmpl	$1, %edx
	pushl	%edx
	pushl	%edi
	sbbl	$-1, %ebx
	pushl	%esi
	pushl	%eax
	call	memset
	incl	-1312(%ebp)
	addl	$16, %esp
	cmpl	$3000, -1312(%ebp)
	movl	%eax, blocks.0(,%esi,8)
	movl	%edi, blocks.0+4(,%esi,8)
	jne	.L35
	pushl	%eax
	pushl	%eax
	pushl	$256
	pushl	$256
	call	aligned_alloc
	addl	$12, %esp
	pushl	$0
	pushl	%ebx
	pushl	$.LC9
	call	printf
	popl	%edx
	popl	%ecx
	movl	$-1, -1280(%ebp)
	movl	-1280(%ebp), %eax
	subl	$8, %eax
	pushl	%eax
	pushl	blocks.0
	call	realloc
	popl	%ebx
	popl	%edi
	movl	%eax, %esi
	movl	-1280(%ebp), %eax
	pushl	$4
	shrl	%eax
	pushl	%eax
	call	calloc
	movl	%eax, %ebx
	movl	-1280(%ebp), %eax
	movl	%eax, (%esp)
	call	malloc
	pushl	%esi
	pushl	%ebx
	pushl	%eax
	pushl	$.LC10
	call	printf
	addl	$32, %esp
	call	__errno_location
	pushl	%edx
	pushl	%edx
	cmpl	$12, (%eax)
	sete	%al
	movzbl	%al, %eax
	pushl	%eax
	pushl	$.LC11
	call	printf
	addl	$12, %esp
	leal	-1296(%ebp), %eax
	pushl	$2
	pushl	$-7
	pushl	%eax
	call	div
	movl	-1296(%ebp), %eax
	movl	%eax, -1324(%ebp)
	movl	-1292(%ebp), %eax
	movl	%eax, -1328(%ebp)
	leal	-1304(%ebp), %eax
	pushl	%ecx
	pushl	%ecx
	pushl	$-2
	pushl	$7
	pushl	%eax
	call	ldiv
	movl	-1300(%ebp), %ecx
	leal	-1276(%ebp), %eax
	movl	-1304(%ebp), %ebx
	movl	%ecx, -1332(%ebp)
	pushl	$0
	pushl	$3
	pushl	$-17
	pushl	$-1280523265
	pushl	%eax
	call	lldiv
	addl	$36, %esp
	pushl	$-2
	pushl	$-705032704
	call	llabs
	movl	$-3, (%esp)
	movl	%edx, %edi
	movl	%eax, %esi
	call	abs
	movl	-1332(%ebp), %ecx
	addl	$16, %esp
	pushl	%edi
	pushl	%esi
	pushl	%eax
	pushl	-1264(%ebp)
	pushl	-1268(%ebp)
	pushl	-1272(%ebp)
	pushl	-1276(%ebp)
	pushl	%ecx
	pushl	%ebx
	pushl	-1328(%ebp)
	pushl	-1324(%ebp)
	pushl	$.LC12
	call	printf
	addl	$36, %esp
	pushl	$first
	call	atexit
	movl	$second, (%esp)
	call	atexit
	movl	$300, (%esp)
	call	exit
	.size	main, .-main
	.local	blocks.0
	.comm	blocks.0,512,32
	.section	.rodata
	.align 4
	.type	seeds.1, @object
	.size	seeds.1, 16
seeds.1:
	.long	0
	.long	42
	.long	-2147483647
	.long	-1
	.local	place
	.comm	place,156,32
	.local	trace
	.comm	trace,4,4
	.section	.note.GNU-stack,"",@progbits
