; Uses every part of the state: library callbacks, heap, files, input, x87, a second stack, and code that rewrites itself.
global main
extern qsort, malloc, free, printf, scanf, fopen, fprintf, fclose, rand

section .data
number: db "%d", 0
line:   db "%d %.3f", 10, 0
name:   db "log.txt", 0
append: db "a", 0
total:  dd 0
rounds: dd 0

section .bss
block:  resb 9000
        alignb 16
        resb 1024
side_stack:

section .patch progbits alloc exec write
patched:
        mov byte [.constant+1], cl      ; changes the very next instruction
.constant:
        mov eax, 0
        ret

section .text
compare:
        mov eax, [esp+4]
        mov ecx, [esp+8]
        mov eax, [eax]
        sub eax, [ecx]
        ret

deep:                                   ; recurses eax times, over several chunks of frames
        push ebp
        mov ebp, esp
        sub esp, 22
        mov [ebp-1], al
        mov [ebp-7], eax
        add [total], eax
        dec eax
        jz .done
        call deep
.done:
        leave
        ret

main:
        pusha
        push rounds
        push number
        call scanf
        add esp, 8
.round:
        push 64
        call malloc
        mov ebx, eax
        mov esi, 16
.fill:
        call rand
        shr eax, 8
        mov [ebx+esi*4-4], eax
        dec esi
        jnz .fill
        push compare
        push 4
        push 16
        push ebx
        call qsort
        add esp, 20

        mov eax, [ebx]
        mov edi, block+1
        mov ecx, 2200
        rep stosd

        mov ecx, [rounds]
        call patched
        add [total], eax
        mov eax, 150
        call deep

        mov esi, esp
        mov esp, side_stack
        mov eax, 3
        call deep
        mov esp, esi

        push append
        push name
        call fopen
        mov edi, eax
        fild dword [total]
        fsqrt
        fstp qword [esp]
        push dword [rounds]
        push line
        call printf
        push edi
        call fprintf
        call fclose
        mov [esp], ebx
        call free
        add esp, 20
        dec dword [rounds]
        jnz .round
        popa
        xor eax, eax
        ret
