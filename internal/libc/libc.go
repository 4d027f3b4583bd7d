// Package libc is the C library, written in Go. It gives the results that glibc does.
//
// A call is one step. The function reads its arguments where the convention puts
// them, and never runs the program's code or blocks: it gives an [Answer]. All of
// its state is in guest memory, so a snapshot of the machine holds it, even in the
// middle of qsort. A step that cannot finish changes nothing (memory.go).
//
// Package libcdecl declares the functions, and table.go gives each its body.
package libc

import (
	"math"
	"slices"

	"stackglass/internal/abi"
	"stackglass/internal/i18n"
	"stackglass/internal/libcdecl"
	"stackglass/internal/machine"
	"stackglass/internal/program"
)

// System is the kernel under the library. A result is that of a system call: an error is its number, negated.
type System interface {
	// Call makes the system call with this name, and CallNumber the one with this number.
	Call(name string, args ...uint64) int64
	CallNumber(number uint64, args ...uint64) int64
	// Read and Write are for bytes that are not in guest memory.
	Read(fd int, limit uint64) (data []byte, result int64)
	Write(fd int, data []byte) int64
	IsTerminal(fd int) bool
	Sleep(nanoseconds uint64)
	// RunningTime returns the nanoseconds that the program has run for, without sleep.
	RunningTime() uint64
}

// Wait is the result of a read that needs input which has not come yet.
const Wait = math.MinInt64

// Answer is how a step of the library came out.
type Answer struct {
	Kind    AnswerKind
	Fault   *machine.Fault // of Faulted
	Message i18n.Message   // of Aborted, OverLimit and Unsupported
	Service *Service       // of Done, if it was asked for
}

// AnswerKind is a way for a step to come out. After all but Done, the machine is as it was.
type AnswerKind uint8

// The kinds of answer.
const (
	Done AnswerKind = iota // the function returned, called back or exited, and the step is counted
	Waits
	Faulted
	Aborted
	OverLimit
	Unsupported
)

// resumeOffset is where in a function's stub its callbacks return to.
const resumeOffset = program.ImportSize / 2

// Library is the library of one program. It is not safe for concurrent use.
type Library struct {
	base       uint64 // of its own memory
	word       int
	convention *abi.Convention
	program    string
	// The addresses of the variables environ, stdin, stdout and stderr.
	environ  uint64
	standard [3]uint64
	gates    map[uint64]gate
	scratch  *call // used again by every call, with its buffers
}

type gate struct {
	name        string
	declaration *libcdecl.Function // nil if the library lacks it
	body        body
	stub        uint64
}

// New sets the library up in [Size] bytes of zeros at base, and puts a gate at each function that p imports.
func New(m *machine.Machine, p *program.Program, base, envp uint64) *Library {
	l := &Library{
		base: base, word: m.WordSize(), convention: p.Convention.Platform(), program: p.Name,
		environ: base + environAt, standard: [3]uint64{base + standardAt, base + standardAt + 8, base + standardAt + 16},
		gates: map[uint64]gate{}, scratch: new(call),
	}
	for _, imported := range p.Imports {
		if imported.IsVariable {
			l.placeVariable(imported)
			continue
		}
		g := gate{name: imported.Name, declaration: libcdecl.Lookup(imported.Name), stub: imported.Address}
		if g.declaration != nil {
			g.body = bodies()[g.declaration.Base]
		}
		for _, address := range [...]uint64{g.stub, g.stub + resumeOffset} {
			l.gates[address] = g
			m.AddGate(address)
		}
	}
	c := l.begin(m, nil)
	c.setWord(l.environ, envp)
	c.startStreams()
	c.commit()
	return l
}

// placeVariable moves a variable into the program's own storage, as a copy relocation does.
func (l *Library) placeVariable(variable program.Import) {
	if fd := slices.Index([]string{"stdin", "stdout", "stderr"}, variable.Name); fd >= 0 {
		l.standard[fd] = variable.Address
	} else if variable.Name == "environ" {
		l.environ = variable.Address
	}
}

// Serve does the step at the gate that m has stopped at.
// inspect, if not nil, is shown the arguments before the step changes anything, also if it then faults.
func (l *Library) Serve(m *machine.Machine, system System, describe bool, inspect func(*Service)) Answer {
	g := l.gates[m.PC]
	resumed := m.PC != g.stub
	switch {
	case g.body.run == nil:
		return Answer{Kind: Unsupported, Message: i18n.M("libc.unsupported-function", "Name", g.name)}
	case resumed && !g.body.callsBack:
		return Answer{Kind: Faulted, Fault: &machine.Fault{Kind: machine.InvalidInstruction}}
	}
	c := l.begin(m, system)
	c.gate, c.resumed, c.inspector = g, resumed, inspect
	if describe || inspect != nil {
		c.service = &Service{Name: g.name, Resumed: resumed}
	}
	return c.attempt(c.step)
}

// Flush writes out what the streams hold, for a run that ends without exit. The machine stays as it is.
func (l *Library) Flush(m *machine.Machine, system System) {
	c := l.begin(m, system)
	c.attempt(func() { c.flushAll() })
	c.rollBack()
}

// Unwritten returns how many bytes are still in the buffer of stdout.
func (l *Library) Unwritten(m *machine.Machine) (count uint64) {
	c := l.begin(m, nil)
	c.attempt(func() {
		if s := c.stream(c.streamAddress(stdout)); s.is(writing) {
			count = s.end
		}
	})
	return count
}
