package session

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"stackglass/internal/diagnose"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/process"
	"stackglass/internal/source"
	"stackglass/internal/stack"
	"stackglass/internal/timeline"
)

// Place is a range of a source line. It is zero where there is no source.
type Place struct {
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"` // in characters, from 1
	// The line's text, cut into what stands before, in and after the range.
	Before, Within, After string `json:"-"`
}

func placeOf(span source.Span) Place {
	if span.File == nil {
		return Place{}
	}
	line, text := span.File.Line(span.Line()), span.File.Text
	start := min(span.Start, line.End)
	end := max(start, min(span.End, line.End))
	return Place{
		File: span.File.Name, Line: span.Line(), Column: len([]rune(text[line.Start:start])) + 1,
		Before: text[line.Start:start], Within: text[start:end], After: text[end:line.End],
	}
}

// Diagnostic is an error, a warning or a note about the program.
type Diagnostic struct {
	Severity source.Severity `json:"severity"`
	Place
	Message string       `json:"message"`
	Fix     string       `json:"fix,omitempty"`
	Notes   []Diagnostic `json:"notes,omitempty"`
}

// Diagnose words any error from this package.
func Diagnose(err error, printer *i18n.Printer) []Diagnostic {
	if list, ok := errors.AsType[source.Diagnostics](err); ok {
		return wordDiagnostics(list, printer)
	}
	message, ok := errors.AsType[i18n.Message](err)
	if !ok {
		message = i18n.Raw(err.Error())
	}
	return []Diagnostic{{Severity: source.Error, Message: printer.Text(message)}}
}

func wordDiagnostics(list source.Diagnostics, printer *i18n.Printer) []Diagnostic {
	worded := make([]Diagnostic, len(list))
	for i, d := range list {
		worded[i] = Diagnostic{d.Severity, placeOf(d.Span), printer.Text(d.Message), printer.Text(d.Fix), wordDiagnostics(d.Notes, printer)}
	}
	return worded
}

// BuildNotes returns the warnings from building the program, and all that was assumed to make it run.
func (c *Code) BuildNotes() []Diagnostic { return wordDiagnostics(c.program.Diagnostics, c.printer) }

// RunNotes returns what the run has done so far that a real system would have done otherwise.
func (s *Session) RunNotes() []Diagnostic {
	var list source.Diagnostics
	for _, note := range s.recorder.Notes() {
		d := source.Diagnostic{Severity: source.Note, Message: note.Message}
		if line := s.program.LineAt(note.PC); line != nil {
			d.Span = line.Span
		} else if note.Step > 0 {
			d.Span = diagnose.SpanOf(s.program, s.State(note.Step-1))
		}
		list = append(list, d)
	}
	return wordDiagnostics(list, s.printer)
}

// Moment is a step and its place.
type Moment struct {
	Place
	Step uint64 `json:"step"`
}

// Finding is a broken rule. Its own moment is where that showed.
type Finding struct {
	Rule     string          `json:"rule"`
	Severity source.Severity `json:"severity"`
	Function string          `json:"function"`
	Message  string          `json:"message"`
	Fix      string          `json:"fix"`
	Count    int             `json:"count"`
	Moment
	Cause Moment `json:"cause"`
}

// Findings returns the rules broken so far, but for those that are switched off.
func (s *Session) Findings() []Finding {
	var fault *machine.Fault
	if end := s.recorder.Outcome(); end != nil {
		fault = end.Fault
	}
	findings := []Finding{}
	for _, f := range diagnose.Findings(s.Timeline, s.model, fault) {
		if !s.isIgnored(&f) {
			findings = append(findings, Finding{
				Rule: string(f.Rule), Severity: f.Severity, Function: f.Function, Count: f.Count,
				Message: s.paragraph(f.Sentences), Fix: s.printer.Text(f.Fix), Moment: momentOf(f.Shown), Cause: momentOf(f.Cause),
			})
		}
	}
	return findings
}

// ignoreComment switches rules off for the line that it is on.
var ignoreComment = regexp.MustCompile(`(?i)(?:;|#|//|/\*).*\bstackglass:\s*ignore\b([\w\s,-]*)`)

func (s *Session) isIgnored(f *diagnose.Finding) bool {
	for _, span := range []source.Span{f.Shown.Span, f.Cause.Span} {
		if span.File == nil {
			continue
		}
		if match := ignoreComment.FindStringSubmatch(span.File.Line(span.Line()).Text()); match != nil &&
			slices.Contains(strings.Fields(strings.ToLower(strings.ReplaceAll(match[1], ",", " "))), string(f.Rule)) {
			return true
		}
	}
	return slices.Contains(s.ignored, f.Rule)
}

func (s *Session) paragraph(sentences []i18n.Message) (text string) {
	for _, sentence := range sentences {
		text = strings.TrimSpace(text + " " + s.printer.Text(sentence))
	}
	return text
}

func momentOf(place diagnose.Place) Moment { return Moment{placeOf(place.Span), place.Step} }

// Outcome is how a run ended.
type Outcome struct {
	Kind    process.OutcomeKind `json:"kind"`
	Status  int                 `json:"status"` // of an exit
	Signal  int                 `json:"signal,omitempty"`
	Message string              `json:"message"`
	Fix     string              `json:"fix,omitempty"`
	// Result is what a fragment or a called function left as its result.
	Result string `json:"result,omitempty"`
	Place
}

// hasFinished reports whether the program came to an end of its own, with no instruction to come.
func (s *Session) hasFinished() bool {
	end := s.recorder.Outcome()
	return end != nil && (end.Kind == process.OutcomeExit || end.Kind == process.OutcomeEnd)
}

var signalNames = map[int]string{
	machine.SIGILL: "session.sigill", machine.SIGTRAP: "session.sigtrap", machine.SIGABRT: "session.sigabrt",
	machine.SIGBUS: "session.sigbus", machine.SIGFPE: "session.sigfpe", machine.SIGSEGV: "session.sigsegv",
}

// Outcome returns how the run ended, or nil if it can go on.
func (s *Session) Outcome() *Outcome {
	end := s.recorder.Outcome()
	if end == nil {
		if s.status != timeline.AtLimit {
			return nil
		}
		end = &process.Outcome{Kind: process.OutcomeLimit, Message: i18n.M("session.step-limit", "Count", s.Steps())}
	}
	outcome := &Outcome{Kind: end.Kind, Status: end.Status, Signal: end.Signal}
	parts := []i18n.Message{{ID: signalNames[end.Signal]}, end.Message}
	switch {
	case end.Kind == process.OutcomeExit:
		parts = append(parts, i18n.M("session.exited", "Status", end.Status))
	case end.Kind == process.OutcomeEnd:
		outcome.Result = s.result()
	case end.Fault != nil:
		fault := diagnose.ExplainFault(s.Timeline, s.program, end.Fault)
		parts = append(parts, fault.What, fault.Why)
		if outcome.Place = placeOf(fault.Place.Span); !diagnose.IsExplained(s.Timeline, s.program, end.Fault) || len(s.Findings()) == 0 {
			outcome.Fix = s.printer.Text(fault.Fix) // a finding knows better
		}
	default:
		outcome.Place = placeOf(diagnose.SpanOf(s.program, s.State(s.Steps())))
	}
	outcome.Message = s.paragraph(parts)
	return outcome
}

// result reads the result of the entry function from where it is seen to put one.
func (s *Session) result() string {
	state := s.State(s.Steps())
	function := s.Facts.Function(s.program.Entry, s.program.Entry)
	value, where := stack.Values{Program: s.program, State: state}.Result(function.Compiled, function.Result)
	if where == "" {
		return ""
	}
	return s.printer.Text(value.Message())
}
