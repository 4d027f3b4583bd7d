# Recursion, the red zone, a callback, SSE, mmap and a fault at the end.
        .data
values: .quad 9, 4, 7, 1, 8, 2
        .text
leaf:   movb %dil, -1(%rsp)
        movq %rdi, -19(%rsp)
        cvtsi2sdq -19(%rsp), %xmm1
        addsd %xmm1, %xmm0
        ret
fib:    pushq %rbx
        subq $16, %rsp
        movq %rdi, %rax
        call leaf
        cmpq $2, %rdi
        jl 1f
        movq %rdi, 8(%rsp)
        decq %rdi
        call fib
        movq %rax, %rbx
        movq 8(%rsp), %rdi
        subq $2, %rdi
        call fib
        addq %rbx, %rax
1:      addq $16, %rsp
        popq %rbx
        ret
order:  pushq (%rdi)
        pushq (%rsi)
        movl $14, %edi
        call fib
        popq %rcx
        popq %rax
        subq %rcx, %rax
        ret
        .globl main
main:   pushq %rbx
        leaq values(%rip), %rdi
        movl $6, %esi
        movl $8, %edx
        leaq order(%rip), %rcx
        call qsort
        movl $9, %eax
        xorl %edi, %edi
        movl $8192, %esi
        movl $3, %edx
        movl $0x22, %r10d
        movq $-1, %r8
        xorl %r9d, %r9d
        syscall
1:      movq %rax, (%rax)
        addq $24, %rax
        subq $4, %rax
        jmp 1b
