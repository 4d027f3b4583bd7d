// Package softfloat is the floating-point arithmetic of x87 and SSE, done with
// integers so that it gives the same bits and flags on every host.
//
// An operation has three stages. Operands of any format are unpacked to a
// [Number]. A method of [Env] gives the result as a Number, exact or with enough
// bits to round rightly. [Env.Pack] or [Env.Extended] then rounds it, once.
// The Env holds the modes and gathers the exception flags.
package softfloat

import "math/bits"

// Number is a value with a 128-bit significand and an exponent that cannot overflow.
type Number struct {
	// The top bit of high is set, and is worth 2^exponent. The lowest bit of low stands
	// for whatever was lost below it. A NaN has its payload in high, as in the 80-bit format.
	high, low uint64
	exponent  int32
	kind      kind
}

// kind is a set of traits. An ordinary positive number has none.
type kind uint8

const (
	negative kind = 1 << iota
	denormal      // in the format that it came from
	zero
	infinite
	nan
	unsupported // an 80-bit encoding that no processor since the 387 accepts

	notNumber = nan | unsupported
	special   = zero | infinite | notNumber
)

const (
	topBit   = 1 << 63
	quietBit = 1 << 62
)

// Indefinite returns the NaN that an invalid operation gives.
func Indefinite() Number { return Number{high: topBit | quietBit, kind: nan | negative} }

// Int returns an integer's exact value.
func Int(value int64) Number {
	if value < 0 {
		return normalize(-uint64(value), 0, 63, negative)
	}
	return normalize(uint64(value), 0, 63, 0)
}

// normalize returns the number whose significand's top bit, which need not be set, is worth 2^exponent.
func normalize(high, low uint64, exponent int32, k kind) Number {
	if high == 0 {
		if low == 0 {
			return Number{kind: k | zero}
		}
		high, low, exponent = low, 0, exponent-64
	}
	shift := uint(bits.LeadingZeros64(high)) & 63
	return Number{high<<shift | low>>1>>(63-shift), low << shift, exponent - int32(shift), k}
}

// shiftRight keeps a trace of the lost bits in the lowest one.
func shiftRight(high, low uint64, by uint) (uint64, uint64) {
	switch {
	case by < 64:
		return high >> by, high<<1<<(63-by) | low>>by | nonZero(low<<1<<(63-by))
	case by < 128:
		return 0, high>>(by-64) | nonZero(high<<(128-by)|low)
	}
	return 0, nonZero(high | low)
}

func nonZero(v uint64) uint64 { return (v | -v) >> 63 }

func (n Number) is(k kind) bool    { return n.kind&k != 0 }
func (n Number) sign() kind        { return n.kind & negative }
func (n Number) isSignaling() bool { return n.is(nan) && n.high&quietBit == 0 }

// Negated returns n with the other sign.
func (n Number) Negated() Number {
	n.kind ^= negative
	return n
}

func (n Number) withSign(sign kind) Number {
	n.kind = n.kind&^negative | sign
	return n
}

// times2 returns n × 2^power.
func (n Number) times2(power int32) Number {
	n.exponent += power
	return n
}

// isSmaller compares the magnitudes of two numbers that are not special.
func (n Number) isSmaller(than Number) bool {
	if n.exponent != than.exponent {
		return n.exponent < than.exponent
	}
	return n.high < than.high || n.high == than.high && n.low < than.low
}

// Class is what sort of value a number is, numbered as fxam reports it in C3, C2 and C0.
type Class uint8

// The classes.
const (
	UnsupportedClass Class = 0
	NaNClass         Class = 1
	NormalClass      Class = 2
	InfiniteClass    Class = 3
	ZeroClass        Class = 4
	DenormalClass    Class = 6
)

// Class returns what sort of value n was unpacked from.
func (n Number) Class() Class {
	switch {
	case n.is(unsupported):
		return UnsupportedClass
	case n.is(nan):
		return NaNClass
	case n.is(infinite):
		return InfiniteClass
	case n.is(zero):
		return ZeroClass
	case n.is(denormal):
		return DenormalClass
	}
	return NormalClass
}
