package build_test

import (
	"fmt"
	"strings"
	"testing"

	"stackglass/internal/build"
	"stackglass/internal/process"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

var fragments = []struct {
	name, text string
	notes      string // besides the one that says where it starts
	runs       string // the instructions, where they are worth checking
	entry, end string // the function that it starts in and how it ends, where they are worth checking
	result     uint64 // in eax
}{
	{name: "starts at _start", text: "main: mov eax, 1 | ret | _start: mov eax, 2 | ret", entry: "_start", result: 2},
	{name: "starts at main", text: "other: mov eax, 1 | ret | main: mov eax, 2 | ret", entry: "main", end: "returned", result: 2},
	{name: "starts at what nothing calls", text: "add: mov eax, [esp+4] | add eax, [esp+8] | ret | user: push 7 | push 5 | call add | add esp, 8 | ret", entry: "user", result: 12},
	{name: "starts at code with no label", text: "f: mov eax, 3 | ret | call f | inc eax", entry: "(fragment)", end: "ran-out", result: 4},
	{name: "starts at a recursive function", text: "f: mov eax, [esp+4] | test eax, eax | jz .done | dec eax | push eax | call f | pop ecx | add eax, 2 | .done: ret", notes: "arguments", entry: "f", result: 10},
	{name: "starts at a loop", text: "top: inc eax | and eax, 3 | jnz top", entry: "top"},
	{name: "does not start at a callback", text: "f: mov eax, 9 | ret | mov ecx, f | call ecx", notes: "bare-is-address", entry: "(fragment)", result: 9},
	{name: "does not start at a case", text: "f: jmp [table] | one: mov eax, 1 | ret | go: call f | ret | table dd one", notes: "data", entry: "go", result: 1},
	{name: "call by hand", text: "f: pop ecx | mov eax, 6 | jmp ecx | go: push back | jmp f | back: inc eax", notes: "bare-is-address", entry: "go", result: 7},
	{name: "runs into a function", text: "push 4 | call f | add esp, 4 | f: mov eax, [esp+4] | ret", end: "ran-into", result: 4},
	{name: "reads eip", text: "call next | next: pop eax | and eax, 0xf", end: "ran-out", result: 5},
	{name: "calls the next instruction", text: "call f | f: inc eax | ret", end: "ran-into", result: 1},
	{name: "main gets the command line", text: "main: mov rax, [rsi] | movzx eax, byte [rax] | add eax, edi | ret", result: 'p' + 1},
	{name: "main gets it on the stack", text: "main: mov eax, [esp+8] | mov eax, [eax] | movzx eax, byte [eax] | add eax, [esp+4] | ret", result: 'p' + 1},
	{name: "64-bit", text: "mov rax, 3 | push rax | pop rcx", runs: "mov eax, 3 | push rax | pop rcx", result: 3},
	{name: "a register in a comment is not named", text: "push 1 ; like rax | pop eax # rbx", result: 1},

	{name: "epilogue", text: "mov eax, 1 | pop ebp | ret", notes: "frame", end: "returned", result: 1},
	{name: "leave", text: "mov eax, 1 | leave | ret", notes: "frame", end: "returned", result: 1},
	{name: "long epilogue", text: "mov eax, 1 | mov esp, ebp | pop ebp | ret 8", notes: "arguments frame", end: "returned", result: 1},
	{name: "saved register", text: "mov eax, 1 | add esp, 16 | pop ebx | pop ebp | ret", notes: "frame", end: "returned", result: 1},
	{name: "gcc's epilogue", text: "mov eax, 1 | lea esp, [ebp-12] | pop ebx | pop esi | pop edi | pop ebp | ret", notes: "frame", end: "returned", result: 1},
	{name: "no frame pointer", text: "mov eax, [rsp+32] | add rsp, 24 | ret", notes: "arguments frame", end: "returned", result: 17},
	{name: "body", text: "mov eax, [ebp+8] | mov [ebp-4], eax | add eax, [ebp+12]", notes: "arguments frame", end: "ran-out", result: 12},
	{name: "body and ret", text: "mov eax, [ebp+8] | ret", notes: "arguments frame leave", runs: "mov eax, [ebp+8] | leave | ret", end: "returned", result: 5},
	{name: "body with two rets", text: "mov dword [ebp-4], 3 | push 1 | call f | cmp eax, [ebp-4] | jne .out | ret | .out: mov eax, [ebp-4] | ret | f: ret 4",
		notes: "frame leave", end: "returned", result: 3},
	{name: "return by hand", text: "pop ecx | pop eax | jmp ecx", notes: "arguments", end: "returned", result: 5},
	{name: "register arguments", text: "lea eax, [rdi+rsi] | ret", notes: "arguments", result: 12},
	{name: "real arguments", text: "movaps xmm2, xmm1 | cvtss2sd xmm1, xmm2 | addsd xmm0, xmm1 | cvttsd2si eax, xmm0 | add rax, rdi | ret", notes: "arguments", result: 22},
	{name: "real arguments on the stack", text: "fld qword [esp+4] | fadd dword [esp+12] | fistp dword [esp+4] | mov eax, [esp+4] | add eax, [esp+16] | ret", notes: "arguments", result: 22},
	{name: "xmm that is only scratch", text: "pxor xmm0, xmm0 | addsd xmm0, xmm0 | cvttsd2si rax, xmm0 | ret", result: 0},
	{name: "pointer argument", text: "push rbp | mov rbp, rsp | mov [rbp-8], rdi | mov rax, [rbp-8] | movzx eax, byte [rax+1] | pop rbp | ret", notes: "arguments", result: 'e'},

	{name: "signatures", text: "area(int): | mov eax, edi | imul eax, edi | ret | main: | push rbp | mov edi, 3 | call area(int) | pop rbp | ret", notes: "signature",
		runs: "mov eax, edi | imul eax, edi | ret | push rbp | mov edi, 3 | call area | pop rbp | ret", result: 9},
	{name: "overloads", text: "f(int):  # @f(int) | mov eax, 1 | ret | f(char const*, long): | call f(int) | inc eax | ret", entry: "f(char const*, long)", result: 2},
	{name: "quoted signatures", text: `"S::get() const": | mov eax, 8 | ret | "main": | call "S::get() const" | ret`, notes: "signature", result: 8},
	{name: "signatures in AT&T", text: "area(int): | movl $4, %eax | retq | main: | callq area(int) | retq", notes: "signature", result: 4},
	{name: "Compiler Explorer", text: `.LC0: | .string "%d" | main: | sub rsp, 8 | mov esi, 123 | mov edi, OFFSET FLAT:.LC0 | xor eax, eax | call printf | add rsp, 8 | ret`, notes: "data", result: 3},

	{name: "bp and sp", text: "push bp | mov bp, sp | mov eax, [bp+8] | mov sp, bp | pop bp | ret", notes: "arguments short-pointers",
		runs: "push ebp | mov ebp, esp | mov eax, [ebp+8] | mov esp, ebp | pop ebp | ret", result: 5},
	{name: "bp in 64-bit", text: "xor rax, rax | push bp", notes: "short-pointers", runs: "xor rax, rax | push rbp"},
	{name: "bp beside esp", text: "xor eax, eax | push bp | add esp, 2", runs: "xor eax, eax | push bp | add esp, 2"},
	{name: "bare pop", text: "push 1 | push 2 | pop | pop eax", notes: "bare-pop", runs: "push 1 | push 2 | add esp, 4 | pop eax", result: 1},
	{name: "lp", text: "mov ecx, 2 | mov lp, offset back | jmp f | back: inc eax | f: mov eax, ecx | jmp lp", notes: "link-register",
		runs: "mov ecx, 2 | mov edx, back | jmp f | inc eax | mov eax, ecx | jmp edx", end: "ran-into", result: 3},
	{name: "undefined size", text: "xor eax, eax | sub sp, N | add sp, N", notes: "frame-size short-pointers", runs: "xor eax, eax | sub esp, 16 | add esp, 16"},
	{name: "defined size", text: "xor eax, eax | sub esp, N | N equ 8", runs: "xor eax, eax | sub esp, 8"},
	{name: "undefined size in AT&T", text: "xorl %eax, %eax | subl $SIZE, %esp", notes: "frame-size", runs: "xor eax, eax | sub esp, 16"},
	{name: "ellipsis", text: "mov eax, 1 |   ... | f: … | inc eax", notes: "ellipsis", runs: "mov eax, 1 | inc eax", result: 2},
	{name: "prose", text: "mov eax, 5   5를 넣는다 | push eax  eax 값을 저장 (rax 아님) | 이제 꺼낸다 | pop eax -> 복원 | add eax, 1 - 더하기 | ret 호출한 곳으로", notes: "prose",
		runs: "mov eax, 5 | push eax | pop eax | add eax, 1 | ret", result: 6},
	{name: "prose in CP949", text: "mov eax, 5 \xc0\xfa\xc0\xe5", notes: "prose", result: 5},
	{name: "Korean label", text: "함수: mov eax, 2 | ret | call 함수 함수를 부른다", notes: "prose", result: 2},
	{name: "as typed", text: "MOV\u00a0EAX,\u00a015h ; 주석\r\n\tPUSH\u3000EAX // 저장\r\nPOP EAX\r\nRETN", runs: "mov eax, 21 | push eax | pop eax | ret", result: 21},
	{name: "as typed, with ptr", text: "PUSH 15h ; 주석 | MOV EAX, DWORD PTR [ESP] | POP ECX | RETN", result: 21},
	{name: "semicolons in AT&T", text: "movl $1, %eax ; push the value | pushl %eax; popl %eax ; 복원", runs: "mov eax, 1 | push eax | pop eax", result: 1},

	{name: "data", text: "x dd 5 | inc dword [x] | text: | db 'abc' | n equ $ - text | mov eax, [x] | add eax, n | jmp done | y: resd 1 | done:", notes: "data", result: 9},
	{name: "bare name in NASM", text: "x dd 5 | mov eax, x | mov eax, [eax]", notes: "bare-is-address data", result: 5},
	{name: "bare name beside ptr", text: "x dd 5 | mov dword ptr [x], 6 | mov eax, x", notes: "bare-is-load data", result: 6},
	{name: "bare name for GNU as", text: "x: .long 5 | mov eax, x", notes: "data", result: 5},
	{name: "both spellings of a size", text: "push 0 | mov dword [esp], 1 | add DWORD PTR [esp], 2 | pop eax", result: 3},
}

func TestFragments(t *testing.T) {
	for _, c := range fragments {
		t.Run(c.name, func(t *testing.T) {
			p := mustBuild(t, build.Options{}, file("pasted.txt", c.text))
			expect(t, "notes", strings.TrimSpace(strings.TrimSuffix(keys(p.Diagnostics), "start")), c.notes)
			if c.runs != "" {
				expect(t, "instructions", listing(p), c.runs)
			}
			if c.entry != "" {
				expect(t, "entry", p.FunctionAt(p.Entry).Offset(p.Entry), c.entry)
			}
			ended := run(t, p)
			expect(t, "outcome", ended.Outcome().Kind, process.OutcomeEnd)
			expect(t, "eax", ended.Machine.Reg(x86.EAX), c.result)
			if c.end != "" {
				expect(t, "end", ended.Outcome().Message.ID, "process.end-"+c.end)
			}
			expect(t, "when strict", keys(diagnose(build.Options{Strict: true}, file("pasted.txt", c.text))), "strict")
		})
	}
}

func TestMissingPrologue(t *testing.T) {
	for text, want := range map[string]string{
		"pop ebp | ret":                         "&{true 0 []}",
		"mov [ebp-6], ax | leave | ret":         "&{true 8 []}",
		"add esp, 8 | pop ebx | pop ebp | ret":  "&{true 0 [ebx  ]}",
		"pop ebx | add esp, 8 | pop ebp | ret":  "&{true 8 [ebx]}",
		"pop esi | mov eax, [ebp-4] | leave":    "&{true 4 [esi]}",
		"lea esp, [ebp-8] | pop ebx | pop esi":  "&{true 0 [esi ebx]}",
		"mov [rbp-4], edi":                      "&{true 16 []}",
		"call f | pop ebx | ret | f: ret":       "&{false 0 [ebx]}",
		"push 1 | call f | ret | f: ret 4":      "<nil>",
		"push ebp | mov ebp, esp | pop ebp":     "<nil>",
		"push ebp | pop ebp | pop ebx | ret":    "<nil>",
		"push ebx | mov ebp, 4 | pop ebx | ret": "<nil>",
	} {
		expect(t, text, fmt.Sprint(mustBuild(t, build.Options{}, file("f.asm", text)).Call.Frame), want)
	}
}

func TestShorthandIsShownAsWhatRuns(t *testing.T) {
	p := mustBuild(t, build.Options{}, file("f.asm", "push   bp | PUSH\t5 ; five | mov eax,[ x ]  읽기 | x dd 0"))
	for i, want := range []string{"", "PUSH 5", "mov eax, [ x ]"} {
		expect(t, "text", p.Lines[i].Text, want)
		expect(t, "line", p.Lines[i].Span.Line(), i+1)
	}
}

func TestShorthandIsOnlyForFragments(t *testing.T) {
	p := mustBuild(t, build.Options{}, file("f.asm", "global main | main: push bp"))
	expect(t, "instructions", listing(p), "push bp")
	expect(t, "end", p.Call == nil, true)
	for _, line := range []string{"pop", "jmp lp", "sub esp, N", "ret 돌아간다", "call nowhere", "f(int):"} {
		expect(t, line, diagnose(build.Options{}, file("f.asm", "global main | main: | "+line)).HasErrors(), true)
	}
}

func TestCallToSomethingUndefinedStopsTheRunThere(t *testing.T) {
	for _, text := range []string{"push 1 | call draw", "push 1 | call draw(int)", "push 1 | jmp draw"} {
		p := mustBuild(t, build.Options{}, file("f.asm", text))
		expect(t, "notes", keys(p.Diagnostics), "start undefined-call")
		outcome := run(t, p).Outcome()
		expect(t, "outcome", outcome.Kind, process.OutcomeUnsupported)
		expect(t, outcome.Message.Error(), strings.Contains(outcome.Message.Error(), "draw"), true)
	}
}

func TestSixteenBitCodeIsRefused(t *testing.T) {
	for _, text := range []string{
		"push bp | mov bp, sp | mov ax, [bp+4] | add ax, [bp+6] | pop bp | ret", "mov ah, 9 | int 21h", "mov al, [si]", "mov eax, [bp+6]",
		"bits 16 | nop", "org 100h | section .text", ".code16 | .text",
	} {
		list := diagnose(build.Options{}, file("f.asm", text))
		expect(t, text, keys(list), "sixteen-bit")
		expect(t, text, list[0].Severity, source.Error)
	}
}

func TestSystemCallNumberOfTheOtherWidth(t *testing.T) {
	notes := run(t, mustBuild(t, build.Options{}, file("f.asm", "mov rax, 60 | int 0x80"))).Notes()
	expect(t, "the note names exit", len(notes) == 1 && strings.Contains(notes[0].Message.Error(), "60 is exit"), true)
}
