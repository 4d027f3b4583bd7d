package parse

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"stackglass/internal/abi"
	"stackglass/internal/cc/ast"
	"stackglass/internal/cc/cpp"
	"stackglass/internal/i18n"
	"stackglass/internal/source"
	"stackglass/internal/testtool"
)

func parseText(text string, options Options) (*ast.Unit, source.Diagnostics) {
	tokens, early := cpp.Preprocess(source.NewFile("test.c", text), cpp.Options{Bits: options.Bits, Win64: options.Convention == abi.Win64})
	unit, diagnostics := Parse(tokens, options)
	return unit, append(early, diagnostics...)
}

func mustParse(t testing.TB, text string, options Options) *ast.Unit {
	t.Helper()
	unit, diagnostics := parseText(text, options)
	if unit == nil || diagnostics.HasErrors() {
		t.Fatal(diagnostics)
	}
	return unit
}

// chunk is one program of a file in testdata/diagnostics, where lines that start with "// ---" part them.
// Such a line may go on with: 64, strict, a convention, and "gcc differs".
//
// Each diagnostic is marked on its line as: // error `the text of its range` part of its message and fix.
// An empty range is written as the character before it and a bar.
type chunk struct {
	name, text string
	options    Options
	gccDiffers bool
}

func chunks(t testing.TB) (all []chunk) {
	paths, _ := filepath.Glob("testdata/diagnostics/*.c")
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		line := 1
		for _, text := range strings.Split(string(data), "// ---")[1:] {
			head, _, _ := strings.Cut(text, "\n")
			c := chunk{name: fmt.Sprintf("%s:%d", filepath.Base(path), line), text: strings.Repeat("\n", line-1) + text[len(head):]}
			c.options, c.gccDiffers = Options{Bits: 32, Strict: strings.Contains(head, "strict")}, strings.Contains(head, "gcc differs")
			for word := range strings.FieldsSeq(head) {
				if word == "64" {
					c.options.Bits = 64
				} else if abi.Named(word) != nil {
					c.options.Convention = abi.Named(word)
				}
			}
			all, line = append(all, c), line+strings.Count(text, "\n")
		}
	}
	return all
}

func rangeText(at source.Span) string {
	if at.Start == at.End {
		return at.File.Text[at.Start-1:at.End] + "|"
	}
	return at.Text()
}

func TestDiagnosticsAreThoseMarked(t *testing.T) {
	english, korean := i18n.NewPrinter(i18n.English), i18n.NewPrinter(i18n.Korean)
	mark := regexp.MustCompile("^(error|warning) `(.*?)` (.*?) *$")
	for _, c := range chunks(t) {
		unit, got := parseText(c.text, c.options)
		if unit == nil && !got.HasErrors() {
			t.Errorf("%s: no unit, and no error", c.name)
		}
		for _, d := range got {
			for _, part := range append(d.Notes, d) {
				for _, p := range []*i18n.Printer{english, korean} {
					if text := p.Text(part.Message) + p.Text(part.Fix); strings.Contains(text, "<no value>") {
						t.Errorf("%s: %s", c.name, text)
					}
				}
			}
		}
		for n, line := range strings.Split(c.text, "\n") {
			for _, comment := range strings.Split(line, "// ")[1:] {
				want := mark.FindStringSubmatch(comment)
				if want == nil {
					continue
				}
				i := slices.IndexFunc(got, func(d source.Diagnostic) bool {
					return d.Span.Line() == n+1 && string(d.Severity) == want[1] && rangeText(d.Span) == want[2] &&
						strings.Contains(english.Text(d.Message)+" "+english.Text(d.Fix), want[3])
				})
				if i < 0 {
					t.Errorf("%s: line %d lacks %s", c.name, n+1, comment)
				} else {
					got = slices.Delete(got, i, i+1)
				}
			}
		}
		for _, d := range got {
			t.Errorf("%s: unexpected at `%s`: %v", c.name, rangeText(d.Span), source.Diagnostics{d})
		}
	}
}

// gccCommand compiles text, with the Windows spellings of the conventions defined.
func gccCommand(text string, options Options, arguments ...string) *exec.Cmd {
	arguments = append(arguments, fmt.Sprintf("-m%d", options.Bits), "-std=gnu17", "-w", "-x", "c", "-")
	for _, name := range []string{"cdecl", "stdcall", "fastcall", "thiscall"} {
		if !options.Strict {
			arguments = append(arguments, fmt.Sprintf("-D__%s=__attribute__((%[1]s))", name))
		}
	}
	command := exec.Command("gcc", arguments...)
	command.Stdin = strings.NewReader(text)
	return command
}

func TestGCCRejectsWhatWeRejectAndNothingElse(t *testing.T) {
	testtool.NeedGCC32(t)
	if version := string(testtool.Run(t, "", "gcc", "-dumpversion")); !strings.HasPrefix(version, "12") {
		t.Skipf("the judge is gcc 12, and this is %s", version)
	}
	for _, c := range chunks(t) {
		_, ours := parseText(c.text, c.options)
		output, err := gccCommand(c.text, c.options, "-S", "-o", os.DevNull).CombinedOutput()
		if (err != nil) != ours.HasErrors() != c.gccDiffers {
			t.Errorf("%s: we say %v\ngcc says %s", c.name, ours, output)
		}
		// gcc must reject each line that we do, but the two place syntax errors and recover from them differently.
		for _, d := range ours {
			isSyntax := strings.HasPrefix(d.Message.ID, "csyntax") || strings.Contains(string(output), "expected")
			if d.Severity == source.Error && !isSyntax && !c.gccDiffers && !strings.Contains(string(output), fmt.Sprintf("<stdin>:%d:", d.Span.Line())) {
				t.Errorf("%s: gcc does not say %v", c.name, source.Diagnostics{d})
			}
		}
	}
}

func TestLimitsAreNamed(t *testing.T) {
	repeat := strings.Repeat
	doubling := "typedef int (*t0)(void);"
	nested := "struct s0 { int x; };"
	for i := range 300 {
		doubling += fmt.Sprintf("typedef t%d (*t%d)(t%[1]d, t%[1]d);", i, i+1)
		nested += fmt.Sprintf("struct s%d { struct s%d x; };", i+1, i)
	}
	for _, c := range []struct{ text, want string }{
		{"int x = " + repeat("(", 1e4) + "1" + repeat(")", 1e4) + ";", "256 levels"},
		{"int x = " + repeat("- ", 1e4) + "1;", "256 levels"},
		{"int x = " + repeat("1 ? ", 1e4) + "1" + repeat(": 1", 1e4) + ";", "256 levels"},
		{"void f(void) " + repeat("{", 1e4), "256 levels"},
		{"void f(void) {" + repeat("while (1) ", 1e4) + ";}", "256 levels"},
		{"int " + repeat("*", 1e4) + "p;", "256 levels"},
		{"int a" + repeat("[1]", 1e4) + ";", "256 levels"},
		{repeat("typeof(", 1e4), "256 levels"},
		{repeat("struct {", 1e4), "256 levels"},
		{repeat("int __attribute__((aligned(sizeof(", 1e4), "256 levels"},
		{"int x = " + repeat("_Generic(", 1e4), "256 levels"},
		{"int x = " + repeat("{", 1e4), "256 levels"},
		{nested, "256 levels"},
		{"int x = 1" + repeat("+1", 1e4) + ";", "5000 operators"},
		{"void f(int x) { if (x);" + repeat("else if (x);", 1e4) + "}", "5000 operators"},
		{"void f(int n) {" + repeat("{ int a[n], b[n], c[n], d[n], e[n];", 201) + repeat("}", 202), "1000 levels"},
		{doubling, "2000 parts"},
		{"char a[100000000] = {[0 ... 99999999] = 1};", "1048576 initialised"},
		{"char a[1000000000] = {[999999999] = 1};", "64 MiB"},
		{repeat("int;\n", 300), "first 200 warnings"},
		{repeat("int x = ;\n", 300), "50 errors"},
	} {
		if _, got := parseText(c.text, Options{Bits: 64}); !strings.Contains(got.Error(), c.want) {
			t.Errorf("%.40s: got %.300s, want the limit of %s", c.text, got.Error(), c.want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range chunks(f) {
		f.Add(regexp.MustCompile(`//.*|(?m)^\n`).ReplaceAllString(c.text, ""), c.options.Bits == 64)
	}
	for _, text := range validPrograms(f) {
		for part := range strings.SplitSeq(text, "\n\n") {
			f.Add(part, true)
		}
	}
	f.Fuzz(func(t *testing.T, text string, isWide bool) {
		options := Options{Bits: 32, Convention: abi.Stdcall}
		if isWide {
			options = Options{Bits: 64}
		}
		unit, diagnostics := parseText(text, options)
		if unit == nil && !diagnostics.HasErrors() {
			t.Error("no unit, and no error")
		}
		for _, d := range diagnostics {
			if at := d.Span; at.File != nil && (at.Start > at.End || at.End > len(at.File.Text)) {
				t.Errorf("%v has the range %d to %d", d.Message, at.Start, at.End)
			}
		}
		if unit != nil {
			checkTree(t, unit)
		}
	})
}
