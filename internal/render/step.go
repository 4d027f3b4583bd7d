package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"stackglass/internal/session"
)

// Heading writes which step this is, what ran, what that did and what it printed.
func (t *Text) Heading(snapshot *session.Snapshot) {
	const gap = "   "
	heading := t.Printer.T("render.step", "Step", snapshot.Step, "Steps", snapshot.Steps)
	painted := t.paint(bold, heading)
	if in := snapshot.Instruction; in != nil {
		heading += gap + safe(in.Place) + gap + safe(in.Text)
		painted += gap + t.paint(dim, safe(in.Place)) + gap + t.paint(bold, safe(in.Text))
	}
	if sentence := safe(snapshot.Sentence); width(heading)+len(gap)+2+width(sentence) <= t.Width {
		t.line(painted, gap, "  ", sentence)
	} else {
		t.line(painted)
		for _, line := range wrap(sentence, t.Width-len(gap)) {
			t.line(gap, line)
		}
	}
	if snapshot.Output != "" {
		t.line(gap, t.Printer.T("render.prints"), " ", t.paint(green, clip(strconv.Quote(snapshot.Output[:min(len(snapshot.Output), 1024)]), 4*t.Width)))
	}
}

// State writes the registers, and the instruction to come.
func (t *Text) State(snapshot *session.Snapshot) {
	digits, perLine := 2+snapshot.Bits/4, 4
	if cell := digits + 6; t.Width > 0 && perLine*cell > t.Width {
		perLine = max(1, t.Width/cell)
	}
	var cells, wide []string
	for _, r := range snapshot.Registers {
		switch {
		case r.Name == "eflags":
			cells = append(cells, t.paint(dim, r.Name)+" "+r.Value+" ["+strings.Join(snapshot.Flags, " ")+"]")
		case r.Real != "":
			wide = append(wide, t.paint(dim, r.Name)+" "+r.Real)
		case len(r.Value) > digits:
			wide = append(wide, t.paint(dim, r.Name)+" "+r.Value)
		default:
			cells = append(cells, t.paint(dim, pad(r.Name, 3))+" "+pad(r.Value, digits))
		}
	}
	for line := range slices.Chunk(cells, perLine) {
		t.line(" ", strings.Join(line, "  "))
	}
	for line := range slices.Chunk(wide, max(1, perLine/2)) {
		t.line(" ", strings.Join(line, "  "))
	}
	if in := snapshot.Next; in != nil && in.Text != "" {
		t.line(" ", t.paint(dim, t.Printer.T("render.next")), " ", safe(in.Place), "   ", safe(in.Text))
	}
}

// Hexdump writes bytes sixteen to a line, low addresses first.
func (t *Text) Hexdump(address uint64, data []byte) {
	const perLine = 16
	for line := range slices.Chunk(data, perLine) {
		text := slices.Clone(line)
		for i, b := range text {
			if b < ' ' || b > '~' {
				text[i] = '.'
			}
		}
		t.line(t.paint(dim, session.Hex(address).String()), fmt.Sprintf("  %-*s  |%s|", 3*perLine-1, fmt.Sprintf("% x", line), text))
		address += perLine
	}
}

// Prompt shows what a program has printed, before a person types its input.
func (t *Text) Prompt(printed string) {
	for line := range strings.Lines(printed) {
		t.line(t.paint(green, safe(strings.TrimSuffix(line, "\n"))))
	}
	t.line(t.paint(dim, t.Printer.T("render.waiting")))
}
