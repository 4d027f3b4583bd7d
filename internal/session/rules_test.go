package session

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"stackglass/internal/abi"
	"stackglass/internal/build"
	"stackglass/internal/check"
	"stackglass/internal/i18n"
	"stackglass/internal/process"
	"stackglass/internal/source"
)

var (
	optionsComment = regexp.MustCompile(`(?m)^\s*(?:;|#|//) (?:flags|options): (.*)`)
	blameComment   = regexp.MustCompile(`blame: ([a-z0-9-]+)`)
)

// runFiles records a program whose files may give options in a comment.
func runFiles(t *testing.T, files []build.Input, change ...func(*Config)) *Session {
	t.Helper()
	return run(t, "", "", append(change, func(c *Config) {
		c.Inputs, c.MaxSteps, c.Process.StackSize = files, 1_000_000, 256<<10
		for _, file := range files {
			match := optionsComment.FindSubmatch(file.Data)
			if match == nil {
				continue
			}
			switch name, isConvention := strings.CutPrefix(string(match[1]), "--convention "); {
			case isConvention:
				c.Build.Convention = abi.Named(name)
			case name == "-m64":
				c.Build.Bits = 64
			default:
				t.Fatalf("unknown options %q", name)
			}
		}
	})...)
}

func oneFile(name, text string) []build.Input { return []build.Input{{Name: name, Data: []byte(text)}} }

// alarms returns the errors and warnings.
func alarms(s *Session) []Finding {
	return slices.DeleteFunc(s.Findings(), func(f Finding) bool { return f.Severity == source.Note })
}

func lineOf(m Moment) string { return strings.Join(strings.Fields(m.Before+m.Within+m.After), " ") }

// summary leaves out steps, addresses and line numbers.
func summary(findings []Finding) (text string) {
	for _, f := range findings {
		text += fmt.Sprintf("%s in %s, %d times, at %q, caused by %q\n", f.Rule, f.Function, f.Count, lineOf(f.Moment), lineOf(f.Cause))
	}
	return text
}

func onlyAlarm(t *testing.T, s *Session, rule string) Finding {
	t.Helper()
	found := alarms(s)
	if len(found) != 1 || found[0].Rule != rule {
		t.Fatalf("want one finding of %s, got:\n%s%+v", rule, summary(found), s.Outcome())
	}
	return found[0]
}

func wantSilence(t *testing.T, s *Session) {
	t.Helper()
	if found := alarms(s); len(found) > 0 {
		t.Errorf("false alarm: %s%s", summary(found), found[0].Message)
	}
	if end := s.Outcome(); !s.hasFinished() || end.Status != 0 {
		t.Errorf("it ends in %+v", end)
	}
}

// eachCase runs a test for each program of testdata/cases/kind.
func eachCase(t *testing.T, kind string, test func(t *testing.T, path string, files []build.Input)) {
	paths, _ := filepath.Glob("testdata/cases/" + kind + "/*")
	paths = slices.DeleteFunc(paths, func(path string) bool { return filepath.Ext(path) == ".out" })
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			test(t, path, oneFile(filepath.Base(path), string(text)))
		})
	}
}

func TestWrongCases(t *testing.T) {
	eachCase(t, "wrong", func(t *testing.T, _ string, files []build.Input) {
		s := runFiles(t, files)
		f := onlyAlarm(t, s, string(blameComment.FindSubmatch(files[0].Data)[1]))
		if !blameComment.MatchString(lineOf(f.Moment) + lineOf(f.Cause)) {
			t.Errorf("another line is blamed: %s", summary(alarms(s)))
		}
		wantSameWhenLate(t, s, files)
	})
}

func TestRightCases(t *testing.T) {
	eachCase(t, "right", func(t *testing.T, path string, files []build.Input) {
		native, err := os.ReadFile(strings.TrimSuffix(path, filepath.Ext(path)) + ".out")
		if err != nil {
			t.Fatal(err)
		}
		s := runFiles(t, files)
		wantSilence(t, s)
		want(t, "output", string(s.Console.Bytes()), string(native))
		wantSameWhenLate(t, s, files)
	})
}

var (
	assemblyEntry = regexp.MustCompile(`(?m)^(main|_start):`)
	cEntry        = regexp.MustCompile(`\bmain\s*\([^)]*\)\s*\{`)
)

// wantSameWhenLate puts a long loop first, so that the rest runs when steps are no longer all watched.
func wantSameWhenLate(t *testing.T, early *Session, files []build.Input) {
	t.Helper()
	files = slices.Clone(files)
	for i, file := range files {
		switch filepath.Ext(file.Name) {
		case ".c":
			files[i].Data = cEntry.ReplaceAll(file.Data, []byte("$0\nstatic int turns; while (turns < 5000) turns++;\n"))
		case ".asm":
			files[i].Data = assemblyEntry.ReplaceAll(file.Data, []byte("$0\nmov eax, 5000\n.turn: dec eax\njnz .turn\n"))
		default:
			files[i].Data = assemblyEntry.ReplaceAll(file.Data, []byte("$0\nmovl $$5000, %eax\n99: decl %eax\njnz 99b\n"))
		}
	}
	late := runFiles(t, files)
	if late.Steps() < 10_000 {
		t.Fatal("the loop was not put in")
	}
	got, wanted := alarms(late), alarms(early)
	if late.Outcome().Kind == process.OutcomeLimit && len(got) == 1 && len(wanted) == 1 && got[0].Count > wanted[0].Count*9/10 {
		got[0].Count = wanted[0].Count // the loop has used up some of the steps
	}
	plain := strings.NewReplacer("main: ", "", "_start: ", "")
	want(t, "after a long loop", plain.Replace(summary(got)), plain.Replace(summary(wanted)))
}

func TestExamplesOfRules(t *testing.T) {
	rules, err := DescribeRules(i18n.NewPrinter(i18n.English))
	if err != nil || len(rules.Rules) != len(check.Rules()) {
		t.Fatal(rules, err)
	}
	for _, rule := range rules.Rules {
		t.Run(string(rule.Name), func(t *testing.T) {
			wantSilence(t, runFiles(t, oneFile(rule.Right.File, rule.Right.Text)))
			files := oneFile(rule.Wrong.File, rule.Wrong.Text)
			s := runFiles(t, files)
			found := onlyAlarm(t, s, string(rule.Name))
			wantSameWhenLate(t, s, files)

			ignored := runFiles(t, files, func(c *Config) { c.Ignore = []check.Rule{rule.Name} })
			want(t, "with --ignore", summary(alarms(ignored)), "")
			want(t, "steps with --ignore", ignored.Steps(), s.Steps())
			for _, line := range []int{found.Line, found.Cause.Line} {
				lines := strings.Split(rule.Wrong.Text, "\n")
				lines[line-1] += map[string]string{".c": " //", ".asm": " ;"}[filepath.Ext(rule.Wrong.File)] + " stackglass: ignore " + string(rule.Name)
				want(t, "with a comment", summary(alarms(runFiles(t, oneFile(rule.Wrong.File, strings.Join(lines, "\n"))))), "")
			}
		})
	}
}

func TestIgnoreComment(t *testing.T) {
	for comment, isIgnored := range map[string]bool{
		"# stackglass: ignore callee-saved":               true,
		"/* Stackglass:ignore varargs, CALLEE-SAVED */":   true,
		"# meant; stackglass: ignore callee-saved really": true,
		"# stackglass: ignore caller-saved":               false,
		"# stackglass: ignore":                            false,
		"\n# stackglass: ignore callee-saved":             false,
	} {
		s := run(t, "a.s", ".globl main / main: / movl $1, %ebx "+comment+" / xorl %eax, %eax / ret")
		want(t, comment, len(alarms(s)) == 0, isIgnored)
	}
}
