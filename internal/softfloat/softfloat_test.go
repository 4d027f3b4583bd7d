package softfloat

import (
	"math"
	"math/big"
	"math/rand"
	"testing"
)

// Package machine compares all of this with the real processor. Here the judges are math/big and the host.

func random(r *rand.Rand, leastExponent, mostExponent int) Extended {
	mantissa := r.Uint64()
	if r.Intn(2) == 0 {
		mantissa = ^uint64(0) >> r.Intn(64) << r.Intn(64)
	}
	return Extended{mantissa | topBit, uint16(r.Intn(2)<<15 | (extendedBias + leastExponent + r.Intn(mostExponent-leastExponent+1)))}
}

func TestExtendedArithmeticIsRightlyRounded(t *testing.T) {
	r := rand.New(rand.NewSource(1))
	modes := [...]big.RoundingMode{big.ToNearestEven, big.ToNegativeInf, big.ToPositiveInf, big.ToZero}
	for range 50000 {
		a, b, op := random(r, -2, 2), random(r, -70, 70), Operation(r.Intn(4))
		rounding, precision := r.Intn(4), []int{0, 2, 3}[r.Intn(3)]
		env := X87(uint16(0x3f | precision<<8 | rounding<<10))
		got := env.Extended(env.Apply(op, a.Number(), b.Number()))

		want := new(big.Float).SetMode(modes[rounding]).SetPrec([]uint{0: 24, 2: 53, 3: 64}[precision])
		[]func(x, y *big.Float) *big.Float{want.Add, want.Sub, want.Mul, want.Quo}[op](a.Big(), b.Big())
		if got != FromBig(want) || (env&Inexact == 0) != (want.Acc() == big.Exact) {
			t.Fatalf("%x op %d %x: got %x in %x, want %x, %v", a, op, b, got, env, FromBig(want), want.Acc())
		}
	}
}

func TestSingleAndDoubleAgreeWithTheHost(t *testing.T) {
	r := rand.New(rand.NewSource(1))
	for range 200000 {
		f, op := Single<<r.Intn(2), Operation(r.Intn(5))
		a, b := r.Uint64()>>(64-8*f)>>(r.Intn(2)*8), r.Uint64()>>(64-8*f)>>r.Intn(10)
		env := Default
		got := env.Pack(f, env.Apply(op, env.Unpack(f, a), env.Unpack(f, b)))
		want, quick := Quick(uint32(Default|Inexact), op, f, a, b)
		if got != want && env.Unpack(f, want).Class() != NaNClass || quick && env&Exceptions&^Inexact != 0 {
			t.Fatalf("%x op %d %x: got %x in %x; the host gives %x, quick %v", a, op, b, got, env, want, quick)
		}
	}
}

func TestConversions(t *testing.T) {
	for text, want := range map[string]Extended{
		"0.1":                         {0xcccccccccccccccd, 0x3ffb},
		"-0":                          {0, 0x8000},
		"-Inf":                        {topBit, 0xffff},
		"1.18973149535723176502e4932": {^uint64(0), 0x7ffe},
		"1.2e4932":                    {topBit, 0x7fff},
		"3.6e-4951":                   {1, 0},
		"1.8e-4951":                   {0, 0},
		"0x1.0000000000000001p0":      {topBit, 0x3fff},
		"0x1.000000000000000100000000000000000001p0": {topBit | 1, 0x3fff},
	} {
		f, _, _ := big.ParseFloat(text, 0, 200, big.ToNearestEven)
		memory := want.Bytes()
		if got := FromBig(f); got != want || FromBig(want.Big()) != want || FromBytes(memory[:]) != want {
			t.Errorf("%s: got %x, want %x", text, got, want)
		}
	}
	for _, f := range []float64{0.1, -5e-324, math.MaxFloat64, math.Inf(1)} {
		x := FromFloat64(f)
		if x.Float64() != f || x.Big().Cmp(big.NewFloat(f)) != 0 || x.IsInf() != math.IsInf(f, 0) || x.Signbit() != (f < 0) {
			t.Errorf("%g became %x", f, x)
		}
	}
	for _, x := range []Extended{FromFloat64(math.NaN()), {1, 0x3fff}} {
		if !x.IsNaN() || x.Big() != nil || !math.IsNaN(x.Float64()) {
			t.Errorf("%x is taken for a number", x)
		}
	}
}

func long() *big.Float { return new(big.Float).SetPrec(300) }

// powerSeries sums terms in which each is the last times x times the fraction that ratio gives.
func powerSeries(first, x *big.Float, ratio func(i float64) (above, below float64)) *big.Float {
	term, total := long().Set(first), long().Set(first)
	for i := 1.0; term.Sign() != 0 && term.MantExp(nil) > total.MantExp(nil)-200; i++ {
		above, below := ratio(i)
		total.Add(total, term.Mul(term, x).Mul(term, big.NewFloat(above)).Quo(term, big.NewFloat(below)))
	}
	return total
}

func TestTranscendentalsAreWithinHalfAUnit(t *testing.T) {
	one := big.NewFloat(1)
	square := func(x *big.Float) *big.Float { return long().Mul(x, x) }
	sin := func(x *big.Float) *big.Float {
		return powerSeries(x, square(x), func(i float64) (float64, float64) { return -1, 2 * i * (2*i + 1) })
	}
	cos := func(x *big.Float) *big.Float {
		return powerSeries(one, square(x), func(i float64) (float64, float64) { return -1, 2 * i * (2*i - 1) })
	}
	ln := func(x *big.Float) *big.Float {
		s := long().Quo(long().Sub(x, one), long().Add(x, one))
		return powerSeries(long().Add(s, s), square(s), func(i float64) (float64, float64) { return 2*i - 1, 2*i + 1 })
	}
	ln2, unit := ln(big.NewFloat(2)), One.Number()
	r := rand.New(rand.NewSource(1))
	for _, c := range []struct {
		name        string
		least, most int
		ours        func(*Env, Number) Number
		exact       func(x *big.Float) *big.Float
	}{
		{"sin", -40, -2, (*Env).Sine, sin},
		{"cos", -40, -2, (*Env).Cosine, cos},
		{"tan", -40, -2, (*Env).Tangent, func(x *big.Float) *big.Float { return long().Quo(sin(x), cos(x)) }},
		{"atan", -8, 0, func(e *Env, x Number) Number { return e.Arctangent(x, unit) }, func(x *big.Float) *big.Float {
			below := long().Add(one, square(x)) // Euler's series
			return powerSeries(long().Quo(x, below), long().Quo(square(x), below), func(i float64) (float64, float64) { return 2 * i, 2*i + 1 })
		}},
		{"2^x-1", -80, -1, (*Env).PowerOf2Minus1, func(x *big.Float) *big.Float {
			x = long().Mul(x, ln2)
			return powerSeries(x, x, func(i float64) (float64, float64) { return 1, i + 1 })
		}},
		{"log2", -3, 2, func(e *Env, x Number) Number { return e.TimesLog2(unit, x.withSign(0)) },
			func(x *big.Float) *big.Float { return long().Quo(ln(x.Abs(x)), ln2) }},
		{"log2(1+x)", -80, -3, func(e *Env, x Number) Number { return e.TimesLog2OfOnePlus(unit, x) },
			func(x *big.Float) *big.Float { return long().Quo(ln(long().Add(x, one)), ln2) }},
	} {
		for range 300 {
			x, env := random(r, c.least, c.most), Default
			got, want := env.Extended(c.ours(&env, x.Number())).Big(), c.exact(x.Big())
			units, _ := long().SetMantExp(long().Sub(got, want), 64-got.MantExp(nil)).Float64()
			if math.Abs(units) > 0.500001 {
				t.Errorf("%s of %x is %g units off", c.name, x, units)
			}
		}
	}
}
