package cpp

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"stackglass/internal/source"
	"stackglass/internal/testtool"
)

var (
	update = flag.Bool("update", false, "remake testdata/*.i with gcc -E")
	rounds = flag.Int("rounds", 40, "random programs to compare with gcc -E")
	corpus = flag.String("corpus", "", "a folder of C files to compare with gcc -E")
)

func texts(tokens []Token) (all []string) {
	for _, t := range tokens {
		if t.Kind == Pragma {
			all = append(append(all, "#", "pragma"), lexed(t.Text)...)
		} else if t.Kind != EOF {
			all = append(all, t.Text)
		}
	}
	return all
}

func lexed(text string) []string { return texts(new(preprocessor).lexText(text, source.Span{})) }

func fromDisk(t *testing.T, path string, o Options) ([]string, source.Diagnostics) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	o.ReadFile = os.ReadFile
	tokens, diagnostics := Preprocess(source.NewFile(path, string(data)), o)
	return texts(tokens), diagnostics
}

func gccPreprocess(arguments ...string) (string, error) {
	output, err := exec.Command("gcc", append([]string{"-E", "-P", "-w"}, arguments...)...).Output()
	return string(output), err
}

func TestFilesGiveTheTokensThatGCCDid(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.c")
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			path, recorded := filepath.ToSlash(path), strings.TrimSuffix(path, ".c")+".i"
			if *update {
				output := testtool.Run(t, ".", "gcc", "-m32", "-E", "-P", "-w", "-Itestdata/first", "-Itestdata/second", "-DONE", "-DTWICE(x)=x x", path)
				if err := os.WriteFile(recorded, output, 0o644); err != nil {
					t.Fatal(err)
				}
			}
			want, _ := os.ReadFile(recorded)
			got, diagnostics := fromDisk(t, path, Options{
				Bits: 32, IncludeDirs: []string{"testdata/first", "testdata/second"}, Defines: []string{"ONE", "TWICE(x)=x x"},
			})
			if diff := cmp.Diff(lexed(string(want)), got); diff != "" || len(diagnostics) > 0 {
				t.Errorf("%v\n-gcc +ours:\n%s", diagnostics, diff)
			}
		})
	}
}

// spacesAside overlooks that # does not always keep the space beside a macro that expands to nothing, which C leaves open.
var spacesAside = cmp.Comparer(func(a, b string) bool { return strings.ReplaceAll(a, " ", "") == strings.ReplaceAll(b, " ", "") })

// compareWithGCC has both preprocess a file, and reports whether gcc took it.
func compareWithGCC(t *testing.T, path string, o Options, gccOptions ...string) bool {
	t.Helper()
	want, err := gccPreprocess(append(gccOptions, path)...)
	got, diagnostics := fromDisk(t, path, o)
	text, _ := os.ReadFile(path)
	text = text[:min(len(text), 2000)]
	// gcc expands an argument even for a __VA_OPT__ that it drops, and so may find errors that do not matter.
	if diagnostics.HasErrors() != (err != nil) && (err == nil || !strings.Contains(string(text), "__VA_OPT__")) {
		t.Errorf("%s\n%s\ngcc: %v\nours: %v", path, text, err, diagnostics)
	} else if diff := cmp.Diff(lexed(want), got, spacesAside); err == nil && diff != "" {
		t.Errorf("%s\n%s\n-gcc +ours:\n%s", path, text, diff)
	}
	return err == nil
}

func compareRandomPrograms(t *testing.T, generate func(*rand.Rand) string) {
	testtool.Need(t, "gcc")
	path, taken := filepath.Join(t.TempDir(), "random.c"), 0
	for seed := 0; seed < *rounds && !t.Failed(); seed++ {
		if err := os.WriteFile(path, []byte(generate(rand.New(rand.NewPCG(uint64(seed), 1)))), 0o644); err != nil {
			t.Fatal(err)
		}
		if compareWithGCC(t, path, Options{Bits: 64}) {
			taken++
		}
	}
	if t.Logf("gcc took %d of %d", taken, *rounds); taken < *rounds/4 {
		t.Error("too few programs are valid")
	}
}

func pick(r *rand.Rand, choices ...string) string { return choices[r.IntN(len(choices))] }

// randomTokens returns names, balanced calls and, in a macro's body, operators on its parameters.
func randomTokens(r *rand.Rand, depth int, parameters ...string) string {
	var text strings.Builder
	name := func() string {
		return pick(r, append([]string{"A", "B", "f", "g", "h", "k", "n", "1"}, parameters...)...)
	}
	for range r.IntN(4) {
		switch choice := r.IntN(12); {
		case choice < 4 && depth > 0:
			text.WriteString(pick(r, "f", "g", "h", "", name()) + "(" + randomTokens(r, depth-1, parameters...) + ")")
		case choice == 4 && depth > 0:
			text.WriteString(pick(r, "g", "h") + "(" + randomTokens(r, depth-1, parameters...) + "," + randomTokens(r, depth-1, parameters...) + ")")
		case choice == 5 && len(parameters) > 0:
			text.WriteString(pick(r, name()+"##"+name(), "#"+pick(r, parameters...), "(n , ## "+parameters[len(parameters)-1]+")"))
		case choice == 6 && len(parameters) == 2 && parameters[1] == "__VA_ARGS__":
			text.WriteString(pick(r, "", "", "#", "k##") + "__VA_OPT__(" + randomTokens(r, depth-1, "x") + ")" + pick(r, "", "", "##x"))
		default:
			text.WriteString(name())
		}
		text.WriteString(pick(r, " ", " ", "+", " - "))
	}
	return text.String()
}

func TestRandomMacrosExpandAsInGCC(t *testing.T) {
	compareRandomPrograms(t, func(r *rand.Rand) string {
		return fmt.Sprintf("#define A %s\n#define B %s\n#define f(x...) %s\n#define g(x, y...) %s\n#define h(x, ...) %s\n%s\n%s\n%s\n",
			randomTokens(r, 1), randomTokens(r, 1), randomTokens(r, 2, "x"), randomTokens(r, 2, "x", "y"),
			randomTokens(r, 2, "x", "__VA_ARGS__"), randomTokens(r, 3), randomTokens(r, 3), randomTokens(r, 3))
	})
}

func randomCondition(r *rand.Rand, depth int) string {
	if depth == 0 {
		return pick(r, "0", "1", "2", "3u", "63", "64", "077", "0x7fffffffffffffff", "0xffffffffffffffff", "9223372036854775808", "5LL",
			"'a'", `'\377'`, `'\n'`, "'ab'", `L'\xffffffff'`, "U'가'", "0b11", "name", "defined name", "defined(linux)")
	}
	a, b := randomCondition(r, depth-1), randomCondition(r, r.IntN(depth))
	switch r.IntN(8) {
	case 0:
		return pick(r, "- ", "~", "!", "+ ") + a
	case 1:
		return "(" + a + ")"
	case 2:
		return a + " ? " + b + " : " + randomCondition(r, depth-1)
	case 3:
		return a + pick(r, " / ", " % ") + pick(r, "3", "-1", "7u")
	}
	return a + " " + pick(r, strings.Fields("+ - * << >> < > <= >= == != & | ^ && ||")...) + " " + b
}

func TestRandomConditionsHoldAsInGCC(t *testing.T) {
	compareRandomPrograms(t, func(r *rand.Rand) string {
		var text strings.Builder
		for n := range 20 {
			fmt.Fprintf(&text, "#define E%d (%s)\n", n, randomCondition(r, 4))
			for i, test := range []string{"", "< 0", "& 1", "& 2", ">> 63 > 0", "% 7 == 3"} {
				fmt.Fprintf(&text, "#if E%d %s\nholds_%[1]d_%[3]d\n#endif\n", n, test, i)
			}
		}
		return text.String()
	})
}

// gcc is given our headers, so that only the preprocessors differ.
func TestCorpusGivesTheTokensOfGCC(t *testing.T) {
	if *corpus == "" {
		t.Skip("needs -corpus")
	}
	testtool.Need(t, "gcc")
	headers, count := t.TempDir(), 0
	writeHeaders(t, headers)
	dated := regexp.MustCompile(`__(DATE|TIME)__`)
	_ = filepath.WalkDir(*corpus, func(path string, _ os.DirEntry, _ error) error {
		if text, _ := os.ReadFile(path); strings.HasSuffix(path, ".c") && !dated.Match(text) {
			count++
			compareWithGCC(t, path, Options{Bits: 64, IncludeDirs: []string{"/usr/include/csmith"}}, "-nostdinc", "-I/usr/include/csmith", "-I"+headers)
		}
		return nil
	})
	t.Logf("compared %d files", count)
}
