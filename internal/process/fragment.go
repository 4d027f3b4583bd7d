package process

import (
	"slices"

	"stackglass/internal/i18n"
	"stackglass/internal/numeric"
	"stackglass/internal/program"
)

// entryDepth is the depth of the code that the made-up caller calls.
const entryDepth = 1

// PassesCommandLine reports whether main is given argc, argv and envp: by the start-up code, or by a
// made-up caller that has no arguments of its own for it.
func PassesCommandLine(p *program.Program) bool {
	if p.Start != program.Called {
		return p.Start == program.ThroughMain
	}
	main := p.Symbol("main")
	return main != nil && main.Address == p.Entry && len(p.Call.Arguments) == 0 && p.Call.Placement == nil
}

func (p *Process) addFragmentGates() {
	call := p.program.Call
	for _, address := range append([]uint64{call.Caller, call.End}, call.Functions...) {
		if address != 0 {
			p.Machine.AddGate(address)
		}
	}
}

// passesGate reports whether the gate is at a function of a fragment that was called or jumped to, not run into.
func (p *Process) passesGate() bool {
	m, call := p.Machine, p.program.Call
	if call == nil || m.PC == call.End || !slices.Contains(call.Functions, m.PC) {
		return false
	}
	wasJustEntered := m.Frame(m.Depth()).Step == m.Steps
	return m.Depth() > entryDepth || m.ArrivedByJump() || wasJustEntered
}

// endOfFragment says how a fragment or a single call ends at this gate, if it does.
func (p *Process) endOfFragment() (how i18n.Message) {
	m, call := p.Machine, p.program.Call
	switch {
	case call == nil:
	case m.PC == call.Caller:
		how = i18n.M("process.end-returned")
	case m.PC == call.End:
		how = i18n.M("process.end-ran-out")
	case slices.Contains(call.Functions, m.PC):
		name := numeric.Hex(m.PC)
		if symbol := p.program.SymbolAt(m.PC); symbol != nil {
			name = symbol.Name
		}
		how = i18n.M("process.end-ran-into", "Name", name)
		p.note(m.Steps, name, i18n.M("process.would-run-on", "Name", name))
	}
	return how
}
