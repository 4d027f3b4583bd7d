; triple uses ebx and does not put it back, so main's value is lost.
global main, triple

section .text
triple:
        mov ebx, [esp+4]
        lea eax, [ebx+ebx*2]
        ret

main:
        push ebx
        mov ebx, 100
        push 5
        call triple
        add esp, 4
        add eax, ebx            ; 115 is meant
        pop ebx
        ret
