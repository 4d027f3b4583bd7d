; Recursion: each live call of factorial has a frame of its own, with its own n.
global main
extern printf

section .rodata
format: db "5! = %d", 10, 0

section .text
factorial:
        push ebp
        mov ebp, esp
        mov eax, [ebp+8]        ; n
        cmp eax, 1
        jle .done               ; the base case
        dec eax
        push eax
        call factorial
        add esp, 4
        imul eax, [ebp+8]       ; this frame's n is still here
.done:
        pop ebp
        ret

main:
        push ebp
        mov ebp, esp
        push 5
        call factorial
        add esp, 4
        push eax
        push format
        call printf
        add esp, 8
        xor eax, eax
        pop ebp
        ret
