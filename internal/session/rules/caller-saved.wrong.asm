global main
extern putchar
section .text
main:
        mov ecx, 1
        push '*'
        call putchar
        add esp, 4
        lea eax, [ecx-1]
        ret
