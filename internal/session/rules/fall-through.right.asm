global main
section .text
one:
        mov eax, 1
        ret
zero:
        xor eax, eax
        ret
main:
        call one
        call zero
        ret
