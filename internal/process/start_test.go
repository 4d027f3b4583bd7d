package process

import (
	"errors"
	"testing"

	"stackglass/internal/build"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
)

const (
	bare32   = "global _start | section .data | count: dd 1, 2 | section .text | _start: hlt"
	bare64   = "global _start | section .text | _start: mov rax, 1"
	nested32 = "global main | section .text | main: call f | ret | f: call g | ret | g: ret"
	main64   = "global main | section .text | main: mov rax, [fs:0x28] | ret"
)

func slotNamed(t *testing.T, p *Process, name string) StartupSlot {
	t.Helper()
	for _, slot := range p.Startup() {
		if slot.Name == name {
			return slot
		}
	}
	t.Fatalf("there is no slot %s", name)
	return StartupSlot{}
}

func TestStartupSlotsCoverTheStack(t *testing.T) {
	for source, below := range map[string]uint64{bare32: 0, bare64: 0, nested32: 12, main64: 0, "mov eax, 1": 4, "mov rax, 1": 8} {
		for _, top := range []*uint64{nil, new(uint64(100)), new(uint64(0x88c)), new(uint64(0x7fff1233)), new(uint64(0x8100000))} {
			p := start(t, source, Options{Args: []string{"one", ""}, StackTop: top})
			m := p.Machine
			at, word := m.Stack().High, m.WordSize()
			for _, slot := range p.Startup() {
				if at -= uint64(slot.Size); slot.Address != at || !m.LastWriter(at).Known {
					t.Fatalf("%s: %+v is not at %#x, or not marked as written", source, slot, at)
				}
			}
			expect(t, source+": bytes below the slots", at-m.R[machine.SP], below)
			if top != nil {
				expect(t, source+": top", m.Stack().Base, *top)
			} else {
				expect(t, source+": alignment and size", []uint64{m.Stack().Base % 16, m.Stack().Base - m.Stack().Low}, []uint64{0, DefaultStackSize})
			}
			expect(t, "argc", m.PeekInt(slotNamed(t, p, "argc").Address, word), 3)
			expect(t, "argv[1]", string(m.String(m.PeekInt(slotNamed(t, p, "argv[1]").Address, word), 9)), "one")
			expect(t, "the page size", m.PeekInt(slotNamed(t, p, "auxv AT_PAGESZ").Address, word), 4096)
			expect(t, "address 0", m.RegionAt(0), nil)
		}
	}
}

func TestSmallStacks(t *testing.T) {
	p := start(t, nested32, Options{StackTop: new(uint64(0x88c))})
	for _, want := range []uint64{0x888, 0x884, 0x880} {
		p.Run(p.Machine.Steps + 1)
		expect(t, "esp", p.Machine.R[machine.SP], want)
	}
	p = start(t, `extern puts | global main | section .text | main: mov eax, [esp+8] | push dword [eax+4] | call puts | pop eax | mov eax, [esp+4] | ret`,
		Options{StackTop: new(uint64(32)), Args: []string{"fits"}})
	expect(t, "status and output", []any{finish(t, p).Status, string(p.Console.Bytes())}, []any{2, "fits\n"})

	p = start(t, "global main | section .text | main: call main", Options{StackSize: 100})
	expect(t, "overflow", []any{finish(t, p).Signal, p.Machine.Steps}, []any{machine.SIGSEGV, uint64(25)})
}

func TestCanary(t *testing.T) {
	for source, want := range map[string]uint64{main64: canary, "mov eax, [gs:0x14]": canary & 0xffffffff} {
		p := start(t, source, Options{})
		p.Run(2)
		expect(t, source, p.Machine.R[machine.AX], want)
	}
}

func TestSet(t *testing.T) {
	p := start(t, "mov eax, [esp+4] | ret", Options{Set: []string{
		"EBX = -1", "bl='A'", "[esp+4]=7", "byte ptr [esp + 4 + 1] = 15h", "esi=2*3+0x10 - 1", "ecx=esp", "zf=1",
	}})
	m := p.Machine
	m.OnEvent = func(e machine.Event) { t.Errorf("unexpected %+v", e) }
	expect(t, "ecx", m.R[machine.CX], m.R[machine.SP])
	finish(t, p)
	expect(t, "registers", []uint64{m.R[machine.AX], m.R[machine.BX], m.R[machine.SI], uint64(m.Flags() & 0x40)}, []uint64{0x1507, 0xffffff41, 21, 0x40})

	p = start(t, bare32, Options{Set: []string{"word [count+2]=0x10"}})
	expect(t, "count", p.Machine.PeekInt(p.program.Symbol("count").Address, 8), 0x2_0010_0001)
}

func TestBadOptions(t *testing.T) {
	prog := assemble(t, bare32, build.Options{})
	set := func(text string) Options { return Options{Set: []string{text}} }
	for _, test := range []struct {
		want string
		o    Options
	}{
		{"process.stack-clash", Options{StackTop: &prog.Entry}},
		{"process.stack-clash", Options{StackTop: new(prog.Entry + 1<<20), StackSize: 2 << 20}},
		{"process.stack-top-too-high", Options{StackTop: new(uint64(0xfffffff0))}},
		{"process.stack-top-too-high", Options{StackTop: new(^uint64(0))}},
		{"process.stack-too-small", Options{StackTop: new(uint64(0))}},
		{"process.stack-too-large", Options{StackSize: 1 << 40}},
		{"process.arguments-too-long", Options{Args: []string{string(make([]byte, 3<<20))}}},
		{"process.files-too-large", Options{Files: map[string][]byte{"big": make([]byte, MaxFileBytes+1)}}},
		{"process.set-syntax", set("eax")},
		{"process.set-syntax", set("eax=")},
		{"process.set-syntax", set("eax=1 2")},
		{"process.set-syntax", set("eax=12z")},
		{"process.set-syntax", set("huge [esp]=1")},
		{"process.set-register", set("rax=1")},
		{"process.set-register", set("count=1")},
		{"process.set-name", set("[cuont]=1")},
		{"process.set-stack-pointer", set("esp=1")},
		{"process.set-unmapped", set("[0]=1")},
		{"process.set-too-large", set("al=256")},
		{"process.set-flag", set("zf=2")},
	} {
		_, err := Start(prog, test.o)
		if message, _ := errors.AsType[i18n.Message](err); message.ID != test.want {
			t.Errorf("%v: got %v, want %s", test.o.Set, err, test.want)
		}
	}
}

func TestHowFragmentsEnd(t *testing.T) {
	for _, test := range []struct {
		source, how string
		steps       uint64
	}{
		{"mov eax, 1 | ret", "process.end-returned", 2},
		{"mov esp, ebp | pop ebp | ret", "process.end-returned", 3},
		{"push 1 | push 2", "process.end-ran-out", 2},
		{"call f | f2: nop | f: nop | ret", "process.end-ran-into", 4},
		{"call f | jmp f | f: nop | ret", "process.end-returned", 6},
		{"call f | call g | ret | f: nop | g: ret", "process.end-returned", 6},
		{"push 'A' | call putchar | pop eax", "process.end-ran-out", 4},
		{"nop | call missing", "libc.unsupported-function", 2},
	} {
		p := start(t, test.source, Options{})
		expect(t, test.source, []any{finish(t, p).Message.ID, p.Machine.Steps}, []any{test.how, test.steps})
		expect(t, test.source+" has a note", len(p.Notes()) == 1, test.how == "process.end-ran-into")
	}
	p := start(t, "push 'A' | call putchar | pop eax", Options{})
	finish(t, p)
	expect(t, "output", p.Console.Output(), []Chunk{{4, Stdout, []byte("A")}})
}

func TestCallPassesArgumentsByTheConvention(t *testing.T) {
	for source, want := range map[string]uint64{
		"global f | section .text | f: mov eax, [esp+8] | movzx eax, byte [eax+1] | sub eax, [esp+4] | ret": 'i' + 5,
		"global f | section .text | f: movzx eax, byte [rsi+1] | sub rax, rdi | ret":                        'i' + 5,
	} {
		p, err := Start(assemble(t, source, build.Options{Call: `f(-5, "hi")`}), Options{})
		if err != nil {
			t.Fatal(err)
		}
		expect(t, source, []any{finish(t, p).Kind, p.Machine.R[machine.AX]}, []any{OutcomeEnd, want})
	}
}
