package libm

import (
	"math"
	"math/bits"

	"stackglass/internal/softfloat"
)

// wide is a number with a 128-bit significand, whose top bit is set and is worth 2^exponent. Zero has no bit set.
// Its arithmetic drops the bits that do not fit, and so is good to about 126 bits.
type wide struct {
	high, low uint64
	exponent  int32
	negative  bool
}

const topBit = 1 << 63

// Infinity is only a very large number, so that most formulas find their own limits. A result that
// merely overflows stays well below it.
const (
	infiniteExponent = 1 << 24
	beyondEveryType  = 20_000
)

func infinity(negative bool) wide {
	return wide{high: topBit, exponent: infiniteExponent, negative: negative}
}

// undefined is the result outside a function's domain. It is never an operand.
func undefined() wide { return wide{low: 1} }

func (x wide) isZero() bool      { return x.high == 0 }
func (x wide) isInfinite() bool  { return x.exponent > infiniteExponent/4 }
func (x wide) isUndefined() bool { return x == undefined() }
func (x wide) isBelowZero() bool { return x.negative && !x.isZero() }

// isUnder reports whether x is smaller in magnitude than 2^power.
func (x wide) isUnder(power int32) bool { return x.isZero() || x.exponent < power }

// isSmaller compares magnitudes.
func (x wide) isSmaller(y wide) bool {
	switch {
	case x.isZero() || y.isZero():
		return !y.isZero()
	case x.exponent != y.exponent:
		return x.exponent < y.exponent
	}
	return x.high < y.high || x.high == y.high && x.low < y.low
}

func (x wide) withSign(negative bool) wide { return wide{x.high, x.low, x.exponent, negative} }
func (x wide) negated() wide               { return x.withSign(!x.negative) }
func (x wide) abs() wide                   { return x.withSign(false) }

// scaled returns x × 2^power.
func (x wide) scaled(power int32) wide {
	if !x.isZero() {
		x.exponent += power
	}
	return x
}

// normalized takes a significand whose top bit need not be set.
func normalized(high, low uint64, exponent int32, negative bool) wide {
	if high == 0 {
		if low == 0 {
			return wide{}
		}
		high, low, exponent = low, 0, exponent-64
	}
	shift := uint(bits.LeadingZeros64(high)) & 63
	return wide{high<<shift | low>>1>>(63-shift), low << shift, exponent - int32(shift), negative}
}

func whole(n int64) wide { return normalized(uint64(max(n, -n)), 0, 63, n < 0) }

// nearest returns the whole number nearest to x, which is under 2^62.
func (x wide) nearest() int64 {
	n := int64(x.high>>uint(62-x.exponent)+1) >> 1
	if x.negative {
		return -n
	}
	return n
}

// wholeness reports whether x, which has at most 64 bits, is a whole number, and whether it is an odd one.
func (x wide) wholeness() (isWhole, isOdd bool) {
	lowestBit := int(x.exponent) - 63 + bits.TrailingZeros64(x.high)
	return x.isZero() || lowestBit >= 0, !x.isZero() && lowestBit == 0
}

func shiftRight(high, low uint64, by uint) (uint64, uint64) {
	if by >= 64 {
		return 0, high >> (by - 64)
	}
	return high >> by, high<<1<<(63-by) | low>>by
}

func (x wide) plus(y wide) wide {
	if x.isSmaller(y) {
		x, y = y, x
	}
	if y.isZero() {
		return x
	}
	high, low := shiftRight(y.high, y.low, uint(x.exponent-y.exponent))
	if x.negative != y.negative {
		low, borrow := bits.Sub64(x.low, low, 0)
		return normalized(x.high-high-borrow, low, x.exponent, x.negative)
	}
	low, carry := bits.Add64(x.low, low, 0)
	if high, carry = bits.Add64(x.high, high, carry); carry != 0 {
		return wide{topBit | high>>1, high<<63 | low>>1, x.exponent + 1, x.negative}
	}
	return wide{high, low, x.exponent, x.negative}
}

func (x wide) minus(y wide) wide { return x.plus(y.negated()) }

// topOfProduct returns the upper half of the product of two 128-bit numbers, less at most 2.
func topOfProduct(aHigh, aLow, bHigh, bLow uint64) (high, low uint64) {
	high, low = bits.Mul64(aHigh, bHigh)
	cross1, _ := bits.Mul64(aHigh, bLow)
	cross2, _ := bits.Mul64(aLow, bHigh)
	low, carry1 := bits.Add64(low, cross1, 0)
	low, carry2 := bits.Add64(low, cross2, 0)
	return high + carry1 + carry2, low
}

func (x wide) times(y wide) wide {
	high, low := topOfProduct(x.high, x.low, y.high, y.low)
	return normalized(high, low, x.exponent+y.exponent+1, false).withSign(x.negative != y.negative)
}

func (x wide) squared() wide { return x.times(x) }

// over divides by a number that is not zero.
func (x wide) over(y wide) wide {
	high, low := shiftRight(x.high, x.low, 1)
	high, rest := bits.Div64(high, low, y.high)
	low, _ = bits.Div64(rest, 0, y.high)
	quotient := normalized(high, low, x.exponent-y.exponent, false).withSign(x.negative != y.negative)
	if y.low == 0 {
		return quotient
	}
	// 1 ÷ (high + low) is (1 - low ÷ high) ÷ high, to 126 bits.
	share, _ := bits.Div64(y.low>>1, y.low<<63, y.high)
	return quotient.minus(quotient.times(normalized(share, 0, -64, false)))
}

// root returns √x. The host's square root, which IEEE 754 fixes to the bit, is the first guess for Newton's method.
func (x wide) root() wide {
	if x.isZero() {
		return x
	}
	guess := math.Sqrt(float64(x.high >> 11 << (x.exponent & 1))) // from 2^26 to 2^27
	r := whole(int64(guess * (1 << 26))).scaled(x.exponent>>1 - 52)
	for range 2 {
		r = r.plus(x.over(r)).scaled(-1)
	}
	return r
}

const extendedBias = 16383

// widen reports false for a NaN.
func widen(n softfloat.Number) (wide, bool) {
	x := n.Extended()
	switch n.Class() {
	case softfloat.NaNClass, softfloat.UnsupportedClass:
		return wide{}, false
	case softfloat.InfiniteClass:
		return infinity(x.Signbit()), true
	}
	biased := max(int32(x.SignExponent&^softfloat.SignBit), 1)
	return normalized(x.Mantissa, 0, biased-extendedBias, false).withSign(x.Signbit()), true
}

// number rounds x to the 96 bits that are sure. That makes exact a result that should be, such as 10² or a tie.
func (x wide) number() softfloat.Number {
	const unsure = 32
	var n softfloat.Number
	switch {
	case x.isUndefined():
		return softfloat.Indefinite()
	case x.isInfinite():
		n = softfloat.Extended{Mantissa: topBit, SignExponent: 2*extendedBias + 1}.Number()
	case x.isZero():
		n = softfloat.Int(0)
	default:
		env := softfloat.Default
		head := softfloat.Extended{Mantissa: x.high, SignExponent: extendedBias + 127 - unsure}.Number()
		n = env.Add(head, softfloat.Int(int64(x.low>>(unsure-1)+1)>>1))
		n = env.Scale(n, softfloat.Int(int64(x.exponent)-127+unsure))
	}
	if x.negative {
		return n.Negated()
	}
	return n
}
