package gas

import (
	"stackglass/internal/asm"
	"stackglass/internal/asm/parse"
	"stackglass/internal/source"
)

// Inline reads the asm statements of a C file into the compiler's object.
// Macros, numeric labels and the syntax carry over from one to the next, as they do under gcc.
type Inline struct{ r *reader }

// NewInline returns a reader that starts in AT&T syntax.
func NewInline(object *asm.Object, log *asm.Log) *Inline {
	parser := parse.New(parse.Config{Bits: object.Bits, Dialect: parse.ATT, Files: &parse.Files{}, Log: log})
	parser.Object = object
	return &Inline{newReader(parser)}
}

// IsIntel reports whether .intel_syntax is in force.
func (in *Inline) IsIntel() bool { return in.r.Dialect != parse.ATT }

// Read adds text, all of which is placed at span.
func (in *Inline) Read(text string, span source.Span) {
	lines := in.r.scan(source.NewFile("asm", text))
	for i := range lines {
		lines[i].Span, lines[i].Made = span, true
	}
	in.r.lines(lines)
	in.r.FlushPrefixes()
}
