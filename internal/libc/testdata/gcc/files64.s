	.file	"files.c"
	.text
	.type	size_of, @function
size_of:
	subq	$152, %rsp
	movq	%rsp, %rsi
	call	stat
	movl	%eax, %edx
	orq	$-1, %rax
	testl	%edx, %edx
	js	.L1
	movq	48(%rsp), %rax
.L1:
	addq	$152, %rsp
	ret
	.size	size_of, .-size_of
	.section	.rodata.str1.1,"aMS",@progbits,1
.LC0:
	.string	""
.LC1:
	.string	"%d: %lld %s\n"
	.text
	.type	show, @function
show:
	pushq	%rbp
	movl	%edi, %ebp
	movl	$.LC0, %ecx
	pushq	%rbx
	movq	%rsi, %rbx
	pushq	%r8
	testq	%rsi, %rsi
	jns	.L8
	call	__errno_location
	movl	(%rax), %edi
	call	strerror
	movq	%rax, %rcx
.L8:
	movq	%rbx, %rdx
	movl	%ebp, %esi
	movl	$.LC1, %edi
	xorl	%eax, %eax
	call	printf
	call	__errno_location
	xorl	%edx, %edx
	movl	%edx, (%rax)
	popq	%rcx
	popq	%rbx
	popq	%rbp
	ret
	.size	show, .-show
	.section	.rodata.str1.1
.LC2:
	.string	"r"
.LC3:
	.string	"missing"
.LC4:
	.string	"w"
.LC5:
	.string	"no/folder"
.LC6:
	.string	"?"
.LC7:
	.string	"a"
.LC8:
	.string	"w+"
.LC9:
	.string	"first\nsecond line\n"
.LC10:
	.string	"%s%zu\n"
.LC11:
	.string	"%.20s\n"
.LC12:
	.string	"more"
.LC13:
	.string	"wx"
.LC14:
	.string	"b"
.LC15:
	.string	"b/c"
.LC16:
	.string	"end"
.LC17:
	.string	"%s %d %s\n"
.LC18:
	.string	"."
.LC19:
	.string	"c"
.LC20:
	.string	"x"
.LC21:
	.string	"a line\nand a half"
.LC22:
	.string	"unbuffered\n"
.LC23:
	.string	"to stderr\n"
.LC24:
	.string	"perror"
.LC25:
	.string	"d"
.LC26:
	.string	"42 from a file\n"
.LC27:
	.string	"%d"
	.section	.text.startup,"ax",@progbits
	.globl	main
	.type	main, @function
main:
	pushq	%rbp
	xorl	%eax, %eax
	movl	$.LC2, %esi
	movl	$.LC3, %edi
	pushq	%rbx
	subq	$72, %rsp
	movq	%rax, 16(%rsp)
	movq	%rax, 24(%rsp)
	call	fopen
	movl	$27, %edi
	cmpq	$1, %rax
	sbbq	%rsi, %rsi
	call	show
	movl	$.LC4, %esi
	movl	$.LC5, %edi
	call	fopen
	movl	$28, %edi
	cmpq	$1, %rax
	sbbq	%rsi, %rsi
	call	show
	movl	$.LC6, %esi
	movl	$.LC7, %edi
	call	fopen
	movl	$29, %edi
	cmpq	$1, %rax
	sbbq	%rsi, %rsi
	call	show
	movl	$.LC8, %esi
	movl	$.LC7, %edi
	call	fopen
	movl	$.LC9, %esi
	movq	%rax, %rbx
	movq	%rax, %rdi
	xorl	%eax, %eax
	call	fprintf
	movl	$31, %edi
	movslq	%eax, %rsi
	call	show
	movl	$.LC7, %edi
	call	size_of
	movl	$32, %edi
	movq	%rax, %rsi
	call	show
	movq	%rbx, %rdi
	call	ftell
	movl	$33, %edi
	movq	%rax, %rsi
	call	show
	movl	$10000, %edx
	movl	$120, %esi
	movl	$big.0, %edi
	call	memset
	movq	%rbx, %rcx
	movl	$100, %edx
	movl	$100, %esi
	movl	$big.0, %edi
	call	fwrite
	movl	$35, %edi
	movq	%rax, %rsi
	call	show
	movl	$.LC7, %edi
	call	size_of
	movl	$36, %edi
	movq	%rax, %rsi
	call	show
	movq	%rbx, %rdi
	call	rewind
	movq	%rbx, %rdx
	leaq	32(%rsp), %rdi
	movq	stdout(%rip), %rbp
	movl	$32, %esi
	call	fgets
	movq	%rbp, %rsi
	movq	%rax, %rdi
	call	fputs
	movq	%rbx, %rdx
	movl	$4, %esi
	leaq	32(%rsp), %rdi
	call	fgets
	movq	%rax, %rdi
	call	puts
	movq	%rbx, %rdi
	call	ftell
	movl	$40, %edi
	movq	%rax, %rsi
	call	show
	movq	%rbx, %rsi
	movl	$63, %edi
	call	ungetc
	movl	$41, %edi
	movslq	%eax, %rsi
	call	show
	movq	%rbx, %rdi
	call	ftell
	movl	$42, %edi
	movq	%rax, %rsi
	call	show
	movq	%rbx, %rdx
	leaq	24(%rsp), %rsi
	leaq	16(%rsp), %rdi
	call	getline
	movl	$43, %edi
	movq	%rax, %rsi
	call	show
	movq	24(%rsp), %rdx
	movq	16(%rsp), %rsi
	xorl	%eax, %eax
	movl	$.LC10, %edi
	call	printf
	movl	$1, %edx
	movq	%rbx, %rdi
	movq	$-2, %rsi
	call	fseek
	movl	$45, %edi
	movslq	%eax, %rsi
	call	show
	movq	%rbx, %rsi
	movl	$69, %edi
	call	fputc
	movl	$46, %edi
	movslq	%eax, %rsi
	call	show
	xorl	%edx, %edx
	xorl	%esi, %esi
	movq	%rbx, %rdi
	call	fseek
	movl	$47, %edi
	movslq	%eax, %rsi
	call	show
	movq	%rbx, %rcx
	movl	$3, %edx
	movl	$3000, %esi
	movl	$big.0, %edi
	call	fread
	movl	$48, %edi
	movq	%rax, %rsi
	call	show
	movl	$big.0, %esi
	movl	$.LC11, %edi
	xorl	%eax, %eax
	call	printf
	movq	%rbx, %rcx
	movl	$5, %edx
	movl	$1000, %esi
	movl	$big.0, %edi
	call	fread
	movl	$50, %edi
	movq	%rax, %rsi
	call	show
	movq	%rbx, %rdi
	call	feof
	movl	$51, %edi
	movslq	%eax, %rsi
	call	show
	movq	%rbx, %rdi
	call	fgetc
	movl	$52, %edi
	movslq	%eax, %rsi
	call	show
	xorl	%edx, %edx
	orq	$-1, %rsi
	movq	%rbx, %rdi
	call	fseek
	movl	$53, %edi
	movslq	%eax, %rsi
	call	show
	movq	%rbx, %rdi
	call	fclose
	movl	$54, %edi
	movslq	%eax, %rsi
	call	show
	movl	$.LC7, %esi
	movq	%rsi, %rdi
	call	fopen
	movq	%rax, %rdi
	movq	%rax, %rbx
	call	ftell
	movl	$57, %edi
	movq	%rax, %rsi
	call	show
	movq	%rbx, %rdi
	call	fgetc
	movl	$58, %edi
	movslq	%eax, %rsi
	call	show
	movq	%rbx, %rdi
	call	ferror
	movl	$59, %edi
	movslq	%eax, %rsi
	call	show
	movq	%rbx, %rsi
	movl	$.LC12, %edi
	call	fputs
	movq	%rbx, %rdi
	call	ftell
	movl	$61, %edi
	movq	%rax, %rsi
	call	show
	movq	%rbx, %rdi
	call	fclose
	movl	$.LC13, %esi
	movl	$.LC7, %edi
	call	fopen
	movl	$63, %edi
	cmpq	$1, %rax
	sbbq	%rsi, %rsi
	call	show
	movl	$.LC14, %esi
	movl	$.LC7, %edi
	call	rename
	movl	$64, %edi
	movslq	%eax, %rsi
	call	show
	xorl	%esi, %esi
	movl	$.LC7, %edi
	call	access
	movl	$65, %edi
	movslq	%eax, %rsi
	call	show
	movl	$.LC15, %edi
	call	size_of
	movl	$66, %edi
	movq	%rax, %rsi
	call	show
	movl	$2, %esi
	movl	$.LC14, %edi
	xorl	%eax, %eax
	call	open
	movl	$.LC14, %edi
	movl	%eax, 12(%rsp)
	call	remove
	movl	$69, %edi
	movslq	%eax, %rsi
	call	show
	movl	12(%rsp), %edi
	movl	$3, %esi
	call	ftruncate
	movl	$70, %edi
	movslq	%eax, %rsi
	call	show
	movl	12(%rsp), %edi
	xorl	%edx, %edx
	movl	$5, %esi
	call	lseek
	movl	$71, %edi
	movq	%rax, %rsi
	call	show
	movl	12(%rsp), %edi
	movl	$40, %esi
	call	dup2
	movl	$3, %edx
	movl	$.LC16, %esi
	movl	%eax, %edi
	call	write
	movl	$72, %edi
	movq	%rax, %rsi
	call	show
	movl	12(%rsp), %edi
	movl	$1, %edx
	xorl	%esi, %esi
	call	lseek
	movl	$73, %edi
	movq	%rax, %rsi
	call	show
	movl	12(%rsp), %edi
	movl	$1, %edx
	xorl	%esi, %esi
	call	write
	movl	$74, %edi
	movq	%rax, %rsi
	call	show
	movl	12(%rsp), %r8d
	xorl	%r9d, %r9d
	xorl	%edi, %edi
	movl	$2, %ecx
	movl	$1, %edx
	movl	$8, %esi
	call	mmap
	movl	$.LC17, %edi
	movsbl	4(%rax), %edx
	leaq	5(%rax), %rcx
	movq	%rax, %rbx
	movq	%rax, %rsi
	xorl	%eax, %eax
	call	printf
	movl	12(%rsp), %edi
	xorl	%edx, %edx
	xorl	%esi, %esi
	call	lseek
	movl	12(%rsp), %edi
	movl	$1, %edx
	movq	%rbx, %rsi
	call	read
	movl	$78, %edi
	movq	%rax, %rsi
	call	show
	movq	%rbx, %rdi
	movl	$8, %esi
	call	munmap
	movl	$79, %edi
	movslq	%eax, %rsi
	call	show
	movl	$1, %edx
	movq	%rbx, %rdi
	movl	$8, %esi
	call	mprotect
	movl	$80, %edi
	movslq	%eax, %rsi
	call	show
	movl	12(%rsp), %esi
	movl	$32, %ecx
	xorl	%edi, %edi
	leaq	32(%rsp), %rdx
	xorl	%eax, %eax
	call	syscall
	movl	$81, %edi
	movq	%rax, %rsi
	call	show
	movl	12(%rsp), %edi
	movl	$.LC2, %esi
	call	fdopen
	movl	$2, %edx
	movq	$-2, %rsi
	movq	%rax, %rdi
	movq	%rax, %rbx
	call	fseek
	movl	$83, %edi
	movslq	%eax, %rsi
	call	show
	movq	%rbx, %rdi
	call	getc_unlocked
	movl	$84, %edi
	movslq	%eax, %rsi
	call	show
	movq	%rbx, %rdi
	call	fclose
	movl	$85, %edi
	movslq	%eax, %rsi
	call	show
	movl	12(%rsp), %edi
	call	close
	movl	$86, %edi
	movslq	%eax, %rsi
	call	show
	movl	$1, %esi
	movl	$.LC18, %edi
	xorl	%eax, %eax
	call	open
	movl	$87, %edi
	movslq	%eax, %rsi
	call	show
	xorl	%esi, %esi
	movl	$.LC18, %edi
	xorl	%eax, %eax
	call	open
	movl	$1, %edx
	leaq	32(%rsp), %rsi
	movl	%eax, %edi
	call	read
	movl	$88, %edi
	movq	%rax, %rsi
	call	show
	movl	$420, %edx
	movl	$64, %esi
	xorl	%eax, %eax
	movl	$.LC19, %edi
	call	open
	movl	$1, %edx
	movl	$.LC20, %esi
	movl	%eax, %edi
	call	write
	movl	$89, %edi
	movq	%rax, %rsi
	call	show
	call	tmpfile
	xorl	%ecx, %ecx
	movl	$1, %edx
	xorl	%esi, %esi
	movq	%rax, %rbx
	movq	%rax, %rdi
	call	setvbuf
	movq	%rbx, %rsi
	movl	$.LC21, %edi
	call	fputs
	movq	%rbx, %rdi
	call	fileno
	movl	$1, %edx
	xorl	%esi, %esi
	movl	%eax, %edi
	call	lseek
	movl	$94, %edi
	movq	%rax, %rsi
	call	show
	movl	$11, %edx
	movl	$.LC22, %esi
	movl	$1, %edi
	call	write
	movq	stderr(%rip), %rsi
	movl	$.LC23, %edi
	call	fputs
	call	__errno_location
	movl	$.LC24, %edi
	movl	$9, (%rax)
	call	perror
	movl	$.LC4, %esi
	movl	$.LC25, %edi
	call	fopen
	movl	$.LC26, %edi
	movq	%rax, %rsi
	call	fputs
	xorl	%edi, %edi
	call	fflush
	movl	$.LC2, %esi
	movl	$.LC25, %edi
	movq	stdin(%rip), %rdx
	call	freopen
	leaq	12(%rsp), %rsi
	movl	$.LC27, %edi
	xorl	%eax, %eax
	call	__isoc99_scanf
	movq	stdin(%rip), %rdi
	call	fileno
	movl	$107, %edi
	movslq	%eax, %rsi
	call	show
	call	getchar_unlocked
	movl	%eax, %edi
	call	putchar_unlocked
	movl	12(%rsp), %eax
	addq	$72, %rsp
	popq	%rbx
	popq	%rbp
	ret
	.size	main, .-main
	.local	big.0
	.comm	big.0,10000,32
	.section	.note.GNU-stack,"",@progbits
