package machine

import (
	"encoding/binary"
	"hash/crc32"
	"math/bits"

	"stackglass/internal/x86"
)

func (m *Machine) testBit(in *x86.Inst) {
	dst, index := in.Args[0], m.read(in, &in.Args[1])
	size := int(dst.Size)
	// An index in a register can reach any bit of memory, before the operand too.
	if dst.Kind == x86.Memory && in.Args[1].Kind == x86.Register {
		dst.Value += x86.SignExtend(index, size) >> 3 &^ int64(size-1)
	}
	mask := uint64(1) << (index % uint64(8*size))
	var value uint64
	if in.Op == x86.BT {
		value = m.read(in, &dst)
	} else {
		value = m.readToUpdate(in, &dst)
	}
	switch in.Op {
	case x86.BTS:
		m.write(in, &dst, value|mask)
	case x86.BTR:
		m.write(in, &dst, value&^mask)
	case x86.BTC:
		m.write(in, &dst, value^mask)
	}
	m.setCarryAndOverflow(bit(value&mask != 0), overflowFlag(m.carries))
}

// scanBits leaves the destination alone when there is no bit to find, as real processors do.
func (m *Machine) scanBits(in *x86.Inst) {
	value := m.read(in, &in.Args[1])
	m.updateFlags(x86.ZF, uint32(bit(value == 0))*x86.ZF)
	switch {
	case value == 0:
	case in.Op == x86.BSF:
		m.SetReg(in.Args[0].Reg, uint64(bits.TrailingZeros64(value)))
	default:
		m.SetReg(in.Args[0].Reg, uint64(bits.Len64(value)-1))
	}
}

func (m *Machine) countBits(in *x86.Inst) {
	value, width := m.read(in, &in.Args[1]), 8*int(in.Args[0].Size)
	count, carry := bits.OnesCount64(value), uint64(0)
	switch in.Op {
	case x86.LZCNT:
		count, carry = width-bits.Len64(value), bit(value == 0)
	case x86.TZCNT:
		count, carry = min(width, bits.TrailingZeros64(value)), bit(value == 0)
	}
	m.SetReg(in.Args[0].Reg, uint64(count))
	m.updateFlags(x86.StatusFlags, uint32(carry*x86.CF|bit(count == 0)*x86.ZF))
}

func (m *Machine) swapBytes(in *x86.Inst) {
	dst, src := &in.Args[0], &in.Args[1]
	if in.Op == x86.BSWAP {
		src = dst
	}
	m.write(in, dst, bits.ReverseBytes64(m.read(in, src))>>(64-8*dst.Size))
}

func (m *Machine) crc32(in *x86.Inst) {
	data := binary.LittleEndian.AppendUint64(nil, m.read(in, &in.Args[1]))[:in.Args[1].Size]
	// The package inverts the sum before and after, and the instruction does not.
	sum := ^crc32.Update(^uint32(m.Reg(in.Args[0].Reg)), crc32.MakeTable(crc32.Castagnoli), data)
	m.SetReg(in.Args[0].Reg, uint64(sum))
}
