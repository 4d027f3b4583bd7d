global main
section .text
main:
        mov ebx, 5
        lea eax, [ebx-5]
        ret
