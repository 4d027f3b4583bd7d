	.file	"wide.c"
	.text
	.section	.rodata.str1.1,"aMS",@progbits,1
.LC0:
	.string	"%s %ld %d\n"
	.text
	.type	show, @function
show:
	pushq	%rbp
	movq	%rsi, %rbp
	pushq	%rbx
	movq	%rdi, %rbx
	pushq	%rax
	call	__errno_location
	movq	%rbp, %rcx
	movq	%rbx, %rdx
	movl	$.LC0, %esi
	movl	(%rax), %r8d
	movq	stderr(%rip), %rdi
	xorl	%eax, %eax
	popq	%r9
	popq	%rbx
	popq	%rbp
	jmp	fprintf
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
	pushq	%r15
	xorl	%eax, %eax
	movl	$8, %ecx
	xorps	%xmm0, %xmm0
	pushq	%r14
	pushq	%r13
	xorl	%r13d, %r13d
	pushq	%r12
	xorl	%r12d, %r12d
	pushq	%rbp
	pushq	%rbx
	subq	$136, %rsp
	leaq	64(%rsp), %rdi
	movups	%xmm0, 48(%rsp)
	leaq	64(%rsp), %rbp
	rep stosl
	call	__errno_location
	xorl	%ecx, %ecx
	movl	%ecx, (%rax)
	movq	%rax, %rbx
	call	__ctype_get_mb_cur_max
	movl	$.LC3, %edi
	movq	%rax, %rsi
	call	show
	xorl	%esi, %esi
	movl	$.LC4, %edi
	movl	%esi, (%rbx)
	movl	$2, %esi
	call	mblen
	movl	$.LC5, %edi
	movslq	%eax, %rsi
	call	show
	xorl	%edi, %edi
	movl	$1, %esi
	movl	%edi, (%rbx)
	movl	$.LC6, %edi
	call	mblen
	movl	$.LC7, %edi
	movslq	%eax, %rsi
	call	show
	xorl	%r8d, %r8d
	movl	$4, %edx
	movq	%rbp, %rdi
	movl	%r8d, (%rbx)
	movl	$.LC8, %esi
	call	mbtowc
	movl	$.LC9, %edi
	movslq	%eax, %rsi
	call	show
	xorl	%r9d, %r9d
	movl	$54620, %esi
	leaq	48(%rsp), %rdi
	movl	%r9d, (%rbx)
	call	wctomb
	movl	$.LC10, %edi
	movslq	%eax, %rsi
	call	show
	xorl	%r10d, %r10d
	xorl	%edx, %edx
	xorl	%edi, %edi
	movl	%r10d, (%rbx)
	movl	$.LC11, %esi
	call	mbstowcs
	movl	$.LC12, %edi
	movq	%rax, %rsi
	call	show
	xorl	%r11d, %r11d
	movl	$8, %edx
	movq	%rbp, %rdi
	movl	%r11d, (%rbx)
	movl	$.LC13, %esi
	call	mbstowcs
	movl	$.LC14, %edi
	movq	%rax, %rsi
	call	show
	movl	%r12d, (%rbx)
	movl	$5, %edx
	movl	$.LC15, %esi
	leaq	48(%rsp), %rdi
	call	wcstombs
	movl	$.LC16, %edi
	movq	%rax, %rsi
	call	show
	movl	%r13d, (%rbx)
	xorl	%edx, %edx
	movl	$.LC15, %esi
	xorl	%edi, %edi
	movl	$.LC1, %r13d
	call	wcstombs
	movl	$.LC17, %edi
	xorl	%r14d, %r14d
	xorl	%r15d, %r15d
	movq	%rax, %rsi
	call	show
	movl	%r14d, (%rbx)
	movl	$97, %edi
	call	btowc
	movl	$.LC18, %edi
	movslq	%eax, %rsi
	call	show
	movl	%r15d, (%rbx)
	movl	$54620, %edi
	call	wctob
	movl	$.LC19, %edi
	movslq	%eax, %rsi
	call	show
	xorl	%eax, %eax
	movl	$233, %edi
	movl	%eax, (%rbx)
	call	towupper
	movl	$.LC20, %edi
	movl	%eax, %esi
	call	show
	xorl	%eax, %eax
	movl	$81, %edi
	movl	%eax, (%rbx)
	call	towlower
	movl	$.LC21, %edi
	movl	%eax, %esi
	call	show
.L4:
	movl	0(%r13), %r12d
	testl	%r12d, %r12d
	je	.L13
	movl	%r12d, %edi
	call	iswblank
	movl	%r12d, %edi
	movl	%eax, %r15d
	call	iswprint
	movl	%r12d, %edi
	movl	%eax, %r14d
	call	iswpunct
	movl	%r12d, %edi
	movl	%eax, 12(%rsp)
	call	iswspace
	movl	%r12d, %edi
	movl	%eax, 8(%rsp)
	call	iswdigit
	movl	%r12d, %edi
	movl	%eax, 4(%rsp)
	call	iswupper
	movl	%r12d, %edi
	movl	%eax, (%rsp)
	call	iswalpha
	movl	12(%rsp), %r8d
	xorl	%r9d, %r9d
	movl	(%rsp), %edx
	movl	8(%rsp), %esi
	movl	4(%rsp), %ecx
	movl	$.LC22, %edi
	testl	%r8d, %r8d
	sete	%r9b
	xorl	%r8d, %r8d
	testl	%esi, %esi
	sete	%r8b
	testl	%ecx, %ecx
	sete	%cl
	testl	%edx, %edx
	sete	%dl
	xorl	%esi, %esi
	testl	%eax, %eax
	movzbl	%cl, %ecx
	sete	%sil
	xorl	%eax, %eax
	testl	%r15d, %r15d
	movzbl	%dl, %edx
	sete	%al
	pushq	%rax
	xorl	%eax, %eax
	testl	%r14d, %r14d
	sete	%al
	addq	$4, %r13
	pushq	%rax
	xorl	%eax, %eax
	call	wprintf
	popq	%rax
	popq	%rdx
	jmp	.L4
.L13:
	xorl	%ecx, %ecx
	movsd	.LC23(%rip), %xmm0
	movb	$1, %al
	xorl	%r12d, %r12d
	movl	%ecx, (%rbx)
	movl	$.LC24, %ecx
	movl	$44050, %edx
	xorl	%r13d, %r13d
	movq	%rcx, %rsi
	movl	$.LC25, %edi
	xorl	%r14d, %r14d
	xorl	%r15d, %r15d
	call	wprintf
	movl	$.LC26, %edi
	movslq	%eax, %rsi
	call	show
	movl	$.LC27, %esi
	movl	$6, %edi
	call	setlocale
	xorl	%edi, %edi
	xorl	%esi, %esi
	leaq	40(%rsp), %rcx
	movl	%edi, (%rbx)
	movl	$2, %edx
	movq	%rbp, %rdi
	movq	%rsi, 48(%rsp)
	movq	%rsi, 40(%rsp)
	movl	$.LC4, %esi
	call	mbrtowc
	movl	$.LC28, %edi
	movq	%rax, %rsi
	call	show
	xorl	%r8d, %r8d
	leaq	40(%rsp), %rdi
	movl	%r8d, (%rbx)
	call	mbsinit
	movl	$.LC29, %edi
	movslq	%eax, %rsi
	call	show
	xorl	%r9d, %r9d
	leaq	40(%rsp), %rcx
	movq	%rbp, %rdi
	movl	%r9d, (%rbx)
	movl	$4, %edx
	movl	$.LC4+2, %esi
	call	mbrtowc
	movl	$.LC30, %edi
	movq	%rax, %rsi
	call	show
	xorl	%r10d, %r10d
	movslq	64(%rsp), %rsi
	movl	$.LC31, %edi
	movl	%r10d, (%rbx)
	call	show
	xorl	%r11d, %r11d
	xorl	%edx, %edx
	movl	$9, %esi
	movl	%r11d, (%rbx)
	movl	$.LC32, %edi
	call	mbrlen
	movl	$.LC33, %edi
	movq	%rax, %rsi
	call	show
	movl	%r12d, (%rbx)
	leaq	40(%rsp), %rcx
	movl	$4, %edx
	movl	$.LC34, %esi
	leaq	30(%rsp), %rdi
	call	mbrtoc16
	movl	$.LC35, %edi
	movq	%rax, %rsi
	call	show
	movl	%r13d, (%rbx)
	movzwl	30(%rsp), %esi
	movl	$.LC36, %edi
	call	show
	movl	%r14d, (%rbx)
	leaq	40(%rsp), %rcx
	movl	$1, %edx
	movl	$.LC6, %esi
	leaq	30(%rsp), %rdi
	call	mbrtoc16
	movl	$.LC37, %edi
	movq	%rax, %rsi
	call	show
	movl	%r15d, (%rbx)
	movzwl	30(%rsp), %esi
	movl	$.LC36, %edi
	call	show
	xorl	%eax, %eax
	leaq	40(%rsp), %rdx
	movl	$55357, %esi
	movl	%eax, (%rbx)
	leaq	48(%rsp), %rdi
	call	c16rtomb
	movl	$.LC38, %edi
	movq	%rax, %rsi
	call	show
	xorl	%eax, %eax
	movzwl	30(%rsp), %esi
	leaq	40(%rsp), %rdx
	movl	%eax, (%rbx)
	leaq	48(%rsp), %rdi
	call	c16rtomb
	movl	$.LC39, %edi
	movq	%rax, %rsi
	call	show
	xorl	%eax, %eax
	leaq	40(%rsp), %rdx
	movl	$55296, %esi
	movl	%eax, (%rbx)
	leaq	48(%rsp), %rdi
	call	c32rtomb
	movl	$.LC40, %edi
	movq	%rax, %rsi
	call	show
	xorl	%eax, %eax
	movl	$.LC41, %r8d
	movq	%rbp, %rdi
	movl	%eax, (%rbx)
	movq	%r8, %rcx
	movl	$.LC42, %edx
	movl	$16, %esi
	xorl	%eax, %eax
	call	swprintf
	movl	$.LC43, %edi
	movslq	%eax, %rsi
	call	show
	xorl	%eax, %eax
	movl	$.LC44, %esi
	movq	%rbp, %rdi
	movl	%eax, (%rbx)
	call	wcscmp
	movl	$.LC45, %edi
	movslq	%eax, %rsi
	call	show
	xorl	%edx, %edx
	movl	$1234, %ecx
	movq	%rbp, %rdi
	movl	%edx, (%rbx)
	movl	$3, %esi
	movl	$.LC46, %edx
	xorl	%eax, %eax
	call	swprintf
	movl	$.LC47, %edi
	movslq	%eax, %rsi
	call	show
	movl	$.LC48, %esi
	movq	%rbp, %rdi
	call	wcscpy
	movl	$.LC49, %esi
	movq	%rax, %rdi
	call	wcscat
	movl	$2, %edx
	movl	$.LC50, %esi
	movq	%rax, %rdi
	call	wcsncat
	xorl	%ecx, %ecx
	movq	%rbp, %rdi
	movl	%ecx, (%rbx)
	call	wcslen
	movl	$.LC51, %edi
	movq	%rax, %rsi
	call	show
	xorl	%esi, %esi
	movq	%rbp, %rdi
	movl	%esi, (%rbx)
	movl	$99, %esi
	call	wcschr
	movl	$.LC52, %edi
	subq	%rbp, %rax
	movq	%rax, %rsi
	sarq	$2, %rsi
	call	show
	xorl	%edi, %edi
	movl	$44, %esi
	movl	%edi, (%rbx)
	movq	%rbp, %rdi
	call	wcsrchr
	movl	$.LC53, %edi
	subq	%rbp, %rax
	movq	%rax, %rsi
	sarq	$2, %rsi
	call	show
	xorl	%r8d, %r8d
	movl	$.LC54, %esi
	movq	%rbp, %rdi
	movl	%r8d, (%rbx)
	call	wcsstr
	movl	$.LC55, %edi
	subq	%rbp, %rax
	movq	%rax, %rsi
	sarq	$2, %rsi
	call	show
	xorl	%r9d, %r9d
	movl	$122, %esi
	movq	%rbp, %rdi
	movl	%r9d, (%rbx)
	call	wcschr
	xorl	%esi, %esi
	movl	$.LC56, %edi
	testq	%rax, %rax
	sete	%sil
	xorl	%r12d, %r12d
	xorl	%r13d, %r13d
	xorl	%r14d, %r14d
	call	show
	xorl	%r10d, %r10d
	movl	$.LC57, %esi
	movq	%rbp, %rdi
	movl	%r10d, (%rbx)
	xorl	%r15d, %r15d
	call	wcsspn
	movl	$.LC58, %edi
	movq	%rax, %rsi
	call	show
	xorl	%r11d, %r11d
	movl	$.LC59, %esi
	movq	%rbp, %rdi
	movl	%r11d, (%rbx)
	call	wcscspn
	movl	$.LC60, %edi
	movq	%rax, %rsi
	call	show
	movl	%r12d, (%rbx)
	movl	$.LC61, %esi
	movq	%rbp, %rdi
	call	wcspbrk
	movl	$.LC62, %edi
	subq	%rbp, %rax
	movq	%rax, %rsi
	sarq	$2, %rsi
	call	show
	movl	%r13d, (%rbx)
	movl	$16, %edx
	xorl	%esi, %esi
	movq	%rbp, %rdi
	call	wmemchr
	movl	$.LC63, %edi
	subq	%rbp, %rax
	movq	%rax, %rsi
	sarq	$2, %rsi
	call	show
	movl	%r14d, (%rbx)
	movl	$2, %edx
	movq	%rbp, %rdi
	movl	$.LC64, %esi
	call	wcsncmp
	movl	$.LC65, %edi
	movslq	%eax, %rsi
	call	show
	movl	%r15d, (%rbx)
	movl	$.LC66, %esi
	movq	%rbp, %rdi
	call	wcscmp
	movl	$.LC67, %edi
	movslq	%eax, %rsi
	shrq	$63, %rsi
	call	show
	xorl	%eax, %eax
	movl	$3, %edx
	movl	$.LC68, %esi
	movl	%eax, (%rbx)
	movl	$.LC69, %edi
	call	wmemcmp
	xorl	%esi, %esi
	movl	$.LC70, %edi
	testl	%eax, %eax
	setg	%sil
	call	show
	leaq	32(%rsp), %rdx
	movl	$.LC71, %esi
	movq	%rbp, %rdi
.L11:
	call	wcstok
	testq	%rax, %rax
	je	.L14
	movq	stdout(%rip), %rsi
	movq	%rax, %rdi
	call	fputws
	movl	$124, %edi
	call	putwchar
	leaq	32(%rsp), %rdx
	movl	$.LC71, %esi
	xorl	%edi, %edi
	jmp	.L11
.L14:
	movq	%rbp, %rdi
	movl	$16, %edx
	movl	$120, %esi
	xorl	%r13d, %r13d
	call	wmemset
	movl	$4, %edx
	xorl	%r14d, %r14d
	xorl	%r15d, %r15d
	movq	%rax, %rdi
	movl	$.LC72, %esi
	call	wcsncpy
	movl	$6, %edx
	leaq	68(%rsp), %rdi
	movq	%rax, %rsi
	call	wmemmove
	xorl	%esi, %esi
	movl	$.LC73, %edi
	movl	%esi, (%rbx)
	movslq	80(%rsp), %rsi
	call	show
	xorl	%edi, %edi
	movslq	84(%rsp), %rsi
	movl	%edi, (%rbx)
	movl	$.LC74, %edi
	call	show
	xorl	%r8d, %r8d
	xorl	%edx, %edx
	movq	%rbp, %rdi
	movl	%r8d, (%rbx)
	leaq	32(%rsp), %rsi
	call	wcstol
	movl	$.LC75, %edi
	movq	%rax, %rsi
	call	show
	xorl	%r9d, %r9d
	movq	32(%rsp), %rsi
	movl	$.LC76, %edi
	movl	%r9d, (%rbx)
	subq	%rbp, %rsi
	sarq	$2, %rsi
	call	show
	xorl	%r10d, %r10d
	leaq	32(%rsp), %rsi
	movl	$.LC77, %edi
	movl	%r10d, (%rbx)
	call	wcstod
	movl	$.LC78, %edi
	cvttsd2siq	%xmm0, %rsi
	call	show
	xorl	%r11d, %r11d
	movq	32(%rsp), %rax
	movl	$.LC79, %edi
	movl	%r11d, (%rbx)
	movslq	(%rax), %rsi
	call	show
	call	tmpfile
	movl	$1, %edx
	movl	$.LC80, %esi
	movq	%rax, %r12
	movq	%rax, %rdi
	xorl	%eax, %eax
	call	fwprintf
	movq	%r12, %rdi
	call	rewind
	movl	%r13d, (%rbx)
	movq	%r12, %rdi
	call	fgetwc
	movl	$.LC81, %edi
	movl	%eax, %esi
	call	show
	movl	%r14d, (%rbx)
	movq	%r12, %rdx
	movl	$16, %esi
	movq	%rbp, %rdi
	call	fgetws
	movq	%rax, %rdi
	call	wcslen
	movl	$.LC82, %edi
	movq	%rax, %rsi
	call	show
	movl	%r15d, (%rbx)
	movq	%r12, %rdx
	movq	%rbp, %rdi
	movl	$16, %esi
	call	fgetws
	movl	$.LC83, %edi
	movslq	(%rax), %rsi
	call	show
	xorl	%eax, %eax
	movq	%r12, %rdx
	movq	%rbp, %rdi
	movl	%eax, (%rbx)
	movl	$16, %esi
	call	fgetws
	xorl	%esi, %esi
	movl	$.LC84, %edi
	testq	%rax, %rax
	sete	%sil
	call	show
	xorl	%eax, %eax
	movl	%eax, (%rbx)
	call	__ctype_get_mb_cur_max
	movl	$.LC3, %edi
	movq	%rax, %rsi
	call	show
	xorl	%eax, %eax
	movl	$2, %esi
	movl	$.LC4, %edi
	movl	%eax, (%rbx)
	call	mblen
	movl	$.LC5, %edi
	movslq	%eax, %rsi
	call	show
	xorl	%eax, %eax
	movl	$2, %edx
	movq	%rbp, %rdi
	movl	%eax, (%rbx)
	movl	$.LC11, %esi
	movl	$.LC2, %ebp
	call	mbstowcs
	movl	$.LC85, %edi
	movq	%rax, %rsi
	call	show
	xorl	%eax, %eax
	movl	$5, %edx
	movl	$.LC15, %esi
	movl	%eax, (%rbx)
	leaq	48(%rsp), %rdi
	call	wcstombs
	movl	$.LC16, %edi
	movq	%rax, %rsi
	call	show
	xorl	%edx, %edx
	movl	$233, %edi
	movl	%edx, (%rbx)
	call	towupper
	movl	$.LC20, %edi
	movl	%eax, %esi
	call	show
.L8:
	movl	0(%rbp), %ebx
	testl	%ebx, %ebx
	je	.L15
	movl	%ebx, %edi
	call	iswblank
	movl	%ebx, %edi
	movl	%eax, %r12d
	call	iswprint
	movl	%ebx, %edi
	movl	%eax, (%rsp)
	call	iswpunct
	movl	%ebx, %edi
	movl	%eax, %r15d
	call	iswspace
	movl	%ebx, %edi
	movl	%eax, %r14d
	call	iswupper
	movl	%ebx, %edi
	movl	%eax, %r13d
	call	iswalpha
	movl	(%rsp), %edx
	xorl	%r9d, %r9d
	movl	$.LC86, %edi
	testl	%edx, %edx
	sete	%r9b
	xorl	%r8d, %r8d
	testl	%r15d, %r15d
	sete	%r8b
	xorl	%ecx, %ecx
	testl	%r14d, %r14d
	sete	%cl
	xorl	%edx, %edx
	testl	%r13d, %r13d
	sete	%dl
	xorl	%esi, %esi
	testl	%eax, %eax
	pushq	%rax
	sete	%sil
	xorl	%eax, %eax
	testl	%r12d, %r12d
	sete	%al
	addq	$4, %rbp
	pushq	%rax
	xorl	%eax, %eax
	call	wprintf
	popq	%rdx
	popq	%rcx
	jmp	.L8
.L15:
	movl	$10, %edi
	call	putwchar
	addq	$136, %rsp
	xorl	%eax, %eax
	popq	%rbx
	popq	%rbp
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	ret
	.size	main, .-main
	.section	.rodata.cst8,"aM",@progbits,8
	.align 8
.LC23:
	.long	0
	.long	1073217536
	.section	.note.GNU-stack,"",@progbits
