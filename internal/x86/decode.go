package x86

import (
	"errors"
	"slices"
	"strings"

	"golang.org/x/arch/x86/x86asm"
)

// MaxLen is the length of the longest instruction.
const MaxLen = 15

// Why bytes do not decode.
var (
	ErrInvalid   = errors.New("not an instruction")
	ErrTruncated = errors.New("instruction is cut short")
)

// ForeignError is a real instruction that [Inst] cannot describe, such as one of AVX-512.
type ForeignError struct{ Name string }

func (e *ForeignError) Error() string { return "unsupported instruction " + e.Name }

// Decode reads the instruction that code starts with, which is at address, as bits-wide code.
func Decode(code []byte, address uint64, bits int) (Inst, error) {
	w := newWindow(code, bits)
	in, err := w.decode(address+uint64(w.dropped), bits)
	in.Len += uint8(w.dropped)
	switch {
	case err == nil && in.Len > MaxLen:
		return Inst{}, ErrInvalid
	case err == nil && int(in.Len) > len(code), err != nil && w.dropped+w.opcodeAt == len(code) && len(code) < MaxLen:
		return Inst{}, ErrTruncated
	case errors.Is(err, ErrInvalid) && w.foreignName() != "":
		return Inst{}, &ForeignError{w.foreignName()}
	case err != nil:
		return Inst{}, err
	case w.variantName(&in) != "":
		return Inst{}, &ForeignError{w.variantName(&in)}
	}
	return in, nil
}

// decode takes the bytes past the end of the code to be zeros.
func (w *window) decode(address uint64, bits int) (Inst, error) {
	code := w.code[:MaxLen]
	raw, err := x86asm.Decode(code, bits)
	if unknown := err != nil || raw.Op == 0; unknown || isMisread(&raw) || w.hasSelector() {
		in, ok := decodeFromTable(code, address, bits)
		switch {
		case ok && (unknown || isMisread(&raw)):
			return in, nil
		case unknown && w.replaceHint():
			raw, err = x86asm.Decode(code, bits)
		case !ok:
			return Inst{}, ErrInvalid
		}
	}
	switch {
	case err != nil || raw.Op == 0:
		return Inst{}, ErrInvalid
	case int(raw.Op) >= len(decodedOps) || decodedOps[raw.Op] == 0:
		return Inst{}, &ForeignError{strings.ToLower(raw.Op.String())}
	}
	return convert(&raw, address)
}

// IsForeign reports whether name, in lower case, is a real instruction that has no form here.
func IsForeign(name string) bool {
	for op := x86asm.Op(1); !strings.HasPrefix(op.String(), "Op("); op++ {
		if strings.EqualFold(op.String(), name) {
			return int(op) >= len(decodedOps) || len(decodedOps[op].Forms()) == 0
		}
	}
	return false
}

// isMisread reports whether raw is of a kind that x86asm gets wrong.
func isMisread(raw *x86asm.Inst) bool {
	return raw.Op == x86asm.CLFLUSH || raw.Op == x86asm.RDRAND || raw.Op == x86asm.UD1 ||
		slices.ContainsFunc(raw.Prefix[:], x86asm.Prefix.IsVEX)
}

func convert(raw *x86asm.Inst, address uint64) (Inst, error) {
	in := Inst{Op: decodedOps[raw.Op], AddrSize: uint8(raw.AddrSize / 8), Len: uint8(raw.Len)}
	if err := in.convertPrefixes(raw); err != nil {
		return Inst{}, err
	}
	switch in.Op {
	case XLATB, INSB, INSW, INSD, OUTSB, OUTSW, OUTSD:
		return in, nil
	}
	if in.Op.StringSize() != 0 {
		return in, nil
	}
	next := address + uint64(raw.Len)
	for i := range in.Args {
		switch arg := raw.Args[i].(type) {
		case x86asm.Reg:
			if convertReg(arg) == NoReg {
				return Inst{}, &ForeignError{in.Op.String() + " " + strings.ToLower(arg.String())}
			}
			in.Args[i] = R(convertReg(arg))
		case x86asm.Mem:
			in.Args[i] = convertMemory(raw, arg, next)
		case x86asm.Imm:
			in.Args[i] = Imm(int64(arg))
		case x86asm.Rel:
			in.Args[i] = To(Truncate(next+uint64(arg), raw.Mode/8))
		}
	}
	switch first, second := &in.Args[0], &in.Args[1]; in.Op {
	case ADC, ADD, AND, CMP, MOV, OR, SBB, SUB, TEST, XOR:
		if second.Kind == Immediate {
			second.Value = SignExtend(uint64(second.Value), int(first.Size)) // x86asm leaves some bytes unsigned
		} else if first.Reg.Class() == Segment && second.Kind == Register {
			*second = R(GPR(second.Reg.Number(), 2))
		}
	}
	if in.Op.HasStackSize() {
		in.Size = uint8(raw.Mode / 8)
		if raw.DataSize == 16 {
			in.Size = 2
		}
	}
	return in, nil
}

func (in *Inst) convertPrefixes(raw *x86asm.Inst) error {
	repeats := in.Op.StringSize() != 0
	for _, p := range raw.Prefix {
		if p&x86asm.PrefixInvalid != 0 {
			return ErrInvalid
		}
		if p&x86asm.PrefixIgnored != 0 {
			continue
		}
		switch p &^= x86asm.PrefixImplicit; {
		case p == x86asm.PrefixLOCK:
			in.Prefix |= Lock
		case p == x86asm.PrefixREP && repeats:
			in.Prefix |= Rep
		case p == x86asm.PrefixREPN && repeats:
			in.Prefix |= Repne
		case p == x86asm.PrefixFS || p == x86asm.PrefixGS:
			in.Segment = FS + Reg(p-x86asm.PrefixFS)
		case p == x86asm.PrefixES || p == x86asm.PrefixCS || p == x86asm.PrefixSS || p == x86asm.PrefixDS:
			in.Segment = ES + Reg(p>>3&3)
		}
	}
	return nil
}

func convertMemory(raw *x86asm.Inst, m x86asm.Mem, next uint64) Operand {
	o := Operand{Kind: Memory, Base: convertReg(m.Base), Index: convertReg(m.Index), Size: memorySize(raw), Value: m.Disp}
	if o.Index != NoReg {
		o.Scale = m.Scale
	}
	// x86asm zero-extends a displacement. Only mov to or from the accumulator has one of 64 bits.
	if opcode := raw.Opcode >> 24; opcode < 0xa0 || opcode > 0xa3 || raw.AddrSize < 64 {
		o.Value = SignExtend(uint64(m.Disp), min(raw.AddrSize/8, 4))
	}
	if o.Base.Class() == InstructionPointer {
		o.Value += int64(next)
	}
	return o
}

// memorySize fills in the sizes that x86asm leaves out.
func memorySize(raw *x86asm.Inst) uint16 {
	switch raw.Op {
	case x86asm.PREFETCHNTA, x86asm.PREFETCHT0, x86asm.PREFETCHT1, x86asm.PREFETCHT2, x86asm.PREFETCHW:
		return 1
	case x86asm.FBLD, x86asm.FBSTP:
		return 10
	case x86asm.FLD, x86asm.FSTP:
		if raw.Opcode>>24 == 0xdb {
			return 10
		}
	}
	return uint16(raw.MemBytes)
}

func convertReg(r x86asm.Reg) Reg {
	for _, run := range [...]struct {
		first, last x86asm.Reg
		ours        Reg
	}{
		{x86asm.EAX, x86asm.R15L, EAX}, {x86asm.RAX, x86asm.R15, RAX}, {x86asm.AX, x86asm.R15W, AX},
		{x86asm.AL, x86asm.BL, AL}, {x86asm.AH, x86asm.BH, AH}, {x86asm.SPB, x86asm.R15B, SPL},
		{x86asm.EIP, x86asm.RIP, EIP}, {x86asm.ES, x86asm.GS, ES},
		{x86asm.F0, x86asm.F7, ST0}, {x86asm.M0, x86asm.M7, MM0}, {x86asm.X0, x86asm.X15, XMM0},
	} {
		if r >= run.first && r <= run.last {
			return run.ours + Reg(r-run.first)
		}
	}
	return NoReg
}
