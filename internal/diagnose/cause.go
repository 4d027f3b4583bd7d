package diagnose

import (
	"stackglass/internal/check"
	"stackglass/internal/machine"
	"stackglass/internal/program"
	"stackglass/internal/timeline"
	"stackglass/internal/x86"
)

// patience is how many steps of one kind a search looks back over before it settles for the last.
const patience = 200

// cause finds the instruction that is to blame for a finding.
func cause(run *timeline.Timeline, p *program.Program, raw *check.Finding) check.Moment {
	before, step := raw.Shown.Step-1, uint64(0)
	switch raw.Search {
	case check.Found:
		return raw.Cause
	case check.LastRun:
		step = run.FindBack(before, func(address uint64, in *x86.Inst) bool { return in != nil && raw.Cause.PC-address < uint64(in.Len) })
	case check.RegisterChange:
		step = registerChange(run, raw)
	case check.Reserving:
		step = lastInFrame(run, raw, x86.RSP, func(s *timeline.Step) bool {
			return s.Inst.Op == x86.SUB || s.Inst.Op == x86.ENTER || s.Inst.Op == x86.AND
		})
	case check.PassingSlot:
		step = lastInFrame(run, raw, x86.RSP, func(s *timeline.Step) bool {
			return s.Before.R[machine.SP] <= raw.Frame.Slot && s.Before.R[machine.SP] >= s.Before.Stack().Low && s.Inst.Op != x86.PUSH
		})
	case check.FloatLoad:
		for at, n := before, 0; at > 0 && n < patience; at, n = step-1, n+1 {
			step = run.FindBack(at, func(_ uint64, in *x86.Inst) bool { return in == nil || in.Op.String()[0] == 'f' })
			if step == 0 || run.State(step-1).FloatDepth() == 0 {
				break
			}
		}
	}
	if step == 0 {
		return raw.Shown
	}
	state := run.State(step - 1)
	if p.ImportAt(state.PC) != nil && state.Depth() > 0 {
		return check.Moment{Step: step, PC: state.Frame(state.Depth()).ReturnTo - 1}
	}
	return check.Moment{Step: step, PC: state.PC}
}

// lastInFrame goes back over the writes to a register that the finding's own call made, to the first that is wanted.
func lastInFrame(run *timeline.Timeline, raw *check.Finding, r x86.Reg, wanted func(*timeline.Step) bool) uint64 {
	at := raw.Shown.Step - 1
	for range patience {
		n := run.LastRegisterWrite(at, r)
		if n <= raw.Frame.Step {
			break
		}
		step := run.Step(n)
		inner := step.Before.Frame(step.Before.Depth())
		switch {
		case inner.Step <= raw.Frame.Step:
			if wanted(step) {
				return n
			}
			at = n - 1
		case r.Class() == x86.General && !r.Is(x86.RSP) && run.State(run.Out(n - 1)).R[r.Number()] != inner.R[r.Number()]:
			if wanted(step) { // an inner call changed it, and did not put it back
				return n
			}
			at = n - 1
		default:
			at = inner.Step - 1
		}
	}
	return 0
}

// registerChange blames a wrong restore if that came last, and else the write that first lost the caller's value.
func registerChange(run *timeline.Timeline, raw *check.Finding) uint64 {
	r, oldest := raw.Register, uint64(0)
	step := lastInFrame(run, raw, r, func(s *timeline.Step) bool {
		isLast := oldest == 0
		oldest = s.After.Steps
		isRestore := s.Inst.Op == x86.POP || s.Inst.Op == x86.LEAVE || s.Inst.Op == x86.POPAD
		return r.Class() != x86.General || r.Is(x86.RAX) || isLast && isRestore || s.Before.R[r.Number()] == raw.Frame.R[r.Number()]
	})
	if step != 0 {
		return step
	}
	// A loop has written it many times, so go forwards instead.
	first, _ := run.Find(raw.Frame.Step, 1, func(_ uint64, in *x86.Inst) bool { return in != nil && in.Usage().Writes.Has(r) })
	if first != 0 && first < raw.Shown.Step && run.State(first-1).Frame(run.State(first-1).Depth()).Step == raw.Frame.Step {
		return first
	}
	return oldest
}
