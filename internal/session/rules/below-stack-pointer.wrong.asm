global main
section .text
main:
        push ebp
        mov ebp, esp
        mov dword [ebp-4], 0
        mov eax, [ebp-4]
        leave
        ret
