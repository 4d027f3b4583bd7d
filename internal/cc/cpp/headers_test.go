package cpp

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"stackglass/internal/libcdecl"
	"stackglass/internal/source"
	"stackglass/internal/testtool"
)

var innerInclude = regexp.MustCompile(`#include <(bits/.*)>`)

// allHeaders returns the text of each built-in header, those under bits/ too.
func allHeaders() map[string]string {
	all := map[string]string{}
	for names := libcdecl.Headers(); len(names) > 0; names = names[1:] {
		all[names[0]], _ = libcdecl.Header(names[0])
		for _, match := range innerInclude.FindAllStringSubmatch(all[names[0]], -1) {
			names = append(names, match[1])
		}
	}
	return all
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	_ = os.MkdirAll(filepath.Dir(path), 0o755)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func writeHeaders(t *testing.T, dir string) {
	for name, text := range allHeaders() {
		writeFile(t, filepath.Join(dir, name), text)
	}
}

func preprocessed(t *testing.T, text string, bits int) string {
	t.Helper()
	tokens, diagnostics := Preprocess(source.NewFile("probe.c", text), Options{Bits: bits})
	if len(diagnostics) > 0 {
		t.Fatal(diagnostics)
	}
	return strings.Join(texts(tokens), " ") + "\n"
}

func TestEachHeaderCompilesAloneAndTwice(t *testing.T) {
	testtool.Need(t, "gcc")
	dir := t.TempDir()
	for _, bits := range []int{32, 64} {
		arguments := []string{fmt.Sprint("-m", bits), "-fsyntax-only", "-Wall", "-Werror", "-fpreprocessed"}
		for _, name := range libcdecl.Headers() {
			path := filepath.Join(dir, name+".c")
			writeFile(t, path, preprocessed(t, fmt.Sprintf("#define _GNU_SOURCE\n#include <%s>\n#include <%[1]s>\n", name), bits))
			arguments = append(arguments, path)
		}
		testtool.Run(t, dir, "gcc", arguments...)
	}
}

var (
	constantMacro = regexp.MustCompile(`(?m)^#define ([A-Z_][A-Za-z0-9_]*) \S`)
	typedefNames  = regexp.MustCompile(`(?m)^typedef (?:.*\} |[^{(,]* )(\w+(?:\[1\])?(?:, [\w\[\]]+)*);`)
	structBody    = regexp.MustCompile(`(?ms)^(?:(struct \w+) \{(.*?)\};|typedef struct \{([^\n]*)\} (\w+);)`)
	memberName    = regexp.MustCompile(`\b([a-z]\w*)[,;]`)
)

// notInGlibc are the names that are ours, or Visual C's.
var notInGlibc = regexp.MustCompile(`^(__STACKGLASS__|__STDC_NO_.*|__DATE__|__TIME.*|__PRI.*|_TRUNCATE|errno_t|\w+_s|gets)$`)

// probe returns a program that prints the type and value of each constant and the layout of each type.
func probe() string {
	var text strings.Builder
	text.WriteString("#define _GNU_SOURCE\n")
	for _, name := range libcdecl.Headers() {
		if name != "tgmath.h" {
			fmt.Fprintf(&text, "#include <%s>\n", name)
		}
	}
	text.WriteString(`
#define KIND(t) _Generic((t *)0, int *: 1, unsigned *: 2, long *: 3, unsigned long *: 4, long long *: 5, unsigned long long *: 6, \
	short *: 7, unsigned short *: 8, signed char *: 9, unsigned char *: 10, float *: 11, double *: 12, long double *: 13, default: 0)
#define TYPE(name, t) printf("%s %d %zu %zu\n", name, KIND(t), sizeof(t), _Alignof(t));
#define CONSTANT(x) { __typeof__(x) v = x; TYPE(#x, __typeof__(x)) bytes(&v, KIND(__typeof__(x)) == 13 ? 10 : sizeof v); }
static void bytes(const void *p, int n) { while (n--) printf("%02x", ((unsigned char *)p)[n]); puts(""); }
int main(void) {
`)
	headers := allHeaders()
	headers["predefined.h"] = predefined
	for _, name := range slices.Sorted(maps.Keys(headers)) {
		for _, match := range constantMacro.FindAllStringSubmatch(headers[name], -1) {
			switch macro := match[1]; {
			case notInGlibc.MatchString(macro):
			case strings.HasSuffix(macro, "_TYPE__"):
				fmt.Fprintf(&text, "TYPE(%q, %[1]s)\n", macro)
			default:
				fmt.Fprintf(&text, "#ifdef %s\nCONSTANT(%[1]s)\n#endif\n", macro)
			}
		}
		for _, match := range typedefNames.FindAllStringSubmatch(headers[name], -1) {
			for typeName := range strings.SplitSeq(strings.ReplaceAll(match[1], "[1]", ""), ", ") {
				if !notInGlibc.MatchString(typeName) {
					fmt.Fprintf(&text, "TYPE(%q, %[1]s)\n", typeName)
				}
			}
		}
		for _, match := range structBody.FindAllStringSubmatch(headers[name], -1) {
			typeName := match[1] + match[4]
			fmt.Fprintf(&text, "TYPE(%q, %[1]s)\n", typeName)
			for _, member := range memberName.FindAllStringSubmatch(match[2]+match[3], -1) {
				fmt.Fprintf(&text, "TYPE(%q, __typeof__(((%s *)0)->%[1]s)) CONSTANT(offsetof(%s, %[1]s))\n", member[1], typeName)
			}
		}
	}
	return text.String() + "}\n"
}

func TestConstantsAndTypesAreThoseOfGlibc(t *testing.T) {
	testtool.NeedGCC32(t)
	dir := t.TempDir()
	for _, bits := range []int{32, 64} {
		run := func(text string) []string {
			writeFile(t, filepath.Join(dir, "probe.c"), text)
			testtool.Run(t, dir, "gcc", fmt.Sprint("-m", bits), "-w", "probe.c", "-o", "probe")
			return strings.Split(string(testtool.Run(t, dir, "./probe")), "\n")
		}
		want, got := run(probe()), run(preprocessed(t, probe(), bits))
		if diff := cmp.Diff(want, got); diff != "" || len(got) < 1500 {
			t.Errorf("%d bits, %d lines; -glibc +ours:\n%s", bits, len(got), diff)
		}
	}
}

// Declaring a function again is an error unless the types agree, and taking its address shows that glibc has the name.
func TestPrototypesAreThoseOfGlibc(t *testing.T) {
	testtool.NeedGCC32(t)
	prototype := regexp.MustCompile(`(?m)^(?:_Noreturn )?([\w *]+[ *])(\w+)(\(.*\));$`)
	includes, declarations, uses := "#define _GNU_SOURCE\n", "", ""
	for _, name := range libcdecl.Headers() {
		text, _ := libcdecl.Header(name)
		if name != "tgmath.h" {
			includes += "#include <" + name + ">\n"
		}
		for _, match := range prototype.FindAllStringSubmatch(text, -1) {
			if !notInGlibc.MatchString(match[2]) {
				declarations += match[1] + "(" + match[2] + ")" + match[3] + ";\n"
				uses += match[2] + ",\n"
			}
		}
	}
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "probe.c"), includes+declarations+"void *uses[] = {"+uses+"};\nint main(void) {}\n")
	for _, width := range []string{"-m32", "-m64"} {
		testtool.Run(t, dir, "gcc", width, "-w", "probe.c", "-lm")
	}
}
