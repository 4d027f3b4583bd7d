	.file	"calendar.c"
	.text
	.section	.rodata.str1.1,"aMS",@progbits,1
.LC0:
	.string	"second\n"
	.text
	.type	second, @function
second:
	pushl	%ebp
	movl	%esp, %ebp
	subl	$16, %esp
	pushl	stderr
	pushl	$.LC0
	call	fputs
	addl	$16, %esp
	leave
	ret
	.size	second, .-second
	.section	.rodata.str1.1
.LC1:
	.string	"first\n"
	.text
	.type	first, @function
first:
	pushl	%ebp
	movl	%esp, %ebp
	subl	$16, %esp
	pushl	stderr
	pushl	$.LC1
	call	fputs
	addl	$16, %esp
	leave
	ret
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
.LC15:
	.string	"%.17g %.9g %.18Lg %g\n"
.LC16:
	.string	"lost in the buffer"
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
	movl	$moments.0, %esi
	pushl	%ebx
	pushl	%ecx
	subl	$328, %esp
.L9:
	subl	$12, %esp
	pushl	%esi
	call	gmtime
	addl	$16, %esp
	movl	%eax, %ebx
	testl	%eax, %eax
	jne	.L6
	call	__errno_location
	pushl	%ecx
	pushl	%ecx
	pushl	(%eax)
	pushl	$.LC3
	jmp	.L14
.L6:
	leal	-280(%ebp), %edi
	pushl	%eax
	pushl	$.LC4
	pushl	$256
	pushl	%edi
	call	strftime
	movl	%edi, (%esp)
	call	puts
	subl	$400, 12(%ebx)
	addl	$1000, 4(%ebx)
	movl	%ebx, (%esp)
	call	timegm
	addl	$16, %esp
	movl	%eax, %edi
	movl	$.LC2, %eax
	cmpl	$-1, %edi
	je	.L8
	subl	$12, %esp
	pushl	%ebx
	call	asctime
	addl	$16, %esp
.L8:
	pushl	%edx
	pushl	%eax
	pushl	%edi
	pushl	$.LC5
.L14:
	call	printf
	addl	$4, %esi
	addl	$16, %esp
	cmpl	$moments.0+32, %esi
	jne	.L9
	leal	-304(%ebp), %esi
	pushl	%eax
	pushl	%eax
	pushl	$99
	pushl	%esi
	call	timespec_get
	popl	%edx
	popl	%ecx
	pushl	$1
	pushl	%esi
	movl	%eax, %ebx
	leal	-280(%ebp), %esi
	call	timespec_get
	addl	$12, %esp
	pushl	%ebx
	pushl	%eax
	pushl	$.LC6
	call	printf
	call	localeconv
	pushl	36(%eax)
	movl	%eax, %ebx
	pushl	4(%eax)
	pushl	(%eax)
	pushl	$.LC7
	call	printf
	addl	$28, %esp
	pushl	$9
	pushl	$.LC8
	pushl	%esi
	call	strxfrm
	pushl	%esi
	xorl	%esi, %esi
	pushl	%eax
	movsbl	53(%ebx), %eax
	pushl	%eax
	pushl	$.LC9
	call	printf
	addl	$20, %esp
	pushl	$0
	call	tmpnam
	movl	%eax, (%esp)
	call	strlen
	movl	%esi, (%esp)
	movl	%eax, %ebx
	leal	-296(%ebp), %eax
	pushl	$2
	pushl	$-1
	pushl	$-7
	pushl	%eax
	call	imaxdiv
	addl	$28, %esp
	pushl	%ebx
	pushl	-284(%ebp)
	pushl	-288(%ebp)
	pushl	$.LC10
	call	printf
	popl	%edi
	popl	%eax
	pushl	$-1074790400
	pushl	$0
	call	log
	addl	$12, %esp
	fstpl	-344(%ebp)
	pushl	$16383
	pushl	$-2147483648
	pushl	$0
	call	expl
	fstpt	-336(%ebp)
	movl	$0x3f800000, (%esp)
	call	sinf
	fstpl	-320(%ebp)
	pushl	$1071644672
	pushl	$0
	pushl	$1073741824
	pushl	$0
	call	pow
	fldl	-344(%ebp)
	subl	$12, %esp
	fstpl	28(%esp)
	fldt	-336(%ebp)
	fstpt	16(%esp)
	fldl	-320(%ebp)
	fstpl	8(%esp)
	fstpl	(%esp)
	pushl	$.LC15
	call	printf
	addl	$36, %esp
	pushl	stdout
	call	fflush
	movl	$.LC16, (%esp)
	call	puts
	movl	$first, (%esp)
	call	atexit
	movl	$first, (%esp)
	call	at_quick_exit
	movl	$second, (%esp)
	call	at_quick_exit
	movl	$3, (%esp)
	call	quick_exit
	.size	main, .-main
	.section	.rodata
	.align 32
	.type	moments.0, @object
	.size	moments.0, 32
moments.0:
	.long	0
	.long	-1
	.long	951782400
	.long	1230508800
	.long	1735689599
	.long	2147483647
	.long	-2147483648
	.long	2147483647
	.section	.note.GNU-stack,"",@progbits
