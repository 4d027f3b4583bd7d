package diagnose

import (
	"strings"

	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/numeric"
	"stackglass/internal/program"
	"stackglass/internal/stack"
	"stackglass/internal/timeline"
	"stackglass/internal/x86"
)

// Fault is a fault in words.
type Fault struct {
	// What says what was touched, Why says why that failed, and Fix, which may be zero, what to try.
	What, Why, Fix i18n.Message
	// Place is the instruction that faulted or, if there was none to run, the one that went there.
	Place Place
}

// faultReader holds what is known at a fault.
type faultReader struct {
	*machine.Fault
	run     *timeline.Timeline
	program *program.Program
	state   *machine.State
	in      x86.Inst // zero if the fault is in the library or in fetching
}

func readFault(run *timeline.Timeline, p *program.Program, fault *machine.Fault) *faultReader {
	r := &faultReader{Fault: fault, run: run, program: p, state: run.State(run.Steps())}
	if p.ImportAt(r.state.PC) == nil {
		r.in, _ = r.state.Decode(r.state.PC) // zero if that is what failed
	}
	return r
}

// ExplainFault words the fault that ended a run.
func ExplainFault(run *timeline.Timeline, p *program.Program, fault *machine.Fault) Fault {
	r := readFault(run, p, fault)
	report := r.strayed()
	if report.What.IsZero() {
		report = r.refused()
		report.Place = Place{r.state.Steps, SpanOf(p, r.state)}
	}
	return report
}

// strayed explains a program counter that has left the program's instructions.
func (r *faultReader) strayed() Fault {
	p, pc := r.program, r.state.PC
	isInstruction := func(address uint64) bool {
		symbol := p.FunctionAt(address)
		return p.LineAt(address) != nil || symbol != nil && symbol.BuiltIn
	}
	cannotFetch := r.Access == program.Execute && r.Kind != machine.NonCanonical
	if !cannotFetch && (len(p.Lines) == 0 || isInstruction(pc) || p.SegmentAt(pc) == nil && r.state.RegionAt(pc).Permission&program.Write != 0) {
		return Fault{}
	}
	if r.state.Steps == 0 {
		return Fault{What: i18n.M("diagnose.bad-entry", "Address", numeric.Hex(pc)), Why: r.whyUnreachable(pc)}
	}
	// Bytes that are not the program's may run for a while, so look for the last step that was.
	last := r.state.Steps
	if len(p.Lines) > 0 && !isInstruction(r.run.Step(last).Before.PC) {
		last = max(1, r.run.FindBack(last, func(address uint64, _ *x86.Inst) bool { return isInstruction(address) }))
	}
	step := r.run.Step(last)
	target := step.After.PC
	report := Fault{Place: Place{last, SpanOf(p, step.Before)}, Why: i18n.M("diagnose.not-instructions")}
	if cannotFetch && target == pc {
		report.Why = r.whyUnreachable(pc)
	}
	switch {
	case step.Inst.Op == x86.RET || step.Service != nil && !step.Service.IsSystemCall && step.Returns():
		report.What, report.Fix = i18n.M("diagnose.bad-return", "Address", numeric.Hex(target)), returnFix(step.Before)
	case target == step.Before.PC+uint64(step.Inst.Len):
		report.What, report.Fix = i18n.M("diagnose.ran-off"), i18n.M("diagnose.ran-off-fix")
	default:
		report.What, report.Fix = i18n.M("diagnose.bad-jump", "Address", numeric.Hex(target)), i18n.M("diagnose.bad-jump-fix")
	}
	return report
}

// returnFix says why the top of the stack was not the return address, in the state before a ret.
func returnFix(state *machine.State) i18n.Message {
	frame, sp := state.Frame(state.Depth()), state.R[machine.SP]
	switch {
	case state.Depth() == 0:
		return i18n.M("diagnose.nothing-called")
	case sp < frame.Slot:
		return i18n.M("diagnose.left-on-stack", "Count", frame.Slot-sp)
	case sp > frame.Slot:
		return i18n.M("diagnose.removed-too-much", "Count", sp-frame.Slot)
	}
	return i18n.M("diagnose.was-overwritten", "Step", state.LastWriter(sp).Step)
}

// refused explains an instruction that was fetched, and could not be carried out.
func (r *faultReader) refused() Fault {
	op := r.in.Op.String()
	switch r.Kind {
	case machine.Unmapped, machine.Protected:
		return r.access()
	case machine.NonCanonical:
		report := Fault{What: i18n.M("diagnose.would-jump", "Op", op, "Address", numeric.Hex(r.Address)), Why: i18n.M("diagnose.non-canonical")}
		if imported := r.program.ImportAt(r.state.PC); imported != nil {
			report.What = i18n.M("diagnose.library-would-jump", "Name", imported.Name, "Address", numeric.Hex(r.Address))
		} else if r.in.Op == x86.RET {
			report.Fix = returnFix(r.state)
		}
		return report
	case machine.Misaligned:
		return Fault{What: r.touch(), Why: i18n.M("diagnose.misaligned", "Op", op), Fix: i18n.M("diagnose.misaligned-fix")}
	case machine.DivideByZero:
		return Fault{What: i18n.M("diagnose.divide-by-zero")}
	case machine.DivideOverflow:
		report := Fault{What: i18n.M("diagnose.divide-overflow")}
		if size := int(r.in.Args[0].Size); size > 1 {
			high := x86.GPR(machine.DX, size)
			report.Why = i18n.M("diagnose.dividend", "High", high.String(), "Low", x86.GPR(machine.AX, size).String(), "Value", numeric.Hex(r.state.Reg(high)))
			report.Fix = i18n.M("diagnose.dividend-fix", "High", high.String(), "Extend", map[int]string{2: "cwd", 4: "cdq", 8: "cqo"}[size])
		}
		return report
	case machine.Privileged:
		return Fault{What: i18n.M("diagnose.privileged", "Op", op)}
	case machine.Breakpoint:
		return Fault{What: i18n.M("diagnose.breakpoint")}
	case machine.Interrupt:
		return Fault{What: i18n.M("diagnose.interrupt", "Number", numeric.Hex(r.Address)), Fix: i18n.M("diagnose.interrupt-fix")}
	case machine.FloatException:
		return Fault{What: i18n.M("diagnose.float-exception")}
	case machine.OutOfRange:
		return Fault{What: i18n.M("diagnose.out-of-range", "Op", op)}
	case machine.BadSegment, machine.BadValue:
		return Fault{What: i18n.M("diagnose.bad-value", "Op", op)}
	}
	return Fault{What: i18n.M("diagnose.invalid-instruction", "Address", numeric.Hex(r.state.PC))}
}

func (r *faultReader) touch() i18n.Message {
	id, who := "diagnose.reads", i18n.M("diagnose.the-instruction")
	if r.Access == program.Write {
		id = "diagnose.writes"
	}
	if imported := r.program.ImportAt(r.state.PC); imported != nil {
		who = i18n.M("diagnose.library-function", "Name", imported.Name)
	}
	return i18n.M(id, "Who", who, "Size", i18n.M("common.bytes", "Count", r.Size), "Address", numeric.Hex(r.Address))
}

func (r *faultReader) isOverflow() bool {
	bounds, sp := r.state.Stack(), r.state.R[machine.SP]
	const reach = 1 << 16 // how far from the stack pointer an access still counts as the stack's
	return (r.Kind == machine.Unmapped || r.Kind == machine.Protected) && r.Access != program.Execute && r.Address < bounds.Low &&
		(sp < bounds.Low+reach && r.Address+reach > sp && bounds.Lowest < bounds.Low+reach && sp+reach > bounds.Low || sp < bounds.Low && r.movedBySubtraction())
}

func (r *faultReader) access() Fault {
	if bounds := r.state.Stack(); r.isOverflow() {
		return Fault{
			What: r.touch(),
			Why:  i18n.M("diagnose.stack-overflow", "Size", i18n.M("common.bytes", "Count", bounds.Base-bounds.Low), "Count", r.state.Depth()),
			Fix:  i18n.M("diagnose.stack-overflow-fix"),
		}
	}
	return Fault{What: r.touch(), Why: r.whyUnreachable(r.Address), Fix: r.origin()}
}

// movedBySubtraction reports whether the stack pointer left the stack because too much was reserved.
func (r *faultReader) movedBySubtraction() bool {
	step := r.run.LastRegisterWrite(r.state.Steps, x86.RSP)
	return step != 0 && r.run.Step(step).Inst.Op == x86.SUB
}

func (r *faultReader) whyUnreachable(address uint64) i18n.Message {
	region := r.state.RegionAt(address)
	switch {
	case region == nil && address == 0:
		return i18n.M("diagnose.null")
	case region == nil && address < machine.PageSize:
		return i18n.M("diagnose.near-null")
	case region == nil:
		return i18n.M("diagnose.unmapped")
	}
	where := region.Name
	if name := (stack.Values{Program: r.program, State: r.state}).Name(address); name != "" {
		where += " (" + name + ")"
	}
	switch {
	case region.Permission == 0:
		return i18n.M("diagnose.no-access", "Where", where)
	case r.Access == program.Execute:
		return i18n.M("diagnose.not-executable", "Where", where)
	}
	return i18n.M("diagnose.read-only", "Where", where)
}

// origin names the registers that a bad address was made from, and the step that set the first.
func (r *faultReader) origin() i18n.Message {
	var registers []x86.Reg
	if o := r.in.MemoryOperand(); o != nil && r.Address-r.state.Address(&r.in, o) < uint64(max(o.Size, 1)) {
		registers = []x86.Reg{o.Base, o.Index}
	} else if r.in.Op != 0 {
		for _, candidate := range (r.in.Usage().Reads & x86.SetOf(x86.RSP, x86.RBP, x86.RSI, x86.RDI)).Regs(r.state.WordSize()) {
			if r.Address-r.state.Reg(candidate)+8 < 16 {
				registers = append(registers, candidate)
			}
		}
	}
	var parts []string
	var first x86.Reg
	for _, register := range registers {
		if register.Class() == x86.General {
			if parts = append(parts, register.String()+" = "+numeric.Hex(r.state.Reg(register))); first == x86.NoReg {
				first = register
			}
		}
	}
	if first == x86.NoReg {
		return i18n.Message{}
	}
	step := r.run.LastRegisterWrite(r.state.Steps, first)
	if step == 0 {
		return i18n.M("diagnose.origin-never-set", "Registers", strings.Join(parts, ", "), "Register", first.String())
	}
	place := r.program.NameAt(r.run.State(step - 1).PC)
	if span := SpanOf(r.program, r.run.State(step-1)); span.File != nil {
		place = span.Place()
	}
	return i18n.M("diagnose.origin", "Registers", strings.Join(parts, ", "), "Register", first.String(), "Step", step, "Place", place)
}
