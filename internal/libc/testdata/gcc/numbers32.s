	.file	"numbers.c"
	.text
	.section	.rodata.str1.1,"aMS",@progbits,1
.LC2:
	.string	"%llx:%llx "
	.text
	.type	show, @function
show:
	pushl	%ebp
	movl	%esp, %ebp
	subl	$20, %esp
	pushl	%edx
	sarl	$31, %edx
	pushl	%eax
	pushl	%edx
	pushl	%edx
	pushl	$.LC2
	call	printf
	addl	$32, %esp
	leave
	ret
	.size	show, .-show
	.globl	__divdi3
	.globl	__moddi3
	.globl	__udivdi3
	.globl	__umoddi3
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
	.align 4
.LC4:
	.long	sqrt
	.long	fabs
	.long	floor
	.long	ceil
	.long	trunc
	.long	round
	.long	rint
	.align 4
.LC5:
	.long	fmod
	.long	remainder
	.long	fmin
	.long	fmax
	.long	copysign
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
	xorl	%ecx, %ecx
	subl	$168, %esp
	movl	%ecx, -128(%ebp)
.L4:
	xorl	%eax, %eax
	movl	%eax, -136(%ebp)
	movl	-128(%ebp), %eax
	movl	integers.1(,%eax,8), %esi
	movl	integers.1+4(,%eax,8), %edi
.L5:
	movl	-136(%ebp), %eax
	movl	%esi, -104(%ebp)
	movl	%edi, -100(%ebp)
	movl	integers.1+4(,%eax,8), %edx
	movl	integers.1(,%eax,8), %eax
	movl	%eax, -96(%ebp)
	movl	%edx, -92(%ebp)
	movl	-104(%ebp), %eax
	movl	-100(%ebp), %edx
	movl	-96(%ebp), %ecx
	movl	-92(%ebp), %ebx
	pushl	%ebx
	pushl	%ecx
	pushl	%edx
	pushl	%eax
	call	__divdi3
	addl	$16, %esp
	call	show
	movl	-104(%ebp), %eax
	movl	-100(%ebp), %edx
	movl	-96(%ebp), %ecx
	movl	-92(%ebp), %ebx
	pushl	%ebx
	pushl	%ecx
	pushl	%edx
	pushl	%eax
	call	__moddi3
	addl	$16, %esp
	call	show
	movl	-104(%ebp), %eax
	movl	-100(%ebp), %edx
	movl	-96(%ebp), %ecx
	movl	-92(%ebp), %ebx
	pushl	%ebx
	pushl	%ecx
	pushl	%edx
	pushl	%eax
	call	__udivdi3
	addl	$16, %esp
	call	show
	movl	-104(%ebp), %eax
	movl	-100(%ebp), %edx
	movl	-96(%ebp), %ecx
	movl	-92(%ebp), %ebx
	pushl	%ebx
	pushl	%ecx
	pushl	%edx
	pushl	%eax
	call	__umoddi3
	addl	$16, %esp
	call	show
	movl	-96(%ebp), %ecx
	movl	-92(%ebp), %ebx
	subl	$12, %esp
	movl	-104(%ebp), %eax
	movl	-100(%ebp), %edx
	movl	%eax, -152(%ebp)
	leal	-56(%ebp), %eax
	movl	%edx, -148(%ebp)
	pushl	%eax
	pushl	%ebx
	pushl	%ecx
	pushl	-148(%ebp)
	pushl	-152(%ebp)
	call	__divmoddi4
	addl	$32, %esp
	call	show
	movl	-56(%ebp), %eax
	movl	-52(%ebp), %edx
	call	show
	movl	-96(%ebp), %ecx
	movl	-92(%ebp), %ebx
	movl	-104(%ebp), %eax
	movl	-100(%ebp), %edx
	pushl	%ebx
	pushl	%ecx
	pushl	%edx
	pushl	%eax
	call	__muldi3
	call	show
	imull	$15, -136(%ebp), %ebx
	movl	-104(%ebp), %eax
	addl	$12, %esp
	movl	-100(%ebp), %edx
	pushl	%ebx
	pushl	%edx
	pushl	%eax
	call	__ashldi3
	call	show
	movl	-104(%ebp), %eax
	movl	-100(%ebp), %edx
	addl	$12, %esp
	pushl	%ebx
	pushl	%edx
	pushl	%eax
	call	__ashrdi3
	call	show
	movl	-104(%ebp), %eax
	movl	-100(%ebp), %edx
	addl	$12, %esp
	pushl	%ebx
	pushl	%edx
	pushl	%eax
	call	__lshrdi3
	call	show
	movl	$10, (%esp)
	call	putchar
	incl	-136(%ebp)
	addl	$16, %esp
	cmpl	$5, -136(%ebp)
	jne	.L5
	orl	$1048576, %esi
	pushl	%eax
	pushl	%eax
	pushl	%edi
	pushl	%esi
	call	__bswapdi2
	movl	%eax, -136(%ebp)
	movl	%edx, -132(%ebp)
	popl	%eax
	popl	%edx
	pushl	%edi
	pushl	%esi
	call	__clrsbdi2
	movl	%eax, -152(%ebp)
	popl	%ecx
	popl	%ebx
	pushl	%edi
	pushl	%esi
	call	__ffsdi2
	movl	%eax, -168(%ebp)
	popl	%eax
	popl	%edx
	pushl	%edi
	pushl	%esi
	call	__ctzdi2
	movl	%eax, -172(%ebp)
	popl	%ecx
	popl	%ebx
	pushl	%edi
	pushl	%esi
	call	__clzdi2
	movl	%eax, -184(%ebp)
	popl	%eax
	popl	%edx
	pushl	%edi
	pushl	%esi
	call	__paritydi2
	popl	%ecx
	movl	%eax, %ebx
	popl	%eax
	pushl	%edi
	pushl	%esi
	call	__popcountdi2
	popl	%edx
	movl	-172(%ebp), %ecx
	pushl	-132(%ebp)
	movl	-184(%ebp), %edx
	pushl	-136(%ebp)
	pushl	-152(%ebp)
	pushl	-168(%ebp)
	pushl	%ecx
	pushl	%edx
	pushl	%ebx
	pushl	%eax
	pushl	$.LC3
	call	printf
	incl	-128(%ebp)
	addl	$48, %esp
	cmpl	$5, -128(%ebp)
	jne	.L4
	movl	$.LC4, %esi
	movl	$7, %ecx
	leal	-56(%ebp), %edi
	xorl	%ebx, %ebx
	rep movsl
	movl	-128(%ebp), %ecx
	leal	-76(%ebp), %edi
	movl	$.LC5, %esi
	rep movsl
.L9:
	fldl	reals.0(,%ebx,8)
	subl	$12, %esp
	xorl	%edi, %edi
	fstl	-128(%ebp)
	fstps	-136(%ebp)
	pushl	-136(%ebp)
	call	fabsf
	fstps	(%esp)
	call	sqrtf
	fstps	-108(%ebp)
	call	__errno_location
	addl	$16, %esp
	movl	%eax, %esi
.L7:
	xorl	%ecx, %ecx
	movl	%ecx, (%esi)
	pushl	%eax
	pushl	%eax
	pushl	-124(%ebp)
	pushl	-128(%ebp)
	call	*-56(%ebp,%edi,4)
	pushl	(%esi)
	incl	%edi
	pushl	%eax
	pushl	%eax
	fstpl	(%esp)
	pushl	$.LC6
	call	printf
	addl	$32, %esp
	cmpl	$7, %edi
	jne	.L7
	xorl	%esi, %esi
.L8:
	pushl	$-1076677837
	pushl	$858993459
	pushl	-124(%ebp)
	pushl	-128(%ebp)
	call	*-76(%ebp,%esi,4)
	incl	%esi
	fstpl	(%esp)
	call	fabs
	movl	$.LC8, (%esp)
	fstpl	4(%esp)
	call	printf
	addl	$16, %esp
	cmpl	$5, %esi
	jne	.L8
	pushl	%eax
	leal	-88(%ebp), %eax
	incl	%ebx
	pushl	%eax
	pushl	-124(%ebp)
	pushl	-128(%ebp)
	call	modf
	addl	$12, %esp
	leal	-112(%ebp), %eax
	fstpl	-184(%ebp)
	pushl	%eax
	pushl	-124(%ebp)
	pushl	-128(%ebp)
	call	frexp
	addl	$12, %esp
	fstpl	-168(%ebp)
	pushl	$-1074
	pushl	-124(%ebp)
	pushl	-128(%ebp)
	call	ldexp
	addl	$12, %esp
	fstpl	-152(%ebp)
	pushl	$30
	pushl	-124(%ebp)
	pushl	-128(%ebp)
	call	ldexp
	fldl	-152(%ebp)
	subl	$16, %esp
	fstpl	8(%esp)
	fstpl	(%esp)
	fldl	-168(%ebp)
	pushl	-112(%ebp)
	pushl	%edx
	pushl	%edx
	fstpl	(%esp)
	fldl	-184(%ebp)
	pushl	-84(%ebp)
	pushl	-88(%ebp)
	pushl	%ecx
	pushl	%ecx
	fstpl	(%esp)
	pushl	$.LC9
	call	printf
	fldl	-128(%ebp)
	addl	$48, %esp
	fld	%st(0)
	fstpt	(%esp)
	fstpt	-152(%ebp)
	call	roundl
	fstpt	-184(%ebp)
	fldt	-152(%ebp)
	fstpt	(%esp)
	call	fabsl
	fstpt	(%esp)
	call	sqrtl
	fstpt	-168(%ebp)
	popl	%esi
	pushl	-136(%ebp)
	call	floorf
	popl	%edi
	popl	%eax
	fstpl	-152(%ebp)
	flds	-108(%ebp)
	fstpl	-136(%ebp)
	pushl	-124(%ebp)
	pushl	-128(%ebp)
	call	llrint
	movl	%eax, %esi
	movl	%edx, %edi
	popl	%eax
	popl	%edx
	pushl	-124(%ebp)
	pushl	-128(%ebp)
	call	llround
	fldt	-184(%ebp)
	subl	$28, %esp
	fstpt	28(%esp)
	fldt	-168(%ebp)
	fstpt	16(%esp)
	fldl	-152(%ebp)
	fstpl	8(%esp)
	fldl	-136(%ebp)
	fstpl	(%esp)
	pushl	%edi
	pushl	%esi
	pushl	%edx
	pushl	%eax
	pushl	$.LC10
	call	printf
	addl	$64, %esp
	cmpl	$12, %ebx
	jne	.L9
	leal	-16(%ebp), %esp
	xorl	%eax, %eax
	popl	%ecx
	popl	%ebx
	popl	%esi
	popl	%edi
	popl	%ebp
	leal	-4(%ecx), %esp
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
	.size	integers.1, 40
integers.1:
	.long	1
	.long	0
	.long	-7
	.long	-1
	.long	591751049
	.long	1
	.long	0
	.long	305419888
	.long	0
	.long	-248153666
	.section	.note.GNU-stack,"",@progbits
