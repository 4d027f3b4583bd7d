package codegen

import (
	encoding "encoding/binary"

	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/softfloat"
	"stackglass/internal/x86"
)

// scalarOps are the SSE instructions for one precision.
type scalarOps struct {
	arithmetic                        [ast.Divide + 1]x86.Op
	move, compare, compareQuietly     x86.Op
	fromInteger, toInteger, fromOther x86.Op
}

var (
	floatOps = scalarOps{
		[...]x86.Op{x86.ADDSS, x86.SUBSS, x86.MULSS, x86.DIVSS},
		x86.MOVSS, x86.COMISS, x86.UCOMISS, x86.CVTSI2SS, x86.CVTTSS2SI, x86.CVTSD2SS,
	}
	doubleOps = scalarOps{
		[...]x86.Op{x86.ADDSD, x86.SUBSD, x86.MULSD, x86.DIVSD},
		x86.MOVSD_XMM, x86.COMISD, x86.UCOMISD, x86.CVTSI2SD, x86.CVTTSD2SI, x86.CVTSS2SD,
	}
)

func sseOps(t *ctype.Type) *scalarOps { return pick(t.Kind == ctype.Float, &floatOps, &doubleOps) }

// x87Ops gives, for each operator, the instruction for st0 op memory and the one for st1 op st0; then both in reverse.
var x87Ops = [...]struct{ withMemory, popping, reverseWithMemory, reversePopping x86.Op }{
	ast.Add:      {x86.FADD, x86.FADDP, x86.FADD, x86.FADDP},
	ast.Subtract: {x86.FSUB, x86.FSUBP, x86.FSUBR, x86.FSUBRP},
	ast.Multiply: {x86.FMUL, x86.FMULP, x86.FMUL, x86.FMULP},
	ast.Divide:   {x86.FDIV, x86.FDIVP, x86.FDIVR, x86.FDIVRP},
}

// real works out e in the first xmm register of p, or on top of the x87 stack.
// As under gcc, a float or a double there keeps its extra precision until it is stored or converted.
func (g *generator) real(e ast.Expr, p pool) {
	defer g.leave(g.enter(e.Span()))
	if isInMemory(e) {
		g.load(e.Type(), g.place(e, p), p)
		return
	}
	t, result := e.Type(), whole(p.real.regs[0])
	isSSE := g.kindOf(t) == sseKind
	switch e := e.(type) {
	case *ast.Real:
		switch isZero := e.Value == (softfloat.Extended{}); {
		case isZero && isSSE:
			g.emit(x86.PXOR, result, result)
		case isZero:
			g.emit(x86.FLDZ)
		case e.Value == powerOfTwo(0) && !isSSE:
			g.emit(x86.FLD1)
		default:
			g.load(t, g.realConstant(t, e.Value), p)
		}
	case *ast.Convert:
		g.convertToReal(e, p)
	case *ast.Unary:
		if g.real(e.X, p); isSSE {
			signBit := make([]byte, 16)
			signBit[t.Size()-1] = 0x80
			g.emit(x86.XORPS, result, g.readOnly(signBit))
		} else {
			g.emit(x86.FCHS)
		}
	case *ast.Binary:
		if other, isSwapped := g.realPair(e.X, e.Y, p); isSSE {
			g.sseArithmetic(e, other, isSwapped, p)
		} else {
			g.x87Arithmetic(e.Op, other, isSwapped)
		}
	default:
		g.anyScalar(e)
	}
}

func powerOfTwo(exponent uint16) softfloat.Extended {
	const bias = 16383
	return softfloat.Extended{Mantissa: 1 << 63, SignExponent: bias + exponent}
}

// realBytes returns a value as type t has it in memory, padded to a power of two.
func realBytes(t *ctype.Type, value softfloat.Extended) []byte {
	if t.Kind == ctype.LongDouble {
		data := value.Bytes()
		return append(data[:], make([]byte, 16-len(data))...)
	}
	env := softfloat.Default
	bits := env.Pack(pick(t.Kind == ctype.Float, softfloat.Single, softfloat.Double), value.Number())
	return encoding.LittleEndian.AppendUint64(nil, bits)[:t.Size()]
}

func (g *generator) realConstant(t *ctype.Type, value softfloat.Extended) operand {
	return g.readOnly(realBytes(t, value)).sized(sizeOf(t))
}

// realInMemory returns the constant or the lvalue that an arithmetic instruction can take for e, or nil.
func (g *generator) realInMemory(e ast.Expr) ast.Expr {
	if c, ok := e.(*ast.Convert); ok && g.kindOf(c.Type()) == x87Kind && c.X.Type().IsFloating() && c.X.Type().Kind <= c.Type().Kind {
		e = c.X
	}
	if _, isConstant := e.(*ast.Real); e.Type().Kind != ctype.LongDouble && (isConstant || isInMemory(e)) {
		return e
	}
	return nil
}

// realOperand returns the light e as memory, or else works it out as real does.
func (g *generator) realOperand(e ast.Expr, p pool) operand {
	switch m := g.realInMemory(e).(type) {
	case nil:
		g.real(e, p)
		return whole(p.real.regs[0])
	case *ast.Real:
		return g.realConstant(m.Type(), m.Value)
	default:
		return g.place(m, p)
	}
}

// realPair works out x, and returns y as an operand; or the reverse, and says so.
// With x87, an operand that is not memory is on top of the stack, above the other.
func (g *generator) realPair(x, y ast.Expr, p pool) (other operand, isSwapped bool) {
	rest := p.restOfReals()
	if g.realOperandCost(y, maxLightDepth).fits(rest) {
		g.real(x, p)
		return g.realOperand(y, rest), false
	}
	// A call, and nothing else, makes gcc give up the extra precision of what it has worked out.
	t := x.Type()
	isRounded := g.kindOf(t) == x87Kind && hasCall(y)
	if !g.realOperandCost(x, maxLightDepth).fits(rest) || !mayWait(x, y) || isRounded && g.realInMemory(x) == nil {
		if g.kindOf(t) == x87Kind && !isRounded {
			t = g.types.LongDouble
		}
		g.real(x, p)
		held := g.spill(t, p)
		defer g.release(held)
		x = storedAt(held.operand(), t)
	}
	g.real(y, p)
	return g.realOperand(x, rest), true
}

func (g *generator) sseArithmetic(e *ast.Binary, other operand, isSwapped bool, p pool) {
	op, result := sseOps(e.Type()).arithmetic[e.Op], whole(p.real.regs[0])
	if !isSwapped || e.Op == ast.Add || e.Op == ast.Multiply {
		g.emit(op, result, other)
		return
	}
	other = g.inSecondXMM(e.Type(), other, p)
	g.emit(op, other, result)
	g.emit(x86.MOVAPS, result, other)
}

func (g *generator) inSecondXMM(t *ctype.Type, other operand, p pool) operand {
	if other.isMemory() {
		g.load(t, other, p.restOfReals())
	}
	return whole(p.real.regs[1])
}

func (g *generator) x87Arithmetic(op ast.Op, other operand, isSwapped bool) {
	if ops := x87Ops[op]; other.isMemory() {
		g.emit(pick(isSwapped, ops.reverseWithMemory, ops.withMemory), other)
	} else {
		g.emit(pick(isSwapped, ops.reversePopping, ops.popping), whole(x86.ST0+1), whole(x86.ST0))
	}
}

// compareReals sets the flags. An order is always tested as above, which is false for a NaN.
func (g *generator) compareReals(op ast.Op, x, y ast.Expr) outcome {
	t, isOrder := x.Type(), op >= ast.Less
	isSSE := g.kindOf(t) == sseKind
	// The flags describe the first operand under SSE, and the last that was loaded under x87.
	wantsFirst := op != ast.Less && op != ast.LessOrEqual
	if isOrder && wantsFirst != isSSE && !hasEffects(x) && !hasEffects(y) {
		x, y, wantsFirst = y, x, !wantsFirst
	}
	other, isSwapped := g.realPair(x, y, g.all)
	wantsFirst = wantsFirst != isSwapped
	switch {
	case !isSSE:
		if other.isMemory() {
			g.emit(x86.FLD, other)
		}
		if isOrder && wantsFirst {
			g.emit(x86.FXCH, whole(x86.ST0+1))
		}
		g.emit(pick(isOrder, x86.FCOMIP, x86.FUCOMIP), whole(x86.ST0), whole(x86.ST0+1))
		g.emit(x86.FSTP, whole(x86.ST0))
	case !isOrder:
		g.emit(sseOps(t).compareQuietly, whole(x86.XMM0), other)
	case wantsFirst:
		g.emit(sseOps(t).compare, whole(x86.XMM0), other)
	default:
		g.emit(sseOps(t).compare, g.inSecondXMM(t, other, g.all), whole(x86.XMM0))
	}
	if !isOrder {
		return outcome{cond: signedConditions[op], mayBeUnordered: true}
	}
	return outcome{cond: pick(op == ast.Less || op == ast.Greater, x86.Above, x86.AboveOrEqual)}
}
