package cc_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"stackglass/internal/abi"
	"stackglass/internal/build"
	"stackglass/internal/i18n"
	"stackglass/internal/process"
	"stackglass/internal/program"
	"stackglass/internal/testtool"
)

func inputOf(t testing.TB, path string) []build.Input {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return []build.Input{{Name: path, Data: data}}
}

func text(source string) []build.Input { return []build.Input{{Name: "test.c", Data: []byte(source)}} }

func compile(t testing.TB, inputs []build.Input, options build.Options) *program.Program {
	t.Helper()
	options.ReadFile = os.ReadFile
	p, err := build.Build(inputs, options)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// run runs a program to its end, which must be no fault.
func run(t testing.TB, p *program.Program) *process.Process {
	t.Helper()
	running, err := process.Start(p, process.Options{})
	if err != nil {
		t.Fatal(err)
	}
	running.Run(10_000_000)
	if o := running.Outcome(); o == nil || o.Kind != process.OutcomeExit && o.Kind != process.OutcomeEnd {
		t.Fatalf("the run ends with %+v, after printing %q", o, running.Console.Bytes())
	}
	return running
}

func english(m i18n.Message) string { return i18n.NewPrinter(i18n.English).Text(m) }

func programs(t *testing.T) []string {
	paths, _ := filepath.Glob("testdata/*.c")
	if len(paths) == 0 {
		t.Fatal("no programs")
	}
	return paths
}

func TestProgramsPassTheirOwnChecks(t *testing.T) {
	for _, path := range programs(t) {
		for _, convention := range abi.All() {
			for _, omit := range []bool{false, true} {
				t.Run(fmt.Sprint(filepath.Base(path), "/", convention.Name, "/omit=", omit), func(t *testing.T) {
					p := compile(t, inputOf(t, path), build.Options{Convention: convention, OmitFramePointer: omit})
					if got := string(run(t, p).Console.Bytes()); got != "ok\n" {
						t.Error(got)
					}
					checkDescription(t, p)
				})
			}
		}
	}
}

// writeGAS leaves our assembly for a C file in dir.
func writeGAS(t *testing.T, dir, name string, inputs []build.Input, options build.Options) {
	t.Helper()
	options.ReadFile = os.ReadFile
	assembly, err := build.GAS(inputs, options)
	if err != nil {
		t.Fatal(err)
	}
	write(t, dir, name, assembly)
}

func write(t *testing.T, dir, name, content string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

// widthFlags are gcc's for linking our code: only at 64 bits is it position-independent.
func widthFlags(bits int) []string {
	return map[int][]string{32: {"-m32", "-no-pie"}, 64: {"-m64"}}[bits]
}

// The checks hold under gcc, so they are right; and our assembly passes them on the real processor.
func TestProgramsPassNatively(t *testing.T) {
	testtool.NeedGCC32(t)
	for _, path := range programs(t) {
		for _, bits := range []int{32, 64} {
			t.Run(fmt.Sprint(filepath.Base(path), "/", bits), func(t *testing.T) {
				t.Parallel()
				dir := t.TempDir()
				writeGAS(t, dir, "ours.s", inputOf(t, path), build.Options{Bits: bits})
				source, _ := filepath.Abs(path)
				for _, input := range []string{"ours.s", source} {
					testtool.Run(t, dir, "gcc", append(widthFlags(bits), "-w", input, "-latomic", "-o", "program")...)
					if got := string(testtool.Run(t, dir, "./program")); got != "ok\n" {
						t.Errorf("%s: %s", input, got)
					}
				}
			})
		}
	}
}

func TestFilesLinkWithEachOtherAndWithAssembly(t *testing.T) {
	inputs := []build.Input{
		{Name: "main.c", Data: []byte(`extern int shared; static int own = 1; int other(void); long twice(long);
			int main(void) { printf("%d %d %d %d", shared, own, other(), (int)twice(sizeof(long))); }`)},
		{Name: "other.c", Data: []byte("int shared = SHARED; static int own = 2; int other(void) { return own; }")},
		{Name: "twice.s", Data: []byte(".text\n.globl twice\ntwice: leaq (%rdi,%rdi), %rax\nret\n")},
	}
	if got := string(run(t, compile(t, inputs, build.Options{Defines: []string{"SHARED=9"}})).Console.Bytes()); got != "9 1 2 16" {
		t.Errorf("got %q", got)
	}
}

// A call made after setjmp may put its return address just where setjmp's argument was.
func TestLongjmpEndsTheCallsThatItLeaves(t *testing.T) {
	p := compile(t, text(`#include <setjmp.h>
		jmp_buf place; void dive(void) { longjmp(place, 1); } int main(void) { if (!setjmp(place)) dive(); }`), build.Options{})
	running, err := process.Start(p, process.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for m := running.Machine; running.Outcome() == nil; running.Run(m.Steps + 1) {
		if c := p.CompiledAt(m.PC); c != nil && c.Name == "main" && m.Depth() != 1 {
			t.Fatalf("at step %d, main runs at depth %d", m.Steps, m.Depth())
		}
	}
}

func TestMistakes(t *testing.T) {
	for _, c := range []struct{ source, want string }{
		{`int main(void) { char a[1 << 29], b[1 << 29], c[1 << 29]; }`, "limit for one frame"},
		{`struct s { char c[1 << 29]; } *p; int main(void) { return printf("", *p); }`, "limit for one call"},
		{`int main(void) { _Atomic long double x = 1; x += 1; }`, "_Atomic long double"},
		{`int main(void) { asm("" ::: "rocket"); }`, "no register named rocket"},
		{`int main(void) { asm("" ::: "ebp"); }`, "frame pointer"},
		{`int main(void) { asm("" :: "y"(1)); }`, `constraint "y"`},
		{`int main(int n) { asm("" :: "i"(n)); }`, "not a constant"},
		{`int main(void) { long long n = 1; asm("" :: "r"(n)); }`, "because of its size"},
		{`int main(int n) { asm("" :: "r"(n), "r"(n), "r"(n), "r"(n), "r"(n), "r"(n), "r"(n)); }`, "no register left"},
		{`int main(int n) { asm("movl %0, %eax" :: "r"(n)); }`, "%eax stands for no operand"},
		{`int main(void) { asm("move $1, %eax"); }`, "move"},
		{`int missing(void); int main(void) { return missing(); }`, "missing"},
		{`int n;`, "no function"},
	} {
		if _, err := build.Build(text(c.source), build.Options{}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.source, err, c.want)
		}
	}
	inputs := append(text("int hidden(void); int main(void) { return hidden(); }"),
		build.Input{Name: "other.c", Data: []byte("static int hidden(void) { return 1; }")})
	if _, err := build.Build(inputs, build.Options{}); err == nil || !strings.Contains(err.Error(), "static in another file") {
		t.Errorf("got %v", err)
	}
}
