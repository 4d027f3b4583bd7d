package machine

import (
	"stackglass/internal/softfloat"
	"stackglass/internal/x86"
)

// x87Operations is the instructions that precision control applies to.
var x87Operations = map[x86.Op]struct {
	op                softfloat.Operation
	reversed, integer bool
}{
	x86.FADD: {op: softfloat.Add}, x86.FADDP: {op: softfloat.Add}, x86.FIADD: {softfloat.Add, false, true},
	x86.FSUB: {op: softfloat.Subtract}, x86.FSUBP: {op: softfloat.Subtract}, x86.FISUB: {softfloat.Subtract, false, true},
	x86.FMUL: {op: softfloat.Multiply}, x86.FMULP: {op: softfloat.Multiply}, x86.FIMUL: {softfloat.Multiply, false, true},
	x86.FDIV: {op: softfloat.Divide}, x86.FDIVP: {op: softfloat.Divide}, x86.FIDIV: {softfloat.Divide, false, true},

	x86.FSUBR: {softfloat.Subtract, true, false}, x86.FDIVR: {softfloat.Divide, true, false},
	x86.FSUBRP: {softfloat.Subtract, true, false}, x86.FDIVRP: {softfloat.Divide, true, false},
	x86.FISUBR: {softfloat.Subtract, true, true}, x86.FIDIVR: {softfloat.Divide, true, true},

	x86.FSQRT: {op: softfloat.Root},
}

// x87Arithmetic returns the handler of an instruction that computes or compares.
func x87Arithmetic(in *x86.Inst) handler {
	if o, ok := x87Operations[in.Op]; ok {
		return x87Operation(in, o.op, o.reversed, o.integer)
	}
	switch in.Op {
	case x86.FCOM, x86.FCOMP, x86.FCOMPP, x86.FUCOM, x86.FUCOMP, x86.FUCOMPP, x86.FICOM, x86.FICOMP, x86.FTST,
		x86.FCOMI, x86.FCOMIP, x86.FUCOMI, x86.FUCOMIP:
		return x87Compare(in)
	case x86.FXAM:
		return (*Machine).examineFloat
	case x86.FRNDINT:
		return x87Function((*softfloat.Env).RoundToInteger)
	case x86.F2XM1:
		return x87Function((*softfloat.Env).PowerOf2Minus1)
	case x86.FSCALE:
		return x87FunctionOfTwo(0, (*softfloat.Env).Scale)
	case x86.FPATAN:
		return x87FunctionOfTwo(1, (*softfloat.Env).Arctangent)
	case x86.FYL2X:
		return x87FunctionOfTwo(1, (*softfloat.Env).TimesLog2)
	case x86.FYL2XP1:
		return x87FunctionOfTwo(1, (*softfloat.Env).TimesLog2OfOnePlus)
	case x86.FPREM, x86.FPREM1:
		return (*Machine).floatRemainder
	case x86.FXTRACT:
		return (*Machine).extractExponent
	case x86.FSIN, x86.FCOS, x86.FSINCOS, x86.FPTAN:
		return (*Machine).trigonometry
	}
	return nil
}

// beginWithSource begins an instruction, and returns its source: memory, or else st(i).
func (m *Machine) beginWithSource(in *x86.Inst, i int, integer bool) softfloat.Number {
	m.wait()
	source := &in.Args[0]
	if source.Kind != x86.Memory {
		m.beginX87()
		return m.numberST(i)
	}
	bits := m.read(in, source)
	if m.beginX87(); integer {
		return softfloat.Int(x86.SignExtend(bits, int(source.Size)))
	}
	return m.env.Unpack(softfloat.Format(source.Size), bits)
}

func x87Operation(in *x86.Inst, op softfloat.Operation, reversed, integer bool) handler {
	dst, src, pops := in.Args[0].Reg.Number(), in.Args[1].Reg.Number(), popsOf(in.Op)
	return func(m *Machine, in *x86.Inst) {
		b := m.beginWithSource(in, src, integer)
		a := m.numberST(dst)
		if reversed {
			a, b = b, a
		}
		if result := m.env.Extended(m.env.Apply(op, a, b)); m.endX87() {
			m.setST(dst, result)
			m.pop(pops)
		}
	}
}

func x87Compare(in *x86.Inst) handler {
	op, pops, src := in.Op, popsOf(in.Op), 1
	if args := in.Operands(); len(args) > 0 {
		src = args[len(args)-1].Reg.Number()
	}
	if op == x86.FTST {
		src = 0
	}
	toFlags := op == x86.FCOMI || op == x86.FCOMIP || op == x86.FUCOMI || op == x86.FUCOMIP
	quiet := op == x86.FUCOM || op == x86.FUCOMP || op == x86.FUCOMPP || op == x86.FUCOMI || op == x86.FUCOMIP
	return func(m *Machine, in *x86.Inst) {
		oldC1 := m.status & c1
		b := m.beginWithSource(in, src, op == x86.FICOM || op == x86.FICOMP)
		if op == x86.FTST {
			b = softfloat.Zero.Number()
		}
		// The outcome is set even when an unmasked exception holds the pops back.
		if order := m.env.Compare(m.numberST(0), b, quiet); toFlags {
			m.setOrder(order)
			m.keepC1(oldC1, src)
		} else {
			m.setCode([...]uint8{softfloat.Less: 1, softfloat.Equal: 4, softfloat.Unordered: 7}[order])
		}
		if m.endX87() {
			m.pop(pops)
		}
	}
}

func (m *Machine) examineFloat(*x86.Inst) {
	m.wait()
	m.beginX87()
	m.endX87()
	value, inUse := m.ST(0)
	code := uint8(value.Number().Class())
	if !inUse {
		code = 5
	}
	m.setCode(code)
	m.status |= uint16(bit(value.Signbit())) * c1
}

// beginFunction begins an instruction that ignores precision control, and returns st(i).
func (m *Machine) beginFunction(i int) softfloat.Number {
	m.wait()
	m.beginX87()
	m.env.UseFullPrecision()
	return m.numberST(i)
}

// endFunction puts a result in st(i), and reports whether it was allowed to.
func (f *FloatUnit) endFunction(i int, n softfloat.Number) bool {
	result := f.env.Extended(n)
	allowed := f.endX87()
	if allowed {
		f.setST(i, result)
	}
	return allowed
}

// endFunctionPair replaces st0 with one result, and pushes another.
func (f *FloatUnit) endFunctionPair(replaced, pushed softfloat.Number) {
	if second := f.env.Extended(pushed); f.endFunction(0, replaced) {
		f.push(second)
	}
}

func x87Function(function func(*softfloat.Env, softfloat.Number) softfloat.Number) handler {
	return func(m *Machine, _ *x86.Inst) { m.endFunction(0, function(&m.env, m.beginFunction(0))) }
}

// x87FunctionOfTwo works on st0 and st1. The first argument, and the result, is st(dst).
func x87FunctionOfTwo(dst int, function func(*softfloat.Env, softfloat.Number, softfloat.Number) softfloat.Number) handler {
	return func(m *Machine, in *x86.Inst) {
		if a := m.beginFunction(dst); m.endFunction(dst, function(&m.env, a, m.numberST(1-dst))) {
			m.pop(popsOf(in.Op))
		}
	}
}

func (m *Machine) floatRemainder(in *x86.Inst) {
	a := m.beginFunction(0)
	rest, times, complete := m.env.Remainder(a, m.numberST(1), in.Op == x86.FPREM1)
	m.status &^= c2
	switch {
	case !m.endFunction(0, rest) || rest.Class() == softfloat.NaNClass:
	case complete:
		m.setCode(uint8(times&2<<1 | times>>2&1))
		m.status |= uint16(times&1) * c1
	default:
		m.setCode(2)
	}
}

func (m *Machine) extractExponent(*x86.Inst) {
	n := m.beginFunction(0)
	if !m.hasRoom() {
		n = softfloat.Indefinite()
	}
	m.endFunctionPair(m.env.Extract(n))
}

// trigonometry sets C2, and does no more, for an angle that is too large.
func (m *Machine) trigonometry(in *x86.Inst) {
	angle := m.beginFunction(0)
	if (in.Op == x86.FSINCOS || in.Op == x86.FPTAN) && !m.hasRoom() {
		angle = softfloat.Indefinite()
	}
	switch m.status &^= c2; {
	case angle.IsTooLargeAnAngle():
		m.status |= c2
		m.endX87()
	case in.Op == x86.FSIN:
		m.endFunction(0, m.env.Sine(angle))
	case in.Op == x86.FCOS:
		m.endFunction(0, m.env.Cosine(angle))
	case in.Op == x86.FSINCOS:
		m.endFunctionPair(m.env.Sine(angle), m.env.Cosine(angle))
	default:
		tangent, one := m.env.Tangent(angle), softfloat.One.Number()
		if tangent.Class() == softfloat.NaNClass {
			one = tangent
		}
		m.endFunctionPair(tangent, one)
	}
}
