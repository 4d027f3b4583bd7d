package softfloat

import (
	"encoding/binary"
	"math"
	"math/big"
)

// Extended is an 80-bit number: an x87 register, or a long double.
type Extended struct {
	Mantissa     uint64 // with its integer bit
	SignExponent uint16
}

const (
	// ExtendedSize is the bytes that an Extended takes in memory, without padding.
	ExtendedSize = 10
	// SignBit is the sign in [Extended.SignExponent].
	SignBit = 1 << 15

	extendedBias = 16383
)

// Number unpacks x.
func (x Extended) Number() Number {
	if biased := x.SignExponent &^ SignBit; biased-1 < 2*extendedBias && x.Mantissa >= topBit {
		return Number{x.Mantissa, 0, int32(biased) - extendedBias, kind(x.SignExponent >> 15)}
	}
	return x.unusual()
}

func (x Extended) unusual() Number {
	sign, lowest := kind(x.SignExponent>>15), x.SignExponent&^SignBit == 0
	switch {
	case lowest && x.Mantissa == 0:
		return Number{kind: sign | zero}
	case lowest:
		return normalize(x.Mantissa, 0, 1-extendedBias, sign|denormal)
	case x.Mantissa < topBit:
		return Number{kind: sign | unsupported}
	case x.Mantissa == topBit:
		return Number{kind: sign | infinite}
	}
	return Number{high: x.Mantissa, kind: sign | nan}
}

// Extended rounds n to 80 bits, or to fewer if precision control says so.
func (e *Env) Extended(n Number) Extended {
	// The usual case, in which rounding is to nearest and can reach neither the exponent nor the ends of the range.
	biased := n.exponent + extendedBias
	if !n.is(special) && *e&(roundingBits|precisionBits) == 0 && uint32(biased-1) < 2*extendedBias && n.high != ^uint64(0) {
		up := nearestIsUp(n.high, n.low)
		*e |= Env(nonZero(n.low))*Inexact | Env(up)*RoundedUp
		return Extended{n.high + up, uint16(n.sign())<<15 | uint16(biased)}
	}
	significand, biased := e.round(n, e.precision(), extendedBias)
	return Extended{significand, uint16(n.sign())<<15 | uint16(biased)}
}

// Extended returns the 80-bit number nearest to n.
func (n Number) Extended() Extended {
	env := Default
	return env.Extended(n)
}

// Signbit reports whether x is negative, or a zero or NaN with its sign set.
func (x Extended) Signbit() bool { return x.SignExponent&SignBit != 0 }

// IsNaN reports whether x is no number: a NaN, or an encoding that the processor refuses.
func (x Extended) IsNaN() bool { return x.Number().is(notNumber) }

// IsInf reports whether x is an infinity.
func (x Extended) IsInf() bool { return x.Number().is(infinite) }

// FromBytes reads the ten bytes that memory starts with.
func FromBytes(memory []byte) Extended {
	return Extended{binary.LittleEndian.Uint64(memory), binary.LittleEndian.Uint16(memory[8:])}
}

// Bytes returns x as it lies in memory.
func (x Extended) Bytes() (memory [ExtendedSize]byte) {
	binary.LittleEndian.PutUint64(memory[:], x.Mantissa)
	binary.LittleEndian.PutUint16(memory[8:], x.SignExponent)
	return memory
}

// FromFloat64 returns f exactly, as fld does.
func FromFloat64(f float64) Extended {
	env := Default
	return env.Convert(env.Unpack(Double, math.Float64bits(f))).Extended()
}

// Float64 returns the double nearest to x, as fst does.
func (x Extended) Float64() float64 {
	env := Default
	return math.Float64frombits(env.Pack(Double, env.Convert(x.Number())))
}

// Big returns x exactly, or nil if [Extended.IsNaN].
func (x Extended) Big() *big.Float {
	n, f := x.Number(), new(big.Float).SetPrec(64)
	switch {
	case n.is(notNumber):
		return nil
	case n.is(infinite):
		f.SetInf(false)
	case !n.is(zero):
		f.SetMantExp(f.SetUint64(n.high), int(n.exponent)-63)
	}
	if n.is(negative) {
		f.Neg(f)
	}
	return f
}

// FromBig returns the 80-bit number nearest to f, which may be a denormal, a zero or an infinity.
func FromBig(f *big.Float) Extended {
	var sign kind
	if f.Signbit() {
		sign = negative
	}
	switch {
	case f.IsInf():
		return Number{kind: sign | infinite}.Extended()
	case f.Sign() == 0:
		return Number{kind: sign | zero}.Extended()
	}
	var fraction big.Float
	const farOutside = 1 << 20
	exponent := max(-farOutside, min(f.MantExp(&fraction), farOutside))
	whole, accuracy := fraction.SetMantExp(fraction.Abs(&fraction), 128).Int(nil)
	digits := whole.FillBytes(make([]byte, 16))
	n := Number{binary.BigEndian.Uint64(digits), binary.BigEndian.Uint64(digits[8:]), int32(exponent - 1), sign}
	if accuracy != big.Exact {
		n.low |= 1
	}
	return n.Extended()
}
