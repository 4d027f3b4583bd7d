package session

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"stackglass/internal/build"
	"stackglass/internal/i18n"
)

// run records a program. In assembly, " / " stands for a line break.
func run(t testing.TB, name, text string, change ...func(*Config)) *Session {
	t.Helper()
	if filepath.Ext(name) != ".c" {
		text = strings.ReplaceAll(text, " / ", "\n")
	}
	config := Config{Inputs: []build.Input{{Name: name, Data: []byte(text)}}, MaxSteps: 10_000_000, Printer: i18n.NewPrinter(i18n.English)}
	for _, f := range change {
		f(&config)
	}
	s, err := Open(config)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	s.Console.CloseInput()
	s.Record(config.MaxSteps)
	return s
}

func runFile(t testing.TB, path string, change ...func(*Config)) *Session {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return run(t, filepath.Base(path), "", append(change, func(c *Config) { c.Inputs[0].Data = data })...)
}

func inKorean(c *Config) { c.Printer = i18n.NewPrinter(i18n.Korean) }

func at(t testing.TB, s *Session, where string) *Snapshot {
	t.Helper()
	step, err := s.Resolve(where)
	if err != nil {
		t.Fatal(err)
	}
	return s.Snapshot(step, View{})
}

// whole wraps instructions in a program, so that none of a fragment's help applies.
func whole(text string) string { return "global main / section .text / " + text }

func TestResolve(t *testing.T) {
	s := runFile(t, "../../examples/factorial.asm")
	for where, want := range map[string]uint64{
		"start": 0, "end": 73, "12": 12, "deepest": 38, "main": 3, "factorial": 7, "factorial#3": 23, "factorial.done": 42,
		"factorial.asm:17": 12, "factorial.asm:17#2": 20, "factorial.asm:20": 42, "*0x8049000": 5, "printf": 64,
	} {
		if got, err := s.Resolve(where); err != nil || got != want {
			t.Errorf("%s: got %d, %v, want %d", where, got, err, want)
		}
	}
	for where, want := range map[string]string{
		"74": "the last is 73", "fault": "did not end in a fault", "factorial#6": "only 5 times", "factoral": "Did you mean factorial?",
		"factorial#0": "not a place", "*zz": "not a place", "other.asm:3": "no instruction", "*0x1": "never reaches", "#": "not a place",
	} {
		if _, err := s.Resolve(where); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", where, err, want)
		}
	}
}

func TestStrides(t *testing.T) {
	s := run(t, "a.asm", whole("f: mov edi, esp / sub edi, 64 / mov ecx, 3 / rep stosb / ret / main: call f / push back / jmp g / back: ret / g: pop ecx / jmp ecx"))
	for stride, want := range map[Stride][]uint64{ByLine: {1, 2, 3, 4, 5, 8, 9, 10}, ByCall: {1, 2, 9, 11, 13, 14}} {
		step := uint64(0)
		for _, next := range want {
			if step, _ = s.Next(step, stride); step != next {
				t.Fatalf("by %s: got %d, want %d of %v", stride, step, next, want)
			}
		}
	}
}

func TestFaultsSayWhatWasTouchedAndWhy(t *testing.T) {
	for _, c := range []struct {
		text         string
		signal, line int
		want         string
	}{
		{"main: xor ebx, ebx / mov eax, [ebx]", 11, 4, "read 4 bytes at 0x0. That is the null pointer: no memory is ever at address 0. The address comes from ebx = 0x0. ebx was last set at step 2 (a.asm:3)."},
		{"main: mov byte [main], 1", 11, 3, "write 1 byte at 0x8049000. That is in .text (main), which is read-only."},
		{"main: mov eax, [0x12345678]", 11, 3, "no memory at that address"},
		{"main: jmp esp", 11, 3, "[stack], which holds data and cannot be run"},
		{"main: push 3 / ret", 11, 4, "ret took 0x3 from the stack, and jumped there."},
		{"f: pop eax / ret / main: push 1 / call f", 11, 4, "ret took 0x1 from the stack"},
		{"main: mov eax, 1", 11, 3, "ran on past its last instruction"},
		{"main: push ebp / call main", 11, 4, "The stack has overflowed: it has room for 8388608 bytes, and 1048576 calls are live."},
		{"main: sub esp, 0x10000000 / push eax", 11, 4, "The stack has overflowed"},
		{"extern puts / main: push 7 / call puts", 11, 5, "The library function puts tries to read 1 byte at 0x7."},
		{"main: xor ecx, ecx / div ecx", 8, 4, "divides by zero"},
		{"main: mov edx, 9 / mov ecx, 2 / div ecx", 8, 5, "edx holds 0x9. Set edx to 0 before div, or use cdq before idiv."},
		{"main: movaps [rsp-16], xmm0", 11, 3, "movaps needs an address that is a multiple of 16"},
		{"main: mov rax, 0x4141414141414141 / push rax / ret", 11, 5, "ret tries to go to 0x4141414141414141. That cannot be an address"},
		{"main: mov rbp, 0x4141414141414141 / leave", 7, 4, "Bus error"},
		{"main: hlt", 11, 3, "Only the operating system may run hlt."},
		{"main: int 80", 11, 3, "interrupt 0x50"},
		{"main: ud2", 4, 3, "not a valid instruction"},
		{"main: int3", 5, 3, "breakpoint trap"},
	} {
		got := run(t, "a.asm", whole(c.text)).Outcome()
		if got.Signal != c.signal || got.Line != c.line || !strings.Contains(got.Message+" "+got.Fix, c.want) {
			t.Errorf("%s: got %+v, want signal %d at line %d: %s", c.text, got, c.signal, c.line, c.want)
		}
	}
}

func TestReturnAddressRule(t *testing.T) {
	for _, c := range []struct {
		name, text         string
		cause, line, count int
	}{
		{"a store", "f: mov dword [esp], 5 / ret / main: call f", 3, 4, 1},
		{"one byte", "f: inc byte [esp+1] / ret / main: call f", 3, 4, 1},
		{"the caller's", "f: mov dword [esp+4], 5 / ret / main: call f / ret", 3, 6, 1},
		{"unaligned, from below", "f: push 0 / mov dword [esp+1], -1 / pop eax / ret / main: call f", 4, 6, 1},
		{"the top half at 64 bits", "f: mov dword [rsp+4], 1 / ret / main: call f", 3, 4, 1},
		{"in a loop, put right each time", "f: not dword [esp] / not dword [esp] / ret / main: mov ecx, 3 / again: call f / loop again / ret", 3, 3, 3},
		{"after a call by hand", "f: mov dword [esp], 5 / ret / main: push back / jmp f / back: ret", 3, 4, 1},
		{"the same value", "f: lock or dword [esp], 0 / ret / main: call f / ret", 0, 0, 0},
		{"after it was popped", "f: pop ecx / push 1 / mov [esp], ecx / ret / main: call f / ret", 0, 0, 0},
		{"where a finished call had one", "g: ret / f: call g / ret / main: call f / mov qword [rsp-16], 1 / sub rsp, 16 / mov [rsp+8], rax / add rsp, 16 / ret", 0, 0, 0},
	} {
		findings := run(t, "a.asm", whole(c.text)).Findings()
		if len(findings) != min(c.count, 1) || c.count > 0 && (findings[0].Cause.Line != c.cause || findings[0].Line != c.line || findings[0].Count != c.count) {
			t.Errorf("%s: got %+v, want cause %d, line %d and count %d", c.name, findings, c.cause, c.line, c.count)
		}
	}
}

func TestAnEndlessLoopCanBeInspected(t *testing.T) {
	s := run(t, "a.asm", whole("main: inc eax / jmp main"))
	if got := s.Outcome(); got.Kind != "limit" || at(t, s, "9999999").Registers[0].Value != "0x4c4b3f" {
		t.Errorf("got %+v and %v", got, at(t, s, "9999999").Registers)
	}
}

func FuzzAnyProgramCanBeShown(f *testing.F) {
	f.Add([]byte{0x55, 0x89, 0xe5, 0x83, 0xec, 0x08, 0x8d, 0x45, 0xf9, 0x50, 0xe8, 0, 0, 0, 0, 0x60, 0x66, 0x50, 0x4c, 0x5c, 0xc9, 0xc3}, false)
	f.Add([]byte{0xc8, 0x10, 0, 2, 0x48, 0x89, 0x7c, 0x24, 0xf8, 0x58, 0x58, 0x58, 0x58, 0x58, 0x58, 0x58, 0xff, 0xd0}, true)
	f.Fuzz(func(t *testing.T, code []byte, wide bool) {
		text := whole("main: nop")
		for _, b := range code {
			text += " / db " + Hex(b).String()
		}
		s := run(t, "a.asm", text, func(c *Config) { c.MaxSteps, c.Build.Bits = 60, map[bool]int{false: 32, true: 64}[wide] })
		checkEveryStep(t, s, 60)
		s.Findings()
		if s.Outcome().Message == "" {
			t.Error("the outcome has no words")
		}
	})
}
