package cpp

import (
	"strings"

	"stackglass/internal/source"
)

// Assembly preprocesses a .S file for GNU as. Every line keeps its number: a directive leaves an empty line,
// and the statements of an included file stand on the line of its #include, between semicolons.
func Assembly(file *source.File, o Options) (*source.File, source.Diagnostics) {
	p := start(file, o, true)
	w := assemblyWriter{line: 1}
	for {
		switch t := p.expanded(); {
		case t.Kind == EOF && p.closeFile(), t.Kind == Pragma:
		case t.Kind == EOF:
			w.advance(file.LineCount())
			return source.NewFile(file.Name, w.text.String()), p.diagnostics
		case len(p.inputs) > 1:
			w.included(&t, p.inputs[1].includedAt)
		default:
			w.own(&t)
		}
	}
}

type assemblyWriter struct {
	text      strings.Builder
	line      int
	previous  Token
	inComment bool // of an included file, where it would swallow the statements that follow
}

// advance moves on to a line, and reports whether that is a new one.
func (w *assemblyWriter) advance(line int) bool {
	if line <= w.line {
		return false
	}
	w.text.WriteString(strings.Repeat("\n", line-w.line))
	w.line, w.previous = line, Token{}
	return true
}

func (w *assemblyWriter) own(t *Token) {
	// A statement that is spliced or that calls a macro over several lines stays on its first.
	if t.StartsLine {
		w.advance(t.Span.Line())
	}
	w.write(t)
}

func (w *assemblyWriter) included(t *Token, at source.Span) {
	if at.File == nil { // a -D option has let something out of its line
		return
	}
	if !w.advance(at.Line()) && t.StartsLine && w.previous.Kind != EOF {
		w.text.WriteByte(';')
	}
	if w.inComment = t.is("#") || w.inComment && !t.StartsLine; !w.inComment {
		w.write(t)
	}
}

func (w *assemblyWriter) write(t *Token) {
	isWord := func(t *Token) bool { return t.Kind == Identifier || t.Kind == Number }
	before := t.Span.File.Text[:t.Span.Start]
	switch {
	case t.FollowsSpace && (!t.FromMacro || t.StartsLine) && (strings.HasSuffix(before, " ") || strings.HasSuffix(before, "\t")):
		const longestGap = 80
		before = before[max(len(before)-longestGap, 0):]
		w.text.WriteString(before[len(strings.TrimRight(before, " \t")):])
	case w.previous.Kind != EOF && (t.FollowsSpace || isWord(t) && isWord(&w.previous)):
		w.text.WriteByte(' ')
	}
	w.text.WriteString(t.spelling())
	w.previous = *t
}
