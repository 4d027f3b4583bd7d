// Package x86 describes instructions, and converts them to and from bytes and text.
//
// An [Inst] is what the processor does, free of any dialect: operands are in
// Intel order, a branch holds the address that it goes to, and each condition
// has one name (je, never jz).
package x86

//go:generate go run ./gen

// Inst is one instruction.
type Inst struct {
	Op Op
	// Args are the operands that Intel's manual writes; the unused ones are zero.
	// String instructions and xlatb have none.
	Args   [4]Operand
	Prefix Prefix
	// Segment overrides the segment of the memory operand, or of a string instruction's source.
	Segment Reg
	// Size is the operand size in bytes of push, pop, call, ret, enter and leave.
	// When encoding, 0 means whatever the operands or the mode imply.
	Size uint8
	// AddrSize is the address size in bytes. When encoding, 0 means whatever the operands or the mode imply.
	AddrSize uint8
	// Len is the length in bytes of a decoded instruction.
	Len uint8
}

// Prefix is a set of the prefixes that are written before a mnemonic.
type Prefix uint8

// The prefixes. Rep is also repe.
const (
	Lock Prefix = 1 << iota
	Rep
	Repne
)

// Kind says what an operand is.
type Kind uint8

// The kinds of operand.
const (
	NoOperand Kind = iota
	Register
	Memory
	Immediate
	Target // of a relative branch
)

// Operand is one operand of an instruction.
type Operand struct {
	Kind Kind
	Reg  Reg
	// A memory operand's address is Base + Index*Scale + Value. When Base is rip,
	// Value is the address itself rather than its distance from the next instruction.
	Base, Index Reg
	Scale       uint8
	// Size is the width in bytes of a register or of the memory that is accessed; 0 if not given.
	Size uint16
	// Value is an immediate or a displacement, sign-extended if the processor does so, or a target address.
	Value int64
}

// R returns a register operand.
func R(r Reg) Operand { return Operand{Kind: Register, Reg: r, Size: uint16(r.Size())} }

// Imm returns an immediate operand.
func Imm(value int64) Operand { return Operand{Kind: Immediate, Value: value} }

// Mem returns the operand for size bytes at base + displacement.
func Mem(size int, base Reg, displacement int64) Operand {
	return Operand{Kind: Memory, Size: uint16(size), Base: base, Value: displacement}
}

// To returns the operand of a branch to address.
func To(address uint64) Operand { return Operand{Kind: Target, Value: int64(address)} }

// New returns the instruction with these operands.
func New(op Op, args ...Operand) Inst {
	in := Inst{Op: op}
	copy(in.Args[:], args)
	return in
}

// Operands returns the operands in use.
func (in *Inst) Operands() []Operand {
	n := 0
	for n < len(in.Args) && in.Args[n].Kind != NoOperand {
		n++
	}
	return in.Args[:n]
}

// MemoryOperand returns the operand that is in memory, or nil.
func (in *Inst) MemoryOperand() *Operand {
	for i := range in.Args {
		if in.Args[i].Kind == Memory {
			return &in.Args[i]
		}
	}
	return nil
}

// IsReg reports whether the operand is any part of the register that r is part of.
func (o Operand) IsReg(r Reg) bool { return o.Kind == Register && o.Reg.Is(r) }

// SignExtend returns the low size bytes of value as a signed number.
func SignExtend(value uint64, size int) int64 {
	shift := (64 - 8*size) & 63
	return int64(value<<shift) >> shift
}

// Truncate returns the low size bytes of value.
func Truncate(value uint64, size int) uint64 {
	shift := (64 - 8*size) & 63
	return value << shift >> shift
}
