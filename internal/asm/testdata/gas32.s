# Every directive and way of writing that the GNU reader takes, to compare with GNU as.
/ a comment too
	.file "x.c"
	.equ EARLY, 8
	.set count, 0
WIDTH = 4 /* a comment
	over two lines */
	.data
msg:	.ascii "a#b;c/*", "\t\n\\\"\101\x41\0"
	len = . - msg
	.asciz "x" "y"
	.string "é", ""
	.byte 'a, 'b', '\n', '#', ';', -1, 0377, 0b101, 0xFF, '\''
	.short 1, /* in the middle */ 2; .word 3; .value 4
	.long msg, msg+3, finish-main, ., LATE, 1f, 1+2<<3, 1|2+3, 5>3, 5==4, -7/2, -7%4, !0, ~1, 1&&2
1:	.quad -1, 0x123456789abcdef0, 1<<40, -8>>1
	.octa 0x0123456789abcdef0011223344556677, -1
	.float 1.5, -2, 0f3.25, 1e-3, 0f-1.5e+2, inf, nan
	.double 0.1, -1e300
	.tfloat 0.1
	.zero 3
	.skip 2, 7
	.space LATE
	.fill 2, 3, 0x010203
	.fill 2
	.balign 8, 0xee
	.align 4
	.p2align 5,,3
	.uleb128 300, 0
	.sleb128 -300, 63, 64
	.org .+3, 1
	.incbin "shared.inc", 2, 9
	.rept 3
	.byte count
	.set count, count+1
	.endr
	.irp n, 1, 2 3
item\n:	.byte \n
	.endr
	.irpc c, abc
	.ascii "\c"
	.endr
	.comm shared, 12, 4
	.section .rodata.mine, "a", @progbits
"a name": .long shared, item2, 1b, "a name"
	.pushsection .mine, "aw", @nobits
	.skip 10
	.popsection
	.byte 1
	.section .data
	.byte 2
	.previous
	.byte 3

	.macro save first, rest:vararg
	push \first
	.ifnb \rest
	save \rest
	.endif
	.endm
	.macro load to:req, value=5
	movl $\value, %\to
	jmp skip\@
skip\@:
	.endm
	.macro sized op size
	\op\()\size $1, (%eax)
	.ifc \size,b
	.exitm
	.endif
	nop
	.endm

	.text
	.globl main
	.type main, @function
main:	save %eax, %ebx, 8(%ebp)
	load eax
	LOAD value=7, to=ecx
	sized add b
	sized sub, w
	.if EARLY > 8
	hlt
	.elseif WIDTH == 4
	cld
	.else
	std
	.endif
	.ifndef LATE
	.ifdef msg; clc; .endif
	.endif
1:	dec %ecx; jnz 1b; jmp 1f
1:	loop 1b
	pushl $EARLY
	pushl $LATE
	pushl $len
	movl EARLY(%ebp), %eax
	movl LATE(%ebp), %eax
	movl (EARLY+4)(%ebp), %eax
	movl (WIDTH*2), %eax
	movl msg(,%eax,WIDTH), %eax
	movl (%eax,%ebx), %eax
	movl %ds:(%eax), %eax
	movl %ss:(%eax), %eax
	movl %gs:20, %eax
	MOVL $'A', %EAX
	movb $300, %al
	mov $1, (%eax)
	sall %eax
	shrl %cl, (%eax)
	shldl %eax, %ebx
	shrd %cl, %eax, %ebx
	imul $3, %eax
	divl %ecx, %eax
	movzbl (%eax), %eax
	movsbw %al, %ax
	movzx %al, %eax
	movzxw (%eax), %eax
	movsb %al, %ecx
	cmovll %eax, %ebx
	cmovl (%eax), %ebx
	setb (%eax)
	xchgl (%eax), %ebx
	testl (%eax), %ebx
	inb %dx, %al
	outl %eax, $0x80
	pushw $1
	pushw %ax
	pushl %ds
	pusha; popal; pushfl; popf
	cbtw; cwtl; cltd; cdq
	enter $8, $0
	leavel
	retl $4
	rep ret
	calll *%eax
	call *msg
	jmp *msg(,%eax,4)
	notrack jmp *%eax
	call printf@PLT
	jmp main@PLT
	jmp main
	int $3
	rep; movsl
	lock
	incl (%eax)
	repz cmpsb %es:(%edi), %ds:(%esi)
	stos %eax, %es:(%edi)
	lodsb %fs:(%esi), %al
	xlat
	flds (%eax); fldl (%eax); fldt (%eax); fld %st
	filds (%eax); fildl (%eax); fildq (%eax); fistpll (%eax)
	fsubp; fsubrp; fdivp; fdivrp; faddp
	fsub %st(1); fsub %st, %st(2); fdivr %st(3), %st; fsubp %st(1); fdivrp %st, %st(2)
	fxch; fucompi %st(1), %st; fucomip %st(1); fcomi
	fnstsw; fstsw %ax; fldcw (%eax)
	cvtsi2sdl (%eax), %xmm0
	cvttsd2si %xmm0, %eax
	crc32b (%eax), %ecx
	movq (%eax), %xmm0
	cmpnlesd %xmm1, %xmm0
	.p2align 4,,10
	.p2align 6
	jz finish
	.skip 125, 0x90
	jz finish
	.p2align 3, 0x90
	.skip 118, 0x90

	.intel_syntax noprefix
	mov eax, msg
	mov eax, OFFSET msg
	mov eax, offset flat:msg+4
	mov eax, len
	mov eax, LATE
	mov eax, OFFSET LATE
	mov eax, DWORD PTR msg[0+eax*4]
	mov eax, DWORD PTR -8[ebp]
	mov eax, [ebx][esi*2][4]
	mov eax, [eax*2]
	mov eax, [4*eax + ebx - 8]
	mov eax, DWORD PTR gs:20
	mov eax, ds:0
	mov eax, 1 shl 3 or 1
	inc byte ptr msg
	push msg
	call [DWORD PTR [eax+4]]
	call dword ptr msg
	jmp short finish
	jmp $+2
	fsubp st(1), st
	fdiv st(2), st
	fld TBYTE PTR [eax]
	movs byte ptr es:[edi], byte ptr [esi]
	rep movsd es:[edi], dword ptr [esi]
	movzx eax, byte ptr [eax]
	mov %eax, %ebx
	.att_syntax
finish:	ret
	.size main, .-main
	.equ LATE, 12
	.end
	not read
