// Package diagnose works out, by replay, what lies behind a raw finding or a fault, and words it.
package diagnose

import (
	"fmt"

	"stackglass/internal/check"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/program"
	"stackglass/internal/source"
	"stackglass/internal/stack"
	"stackglass/internal/timeline"
)

// Place is a step, and the user's line that it belongs to.
type Place struct {
	Step uint64
	Span source.Span // zero without source
}

// Finding is a broken rule, in words.
type Finding struct {
	Rule         check.Rule
	Severity     source.Severity
	Function     string
	Message, Fix i18n.Message
	Count        int
	Shown, Cause Place
}

// Explain words a raw finding.
func Explain(run *timeline.Timeline, model *stack.Model, raw *check.Finding) Finding {
	p, cause := model.Program, &raw.Cause
	before := run.State(cause.Step - 1)
	values := stack.Values{Program: p, State: before}
	finding := Finding{
		Rule: raw.Rule, Severity: source.Error, Count: raw.Count,
		Function: stack.FunctionName(p, cause.Frame.Entry), Cause: Place{cause.Step, SpanOf(p, before)},
	}
	finding.Shown = finding.Cause

	writer, fix := i18n.M("diagnose.an-instruction"), i18n.M("diagnose.return-address-fix")
	if imported := p.ImportAt(cause.PC); imported != nil {
		writer, fix = i18n.Raw(imported.Name), i18n.M("diagnose.return-address-library-fix", "Name", imported.Name)
	}
	finding.Fix = fix
	finding.Message = i18n.M("diagnose.return-address", "Writer", writer, "Function", finding.Function, "Slot", hex(cause.Address),
		"Old", values.Code(cause.Frame.ReturnTo).Text, "New", hex(cause.Value))
	if shown := raw.Shown; shown != nil {
		finding.Shown = Place{shown.Step, spanAt(p, shown.PC)}
		finding.Message = i18n.M("diagnose.return-address-taken", "First", finding.Message, "Target", hex(shown.Value))
	}
	return finding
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

func hex(value uint64) string { return fmt.Sprintf("%#x", value) }
