package machine

import (
	"math/bits"

	"stackglass/internal/softfloat"
	"stackglass/internal/x86"
)

// An x87 instruction goes: wait, touch memory, beginX87, compute, endX87, and write its result if that allows.
// An unmasked exception does not fault at once. It stays in the status word until the next instruction waits.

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

const defaultControl = 0x37f

// The parts of the status word above the exception flags.
const (
	stackFault   = 1 << 6
	errorSummary = 1<<7 | 1<<15
	c0           = 1 << 8
	c1           = 1 << 9
	c2           = 1 << 10
	topShift     = 11
	c3           = 1 << 14
)

// ST returns st(i), and whether it is in use. An empty register keeps the value that it last held.
func (f *x87) ST(i int) (softfloat.Extended, bool) {
	n := (f.top + uint8(i)) & 7
	return f.stack[n], f.inUse>>n&1 != 0
}

// FloatDepth returns how many x87 registers are in use.
func (f *x87) FloatDepth() int { return bits.OnesCount8(f.inUse) }

// FloatStatus returns the x87 status word.
func (f *x87) FloatStatus() uint16 {
	return f.status | uint16(f.top)<<topShift | uint16(bit(f.pending() != 0))*errorSummary
}

// PushFloat does what fld does with exceptions masked: on a full stack it pushes a NaN instead.
func (f *x87) PushFloat(value softfloat.Extended) {
	if f.isFull() {
		value = indefinite()
		f.status |= uint16(softfloat.Invalid) | stackFault | c1
	}
	f.push(value)
}

func indefinite() softfloat.Extended { return softfloat.Indefinite().Extended() }

func (f *x87) isFull() bool { return f.inUse>>((f.top-1)&7)&1 != 0 }

func (f *x87) setST(i int, value softfloat.Extended) {
	n := (f.top + uint8(i)) & 7
	f.stack[n] = value
	f.inUse |= 1 << n
}

func (f *x87) free(i int) { f.inUse &^= 1 << ((f.top + uint8(i)) & 7) }

func (f *x87) push(value softfloat.Extended) {
	f.top = (f.top - 1) & 7
	f.setST(0, value)
}

func (f *x87) pop(count int) {
	for range count {
		f.free(0)
		f.top = (f.top + 1) & 7
	}
}

// popsOf returns how many registers op pops when it is done.
func popsOf(op x86.Op) int {
	switch op {
	case x86.FCOMPP, x86.FUCOMPP:
		return 2
	case x86.FADDP, x86.FSUBP, x86.FSUBRP, x86.FMULP, x86.FDIVP, x86.FDIVRP, x86.FSTP, x86.FISTP, x86.FISTTP, x86.FBSTP,
		x86.FCOMP, x86.FUCOMP, x86.FICOMP, x86.FCOMIP, x86.FUCOMIP, x86.FPATAN, x86.FYL2X, x86.FYL2XP1, x86.FFREEP:
		return 1
	}
	return 0
}

// setCode sets C3, C2 and C0 to the three bits of code.
func (f *x87) setCode(code uint8) {
	f.status = f.status&^(c3|c2|c0) | uint16(code&4)<<12 | uint16(code&2)<<9 | uint16(code&1)<<8
}

func (f *x87) pending() softfloat.Env {
	return softfloat.Env(f.status&^f.FloatControl) & softfloat.Exceptions
}

func (f *x87) wait() {
	if f.pending() != 0 {
		raiseFloat(f.pending())
	}
}

func (c *CPU) beginX87() {
	c.env, c.lastPC = softfloat.X87(c.FloatControl), c.PC
	c.status &^= c1
}

// endX87 notes the exceptions, and reports whether the instruction may write its result.
func (f *FloatUnit) endX87() bool {
	env := f.takeEnv()
	f.status |= uint16(env&softfloat.Exceptions) | uint16(env&softfloat.RoundedUp/(softfloat.RoundedUp/c1))
	return env.Unmasked()&softfloat.BeforeResult == 0
}

func (f *FloatUnit) faultStack() {
	f.env |= softfloat.Invalid
	f.status |= stackFault
}

// rawST returns st(i) for an instruction that only moves it. An empty register is a stack fault, and reads as a NaN.
func (f *FloatUnit) rawST(i int) softfloat.Extended {
	value, inUse := f.ST(i)
	if !inUse {
		f.faultStack()
		return indefinite()
	}
	return value
}

// numberST returns st(i) for arithmetic. An empty register acts as an unsupported encoding does, and outranks any NaN.
func (f *FloatUnit) numberST(i int) softfloat.Number {
	value, inUse := f.ST(i)
	if !inUse {
		f.faultStack()
		value = softfloat.Extended{SignExponent: 1}
	}
	return value.Number()
}

// hasRoom reports whether a push would fit. If not, that is a stack fault, which C1 tells from an empty operand.
func (f *FloatUnit) hasRoom() bool {
	if !f.isFull() {
		return true
	}
	if f.env&softfloat.Invalid == 0 {
		f.status |= c1
	}
	f.faultStack()
	return false
}

// keepC1 puts C1 back for fcomi and fcmov, which clear it only if st0 or st(i) is empty.
func (f *x87) keepC1(old uint16, i int) {
	_, first := f.ST(0)
	if _, second := f.ST(i); first && second {
		f.status |= old
	}
}
