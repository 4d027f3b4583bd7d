package machine

import (
	"stackglass/internal/softfloat"
	"stackglass/internal/x86"
)

// floatLane is what an instruction does to one lane of floating-point numbers.
type floatLane func(e *softfloat.Env, f softfloat.Format, a, b uint64, imm uint8) uint64

var (
	addLane      = calculate(softfloat.Add)
	subtractLane = calculate(softfloat.Subtract)
	multiplyLane = calculate(softfloat.Multiply)
	divideLane   = calculate(softfloat.Divide)
	rootLane     = calculate(softfloat.Root)
	minimumLane  = choose(softfloat.Less)
	maximumLane  = choose(softfloat.Greater)
)

var floatOps = map[x86.Op]vectorOp{
	x86.ADDPS: packed(single, addLane), x86.ADDPD: packed(double, addLane),
	x86.SUBPS: packed(single, subtractLane), x86.SUBPD: packed(double, subtractLane),
	x86.MULPS: packed(single, multiplyLane), x86.MULPD: packed(double, multiplyLane),
	x86.DIVPS: packed(single, divideLane), x86.DIVPD: packed(double, divideLane),
	x86.SQRTPS: packed(single, rootLane), x86.SQRTPD: packed(double, rootLane),

	x86.MINPS: packed(single, minimumLane), x86.MINPD: packed(double, minimumLane),
	x86.MINSS: scalar(single, minimumLane), x86.MINSD: scalar(double, minimumLane),
	x86.MAXPS: packed(single, maximumLane), x86.MAXPD: packed(double, maximumLane),
	x86.MAXSS: scalar(single, maximumLane), x86.MAXSD: scalar(double, maximumLane),
	x86.CMPPS: packed(single, compareLane), x86.CMPPD: packed(double, compareLane),
	x86.CMPSS: scalar(single, compareLane), x86.CMPSD_XMM: scalar(double, compareLane),
	x86.ROUNDPS: packed(single, roundLane), x86.ROUNDPD: packed(double, roundLane),
	x86.ROUNDSS: scalar(single, roundLane), x86.ROUNDSD: scalar(double, roundLane),
	x86.RCPPS: packed(single, reciprocal(false)), x86.RSQRTPS: packed(single, reciprocal(true)),
	x86.RCPSS: scalar(single, reciprocal(false)), x86.RSQRTSS: scalar(single, reciprocal(true)),

	x86.HADDPS: horizontal(4, packed(single, addLane)), x86.HSUBPS: horizontal(4, packed(single, subtractLane)),
	x86.HADDPD: horizontal(8, packed(double, addLane)), x86.HSUBPD: horizontal(8, packed(double, subtractLane)),
	x86.ADDSUBPS: subtractAndAdd(single), x86.ADDSUBPD: subtractAndAdd(double),
	x86.DPPS: dotProduct(single), x86.DPPD: dotProduct(double),
}

func packed(format softfloat.Format, lane floatLane) vectorOp {
	size := int(format)
	return func(f *FloatUnit, a, b vector, imm uint8) vector {
		return build(size, 16/size, func(i int) uint64 { return lane(&f.env, format, a.lane(size, i), b.lane(size, i), imm) })
	}
}

func scalar(format softfloat.Format, lane floatLane) vectorOp {
	size := int(format)
	return func(f *FloatUnit, a, b vector, imm uint8) vector {
		a.setLane(size, 0, lane(&f.env, format, a.lane(size, 0), b.lane(size, 0), imm))
		return a
	}
}

func calculate(op softfloat.Operation) floatLane {
	return func(e *softfloat.Env, f softfloat.Format, a, b uint64, _ uint8) uint64 {
		return e.Pack(f, e.Apply(op, e.Unpack(f, a), e.Unpack(f, b)))
	}
}

// choose is min and max. They give the source unless the destination wins outright, so also when either is a NaN.
func choose(wins softfloat.Order) floatLane {
	return func(e *softfloat.Env, f softfloat.Format, a, b uint64, _ uint8) uint64 {
		if e.Compare(e.Unpack(f, a), e.Unpack(f, b), false) == wins {
			b = a
		}
		if n := e.Unpack(f, b); n.Class() == softfloat.ZeroClass {
			return e.Pack(f, n) // it may be a denormal that counts as zero
		}
		return b
	}
}

// compareLane tests for equal, less, less or equal, or unordered; bit 2 of imm negates the test.
func compareLane(e *softfloat.Env, f softfloat.Format, a, b uint64, imm uint8) uint64 {
	const less, equal, unordered = 1 << softfloat.Less, 1 << softfloat.Equal, 1 << softfloat.Unordered
	holds := [...]uint64{equal, less, less | equal, unordered}[imm&3]
	order := e.Compare(e.Unpack(f, a), e.Unpack(f, b), holds&less == 0)
	return -(holds>>order&1 ^ uint64(imm>>2&1))
}

func roundLane(e *softfloat.Env, f softfloat.Format, _, b uint64, imm uint8) uint64 {
	const usesMXCSR, hidesInexact = 4, 8
	if imm&usesMXCSR == 0 {
		e.SetRounding(softfloat.Env(imm&3) * softfloat.Down)
	}
	result := e.Pack(f, e.RoundToInteger(e.Unpack(f, b)))
	if *e &^= softfloat.Denormal; imm&hidesInexact != 0 {
		*e &^= softfloat.Inexact
	}
	return result
}

// reciprocal is an estimate that each maker's processors give differently. Ours is the true
// value rounded to 12 bits. It ignores the modes, knows no denormals and raises nothing.
func reciprocal(ofRoot bool) floatLane {
	return func(_ *softfloat.Env, f softfloat.Format, _, b uint64, _ uint8) uint64 {
		const droppedBits = 12
		e := softfloat.Default | softfloat.DenormalsAreZero | softfloat.FlushToZero
		n := e.Unpack(f, b)
		if ofRoot {
			n = e.SquareRoot(n)
		}
		result := e.Pack(f, e.Divide(softfloat.One.Number(), n))
		if n.Class() == softfloat.NaNClass {
			return result
		}
		return (result + 1<<(droppedBits-1)) >> droppedBits << droppedBits
	}
}

func subtractAndAdd(format softfloat.Format) vectorOp {
	size := int(format)
	return func(f *FloatUnit, a, b vector, _ uint8) vector {
		return build(size, 16/size, func(i int) uint64 {
			return [...]floatLane{subtractLane, addLane}[i&1](&f.env, format, a.lane(size, i), b.lane(size, i), 0)
		})
	}
}

// dotProduct multiplies the lanes that the high half of imm names, adds them
// in pairs, and puts the sum in the lanes that the low half names.
func dotProduct(format softfloat.Format) vectorOp {
	size := int(format)
	return func(f *FloatUnit, a, b vector, imm uint8) vector {
		count, chosen := 16/size, int(imm>>4)
		terms := packed(format, multiplyLane)(f, blend(size, vector{}, a, chosen), blend(size, vector{}, b, chosen), 0)
		for left := count / 2; left > 0 && f.env.Unmasked() == 0; left /= 2 {
			terms = build(size, left, func(i int) uint64 {
				return addLane(&f.env, format, terms.lane(size, 2*i), terms.lane(size, 2*i+1), 0)
			})
		}
		return build(size, count, func(i int) uint64 { return terms[0] * uint64(imm>>i&1) })
	}
}

var conversionOps = map[x86.Op]vectorOp{
	x86.CVTPS2PD: convertFloats(single, double, 2), x86.CVTPD2PS: convertFloats(double, single, 2),
	x86.CVTSS2SD: convertFloats(single, double, 1), x86.CVTSD2SS: convertFloats(double, single, 1),
	x86.CVTDQ2PS: fromIntegers(single), x86.CVTDQ2PD: fromIntegers(double),
	x86.CVTPS2DQ: toIntegers(single, false), x86.CVTPD2DQ: toIntegers(double, false),
	x86.CVTTPS2DQ: toIntegers(single, true), x86.CVTTPD2DQ: toIntegers(double, true),
}

// convertFloats converts two lanes and clears the rest, or one and keeps the rest.
func convertFloats(from, to softfloat.Format, count int) vectorOp {
	return func(f *FloatUnit, a, b vector, _ uint8) vector {
		result := build(int(to), count, func(i int) uint64 {
			return f.env.Pack(to, f.env.Convert(f.env.Unpack(from, b.lane(int(from), i))))
		})
		if count == 1 {
			a.setLane(int(to), 0, result[0])
			return a
		}
		return result
	}
}

func fromIntegers(to softfloat.Format) vectorOp {
	return func(f *FloatUnit, _, b vector, _ uint8) vector {
		return build(int(to), 16/int(to), func(i int) uint64 { return f.env.Pack(to, softfloat.Int(b.signed(4, i))) })
	}
}

func toIntegers(from softfloat.Format, truncates bool) vectorOp {
	return func(f *FloatUnit, _, b vector, _ uint8) vector {
		return build(4, 16/int(from), func(i int) uint64 { return toInteger(&f.env, from, b.lane(int(from), i), 4, truncates) })
	}
}

func toInteger(e *softfloat.Env, from softfloat.Format, value uint64, size int, truncates bool) uint64 {
	if truncates {
		e.SetRounding(softfloat.TowardZero)
	}
	return uint64(e.SignedInteger(e.Unpack(from, value), size))
}
