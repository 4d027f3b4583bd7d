global main
section .text
main:
        push ebx
        mov ebx, 5
        lea eax, [ebx-5]
        pop ebx
        ret
