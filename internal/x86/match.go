package x86

import "errors"

// Why an instruction has no encoding.
var (
	ErrOperands = errors.New("no form takes these operands")
	ErrWidth    = errors.New("not available in code of this width")
	ErrNoSize   = errors.New("the size of the memory operand is not given")
	ErrRange    = errors.New("the immediate does not fit")
	ErrTooFar   = errors.New("the target is out of reach")
	ErrAddress  = errors.New("not an address that the processor can form")
	ErrHighByte = errors.New("ah, bh, ch and dh cannot be used with a REX prefix")
	ErrTooLong  = errors.New("longer than 15 bytes")
)

// Hints steer the choice between encodings that do the same. With none, the shortest is chosen.
type Hints uint16

// The hints.
const (
	// WideImmediate keeps room for any value: no sign-extended byte, and no form made for one number.
	WideImmediate Hints = 1 << iota
	// Immediate64 and Offset64 ask for the 64-bit immediate and the 64-bit address of movabs.
	Immediate64
	Offset64
	// WideDisplacement and ByteDisplacement fix the size of a displacement, even of 0.
	WideDisplacement
	ByteDisplacement
	// NearBranch and ShortBranch fix a branch's distance at four bytes or one.
	NearBranch
	ShortBranch
	// LikeNASM settles the order of prefixes, and ties between forms, as NASM does instead of as GNU as.
	LikeNASM
	// secondForm passes over the first form that fits.
	secondForm
)

// Match returns the first form that takes in's operands, whatever the distance to a branch target.
func (in *Inst) Match(bits int, hints Hints) (*Form, error) {
	if in.Op == 0 || in.Op >= OpCount {
		return nil, ErrOperands
	}
	unsized := in.hasUnsizedMemory()
	var found *Form
	err, memorySize := ErrOperands, -1
	candidates := in.Op.Forms()
	for i := range candidates {
		f := &candidates[i]
		if !f.takes(in, bits, hints) {
			continue
		}
		if !f.ValidIn(bits) {
			if errors.Is(err, ErrOperands) {
				err = ErrWidth
			}
			continue
		}
		if unsized {
			if memorySize >= 0 && memorySize != f.MemorySize() {
				return nil, ErrNoSize
			}
			memorySize = f.MemorySize()
		}
		err = ErrRange
		if hints&secondForm != 0 {
			hints &^= secondForm
		} else if found == nil && f.holdsImmediates(in, hints) {
			if found = f; !unsized {
				break
			}
		}
	}
	if found == nil {
		return nil, err
	}
	return found, nil
}

func (in *Inst) hasUnsizedMemory() bool {
	m := in.MemoryOperand()
	return m != nil && m.Size == 0
}

// MemorySize returns the bytes of memory that f's operand names; 0 if it has none, or of no one size.
func (f *Form) MemorySize() int {
	for i := range f.args {
		if arg := f.Arg(i); arg.Memory {
			return int(arg.Size)
		}
	}
	return 0
}

func (f *Form) takes(in *Inst, bits int, hints Hints) bool {
	for i := range f.args {
		if !argTypes[f.args[i]].takes(&in.Args[i], bits, hints) {
			return false
		}
	}
	switch {
	case in.Op.HasStackSize() && in.Size == 2:
		return f.is(operand16)
	case in.Op.HasStackSize() && in.Size != 0:
		return int(in.Size) == bits/8 && !f.is(operand16)
	case (in.Op.HasStackSize() || in.Op == JMP) && in.hasUnsizedMemory():
		return !f.is(operand16)
	case f.opcode == 0x90 && in.Op == XCHG:
		// 90 is nop, which unlike xchg eax, eax leaves the top of rax alone.
		return bits != 64 || in.Args[0].Reg != EAX
	}
	return !f.is(stack16)
}

func (a *Arg) takes(o *Operand, bits int, hints Hints) bool {
	switch o.Kind {
	case NoOperand:
		return a.Place == 0
	case Register:
		if a.Place == FixedReg {
			return o.Reg == a.Reg
		}
		return a.Reg != NoReg && o.Reg.Class() == a.Reg.Class() && o.Reg.Size() == a.Reg.Size()
	case Memory:
		if a.Place == InOffset {
			needed := bits == 32 || hints&Offset64 != 0 || o.Value != int64(int32(o.Value))
			if o.Base != NoReg || o.Index != NoReg || !needed {
				return false
			}
		} else if hints&Offset64 != 0 {
			return false
		}
		return a.Memory && (o.Size == 0 || a.Size == 0 || o.Size == a.Size)
	case Immediate:
		if a.Place == FixedValue {
			return o.Value == int64(a.Size) && hints&WideImmediate == 0
		}
		return a.Place == InImm && (hints&Immediate64 == 0 || a.Size == 8)
	}
	return a.Place == InRel && (hints&NearBranch == 0 || a.Size == 4) && (hints&ShortBranch == 0 || a.Size == 1)
}

func (f *Form) holdsImmediates(in *Inst, hints Hints) bool {
	for i := range f.args {
		arg, value := f.Arg(i), in.Args[i].Value
		if arg.Place != InImm {
			continue
		}
		size, extended := int(arg.Size), int(arg.Extended)
		if extended <= size {
			if !Fits(value, size) {
				return false
			}
			continue
		}
		if size == 1 && hints&WideImmediate != 0 ||
			!Fits(value, extended) || SignExtend(uint64(value), extended) != SignExtend(uint64(value), size) {
			return false
		}
	}
	return true
}

// Fits reports whether value can be written in size bytes, as a signed or as an unsigned number.
func Fits(value int64, size int) bool {
	return value == SignExtend(uint64(value), size) || uint64(value) == Truncate(uint64(value), size)
}
