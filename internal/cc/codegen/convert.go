package codegen

import (
	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/x86"
)

// isIntegral reports whether t is held as an integer, and has any value that its bits can make.
func isIntegral(t *ctype.Type) bool { return t.IsScalar() && !t.IsFloating() && t.Kind != ctype.Bool }

// withoutIdleConversions skips the conversions that change no bit, such as from int to unsigned.
func withoutIdleConversions(e ast.Expr) ast.Expr {
	for {
		c, ok := e.(*ast.Convert)
		if !ok || !isIntegral(c.Type()) || !isIntegral(c.X.Type()) || c.Type().Size() != c.X.Type().Size() || c.Type().Size() < 4 {
			return e
		}
		e = c.X
	}
}

// forStoring skips a narrowing of e that storing it would do anyway.
func (g *generator) forStoring(e ast.Expr) ast.Expr {
	c, ok := e.(*ast.Convert)
	if !ok || c.X.Type().Size() < c.Type().Size() {
		return e
	}
	from, to := g.kindOf(c.X.Type()), g.kindOf(c.Type())
	if from == to && (to == x87Kind || to == integerKind && isIntegral(c.Type())) {
		return c.X
	}
	return e
}

func (g *generator) isLightConversion(e *ast.Convert) bool {
	from, to := g.kindOf(e.X.Type()), g.kindOf(e.Type())
	if from == integerKind && to != integerKind {
		return e.X.Type().IsSigned() || e.X.Type().Size() < 8
	}
	return from == to
}

// extend puts from, which has type t, in size bytes of r.
func (g *generator) extend(r x86.Reg, from operand, t *ctype.Type, size int) {
	switch own := int(from.Size); {
	case own == size:
		g.move(reg(r, size), from)
	case own < 4 && t.IsSigned():
		g.emit(x86.MOVSX, reg(r, size), from)
	case own < 4:
		g.emit(x86.MOVZX, reg(r, 4), from)
	case !t.IsSigned():
		g.emit(x86.MOV, reg(r, 4), from)
	case from.IsReg(x86.EAX) && r.Is(x86.EAX):
		g.emit(x86.CDQE)
	default:
		g.emit(x86.MOVSXD, reg(r, size), from)
	}
}

func (g *generator) convertToInteger(e *ast.Convert, p pool) {
	from, to := e.X.Type(), e.Type()
	switch k := g.kindOf(from); {
	case to.Kind == ctype.Bool:
		g.truth(e.X, p)
		return
	case k == sseKind || k == x87Kind:
		g.realToInteger(e)
	case isInMemory(e.X) && to.Size() <= from.Size():
		g.load(to, g.place(e.X, p), p)
		return
	case k == wideKind:
		g.wide(e.X)
	case to.Size() == 8 && from.Size() < 8:
		g.widen(e.X, p)
	default:
		g.integer(e.X, p)
		if from.Size() < to.Size() && (to.IsSigned() || !from.IsSigned()) {
			return // every value fits
		}
	}
	if to.Size() < 4 {
		g.extend(p.first(), reg(p.first(), sizeOf(to)), to, 4)
	}
}

// widen works out an integer of less than 8 bytes in the whole of a 64-bit register.
func (g *generator) widen(e ast.Expr, p pool) {
	if isInMemory(e) {
		g.extend(p.first(), g.place(e, p), e.Type(), 8)
		return
	}
	g.integer(e, p)
	g.extend(p.first(), reg(p.first(), 4), e.Type(), 8)
}

func (g *generator) convertToReal(e *ast.Convert, p pool) {
	from, to := e.X.Type(), e.Type()
	switch fromKind, toKind := g.kindOf(from), g.kindOf(to); {
	case !from.IsFloating() && toKind == sseKind:
		g.integerToSSE(e, p)
	case !from.IsFloating():
		g.integerToX87(e, p)
	case fromKind == sseKind && toKind == sseKind:
		if g.real(e.X, p); from.Kind != to.Kind {
			g.emit(sseOps(to).fromOther, whole(p.real.regs[0]), whole(p.real.regs[0]))
		}
	case fromKind == sseKind && isInMemory(e.X):
		g.emit(x86.FLD, g.place(e.X, p))
	case fromKind == sseKind:
		g.real(e.X, p)
		held := g.spill(from, p)
		g.emit(x86.FLD, held.operand().sized(sizeOf(from)))
		g.release(held)
	default:
		if g.real(e.X, p); to.Kind < from.Kind {
			g.round(to, p)
		}
	}
}

// transient returns room for a value on its way to or from the x87 stack, and what gives the room back.
// 32-bit code borrows it below the frame, whose size then stays the sum of the variables.
func (g *generator) transient(t *ctype.Type) (room operand, done func()) {
	if g.word == 8 {
		held := g.temporary(t)
		return held.operand().sized(sizeOf(t)), func() { g.release(held) }
	}
	g.reserve(t.Size())
	return g.pointedAt(x86.ESP).sized(sizeOf(t)), func() { g.reserve(-t.Size()) }
}

// round cuts st0 to the precision of t, which only a store can do.
func (g *generator) round(t *ctype.Type, p pool) {
	room, done := g.transient(t.Unqualified())
	g.emit(x86.FSTP, room)
	g.load(t, room, p)
	done()
}

// asSigned returns e as a signed integer of 4 or 8 bytes. Only an unsigned one of 8 bytes may change its value.
func (g *generator) asSigned(e ast.Expr) ast.Expr {
	if t := e.Type(); t.Size() < 4 || t.Size() == 4 && t.IsSigned() {
		return converted(g.types.Int, e)
	}
	return converted(g.types.Integer(8, true), e)
}

func isUnsigned64(t *ctype.Type) bool { return t.Size() == 8 && !t.IsSigned() }

func (g *generator) integerToSSE(e *ast.Convert, p pool) {
	ops, result := sseOps(e.Type()), whole(p.real.regs[0])
	x := g.asSigned(e.X)
	g.integer(x, p)
	source := reg(p.first(), sizeOf(x.Type()))
	if !isUnsigned64(e.X.Type()) {
		g.emit(ops.fromInteger, result, source)
		return
	}
	large, end, half := new(label), new(label), g.full(p.second())
	g.emit(x86.TEST, source, source)
	g.jumpIf(x86.Sign, large)
	g.emit(ops.fromInteger, result, source)
	g.jump(end)
	// Convert half of it, with the lost bit kept for the rounding, and double that.
	g.define(large)
	g.emit(x86.MOV, half, source)
	g.emit(x86.SHR, half, imm(1))
	g.emit(x86.AND, source, imm(1))
	g.emit(x86.OR, half, source)
	g.emit(ops.fromInteger, result, half)
	g.emit(ops.arithmetic[ast.Add], result, result)
	g.define(end)
}

// integerToX87 rounds as gcc does: only an unsigned long long.
func (g *generator) integerToX87(e *ast.Convert, p pool) {
	x := g.asSigned(e.X)
	t := x.Type()
	switch {
	case isInMemory(x):
		g.emit(x86.FILD, g.place(x, p))
		return
	case g.word == 8:
		g.integer(x, p)
		held := g.spill(t, p)
		g.emit(x86.FILD, held.operand().sized(sizeOf(t)))
		g.release(held)
	default:
		if e.X.Type().Size() == 8 {
			g.wide(x)
			g.push(whole(x86.EDX))
		} else if g.integer(e.X, p); t.Size() == 8 {
			g.push(imm(0))
		}
		g.push(whole(p.first()))
		g.emit(x86.FILD, g.pointedAt(x86.ESP).sized(sizeOf(t)))
		g.reserve(-t.Size())
	}
	if !isUnsigned64(e.X.Type()) {
		return
	}
	end, high := new(label), whole(pick(g.word == 8, x86.RAX, x86.EDX))
	g.emit(x86.TEST, high, high)
	g.jumpIf(x86.NoSign, end)
	g.emit(x86.FADD, g.realConstant(g.types.Float, powerOfTwo(64)))
	if g.define(end); e.Type().Kind != ctype.LongDouble {
		g.round(e.Type(), p)
	}
}

// realToInteger leaves at least the bytes of e's type in the accumulator.
func (g *generator) realToInteger(e *ast.Convert) {
	t := e.X.Type()
	g.real(e.X, g.all)
	if !isUnsigned64(e.Type()) {
		g.truncate(t, g.asSigned(e).Type())
		return
	}
	// The instructions are signed, so 2^63 is taken off a large number first, and put back as the top bit.
	large, end, signed := new(label), new(label), g.types.Integer(8, true)
	if g.kindOf(t) == sseKind {
		g.emit(sseOps(t).compare, whole(x86.XMM0), g.realConstant(t, powerOfTwo(63)))
		g.jumpIf(x86.AboveOrEqual, large)
	} else {
		g.emit(x86.FLD, g.realConstant(g.types.Float, powerOfTwo(63)))
		g.emit(x86.FCOMIP, whole(x86.ST0), whole(x86.ST0+1))
		g.jumpIf(x86.BelowOrEqual, large)
	}
	g.truncate(t, signed)
	g.jump(end)
	g.define(large)
	if g.kindOf(t) == sseKind {
		g.emit(sseOps(t).arithmetic[ast.Subtract], whole(x86.XMM0), g.realConstant(t, powerOfTwo(63)))
	} else {
		g.emit(x86.FSUB, g.realConstant(g.types.Float, powerOfTwo(63)))
	}
	g.truncate(t, signed)
	g.emit(x86.BTC, whole(pick(g.word == 8, x86.RAX, x86.EDX)), imm(int64(8*g.word-1)))
	g.define(end)
}

// truncate turns the real number in the accumulator into a signed integer of 4 or 8 bytes.
func (g *generator) truncate(from, to *ctype.Type) {
	if g.kindOf(from) == sseKind {
		g.emit(sseOps(from).toInteger, reg(x86.EAX, sizeOf(to)), whole(x86.XMM0))
		return
	}
	room, done := g.transient(to.Unqualified())
	g.emit(x86.FISTTP, room)
	g.load(to, room, g.all)
	done()
}
