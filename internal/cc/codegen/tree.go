package codegen

import (
	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
)

// stored is an lvalue at a place that holds no scratch register, such as a temporary.
type stored struct {
	ast.Typed
	place operand
}

// The nodes that are made here have no span, so their instructions belong to what is being compiled.
func typed(t *ctype.Type) ast.Typed { return ast.Typed{Of: t} }

func storedAt(place operand, t *ctype.Type) ast.Expr { return &stored{typed(t), place} }

func number(t *ctype.Type, n int64) ast.Expr { return &ast.Integer{Typed: typed(t), Value: t.Wrap(n)} }

// numberIn returns the value of e if it is an integer constant.
func numberIn(e ast.Expr) (int64, bool) {
	if n, ok := e.(*ast.Integer); ok {
		return n.Value, true
	}
	return 0, false
}

func converted(t *ctype.Type, e ast.Expr) ast.Expr {
	if e.Type().Stored() == t.Stored() {
		return e
	}
	if n, ok := numberIn(e); ok && t.IsInteger() && t.Kind != ctype.Bool {
		return number(t, n)
	}
	return &ast.Convert{Typed: typed(t), X: e}
}

func binary(op ast.Op, x, y ast.Expr) ast.Expr {
	return &ast.Binary{Typed: typed(x.Type()), Op: op, X: x, Y: y}
}

// masked returns x & mask, for an unsigned x.
func masked(x ast.Expr, mask uint64) ast.Expr {
	if n, ok := numberIn(x); ok {
		return number(x.Type(), n&int64(mask))
	}
	return binary(ast.And, x, number(x.Type(), int64(mask)))
}

// shifted returns x << count, or x >> -count for a negative count. A constant x must be unsigned.
func (f *file) shifted(x ast.Expr, count int) ast.Expr {
	n, isNumber := numberIn(x)
	switch {
	case count == 0:
		return x
	case isNumber && count > 0:
		return number(x.Type(), n<<count)
	case isNumber:
		return number(x.Type(), int64(uint64(n)>>-count))
	case count > 0:
		return binary(ast.ShiftLeft, x, number(f.types.Int, int64(count)))
	}
	return binary(ast.ShiftRight, x, number(f.types.Int, int64(-count)))
}

func (f *file) addressOf(e ast.Expr) ast.Expr {
	return &ast.Address{Typed: typed(f.types.PointerTo(e.Type())), X: e}
}

func pointee(pointer ast.Expr, t *ctype.Type) ast.Expr {
	return &ast.Deref{Typed: typed(t), X: pointer}
}

// partOf returns what lies offset bytes into the lvalue e, taken as type t.
func partOf(e ast.Expr, offset int64, t *ctype.Type) ast.Expr {
	return &ast.Member{Typed: typed(t), X: e, Field: &ctype.Member{Type: t, Offset: offset}}
}

// hold works e out now, and returns what gives that value later.
func (g *generator) hold(e ast.Expr) ast.Expr {
	if _, isNumber := numberIn(e); isNumber {
		return e
	}
	t := e.Type().Unqualified()
	place := g.temporary(t).operand()
	g.initializeWith(place, e)
	return storedAt(place, t)
}

// pin finds the lvalue e now, and returns a light one that means the same object later.
func (g *generator) pin(e ast.Expr) ast.Expr {
	if m, ok := e.(*ast.Member); ok {
		return &ast.Member{Typed: m.Typed, X: g.pin(m.X), Field: m.Field}
	}
	place := g.place(e, g.all)
	if place.isFixed() {
		return storedAt(place, e.Type())
	}
	address := g.types.PointerTo(e.Type())
	g.loadAddress(g.all.first(), place)
	return pointee(storedAt(g.spill(address, g.all).operand(), address), e.Type())
}

// pinIfHeavy is pin for an lvalue that is about to be used more than once.
func (g *generator) pinIfHeavy(e ast.Expr) ast.Expr {
	if g.placeCost(e, maxLightDepth).general < g.all.general.count-1 {
		return e
	}
	return g.pin(e)
}
