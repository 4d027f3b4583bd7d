package build_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"stackglass/internal/abi"
	"stackglass/internal/build"
	"stackglass/internal/process"
	"stackglass/internal/program"
	"stackglass/internal/testtool"
	"stackglass/internal/x86"
)

func TestDialectAndWidthComeFromTheText(t *testing.T) {
	for _, c := range []struct {
		name, text string
		bits       int
		syntax     x86.Syntax
		runs       string
	}{
		{"a.s", "global main | main: mov eax, main", 32, x86.Intel, "mov eax, main"},
		{"a.asm", ".globl main | main: movl main, %eax", 32, x86.ATT, "mov eax, [main]"},
		{"a.asm", ".intel_syntax noprefix | .globl main | main: mov eax, main", 32, x86.Intel, "mov eax, [main]"},
		{"a.asm", "x: mov eax, x", 32, x86.Intel, "mov eax, x"},
		{"a.s", "x: mov eax, x", 32, x86.Intel, "mov eax, [x]"},
		{"a.asm", "push $5", 32, x86.ATT, "push 5"},
		{"a.asm", "global main | main: inc r8d", 64, x86.Intel, "inc r8d"},
		{"a.asm", "global _start | _start: mov eax, 60 | syscall", 64, x86.Intel, "mov eax, 60 | syscall"},
		{"a.asm", "[BITS 64] | global main | main: ret", 64, x86.Intel, "ret"},
		{"a.asm", "global main | main: ret | db 'rax', `rbx`, \"rcx\" ; rdx", 32, x86.Intel, "ret"},
		{"a.s", ".globl main | /* %rax | %rbx */ main: pushl $r8 # %rcx | r8: ret", 32, x86.ATT, "push r8 | ret"},
		{"a.s", ".text; .globl main; main: nop; pushq $1", 64, x86.ATT, "nop | push 1"},
		{"a.s", `.globl main | main: .cfi_startproc | movl %edi, %eax | ret | .ident "GCC"`, 64, x86.ATT, "mov eax, edi | ret"},
		{"a.s", `.globl main | main: .cfi_startproc | movl 4(%esp), %eax | .ident "GCC"`, 32, x86.ATT, "mov eax, [esp+4]"},
		{"a.asm", "%macro syscall 0 | int 0x80 | %endmacro | global _start | _start: syscall", 32, x86.Intel, "int 0x80"},
		{"a.asm", "call puts@PLT", 32, x86.Intel, "call puts"},
		{"a.asm", "%include 'wide.inc'", 64, x86.Intel, "push rbx"},
	} {
		options := build.Options{IncludeDirs: []string{"lib"}, ReadFile: filesOf(map[string]string{"lib/wide.inc": "global main | main: push rbx"})}
		p := mustBuild(t, options, file(c.name, c.text))
		expect(t, c.text, fmt.Sprint(p.Bits, " ", p.Syntax, " ", listing(p)), fmt.Sprint(c.bits, " ", c.syntax, " ", c.runs))
	}
}

func TestAFileAsPeopleSaveItGivesTheSameProgram(t *testing.T) {
	for _, clean := range []string{inNASM + "mov eax, [x] ; 주석 | ret\n", inATT + "movl x, %eax # 주석 | ret\n"} {
		clean = string(file("", clean).Data)
		want := listing(mustBuild(t, build.Options{}, file("a", clean)))
		utf16 := "\xff\xfe"
		for _, r := range clean {
			utf16 += string([]byte{byte(r), byte(r >> 8)})
		}
		for _, saved := range []string{
			strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"), strings.TrimSpace(clean), "\ufeff" + clean, utf16,
			strings.ReplaceAll(clean, " ", "\u00a0"), strings.ReplaceAll(clean, " ", "\t"), strings.ReplaceAll(clean, "주석", "\xc1\xd6\xbc\xae"),
			strings.NewReplacer("MAIN", "main", "[X]", "[x]", "X:", "x:", " X,", " x,").Replace(strings.ToUpper(clean)),
		} {
			expect(t, fmt.Sprintf("%q", saved), listing(mustBuild(t, build.Options{}, file("a", saved))), want)
		}
	}
}

func TestLayout(t *testing.T) {
	p := mustBuild(t, build.Options{}, file("a.asm", `global main | extern puts, stdout | section .bss | zeros resb 5000 | section .data | x dd 1
		section .rodata | text db 0 | section .text | compare: ret | helper: jmp .inner | .inner: ret
		main: call helper | push compare | push dword [stdout] | call puts | call .next | .next: pop eax | jz done | done: ret`))
	var segments, symbols []string
	for _, s := range p.Segments {
		segments = append(segments, fmt.Sprintf("%s@%x:%d", s.Name, s.Address, s.Permission))
	}
	for _, s := range p.Symbols {
		symbols = append(symbols, s.Name+[...]string{":", "=", "()"}[s.Kind]+map[bool]string{true: "*"}[s.BuiltIn])
	}
	expect(t, "segments", strings.Join(segments, " "), ".builtin@8048000:5 .text@8049000:5 .rodata@804a000:1 .data@804b000:3 .bss@804c000:3")
	expect(t, "symbols", strings.Join(symbols, " "), "exit()* _start()* puts()* compare() helper() helper.inner: main() main.next: done: text= x= zeros= stdout=*")
	expect(t, "imports", fmt.Sprint(len(p.Imports), p.Imports[2].IsVariable), "3 true")
	expect(t, "start", p.Start, program.ThroughMain)
	first, _ := x86.Decode(p.Segments[0].Data[p.Entry-p.Segments[0].Address:], p.Entry, 32)
	expect(t, "the first instruction", first.String(), fmt.Sprintf("call %#x", p.Symbol("main").Address))
}

func TestLinesOfAMacroBelongToItsUse(t *testing.T) {
	p := mustBuild(t, build.Options{Defines: []string{"N=4"}}, file("a.asm", inNASM+"%macro get 2 | mov  %1,[ebp+%2*N] | %endmacro | get eax, 2"))
	expect(t, "text", p.Lines[0].Text, "mov eax, [ebp+2*4]")
	expect(t, "span", p.Lines[0].Span.Text(), "get eax, 2")
}

func TestFilesOfBothDialectsLink(t *testing.T) {
	p := mustBuild(t, build.Options{},
		file("a.asm", "global main | extern f, N | common shared 4 | main: mov dword [shared], N | call f | ret | local: ret"),
		file("b.s", ".globl f, N | .weak main, absent | .comm shared, 8 | N = 40 | f: local: movl shared, %eax | addl $absent+2, %eax | main: ret"))
	expect(t, "status", run(t, p).Outcome().Status, 42)
}

func TestStartUpPassesMainsResultToExit(t *testing.T) {
	for _, convention := range abi.All() {
		p := mustBuild(t, build.Options{Convention: convention}, file("a.asm", "global main | main: mov eax, 7 | ret"))
		expect(t, convention.Name, run(t, p).Outcome().Status, 7)
	}
}

func TestCall(t *testing.T) {
	const text = "global f | f: mov eax, [esp+4] | add eax, [esp+8] | ret | g: mov eax, [esp+4] | movzx eax, byte [eax+1] | ret | section .data | s db 1, 2"
	for call, want := range map[string]uint64{
		"f(5, 0x10)": 21, " f ( -1, 'a' ) ": 96, "f": 12, `g("a\n")`: '\n', "g(s)": 2, "g": 'e',
	} {
		ended := run(t, mustBuild(t, build.Options{Call: call}, file("a.asm", text)))
		expect(t, call, ended.Outcome().Kind, process.OutcomeEnd)
		expect(t, call, ended.Machine.Reg(x86.EAX), want)
	}
}

func TestCallWithRealNumbers(t *testing.T) {
	const text = "global f | f: cvtss2sd xmm1, xmm1 | mulsd xmm0, xmm1 | cvttsd2si rax, xmm0 | add rax, rdi | ret"
	for call, want := range map[string]uint64{"f(2.5, 100, -4e0f)": 90, "f(25e-1, .8f, 1)": 3, "f": 5 + 71} {
		expect(t, call, run(t, mustBuild(t, build.Options{Call: call}, file("a.asm", text))).Machine.Reg(x86.RAX), want)
	}
}

func read(t *testing.T, path string) build.Input {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return build.Input{Name: path, Data: data}
}

func TestCallInAnExecutable(t *testing.T) {
	testtool.Need(t, "as", "ld")
	dir := t.TempDir()
	if err := os.WriteFile(dir+"/a.s", file("", ".globl _start, f | _start: hlt | f: leal (%rdi,%rsi,2), %eax | ret\n").Data, 0o644); err != nil {
		t.Fatal(err)
	}
	testtool.Run(t, dir, "as", "-o", "a.o", "a.s")
	testtool.Run(t, dir, "ld", "a.o")
	p := mustBuild(t, build.Options{Call: "f(1, 20)"}, read(t, dir+"/a.out"))
	expect(t, "caller", p.FunctionAt(p.Call.Caller).Name, "(caller)")
	expect(t, "result", run(t, p).Machine.Reg(x86.EAX), 41)
}

// This covers what a comparison of bytes cannot: the global offset table, thread-local data, groups and constructors.
func TestCompilerOutputRunsAsItDoesNatively(t *testing.T) {
	testtool.NeedGCC32(t)
	testtool.Need(t, "clang")
	varied, _ := filepath.Abs("../asm/testdata/varied.c")
	for _, command := range []string{
		"gcc -m32 -O2 -fPIE -masm=intel", "gcc -m32 -O0 -fPIC", "gcc -m32 -O1 -fno-pie", "gcc -m64 -O2 -fPIC -masm=intel", "gcc -m64 -O0 -fPIE -g",
		"clang -m32 -O2 -fPIC -g", "clang -m64 -O2 -fPIC", "clang -m64 -O0 -fno-pie -masm=intel",
	} {
		dir, words := t.TempDir(), append(strings.Fields(command), "-w", "-fstack-protector-all")
		second := "extern __thread long shared_zero; int tentative[9]; long second(void) { return shared_zero + tentative[2]; }"
		if err := os.WriteFile(dir+"/second.c", []byte(second), 0o644); err != nil {
			t.Fatal(err)
		}
		testtool.Run(t, dir, words[0], append(words[1:], "-fcommon", "-S", varied, "second.c")...)
		testtool.Run(t, dir, words[0], words[1], "-no-pie", "varied.s", "second.s")
		p := mustBuild(t, build.Options{Strict: true}, read(t, dir+"/varied.s"), read(t, dir+"/second.s"))
		expect(t, command+": diagnostics", p.Diagnostics.Error(), "")
		expect(t, command, string(run(t, p).Console.Bytes()), string(testtool.Run(t, dir, "./a.out")))
	}
}
