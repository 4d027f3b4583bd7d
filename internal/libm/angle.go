package libm

import "math/bits"

// windowBits of 2 ÷ π leave 190 good bits after the point in its product with an angle.
// No long double is so near a multiple of π/2 that more than 80 of them cancel.
const windowBits = 256

// reduce returns |x| as some right angles, modulo 4, and a rest of at most π/4 either way.
// It multiplies x by just those bits of 2 ÷ π that neither give whole turns nor are too small to count.
func reduce(x wide) (rightAngles uint64, rest wide) {
	if x.isUnder(-1) {
		return 0, x.abs()
	}
	end := int(x.exponent) - 63 + windowBits - 2 // the window's last bit; the product has 2 bits before the point
	table := twoOverPi[:]
	if end > 64*len(table) {
		table = longTwoOverPi()
	}
	var product [windowBits / 64]uint64 // lowest first
	var carry uint64
	for i := range product {
		high, low := bits.Mul64(x.high, wordEndingAt(table, end-64*i))
		product[i], carry = bits.Add64(low, carry, 0)
		carry += high
	}
	// With the whole part shifted out, the fraction reads as a signed number. Flipping its bits negates it nearly enough.
	rightAngles = (product[3] + 1<<61) >> 62
	flip := uint64(int64(product[3]<<2) >> 63)
	head := normalized((product[3]^flip)<<2>>2, product[2]^flip, 1, false)
	tail := normalized(product[1]^flip, product[0]^flip, 1-128, false)
	return rightAngles, head.plus(tail).times(pi.scaled(-1)).withSign(flip != 0)
}

// wordEndingAt returns the 64 bits of a fraction up to its nth after the point.
func wordEndingAt(fraction []uint64, n int) uint64 {
	word := func(i int) uint64 {
		if i < 0 || i >= len(fraction) {
			return 0
		}
		return fraction[i]
	}
	return word(n>>6-1)<<(n&63) | word(n>>6)>>(64-n&63)
}

// turnedSine returns the sine of a small angle plus some right angles.
func turnedSine(rightAngles uint64, rest wide) (sine wide) {
	if rightAngles&1 == 0 {
		sine = smallSine(rest)
	} else {
		sine = smallCosine(rest)
	}
	return sine.withSign(sine.negative != (rightAngles&2 != 0))
}

func sin(x wide) wide {
	if x.isInfinite() {
		return undefined()
	}
	sine := turnedSine(reduce(x))
	return sine.withSign(sine.negative != x.negative)
}

func cos(x wide) wide {
	if x.isInfinite() {
		return undefined()
	}
	rightAngles, rest := reduce(x)
	return turnedSine(rightAngles+1, rest)
}

func tan(x wide) wide {
	if x.isInfinite() {
		return undefined()
	}
	rightAngles, rest := reduce(x)
	slope := turnedSine(rightAngles, rest).over(turnedSine(rightAngles+1, rest))
	return slope.withSign(slope.negative != x.negative)
}

// atan2 finds the angle in the first eighth of the circle, and mirrors it into place.
func atan2(y, x wide) wide {
	var angle wide
	switch rise, run := y.abs(), x.abs(); {
	case rise.isZero():
	case run.isSmaller(rise):
		angle = pi.scaled(-1).minus(gentleAngle(run, rise))
	default:
		angle = gentleAngle(rise, run)
	}
	if x.negative {
		angle = pi.minus(angle)
	}
	return angle.withSign(y.negative)
}

// gentleAngle takes a slope from 0 to 1. It measures a steeper one from 45 degrees, to shorten the series.
func gentleAngle(rise, run wide) wide {
	if slope := rise.over(run); slope.isSmaller(whole(27).scaled(-6)) {
		return smallAtan(slope)
	}
	return pi.scaled(-2).plus(smallAtan(rise.minus(run).over(rise.plus(run))))
}

func atan(x wide) wide { return atan2(x, one) }

// otherLeg returns √(1 - x²).
func otherLeg(x wide) wide { return one.minus(x).times(one.plus(x)).root() }

func asin(x wide) wide {
	if one.isSmaller(x) {
		return undefined()
	}
	return atan2(x, otherLeg(x))
}

func acos(x wide) wide {
	if one.isSmaller(x) {
		return undefined()
	}
	return atan2(otherLeg(x), x)
}
