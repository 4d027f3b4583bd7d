package facts

import (
	"slices"

	"stackglass/internal/machine"
	"stackglass/internal/process"
	"stackglass/internal/x86"
)

// maxPassedWords is how far above a call's return address its arguments are looked for.
const maxPassedWords = 64

// Observation is a step that is being watched.
type Observation struct {
	facts    *Facts
	state    *machine.State // live: before the step in Before, after it in After
	word     int
	in       x86.Inst // zero in a library function
	pc       uint64
	depth    int
	frame    machine.Frame
	base     uint64 // the address of offset 0
	r        [16]uint64
	function *Function
}

// Before starts watching the step that state is about to take.
func (f *Facts) Before(state *machine.State) Observation {
	o := Observation{facts: f, state: state, word: state.WordSize(), pc: state.PC, depth: state.Depth(), r: state.R}
	o.frame = state.Frame(o.depth)
	o.base, o.function = Base(state, o.frame), f.Function(o.pc, o.frame.Entry)
	if o.function.firstCall == nil && o.depth > 0 && o.pc == o.frame.Entry {
		o.function.firstCall = new(state.Steps)
	}
	if FramePointerAt(state, o.frame, o.r[machine.BP], o.r[machine.SP]) {
		o.function.FramePointer = int64(o.r[machine.BP] - o.base)
	}
	if in, err := state.Decode(o.pc); err == nil && f.program.ImportAt(o.pc) == nil {
		o.in = in
		o.noteMemoryOperand()
		o.notePop()
		if in.Args[0].IsReg(x86.RSP) && (in.Op == x86.MOV && !in.Args[1].IsReg(x86.RBP) || in.Op == x86.POP || in.Op == x86.XCHG) {
			o.function.LoadsStackPointer = true
		}
		o.noteLevel()
	}
	return o
}

func (o *Observation) noteLevel() {
	const mostLevels = 4096
	in, function := &o.in, o.function
	isByRegister := in.Args[0].IsReg(x86.RSP) && in.Args[1].Kind == x86.Register && !in.Args[1].IsReg(x86.RBP)
	if function.HasVariableFrame = function.HasVariableFrame || isByRegister || len(function.Levels) == mostLevels; !function.HasVariableFrame {
		function.Levels[int64(o.r[machine.SP]-o.base)] = true
	}
}

// Base returns the address that a frame's offsets count from: its return address, or where the root's would be.
func Base(state *machine.State, frame machine.Frame) uint64 {
	if frame.Slot == machine.NoSlot {
		return state.Stack().Base
	}
	return frame.Slot
}

// FramePointerAt reports whether bp points into a frame, at the value that its caller had in bp.
func FramePointerAt(state *machine.State, frame machine.Frame, bp, sp uint64) bool {
	return bp >= sp && bp < Base(state, frame) && state.PeekInt(bp, state.WordSize()) == frame.R[machine.BP] &&
		state.LastWriter(bp).Known
}

// After finishes watching a step that has run. service is what it asked of the library or the kernel, or nil.
func (o *Observation) After(accesses []machine.Access, service *process.Service) {
	if service != nil {
		o.noteService(service)
	}
	if slices.ContainsFunc(accesses, func(a machine.Access) bool { return a.Write }) {
		o.noteStore()
	}
	o.noteRegisters()
	switch depth := o.state.Depth(); {
	case depth > 0 && o.state.Frame(depth).Step == o.state.Steps:
		o.noteCall(o.state.Frame(depth))
	case depth < o.depth:
		o.noteReturn()
	}
}

// isFrameRegister reports whether an address based on r is in this frame by design, rather than by chance.
func (o *Observation) isFrameRegister(r x86.Reg) bool {
	bp := o.r[machine.BP]
	return r.Is(x86.RSP) || r.Is(x86.RBP) && bp >= o.r[machine.SP] && bp <= o.base
}

func (o *Observation) noteMemoryOperand() {
	in := &o.in
	operand := in.MemoryOperand()
	if operand == nil || in.Op == x86.NOP || in.Op == x86.LEA && in.Args[0].IsReg(x86.RSP) {
		return
	}
	if !o.isFrameRegister(operand.Base) {
		return
	}
	start := x86.Truncate(o.r[operand.Base.Number()]+uint64(operand.Value), o.word)
	address, size := o.state.Address(in, operand), int(operand.Size)
	reads, writes := in.Access(slices.Index(in.Args[:], *operand))
	if in.Op == x86.LEA {
		size = 0
	}
	isPushed := false
	if int64(address-o.base) >= 0 {
		o.noteOwnArgument(address, size, writes)
		start = address
	} else if writer := o.state.LastWriter(address); IsSet(writer, o.frame) && o.facts.Site(writer.PC).Pushes && address >= o.r[machine.SP] {
		site := o.facts.Site(writer.PC)
		if !writes && in.Op != x86.LEA && (!operand.Base.Is(x86.RBP) || site.Unchanged && in.Args[0].Reg == site.Stores) {
			return // a look at a temporary, or a saved register on its way back
		}
		site.Named, isPushed = true, true
	}
	if offset := int64(start - o.base); offset < 0 || offset >= int64(o.word) {
		cell := o.cell(offset)
		cell.Size, cell.Read = max(cell.Size, size), cell.Read || reads
		cell.IsPushed = cell.IsPushed || isPushed && cell.Writer == 0
		cell.IsFloat = cell.IsFloat || movesFloat(in)
		cell.AddressTaken = cell.AddressTaken || in.Op == x86.LEA
		if operand.Index != x86.NoReg && offset < 0 {
			cell.Element = max(size, int(operand.Scale))
		}
		if address < o.r[machine.SP] && o.r[machine.SP]-address <= uint64(o.facts.program.Convention.RedZone) {
			o.function.RedZone = min(o.function.RedZone, offset)
		}
		if writes && cell.Writer == 0 {
			cell.Writer = o.pc
		}
	}
}

func (o *Observation) cell(offset int64) *Cell {
	cell := o.function.Cells[offset]
	if cell == nil {
		cell = &Cell{}
		o.function.Cells[offset] = cell
	}
	return cell
}

// IsSet reports whether a write set a byte of a frame, rather than being left from before the frame had the byte.
func IsSet(w machine.Writer, frame machine.Frame) bool {
	return w.Known && !w.Stale && w.Step >= frame.Step
}

func (o *Observation) noteOwnArgument(address uint64, size int, writes bool) {
	offset := int64(address-o.base) - int64(o.word)
	if o.depth == 0 || offset < 0 || address >= Base(o.state, o.state.Frame(o.depth-1)) && o.depth > 1 ||
		offset >= 1<<16 || o.function.Compiled != nil && int(offset) >= o.function.ArgumentBytes {
		return
	}
	// After a tail call the arguments belong to both functions.
	for _, function := range []*Function{o.function, o.facts.Function(o.frame.Entry, o.frame.Entry)} {
		function.ArgumentBytes = max(function.ArgumentBytes, int(offset)+max(size, 1))
	}
	if writes {
		site := o.facts.Site(o.pc)
		site.Inside, site.InsideOffset = o.function, int(offset)
	}
}

func movesFloat(in *x86.Inst) bool {
	switch in.Op {
	case x86.FLD, x86.FST, x86.FSTP, x86.FADD, x86.FSUB, x86.FSUBR, x86.FMUL, x86.FDIV, x86.FDIVR, x86.FCOM, x86.FCOMP,
		x86.MOVSS, x86.MOVSD_XMM, x86.ADDSS, x86.ADDSD, x86.SUBSS, x86.SUBSD, x86.MULSS, x86.MULSD, x86.DIVSS, x86.DIVSD,
		x86.COMISS, x86.COMISD, x86.UCOMISS, x86.UCOMISD, x86.CVTSS2SD, x86.CVTSD2SS:
		return true
	}
	return false
}

func (o *Observation) notePop() {
	if o.in.Op != x86.POP {
		return
	}
	sp := o.r[machine.SP]
	if sp > o.base {
		o.noteOwnArgument(sp, int(o.in.Size), false)
	} else if writer := o.state.LastWriter(sp); IsSet(writer, o.frame) {
		if site := o.facts.Site(writer.PC); site.Stores != x86.NoReg && site.Stores == o.in.Args[0].Reg {
			site.Restored = true
		}
	}
}

func (o *Observation) noteStore() {
	site := o.facts.Site(o.pc)
	switch o.in.Op {
	case x86.PUSH:
		site.Pushes, site.Stores = true, o.in.Args[0].Reg
	case x86.PUSHA, x86.PUSHAD, x86.PUSHF, x86.PUSHFD, x86.PUSHFQ, x86.CALL:
		site.Pushes = true
	case x86.MOV, x86.MOVSS, x86.MOVSD_XMM:
		site.Stores = o.in.Args[1].Reg
	case x86.ENTER:
		site.Stores = x86.GPR(machine.BP, int(o.in.Size))
	}
	if movesFloat(&o.in) {
		site.FloatSize = int(o.in.Args[0].Size)
	}
	site.Unchanged = site.Unchanged || site.Stores != x86.NoReg && o.holdsCallersValue(site.Stores)
}

// Failed finishes watching a library call that ended the run, with the arguments that it had read by then.
func (o *Observation) Failed(service *process.Service) { o.noteService(service) }

func (o *Observation) noteService(service *process.Service) {
	for _, argument := range service.Arguments {
		if argument.Reg != x86.NoReg {
			o.noteInput(argument.Reg)
		}
	}
	if service.IsSystemCall {
		o.function.changed |= x86.SetOf(x86.RAX)
		o.feed(&Call{SystemCall: service.Name, Service: service.Arguments})
		return
	}
	o.function.changed = o.facts.program.Convention.Platform().Scratch()
	if service.Result != "" {
		o.function.Result = x86.GPR(machine.AX, o.word)
	}
	if call := o.facts.calls[o.frame.ReturnTo]; call != nil && !service.Resumed && len(service.Arguments) >= len(call.Service) {
		call.Service = append([]process.Argument{}, service.Arguments...)
		for i := range call.Service {
			call.Service[i].Address -= o.base + uint64(o.word) // an offset, good for every call from here
		}
	}
}

// removedAt returns how many bytes the code at address takes off the stack: with one add, or a word at a time.
func (o *Observation) removedAt(address uint64) (removed int) {
	for range maxPassedWords {
		in, err := o.state.Decode(address)
		size := int(in.Args[1].Value)
		if err != nil || in.Op != x86.ADD || !in.Args[0].IsReg(x86.RSP) || removed > 0 && size != o.word {
			break
		}
		if removed, address = removed+size, address+uint64(in.Len); size != o.word {
			break
		}
	}
	return removed
}

func (o *Observation) noteCall(frame machine.Frame) {
	call := o.facts.calls[frame.ReturnTo]
	if call == nil {
		call = &Call{ReturnTo: frame.ReturnTo, Callee: frame.Entry, Compiled: o.facts.program.CallReturningTo(frame.ReturnTo)}
		o.facts.calls[frame.ReturnTo], o.function.Calls = call, append(o.function.Calls, call)
		call.Removed = o.removedAt(frame.ReturnTo)
	}
	callee := o.facts.Function(frame.Entry, frame.Entry)
	for _, r := range callee.Inputs {
		o.noteInput(r)
	}

	if o.in.Op == x86.JMP {
		o.facts.Site(o.state.LastWriter(frame.Slot).PC).CallsByHand = call
	}
	o.feed(call)
	call.pushed = call.pushed[:0]
	for i := range maxPassedWords {
		address := frame.Slot + uint64((i+1)*o.word)
		if address >= o.base {
			break
		}
		writer := o.state.LastWriter(address)
		if !IsSet(writer, o.frame) {
			continue
		}
		site := o.facts.Site(writer.PC)
		if o.facts.Saves(site) && site.Stores.Is(x86.RBP) {
			break
		}
		if site.Pushes && len(call.pushed) == i && !o.facts.Saves(site) {
			call.pushed = append(call.pushed, writer.PC)
		}
		if site.FloatSize > 0 && o.state.LastWriter(address-1) != writer {
			// The callee may only copy it as integers, and never show that it is real.
			if cell := callee.Cells[int64((i+1)*o.word)]; cell == nil || !cell.IsFloat {
				callee.Cells[int64((i+1)*o.word)] = &Cell{Size: site.FloatSize, IsFloat: true}
			}
		}
		const mostPasses = 8 // a local lies above every call, and is an argument of none
		if len(site.passes) < mostPasses && !slices.ContainsFunc(site.passes, func(p pass) bool { return p.call == call }) {
			site.passes = append(site.passes, pass{call, i * o.word})
		}
	}
}

// Saves reports whether a site keeps a register's value so that it can be put back.
func (f *Facts) Saves(site *Site) bool {
	return site.Restored || site.Unchanged && site.Stores.Size() >= f.program.Bits/8 && f.program.Convention.Preserved.Has(site.Stores)
}

func (o *Observation) noteReturn() {
	o.facts.Site(o.pc).Returns = true
	clear(o.function.setBy[:])
	if o.in.Op == x86.RET {
		removes := int(uint16(o.in.Args[0].Value))
		o.function.Removes, o.facts.Function(o.frame.Entry, o.frame.Entry).Removes = removes, removes
	}
	result := o.state.R[machine.AX]
	o.function.ReturnsFirstArgument = result == o.state.PeekInt(o.base+uint64(o.word), o.word) && o.state.RegionAt(result) != nil
	caller := o.facts.Function(o.state.PC, o.state.Frame(o.state.Depth()).Entry)
	for _, r := range o.function.changed.Regs(o.word) {
		if r.Class() != x86.General || o.state.R[r.Number()] != o.frame.R[r.Number()] || o.facts.program.Convention.Scratch().Has(r) {
			caller.changed |= x86.SetOf(r)
		}
	}
	if o.function.Result != x86.NoReg {
		caller.Result = o.function.Result
	}
}
