; One call under cdecl: main passes 5 and 7 to add, and exits with their sum.
global main

section .text
add:
        push ebp                ; the prologue
        mov ebp, esp
        sub esp, 4              ; room for one local
        mov eax, [ebp+8]        ; the first argument
        add eax, [ebp+12]       ; the second
        mov [ebp-4], eax
        mov eax, [ebp-4]        ; the result goes back in eax
        mov esp, ebp            ; the epilogue
        pop ebp
        ret

main:
        push ebp
        mov ebp, esp
        sub esp, 4
        push 7                  ; arguments go right to left
        push 5
        call add
        add esp, 8              ; the caller removes them
        mov [ebp-4], eax
        mov eax, [ebp-4]
        leave
        ret
