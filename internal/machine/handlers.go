package machine

import (
	"slices"

	"stackglass/internal/x86"
)

// integerHandlers is every general-purpose instruction that lower.go gives no micro-ops of its own.
var integerHandlers = []struct {
	handle handler
	ops    []x86.Op
}{
	{(*Machine).multiplyWide, []x86.Op{x86.MUL}},
	{(*Machine).divide, []x86.Op{x86.DIV, x86.IDIV}},
	{(*Machine).rotate, []x86.Op{x86.ROL, x86.ROR}},
	{(*Machine).rotateThroughCarry, []x86.Op{x86.RCL, x86.RCR}},
	{(*Machine).shiftDouble, []x86.Op{x86.SHLD, x86.SHRD}},
	{(*Machine).testBit, []x86.Op{x86.BT, x86.BTS, x86.BTR, x86.BTC}},
	{(*Machine).scanBits, []x86.Op{x86.BSF, x86.BSR}},
	{(*Machine).countBits, []x86.Op{x86.POPCNT, x86.LZCNT, x86.TZCNT}},
	{(*Machine).swapBytes, []x86.Op{x86.BSWAP, x86.MOVBE}},
	{(*Machine).crc32, []x86.Op{x86.CRC32}},
	{(*Machine).exchange, []x86.Op{x86.XCHG}},
	{(*Machine).exchangeAndAdd, []x86.Op{x86.XADD}},
	{(*Machine).compareAndExchange, []x86.Op{x86.CMPXCHG}},
	{(*Machine).compareAndExchangePair, []x86.Op{x86.CMPXCHG8B, x86.CMPXCHG16B}},
	{(*Machine).translate, []x86.Op{x86.XLATB}},
	{(*Machine).adjustPacked, []x86.Op{x86.DAA, x86.DAS}},
	{(*Machine).adjustUnpacked, []x86.Op{x86.AAA, x86.AAS}},
	{(*Machine).convertDigits, []x86.Op{x86.AAM, x86.AAD}},
	{(*Machine).enter, []x86.Op{x86.ENTER}},
	{(*Machine).pushAll, []x86.Op{x86.PUSHA, x86.PUSHAD}},
	{(*Machine).popAll, []x86.Op{x86.POPA, x86.POPAD}},
	{(*Machine).pushFlags, []x86.Op{x86.PUSHF, x86.PUSHFD, x86.PUSHFQ}},
	{(*Machine).popFlags, []x86.Op{x86.POPF, x86.POPFD, x86.POPFQ}},
	{(*Machine).changeFlags, []x86.Op{x86.CLC, x86.STC, x86.CMC, x86.CLD, x86.STD, x86.LAHF, x86.SAHF}},
	{(*Machine).moveSegmentBase, []x86.Op{x86.RDFSBASE, x86.RDGSBASE, x86.WRFSBASE, x86.WRGSBASE}},
	{(*Machine).identify, []x86.Op{x86.CPUID}},
	{(*Machine).readClock, []x86.Op{x86.RDTSC, x86.RDTSCP}},
	{(*Machine).checkRange, []x86.Op{x86.BOUND, x86.INTO}},
	{(*Machine).flushLine, []x86.Op{x86.CLFLUSH}},
}

// handlerOf returns nil for an instruction that stops the run.
func handlerOf(in *x86.Inst) handler {
	if in.Op.StringSize() != 0 {
		return (*Machine).stringTurn
	}
	for _, entry := range integerHandlers {
		if slices.Contains(entry.ops, in.Op) {
			return entry.handle
		}
	}
	return floatHandler(in)
}

// trap says how the run stops at an instruction that has no handler.
func trap(in *instruction) Stop {
	fault := func(kind FaultKind) Stop {
		return Stop{Kind: StopFault, Fault: &Fault{Kind: kind, Address: uint64(uint8(in.Args[0].Value))}}
	}
	switch in.Op {
	case x86.SYSCALL:
		return Stop{Kind: StopSyscall, Next: in.next}
	case x86.INT:
		switch uint8(in.Args[0].Value) {
		case 0x80:
			return Stop{Kind: StopInt80, Next: in.next}
		case 3:
			return fault(Breakpoint)
		}
		return fault(Interrupt)
	case x86.ICEBP:
		return fault(Breakpoint)
	case x86.UD1, x86.UD2, x86.RSM:
		return fault(InvalidInstruction)
	case x86.HLT, x86.CLI, x86.STI, x86.IN, x86.OUT, x86.INSB, x86.INSW, x86.INSD, x86.OUTSB, x86.OUTSW, x86.OUTSD,
		x86.LGDT, x86.LIDT, x86.LLDT, x86.LTR, x86.LMSW, x86.CLTS, x86.INVD, x86.WBINVD, x86.INVLPG,
		x86.RDMSR, x86.WRMSR, x86.SWAPGS, x86.SYSRET:
		return fault(Privileged)
	case x86.CALL, x86.RET:
		return Stop{Kind: StopUnsupported, Name: "o16 " + in.Op.String()}
	}
	return Stop{Kind: StopUnsupported, Name: in.Op.String()}
}
