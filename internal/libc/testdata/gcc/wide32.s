	.file	"wide.c"
	.text
	.section	.rodata.str1.1,"aMS",@progbits,1
.LC0:
	.string	"%s %ld %d\n"
	.text
	.type	show, @function
show:
	pushl	%ebp
	movl	%esp, %ebp
	pushl	%esi
	movl	%edx, %esi
	pushl	%ebx
	movl	%eax, %ebx
	call	__errno_location
	subl	$12, %esp
	pushl	(%eax)
	pushl	%esi
	pushl	%ebx
	pushl	$.LC0
	pushl	stderr
	call	fprintf
	addl	$32, %esp
	leal	-8(%ebp), %esp
	popl	%ebx
	popl	%esi
	popl	%ebp
	ret
	.size	show, .-show
	.section	.rodata.str4.4,"aMS",@progbits,4
	.align 4
.LC1:
	.string	"a"
	.string	""
	.string	""
	.string	"7"
	.string	""
	.string	""
	.string	" "
	.string	""
	.string	""
	.string	"\\\325"
	.string	""
	.string	"\311"
	.string	""
	.string	""
	.string	"\254 "
	.string	""
	.string	""
	.string	"0"
	.string	""
	.string	"\240"
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.align 4
.LC2:
	.string	"\\\325"
	.string	""
	.string	"\311"
	.string	""
	.string	""
	.string	"\254 "
	.string	""
	.string	""
	.string	"0"
	.string	""
	.string	"\240"
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.section	.rodata.str1.1
.LC3:
	.string	"MB_CUR_MAX"
.LC4:
	.string	"\355\225\234"
.LC5:
	.string	"mblen(\"\355\225\234\", 2)"
.LC6:
	.string	""
.LC7:
	.string	"mblen(\"\", 1)"
.LC8:
	.string	"a"
.LC9:
	.string	"mbtowc(wide, \"a\", 4)"
.LC10:
	.string	"wctomb(narrow, L'\355\225\234')"
.LC11:
	.string	"a\355\225\234b"
.LC12:
	.string	"mbstowcs(0, \"a\355\225\234b\", 0)"
.LC13:
	.string	"a\377"
.LC14:
	.string	"mbstowcs(wide, \"a\\xff\", 8)"
	.section	.rodata.str4.4
	.align 4
.LC15:
	.string	"a"
	.string	""
	.string	""
	.string	"\\\325"
	.string	""
	.string	""
	.string	"\256"
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.section	.rodata.str1.1
.LC16:
	.string	"wcstombs(narrow, L\"a\355\225\234\352\270\200\", 5)"
.LC17:
	.string	"wcstombs(0, L\"a\355\225\234\352\270\200\", 0)"
.LC18:
	.string	"(int)btowc('a')"
.LC19:
	.string	"wctob(L'\355\225\234')"
.LC20:
	.string	"towupper(L'\303\251')"
.LC21:
	.string	"towlower(L'Q')"
	.section	.rodata.str4.4
	.align 4
.LC22:
	.string	"%"
	.string	""
	.string	""
	.string	"d"
	.string	""
	.string	""
	.string	"%"
	.string	""
	.string	""
	.string	"d"
	.string	""
	.string	""
	.string	"%"
	.string	""
	.string	""
	.string	"d"
	.string	""
	.string	""
	.string	"%"
	.string	""
	.string	""
	.string	"d"
	.string	""
	.string	""
	.string	"%"
	.string	""
	.string	""
	.string	"d"
	.string	""
	.string	""
	.string	"%"
	.string	""
	.string	""
	.string	"d"
	.string	""
	.string	""
	.string	"%"
	.string	""
	.string	""
	.string	"d"
	.string	""
	.string	""
	.string	" "
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.align 4
.LC24:
	.string	"\\\325"
	.string	""
	.string	""
	.string	"\256"
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.align 4
.LC25:
	.string	"["
	.string	""
	.string	""
	.string	"%"
	.string	""
	.string	""
	.string	"4"
	.string	""
	.string	""
	.string	"l"
	.string	""
	.string	""
	.string	"s"
	.string	""
	.string	""
	.string	"|"
	.string	""
	.string	""
	.string	"%"
	.string	""
	.string	""
	.string	"-"
	.string	""
	.string	""
	.string	"3"
	.string	""
	.string	""
	.string	"l"
	.string	""
	.string	""
	.string	"c"
	.string	""
	.string	""
	.string	"|"
	.string	""
	.string	""
	.string	"%"
	.string	""
	.string	""
	.string	"."
	.string	""
	.string	""
	.string	"1"
	.string	""
	.string	""
	.string	"l"
	.string	""
	.string	""
	.string	"s"
	.string	""
	.string	""
	.string	"|"
	.string	""
	.string	""
	.string	"%"
	.string	""
	.string	""
	.string	"5"
	.string	""
	.string	""
	.string	"."
	.string	""
	.string	""
	.string	"2"
	.string	""
	.string	""
	.string	"f"
	.string	""
	.string	""
	.string	"]"
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.section	.rodata.str1.1
.LC26:
	.string	"wprintf(L\"[%4ls|%-3lc|%.1ls|%5.2f]\", L\"\355\225\234\352\270\200\", L'\352\260\222', L\"\355\225\234\352\270\200\", 1.5)"
.LC27:
	.string	"C.UTF-8"
.LC28:
	.string	"mbrtowc(text, \"\355\225\234\", 2, &state)"
.LC29:
	.string	"mbsinit(&state)"
.LC30:
	.string	"mbrtowc(text, &\"\355\225\234\"[2], 4, &state)"
.LC31:
	.string	"*text"
.LC32:
	.string	"\352\270\200"
.LC33:
	.string	"mbrlen(\"\352\270\200\", 9, 0)"
.LC34:
	.string	"\360\237\230\200"
.LC35:
	.string	"mbrtoc16(&half, \"\360\237\230\200\", 4, &state)"
.LC36:
	.string	"half"
.LC37:
	.string	"mbrtoc16(&half, \"\", 1, &state)"
.LC38:
	.string	"c16rtomb(narrow, 0xd83d, &state)"
.LC39:
	.string	"c16rtomb(narrow, half, &state)"
.LC40:
	.string	"c32rtomb(narrow, 0xd800, &state)"
.LC41:
	.string	"\355\225\234\352\270\200"
	.section	.rodata.str4.4
	.align 4
.LC42:
	.string	"%"
	.string	""
	.string	""
	.string	"4"
	.string	""
	.string	""
	.string	"s"
	.string	""
	.string	""
	.string	"|"
	.string	""
	.string	""
	.string	"%"
	.string	""
	.string	""
	.string	"."
	.string	""
	.string	""
	.string	"1"
	.string	""
	.string	""
	.string	"s"
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.section	.rodata.str1.1
.LC43:
	.string	"swprintf(text, 16, L\"%4s|%.1s\", \"\355\225\234\352\270\200\", \"\355\225\234\352\270\200\")"
	.section	.rodata.str4.4
	.align 4
.LC44:
	.string	" "
	.string	""
	.string	""
	.string	" "
	.string	""
	.string	""
	.string	"\\\325"
	.string	""
	.string	""
	.string	"\256"
	.string	""
	.string	"|"
	.string	""
	.string	""
	.string	"\\\325"
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.section	.rodata.str1.1
.LC45:
	.string	"wcscmp(text, L\"  \355\225\234\352\270\200|\355\225\234\")"
	.section	.rodata.str4.4
	.align 4
.LC46:
	.string	"%"
	.string	""
	.string	""
	.string	"d"
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.section	.rodata.str1.1
.LC47:
	.string	"swprintf(text, 3, L\"%d\", 1234)"
	.section	.rodata.str4.4
	.align 4
.LC48:
	.string	"a"
	.string	""
	.string	""
	.string	"b"
	.string	""
	.string	""
	.string	","
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.align 4
.LC49:
	.string	"c"
	.string	""
	.string	""
	.string	"d"
	.string	""
	.string	""
	.string	","
	.string	""
	.string	""
	.string	","
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.align 4
.LC50:
	.string	"e"
	.string	""
	.string	""
	.string	"f"
	.string	""
	.string	""
	.string	"g"
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.section	.rodata.str1.1
.LC51:
	.string	"wcslen(text)"
.LC52:
	.string	"wcschr(text, 'c') - text"
.LC53:
	.string	"wcsrchr(text, ',') - text"
	.section	.rodata.str4.4
	.align 4
.LC54:
	.string	","
	.string	""
	.string	""
	.string	","
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.section	.rodata.str1.1
.LC55:
	.string	"wcsstr(text, L\",,\") - text"
.LC56:
	.string	"!wcschr(text, 'z')"
	.section	.rodata.str4.4
	.align 4
.LC57:
	.string	"b"
	.string	""
	.string	""
	.string	"a"
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.section	.rodata.str1.1
.LC58:
	.string	"wcsspn(text, L\"ba\")"
	.section	.rodata.str4.4
	.align 4
.LC59:
	.string	"e"
	.string	""
	.string	""
	.string	"d"
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.section	.rodata.str1.1
.LC60:
	.string	"wcscspn(text, L\"ed\")"
	.section	.rodata.str4.4
	.align 4
.LC61:
	.string	"f"
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.section	.rodata.str1.1
.LC62:
	.string	"wcspbrk(text, L\"f\") - text"
.LC63:
	.string	"wmemchr(text, 0, 16) - text"
	.section	.rodata.str4.4
	.align 4
.LC64:
	.string	"a"
	.string	""
	.string	""
	.string	"b"
	.string	""
	.string	""
	.string	"z"
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.section	.rodata.str1.1
.LC65:
	.string	"wcsncmp(text, L\"abz\", 2)"
	.section	.rodata.str4.4
	.align 4
.LC66:
	.string	"b"
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.section	.rodata.str1.1
.LC67:
	.string	"wcscmp(text, L\"b\") < 0"
	.section	.rodata
	.align 4
.LC68:
	.string	"a"
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.string	"b"
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.align 4
.LC69:
	.string	"a"
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.string	"c"
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.section	.rodata.str1.1
.LC70:
	.string	"wmemcmp(L\"a\\0c\", L\"a\\0b\", 3) > 0"
	.section	.rodata.str4.4
	.align 4
.LC71:
	.string	","
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.align 4
.LC72:
	.string	"1"
	.string	""
	.string	""
	.string	"2"
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.section	.rodata.str1.1
.LC73:
	.string	"text[4]"
.LC74:
	.string	"text[5]"
.LC75:
	.string	"wcstol(text, &rest, 0)"
.LC76:
	.string	"rest - text"
	.section	.rodata.str4.4
	.align 4
.LC77:
	.string	" "
	.string	""
	.string	""
	.string	"2"
	.string	""
	.string	""
	.string	"."
	.string	""
	.string	""
	.string	"5"
	.string	""
	.string	""
	.string	"e"
	.string	""
	.string	""
	.string	"1"
	.string	""
	.string	""
	.string	"\\\325"
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.section	.rodata.str1.1
.LC78:
	.string	"wcstod(L\" 2.5e1\355\225\234\", &rest)"
.LC79:
	.string	"*rest"
	.section	.rodata.str4.4
	.align 4
.LC80:
	.string	"\\\325"
	.string	""
	.string	"%"
	.string	""
	.string	""
	.string	"d"
	.string	""
	.string	""
	.string	"\n"
	.string	""
	.string	""
	.string	""
	.string	"\256"
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.section	.rodata.str1.1
.LC81:
	.string	"fgetwc(file)"
.LC82:
	.string	"wcslen(fgetws(text, 16, file))"
.LC83:
	.string	"*fgetws(text, 16, file)"
.LC84:
	.string	"!fgetws(text, 16, file)"
.LC85:
	.string	"mbstowcs(text, \"a\355\225\234b\", 2)"
	.section	.rodata.str4.4
	.align 4
.LC86:
	.string	"%"
	.string	""
	.string	""
	.string	"d"
	.string	""
	.string	""
	.string	"%"
	.string	""
	.string	""
	.string	"d"
	.string	""
	.string	""
	.string	"%"
	.string	""
	.string	""
	.string	"d"
	.string	""
	.string	""
	.string	"%"
	.string	""
	.string	""
	.string	"d"
	.string	""
	.string	""
	.string	"%"
	.string	""
	.string	""
	.string	"d"
	.string	""
	.string	""
	.string	"%"
	.string	""
	.string	""
	.string	"d"
	.string	""
	.string	""
	.string	" "
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.string	""
	.section	.text.startup,"ax",@progbits
	.globl	main
	.type	main, @function
main:
	leal	4(%esp), %ecx
	andl	$-16, %esp
	xorl	%eax, %eax
	xorl	%edx, %edx
	pushl	-4(%ecx)
	pushl	%ebp
	movl	%esp, %ebp
	pushl	%edi
	pushl	%esi
	leal	-88(%ebp), %edi
	xorl	%esi, %esi
	pushl	%ebx
	pushl	%ecx
	movl	$8, %ecx
	subl	$136, %esp
	movl	%edx, -104(%ebp)
	rep stosl
	leal	-100(%ebp), %edi
	movl	$3, %ecx
	rep stosl
	call	__errno_location
	xorl	%ecx, %ecx
	movl	%ecx, (%eax)
	movl	%eax, %ebx
	call	__ctype_get_mb_cur_max
	movl	%eax, %edx
	movl	$.LC3, %eax
	call	show
	movl	%esi, (%ebx)
	xorl	%esi, %esi
	pushl	%edi
	pushl	%edi
	leal	-88(%ebp), %edi
	pushl	$2
	pushl	$.LC4
	call	mblen
	movl	%eax, %edx
	movl	$.LC5, %eax
	call	show
	xorl	%eax, %eax
	movl	%eax, (%ebx)
	popl	%eax
	popl	%edx
	pushl	$1
	pushl	$.LC6
	call	mblen
	movl	%eax, %edx
	movl	$.LC7, %eax
	call	show
	addl	$12, %esp
	xorl	%ecx, %ecx
	movl	%ecx, (%ebx)
	pushl	$4
	pushl	$.LC8
	pushl	%edi
	call	mbtowc
	movl	%eax, %edx
	movl	$.LC9, %eax
	call	show
	movl	%esi, (%ebx)
	leal	-104(%ebp), %esi
	popl	%eax
	popl	%edx
	pushl	$54620
	pushl	%esi
	call	wctomb
	movl	%eax, %edx
	movl	$.LC10, %eax
	call	show
	xorl	%ecx, %ecx
	addl	$12, %esp
	movl	%ecx, (%ebx)
	pushl	$0
	pushl	$.LC11
	pushl	$0
	call	mbstowcs
	movl	%eax, %edx
	movl	$.LC12, %eax
	call	show
	addl	$12, %esp
	xorl	%eax, %eax
	movl	%eax, (%ebx)
	pushl	$8
	pushl	$.LC13
	pushl	%edi
	movl	$.LC1, %edi
	call	mbstowcs
	movl	%eax, %edx
	movl	$.LC14, %eax
	call	show
	addl	$12, %esp
	xorl	%eax, %eax
	movl	%eax, (%ebx)
	pushl	$5
	pushl	$.LC15
	pushl	%esi
	call	wcstombs
	movl	%eax, %edx
	movl	$.LC16, %eax
	call	show
	addl	$12, %esp
	xorl	%eax, %eax
	movl	%eax, (%ebx)
	pushl	$0
	pushl	$.LC15
	pushl	$0
	call	wcstombs
	movl	%eax, %edx
	movl	$.LC17, %eax
	call	show
	xorl	%eax, %eax
	movl	%eax, (%ebx)
	movl	$97, (%esp)
	call	btowc
	movl	%eax, %edx
	movl	$.LC18, %eax
	call	show
	xorl	%eax, %eax
	movl	%eax, (%ebx)
	movl	$54620, (%esp)
	call	wctob
	movl	%eax, %edx
	movl	$.LC19, %eax
	call	show
	xorl	%edx, %edx
	movl	%edx, (%ebx)
	movl	$233, (%esp)
	call	towupper
	movl	%eax, %edx
	movl	$.LC20, %eax
	call	show
	xorl	%ecx, %ecx
	movl	%ecx, (%ebx)
	movl	$81, (%esp)
	call	towlower
	movl	%eax, %edx
	movl	$.LC21, %eax
	call	show
	addl	$16, %esp
.L4:
	movl	(%edi), %esi
	testl	%esi, %esi
	je	.L13
	subl	$12, %esp
	pushl	%esi
	call	iswblank
	movl	%eax, -148(%ebp)
	movl	%esi, (%esp)
	call	iswprint
	movl	%eax, -128(%ebp)
	movl	%esi, (%esp)
	call	iswpunct
	movl	%eax, -132(%ebp)
	movl	%esi, (%esp)
	call	iswspace
	movl	%eax, -136(%ebp)
	movl	%esi, (%esp)
	call	iswdigit
	movl	%eax, -140(%ebp)
	movl	%esi, (%esp)
	call	iswupper
	movl	%eax, -144(%ebp)
	movl	%esi, (%esp)
	call	iswalpha
	movl	-148(%ebp), %ecx
	movl	-144(%ebp), %edx
	testl	%ecx, %ecx
	sete	%cl
	movzbl	%cl, %ecx
	pushl	%ecx
	xorl	%ecx, %ecx
	cmpl	$0, -128(%ebp)
	sete	%cl
	pushl	%ecx
	xorl	%ecx, %ecx
	cmpl	$0, -132(%ebp)
	sete	%cl
	pushl	%ecx
	xorl	%ecx, %ecx
	cmpl	$0, -136(%ebp)
	sete	%cl
	pushl	%ecx
	xorl	%ecx, %ecx
	cmpl	$0, -140(%ebp)
	sete	%cl
	testl	%edx, %edx
	sete	%dl
	testl	%eax, %eax
	pushl	%ecx
	sete	%al
	movzbl	%dl, %edx
	addl	$4, %edi
	movzbl	%al, %eax
	pushl	%edx
	pushl	%eax
	pushl	$.LC22
	call	wprintf
	addl	$48, %esp
	jmp	.L4
.L13:
	xorl	%ecx, %ecx
	movl	%ecx, (%ebx)
	pushl	%esi
	pushl	%esi
	leal	-88(%ebp), %esi
	pushl	$1073217536
	pushl	$0
	pushl	$.LC24
	pushl	$44050
	pushl	$.LC24
	pushl	$.LC25
	call	wprintf
	addl	$32, %esp
	movl	%eax, %edx
	movl	$.LC26, %eax
	call	show
	pushl	%edi
	pushl	%edi
	leal	-112(%ebp), %edi
	pushl	$.LC27
	pushl	$6
	call	setlocale
	xorl	%eax, %eax
	movl	%eax, -104(%ebp)
	movl	%eax, -100(%ebp)
	movl	%eax, -112(%ebp)
	movl	%eax, -108(%ebp)
	movl	%eax, (%ebx)
	pushl	%edi
	pushl	$2
	pushl	$.LC4
	pushl	%esi
	call	mbrtowc
	addl	$32, %esp
	movl	%eax, %edx
	movl	$.LC28, %eax
	call	show
	subl	$12, %esp
	xorl	%eax, %eax
	movl	%eax, (%ebx)
	pushl	%edi
	call	mbsinit
	addl	$16, %esp
	movl	%eax, %edx
	movl	$.LC29, %eax
	call	show
	xorl	%eax, %eax
	movl	%eax, (%ebx)
	pushl	%edi
	pushl	$4
	pushl	$.LC4+2
	pushl	%esi
	call	mbrtowc
	movl	%eax, %edx
	movl	$.LC30, %eax
	call	show
	xorl	%eax, %eax
	movl	-88(%ebp), %edx
	movl	%eax, (%ebx)
	movl	$.LC31, %eax
	call	show
	addl	$12, %esp
	xorl	%eax, %eax
	movl	%eax, (%ebx)
	pushl	$0
	pushl	$9
	pushl	$.LC32
	call	mbrlen
	movl	%eax, %edx
	movl	$.LC33, %eax
	call	show
	xorl	%edx, %edx
	leal	-118(%ebp), %ecx
	movl	%edx, (%ebx)
	pushl	%edi
	pushl	$4
	pushl	$.LC34
	pushl	%ecx
	call	mbrtoc16
	addl	$32, %esp
	movl	%eax, %edx
	movl	$.LC35, %eax
	call	show
	xorl	%ecx, %ecx
	movzwl	-118(%ebp), %edx
	movl	$.LC36, %eax
	movl	%ecx, (%ebx)
	call	show
	leal	-118(%ebp), %ecx
	xorl	%eax, %eax
	movl	%eax, (%ebx)
	pushl	%edi
	pushl	$1
	pushl	$.LC6
	pushl	%ecx
	call	mbrtoc16
	movl	%eax, %edx
	movl	$.LC37, %eax
	call	show
	xorl	%eax, %eax
	movzwl	-118(%ebp), %edx
	movl	%eax, (%ebx)
	movl	$.LC36, %eax
	call	show
	addl	$12, %esp
	leal	-104(%ebp), %ecx
	xorl	%eax, %eax
	movl	%eax, (%ebx)
	pushl	%edi
	pushl	$55357
	pushl	%ecx
	call	c16rtomb
	movl	%eax, %edx
	movl	$.LC38, %eax
	call	show
	xorl	%eax, %eax
	addl	$12, %esp
	leal	-104(%ebp), %ecx
	movl	%eax, (%ebx)
	movzwl	-118(%ebp), %eax
	pushl	%edi
	pushl	%eax
	pushl	%ecx
	call	c16rtomb
	movl	%eax, %edx
	movl	$.LC39, %eax
	call	show
	addl	$12, %esp
	leal	-104(%ebp), %ecx
	xorl	%eax, %eax
	movl	%eax, (%ebx)
	pushl	%edi
	pushl	$55296
	pushl	%ecx
	call	c32rtomb
	movl	%eax, %edx
	movl	$.LC40, %eax
	call	show
	xorl	%edx, %edx
	movl	%edx, (%ebx)
	movl	$.LC41, (%esp)
	pushl	$.LC41
	pushl	$.LC42
	pushl	$16
	pushl	%esi
	call	swprintf
	addl	$32, %esp
	movl	%eax, %edx
	movl	$.LC43, %eax
	call	show
	xorl	%ecx, %ecx
	movl	%ecx, (%ebx)
	pushl	%edi
	pushl	%edi
	pushl	$.LC44
	pushl	%esi
	call	wcscmp
	addl	$16, %esp
	movl	%eax, %edx
	movl	$.LC45, %eax
	call	show
	xorl	%eax, %eax
	movl	%eax, (%ebx)
	pushl	$1234
	pushl	$.LC46
	pushl	$3
	pushl	%esi
	call	swprintf
	movl	%eax, %edx
	movl	$.LC47, %eax
	call	show
	popl	%eax
	popl	%edx
	pushl	$.LC48
	pushl	%esi
	call	wcscpy
	popl	%ecx
	popl	%edi
	pushl	$.LC49
	pushl	%eax
	call	wcscat
	addl	$12, %esp
	pushl	$2
	pushl	$.LC50
	pushl	%eax
	call	wcsncat
	xorl	%eax, %eax
	movl	%eax, (%ebx)
	movl	%esi, (%esp)
	call	wcslen
	addl	$16, %esp
	movl	%eax, %edx
	movl	$.LC51, %eax
	call	show
	xorl	%eax, %eax
	xorl	%edi, %edi
	movl	%eax, (%ebx)
	pushl	%eax
	pushl	%eax
	pushl	$99
	pushl	%esi
	call	wcschr
	addl	$16, %esp
	subl	%esi, %eax
	movl	%eax, %edx
	movl	$.LC52, %eax
	sarl	$2, %edx
	call	show
	xorl	%eax, %eax
	movl	%eax, (%ebx)
	pushl	%eax
	pushl	%eax
	pushl	$44
	pushl	%esi
	call	wcsrchr
	addl	$16, %esp
	subl	%esi, %eax
	movl	%eax, %edx
	movl	$.LC53, %eax
	sarl	$2, %edx
	call	show
	xorl	%edx, %edx
	movl	%edx, (%ebx)
	pushl	%ecx
	pushl	%ecx
	pushl	$.LC54
	pushl	%esi
	call	wcsstr
	addl	$16, %esp
	subl	%esi, %eax
	movl	%eax, %edx
	movl	$.LC55, %eax
	sarl	$2, %edx
	call	show
	movl	%edi, (%ebx)
	pushl	%eax
	pushl	%eax
	pushl	$122
	pushl	%esi
	call	wcschr
	addl	$16, %esp
	xorl	%edx, %edx
	testl	%eax, %eax
	movl	$.LC56, %eax
	sete	%dl
	xorl	%edi, %edi
	call	show
	xorl	%eax, %eax
	movl	%eax, (%ebx)
	pushl	%eax
	pushl	%eax
	pushl	$.LC57
	pushl	%esi
	call	wcsspn
	addl	$16, %esp
	movl	%eax, %edx
	movl	$.LC58, %eax
	call	show
	xorl	%eax, %eax
	movl	%eax, (%ebx)
	pushl	%eax
	pushl	%eax
	pushl	$.LC59
	pushl	%esi
	call	wcscspn
	addl	$16, %esp
	movl	%eax, %edx
	movl	$.LC60, %eax
	call	show
	xorl	%edx, %edx
	movl	%edx, (%ebx)
	pushl	%ecx
	pushl	%ecx
	pushl	$.LC61
	pushl	%esi
	call	wcspbrk
	addl	$16, %esp
	subl	%esi, %eax
	movl	%eax, %edx
	movl	$.LC62, %eax
	sarl	$2, %edx
	call	show
	movl	%edi, (%ebx)
	pushl	%eax
	pushl	$16
	pushl	$0
	pushl	%esi
	call	wmemchr
	addl	$16, %esp
	subl	%esi, %eax
	movl	%eax, %edx
	movl	$.LC63, %eax
	sarl	$2, %edx
	call	show
	xorl	%eax, %eax
	movl	%eax, (%ebx)
	pushl	%eax
	pushl	$2
	pushl	$.LC64
	pushl	%esi
	call	wcsncmp
	addl	$16, %esp
	movl	%eax, %edx
	movl	$.LC65, %eax
	call	show
	xorl	%eax, %eax
	movl	%eax, (%ebx)
	pushl	%eax
	pushl	%eax
	pushl	$.LC66
	pushl	%esi
	call	wcscmp
	addl	$16, %esp
	shrl	$31, %eax
	movl	%eax, %edx
	movl	$.LC67, %eax
	call	show
	xorl	%edx, %edx
	movl	%edx, (%ebx)
	pushl	%ecx
	pushl	$3
	pushl	$.LC68
	pushl	$.LC69
	call	wmemcmp
	addl	$16, %esp
	xorl	%edx, %edx
	testl	%eax, %eax
	movl	$.LC70, %eax
	setg	%dl
	call	show
	pushl	%edi
	leal	-116(%ebp), %edi
	pushl	%edi
	pushl	$.LC71
	pushl	%esi
.L11:
	call	wcstok
	addl	$16, %esp
	testl	%eax, %eax
	je	.L14
	pushl	%edx
	pushl	%edx
	pushl	stdout
	pushl	%eax
	call	fputws
	movl	$124, (%esp)
	call	putwchar
	addl	$12, %esp
	pushl	%edi
	pushl	$.LC71
	pushl	$0
	jmp	.L11
.L14:
	pushl	%eax
	xorl	%edi, %edi
	pushl	$16
	pushl	$120
	pushl	%esi
	call	wmemset
	addl	$12, %esp
	pushl	$4
	pushl	$.LC72
	pushl	%eax
	call	wcsncpy
	addl	$12, %esp
	pushl	$6
	pushl	%eax
	leal	-84(%ebp), %eax
	pushl	%eax
	call	wmemmove
	xorl	%edx, %edx
	movl	$.LC73, %eax
	movl	%edx, (%ebx)
	movl	-72(%ebp), %edx
	call	show
	xorl	%ecx, %ecx
	movl	-68(%ebp), %edx
	movl	$.LC74, %eax
	movl	%ecx, (%ebx)
	call	show
	addl	$12, %esp
	movl	%edi, (%ebx)
	leal	-116(%ebp), %edi
	pushl	$0
	pushl	%edi
	pushl	%esi
	call	wcstol
	movl	%eax, %edx
	movl	$.LC75, %eax
	call	show
	xorl	%eax, %eax
	movl	-116(%ebp), %edx
	movl	%eax, (%ebx)
	movl	$.LC76, %eax
	subl	%esi, %edx
	sarl	$2, %edx
	call	show
	xorl	%eax, %eax
	movl	%eax, (%ebx)
	popl	%eax
	popl	%edx
	pushl	%edi
	pushl	$.LC77
	call	wcstod
	fnstcw	-122(%ebp)
	movw	-122(%ebp), %ax
	orb	$12, %ah
	movw	%ax, -124(%ebp)
	movl	$.LC78, %eax
	fldcw	-124(%ebp)
	fistpl	-128(%ebp)
	fldcw	-122(%ebp)
	movl	-128(%ebp), %edx
	call	show
	xorl	%ecx, %ecx
	movl	-116(%ebp), %eax
	movl	%ecx, (%ebx)
	movl	(%eax), %edx
	movl	$.LC79, %eax
	call	show
	call	tmpfile
	addl	$12, %esp
	pushl	$1
	movl	%eax, %edi
	pushl	$.LC80
	pushl	%eax
	call	fwprintf
	movl	%edi, (%esp)
	call	rewind
	xorl	%eax, %eax
	movl	%eax, (%ebx)
	movl	%edi, (%esp)
	call	fgetwc
	movl	%eax, %edx
	movl	$.LC81, %eax
	call	show
	addl	$12, %esp
	xorl	%eax, %eax
	movl	%eax, (%ebx)
	pushl	%edi
	pushl	$16
	pushl	%esi
	call	fgetws
	movl	%eax, (%esp)
	call	wcslen
	addl	$16, %esp
	movl	%eax, %edx
	movl	$.LC82, %eax
	call	show
	xorl	%eax, %eax
	movl	%eax, (%ebx)
	pushl	%eax
	pushl	%edi
	pushl	$16
	pushl	%esi
	call	fgetws
	movl	(%eax), %edx
	movl	$.LC83, %eax
	call	show
	addl	$12, %esp
	xorl	%eax, %eax
	movl	%eax, (%ebx)
	pushl	%edi
	pushl	$16
	pushl	%esi
	call	fgetws
	xorl	%edx, %edx
	testl	%eax, %eax
	movl	$.LC84, %eax
	sete	%dl
	call	show
	xorl	%edx, %edx
	movl	%edx, (%ebx)
	call	__ctype_get_mb_cur_max
	movl	%eax, %edx
	movl	$.LC3, %eax
	call	show
	xorl	%ecx, %ecx
	movl	%ecx, (%ebx)
	popl	%edi
	popl	%eax
	pushl	$2
	pushl	$.LC4
	call	mblen
	movl	%eax, %edx
	movl	$.LC5, %eax
	call	show
	addl	$12, %esp
	xorl	%eax, %eax
	movl	%eax, (%ebx)
	pushl	$2
	pushl	$.LC11
	pushl	%esi
	movl	$.LC2, %esi
	call	mbstowcs
	movl	%eax, %edx
	movl	$.LC85, %eax
	call	show
	xorl	%eax, %eax
	addl	$12, %esp
	movl	%eax, (%ebx)
	leal	-104(%ebp), %eax
	pushl	$5
	pushl	$.LC15
	pushl	%eax
	call	wcstombs
	movl	%eax, %edx
	movl	$.LC16, %eax
	call	show
	xorl	%eax, %eax
	movl	%eax, (%ebx)
	movl	$233, (%esp)
	call	towupper
	movl	%eax, %edx
	movl	$.LC20, %eax
	call	show
	addl	$16, %esp
.L8:
	movl	(%esi), %ebx
	testl	%ebx, %ebx
	je	.L15
	subl	$12, %esp
	pushl	%ebx
	call	iswblank
	movl	%eax, -140(%ebp)
	movl	%ebx, (%esp)
	call	iswprint
	movl	%eax, -136(%ebp)
	movl	%ebx, (%esp)
	call	iswpunct
	movl	%eax, -128(%ebp)
	movl	%ebx, (%esp)
	call	iswspace
	movl	%eax, -132(%ebp)
	movl	%ebx, (%esp)
	call	iswupper
	movl	%ebx, (%esp)
	movl	%eax, %edi
	call	iswalpha
	movl	-140(%ebp), %ecx
	movl	-136(%ebp), %edx
	addl	$12, %esp
	testl	%ecx, %ecx
	sete	%cl
	testl	%edx, %edx
	sete	%dl
	movzbl	%cl, %ecx
	movzbl	%dl, %edx
	pushl	%ecx
	pushl	%edx
	xorl	%edx, %edx
	cmpl	$0, -128(%ebp)
	sete	%dl
	pushl	%edx
	xorl	%edx, %edx
	cmpl	$0, -132(%ebp)
	sete	%dl
	pushl	%edx
	xorl	%edx, %edx
	testl	%edi, %edi
	sete	%dl
	testl	%eax, %eax
	sete	%al
	pushl	%edx
	addl	$4, %esi
	movzbl	%al, %eax
	pushl	%eax
	pushl	$.LC86
	call	wprintf
	addl	$32, %esp
	jmp	.L8
.L15:
	subl	$12, %esp
	pushl	$10
	call	putwchar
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
	.section	.note.GNU-stack,"",@progbits
