package codegen

import (
	"stackglass/internal/cc/ast"
	"stackglass/internal/x86"
)

func (g *generator) builtin(e *ast.Builtin) {
	switch e.Kind {
	case ast.Alloca:
		g.compiled.UsesAlloca = true
		g.allocate(e.Arguments[0], 1)
		g.emit(x86.MOV, g.full(x86.EAX), g.full(x86.ESP))
	case ast.FrameAddress, ast.ReturnAddress:
		g.walkFrames(e)
	case ast.Trap:
		g.emit(x86.UD2)
	case ast.Fence:
		g.emit(x86.MFENCE)
	case ast.Exchange:
		g.exchange(e.Arguments[0], e.Arguments[1])
	case ast.CompareExchange:
		g.compareExchange(e.Arguments[0], e.Arguments[1], e.Arguments[2])
	default:
		if g.value(e.Arguments[0]); g.kindOf(e.Arguments[0].Type()) == wideKind {
			g.wideBitOperation(e.Kind)
		} else {
			g.bitOperation(e.Kind, reg(x86.EAX, registerSize(e.Arguments[0].Type())))
		}
	}
}

func (g *generator) walkFrames(e *ast.Builtin) {
	count, _ := numberIn(e.Arguments[0])
	base := x86.EBP
	for range count {
		g.emit(x86.MOV, g.full(x86.EAX), g.pointedAt(base).sized(g.word))
		base = x86.EAX
	}
	if e.Kind == ast.ReturnAddress {
		g.emit(x86.MOV, g.full(x86.EAX), g.pointedAt(base).at(int64(g.word), g.word))
	} else {
		g.move(g.full(x86.EAX), g.full(base))
	}
}

func (g *generator) bitOperation(kind ast.BuiltinKind, r operand) {
	switch kind {
	case ast.PopCount:
		g.emit(x86.POPCNT, r, r)
	case ast.LeadingZeros:
		g.emit(x86.BSR, r, r)
		g.emit(x86.XOR, r, imm(int64(8*r.Size-1)))
	case ast.TrailingZeros:
		g.emit(x86.BSF, r, r)
	default:
		g.emit(x86.BSWAP, r)
	}
}

func (g *generator) wideBitOperation(kind ast.BuiltinKind) {
	a := accumulators()
	if kind == ast.PopCount || kind == ast.ByteSwap {
		g.bitOperation(kind, a.low)
		g.bitOperation(kind, a.high)
		g.emit(pick(kind == ast.PopCount, x86.ADD, x86.XCHG), a.low, a.high)
		return
	}
	// Counting starts in one half, and goes on in the other if that is all zeros.
	first, second := a.low, a.high
	if kind == ast.LeadingZeros {
		first, second = second, first
	}
	allZeros, end := new(label), new(label)
	g.emit(x86.TEST, first, first)
	g.jumpIf(x86.Equal, allZeros)
	g.move(a.low, first)
	g.bitOperation(kind, a.low)
	g.jump(end)
	g.define(allZeros)
	g.move(a.low, second)
	g.bitOperation(kind, a.low)
	g.emit(x86.ADD, a.low, imm(32))
	g.define(end)
}
