package process

import (
	"encoding/binary"

	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// Options say how to start a program. The zero value is what a shell with a pipe would do.
type Options struct {
	Args []string // argv[1] on
	Env  []string // nil gives a small fixed environment
	// StackTop is the stack pointer just before the entry function is called.
	StackTop *uint64
	// StackSize is the room below that. 0 gives DefaultStackSize.
	StackSize uint64
	Files     map[string][]byte
	Terminal  bool // the console is a terminal, so the library writes out each line
	// Set holds assignments to make at step 0, such as eax=5, [esp+4]=7 and dword [name]=0x10.
	Set []string
}

// Start returns the process at step 0. An error is an [i18n.Message].
func Start(prog *program.Program, o Options) (*Process, error) {
	p := &Process{
		Machine: machine.New(prog.Convention), Console: &Console{}, owner: new(owner),
		shared: &shared{program: prog, isTerminal: o.Terminal, notes: notes{seen: map[notePlace]bool{}}},
	}
	if err := p.mountFiles(o.Files); err != nil {
		return nil, err
	}
	p.loadSegments()
	stack, err := p.buildStack(o)
	if err != nil {
		return nil, err
	}
	// An executable brings its own library, and a bare assembly program has no thread pointer.
	if prog.Start != program.AsProcess || len(prog.Imports) > 0 || prog.TLS != nil {
		if err := p.startRuntime(stack); err != nil {
			return nil, err
		}
	}
	if fault := machine.Catch(func() { err = p.enterWith(stack, o.Set) }); fault != nil {
		return nil, i18n.M("process.stack-too-small")
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}

func pageDown(address uint64) uint64 { return address &^ (machine.PageSize - 1) }
func pageUp(address uint64) uint64   { return pageDown(address + machine.PageSize - 1) }

func (p *Process) loadSegments() {
	for _, s := range p.program.Segments {
		end := pageUp(s.Address + s.Size)
		p.Machine.Map(machine.Region{Start: pageDown(s.Address), End: end, Permission: s.Permission, Name: s.Name})
		p.heapStart = max(p.heapStart, end)
	}
	for _, s := range p.program.Segments {
		p.Machine.Poke(s.Address, s.Data)
	}
	p.heapEnd = p.heapStart
}

// canary is the stack protector's value. Its low byte is zero, as in glibc, so that no string copy can forge it.
const canary = 0x5ca1ab1e_c0ffee00

// startRuntime does what the dynamic linker would: it sets up the thread's own variables, and the library.
func (p *Process) startRuntime(stack *firstStack) error {
	m, word := p.Machine, uint64(p.Machine.WordSize())
	var tls program.TLS
	if p.program.TLS != nil {
		tls = *p.program.TLS
	}
	align := max(tls.Align, machine.PageSize)
	start, ok := p.mapAnywhere(pageUp(tls.Size)+align+machine.PageSize, int(word), readWrite, machine.LibraryRegion)
	if !ok {
		return i18n.M("process.no-room")
	}
	thread := (start + tls.Size + align - 1) / align * align
	m.Poke(thread-tls.Size, tls.Data)
	// The thread control block points to itself in its first and third words, and has the canary in its sixth.
	for index, value := range [...]uint64{0: thread, 2: thread, 5: canary} {
		m.Poke(thread+uint64(index)*word, binary.LittleEndian.AppendUint64(nil, value)[:word])
	}
	if m.Bits == 64 {
		m.FSBase = thread
	} else {
		m.TLS[0], m.GSBase = machine.Descriptor{Present: true, Base: thread}, thread
		m.Selectors[x86.GS.Number()] = machine.FirstTLSEntry<<3 | 3
	}
	return p.startLibrary(stack)
}

// enterWith enters the program and makes the assignments of --set.
func (p *Process) enterWith(stack *firstStack, settings []string) error {
	m := p.Machine
	p.fillPreserved()
	if len(settings) == 0 {
		p.enter(stack)
		return nil
	}
	// A setting speaks of step 0, but the made-up call must see the registers that it sets, or
	// the callee would seem to have changed them. So enter once to work the settings out, and again.
	before := m.Snapshot()
	p.enter(stack)
	var assignments []assignment
	for _, text := range settings {
		a, err := p.parseAssignment(text)
		if err != nil {
			return err
		}
		a.apply(m)
		assignments = append(assignments, a)
	}
	m.Restore(before)
	stack.presets = assignments
	p.enter(stack)
	for _, a := range assignments {
		a.apply(m)
	}
	return nil
}

// fillPreserved gives each callee-saved register its number in every digit, where a real caller would leave anything.
func (p *Process) fillPreserved() {
	if p.program.Start == program.AsProcess {
		return
	}
	for _, r := range p.program.Convention.Preserved.Regs(p.Machine.WordSize()) {
		if r.Class() == x86.General && !r.Is(x86.EBP) {
			p.Machine.SetReg(r, 0x11111111_11111111*uint64(r.Number()))
		}
	}
}

func (p *Process) enter(stack *firstStack) {
	m, prog := p.Machine, p.program
	m.R[machine.SP], m.R[machine.BP], m.PC = stack.pointer, stack.framePointer, prog.Entry
	p.passArguments(stack)
	for _, a := range stack.presets {
		if a.reg != x86.NoReg {
			a.apply(m)
		}
	}
	if prog.Start != program.Called {
		m.StartStack(stack.low, stack.high)
		return
	}
	m.PC = prog.Call.Caller
	m.StartStack(stack.low, stack.high)
	m.Call(prog.Entry, prog.Call.Caller)
	p.addFragmentGates()
	if frame := prog.Call.Frame; frame != nil {
		p.runPrologue(frame)
	}
}

// runPrologue builds the frame that code from the middle of a function expects.
func (p *Process) runPrologue(frame *program.Frame) {
	m, word := p.Machine, p.Machine.WordSize()
	if frame.SavesFramePointer {
		m.Push(m.R[machine.BP], word)
		m.R[machine.BP] = m.R[machine.SP]
	}
	m.Require(m.R[machine.SP]-uint64(frame.Locals), uint64(frame.Locals), program.Write)
	m.R[machine.SP] -= uint64(frame.Locals)
	for _, r := range frame.Pushed {
		m.Push(m.Reg(r), word)
	}
}
