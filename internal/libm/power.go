package libm

// exp splits x into n·ln 2 + r, so that e^x = 2^n·e^r.
func exp(x wide) wide {
	const overflows = 16 // e to the power of 2^16 is beyond every type
	if !x.isUnder(overflows) {
		x = one.scaled(overflows).withSign(x.negative)
	}
	n := x.times(log2E).nearest()
	return one.plus(smallExpm1(x.minus(whole(n).times(ln2)))).scaled(int32(n))
}

func exp2(x wide) wide  { return exp(x.times(ln2)) }
func exp10(x wide) wide { return exp(x.times(ln10)) }

func expm1(x wide) wide {
	if x.isUnder(-2) {
		return smallExpm1(x)
	}
	return exp(x).minus(one)
}

// log splits x into 2^n·m, with m from √½ to √2.
func log(x wide) wide {
	switch {
	case x.isZero():
		return infinity(true)
	case x.negative:
		return undefined()
	case x.isInfinite():
		return x
	}
	const rootOf2 = 0xb504f333f9de6484
	n := x.exponent
	if x.high > rootOf2 {
		n++
	}
	return smallLog1p(x.scaled(-n).minus(one)).plus(whole(int64(n)).times(ln2))
}

// smallLog1p uses ln (1 + x) = 2 atanh (x ÷ (2 + x)).
func smallLog1p(x wide) wide { return smallAtanh(x.over(two.plus(x))).scaled(1) }

func log1p(x wide) wide {
	if x.isUnder(-2) {
		return smallLog1p(x)
	}
	return log(one.plus(x))
}

func logTimes(x, factor wide) wide {
	if x.isBelowZero() {
		return undefined()
	}
	return log(x).times(factor)
}

func log2(x wide) wide  { return logTimes(x, log2E) }
func log10(x wide) wide { return logTimes(x, log10E) }

// pow is not given y = 0.
func pow(x, y wide) wide {
	isWhole, isOdd := y.wholeness()
	negative := x.negative && isOdd
	switch {
	case x.isZero() && y.negative:
		return infinity(negative)
	case x.isZero():
		return wide{negative: negative}
	case x.negative && !isWhole && !x.isInfinite():
		return undefined()
	}
	return exp(y.times(log(x.abs()))).withSign(negative)
}

func cbrt(x wide) wide {
	if x.isZero() {
		return x
	}
	return exp(log(x.abs()).over(whole(3))).withSign(x.negative)
}

func hypot(x, y wide) wide { return x.squared().plus(y.squared()).root() }

// The hyperbolic functions go through expm1 and log1p, which lose nothing near 0.

func sinh(x wide) wide {
	t := expm1(x.abs())
	return t.plus(t.over(t.plus(one))).scaled(-1).withSign(x.negative)
}

func cosh(x wide) wide {
	t := exp(x)
	return t.plus(one.over(t)).scaled(-1)
}

func tanh(x wide) wide {
	t := expm1(x.abs().scaled(1))
	return t.over(t.plus(two)).withSign(x.negative)
}

func asinh(x wide) wide {
	excess := x.squared().over(one.plus(hypot(one, x))) // √(1 + x²) - 1
	return log1p(x.abs().plus(excess)).withSign(x.negative)
}

func acosh(x wide) wide {
	d := x.minus(one)
	if d.isBelowZero() {
		return undefined()
	}
	return log1p(d.plus(d.times(d.plus(two)).root()))
}

func atanh(x wide) wide {
	gap := one.minus(x.abs())
	switch {
	case gap.isZero():
		return infinity(x.negative)
	case gap.negative:
		return undefined()
	}
	return log1p(x.abs().scaled(1).over(gap)).scaled(-1).withSign(x.negative)
}
