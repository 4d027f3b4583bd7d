package stackglass

import (
	"go/build"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// layers runs from the bottom up. A package may import those of lower rows, and its own subpackages or parent.
var layers = [][]string{
	{"i18n", "numeric", "testtool"},
	{"source"},
	{"x86", "softfloat", "ctype"},
	{"abi", "libm"},
	{"program", "libcdecl"},
	{"asm"},
	{"cc", "binary"},
	{"build"},
	{"machine"},
	{"libc"},
	{"process"},
	{"facts"},
	{"check"},
	{"timeline"},
	{"stack"},
	{"diagnose", "explain"},
	{"session"},
	{"render"},
	{"cli"},
}

func TestPackagesImportOnlyFromLowerRows(t *testing.T) {
	rowOf := func(path string) (string, int) {
		name := strings.Split(path, "/")[1]
		row := slices.IndexFunc(layers, func(row []string) bool { return slices.Contains(row, name) })
		if row < 0 {
			t.Errorf("%s is in no row", path)
		}
		return name, row
	}
	checked := 0
	err := filepath.WalkDir("internal", func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		pkg, err := build.ImportDir(dir, 0)
		if err != nil {
			return nil // no Go code here
		}
		name, row := rowOf(filepath.ToSlash(dir))
		for _, path := range pkg.Imports {
			if path, ours := strings.CutPrefix(path, "stackglass/"); ours {
				checked++
				if imported, importedRow := rowOf(path); imported != name && importedRow >= row {
					t.Errorf("%s imports %s, which is not below it", dir, path)
				}
			}
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d imports: %v", checked, err)
	}
}
