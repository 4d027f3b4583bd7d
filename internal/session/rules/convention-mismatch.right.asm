global main
section .text
negate:
        mov eax, [esp+4]
        neg eax
        ret 4
main:
        push 0
        call negate
        ret
