package session

import (
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"stackglass/internal/build"
)

var expectation = regexp.MustCompile(`(?m)^(?:;|#|//) (says|times): (.*)`)

// TestMistakes runs the programs of testdata/mistakes. Files with the same stem are one program, and in assembly " / " is a line break.
// "blame: RULE" marks the cause of its one finding, whose words or count a "says:" or "times:" line may give. With no mark, it is correct.
func TestMistakes(t *testing.T) {
	paths, _ := filepath.Glob("testdata/mistakes/*.txt")
	if len(paths) == 0 {
		t.Fatal("no programs")
	}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		programs := map[string][]build.Input{}
		for _, file := range archive.Files {
			stem, kind, _ := strings.Cut(file.Name, ".")
			if kind != "c" {
				file.Data = []byte(strings.ReplaceAll(string(file.Data), " / ", "\n"))
			}
			programs[stem] = append(programs[stem], build.Input{Name: file.Name, Data: file.Data})
		}
		for name, files := range programs {
			t.Run(name, func(t *testing.T) { testMistake(t, files) })
		}
	}
}

func testMistake(t *testing.T, files []build.Input) {
	var text string
	for _, file := range files {
		text += string(file.Data)
	}
	s, blame := runFiles(t, files), blameComment.FindStringSubmatch(text)
	defer wantSameWhenLate(t, s, files)
	if strings.Contains(text, "; crashes") {
		want(t, "findings for a crash that breaks no rule", summary(alarms(s)), "")
		return
	}
	if blame == nil {
		wantSilence(t, s)
		return
	}
	f := onlyAlarm(t, s, blame[1])
	t.Log(f.Message, "=>", f.Fix)
	if !blameComment.MatchString(lineOf(f.Cause)) {
		t.Errorf("another line is blamed: %s", summary(alarms(s)))
	}
	for _, e := range expectation.FindAllStringSubmatch(text, -1) {
		if e[1] == "times" {
			want(t, "count", strconv.Itoa(f.Count), e[2])
		} else if !strings.Contains(f.Message+" "+f.Fix, e[2]) {
			t.Errorf("it does not say %q: %s %s", e[2], f.Message, f.Fix)
		}
	}
	korean := onlyAlarm(t, runFiles(t, files, inKorean), blame[1])
	if words := korean.Message + korean.Fix; korean.Fix == f.Fix || strings.Contains(words+f.Message+f.Fix, "<no value>") {
		t.Errorf("badly worded: %s", words)
	}
}
