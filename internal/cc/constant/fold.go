// Package constant does C's arithmetic at compile time, with the results that gcc's folding gives.
package constant

import (
	"cmp"
	"math"
	"math/bits"

	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
)

// Is reports whether e is a number.
func Is(e ast.Expr) bool {
	_, known := Truth(e)
	return known
}

// Truth returns whether e counts as true, if it is a number.
func Truth(e ast.Expr) (truth, known bool) {
	switch e := e.(type) {
	case *ast.Integer:
		return e.Value != 0, true
	case *ast.Real:
		return e.Value.Mantissa != 0, true
	}
	return false, false
}

func integer(like *ast.Typed, value int64) *ast.Integer {
	return &ast.Integer{Typed: *like, Value: like.Of.Wrap(value)}
}

func boolean(like *ast.Typed, truth bool) *ast.Integer {
	if truth {
		return integer(like, 1)
	}
	return integer(like, 0)
}

// Fold returns e as a number if its operands are numbers, or else e. It also reports a result that does not fit a signed type.
func Fold(e ast.Expr) (folded ast.Expr, overflows bool) {
	switch e := e.(type) {
	case *ast.Convert:
		return convert(e)
	case *ast.Unary:
		return unary(e)
	case *ast.Binary:
		if x, y, ok := both[*ast.Integer](e.X, e.Y); ok {
			return arithmetic(e, x.Value, y.Value)
		}
		if result, isValid := realArithmetic(e); isValid {
			return result, false
		}
	case *ast.Compare:
		return compare(e), false
	case *ast.Logical:
		x, known := Truth(e.X)
		if known && x == (e.Op == ast.LogicalOr) {
			return boolean(&e.Typed, x), false
		}
		if y, alsoKnown := Truth(e.Y); known && alsoKnown {
			return boolean(&e.Typed, y), false
		}
	case *ast.Offset, *ast.Address:
		if place, ok := AddressOf(e); ok && place.Symbol == nil && place.Label == nil {
			return integer(e.Base(), place.Addend), false
		}
	case *ast.Distance:
		stride, isFixed := e.Stride.(*ast.Integer)
		if gap, ok := difference(e.X, e.Y); ok && isFixed && stride.Value != 0 {
			return integer(&e.Typed, e.Of.Wrap(gap)/stride.Value), false
		}
	}
	return e, false
}

func both[T ast.Expr](x, y ast.Expr) (a, b T, ok bool) {
	if a, ok = x.(T); ok {
		b, ok = y.(T)
	}
	return a, b, ok
}

func convert(e *ast.Convert) (ast.Expr, bool) {
	truth, known := Truth(e.X)
	switch {
	case !known || e.Of.Kind == ctype.Void:
		return e, false
	case e.Of.Kind == ctype.Bool:
		return boolean(&e.Typed, truth), false
	case e.Of.IsFloating():
		return toReal(e), false
	}
	if x, isReal := e.X.(*ast.Real); isReal {
		return truncate(&e.Typed, x.Value)
	}
	x := e.X.(*ast.Integer)
	if x.Of.Kind == ctype.Pointer && x.Of.Size() == 4 {
		return integer(&e.Typed, int64(int32(x.Value))), false // gcc extends the sign of a pointer
	}
	return integer(&e.Typed, x.Value), false
}

func unary(e *ast.Unary) (ast.Expr, bool) {
	if truth, known := Truth(e.X); known && e.Op == ast.Not {
		return boolean(&e.Typed, !truth), false
	}
	switch x := e.X.(type) {
	case *ast.Real:
		return &ast.Real{Typed: e.Typed, Value: negated(x.Value)}, false
	case *ast.Integer:
		if e.Op == ast.Complement {
			return integer(&e.Typed, ^x.Value), false
		}
		result := integer(&e.Typed, -x.Value)
		return result, x.Value < 0 && result.Value < 0 && e.Of.IsSigned()
	}
	return e, false
}

func arithmetic(e *ast.Binary, x, y int64) (ast.Expr, bool) {
	var value int64
	signed, wraps := e.Of.IsSigned(), false
	switch e.Op {
	case ast.Add:
		value = x + y
		wraps = (x^value)&(y^value) < 0
	case ast.Subtract:
		value = x - y
		wraps = (x^y)&(x^value) < 0
	case ast.Multiply:
		value = x * y
		high, _ := bits.Mul64(uint64(x), uint64(y))
		wraps = int64(high)-(x>>63&y)-(y>>63&x) != value>>63
	case ast.Divide, ast.Remainder:
		if y == 0 {
			return e, false
		}
		value, wraps = int64(uint64(x)/uint64(y)), x == math.MinInt64 && y == -1
		if signed {
			value = x / y
		}
		if e.Op == ast.Remainder {
			value = x - value*y
		}
	case ast.And:
		value = x & y
	case ast.Or:
		value = x | y
	case ast.Xor:
		value = x ^ y
	default:
		return shift(e, x, y), false
	}
	result := integer(&e.Typed, value)
	return result, signed && (wraps || result.Value != value)
}

func shift(e *ast.Binary, x, count int64) ast.Expr {
	switch {
	case count < 0:
		return e
	case e.Op == ast.ShiftLeft:
		return integer(&e.Typed, x<<count)
	case e.Of.IsSigned():
		return integer(&e.Typed, x>>count)
	}
	return integer(&e.Typed, int64(uint64(x)>>count))
}

// Order compares two values of the integer or pointer type t.
func Order(t *ctype.Type, x, y int64) int {
	if t.IsSigned() {
		return cmp.Compare(x, y)
	}
	return cmp.Compare(uint64(x), uint64(y))
}

func compare(e *ast.Compare) ast.Expr {
	var order int
	if x, y, ok := both[*ast.Integer](e.X, e.Y); ok {
		order = Order(x.Of, x.Value, y.Value)
	} else if x, y, ok := both[*ast.Real](e.X, e.Y); !ok {
		return e
	} else if x.Value.IsNaN() || y.Value.IsNaN() {
		return boolean(&e.Typed, e.Op == ast.NotEqual)
	} else {
		order = x.Value.Big().Cmp(y.Value.Big())
	}
	return boolean(&e.Typed, [...]bool{order == 0, order != 0, order < 0, order <= 0, order > 0, order >= 0}[e.Op-ast.Equal])
}
