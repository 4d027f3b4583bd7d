// Package check holds the rules.
//
// It sees a run only while that is recorded, and changes nothing. Events from
// the machine's shadows and fences reach it always. Single instructions reach it
// when they are new, and from then on only if it has flagged them, as it does
// each one that breaks a rule, to count it. A cause that takes replay to find
// is left to package diagnose.
package check

import (
	"slices"

	"stackglass/internal/facts"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/process"
	"stackglass/internal/program"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// Moment is a step, and the user's instruction that it belongs to.
type Moment struct{ Step, PC uint64 }

// Search is a cause that is still to be found.
type Search uint8

// The searches. Each goes back from where the finding showed.
const (
	// Found means that Cause is it already.
	Found Search = iota
	// RegisterChange is the instruction in Frame that changed Register.
	RegisterChange
	// Reserving is the instruction in Frame that last lowered the stack pointer by subtraction.
	Reserving
	// PassingSlot is the instruction that raised the stack pointer past Frame's return address.
	PassingSlot
	// LastRun is the last step that ran Cause.PC.
	LastRun
	// FloatLoad is the instruction that loaded the value at the bottom of the x87 stack.
	FloatLoad
)

// Finding is the first time that a rule was broken in one way.
type Finding struct {
	Rule         Rule
	Severity     source.Severity
	Function     uint64 // an address in the function that is to blame
	Message, Fix i18n.Message
	// Then tells what has followed from it.
	Then  []i18n.Message
	Count int
	// Shown is where it showed, and Cause the instruction that is to blame.
	Shown, Cause Moment

	Search   Search
	Frame    machine.Frame
	Register x86.Reg
	// Hit is the bytes that an overflow reached, whose slots are still to be named.
	Hit machine.Access

	lastStep uint64 // that was counted
}

// maxFindings bounds what a program that has run wild can pile up.
const maxFindings = 200

// Checker gathers the findings of one run.
type Checker struct {
	program *program.Program
	facts   *facts.Facts
	process *process.Process
	m       *machine.Machine
	word    uint64

	findings    []*Finding
	byKey       map[key]*Finding
	sites       map[uint64]*site
	recentSites [256]*site
	// isFlagged is set when a site that the machine may already have lowered needs a probe, or no longer does.
	isFlagged bool
	seen      Moment // the last instruction that was looked at
	previous  *site  // the one before the step under way, if that was looked at

	// damage is the last finding that spoilt frames, at damageStep. What goes wrong with them later is its doing.
	damage     *Finding
	damageStep uint64
	// isLost means that a return has gone astray, so that nothing after it means anything.
	isLost bool
	// drift explains every finding since it was found. suspicion is one that may yet be needed, of the call at suspicionDepth.
	drift, suspicion *drift
	suspicionDepth   int

	// unpassed is the last finding of an argument that assembly did not pass, and may yet remove.
	unpassed *Finding

	registers registerState
	returns   returnState
	library   libraryState
	scopes    scopeState
	handMade  map[*source.File]bool
}

// key tells findings apart.
type key struct {
	rule Rule
	a, b uint64
}

// New starts checking a process that is at step 0.
func New(p *program.Program, known *facts.Facts, recorder *process.Process) *Checker {
	c := &Checker{
		program: p, facts: known, process: recorder, m: recorder.Machine, word: uint64(p.Bits / 8),
		byKey: map[key]*Finding{}, sites: map[uint64]*site{}, handMade: map[*source.File]bool{},
		scopes: scopeState{turnsLeft: map[uint64]int{}, entered: map[turn]uint64{}},
	}
	c.seen.Step = ^uint64(0)
	c.m.OnEvent = c.hear
	c.m.SetProbe(&machine.Probe{Match: c.match, Hit: c.Look, Fence: c.fence, Breach: c.breach, Served: c.served})
	return c
}

// Findings returns the findings so far, in the order that they showed.
func (c *Checker) Findings() []*Finding {
	if d := c.drift; d != nil {
		return append(slices.Clip(c.findings[:min(d.since, len(c.findings))]), d.finding)
	}
	return c.findings
}

// IsLost reports whether a return or the stack pointer has gone astray, which explains whatever has happened since.
func (c *Checker) IsLost() bool { return c.isLost || c.drift != nil }

func (c *Checker) hear(event machine.Event) {
	switch event.Kind {
	case machine.ReturnAddressChanged, machine.FramePointerChanged:
		c.slotOverwritten(&event)
	case machine.OddReturn:
		c.oddReturn(&event)
	case machine.RegistersChanged:
		c.registersChanged(&event.Frame, event.Registers)
	}
}

// now returns the step under way. In the library, its instruction is the call.
func (c *Checker) now() Moment {
	if depth := c.m.Depth(); depth > 0 && c.siteAt(c.m.PC).library != nil {
		return Moment{c.m.Steps + 1, c.m.Frame(depth).ReturnTo - 1}
	}
	return Moment{c.m.Steps + 1, c.m.PC}
}

// report counts a finding, once for each step. Only if it is new does describe fill it in. It returns nil if it is not kept.
func (c *Checker) report(k key, describe func(*Finding)) *Finding {
	finding, now := c.byKey[k], c.now()
	switch {
	case c.isLost || finding == nil && len(c.findings) == maxFindings:
		return nil
	case finding == nil:
		finding = c.newFinding(k.rule, describe)
		if finding.Severity != source.Note && slices.Contains(followsFromDrift, k.rule) {
			c.findDrift(i18n.M("check.then-breaks", "Rule", string(k.rule), "Step", now.Step))
		}
		c.byKey[k], c.findings = finding, append(c.findings, finding)
	}
	if finding.lastStep != now.Step {
		finding.Count, finding.lastStep = finding.Count+1, now.Step
	}
	return finding
}

func (c *Checker) newFinding(rule Rule, describe func(*Finding)) *Finding {
	now := c.now()
	finding := &Finding{Rule: rule, Severity: rule.Severity(), Function: now.PC, Shown: now, Cause: now}
	describe(finding)
	return finding
}

// reportHere is report for a rule that the instruction under way breaks, which is flagged to be counted.
func (c *Checker) reportHere(rule Rule, describe func(*Finding)) *Finding {
	c.flag(c.m.PC)
	return c.report(key{rule: rule, a: c.now().PC}, describe)
}

// withdraw drops a finding that a later one tells better.
func (c *Checker) withdraw(finding *Finding) {
	c.findings = slices.DeleteFunc(c.findings, func(f *Finding) bool { return f == finding })
}

// spoil notes that a finding has damaged the frames that are live.
func (c *Checker) spoil(finding *Finding) {
	if finding != nil {
		c.damage, c.damageStep = finding, c.m.Steps+1
	}
}

// isSpoilt reports whether a frame that began at a step was live when damage was done.
func (c *Checker) isSpoilt(began uint64) bool { return c.damage != nil && began <= c.damageStep }

// follow tells a consequence inside the finding that it comes from, once for each kind.
func (f *Finding) follow(consequence i18n.Message) {
	if !slices.ContainsFunc(f.Then, func(m i18n.Message) bool { return m.ID == consequence.ID }) {
		f.Then, f.Severity = append(f.Then, consequence), source.Error
	}
}

func (c *Checker) register(number int) string { return x86.GPR(number, int(c.word)).String() }

func bytes[N int | int64 | uint64](n N) i18n.Message {
	return i18n.M("common.bytes", "Count", int64(n))
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
