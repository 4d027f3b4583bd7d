global _start
section .text
_start:
        xor ebx, ebx
        ret
