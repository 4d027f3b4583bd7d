package diagnose

import (
	"slices"
	"strings"

	"stackglass/internal/check"
	"stackglass/internal/facts"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/numeric"
	"stackglass/internal/program"
	"stackglass/internal/source"
	"stackglass/internal/timeline"
)

// IsExplained reports whether a fault follows from a finding.
func IsExplained(run *timeline.Timeline, p *program.Program, fault *machine.Fault) bool {
	return run.Checker.IsLost() || findingsOfFault(run, p, fault) != nil
}

// findingsOfFault returns the rule, if any, that only the fault shows to be broken.
func findingsOfFault(run *timeline.Timeline, p *program.Program, fault *machine.Fault) []*check.Finding {
	if fault == nil || run.Checker.IsLost() {
		return nil
	}
	r := readFault(run, p, fault)
	here := check.Moment{Step: r.state.Steps + 1, PC: r.state.PC}
	if p.ImportAt(here.PC) != nil && r.state.Depth() > 0 {
		here.PC = r.state.Frame(r.state.Depth()).ReturnTo - 1
	}
	f := &check.Finding{Count: 1, Function: here.PC, Shown: here, Cause: here}
	switch bounds, strayed := r.state.Stack(), r.strayed(); {
	case strayed.What.ID == "diagnose.ran-off":
		f.Shown = check.Moment{Step: strayed.Place.Step, PC: run.State(strayed.Place.Step - 1).PC}
		f.Rule, f.Function, f.Cause = check.FallThrough, f.Shown.PC, f.Shown
		f.Message, f.Fix = i18n.M("diagnose.runs-off", "Function", p.FunctionNameAt(f.Function)), strayed.Fix
	case r.isOverflow():
		r.describeOverflow(f)
	case fault.Kind == machine.Misaligned && fault.Address >= bounds.Low && fault.Address < bounds.High:
		f.Rule = check.MisalignedCall
		for depth := r.state.Depth(); depth > 0 && p.Bits == 64 && (r.state.Frame(depth).Slot+8)%16 != 0; depth-- {
			call := r.state.Frame(depth) // it was already out at this call
			f.Function, f.Cause = call.ReturnTo-1, check.Moment{Step: call.Step, PC: call.ReturnTo - 1}
		}
		f.Message, f.Fix = i18n.M("diagnose.misaligned-slot", "Op", r.in.Op.String(), "Address", numeric.Hex(fault.Address)), i18n.M("diagnose.misaligned-slot-fix")
	default:
		return nil
	}
	f.Severity = source.Error // whatever the rule, the program has crashed
	return []*check.Finding{f}
}

// describeOverflow shows the cycle of calls that repeats, or else the one frame that is too large.
func (r *faultReader) describeOverflow(f *check.Finding) {
	const longestCycle, leastTurns = 64, 3
	state, depth := r.state, r.state.Depth()
	f.Rule = check.StackOverflow
	// The innermost frames may be helpers that the cycle calls, so look a little further out too.
	for top := depth; top > max(0, depth-longestCycle); top-- {
		for length := 1; length <= longestCycle && leastTurns*length < top; length++ {
			matched := 0
			for matched < top-length && state.ProgressAt(top-matched-1).PC == state.ProgressAt(top-matched-1-length).PC && top-matched-1-length > 0 {
				matched++
			}
			if turns := matched/length + 1; turns >= leastTurns && 2*matched > depth-length-leastTurns {
				var names []string
				for d := top - length; d <= top; d++ {
					names = append(names, r.program.FunctionNameAt(state.Frame(d).Entry))
				}
				call := state.Frame(top)
				f.Function, f.Cause = call.ReturnTo-1, check.Moment{Step: call.Step, PC: call.ReturnTo - 1}
				f.Message = i18n.M("diagnose.cycle", "Cycle", strings.Join(names, " → "), "Turns", turns,
					"Size", i18n.M("common.bytes", "Count", state.Frame(top-length).Slot-call.Slot))
				f.Fix = i18n.M("diagnose.cycle-fix")
				return
			}
		}
	}

	sizes := make([]uint64, depth+1)
	for d := range sizes {
		sizes[d] = facts.Base(state, state.Frame(d)) - state.ProgressAt(d).StackPointer
	}
	largest := slices.Index(sizes, slices.Max(sizes))
	if f.Function = state.ProgressAt(largest).PC; sizes[largest] < (state.Stack().Base-state.Stack().Low)/4 {
		f.Message, f.Fix = i18n.M("diagnose.stack-overflow", "Size", i18n.M("common.bytes", "Count", state.Stack().Base-state.Stack().Low), "Count", depth), i18n.M("diagnose.cycle-fix")
		return
	}
	f.Message = i18n.M("diagnose.large-frame", "Function", r.program.FunctionNameAt(f.Function), "Size", i18n.M("common.bytes", "Count", sizes[largest]))
	f.Fix = i18n.M("diagnose.large-frame-fix")
}
