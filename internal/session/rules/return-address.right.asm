global main
section .text
main:
        push ebp
        mov ebp, esp
        sub esp, 4
        mov dword [ebp-4], 7
        xor eax, eax
        leave
        ret
