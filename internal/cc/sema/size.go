package sema

import (
	"stackglass/internal/cc/ast"
	"stackglass/internal/cc/constant"
	"stackglass/internal/ctype"
	"stackglass/internal/source"
)

// size returns the bytes that a complete type takes. As in GNU C, void and a function take one.
func (c *Checker) size(t *ctype.Type, at source.Span) ast.Expr {
	switch {
	case t.Size() >= 0:
		return c.integer(c.Types.Size, t.Size(), at)
	case t.Extent != nil && c.extents[t.Extent] != nil:
		return c.rvalue(nameOf(c.extents[t.Extent], at))
	case t.Kind == ctype.Array && t.Length >= 0:
		return c.Binary(ast.Multiply, c.size(t.Elem, at), c.integer(c.Types.Size, t.Length, at))
	}
	return c.integer(c.Types.Size, 1, at)
}

func hasSize(t *ctype.Type) bool {
	return t.IsComplete() || t.Kind == ctype.Void || t.Kind == ctype.Function
}

// SizeOfType returns sizeof(name).
func (c *Checker) SizeOfType(name TypeName, at source.Span) ast.Expr {
	switch t := name.Type; {
	case !hasSize(t) || c.IsBadType(t):
		c.incomplete(name.At, t)
		return c.Bad(at)
	case t.IsVariableLength():
		return after(name.Prelude, c.size(t, at))
	default:
		return c.size(t, at)
	}
}

// SizeOf returns sizeof x.
func (c *Checker) SizeOf(x ast.Expr, at source.Span) ast.Expr {
	if name, ok := x.(*ast.Name); ok {
		if b := c.visible[ordinary][name.Symbol.Name]; b != nil && b.isArrayParameter {
			c.Warning(at, "cexpr.sizeof-parameter", "Name", b.name, "Type", b.typ).Fix("cexpr.fix-sizeof-parameter")
		}
	}
	return c.SizeOfType(c.TypeOfOperand(x, "sizeof"), at)
}

// TypeOfOperand returns the type of the operand of sizeof or typeof, which is worked out only if that type varies.
func (c *Checker) TypeOfOperand(x ast.Expr, operator string) TypeName {
	name := TypeName{Type: x.Type(), At: x.Span()}
	if field := bitField(x); field != nil && isLvalue(x) {
		c.Error(name.At, "cexpr.bit-field-operand", "Op", operator, "Name", field.Name)
	}
	if _, isName := x.(*ast.Name); !isName && name.Type.IsVariablyModified() {
		name.Prelude = []ast.Expr{c.Value(x)}
	}
	return name
}

// AlignOfType returns _Alignof(name) or, if preferred, __alignof__(name).
func (c *Checker) AlignOfType(name TypeName, preferred bool, at source.Span) ast.Expr {
	switch t := name.Type; {
	case !hasSize(t) || c.IsBadType(t):
		c.incomplete(name.At, t)
		return c.Bad(at)
	case preferred:
		return c.integer(c.Types.Size, t.PreferredAlign(), at)
	default:
		return c.integer(c.Types.Size, t.Align(), at)
	}
}

// AlignOf returns __alignof__ x.
func (c *Checker) AlignOf(x ast.Expr, at source.Span) ast.Expr {
	switch x := x.(type) {
	case *ast.Name:
		if x.Symbol.Align > 0 {
			return c.integer(c.Types.Size, x.Symbol.Align, at)
		}
	case *ast.Member:
		align := max(x.Field.Type.Align(), x.Field.MinAlign)
		if x.Field.IsPacked {
			align = max(1, x.Field.MinAlign)
		}
		return c.integer(c.Types.Size, min(align, x.X.Type().Align()), at)
	}
	return c.AlignOfType(c.TypeOfOperand(x, "_Alignof"), true, at)
}

// Integer returns the value of an integer constant expression. Use is the message that says what it is for.
func (c *Checker) Integer(x ast.Expr, use string) (value *ast.Integer, ok bool) {
	value, ok = x.(*ast.Integer)
	switch {
	case c.isBad(x):
	case ok && value.Of.IsInteger():
		return value, true
	case !x.Type().IsInteger():
		c.Error(x.Span(), "cexpr.not-an-integer", "What", Phrase(use), "Type", x.Type())
	default:
		report := c.Error(x.Span(), "cexpr.not-a-constant", "What", Phrase(use)).Fix("cexpr.fix-not-a-constant")
		if constant.Is(c.constants.Static(x)) {
			report.Fix("cexpr.fix-const-variable")
		}
	}
	return c.integer(c.Types.Int, 1, x.Span()), false
}

// StaticAssert checks _Static_assert(x, text).
func (c *Checker) StaticAssert(x ast.Expr, text string) {
	if value, ok := c.Integer(x, "cexpr.use-assertion"); ok && value.Value == 0 {
		c.Error(x.Span(), "cdeclare.assertion", "Text", text)
	}
}

// Association is one choice of a _Generic. The default has no Type.
type Association struct {
	TypeName
	Value ast.Expr
}

// Generic returns the choice that _Generic(x, choices) makes.
func (c *Checker) Generic(x ast.Expr, choices []Association, at source.Span) ast.Expr {
	t := c.Value(x).Type().Unqualified()
	var chosen, fallback ast.Expr
	for i, choice := range choices {
		for _, earlier := range choices[:i] {
			if earlier.Type == choice.Type || earlier.Type != nil && choice.Type != nil && ctype.Compatible(earlier.Type, choice.Type) {
				c.Error(choice.At, "cexpr.generic-twice").Note(earlier.At, "cdeclare.first-here")
			}
		}
		switch {
		case choice.Type == nil:
			fallback = choice.Value
		case choice.Type.Size() < 0:
			c.incomplete(choice.At, choice.Type)
		case ctype.Compatible(choice.Type, t):
			chosen = choice.Value
		}
	}
	if chosen == nil {
		chosen = fallback
	}
	if c.isBad(x) {
		return c.Bad(at)
	}
	if chosen == nil {
		c.Error(x.Span(), "cexpr.generic-none", "Type", t).Fix("cexpr.fix-generic-none")
		return c.Bad(at)
	}
	chosen.Base().At = at
	return chosen
}
