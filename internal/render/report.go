package render

import (
	"fmt"
	"strings"

	"stackglass/internal/process"
	"stackglass/internal/session"
	"stackglass/internal/source"
)

var severities = map[source.Severity]struct {
	id    string
	style style
}{source.Error: {"render.error", red}, source.Warning: {"render.warning", yellow}, source.Note: {"render.note", cyan}}

// Diagnostics writes each with its line of source, a caret and its fix.
func (t *Text) Diagnostics(list []session.Diagnostic) {
	for _, d := range list {
		severity := severities[d.Severity]
		where := ""
		if d.File != "" {
			where = fmt.Sprintf("%s:%d:%d: ", safe(d.File), d.Line, d.Column)
		}
		kind, hint := t.Printer.T(severity.id)+": ", "  "+t.Printer.T("render.fix")+" "
		t.afterLead(t.paint(bold, where)+t.paint(severity.style, kind), width(where+kind), safe(d.Message))
		t.excerpt(d.Place, severity.style)
		if d.Fix != "" {
			t.afterLead(t.paint(green, hint), width(hint), safe(d.Fix))
		}
		t.Diagnostics(d.Notes)
	}
}

func (t *Text) excerpt(place session.Place, caret style) {
	if place.File == "" {
		return
	}
	const context = 100 // characters kept on either side, in a very long line
	before := []rune(place.Before)
	if len(before) > context {
		before = append([]rune("..."), before[len(before)-context:]...)
	}
	lead, within := safe(string(before)), clip(safe(place.Within), context)
	number := fmt.Sprintf("%5d", place.Line)
	t.line(t.paint(dim, number+" | "), lead, within, clip(safe(place.After), context))
	t.line(t.paint(dim, pad("", len(number))+" | "), pad("", width(lead)), t.paint(caret, "^"+strings.Repeat("~", max(0, width(within)-1))))
}

// Findings writes each broken rule where it showed, and then its cause.
func (t *Text) Findings(findings []session.Finding) {
	for _, f := range findings {
		tag := t.Printer.T("render.finding", "Rule", f.Rule, "Step", f.Step, "Count", f.Count)
		d := session.Diagnostic{Severity: f.Severity, Place: f.Place, Message: f.Message + " " + tag, Fix: f.Fix}
		if f.Cause.Step != f.Step {
			d.Fix, d.Notes = "", []session.Diagnostic{{
				Severity: source.Note, Place: f.Cause.Place, Message: t.Printer.T("render.cause", "Step", f.Cause.Step), Fix: f.Fix,
			}}
		}
		t.Diagnostics([]session.Diagnostic{d})
	}
}

// Outcome writes how a run ended: in a line if all went well, else as an error.
func (t *Text) Outcome(outcome *session.Outcome) {
	switch {
	case outcome.Result != "":
		t.line(safe(outcome.Message), " ", safe(t.Printer.T("render.result", "Value", outcome.Result)))
	case outcome.Kind == process.OutcomeExit || outcome.Kind == process.OutcomeEnd:
		t.line(safe(outcome.Message))
	default:
		t.Diagnostics([]session.Diagnostic{{Severity: source.Error, Place: outcome.Place, Message: outcome.Message, Fix: outcome.Fix}})
	}
}
