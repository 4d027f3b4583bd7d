package asm

import (
	"cmp"
	"slices"
	"strings"

	"stackglass/internal/i18n"
	"stackglass/internal/source"
)

// MaxErrors is the number of errors, and of warnings, after which no more are kept.
const MaxErrors = 30

// Log gathers the diagnostics of one build. The zero Log is ready to use.
type Log struct {
	// Expansion is the use of the macro that is being read, if any. Diagnostics point to it as well.
	Expansion source.Span

	list             source.Diagnostics
	errors, warnings int
	stopped          bool
}

// Add records d, unless the same was already said of the same place.
func (l *Log) Add(d source.Diagnostic) {
	if l.stopped || d.Severity == source.Warning && l.warnings == MaxErrors ||
		slices.ContainsFunc(l.list, func(old source.Diagnostic) bool {
			return old.Span == d.Span && old.Message.ID == d.Message.ID && d.Span.File != nil
		}) {
		return
	}
	if at := l.Expansion; at.File != nil && (d.Span.File != at.File || d.Span.Start < at.Start || d.Span.Start > at.End) {
		d.Notes = append(d.Notes, source.Diagnostic{Severity: source.Note, Span: at, Message: i18n.M("asm.in-macro")})
	}
	l.list = append(l.list, d)
	switch d.Severity {
	case source.Warning:
		l.warnings++
	case source.Error:
		if l.errors++; l.errors == MaxErrors {
			l.Note(source.Span{}, i18n.M("asm.too-many-errors", "Limit", MaxErrors))
			l.stopped = true
		}
	}
}

// Error records an error, with a fix if one is given.
func (l *Log) Error(span source.Span, message i18n.Message, fix ...i18n.Message) {
	l.Add(NewDiagnostic(source.Error, span, message, fix...))
}

// Warn records a warning, with a fix if one is given.
func (l *Log) Warn(span source.Span, message i18n.Message, fix ...i18n.Message) {
	l.Add(NewDiagnostic(source.Warning, span, message, fix...))
}

// Note records an assumption, once for each kind of message.
func (l *Log) Note(span source.Span, message i18n.Message, fix ...i18n.Message) {
	if !slices.ContainsFunc(l.list, func(d source.Diagnostic) bool { return d.Message.ID == message.ID }) {
		l.Add(NewDiagnostic(source.Note, span, message, fix...))
	}
}

// Fatal records an error after which nothing more would make sense.
func (l *Log) Fatal(span source.Span, message i18n.Message, fix ...i18n.Message) {
	l.Error(span, message, fix...)
	l.stopped = true
}

// NewDiagnostic makes a diagnostic, with a fix if one is given.
func NewDiagnostic(severity source.Severity, span source.Span, message i18n.Message, fix ...i18n.Message) source.Diagnostic {
	d := source.Diagnostic{Severity: severity, Span: span, Message: message}
	if len(fix) > 0 {
		d.Fix = fix[0]
	}
	return d
}

// Stopped reports whether it is time to give up.
func (l *Log) Stopped() bool { return l.stopped }

// HasErrors reports whether any error was recorded.
func (l *Log) HasErrors() bool { return l.errors > 0 }

// Diagnostics returns all that was recorded, each file's from top to bottom, and those about no place last.
func (l *Log) Diagnostics() source.Diagnostics {
	rank := map[*source.File]int{nil: len(l.list)}
	for i, d := range l.list {
		if _, known := rank[d.Span.File]; !known {
			rank[d.Span.File] = i
		}
	}
	return slices.SortedStableFunc(slices.Values(l.list), func(a, b source.Diagnostic) int {
		return cmp.Or(cmp.Compare(rank[a.Span.File], rank[b.Span.File]), cmp.Compare(a.Span.Start, b.Span.Start))
	})
}

// DidYouMean returns the fix that offers the candidate nearest to word, or the zero message.
func DidYouMean(word string, candidates []string) i18n.Message {
	if plain := strings.TrimPrefix(word, "_"); slices.Contains(candidates, plain) {
		word = plain // Windows and macOS put an underscore before the names of C
	}
	if nearest := source.Nearest(word, candidates); nearest != "" {
		return i18n.M("asm.fix-spelling", "Name", nearest)
	}
	return i18n.Message{}
}
