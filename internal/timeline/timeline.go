// Package timeline records a run, and reaches any step of it again by replay.
//
// One process records, and only ever goes forward; it alone touches input and
// output, raises events and teaches facts. It leaves checkpoints behind. A second
// process, the cursor, restores the nearest one and runs to the step that is wanted.
package timeline

import (
	"time"

	"stackglass/internal/check"
	"stackglass/internal/facts"
	"stackglass/internal/machine"
	"stackglass/internal/process"
	"stackglass/internal/program"
)

const (
	// Small programs are watched from end to end, which gives the best facts.
	watchedFirst = 4096
	// After new code, enough steps are watched to reach the call that it leads to.
	watchedAfterNewCode = 32
)

// Timeline is a run, as far as it has been recorded. It is not safe for concurrent use.
type Timeline struct {
	Facts   *facts.Facts
	Checker *check.Checker

	program     *program.Program
	recorder    *process.Process
	maxSteps    uint64
	watchUntil  uint64
	checkpoints checkpoints
	cursor      cursor
	searcher    *process.Process
}

// Status is how a slice of recording ended.
type Status uint8

// The ways that a slice ends.
const (
	// Paused means that the slice is used up, and the program can go on.
	Paused Status = iota
	// NeedsInput means that the program waits for input, or for its end, on the process's console.
	NeedsInput
	// AtLimit means that the step limit has been reached.
	AtLimit
	// Ended means that the process has an outcome.
	Ended
)

// New takes over a process at step 0. maxSteps 0 means no limit.
func New(p *program.Program, recorder *process.Process, maxSteps uint64) *Timeline {
	if maxSteps == 0 || maxSteps > machine.MaxSteps {
		maxSteps = machine.MaxSteps
	}
	t := &Timeline{
		Facts:   facts.New(p),
		program: p, recorder: recorder, maxSteps: maxSteps, watchUntil: watchedFirst,
		checkpoints: checkpoints{lookEvery: lookEvery, interval: firstInterval, budget: memoryBudget},
	}
	t.checkpoints.advance(0, recorder)
	recorder.Machine.StopAtNewCode = true
	t.Checker = check.New(p, t.Facts, recorder)
	return t
}

// Steps returns the number of steps recorded so far.
func (t *Timeline) Steps() uint64 { return t.recorder.Machine.Steps }

// Deepest returns the first recorded step with the lowest stack pointer.
func (t *Timeline) Deepest() uint64 { return t.recorder.Machine.DeepestStep() }

// Record runs the program on for at most steps more.
func (t *Timeline) Record(steps uint64) Status {
	m := t.recorder.Machine
	end := m.Steps + min(steps, t.maxSteps-m.Steps)
	for m.Steps < end {
		t.Checker.Settle()
		var status process.Status
		start := time.Now()
		if m.Steps < t.watchUntil || t.Checker.IsFollowing() {
			status = t.watchStep()
		} else {
			status = t.recorder.Run(min(end, m.Steps+t.checkpoints.lookEvery))
		}
		switch status {
		case process.NeedsInput:
			return NeedsInput
		case process.Ended:
			if t.recorder.Outcome().Fault != nil {
				t.Checker.Stop(true)
			}
			return Ended
		case process.AtNewCode:
			t.watchUntil = m.Steps + machine.MaxBlockLength
		case process.AtLimit:
			t.checkpoints.advance(time.Since(start), t.recorder)
		}
	}
	switch {
	case t.recorder.Outcome() != nil:
		return Ended
	case m.Steps == t.maxSteps:
		t.Checker.Stop(false)
		return AtLimit
	}
	return Paused
}

func (t *Timeline) watchStep() process.Status {
	m := t.recorder.Machine
	steps, decoded := m.Steps, m.Decoded()
	observation := t.Facts.Before(&m.State)
	t.Checker.Look()
	status, accesses, service := runLogged(t.recorder)
	if m.Steps > steps {
		observation.After(accesses, service)
	} else if service != nil {
		observation.Failed(service)
	}
	if m.Decoded() != decoded {
		t.watchUntil = max(t.watchUntil, m.Steps+watchedAfterNewCode)
	}
	return status
}

// runLogged runs one step, and returns what it did.
func runLogged(p *process.Process) (status process.Status, accesses []machine.Access, service *process.Service) {
	p.Machine.LogAccesses(&accesses)
	p.OnService = func(s *process.Service) { service = s }
	status = p.Run(p.Machine.Steps + 1)
	p.Machine.LogAccesses(nil)
	p.OnService = nil
	return status, accesses, service
}
