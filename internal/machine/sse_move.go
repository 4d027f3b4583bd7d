package machine

import (
	"encoding/binary"

	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// sseMove returns the handler of an instruction that moves a whole register or one lane.
func sseMove(in *x86.Inst) handler {
	switch in.Op {
	case x86.MOVAPS, x86.MOVAPD, x86.MOVUPS, x86.MOVUPD, x86.MOVDQA, x86.MOVDQU, x86.LDDQU,
		x86.MOVNTPS, x86.MOVNTPD, x86.MOVNTDQ, x86.MOVNTDQA:
		return (*Machine).moveVector
	case x86.MOVD:
		return moveLane(in, 4, 0, true)
	case x86.MOVQ:
		return moveLane(in, 8, 0, true)
	case x86.MOVSS:
		return moveLane(in, 4, 0, in.Args[1].Kind == x86.Memory)
	case x86.MOVSD_XMM:
		return moveLane(in, 8, 0, in.Args[1].Kind == x86.Memory)
	case x86.MOVLPS, x86.MOVLPD:
		return moveLane(in, 8, 0, false)
	case x86.MOVHPS, x86.MOVHPD, x86.MOVLHPS:
		return moveLane(in, 8, 1, false)
	case x86.PINSRB, x86.PEXTRB:
		return moveLane(in, 1, immediateOf(in), false)
	case x86.PINSRW, x86.PEXTRW:
		return moveLane(in, 2, immediateOf(in), false)
	case x86.PINSRD, x86.PEXTRD, x86.EXTRACTPS:
		return moveLane(in, 4, immediateOf(in), false)
	case x86.PINSRQ, x86.PEXTRQ:
		return moveLane(in, 8, immediateOf(in), false)
	case x86.INSERTPS:
		return (*Machine).insertSingle
	case x86.MASKMOVDQU:
		return (*Machine).storeChosenBytes
	case x86.LDMXCSR:
		return func(m *Machine, in *x86.Inst) { m.setMXCSR(uint32(m.read(in, &in.Args[0]))) }
	case x86.STMXCSR:
		return func(m *Machine, in *x86.Inst) { m.write(in, &in.Args[0], uint64(m.MXCSR)) }
	}
	return nil
}

func (m *Machine) moveVector(in *x86.Inst) {
	dst := &in.Args[0]
	low, high := m.readHalves(in, &in.Args[1])
	if dst.Kind == x86.Register {
		m.XMM[dst.Reg.Number()][0], m.XMM[dst.Reg.Number()][1] = low, high
		return
	}
	var memory [16]byte
	binary.LittleEndian.PutUint64(memory[:], low)
	binary.LittleEndian.PutUint64(memory[8:], high)
	m.Write(m.vectorAddress(in, dst, program.Write), memory[:])
}

// moveLane moves size bytes into a lane of an xmm destination, or else out of that lane of the source.
func moveLane(in *x86.Inst, size int, index uint8, clearsRest bool) handler {
	dst, src, lane := in.Args[0].Reg.Number(), in.Args[1].Reg.Number(), int(index)%(16/size)
	switch {
	case in.Args[0].Reg.Class() != x86.XMM:
		return func(m *Machine, in *x86.Inst) { m.write(in, &in.Args[0], (*vector)(&m.XMM[src]).lane(size, lane)) }
	case clearsRest:
		return func(m *Machine, in *x86.Inst) {
			value := m.readScalar(in, &in.Args[1])
			m.XMM[dst][0], m.XMM[dst][1] = x86.Truncate(value, size), 0
		}
	}
	return func(m *Machine, in *x86.Inst) {
		(*vector)(&m.XMM[dst]).setLane(size, lane, m.readScalar(in, &in.Args[1]))
	}
}

func (m *Machine) insertSingle(in *x86.Inst) {
	dst, source, imm := (*vector)(&m.XMM[in.Args[0].Reg.Number()]), m.readVector(in, &in.Args[1]), int(immediateOf(in))
	from := 0
	if in.Args[1].Kind == x86.Register {
		from = imm >> 6
	}
	dst.setLane(4, imm>>4&3, source.lane(4, from))
	*dst = blend(4, *dst, vector{}, imm)
}

func (m *Machine) storeChosenBytes(in *x86.Inst) {
	data, chosen := m.readVector(in, &in.Args[0]), signs(1, m.readVector(in, &in.Args[1]))
	address := m.linear(in, in.Segment, m.R[DI])
	m.Require(address, 16, program.Write)
	for i := range 16 {
		if chosen>>i&1 != 0 {
			m.Store(address+uint64(i), 1, data.lane(1, i))
		}
	}
}

// signs gathers the top bit of each lane.
func signs(size int, v vector) (mask int) {
	for i := range 16 / size {
		mask |= int(v.lane(size, i)>>(8*size-1)) << i
	}
	return mask
}
