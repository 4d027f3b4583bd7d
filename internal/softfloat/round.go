package softfloat

// roundOff drops the low bits of n.high, and all of n.low. It returns the rest, and Inexact and RoundedUp as they apply.
func (e Env) roundOff(n Number, drop uint) (uint64, Env) {
	kept, lost := shiftRight(n.high, n.low, drop)
	if lost == 0 {
		return kept, 0
	}
	if e&roundingBits != ToNearest {
		if e.roundsOutward(n) {
			return kept + 1, Inexact | RoundedUp
		}
		return kept, Inexact
	}
	up := nearestIsUp(kept, lost)
	return kept + up, Inexact | Env(up)*RoundedUp
}

// nearestIsUp returns 1 or 0, with no branch since each is as likely as the other. A tie goes to even.
func nearestIsUp(kept, lost uint64) uint64 { return lost >> 63 & nonZero(lost<<1|kept&1) }

// roundsOutward reports whether a directed mode takes n away from zero.
func (e Env) roundsOutward(n Number) bool {
	return e&roundingBits == Down && n.is(negative) || e&roundingBits == Up && !n.is(negative)
}

// wrapAround is what an unmasked overflow or underflow moves an 80-bit exponent by, to bring it into range.
const wrapAround = 24576

// round returns the fields of n in a format with this precision and exponent bias.
// The significand comes back as in the 80-bit format: at the top of the word, with its integer bit.
func (e *Env) round(n Number, precision uint, bias int32) (significand uint64, biased int32) {
	switch {
	case !n.is(special):
	case n.is(zero):
		return 0, 0
	default:
		return n.high | topBit, 2*bias + 1
	}
	drop := (64 - precision) & 63
	kept, flags := e.roundOff(n, drop)
	significand, biased = kept<<drop, n.exponent+bias
	if significand == 0 {
		significand, biased = topBit, biased+1
	}
	switch {
	case biased > 2*bias && e.masks(Overflow):
		if e.roundsOutward(n) || *e&roundingBits == ToNearest {
			significand, biased, flags = topBit, 2*bias+1, Overflow|Inexact|RoundedUp
		} else {
			significand, biased, flags = ^uint64(0)<<drop, 2*bias, Overflow|Inexact
		}
	case biased > 2*bias:
		if biased, flags = biased-wrapAround, flags|Overflow; biased > 2*bias {
			significand, biased, flags = topBit, 2*bias+1, Overflow|Inexact|RoundedUp
		}
	case biased > 0: // x86 looks for a tiny result after rounding
	case !e.masks(Underflow):
		if biased, flags = biased+wrapAround, flags|Underflow; biased <= 0 {
			significand, biased, flags = 0, 0, Underflow|Inexact
		}
	case *e&FlushToZero != 0:
		significand, biased, flags = 0, 0, Underflow|Inexact
	default:
		if kept, flags = e.roundOff(n, drop+uint(1-bias-n.exponent)); flags != 0 {
			flags |= Underflow
		}
		significand = kept << drop
		biased = int32(significand >> 63)
	}
	*e |= flags
	return significand, biased
}

// RoundToInteger returns the whole number that n rounds to.
func (e *Env) RoundToInteger(n Number) Number {
	if n = e.Convert(n); n.is(special) || n.exponent >= 63 {
		return n
	}
	whole, flags := e.roundOff(n, uint(63-n.exponent))
	*e |= flags
	return normalize(whole, 0, 63, n.sign())
}

// Integer rounds n to an integer from least to most. Anything else is invalid, and reports false.
func (e *Env) Integer(n Number, least, most int64) (int64, bool) {
	if n.is(zero) {
		return 0, true
	}
	if !n.is(special) && n.exponent <= 63 {
		switch whole, flags := e.roundOff(n, uint(63-n.exponent)); {
		case n.is(negative) && whole <= -uint64(least):
			*e |= flags
			return -int64(whole), true
		case !n.is(negative) && whole <= uint64(most):
			*e |= flags
			return int64(whole), true
		}
	}
	*e |= Invalid
	return 0, false
}

// SignedInteger rounds n to an integer of size bytes. What does not fit becomes the most negative one.
func (e *Env) SignedInteger(n Number, size int) int64 {
	least := int64(-1) << (8*size - 1)
	if value, ok := e.Integer(n, least, ^least); ok {
		return value
	}
	return least
}
