package machine

import (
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

func (f *FloatUnit) resetFloat() { f.MXCSR, f.FloatControl = defaultMXCSR, defaultControl }

// floatHandler returns the handler of an x87 or SSE instruction, or nil.
func floatHandler(in *x86.Inst) handler {
	for _, o := range in.Operands() {
		if o.Reg.Class() == x86.MMX {
			return nil
		}
	}
	for _, find := range [...]func(*x86.Inst) handler{
		x87Move, x87Arithmetic, x87Control, scalarHandler, sseMove, sseReport, bitwiseHandler, vectorHandler, stringCompare,
	} {
		if handle := find(in); handle != nil {
			return handle
		}
	}
	return nil
}

// takeEnv ends an instruction's arithmetic. An unmasked exception in
// the operands means that there was no result to raise any others.
func (f *FloatUnit) takeEnv() softfloat.Env {
	env := f.env
	f.env = 0
	if env.Unmasked()&softfloat.BeforeResult != 0 {
		env &^= softfloat.Overflow | softfloat.Underflow | softfloat.Inexact | softfloat.RoundedUp
	}
	return env
}

func raiseFloat(unmasked softfloat.Env) {
	panic(&Fault{Kind: FloatException, Address: uint64(unmasked)})
}

// setOrder sets eflags as comisd and fcomi do.
func (f *flags) setOrder(order softfloat.Order) {
	f.result = ^uint64(order) & 2 << 7 // ZF for Equal and Unordered
	f.carries = -uint64(order&1)<<62 | bit(order != softfloat.Unordered)<<1
}
