global main
extern putchar
section .text
main:
        mov rdi, '*'
        call putchar
        xor eax, eax
        ret
