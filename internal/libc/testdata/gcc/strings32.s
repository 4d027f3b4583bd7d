	.file	"strings.c"
	.text
	.section	.rodata.str1.1,"aMS",@progbits,1
.LC1:
	.string	"%d %d %d %d %d, "
.LC2:
	.string	"%zu %zu %zu, "
.LC3:
	.string	"%s %d %s\n"
.LC6:
	.string	",;"
.LC7:
	.string	"[%s]"
.LC8:
	.string	","
.LC9:
	.string	"xy"
.LC10:
	.string	"%d %s, %s\n"
.LC11:
	.string	"needle"
.LC12:
	.string	"%zu %d %.3s %.3s\n"
.LC13:
	.string	"%x "
.LC14:
	.string	"%x\n"
.LC15:
	.string	"%a %A %b %B %c %C %d %D %e %F %g %G %H %I %j %m %M %p %r %R %S %T %u %U %V %w %W %y %%"
.LC16:
	.string	"%s\n%.0f "
.LC17:
	.string	"NOT_SET"
.LC18:
	.string	"PATH"
.LC4:
	.string	",one,,two;three"
.LC5:
	.string	"0123456789"
	.section	.rodata
	.align 32
.LC0:
	.long	isalnum
	.long	isalpha
	.long	isblank
	.long	iscntrl
	.long	isdigit
	.long	isgraph
	.long	islower
	.long	isprint
	.long	ispunct
	.long	isspace
	.long	isupper
	.long	isxdigit
	.long	tolower
	.long	toupper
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
	pushl	%ecx
	xorl	%ecx, %ecx
	subl	$392, %esp
	movl	%ecx, -384(%ebp)
.L2:
	movl	-384(%ebp), %eax
	xorl	%ebx, %ebx
	movl	%ebx, -380(%ebp)
	movl	texts.0(,%eax,4), %ebx
.L9:
	movl	$589505315, -280(%ebp)
	movl	-380(%ebp), %eax
	movw	$35, -276(%ebp)
	movl	texts.0(,%eax,4), %esi
	pushl	%eax
	pushl	$2
	pushl	%esi
	pushl	%ebx
	call	strncasecmp
	popl	%edx
	xorl	%edx, %edx
	popl	%ecx
	testl	%eax, %eax
	setg	%dl
	shrl	$31, %eax
	subl	%eax, %edx
	movl	%edx, -396(%ebp)
	pushl	%esi
	pushl	%ebx
	call	strcasecmp
	addl	$12, %esp
	xorl	%edx, %edx
	testl	%eax, %eax
	setg	%dl
	shrl	$31, %eax
	subl	%eax, %edx
	movl	%edx, -392(%ebp)
	pushl	$1
	pushl	%esi
	pushl	%ebx
	call	memcmp
	addl	$12, %esp
	xorl	%edx, %edx
	testl	%eax, %eax
	setg	%dl
	shrl	$31, %eax
	subl	%eax, %edx
	movl	%edx, -388(%ebp)
	pushl	$2
	pushl	%esi
	pushl	%ebx
	call	strncmp
	popl	%edi
	popl	%edx
	xorl	%edx, %edx
	pushl	%esi
	testl	%eax, %eax
	pushl	%ebx
	setg	%dl
	shrl	$31, %eax
	movl	%edx, %edi
	subl	%eax, %edi
	call	strcmp
	popl	%ecx
	popl	%edx
	xorl	%edx, %edx
	testl	%eax, %eax
	pushl	-396(%ebp)
	setg	%dl
	shrl	$31, %eax
	pushl	-392(%ebp)
	subl	%eax, %edx
	pushl	-388(%ebp)
	pushl	%edi
	pushl	%edx
	pushl	$.LC1
	call	printf
	addl	$20, %esp
	pushl	%ebx
	call	strlen
	movsbl	(%esi), %edi
	addl	$12, %esp
	pushl	%eax
	pushl	%edi
	pushl	%ebx
	call	memchr
	addl	$16, %esp
	movl	$-1, -388(%ebp)
	testl	%eax, %eax
	je	.L3
	subl	%ebx, %eax
	movl	%eax, -388(%ebp)
.L3:
	pushl	%eax
	pushl	%eax
	pushl	%esi
	pushl	%ebx
	call	strpbrk
	addl	$16, %esp
	movl	$-1, -392(%ebp)
	testl	%eax, %eax
	je	.L4
	subl	%ebx, %eax
	movl	%eax, -392(%ebp)
.L4:
	pushl	%eax
	pushl	%eax
	pushl	%edi
	pushl	%ebx
	call	strrchr
	addl	$16, %esp
	movl	$-1, -396(%ebp)
	testl	%eax, %eax
	je	.L5
	subl	%ebx, %eax
	movl	%eax, -396(%ebp)
.L5:
	pushl	%eax
	pushl	%eax
	pushl	%edi
	orl	$-1, %edi
	pushl	%ebx
	call	strchr
	addl	$16, %esp
	testl	%eax, %eax
	je	.L6
	subl	%ebx, %eax
	movl	%eax, %edi
.L6:
	pushl	%eax
	pushl	%eax
	pushl	%esi
	pushl	%ebx
	call	strstr
	addl	$16, %esp
	orl	$-1, %edx
	testl	%eax, %eax
	je	.L7
	subl	%ebx, %eax
	movl	%eax, %edx
.L7:
	pushl	%eax
	pushl	%eax
	pushl	-388(%ebp)
	pushl	-392(%ebp)
	pushl	-396(%ebp)
	pushl	%edi
	pushl	%edx
	pushl	$.LC1
	call	printf
	addl	$24, %esp
	pushl	-380(%ebp)
	pushl	%ebx
	call	strnlen
	popl	%edx
	popl	%ecx
	movl	%eax, -388(%ebp)
	pushl	%esi
	pushl	%ebx
	call	strcspn
	popl	%edi
	popl	%edx
	pushl	%esi
	pushl	%ebx
	movl	%eax, %edi
	call	strspn
	movl	-388(%ebp), %edx
	addl	$16, %esp
	pushl	%edx
	pushl	%edi
	pushl	%eax
	pushl	$.LC2
	call	printf
	popl	%ecx
	popl	%edi
	pushl	-380(%ebp)
	pushl	%ebx
	call	strndup
	addl	$12, %esp
	leal	-280(%ebp), %ecx
	pushl	$4
	movl	%eax, %edi
	pushl	%esi
	pushl	%ecx
	call	strncpy
	addl	$12, %esp
	pushl	$6
	pushl	$0
	pushl	%eax
	call	memchr
	addl	$16, %esp
	orl	$-1, %edx
	testl	%eax, %eax
	je	.L8
	leal	-280(%ebp), %ecx
	subl	%ecx, %eax
	movl	%eax, %edx
.L8:
	movl	%edx, -388(%ebp)
	pushl	%eax
	pushl	%eax
	leal	-224(%ebp), %eax
	pushl	%ebx
	pushl	%eax
	call	strcpy
	popl	%edx
	popl	%ecx
	pushl	%esi
	pushl	%eax
	call	strcat
	addl	$12, %esp
	pushl	$2
	pushl	%ebx
	pushl	%eax
	call	strncat
	movl	-388(%ebp), %edx
	pushl	%edi
	pushl	%edx
	pushl	%eax
	pushl	$.LC3
	call	printf
	incl	-380(%ebp)
	addl	$32, %esp
	cmpl	$7, -380(%ebp)
	jne	.L9
	incl	-384(%ebp)
	cmpl	$7, -384(%ebp)
	jne	.L2
	leal	-340(%ebp), %edi
	movl	$.LC4, %esi
	movl	$4, %ecx
	movl	$1647062113, -356(%ebp)
	rep movsl
	movl	$.LC5, %esi
	leal	-351(%ebp), %edi
	movl	$11, %ecx
	rep movsb
	leal	-356(%ebp), %eax
	movb	$0, -352(%ebp)
	leal	-351(%ebp), %ebx
	movl	%eax, -364(%ebp)
	leal	-340(%ebp), %eax
	pushl	%ecx
	pushl	%ecx
	pushl	$.LC6
	pushl	%eax
	call	strtok
	addl	$16, %esp
.L11:
	testl	%eax, %eax
	je	.L13
	pushl	%edi
	pushl	%edi
	pushl	%eax
	pushl	$.LC7
	call	printf
	popl	%eax
	popl	%edx
	pushl	$.LC6
	pushl	$0
	call	strtok
	addl	$16, %esp
	jmp	.L11
.L13:
	leal	-364(%ebp), %eax
	pushl	%ecx
	pushl	%ecx
	pushl	$.LC8
	pushl	%eax
	call	strsep
	addl	$16, %esp
	testl	%eax, %eax
	je	.L38
	pushl	%esi
	pushl	%esi
	pushl	%eax
	pushl	$.LC7
	call	printf
	addl	$16, %esp
	jmp	.L13
.L38:
	pushl	%eax
	leal	-349(%ebp), %eax
	pushl	$5
	pushl	%ebx
	pushl	%eax
	call	memmove
	movl	%eax, (%esp)
	call	puts
	addl	$12, %esp
	leal	-348(%ebp), %eax
	pushl	$5
	pushl	%eax
	pushl	%ebx
	call	memmove
	movl	%eax, (%esp)
	call	puts
	movl	$1000, (%esp)
	call	strerror
	movl	$2, (%esp)
	movl	%eax, %edi
	call	strerror
	movl	%eax, %esi
	popl	%eax
	popl	%edx
	pushl	$.LC9
	pushl	%ebx
	call	stpcpy
	addl	$16, %esp
	orl	$-1, %edx
	testl	%eax, %eax
	je	.L15
	subl	%ebx, %eax
	movl	%eax, %edx
.L15:
	pushl	%edi
	xorl	%ebx, %ebx
	pushl	%esi
	pushl	%edx
	pushl	$.LC10
	call	printf
	movl	$300000, (%esp)
	call	malloc
	addl	$16, %esp
	movl	%eax, %edi
.L16:
	pushl	%eax
	movl	%ebx, %eax
	movl	$26, %ecx
	cltd
	pushl	$100
	idivl	%ecx
	imull	$100, %ebx, %eax
	incl	%ebx
	addl	%edi, %eax
	addl	$97, %edx
	pushl	%edx
	pushl	%eax
	call	memset
	addl	$16, %esp
	cmpl	$3000, %ebx
	jne	.L16
	pushl	%eax
	leal	150(%edi), %eax
	leal	249999(%edi), %esi
	pushl	$250000
	leal	65572(%edi), %ebx
	pushl	%edi
	pushl	%eax
	call	memmove
	addl	$12, %esp
	leal	77(%edi), %eax
	pushl	$250000
	pushl	%eax
	pushl	%edi
	call	memmove
	popl	%eax
	leal	299990(%edi), %eax
	popl	%edx
	pushl	$.LC11
	pushl	%eax
	call	strcpy
	popl	%ecx
	popl	%eax
	pushl	$.LC11
	pushl	%edi
	call	strstr
	addl	$16, %esp
	orl	$-1, %edx
	testl	%eax, %eax
	je	.L17
	subl	%edi, %eax
	movl	%eax, %edx
.L17:
	subl	$12, %esp
	movl	%edx, -380(%ebp)
	pushl	%edi
	leal	-280(%ebp), %edi
	call	strlen
	movl	-380(%ebp), %edx
	movl	%esi, (%esp)
	movl	$.LC0, %esi
	pushl	%ebx
	xorl	%ebx, %ebx
	pushl	%edx
	pushl	%eax
	pushl	$.LC12
	call	printf
	movl	$14, %ecx
	addl	$32, %esp
	rep movsl
.L18:
	movl	$-128, %edi
	xorl	%eax, %eax
.L19:
	subl	$12, %esp
	imull	$31, %eax, %esi
	pushl	%edi
	incl	%edi
	call	*-280(%ebp,%ebx,4)
	addl	%esi, %eax
	addl	$16, %esp
	cmpl	$256, %edi
	jne	.L19
	pushl	%esi
	incl	%ebx
	pushl	%esi
	pushl	%eax
	pushl	$.LC13
	call	printf
	addl	$16, %esp
	cmpl	$14, %ebx
	jne	.L18
	call	__ctype_tolower_loc
	movl	(%eax), %ebx
	call	__ctype_b_loc
	movl	(%eax), %esi
	call	__ctype_toupper_loc
	xorl	%edx, %edx
	movl	(%eax), %edi
	movl	$-128, %eax
.L21:
	imull	$31, %edx, %ecx
	movzwl	(%esi,%eax,2), %edx
	addl	(%edi,%eax,4), %edx
	movl	%ecx, -380(%ebp)
	imull	$3, (%ebx,%eax,4), %ecx
	incl	%eax
	addl	%ecx, %edx
	movl	-380(%ebp), %ecx
	addl	%ecx, %edx
	cmpl	$256, %eax
	jne	.L21
	pushl	%eax
	leal	-324(%ebp), %ebx
	leal	-324(%ebp), %edi
	pushl	%eax
	pushl	%edx
	pushl	$.LC14
	call	printf
	leal	-360(%ebp), %eax
	movl	$1709210096, -360(%ebp)
	movl	%eax, (%esp)
	call	gmtime
	movl	$11, %ecx
	movl	%eax, %esi
	leal	-224(%ebp), %eax
	rep movsl
	pushl	%ebx
	pushl	$.LC15
	pushl	$200
	pushl	%eax
	call	strftime
	addl	$20, %esp
	movl	-360(%ebp), %esi
	addl	$400, -312(%ebp)
	pushl	%ebx
	call	timegm
	popl	%edx
	popl	%ecx
	pushl	%esi
	pushl	%eax
	call	difftime
	popl	%esi
	leal	-224(%ebp), %eax
	popl	%edi
	fstpl	(%esp)
	pushl	%eax
	pushl	$.LC16
	call	printf
	movl	stdout, %esi
	movl	%ebx, (%esp)
	call	asctime
	popl	%edx
	popl	%ecx
	pushl	%esi
	pushl	%eax
	call	fputs
	movl	$.LC17, (%esp)
	call	getenv
	addl	$16, %esp
	movl	%eax, %edx
	movl	$1, %eax
	testl	%edx, %edx
	jne	.L1
	subl	$12, %esp
	pushl	$.LC18
	call	getenv
	addl	$16, %esp
	testl	%eax, %eax
	sete	%al
	movzbl	%al, %eax
.L1:
	leal	-16(%ebp), %esp
	popl	%ecx
	popl	%ebx
	popl	%esi
	popl	%edi
	popl	%ebp
	leal	-4(%ecx), %esp
	ret
	.size	main, .-main
	.section	.rodata.str1.1
.LC20:
	.string	""
.LC21:
	.string	"a"
.LC22:
	.string	"abc"
.LC23:
	.string	"abcabd"
.LC24:
	.string	"ABD"
.LC25:
	.string	"b,a"
.LC26:
	.string	"\352\260\200"
	.section	.rodata
	.align 4
	.type	texts.0, @object
	.size	texts.0, 28
texts.0:
	.long	.LC20
	.long	.LC21
	.long	.LC22
	.long	.LC23
	.long	.LC24
	.long	.LC25
	.long	.LC26
	.section	.note.GNU-stack,"",@progbits
