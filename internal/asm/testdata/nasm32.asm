; Every directive and way of writing that the NASM reader takes, to compare with nasm.
[bits 32]
cpu p4
global main:function, table:data 8
extern printf, exit
common shared 12:4
%include "shared.inc"

%define WIDTH 4
%define scaled(i, by) ((i) * (by))
%xdefine OLD WIDTH
%undef WIDTH
%define WIDTH 8
%idefine Twice(x) scaled(x, 2)
%define glue(a, b) a %+ b
%assign counter 0
%strlen LENGTH "hello"
%substr SECOND "hello" 2
%substr MIDDLE "hello" 2, -2
%strcat BOTH "ab", 'c"d'
%defstr WORDS two words

struc point
.x:     resd 1
.tag    resb 1
        alignb 4
.y:     resd 1
.name:  resb 6
endstruc

absolute 8
first   resd 1
second  resd 1

SECTION .data
msg     db "it's", 0Ah, `a\tb\n\x41\101\u00e9\\\``, '"', 0
len     equ $ - msg
.tail:  db 1
numbers dd 200, 0200, 200d, 0d200, 0c8h, $0c8, 0xc8, 0hc8, 310q, 310o, 0o310, 11001000b, 1100_1000y, 0b1100_1000, 0bah, 1bh, 0b0h
        dw 'a', 'ab', 'abc', -1, ~0x8000, 0x1e-3
        dd 'abcde', 'ab' + 1, msg, msg + 3, finish - main, $, $ - $$, later
        dq 0xffffffffffffffff, 1 << 40, -7 / 2, -7 // 2, -7 % 4, -7 %% 4, -8 >> 1, -8 >>> 1
        db 1 < 2, 2 <= 1, 1 && 0, 1 || 0, 1 ^^ 1, !0, 1 | 2 ^ 3 & 4, 1 + 2 * 3 << 1, 1 ? 5 : 6
        dw 1.5, -65504.0
        dd 1.2, -0.0, 1.e10, 1e-3, 1.0e+38, 1.0e-45, 0x1p+2, __float32__(2.5), __Infinity__, __QNaN__
        dq 3.141592653589793, -2.5e-310, 1.7976931348623157e308, __?float64?__(0.1)
        dt 3.141592653589793238462, -1.0, 0.0, 1.0e-4940, 1e4000
        do 0.1
        db 3 dup (1, 2), 2 dup ('x')
        db LENGTH, SECOND, MIDDLE, BOTH, WORDS, OLD, WIDTH, tWICE(3), glue(1, 2), __BITS__, INCLUDED
        db 1, \
           2,
table:  times 3 dd msg
        times 5 db 'ab'
        times (WIDTH - 2) dw 7
        align 8, db 0xff
origin: istruc point
        at point.x, dd 3
        at point.y, dd 4
        at point.name, db "abc"
        iend
        incbin "shared.inc", 2, 9
%rep 10
  %if counter = 2
        db 'two'
  %elif counter > 4
    %exitrep
  %elifdef NOTHING
        db 'never'
  %else
item%[counter]: db counter
  %endif
  %assign counter counter + 1
%endrep
        times 64 - ($ - origin) db '.'
gap     equ 4

section .bss
buffer  resb 13,
        alignb 8
words:  resq gap
        times 2 resw 3

section .rodata align=32
constant: dd item0, item3, words, shared, msg.tail
section .mine exec nowrite align=4
        ret

%macro save 1-*
  %rep %0
        push %1
    %rotate 1
  %endrep
%endmacro
%macro restore 1-*
  %rep %0
    %rotate -1
        pop %1
  %endrep
%endmacro
%macro say 1+
  [section .data]
%%text: db %1, 0
  __SECT__
        push %%text
%endmacro
%imacro Load 1-3 eax, [ebx]
        mov %2, %1
        add %2, %3
%endmacro
%macro return_if 1
        j%-1 %%skip
        ret
%%skip: set%+1 al
%endmacro
%macro push 2
        push %1
        push %2
%endmacro
%macro kind 1
  %ifnum %1
        mov al, 1
  %elifstr %1
        mov al, 2
  %elifidni %1, EAX
        mov al, 3
  %elifid %1
        mov al, 4
  %endif
%endm
%macro bytes 2
name_%1: db %2
%{1}_end: dd %{2:2}, name_%1
%endmacro
%macro repeat 0
  %push repeat
%$top:
%endmacro
%macro until 1
  %ifctx repeat
        j%-1 %$top
  %endif
  %pop
%endmacro

segment .text
main:   save eax, ebx, ecx
        restore eax, ebx, ecx
        say "one", 10
        LOAD 5
        load 6, ecx
        load {7}, ecx, edx
        return_if ne
        push eax, 5
        kind 5
        kind "s"
        kind eax
        kind main
here    repeat
        dec ecx
        until z
  %ifidn __OUTPUT_FORMAT__, elf32
        nop
  %endif
  %ifnmacro save
        hlt
  %endif
.again  mov eax, [ebp + first]
        mov eax, [ebp + later]
        mov eax, [esi + point.y + scaled(2, point_size)]
size    equ 3,
        push later
        push len
        cmp eax, later * 100
        jne .again
        jmp here.again
        jmp short finish2
        jmp near finish2
        jz near finish2
        loop $
finish2:
        jecxz $ + 2
        jmp finish
        times 126 nop
        jz finish
        times 124 nop
        call printf
        call [table + eax * 4]
        jmp dword [table]
        mov eax, [eax * 2]
        mov eax, [nosplit eax * 2]
        mov eax, [eax * 5 + 1]
        mov eax, [eax + eax * 2]
        mov eax, [eax * 1 + ebx]
        mov eax, [2 * (ebx + 3) + ecx]
        mov eax, [eax + esp]
        mov eax, [byte eax]
        mov eax, [dword eax + 1]
        mov eax, [es:edi]
        mov eax, ds:[ebx]
        mov eax, table[ebx]
        mov al, [bx + si + 2]
        mov [buffer], al
        mov [buffer], dword 5
        cmp [eax], byte 0
        add esp, byte 4
        add esp, dword 4
        add esp, strict dword 4
        push byte 1
        push word 1
        push dword 1
        push strict dword 1
        push WORD [eax]
        shl eax, 1
        shl eax, byte 1
        sal eax, later - 11
        imul eax, 10,
        imul eax, ebx, later
        mov eax, 'abcd'
        mov al, 300
        and al, ~0x80
        add ax, 0xffff
        lea eax, msg
        test eax, [ebx]
        xchg eax, ebx
        xchg ebx, ecx
        xchg [eax], cl
        int 3
        int3
        int 80H
        pusha
        popad
        pushf
        popfw
        retn 8
        retf
        o16 ret
        enter 8, 0
        aam
        xlatb
        rep movsd
        repne scasb
        rep
        stosw
        a16 lodsb
        lock add word [fs:eax], 1
        fadd
        fsub st1
        fsub to st2
        fdivr st3, st0
        fsubp
        fdivrp st2
        fxch
        fxch st2, st0
        fcom
        fcomi st1
        fucomp st0, st2
        fcmovb st1
        fld tword [eax]
        fstsw ax
        finit
        fstcw [eax]
        cmpltsd xmm0, xmm1
        cmpsd xmm0, [eax], 2
        movsd xmm0, qword [eax]
        pblendvb xmm1, xmm2
        cvtsi2sd xmm0, dword [eax]
        bytes two, {1, 2}
        align 16
$eax:   call .got
.got:   pop ebx
        times 3 - ($ - .got) nop
framed:
%push
%stacksize flat
%arg a:dword, b:dword
%assign %$localsize 0
%local x:dword, y:dword
        enter %$localsize, 0
        mov eax, [a]
        add eax, [b]
        mov [x], eax
        mov [y], eax
%pop
extern _GLOBAL_OFFSET_TABLE_
        add ebx, _GLOBAL_OFFSET_TABLE_ + $$ - $eax.got wrt ..gotpc
        lea eax, [ebx + msg wrt ..gotoff]
        mov eax, [ebx + table wrt ..got]
        call exit wrt ..plt
finish: ret
later   equ 12
