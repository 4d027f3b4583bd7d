	.file	"printf.c"
	.text
	.section	.rodata.str1.1,"aMS",@progbits,1
.LC0:
	.string	" %d [%s] [%s]\n"
	.text
	.type	both, @function
both:
	pushq	%rbp
	pushq	%rbx
	movq	%rdi, %rbx
	subq	$440, %rsp
	movq	%rsi, 264(%rsp)
	movq	%rdx, 272(%rsp)
	movq	%rcx, 280(%rsp)
	movq	%r8, 288(%rsp)
	movq	%r9, 296(%rsp)
	testb	%al, %al
	je	.L3
	movaps	%xmm0, 304(%rsp)
	movaps	%xmm1, 320(%rsp)
	movaps	%xmm2, 336(%rsp)
	movaps	%xmm3, 352(%rsp)
	movaps	%xmm4, 368(%rsp)
	movaps	%xmm5, 384(%rsp)
	movaps	%xmm6, 400(%rsp)
	movaps	%xmm7, 416(%rsp)
.L3:
	leaq	464(%rsp), %rax
	movl	$8, 8(%rsp)
	leaq	32(%rsp), %rcx
	movq	%rbx, %rdx
	movq	%rax, 16(%rsp)
	leaq	56(%rsp), %rdi
	leaq	256(%rsp), %rax
	movl	$200, %esi
	movl	$48, 12(%rsp)
	movups	8(%rsp), %xmm0
	movq	%rax, 24(%rsp)
	movups	%xmm0, 32(%rsp)
	movq	%rax, 48(%rsp)
	call	vsnprintf
	movups	8(%rsp), %xmm1
	movq	%rbx, %rsi
	movq	%rsp, %rdi
	movl	%eax, %ebp
	movq	24(%rsp), %rax
	leaq	32(%rsp), %rdx
	movups	%xmm1, 32(%rsp)
	movq	%rax, 48(%rsp)
	call	vasprintf
	leaq	8(%rsp), %rsi
	movq	%rbx, %rdi
	call	vprintf
	movq	(%rsp), %rcx
	leaq	56(%rsp), %rdx
	movl	%ebp, %esi
	movl	$.LC0, %edi
	xorl	%eax, %eax
	call	printf
	addq	$440, %rsp
	popq	%rbx
	popq	%rbp
	ret
	.size	both, .-both
	.section	.rodata.str1.1
.LC1:
	.string	"%%%s|"
.LC2:
	.string	"%%%.*sL%s|"
.LC4:
	.string	"%f %Lg %Lg %La %.30Lf\n"
.LC8:
	.string	"%lld %llu %llx %ld %zu %jd %td"
.LC9:
	.string	"abc"
.LC10:
	.string	"%s|%8s|%-8s|%.2s|%08s|%c|%3c|%-3c|%%|%5%"
.LC11:
	.string	"%s|%.3s|%p|%8p|%p|%-8p|"
.LC13:
	.string	"%*d|%*d|%.*f|%.*f|%*.*s"
.LC14:
	.string	"three"
.LC16:
	.string	"%3$s %1$d %2$.1f %1$*4$d"
.LC25:
	.string	"%d %g %d %g %d %g %d %g %d %g %d %g %d %g %g %Lg %g %g %d"
	.section	.rodata.str4.4,"aMS",@progbits,4
	.align 4
.LC29:
	.string	"w"
	.string	""
	.string	""
	.string	"i"
	.string	""
	.string	""
	.string	"d"
	.string	""
	.string	""
	.string	"e"
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.section	.rodata.str1.1
.LC30:
	.string	"%y|%5k|%ls|%lc"
.LC31:
	.string	"%d %g %d %g %d %g %d %g %d %g %d %g %d %g %g %Lg %g %g %d\n"
.LC32:
	.string	"truncated"
.LC33:
	.string	"%s"
.LC34:
	.string	"%d %s\n"
.LC35:
	.string	"%100d"
.LC36:
	.string	"%d\n"
.LC37:
	.string	"ab%ncd%hhn\n"
.LC38:
	.string	"%d %d %d %m\n"
.LC39:
	.string	"cut short %"
.LC40:
	.string	" %d\n"
.LC41:
	.string	"wide %lc"
.LC42:
	.string	"fputs\n"
.LC43:
	.string	"puts"
.LC44:
	.string	"%d %d %d\n"
.LC45:
	.string	"direct"
.LC46:
	.string	"%s\n"
	.section	.text.startup,"ax",@progbits
	.globl	main
	.type	main, @function
main:
	pushq	%r13
	pushq	%r12
	pushq	%rbp
	pushq	%rbx
	xorl	%ebx, %ebx
	subq	$40, %rsp
.L7:
	movq	integer_formats.2(,%rbx,8), %r12
	xorl	%ebp, %ebp
.L8:
	movl	integers.3(,%rbp,4), %esi
	movq	%r12, %rdi
	xorl	%eax, %eax
	incq	%rbp
	call	printf
	movl	$124, %edi
	call	putchar
	cmpq	$7, %rbp
	jne	.L8
	movq	%r12, %rdi
	incq	%rbx
	call	puts
	cmpq	$28, %rbx
	jne	.L7
	xorl	%ebp, %ebp
.L9:
	movq	real_formats.1(,%rbp,8), %r12
	movq	%r12, %rbx
.L10:
	cmpb	$0, 1(%rbx)
	je	.L20
	incq	%rbx
	jmp	.L10
.L20:
	movq	%r12, %rdx
	movl	$.LC1, %esi
	leaq	16(%rsp), %rdi
	xorl	%eax, %eax
	call	sprintf
	xorl	%r13d, %r13d
.L12:
	movsd	reals.0(,%r13,8), %xmm0
	leaq	16(%rsp), %rdi
	movb	$1, %al
	incq	%r13
	call	printf
	cmpq	$18, %r13
	jne	.L12
	leaq	16(%rsp), %rdi
	call	puts
	movl	%ebx, %edx
	movq	%rbx, %r8
	movq	%r12, %rcx
	subl	%r12d, %edx
	movl	$.LC2, %esi
	leaq	16(%rsp), %rdi
	xorl	%eax, %eax
	call	sprintf
	xorl	%ebx, %ebx
.L13:
	pushq	%r8
	fldl	reals.0(,%rbx,8)
	xorl	%eax, %eax
	incq	%rbx
	pushq	%r8
	leaq	32(%rsp), %rdi
	fstpt	(%rsp)
	call	printf
	popq	%r9
	popq	%r10
	cmpq	$18, %rbx
	jne	.L13
	leaq	16(%rsp), %rdi
	incq	%rbp
	call	puts
	cmpq	$23, %rbp
	jne	.L9
	pushq	$16381
	xorl	%edx, %edx
	movabsq	$-6148914691236517205, %rax
	movsd	.LC3(%rip), %xmm0
	pushq	%rax
	movl	$1, %eax
	movl	$.LC4, %edi
	salq	$60, %rax
	pushq	%rdx
	pushq	%rax
	pushq	%rdx
	pushq	%rax
	movb	$1, %al
	pushq	$32766
	pushq	$-1
	call	printf
	addq	$64, %rsp
	movl	$1, %ecx
	xorl	%eax, %eax
	pushq	$-3
	movl	$1, %esi
	salq	$40, %rcx
	orq	$-1, %rdx
	pushq	$5
	salq	$63, %rsi
	movl	$8, %r9d
	movabsq	$9223372036854775807, %r8
	movl	$.LC8, %edi
	call	both
	movl	$122, (%rsp)
	movl	$.LC9, %r9d
	xorl	%eax, %eax
	pushq	$121
	movq	%r9, %r8
	movq	%r9, %rcx
	movq	%r9, %rdx
	pushq	$120
	movq	%r9, %rsi
	movl	$.LC10, %edi
	call	both
	addq	$24, %rsp
	xorl	%r8d, %r8d
	xorl	%ecx, %ecx
	pushq	$171
	xorl	%edx, %edx
	xorl	%esi, %esi
	xorl	%eax, %eax
	movl	$4660, %r9d
	movl	$.LC11, %edi
	call	both
	pushq	$.LC9
	movl	$-4, %ecx
	movsd	.LC12(%rip), %xmm0
	pushq	$2
	movl	$1, %r9d
	movl	$2, %r8d
	movb	$2, %al
	pushq	$5
	movaps	%xmm0, %xmm1
	movl	$1, %edx
	movl	$4, %esi
	pushq	$-1
	movl	$.LC13, %edi
	call	both
	addq	$48, %rsp
	movl	$4, %ecx
	movb	$1, %al
	movl	$.LC14, %edx
	movl	$1, %esi
	movl	$.LC16, %edi
	movsd	.LC15(%rip), %xmm0
	call	both
	flds	.LC28(%rip)
	movl	$1, %esi
	movq	.LC26(%rip), %rax
	pushq	%rdx
	movl	$5, %r9d
	movl	$4, %r8d
	movl	$2, %edx
	pushq	$12
	movl	$.LC25, %edi
	pushq	%rax
	movq	.LC27(%rip), %rax
	pushq	%rax
	movq	.LC17(%rip), %rax
	pushq	%rcx
	movq	%rax, %xmm7
	movq	.LC18(%rip), %rax
	pushq	%rcx
	movl	$3, %ecx
	movq	%rax, %xmm6
	movq	.LC19(%rip), %rax
	fstpt	(%rsp)
	movq	%rax, %xmm5
	movq	.LC20(%rip), %rax
	pushq	$7
	movq	%rax, %xmm4
	movq	.LC21(%rip), %rax
	pushq	$6
	movq	%rax, %xmm3
	movq	.LC22(%rip), %rax
	movq	%rax, %xmm2
	movq	.LC23(%rip), %rax
	movq	%rax, %xmm1
	movq	.LC24(%rip), %rax
	movq	%rax, %xmm0
	movb	$8, %al
	call	both
	addq	$64, %rsp
	movl	$.LC30, %edi
	xorl	%eax, %eax
	movl	$.LC29, %esi
	movl	$99, %edx
	call	both
	fldt	.LC47(%rip)
	movl	$3, %ecx
	movq	.LC26(%rip), %rax
	pushq	%rsi
	movl	$5, %r9d
	movl	$4, %r8d
	movl	$2, %edx
	pushq	$12
	movl	$1, %esi
	pushq	%rax
	movq	.LC27(%rip), %rax
	pushq	%rax
	movq	.LC17(%rip), %rax
	pushq	%rdi
	movq	%rax, %xmm7
	movq	.LC18(%rip), %rax
	pushq	%rdi
	movl	$.LC31, %edi
	movq	%rax, %xmm6
	movq	.LC19(%rip), %rax
	fstpt	(%rsp)
	movq	%rax, %xmm5
	movq	.LC20(%rip), %rax
	pushq	$7
	movq	%rax, %xmm4
	movq	.LC21(%rip), %rax
	pushq	$6
	movq	%rax, %xmm3
	movq	.LC22(%rip), %rax
	movq	%rax, %xmm2
	movq	.LC23(%rip), %rax
	movq	%rax, %xmm1
	movq	.LC24(%rip), %rax
	movq	%rax, %xmm0
	movb	$8, %al
	call	printf
	movl	$774778414, 80(%rsp)
	movl	$.LC32, %ecx
	xorl	%eax, %eax
	movb	$0, 84(%rsp)
	movl	$.LC33, %edx
	movl	$5, %esi
	movw	$2304, 74(%rsp)
	addq	$64, %rsp
	leaq	16(%rsp), %rdi
	call	snprintf
	leaq	16(%rsp), %rdx
	movl	$.LC34, %edi
	movl	%eax, %esi
	xorl	%eax, %eax
	call	printf
	movl	$1, %ecx
	movl	$.LC35, %edx
	xorl	%esi, %esi
	xorl	%edi, %edi
	xorl	%eax, %eax
	call	snprintf
	movl	$.LC36, %edi
	movl	%eax, %esi
	xorl	%eax, %eax
	call	printf
	leaq	10(%rsp), %rdx
	leaq	12(%rsp), %rsi
	xorl	%eax, %eax
	movl	$.LC37, %edi
	call	printf
	call	__errno_location
	movsbl	11(%rsp), %ecx
	movsbl	10(%rsp), %edx
	movl	$.LC38, %edi
	movl	$2, (%rax)
	movl	12(%rsp), %esi
	xorl	%eax, %eax
	call	printf
	movl	$.LC39, %edi
	xorl	%eax, %eax
	call	printf
	movl	$.LC40, %edi
	movl	%eax, %esi
	xorl	%eax, %eax
	call	printf
	movl	$54620, %esi
	movl	$.LC41, %edi
	xorl	%eax, %eax
	call	printf
	movl	$.LC40, %edi
	movl	%eax, %esi
	xorl	%eax, %eax
	call	printf
	movl	$321, %edi
	call	putchar
	movq	stdout(%rip), %rsi
	movl	$.LC42, %edi
	movl	%eax, %ebp
	call	fputs
	movl	$.LC43, %edi
	movl	%eax, %ebx
	call	puts
	movl	%ebp, %ecx
	movl	%ebx, %edx
	movl	$.LC44, %edi
	movl	%eax, %esi
	xorl	%eax, %eax
	call	printf
	movq	stdout(%rip), %rdi
	call	fflush
	movl	$.LC45, %edx
	movl	$.LC46, %esi
	xorl	%eax, %eax
	movl	$1, %edi
	call	dprintf
	addq	$40, %rsp
	popq	%rbx
	popq	%rbp
	popq	%r12
	popq	%r13
	ret
	.size	main, .-main
	.section	.rodata
	.align 32
	.type	reals.0, @object
	.size	reals.0, 144
reals.0:
	.long	0
	.long	0
	.long	0
	.long	-2147483648
	.long	0
	.long	1071644672
	.long	0
	.long	1073217536
	.long	0
	.long	1074003968
	.long	-1717986918
	.long	-1078355559
	.long	0
	.long	1073709056
	.long	-858993459
	.long	1076874444
	.long	858993459
	.long	1090021887
	.long	0
	.long	1090021888
	.long	0
	.long	1093567616
	.long	-350469331
	.long	1058682594
	.long	-1349287684
	.long	1055514876
	.long	105764242
	.long	1149300943
	.long	1
	.long	0
	.long	0
	.long	2146435072
	.long	0
	.long	2146959360
	.long	0
	.long	-524288
	.section	.rodata.str1.1
.LC49:
	.string	"f"
.LC50:
	.string	".0f"
.LC51:
	.string	"#.0f"
.LC52:
	.string	"+.2f"
.LC53:
	.string	"010.2f"
.LC54:
	.string	"-10.1F"
.LC55:
	.string	".25f"
.LC56:
	.string	"e"
.LC57:
	.string	".0e"
.LC58:
	.string	"#.0e"
.LC59:
	.string	" .20E"
.LC60:
	.string	"g"
.LC61:
	.string	"#g"
.LC62:
	.string	".0g"
.LC63:
	.string	".3G"
.LC64:
	.string	"012g"
.LC65:
	.string	".17g"
.LC66:
	.string	"a"
.LC67:
	.string	".0a"
.LC68:
	.string	".1A"
.LC69:
	.string	"#.0a"
.LC70:
	.string	".20a"
.LC71:
	.string	"016a"
	.section	.rodata
	.align 32
	.type	real_formats.1, @object
	.size	real_formats.1, 184
real_formats.1:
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
	.quad	.LC70
	.quad	.LC71
	.section	.rodata.str1.1
.LC72:
	.string	"%d"
.LC73:
	.string	"%5d"
.LC74:
	.string	"%-5d"
.LC75:
	.string	"%05d"
.LC76:
	.string	"%+d"
.LC77:
	.string	"% d"
.LC78:
	.string	"%.3d"
.LC79:
	.string	"%08.3d"
.LC80:
	.string	"%.0d"
.LC81:
	.string	"%+.0i"
.LC82:
	.string	"%-05d"
.LC83:
	.string	"%u"
.LC84:
	.string	"%+u"
.LC85:
	.string	"%x"
.LC86:
	.string	"%#x"
.LC87:
	.string	"%#010X"
.LC88:
	.string	"%#.5x"
.LC89:
	.string	"%o"
.LC90:
	.string	"%#o"
.LC91:
	.string	"%#.0o"
.LC92:
	.string	"%#.4o"
.LC93:
	.string	"%hd"
.LC94:
	.string	"%hu"
.LC95:
	.string	"%hhd"
.LC96:
	.string	"%hhx"
.LC97:
	.string	"%b"
.LC98:
	.string	"%#b"
.LC99:
	.string	"%'d"
	.section	.rodata
	.align 32
	.type	integer_formats.2, @object
	.size	integer_formats.2, 224
integer_formats.2:
	.quad	.LC72
	.quad	.LC73
	.quad	.LC74
	.quad	.LC75
	.quad	.LC76
	.quad	.LC77
	.quad	.LC78
	.quad	.LC79
	.quad	.LC80
	.quad	.LC81
	.quad	.LC82
	.quad	.LC83
	.quad	.LC84
	.quad	.LC85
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
	.quad	.LC98
	.quad	.LC99
	.align 16
	.type	integers.3, @object
	.size	integers.3, 28
integers.3:
	.long	0
	.long	7
	.long	-42
	.long	255
	.long	70000
	.long	2147483647
	.long	-2147483648
	.section	.rodata.cst8,"aM",@progbits,8
	.align 8
.LC3:
	.long	-1
	.long	2146435071
	.align 8
.LC12:
	.long	0
	.long	1070596096
	.align 8
.LC15:
	.long	0
	.long	1074003968
	.align 8
.LC17:
	.long	0
	.long	1075838976
	.align 8
.LC18:
	.long	0
	.long	1075576832
	.align 8
.LC19:
	.long	0
	.long	1075314688
	.align 8
.LC20:
	.long	0
	.long	1075052544
	.align 8
.LC21:
	.long	0
	.long	1074790400
	.align 8
.LC22:
	.long	0
	.long	1074266112
	.align 8
.LC23:
	.long	0
	.long	1073741824
	.align 8
.LC24:
	.long	0
	.long	1072693248
	.align 8
.LC26:
	.long	0
	.long	1076232192
	.align 8
.LC27:
	.long	0
	.long	1076101120
	.section	.rodata.cst4,"aM",@progbits,4
	.align 4
.LC28:
	.long	1091567616
	.section	.rodata.cst16,"aM",@progbits,16
	.align 16
.LC47:
	.long	0
	.long	-1879048192
	.long	16386
	.long	0
	.section	.note.GNU-stack,"",@progbits
