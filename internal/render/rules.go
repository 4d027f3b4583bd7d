package render

import (
	"slices"
	"strings"

	"stackglass/internal/session"
)

// RuleList writes a line for each rule.
func (t *Text) RuleList(rules *session.Rules) {
	for _, rule := range rules.Rules {
		t.line(t.paint(bold, pad(string(rule.Name), 21)), rule.Summary)
	}
	t.Blank()
	t.line(t.Printer.T("render.more-rules"))
}

// RuleDetails explains rules, each with a wrong and a right example. The lines that differ are marked.
func (t *Text) RuleDetails(rules *session.Rules) {
	for i, rule := range rules.Rules {
		if i > 0 {
			t.Blank()
		}
		t.line(t.paint(bold, string(rule.Name)), "  ", t.paint(severities[rule.Severity].style, t.Printer.T(severities[rule.Severity].id)))
		t.paragraph(rule.Summary + " " + rule.Details)
		t.example("render.wrong", rule.Wrong, rule.Right, "- ", red)
		t.example("render.right", rule.Right, rule.Wrong, "+ ", green)
		t.Blank()
		t.paragraph(t.Printer.T("render.ignore-rule", "Rule", string(rule.Name)))
	}
}

func (t *Text) example(heading string, shown, other session.Example, mark string, s style) {
	t.Blank()
	t.line(t.paint(bold, t.Printer.T(heading)))
	others := slices.Collect(strings.Lines(other.Text))
	for line := range strings.Lines(shown.Text) {
		if i := slices.Index(others, line); i >= 0 {
			others = slices.Delete(others, i, i+1)
			t.line("  ", strings.TrimSuffix(line, "\n"))
		} else {
			t.line(t.paint(s, mark+strings.TrimSuffix(line, "\n")))
		}
	}
}

// paragraph wraps text at its spaces.
func (t *Text) paragraph(text string) {
	const widest = 100
	for _, line := range wrap(text, min(t.Width, widest)) {
		t.line(line)
	}
}
