; push takes 4 from esp, then stores. pop loads, then adds 4. What was popped stays in memory.
global main

section .text
main:
        push 10
        push 20
        pop eax                 ; 20: last in, first out
        pop ecx                 ; 10
        mov edx, [esp-8]        ; the 20 is still there, but nothing protects it now
        xor eax, eax
        ret
