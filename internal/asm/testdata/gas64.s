# What is particular to 64-bit code in GNU as.
	.data
value:	.quad value, main
	.text
	.globl main
	.weak replaceable
main:	endbr64
	movq $1, %rax
	movq $0xffffffff, %rax
	movabsq $1, %rax
	movabs $value, %r9
	movabsl value, %eax
	movq $value, %rax
	movl $1, value(%rip)
	cmpb $1, value+3(%rip)
	leaq 8(%rip), %rax
	movl (%eax,%ebx), %eax
	movq %fs:40, %rax
	movq stdout@GOTPCREL(%rip), %rax
	movslq %eax, %rax
	movsxd %eax, %rax
	movsx %eax, %rax
	movzbq (%rax), %rax
	movd %xmm0, %rax
	movq %rax, %xmm0
	cvtsi2sdq (%rax), %xmm0
	cvttsd2siq (%rax), %rax
	cvttss2siq (%rax), %rax
	cvtsd2sil (%rax), %eax
	crc32q %rax, %rbx
	xchg %rax, %rax
	xchg %ax, %ax
	nopw %cs:0(%rax,%rax,1)
	div (%rbx), %rax
	cltq; cqto; pushfq; leaveq
	rep stosq %rax, %es:(%rdi)
	callq *%rax
	jmpq *value(,%rax,8)
	jmp replaceable
	vmovaps %ymm8, %ymm1
	.p2align 7
replaceable:
	retq
	.intel_syntax noprefix
	mov rax, QWORD PTR value[rip+8]
	lea rdi, [rip + value]
	lea rdi, .Lend[rip]
	call [QWORD PTR printf@GOTPCREL[rip]]
	movabs rax, offset value
	movsx rax, DWORD PTR [rax]
.Lend:	ret
