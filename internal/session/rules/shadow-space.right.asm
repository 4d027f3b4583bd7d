; options: --convention win64
global main
extern putchar
section .text
main:
        sub rsp, 40
        mov rcx, '*'
        call putchar
        add rsp, 40
        xor eax, eax
        ret
