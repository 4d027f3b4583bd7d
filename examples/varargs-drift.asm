; Why a callee cannot remove variable arguments: ret N holds a constant.
; sum always removes three slots, so each call with four leaves esp 4 bytes lower.
global main

section .text
sum:
        xor eax, eax
        mov ecx, [esp+4]        ; how many numbers follow
.next:
        add eax, [esp+4+ecx*4]
        loop .next
        ret 12

main:
        push ebp
        mov ebp, esp
        push 20
        push 10
        push 2
        call sum                ; 12 bytes pushed, 12 removed
        push 3
        push 2
        push 1
        push 3
        call sum                ; 16 pushed, 12 removed
        mov eax, ebp
        sub eax, esp            ; the drift, as the exit status
        leave
        ret
