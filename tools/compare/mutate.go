package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

const (
	mutantTimeout = time.Second
	mutantSteps   = "20M"
	// leastCaught is the share of misbehaving mutants that must get a finding in the right place.
	leastCaught = 0.95
)

// mutation is the mode that breaks correct programs, and counts how often the rules say where.
type mutation struct {
	mutates bool
	share   float64 // of the mutants that are tried
	random  *rand.Rand

	scores map[string]score // by kind of mutant
}

// score counts the mutants that misbehave natively.
type score struct{ misbehave, caught, once int }

// listing is what stackglass asm prints.
type listing struct {
	Functions []struct {
		Name         string
		Instructions []struct{ Line int }
	}
}

// mutate tries the mutants of one correct build.
func (c *comparison) mutate(b *build) error {
	source, err := os.ReadFile(b.Assembly)
	if err != nil {
		return err
	}
	if _, again, err := c.buildMutant(b, string(source)); err != nil || difference(again.Native, b.Native) != "" {
		fmt.Printf("skipped %s: two runs differ\n", b.Name) // as when it prints an address
		return err
	}
	got, err := run(nil, c.timeout, c.stackglass, "asm", b.Assembly, "--format", "json")
	if err != nil {
		return err
	}
	var code listing
	if err := json.Unmarshal(got.Output, &code); err != nil {
		return fmt.Errorf("%s: %s", b.Name, firstLines(string(got.Errors)))
	}
	text, word := strings.Split(string(source), "\n"), 4
	if names64Bits.Match(source) {
		word = 8
	}
	for _, function := range code.Functions {
		var lines []int
		for _, in := range function.Instructions {
			if in.Line > 0 && !slices.Contains(lines, in.Line) {
				lines = append(lines, in.Line)
			}
		}
		calls := regexp.MustCompile(`^(call|jmp)[lq]?\s+` + regexp.QuoteMeta(function.Name) + `\b`)
		isNear := func(line int) bool {
			return slices.Contains(lines, line) || line > 0 && calls.MatchString(instructionOn(text[line-1]))
		}
		for _, m := range mutantsOf(text, lines, word, filepath.Ext(b.Assembly) == ".asm") {
			if c.random.Float64() >= c.share {
				continue
			}
			if err := c.try(b, m, m.applyTo(text), isNear); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *comparison) buildMutant(original *build, source string) (path string, b *build, err error) {
	hash := sha256.Sum256([]byte(source))
	path = filepath.Join(c.cache, fmt.Sprintf("mutant-%x%s", hash[:8], filepath.Ext(original.Assembly)))
	if err := os.WriteFile(path, []byte(source), 0o644); err != nil {
		return "", nil, err
	}
	b, err = c.build(path, nil, mutantTimeout)
	return path, b, err
}

// try scores a mutant, if it misbehaves natively.
func (c *comparison) try(original *build, m mutant, source string, isNear func(line int) bool) error {
	path, b, err := c.buildMutant(original, source)
	if err != nil {
		return err
	}
	if b.Problem != "" && !b.Native.TimedOut {
		return fmt.Errorf("%s, %s: %s", original.Name, m, b.Problem)
	}
	if difference(b.Native, original.Native) == "" {
		return nil
	}
	findings, err := c.check(nil, path, "--max-steps", mutantSteps)
	if err != nil {
		return err
	}
	s := c.scores[m.kind]
	s.misbehave++
	if slices.ContainsFunc(findings, func(f finding) bool { return isNear(f.Line) || isNear(f.Cause.Line) }) {
		if s.caught++; len(findings) == 1 {
			s.once++
		}
	} else {
		fmt.Printf("MISSED %s: %s, %s\n  stackglass check %s\n%s", m.kind, original.Name, m, path, describe(findings))
	}
	c.scores[m.kind] = s
	return nil
}

func (m *mutation) total() (all score) {
	for kind, s := range m.scores {
		if kind != repeated {
			all = score{all.misbehave + s.misbehave, all.caught + s.caught, all.once + s.once}
		}
	}
	return all
}

// reportScores prints them, and reports whether enough mutants were caught.
func (m *mutation) reportScores() bool {
	all := m.total()
	for _, kind := range slices.Sorted(maps.Keys(m.scores)) {
		s := m.scores[kind]
		fmt.Printf("%-12s %4d of %4d\n", kind, s.caught, s.misbehave)
	}
	share := float64(all.caught) / float64(max(all.misbehave, 1))
	fmt.Printf("deleted or changed: %d misbehave natively; %d (%.1f%%) get a finding in the function or at its call, and %d no other\n",
		all.misbehave, all.caught, 100*share, all.once)
	return share >= leastCaught
}
