package check

import (
	"slices"

	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/x86"
)

// A stack pointer that is out by a word seldom gets as far as ret: arguments and locals shift, and something
// else breaks first. So at the first sign of trouble the live calls are searched for such a drift. That is then the
// finding, and the trouble is told inside it. A run with no trouble is never searched, so this raises no false alarm.

// drift is a mistake that has put a frame's stack pointer out.
type drift struct {
	finding *Finding
	began   uint64 // the step of the frame's call
	// since is how many findings there were before. The rest follow from it.
	since int
}

// followsFromDrift are the rules that a drift can break.
var followsFromDrift = []Rule{CalleeSaved, ReturnAddress, DanglingFrame, Uninitialized, MisalignedCall, BelowStackPointer}

// Stop tells the checker that the run has crashed, or has reached its limit, where it stands.
func (c *Checker) Stop(hasCrashed bool) {
	crash := i18n.M("check.then-crashes", "Step", c.m.Steps+1)
	switch s, frame := c.siteAt(c.m.PC), c.top(); {
	case c.isLost || c.drift != nil:
	case hasCrashed && c.damage != nil && c.isSpoilt(frame.Step):
		c.damage.follow(crash)
	case hasCrashed && c.unpassed != nil && c.unpassed.lastStep >= frame.Step:
		c.unpassed.follow(crash)
	case hasCrashed && s.in.Op == x86.RET && c.suspected() == nil && frame.Slot != machine.NoSlot && c.m.RegionAt(c.m.R[machine.SP]) == nil:
		c.wildReturn(&frame)
	case hasCrashed:
		c.findDrift(crash)
	default:
		c.findDrift(i18n.M("check.then-runs-on"))
	}
}

// findDrift looks for one that explains a consequence, from the outermost call in.
func (c *Checker) findDrift(consequence i18n.Message) {
	if c.drift != nil || c.damage != nil {
		return
	}
	const farthest = 16 // calls to look at, at each end of a deep stack
	var found *drift
	for depth := 1; depth <= c.m.Depth() && found == nil; depth++ {
		if depth > farthest {
			depth = max(depth, c.m.Depth()-farthest)
		}
		found = c.foresee(depth)
	}
	if suspicion := c.suspected(); suspicion != nil && (found == nil || suspicion.finding.Rule != BelowStackPointer && found.began == suspicion.began) {
		found = suspicion
	}
	if found != nil {
		found.finding.follow(consequence)
		c.adopt(found)
	}
}

func (c *Checker) adopt(d *drift) { d.since, c.drift = len(c.findings), d }

// dropConsequences forgets the drift, and all that was found since.
func (c *Checker) dropConsequences() {
	for k, finding := range c.byKey {
		if slices.Index(c.findings, finding) >= c.drift.since {
			delete(c.byKey, k)
		}
	}
	c.findings, c.drift, c.unpassed = c.findings[:min(c.drift.since, len(c.findings))], nil, nil
}

// suspect keeps a finding that is not certain, to be told only if the innermost call comes to grief.
func (c *Checker) suspect(rule Rule, describe func(*Finding)) {
	if c.suspected() == nil {
		c.suspicion = &drift{finding: c.newFinding(rule, describe), began: c.top().Step}
		c.suspicion.finding.Count, c.suspicionDepth = 1, c.m.Depth()
	}
}

// suspected returns the suspicion, while its call is live.
func (c *Checker) suspected() *drift {
	if c.suspicion == nil || c.suspicionDepth > c.m.Depth() || c.m.Frame(c.suspicionDepth).Step != c.suspicion.began {
		return nil
	}
	return c.suspicion
}

// foresee returns the drift of a live call whose every way out misses its return address.
func (c *Checker) foresee(depth int) *drift {
	frame, progress := c.m.Frame(depth), c.m.ProgressAt(depth)
	from := position{pc: progress.PC, sp: progress.StackPointer, bp: progress.FramePointer}
	if depth < c.m.Depth() {
		from.pc, from.sp = progress.PC+1, progress.StackPointer+c.word+c.removedBy(c.m.Frame(depth+1).Entry)
	}
	s := c.siteAt(progress.PC)
	if !s.isAssembly() || c.facts.Function(s.pc, frame.Entry).LoadsStackPointer {
		return nil
	}
	exits, isSteady := c.exitsFrom(from, s.function)
	// By hand, a loop may push as many words as another pops.
	if len(exits) == 0 || !isSteady && c.isHandWritten(s) || slices.ContainsFunc(exits, func(p position) bool { return p.sp == frame.Slot }) {
		return nil
	}
	exit := exits[0]
	c.flag(exit.pc) // to see whether it comes true
	finding := c.newFinding(StackImbalance, func(f *Finding) {
		f.Function, f.Shown.PC, f.Cause.PC, f.Count = exit.pc, exit.pc, exit.pc, 1
		c.blameDrift(f, &frame, int64(frame.Slot-exit.sp), i18n.M("check.ret-will-miss", "Function", c.program.FunctionNameAt(exit.pc)))
	})
	return &drift{finding: finding, began: frame.Step}
}

// blameDrift words a finding about the bytes that a function leaves on the stack or, with a negative left, takes too many.
func (c *Checker) blameDrift(f *Finding, frame *machine.Frame, left int64, missed i18n.Message) {
	if c.blameArguments(f, frame, left, missed) {
		return
	}
	f.Message, f.Fix = i18n.M("check.will-leave", "Taken", missed, "Size", bytes(left)), i18n.M("check.balance-fix", "Register", c.register(machine.SP))
	if left < 0 {
		f.Message = i18n.M("check.will-take", "Taken", missed, "Size", bytes(-left))
	}
}
