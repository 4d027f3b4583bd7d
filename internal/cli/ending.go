package cli

import (
	"stackglass/internal/process"
	"stackglass/internal/render"
	"stackglass/internal/session"
)

// ending is what every command tells of a run as a whole.
type ending struct {
	Outcome  *session.Outcome     `json:"outcome"`
	Findings []session.Finding    `json:"findings"`
	Notes    []session.Diagnostic `json:"notes"`
	runNotes []session.Diagnostic
}

func endingOf(s *session.Session) ending {
	e := ending{Outcome: s.Outcome(), Findings: s.Findings(), runNotes: s.RunNotes()}
	e.Notes = append(s.BuildNotes(), e.runNotes...)
	return e
}

func (e *ending) wentWell() bool {
	return e.Outcome.Kind == process.OutcomeExit || e.Outcome.Kind == process.OutcomeEnd
}

func (e *ending) tell(text *render.Text, withOutcome bool) {
	text.Diagnostics(e.runNotes)
	text.Findings(e.Findings)
	if withOutcome {
		text.Outcome(e.Outcome)
	}
}

// viewStatus is the exit status of the commands that show a run.
func (e *ending) viewStatus() int {
	if e.Outcome.Kind == process.OutcomeUnsupported {
		return statusCannot
	}
	return 0
}

// showStep writes one step in full.
func showStep(text *render.Text, snapshot *session.Snapshot) {
	text.Heading(snapshot)
	text.Blank()
	hasInferred := text.Picture(snapshot)
	text.Blank()
	text.State(snapshot)
	if hasInferred {
		text.Blank()
		text.Legend()
	}
}
