package codegen

import (
	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/x86"
)

// outcome says which state of the flags means true.
type outcome struct {
	cond x86.Cond
	// mayBeUnordered is set for == and != of real numbers, where a NaN sets the zero flag too, and parity tells.
	mayBeUnordered bool
}

func (o outcome) negated() outcome {
	o.cond ^= 1
	return o
}

var (
	signedConditions = [...]x86.Cond{
		ast.Equal: x86.Equal, ast.NotEqual: x86.NotEqual,
		ast.Less: x86.Less, ast.LessOrEqual: x86.LessOrEqual, ast.Greater: x86.Greater, ast.GreaterOrEqual: x86.GreaterOrEqual,
	}
	unsignedConditions = [...]x86.Cond{
		ast.Equal: x86.Equal, ast.NotEqual: x86.NotEqual,
		ast.Less: x86.Below, ast.LessOrEqual: x86.BelowOrEqual, ast.Greater: x86.Above, ast.GreaterOrEqual: x86.AboveOrEqual,
	}
	// mirrored gives the comparison that says the same with its operands swapped.
	mirrored = [...]ast.Op{
		ast.Equal: ast.Equal, ast.NotEqual: ast.NotEqual,
		ast.Less: ast.Greater, ast.LessOrEqual: ast.GreaterOrEqual, ast.Greater: ast.Less, ast.GreaterOrEqual: ast.LessOrEqual,
	}
)

func conditionFor(op ast.Op, t *ctype.Type) x86.Cond {
	return pick(t.IsSigned(), signedConditions[op], unsignedConditions[op])
}

// branch jumps to a label if the scalar e is true, or with isTrue false, if it is not.
func (g *generator) branch(e ast.Expr, isTrue bool, to *label) {
	defer g.leave(g.enter(e.Span()))
	switch e := e.(type) {
	case *ast.Integer:
		if (e.Value != 0) == isTrue {
			g.jump(to)
		}
		return
	case *ast.Unary:
		if _, isLogical := e.X.(*ast.Logical); e.Op == ast.Not && isLogical {
			g.branch(e.X, !isTrue, to)
			return
		}
	case *ast.Logical:
		decides := e.Op == ast.LogicalOr // the value of X that settles it
		end := pick(decides == isTrue, to, new(label))
		g.branch(e.X, decides, end)
		if g.branch(e.Y, isTrue, to); end != to {
			g.define(end)
		}
		return
	case *ast.Conditional:
		then, isThenKnown := numberIn(e.Then)
		if otherwise, isKnown := numberIn(e.Else); isKnown && isThenKnown && (then != 0) != (otherwise != 0) {
			g.branch(e.Condition, isTrue == (then != 0), to)
		} else {
			g.choose(e.Condition, func() { g.branch(e.Then, isTrue, to) }, func() { g.branch(e.Else, isTrue, to) })
		}
		return
	case *ast.Comma:
		g.effect(e.X)
		g.branch(e.Y, isTrue, to)
		return
	}
	o := g.test(e, g.all)
	if !isTrue {
		o = o.negated()
	}
	ordered := pick(o.cond == x86.Equal, new(label), to)
	if o.mayBeUnordered {
		g.jumpIf(x86.Parity, ordered)
	}
	g.jumpIf(o.cond, to).skipsThen = !isTrue
	if o.mayBeUnordered && ordered != to {
		g.define(ordered)
	}
}

// truth works out 1 if the scalar e is true, else 0, in the first register of p.
func (g *generator) truth(e ast.Expr, p pool) {
	result := reg(p.first(), 4)
	if _, isLogical := e.(*ast.Logical); isLogical {
		g.choose(e, func() { g.loadNumber(result, 1) }, func() { g.loadNumber(result, 0) })
		return
	}
	o := g.test(e, p)
	g.emit(o.cond.Op(x86.SetIf), result.sized(1))
	if o.mayBeUnordered {
		g.emit(pick(o.cond == x86.Equal, x86.SETNP, x86.SETP), reg(p.second(), 1))
		g.emit(pick(o.cond == x86.Equal, x86.AND, x86.OR), result.sized(1), reg(p.second(), 1))
	}
	g.emit(x86.MOVZX, result, result.sized(1))
}

// test sets the flags from the scalar e.
func (g *generator) test(e ast.Expr, p pool) outcome {
	defer g.leave(g.enter(e.Span()))
	switch e := e.(type) {
	case *ast.Compare:
		return g.compare(e.Op, e.X, e.Y, p)
	case *ast.Unary:
		if e.Op == ast.Not {
			return g.test(e.X, p).negated()
		}
	case *ast.Convert:
		if from, to := e.X.Type(), e.Type(); to.Kind == ctype.Bool || !from.IsFloating() && !to.IsFloating() && to.Size() >= from.Size() {
			return g.test(e.X, p)
		}
	}
	switch t := e.Type(); {
	case t.IsFloating():
		return g.compareReals(ast.NotEqual, e, &ast.Real{Typed: typed(t)})
	case g.kindOf(t) == wideKind:
		g.wide(e)
		g.emit(x86.OR, whole(x86.EAX), whole(x86.EDX))
	case isInMemory(e):
		g.emit(x86.CMP, g.place(e, p), imm(0))
	default:
		g.integer(e, p)
		g.emit(x86.TEST, reg(p.first(), registerSize(t)), reg(p.first(), registerSize(t)))
	}
	return outcome{cond: x86.NotEqual}
}

func (g *generator) compare(op ast.Op, x, y ast.Expr, p pool) outcome {
	t := x.Type()
	if t.IsFloating() {
		return g.compareReals(op, x, y)
	}
	if n, isNumber := numberIn(y); isNumber && n == 0 && op <= ast.NotEqual {
		o := g.test(x, p)
		return pick(op == ast.NotEqual, o, o.negated())
	}
	if g.kindOf(t) == wideKind {
		return g.compareWide(op, x, y)
	}
	if x = withoutIdleConversions(x); isInMemory(x) && g.isImmediate(y) {
		g.emit(x86.CMP, g.place(x, p), g.immediate(y))
		return outcome{cond: conditionFor(op, t)}
	}
	other, isSwapped := g.pair(x, y, p, true)
	g.emit(x86.CMP, reg(p.first(), registerSize(t)), other)
	return outcome{cond: conditionFor(pick(isSwapped, mirrored[op], op), t)}
}
