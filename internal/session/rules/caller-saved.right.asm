global main
extern putchar
section .text
main:
        mov ecx, 1
        push ecx
        push '*'
        call putchar
        add esp, 4
        pop ecx
        lea eax, [ecx-1]
        ret
