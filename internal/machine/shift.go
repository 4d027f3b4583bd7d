package machine

import "stackglass/internal/x86"

// The plain shifts are micro-ops. With a count of 0, all of these still write their operand and leave the flags.

func (m *Machine) shiftCount(in *x86.Inst, count *x86.Operand) uint64 {
	if in.Args[0].Size == 8 {
		return m.read(in, count) & 63
	}
	return m.read(in, count) & 31
}

func (m *Machine) rotate(in *x86.Inst) {
	dst := &in.Args[0]
	value, count, width := m.readToUpdate(in, dst), m.shiftCount(in, &in.Args[1]), 8*uint64(dst.Size)
	left := count % width
	if in.Op == x86.ROR {
		left = width - left
	}
	value = value<<left | value>>(width-left)
	m.write(in, dst, value)
	switch top := value >> (width - 1) & 1; {
	case count == 0:
	case in.Op == x86.ROL:
		m.setCarryAndOverflow(value&1, top^value&1)
	default:
		m.setCarryAndOverflow(top, top^value>>(width-2)&1)
	}
}

func (m *Machine) rotateThroughCarry(in *x86.Inst) {
	dst := &in.Args[0]
	value, count, width := m.readToUpdate(in, dst), m.shiftCount(in, &in.Args[1]), 8*uint64(dst.Size)
	carry, overflow := carryFlag(m.carries), overflowFlag(m.carries)
	for range count % (width + 1) {
		top := value >> (width - 1) & 1
		if in.Op == x86.RCL {
			value, carry = value<<1|carry, top
		} else {
			value, carry = value>>1|carry<<(width-1), value&1
		}
		overflow = top ^ value>>(width-1)&1
	}
	m.write(in, dst, value)
	m.setCarryAndOverflow(carry, overflow)
}

func (m *Machine) shiftDouble(in *x86.Inst) {
	dst := &in.Args[0]
	old, fill, count := m.readToUpdate(in, dst), m.read(in, &in.Args[1]), m.shiftCount(in, &in.Args[2])
	if count == 0 {
		m.write(in, dst, old)
		return
	}
	width := 8 * uint64(dst.Size)
	value, carry := old<<count|fill>>(width-count), old>>(width-count)&1
	if in.Op == x86.SHRD {
		value, carry = old>>count|fill<<(width-count), old>>(count-1)&1
	}
	m.write(in, dst, value)
	m.setArithmetic(value, 0, int(dst.Size))
	m.setCarryAndOverflow(carry, (old^value)>>(width-1)&1)
}
