package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"stackglass/internal/i18n"
	"stackglass/internal/session"
	"stackglass/internal/timeline"
)

const (
	sliceSteps    = 1 << 22
	progressAfter = time.Second
	progressEvery = 200 * time.Millisecond
	// maxInput is the most that is taken from our standard input, all of which is kept for replay.
	maxInput = maxFileSize
)

// record runs the program to its end, feeding it our standard input as it asks.
// If its output is not being shown, a person who must type is shown what it has printed.
func (a *app) record(s *session.Session, showsOutput bool) error {
	progress := progress{printer: a.printer, isOn: isTerminal(os.Stderr), due: time.Now().Add(progressAfter)}
	defer progress.erase()
	if pass := s.Console.OnOutput; pass != nil {
		s.Console.OnOutput = func(stream int, data []byte) {
			progress.postpone(data[len(data)-1] == '\n')
			pass(stream, data)
		}
	}
	buffer, shown, taken := make([]byte, 64<<10), 0, 0
	for {
		switch s.Record(sliceSteps) {
		case timeline.Ended, timeline.AtLimit:
			return nil
		case timeline.Paused:
			progress.update(s.Steps())
			continue
		case timeline.NeedsInput:
		}
		progress.erase()
		if !showsOutput && isTerminal(os.Stdin) {
			printed := s.Console.Bytes()
			a.textTo(os.Stderr, os.Stderr).Prompt(string(printed[shown:]))
			shown = len(printed)
		}
		n, err := os.Stdin.Read(buffer)
		if taken += n; taken > maxInput {
			return cannotRead("stdin", i18n.M("cli.too-large", "Limit", maxInput>>20))
		}
		s.Console.AddInput(buffer[:n])
		if errors.Is(err, io.EOF) {
			s.Console.CloseInput()
		} else if err != nil {
			return cannotRead("stdin", err)
		}
		progress.postpone(isTerminal(os.Stdin) || !progress.isMidLine)
	}
}

// progress is a line on the terminal that counts the steps of a long run.
type progress struct {
	printer         *i18n.Printer
	isOn, isShowing bool
	isMidLine       bool // the program's own output is on the line
	due             time.Time
}

func (p *progress) update(steps uint64) {
	if p.isOn && !p.isMidLine && time.Now().After(p.due) {
		fmt.Fprint(os.Stderr, "\r\x1b[K", p.printer.T("cli.progress", "Millions", steps/1_000_000))
		p.isShowing, p.due = true, time.Now().Add(progressEvery)
	}
}

// postpone makes way for the program's own output.
func (p *progress) postpone(atLineStart bool) {
	if p.isOn {
		p.erase()
		p.isMidLine, p.due = !atLineStart, time.Now().Add(progressAfter)
	}
}

func (p *progress) erase() {
	if p.isShowing {
		fmt.Fprint(os.Stderr, "\r\x1b[K")
		p.isShowing = false
	}
}
