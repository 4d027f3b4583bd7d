package machine

import (
	"encoding/binary"

	"stackglass/internal/program"
	"stackglass/internal/softfloat"
	"stackglass/internal/x86"
)

const (
	defaultMXCSR = 0x1f80
	validMXCSR   = 0xffff
)

// vector is the 16 bytes of an xmm register, seen as lanes of 1, 2, 4 or 8.
type vector [2]uint64

func vectorOf(memory []byte) vector {
	return vector{binary.LittleEndian.Uint64(memory), binary.LittleEndian.Uint64(memory[8:])}
}

func (v *vector) lane(size, i int) uint64 {
	at := uint(size * i)
	return x86.Truncate(v[at/8%2]>>(at%8*8), size)
}

func (v *vector) signed(size, i int) int64 { return x86.SignExtend(v.lane(size, i), size) }

func (v *vector) setLane(size, i int, value uint64) {
	at := uint(size * i)
	v[at/8%2] ^= x86.Truncate(v.lane(size, i)^value, size) << (at % 8 * 8)
}

// build returns the vector whose first count lanes are what lane gives, and whose others are zero.
func build(size, count int, lane func(i int) uint64) (v vector) {
	for i := range count {
		at := uint(size * i)
		v[at/8%2] |= x86.Truncate(lane(i), size) << (at % 8 * 8)
	}
	return v
}

// vectorOp gives an xmm register's new value from its old one, the source and the immediate.
// The unit lends it the modes of arithmetic, and xmm0.
type vectorOp func(f *FloatUnit, a, b vector, imm uint8) vector

// vectorHandler returns the handler of an instruction that is a vectorOp.
func vectorHandler(in *x86.Inst) handler {
	for _, table := range [...]map[x86.Op]vectorOp{floatOps, conversionOps, integerOps, shuffleOps} {
		if op := table[in.Op]; op != nil {
			dst, imm := in.Args[0].Reg.Number(), immediateOf(in)
			return func(m *Machine, in *x86.Inst) {
				source := m.readVector(in, &in.Args[1])
				m.beginSSE()
				result := op(&m.FloatUnit, m.XMM[dst], source, imm)
				m.endSSE()
				m.XMM[dst] = result
			}
		}
	}
	return nil
}

// immediateOf returns the immediate that an SSE instruction ends with, or 0.
func immediateOf(in *x86.Inst) uint8 {
	if args := in.Operands(); args[len(args)-1].Kind == x86.Immediate {
		return uint8(args[len(args)-1].Value)
	}
	return 0
}

func (f *FloatUnit) beginSSE() { f.env = softfloat.SSE(f.MXCSR) }

// endSSE notes the exceptions, or faults if one is unmasked.
func (f *FloatUnit) endSSE() {
	env := f.takeEnv()
	if env.Unmasked() != 0 {
		raiseFloat(env.Unmasked())
	}
	f.MXCSR |= uint32(env & softfloat.Exceptions)
}

func (f *FloatUnit) setMXCSR(value uint32) {
	if value&^validMXCSR != 0 {
		raise(BadValue)
	}
	f.MXCSR = value
}

// vectorAddress returns where 16 bytes of memory are. All but a few instructions need them aligned.
func (m *Machine) vectorAddress(in *x86.Inst, o *x86.Operand, access program.Permission) uint64 {
	address := m.Address(in, o)
	switch in.Op {
	case x86.MOVUPS, x86.MOVUPD, x86.MOVDQU, x86.LDDQU, x86.PCMPESTRI, x86.PCMPESTRM, x86.PCMPISTRI, x86.PCMPISTRM:
	default:
		requireAligned(address, 16, access)
	}
	return address
}

// readVector returns any operand, with zeros above its size.
func (m *Machine) readVector(in *x86.Inst, o *x86.Operand) vector {
	low, high := m.readHalves(in, o)
	return vector{low, high}
}

// readHalves is readVector for the instructions that must be quick. Go copies
// an array in one wide load, which stalls behind the narrow stores that made it.
func (m *Machine) readHalves(in *x86.Inst, o *x86.Operand) (low, high uint64) {
	switch {
	case o.Size < 16:
		return m.read(in, o), 0
	case o.Kind == x86.Register:
		return m.XMM[o.Reg.Number()][0], m.XMM[o.Reg.Number()][1]
	}
	var memory [16]byte
	m.Read(m.vectorAddress(in, o, program.Read), memory[:])
	return binary.LittleEndian.Uint64(memory[:]), binary.LittleEndian.Uint64(memory[8:])
}

// readScalar returns the low 8 bytes of any operand.
func (m *Machine) readScalar(in *x86.Inst, o *x86.Operand) uint64 {
	if o.Reg >= x86.XMM0 {
		return m.XMM[(o.Reg-x86.XMM0)%16][0]
	}
	return m.read(in, o)
}
