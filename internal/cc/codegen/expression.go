package codegen

import (
	"fmt"

	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/x86"
)

// value works out e into the accumulator of its kind: eax, edx:eax, st0 or xmm0. Of void, it has only the effects.
func (g *generator) value(e ast.Expr) {
	switch g.kindOf(e.Type()) {
	case integerKind:
		g.integer(e, g.all)
	case wideKind:
		g.wide(e)
	case sseKind, x87Kind:
		g.real(e, g.all)
	default:
		g.effect(e)
	}
}

// anyScalar is value for the heavy expressions that work alike for every kind of scalar.
func (g *generator) anyScalar(e ast.Expr) {
	switch e := e.(type) {
	case *ast.Conditional:
		g.choose(e.Condition, func() { g.value(e.Then) }, func() { g.value(e.Else) })
	case *ast.Comma:
		g.effect(e.X)
		g.value(e.Y)
	case *ast.Assign:
		g.assign(e.Target, e.Value, true)
	case *ast.Update:
		g.update(e, true)
	case *ast.Call:
		g.call(e, operand{})
		if t := e.Type(); g.kindOf(t) == integerKind && t.Size() < 4 {
			g.extend(x86.EAX, reg(x86.EAX, sizeOf(t)), t, 4) // the rest of the register is the callee's junk
		} else if t.Kind == ctype.LongDouble && e.Convention.Result(t).IsIndirect {
			g.load(t, g.pointedAt(x86.EAX), g.all)
		}
	case *ast.StatementExpr:
		g.block(e.Body, func() { g.value(e.Result) })
	case *ast.VaArg:
		g.vaArgScalar(e)
	case *ast.Builtin:
		g.builtin(e)
	case *ast.Member:
		g.value(g.bitFieldValue(g.pinIfHeavy(e).(*ast.Member)))
	default:
		panic(fmt.Sprintf("codegen: %T has no value", e))
	}
}

// effect works out e for its side effects alone.
func (g *generator) effect(e ast.Expr) {
	defer g.leave(g.enter(e.Span()))
	switch e := e.(type) {
	case *ast.Integer, *ast.Real:
	case *ast.Convert:
		g.effect(e.X)
	case *ast.Comma:
		g.effect(e.X)
		g.effect(e.Y)
	case *ast.Conditional:
		g.choose(e.Condition, func() { g.effect(e.Then) }, func() { g.effect(e.Else) })
	case *ast.Logical:
		end := new(label)
		g.branch(e.X, e.Op == ast.LogicalOr, end)
		g.effect(e.Y)
		g.define(end)
	case *ast.Assign:
		g.assign(e.Target, e.Value, false)
	case *ast.Update:
		g.update(e, false)
	case *ast.Call:
		g.call(e, operand{})
		if result := e.Convention.Result(e.Type()).Registers; len(result) > 0 && result[0] == x86.ST0 {
			g.emit(x86.FSTP, whole(x86.ST0))
		}
	case *ast.StatementExpr:
		g.block(e.Body, func() {
			if e.Result != nil {
				g.effect(e.Result)
			}
		})
	case *ast.VaStart:
		g.vaStart(e)
	case *ast.Builtin:
		g.builtin(e)
	default:
		g.discard(e)
	}
}

// discard is effect for an expression that has no side effect of its own.
func (g *generator) discard(e ast.Expr) {
	k := g.kindOf(e.Type())
	switch {
	case e.Type().Qualifiers&ctype.Volatile == 0 && !hasEffects(e):
	case k == voidKind || k == aggregateKind:
		g.place(e, g.all)
	default:
		if g.value(e); k == x87Kind {
			g.emit(x86.FSTP, whole(x86.ST0))
		}
	}
}

// choose runs one of two pieces of code.
func (g *generator) choose(condition ast.Expr, then, otherwise func()) {
	second, end := new(label), new(label)
	g.branch(condition, false, second)
	then()
	g.jump(end)
	g.define(second)
	otherwise()
	g.define(end)
}

// load reads a scalar into the first register of its kind in p.
func (g *generator) load(t *ctype.Type, m operand, p pool) {
	m = m.sized(sizeOf(t))
	switch g.kindOf(t) {
	case integerKind:
		g.extend(p.first(), m, t, registerSize(t))
	case wideKind:
		g.loadWide(m)
	case sseKind:
		g.emit(sseOps(t).move, whole(p.real.regs[0]), m)
	default:
		g.emit(x86.FLD, m)
	}
}

// store writes a scalar from the first register of its kind in p. That takes it off the x87 stack.
func (g *generator) store(t *ctype.Type, m operand, p pool) {
	m = m.sized(sizeOf(t))
	switch g.kindOf(t) {
	case integerKind:
		g.emit(x86.MOV, m, reg(p.first(), sizeOf(t)))
	case wideKind:
		g.emit(x86.MOV, m.at(0, 4), whole(x86.EAX))
		g.emit(x86.MOV, m.at(4, 4), whole(x86.EDX))
	case sseKind:
		g.emit(sseOps(t).move, m, whole(p.real.regs[0]))
	default:
		g.emit(x86.FSTP, m)
	}
}

// spill stores a scalar in a new temporary.
func (g *generator) spill(t *ctype.Type, p pool) *slot {
	s := g.temporary(t.Unqualified())
	g.store(t, s.operand(), p)
	return s
}

// besides returns the registers that are free while the accumulator holds a value of type t.
func (g *generator) besides(t *ctype.Type) pool {
	switch g.kindOf(t) {
	case integerKind:
		return g.all.rest()
	case wideKind:
		return g.all.rest().without(whole(x86.EDX))
	}
	return g.all.restOfReals()
}
