package codegen

import (
	"fmt"

	"stackglass/internal/cc/ast"
	"stackglass/internal/x86"
)

// maxUnrolledWords is the longest run of memory that is copied, cleared or pushed a word at a time.
const maxUnrolledWords = 16

// aggregate works out a struct or union that is not an lvalue, and returns where it is.
func (g *generator) aggregate(e ast.Expr) operand {
	t := e.Type().Unqualified()
	switch e := e.(type) {
	case *ast.Comma:
		g.effect(e.X)
		return g.place(e.Y, g.all)
	case *ast.Assign:
		target := g.pinIfHeavy(e.Target)
		if reachOf(target, true) != private {
			target = g.pin(target) // the store may change what leads to it
		}
		g.assignAggregate(target, e.Value)
		return g.place(target, g.all)
	}
	var room *slot
	if g.word == 8 && !isWholeInGCC(t) {
		room = g.newTemporary(t) // gcc has one for each expression, above the variables
		room.isValue = true
	} else {
		room = g.temporary(t)
	}
	place := room.operand()
	switch e := e.(type) {
	case *ast.Call:
		g.call(e, place)
	case *ast.Conditional:
		g.choose(e.Condition, func() { g.initializeWith(place, e.Then) }, func() { g.initializeWith(place, e.Else) })
	case *ast.StatementExpr:
		g.block(e.Body, func() { g.initializeWith(place, e.Result) })
	case *ast.VaArg:
		g.vaArgAggregate(e, place)
	default:
		panic(fmt.Sprintf("codegen: %T has no place", e))
	}
	return place
}

func (g *generator) assignAggregate(target, value ast.Expr) {
	_, isCall := value.(*ast.Call)
	if isCall && reachOf(target, false) == private && g.placeCost(target, maxLightDepth) == (cost{}) {
		g.initializeWith(g.place(target, g.all), value) // the callee cannot see the variable
		return
	}
	free := g.all.rest()
	isHeavy := !g.placeCost(target, maxLightDepth).fits(free)
	if isCall || isHeavy && hasEffects(value) {
		value = g.hold(value)
	}
	if isHeavy {
		target = g.pin(target)
	}
	from := g.through(g.all.first(), g.place(value, g.all))
	to := g.through(free.first(), g.place(target, free))
	g.copy(to, from, target.Type().Size())
}

// chunks calls yield for runs of at most limit bytes, a power of two, that add up to size.
func chunks(size int64, limit int) func(yield func(offset int64, size int) bool) {
	return func(yield func(int64, int) bool) {
		for at := int64(0); at < size; at += int64(limit) {
			for int64(limit) > size-at {
				limit /= 2
			}
			if !yield(at, limit) {
				return
			}
		}
	}
}

// copy moves size bytes. Between them, its operands hold no register but eax and edx.
func (g *generator) copy(to, from operand, size int64) {
	if words := size / int64(g.word); words > maxUnrolledWords {
		g.clobbered |= x86.SetOf(x86.ESI, x86.EDI)
		g.loadAddress(x86.ESI, from)
		g.loadAddress(x86.EDI, to)
		g.repeat(pick(g.word == 8, x86.MOVSQ, x86.MOVSD), words)
		to, from, size = g.pointedAt(x86.EDI), g.pointedAt(x86.ESI), size%int64(g.word)
	}
	carrier := g.all.without(to).without(from).first()
	for offset, n := range chunks(size, g.word) {
		g.emit(x86.MOV, reg(carrier, n), from.at(offset, n))
		g.emit(x86.MOV, to.at(offset, n), reg(carrier, n))
	}
}

func (g *generator) repeat(op x86.Op, count int64) {
	g.loadNumber(g.full(x86.ECX), count)
	g.emit(op).prefix = x86.Rep
}

// clear fills size bytes with zeros.
func (g *generator) clear(m operand, size int64) {
	if words := size / int64(g.word); words > maxUnrolledWords/2 {
		g.clobbered |= x86.SetOf(x86.EDI)
		g.loadAddress(x86.EDI, m)
		g.loadNumber(whole(x86.EAX), 0)
		g.repeat(pick(g.word == 8, x86.STOSQ, x86.STOSD), words)
		m, size = g.pointedAt(x86.EDI), size%int64(g.word)
	}
	for offset, n := range chunks(size, g.word) {
		g.emit(x86.MOV, m.at(offset, n), imm(0))
	}
}

// storeString fills a character array from a literal: a short one as numbers in the instructions.
func (g *generator) storeString(m operand, literal *ast.Symbol, size int64) {
	if size > 4*maxUnrolledWords || literal.Data == nil {
		g.copy(m, g.variable(literal, g.all), size)
		return
	}
	data := make([]byte, size)
	copy(data, literal.Data.Bytes)
	for offset, n := range chunks(size, 4) {
		var value uint64
		for i := range n {
			value |= uint64(data[int(offset)+i]) << (8 * i)
		}
		g.emit(x86.MOV, m.at(offset, n), imm(x86.SignExtend(value, n)))
	}
}

// loadPart reads up to a word of a struct into a register that m does not hold, and no byte beyond size.
func (g *generator) loadPart(r x86.Reg, m operand, size int64) {
	switch size = min(size, int64(g.word)); {
	case r.Class() == x86.XMM:
		g.emit(pick(size == 8, x86.MOVSD_XMM, x86.MOVSS), whole(r), m.sized(pick(size == 8, 8, 4)))
	case size == 4 || size == 8:
		g.emit(x86.MOV, reg(r, int(size)), m.sized(int(size)))
	default:
		top := 2 - size%2
		g.emit(x86.MOVZX, reg(r, 4), m.at(size-top, int(top)))
		for at := size - top - 2; at >= 0; at -= 2 {
			g.emit(x86.SHL, g.full(r), imm(16))
			g.emit(x86.MOV, reg(r, 2), m.at(at, 2))
		}
	}
}

// storePart is the reverse of loadPart. It may change the register.
func (g *generator) storePart(m operand, r x86.Reg, size int64) {
	if size = min(size, int64(g.word)); r.Class() == x86.XMM {
		g.emit(pick(size == 8, x86.MOVSD_XMM, x86.MOVSS), m.sized(pick(size == 8, 8, 4)), whole(r))
		return
	}
	for offset, n := range chunks(size, g.word) {
		if g.emit(x86.MOV, m.at(offset, n), reg(r, n)); offset+int64(n) < size {
			g.emit(x86.SHR, g.full(r), imm(int64(8*n)))
		}
	}
}

// loadParts reads a struct of size bytes into the registers that a convention gives it.
func (g *generator) loadParts(registers []x86.Reg, m operand, size int64) {
	for i, r := range registers {
		if offset := int64(i * g.word); r == x86.ST0 {
			g.emit(x86.FLD, m.sized(sizeOf(g.types.LongDouble)))
		} else if r != x86.NoReg {
			g.loadPart(r, m.at(offset, 0), size-offset)
		}
	}
}

// storeParts is the reverse of loadParts.
func (g *generator) storeParts(m operand, registers []x86.Reg, size int64) {
	for i, r := range registers {
		if offset := int64(i * g.word); r == x86.ST0 {
			g.emit(x86.FSTP, m.sized(sizeOf(g.types.LongDouble)))
		} else if r != x86.NoReg {
			g.storePart(m.at(offset, 0), r, size-offset)
		}
	}
}
