package libc_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"

	"stackglass/internal/build"
	"stackglass/internal/process"
	"stackglass/internal/testtool"
)

var update = flag.Bool("update", false, "remake testdata/gcc from the C programs, with gcc and glibc")

// subject is one C program at one width. testdata/gcc holds its assembly, and what it printed natively.
type subject struct {
	source, stem, width string
	input               []byte
}

func forEachSubject(t *testing.T, test func(*testing.T, subject)) {
	sources, _ := filepath.Glob("testdata/*.c")
	for _, source := range sources {
		name := strings.TrimSuffix(filepath.Base(source), ".c")
		input, _ := os.ReadFile("testdata/" + name + ".in") // most have none
		for _, bits := range []string{"32", "64"} {
			t.Run(name+bits, func(t *testing.T) { test(t, subject{source, "testdata/gcc/" + name + bits, "-m" + bits, input}) })
		}
	}
}

func readFile(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func transcript(output []byte, status int) string {
	return fmt.Sprintf("%sstatus %d\n", output, status)
}

func (s subject) expectGlibcsResult(t *testing.T, file string) {
	t.Helper()
	prog, err := build.Build([]build.Input{{Name: file, Data: readFile(t, file)}}, build.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p, err := process.Start(prog, process.Options{})
	if err != nil {
		t.Fatal(err)
	}
	// Input comes a byte at a time and only when asked for, so every read is cut short and tried again.
	for input := s.input; p.Run(1<<28) == process.NeedsInput; input = input[min(1, len(input)):] {
		if p.Console.AddInput(input[:min(1, len(input))]); len(input) == 0 {
			p.Console.CloseInput()
		}
	}
	outcome := p.Outcome()
	status := outcome.Status
	if outcome.Kind != process.OutcomeExit {
		status = 128 + outcome.Signal
	}
	if diff := cmp.Diff(string(readFile(t, s.stem+".out")), transcript(p.Console.Bytes(), status)); diff != "" {
		t.Errorf("%+v; -glibc +ours:\n%s", outcome, diff)
	}
}

func (s subject) remake(t *testing.T) {
	testtool.NeedGCC32(t)
	testtool.Run(t, ".", "gcc", s.width, "-w", "-Os", "-fno-builtin", "-fno-pie", "-fno-ident", "-fno-asynchronous-unwind-tables",
		"-S", s.source, "-o", s.stem+".s")
	executable := filepath.Join(t.TempDir(), "native")
	testtool.Run(t, ".", "gcc", s.width, "-no-pie", s.stem+".s", "-lm", "-o", executable)
	native := exec.Command(executable)
	native.Dir, native.Stdin = t.TempDir(), bytes.NewReader(s.input)
	output, _ := native.CombinedOutput() // the status is part of the result
	status := native.ProcessState.ExitCode()
	if wait := native.ProcessState.Sys().(syscall.WaitStatus); wait.Signaled() {
		status = 128 + int(wait.Signal())
	}
	if err := os.WriteFile(s.stem+".out", []byte(transcript(output, status)), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestProgramsPrintWhatTheyDoWithGlibc(t *testing.T) {
	forEachSubject(t, func(t *testing.T, s subject) {
		if *update {
			s.remake(t)
		}
		s.expectGlibcsResult(t, s.stem+".s")
	})
}

// Linked statically, the same programs bring the real glibc, and so test the system calls under it.
func TestStaticGlibcRuns(t *testing.T) {
	testtool.NeedGCC32(t)
	forEachSubject(t, func(t *testing.T, s subject) {
		if s.source == "testdata/wide.c" {
			t.Skip("glibc reads its UTF-8 locale from files, which the sealed process lacks")
		}
		executable := filepath.Join(t.TempDir(), "static")
		testtool.Run(t, ".", "gcc", s.width, "-static", s.stem+".s", "-lm", "-o", executable)
		s.expectGlibcsResult(t, executable)
	})
}

func BenchmarkCall(b *testing.B) {
	for name, code := range map[string]string{
		"strlen":      "push format\ncall strlen",
		"malloc+free": "push 24\ncall malloc\nmov [esp], eax\ncall free",
		"sprintf":     "push format\npush 12345\npush format\npush buffer\ncall sprintf",
	} {
		source := "extern strlen, malloc, free, sprintf\nglobal main\nsection .data\nformat: db '%d %s', 0\nbuffer: times 32 db 0\n" +
			"section .text\nmain: mov ebp, esp\n" + code + "\nmov esp, ebp\njmp main\n"
		prog, err := build.Build([]build.Input{{Name: "loop.asm", Data: []byte(source)}}, build.Options{})
		if err != nil {
			b.Fatal(err)
		}
		b.Run(name, func(b *testing.B) {
			p, err := process.Start(prog, process.Options{})
			if err != nil {
				b.Fatal(err)
			}
			steps := 3 + 1 + strings.Count(code, "\n") + strings.Count(code, "call")
			if b.ResetTimer(); p.Run(uint64(b.N*steps)) != process.AtLimit {
				b.Fatalf("%+v", p.Outcome())
			}
		})
	}
}
