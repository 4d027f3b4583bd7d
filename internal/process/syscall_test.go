package process

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"stackglass/internal/libcdecl"
	"stackglass/internal/machine"
	"stackglass/internal/program"
	"stackglass/internal/testtool"
	"stackglass/internal/x86"
)

func TestNumbersAreThoseOfTheKernelsHeaders(t *testing.T) {
	renamed := map[string]string{"old_mmap": "mmap", "fstatat": "(?:newfstatat|fstatat64)", "getrlimit": "u?getrlimit"}
	for _, bits := range []int{32, 64} {
		header, err := os.ReadFile(fmt.Sprintf("/usr/include/x86_64-linux-gnu/asm/unistd_%d.h", bits))
		if err != nil {
			testtool.Missing(t, "Linux's headers")
		}
		for key, call := range indexOfCalls().byNumber {
			name := call.Name
			if renamed[name] != "" {
				name = renamed[name]
			}
			if key[0]*8 == bits && !regexp.MustCompile(`__NR_`+name+` `+strconv.Itoa(key[1])+`\n`).Match(header) {
				t.Errorf("%s is not number %d in %d bits", name, key[1], bits)
			}
		}
	}
}

// lastService runs 32-bit system calls, each written as its registers, and returns what the last did.
func lastService(t *testing.T, o Options, calls ...string) (*Process, Service) {
	source := `bits 32 | global _start | section .data | name: db "data.txt", 0 | vector: dd name, 4, name+4, 4
section .bss | buffer: resb 256 | section .text | _start:`
	for _, call := range calls {
		for i, value := range strings.Fields(call) {
			source += " | mov " + [...]string{"eax", "ebx", "ecx", "edx", "esi", "edi", "ebp"}[i] + ", " + value
		}
		source += " | int 0x80"
	}
	p := start(t, source+" | hlt", o)
	p.Console.AddInput([]byte("ab"))
	p.Console.AddInput([]byte("cde"))
	var last Service
	p.OnService = func(s *Service) { last = *s }
	finish(t, p)
	return p, last
}

func TestSystemCallResults(t *testing.T) {
	const open, openReadWrite = "5 name 0", "5 name 2"
	for _, test := range []struct {
		calls      []string
		want, note string
	}{
		{[]string{"3 0 buffer 100"}, "2", ""},
		{[]string{"3 0 buffer 1", "3 0 buffer 100"}, "1", ""},
		{[]string{"3 0 0 100"}, "-14 EFAULT", ""},
		{[]string{"3 0 0 100", "3 0 buffer 100"}, "2", ""},
		{[]string{"4 7 name 1"}, "-9 EBADF", ""},
		{[]string{"4 1 0 1"}, "-14 EFAULT", ""},
		{[]string{"146 1 vector 2"}, "8", ""},
		{[]string{"5 0 0"}, "-14 EFAULT", ""},
		{[]string{"6 0", open}, "0", ""},
		{[]string{open, "145 3 vector 2"}, "8", ""},
		{[]string{open, "19 3 -3 2"}, "7", ""},
		{[]string{open, "180 3 buffer 100 6 0"}, "4", ""},
		{[]string{open, "180 3 buffer 100 6 0", "19 3 0 1"}, "0", ""},
		{[]string{"19 0 0 0"}, "-29 ESPIPE", ""},
		{[]string{"10 name", open}, "-2 ENOENT", ""},
		{[]string{"15 name 0o444", openReadWrite}, "-13 EACCES", ""},
		{[]string{"54 1 0x5401 buffer"}, "-25 ENOTTY", ""},
		{[]string{"192 0 4096 3 0x22 -1 0"}, "0xf7ffd000", ""},
		{[]string{"192 0 0xf0000000 3 0x22 -1 0"}, "-12 ENOMEM", ""},
		{[]string{"162 vector 0"}, "0", ""},
		{[]string{"13 0"}, "1735689600", ""},
		{[]string{openReadWrite, "19 3 0x7000000 0", "4 3 name 1"}, "-28 ENOSPC", "process.disk-full"},
		{[]string{"2"}, "-38 ENOSYS", "process.no-processes"},
		{[]string{"11 name 0 0"}, "-13 EACCES", "process.no-programs"},
		{[]string{"102 1 buffer"}, "-13 EACCES", "process.no-network"},
		{[]string{"9999"}, "-38 ENOSYS", "process.unknown-call"},
	} {
		p, s := lastService(t, Options{Files: map[string][]byte{"./data.txt": []byte("0123456789")}}, test.calls...)
		note := ""
		for _, n := range p.Notes() {
			note += n.Message.ID
		}
		expect(t, fmt.Sprint(test.calls), []string{strings.TrimSpace(s.Result + " " + s.Error), note}, []string{test.want, test.note})
	}
}

func TestBothInterfacesOfA64BitProgram(t *testing.T) {
	p := start(t, `global _start | section .data | hi: db "hi" | section .text
_start: mov eax, 1 | mov edi, 1 | mov rsi, hi | mov edx, 2 | syscall | after: mov r12, rcx
	mov eax, 4 | mov ebx, 9 | int 0x80 | mov r13, rax
	mov r14, 3 | again: mov eax, 57 | syscall | dec r14 | jnz again
	mov eax, 60 | syscall`, Options{})
	expect(t, "status and output", []any{finish(t, p).Status, string(p.Console.Bytes())}, []any{1, "hi"})
	expect(t, "rcx after syscall, and rax after int 0x80", p.Machine.R[12:14], []uint64{p.program.Symbol("after").Address, 1<<64 - 9})
	expect(t, "notes for a call made three times", len(p.Notes()), 1)
}

func TestSnapshotsShareFiles(t *testing.T) {
	p := start(t, bare32, Options{Files: map[string][]byte{"big": make([]byte, 1<<20)}})
	fd := int(p.open("big", readAndWrite, 0))
	first := p.Snapshot()
	p.write(1, fd, []byte("changed"))
	if cost := p.Snapshot().BytesBeyond(first); cost < blockSize || cost > 32<<10 {
		t.Errorf("a write of a few bytes costs a snapshot %d", cost)
	}
	p.Restore(first)
	expect(t, "the first byte", p.Files()["big"][0], 0)
}

// Every system call and library function is given the kinds of value that a wrong program passes.
func TestWrongArgumentsEndInAnErrorOrAnOutcome(t *testing.T) {
	for _, bits := range []int{32, 64} {
		source := fmt.Sprintf("bits %d | global main | section .data | text: db \"r+%%s%%d%%n%%[a-%%5$Lf 12\", 0 | section .text | main: ret | gate: int 0x80 | db 0x0f, 0x05", bits)
		var functions []string
		for _, name := range libcdecl.Names() {
			if libcdecl.IsFunction(name) {
				source, functions = source+" | extern $"+name+" | call $"+name, append(functions, name)
			}
		}
		p := start(t, source, Options{})
		p.OnService = func(*Service) {}
		p.Console.AddInput([]byte("12 words\n"))
		p.Console.CloseInput()
		m, word, gate := p.Machine, p.Machine.WordSize(), p.program.Symbol("gate").Address
		first, random := p.Snapshot(), rand.New(rand.NewPCG(1, uint64(bits)))
		pool := []uint64{0, 1, 2, 3, 7, 64, 4096, 200000, 1<<31 - 1, 1 << 63, 1<<64 - 1, 1<<64 - 100, 1<<64 - 4096, gate,
			p.program.Symbol("text").Address, p.program.Symbol("text").Address + 2, m.R[machine.SP] - 600, m.R[machine.SP] &^ 4095}
		pick := func() uint64 { return x86.Truncate(pool[random.IntN(len(pool))], word) }
		for turn := range 20000 {
			if p.outcome != nil || turn%50 == 0 {
				p.Restore(first)
			}
			m.R[machine.SP] = first.Machine.R[machine.SP] - 128
			for n := range 2 * word {
				if m.Poke(m.R[machine.SP]+uint64(n*word), binary.LittleEndian.AppendUint64(nil, pick())); n != machine.SP {
					m.R[n] = pick()
				}
			}
			name := functions[random.IntN(len(functions))]
			if m.PC = p.program.Symbol(name).Address; turn%3 == 0 {
				row := systemCalls[random.IntN(len(systemCalls))]
				if m.PC, m.R[machine.AX], name = gate, uint64(uint32(row.number32)), row.prototype; bits == 64 && turn%2 == 0 {
					m.PC, m.R[machine.AX] = gate+2, uint64(row.number64)
				}
			} else if turn%10 == 1 {
				m.PC += program.ImportSize / 2
			}
			before := m.Steps
			if status := p.Run(before + 1); status != Ended && m.Steps != before+1 {
				t.Fatalf("%s neither ran nor ended the run", name)
			}
			pool[turn%2+3] = m.R[machine.AX] // results, such as blocks and streams, become arguments
		}
	}
}
