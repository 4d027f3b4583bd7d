global main
extern putchar
section .text
main:
        sub rsp, 8
        mov rdi, '*'
        call putchar
        add rsp, 8
        xor eax, eax
        ret
