package machine

import (
	"math/bits"

	"stackglass/internal/softfloat"
	"stackglass/internal/x86"
)

// FloatUnit is the x87 and SSE registers.
type FloatUnit struct {
	XMM   [16][2]uint64 // low half first
	MXCSR uint32
	// env is the modes and exceptions of the instruction under way, and is zero between instructions.
	env softfloat.Env
	x87
}

// x87 is the register stack and the words that go with it.
type x87 struct {
	stack [8]softfloat.Extended // by physical number: st(i) is stack[(top+i)%8]
	top   uint8
	inUse uint8 // a bit for each physical register
	// FloatControl is the x87 control word.
	FloatControl uint16
	status       uint16 // without top, and without the bits that sum up unmasked exceptions
	lastPC       uint64 // of the last x87 instruction that was not a control instruction
}

const (
	defaultMXCSR   = 0x1f80
	defaultControl = 0x37f
)

func (f *FloatUnit) resetFloat() { f.MXCSR, f.FloatControl = defaultMXCSR, defaultControl }

// ST returns st(i), and whether it is in use. An empty register keeps the value that it last held.
func (f *x87) ST(i int) (softfloat.Extended, bool) {
	n := (f.top + uint8(i)) & 7
	return f.stack[n], f.inUse>>n&1 != 0
}

// FloatDepth returns how many x87 registers are in use.
func (f *x87) FloatDepth() int { return bits.OnesCount8(f.inUse) }

// PushFloat does what fld does with exceptions masked: on a full stack it pushes a NaN instead.
func (f *x87) PushFloat(value softfloat.Extended) {
	if _, full := f.ST(-1); full {
		value = softfloat.Indefinite().Extended()
		f.status |= uint16(softfloat.Invalid) | stackFault | c1
	}
	f.push(value)
}

// floatHandler returns the handler of an x87 or SSE instruction, or nil.
func floatHandler(*x86.Inst) handler { return nil }

const (
	stackFault = 1 << 6
	c1         = 1 << 9
)

func (f *x87) push(value softfloat.Extended) {
	f.top = (f.top - 1) & 7
	f.stack[f.top] = value
	f.inUse |= 1 << f.top
}
