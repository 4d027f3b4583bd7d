; Code as a tutorial prints it: no sections, no entry point, and bp and sp for ebp and esp.
        push 7
        push 5
        call sum
        add sp, 8
sum:
        push bp
        mov bp, sp
        mov eax, [bp+8]
        add eax, [bp+12]
        pop bp
        ret
