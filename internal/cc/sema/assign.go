package sema

import (
	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/source"
)

// isModifiable reports whether an operator can change x, and says why not.
func (c *Checker) isModifiable(x ast.Expr, operator string) bool {
	t, at := x.Type(), x.Span()
	switch {
	case c.isBad(x):
	case t.Kind == ctype.Array && t.Elem.IsCharacter() && operator == "=":
		c.Error(at, "cexpr.assign-array", "Op", operator).Fix("cexpr.fix-strcpy")
	case t.Kind == ctype.Array && operator == "=":
		c.Error(at, "cexpr.assign-array", "Op", operator).Fix("cexpr.fix-copy-elements")
	case t.Kind == ctype.Array:
		c.Error(at, "cexpr.assign-array", "Op", operator).Fix("cexpr.fix-use-pointer")
	case t.Kind == ctype.Function:
		c.Error(at, "cexpr.assign-function").Fix("cexpr.fix-assign-function")
	case !isLvalue(x) && operator == "=":
		c.Error(at, "cexpr.not-a-place", "Op", operator).Fix("cexpr.fix-compare")
	case !isLvalue(x):
		c.Error(at, "cexpr.not-a-place", "Op", operator)
	case t.Qualifiers&ctype.Const != 0 || t.IsRecord() && c.record(t.Tag).holdsConst:
		report := c.Error(at, "cexpr.assign-const", "Type", t).Fix("cexpr.fix-assign-const")
		if symbol := rootOf(x, true); symbol != nil {
			report.Note(symbol.Span, "cdeclare.declaration-here")
		}
	default:
		return !c.isBad(c.operand(x))
	}
	return false
}

// Assign returns target = value.
func (c *Checker) Assign(target, value ast.Expr) ast.Expr {
	at := Join(target.Span(), value.Span())
	if !c.isModifiable(target, "=") {
		return c.Bad(at)
	}
	t := target.Type().Unqualified()
	value = c.assignable(value, t, destination{id: "cexpr.in-assignment"})
	if field := bitField(target); field != nil {
		c.checkFit(value, value, field.BitWidth)
	}
	return &ast.Assign{Typed: ast.Typed{At: at, Of: t}, Target: target, Value: value}
}

// Update returns target op= value.
func (c *Checker) Update(op ast.Op, target, value ast.Expr) ast.Expr {
	at := Join(target.Span(), value.Span())
	if !c.isModifiable(target, op.String()+"=") {
		return c.Bad(at)
	}
	value = c.operand(value)
	if t := target.Type(); op == ast.Subtract && t.Kind == ctype.Pointer && value.Type().Kind == ctype.Pointer ||
		op == ast.Add && t.IsInteger() && value.Type().Kind == ctype.Pointer {
		return c.updateInSteps(op, target, value)
	}
	return c.update(op, target, value, at)
}

// updateInSteps is for p -= q and n += p, whose results gcc converts with a warning.
func (c *Checker) updateInSteps(op ast.Op, target, value ast.Expr) ast.Expr {
	at := target.Span()
	first, again := c.twice(c.AddressOf(target, at))
	return c.Comma(first, c.Assign(c.Deref(again, at), c.Binary(op, c.Deref(again, at), value)))
}

// Step returns ++x or --x or, with givesOld, x++ or x--.
func (c *Checker) Step(op ast.Op, x ast.Expr, givesOld bool, at source.Span) ast.Expr {
	operator := op.String() + op.String()
	if !c.isModifiable(x, operator) {
		return c.Bad(at)
	}
	if !x.Type().IsScalar() {
		c.Error(at, "cexpr.operand", "Op", operator, "Type", x.Type()).Fix("cexpr.fix-use-member")
		return c.Bad(at)
	}
	result := c.update(op, x, c.integer(c.Types.Int, 1, at), at)
	if update, ok := result.(*ast.Update); ok {
		update.GivesOld = givesOld
	}
	return result
}

func (c *Checker) update(op ast.Op, target, value ast.Expr, at source.Span) ast.Expr {
	t := target.Type()
	update := &ast.Update{Typed: ast.Typed{At: at, Of: t.Unqualified()}, Op: op, Target: target, IsAtomic: t.Qualifiers&ctype.Atomic != 0}
	switch {
	case c.isBad(value):
		return c.Bad(at)
	case takes(op, t, value.Type()):
		update.Via, update.Value = c.arithmeticOperand(op, target, value)
	case op <= ast.Subtract && t.Kind == ctype.Pointer && value.Type().IsInteger():
		update.Via, update.Value, update.Stride = update.Of, c.convert(value, c.Types.Difference), c.stride(t, at)
	default:
		return c.badOperands(op, t, value.Type(), at)
	}
	return update
}
