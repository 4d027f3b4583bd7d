; A bug on purpose: greet copies a long name into 8 bytes, and overwrites its own return address.
global main
extern strcpy

section .rodata
name:   db "AAAAAAAAAAAAAAAA", 0

section .text
greet:
        push ebp
        mov ebp, esp
        sub esp, 8              ; the buffer
        push dword [ebp+8]
        lea eax, [ebp-8]
        push eax
        call strcpy
        add esp, 8
        leave
        ret

main:
        push ebp
        mov ebp, esp
        push name
        call greet
        add esp, 4
        xor eax, eax
        pop ebp
        ret
