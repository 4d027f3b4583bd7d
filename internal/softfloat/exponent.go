package softfloat

import "math/bits"

// Remainder is one step of fprem or, with nearest, of fprem1. It returns the magnitude of the quotient too.
// Exponents 64 or more apart take several steps: all but the last report false.
func (e *Env) Remainder(a, b Number, nearest bool) (rest Number, times uint64, complete bool) {
	both := a.kind | b.kind
	switch {
	case both&notNumber != 0:
		return e.propagate(a, b), 0, true
	case a.is(infinite) || b.is(zero):
		return e.invalid(), 0, true
	}
	e.noteDenormal(both)
	distance := a.exponent - b.exponent
	switch {
	case both&special != 0 || distance < -1:
		return a, 0, true
	case distance == -1 && nearest && a.high > b.high:
		return sum(a, b.withSign(a.sign()^negative)), 1, true
	case distance == -1:
		return a, 0, true
	}
	shift := distance
	if distance >= 64 {
		shift = distance&31 | 32 // the manuals allow 32 to 63; this is what real processors take
	}
	times, left := bits.Div64(a.high>>(64-shift), a.high<<shift, b.high)
	if distance >= 64 {
		return normalize(left, 0, a.exponent-shift, a.sign()), 0, false
	}
	if other := b.high - left; nearest && (other < left || other == left && times&1 != 0) {
		return normalize(other, 0, b.exponent, a.sign()^negative), times + 1, true
	}
	return normalize(left, 0, b.exponent, a.sign()), times, true
}

// Scale returns a × 2^b, with b cut to a whole number.
func (e *Env) Scale(a, b Number) Number {
	both := a.kind | b.kind
	switch {
	case both&notNumber != 0:
		return e.propagate(a, b)
	case b.is(infinite) && (a.is(zero) && !b.is(negative) || a.is(infinite) && b.is(negative)):
		return e.invalid()
	}
	switch e.noteDenormal(both); {
	case a.is(special) || b.is(zero):
		return a
	case b.is(infinite) && b.is(negative):
		return Number{kind: a.sign() | zero}
	case b.is(infinite):
		return Number{kind: a.sign() | infinite}
	}
	const farOutside = 20 // bits of a power that no exponent survives
	power := int32(b.high >> (63 - min(b.exponent, farOutside)))
	if b.is(negative) {
		power = -power
	}
	return a.times2(power)
}

// Extract splits n into its exponent and a significand from 1 up to 2.
func (e *Env) Extract(n Number) (exponent, significand Number) {
	switch n = e.Convert(n); {
	case n.is(nan):
		return n, n
	case n.is(infinite):
		return Number{kind: infinite}, n
	case n.is(zero):
		*e |= DivideByZero
		return Number{kind: negative | infinite}, n
	}
	return Int(int64(n.exponent)), n.times2(-n.exponent)
}
