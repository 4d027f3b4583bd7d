	.file	"strings.c"
	.text
	.section	.rodata.str1.1,"aMS",@progbits,1
.LC1:
	.string	"%d %d %d %d %d, "
.LC2:
	.string	"%zu %zu %zu, "
.LC3:
	.string	"%s %d %s\n"
.LC4:
	.string	",;"
.LC5:
	.string	"[%s]"
.LC6:
	.string	","
.LC7:
	.string	"xy"
.LC8:
	.string	"%d %s, %s\n"
.LC9:
	.string	"needle"
.LC10:
	.string	"%zu %d %.3s %.3s\n"
.LC11:
	.string	"%x "
.LC12:
	.string	"%x\n"
.LC13:
	.string	"%a %A %b %B %c %C %d %D %e %F %g %G %H %I %j %m %M %p %r %R %S %T %u %U %V %w %W %y %%"
.LC14:
	.string	"%s\n%.0f "
.LC15:
	.string	"NOT_SET"
.LC16:
	.string	"PATH"
	.section	.rodata
	.align 32
.LC0:
	.quad	isalnum
	.quad	isalpha
	.quad	isblank
	.quad	iscntrl
	.quad	isdigit
	.quad	isgraph
	.quad	islower
	.quad	isprint
	.quad	ispunct
	.quad	isspace
	.quad	isupper
	.quad	isxdigit
	.quad	tolower
	.quad	toupper
	.section	.text.startup,"ax",@progbits
	.globl	main
	.type	main, @function
main:
	pushq	%r15
	xorl	%r10d, %r10d
	pushq	%r14
	pushq	%r13
	orl	$-1, %r13d
	pushq	%r12
	pushq	%rbp
	pushq	%rbx
	subq	$472, %rsp
.L2:
	movq	texts.0(,%r10,8), %rbx
	xorl	%r12d, %r12d
.L9:
	movq	texts.0(,%r12,8), %rbp
	movl	$2, %edx
	movq	%rbx, %rdi
	movq	%r10, 24(%rsp)
	movl	$589505315, 152(%rsp)
	movw	$35, 156(%rsp)
	movq	%rbp, %rsi
	call	strncasecmp
	xorl	%r9d, %r9d
	movq	%rbp, %rsi
	movq	%rbx, %rdi
	testl	%eax, %eax
	setg	%r9b
	shrl	$31, %eax
	subl	%eax, %r9d
	movl	%r9d, 16(%rsp)
	call	strcasecmp
	xorl	%r8d, %r8d
	movl	$1, %edx
	movq	%rbp, %rsi
	testl	%eax, %eax
	movq	%rbx, %rdi
	setg	%r8b
	shrl	$31, %eax
	xorl	%r14d, %r14d
	subl	%eax, %r8d
	movl	%r8d, 8(%rsp)
	call	memcmp
	movl	$2, %edx
	movq	%rbp, %rsi
	movq	%rbx, %rdi
	testl	%eax, %eax
	setg	%r14b
	shrl	$31, %eax
	xorl	%r15d, %r15d
	subl	%eax, %r14d
	call	strncmp
	movq	%rbp, %rsi
	movq	%rbx, %rdi
	testl	%eax, %eax
	setg	%r15b
	shrl	$31, %eax
	subl	%eax, %r15d
	call	strcmp
	xorl	%esi, %esi
	movl	8(%rsp), %r8d
	movl	%r14d, %ecx
	testl	%eax, %eax
	movl	16(%rsp), %r9d
	movl	%r15d, %edx
	movl	$.LC1, %edi
	setg	%sil
	shrl	$31, %eax
	subl	%eax, %esi
	xorl	%eax, %eax
	call	printf
	movq	%rbx, %rdi
	call	strlen
	movsbl	0(%rbp), %r14d
	movq	%rbx, %rdi
	movq	%rax, %rdx
	movl	%r14d, %esi
	call	memchr
	movq	%rbp, %rsi
	movq	%rbx, %rdi
	movq	%rax, %r9
	subq	%rbx, %r9
	testq	%rax, %rax
	cmove	%r13d, %r9d
	movl	%r9d, 16(%rsp)
	call	strpbrk
	movl	%r14d, %esi
	movq	%rbx, %rdi
	movq	%rax, %r8
	subq	%rbx, %r8
	testq	%rax, %rax
	cmove	%r13d, %r8d
	movl	%r8d, 8(%rsp)
	call	strrchr
	movl	%r14d, %esi
	movq	%rbx, %rdi
	movq	%rax, %r15
	subq	%rbx, %r15
	testq	%rax, %rax
	cmove	%r13d, %r15d
	call	strchr
	movq	%rbp, %rsi
	movq	%rbx, %rdi
	movq	%rax, %r14
	subq	%rbx, %r14
	testq	%rax, %rax
	cmove	%r13d, %r14d
	call	strstr
	movl	16(%rsp), %r9d
	movl	8(%rsp), %r8d
	movl	%r15d, %ecx
	movq	%rax, %rsi
	movl	%r14d, %edx
	movl	$.LC1, %edi
	subq	%rbx, %rsi
	testq	%rax, %rax
	cmove	%r13d, %esi
	xorl	%eax, %eax
	call	printf
	movq	%r12, %rsi
	movq	%rbx, %rdi
	call	strnlen
	movq	%rbp, %rsi
	movq	%rbx, %rdi
	movq	%rax, %r15
	call	strcspn
	movq	%rbp, %rsi
	movq	%rbx, %rdi
	movq	%rax, %r14
	call	strspn
	movq	%r15, %rcx
	movq	%r14, %rdx
	movl	$.LC2, %edi
	movq	%rax, %rsi
	xorl	%eax, %eax
	leaq	152(%rsp), %r15
	call	printf
	movq	%r12, %rsi
	movq	%rbx, %rdi
	leaq	264(%rsp), %r14
	call	strndup
	movl	$4, %edx
	movq	%rbp, %rsi
	movq	%r15, %rdi
	movq	%rax, 16(%rsp)
	call	strncpy
	xorl	%esi, %esi
	movl	$6, %edx
	movq	%rax, %rdi
	call	memchr
	movq	%rbx, %rsi
	movq	%r14, %rdi
	movq	%rax, %rdx
	subq	%r15, %rdx
	testq	%rax, %rax
	movl	%edx, %eax
	cmove	%r13d, %eax
	incq	%r12
	movl	%eax, 8(%rsp)
	call	strcpy
	movq	%rbp, %rsi
	movq	%rax, %rdi
	call	strcat
	movl	$2, %edx
	movq	%rbx, %rsi
	movq	%rax, %rdi
	call	strncat
	movq	16(%rsp), %rcx
	movl	8(%rsp), %edx
	movl	$.LC3, %edi
	movq	%rax, %rsi
	xorl	%eax, %eax
	call	printf
	cmpq	$7, %r12
	movq	24(%rsp), %r10
	jne	.L9
	incq	%r10
	cmpq	$7, %r10
	jne	.L2
	leaq	43(%rsp), %rax
	movb	$0, 47(%rsp)
	movl	$.LC4, %esi
	movaps	.LC17(%rip), %xmm0
	movq	%rax, 48(%rsp)
	leaq	80(%rsp), %rdi
	movabsq	$3978425819141910832, %rax
	movq	%rax, 69(%rsp)
	movl	$1647062113, 43(%rsp)
	movl	$3749943, 76(%rsp)
	movups	%xmm0, 80(%rsp)
.L37:
	call	strtok
	testq	%rax, %rax
	je	.L13
	movq	%rax, %rsi
	movl	$.LC5, %edi
	xorl	%eax, %eax
	call	printf
	movl	$.LC4, %esi
	xorl	%edi, %edi
	jmp	.L37
.L13:
	movl	$.LC6, %esi
	leaq	48(%rsp), %rdi
	call	strsep
	movq	%rax, %rsi
	testq	%rax, %rax
	je	.L39
	movl	$.LC5, %edi
	xorl	%eax, %eax
	call	printf
	jmp	.L13
.L39:
	leaq	69(%rsp), %rbx
	movl	$5, %edx
	leaq	71(%rsp), %rdi
	movl	$26, %r13d
	movq	%rbx, %rsi
	call	memmove
	movq	%rax, %rdi
	call	puts
	movl	$5, %edx
	leaq	72(%rsp), %rsi
	movq	%rbx, %rdi
	call	memmove
	movq	%rax, %rdi
	call	puts
	movl	$1000, %edi
	call	strerror
	movl	$2, %edi
	movq	%rax, %r12
	call	strerror
	movq	%rbx, %rdi
	movl	$.LC7, %esi
	movq	%rax, %rbp
	call	stpcpy
	movl	$-1, %esi
	movq	%r12, %rcx
	movl	$.LC8, %edi
	movq	%rax, %rdx
	subq	%rbx, %rdx
	testq	%rax, %rax
	cmovne	%edx, %esi
	movq	%rbp, %rdx
	xorl	%eax, %eax
	xorl	%ebp, %ebp
	call	printf
	movl	$300000, %edi
	call	malloc
	movq	%rax, %rbx
	movq	%rax, %r12
.L16:
	movl	%ebp, %eax
	movq	%r12, %rdi
	incl	%ebp
	addq	$100, %r12
	cltd
	idivl	%r13d
	leal	97(%rdx), %esi
	movl	$100, %edx
	call	memset
	cmpl	$3000, %ebp
	jne	.L16
	leaq	150(%rbx), %rdi
	movl	$250000, %edx
	movq	%rbx, %rsi
	movl	$-1, %r12d
	call	memmove
	movl	$250000, %edx
	leaq	77(%rbx), %rsi
	movq	%rbx, %rdi
	call	memmove
	leaq	299990(%rbx), %rdi
	movl	$.LC9, %esi
	leaq	65572(%rbx), %rbp
	call	strcpy
	leaq	249999(%rbx), %r8
	movl	$.LC9, %esi
	movq	%rbx, %rdi
	movq	%r8, 8(%rsp)
	call	strstr
	movq	%rbx, %rdi
	movq	%rax, %rdx
	subq	%rbx, %rdx
	testq	%rax, %rax
	cmovne	%edx, %r12d
	call	strlen
	movq	8(%rsp), %r8
	movq	%rbp, %rcx
	movl	$.LC10, %edi
	movq	%rax, %rsi
	movl	%r12d, %edx
	leaq	152(%rsp), %r12
	xorl	%eax, %eax
	call	printf
	movl	$.LC0, %esi
	movl	$28, %ecx
	movq	%r15, %rdi
	rep movsl
.L18:
	movl	$-128, %ebp
	xorl	%esi, %esi
.L19:
	imull	$31, %esi, %ebx
	movl	%ebp, %edi
	incl	%ebp
	call	*(%r12)
	leal	(%rax,%rbx), %esi
	cmpl	$256, %ebp
	jne	.L19
	movl	$.LC11, %edi
	xorl	%eax, %eax
	addq	$8, %r12
	call	printf
	cmpq	%r12, %r14
	jne	.L18
	call	__ctype_tolower_loc
	movq	(%rax), %rbx
	call	__ctype_b_loc
	movq	(%rax), %rbp
	call	__ctype_toupper_loc
	xorl	%esi, %esi
	movq	(%rax), %rdi
	movq	$-128, %rax
.L21:
	imull	$3, (%rbx,%rax,4), %ecx
	movzwl	0(%rbp,%rax,2), %edx
	imull	$31, %esi, %esi
	addl	(%rdi,%rax,4), %edx
	incq	%rax
	addl	%ecx, %edx
	addl	%edx, %esi
	cmpq	$256, %rax
	jne	.L21
	movl	$.LC12, %edi
	xorl	%eax, %eax
	call	printf
	leaq	56(%rsp), %rdi
	movq	$1709210096, 56(%rsp)
	call	gmtime
	movl	$.LC13, %edx
	leaq	96(%rsp), %rdi
	movl	$14, %ecx
	movq	%rax, %rsi
	rep movsl
	leaq	96(%rsp), %rcx
	movl	$200, %esi
	movq	%r14, %rdi
	call	strftime
	movq	56(%rsp), %rbx
	leaq	96(%rsp), %rdi
	addl	$400, 108(%rsp)
	call	timegm
	movq	%rax, %rdi
	movq	%rbx, %rsi
	call	difftime
	movq	%r14, %rsi
	movl	$.LC14, %edi
	movb	$1, %al
	call	printf
	movq	stdout(%rip), %rbx
	leaq	96(%rsp), %rdi
	call	asctime
	movq	%rax, %rdi
	movq	%rbx, %rsi
	call	fputs
	movl	$.LC15, %edi
	call	getenv
	movq	%rax, %rdx
	movl	$1, %eax
	testq	%rdx, %rdx
	jne	.L1
	movl	$.LC16, %edi
	call	getenv
	testq	%rax, %rax
	sete	%al
	movzbl	%al, %eax
.L1:
	addq	$472, %rsp
	popq	%rbx
	popq	%rbp
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	ret
	.size	main, .-main
	.section	.rodata.str1.1
.LC19:
	.string	""
.LC20:
	.string	"a"
.LC21:
	.string	"abc"
.LC22:
	.string	"abcabd"
.LC23:
	.string	"ABD"
.LC24:
	.string	"b,a"
.LC25:
	.string	"\352\260\200"
	.section	.rodata
	.align 32
	.type	texts.0, @object
	.size	texts.0, 56
texts.0:
	.quad	.LC19
	.quad	.LC20
	.quad	.LC21
	.quad	.LC22
	.quad	.LC23
	.quad	.LC24
	.quad	.LC25
	.section	.rodata.cst16,"aM",@progbits,16
	.align 16
.LC17:
	.quad	8607553357003779884
	.quad	28540514700901231
	.section	.note.GNU-stack,"",@progbits
