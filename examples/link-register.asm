; Why calls need a stack. One place for the return address works for one call, and fails when calls nest.
; Run each version with --call: with_register, with_variable and with_stack.
; Each should pass through outer's last line once, and so return 1. The first two give up after 5.
global main, with_register, with_variable, with_stack

section .bss
link:   resd 1

section .text
with_register:
        xor eax, eax
        mov ecx, .done          ; ecx is the link register
        jmp .outer
.done:  ret
.outer: mov ecx, .back          ; the way back to .done is lost here
        jmp .inner
.back:  inc eax
        cmp eax, 5
        je .done
        jmp ecx                 ; should return, but comes back to .back
.inner: jmp ecx

with_variable:
        xor eax, eax
        mov dword [link], .done
        jmp .outer
.done:  ret
.outer: mov dword [link], .back ; lost in just the same way
        jmp .inner
.back:  inc eax
        cmp eax, 5
        je .done
        jmp [link]
.inner: jmp [link]

with_stack:
        xor eax, eax
        call outer
        ret
outer:  call inner              ; each call has a slot of its own
        inc eax
        ret
inner:  ret

main:
        call with_register
        call with_variable
        call with_stack
        xor eax, eax
        ret
