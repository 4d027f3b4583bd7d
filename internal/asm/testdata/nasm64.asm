; What is particular to 64-bit code in NASM.
bits 64
default rel
global main
extern printf, stdout

section .data
value:  dq value, main
section .text
main:   mov rax, 1
        mov rax, -1
        mov rax, 0xffffffff
        mov rax, 0x100000000
        mov rax, later
        mov rax, qword 1
        mov rax, strict qword 1
        mov rax, dword 1
        mov r9, value
        mov r9d, value
        push value
        mov qword [value], later
        mov dword [value + 4], 1000
        mov rax, [abs value]
        mov rax, [abs qword value]
        mov rax, [0x1000]
        mov rax, [fs:0x28]
        mov eax, [value + rbx * 8]
        mov eax, [eax + ebx]
        lea rsi, [value]
        add rax, 0xffffffff
        and rax, 0xfffffffffffffff0
        movsx rax, dword [rbx]
        movsx rax, ebx
        movsxd rax, [rbx]
        movq rax, xmm0
        cvtsi2sd xmm0, [rbx]
        xchg eax, eax
        xchg rax, rax
        jecxz main2
main2:  jrcxz main2
        pushf
        a32 rep movsq
        call printf wrt ..plt
        call [printf wrt ..got]
        mov rax, [rel stdout wrt ..got]
default abs
        mov eax, [value]
        mov eax, [rel value]
        vaddps ymm0, ymm1, [rax]
        vcmpgtps xmm0, xmm1, xmm2
        syscall
later   equ 7
