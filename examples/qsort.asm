; A callback: the library's qsort calls compare, on top of main's frame.
global main
extern qsort, printf

section .rodata
format: db "%d %d %d", 10, 0

section .text
compare:
        mov eax, [esp+4]
        mov ecx, [esp+8]
        mov eax, [eax]
        sub eax, [ecx]
        ret

main:
        push ebp
        mov ebp, esp
        sub esp, 12
        mov dword [ebp-12], 30
        mov dword [ebp-8], 10
        mov dword [ebp-4], 20
        push compare
        push 4
        push 3
        lea eax, [ebp-12]
        push eax
        call qsort
        add esp, 16
        push dword [ebp-4]
        push dword [ebp-8]
        push dword [ebp-12]
        push format
        call printf
        xor eax, eax
        leave
        ret
