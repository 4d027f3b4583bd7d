package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

type finding struct {
	Rule, Severity, Message string
	Line                    int
	Cause                   struct{ Line int }
}

// check returns the errors and warnings that the rules give. A program that cannot be built has none.
func (c *comparison) check(input []byte, arguments ...string) ([]finding, error) {
	got, err := run(input, c.timeout, c.stackglass, append([]string{"check", "--format", "json"}, arguments...)...)
	if err != nil {
		return nil, err
	}
	var report struct{ Findings []finding }
	if err := json.Unmarshal(got.Output, &report); err != nil {
		return nil, fmt.Errorf("check %s: %w\n  %s", strings.Join(arguments, " "), err, firstLines(string(got.Errors)))
	}
	return slices.DeleteFunc(report.Findings, func(f finding) bool { return f.Severity == "note" }), nil
}

// reportFindings lists those of a program that is meant to be correct.
func (c *comparison) reportFindings(b *build, ran result) error {
	if !c.wantsSilence || len(ran.Errors) == 0 || ran.TimedOut {
		return nil // run writes findings to standard error
	}
	arguments := c.arguments(b)[1:]
	findings, err := c.check(b.Input, arguments...)
	if len(findings) > 0 {
		c.accused++
		fmt.Printf("FINDINGS %s\n  stackglass check %s\n%s", b.Name, strings.Join(arguments, " "), describe(findings))
	}
	return err
}

func describe(findings []finding) (lines string) {
	for _, f := range findings {
		lines += fmt.Sprintf("  line %d, cause %d: %s: %s\n", f.Line, f.Cause.Line, f.Rule, f.Message)
	}
	return lines
}
