package x86

// Form is one way to encode an operation: one row of Intel's manual.
type Form struct {
	Op     Op
	args   [4]uint8 // indexes into argTypes
	flags  formFlags
	prefix byte // the prefix that is part of the opcode, or 0
	// escape selects the opcode map as VEX numbers them: none, 0F, 0F 38, 0F 3A.
	escape byte
	opcode byte
	// second is the /digit of the ModRM byte or, with hasSecond, a whole fixed byte in its place.
	second byte
}

type formFlags uint16

const (
	only32 formFlags = 1 << iota
	only64
	operand16 // needs the operand-size prefix
	stack16   // a 16-bit stack operation that no operand marks as one
	rexW
	ignoresW
	hasModRM
	hasSecond
	vex
	vexL
	ignoresL
	address16
	address32
)

// Place is where an operand goes in an encoding.
type Place uint8

// The places.
const (
	_          Place = iota
	InReg            // the reg field of ModRM
	InRM             // the r/m field: a register or memory
	InVEX            // the vvvv field
	InOpcode         // the low bits of the last opcode byte
	InHighByte       // the high half of a trailing byte
	FixedReg         // nowhere: it is always Reg
	FixedValue       // nowhere: it is always the number Size
	InImm            // an immediate
	InRel            // the distance to a branch target
	InOffset         // a bare address with no ModRM byte
)

// Arg is what a form takes as one operand.
type Arg struct {
	Place Place
	// Reg is the first register of the class and width that it takes; NoReg if it takes none.
	Reg    Reg
	Memory bool
	// Size is the bytes of the memory (0 for any), the immediate or the branch distance.
	Size uint16
	// Extended is the width that an immediate is sign-extended to; 0 if it is used as it is.
	Extended uint8
}

// Forms returns the forms of op, shortest first. The caller must not change them.
func (op Op) Forms() []Form { return forms[firstForm[op]:firstForm[op+1]] }

// Arg returns what f takes as operand i; the zero Arg past its last.
func (f *Form) Arg(i int) Arg { return argTypes[f.args[i]] }

// ArgCount returns the number of operands.
func (f *Form) ArgCount() int {
	n := 0
	for n < len(f.args) && f.args[n] != 0 {
		n++
	}
	return n
}

// ValidIn reports whether f exists in bits-wide code.
func (f *Form) ValidIn(bits int) bool {
	if bits == 64 {
		return !f.is(only32)
	}
	return !f.is(only64)
}

// IsVEX reports whether f has a VEX prefix, as AVX and BMI do.
func (f *Form) IsVEX() bool { return f.is(vex) }

// NeedsSize16 reports whether f is chosen only by an [Inst.Size] of 2.
func (f *Form) NeedsSize16() bool { return f.is(stack16) }

func (f *Form) is(flags formFlags) bool { return f.flags&flags != 0 }

// HasStackSize reports whether [Inst.Size] applies to op.
func (op Op) HasStackSize() bool {
	switch op {
	case PUSH, POP, CALL, RET, ENTER, LEAVE:
		return true
	}
	return false
}

// IsBranch reports whether op can take a [Target].
func (op Op) IsBranch() bool {
	for i := range op.Forms() {
		if op.Forms()[i].Arg(0).Place == InRel {
			return true
		}
	}
	return false
}
