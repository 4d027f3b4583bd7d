package i18n

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"text/template"

	"github.com/pelletier/go-toml/v2"
)

// texts returns every form of every message of a language, by ID.
func texts(t *testing.T, l Language) map[string][]string {
	all := map[string][]string{}
	files, _ := fs.Glob(catalogs, "messages/*."+string(l)+".toml")
	for _, file := range files {
		data, _ := catalogs.ReadFile(file)
		var entries map[string]any
		if err := toml.Unmarshal(data, &entries); err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		topic, _, _ := strings.Cut(filepath.Base(file), ".")
		for key, entry := range entries {
			id := topic + "." + key
			if forms, plural := entry.(map[string]any); plural {
				for _, form := range forms {
					all[id] = append(all[id], fmt.Sprint(form))
				}
			} else {
				all[id] = []string{entry.(string)}
			}
		}
	}
	return all
}

func placeholders(forms []string) []string {
	var names []string
	for _, action := range regexp.MustCompile(`{{.*?}}`).FindAllString(strings.Join(forms, " "), -1) {
		names = append(names, regexp.MustCompile(`\.[A-Z]\w*`).FindAllString(action, -1)...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestBothLanguagesHaveEveryMessageWithTheSameValues(t *testing.T) {
	english, korean := texts(t, English), texts(t, Korean)
	for id, forms := range english {
		if korean[id] == nil {
			t.Errorf("%s has no Korean text", id)
		} else if en, ko := placeholders(forms), placeholders(korean[id]); !slices.Equal(en, ko) {
			t.Errorf("%s uses %v in English and %v in Korean", id, en, ko)
		}
	}
	for id := range korean {
		if english[id] == nil {
			t.Errorf("%s has no English text", id)
		}
	}
}

func TestEveryMessageLoads(t *testing.T) {
	for _, l := range []Language{English, Korean} {
		printer := NewPrinter(l)
		for id, forms := range texts(t, l) {
			for _, form := range forms {
				if _, err := template.New(id).Parse(form); err != nil {
					t.Error(err)
				}
			}
			if got := printer.T(id, "Count", 2); strings.HasPrefix(got, id+"[") {
				t.Errorf("%s does not load in %s", id, l)
			}
		}
	}
}

// These particles change with the sound before them, which is unknown for a name or a number.
func TestNoKoreanParticleDependsOnAValue(t *testing.T) {
	particle := regexp.MustCompile("}}[\\]'\"`]*(\\([^)]*\\))?(은|는|이|가|을|를|과|와|으로|로|이나|나|이라|라|이며|이고|예요)([^가-힣]|$|부터|는|서)|\\((는|가|를|와|으|이)\\)")
	for id, forms := range texts(t, Korean) {
		for _, form := range forms {
			if found := particle.FindString(form); found != "" {
				t.Errorf("%s: %q depends on the value before it", id, found)
			}
		}
	}
}

// An ID is always written whole in the source, so that this test can match the two sides.
func TestSourceAndCatalogsNameTheSameMessages(t *testing.T) {
	english := texts(t, English)
	topics := map[string]bool{}
	for id := range english {
		topic, _, _ := strings.Cut(id, ".")
		topics[topic] = true
	}
	literal := regexp.MustCompile(`"((?:` + strings.Join(slices.Collect(maps.Keys(topics)), "|") + `)\.[a-z0-9-]+)"`)
	unused := maps.Clone(english)
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		code, err := os.ReadFile(path)
		for _, match := range literal.FindAllSubmatch(code, -1) {
			id := string(match[1])
			if english[id] == nil {
				t.Errorf("%s uses %s, which is in no catalog", path, id)
			}
			delete(unused, id)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for id := range unused {
		t.Errorf("nothing uses %s", id)
	}
}

func TestPluralsListsAndNesting(t *testing.T) {
	list := M("common.raw", "Text", []Message{M("common.bytes", "Count", 1), M("common.bytes", "Count", uint64(8)), Raw("{{.X}}")})
	for l, want := range map[Language]string{English: "1 byte, 8 bytes, {{.X}}", Korean: "1바이트, 8바이트, {{.X}}"} {
		if got := NewPrinter(l).Text(list); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
