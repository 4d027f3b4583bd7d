package machine

import (
	"encoding/binary"

	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// Threads take turns between instructions, so every instruction is atomic and lock adds nothing.

func (m *Machine) exchange(in *x86.Inst) {
	first, second := &in.Args[0], &in.Args[1]
	if second.Kind == x86.Memory {
		first, second = second, first
	}
	old := m.readToUpdate(in, first)
	m.write(in, first, m.Reg(second.Reg))
	m.SetReg(second.Reg, old)
}

func (m *Machine) exchangeAndAdd(in *x86.Inst) {
	dst, src := &in.Args[0], in.Args[1].Reg
	a, b := m.readToUpdate(in, dst), m.Reg(src)
	m.write(in, dst, a+b)
	if dst.Reg != src {
		m.SetReg(src, a)
	}
	m.setArithmetic(a+b, addCarries(a, b, a+b), int(dst.Size))
}

func (m *Machine) compareAndExchange(in *x86.Inst) {
	dst := &in.Args[0]
	accumulator := x86.GPR(AX, int(dst.Size))
	expected, found := m.Reg(accumulator), m.readToUpdate(in, dst)
	if expected == found {
		m.write(in, dst, m.Reg(in.Args[1].Reg))
	} else {
		m.SetReg(accumulator, found)
	}
	m.compare(expected, found, int(dst.Size))
}

func (m *Machine) compareAndExchangePair(in *x86.Inst) {
	address, half := m.Address(in, &in.Args[0]), 4
	if in.Op == x86.CMPXCHG16B {
		half = 8
		requireAligned(address, 16, program.Write)
	}
	m.Require(address, uint64(2*half), program.Write)
	low, high := m.Load(address, half), m.Load(address+uint64(half), half)
	lowReg, highReg := pair(half)
	equal := low == m.Reg(lowReg) && high == m.Reg(highReg)
	if equal {
		data := binary.LittleEndian.AppendUint64(nil, m.R[BX])[:half]
		m.Write(address, binary.LittleEndian.AppendUint64(data, m.R[CX])[:2*half])
	} else {
		m.SetReg(lowReg, low)
		m.SetReg(highReg, high)
	}
	m.updateFlags(x86.ZF, uint32(bit(equal))*x86.ZF)
}
