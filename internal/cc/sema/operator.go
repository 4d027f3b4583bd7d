package sema

import (
	"stackglass/internal/cc/ast"
	"stackglass/internal/cc/constant"
	"stackglass/internal/ctype"
	"stackglass/internal/source"
)

// Unary returns -x, ~x or !x or, for Add, +x.
func (c *Checker) Unary(op ast.Op, x ast.Expr, at source.Span) ast.Expr {
	x = c.operand(x)
	t := x.Type()
	switch {
	case c.isBad(x):
		return c.Bad(at)
	case op == ast.Not && t.IsScalar():
		return c.fold(&ast.Unary{Typed: ast.Typed{At: at, Of: c.Types.Int}, Op: op, X: x})
	case !t.IsArithmetic() || op == ast.Complement && !t.IsInteger():
		c.Error(at, "cexpr.operand", "Op", op, "Type", t)
		return c.Bad(at)
	case op == ast.Add:
		return c.Cast(TypeName{Type: c.promoted(x)}, x, at)
	}
	return c.fold(&ast.Unary{Typed: ast.Typed{At: at, Of: c.promoted(x)}, Op: op, X: c.promote(x)})
}

// Binary returns x op y, for any operator but assignment and the comma.
func (c *Checker) Binary(op ast.Op, x, y ast.Expr) ast.Expr {
	at := Join(x.Span(), y.Span())
	x, y = c.operand(x), c.operand(y)
	a, b := x.Type(), y.Type()
	switch {
	case c.isBad(x, y):
		return c.Bad(at)
	case op >= ast.LogicalAnd:
		if a.IsScalar() && b.IsScalar() {
			return c.fold(&ast.Logical{Typed: ast.Typed{At: at, Of: c.Types.Int}, Op: op, X: x, Y: y})
		}
	case op >= ast.Equal:
		if t := c.comparisonType(op, x, y, at); t != nil {
			return c.fold(&ast.Compare{Typed: ast.Typed{At: at, Of: c.Types.Int}, Op: op, X: c.comparand(x, t), Y: c.comparand(y, t)})
		}
	case takes(op, a, b):
		t, right := c.arithmeticOperand(op, x, y)
		return c.fold(&ast.Binary{Typed: ast.Typed{At: at, Of: t}, Op: op, X: c.convert(x, t), Y: right})
	case op <= ast.Subtract && a.Kind == ctype.Pointer && b.IsInteger():
		return c.offset(op, x, y, at)
	case op == ast.Add && a.IsInteger() && b.Kind == ctype.Pointer:
		return c.offset(op, y, x, at)
	case op == ast.Subtract && a.Kind == ctype.Pointer && b.Kind == ctype.Pointer && samePointee(a.Elem, b.Elem):
		if stride := c.stride(a, at); !c.isBad(stride) {
			return c.fold(&ast.Distance{Typed: ast.Typed{At: at, Of: c.Types.Difference}, X: x, Y: y, Stride: stride})
		}
		return c.Bad(at)
	}
	return c.badOperands(op, a, b, at)
}

// takes reports whether an arithmetic operator works on numbers of these types.
func takes(op ast.Op, a, b *ctype.Type) bool {
	if op >= ast.Remainder {
		return a.IsInteger() && b.IsInteger()
	}
	return a.IsArithmetic() && b.IsArithmetic()
}

func (c *Checker) badOperands(op ast.Op, a, b *ctype.Type, at source.Span) ast.Expr {
	report := c.Error(at, "cexpr.operands", "Op", op, "Left", a.Unqualified(), "Right", b.Unqualified())
	switch {
	case a.IsRecord() || b.IsRecord():
		report.Fix("cexpr.fix-use-member")
	case op == ast.Remainder && a.IsArithmetic() && b.IsArithmetic():
		report.Fix("cexpr.fix-fmod")
	case op == ast.Xor && a.IsArithmetic() && b.IsArithmetic():
		report.Fix("cexpr.fix-pow")
	case op == ast.Add && a.Kind == ctype.Pointer && b.Kind == ctype.Pointer && a.Elem.IsCharacter():
		report.Fix("cexpr.fix-strcat")
	case a.IsFunctionPointer() || b.IsFunctionPointer():
		report.Fix("cexpr.fix-call-it")
	case a.Kind == ctype.Pointer || b.Kind == ctype.Pointer:
		report.Fix("cexpr.fix-add-star")
	}
	return c.Bad(at)
}

// arithmeticOperand returns the type that x op y is worked out in, and y as the operator takes it.
func (c *Checker) arithmeticOperand(op ast.Op, x, y ast.Expr) (*ctype.Type, ast.Expr) {
	n, isKnown := y.(*ast.Integer)
	isKnown = isKnown && c.Unevaluated == 0
	if op == ast.ShiftLeft || op == ast.ShiftRight {
		t := c.promoted(x)
		if isKnown && uint64(n.Value) >= uint64(8*t.Size()) {
			c.Warning(y.Span(), "cexpr.shift-count", "Value", numeral(n), "Type", t, "Most", 8*t.Size()-1)
		}
		return t, c.convert(y, c.Types.Int)
	}
	if isKnown && n.Value == 0 && (op == ast.Divide || op == ast.Remainder) {
		c.Warning(Join(x.Span(), y.Span()), "cexpr.division-by-zero")
	}
	t := c.common(x, y)
	return t, c.convert(y, t)
}

// comparisonType returns the type that x and y are compared as, or nil if they cannot be.
func (c *Checker) comparisonType(op ast.Op, x, y ast.Expr, at source.Span) *ctype.Type {
	if y.Type().Kind == ctype.Pointer && x.Type().Kind != ctype.Pointer {
		x, y = y, x
	}
	a, b := x.Type(), y.Type()
	switch {
	case a.IsArithmetic() && b.IsArithmetic():
		return c.common(x, y)
	case a.Kind != ctype.Pointer || b.Kind != ctype.Pointer && !b.IsInteger():
		return nil
	case isNullPointer(y):
		if isCharacterConstant(y) {
			c.Warning(at, "cexpr.compare-pointer-integer", "Got", a, "Want", c.Types.Char).Fix("cexpr.fix-add-star")
		}
	case b.IsInteger():
		c.fixMismatch(c.Warning(at, "cexpr.compare-pointer-integer", "Got", a, "Want", b), x, b)
	case !samePointee(a.Elem, b.Elem) && (op > ast.NotEqual || !isVoidPointer(a) && !isVoidPointer(b)):
		c.Warning(at, "cexpr.compare-pointers", "Left", a, "Right", b)
	}
	return a
}

func (c *Checker) comparand(x ast.Expr, t *ctype.Type) ast.Expr {
	if x.Type().Kind == ctype.Pointer {
		return x
	}
	return c.convert(x, t)
}

// stride returns the bytes that a pointer of this type moves by. As in GNU C, void and functions count as one.
func (c *Checker) stride(pointer *ctype.Type, at source.Span) ast.Expr {
	switch t := pointer.Elem; {
	case t.Size() >= 0:
		return c.integer(c.Types.Difference, t.Size(), at)
	case t.Kind != ctype.Void && t.Kind != ctype.Function && !t.IsComplete():
		c.incomplete(at, t)
		return c.Bad(at)
	default:
		return c.convert(c.size(t, at), c.Types.Difference)
	}
}

func (c *Checker) offset(op ast.Op, pointer, index ast.Expr, at source.Span) ast.Expr {
	stride := c.stride(pointer.Type(), at)
	if c.isBad(stride) {
		return stride
	}
	typed := ast.Typed{At: at, Of: pointer.Type().Unqualified()}
	return c.fold(&ast.Offset{Typed: typed, Op: op, Pointer: pointer, Index: c.convert(index, c.Types.Difference), Stride: stride})
}

// Comma returns x, y.
func (c *Checker) Comma(x, y ast.Expr) ast.Expr {
	x, y = c.Value(x), c.Value(y)
	return &ast.Comma{Typed: ast.Typed{At: Join(x.Span(), y.Span()), Of: y.Type().Unqualified()}, X: x, Y: y}
}

// Conditional returns condition ? yes : no. With no yes it gives the condition's own value, as in GNU C.
func (c *Checker) Conditional(condition, yes, no ast.Expr) ast.Expr {
	at := Join(condition.Span(), no.Span())
	condition = c.Condition(condition)
	if yes == nil {
		condition, yes = c.twice(c.promote(condition))
	}
	yes, no = c.Value(yes), c.Value(no)
	if c.isBad(condition, yes, no) {
		return c.Bad(at)
	}
	t := c.armType(yes, no, at)
	if t == nil {
		c.Error(at, "cexpr.arms", "Left", yes.Type(), "Right", no.Type()).Fix("cexpr.fix-arms")
		return c.Bad(at)
	}
	yes, no = c.convert(yes, t), c.convert(no, t)
	truth, isKnown := constant.Truth(condition)
	if !isKnown || t.IsRecord() {
		return &ast.Conditional{Typed: ast.Typed{At: at, Of: t}, Condition: condition, Then: yes, Else: no}
	}
	if truth {
		no = yes
	}
	return c.Cast(TypeName{Type: t}, no, at)
}

// twice returns x for a first use, and something that gives its value again without its effects.
func (c *Checker) twice(x ast.Expr) (first, again ast.Expr) {
	if number, ok := x.(*ast.Integer); ok {
		return x, c.integer(number.Of, number.Value, number.At)
	}
	if c.function == nil || c.InStaticInitializer || constant.Is(x) {
		return x, x
	}
	first, symbol := c.keep(x)
	return first, nameOf(symbol, x.Span())
}

// armType returns the type of a conditional with these arms, or nil.
func (c *Checker) armType(x, y ast.Expr, at source.Span) *ctype.Type {
	if y.Type().Kind == ctype.Pointer && (x.Type().Kind != ctype.Pointer || isNullPointer(x)) {
		x, y = y, x
	}
	a, b := x.Type().Unqualified(), y.Type().Unqualified()
	switch {
	case a.IsArithmetic() && b.IsArithmetic():
		return c.common(x, y)
	case a.Kind == ctype.Void || b.Kind == ctype.Void:
		return c.Types.Void
	case a.IsRecord() && a.Tag == b.Tag, a.Kind == ctype.Pointer && isNullPointer(y):
		return a
	case a.Kind != ctype.Pointer || b.Kind != ctype.Pointer && !b.IsInteger():
		return nil
	case b.IsInteger():
		c.Warning(at, "cexpr.arms", "Left", a, "Right", b).Fix("cexpr.fix-arms")
		return a
	}
	pointee := c.Types.Void
	if samePointee(a.Elem, b.Elem) {
		pointee = ctype.Composite(a.Elem, b.Elem)
	} else if !isVoidPointer(a) && !isVoidPointer(b) {
		c.Warning(at, "cexpr.arms", "Left", a, "Right", b).Fix("cexpr.fix-arms")
	}
	return c.Types.PointerTo(pointee.Qualified(a.Elem.Innermost().Qualifiers | b.Elem.Innermost().Qualifiers))
}
