// Package libm is the part of math.h that has no exact answers: powers, logarithms, angles, erf and gamma.
//
// One body serves float, double and long double. It works with integers alone, on numbers with a 128-bit
// significand and an exponent that cannot overflow (wide.go), so every host gives the same bits. An argument
// is reduced to a short range, and a Taylor series is summed there in fixed point (series.go). The result is
// good to some 100 bits, and the caller rounds it once: that is nearly always the true value, rightly rounded.
package libm

import (
	"maps"
	"slices"

	"stackglass/internal/softfloat"
)

// function has one of the two bodies.
type function struct {
	unary  func(x wide) wide
	binary func(x, y wide) wide
}

var functions = map[string]function{
	"exp": {unary: exp}, "exp2": {unary: exp2}, "exp10": {unary: exp10}, "expm1": {unary: expm1},
	"log": {unary: log}, "log2": {unary: log2}, "log10": {unary: log10}, "log1p": {unary: log1p},
	"pow": {binary: pow}, "cbrt": {unary: cbrt}, "hypot": {binary: hypot},
	"sin": {unary: sin}, "cos": {unary: cos}, "tan": {unary: tan},
	"asin": {unary: asin}, "acos": {unary: acos}, "atan": {unary: atan}, "atan2": {binary: atan2},
	"sinh": {unary: sinh}, "cosh": {unary: cosh}, "tanh": {unary: tanh},
	"asinh": {unary: asinh}, "acosh": {unary: acosh}, "atanh": {unary: atanh},
	"erf": {unary: erf}, "erfc": {unary: erfc}, "lgamma": {unary: lgamma}, "tgamma": {unary: tgamma},
}

// Names lists the functions, by their names for a double.
func Names() []string { return slices.Sorted(maps.Keys(functions)) }

// Apply returns one of the functions of [Names] at x, or at x and y, not yet rounded. In env it raises
// Invalid outside the function's domain and DivideByZero at a pole. Rounding finds overflow and underflow.
func Apply(env *softfloat.Env, name string, x, y softfloat.Number) softfloat.Number {
	f := functions[name]
	if f.unary != nil {
		y = x
	}
	a, aIsNumber := widen(x)
	b, bIsNumber := widen(y)
	var result wide
	switch {
	case name == "pow" && (aIsNumber && a == one || bIsNumber && b.isZero()):
		result = one
	case name == "hypot" && (a.isInfinite() || b.isInfinite()):
		result = infinity(false)
	case !aIsNumber || !bIsNumber:
		quiet := softfloat.Default
		return quiet.Add(x, y)
	case f.unary != nil:
		result = f.unary(a)
	default:
		result = f.binary(a, b)
	}
	switch isLimit := a.isInfinite() || b.isInfinite(); {
	case result.isUndefined():
		*env |= softfloat.Invalid
	case isLimit && result.exponent > beyondEveryType:
		result = infinity(result.negative)
	case isLimit && result.exponent < -beyondEveryType:
		result = wide{negative: result.negative}
	case result.isInfinite():
		*env |= softfloat.DivideByZero
	}
	return result.number()
}
