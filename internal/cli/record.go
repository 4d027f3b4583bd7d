package cli

import (
	"bytes"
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
	shown, taken := 0, 0
	for {
		switch s.Record(sliceSteps) {
		case timeline.Ended, timeline.AtLimit:
			return nil
		case timeline.Paused:
			progress.update(s.Steps())
			continue
		case timeline.NeedsInput:
		}
		if taken == len(a.input.pieces) && !a.input.isClosed {
			progress.erase()
			if printed := s.Console.Bytes(); !showsOutput && isTerminal(os.Stdin) {
				a.textTo(os.Stderr, os.Stderr).Prompt(string(printed[shown:]))
				shown = len(printed)
			}
			if err := a.input.read(); err != nil {
				return cannotRead("stdin", err)
			}
			progress.postpone(isTerminal(os.Stdin) || !progress.isMidLine)
		}
		if taken < len(a.input.pieces) {
			s.Console.AddInput(a.input.pieces[taken])
			taken++
		} else if a.input.isClosed {
			s.Console.CloseInput()
		}
	}
}

// input is the program's input so far. It is kept, so that each run of a comparison gets the same.
type input struct {
	pieces   [][]byte
	size     int
	isClosed bool
}

// read takes one more piece from our standard input.
func (in *input) read() error {
	var buffer [32 << 10]byte
	n, err := os.Stdin.Read(buffer[:])
	if in.size += n; in.size > maxInput {
		return i18n.M("cli.too-large", "Limit", maxInput>>20)
	}
	if n > 0 {
		in.pieces = append(in.pieces, bytes.Clone(buffer[:n]))
	}
	if in.isClosed = errors.Is(err, io.EOF); in.isClosed {
		return nil
	}
	return err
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
