	.file	"scanf.c"
	.text
	.section	.rodata.str1.1,"aMS",@progbits,1
.LC0:
	.string	"%s%%n"
.LC1:
	.string	"%d,%d,%llx,%llx "
	.text
	.type	scan_all, @function
scan_all:
	pushq	%r15
	movslq	%esi, %rsi
	movslq	%ecx, %rcx
	pushq	%r14
	leaq	(%rdx,%rcx,8), %r14
	pushq	%r13
	leaq	(%rdi,%rsi,8), %r13
	pushq	%r12
	pushq	%rbp
	movq	%rdx, %rbp
	pushq	%rbx
	movq	%rdi, %rbx
	subq	$120, %rsp
.L2:
	cmpq	%r13, %rbx
	je	.L8
	movq	(%rbx), %rdx
	movl	$.LC0, %esi
	leaq	16(%rsp), %rdi
	xorl	%eax, %eax
	movq	%rbp, %r12
	xorl	%r15d, %r15d
	call	sprintf
.L3:
	movl	%r15d, %eax
	leaq	48(%rsp), %rdi
	movl	$16, %ecx
	movl	$-1, 12(%rsp)
	rep stosl
	movq	(%r12), %rdi
	leaq	12(%rsp), %rcx
	leaq	48(%rsp), %rdx
	leaq	16(%rsp), %rsi
	xorl	%eax, %eax
	addq	$8, %r12
	call	__isoc99_sscanf
	movq	56(%rsp), %r8
	movq	48(%rsp), %rcx
	movl	$.LC1, %edi
	movl	12(%rsp), %edx
	movl	%eax, %esi
	xorl	%eax, %eax
	call	printf
	cmpq	%r14, %r12
	jne	.L3
	movq	(%rbx), %rdi
	addq	$8, %rbx
	call	puts
	jmp	.L2
.L8:
	addq	$120, %rsp
	popq	%rbx
	popq	%rbp
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	ret
	.size	scan_all, .-scan_all
	.section	.rodata.str1.1
.LC2:
	.string	"%ld,%d,%d,"
.LC3:
	.string	"%lu,%lld,%llu,%d "
.LC4:
	.string	"%a %d %d "
.LC5:
	.string	"%a %La %g\n"
.LC6:
	.string	"e-990"
.LC7:
	.string	"%a %La\n"
.LC8:
	.string	"nan(x)y"
.LC9:
	.string	"%f"
.LC10:
	.string	"%2$d %1$d"
.LC11:
	.string	"1 2 three"
.LC12:
	.string	"%d"
.LC13:
	.string	" %d %d\n"
.LC14:
	.string	"%*s %ms"
.LC15:
	.string	"on the heap"
.LC16:
	.string	"%d %s %g\n"
.LC17:
	.string	"%d %15s %lf"
.LC18:
	.string	"%c"
.LC19:
	.string	"%*s"
.LC20:
	.string	" %d"
.LC21:
	.string	" %d\n"
	.section	.text.startup,"ax",@progbits
	.globl	main
	.type	main, @function
main:
	pushq	%r15
	movl	$15, %ecx
	movl	$integers.5, %edx
	movl	$13, %esi
	pushq	%r14
	movl	$integer_formats.6, %edi
	pushq	%r13
	xorl	%r13d, %r13d
	pushq	%r12
	pushq	%rbp
	pushq	%rbx
	subq	$1288, %rsp
	call	scan_all
	movl	$30, %ecx
	movl	$reals.3, %edx
	movl	$4, %esi
	movl	$real_formats.4, %edi
	call	scan_all
	movl	$7, %ecx
	movl	$texts.1, %edx
	movl	$13, %esi
	movl	$text_formats.2, %edi
	call	scan_all
	call	__errno_location
	movq	%rax, %rbx
.L10:
	movl	bases.0(,%r13,4), %r12d
	xorl	%r14d, %r14d
.L11:
	xorl	%r10d, %r10d
	movq	integers.5(,%r14,8), %rbp
	movl	%r12d, %edx
	incq	%r14
	movl	%r10d, (%rbx)
	leaq	80(%rsp), %rsi
	movq	%rbp, %rdi
	call	strtol
	movl	80(%rsp), %edx
	movl	(%rbx), %ecx
	movl	$.LC2, %edi
	movq	%rax, %rsi
	xorl	%eax, %eax
	subl	%ebp, %edx
	call	printf
	movq	%rbp, %rdi
	call	atoi
	movl	%r12d, %edx
	xorl	%esi, %esi
	movq	%rbp, %rdi
	movl	%eax, 24(%rsp)
	call	strtoull
	movl	%r12d, %edx
	xorl	%esi, %esi
	movq	%rbp, %rdi
	movq	%rax, (%rsp)
	call	strtoll
	movl	%r12d, %edx
	xorl	%esi, %esi
	movq	%rbp, %rdi
	movq	%rax, %r15
	call	strtoul
	movl	24(%rsp), %r8d
	movq	(%rsp), %rcx
	movq	%r15, %rdx
	movq	%rax, %rsi
	movl	$.LC3, %edi
	xorl	%eax, %eax
	call	printf
	cmpq	$15, %r14
	jne	.L11
	movl	$10, %edi
	incq	%r13
	call	putchar
	cmpq	$5, %r13
	jne	.L10
	xorl	%r12d, %r12d
.L12:
	xorl	%esi, %esi
	movq	reals.3(,%r12,8), %rbp
	incq	%r12
	movl	%esi, (%rbx)
	leaq	80(%rsp), %rsi
	movq	%rbp, %rdi
	call	strtod
	movl	80(%rsp), %esi
	movl	(%rbx), %edx
	movl	$.LC4, %edi
	movb	$1, %al
	subl	%ebp, %esi
	call	printf
	movq	%rbp, %rdi
	call	atof
	xorl	%esi, %esi
	movq	%rbp, %rdi
	movsd	%xmm0, 24(%rsp)
	call	strtold
	movq	%rbp, %rdi
	xorl	%esi, %esi
	fstpt	(%rsp)
	call	strtof
	fldt	(%rsp)
	movb	$2, %al
	pushq	%rdi
	cvtss2sd	%xmm0, %xmm0
	pushq	%rdi
	movsd	40(%rsp), %xmm1
	movl	$.LC5, %edi
	fstpt	(%rsp)
	call	printf
	popq	%r8
	popq	%r9
	cmpq	$30, %r12
	jne	.L12
	movl	$1000, %edx
	leaq	80(%rsp), %rdi
	movl	$51, %esi
	call	memset
	leaq	1080(%rsp), %rdi
	movl	$.LC6, %esi
	call	strcpy
	leaq	80(%rsp), %rdi
	xorl	%esi, %esi
	call	strtold
	leaq	80(%rsp), %rdi
	xorl	%esi, %esi
	fstpt	(%rsp)
	call	strtod
	fldt	(%rsp)
	movl	$.LC7, %edi
	pushq	%rax
	pushq	%rax
	movb	$1, %al
	fstpt	(%rsp)
	call	printf
	leaq	56(%rsp), %rsi
	movl	$.LC8, %edi
	call	strtod
	movl	$.LC9, %edi
	movb	$1, %al
	call	printf
	movq	56(%rsp), %rdi
	call	puts
	leaq	52(%rsp), %rcx
	leaq	48(%rsp), %rdx
	xorl	%eax, %eax
	movl	$.LC10, %esi
	movl	$.LC11, %edi
	call	__isoc99_sscanf
	movl	$.LC12, %edi
	movl	%eax, %esi
	xorl	%eax, %eax
	call	printf
	movl	52(%rsp), %edx
	movl	48(%rsp), %esi
	xorl	%eax, %eax
	movl	$.LC13, %edi
	call	printf
	leaq	64(%rsp), %rdx
	movl	$.LC14, %esi
	xorl	%eax, %eax
	movl	$.LC15, %edi
	call	__isoc99_sscanf
	movq	64(%rsp), %rdi
	call	puts
	popq	%rdx
	popq	%rcx
.L13:
	xorl	%eax, %eax
	leaq	56(%rsp), %rcx
	leaq	64(%rsp), %rdx
	movl	$.LC17, %edi
	leaq	32(%rsp), %rsi
	call	__isoc99_scanf
	cmpl	$3, %eax
	jne	.L19
	movl	32(%rsp), %esi
	leaq	64(%rsp), %rdx
	movl	$.LC16, %edi
	movb	$1, %al
	movsd	56(%rsp), %xmm0
	call	printf
	jmp	.L13
.L19:
	call	getchar
	movl	$.LC18, %edi
	movl	%eax, %esi
	xorl	%eax, %eax
	call	printf
	movl	$.LC19, %edi
	xorl	%eax, %eax
	call	__isoc99_scanf
	movl	$.LC20, %edi
	movl	%eax, %esi
	xorl	%eax, %eax
	call	printf
	leaq	32(%rsp), %rsi
	movl	$.LC12, %edi
	xorl	%eax, %eax
	call	__isoc99_scanf
	movl	$.LC21, %edi
	movl	%eax, %esi
	xorl	%eax, %eax
	call	printf
	movq	stdin(%rip), %rdi
	call	feof
	addq	$1288, %rsp
	popq	%rbx
	popq	%rbp
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	ret
	.size	main, .-main
	.section	.rodata
	.align 16
	.type	bases.0, @object
	.size	bases.0, 20
bases.0:
	.long	0
	.long	2
	.long	10
	.long	16
	.long	36
	.section	.rodata.str1.1
.LC23:
	.string	""
.LC24:
	.string	" "
.LC25:
	.string	"abc def"
.LC26:
	.string	" xy"
.LC27:
	.string	"]a-b"
.LC28:
	.string	"12,34"
	.section	.rodata
	.align 32
	.type	texts.1, @object
	.size	texts.1, 56
texts.1:
	.quad	.LC23
	.quad	.LC24
	.quad	.LC25
	.quad	.LC26
	.quad	.LC27
	.quad	.LC28
	.quad	.LC20
	.section	.rodata.str1.1
.LC29:
	.string	"%s"
.LC30:
	.string	"%3s"
.LC31:
	.string	" %c"
.LC32:
	.string	"%2c"
.LC33:
	.string	"%[a-c]"
.LC34:
	.string	"%[^,]"
.LC35:
	.string	"%[]a]"
.LC36:
	.string	"%[a-]"
.LC37:
	.string	"%2[^]]"
.LC38:
	.string	"a%c"
.LC39:
	.string	"%*d,%s"
.LC40:
	.string	"%%%c"
	.section	.rodata
	.align 32
	.type	text_formats.2, @object
	.size	text_formats.2, 104
text_formats.2:
	.quad	.LC29
	.quad	.LC30
	.quad	.LC18
	.quad	.LC31
	.quad	.LC32
	.quad	.LC33
	.quad	.LC34
	.quad	.LC35
	.quad	.LC36
	.quad	.LC37
	.quad	.LC38
	.quad	.LC39
	.quad	.LC40
	.section	.rodata.str1.1
.LC41:
	.string	"."
.LC42:
	.string	"-.5"
.LC43:
	.string	"1."
.LC44:
	.string	"0.1"
.LC45:
	.string	"1e"
.LC46:
	.string	"1e+"
.LC47:
	.string	"1e3x"
.LC48:
	.string	"1.2.3"
.LC49:
	.string	"00012.50"
.LC50:
	.string	"0x1.8p1"
.LC51:
	.string	"0x"
.LC52:
	.string	"0x.8"
.LC53:
	.string	"inf"
.LC54:
	.string	"-INFINITY"
.LC55:
	.string	"infi"
.LC56:
	.string	"nan"
.LC57:
	.string	"-nan"
.LC58:
	.string	"na"
.LC59:
	.string	"1e39"
.LC60:
	.string	"1e400"
.LC61:
	.string	"1e5000"
.LC62:
	.string	"1e-40"
.LC63:
	.string	"1e-320"
.LC64:
	.string	"1e-4940"
.LC65:
	.string	"1e-9999"
.LC66:
	.string	"0x1p-1074"
.LC67:
	.string	"16777217"
.LC68:
	.string	"9007199254740993.0000000000000000001"
.LC69:
	.string	"-0"
	.section	.rodata
	.align 32
	.type	reals.3, @object
	.size	reals.3, 240
reals.3:
	.quad	.LC23
	.quad	.LC41
	.quad	.LC42
	.quad	.LC43
	.quad	.LC44
	.quad	.LC45
	.quad	.LC46
	.quad	.LC47
	.quad	.LC48
	.quad	.LC49
	.quad	.LC50
	.quad	.LC51
	.quad	.LC52
	.quad	.LC53
	.quad	.LC54
	.quad	.LC55
	.quad	.LC56
	.quad	.LC57
	.quad	.LC58
	.quad	.LC59
	.quad	.LC60
	.quad	.LC61
	.quad	.LC62
	.quad	.LC63
	.quad	.LC64
	.quad	.LC65
	.quad	.LC66
	.quad	.LC67
	.quad	.LC68
	.quad	.LC69
	.section	.rodata.str1.1
.LC70:
	.string	"%lf"
.LC71:
	.string	"%Lg"
.LC72:
	.string	"%3le"
	.section	.rodata
	.align 32
	.type	real_formats.4, @object
	.size	real_formats.4, 32
real_formats.4:
	.quad	.LC9
	.quad	.LC70
	.quad	.LC71
	.quad	.LC72
	.section	.rodata.str1.1
.LC73:
	.string	"  "
.LC74:
	.string	"x"
.LC75:
	.string	"-"
.LC76:
	.string	"+5"
.LC77:
	.string	" -12a"
.LC78:
	.string	"010"
.LC79:
	.string	"089"
.LC80:
	.string	"0x1F"
.LC81:
	.string	"0xg"
.LC82:
	.string	"ff"
.LC83:
	.string	"4294967297"
.LC84:
	.string	"-99999999999999999999"
.LC85:
	.string	"(nil)"
	.section	.rodata
	.align 32
	.type	integers.5, @object
	.size	integers.5, 120
integers.5:
	.quad	.LC23
	.quad	.LC73
	.quad	.LC74
	.quad	.LC75
	.quad	.LC76
	.quad	.LC77
	.quad	.LC78
	.quad	.LC79
	.quad	.LC80
	.quad	.LC51
	.quad	.LC81
	.quad	.LC82
	.quad	.LC83
	.quad	.LC84
	.quad	.LC85
	.section	.rodata.str1.1
.LC86:
	.string	"%i"
.LC87:
	.string	"%u"
.LC88:
	.string	"%x"
.LC89:
	.string	"%o"
.LC90:
	.string	"%2d"
.LC91:
	.string	"%1i"
.LC92:
	.string	"%hhd"
.LC93:
	.string	"%hd"
.LC94:
	.string	"%ld"
.LC95:
	.string	"%lld"
.LC96:
	.string	"%llu"
.LC97:
	.string	"%p"
	.section	.rodata
	.align 32
	.type	integer_formats.6, @object
	.size	integer_formats.6, 104
integer_formats.6:
	.quad	.LC12
	.quad	.LC86
	.quad	.LC87
	.quad	.LC88
	.quad	.LC89
	.quad	.LC90
	.quad	.LC91
	.quad	.LC92
	.quad	.LC93
	.quad	.LC94
	.quad	.LC95
	.quad	.LC96
	.quad	.LC97
	.section	.note.GNU-stack,"",@progbits
