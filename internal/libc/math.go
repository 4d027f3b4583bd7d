package libc

import (
	"math/big"

	"stackglass/internal/libcdecl"
	"stackglass/internal/softfloat"
)

// Each function here has one right answer, and one body for float, double and long double. elementary.go has the others.

// exactly makes a body from an operation. Its result is rounded once, and sets errno as glibc does.
func exactly(operation func(c *call, env *softfloat.Env) softfloat.Number) func(*call) uint64 {
	return func(c *call) uint64 {
		env, t := softfloat.Default, c.declaration.Result
		c.realResult = pack(&env, t, operation(c, &env)).number(t)
		switch {
		case env&softfloat.Invalid != 0:
			c.fail(libcdecl.EDOM)
		case env&(softfloat.Overflow|softfloat.DivideByZero) != 0 || env&softfloat.Underflow != 0 && c.realResult.Class() == softfloat.ZeroClass:
			c.fail(libcdecl.ERANGE)
		}
		return 0
	}
}

func isNegative(n softfloat.Number) bool { return n.Extended().Signbit() }

func withSign(n softfloat.Number, negative bool) softfloat.Number {
	if isNegative(n) != negative {
		return n.Negated()
	}
	return n
}

func isFinite(n softfloat.Number) bool { return !n.Extended().IsNaN() && !n.Extended().IsInf() }

func roundTo(mode softfloat.Env, n softfloat.Number) softfloat.Number {
	env := softfloat.Default
	env.SetRounding(mode)
	return env.RoundToInteger(n)
}

func sqrt(c *call, env *softfloat.Env) softfloat.Number { return env.SquareRoot(c.real[0]) }
func fabs(c *call, _ *softfloat.Env) softfloat.Number   { return withSign(c.real[0], false) }
func copysign(c *call, _ *softfloat.Env) softfloat.Number {
	return withSign(c.real[0], isNegative(c.real[1]))
}

func rounded(mode softfloat.Env) func(*call, *softfloat.Env) softfloat.Number {
	return func(c *call, _ *softfloat.Env) softfloat.Number { return roundTo(mode, c.real[0]) }
}

// rint follows the rounding mode of the unit that does the type's arithmetic.
func rint(c *call, _ *softfloat.Env) softfloat.Number {
	env := softfloat.SSE(c.m.MXCSR)
	if c.word == 4 || c.declaration.Parameters[0].Type == libcdecl.LongDouble {
		env = softfloat.X87(c.m.FloatControl)
	}
	return env.RoundToInteger(c.real[0])
}

// round takes a half away from zero. A sum keeps 128 bits, so adding the half loses nothing that matters.
func round(c *call, env *softfloat.Env) softfloat.Number {
	x := c.real[0]
	return roundTo(softfloat.TowardZero, env.Add(x, withSign(softfloat.FromFloat64(0.5).Number(), isNegative(x))))
}

func toInteger(operation func(*call, *softfloat.Env) softfloat.Number) func(*call) uint64 {
	return func(c *call) uint64 {
		env := softfloat.Default
		return uint64(env.SignedInteger(operation(c, &env), c.declaration.Result.Size(c.word)))
	}
}

// divideOut returns the remainder, and the low bits of the quotient's magnitude.
func (c *call) divideOut(env *softfloat.Env, nearest bool) (rest softfloat.Number, times uint64) {
	rest = c.real[0]
	for complete := false; !complete; complete = complete || !isFinite(rest) {
		rest, times, complete = env.Remainder(rest, c.real[1], nearest)
	}
	return rest, times
}

func remainder(nearest bool) func(*call, *softfloat.Env) softfloat.Number {
	return func(c *call, env *softfloat.Env) softfloat.Number {
		rest, _ := c.divideOut(env, nearest)
		return rest
	}
}

func remquo(c *call, _ *softfloat.Env) softfloat.Number {
	withoutErrno := softfloat.Default
	rest, times := c.divideOut(&withoutErrno, true)
	if times %= 8; isNegative(c.real[0]) != isNegative(c.real[1]) {
		times = -times
	}
	if isFinite(rest) {
		c.store(c.arg[2], 4, times)
	}
	return rest
}

func fdim(c *call, env *softfloat.Env) softfloat.Number {
	if order := env.Compare(c.real[0], c.real[1], true); order == softfloat.Less || order == softfloat.Equal {
		return softfloat.Int(0)
	}
	return env.Subtract(c.real[0], c.real[1])
}

// fma sets no errno. A product of long doubles fills all 128 bits, so only its sum needs more.
func fma(c *call) uint64 {
	env, x, y, z := softfloat.Default, c.real[0], c.real[1], c.real[2]
	c.realResult = env.Add(env.Multiply(x, y), z)
	if c.declaration.Result == libcdecl.LongDouble && isFinite(x) && isFinite(y) && isFinite(z) {
		const wholeRange = 1 << 16
		exact := new(big.Float).SetPrec(wholeRange).Mul(x.Extended().Big(), y.Extended().Big())
		c.realResult = softfloat.FromBig(exact.Add(exact, z.Extended().Big())).Number()
	}
	return 0
}

// extreme returns the second number if the first compares to it as given, or is a NaN.
func extreme(replaced softfloat.Order) func(*call, *softfloat.Env) softfloat.Number {
	return func(c *call, env *softfloat.Env) softfloat.Number {
		if x := c.real[0]; env.Compare(x, c.real[1], true) != replaced && x.Class() != softfloat.NaNClass {
			return x
		}
		return c.real[1]
	}
}

func ldexp(c *call, env *softfloat.Env) softfloat.Number {
	return env.Scale(c.real[0], softfloat.Int(int64(c.arg[1])))
}

func frexp(c *call, env *softfloat.Env) softfloat.Number {
	x, power := c.real[0], int64(0)
	if isFinite(x) && x.Class() != softfloat.ZeroClass {
		exponent, significand := env.Extract(x)
		x, power = env.Scale(significand, softfloat.Int(-1)), env.SignedInteger(exponent, 4)+1
	}
	c.store(c.arg[1], 4, uint64(power))
	return x
}

func modf(c *call, env *softfloat.Env) softfloat.Number {
	x, t := c.real[0], c.declaration.Result
	whole, fraction := roundTo(softfloat.TowardZero, x), softfloat.Int(0)
	c.storeValue(c.arg[1], t, pack(env, t, whole))
	if x.Class() != softfloat.InfiniteClass {
		fraction = env.Subtract(x, whole)
	}
	return withSign(fraction, isNegative(x))
}
