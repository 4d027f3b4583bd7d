package machine

import (
	"encoding/binary"

	"stackglass/internal/program"
	"stackglass/internal/x86"
)

func (m *Machine) changeFlags(in *x86.Inst) {
	switch in.Op {
	case x86.CLC:
		m.updateFlags(x86.CF, 0)
	case x86.STC:
		m.updateFlags(x86.CF, x86.CF)
	case x86.CMC:
		m.updateFlags(x86.CF, ^m.Flags())
	case x86.CLD:
		m.control &^= x86.DF
	case x86.STD:
		m.control |= x86.DF
	case x86.LAHF:
		m.SetReg(x86.AH, uint64(m.Flags()))
	case x86.SAHF:
		m.updateFlags(x86.StatusFlags&^x86.OF, uint32(m.Reg(x86.AH)))
	}
}

// The features that cpuid admits, which are those that the machine runs in full.
const (
	// Features is edx of leaf 1: x87, rdtsc, cmpxchg8b, cmov, clflush, fxsave, SSE and SSE2.
	Features = 1<<0 | 1<<4 | 1<<8 | 1<<15 | 1<<19 | 1<<24 | 1<<25 | 1<<26
	// SSE3, SSSE3, cmpxchg16b, SSE4.1, SSE4.2, movbe and popcnt.
	laterFeatures = 1<<0 | 1<<9 | 1<<13 | 1<<19 | 1<<20 | 1<<22 | 1<<23
	// syscall, no-execute pages, rdtscp and 64-bit mode.
	extendedFeatures = 1<<11 | 1<<20 | 1<<27 | 1<<29
	// lahf in 64-bit mode, lzcnt and prefetchw.
	laterExtendedFeatures = 1<<0 | 1<<5 | 1<<8
)

const (
	vendor = "Stackglass  "
	brand  = "Stackglass virtual x86 processor"
)

func (m *Machine) identify(*x86.Inst) {
	word := func(text string, i uint32) uint32 {
		var padded [48]byte
		copy(padded[:], text)
		return binary.LittleEndian.Uint32(padded[4*i:])
	}
	var a, b, c, d uint32
	switch leaf := uint32(m.R[AX]); leaf {
	case 0:
		a, b, d, c = 1, word(vendor, 0), word(vendor, 1), word(vendor, 2)
	case 1:
		const family6, cacheLine = 6 << 8, 64 / 8 << 8
		a, b, c, d = family6, cacheLine, laterFeatures, Features
	case 0x80000000:
		a = 0x80000004
	case 0x80000001:
		c, d = laterExtendedFeatures, extendedFeatures
	case 0x80000002, 0x80000003, 0x80000004:
		i := 4 * (leaf - 0x80000002)
		a, b, c, d = word(brand, i), word(brand, i+1), word(brand, i+2), word(brand, i+3)
	}
	m.R[AX], m.R[BX], m.R[CX], m.R[DX] = uint64(a), uint64(b), uint64(c), uint64(d)
}

// readClock counts steps, so that a run does not depend on the host.
func (m *Machine) readClock(in *x86.Inst) {
	m.SetReg(x86.EAX, m.Steps)
	m.SetReg(x86.EDX, m.Steps>>32)
	if in.Op == x86.RDTSCP {
		m.R[CX] = 0
	}
}

// checkRange is bound and into.
func (m *Machine) checkRange(in *x86.Inst) {
	outside := overflowFlag(m.carries) != 0
	if in.Op == x86.BOUND {
		size, limits := int(in.Args[0].Size), m.Address(in, &in.Args[1])
		index := x86.SignExtend(m.Reg(in.Args[0].Reg), size)
		lower, upper := m.Load(limits, size), m.Load(limits+uint64(size), size)
		outside = index < x86.SignExtend(lower, size) || index > x86.SignExtend(upper, size)
	}
	if outside {
		raise(OutOfRange)
	}
}

func (m *Machine) flushLine(in *x86.Inst) { m.Require(m.Address(in, &in.Args[0]), 1, program.Read) }
