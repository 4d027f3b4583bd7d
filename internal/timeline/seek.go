package timeline

import (
	"slices"

	"stackglass/internal/machine"
	"stackglass/internal/process"
	"stackglass/internal/x86"
)

const (
	// A seek leaves snapshots on its way, at distances from its goal that grow by
	// rungRatio from nearestRung. Going back a little is then always a short replay.
	nearestRung = 4096
	rungRatio   = 8
	maxRungs    = 12
	recentSteps = 16
)

// cursor is the process that replays.
type cursor struct {
	process *process.Process
	rungs   []*process.Snapshot // in order
	last    *process.Snapshot   // where the process is
	recent  [recentSteps]*Step
}

// Step is one step, and all that it did.
type Step struct {
	Before, After *machine.State
	// Inst is zero in a library function.
	Inst     x86.Inst
	Accesses []machine.Access
	// Service is the library function or system call that it ran, or nil.
	Service *process.Service
}

// State returns the state after step instructions, or after the last that is recorded.
func (t *Timeline) State(step uint64) *machine.State { return t.seek(min(step, t.Steps())).Machine }

func (t *Timeline) seek(step uint64) *process.Snapshot {
	c := &t.cursor
	if c.process == nil {
		c.process = t.recorder.Fork()
	}
	from := t.nearest(step)
	if stepOf(from) == step && from == c.last {
		return from
	}
	if from != c.last {
		c.process.Restore(from)
	}
	c.rungs = c.rungs[:lastAtOrBefore(c.rungs, step)+1]
	for distance := firstRung(step - stepOf(from)); distance >= nearestRung; distance /= rungRatio {
		c.process.Run(step - distance)
		c.rungs = append(c.rungs, c.process.Snapshot())
	}
	c.rungs = slices.Delete(c.rungs, 0, max(0, len(c.rungs)-maxRungs))
	c.process.Run(step)
	c.last = c.process.Snapshot()
	return c.last
}

func firstRung(distance uint64) uint64 {
	rung := uint64(nearestRung / rungRatio)
	for rung*rungRatio*2 < distance {
		rung *= rungRatio
	}
	return rung
}

// nearest returns the last snapshot at hand that is not after step.
func (t *Timeline) nearest(step uint64) *process.Snapshot {
	c, best := &t.cursor, t.checkpoints.list[lastAtOrBefore(t.checkpoints.list, step)]
	if i := lastAtOrBefore(c.rungs, step); i >= 0 && stepOf(c.rungs[i]) > stepOf(best) {
		best = c.rungs[i]
	}
	if c.last != nil && stepOf(c.last) <= step && stepOf(c.last) >= stepOf(best) {
		best = c.last
	}
	return best
}

// Step returns what the nth step did, for n from 1 to Steps.
func (t *Timeline) Step(n uint64) *Step {
	c := &t.cursor
	if known := c.recent[n%recentSteps]; known != nil && known.After.Steps == n {
		return known
	}
	step := &Step{Before: t.seek(n - 1).Machine}
	if t.program.ImportAt(step.Before.PC) == nil {
		step.Inst, _ = step.Before.Decode(step.Before.PC) // it ran, so it decodes
	}
	_, step.Accesses, step.Service = runLogged(c.process)
	c.last = c.process.Snapshot()
	step.After, c.recent[n%recentSteps] = c.last.Machine, step
	return step
}
