; No C library: the program finds argc and argv on its first stack, and prints each argument with a system call.
global _start

section .rodata
newline: db 10

section .text
; Writes the string at eax, and a newline.
print_line:
        push ebx
        mov ecx, eax
        xor edx, edx
.measure:
        cmp byte [ecx+edx], 0
        je .write
        inc edx
        jmp .measure
.write:
        mov eax, 4              ; write
        mov ebx, 1
        int 0x80
        mov eax, 4
        mov ecx, newline
        mov edx, 1
        int 0x80
        pop ebx
        ret

_start:
        pop esi                 ; argc
        pop eax                 ; argv[0]
.next:
        dec esi
        jz .exit
        pop eax
        call print_line
        jmp .next
.exit:
        mov eax, 1              ; exit
        xor ebx, ebx
        int 0x80
