package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// direct is the mode in which stackglass compiles C itself.
type direct struct {
	isDirect, countsSteps bool
	options               string
	steps                 []stepCount
}

// stepCount is the instructions that one program runs, from stackglass's compiler and from the other.
type stepCount struct {
	name         string
	ours, theirs float64
}

func (s stepCount) ratio() float64 { return s.ours / s.theirs }

// arguments returns the command line with which stackglass runs b.
func (d *direct) arguments(b *build) []string {
	if !d.isDirect || filepath.Ext(b.source) != ".c" {
		return []string{"run", b.Assembly}
	}
	arguments := append([]string{"run", b.source}, strings.Fields(d.options)...)
	for _, flag := range b.flags {
		if flag == "-m32" || flag == "-m64" || strings.HasPrefix(flag, "-I") || strings.HasPrefix(flag, "-D") {
			arguments = append(arguments, flag)
		}
	}
	return arguments
}

func (c *comparison) countSteps(b *build) error {
	if !c.countsSteps {
		return nil
	}
	var counts []float64
	for _, arguments := range [][]string{c.arguments(b), {"run", b.Assembly}} {
		got, err := run(b.Input, c.timeout, c.stackglass, append(arguments, "--format", "json")...)
		if err != nil {
			return err
		}
		var report struct{ Steps float64 }
		if json.Unmarshal(got.Output, &report) != nil || got.Status != b.Native.Status {
			fmt.Printf("no count of steps for %s: %s\n", b.Name, firstLines(string(got.Errors)))
			return nil
		}
		counts = append(counts, report.Steps)
	}
	c.steps = append(c.steps, stepCount{b.Name, counts[0], counts[1]})
	return nil
}

func (d *direct) reportSteps() {
	if len(d.steps) == 0 {
		return
	}
	slices.SortFunc(d.steps, func(a, b stepCount) int { return cmp.Compare(b.ratio(), a.ratio()) })
	var total stepCount
	for _, s := range d.steps {
		total.ours, total.theirs = total.ours+s.ours, total.theirs+s.theirs
	}
	fmt.Printf("steps, as a share of the compiler's: %.2f in all, %.2f at the median; the highest:\n", total.ratio(), d.steps[len(d.steps)/2].ratio())
	for _, s := range d.steps[:min(len(d.steps), 8)] {
		fmt.Printf("  %.2f  %.0f against %.0f  %s\n", s.ratio(), s.ours, s.theirs, s.name)
	}
}
