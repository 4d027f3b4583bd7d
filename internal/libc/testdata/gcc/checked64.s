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
	subq	$24, %rsp
	movl	$.LC1, %ecx
	movl	$8, %edx
	xorl	%eax, %eax
	movl	$.LC0, %r9d
	movl	$12, %r8d
	leaq	8(%rsp), %rdi
	movl	$1, %esi
	call	__sprintf_chk
	movsd	.LC2(%rip), %xmm0
	leaq	8(%rsp), %rdx
	movb	$1, %al
	movl	$.LC3, %esi
	movl	$1, %edi
	call	__printf_chk
	leaq	8(%rsp), %rdi
	movl	$8, %edx
	movl	$.LC4, %esi
	call	__strcpy_chk
	movl	$8, %edx
	movl	$.LC5, %esi
	movq	%rax, %rdi
	call	__strcat_chk
	movq	%rax, %rdi
	call	puts
	leaq	8(%rsp), %rdi
	movl	$8, %edx
	movq	stdin(%rip), %rcx
	movl	$8, %esi
	call	__fgets_chk
	movl	$.LC6, %esi
	movl	$1, %edi
	movq	%rax, %rdx
	xorl	%eax, %eax
	call	__printf_chk
	movq	stdout(%rip), %rdi
	call	fflush
	movl	$.LC7, %edi
	call	puts
	leaq	8(%rsp), %rdi
	movl	$8, %edx
	movl	$.LC8, %esi
	call	__strcat_chk
	xorl	%eax, %eax
	addq	$24, %rsp
	ret
	.size	main, .-main
	.section	.rodata.cst8,"aM",@progbits,8
	.align 8
.LC2:
	.long	0
	.long	1074003968
	.section	.note.GNU-stack,"",@progbits
