; options: --convention win64
global main
extern putchar
section .text
main:
        sub rsp, 8
        mov rcx, '*'
        call putchar
        add rsp, 8
        xor eax, eax
        ret
