package machine

import (
	"math/bits"

	"stackglass/internal/x86"
)

// pair returns the registers that hold the low and high halves of a double-width number.
func pair(size int) (low, high x86.Reg) {
	if size == 1 {
		return x86.AL, x86.AH
	}
	return x86.GPR(AX, size), x86.GPR(DX, size)
}

// multiplyWide is mul and the imul with one operand.
func (m *Machine) multiplyWide(in *x86.Inst) {
	size, signed := int(in.Args[0].Size), in.Op == x86.IMUL
	lowReg, highReg := pair(size)
	a, b := m.Reg(lowReg), m.read(in, &in.Args[0])
	high, low := bits.Mul64(a, b)
	if size < 8 {
		high = low >> (8 * size)
	}
	fill := uint64(0) // the high half of a product that fits in the low one
	if signed {
		sign := func(v uint64) uint64 { return uint64(x86.SignExtend(v, size) >> 63) }
		high -= sign(a)&b + sign(b)&a
		fill = sign(low)
	}
	m.SetReg(lowReg, low)
	m.SetReg(highReg, high)
	overflow := bit(x86.Truncate(high^fill, size) != 0)
	m.setCarryAndOverflow(overflow, overflow)
}

func (m *Machine) divide(in *x86.Inst) {
	size := int(in.Args[0].Size)
	lowReg, highReg := pair(size)
	divisor, low, high := m.read(in, &in.Args[0]), m.Reg(lowReg), m.Reg(highReg)
	if divisor == 0 {
		raise(DivideByZero)
	}
	if size < 8 {
		low, high = high<<(8*size)|low, 0
	}
	largest := x86.Truncate(^uint64(0), size)
	var negativeDividend, negativeQuotient bool
	if in.Op == x86.IDIV {
		if size < 8 {
			low = uint64(x86.SignExtend(low, 2*size))
			high = uint64(int64(low) >> 63)
		}
		if negativeDividend = int64(high) < 0; negativeDividend {
			low, high = -low, -high-bit(low != 0)
		}
		signed := x86.SignExtend(divisor, size)
		divisor, negativeQuotient = uint64(max(signed, -signed)), negativeDividend != (signed < 0)
		largest = largest>>1 + bit(negativeQuotient)
	}
	if high >= divisor {
		raise(DivideOverflow)
	}
	quotient, remainder := bits.Div64(high, low, divisor)
	if quotient > largest {
		raise(DivideOverflow)
	}
	if negativeQuotient {
		quotient = -quotient
	}
	if negativeDividend {
		remainder = -remainder
	}
	m.SetReg(lowReg, quotient)
	m.SetReg(highReg, remainder)
}
