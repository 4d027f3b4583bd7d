// Package check holds the rules. It hears the machine's events while a run is
// recorded, and keeps raw findings: numbers only, to be worded later by replay.
package check

import "stackglass/internal/machine"

// Rule is the name of a rule.
type Rule string

// ReturnAddress is broken by overwriting a live return address.
const ReturnAddress Rule = "return-address"

// Finding is the first time that one instruction broke one rule.
type Finding struct {
	Rule  Rule
	Count int
	// Cause is the event that broke the rule, and Shown the one where the harm showed, if it has.
	Cause machine.Event
	Shown *machine.Event
}

// Checker gathers the findings of one run.
type Checker struct {
	findings []*Finding
	byPlace  map[place]*Finding
	// damaged holds the findings that await the return of a frame, by the step that called it.
	damaged map[uint64]*Finding
}

// place is where a rule was broken. A library function is told apart by what called it.
type place struct {
	rule       Rule
	pc, caller uint64
}

// New returns a checker with no findings.
func New() *Checker { return &Checker{byPlace: map[place]*Finding{}, damaged: map[uint64]*Finding{}} }

// Findings returns the findings so far, in the order of their causes.
func (c *Checker) Findings() []*Finding { return c.findings }

// Hear takes an event. caller is the return address of the library function under way, or 0.
func (c *Checker) Hear(event *machine.Event, caller uint64) {
	switch event.Kind {
	case machine.ReturnAddressChanged:
		c.returnAddressChanged(event, caller)
	case machine.OddReturn:
		if finding := c.damaged[event.Frame.Step]; finding != nil && event.Address == event.Frame.Slot {
			if finding.Shown == nil {
				finding.Shown = new(*event)
			}
			delete(c.damaged, event.Frame.Step)
		}
	}
}

func (c *Checker) returnAddressChanged(event *machine.Event, caller uint64) {
	at := place{ReturnAddress, event.PC, caller}
	finding := c.byPlace[at]
	if finding == nil {
		finding = &Finding{Rule: ReturnAddress, Cause: *event}
		c.byPlace[at], c.findings = finding, append(c.findings, finding)
		c.damaged[event.Frame.Step] = finding
	} else if finding.Cause.Step == event.Step {
		// One long write can run over many frames. It is one mistake, and the innermost returns first.
		delete(c.damaged, finding.Cause.Frame.Step)
		finding.Cause, c.damaged[event.Frame.Step] = *event, finding
		return
	}
	finding.Count++
}
