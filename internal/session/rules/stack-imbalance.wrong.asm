global main
section .text
main:
        push ebx
        xor eax, eax
        ret
