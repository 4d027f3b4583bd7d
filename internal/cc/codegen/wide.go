package codegen

import (
	"stackglass/internal/abi"
	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/x86"
)

// halves is a long long as two operands of 32-bit code.
type halves struct{ low, high operand }

func accumulators() halves { return halves{whole(x86.EAX), whole(x86.EDX)} }

// wide works out a long long in edx:eax.
func (g *generator) wide(e ast.Expr) {
	defer g.leave(g.enter(e.Span()))
	if isInMemory(e) {
		g.loadWide(g.place(e, g.all))
		return
	}
	a := accumulators()
	switch e := e.(type) {
	case *ast.Integer:
		g.each(x86.MOV, x86.MOV, a, g.halvesOf(e, g.all))
	case *ast.Convert:
		g.convertToWide(e)
	case *ast.Unary:
		if g.wide(e.X); e.Op == ast.Complement {
			g.each(x86.NOT, x86.NOT, a, halves{})
			return
		}
		g.emit(x86.NEG, a.low)
		g.emit(x86.ADC, a.high, imm(0))
		g.emit(x86.NEG, a.high)
	case *ast.Binary:
		g.wideArithmetic(e)
	default:
		g.anyScalar(e)
	}
}

// each applies one instruction to the low halves, and then one to the high halves.
func (g *generator) each(low, high x86.Op, to, from halves) {
	g.emit(low, to.low, from.low)
	g.emit(high, to.high, from.high)
}

func halvesAt(m operand) halves { return halves{m.at(0, 4), m.at(4, 4)} }

func (g *generator) loadWide(m operand) {
	if !m.uses(x86.EAX) {
		g.each(x86.MOV, x86.MOV, accumulators(), halvesAt(m))
		return
	}
	from := halvesAt(g.through(x86.EAX, m))
	g.emit(x86.MOV, whole(x86.EDX), from.high)
	g.emit(x86.MOV, whole(x86.EAX), from.low)
}

func (g *generator) convertToWide(e *ast.Convert) {
	switch from := e.X.Type(); g.kindOf(from) {
	case wideKind:
		g.wide(e.X)
	case x87Kind:
		g.realToInteger(e)
	default:
		// gcc extends a pointer as if it were signed.
		if g.integer(e.X, g.all); from.IsSigned() || from.Kind == ctype.Pointer {
			g.emit(x86.CDQ)
		} else {
			g.emit(x86.MOV, whole(x86.EDX), imm(0))
		}
	}
}

// hasHalves reports whether e is a constant, or lies in memory that the registers of p can reach.
func (g *generator) hasHalves(e ast.Expr, p pool) bool {
	e = withoutIdleConversions(e)
	_, isNumber := numberIn(e)
	return isNumber || isInMemory(e) && g.placeCost(e, maxLightDepth).fits(p)
}

func (g *generator) halvesOf(e ast.Expr, p pool) halves {
	e = withoutIdleConversions(e)
	if n, isNumber := numberIn(e); isNumber {
		return halves{imm(int64(int32(n))), imm(n >> 32)}
	}
	return halvesAt(g.place(e, p))
}

// widePair puts x in edx:eax, and returns y as operands that hold no register. If maySwap, it may do the reverse, and says so.
func (g *generator) widePair(x, y ast.Expr, maySwap bool) (other halves, isSwapped bool) {
	var held []ast.Expr
	hold := func(e ast.Expr) ast.Expr {
		held = append(held, g.hold(e))
		return held[len(held)-1]
	}
	switch {
	case g.hasHalves(y, pool{}):
	case maySwap && g.hasHalves(x, pool{}) && mayWait(x, y):
		x, y, isSwapped = y, x, true
	case mayWait(x, y):
		y = hold(y)
	case maySwap:
		x, y, isSwapped = y, hold(x), true
	default:
		x = hold(x)
		y = hold(y)
	}
	g.wide(x)
	for _, e := range held {
		g.letGo(e)
	}
	return g.halvesOf(y, pool{}), isSwapped
}

// highOps are the instructions for the high half that go with plainOps.
var highOps = [...]x86.Op{ast.Add: x86.ADC, ast.Subtract: x86.SBB, ast.And: x86.AND, ast.Or: x86.OR, ast.Xor: x86.XOR}

func (g *generator) wideArithmetic(e *ast.Binary) {
	switch e.Op {
	case ast.Multiply:
		g.multiplyWide(e)
	case ast.Divide, ast.Remainder:
		g.divideWide(e)
	case ast.ShiftLeft, ast.ShiftRight:
		g.shiftWide(e)
	default:
		other, _ := g.widePair(e.X, e.Y, e.Op != ast.Subtract)
		g.each(plainOps[e.Op], highOps[e.Op], accumulators(), other)
	}
}

// multiplyWide adds the two cross products to the high half of the product of the low halves.
func (g *generator) multiplyWide(e *ast.Binary) {
	other, _ := g.widePair(e.X, e.Y, true)
	eax, edx, ecx := whole(x86.EAX), whole(x86.EDX), whole(x86.ECX)
	g.emit(x86.MOV, ecx, other.low)
	g.emit(x86.IMUL, ecx, edx)
	if other.high != imm(0) {
		g.emit(x86.MOV, edx, other.high)
		g.emit(x86.IMUL, edx, eax)
		g.emit(x86.ADD, ecx, edx)
	}
	if other.low.isImmediate() {
		g.emit(x86.MOV, edx, other.low)
		other.low = edx
	}
	g.emit(x86.MUL, other.low)
	g.emit(x86.ADD, edx, ecx)
}

// divideWide calls the function that gcc calls, as no instruction does it.
func (g *generator) divideWide(e *ast.Binary) {
	t := e.Type()
	name := "__" + pick(t.IsSigned(), "", "u") + pick(e.Op == ast.Divide, "div", "mod") + "di3"
	signature := ctype.FunctionOf(t, []ctype.Parameter{{Name: "a", Type: t}, {Name: "b", Type: t}}, false)
	x := e.X
	if hasEffects(e.Y) && !mayWait(x, e.Y) {
		x = g.hold(x) // arguments are worked out from the right
	}
	g.call(&ast.Call{
		Typed: typed(t), Function: &ast.Symbol{Name: name, LinkName: name, Type: signature, Storage: ast.External},
		Signature: signature, Arguments: []ast.Expr{x, e.Y}, Convention: abi.Cdecl,
	}, operand{})
}

func (g *generator) shiftWide(e *ast.Binary) {
	// Bits leave one half and enter the other.
	leaving, entering, across := whole(x86.EAX), whole(x86.EDX), x86.SHLD
	if e.Op == ast.ShiftRight {
		leaving, entering, across = entering, leaving, x86.SHRD
	}
	op := shiftOp(e.Op, e.Type())
	shiftWholeHalf := func() {
		if g.emit(x86.MOV, entering, leaving); op == x86.SAR {
			g.emit(x86.SAR, leaving, imm(31))
		} else {
			g.emit(x86.MOV, leaving, imm(0))
		}
	}
	if n, isNumber := numberIn(e.Y); isNumber {
		g.wide(e.X)
		if n &= 63; n < 32 {
			g.emit(across, entering, leaving, imm(n))
			g.emit(op, leaving, imm(n))
		} else if shiftWholeHalf(); n > 32 {
			g.emit(op, entering, imm(n-32))
		}
		return
	}
	x, count, free := e.X, e.Y, g.besides(e.Type())
	if !g.isLight(count, free) {
		if !mayWait(x, count) {
			x = g.hold(x)
		}
		count = g.hold(count)
	}
	g.wide(x)
	g.integer(count, free)
	end := new(label)
	g.emit(across, entering, leaving, whole(x86.CL))
	g.emit(op, leaving, whole(x86.CL))
	g.emit(x86.TEST, whole(x86.CL), imm(32))
	g.jumpIf(x86.Equal, end)
	shiftWholeHalf()
	g.define(end)
}

// compareWide subtracts with borrow, which gives every flag but zero. So > and <= subtract the other way round.
func (g *generator) compareWide(op ast.Op, x, y ast.Expr) outcome {
	other, isSwapped := g.widePair(x, y, true)
	if isSwapped {
		op = mirrored[op]
	}
	a, ecx := accumulators(), whole(x86.ECX)
	switch op {
	case ast.Equal, ast.NotEqual:
		g.each(x86.XOR, x86.XOR, a, other)
		g.emit(x86.OR, a.low, a.high)
	case ast.Less, ast.GreaterOrEqual:
		g.each(x86.CMP, x86.SBB, a, other)
	default:
		g.emit(x86.MOV, ecx, other.low)
		g.emit(x86.CMP, ecx, a.low)
		g.emit(x86.MOV, ecx, other.high)
		g.emit(x86.SBB, ecx, a.high)
		op = mirrored[op]
	}
	return outcome{cond: conditionFor(op, x.Type())}
}
