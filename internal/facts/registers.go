package facts

import (
	"math/bits"
	"slices"

	"stackglass/internal/machine"
	"stackglass/internal/x86"
)

// holdsCallersValue asks of the instructions as well as the value, since a function may set a register to what it was.
func (o *Observation) holdsCallersValue(r x86.Reg) bool {
	return !o.function.changed.Has(r) && (r.Class() != x86.General || o.r[r.Number()] == o.frame.R[r.Number()])
}

func (o *Observation) noteRegisters() {
	in := &o.in
	if in.IsFiller() {
		return
	}
	usage := in.Usage()
	o.facts.Used |= usage.Reads | usage.Writes
	for set := uint32(usage.Reads | usage.Writes); set != 0; set &= set - 1 {
		// A value that is used on the way was not put there just for a call.
		n := bits.TrailingZeros32(set)
		o.function.setBy[n] = o.pc * uint64(usage.Writes>>n&1)
	}
	for _, r := range usage.Reads.Regs(o.word) {
		if o.computesWith(r) {
			o.noteInput(o.widthRead(r))
		}
	}
	// Popping the caller's value back undoes a change, so that the caller is not taken to have made one.
	if r := in.Args[0].Reg; r.Class() == x86.General && in.Op == x86.POP && o.state.R[r.Number()] == o.frame.R[r.Number()] {
		return
	}
	o.function.changed |= usage.Writes &^ x86.SetOf(x86.RSP, x86.RBP)
	if usage.Writes.Has(x86.XMM0) && o.word == 8 {
		o.function.Result = x86.XMM0
	}
	if usage.Writes.Has(x86.RAX) {
		o.function.Result = x86.GPR(machine.AX, o.word)
		if in.Args[0].IsReg(x86.RAX) && in.Args[0].Size <= 4 {
			o.function.Result = x86.EAX
		}
	}
}

// computesWith reports whether the instruction's result depends on r, as saving it or overwriting it does not.
func (o *Observation) computesWith(r x86.Reg) bool {
	in := &o.in
	switch {
	case r.Is(x86.RSP) || r.Is(x86.RBP) || in.Op == x86.PUSHA || in.Op == x86.PUSHAD:
		return false
	case in.Op == x86.PUSH:
		return !in.Args[0].IsReg(r)
	case in.Op == x86.MOV && in.Args[0].Kind == x86.Memory && in.Args[1].IsReg(r):
		return !o.facts.program.Convention.Preserved.Has(r) || !o.isFrameRegister(in.Args[0].Base)
	}
	return !in.Ignores(r)
}

func (o *Observation) widthRead(r x86.Reg) x86.Reg {
	for _, operand := range o.in.Operands() {
		if operand.IsReg(r) {
			return operand.Reg
		}
	}
	return r
}

func (o *Observation) noteInput(r x86.Reg) {
	if o.depth == 0 || !o.holdsCallersValue(r) {
		return
	}
	o.function.addInput(r)
	// A caller that passes its own input on takes it too.
	for depth := o.depth; depth > 1 && r.Class() == x86.General; depth-- {
		frame := o.state.Frame(min(depth-1, o.state.Depth()))
		caller := o.facts.Function(frame.Entry, frame.Entry)
		if caller.changed.Has(r) || frame.R[r.Number()] != o.r[r.Number()] || !caller.addInput(r) {
			return
		}
	}
}

func (f *Function) addInput(r x86.Reg) (added bool) {
	i := slices.IndexFunc(f.Inputs, r.Is)
	if i < 0 {
		f.Inputs = append(f.Inputs, r)
	} else if r.Size() > f.Inputs[i].Size() {
		f.Inputs[i] = r
	}
	return i < 0
}

// feed ties the instructions that set registers to the call that finds them so.
func (o *Observation) feed(call *Call) {
	for _, pc := range o.function.setBy {
		if pc != 0 {
			o.facts.Site(pc).Feeds = call
		}
	}
	clear(o.function.setBy[:])
}
