package machine

import (
	"encoding/binary"
	"fmt"
	"slices"

	"stackglass/internal/x86"
)

const pageFaultVector = 14

func (tr *trial) is(ops ...x86.Op) bool { return slices.Contains(ops, tr.in.Op) }

type differences []string

func (d *differences) check(what string, ours, native any) {
	if ours != native {
		*d = append(*d, fmt.Sprintf("%s: ours %x, native %x", what, ours, native))
	}
}

// differences compares what we made of the trial with what the real processor did.
func (tr *trial) differences(native *world) (d differences) {
	ours := &tr.after
	const processorNumberEntry = 15 // a descriptor that Linux has and we do not
	if slices.ContainsFunc(native.selectors[:], func(s uint16) bool { return s>>3 == processorNumberEntry }) {
		return nil
	}
	tr.forgiveFault(native)
	if d.check("signal", ours.signal, native.signal); d != nil {
		return d
	}
	tr.forgiveRegisters(native)
	if ours.r != native.r {
		for n := range ours.r {
			d.check(x86.GPR(n, 8).String(), ours.r[n], native.r[n])
		}
	}
	d.check("pc", ours.pc, native.pc)
	const resumeFlag = 1 << 16
	ignored := tr.undefinedFlags() | x86.TF | resumeFlag
	d.check("flags", ours.flags&^ignored, native.flags&^ignored)
	d.check("selectors", ours.selectors, native.selectors)
	if tr.bits == 64 {
		d.check("fs and gs bases", [2]uint64{ours.fsBase, ours.gsBase}, [2]uint64{native.fsBase, native.gsBase})
	}
	if native.vector == pageFaultVector && !tr.makesSeveralAccesses() {
		d.check("fault address", ours.faultAddress, native.faultAddress)
	}
	if tr.forgiveMemory(native); ours.memory != native.memory {
		at := 0
		for ours.memory[at] == native.memory[at] {
			at++
		}
		end := min(at+16, dataSize)
		d.check(fmt.Sprintf("memory at %x", dataStart+at), string(ours.memory[at:end]), string(native.memory[at:end]))
	}
	tr.compareFloats(native, &d)
	return d
}

func (tr *trial) compareFloats(native *world, d *differences) {
	ours, theirs := tr.after.floats(tr.bits), native.floats(tr.bits)
	if fault := tr.stop.Fault; fault != nil && fault.Kind == FloatException && !isX87(tr.in.Op) {
		// We leave MXCSR as it was, and name the unmasked exceptions in the fault.
		before := tr.before.floats(tr.bits).MXCSR
		unmasked := ^before >> 7 & 0x3f
		d.check("unmasked exceptions", before&unmasked|uint32(fault.Address), theirs.MXCSR&unmasked)
		theirs.MXCSR = before
	}
	d.check("mxcsr", ours.MXCSR, theirs.MXCSR)
	for n := range ours.XMM {
		if a, b := ours.XMM[n], theirs.XMM[n]; a != b && !tr.vectorsAgree(a, b) {
			d.check(fmt.Sprint("xmm", n), a, b)
		}
	}
	ignored := tr.undefinedStatus()
	d.check("control word", ours.FloatControl, theirs.FloatControl)
	d.check("status word", ours.FloatStatus()&^ignored, binary.LittleEndian.Uint16(native.fx[2:])&^ignored)
	d.check("registers in use", ours.inUse, theirs.inUse)
	for i := range ours.stack {
		a, inUse := ours.ST(i)
		if b, _ := theirs.ST(i); inUse && a != b && !tr.extendedsAgree(i, a, b) {
			d.check(fmt.Sprint("st", i), a, b)
		}
	}
}
