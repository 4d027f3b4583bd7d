package build_test

import (
	"strings"
	"testing"

	"stackglass/internal/build"
	"stackglass/internal/i18n"
	"stackglass/internal/source"
)

const (
	inNASM     = "global main | section .data | x: dd 0 | section .text | main: | "
	inATT      = ".globl main | .data | x: .long 0 | .text | main: | "
	inGNUIntel = ".intel_syntax noprefix | " + inATT
)

// Each text has one mistake, at the part that is marked «so». fix is a part of the fix, in English.
var mistakes = []struct{ text, key, fix string }{
	{"«move» eax, 5", "unknown-instruction", "mean mov?"},
	{"«pusj» ebp  저장", "unknown-instruction", "mean push?"},
	{"add: ret | «cal» add", "unknown-instruction", "mean call?"},
	{"nop | «retrun»", "lone-word", "mean ret?"},
	{"mov eax «5»", "missing-comma", "mov eax, 5"},
	{"mov eax «[»ebx]", "missing-comma", "mov eax, [ebx]"},
	{"again: dec ecx | jnz «agaim»", "undefined", "mean again?"},
	{"again: jmp «agaim»", "undefined", "mean again?"},
	{"MOV EAX, DWORD PTR SS:[EBP+«C»]", "undefined", "0xC"},
	{"mov eax, «FFh»", "undefined", "0FFh"},

	{inNASM + "«jump» main", "unknown-instruction", "mean jmp?"},
	{inNASM + "«secton» .data", "unknown-instruction", "mean section?"},
	{inNASM + "msg «bd» 'hi' | push msg", "unknown-instruction", "mean db?"},
	{inNASM + "count «DWORD» 5", "unknown-instruction", "mean dd?"},
	{inNASM + "«vpermt2d» xmm0, xmm1, xmm2", "unsupported", ""},
	{inNASM + "mov eax, «cr0»", "unsupported", ""},
	{inNASM + "mov «[x]», 5", "no-size", "mov dword [x], 5"},
	{inNASM + "movzx eax, «[ebx]»", "no-size", "movzx eax, byte [ebx]"},
	{inNASM + "push «[x]»", "no-size", "push dword [x]"},
	{inNASM + "«mov eax, bl»", "size-mismatch", "movzx"},
	{inNASM + "«add al, ebx»", "size-mismatch", "add al, bl"},
	{inNASM + "«mov byte [x], eax»", "size-mismatch", "mov [x], al"},
	{inNASM + "«mov [x], [ebx]»", "two-memory", "register"},
	{inNASM + "mov «x», eax", "immediate-destination", "brackets"},
	{inNASM + "cmp «5», eax", "immediate-destination", "last"},
	{inNASM + "«add eax»", "operand-count", "add reg/mem, imm"},
	{inNASM + "«div 10»", "operands", "div reg/mem"},
	{inNASM + "shl eax, «ebx»", "shift-count", "cl"},
	{inNASM + "push «al»", "stack-width", "push eax"},
	{inNASM + "mov rbp, rsp | push «eax»", "stack-width", "push rax"},
	{inNASM + "«pusha» | syscall", "wrong-width", ""},
	{"bits 32 | " + inNASM + "inc «rax»", "register-needs-64", "eax"},
	{inNASM + "«mov ah, sil»", "high-byte", "al"},
	{inNASM + "«mov eax, eip»", "instruction-pointer", "call"},
	{inNASM + "lea eax, «ebx»", "lea-needs-address", "brackets"},
	{inNASM + "mov eax, ebp«+»8", "register-in-expression", "[ebp+8]"},
	{inNASM + "mov eax, [«ebx-ecx»]", "register-subtracted", "neg"},
	{inNASM + "mov eax, «[ebx+ecx*3]»", "address-scale", ""},
	{inNASM + "mov eax, «[ebx+ecx+edx]»", "address-shape", ""},
	{inNASM + "mov eax, «[rbx+ecx]»", "address-mixed-sizes", ""},
	{inNASM + "mov eax, «[al]»", "address-register", ""},
	{inNASM + "mov eax, «[x*4]»", "address-arithmetic", ""},
	{inNASM + "mov al, «x»", "address-too-wide", "[name]"},
	{inNASM + "mov al, «300»", "truncated", ""},
	{inNASM + "mov eax, [ebx«»", "open-bracket", "]"},
	{inNASM + "mov eax, «1.5»", "float-here", "memory"},
	{inNASM + "mov eax, «1F»", "bad-number", "0x1f"},
	{inNASM + "mov eax, «'hello, world'»", "string-as-number", "label"},
	{inNASM + "db «“»hi”", "lookalike", `plain "`},
	{inNASM + "db «'hi»", "open-string", "'"},
	{inNASM + "ret «#» done", "unexpected", "with ;"},
	{inNASM + "mov eax, 1 «//» 하나", "unexpected", "with ;"},
	{inNASM + "mov eax, 1 «하나»", "missing-comma", "with ;"},
	{inNASM + "mov eax, dword «ptr» [x]", "not-nasm", "Remove"},
	{inNASM + "«movl» $5, %eax", "att-in-intel", "mov eax, 5"},
	{inNASM + "push «%ebp»", "att-in-intel", "mov eax, 5"},
	{inNASM + "«.globl» x", "gas-in-nasm", "global"},
	{inNASM + "call «printf»", "not-declared", "extern printf"},
	{inNASM + "extern prinft | call «prinft»", "undefined", "mean printf?"},
	{inNASM + "extern _printf | call «_printf»", "undefined", "mean printf?"},
	{inNASM + ".next: ret | other: jmp «.next»", "undefined", "dot"},
	{inNASM + "«main»: ret", "redefined", "another name"},
	{inNASM + "«done» | ret", "lone-word", "done:"},
	{inNASM + "«str» db 0", "mnemonic-as-label", "str:"},
	{inNASM + "times 200 nop | loop «main»", "out-of-reach", "jnz"},
	{inNASM + "a equ b | b equ a | push «a»", "circular", ""},
	{inNASM + "dd «1/0»", "division-by-zero", ""},
	{inNASM + "section .bss | db «5»", "value-in-bss", ".data"},
	{inNASM + "section .data | «ret»", "code-in-data", "section .text"},
	{inNASM + "section «data»", "unknown-section", ".data"},
	{inNASM + "«%macro» m 0 | nop", "not-closed", ""},
	{inNASM + "«%if» 1", "not-closed", ""},
	{inNASM + "«%endif»", "stray", ""},
	{inNASM + "%macro m 1 | %endmacro | «m 1, 2»", "macro-arguments", ""},
	{inNASM + "«%defien» a 1", "unknown-directive", "%define"},
	{inNASM + "%include «'absent.inc'»", "missing-file", "-I"},
	{inNASM + "%rep «later» | %endrep | later equ 1", "not-defined-yet", ""},
	{"section .text | «main»: ret", "entry-not-global", "global main"},

	{inATT + "«mvol» $1, %eax", "unknown-instruction", "mean movl?"},
	{inATT + "movl $1 «%»eax", "missing-comma", "movl $1, %eax"},
	{inATT + "movl $1, «%eaxx»", "unknown-register", "mean eax?"},
	{inATT + "movl %eax, «$1»", "immediate-destination", "first"},
	{inATT + "movl $1, «%rax»", "suffix-mismatch", "movq"},
	{inATT + "movq %rsp, %rbp | pushl «%eax»", "stack-width", "pushq %rax"},
	{inATT + "«inc (%eax)»", "no-suffix", "incl"},
	{inATT + "movl $1, «eax»", "undefined", "%eax"},
	{inATT + "movl 8(«ebp»), %eax", "missing-percent", "%ebp"},
	{inATT + "mov «eax», 5", "intel-in-att", ".intel_syntax"},
	{inATT + "push «[»x]", "intel-in-att", ".intel_syntax"},
	{inATT + "jmp «%eax»", "missing-star", "*%eax"},
	{inATT + "addq «$0x80000000», %rax", "immediate-range", "register"},
	{inATT + "ret ; «go back»", "semicolon", "with #"},
	{inATT + "; «return to the caller»", "semicolon", "with #"},
	{inATT + "«msg» .string \"a\" | pushl $msg", "missing-colon", "msg:"},
	{inATT + "«.strng» \"a\"", "unknown-directive", ".string"},
	{inATT + "«.rodata»", "unknown-directive", ".section .rodata"},
	{inATT + "«global» x", "nasm-in-gas", ".globl"},
	{inATT + "stosl «%al»", "string-operands", ""},
	{inATT + "«divl %cl, %eax»", "operand-count", "divl reg/mem"},
	{inATT + "«fadds %st(1)»", "operands", ""},
	{inATT + "int «$800»", "immediate-range", ""},
	{inATT + "jmp «1f»", "undefined", "below"},
	{inATT + ".long «09»", "bad-number", "octal"},
	{inATT + "«.altmacro»", "unsupported", ""},
	{inATT + "call «helper»", "undefined", "command line"},
	{inGNUIntel + "mov «dword» [x], 1", "missing-ptr", "dword ptr"},
	{inGNUIntel + "mov «[x]», 1", "no-size", "dword ptr [x]"},

	{"«.model» flat | .code", "masm", "fragment"},
	{"start: ret | «end» start", "masm", "fragment"},
	{"f «PROC» | ret | f ENDP", "masm", "fragment"},
	{" «8049000»: 55   push ebp |  8049001: 89 e5   mov ebp,esp", "listing", "Remove"},
}

func TestEachMistakeIsPointedAtWithAFix(t *testing.T) {
	english := i18n.NewPrinter(i18n.English)
	for _, c := range mistakes {
		marked := string(file("", c.text).Data)
		start, end := strings.Index(marked, "«"), strings.Index(marked, "»")-len("«")
		list := diagnose(build.Options{}, file("wrong.txt", strings.NewReplacer("«", "", "»", "").Replace(marked)))
		if keys(list) != c.key || list[0].Span.Start != start || list[0].Span.End != end || !strings.Contains(english.Text(list[0].Fix), c.fix) {
			t.Errorf("%s: want %s with the fix %q, got %s:\n%v", c.text, c.key, c.fix, keys(list), list)
		} else if said := list.Error(); strings.Contains(said, "<no value>") {
			t.Errorf("%s: %s", c.text, said)
		}
	}
}

func TestSeveralMistakesAreFoundInOnePassAndInOrder(t *testing.T) {
	list := diagnose(build.Options{}, file("wrong.asm", inNASM+"jmp nowhere | move eax, 1 | inc [x] | mov eax 1"))
	var lines []int
	for _, d := range list {
		lines = append(lines, d.Span.Line())
	}
	expect(t, "lines", [4]int(lines), [4]int{6, 7, 8, 9})
}

func TestAMistakeInAMacroPointsToItsUseToo(t *testing.T) {
	for _, text := range []string{
		inNASM + "%macro m 1 | move %1, 1 | %endmacro | m eax",
		inATT + `.macro m r | move $1, \r | .endm | m %eax`,
	} {
		d := diagnose(build.Options{}, file("wrong.txt", text))[0]
		expect(t, "line", d.Span.Line(), 7)
		expect(t, "line of the use", d.Notes[0].Span.Line(), 9)
	}
}

func TestMistakesBetweenFiles(t *testing.T) {
	caller := file("a.asm", "global main | extern f | main: call f")
	list := diagnose(build.Options{}, caller, file("b.asm", "section .text | f: ret"))
	expect(t, "not exported", keys(list), "not-global")
	expect(t, "its fix", list[0].Notes[0].Fix.Error(), "Add the line: global f")

	list = diagnose(build.Options{}, caller, file("b.s", ".globl f, main | f: main: ret"))
	expect(t, "defined twice", keys(list), "redefined")

	list = diagnose(build.Options{}, file("a.asm", "global main | main: push ebp"), file("b.s", ".text | pushq %rbp"))
	expect(t, "two widths", keys(list), "stack-width")
	expect(t, "the reason", list[0].Notes[0].Span.File.Name, "b.s")
}

func TestWhatCannotBeBuiltIsNamed(t *testing.T) {
	for _, c := range []struct {
		input   build.Input
		options build.Options
		key     string
	}{
		{input: file("a.c", "int main;"), key: "no-function"},
		{input: file("a.o", "\x7fELF\x01\x01\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x01\x00"), key: "object-file"},
		{input: file("a.exe", "MZ\x90\x00"), key: "not-text"},
		{input: file("a.S", "#include <absent.h> | .text"), key: "missing-header"},
		{input: file("a.asm", "; nothing"), key: "empty"},
		{input: file("a.asm", "global f | f: ret"), key: "no-entry"},
		{file("a.asm", "bits 64"), build.Options{Bits: 32}, "width-conflict"},
		{file("a.asm", "nop"), build.Options{Encoding: "klingon"}, "unknown-encoding"},
		{file("a.asm", "nop"), build.Options{Syntax: "masm"}, "masm"},
		{file("a.asm", "global main | main:\u00a0ret"), build.Options{Strict: true}, "bad-character"},
		{file("a.asm", "section .text | main: ret"), build.Options{Strict: true}, "entry-not-global"},
		{file("a.asm", "f: ret"), build.Options{Call: "g(1)"}, "no-function"},
		{file("a.asm", "f: ret"), build.Options{Call: "f(1"}, "bad-call"},
		{file("a.asm", "f: ret"), build.Options{Call: "f(1.5x)"}, "bad-call"},
		{file("a.asm", "f: ret"), build.Options{Call: "f(0x100000000)"}, "argument-too-wide"},
	} {
		list := diagnose(c.options, c.input)
		expect(t, string(c.input.Data), keys(list), c.key)
		expect(t, c.key, list[0].Severity, source.Error)
	}
}
