global main
section .text
one:
        mov eax, 1
zero:
        xor eax, eax
        ret
main:
        call one
        call zero
        ret
