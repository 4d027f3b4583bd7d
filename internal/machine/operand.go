package machine

import (
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// Address returns where a memory operand of in is.
func (s *State) Address(in *x86.Inst, o *x86.Operand) uint64 {
	offset := uint64(o.Value)
	if o.Base.Class() == x86.General {
		offset += s.R[o.Base.Number()]
	}
	if o.Index != x86.NoReg {
		offset += s.R[o.Index.Number()] * uint64(o.Scale)
	}
	return s.linear(in, in.Segment, offset)
}

func (s *State) linear(in *x86.Inst, segment x86.Reg, offset uint64) uint64 {
	return x86.Truncate(s.SegmentBase(segment)+x86.Truncate(offset, int(in.AddrSize)), s.WordSize())
}

// read returns an operand of up to 8 bytes: a general register, memory or an immediate.
func (m *Machine) read(in *x86.Inst, o *x86.Operand) uint64 {
	switch o.Kind {
	case x86.Register:
		return m.Reg(o.Reg)
	case x86.Memory:
		return m.Load(m.Address(in, o), int(o.Size))
	}
	return uint64(o.Value)
}

// readToUpdate is read for an operand that will be written, so that the write cannot fault.
func (m *Machine) readToUpdate(in *x86.Inst, o *x86.Operand) uint64 {
	if o.Kind == x86.Memory {
		m.Require(m.Address(in, o), uint64(o.Size), program.Write)
	}
	return m.read(in, o)
}

// write sets a general register or up to 8 bytes of memory.
func (m *Machine) write(in *x86.Inst, o *x86.Operand, value uint64) {
	if o.Kind == x86.Register {
		m.SetReg(o.Reg, value)
	} else {
		m.Store(m.Address(in, o), int(o.Size), value)
	}
}
