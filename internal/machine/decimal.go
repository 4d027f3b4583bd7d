package machine

import "stackglass/internal/x86"

// adjustPacked is daa and das.
func (m *Machine) adjustPacked(in *x86.Inst) {
	al, before := m.Reg(x86.AL), m.Flags()
	var correction uint64
	var after uint32
	if al&15 > 9 || before&x86.AF != 0 {
		correction, after = 6, x86.AF
		if in.Op == x86.DAS && al < 6 {
			after |= x86.CF
		}
	}
	if al > 0x99 || before&x86.CF != 0 {
		correction, after = correction+0x60, after|x86.CF
	}
	if in.Op == x86.DAS {
		correction = -correction
	}
	m.SetReg(x86.AL, al+correction)
	m.setArithmetic(al+correction, 0, 1)
	m.updateFlags(x86.AF|x86.CF, after)
}

// adjustUnpacked is aaa and aas.
func (m *Machine) adjustUnpacked(in *x86.Inst) {
	ax, after := m.Reg(x86.AX), uint32(0)
	if ax&15 > 9 || m.Flags()&x86.AF != 0 {
		after = x86.AF | x86.CF
		if in.Op == x86.AAA {
			ax += 0x106
		} else {
			ax -= 0x106
		}
	}
	m.SetReg(x86.AX, ax&0xff0f)
	m.updateFlags(x86.AF|x86.CF, after)
}

// convertDigits is aam and aad.
func (m *Machine) convertDigits(in *x86.Inst) {
	base, al := uint64(uint8(in.Args[0].Value)), m.Reg(x86.AL)
	switch {
	case in.Op == x86.AAD:
		m.SetReg(x86.AX, (al+m.Reg(x86.AH)*base)&0xff)
	case base == 0:
		raise(DivideByZero)
	default:
		m.SetReg(x86.AX, al/base<<8|al%base)
	}
	m.setArithmetic(m.R[AX], 0, 1)
}
