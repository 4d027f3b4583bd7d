global _start
section .text
_start:
        xor ebx, ebx
        mov eax, 1
        int 0x80
