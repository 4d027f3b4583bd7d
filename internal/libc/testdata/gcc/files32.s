	.file	"files.c"
	.text
	.type	size_of, @function
size_of:
	pushl	%ebp
	movl	%esp, %ebp
	subl	$112, %esp
	leal	-96(%ebp), %edx
	pushl	%edx
	pushl	%eax
	call	stat
	addl	$16, %esp
	testl	%eax, %eax
	js	.L3
	movl	-52(%ebp), %eax
	jmp	.L1
.L3:
	orl	$-1, %eax
.L1:
	leave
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
	pushl	%ebp
	movl	%esp, %ebp
	pushl	%edi
	movl	%ecx, %edi
	pushl	%esi
	movl	%edx, %esi
	pushl	%ebx
	movl	%eax, %ebx
	movl	$.LC0, %eax
	subl	$12, %esp
	testl	%ecx, %ecx
	jns	.L7
	call	__errno_location
	subl	$12, %esp
	pushl	(%eax)
	call	strerror
	addl	$16, %esp
.L7:
	subl	$12, %esp
	pushl	%eax
	pushl	%edi
	pushl	%esi
	pushl	%ebx
	pushl	$.LC1
	call	printf
	addl	$32, %esp
	call	__errno_location
	xorl	%edx, %edx
	movl	%edx, (%eax)
	leal	-12(%ebp), %esp
	popl	%ebx
	popl	%esi
	popl	%edi
	popl	%ebp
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
	leal	4(%esp), %ecx
	andl	$-16, %esp
	xorl	%eax, %eax
	pushl	-4(%ecx)
	pushl	%ebp
	movl	%esp, %ebp
	pushl	%edi
	pushl	%esi
	pushl	%ebx
	pushl	%ecx
	subl	$64, %esp
	movl	%eax, -68(%ebp)
	movl	%eax, -64(%ebp)
	pushl	$.LC2
	pushl	$.LC3
	call	fopen
	xorl	%edx, %edx
	testl	%eax, %eax
	movl	$27, %eax
	sete	%dl
	xorl	%ecx, %ecx
	negl	%edx
	adcl	$0, %ecx
	negl	%ecx
	call	show
	popl	%edx
	popl	%ecx
	pushl	$.LC4
	pushl	$.LC5
	call	fopen
	xorl	%edx, %edx
	testl	%eax, %eax
	movl	$28, %eax
	sete	%dl
	xorl	%ecx, %ecx
	negl	%edx
	adcl	$0, %ecx
	negl	%ecx
	call	show
	popl	%ebx
	popl	%esi
	pushl	$.LC6
	pushl	$.LC7
	leal	-56(%ebp), %esi
	call	fopen
	xorl	%edx, %edx
	testl	%eax, %eax
	movl	$29, %eax
	sete	%dl
	xorl	%ecx, %ecx
	negl	%edx
	adcl	$0, %ecx
	negl	%ecx
	call	show
	popl	%edi
	popl	%eax
	pushl	$.LC8
	pushl	$.LC7
	call	fopen
	movl	%eax, %ebx
	popl	%eax
	popl	%edx
	pushl	$.LC9
	pushl	%ebx
	call	fprintf
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$31, %eax
	call	show
	movl	$.LC7, %eax
	call	size_of
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$32, %eax
	call	show
	movl	%ebx, (%esp)
	call	ftell
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$33, %eax
	call	show
	addl	$12, %esp
	pushl	$10000
	pushl	$120
	pushl	$big.0
	call	memset
	pushl	%ebx
	pushl	$100
	pushl	$100
	pushl	$big.0
	call	fwrite
	addl	$32, %esp
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$35, %eax
	call	show
	movl	$.LC7, %eax
	call	size_of
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$36, %eax
	call	show
	subl	$12, %esp
	pushl	%ebx
	call	rewind
	addl	$12, %esp
	movl	stdout, %edi
	pushl	%ebx
	pushl	$32
	pushl	%esi
	call	fgets
	popl	%ecx
	popl	%edx
	pushl	%edi
	pushl	%eax
	call	fputs
	addl	$12, %esp
	pushl	%ebx
	pushl	$4
	pushl	%esi
	call	fgets
	movl	%eax, (%esp)
	call	puts
	movl	%ebx, (%esp)
	call	ftell
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$40, %eax
	call	show
	popl	%ecx
	popl	%edi
	pushl	%ebx
	pushl	$63
	call	ungetc
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$41, %eax
	call	show
	movl	%ebx, (%esp)
	call	ftell
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$42, %eax
	call	show
	addl	$12, %esp
	leal	-64(%ebp), %eax
	pushl	%ebx
	pushl	%eax
	leal	-68(%ebp), %eax
	pushl	%eax
	call	getline
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$43, %eax
	call	show
	addl	$12, %esp
	pushl	-64(%ebp)
	pushl	-68(%ebp)
	pushl	$.LC10
	call	printf
	addl	$12, %esp
	pushl	$1
	pushl	$-2
	pushl	%ebx
	call	fseek
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$45, %eax
	call	show
	popl	%eax
	popl	%edx
	pushl	%ebx
	pushl	$69
	call	fputc
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$46, %eax
	call	show
	addl	$12, %esp
	pushl	$0
	pushl	$0
	pushl	%ebx
	call	fseek
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$47, %eax
	call	show
	pushl	%ebx
	pushl	$3
	pushl	$3000
	pushl	$big.0
	call	fread
	addl	$32, %esp
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$48, %eax
	call	show
	pushl	%ecx
	pushl	%ecx
	pushl	$big.0
	pushl	$.LC11
	call	printf
	pushl	%ebx
	pushl	$5
	pushl	$1000
	pushl	$big.0
	call	fread
	addl	$32, %esp
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$50, %eax
	call	show
	subl	$12, %esp
	pushl	%ebx
	call	feof
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$51, %eax
	call	show
	movl	%ebx, (%esp)
	call	fgetc
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$52, %eax
	call	show
	addl	$12, %esp
	pushl	$0
	pushl	$-1
	pushl	%ebx
	call	fseek
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$53, %eax
	call	show
	movl	%ebx, (%esp)
	call	fclose
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$54, %eax
	call	show
	popl	%ebx
	popl	%edi
	pushl	$.LC7
	pushl	$.LC7
	call	fopen
	movl	%eax, (%esp)
	movl	%eax, %ebx
	call	ftell
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$57, %eax
	call	show
	movl	%ebx, (%esp)
	call	fgetc
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$58, %eax
	call	show
	movl	%ebx, (%esp)
	call	ferror
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$59, %eax
	call	show
	popl	%eax
	popl	%edx
	pushl	%ebx
	pushl	$.LC12
	call	fputs
	movl	%ebx, (%esp)
	call	ftell
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$61, %eax
	call	show
	movl	%ebx, (%esp)
	call	fclose
	popl	%ecx
	popl	%ebx
	pushl	$.LC13
	pushl	$.LC7
	call	fopen
	xorl	%edx, %edx
	testl	%eax, %eax
	movl	$63, %eax
	sete	%dl
	xorl	%ecx, %ecx
	negl	%edx
	adcl	$0, %ecx
	negl	%ecx
	call	show
	popl	%edi
	popl	%eax
	pushl	$.LC14
	pushl	$.LC7
	call	rename
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$64, %eax
	call	show
	popl	%eax
	popl	%edx
	pushl	$0
	pushl	$.LC7
	call	access
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$65, %eax
	call	show
	movl	$.LC15, %eax
	call	size_of
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$66, %eax
	call	show
	popl	%ecx
	popl	%ebx
	pushl	$2
	pushl	$.LC14
	call	open
	movl	%eax, -60(%ebp)
	movl	$.LC14, (%esp)
	call	remove
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$69, %eax
	call	show
	popl	%edi
	popl	%eax
	pushl	$3
	pushl	-60(%ebp)
	call	ftruncate
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$70, %eax
	call	show
	addl	$12, %esp
	pushl	$0
	pushl	$5
	pushl	-60(%ebp)
	call	lseek
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$71, %eax
	call	show
	popl	%eax
	popl	%edx
	pushl	$40
	pushl	-60(%ebp)
	call	dup2
	addl	$12, %esp
	pushl	$3
	pushl	$.LC16
	pushl	%eax
	call	write
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$72, %eax
	call	show
	addl	$12, %esp
	pushl	$1
	pushl	$0
	pushl	-60(%ebp)
	call	lseek
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$73, %eax
	call	show
	addl	$12, %esp
	pushl	$1
	pushl	$0
	pushl	-60(%ebp)
	call	write
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$74, %eax
	call	show
	popl	%ecx
	popl	%ebx
	pushl	$0
	pushl	-60(%ebp)
	pushl	$2
	pushl	$1
	pushl	$8
	pushl	$0
	call	mmap
	addl	$32, %esp
	movl	%eax, %ebx
	leal	5(%eax), %eax
	pushl	%eax
	movsbl	4(%ebx), %eax
	pushl	%eax
	pushl	%ebx
	pushl	$.LC17
	call	printf
	addl	$12, %esp
	pushl	$0
	pushl	$0
	pushl	-60(%ebp)
	call	lseek
	addl	$12, %esp
	pushl	$1
	pushl	%ebx
	pushl	-60(%ebp)
	call	read
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$78, %eax
	call	show
	popl	%edi
	popl	%eax
	pushl	$8
	pushl	%ebx
	call	munmap
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$79, %eax
	call	show
	addl	$12, %esp
	pushl	$1
	pushl	$8
	pushl	%ebx
	call	mprotect
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$80, %eax
	call	show
	pushl	$32
	pushl	%esi
	pushl	-60(%ebp)
	pushl	$3
	call	syscall
	addl	$32, %esp
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$81, %eax
	call	show
	pushl	%eax
	pushl	%eax
	pushl	$.LC2
	pushl	-60(%ebp)
	call	fdopen
	addl	$12, %esp
	pushl	$2
	movl	%eax, %ebx
	pushl	$-2
	pushl	%eax
	call	fseek
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$83, %eax
	call	show
	movl	%ebx, (%esp)
	call	getc_unlocked
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$84, %eax
	call	show
	movl	%ebx, (%esp)
	call	fclose
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$85, %eax
	call	show
	popl	%eax
	pushl	-60(%ebp)
	call	close
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$86, %eax
	call	show
	popl	%eax
	popl	%edx
	pushl	$1
	pushl	$.LC18
	call	open
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$87, %eax
	call	show
	popl	%ecx
	popl	%ebx
	pushl	$0
	pushl	$.LC18
	call	open
	addl	$12, %esp
	pushl	$1
	pushl	%esi
	pushl	%eax
	call	read
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$88, %eax
	call	show
	addl	$12, %esp
	pushl	$420
	pushl	$64
	pushl	$.LC19
	call	open
	addl	$12, %esp
	pushl	$1
	pushl	$.LC20
	pushl	%eax
	call	write
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$89, %eax
	call	show
	call	tmpfile
	pushl	$0
	pushl	$1
	movl	%eax, %ebx
	pushl	$0
	pushl	%eax
	call	setvbuf
	addl	$24, %esp
	pushl	%ebx
	pushl	$.LC21
	call	fputs
	movl	%ebx, (%esp)
	call	fileno
	addl	$12, %esp
	pushl	$1
	pushl	$0
	pushl	%eax
	call	lseek
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$94, %eax
	call	show
	addl	$12, %esp
	pushl	$11
	pushl	$.LC22
	pushl	$1
	call	write
	popl	%esi
	popl	%edi
	pushl	stderr
	pushl	$.LC23
	call	fputs
	call	__errno_location
	xorl	%esi, %esi
	movl	$9, (%eax)
	movl	$.LC24, (%esp)
	call	perror
	popl	%eax
	popl	%edx
	pushl	$.LC4
	pushl	$.LC25
	call	fopen
	popl	%ecx
	popl	%ebx
	pushl	%eax
	pushl	$.LC26
	call	fputs
	movl	%esi, (%esp)
	call	fflush
	addl	$12, %esp
	pushl	stdin
	pushl	$.LC2
	pushl	$.LC25
	call	freopen
	popl	%edi
	popl	%eax
	leal	-60(%ebp), %eax
	pushl	%eax
	pushl	$.LC27
	call	__isoc99_scanf
	popl	%eax
	pushl	stdin
	call	fileno
	cltd
	movl	%edx, %ecx
	movl	%eax, %edx
	movl	$107, %eax
	call	show
	call	getchar_unlocked
	movl	%eax, (%esp)
	call	putchar_unlocked
	movl	-60(%ebp), %eax
	leal	-16(%ebp), %esp
	popl	%ecx
	popl	%ebx
	popl	%esi
	popl	%edi
	popl	%ebp
	leal	-4(%ecx), %esp
	ret
	.size	main, .-main
	.local	big.0
	.comm	big.0,10000,32
	.section	.note.GNU-stack,"",@progbits
