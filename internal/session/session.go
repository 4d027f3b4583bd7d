// Package session is the one API of the front ends: open a program, record it,
// move about in it, and take snapshots. A snapshot is complete and already
// worded, so that no front end works out a label, a frame or a sentence.
package session

import (
	"stackglass/internal/build"
	"stackglass/internal/check"
	"stackglass/internal/i18n"
	"stackglass/internal/process"
	"stackglass/internal/program"
	"stackglass/internal/stack"
	"stackglass/internal/timeline"
	"stackglass/internal/x86"
)

// Version is that of the JSON which snapshots and reports are written as.
const Version = 1

// DefaultMaxSteps is the step limit that front ends start from.
const DefaultMaxSteps = 2_000_000_000

// Config says what to run, and how.
type Config struct {
	Inputs  []build.Input
	Build   build.Options
	Process process.Options
	// MaxSteps ends the run there; 0 means no limit.
	MaxSteps uint64
	// Show is the syntax to print instructions in; empty means as they were written.
	Show    x86.Syntax
	Printer *i18n.Printer
	// Ignore lists the rules that are switched off.
	Ignore []check.Rule
}

// Code is a program that is built, and need not be able to run.
type Code struct {
	program *program.Program
	printer *i18n.Printer
	show    x86.Syntax
}

// Build builds a program. [Diagnose] words its error.
func Build(config Config) (*Code, error) {
	p, err := build.Build(config.Inputs, config.Build)
	if err != nil {
		return nil, err
	}
	return &Code{program: p, printer: config.Printer, show: config.Show}, nil
}

// Bits returns the program's width.
func (c *Code) Bits() int { return c.program.Bits }

// HasCompiled reports whether any of the program is compiled C.
func (c *Code) HasCompiled() bool { return len(c.program.Compiled) > 0 }

// Session is one run of one program. It is not safe for concurrent use.
type Session struct {
	*Code
	// Timeline moves about in the run: over, out, and back to the last write.
	*timeline.Timeline
	// Console takes the program's input and holds its output.
	Console *process.Console

	recorder *process.Process
	model    *stack.Model
	ignored  []check.Rule
	status   timeline.Status
}

// Open builds a program and stops before its first step. [Diagnose] words its error.
func Open(config Config) (*Session, error) {
	code, err := Build(config)
	if err != nil {
		return nil, err
	}
	p := code.program
	recorder, err := process.Start(p, config.Process)
	if err != nil {
		return nil, err
	}
	run := timeline.New(p, recorder, config.MaxSteps)
	return &Session{
		Timeline: run, Console: recorder.Console, Code: code, ignored: config.Ignore, recorder: recorder,
		model: stack.NewModel(p, run.Facts, recorder.Startup()),
	}, nil
}

// Record runs the program on for at most steps more. Recorded steps can be viewed between slices.
func (s *Session) Record(steps uint64) timeline.Status {
	s.status = s.Timeline.Record(steps)
	return s.status
}
