package stackglass

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

func TestLinksAndExamplesInTheDocsExist(t *testing.T) {
	pages, _ := filepath.Glob("docs/*.md")
	link, example := regexp.MustCompile(`\]\(([\w./-]+)(?:#[\w-]+)?\)`), regexp.MustCompile(`examples/[\w-]+\.\w+`)
	for _, page := range append(pages, "README.md", "README.ko.md") {
		data, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		paths := example.FindAllString(string(data), -1)
		for _, match := range link.FindAllStringSubmatch(string(data), -1) {
			paths = append(paths, filepath.Join(filepath.Dir(page), match[1]))
		}
		for _, path := range paths {
			if _, err := os.Stat(path); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}
