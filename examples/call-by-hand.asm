; call is "push the next instruction's address, jump", and ret is "pop, jump". Here are both ways.
global main

section .text
with_ret:
        ret

by_hand:
        pop ecx
        jmp ecx

main:
        call with_ret
        push .back
        jmp by_hand
.back:
        xor eax, eax
        ret
