package codegen

import (
	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/x86"
)

// assign stores a value. If isUsed, a scalar is left in the accumulator as well.
func (g *generator) assign(target, value ast.Expr, isUsed bool) {
	t := target.Type()
	k := g.kindOf(t)
	switch {
	case k == aggregateKind:
		g.assignAggregate(target, value)
		return
	case !isInMemory(target):
		g.assignBitField(target.(*ast.Member), value, isUsed)
		return
	case t.Qualifiers&ctype.Atomic != 0 && !t.IsFloating():
		g.assignAtomically(target, value, isUsed)
		return
	case !isUsed:
		if value = g.forStoring(value); g.storeConstant(target, value) {
			return
		}
		if update := asUpdate(target, value); update != nil && g.updateInPlace(update, false) {
			return
		}
	}
	free := g.besides(t)
	// gcc finds the target before it makes a call or reads a variable to store there, and else after the value.
	_, isCall := value.(*ast.Call)
	_, isVariable := value.(*ast.Name)
	if isHeavy := !g.placeCost(target, maxLightDepth).fits(free); isHeavy || isCall && reachOf(target, true) != private {
		if !isCall && !isVariable && reachOf(value, false) != private && (hasEffects(value) || reachOf(target, true) == changes) {
			value = g.hold(value)
			defer g.letGo(value)
		}
		if k == integerKind && g.isLight(value, g.all.rest()) {
			m := g.through(g.all.first(), g.place(target, g.all))
			g.integer(value, g.all.rest())
			if g.store(t, m, g.all.rest()); isUsed {
				g.emit(x86.MOV, reg(g.all.first(), registerSize(t)), reg(g.all.second(), registerSize(t)))
			}
			return
		}
		target = g.pin(target)
	}
	g.value(value)
	m := g.place(target, free)
	if g.store(t, m, g.all); isUsed && k == x87Kind {
		g.load(t, m, g.all)
	}
}

// storeConstant stores value with no register, if it can be done.
func (g *generator) storeConstant(target, value ast.Expr) bool {
	value = withoutIdleConversions(value)
	switch _, isNumber := numberIn(value); {
	case g.kindOf(value.Type()) == integerKind && g.isImmediate(value):
		m := g.place(target, g.all)
		g.emit(x86.MOV, m, cut(g.immediate(value), m))
	case g.kindOf(value.Type()) == wideKind && isNumber:
		g.each(x86.MOV, x86.MOV, halvesAt(g.place(target, g.all)), g.halvesOf(value, g.all))
	default:
		return false
	}
	return true
}

// asUpdate returns x = x + 1 and its kin as x += 1, or else nil.
func asUpdate(target, value ast.Expr) *ast.Update {
	update := &ast.Update{Target: target, Via: value.Type()}
	var left ast.Expr
	switch value := value.(type) {
	case *ast.Binary:
		left, update.Op, update.Value = value.X, value.Op, value.Y
	case *ast.Offset:
		left, update.Op, update.Value, update.Stride = value.Pointer, value.Op, value.Index, value.Stride
	}
	variable, isVariable := target.(*ast.Name)
	if same, ok := left.(*ast.Name); !ok || !isVariable || same.Symbol != variable.Symbol || hasEffects(update.Value) {
		return nil
	}
	return update
}

// cut returns as much of a register or a number as m holds.
func cut(o, m operand) operand {
	if o.isImmediate() {
		o.Value = x86.SignExtend(uint64(o.Value), int(m.Size))
	}
	return o.sized(int(m.Size))
}

// update does op=, ++ or --.
func (g *generator) update(e *ast.Update, isUsed bool) {
	if e.IsAtomic {
		g.updateAtomically(e, isUsed)
		return
	}
	if g.updateInPlace(e, isUsed) {
		return
	}
	// The right side comes first, and may change what the left one holds.
	value := e.Value
	if hasEffects(value) && reachOf(e.Target, false) != private {
		if c, ok := value.(*ast.Convert); ok && c.Type().IsFloating() {
			value = c.X // as an x87 number, it would be rounded on the way
		}
		value = g.hold(value)
		defer g.letGo(value)
		value = converted(e.Value.Type(), value)
	}
	target := g.pinIfHeavy(e.Target)
	if !isUsed || !e.GivesOld {
		g.assign(target, g.updated(e, target, value), isUsed)
		return
	}
	old := g.hold(target)
	g.assign(target, g.updated(e, old, value), false)
	g.value(old)
	g.letGo(old)
}

// updated returns what e stores, given what its target holds.
func (g *generator) updated(e *ast.Update, old, value ast.Expr) ast.Expr {
	if e.Stride != nil {
		return &ast.Offset{Typed: typed(e.Via), Op: e.Op, Pointer: old, Index: value, Stride: e.Stride}
	}
	return converted(e.Target.Type().Unqualified(), binary(e.Op, converted(e.Via, old), value))
}

// amount returns the right side of e, in bytes if its target is a pointer.
func amount(e *ast.Update) ast.Expr {
	if e.Stride == nil {
		return e.Value
	}
	count, hasCount := numberIn(e.Value)
	switch stride, hasStride := numberIn(e.Stride); {
	case hasCount && hasStride:
		return number(e.Value.Type(), count*stride)
	case stride == 1:
		return e.Value
	}
	return binary(ast.Multiply, e.Value, e.Stride)
}

// updateInPlace does e with an instruction that changes memory, such as add [i], 1, if it can be done.
func (g *generator) updateInPlace(e *ast.Update, isUsed bool) bool {
	t, op, value := e.Target.Type(), plainOps[e.Op], withoutIdleConversions(amount(e))
	if op == 0 || !isInMemory(e.Target) || !isIntegral(t) || g.kindOf(t) != g.kindOf(e.Via) {
		return false
	}
	if g.kindOf(t) == wideKind {
		return !isUsed && g.updateWideInPlace(e.Op, e.Target, value)
	}
	var source operand
	free := g.all.rest()
	placeCost := g.placeCost(e.Target, maxLightDepth)
	switch {
	case g.isImmediate(value):
		source = g.immediate(value)
		if !isUsed || !placeCost.fits(free) {
			free = g.all
		}
	case placeCost.fits(free) && (!isUsed || !e.GivesOld):
		g.integer(value, g.all)
		source = g.full(g.all.first())
	default:
		return false
	}
	m := g.place(e.Target, free)
	if isUsed && e.GivesOld {
		if m.uses(g.all.first()) {
			m = g.through(g.all.second(), m)
		}
		g.load(t, m, g.all)
	}
	if g.emit(op, m, cut(source, m)); isUsed && !e.GivesOld {
		g.load(t, m, g.all)
	}
	return true
}

func (g *generator) updateWideInPlace(op ast.Op, target, value ast.Expr) bool {
	source, free := accumulators(), g.besides(target.Type())
	switch _, isNumber := numberIn(value); {
	case isNumber:
		source, free = g.halvesOf(value, pool{}), g.all
	case g.placeCost(target, maxLightDepth).fits(free):
		g.wide(value)
	default:
		return false
	}
	g.each(plainOps[op], highOps[op], halvesAt(g.place(target, free)), source)
	return true
}
