package sema

import (
	"strings"

	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/source"
)

// AddressOf returns &x.
func (c *Checker) AddressOf(x ast.Expr, at source.Span) ast.Expr {
	switch {
	case c.isBad(x):
	case !isLvalue(x):
		c.Error(at, "cexpr.no-address").Fix("cexpr.fix-no-address")
	case bitField(x) != nil:
		c.Error(at, "cexpr.bit-field-operand", "Op", "&", "Name", bitField(x).Name).Fix("cexpr.fix-no-address")
	default:
		c.checkNotRegister(x, at)
		return c.address(x, x.Type(), at)
	}
	return c.Bad(at)
}

// Deref returns *x.
func (c *Checker) Deref(x ast.Expr, at source.Span) ast.Expr {
	switch x = c.operand(x); {
	case c.isBad(x):
	case x.Type().Kind != ctype.Pointer:
		c.Error(at, "cexpr.not-a-pointer", "Type", x.Type()).Fix("cexpr.fix-not-a-pointer")
	default:
		return &ast.Deref{Typed: ast.Typed{At: at, Of: x.Type().Elem}, X: x}
	}
	return c.Bad(at)
}

// Index returns x[index].
func (c *Checker) Index(x, index ast.Expr, at source.Span) ast.Expr {
	if t := x.Type(); t.Kind == ctype.Array { // even a register array can be indexed
		x = c.address(x, t.Elem, x.Span())
	}
	x, index = c.operand(x), c.operand(index)
	if x.Type().IsInteger() && index.Type().Kind == ctype.Pointer {
		x, index = index, x
	}
	switch t := x.Type(); {
	case c.isBad(x, index):
	case t.IsFunctionPointer():
		c.Error(x.Span(), "cexpr.not-an-array", "Type", t.Elem).Fix("cexpr.fix-call-it")
	case t.Kind != ctype.Pointer:
		c.Error(x.Span(), "cexpr.not-an-array", "Type", t).Fix("cexpr.fix-not-an-array")
	case !index.Type().IsInteger():
		c.Error(index.Span(), "cexpr.index-type", "Type", index.Type()).Fix("cexpr.fix-index-type")
	default:
		return c.Deref(c.offset(ast.Add, x, index, at), at)
	}
	return c.Bad(at)
}

// Selector is .name or ->name.
type Selector struct {
	Name       string
	At         source.Span
	OperatorAt source.Span
	IsArrow    bool
}

// Member returns x.name or x->name.
func (c *Checker) Member(x ast.Expr, s Selector) ast.Expr {
	at := Join(x.Span(), s.At)
	written := x.Type()
	x = c.operand(x)
	t := x.Type()
	pointsToRecord := t.Kind == ctype.Pointer && t.Elem.IsRecord()
	switch {
	case c.isBad(x):
		return c.Bad(at)
	case pointsToRecord && written.Kind == ctype.Array && !s.IsArrow:
		c.Error(s.OperatorAt, "cexpr.no-members", "Type", written, "Name", s.Name).Fix("cexpr.fix-index-first")
	case pointsToRecord && !s.IsArrow:
		c.Error(s.OperatorAt, "cexpr.dot-on-pointer", "Type", t, "Name", s.Name).Fix("cexpr.fix-use-arrow")
	case t.IsRecord() && s.IsArrow:
		c.Error(s.OperatorAt, "cexpr.arrow-on-record", "Type", t, "Name", s.Name).Fix("cexpr.fix-use-dot")
	case !t.IsRecord() && !pointsToRecord:
		report := c.Error(Join(s.OperatorAt, s.At), "cexpr.no-members", "Type", written, "Name", s.Name)
		if t.Kind == ctype.Pointer && t.Elem.Kind == ctype.Pointer {
			report.Fix("cexpr.fix-double-pointer")
		} else if t.Kind == ctype.Pointer && (s.Name == "length" || s.Name == "size" || s.Name == "len") {
			report.Fix("cexpr.fix-length")
		}
		return c.Bad(at)
	}
	if pointsToRecord {
		x = c.Deref(x, x.Span())
	}
	path := c.findMember(x.Type(), s.Name, s.At)
	if path == nil {
		return c.Bad(at)
	}
	for _, index := range path {
		field := &x.Type().Tag.Members[index]
		t := field.Type.Qualified(x.Type().Qualifiers & (ctype.Const | ctype.Volatile))
		x = &ast.Member{Typed: ast.Typed{At: at, Of: t}, X: x, Field: field}
	}
	return x
}

// findMember is [ctype.Tag.Find], and reports a member that is not there.
func (c *Checker) findMember(t *ctype.Type, name string, at source.Span) []int {
	if !t.Tag.IsComplete {
		c.incomplete(at, t)
		return nil
	}
	path := t.Tag.Find(name)
	if path == nil && !c.forgiven[name] && !c.record(t.Tag).isDamaged {
		report := c.Error(at, "cexpr.no-member", "Type", t.Unqualified(), "Name", name)
		const listed = 12
		names := memberNames(t.Tag, nil)
		if near := source.Nearest(name, names); near != "" {
			report.Fix("cexpr.did-you-mean", "Near", near)
		} else if len(names) > 0 && len(names) <= listed {
			report.Fix("cexpr.fix-members", "Members", strings.Join(names, ", "))
		}
	}
	return path
}

func memberNames(tag *ctype.Tag, names []string) []string {
	for _, member := range tag.Members {
		if member.IsAnonymous() {
			names = memberNames(member.Type.Tag, names)
		} else if member.Name != "" {
			names = append(names, member.Name)
		}
	}
	return names
}
