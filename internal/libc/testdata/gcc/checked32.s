	.file	"checked.c"
	.text
	.section	.rodata.str1.1,"aMS",@progbits,1
.LC0:
	.string	"abcd"
.LC1:
	.string	"%d %s"
.LC3:
	.string	"%s %.1f\n"
.LC4:
	.string	"abc"
.LC5:
	.string	"defg"
.LC6:
	.string	"%p\n"
.LC7:
	.string	"lost in the buffer"
.LC8:
	.string	"h"
	.section	.text.startup,"ax",@progbits
	.globl	main
	.type	main, @function
main:
	leal	4(%esp), %ecx
	andl	$-16, %esp
	pushl	-4(%ecx)
	pushl	%ebp
	movl	%esp, %ebp
	pushl	%ebx
	pushl	%ecx
	leal	-16(%ebp), %ebx
	subl	$24, %esp
	pushl	$.LC0
	pushl	$12
	pushl	$.LC1
	pushl	$8
	pushl	$1
	pushl	%ebx
	call	__sprintf_chk
	addl	$20, %esp
	pushl	$1074003968
	pushl	$0
	pushl	%ebx
	pushl	$.LC3
	pushl	$1
	call	__printf_chk
	addl	$28, %esp
	pushl	$8
	pushl	$.LC4
	pushl	%ebx
	call	__strcpy_chk
	addl	$12, %esp
	pushl	$8
	pushl	$.LC5
	pushl	%eax
	call	__strcat_chk
	movl	%eax, (%esp)
	call	puts
	pushl	stdin
	pushl	$8
	pushl	$8
	pushl	%ebx
	call	__fgets_chk
	addl	$28, %esp
	pushl	%eax
	pushl	$.LC6
	pushl	$1
	call	__printf_chk
	popl	%eax
	pushl	stdout
	call	fflush
	movl	$.LC7, (%esp)
	call	puts
	addl	$12, %esp
	pushl	$8
	pushl	$.LC8
	pushl	%ebx
	call	__strcat_chk
	leal	-8(%ebp), %esp
	xorl	%eax, %eax
	popl	%ecx
	popl	%ebx
	popl	%ebp
	leal	-4(%ecx), %esp
	ret
	.size	main, .-main
	.section	.note.GNU-stack,"",@progbits
