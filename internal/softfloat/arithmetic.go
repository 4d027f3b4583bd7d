package softfloat

import (
	"math"
	"math/bits"
)

// Add returns a + b.
func (e *Env) Add(a, b Number) Number {
	both := a.kind | b.kind
	if both&(special|denormal) != 0 {
		switch {
		case both&notNumber != 0:
			return e.propagate(a, b)
		case a.is(infinite) && b.is(infinite) && a.sign() != b.sign():
			return e.invalid()
		}
		if e.noteDenormal(both); both&infinite != 0 {
			if a.is(infinite) {
				return a
			}
			return b
		}
	}
	total := sum(a, b)
	if total.is(zero) && a.sign() != b.sign() {
		if total.kind = zero; *e&roundingBits == Down {
			total.kind |= negative
		}
	}
	return total
}

// Subtract returns a - b.
func (e *Env) Subtract(a, b Number) Number {
	if !b.is(nan) {
		b = b.Negated()
	}
	return e.Add(a, b)
}

// sum adds finite numbers.
func sum(a, b Number) Number {
	switch {
	case b.is(zero):
		return a
	case a.is(zero):
		return b
	case a.isSmaller(b):
		a, b = b, a
	}
	high, low := shiftRight(b.high, b.low, uint(a.exponent-b.exponent))
	if a.sign() != b.sign() {
		low, borrow := bits.Sub64(a.low, low, 0)
		return normalize(a.high-high-borrow, low, a.exponent, a.sign())
	}
	low, carry := bits.Add64(a.low, low, 0)
	if high, carry = bits.Add64(a.high, high, carry); carry != 0 {
		return Number{topBit | high>>1, high<<63 | low>>1 | low&1, a.exponent + 1, a.sign()}
	}
	return Number{high, low, a.exponent, a.sign()}
}

// Multiply returns a × b.
func (e *Env) Multiply(a, b Number) Number {
	if both := a.kind | b.kind; both&(special|denormal) != 0 {
		switch {
		case both&notNumber != 0:
			return e.propagate(a, b)
		case both&infinite != 0 && both&zero != 0:
			return e.invalid()
		}
		if e.noteDenormal(both); both&infinite != 0 {
			return Number{kind: a.sign() ^ b.sign() | infinite}
		}
	}
	return product(a, b)
}

// product multiplies finite numbers. It is exact for 64-bit significands, and good to 125 bits for longer ones.
func product(a, b Number) Number {
	high, low := bits.Mul64(a.high, b.high)
	if a.low|b.low != 0 && high != 0 {
		first, _ := bits.Mul64(a.high, b.low)
		second, _ := bits.Mul64(a.low, b.high)
		cross, carry := bits.Add64(first, second, 0)
		high += carry
		low, carry = bits.Add64(low, cross, 0)
		high, low = high+carry, low|1
	}
	return normalize(high, low, a.exponent+b.exponent+1, a.sign()^b.sign())
}

// Divide returns a ÷ b.
func (e *Env) Divide(a, b Number) Number {
	if both := a.kind | b.kind; both&(special|denormal) != 0 {
		sign := a.sign() ^ b.sign()
		switch {
		case both&notNumber != 0:
			return e.propagate(a, b)
		case a.kind&b.kind&(zero|infinite) != 0:
			return e.invalid()
		case b.is(zero) && !a.is(infinite):
			*e |= DivideByZero
			return Number{kind: sign | infinite}
		}
		switch e.noteDenormal(both); {
		case a.is(infinite):
			return Number{kind: sign | infinite}
		case both&special != 0:
			return Number{kind: sign | zero}
		}
	}
	return quotient(a, b)
}

// quotient divides a finite number by the top 64 bits of one that is not zero.
func quotient(a, b Number) Number {
	if a.is(zero) {
		return Number{kind: a.sign() ^ b.sign() | zero}
	}
	high, low, exponent := a.high, a.low, a.exponent-b.exponent-1
	if high >= b.high {
		high, low, exponent = high>>1, high<<63|low>>1|low&1, exponent+1
	}
	high, rest := bits.Div64(high, low, b.high)
	low, rest = bits.Div64(rest, 0, b.high)
	return Number{high, low | nonZero(rest), exponent, a.sign() ^ b.sign()}
}

// SquareRoot returns √n.
func (e *Env) SquareRoot(n Number) Number {
	switch {
	case n.is(notNumber):
		return e.propagate(n, n)
	case n.is(negative) && !n.is(zero):
		return e.invalid()
	case n.is(special):
		return n
	}
	e.noteDenormal(n.kind)
	high, low := n.high, uint64(0)
	if n.exponent&1 == 0 {
		high, low = high>>1, high<<63
	}
	root := wholeRoot(high, low)
	squareHigh, squareLow := bits.Mul64(root, root)
	restLow, borrow := bits.Sub64(low, squareLow, 0)
	// The true root is never half way, and is past half way if the rest exceeds the whole root.
	fraction := nonZero(restLow)
	if high-squareHigh-borrow != 0 || restLow > root {
		fraction = topBit | 1
	}
	return Number{root, fraction, n.exponent >> 1, 0}
}

// wholeRoot returns the floor of the root of a number from 2^126 up to (2^64-1) × 2^64.
// The host gives only a first guess, which must not be below the root; Newton's method comes down from there.
func wholeRoot(high, low uint64) uint64 {
	root := ^uint64(0)
	if guess := uint64(math.Sqrt(float64(high))*(1<<20)) + 4; guess < 1<<52 {
		root = guess << 12
	}
	for high < root {
		other, _ := bits.Div64(high, low, root)
		if other >= root {
			break
		}
		root = other + (root-other)/2
	}
	return root
}

// Order is the outcome of a comparison.
type Order uint8

// The orders.
const (
	Greater Order = iota
	Less
	Equal
	Unordered
)

// Compare orders a and b. A quiet comparison takes a quiet NaN without raising Invalid.
func (e *Env) Compare(a, b Number, quiet bool) Order {
	both := a.kind | b.kind
	if both&notNumber != 0 {
		if e.propagate(a, b); !quiet {
			*e |= Invalid
		}
		return Unordered
	}
	e.noteDenormal(both)
	a, b = a.comparable(), b.comparable()
	switch {
	case a.sign() != b.sign():
		return Order(a.sign())
	case a.isSmaller(b):
		return Order(a.sign() ^ negative)
	case b.isSmaller(a):
		return Order(a.sign())
	}
	return Equal
}

// comparable gives zeros and infinities exponents that put them in their places.
func (n Number) comparable() Number {
	switch {
	case n.is(zero):
		return Number{exponent: math.MinInt32}
	case n.is(infinite):
		return Number{exponent: math.MaxInt32, kind: n.kind}
	}
	return n
}
