// Package diagnose works out, by replay, what lies behind a raw finding or a fault, and words it.
package diagnose

import (
	"slices"

	"stackglass/internal/check"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/program"
	"stackglass/internal/source"
	"stackglass/internal/stack"
	"stackglass/internal/timeline"
	"stackglass/internal/x86"
)

// Place is a step, and the user's line that it belongs to.
type Place struct {
	Step uint64
	Span source.Span // zero without source
}

// Finding is a broken rule, in words.
type Finding struct {
	Rule     check.Rule
	Severity source.Severity
	Function string
	// Sentences say what happened, and what followed from it.
	Sentences    []i18n.Message
	Fix          i18n.Message
	Count        int
	Shown, Cause Place
}

// Findings returns the rules that a run has broken so far. fault is the one that ended it, or nil.
func Findings(run *timeline.Timeline, model *stack.Model, fault *machine.Fault) []Finding {
	var findings []Finding
	p := model.Program
	for _, raw := range slices.Concat(run.Checker.Findings(), findingsOfFault(run, p, fault)) {
		finding := Finding{
			Rule: raw.Rule, Severity: raw.Severity, Function: p.FunctionNameAt(raw.Function), Count: raw.Count,
			Sentences: []i18n.Message{raw.Message}, Fix: raw.Fix, Shown: placeOf(run, p, raw.Shown), Cause: placeOf(run, p, cause(run, p, raw)),
		}
		if raw.Hit.Size > 0 {
			finding.Sentences = append(finding.Sentences, slotsHit(run, model, raw))
		}
		finding.Sentences = append(finding.Sentences, raw.Then...)
		findings = append(findings, finding)
	}
	return findings
}

// placeOf gives built-in code, which has no line, that of the user's code which last ran.
func placeOf(run *timeline.Timeline, p *program.Program, moment check.Moment) Place {
	span := spanAt(p, moment.PC)
	if symbol := p.FunctionAt(moment.PC); span.File == nil && symbol != nil && symbol.BuiltIn && moment.Step > 1 {
		if step := run.FindBack(moment.Step-1, func(address uint64, _ *x86.Inst) bool { return p.LineAt(address) != nil }); step > 0 {
			span = spanAt(p, run.State(step-1).PC)
		}
	}
	return Place{moment.Step, span}
}

// slotsHit names what an overflow reached.
func slotsHit(run *timeline.Timeline, model *stack.Model, raw *check.Finding) i18n.Message {
	const most = 6
	state := run.State(raw.Shown.Step - 1)
	picture := model.Picture(state, stack.Options{Touched: []machine.Access{raw.Hit}})
	var names []i18n.Message
	for at := raw.Hit.Address; at < raw.Hit.Address+uint64(raw.Hit.Size); {
		frame, slot := picture.WholeSlotAt(at)
		if slot == nil {
			break
		}
		if slot.Holds(raw.Hit.Address - 1) {
			_, slot = picture.SlotAt(at) // the overflow is from one member of a struct into the next
		}
		if len(names) == most {
			names = append(names, i18n.Raw("..."))
			break
		}
		names, at = append(names, i18n.M("diagnose.slot-in", "Slot", slot.Label, "Function", frame.Function)), slot.Address+uint64(slot.Size)
	}
	if len(names) == 0 {
		return i18n.M("diagnose.hits-nothing")
	}
	return i18n.M("diagnose.hits", "Slots", names)
}

// SpanOf returns the line that a state is about to run. Inside the library, that is the line of the call.
func SpanOf(p *program.Program, state *machine.State) source.Span {
	if p.ImportAt(state.PC) != nil && state.Depth() > 0 {
		return spanAt(p, state.Frame(state.Depth()).ReturnTo-1)
	}
	return spanAt(p, state.PC)
}

func spanAt(p *program.Program, address uint64) source.Span {
	if line := p.LineAt(address); line != nil {
		return line.Span
	}
	return source.Span{}
}
