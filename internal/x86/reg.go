package x86

import (
	"strconv"
	"sync"
)

// Reg is a register, by the name that an instruction gives it.
type Reg uint8

// The registers. Within a class they stand in the order of their encoding.
const (
	NoReg Reg = iota
	AL
	CL
	DL
	BL
	SPL
	BPL
	SIL
	DIL
)

// The legacy high bytes.
const (
	AH Reg = AL + 16 + iota
	CH
	DH
	BH
	AX
	CX
	DX
	BX
	SP
	BP
	SI
	DI
)

// The 32-bit registers. [GPR] gives r8d to r15d.
const (
	EAX Reg = AX + 16 + iota
	ECX
	EDX
	EBX
	ESP
	EBP
	ESI
	EDI
)

// The 64-bit registers, the instruction pointers and the segments.
const (
	RAX Reg = EAX + 16 + iota
	RCX
	RDX
	RBX
	RSP
	RBP
	RSI
	RDI
	R8
	R9
	R10
	R11
	R12
	R13
	R14
	R15
	EIP
	RIP
	ES
	CS
	SS
	DS
	FS
	GS
)

// The first register of each numbered class: st3 is ST0 + 3.
const (
	ST0    = GS + 1
	MM0    = ST0 + 8
	XMM0   = MM0 + 8
	YMM0   = XMM0 + 16
	regEnd = YMM0 + 16
)

// Class is a family of registers.
type Class uint8

// The classes.
const (
	NoClass Class = iota
	General
	InstructionPointer
	Segment
	X87
	MMX
	XMM
	YMM
)

type regRange struct {
	first Reg
	class Class
	size  int
}

var regRanges = [...]regRange{
	{YMM0, YMM, 32}, {XMM0, XMM, 16}, {MM0, MMX, 8}, {ST0, X87, 10}, {ES, Segment, 2},
	{RIP, InstructionPointer, 8}, {EIP, InstructionPointer, 4},
	{RAX, General, 8}, {EAX, General, 4}, {AX, General, 2}, {AH, General, 1}, {AL, General, 1}, {},
}

var rangeOfReg = func() (table [256]regRange) {
	i := 0
	for r := regEnd - 1; r > NoReg; r-- {
		if r < regRanges[i].first {
			i++
		}
		table[r] = regRanges[i]
	}
	return table
}()

// GPR returns the low size bytes of general register number (0 is the accumulator, 15 is r15).
func GPR(number, size int) Reg {
	return [...]Reg{1: AL, 2: AX, 4: EAX, 8: RAX}[size] + Reg(number)
}

// Class returns the register's family.
func (r Reg) Class() Class { return rangeOfReg[r].class }

// Size returns the register's width in bytes.
func (r Reg) Size() int { return rangeOfReg[r].size }

// Number returns which register of its class r is, or is part of: 0 for al, ah and rax.
func (r Reg) Number() int { return int(r - rangeOfReg[r].first) }

// IsHighByte reports whether r is ah, ch, dh or bh.
func (r Reg) IsHighByte() bool { return r >= AH && r <= BH }

// Is reports whether r and other are parts of the same register.
func (r Reg) Is(other Reg) bool {
	return r != NoReg && r.Class() == other.Class() && r.Number() == other.Number()
}

// Needs64 reports whether r exists only in 64-bit code.
func (r Reg) Needs64() bool {
	return r >= RAX && r <= R15 || r == RIP || r >= SPL && r <= DIL || r.Number() >= 8
}

func (r Reg) String() string {
	n := r.Number()
	switch r.Class() {
	case General:
		return generalName(r)
	case InstructionPointer:
		return [...]string{"eip", "rip"}[r-EIP]
	case Segment:
		return "ecsdfg"[n:n+1] + "s"
	case X87:
		return "st" + strconv.Itoa(n)
	case MMX:
		return "mm" + strconv.Itoa(n)
	case XMM:
		return "xmm" + strconv.Itoa(n)
	case YMM:
		return "ymm" + strconv.Itoa(n)
	}
	return ""
}

func generalName(r Reg) string {
	n, size := r.Number(), r.Size()
	if n >= 8 {
		return "r" + strconv.Itoa(n) + [...]string{1: "b", 2: "w", 4: "d", 8: ""}[size]
	}
	word := [...]string{"ax", "cx", "dx", "bx", "sp", "bp", "si", "di"}[n]
	switch {
	case r.IsHighByte():
		return word[:1] + "h"
	case size == 1 && n < 4:
		return word[:1] + "l"
	case size == 1:
		return word + "l"
	}
	return [...]string{2: "", 4: "e", 8: "r"}[size] + word
}

var regsByName = sync.OnceValue(func() map[string]Reg {
	byName := make(map[string]Reg, regEnd)
	for r := AL; r < regEnd; r++ {
		byName[r.String()] = r
	}
	return byName
})

// RegNamed returns the register with this lower-case name, or NoReg.
func RegNamed(name string) Reg { return regsByName()[name] }

// RegSet is a set of whole general and xmm registers.
type RegSet uint32

// SetOf returns the set of the registers that regs are parts of. Other classes are left out.
func SetOf(regs ...Reg) RegSet {
	var set RegSet
	for _, r := range regs {
		switch r.Class() {
		case General:
			set |= 1 << r.Number()
		case XMM:
			set |= 1 << (16 + r.Number())
		}
	}
	return set
}

// Has reports whether the register that r is part of is in the set.
func (s RegSet) Has(r Reg) bool { return s&SetOf(r) != 0 }

// Regs lists the set, with general registers at the given size.
func (s RegSet) Regs(size int) []Reg {
	var regs []Reg
	for n := range 32 {
		switch {
		case s>>n&1 == 0:
		case n < 16:
			regs = append(regs, GPR(n, size))
		default:
			regs = append(regs, XMM0+Reg(n-16))
		}
	}
	return regs
}
