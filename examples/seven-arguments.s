# x86-64, in AT&T syntax: six arguments go in registers and the seventh on the stack.
# sum7 calls nothing, so it keeps its local below rsp, in the red zone.
        .section .rodata
format: .string "%ld\n"

        .text
sum7:
        pushq %rbp
        movq %rsp, %rbp
        leaq (%rdi,%rsi), %rax
        addq %rdx, %rax
        addq %rcx, %rax
        addq %r8, %rax
        addq %r9, %rax
        movq %rax, -8(%rbp)
        movq 16(%rbp), %rax
        addq -8(%rbp), %rax
        popq %rbp
        ret

        .globl main
main:
        pushq %rbp
        movq %rsp, %rbp
        subq $8, %rsp           # rsp must be a multiple of 16 at the call
        pushq $7
        movl $6, %r9d
        movl $5, %r8d
        movl $4, %ecx
        movl $3, %edx
        movl $2, %esi
        movl $1, %edi
        call sum7
        addq $16, %rsp
        movq %rax, %rsi
        leaq format(%rip), %rdi
        xorl %eax, %eax
        call printf@PLT
        xorl %eax, %eax
        popq %rbp
        ret
