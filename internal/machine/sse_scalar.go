package machine

import (
	"stackglass/internal/softfloat"
	"stackglass/internal/x86"
)

const (
	single = softfloat.Single
	double = softfloat.Double
)

// scalarHandler returns the handler of the arithmetic that C's float and double become, which has a short cut.
func scalarHandler(in *x86.Inst) handler {
	for op, names := range [...][2]x86.Op{
		softfloat.Add: {x86.ADDSS, x86.ADDSD}, softfloat.Subtract: {x86.SUBSS, x86.SUBSD},
		softfloat.Multiply: {x86.MULSS, x86.MULSD}, softfloat.Divide: {x86.DIVSS, x86.DIVSD},
		softfloat.Root: {x86.SQRTSS, x86.SQRTSD},
	} {
		switch in.Op {
		case names[0]:
			return scalarArithmetic(in, softfloat.Operation(op), single)
		case names[1]:
			return scalarArithmetic(in, softfloat.Operation(op), double)
		}
	}
	return nil
}

func scalarArithmetic(in *x86.Inst, op softfloat.Operation, format softfloat.Format) handler {
	dst, mask, exactly := in.Args[0].Reg.Number(), x86.Truncate(^uint64(0), int(format)), calculate(op)
	return func(m *Machine, in *x86.Inst) {
		a, b := m.XMM[dst][0], m.readScalar(in, &in.Args[1])
		result, ok := softfloat.Quick(m.MXCSR, op, format, a, b)
		if !ok {
			m.beginSSE()
			result = exactly(&m.env, format, a&mask, b&mask, 0)
			m.endSSE()
		}
		m.XMM[dst][0] = a&^mask | result
	}
}

// sseReport returns the handler of an instruction whose result goes to a general register or to the flags.
func sseReport(in *x86.Inst) handler {
	switch in.Op {
	case x86.COMISS, x86.UCOMISS:
		return compareScalars(single, in.Op == x86.UCOMISS)
	case x86.COMISD, x86.UCOMISD:
		return compareScalars(double, in.Op == x86.UCOMISD)
	case x86.CVTSS2SI, x86.CVTTSS2SI:
		return scalarToInteger(single, in.Op == x86.CVTTSS2SI)
	case x86.CVTSD2SI, x86.CVTTSD2SI:
		return scalarToInteger(double, in.Op == x86.CVTTSD2SI)
	case x86.CVTSI2SS:
		return integerToScalar(single)
	case x86.CVTSI2SD:
		return integerToScalar(double)
	case x86.PMOVMSKB:
		return gatherSigns(1)
	case x86.MOVMSKPS:
		return gatherSigns(4)
	case x86.MOVMSKPD:
		return gatherSigns(8)
	case x86.PTEST:
		return (*Machine).testVectors
	}
	return nil
}

func compareScalars(format softfloat.Format, quiet bool) handler {
	return func(m *Machine, in *x86.Inst) {
		a, b := m.readScalar(in, &in.Args[0]), m.readScalar(in, &in.Args[1])
		m.beginSSE()
		order := m.env.Compare(m.env.Unpack(format, a), m.env.Unpack(format, b), quiet)
		m.endSSE()
		m.setOrder(order)
	}
}

func scalarToInteger(format softfloat.Format, truncates bool) handler {
	return func(m *Machine, in *x86.Inst) {
		value := m.readScalar(in, &in.Args[1])
		m.beginSSE()
		whole := toInteger(&m.env, format, value, int(in.Args[0].Size), truncates)
		m.endSSE()
		m.SetReg(in.Args[0].Reg, whole)
	}
}

func integerToScalar(format softfloat.Format) handler {
	return func(m *Machine, in *x86.Inst) {
		whole := x86.SignExtend(m.read(in, &in.Args[1]), int(in.Args[1].Size))
		m.beginSSE()
		value := m.env.Pack(format, softfloat.Int(whole))
		m.endSSE()
		(*vector)(&m.XMM[in.Args[0].Reg.Number()]).setLane(int(format), 0, value)
	}
}

func gatherSigns(size int) handler {
	return func(m *Machine, in *x86.Inst) {
		m.SetReg(in.Args[0].Reg, uint64(signs(size, m.readVector(in, &in.Args[1]))))
	}
}

func (m *Machine) testVectors(in *x86.Inst) {
	a, b := m.readVector(in, &in.Args[0]), m.readVector(in, &in.Args[1])
	m.updateFlags(x86.StatusFlags, uint32(bit(a[0]&b[0]|a[1]&b[1] == 0)*x86.ZF|bit(b[0]&^a[0]|b[1]&^a[1] == 0)*x86.CF))
}
