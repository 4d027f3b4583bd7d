package libm

// Under 2^erfSeriesEnd, the series for erf is short and 1 - erf x loses at most 26 bits.
const erfSeriesEnd = 2

func erf(x wide) wide {
	if !x.isUnder(erfSeriesEnd) {
		return one.minus(largeErfc(x.abs())).withSign(x.negative)
	}
	// erf x = 2/√π · e^(-x²) · (x + x·2x²/3 + x·(2x²)²/(3·5) + ...), in which nothing cancels.
	step, term, total := x.squared().scaled(1), x, x
	for n := int64(3); !term.isUnder(total.exponent - 124); n += 2 {
		term = term.times(step).over(whole(n))
		total = total.plus(term)
	}
	return total.times(bell(x)).scaled(1)
}

func erfc(x wide) wide {
	if x.negative || x.isUnder(erfSeriesEnd) {
		return one.minus(erf(x))
	}
	return largeErfc(x)
}

// bell returns e^(-x²) ÷ √π.
func bell(x wide) wide { return exp(x.squared().negated()).times(overRootOfPi) }

// largeErfc divides bell(x) by the continued fraction x + (1/2)/(x + (2/2)/(x + (3/2)/(x + ...))), from the inside out.
func largeErfc(x wide) wide {
	const depth = 64
	numerator, denominator := x, one
	for n := int64(depth); n > 0; n-- {
		numerator, denominator = x.times(numerator).plus(whole(n).scaled(-1).times(denominator)), numerator
	}
	return bell(x).times(denominator).over(numerator)
}

// stirlingTerms are B(2k) ÷ (2k·(2k - 1)), for the Bernoulli numbers B. From stirlingStart on they give 120 bits.
var stirlingTerms = [...][2]int64{
	{1, 12}, {-1, 360}, {1, 1260}, {-1, 1680}, {1, 1188}, {-691, 360360}, {1, 156}, {-3617, 122400},
	{43867, 244188}, {-174611, 125400}, {77683, 5796}, {-236364091, 1506960}, {657931, 300},
}

const stirlingStart = 40

// stirling returns ln Γ(x) for a large x.
func stirling(x wide) wide {
	var series wide
	step := one.over(x.squared())
	for i := len(stirlingTerms) - 1; i >= 0; i-- {
		series = series.times(step).plus(whole(stirlingTerms[i][0]).over(whole(stirlingTerms[i][1])))
	}
	return x.minus(one.scaled(-1)).times(log(x)).minus(x).plus(lnRootOf2Pi).plus(series.over(x))
}

// gammaParts returns Γ(x) as e^power ÷ divisor. x is finite and no pole.
func gammaParts(x wide) (power, divisor wide) {
	start := whole(stirlingStart)
	if x.negative && start.isSmaller(x) {
		// Γ(x)·Γ(1 - x) = π ÷ sin πx. Not being whole, x is small enough to count its halves.
		units := x.high >> uint(62-x.exponent)
		fraction := normalized(x.high<<uint(2+x.exponent), 0, -2, false)
		if !fraction.isUnder(-2) {
			units, fraction = units+1, fraction.minus(one.scaled(-1))
		}
		return stirling(one.minus(x)).negated(), turnedSine(units, fraction.times(pi)).negated().over(pi)
	}
	// Γ(x) = Γ(x + 1) ÷ x
	for divisor = one; x.negative || x.isSmaller(start); x = x.plus(one) {
		divisor = divisor.times(x)
	}
	return stirling(x), divisor
}

func tgamma(x wide) wide {
	switch isWhole, _ := x.wholeness(); {
	case x.isZero():
		return infinity(x.negative)
	case x.negative && isWhole:
		return undefined()
	case x.isInfinite():
		return x
	}
	power, divisor := gammaParts(x)
	return exp(power).over(divisor)
}

func lgamma(x wide) wide {
	const nearRoot = -30 // closer than this to 1 or 2, too many bits would cancel
	switch isWhole, _ := x.wholeness(); {
	case x.isZero() || x.negative && isWhole || x.isInfinite():
		return infinity(false)
	case x.minus(one).isUnder(nearRoot):
		return lgammaOfOnePlus(x.minus(one))
	case x.minus(two).isUnder(nearRoot):
		return lgammaOfOnePlus(x.minus(two)).plus(smallLog1p(x.minus(two)))
	}
	power, divisor := gammaParts(x)
	return power.minus(log(divisor.abs()))
}

// lgammaOfOnePlus is -γd + ζ(2)·d²/2 - ζ(3)·d³/3, for a tiny d.
func lgammaOfOnePlus(d wide) wide {
	if d.isZero() {
		return wide{}
	}
	return pi.squared().over(whole(12)).minus(zetaOf3.over(whole(3)).times(d)).times(d).minus(eulerGamma).times(d)
}
