package libc

import (
	"math"
	"slices"

	"stackglass/internal/libcdecl"
	"stackglass/internal/softfloat"
)

// These functions look at how a number is represented.

// fpClasses are in the order of FP_NAN, FP_INFINITE, FP_ZERO, FP_SUBNORMAL and FP_NORMAL.
var fpClasses = []softfloat.Class{softfloat.NaNClass, softfloat.InfiniteClass, softfloat.ZeroClass, softfloat.DenormalClass, softfloat.NormalClass}

func fpclassify(c *call) uint64 { return uint64(max(slices.Index(fpClasses, c.real[0].Class()), 0)) }
func finite(c *call) uint64     { return boolean(isFinite(c.real[0])) }
func isnan(c *call) uint64      { return boolean(c.real[0].Extended().IsNaN()) }
func signbit(c *call) uint64    { return boolean(isNegative(c.real[0])) }
func isinf(c *call) uint64      { return boolean(c.real[0].Extended().IsInf()) * (1 - 2*signbit(c)) }

func logb(c *call, _ *softfloat.Env) softfloat.Number {
	withoutErrno := softfloat.Default
	exponent, _ := withoutErrno.Extract(c.real[0])
	return exponent
}

func ilogb(c *call) uint64 {
	env := softfloat.Default
	exponent := env.SignedInteger(logb(c, nil), 4)
	if env&softfloat.Invalid != 0 {
		if c.fail(libcdecl.EDOM); c.real[0].Extended().IsInf() {
			return math.MaxInt32
		}
	}
	return uint64(exponent)
}

func nan(c *call) uint64 {
	env, t, text := softfloat.Default, c.declaration.Result, c.cursorAt(c.arg[0])
	l := lexer{in: &text, limit: math.MaxInt}
	v := pack(&env, t, softfloat.Indefinite().Negated())
	if payload, _ := l.integer(0, 8, false); l.peek() == eof {
		v.low |= payload & (v.low&-v.low - 1) // the bits below the one that makes it quiet
	}
	text.finish()
	c.realResult = v.number(t)
	return 0
}

// nextafter moves by less than any type can tell, and rounds in the same direction.
func nextafter(c *call) uint64 {
	const beyondEveryType = 20_000
	env, t, x, y := softfloat.Default, c.declaration.Result, c.real[0], c.real[1]
	order := env.Compare(x, y, true)
	switch order {
	case softfloat.Less:
		env.SetRounding(softfloat.Up)
	case softfloat.Greater:
		env.SetRounding(softfloat.Down)
	case softfloat.Equal:
		c.realResult = y
		return 0
	default:
		c.realResult = env.Add(x, y)
		return 0
	}
	power := func(n int64, negative bool) softfloat.Number {
		return withSign(env.Scale(softfloat.Int(1), softfloat.Int(n)), negative)
	}
	start := x
	if !isFinite(x) {
		start = power(beyondEveryType, isNegative(x))
	}
	c.realResult = pack(&env, t, env.Add(start, power(-beyondEveryType, order == softfloat.Greater))).number(t)
	if c.realResult.Class() != softfloat.NormalClass && x.Class() != softfloat.ZeroClass {
		c.fail(libcdecl.ERANGE)
	}
	return 0
}
