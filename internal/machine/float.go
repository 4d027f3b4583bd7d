package machine

import "stackglass/internal/x86"

// FloatUnit is the x87 and SSE registers.
type FloatUnit struct {
	XMM   [16][2]uint64 // low half first
	MXCSR uint32
}

func (f *FloatUnit) resetFloat() { f.MXCSR = 0x1f80 }

// floatHandler returns the handler of an x87 or SSE instruction, or nil.
func floatHandler(*x86.Inst) handler { return nil }
