global main
section .text
main:
        push esi
        mov esi, esp
        std
        lodsb
        pop esi
        xor eax, eax
        ret
