// Package render draws snapshots and reports as text. It lays out what session
// gives it, and decides nothing about the program.
package render

import (
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"stackglass/internal/i18n"
)

// Text writes text for a terminal or a file. Write errors are the writer's to keep, as a bufio.Writer does.
type Text struct {
	Out     io.Writer
	Printer *i18n.Printer
	Colour  bool
	ASCII   bool // no box-drawing characters
	Flip    bool // low addresses on top
	Width   int  // in columns, which pictures and sentences are fitted to; 0 for no limit
	// IsScreen fits errors and notes to Width too. In a file each stays on one line, for grep and editors.
	IsScreen bool
}

// style is the parameters of an ANSI colour sequence.
type style string

const (
	plain   style = ""
	bold    style = "1"
	dim     style = "2"
	red     style = "1;31"
	green   style = "32"
	yellow  style = "33"
	blue    style = "34"
	magenta style = "35"
	cyan    style = "36"
)

func (t *Text) paint(s style, text string) string {
	if !t.Colour || s == plain || strings.TrimSpace(text) == "" {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

func (t *Text) line(parts ...string) {
	_, _ = io.WriteString(t.Out, strings.TrimRight(strings.Join(parts, ""), " ")+"\n")
}

// afterLead writes text after a lead that takes so many columns.
func (t *Text) afterLead(lead string, columns int, text string) {
	if !t.IsScreen {
		t.line(lead, text)
		return
	}
	const indent = "    "
	if columns < t.Width/2 {
		first := wrap(text, t.Width-columns)[0]
		lead, text = lead+first, strings.TrimPrefix(text[len(first):], " ")
	}
	if t.line(lead); text != "" {
		for _, line := range wrap(text, t.Width-len(indent)) {
			t.line(indent, line)
		}
	}
}

// Blank writes an empty line.
func (t *Text) Blank() { t.line() }

// Say writes a message on a line of its own.
func (t *Text) Say(m i18n.Message) { t.afterLead("", 0, safe(t.Printer.Text(m))) }

// safe keeps text from the user's files or program from acting on the terminal, or reordering the line.
func safe(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case r == '\t':
			out.WriteString("    ")
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

func width(text string) int { return uniseg.StringWidth(text) }

func pad(text string, columns int) string {
	return text + strings.Repeat(" ", max(0, columns-width(text)))
}

// clip cuts text to at most so many columns.
func clip(text string, columns int) string {
	if width(text) <= columns {
		return text
	}
	used, end := len("..."), 0
	for clusters := uniseg.NewGraphemes(text); clusters.Next() && used+clusters.Width() <= columns; {
		used += clusters.Width()
		_, end = clusters.Positions()
	}
	return text[:end] + "..."
}
