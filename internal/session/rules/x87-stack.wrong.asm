global main
extern putchar
section .text
main:
        push 42
        fild dword [esp]
        fist dword [esp]
        call putchar
        add esp, 4
        xor eax, eax
        ret
