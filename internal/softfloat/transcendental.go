package softfloat

// These functions sum series with 128-bit significands, so a result is nearly always the true one, rightly rounded.

// Constant is a number that the x87 can load.
type Constant uint8

// The constants.
const (
	Zero Constant = iota
	One
	Pi
	Log2Of10
	Log2OfE
	Log10Of2
	LnOf2
)

// Number returns c to 128 bits.
func (c Constant) Number() Number {
	return constants[c]
}

var constants = [...]Number{
	Zero:     {kind: zero},
	One:      {high: topBit},
	Pi:       {0xc90fdaa22168c234, 0xc4c6628b80dc1cd1, 1, 0},
	Log2Of10: {0xd49a784bcd1b8afe, 0x492bf6ff4dafdb4d, 1, 0},
	Log2OfE:  {0xb8aa3b295c17f0bb, 0xbe87fed0691d3e89, 0, 0},
	Log10Of2: {0x9a209a84fbcff798, 0x8f8959ac0b7c9179, -2, 0},
	LnOf2:    {0xb17217f7d1cf79ab, 0xc9e3b39803f2f6af, -1, 0},
}

func difference(a, b Number) Number { return sum(a, b.Negated()) }

// ratio is quotient for a divisor of 128 bits.
func ratio(a, b Number) Number {
	rough := quotient(a, b)
	if b.low == 0 {
		return rough
	}
	return sum(rough, quotient(difference(a, product(rough, b)), b))
}

// series adds to first the terms that next gives for 1, 2, 3 and on, until they no longer count.
func series(first Number, next func(i int64) Number) Number {
	total := first
	for i := int64(1); ; i++ {
		term := next(i)
		if total = sum(total, term); term.is(zero) || term.exponent < total.exponent-112 {
			return total
		}
	}
}

// oddPowers returns x + x·step/3 + x·step²/5 + ..., which is atan x if step is -x², and atanh x if it is x².
func oddPowers(x, step Number) Number {
	power := x
	return series(x, func(i int64) Number {
		power = product(power, step)
		return quotient(power, Int(2*i+1))
	})
}

// wave returns sin x if power is 1, and cos x if it is 0.
func wave(x Number, power int64) Number {
	term, step := One.Number(), product(x, x).Negated()
	if power == 1 {
		term = x
	}
	return series(term, func(i int64) Number {
		n := 2*i + power
		term = quotient(product(term, step), Int(n*(n-1)))
		return term
	})
}

// inexact marks a result that cannot be exact, however near to it the series came.
func inexact(n Number) Number {
	n.low |= 1
	return n
}

// IsTooLargeAnAngle reports whether fsin and its kin refuse n.
func (n Number) IsTooLargeAnAngle() bool { return !n.is(special) && n.exponent >= 63 }

// Sine returns sin x, for an angle that is not too large.
func (e *Env) Sine(x Number) Number { return e.turnedSine(x, 0) }

// Cosine returns cos x, for an angle that is not too large.
func (e *Env) Cosine(x Number) Number { return e.turnedSine(x, 1) }

// Tangent returns tan x, for an angle that is not too large.
func (e *Env) Tangent(x Number) Number {
	sine := e.Sine(x)
	if sine.is(special) {
		return sine
	}
	return inexact(ratio(sine, e.Cosine(x)))
}

// turnedSine returns the sine of x plus some right angles. Like the x87 it reduces
// x by a π of only 66 bits, so near multiples of π it departs from the true sine as that does.
func (e *Env) turnedSine(x Number, rightAngles int64) Number {
	switch x = e.Convert(x); {
	case x.is(nan):
		return x
	case x.is(infinite):
		return e.invalid()
	case x.is(zero):
		return wave(x, 1-rightAngles)
	}
	head, tail := Number{high: Pi.Number().high}, Number{high: 3 << 62, exponent: -64}
	nearest := Default
	whole := nearest.SignedInteger(ratio(x, sum(head, tail)), 8)
	x = difference(difference(x, product(Int(whole), head)), product(Int(whole), tail))
	rightAngles += whole
	result := inexact(wave(x, 1-rightAngles&1))
	if rightAngles&2 != 0 {
		return result.Negated()
	}
	return result
}

// Arctangent returns the angle of the point (x, y), from -π to π.
func (e *Env) Arctangent(y, x Number) Number {
	if (x.kind|y.kind)&notNumber != 0 {
		return e.propagate(y, x)
	}
	e.noteDenormal(x.kind | y.kind)
	pi := Pi.Number()
	var angle Number
	switch rise, run := y.withSign(0), x.withSign(0); {
	case y.is(infinite) && x.is(infinite):
		angle = pi.times2(-2)
	case y.is(zero) || x.is(infinite):
		angle = Zero.Number()
	case y.is(infinite) || x.is(zero):
		angle = pi.times2(-1)
	case run.isSmaller(rise):
		angle = difference(pi.times2(-1), arctangent(quotient(run, rise)))
	default:
		angle = arctangent(quotient(rise, run))
	}
	if x.is(negative) {
		angle = difference(pi, angle)
	}
	return inexact(angle).withSign(y.sign())
}

// arctangent takes a slope up to 1. One from a half on is turned by 45 degrees, to shorten the series.
func arctangent(slope Number) Number {
	turn := Zero.Number()
	if one := One.Number(); slope.exponent >= -1 {
		turn, slope = Pi.Number().times2(-2), ratio(difference(slope, one), sum(slope, one))
	}
	return sum(turn, oddPowers(slope, product(slope, slope).Negated()))
}

// PowerOf2Minus1 returns 2^x - 1. The x87 defines it from -1 to 1, and real ones give any other finite x back.
func (e *Env) PowerOf2Minus1(x Number) Number {
	one := One.Number()
	switch x = e.Convert(x); {
	case x.is(infinite) && x.is(negative):
		return one.Negated()
	case x.is(special):
		return x
	case x.exponent >= 0:
		if *e |= Inexact; x == one.Negated() {
			return x.times2(-1)
		}
		return x
	}
	x = product(x, LnOf2.Number())
	term := x
	return inexact(series(x, func(i int64) Number {
		term = quotient(product(term, x), Int(i+1))
		return term
	}))
}

// TimesLog2 returns y × log2 x.
func (e *Env) TimesLog2(y, x Number) Number {
	switch {
	case (x.kind|y.kind)&notNumber != 0:
		return e.propagate(y, x)
	case x.is(zero) && !y.is(special):
		*e |= DivideByZero
		return Number{kind: y.sign() ^ negative | infinite}
	case x.is(zero):
		return e.Multiply(y, Number{kind: negative | infinite})
	case x.is(negative):
		return e.invalid()
	case x.is(infinite):
		return e.Multiply(y, x)
	}
	return e.timesLogarithm(y, log2(x), x.kind)
}

// TimesLog2OfOnePlus returns y × log2 (1 + x). The x87 defines it for x within 0.29 of 0.
func (e *Env) TimesLog2OfOnePlus(y, x Number) Number {
	switch {
	case (x.kind|y.kind)&notNumber != 0:
		return e.propagate(y, x)
	case x.is(zero):
		return e.Multiply(y, x)
	case x.is(infinite):
		return e.TimesLog2(y, x)
	case x.exponent >= -1:
		return e.TimesLog2(y, sum(x, One.Number()))
	}
	return e.timesLogarithm(y, log2OfOnePlus(x), x.kind)
}

func (e *Env) timesLogarithm(y, logarithm Number, operand kind) Number {
	logarithm.kind |= operand & denormal
	result := e.Multiply(y, logarithm)
	if !result.is(special) {
		*e |= Inexact // even for a power of two
	}
	return result
}

func log2(x Number) Number {
	const rootOf2 = 0xb504f333f9de6484
	whole := x.exponent
	if x.high > rootOf2 {
		whole++
	}
	return sum(Int(int64(whole)), log2OfOnePlus(difference(x.times2(-whole), One.Number())))
}

// log2OfOnePlus takes x within a half of 0, and uses ln (1 + x) = 2 atanh (x ÷ (2 + x)).
func log2OfOnePlus(x Number) Number {
	s := ratio(x, sum(Int(2), x))
	return product(oddPowers(s, product(s, s)), Log2OfE.Number().times2(1))
}
