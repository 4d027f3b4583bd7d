package machine

import "stackglass/internal/x86"

// stringTurn is one turn of a string instruction. It leaves tempValue non-zero if a rep goes round again.
func (m *Machine) stringTurn(in *x86.Inst) {
	size, addressSize := in.Op.StringSize(), int(in.AddrSize)
	counter, accumulator := x86.GPR(CX, addressSize), x86.GPR(AX, size)
	repeats, again := in.Prefix&(x86.Rep|x86.Repne) != 0, &m.scratch[tempValue-zero]
	if repeats && m.Reg(counter) == 0 {
		*again = 0
		return
	}

	source, destination := m.linear(in, in.Segment, m.R[SI]), m.linear(in, x86.ES, m.R[DI])
	kind := in.Op.StringKind()
	switch kind {
	case x86.MOVSB:
		m.Store(destination, size, m.Load(source, size))
	case x86.STOSB:
		m.Store(destination, size, m.R[AX])
	case x86.LODSB:
		m.SetReg(accumulator, m.Load(source, size))
	case x86.CMPSB:
		m.compare(m.Load(source, size), m.Load(destination, size), size)
	case x86.SCASB:
		m.compare(m.R[AX], m.Load(destination, size), size)
	}

	stride := uint64(size)
	if m.control&x86.DF != 0 {
		stride = -stride
	}
	if kind != x86.STOSB && kind != x86.SCASB {
		m.SetReg(x86.GPR(SI, addressSize), m.R[SI]+stride)
	}
	if kind != x86.LODSB {
		m.SetReg(x86.GPR(DI, addressSize), m.R[DI]+stride)
	}
	if repeats {
		m.SetReg(counter, m.R[CX]-1)
		*again = m.Reg(counter)
		if (kind == x86.CMPSB || kind == x86.SCASB) && (m.result == 0) != (in.Prefix&x86.Rep != 0) {
			*again = 0
		}
	}
}

func (m *Machine) translate(in *x86.Inst) {
	m.SetReg(x86.AL, m.Load(m.linear(in, in.Segment, m.R[BX]+m.Reg(x86.AL)), 1))
}
