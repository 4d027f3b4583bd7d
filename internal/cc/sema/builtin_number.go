package sema

import (
	"math/bits"
	"strconv"
	"strings"

	"stackglass/internal/cc/ast"
	"stackglass/internal/cc/constant"
	"stackglass/internal/ctype"
	"stackglass/internal/softfloat"
)

// realType returns the type that the function's last letter names.
func (v *invocation) realType() *ctype.Type {
	switch v.name {
	case "huge_valf", "inff", "nanf":
		return v.Types.Float
	case "huge_vall", "infl", "nanl":
		return v.Types.LongDouble
	}
	return v.Types.Double
}

func (v *invocation) nan() ast.Expr {
	t, value, text := v.realType(), constant.NaN(), stringOf(v.arguments[0])
	if text == nil {
		v.Error(v.arguments[0].Span(), "csyntax.needs-string")
		return v.Bad(v.at)
	}
	payload, _ := strconv.ParseUint(strings.TrimRight(string(text.Data.Bytes), "\x00"), 0, 64)
	unused := map[ctype.Kind]int{ctype.Float: 40, ctype.Double: 11}[t.Kind]
	value.Mantissa |= payload << unused
	return v.real(t, value)
}

// realArgument is once for an argument that must be a floating number.
func (v *invocation) realArgument(i int) (value func() ast.Expr, ok bool) {
	x := v.operand(v.arguments[i])
	if !x.Type().IsFloating() {
		v.Error(x.Span(), "cexpr.not-floating", "Type", x.Type())
		return nil, false
	}
	return v.once(x), true
}

// isAtLeast returns the test that x is no nearer to zero than bound, and is a number.
func (v *invocation) isAtLeast(x func() ast.Expr, bound softfloat.Extended) ast.Expr {
	limit := v.real(x().Type(), bound)
	return v.Binary(ast.LogicalOr, v.Binary(ast.GreaterOrEqual, x(), limit), v.Binary(ast.LessOrEqual, x(), v.Unary(ast.Negate, limit, v.at)))
}

func (v *invocation) test(name string, x func() ast.Expr) ast.Expr {
	not := func(e ast.Expr) ast.Expr { return v.Unary(ast.Not, e, v.at) }
	switch name {
	case "isnan":
		return v.Binary(ast.NotEqual, x(), x())
	case "isinf", "isinf_sign":
		sign := v.Conditional(v.Binary(ast.Less, x(), v.number(0)), v.number(-1), v.number(1))
		return v.Conditional(v.isAtLeast(x, constant.Infinity()), sign, v.number(0))
	case "isfinite":
		return not(v.Binary(ast.LogicalOr, v.test("isnan", x), v.isAtLeast(x, constant.Infinity())))
	case "isnormal":
		exponent := map[ctype.Kind]uint16{ctype.Float: 16383 - 126, ctype.Double: 16383 - 1022, ctype.LongDouble: 1}[x().Type().Kind]
		return v.Binary(ast.LogicalAnd, v.test("isfinite", x), v.isAtLeast(x, softfloat.Extended{Mantissa: 1 << 63, SignExponent: exponent}))
	}
	if number, ok := x().(*ast.Real); ok {
		return v.number(int64(number.Value.SignExponent >> 15))
	}
	bytes := v.cast(v.Types.PointerTo(v.Types.SignedChar), v.AddressOf(x(), v.at))
	last := min(x().Type().Size(), softfloat.ExtendedSize) - 1
	return v.Binary(ast.Less, v.Index(bytes, v.number(last), v.at), v.number(0))
}

func (v *invocation) classify() ast.Expr {
	x, ok := v.realArgument(0)
	if !ok {
		return v.Bad(v.at)
	}
	return v.test(v.name, x)
}

// fpclassify takes the answers for a NaN, an infinity, a normal number, a denormal and zero, and then the number.
func (v *invocation) fpclassify() ast.Expr {
	x, ok := v.realArgument(5)
	if !ok {
		return v.Bad(v.at)
	}
	result := v.Conditional(x(), v.argument(3, v.Types.Int), v.argument(4, v.Types.Int))
	for i, name := range [...]string{"isnormal", "isinf", "isnan"} {
		result = v.Conditional(v.test(name, x), v.argument(2-i, v.Types.Int), result)
	}
	return result
}

func (v *invocation) compareReals() ast.Expr {
	x, y := v.once(v.operand(v.arguments[0])), v.once(v.operand(v.arguments[1]))
	switch v.name {
	case "islessgreater":
		return v.Binary(ast.LogicalOr, v.Binary(ast.Less, x(), y()), v.Binary(ast.Greater, x(), y()))
	case "isunordered":
		return v.Binary(ast.LogicalOr, v.test("isnan", x), v.test("isnan", y))
	}
	op := map[string]ast.Op{"isgreater": ast.Greater, "isgreaterequal": ast.GreaterOrEqual, "isless": ast.Less, "islessequal": ast.LessOrEqual}
	return v.Binary(op[v.name], x(), y())
}

// bitOperation is machine for an operation on the bits of x, folded if x is a number.
func (v *invocation) bitOperation(kind ast.BuiltinKind, x ast.Expr) ast.Expr {
	t := v.Types.Int
	if kind == ast.ByteSwap {
		t = x.Type().Unqualified()
	}
	number, ok := x.(*ast.Integer)
	if !ok || v.isBad(x) {
		return v.machine(kind, t, x)
	}
	n, unused := uint64(number.Value), 64-8*int(x.Type().Size())
	return v.integer(t, map[ast.BuiltinKind]int64{
		ast.PopCount: int64(bits.OnesCount64(n)), ast.LeadingZeros: int64(bits.LeadingZeros64(n) - unused),
		ast.TrailingZeros: int64(min(bits.TrailingZeros64(n), 64-unused)), ast.ByteSwap: int64(bits.ReverseBytes64(n) >> unused),
	}[kind], v.at)
}

func (v *invocation) countBits() ast.Expr {
	name := strings.TrimRight(v.name, "l")
	t := v.Types.Basic(ctype.UnsignedInt + 2*ctype.Kind(len(v.name)-len(name)))
	x := v.argument(0, t)
	switch name {
	case "clz":
		return v.bitOperation(ast.LeadingZeros, x)
	case "ctz":
		return v.bitOperation(ast.TrailingZeros, x)
	case "parity":
		return v.Binary(ast.And, v.bitOperation(ast.PopCount, x), v.number(1))
	case "ffs":
		value := v.once(x)
		return v.Conditional(value(), v.Binary(ast.Add, v.bitOperation(ast.TrailingZeros, value()), v.number(1)), v.number(0))
	}
	return v.bitOperation(ast.PopCount, x)
}

func (v *invocation) byteSwap() ast.Expr {
	width, _ := strconv.Atoi(strings.TrimPrefix(v.name, "bswap"))
	t := v.Types.Integer(int64(width/8), false)
	x := v.argument(0, t)
	if width > 16 {
		return v.bitOperation(ast.ByteSwap, x)
	}
	return v.cast(t, v.Binary(ast.ShiftRight, v.bitOperation(ast.ByteSwap, v.cast(v.Types.UnsignedInt, x)), v.number(16)))
}
