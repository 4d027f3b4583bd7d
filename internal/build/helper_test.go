package build_test

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"stackglass/internal/build"
	"stackglass/internal/process"
	"stackglass/internal/program"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// file makes an input of text in which " | " also ends a line.
func file(name, text string) build.Input {
	return build.Input{Name: name, Data: []byte(strings.ReplaceAll(text, " | ", "\n"))}
}

func mustBuild(t testing.TB, options build.Options, inputs ...build.Input) *program.Program {
	t.Helper()
	p, err := build.Build(inputs, options)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// diagnose returns the diagnostics of a build, whether or not it succeeds.
func diagnose(options build.Options, inputs ...build.Input) source.Diagnostics {
	p, err := build.Build(inputs, options)
	if list, failed := errors.AsType[source.Diagnostics](err); failed {
		return list
	}
	return p.Diagnostics
}

// keys returns the messages' IDs without their topics, sorted.
func keys(list source.Diagnostics) string {
	var ids []string
	for _, d := range list {
		_, key, _ := strings.Cut(d.Message.ID, ".")
		ids = append(ids, key)
	}
	slices.Sort(ids)
	return strings.Join(ids, " ")
}

// listing returns the instructions that really run.
func listing(p *program.Program) string {
	var lines []string
	for _, line := range p.Lines {
		segment := p.SegmentAt(line.Address)
		in, _ := x86.Decode(segment.Data[line.Address-segment.Address:], line.Address, p.Bits)
		lines = append(lines, in.Format(x86.Intel, func(address uint64) string {
			if s := p.SymbolAt(address); s != nil {
				return s.Offset(address)
			}
			return ""
		}))
	}
	return strings.Join(lines, " | ")
}

func run(t testing.TB, p *program.Program) *process.Process {
	t.Helper()
	running, err := process.Start(p, process.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if running.Run(1<<24) != process.Ended {
		t.Fatal("the run does not end")
	}
	return running
}

func filesOf(texts map[string]string) func(string) ([]byte, error) {
	return func(path string) ([]byte, error) {
		if text, ok := texts[strings.ReplaceAll(path, `\`, "/")]; ok {
			return file(path, text).Data, nil
		}
		return nil, fs.ErrNotExist
	}
}

func expect[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
