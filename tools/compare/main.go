// Compare runs programs natively and under stackglass, and reports each that differs in output or exit status.
//
//	go run ./tools/compare [-cc clang] [-flags "-m32 -O2"]... FILE|FOLDER...
//	go run ./tools/compare -csmith 200
//	go run ./tools/compare -direct [-options "--convention stdcall"] [-steps] FILE|FOLDER...
//	go run ./tools/compare -findings FILE|FOLDER...
//	go run ./tools/compare -mutate [-share 0.1] FILE|FOLDER...
//
// A .c file goes through the compiler's -S once for each -flags, and both sides get that assembly.
// With -direct, stackglass gets the C file itself, and those of the flags that it shares with gcc.
// A .s or .asm file is taken as it is. NAME.in, if there is one, is the input.
// With -findings, an error or a warning from a rule is reported too. With -mutate, each program is
// broken by one push, pop, clean-up or ret at a time, and the rules must say where.
// The programs really run on this computer, so give it only ones that you trust.
package main

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

type comparison struct {
	stackglass, compiler, cache string
	variants                    [][]string // of compiler flags
	timeout                     time.Duration
	prepareOnly, wantsSilence   bool
	direct
	mutation

	same, different, skipped, accused int
	emulated                          time.Duration
}

func main() {
	var c comparison
	flag.StringVar(&c.stackglass, "stackglass", "", "the `binary` to test (default: build ./cmd/stackglass)")
	flag.StringVar(&c.compiler, "cc", "gcc", "the C `compiler`")
	flag.StringVar(&c.cache, "cache", filepath.Join(os.TempDir(), "stackglass-compare"), "the `folder` that keeps builds and native results")
	flag.DurationVar(&c.timeout, "timeout", time.Minute, "the longest that one run may take")
	flag.BoolVar(&c.prepareOnly, "prepare", false, "only fill the cache")
	flag.BoolVar(&c.wantsSilence, "findings", false, "also report each program that gets an error or a warning from a rule")
	flag.Func("flags", "compiler `flags` for one build; repeat for more (default: -O0 and -O2, both widths, both syntaxes)", func(flags string) error {
		c.variants = append(c.variants, strings.Fields(flags))
		return nil
	})
	flag.BoolVar(&c.isDirect, "direct", false, "have stackglass compile the C files itself (default flags: -O0, both widths)")
	flag.StringVar(&c.options, "options", "", "with -direct, more `options` for stackglass")
	flag.BoolVar(&c.countsSteps, "steps", false, "with -direct, compare the number of instructions run with that of the compiler's assembly")
	flag.BoolVar(&c.mutates, "mutate", false, "count the mutants of each program that the rules catch (default flags: AT&T syntax only)")
	flag.Float64Var(&c.share, "share", 1, "with -mutate, the `share` of mutants to try")
	count := flag.Int("csmith", 0, "compare this `many` Csmith programs")
	seed := flag.Int("seed", 1, "the first Csmith `seed`, and that of -share")
	include := flag.String("csmith-include", "/usr/include/csmith", "the `folder` of csmith.h")
	flag.Parse()
	if flag.NArg() == 0 && *count == 0 {
		flag.Usage()
		os.Exit(2)
	}

	err := c.setUp(*seed)
	if err == nil {
		err = errors.Join(c.comparePaths(flag.Args()), c.compareCsmith(*count, *seed, *include))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "compare:", err)
		os.Exit(2)
	}
	if c.mutates {
		if !c.reportScores() {
			os.Exit(1)
		}
		return
	}
	c.reportSteps()
	fmt.Printf("%d same, %d different, %d skipped; %.1f s in stackglass\n", c.same, c.different, c.skipped, c.emulated.Seconds())
	if c.wantsSilence {
		fmt.Printf("%d with findings\n", c.accused)
	}
	if c.different+c.accused > 0 || c.same == 0 && !c.prepareOnly {
		os.Exit(1)
	}
}

func (c *comparison) setUp(seed int) (err error) {
	c.random, c.scores = rand.New(rand.NewPCG(uint64(seed), 0)), map[string]score{}
	if c.variants == nil && c.isDirect {
		c.variants = [][]string{{"-O0", "-m32", "-masm=att"}, {"-O0", "-m64", "-masm=att"}}
	}
	if c.variants == nil {
		for _, level := range []string{"-O0", "-O2"} {
			for _, width := range []string{"-m32", "-m64"} {
				c.variants = append(c.variants, []string{level, width, "-masm=att"})
				if !c.mutates {
					c.variants = append(c.variants, []string{level, width, "-masm=intel"})
				}
			}
		}
	}
	if c.cache, err = filepath.Abs(c.cache); err != nil {
		return err
	}
	if err := os.MkdirAll(c.cache, 0o755); err != nil || c.prepareOnly {
		return err
	}
	if c.stackglass == "" {
		c.stackglass = filepath.Join(c.cache, "stackglass")
		return tool(".", "go", "build", "-o", c.stackglass, "stackglass/cmd/stackglass")
	}
	if filepath.Base(c.stackglass) != c.stackglass {
		c.stackglass, err = filepath.Abs(c.stackglass)
	}
	return err
}

func (c *comparison) comparePaths(paths []string) error {
	for _, root := range paths {
		err := filepath.WalkDir(root, func(path string, entry os.DirEntry, err error) error {
			if err != nil || entry.IsDir() || !slices.Contains([]string{".c", ".s", ".asm"}, filepath.Ext(path)) {
				return err
			}
			return c.compareFile(path)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *comparison) compareFile(path string) error {
	variants := c.variants
	if filepath.Ext(path) != ".c" {
		variants = [][]string{nil}
	}
	for _, flags := range variants {
		b, err := c.build(path, flags, c.timeout)
		switch {
		case err != nil:
			return err
		case b.Problem != "":
			c.skipped++
			fmt.Printf("skipped %s: %s\n", b.Name, b.Problem)
		default:
			if err := c.compare(b); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *comparison) compare(b *build) error {
	if c.prepareOnly {
		return nil
	}
	if c.mutates {
		return c.mutate(b)
	}
	start := time.Now()
	arguments := c.arguments(b)
	got, err := run(b.Input, c.timeout, c.stackglass, arguments...)
	if err != nil {
		return err
	}
	c.emulated += time.Since(start)
	if err := c.reportFindings(b, got); err != nil {
		return err
	}
	if how := difference(got, b.Native); how != "" {
		c.different++
		fmt.Printf("DIFFERENT %s: %s\n  stackglass %s\n  %s\n", b.Name, how, strings.Join(arguments, " "), firstLines(string(got.Errors)))
		return nil
	}
	c.same++
	return c.countSteps(b)
}

// difference leaves standard error out, since stackglass puts its findings there.
func difference(got, want result) string {
	switch {
	case got.TimedOut:
		return "timed out"
	case got.Status != want.Status:
		return fmt.Sprintf("status %d, want %d", got.Status, want.Status)
	}
	gotLines, wantLines := strings.SplitAfter(string(got.Output), "\n"), strings.SplitAfter(string(want.Output), "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			return fmt.Sprintf("line %d is %.200q, want %.200q", i+1, gotLines[i], wantLines[i])
		}
	}
	return ""
}

func firstLines(text string) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	return strings.Join(lines[:min(len(lines), 4)], "\n  ")
}
