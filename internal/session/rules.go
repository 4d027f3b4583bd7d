package session

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"

	"stackglass/internal/check"
	"stackglass/internal/i18n"
	"stackglass/internal/source"
)

// ruleExamples has two programs for each rule: NAME.wrong.* breaks it, and NAME.right.* is the same put right.
//
//go:embed rules
var ruleExamples embed.FS

// Rules is some or all of the rules.
type Rules struct {
	Version int    `json:"version"`
	Rules   []Rule `json:"rules"`
}

// Rule explains one rule.
type Rule struct {
	Name     check.Rule      `json:"name"`
	Severity source.Severity `json:"severity"`
	Summary  string          `json:"summary"`
	Details  string          `json:"details"`
	Wrong    Example         `json:"wrong"`
	Right    Example         `json:"right"`
}

// Example is a small program.
type Example struct {
	File string `json:"file"`
	Text string `json:"text"`
}

// DescribeRules explains the rules with these names, or with none all of them. An error is an [i18n.Message].
func DescribeRules(printer *i18n.Printer, names ...string) (*Rules, error) {
	wanted, err := RulesNamed(names...)
	if err != nil {
		return nil, err
	}
	rules := &Rules{Version: Version}
	for _, d := range check.Rules() {
		if len(wanted) == 0 || slices.Contains(wanted, d.Rule) {
			rules.Rules = append(rules.Rules, Rule{d.Rule, d.Severity, printer.T(d.Summary), printer.T(d.Details), example(d.Rule, "wrong"), example(d.Rule, "right")})
		}
	}
	return rules, nil
}

// RulesNamed checks the names of rules. An error is an [i18n.Message].
func RulesNamed(names ...string) (rules []check.Rule, err error) {
	var known []string
	for _, d := range check.Rules() {
		known = append(known, string(d.Rule))
	}
	for _, name := range names {
		if slices.Contains(known, name) {
			rules = append(rules, check.Rule(name))
		} else if near := source.Nearest(name, known); near != "" {
			return nil, i18n.M("session.misspelt-rule", "Name", name, "Nearest", near)
		} else {
			return nil, i18n.M("session.unknown-rule", "Name", name, "Rules", strings.Join(known, ", "))
		}
	}
	return rules, nil
}

// example panics if the file is missing, which the tests rule out.
func example(rule check.Rule, kind string) Example {
	files, _ := fs.Glob(ruleExamples, "rules/"+string(rule)+"."+kind+".*")
	text, _ := ruleExamples.ReadFile(files[0])
	return Example{path.Base(files[0]), string(text)}
}
