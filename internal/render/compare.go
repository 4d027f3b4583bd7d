package render

import (
	"fmt"
	"slices"

	"stackglass/internal/session"
	"stackglass/internal/stack"
)

// aspect is one thing that calls are compared by: a heading, and a few lines for each call.
type aspect struct {
	id    string
	lines func(*session.Call) []string
}

const (
	maxColumn = 46
	gutter    = 3
)

func (t *Text) aspects() []aspect {
	return []aspect{
		{"render.arguments", func(call *session.Call) (lines []string) {
			for _, argument := range call.Arguments {
				lines = append(lines, argument.Name+": "+argument.Place)
			}
			return lines
		}},
		{"render.returns", func(call *session.Call) []string { return slices.DeleteFunc([]string{call.Result}, isEmpty) }},
		{"render.cleanup", func(call *session.Call) []string { return []string{call.Cleanup} }},
		{"render.caller-code", func(call *session.Call) []string { return codeLines(call.CallerCode) }},
		{"render.callee-code", func(call *session.Call) []string { return codeLines(call.CalleeCode) }},
		{"render.cost", func(call *session.Call) []string {
			return []string{
				t.Printer.T("render.code-bytes", "Caller", call.CallerBytes, "Callee", call.CalleeBytes, "Total", call.CallerBytes+call.CalleeBytes),
				t.Printer.T("render.steps-run", "Count", call.Steps),
			}
		}},
		{"render.frame", func(call *session.Call) (lines []string) {
			for _, slot := range call.Slots {
				line := fmt.Sprintf("%-7s%s", slot.Offset, slot.Label)
				if slot.WrittenAt != nil && slot.Role == stack.Argument {
					line += " = " + slot.Value
				}
				lines = append(lines, line)
			}
			if t.Flip {
				slices.Reverse(lines)
			}
			return lines
		}},
	}
}

func isEmpty(text string) bool { return text == "" }

func codeLines(code []session.Listed) (lines []string) {
	for _, in := range code {
		if in.Label != "" {
			lines = append(lines, in.Label+":")
		}
		lines = append(lines, in.Text)
	}
	return lines
}

// Comparison writes calls side by side, as many to a table as the width allows.
func (t *Text) Comparison(comparison *session.Comparison) {
	aspects, column := t.aspects(), 0
	for i := range comparison.Calls {
		for _, a := range aspects {
			for _, line := range a.lines(&comparison.Calls[i]) {
				column = max(column, min(width(safe(line)), maxColumn))
			}
		}
	}
	perTable := max(2, (t.Width-2+gutter)/(column+gutter))
	tables := (len(comparison.Calls) + perTable - 1) / perTable
	t.line(t.paint(bold, safe(comparison.Calls[0].Title)))
	for calls := range slices.Chunk(comparison.Calls, (len(comparison.Calls)+tables-1)/tables) {
		t.Blank()
		t.columns(calls, column, cyan, func(call *session.Call) []string { return []string{call.Asked} })
		for _, a := range aspects {
			if slices.ContainsFunc(calls, func(call session.Call) bool { return len(a.lines(&call)) > 0 }) {
				t.line(t.paint(bold, t.Printer.T(a.id)))
				t.columns(calls, column, plain, a.lines)
			}
		}
	}
	var remarks []string
	for _, call := range comparison.Calls {
		if call.Remark != "" && !slices.Contains(remarks, call.Remark) {
			remarks = append(remarks, call.Remark)
			t.Blank()
			t.line(safe(call.Remark))
		}
	}
}

func (t *Text) columns(calls []session.Call, column int, s style, linesOf func(*session.Call) []string) {
	all, height := make([][]string, len(calls)), 0
	for i := range calls {
		all[i] = linesOf(&calls[i])
		height = max(height, len(all[i]))
	}
	for row := range height {
		parts := []string{"  "}
		for _, lines := range all {
			text := ""
			if row < len(lines) {
				text = clip(safe(lines[row]), column)
			}
			parts = append(parts, t.paint(s, text), pad("", column+gutter-width(text)))
		}
		t.line(parts...)
	}
}
