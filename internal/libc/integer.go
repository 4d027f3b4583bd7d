package libc

import (
	"encoding/binary"
	"math/big"
	"math/bits"

	"stackglass/internal/libcdecl"
	"stackglass/internal/machine"
	"stackglass/internal/x86"
)

// The bodies here serve every width. Arguments come extended to 128 bits, and the result is cut to its declared type.

func (c *call) wide(i int) value { return value{c.arg[i], c.upper[i]} }

func (c *call) returnWide(v value) uint64 {
	c.high = v.high
	return v.low
}

func (c *call) operandSize() int { return c.declaration.Parameters[0].Type.Size(c.word) }

func (v value) negatedIf(negate bool) value {
	if negate {
		return value{-v.low, ^v.high + boolean(v.low == 0)}
	}
	return v
}

func (v value) isNegative(t libcdecl.Type) bool { return t.IsSigned() && int64(v.high) < 0 }

func (v value) big(t libcdecl.Type) *big.Int {
	magnitude := v.negatedIf(v.isNegative(t))
	n := new(big.Int).SetBytes(binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(nil, magnitude.high), magnitude.low))
	if v.isNegative(t) {
		n.Neg(n)
	}
	return n
}

func fromBig(n *big.Int) value {
	digits := n.FillBytes(make([]byte, 16))
	return value{binary.BigEndian.Uint64(digits[8:]), binary.BigEndian.Uint64(digits)}
}

func (c *call) divide() (quotient, rest value) {
	t, a, b := c.declaration.Parameters[0].Type, c.wide(0), c.wide(1)
	x, y := a.negatedIf(a.isNegative(t)), b.negatedIf(b.isNegative(t))
	switch {
	case y == value{}:
		panic(&machine.Fault{Kind: machine.DivideByZero})
	case y.high == 0:
		quotient.high = x.high / y.low
		quotient.low, rest.low = bits.Div64(x.high%y.low, x.low, y.low)
	default:
		q, r := new(big.Int).QuoRem(x.big(libcdecl.UnsignedInt128), y.big(libcdecl.UnsignedInt128), new(big.Int))
		quotient, rest = fromBig(q), fromBig(r)
	}
	return quotient.negatedIf(a.isNegative(t) != b.isNegative(t)), rest.negatedIf(a.isNegative(t))
}

func quotientOf(c *call) uint64 {
	quotient, rest := c.divide()
	if c.arg[2] != 0 {
		c.storeValue(c.arg[2], c.declaration.Result, rest)
	}
	return c.returnWide(quotient)
}

func remainderOf(c *call) uint64 {
	_, rest := c.divide()
	return c.returnWide(rest)
}

func div(c *call) uint64 {
	quotient, rest := c.divide()
	if size := c.operandSize(); size <= c.word && quotient == (value{low: 1 << (8*size - 1)}) {
		panic(&machine.Fault{Kind: machine.DivideOverflow})
	}
	return c.returnWide(value{quotient.low, rest.low})
}

func multiply(c *call) uint64 {
	high, low := bits.Mul64(c.arg[0], c.arg[1])
	return c.returnWide(value{low, high + c.arg[0]*c.upper[1] + c.upper[0]*c.arg[1]})
}

func (c *call) shiftCount() uint64 { return c.arg[1] % uint64(8*c.operandSize()) }

func shiftLeft(c *call) uint64 {
	v := c.wide(0)
	for range c.shiftCount() {
		v = value{v.low << 1, v.high<<1 | v.low>>63}
	}
	return c.returnWide(v)
}

func shiftRight(c *call) uint64 {
	v := c.wide(0)
	sign := boolean(v.isNegative(c.declaration.Result)) << 63
	for range c.shiftCount() {
		v = value{v.low>>1 | v.high<<63, v.high>>1 | sign}
	}
	return c.returnWide(v)
}

func abs(c *call) uint64 { return c.wide(0).negatedIf(int64(c.arg[0]) < 0).low }

func popcount(c *call) uint64     { return uint64(bits.OnesCount64(c.arg[0])) }
func parity(c *call) uint64       { return popcount(c) & 1 }
func leadingZeros(c *call) uint64 { return uint64(8*c.operandSize() - bits.Len64(c.arg[0])) }
func trailingZeros(c *call) uint64 {
	return uint64(min(bits.TrailingZeros64(c.arg[0]), 8*c.operandSize()))
}
func firstSet(c *call) uint64  { return uint64(bits.Len64(c.arg[0] & -c.arg[0])) }
func swapBytes(c *call) uint64 { return bits.ReverseBytes64(c.arg[0]) >> (64 - 8*c.operandSize()) }

func redundantSignBits(c *call) uint64 {
	n := x86.SignExtend(c.arg[0], c.operandSize())
	return uint64(8*c.operandSize() - 1 - bits.Len64(uint64(n^n>>63)))
}
