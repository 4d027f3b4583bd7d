package machine

import (
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// requireRoom faults unless size bytes can be pushed, so that a run of pushes is all or nothing.
func (m *Machine) requireRoom(size uint64) { m.Require(m.wrap(m.R[SP]-size), size, program.Write) }

func (m *Machine) enter(in *x86.Inst) {
	size, locals, level := int(in.Size), uint64(uint16(in.Args[0].Value)), int(in.Args[1].Value&31)
	pushed, outer := uint64((level+1)*size), func(i int) uint64 { return m.wrap(m.R[BP] - uint64(i*size)) }
	m.requireRoom(pushed)
	for i := 1; i < level; i++ {
		m.Require(outer(i), uint64(size), program.Read)
	}
	m.Require(m.wrap(m.R[SP]-pushed-locals), uint64(size), program.Write)

	m.pushAs(m.R[BP], size, m.writer|guarded)
	framePointer := m.R[SP]
	for i := 1; i < level; i++ {
		m.Push(m.Load(outer(i), size), size) // which may be what was just pushed
	}
	if level > 0 {
		m.Push(framePointer, size)
	}
	m.SetReg(x86.GPR(BP, size), framePointer)
	m.moveSP(-int(locals))
}

// pushedSize is the operand size of the instructions whose mnemonic gives it.
func pushedSize(op x86.Op) int {
	switch op {
	case x86.PUSHA, x86.POPA, x86.PUSHF, x86.POPF:
		return 2
	case x86.PUSHFQ, x86.POPFQ:
		return 8
	}
	return 4
}

func (m *Machine) pushAll(in *x86.Inst) {
	size := pushedSize(in.Op)
	m.requireRoom(uint64(8 * size))
	for _, value := range [8]uint64(m.R[:8]) {
		m.Push(value, size)
	}
}

func (m *Machine) popAll(in *x86.Inst) {
	size := pushedSize(in.Op)
	m.Require(m.R[SP], uint64(8*size), program.Read)
	for n := DI; n >= AX; n-- {
		if n != SP {
			m.SetReg(x86.GPR(n, size), m.Load(m.R[SP], size))
		}
		m.moveSP(size)
	}
}

func (m *Machine) pushFlags(in *x86.Inst) { m.Push(uint64(m.Flags()), pushedSize(in.Op)) }

func (m *Machine) popFlags(in *x86.Inst) {
	size := pushedSize(in.Op)
	value := uint32(m.Load(m.R[SP], size))
	if value&x86.TF != 0 {
		raise(Breakpoint) // a real processor traps one instruction later
	}
	m.updateFlags(uint32(x86.Truncate(^uint64(0), size)), value)
	m.moveSP(size)
}
