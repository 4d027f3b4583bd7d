package codegen

import (
	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/i18n"
	"stackglass/internal/x86"
)

// holdIfHeavy returns what gives e's value with one register, and does not change.
func (g *generator) holdIfHeavy(e ast.Expr) ast.Expr {
	one := pool{general: listOf(x86.EAX)}
	if reachOf(e, false) == private && (g.isLight(e, one) || g.hasHalves(e, pool{})) {
		return e
	}
	return g.hold(e)
}

// atomically has an instruction swap the accumulator with what pointer points to, or add it to that. The old value comes back.
func (g *generator) atomically(op x86.Op, pointer, value ast.Expr, t *ctype.Type) {
	pointer = g.holdIfHeavy(pointer)
	g.integer(value, g.all)
	in := g.emit(op, g.address(pointer, g.all.rest()).sized(sizeOf(t)), reg(x86.EAX, sizeOf(t)))
	if op != x86.XCHG { // which locks by itself
		in.prefix = x86.Lock
	}
	g.extend(x86.EAX, reg(x86.EAX, sizeOf(t)), t, registerSize(t))
}

func (g *generator) exchange(pointer, value ast.Expr) {
	t := value.Type().Unqualified()
	if g.kindOf(t) == integerKind {
		g.atomically(x86.XCHG, pointer, value, t)
		return
	}
	pointer, value = g.holdIfHeavy(pointer), g.holdIfHeavy(value)
	old, _ := g.retry(pointer, t, func(ast.Expr) ast.Expr { return value })
	g.value(old)
}

// compareExchange leaves the old value in the accumulator, and the zero flag set if it was the one expected.
func (g *generator) compareExchange(pointer, expected, value ast.Expr) {
	t := value.Type().Unqualified()
	pointer, value = g.holdIfHeavy(pointer), g.holdIfHeavy(value)
	g.value(expected)
	if g.kindOf(t) == wideKind {
		g.clobbered |= x86.SetOf(x86.EBX, x86.ESI)
		g.integer(pointer, pool{general: listOf(x86.ESI)})
		g.each(x86.MOV, x86.MOV, halves{whole(x86.EBX), whole(x86.ECX)}, g.halvesOf(value, pool{}))
		g.emit(x86.CMPXCHG8B, g.pointedAt(x86.ESI).sized(8)).prefix = x86.Lock
		return
	}
	free := g.all.rest()
	g.integer(value, free)
	g.integer(pointer, free.rest())
	g.emit(x86.CMPXCHG, g.pointedAt(free.second()).sized(sizeOf(t)), reg(free.first(), sizeOf(t))).prefix = x86.Lock
	g.extend(x86.EAX, reg(x86.EAX, sizeOf(t)), t, registerSize(t))
}

// retry replaces what the light pointer points to, again and again until nothing else has changed it meanwhile.
func (g *generator) retry(pointer ast.Expr, t *ctype.Type, replacement func(old ast.Expr) ast.Expr) (old, fresh ast.Expr) {
	bits := g.types.Integer(t.Size(), false)
	old, fresh = storedAt(g.temporary(t).operand(), t), storedAt(g.temporary(t).operand(), t)
	again := new(label)
	g.define(again)
	g.assign(partOf(old, 0, bits), pointee(pointer, bits), false)
	g.assign(fresh, replacement(old), false)
	g.compareExchange(pointer, partOf(old, 0, bits), partOf(fresh, 0, bits))
	g.jumpIf(x86.NotEqual, again)
	return old, fresh
}

func (g *generator) assignAtomically(target, value ast.Expr, isUsed bool) {
	if isUsed {
		value = g.holdIfHeavy(value)
	}
	if g.exchange(g.addressOf(target), value); isUsed {
		g.value(value)
	}
}

func (g *generator) updateAtomically(e *ast.Update, isUsed bool) {
	t := e.Target.Type().Unqualified()
	if t.Kind == ctype.LongDouble {
		g.log.Error(e.Span(), i18n.M("codegen.atomic-long-double"))
		return
	}
	isSum := (e.Op == ast.Add || e.Op == ast.Subtract) && isIntegral(t) && g.kindOf(t) == integerKind && g.kindOf(e.Via) == integerKind
	if isSum && (!isUsed || e.GivesOld) {
		change := amount(e)
		if e.Op == ast.Subtract {
			change = &ast.Unary{Typed: typed(change.Type()), Op: ast.Negate, X: change}
		}
		g.atomically(x86.XADD, g.addressOf(e.Target), change, t)
		return
	}
	value, pointer := g.holdIfHeavy(e.Value), g.holdIfHeavy(g.addressOf(e.Target))
	old, fresh := g.retry(pointer, t, func(old ast.Expr) ast.Expr { return g.updated(e, old, value) })
	if isUsed {
		g.value(pick(e.GivesOld, old, fresh))
	}
}
