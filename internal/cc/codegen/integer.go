package codegen

import (
	"math/bits"

	"stackglass/internal/asm"
	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/x86"
)

// integer works out e, which fits a general register, in the first of p. For a heavy e, p must be all of them.
func (g *generator) integer(e ast.Expr, p pool) {
	defer g.leave(g.enter(e.Span()))
	if isInMemory(e) {
		g.load(e.Type(), g.place(e, p), p)
		return
	}
	result := reg(p.first(), registerSize(e.Type()))
	switch e := e.(type) {
	case *ast.Integer:
		g.loadNumber(result, e.Value)
	case *ast.Address, *ast.Offset:
		g.loadAddress(p.first(), g.address(e, p))
	case *ast.LabelAddress:
		g.loadAddress(p.first(), g.absolute(asm.Ref(g.labelSymbol(g.label(e.Label)), g.span)))
	case *ast.Convert:
		g.convertToInteger(e, p)
	case *ast.Unary:
		if e.Op == ast.Not {
			g.truth(e, p)
			return
		}
		g.integer(e.X, p)
		g.emit(pick(e.Op == ast.Negate, x86.NEG, x86.NOT), result)
	case *ast.Binary:
		g.arithmetic(e, p)
	case *ast.Distance:
		g.distance(e)
	case *ast.Compare, *ast.Logical:
		g.truth(e, p)
	case *ast.Member:
		if !g.isLight(e, p) {
			g.anyScalar(e)
			return
		}
		g.integer(g.bitFieldValue(e), p)
	default:
		g.anyScalar(e)
	}
}

func pick[T any](condition bool, ifTrue, ifFalse T) T {
	if condition {
		return ifTrue
	}
	return ifFalse
}

func (g *generator) loadNumber(r operand, n int64) {
	if r.Size == 4 || uint64(n)>>32 == 0 { // writing the low half clears the high one
		r, n = r.sized(4), int64(int32(n))
	}
	g.emit(x86.MOV, r, imm(n))
}

// isImmediate reports whether the integer e can stand in an instruction as a number.
func (g *generator) isImmediate(e ast.Expr) bool {
	if n, isNumber := numberIn(e); isNumber {
		return e.Type().Size() <= 4 || fitsImmediate(n)
	}
	return g.word == 4 && g.isFixedAddress(e)
}

// isFixedAddress reports whether the linker can work out the pointer e.
func (g *generator) isFixedAddress(e ast.Expr) bool {
	isPointer := true
	for range maxLightDepth {
		switch node := withoutIdleConversions(e).(type) {
		case *ast.Offset:
			if _, isConstant := displacement(node); !isConstant {
				return false
			}
			e = node.Pointer
		case *ast.Address:
			e, isPointer = node.X, false
		case *ast.Member:
			if e = node.X; isPointer {
				return false
			}
		case *ast.Deref:
			if isPointer {
				return false
			}
			e, isPointer = node.X, true
		case *ast.Name:
			return !isPointer && node.Symbol.Storage != ast.Automatic && !g.isIndirect(node.Symbol)
		default:
			return false
		}
	}
	return false
}

// immediate returns the operand for an e that is one.
func (g *generator) immediate(e ast.Expr) operand {
	if n, isNumber := numberIn(e); isNumber {
		return imm(int64(int32(n)))
	}
	m := g.address(e, pool{})
	return operand{Operand: x86.Imm(m.Value), symbol: m.symbol}
}

// operand returns the integer e as a number, as memory or in the first register of p.
func (g *generator) operand(e ast.Expr, p pool) operand {
	switch e = withoutIdleConversions(e); {
	case g.isImmediate(e):
		return g.immediate(e)
	case isInMemory(e) && e.Type().Size() >= 4:
		return g.place(e, p)
	}
	g.integer(e, p)
	return reg(p.first(), registerSize(e.Type()))
}

func (g *generator) isOperand(e ast.Expr, p pool) bool {
	return g.operandCost(e, maxLightDepth).fits(p)
}

// pair puts x in the first register of p, and returns y as an operand. If maySwap, it may do the reverse, and says so.
func (g *generator) pair(x, y ast.Expr, p pool, maySwap bool) (other operand, isSwapped bool) {
	// gcc reads a plain variable last where the order of the operands is its to choose.
	_, isVariable := x.(*ast.Name)
	switch {
	case g.isOperand(y, p.rest()) && (!maySwap || !g.isImmediate(x)):
		g.integer(x, p)
		return g.operand(y, p.rest()), false
	case maySwap && g.isOperand(x, p.rest()) && (isVariable || mayWait(x, y)):
		g.integer(y, p)
		return g.operand(x, p.rest()), true
	case !g.isLight(x, p.rest()) || !mayWait(x, y):
		g.integer(x, p)
		t := g.types.Integer(int64(registerSize(x.Type())), x.Type().IsSigned())
		held := g.spill(pick(x.Type().Size() < 4, t, x.Type()), p)
		defer g.release(held)
		x = storedAt(held.operand(), t)
		if maySwap {
			g.integer(y, p)
			return g.place(x, p), true
		}
	}
	other = reg(p.second(), registerSize(y.Type()))
	g.integer(y, p)
	g.emit(x86.MOV, other, reg(p.first(), int(other.Size)))
	g.integer(x, p.without(other))
	return other, false
}

// plainOps are the instructions whose low bits depend only on the low bits of their operands.
var plainOps = [...]x86.Op{ast.Add: x86.ADD, ast.Subtract: x86.SUB, ast.And: x86.AND, ast.Or: x86.OR, ast.Xor: x86.XOR, ast.ShiftRight: 0}

func shiftOp(op ast.Op, t *ctype.Type) x86.Op {
	if op == ast.ShiftLeft {
		return x86.SHL
	}
	return pick(t.IsSigned(), x86.SAR, x86.SHR)
}

func (g *generator) arithmetic(e *ast.Binary, p pool) {
	result := reg(p.first(), registerSize(e.Type()))
	switch e.Op {
	case ast.Multiply:
		g.multiply(e, p)
	case ast.Divide, ast.Remainder:
		g.divide(e, p)
	case ast.ShiftLeft, ast.ShiftRight:
		if n, isNumber := numberIn(e.Y); isNumber {
			g.integer(e.X, p)
			g.emit(shiftOp(e.Op, e.Type()), result, imm(n&int64(8*result.Size-1)))
			return
		}
		count, _ := g.pair(e.X, e.Y, g.withSecond(x86.ECX), false)
		g.move(whole(x86.ECX), count)
		g.emit(shiftOp(e.Op, e.Type()), result, whole(x86.CL))
	default:
		other, _ := g.pair(e.X, e.Y, p, e.Op != ast.Subtract)
		g.emit(plainOps[e.Op], result, other)
	}
}

// withSecond returns all the scratch registers, with r the next after the accumulator.
func (g *generator) withSecond(r x86.Reg) pool {
	p := g.all
	for i, candidate := range p.general.regs {
		if candidate.Is(r) {
			p.general.regs[1], p.general.regs[i] = candidate, p.general.regs[1]
		}
	}
	return p
}

func (g *generator) multiply(e *ast.Binary, p pool) {
	result := reg(p.first(), registerSize(e.Type()))
	switch other, _ := g.pair(e.X, e.Y, p, true); {
	case !other.isImmediate():
		g.emit(x86.IMUL, result, other)
	case other.symbol == nil && other.Value > 1 && isPowerOfTwo(other.Value):
		g.emit(x86.SHL, result, imm(log2(other.Value)))
	default:
		g.emit(x86.IMUL, result, result, other)
	}
}

func log2(n int64) int64 { return int64(bits.TrailingZeros64(uint64(n))) }

func (g *generator) divide(e *ast.Binary, p pool) {
	size := registerSize(e.Type())
	result := reg(p.first(), size)
	if n, _ := numberIn(e.Y); !needsFixedRegisters(e) {
		if g.integer(e.X, p); e.Op == ast.Divide {
			g.emit(x86.SHR, result, imm(log2(n)))
		} else {
			g.emit(x86.AND, result, imm(n-1))
		}
		return
	}
	divisor, _ := g.pair(e.X, e.Y, g.withSecond(x86.ECX), false)
	if divisor.isImmediate() || divisor.uses(x86.EDX) {
		g.emit(x86.MOV, reg(x86.ECX, size), divisor)
		divisor = reg(x86.ECX, size)
	}
	if e.Type().IsSigned() {
		g.emit(pick(size == 8, x86.CQO, x86.CDQ))
		g.emit(x86.IDIV, divisor)
	} else {
		g.emit(x86.MOV, whole(x86.EDX), imm(0))
		g.emit(x86.DIV, divisor)
	}
	if e.Op == ast.Remainder {
		g.emit(x86.MOV, result, reg(x86.EDX, size))
	}
}

func (g *generator) distance(e *ast.Distance) {
	bytes := &ast.Binary{Typed: typed(e.Type()), Op: ast.Subtract, X: e.X, Y: e.Y}
	if stride, _ := numberIn(e.Stride); isPowerOfTwo(stride) {
		g.value(g.shifted(bytes, -int(log2(stride)))) // the division is exact
		return
	}
	g.value(binary(ast.Divide, bytes, e.Stride))
}
