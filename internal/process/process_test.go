package process

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"stackglass/internal/abi"
	"stackglass/internal/build"
	"stackglass/internal/machine"
	"stackglass/internal/program"
)

func assemble(t testing.TB, source string, options build.Options) *program.Program {
	t.Helper()
	prog, err := build.Build([]build.Input{{Name: "test.asm", Data: []byte(strings.ReplaceAll(source, " | ", "\n"))}}, options)
	if err != nil {
		t.Fatal(err)
	}
	return prog
}

// start takes NASM source in which " | " also ends a line.
func start(t testing.TB, source string, o Options) *Process {
	t.Helper()
	p, err := Start(assemble(t, source, build.Options{}), o)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func finish(t testing.TB, p *Process) *Outcome {
	t.Helper()
	if status := p.Run(1 << 24); status != Ended {
		t.Fatalf("the run stopped with status %d at step %d", status, p.Machine.Steps)
	}
	return p.Outcome()
}

func expect[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// fingerprint is all that a program or a user could tell two states apart by.
func fingerprint(p *Process) string {
	m := p.Machine
	var text strings.Builder
	fmt.Fprintln(&text, m.Steps, m.PC, m.R, m.Flags(), m.XMM, m.Depth(), m.Regions(), p.input, p.heapEnd, p.Files(), p.files.openFiles)
	for _, r := range m.Regions() {
		if r.Name == machine.StackRegion {
			r.Start = max(r.Start, r.End-2048)
			for at := r.Start; at < r.End; at += 4 {
				fmt.Fprint(&text, m.LastWriter(at).Step, " ")
			}
		}
		data := make([]byte, min(r.End-r.Start, 64<<10))
		m.Peek(r.Start, data)
		text.Write(data)
	}
	return text.String()
}

const sorter = `
extern scanf, qsort, printf, fopen, fprintf, fflush, atexit, malloc, puts
global main
section .data
prompt: db "numbers? ", 0
three: db "%d %d %d", 0
line: db "%d %d %d", 10, 0
name: db "log", 0
mode: db "w", 0
section .bss
v: resd 3
file: resd 1
section .text
compare: push dword [v+8] | push dword [v+4] | push dword [v] | push line | push dword [file] | call fprintf | call fflush | add esp, 20
	mov eax, [esp+4] | mov eax, [eax] | mov ecx, [esp+8] | sub eax, [ecx] | ret
last: push dword [v+8] | push dword [v+4] | push dword [v] | push line | call printf | add esp, 16 | ret
main: push ebp | mov ebp, esp
	push last | call atexit
	push mode | push name | call fopen | mov [file], eax
	push prompt | call printf
	push v+8 | push v+4 | push v | push three | call scanf
	push compare | push 4 | push 3 | push v | call qsort
	mov eax, [v] | leave | ret
`

func TestEveryStepCanBeGoneBackTo(t *testing.T) {
	p := start(t, sorter, Options{})
	p.Console.AddInput([]byte("30 10 20\n"))
	heard := ""
	p.Console.OnOutput = func(_ int, data []byte) { heard += string(data) }
	var snapshots []*Snapshot
	var want []string
	for status := AtLimit; status == AtLimit; status = p.Run(p.Machine.Steps + 1) {
		snapshots, want = append(snapshots, p.Snapshot()), append(want, fingerprint(p))
	}
	expect(t, "outcome", *p.Outcome(), Outcome{Kind: OutcomeExit, Status: 10})
	expect(t, "files", p.Files(), map[string][]byte{"log": []byte("30 10 20\n30 10 20\n30 10 20\n")})
	end := fingerprint(p)

	fork := p.Fork()
	for step, snapshot := range slices.Backward(snapshots) {
		if fork.Restore(snapshot); fingerprint(fork) != want[step] || fork.Outcome() != nil {
			t.Fatalf("step %d came back changed", step)
		}
		if fork.Restore(snapshots[0]); fork.Run(uint64(step)) != AtLimit || fingerprint(fork) != want[step] {
			t.Fatalf("running straight to step %d gives another state", step)
		}
		if fork.Restore(snapshot); fork.Run(1000) != Ended || fingerprint(fork) != end {
			t.Fatalf("the run from step %d ends otherwise", step)
		}
	}
	expect(t, "the original after its fork has run", fingerprint(p) == end, true)
	expect(t, "output, heard once", heard, "numbers? 10 20 30\n")
}

func TestWaitingShowsThePromptAndChangesNothing(t *testing.T) {
	p := start(t, sorter, Options{Terminal: true})
	expect(t, "status", p.Run(1000), NeedsInput)
	expect(t, "prompt", string(p.Console.Bytes()), "numbers? ")
	step, waiting := p.Machine.Steps, fingerprint(p)

	p.Console.AddInput([]byte("3 2"))
	expect(t, "status with part of the input", p.Run(1000), NeedsInput)
	expect(t, "state unchanged", fingerprint(p) == waiting, true)
	p.Console.AddInput([]byte(" 1\n"))
	finish(t, p)
	expect(t, "output", string(p.Console.Bytes()), "numbers? 1 2 3\n")
	expect(t, "the prompt's step", p.Console.Output()[0].Step, step+1)
}

func TestServicesAreDescribed(t *testing.T) {
	p := start(t, sorter, Options{})
	p.Console.AddInput([]byte("2 1 3\n"))
	var got []string
	p.OnService = func(s *Service) {
		text := fmt.Sprint(s.Name, " ", s.Phase, " ", s.Resumed)
		for _, a := range s.Arguments {
			if s.Name == "printf" {
				text += fmt.Sprintf(" %s=%s@%d", a.Name, a.Text, a.Address-p.Machine.R[machine.SP])
			}
		}
		if s.Name == "printf" || s.Name == "qsort" || s.Name == "exit" {
			got = append(got, text+" "+s.Result)
		}
	}
	finish(t, p)
	expect(t, "services", got, []string{
		`printf 0 false format="numbers? "@0 9`,
		"qsort 1 false ", "qsort 1 true ", "qsort 1 true ", "qsort 0 true ",
		"exit 1 false ", `printf 0 false format="%d %d %d\n"@0 %d=1@4 %d=2@8 %d=3@12 6`, "exit 2 true ",
	})
}

func TestAStepThatCannotFinishChangesNothing(t *testing.T) {
	const data = `section .data | two: db "%d %d", 0 | text: db "1 2", 0 | wide: db "%2000000000d", 0 | section .bss | n: resd 1 | big: resb 100000`
	for _, test := range []struct {
		code    string
		kind    OutcomeKind
		signal  int
		message string
	}{
		{"push 0 | push n | push two | push text | call sscanf", OutcomeFault, machine.SIGSEGV, ""},
		{"push 0 | push big | push two | call scanf", OutcomeFault, machine.SIGSEGV, ""},
		{"push dword [stdin] | push 200000 | push 1 | push big | call fread", OutcomeFault, machine.SIGSEGV, ""},
		{"push 0 | push 0 | push 1 | push n | call fwrite | push 0 | call fclose", OutcomeFault, machine.SIGSEGV, ""},
		{"push 8 | call malloc | push eax | call free | call free", OutcomeFault, machine.SIGABRT, "libc.double-free"},
		{"push 200000 | call malloc | push eax | call free | call free", OutcomeFault, machine.SIGABRT, "libc.wild-free"},
		{"push 64 | call malloc | add eax, 16 | push eax | call free", OutcomeFault, machine.SIGABRT, "libc.bad-header"},
		{"push esp | call free", OutcomeFault, machine.SIGABRT, "libc.wild-free"},
		{"push 8 | call malloc | mov ebx, eax | push eax | call free | pop eax | mov dword [ebx], 5 | call malloc | call malloc",
			OutcomeFault, machine.SIGABRT, "libc.heap-damaged"},
		{"push stdin | call fgetc", OutcomeFault, machine.SIGABRT, "libc.not-a-stream"},
		{"push 1 | push wide | call printf", OutcomeLimit, 0, "libc.text-limit"},
	} {
		p := start(t, "extern sscanf, scanf, fread, fwrite, fclose, fgetc, malloc, free, printf, stdin | global main | "+
			data+" | section .text | main: "+test.code+" | hlt", Options{})
		p.Console.AddInput([]byte(strings.Repeat("1 2 ", 50000)))
		before := ""
		for status := AtLimit; status == AtLimit; status = p.Run(p.Machine.Steps + 1) {
			before = fingerprint(p)
		}
		o := p.Outcome()
		expect(t, test.code, []any{o.Kind, o.Signal, o.Message.ID, fingerprint(p) == before}, []any{test.kind, test.signal, test.message, true})
		expect(t, test.code+" stops in the library", p.program.SymbolAt(p.Machine.PC).BuiltIn, true)
		expect(t, "a run after the end", p.Run(1<<20), Ended)
	}
}

func TestOutputThatTheExitSystemCallLosesIsNoted(t *testing.T) {
	const source = `extern puts | global main | section .data | hi: db "hi", 0 | section .text | main: push hi | call puts | mov eax, 1 | mov ebx, 258 | int 0x80`
	piped, terminal := start(t, source, Options{}), start(t, source, Options{Terminal: true})
	expect(t, "status", finish(t, piped).Status, 2)
	expect(t, "piped", []string{string(piped.Console.Bytes()), piped.Notes()[0].Message.ID}, []string{"", "process.output-lost"})
	finish(t, terminal)
	expect(t, "on a terminal", []any{string(terminal.Console.Bytes()), len(terminal.Notes())}, []any{"hi\n", 0})
}

func TestTheLibraryKeepsOnlyWhatTheConventionPromises(t *testing.T) {
	p := start(t, `extern abs | global main | section .text
main: mov ebx, 1 | mov ecx, 2 | mov dword [esp-12], 3 | push -4 | call abs | mov esi, [esp-8] | hlt`, Options{})
	finish(t, p)
	r := p.Machine.R
	expect(t, "eax, ebx, ecx and the dead stack", []any{r[machine.AX], r[machine.BX], r[machine.CX] == 2, r[machine.SI] == 3},
		[]any{uint64(4), uint64(1), false, false})
}

func TestWin64(t *testing.T) {
	prog := assemble(t, `default rel | extern printf | global main | section .data | format: db "%d %.1f %s %d", 0 | x: dq 2.5 | section .text
main: sub rsp, 40 | mov r9, [rdx] | mov edx, ecx | lea rcx, [format] | mov r8, [x] | mov qword [rsp+32], 5 | call printf | add rsp, 40 | ret`,
		build.Options{Convention: abi.Win64})
	p, err := Start(prog, Options{})
	if err != nil {
		t.Fatal(err)
	}
	finish(t, p)
	expect(t, "output", string(p.Console.Bytes()), "1 2.5 "+prog.Name+" 5")
}

func TestConsoleFindsTheOutputOfAnyStep(t *testing.T) {
	var c Console
	const writes = 1000
	for range 2 {
		for i := range writes {
			c.write(int64(i), uint64(i/3*5), Stdout+i%2, []byte{byte(i)})
		}
	}
	expect(t, "writes", len(c.Output()), writes)
	for i := 0; i+3 <= writes; i += 3 {
		step := uint64(i / 3 * 5)
		chunks := c.OutputOf(step, step+4)
		expect(t, "chunks", []any{len(chunks), chunks[0]}, []any{3, Chunk{step, Stdout + i%2, []byte{byte(i)}}})
	}
}

func TestOutputLimit(t *testing.T) {
	p := start(t, `global _start | section .bss | b: resb 3000000 | section .text
_start: mov eax, 4 | mov ebx, 1 | mov ecx, b | mov edx, 3000000 | int 0x80 | jmp _start`, Options{})
	expect(t, "outcome", []any{finish(t, p).Message.ID, len(p.Console.Bytes())}, []any{"process.output-limit", MaxOutput})
}
