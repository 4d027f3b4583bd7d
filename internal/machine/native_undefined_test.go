package machine

import (
	"bytes"
	"math"
	"math/big"
	"slices"

	"stackglass/internal/softfloat"
	"stackglass/internal/x86"
)

// This file is all that the comparison with the real processor lets pass, each thing with its reason.

// canBeCompared rules out what we do not run, and what would reach the harness itself.
func (tr *trial) canBeCompared() bool {
	contains := func(sequences ...string) bool {
		return slices.ContainsFunc(sequences, func(s string) bool { return bytes.Contains(tr.before.code[:], []byte(s)) })
	}
	switch fault := tr.stop.Fault; {
	case contains("\xcd\x80", "\x0f\x05", "\x0f\x34"): // a system call, however the bytes are read
		return false
	case tr.stop.Kind != StopLimit && tr.stop.Kind != StopFault, tr.is(x86.CPUID, x86.RDTSC, x86.RDTSCP):
		return false
	case fault != nil && mayBeHarness(fault.Address, tr.bits):
		return false
	case tr.in.Op == 0:
		// These opcodes depend on the maker, the kernel and the hypervisor; and with four prefixes it may be too long as well.
		return !contains("\x0f\x00", "\x0f\x01", "\x0f\x0d") && slices.ContainsFunc(tr.before.code[:4], isOpcode)
	case fault == nil && tr.in.MemoryOperand() != nil && (tr.in.Prefix&x86.Lock != 0 || tr.is(x86.XCHG)):
		const cacheLine = 64 // some kernels punish a lock across two
		o := tr.in.MemoryOperand()
		return tr.before.address(tr.bits, &tr.in, o)%cacheLine+uint64(o.Size) <= cacheLine
	}
	return tr.hasOneRightAnswer()
}

func (tr *trial) hasOneRightAnswer() bool {
	code, fault, first := tr.before.code[:tr.in.Len], tr.stop.Fault, &tr.in.Args[0]
	switch {
	case tr.is(x86.SHLD, x86.SHRD):
		return tr.shiftCount() <= 8*uint64(first.Size)
	case tr.is(x86.BSWAP):
		return first.Size > 2
	case tr.is(x86.POP) && first.Reg.Class() == x86.Segment:
		return dataStart+dataSize+PageSize-tr.before.r[SP] >= 8 // it may read the selector alone, or the whole word
	case tr.is(x86.MOVSXD) && first.Size == 2:
		return tr.in.Args[1].Kind == x86.Register // AMD reads four bytes, and Intel two
	case tr.is(x86.LOOPE, x86.LOOPNE):
		return !slices.Contains(code, 0xf2) && !slices.Contains(code, 0xf3) // on AMD these change the condition
	case tr.is(x86.PAUSE):
		return code[len(code)-2]&0xf1 != 0x41 // with REX.B, AMD takes it for xchg
	case tr.in.Prefix&(x86.Rep|x86.Repne) != 0 && tr.bits == 64 && tr.in.AddrSize == 4:
		return uint32(tr.before.r[CX]) != 0 && fault == nil // Intel may clear the registers' upper halves with no turn done
	case tr.is(x86.MASKMOVDQU):
		return fault == nil // whether bytes that are not chosen can fault is left open
	case tr.is(x86.FXSAVE, x86.FXSAVE64, x86.FXRSTOR, x86.FXRSTOR64):
		return fault == nil || fault.Address-tr.before.address(tr.bits, &tr.in, first) < fxVectors // as for the unused end
	case tr.isTranscendental():
		return tr.isInDomain()
	}
	return true
}

func (tr *trial) isTranscendental() bool {
	return tr.is(x86.FSIN, x86.FCOS, x86.FSINCOS, x86.FPTAN, x86.FPATAN, x86.F2XM1, x86.FYL2X, x86.FYL2XP1)
}

func (tr *trial) isInDomain() bool {
	before := tr.before.floats(tr.bits)
	switch x, _ := before.ST(0); {
	case before.FloatControl&uint16(softfloat.Underflow) == 0:
		return false // an approximation may fall on either side of the least normal number
	case x.IsNaN():
	case tr.is(x86.FYL2XP1):
		return math.Abs(x.Float64()) < 0.29
	case tr.is(x86.F2XM1):
		return x.IsInf() || x.Big().Abs(x.Big()).Cmp(big.NewFloat(1)) <= 0
	}
	return true
}

// operand returns the value that an integer operand had before the instruction.
func (tr *trial) operand(i int) uint64 {
	o := &tr.in.Args[i]
	if o.Kind == x86.Register {
		return (&CPU{R: tr.before.r}).Reg(o.Reg)
	}
	return uint64(o.Value)
}

func (tr *trial) shiftCount() uint64 {
	count := tr.operand(len(tr.in.Operands()) - 1)
	if tr.in.Args[0].Size == 8 {
		return count & 63
	}
	return count & 31
}

func isOpcode(b byte) bool {
	return b&0xf0 != 0x40 && !slices.Contains([]byte{0x26, 0x2e, 0x36, 0x3e, 0x64, 0x65, 0x66, 0x67, 0xf0, 0xf2, 0xf3}, b)
}

// mayBeHarness reports whether the harness's image, or its stack and the kernel's pages, may be at an address.
func mayBeHarness(address uint64, bits int) bool {
	if bits == 32 && address >= 0xf0000000 && address < 0xffffe000 {
		return true
	}
	return address>>20 == 0x80 || address>>40 == 0x7f || address>>20 == 0xffffffffff6
}

// undefinedFlags returns the flags that the manuals leave undefined.
func (tr *trial) undefinedFlags() uint64 {
	switch {
	case tr.after.signal != 0 && !tr.is(x86.DIV, x86.IDIV, x86.AAM):
		return 0
	case tr.is(x86.AND, x86.OR, x86.XOR, x86.TEST):
		return x86.AF
	case tr.is(x86.MUL, x86.IMUL):
		return x86.SF | x86.ZF | x86.AF | x86.PF
	case tr.is(x86.DIV, x86.IDIV) || tr.is(x86.AAM) && tr.after.signal != 0:
		return x86.StatusFlags
	case tr.is(x86.BT, x86.BTS, x86.BTR, x86.BTC, x86.LZCNT, x86.TZCNT):
		return x86.OF | x86.SF | x86.AF | x86.PF
	case tr.is(x86.BSF, x86.BSR):
		return x86.StatusFlags &^ x86.ZF
	case tr.is(x86.DAA, x86.DAS):
		return x86.OF
	case tr.is(x86.AAA, x86.AAS):
		return x86.OF | x86.SF | x86.ZF | x86.PF
	case tr.is(x86.AAM, x86.AAD):
		return x86.OF | x86.AF | x86.CF
	case tr.is(x86.ROL, x86.ROR, x86.RCL, x86.RCR):
		return bit(tr.shiftCount() > 1) * x86.OF
	case tr.is(x86.SHL, x86.SHR, x86.SAR, x86.SHLD, x86.SHRD):
		count := tr.shiftCount()
		return bit(count > 0)*x86.AF | bit(count > 1)*x86.OF | bit(tr.is(x86.SHL, x86.SHR) && count >= 8*uint64(tr.in.Args[0].Size))*x86.CF
	case tr.is(x86.FCOMI, x86.FCOMIP, x86.FUCOMI, x86.FUCOMIP) && tr.after.fx[2]&0x80 != 0:
		return x86.StatusFlags // an unmasked exception is pending
	case tr.in.Op.StringSize() != 0 && tr.after.pc == codeStart:
		return x86.StatusFlags // only the last turn of a rep need set them
	}
	return 0
}

// makesSeveralAccesses reports whether a processor may split the access, in any order, and fault part way.
func (tr *trial) makesSeveralAccesses() bool {
	o := tr.in.MemoryOperand()
	return o != nil && (o.Size == 0 || o.Size > 8) || tr.in.Op.StringKind() == x86.CMPSB ||
		tr.is(x86.ENTER, x86.PUSHA, x86.PUSHAD, x86.POPA, x86.POPAD, x86.BOUND)
}

// forgiveFault allows for the faults that the manuals leave to each processor.
func (tr *trial) forgiveFault(native *world) {
	fault := tr.stop.Fault
	switch {
	case fault == nil || native.signal == 0:
	case tr.bits == 32 && native.signal == SIGBUS && uint32(fault.Address+fxSize) < 2*fxSize:
		native.signal = SIGSEGV // a stack access that wraps at 4 GiB
	case tr.is(x86.CALL) && fault.Kind == NonCanonical:
		native.signal, native.vector, native.memory = SIGSEGV, 0, tr.before.memory // the push may come first
	case fault.Kind == BadSegment && tr.in.Segment == x86.CS, fault.Kind == Misaligned && !isCanonical(fault.Address),
		tr.is(x86.ENTER) && !isCanonical(tr.before.r[SP]|tr.before.r[BP]):
		native.signal, native.vector = tr.after.signal, 0 // either of two faults may come first
	case tr.is(x86.POPA, x86.POPAD, x86.FLDENV, x86.FRSTOR, x86.FXRSTOR, x86.FXRSTOR64):
		native.r, native.fx = tr.before.r, tr.before.fx // it may have got part way
	}
}

// forgiveRegisters undoes in native what the single step adds, and what the manuals leave open.
func (tr *trial) forgiveRegisters(native *world) {
	ours, first := &tr.after, tr.in.Args[0]
	switch {
	case tr.is(x86.BSF, x86.BSR) && ours.flags&x86.ZF != 0 && first.Size == 4:
		n := first.Reg.Number()
		native.r[n] = ours.r[n]&^0xffffffff | native.r[n]&0xffffffff // with no bit found, the upper half may be cleared
	case tr.is(x86.INT, x86.INTO, x86.ICEBP) && native.signal != 0:
		native.pc = codeStart // these are traps, and we stop before them
	case first.Reg == x86.SS && !tr.is(x86.PUSH) && native.signal == 0:
		native.pc-- // loading ss holds the trap back for one nop
	case (first.Reg == x86.FS || first.Reg == x86.GS) && !tr.is(x86.PUSH) && native.selectors[first.Reg.Number()] < 4:
		native.fsBase, native.gsBase = ours.fsBase, ours.gsBase // older AMD processors keep the base
	}
	for i, selector := range native.selectors {
		if selector < 4 && ours.selectors[i] < 4 {
			native.selectors[i] = ours.selectors[i] // returning from the kernel clears a null selector's low bits
		}
	}
}

func (tr *trial) forgiveMemory(native *world) {
	ours := &tr.after
	ignore := func(address, size uint64) {
		if at := address - dataStart; at < dataSize {
			native.put(address, ours.memory[at:min(at+size, dataSize)])
		}
	}
	switch operand := tr.before.address(tr.bits, &tr.in, &tr.in.Args[0]); {
	case native.signal != 0:
		if tr.makesSeveralAccesses() {
			native.memory = tr.before.memory // so ours must still be unchanged
		}
	case tr.is(x86.PUSHF, x86.PUSHFD, x86.PUSHFQ):
		native.memory[native.r[SP]+1-dataStart] &^= x86.TF >> 8
	case tr.is(x86.PUSH) && tr.in.Args[0].Reg.Class() == x86.Segment:
		ignore(native.r[SP]+2, uint64(tr.in.Size)-2) // either zeros or left alone
	case tr.is(x86.FNSTENV, x86.FNSAVE):
		ignore(operand+16, 10) // the selectors, opcode and data pointer, which differ by model
	case tr.is(x86.FXSAVE, x86.FXSAVE64):
		ignore(operand+6, 18)
		ignore(operand+28, 4) // which bits of MXCSR exist
	}
}

// undefinedStatus returns the bits of the x87 status word that the manuals leave undefined.
func (tr *trial) undefinedStatus() uint16 {
	const codes = c0 | c1 | c2 | c3
	before, after := tr.before.floats(tr.bits), tr.after.floats(tr.bits)
	switch result, _ := after.ST(0); {
	case !isX87(tr.in.Op), tr.is(x86.FXAM, x86.FNINIT, x86.FLDENV, x86.FRSTOR, x86.FNSAVE, x86.FXSAVE, x86.FXSAVE64, x86.FXRSTOR, x86.FXRSTOR64):
		return 0
	case tr.is(x86.FCOM, x86.FCOMP, x86.FCOMPP, x86.FUCOM, x86.FUCOMP, x86.FUCOMPP, x86.FICOM, x86.FICOMP, x86.FTST):
		return uint16(bit(after.pending() != 0)) * (c0 | c2 | c3)
	case tr.is(x86.FCOMI, x86.FCOMIP, x86.FUCOMI, x86.FUCOMIP):
		return before.status & c1 // the manuals clear it, and processors do not
	case tr.is(x86.FPREM, x86.FPREM1):
		if after.pending() != 0 || result.IsNaN() {
			return codes
		}
		return uint16(bit(after.status&c2 != 0)) * (c0 | c1 | c3)
	case tr.isTranscendental():
		// C1 and Underflow tell of the rounding of an approximation. For a power of two, Inexact may too.
		undefined := codes | uint16(softfloat.Underflow)
		if tr.is(x86.FSIN, x86.FCOS, x86.FSINCOS, x86.FPTAN) {
			undefined &^= c2
		} else if x, _ := before.ST(0); x.Mantissa&(x.Mantissa-1) == 0 && !tr.is(x86.FPATAN) {
			undefined |= uint16(softfloat.Inexact) | errorSummary
		}
		return undefined
	case tr.is(x86.FFREE, x86.FFREEP, x86.FLDCW, x86.FNCLEX, x86.FNOP, x86.FNSTCW, x86.FNSTENV, x86.FNSTSW, x86.FWAIT):
		return codes
	}
	if _, conditional := x87Conditions[tr.in.Op]; conditional && after.status&stackFault == before.status&stackFault {
		return codes
	}
	return c0 | c2 | c3
}

// extendedsAgree reports whether two different values are both right for st(i).
func (tr *trial) extendedsAgree(i int, a, b softfloat.Extended) bool {
	after := tr.after.floats(tr.bits)
	switch {
	case a.IsNaN() || b.IsNaN() || a.IsInf() || b.IsInf() || a.Signbit() != b.Signbit():
		return false
	case tr.is(x86.FPREM, x86.FPREM1) && i == 0 && after.status&c2 != 0:
		divisor, _ := after.ST(1)
		return wholeRemainder(a, divisor) == wholeRemainder(b, divisor) // how far one step goes is left open
	case !tr.isTranscendental() || i > 1:
		return false
	}
	// The manuals allow an error of 1 unit in the last place, or 1.5 when rounding is directed.
	allowed := 1 + float64(bit(after.FloatControl&0xc00 != 0))
	lastPlace := int(max(a.SignExponent&0x7fff, b.SignExponent&0x7fff, 1)) - 16383 - 63
	distance := new(big.Float).Sub(a.Big(), b.Big())
	units, _ := distance.SetMantExp(distance, -lastPlace).Float64()
	return math.Abs(units) <= allowed
}

func wholeRemainder(a, divisor softfloat.Extended) softfloat.Extended {
	env, rest := softfloat.Default, a.Number()
	for complete := false; !complete; {
		rest, _, complete = env.Remainder(rest, divisor.Number(), false)
	}
	return rest.Extended()
}

// vectorsAgree reports whether two different results are both right.
func (tr *trial) vectorsAgree(a, b vector) bool {
	size, estimates := 4<<bit(tr.is(x86.DPPD)), tr.is(x86.RCPSS, x86.RCPPS, x86.RSQRTSS, x86.RSQRTPS)
	for i := range 16 / size {
		value := func(v vector) float64 {
			return softfloat.Default.Unpack(softfloat.Format(size), v.lane(size, i)).Extended().Float64()
		}
		const bothErrors = (1.5 + 1) / (1 << 12) // what the manuals allow, and our own
		const leastNormal = 0x1p-126             // an estimate about this small may be flushed to zero
		switch x, y := value(a), value(b); {
		case a.lane(size, i) == b.lane(size, i):
		case tr.is(x86.DPPS, x86.DPPD) && math.IsNaN(x) && math.IsNaN(y): // which NaN comes through is left open
		case estimates && (math.Abs(x/y-1) <= bothErrors || x*y == 0 && math.Abs(x-y) <= leastNormal*(1+bothErrors)):
		default:
			return false
		}
	}
	return true
}
