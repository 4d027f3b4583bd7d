package machine

import "stackglass/internal/x86"

// The indexes of the general registers in [CPU.R].
const (
	AX = iota
	CX
	DX
	BX
	SP
	BP
	SI
	DI
)

// Micro-ops also index the scratch words that follow the registers.
const (
	zero        = 16 + iota // never written
	tempAddress             // an address that takes more than a base and a displacement
	tempSource
	tempValue
	tempOldSP
	scratchCount = iota
)

// CPU is the registers.
type CPU struct {
	R       [16]uint64
	scratch [scratchCount]uint64
	PC      uint64
	flags
	FloatUnit
	Segments
}

func (c *CPU) reset(bits int) {
	c.control = x86.IF | 2
	c.SetFlags(0)
	c.resetFloat()
	c.resetSegments(bits)
}

// Reg returns the value of a general or segment register, or of the instruction pointer.
func (c *CPU) Reg(r x86.Reg) uint64 {
	switch {
	case r.IsHighByte():
		return c.R[r.Number()] >> 8 & 0xff
	case r.Class() == x86.General:
		return x86.Truncate(c.R[r.Number()], r.Size())
	case r.Class() == x86.Segment:
		return uint64(c.Selectors[r.Number()])
	case r.Class() == x86.InstructionPointer:
		return c.PC
	}
	return 0
}

// SetReg writes a general register as an instruction does: 32 bits clear the upper half, and fewer leave the rest.
func (c *CPU) SetReg(r x86.Reg, value uint64) {
	whole := &c.R[r.Number()]
	switch size := r.Size(); {
	case r.IsHighByte():
		*whole = *whole&^0xff00 | value&0xff<<8
	case size >= 4:
		*whole = x86.Truncate(value, size)
	default:
		*whole ^= x86.Truncate(*whole^value, size)
	}
}
