package x86

import "strings"

// Usage is which general and xmm registers an instruction reads and writes.
// Writing part of a register counts as a write only, and a conditional write counts as one.
type Usage struct{ Reads, Writes RegSet }

// Usage returns the registers that in uses. A system call's are the kernel's business, and are left out.
func (in *Inst) Usage() Usage {
	u := in.implicitUsage()
	if in.Op == NOP {
		return u
	}
	for i, arg := range in.Operands() {
		u.Reads |= SetOf(arg.Base, arg.Index)
		reads, writes := in.Access(i)
		if reads && !in.IsZeroing() {
			u.Reads |= SetOf(arg.Reg)
		}
		if writes {
			u.Writes |= SetOf(arg.Reg)
		}
	}
	return u
}

// IsZeroing reports whether in is an idiom like xor eax, eax, whose result does not depend on the register.
func (in *Inst) IsZeroing() bool {
	switch in.Op {
	case XOR, SUB, PXOR, XORPS, XORPD:
		return in.Args[0].Kind == Register && in.Args[0] == in.Args[1]
	}
	return false
}

// IsFiller reports whether in is one of the instructions that assemblers pad with, such as lea esi, [esi+0].
func (in *Inst) IsFiller() bool {
	to, from := in.Args[0], in.Args[1]
	return in.Op == LEA && from.Base == to.Reg && from.Index == NoReg && from.Value == 0 || (in.Op == MOV || in.Op == XCHG) && to == from
}

// Ignores reports whether in reads r only to replace it, as sbb eax, eax and or eax, -1 do.
func (in *Inst) Ignores(r Reg) bool {
	return in.Args[0].IsReg(r) && (in.Op == SBB && in.Args[0] == in.Args[1] || in.Op == OR && in.Args[1] == Imm(-1) || in.Op == AND && in.Args[1] == Imm(0))
}

// Access reports whether in reads, and whether it writes, its operand i.
func (in *Inst) Access(i int) (reads, writes bool) {
	if i > 0 {
		return true, i == 1 && (in.Op == XCHG || in.Op == XADD)
	}
	switch in.Op {
	case CMP, TEST, BT, PUSH, CALL, JMP, MUL, DIV, IDIV, BOUND, NOP, PTEST, COMISS, COMISD, UCOMISS, UCOMISD,
		PCMPESTRI, PCMPESTRM, PCMPISTRI, PCMPISTRM, MASKMOVDQU, LDMXCSR, WRFSBASE, WRGSBASE,
		CLFLUSH, PREFETCHNTA, PREFETCHT0, PREFETCHT1, PREFETCHT2, PREFETCHW:
		return true, false
	case IMUL:
		operands := len(in.Operands())
		return operands < 3, operands > 1
	case LEA, POP, BSF, BSR, POPCNT, LZCNT, TZCNT, RDFSBASE, RDGSBASE, STMXCSR, LDDQU, EXTRACTPS, PSHUFD, PSHUFHW, PSHUFLW,
		FST, FSTP, FIST, FISTP, FISTTP, FBSTP, FNSTSW, FNSTCW, FNSTENV, FNSAVE, FXSAVE, FXSAVE64:
		return false, true
	}
	name := in.Op.String()
	for _, family := range [...]string{"mov", "set", "cvt", "pmov", "pextr", "sqrt", "round"} {
		if strings.HasPrefix(name, family) {
			return false, true
		}
	}
	// The other x87 instructions only read memory.
	return true, !strings.HasPrefix(name, "f") || in.Args[0].Kind != Memory
}

func (in *Inst) implicitUsage() Usage {
	a, c, d, b := SetOf(RAX), SetOf(RCX), SetOf(RDX), SetOf(RBX)
	sp, bp := SetOf(RSP), SetOf(RBP)
	if in.Op.StringSize() != 0 {
		return in.stringUsage()
	}
	switch in.Op {
	case PUSH, POP, CALL, RET, PUSHF, PUSHFD, PUSHFQ, POPF, POPFD, POPFQ:
		return Usage{sp, sp}
	case PUSHA, PUSHAD:
		return Usage{0xff, sp}
	case POPA, POPAD:
		return Usage{sp, 0xff}
	case ENTER:
		return Usage{sp | bp, sp | bp}
	case LEAVE:
		return Usage{bp, sp | bp}
	case MUL, IMUL, DIV, IDIV:
		switch {
		case in.Args[1].Kind != NoOperand:
			return Usage{}
		case in.Args[0].Size == 1:
			return Usage{a, a}
		case in.Op == DIV || in.Op == IDIV:
			return Usage{a | d, a | d}
		}
		return Usage{a, a | d}
	case CBW, CWDE, CDQE, AAA, AAS, AAD, AAM, DAA, DAS, CMPXCHG:
		return Usage{a, a}
	case CWD, CDQ, CQO:
		return Usage{a, d}
	case LAHF:
		return Usage{0, a}
	case SAHF:
		return Usage{a, 0}
	case XLATB:
		return Usage{a | b, a}
	case LOOP, LOOPE, LOOPNE:
		return Usage{c, c}
	case JCXZ, JECXZ, JRCXZ:
		return Usage{c, 0}
	case CPUID:
		return Usage{a, a | b | c | d}
	case RDTSC:
		return Usage{0, a | d}
	case RDTSCP:
		return Usage{0, a | c | d}
	case CMPXCHG8B, CMPXCHG16B:
		return Usage{a | b | c | d, a | d}
	case PCMPESTRI:
		return Usage{a | d, c}
	case PCMPISTRI:
		return Usage{0, c}
	case PCMPESTRM:
		return Usage{a | d, SetOf(XMM0)}
	case PCMPISTRM:
		return Usage{0, SetOf(XMM0)}
	case MASKMOVDQU:
		return Usage{SetOf(RDI), 0}
	case FXSAVE, FXSAVE64:
		return Usage{0xffff0000, 0}
	case FXRSTOR, FXRSTOR64:
		return Usage{0, 0xffff0000}
	}
	return Usage{}
}

func (in *Inst) stringUsage() Usage {
	var u Usage
	kind := in.Op.StringKind()
	if kind != STOSB && kind != SCASB {
		u.Reads |= SetOf(RSI)
	}
	if kind != LODSB {
		u.Reads |= SetOf(RDI)
	}
	if in.Prefix&(Rep|Repne) != 0 {
		u.Reads |= SetOf(RCX)
	}
	u.Writes = u.Reads
	switch kind {
	case LODSB:
		u.Writes |= SetOf(RAX)
	case STOSB, SCASB:
		u.Reads |= SetOf(RAX)
	}
	return u
}
