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
	pushl	%ebp
	movl	%esp, %ebp
	pushl	%edi
	pushl	%esi
	movl	%ecx, %esi
	pushl	%ebx
	movl	%eax, %ebx
	leal	(%eax,%edx,4), %eax
	subl	$140, %esp
	movl	%eax, -144(%ebp)
	movl	8(%ebp), %eax
	leal	(%ecx,%eax,4), %eax
	movl	%eax, -140(%ebp)
.L2:
	movl	-144(%ebp), %eax
	cmpl	%eax, %ebx
	je	.L8
	pushl	%eax
	leal	-120(%ebp), %eax
	pushl	(%ebx)
	pushl	$.LC0
	pushl	%eax
	call	sprintf
	addl	$16, %esp
	movl	%esi, %edx
.L3:
	xorl	%eax, %eax
	leal	-88(%ebp), %edi
	movl	$16, %ecx
	movl	$-1, -124(%ebp)
	rep stosl
	leal	-124(%ebp), %eax
	pushl	%eax
	leal	-88(%ebp), %eax
	pushl	%eax
	leal	-120(%ebp), %eax
	pushl	%eax
	pushl	(%edx)
	movl	%edx, -148(%ebp)
	call	__isoc99_sscanf
	addl	$12, %esp
	pushl	-76(%ebp)
	pushl	-80(%ebp)
	pushl	-84(%ebp)
	pushl	-88(%ebp)
	pushl	-124(%ebp)
	pushl	%eax
	pushl	$.LC1
	call	printf
	movl	-148(%ebp), %edx
	movl	-140(%ebp), %eax
	addl	$32, %esp
	addl	$4, %edx
	cmpl	%eax, %edx
	jne	.L3
	subl	$12, %esp
	pushl	(%ebx)
	addl	$4, %ebx
	call	puts
	addl	$16, %esp
	jmp	.L2
.L8:
	leal	-12(%ebp), %esp
	popl	%ebx
	popl	%esi
	popl	%edi
	popl	%ebp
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
	leal	4(%esp), %ecx
	andl	$-16, %esp
	movl	$13, %edx
	movl	$integer_formats.6, %eax
	pushl	-4(%ecx)
	pushl	%ebp
	movl	%esp, %ebp
	pushl	%edi
	pushl	%esi
	pushl	%ebx
	xorl	%ebx, %ebx
	pushl	%ecx
	movl	$integers.5, %ecx
	subl	$1332, %esp
	pushl	$15
	call	scan_all
	movl	$reals.3, %ecx
	movl	$4, %edx
	movl	$30, (%esp)
	movl	$real_formats.4, %eax
	call	scan_all
	movl	$texts.1, %ecx
	movl	$13, %edx
	movl	$7, (%esp)
	movl	$text_formats.2, %eax
	call	scan_all
	call	__errno_location
	movl	%ebx, -1304(%ebp)
	addl	$16, %esp
	movl	%eax, -1288(%ebp)
.L10:
	movl	-1304(%ebp), %eax
	xorl	%ecx, %ecx
	movl	bases.0(,%eax,4), %edi
.L11:
	movl	integers.5(,%ecx,4), %ebx
	movl	-1288(%ebp), %eax
	xorl	%edx, %edx
	leal	-1224(%ebp), %esi
	movl	%ecx, -1292(%ebp)
	movl	%edx, (%eax)
	pushl	%ecx
	pushl	%edi
	pushl	%esi
	pushl	%ebx
	call	strtol
	movl	%eax, %edx
	movl	-1288(%ebp), %eax
	pushl	(%eax)
	movl	-1224(%ebp), %eax
	subl	%ebx, %eax
	pushl	%eax
	pushl	%edx
	pushl	$.LC2
	call	printf
	addl	$20, %esp
	pushl	%ebx
	call	atoi
	addl	$12, %esp
	movl	%eax, -1312(%ebp)
	pushl	%edi
	pushl	$0
	pushl	%ebx
	call	strtoull
	addl	$12, %esp
	movl	%eax, -1320(%ebp)
	movl	%edx, -1316(%ebp)
	pushl	%edi
	pushl	$0
	pushl	%ebx
	call	strtoll
	addl	$12, %esp
	movl	%edx, -1324(%ebp)
	movl	%eax, -1328(%ebp)
	pushl	%edi
	pushl	$0
	pushl	%ebx
	call	strtoul
	addl	$12, %esp
	pushl	-1312(%ebp)
	pushl	-1316(%ebp)
	pushl	-1320(%ebp)
	pushl	-1324(%ebp)
	pushl	-1328(%ebp)
	pushl	%eax
	pushl	$.LC3
	call	printf
	movl	-1292(%ebp), %ecx
	addl	$32, %esp
	incl	%ecx
	cmpl	$15, %ecx
	jne	.L11
	subl	$12, %esp
	pushl	$10
	call	putchar
	incl	-1304(%ebp)
	addl	$16, %esp
	cmpl	$5, -1304(%ebp)
	jne	.L10
	xorl	%edi, %edi
.L12:
	movl	-1288(%ebp), %eax
	movl	reals.3(,%edi,4), %ebx
	xorl	%edx, %edx
	incl	%edi
	movl	%edx, (%eax)
	pushl	%ecx
	pushl	%ecx
	pushl	%esi
	pushl	%ebx
	call	strtod
	popl	%eax
	movl	-1288(%ebp), %eax
	pushl	(%eax)
	movl	-1224(%ebp), %eax
	subl	%ebx, %eax
	pushl	%eax
	pushl	%eax
	pushl	%eax
	fstpl	(%esp)
	pushl	$.LC4
	call	printf
	addl	$20, %esp
	pushl	%ebx
	call	atof
	popl	%eax
	popl	%edx
	fstpl	-1312(%ebp)
	pushl	$0
	pushl	%ebx
	call	strtold
	fstpt	-1304(%ebp)
	popl	%ecx
	popl	%eax
	pushl	$0
	pushl	%ebx
	call	strtof
	fldl	-1312(%ebp)
	subl	$28, %esp
	fstpl	20(%esp)
	fldt	-1304(%ebp)
	fstpt	8(%esp)
	fstpl	(%esp)
	pushl	$.LC5
	call	printf
	addl	$48, %esp
	cmpl	$30, %edi
	jne	.L12
	pushl	%edi
	pushl	$1000
	pushl	$51
	pushl	%esi
	call	memset
	popl	%eax
	leal	-224(%ebp), %eax
	popl	%edx
	pushl	$.LC6
	pushl	%eax
	call	strcpy
	popl	%ecx
	popl	%ebx
	pushl	$0
	pushl	%esi
	leal	-1260(%ebp), %ebx
	call	strtold
	fstpt	-1288(%ebp)
	popl	%edi
	popl	%eax
	pushl	$0
	pushl	%esi
	call	strtod
	fldt	-1288(%ebp)
	subl	$12, %esp
	fstpt	8(%esp)
	fstpl	(%esp)
	pushl	$.LC7
	call	printf
	addl	$24, %esp
	leal	-1264(%ebp), %eax
	pushl	%eax
	pushl	$.LC8
	call	strtod
	movl	$.LC9, (%esp)
	fstpl	4(%esp)
	call	printf
	popl	%eax
	pushl	-1264(%ebp)
	call	puts
	leal	-1256(%ebp), %eax
	pushl	%eax
	pushl	%ebx
	pushl	$.LC10
	pushl	$.LC11
	call	__isoc99_sscanf
	addl	$24, %esp
	pushl	%eax
	pushl	$.LC12
	call	printf
	addl	$12, %esp
	pushl	-1256(%ebp)
	pushl	-1260(%ebp)
	pushl	$.LC13
	call	printf
	addl	$12, %esp
	leal	-1252(%ebp), %eax
	pushl	%eax
	pushl	$.LC14
	pushl	$.LC15
	call	__isoc99_sscanf
	popl	%eax
	pushl	-1252(%ebp)
	call	puts
	addl	$16, %esp
.L13:
	leal	-1248(%ebp), %eax
	leal	-1240(%ebp), %esi
	pushl	%eax
	pushl	%esi
	pushl	%ebx
	pushl	$.LC17
	call	__isoc99_scanf
	addl	$16, %esp
	cmpl	$3, %eax
	jne	.L19
	subl	$12, %esp
	pushl	-1244(%ebp)
	pushl	-1248(%ebp)
	pushl	%esi
	pushl	-1260(%ebp)
	pushl	$.LC16
	call	printf
	addl	$32, %esp
	jmp	.L13
.L19:
	call	getchar
	pushl	%edx
	pushl	%edx
	pushl	%eax
	pushl	$.LC18
	call	printf
	movl	$.LC19, (%esp)
	call	__isoc99_scanf
	popl	%ecx
	popl	%esi
	pushl	%eax
	pushl	$.LC20
	call	printf
	popl	%edi
	popl	%eax
	pushl	%ebx
	pushl	$.LC12
	call	__isoc99_scanf
	popl	%edx
	popl	%ecx
	pushl	%eax
	pushl	$.LC21
	call	printf
	popl	%ebx
	pushl	stdin
	call	feof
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
	.align 4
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
	.align 4
	.type	texts.1, @object
	.size	texts.1, 28
texts.1:
	.long	.LC23
	.long	.LC24
	.long	.LC25
	.long	.LC26
	.long	.LC27
	.long	.LC28
	.long	.LC20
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
	.size	text_formats.2, 52
text_formats.2:
	.long	.LC29
	.long	.LC30
	.long	.LC18
	.long	.LC31
	.long	.LC32
	.long	.LC33
	.long	.LC34
	.long	.LC35
	.long	.LC36
	.long	.LC37
	.long	.LC38
	.long	.LC39
	.long	.LC40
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
	.size	reals.3, 120
reals.3:
	.long	.LC23
	.long	.LC41
	.long	.LC42
	.long	.LC43
	.long	.LC44
	.long	.LC45
	.long	.LC46
	.long	.LC47
	.long	.LC48
	.long	.LC49
	.long	.LC50
	.long	.LC51
	.long	.LC52
	.long	.LC53
	.long	.LC54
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
	.section	.rodata.str1.1
.LC70:
	.string	"%lf"
.LC71:
	.string	"%Lg"
.LC72:
	.string	"%3le"
	.section	.rodata
	.align 4
	.type	real_formats.4, @object
	.size	real_formats.4, 16
real_formats.4:
	.long	.LC9
	.long	.LC70
	.long	.LC71
	.long	.LC72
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
	.size	integers.5, 60
integers.5:
	.long	.LC23
	.long	.LC73
	.long	.LC74
	.long	.LC75
	.long	.LC76
	.long	.LC77
	.long	.LC78
	.long	.LC79
	.long	.LC80
	.long	.LC51
	.long	.LC81
	.long	.LC82
	.long	.LC83
	.long	.LC84
	.long	.LC85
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
	.size	integer_formats.6, 52
integer_formats.6:
	.long	.LC12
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
	.section	.note.GNU-stack,"",@progbits
