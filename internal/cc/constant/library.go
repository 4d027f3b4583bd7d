package constant

import (
	"bytes"

	"stackglass/internal/cc/ast"
	"stackglass/internal/softfloat"
)

// call folds the library functions that programs use in the first values of globals, as in pi = acos(-1).
// C does not allow that, but gcc does.
func (known Known) call(e *ast.Call) ast.Expr {
	if e.Function == nil || !e.Function.IsSystem || len(e.Arguments) != 1 {
		return e
	}
	argument := known.Static(e.Arguments[0])
	if place, ok := AddressOf(argument); ok && e.Function.Name == "strlen" && place.Symbol != nil && place.Symbol.IsString {
		if text := place.Symbol.Data.Bytes; uint64(place.Addend) < uint64(len(text)) {
			return integer(&e.Typed, int64(bytes.IndexByte(text[place.Addend:], 0)))
		}
	}
	number, ok := argument.(*ast.Real)
	if !ok {
		return e
	}
	env, x, one := softfloat.Default, number.Value.Number(), softfloat.Int(1)
	var result softfloat.Number
	switch e.Function.Name {
	case "fabs", "fabsf", "fabsl":
		if result = x; number.Value.Signbit() {
			result = x.Negated()
		}
	case "sqrt", "sqrtf", "sqrtl":
		result = env.SquareRoot(x)
	case "atan", "atanf", "atanl":
		result = env.Arctangent(x, one)
	case "acos", "acosf", "acosl":
		if env.Compare(x, one.Negated(), true) != softfloat.Equal {
			return e
		}
		result = softfloat.Pi.Number()
	default:
		return e
	}
	if env&softfloat.Invalid != 0 {
		return e
	}
	return &ast.Real{Typed: e.Typed, Value: round(e.Of, result)}
}
