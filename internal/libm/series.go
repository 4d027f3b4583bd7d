package libm

import (
	"math/bits"
	"sync"
)

// fixed is a number from 0 up to 2, with 127 bits after the point.
type fixed struct{ high, low uint64 }

func (f fixed) over(n int) fixed {
	high, rest := bits.Div64(0, f.high, uint64(n))
	low, _ := bits.Div64(rest, f.low, uint64(n))
	return fixed{high, low}
}

// taylor holds the coefficients of the series.
type taylor struct {
	inverseFactorials [36]fixed
	inverseOdds       [64]fixed
}

var coefficients = sync.OnceValue(func() *taylor {
	unit := fixed{high: topBit}
	t := &taylor{inverseFactorials: [36]fixed{unit}}
	for n := 1; n < len(t.inverseFactorials); n++ {
		t.inverseFactorials[n] = t.inverseFactorials[n-1].over(n)
	}
	for n := range t.inverseOdds {
		t.inverseOdds[n] = unit.over(2*n + 1)
	}
	return t
})

// polynomial returns c[0] + c[stride]·x + c[2·stride]·x² + ..., for |x| < 1 and terms that shrink.
func polynomial(x wide, c []fixed, stride int) wide {
	if x.isZero() {
		return normalized(c[0].high, c[0].low, 0, false)
	}
	// Each power of x is at least this many bits below the last, so later terms do not count.
	gain := int(-1 - x.exponent)
	last := min((len(c)-1)/stride, 128/max(gain, 1))
	xHigh, xLow := shiftRight(x.high, x.low, uint(gain))
	var high, low, carry uint64
	for i := last * stride; i >= 0; i -= stride {
		high, low = topOfProduct(high, low, xHigh, xLow)
		if x.negative {
			low, carry = bits.Sub64(c[i].low, low, 0)
			high = c[i].high - high - carry
		} else {
			low, carry = bits.Add64(c[i].low, low, 0)
			high += c[i].high + carry
		}
	}
	return normalized(high, low, 0, false)
}

// smallExpm1 is e^x - 1, for |x| up to 0.35.
func smallExpm1(x wide) wide {
	return x.times(polynomial(x, coefficients().inverseFactorials[1:27], 1))
}

// smallSine and smallCosine take |x| up to π/4.
func smallSine(x wide) wide {
	return x.times(polynomial(x.squared().negated(), coefficients().inverseFactorials[1:], 2))
}

func smallCosine(x wide) wide {
	return polynomial(x.squared().negated(), coefficients().inverseFactorials[:], 2)
}

// smallAtanh takes |x| up to 0.18, and smallAtan up to 0.44.
func smallAtanh(x wide) wide {
	return x.times(polynomial(x.squared(), coefficients().inverseOdds[:26], 1))
}

func smallAtan(x wide) wide {
	return x.times(polynomial(x.squared().negated(), coefficients().inverseOdds[:50], 1))
}
