// Package gas reads the dialect of GNU as, in AT&T and in Intel syntax.
//
// Comments are blanked and the text is cut into statements first (scan.go). Macros and
// repetitions work on that text (macro.go). Debug information is skipped.
package gas

import (
	"maps"
	"slices"
	"strings"

	"stackglass/internal/asm"
	"stackglass/internal/asm/parse"
	"stackglass/internal/i18n"
	"stackglass/internal/source"
)

type reader struct {
	*parse.Parser
	directives map[string]func(parse.Token)

	macros map[string]*macro
	serial int // counts the macros used, for \@
	// leavingMacro is set by .exitm, and ended by .end.
	leavingMacro, ended bool

	// behind and ahead are the labels that 1b and 1f mean now.
	behind, ahead map[string]*asm.Symbol
	// locals are the names in .local, whose .comm is not shared.
	locals   map[*asm.Symbol]bool
	previous *asm.Section
	pushed   [][2]*asm.Section // current and previous
}

func newReader(parser *parse.Parser) *reader {
	r := &reader{
		Parser: parser, macros: map[string]*macro{},
		behind: map[string]*asm.Symbol{}, ahead: map[string]*asm.Symbol{}, locals: map[*asm.Symbol]bool{},
	}
	r.Name, r.previous, r.directives = r.name, r.Object.Current(), r.directiveTable()
	return r
}

// Read assembles one file.
func Read(file *source.File, config parse.Config) *asm.Object {
	r := newReader(parse.New(config))
	for _, definition := range config.Defines {
		if !strings.Contains(definition, "=") {
			definition += "=1"
		}
		// A value that is no number may be meant for a C file beside this one.
		tokens := r.Lex(nil, parse.Line{Text: definition, Span: source.Span{File: file}, Made: true})
		if last := len(tokens) - 1; last >= 2 && tokens[last].Kind == parse.Number {
			r.statement(tokens)
		}
	}
	r.file(file)
	return r.Finish()
}

// Directives returns the set of the directives' names.
func Directives() map[string]bool {
	names := map[string]bool{".macro": true, ".endm": true, ".rept": true, ".irp": true, ".ifdef": true}
	for name := range new(reader).directiveTable() {
		names[name] = true
	}
	return names
}

func (r *reader) file(file *source.File) { r.lines(r.scan(file)) }

// lines reads a file or a body. Its conditionals, macros and repetitions must end within it.
func (r *reader) lines(lines []parse.Line) {
	var conditions parse.Conditions
	var tokens []parse.Token
	for i := 0; i < len(lines); i++ {
		if r.leavingMacro || r.ended || r.Log.Stopped() || r.Nested() && !r.SpendLine(lines[i]) {
			return
		}
		if tokens = r.Lex(tokens[:0], lines[i]); len(tokens) == 0 {
			continue
		}
		at := labelsLength(tokens)
		word := directiveName(tokens[at:])
		opens := blockEnds[word] != ""
		if at > 0 && (opens || isConditional(word)) && conditions.Active() {
			r.statement(tokens[:at])
		}
		switch {
		case isConditional(word):
			r.conditional(&conditions, word, tokens[at:])
		case !conditions.Active():
		case opens:
			body := r.Body(tokens[at], lines[i+1:], blockEnds[word], r.nesting(blockEnds[word]))
			i += len(body) + 1
			r.Begin(tokens[at:])
			r.block(r.Next(), body)
		default:
			r.statement(tokens)
		}
	}
	if !r.leavingMacro && !r.ended {
		r.CheckClosed(&conditions, ".endif")
	}
}

func isLabel(t, next parse.Token) bool {
	return next.Is(":") && (t.Kind == parse.Word || t.Kind == parse.Number || t.Kind == parse.String && t.Text[0] == '"')
}

// labelsLength returns the number of tokens that the labels at the start of a statement take.
func labelsLength(tokens []parse.Token) int {
	at := 0
	for at+1 < len(tokens) && isLabel(tokens[at], tokens[at+1]) {
		at += 2
	}
	return at
}

func directiveName(tokens []parse.Token) string {
	if len(tokens) == 0 || tokens[0].Text[0] != '.' {
		return ""
	}
	return tokens[0].Lower()
}

// statement = { label ":" } [ name "=" expression | directive | macro | instruction ]
func (r *reader) statement(tokens []parse.Token) {
	r.Begin(tokens)
	for isLabel(r.Peek(), r.PeekAt(1)) {
		r.label(r.Next())
		r.Next()
	}
	switch t, word := r.Peek(), directiveName(r.Rest()); {
	case r.AtEnd() || r.SkipFiller():
	case t.Kind == parse.Word && r.PeekAt(1).Is("="):
		r.Next()
		r.Next()
		r.assign(t, true)
	case r.directives[word] != nil:
		r.FlushPrefixes()
		r.directives[word](r.Next())
	case strings.HasPrefix(word, ".cfi_"):
		r.Skip()
	case len(r.macros) > 0 && r.macros[t.Lower()] != nil:
		r.useMacro(r.macros[t.Lower()])
	case word != "":
		r.failOnDirective(t)
	case !r.IsInstruction(t) && r.failOnMistake(t):
	default:
		r.Instruction(r.keywords)
	}
	r.End()
}

func (r *reader) keywords() []string { return slices.Sorted(maps.Keys(r.macros)) }

func (r *reader) failOnDirective(t parse.Token) {
	word := t.Lower()
	if slices.Contains(unsupportedDirectives, word) || strings.HasPrefix(word, ".seh_") {
		r.Unsupported(t)
		return
	}
	fix := asm.DidYouMean(word, slices.Sorted(maps.Keys(Directives())))
	if asm.IsStandardSection(word) {
		fix = i18n.M("asm.fix-write", "Text", ".section "+word)
	} else if fix.IsZero() && len(r.Rest()) == 1 {
		fix = i18n.M("asm.fix-write", "Text", t.Text+":")
	}
	r.Fail(t.Span, i18n.M("asm.unknown-directive", "Name", t.Text), fix)
}

// nasmWords are NASM's directives, with what GNU as calls them.
var nasmWords = map[string]string{
	"section": ".section", "global": ".globl", "extern": ".extern", "db": ".byte", "dw": ".short", "dd": ".long", "dq": ".quad",
	"resb": ".skip", "equ": "=",
}

// failOnMistake recognises what is often written where an instruction should be.
func (r *reader) failOnMistake(t parse.Token) bool {
	before, next := strings.TrimRight(t.Span.File.Text[:t.Span.Start], " \t"), r.PeekAt(1)
	switch {
	case strings.HasSuffix(before, ";") && !strings.Contains(parse.Join(r.Rest()), "%"):
		r.Fail(parse.SpanOf(r.Rest()), i18n.M("asm.semicolon"), i18n.M("asm.fix-comment", "Text", "#"))
	case nasmWords[t.Lower()] != "":
		r.Fail(t.Span, i18n.M("asm.nasm-in-gas"), i18n.M("asm.fix-write", "Text", nasmWords[t.Lower()]))
	case t.Kind == parse.Word && (r.directives[next.Lower()] != nil || nasmWords[next.Lower()] != ""):
		r.label(t)
		r.Fail(t.Span, i18n.M("asm.missing-colon"), i18n.M("asm.fix-write", "Text", t.Text+":"))
	case t.Kind == parse.Word && next.Kind == parse.End && r.GuessInstruction(t, r.keywords).IsZero():
		r.label(t)
		r.Fail(t.Span, i18n.M("asm.unknown-instruction", "Name", t.Text), i18n.M("asm.fix-label-colon", "Name", t.Text))
	default:
		return false
	}
	return true
}

func (r *reader) symbol(name string) *asm.Symbol {
	s := r.Object.Symbol(name)
	if strings.HasPrefix(name, ".L") {
		s.Scope = asm.Generated
	}
	return s
}

func (r *reader) label(t parse.Token) {
	if t.Kind != parse.Number {
		s := r.symbol(r.LabelName(t))
		if s.Scope == asm.Ordinary && strings.HasPrefix(s.Name, ".") {
			s.Scope = asm.Inner
		}
		r.Label(s, t.Span)
		return
	}
	if strings.Trim(t.Text, "0123456789") != "" {
		r.Log.Error(t.Span, i18n.M("asm.label-starts-with-digit"))
	}
	r.behind[t.Text] = r.nextNumeric(t.Text)
	delete(r.ahead, t.Text)
	r.Label(r.behind[t.Text], t.Span)
}

// nextNumeric returns the symbol that the next label with this number will define.
func (r *reader) nextNumeric(number string) *asm.Symbol {
	if r.ahead[number] == nil {
		r.ahead[number] = r.Object.Shadow(number + "f")
		r.ahead[number].Scope, r.ahead[number].Hint = asm.Unnamed, i18n.M("asm.fix-numeric-label")
	}
	return r.ahead[number]
}

func (r *reader) name(t parse.Token) *asm.Expr {
	if t.Kind != parse.Number {
		if t.Text == "." || t.Text == "$" {
			return r.Object.Here()
		}
		return asm.Ref(r.symbol(t.Text), t.Span)
	}
	number := t.Text[:len(t.Text)-1]
	if strings.HasSuffix(t.Text, "f") {
		return asm.Ref(r.nextNumeric(number), t.Span)
	}
	if r.behind[number] == nil {
		r.Fail(t.Span, i18n.M("asm.undefined", "Name", t.Text), i18n.M("asm.fix-numeric-label"))
		return asm.Number(0)
	}
	return asm.Ref(r.behind[number], t.Span)
}
