package softfloat

// Format is single or double precision, by its size in bytes. Values in it travel as their bits.
type Format uint8

// The formats.
const (
	Single Format = 4
	Double Format = 8
)

func (f Format) layout() (fractionBits, signBit uint, bias int32) {
	if f == Single {
		return 23, 31, 127
	}
	return 52, 63, 1023
}

// Unpack returns the value with these bits.
func (e Env) Unpack(f Format, value uint64) Number {
	fractionBits, signBit, bias := f.layout()
	sign := kind(value>>signBit) & negative
	fraction, biased := value<<(64-fractionBits)>>1, int32(value>>fractionBits)&(2*bias+1)
	switch {
	case biased != 0 && biased <= 2*bias:
		return Number{topBit | fraction, 0, biased - bias, sign}
	case biased != 0 && fraction == 0:
		return Number{kind: sign | infinite}
	case biased != 0:
		return Number{high: topBit | fraction, kind: sign | nan}
	case fraction == 0 || e&DenormalsAreZero != 0:
		return Number{kind: sign | zero}
	}
	return normalize(fraction, 0, 1-bias, sign|denormal)
}

// Pack rounds n to a format. After an unmasked overflow or underflow the result means nothing.
func (e *Env) Pack(f Format, n Number) uint64 {
	fractionBits, signBit, bias := f.layout()
	significand, biased := e.round(n, fractionBits+1, bias)
	return uint64(n.sign())<<signBit | uint64(biased&(2*bias+1))<<fractionBits | significand<<1>>(64-fractionBits)
}
