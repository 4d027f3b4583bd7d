package libc_test

import (
	"path/filepath"
	"strings"
	"testing"

	"stackglass/internal/build"
	"stackglass/internal/process"
	"stackglass/internal/testtool"
)

func runToEnd(t *testing.T, name, text, input string) *process.Process {
	t.Helper()
	prog, err := build.Build([]build.Input{{Name: name, Data: []byte(text)}}, build.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p, err := process.Start(prog, process.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p.Console.AddInput([]byte(input))
	p.Console.CloseInput()
	p.Run(1 << 28)
	return p
}

// These programs print too much to record, so glibc runs them afresh.
func TestManyCasesMatchGlibc(t *testing.T) {
	testtool.NeedGCC32(t)
	sources, _ := filepath.Glob("testdata/bulk/*.c")
	for _, source := range sources {
		for _, width := range []string{"-m32", "-m64"} {
			t.Run(filepath.Base(source)+width, func(t *testing.T) {
				native := filepath.Join(t.TempDir(), "native")
				testtool.Run(t, ".", "gcc", width, "-w", "-fno-builtin", "-fno-pie", "-S", source, "-o", native+".s")
				testtool.Run(t, ".", "gcc", width, "-no-pie", native+".s", "-lm", "-o", native)
				want := strings.Split(string(testtool.Run(t, ".", native)), "\n")
				p := runToEnd(t, "bulk.s", string(readFile(t, native+".s")), "")
				got := strings.Split(string(p.Console.Bytes()), "\n")
				if len(got) != len(want) {
					t.Fatalf("got %d lines, want %d: %+v", len(got), len(want), p.Outcome())
				}
				for i := range want {
					if got[i] != want[i] {
						t.Errorf("got  %s\nwant %s", got[i], want[i])
					}
				}
			})
		}
	}
}
