	.file	"printf.c"
	.text
	.section	.rodata.str1.1,"aMS",@progbits,1
.LC0:
	.string	" %d [%s] [%s]\n"
	.text
	.type	both, @function
both:
	pushl	%ebp
	movl	%esp, %ebp
	pushl	%edi
	pushl	%esi
	leal	12(%ebp), %edi
	leal	-224(%ebp), %edx
	pushl	%ebx
	subl	$220, %esp
	movl	8(%ebp), %esi
	pushl	%edi
	pushl	%esi
	pushl	$200
	pushl	%edx
	call	vsnprintf
	addl	$12, %esp
	movl	%eax, %ebx
	leal	-228(%ebp), %eax
	pushl	%edi
	pushl	%esi
	pushl	%eax
	call	vasprintf
	popl	%eax
	popl	%edx
	pushl	%edi
	pushl	%esi
	call	vprintf
	leal	-224(%ebp), %edx
	pushl	-228(%ebp)
	pushl	%edx
	pushl	%ebx
	pushl	$.LC0
	call	printf
	addl	$32, %esp
	leal	-12(%ebp), %esp
	popl	%ebx
	popl	%esi
	popl	%edi
	popl	%ebp
	ret
	.size	both, .-both
	.section	.rodata.str1.1
.LC1:
	.string	"%%%s|"
.LC2:
	.string	"%%%.*sL%s|"
.LC7:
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
.LC28:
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
	leal	4(%esp), %ecx
	andl	$-16, %esp
	pushl	-4(%ecx)
	pushl	%ebp
	movl	%esp, %ebp
	pushl	%edi
	pushl	%esi
	pushl	%ebx
	xorl	%ebx, %ebx
	pushl	%ecx
	subl	$56, %esp
.L4:
	movl	integer_formats.2(,%ebx,4), %edi
	xorl	%esi, %esi
.L5:
	pushl	%eax
	pushl	%eax
	pushl	integers.3(,%esi,4)
	incl	%esi
	pushl	%edi
	call	printf
	movl	$124, (%esp)
	call	putchar
	addl	$16, %esp
	cmpl	$7, %esi
	jne	.L5
	subl	$12, %esp
	incl	%ebx
	pushl	%edi
	call	puts
	addl	$16, %esp
	cmpl	$28, %ebx
	jne	.L4
	xorl	%eax, %eax
	movl	%eax, -60(%ebp)
.L6:
	movl	-60(%ebp), %eax
	movl	real_formats.1(,%eax,4), %edi
	movl	%edi, %esi
.L7:
	cmpb	$0, 1(%esi)
	je	.L18
	incl	%esi
	jmp	.L7
.L18:
	leal	-40(%ebp), %ebx
	pushl	%eax
	pushl	%edi
	pushl	$.LC1
	pushl	%ebx
	call	sprintf
	addl	$16, %esp
	xorl	%edx, %edx
.L9:
	pushl	%eax
	pushl	reals.0+4(,%edx,8)
	pushl	reals.0(,%edx,8)
	movl	%edx, -64(%ebp)
	pushl	%ebx
	call	printf
	movl	-64(%ebp), %edx
	addl	$16, %esp
	incl	%edx
	cmpl	$18, %edx
	jne	.L9
	subl	$12, %esp
	pushl	%ebx
	call	puts
	movl	%esi, (%esp)
	subl	%edi, %esi
	pushl	%edi
	pushl	%esi
	xorl	%esi, %esi
	pushl	$.LC2
	pushl	%ebx
	call	sprintf
	addl	$32, %esp
.L10:
	fldl	reals.0(,%esi,8)
	subl	$12, %esp
	incl	%esi
	fstpt	(%esp)
	pushl	%ebx
	call	printf
	addl	$16, %esp
	cmpl	$18, %esi
	jne	.L10
	subl	$12, %esp
	pushl	%ebx
	call	puts
	incl	-60(%ebp)
	addl	$16, %esp
	cmpl	$23, -60(%ebp)
	jne	.L6
	pushl	%eax
	pushl	$16381
	pushl	$-1431655766
	pushl	$-1431655765
	pushl	$0
	pushl	$268435456
	pushl	$0
	pushl	$0
	pushl	$268435456
	pushl	$0
	pushl	$32766
	pushl	$-1
	pushl	$-1
	pushl	$2146435071
	pushl	$-1
	pushl	$.LC7
	call	printf
	addl	$64, %esp
	pushl	$-3
	pushl	$0
	pushl	$5
	pushl	$4
	pushl	$2147483647
	pushl	$256
	pushl	$0
	pushl	$-1
	pushl	$-1
	pushl	$-2147483648
	pushl	$0
	pushl	$.LC8
	call	both
	addl	$36, %esp
	pushl	$122
	pushl	$121
	pushl	$120
	pushl	$.LC9
	pushl	$.LC9
	pushl	$.LC9
	pushl	$.LC9
	pushl	$.LC9
	pushl	$.LC10
	call	both
	addl	$44, %esp
	pushl	$171
	pushl	$4660
	pushl	$0
	pushl	$0
	pushl	$0
	pushl	$0
	pushl	$.LC11
	call	both
	addl	$24, %esp
	flds	.LC12
	pushl	$.LC9
	pushl	$2
	pushl	$5
	pushl	%edx
	pushl	%edx
	fstl	(%esp)
	pushl	$-1
	pushl	%ecx
	pushl	%ecx
	fstpl	(%esp)
	pushl	$1
	pushl	$2
	pushl	$-4
	pushl	$1
	pushl	$4
	pushl	$.LC13
	call	both
	addl	$56, %esp
	pushl	$4
	pushl	$.LC14
	pushl	$1074003968
	pushl	$0
	pushl	$1
	pushl	$.LC16
	call	both
	addl	$32, %esp
	flds	.LC17
	pushl	$12
	subl	$44, %esp
	fstpl	36(%esp)
	flds	.LC18
	fstpl	28(%esp)
	flds	.LC19
	fstpt	16(%esp)
	flds	.LC20
	fstpl	8(%esp)
	flds	.LC21
	fstpl	(%esp)
	flds	.LC22
	pushl	$7
	pushl	%esi
	pushl	%esi
	fstpl	(%esp)
	flds	.LC26
	pushl	$6
	pushl	$1075052544
	pushl	$0
	pushl	$5
	pushl	$1074790400
	pushl	$0
	pushl	$4
	pushl	$1074266112
	pushl	$0
	pushl	$3
	pushl	%edi
	pushl	%edi
	fstpl	(%esp)
	pushl	$2
	fld1
	pushl	%eax
	pushl	%eax
	fstpl	(%esp)
	pushl	$1
	pushl	$.LC28
	call	both
	addl	$124, %esp
	pushl	$99
	pushl	$.LC29
	pushl	$.LC30
	call	both
	pushl	$12
	fldl	.LC47
	subl	$44, %esp
	fstpl	36(%esp)
	fldl	.LC48
	fstpl	28(%esp)
	fldt	.LC49
	fstpt	16(%esp)
	fldl	.LC50
	fstpl	8(%esp)
	fldl	.LC51
	fstpl	(%esp)
	fldl	.LC52
	pushl	$7
	pushl	%eax
	pushl	%eax
	fstpl	(%esp)
	fldl	.LC53
	pushl	$6
	pushl	$1075052544
	pushl	$0
	pushl	$5
	pushl	$1074790400
	pushl	$0
	pushl	$4
	pushl	$1074266112
	pushl	$0
	pushl	$3
	pushl	%eax
	pushl	%eax
	fstpl	(%esp)
	pushl	$2
	fld1
	pushl	%eax
	pushl	%eax
	fstpl	(%esp)
	pushl	$1
	pushl	$.LC31
	call	printf
	addl	$144, %esp
	movb	$0, -36(%ebp)
	movl	$774778414, -40(%ebp)
	movw	$2304, -46(%ebp)
	pushl	$.LC32
	pushl	$.LC33
	pushl	$5
	pushl	%ebx
	call	snprintf
	addl	$12, %esp
	pushl	%ebx
	pushl	%eax
	pushl	$.LC34
	call	printf
	pushl	$1
	pushl	$.LC35
	pushl	$0
	pushl	$0
	call	snprintf
	addl	$24, %esp
	pushl	%eax
	pushl	$.LC36
	call	printf
	addl	$12, %esp
	leal	-46(%ebp), %eax
	pushl	%eax
	leal	-44(%ebp), %eax
	pushl	%eax
	pushl	$.LC37
	call	printf
	call	__errno_location
	movl	$2, (%eax)
	movsbl	-45(%ebp), %eax
	pushl	%eax
	movsbl	-46(%ebp), %eax
	pushl	%eax
	pushl	-44(%ebp)
	pushl	$.LC38
	call	printf
	addl	$20, %esp
	pushl	$.LC39
	call	printf
	popl	%edx
	popl	%ecx
	pushl	%eax
	pushl	$.LC40
	call	printf
	popl	%ebx
	popl	%esi
	pushl	$54620
	pushl	$.LC41
	call	printf
	popl	%edi
	popl	%edx
	pushl	%eax
	pushl	$.LC40
	call	printf
	movl	$321, (%esp)
	call	putchar
	popl	%ecx
	popl	%ebx
	pushl	stdout
	pushl	$.LC42
	movl	%eax, %esi
	call	fputs
	movl	$.LC43, (%esp)
	movl	%eax, %ebx
	call	puts
	pushl	%esi
	pushl	%ebx
	pushl	%eax
	pushl	$.LC44
	call	printf
	addl	$20, %esp
	pushl	stdout
	call	fflush
	addl	$12, %esp
	pushl	$.LC45
	pushl	$.LC46
	pushl	$1
	call	dprintf
	leal	-16(%ebp), %esp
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
.LC55:
	.string	"f"
.LC56:
	.string	".0f"
.LC57:
	.string	"#.0f"
.LC58:
	.string	"+.2f"
.LC59:
	.string	"010.2f"
.LC60:
	.string	"-10.1F"
.LC61:
	.string	".25f"
.LC62:
	.string	"e"
.LC63:
	.string	".0e"
.LC64:
	.string	"#.0e"
.LC65:
	.string	" .20E"
.LC66:
	.string	"g"
.LC67:
	.string	"#g"
.LC68:
	.string	".0g"
.LC69:
	.string	".3G"
.LC70:
	.string	"012g"
.LC71:
	.string	".17g"
.LC72:
	.string	"a"
.LC73:
	.string	".0a"
.LC74:
	.string	".1A"
.LC75:
	.string	"#.0a"
.LC76:
	.string	".20a"
.LC77:
	.string	"016a"
	.section	.rodata
	.align 32
	.type	real_formats.1, @object
	.size	real_formats.1, 92
real_formats.1:
	.long	.LC55
	.long	.LC56
	.long	.LC57
	.long	.LC58
	.long	.LC59
	.long	.LC60
	.long	.LC61
	.long	.LC62
	.long	.LC63
	.long	.LC64
	.long	.LC65
	.long	.LC66
	.long	.LC67
	.long	.LC68
	.long	.LC69
	.long	.LC70
	.long	.LC71
	.long	.LC72
	.long	.LC73
	.long	.LC74
	.long	.LC75
	.long	.LC76
	.long	.LC77
	.section	.rodata.str1.1
.LC78:
	.string	"%d"
.LC79:
	.string	"%5d"
.LC80:
	.string	"%-5d"
.LC81:
	.string	"%05d"
.LC82:
	.string	"%+d"
.LC83:
	.string	"% d"
.LC84:
	.string	"%.3d"
.LC85:
	.string	"%08.3d"
.LC86:
	.string	"%.0d"
.LC87:
	.string	"%+.0i"
.LC88:
	.string	"%-05d"
.LC89:
	.string	"%u"
.LC90:
	.string	"%+u"
.LC91:
	.string	"%x"
.LC92:
	.string	"%#x"
.LC93:
	.string	"%#010X"
.LC94:
	.string	"%#.5x"
.LC95:
	.string	"%o"
.LC96:
	.string	"%#o"
.LC97:
	.string	"%#.0o"
.LC98:
	.string	"%#.4o"
.LC99:
	.string	"%hd"
.LC100:
	.string	"%hu"
.LC101:
	.string	"%hhd"
.LC102:
	.string	"%hhx"
.LC103:
	.string	"%b"
.LC104:
	.string	"%#b"
.LC105:
	.string	"%'d"
	.section	.rodata
	.align 32
	.type	integer_formats.2, @object
	.size	integer_formats.2, 112
integer_formats.2:
	.long	.LC78
	.long	.LC79
	.long	.LC80
	.long	.LC81
	.long	.LC82
	.long	.LC83
	.long	.LC84
	.long	.LC85
	.long	.LC86
	.long	.LC87
	.long	.LC88
	.long	.LC89
	.long	.LC90
	.long	.LC91
	.long	.LC92
	.long	.LC93
	.long	.LC94
	.long	.LC95
	.long	.LC96
	.long	.LC97
	.long	.LC98
	.long	.LC99
	.long	.LC100
	.long	.LC101
	.long	.LC102
	.long	.LC103
	.long	.LC104
	.long	.LC105
	.align 4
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
	.section	.rodata.cst4,"aM",@progbits,4
	.align 4
.LC12:
	.long	1048576000
	.align 4
.LC17:
	.long	1093664768
	.align 4
.LC18:
	.long	1092616192
	.align 4
.LC19:
	.long	1091567616
	.align 4
.LC20:
	.long	1090519040
	.align 4
.LC21:
	.long	1088421888
	.align 4
.LC22:
	.long	1086324736
	.set	.LC26,.LC53+4
	.section	.rodata.cst8,"aM",@progbits,8
	.align 8
.LC47:
	.long	0
	.long	1076232192
	.align 8
.LC48:
	.long	0
	.long	1076101120
	.section	.rodata.cst16,"aM",@progbits,16
	.align 16
.LC49:
	.long	0
	.long	-1879048192
	.long	16386
	.align 16
	.section	.rodata.cst8
	.align 8
.LC50:
	.long	0
	.long	1075838976
	.align 8
.LC51:
	.long	0
	.long	1075576832
	.align 8
.LC52:
	.long	0
	.long	1075314688
	.align 8
.LC53:
	.long	0
	.long	1073741824
	.section	.note.GNU-stack,"",@progbits
