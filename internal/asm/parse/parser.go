// Package parse holds what the readers of assembly text share: tokens, expressions,
// instructions in Intel and AT&T syntax, and the shorthand of fragments.
//
// A reader cuts its text into statements and handles labels, directives and macros.
// For each statement it calls [Parser.Begin], takes tokens, and calls [Parser.End].
// The first [Parser.Fail] in a statement skips the rest of it, so that callers need
// not check after each step, and the next statement starts afresh.
package parse

import (
	"strings"

	"stackglass/internal/asm"
	"stackglass/internal/i18n"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// Dialect is a way to write operands and expressions.
type Dialect uint8

// The dialects.
const (
	NASM Dialect = iota + 1
	GNUIntel
	ATT
)

// The limits on macros, repetitions and includes.
const (
	// MaxDepth is how deeply they may be nested.
	MaxDepth = 100
	// MaxExpansion is the bytes of text that they may produce in one file. A line counts as minLineCost at least.
	MaxExpansion = 32 << 20
	minLineCost  = 48
)

// Config is what a reader needs to know besides its file.
type Config struct {
	Bits    int
	Dialect Dialect // that the file starts in
	Strict  bool
	// WidthReason is the text that made the program Bits wide, if any did.
	WidthReason source.Span
	// Fragment is nil for a whole program.
	Fragment *Fragment
	// Defines are the -D options, as NAME or NAME=VALUE.
	Defines []string
	Files   *Files
	Log     *asm.Log
}

// Parser reads statements into an object.
type Parser struct {
	Config
	Object *asm.Object
	// Name returns the value of a word, or of a reference to a numeric label such as 1f.
	Name func(Token) *asm.Expr
	// DefaultRel makes an address with no register rip-relative.
	DefaultRel bool

	tokens  []Token
	at      int
	failure *source.Diagnostic
	// remarks are the warnings and notes of this statement. They are dropped if it is read again another way.
	remarks []source.Diagnostic

	operand    *operand // the one being read, if any
	operations int      // in the expression being read
	rewritten  bool     // what will run differs from what was written
	held       []Token  // prefixes that wait for their instruction
	unplaced   []*asm.Symbol
	bareUses   []bareUse

	depth, spent int
}

// New returns a parser that fills a new object.
func New(config Config) *Parser {
	style := asm.GNU
	if config.Dialect == NASM {
		style = asm.NASM
	}
	object := asm.NewObject(config.Bits, style, config.Log)
	object.WidthReason = config.WidthReason
	return &Parser{Config: config, Object: object}
}

// Syntax returns how to print an instruction in the dialect.
func (d Dialect) Syntax() x86.Syntax {
	if d == ATT {
		return x86.ATT
	}
	return x86.Intel
}

// Begin starts a statement.
func (p *Parser) Begin(tokens []Token) {
	p.tokens, p.at, p.failure, p.remarks, p.rewritten, p.operand = tokens, 0, nil, p.remarks[:0], false, nil
}

// End finishes a statement, which must have no tokens left, and reports what was found in it.
func (p *Parser) End() {
	if !p.AtEnd() {
		p.Unexpected(i18n.M("asm.want-end"))
	}
	if p.failure != nil {
		p.Log.Add(*p.failure)
	}
	for _, d := range p.remarks {
		if d.Severity == source.Note {
			p.Log.Note(d.Span, d.Message, d.Fix)
		} else if p.failure == nil {
			p.Log.Add(d)
		}
	}
	p.Begin(nil)
}

// Finish ends the file and returns its object.
func (p *Parser) Finish() *asm.Object {
	p.FlushPrefixes()
	p.finishFragment()
	return p.Object
}

// Fail records an error, unless the statement already has one, and skips the rest of it.
func (p *Parser) Fail(span source.Span, message i18n.Message, fix ...i18n.Message) {
	if p.failure == nil {
		d := asm.NewDiagnostic(source.Error, span, message, fix...)
		p.failure = &d
	}
	p.Skip()
}

// Failed reports whether the statement has an error.
func (p *Parser) Failed() bool { return p.failure != nil }

// Unsupported refuses something by name.
func (p *Parser) Unsupported(t Token) { p.Fail(t.Span, i18n.M("asm.unsupported", "Name", t.Text)) }

func (p *Parser) remark(severity source.Severity, span source.Span, message i18n.Message, fix ...i18n.Message) {
	p.remarks = append(p.remarks, asm.NewDiagnostic(severity, span, message, fix...))
}

// Peek returns the next token.
func (p *Parser) Peek() Token { return p.PeekAt(0) }

// PeekAt returns the token that is n after the next.
func (p *Parser) PeekAt(n int) Token {
	if p.at+n < len(p.tokens) {
		return p.tokens[p.at+n]
	}
	if len(p.tokens) == 0 {
		return Token{}
	}
	end := p.tokens[len(p.tokens)-1].Span
	end.Start = end.End
	return Token{Span: end}
}

// Next takes a token.
func (p *Parser) Next() Token {
	t := p.Peek()
	p.at = min(p.at+1, len(p.tokens))
	return t
}

// Rest returns the tokens that are left, without taking them.
func (p *Parser) Rest() []Token { return p.tokens[p.at:] }

// Skip takes all the tokens that are left.
func (p *Parser) Skip() { p.at = len(p.tokens) }

// AtEnd reports whether no token is left.
func (p *Parser) AtEnd() bool { return p.at == len(p.tokens) }

// Accept takes the next token if it is this punctuation or keyword.
func (p *Parser) Accept(text string) bool {
	if p.at < len(p.tokens) && p.tokens[p.at].Is(text) {
		p.at++
		return true
	}
	return false
}

// Expect takes this punctuation, or fails.
func (p *Parser) Expect(text string) {
	if !p.Accept(text) {
		p.Unexpected(i18n.Raw("'" + text + "'"))
	}
}

// ExpectWord takes a name, or fails.
func (p *Parser) ExpectWord() Token {
	if p.Peek().Kind != Word {
		p.Unexpected(i18n.M("asm.want-name"))
	}
	return p.Next()
}

// MoreItems takes the comma before a list's next item. It is false at the end, and fails if the comma is missing.
func (p *Parser) MoreItems() bool {
	if p.AtEnd() {
		return false
	}
	if p.Accept(",") {
		return !p.AtEnd() || p.Dialect != NASM // NASM lets a list end with a comma
	}
	next := p.Peek()
	if next.Kind == Bad || next.Kind == Punct && !strings.ContainsAny(next.Text, "[$%-") {
		p.Unexpected(i18n.M("asm.want-comma"))
		return false
	}
	corrected := Join(p.tokens[:p.at]) + ", " + Join(p.Rest())
	fix := i18n.M("asm.fix-write", "Text", corrected)
	if !isASCII(next.Text) {
		fix = p.commentFix()
	}
	p.Fail(next.Span, i18n.M("asm.missing-comma", "Text", next.Text), fix)
	return false
}

// Mark returns the position of the next token, for [Parser.Since].
func (p *Parser) Mark() int { return p.at }

// Since returns the text of the tokens taken since mark.
func (p *Parser) Since(mark int) source.Span {
	if mark >= p.at {
		return p.Peek().Span
	}
	return SpanOf(p.tokens[mark:p.at])
}

// Unexpected fails on the next token, in place of which want should have come.
func (p *Parser) Unexpected(want i18n.Message) {
	t := p.Peek()
	switch {
	case t.Kind == End:
		p.Fail(t.Span, i18n.M("asm.ends-early", "Want", want))
	case t.Kind == Bad:
		p.failOnBadToken(t)
	case p.Dialect == NASM && (t.Is("#") || t.Is("//") || t.Is("/") && p.PeekAt(1).Is("*")), t.Is("@") && t.Spaced:
		p.Fail(t.Span, i18n.M("asm.unexpected", "Text", t.Text, "Want", want), p.commentFix())
	case p.Dialect != ATT && (t.Is("$") || t.Text[0] == '%' && x86.RegNamed(t.Lower()[1:]) != x86.NoReg):
		p.Fail(t.Span, i18n.M("asm.att-in-intel"), i18n.M("asm.fix-att-in-intel"))
	case p.Dialect == ATT && t.Is("["):
		p.failIntelInATT(t.Span)
	default:
		p.Fail(t.Span, i18n.M("asm.unexpected", "Text", t.Text, "Want", want))
	}
}

func (p *Parser) failIntelInATT(span source.Span) {
	p.Fail(span, i18n.M("asm.intel-in-att"), i18n.M("asm.fix-intel-in-att"))
}

func (p *Parser) commentFix() i18n.Message {
	if p.Dialect == NASM {
		return i18n.M("asm.fix-comment", "Text", ";")
	}
	return i18n.M("asm.fix-comment", "Text", "#")
}

// lookalikes are the characters that word processors and web pages put in place of ASCII.
var lookalikes = map[string]string{
	"‘": "'", "’": "'", "“": `"`, "”": `"`, "–": "-", "—": "-", "−": "-", "，": ",", "：": ":", "；": ";",
	"［": "[", "］": "]", "（": "(", "）": ")", "×": "*",
}

func (p *Parser) failOnBadToken(t Token) {
	switch plain, known := lookalikes[t.Text]; {
	case known:
		p.Fail(t.Span, i18n.M("asm.lookalike", "Text", t.Text), i18n.M("asm.fix-lookalike", "Text", plain))
	case strings.ContainsAny(t.Text[:1], "'\"`"):
		p.Fail(t.Span, i18n.M("asm.open-string"), i18n.M("asm.fix-open-string", "Text", t.Text[:1]))
	default:
		p.Fail(t.Span, i18n.M("asm.bad-character", "Text", quoteCharacter(t.Text)))
	}
}

// Spend charges size bytes of generated text against [MaxExpansion]. It is false once the build must stop.
func (p *Parser) Spend(size int, span source.Span) bool {
	if p.spent += size; p.spent > MaxExpansion {
		p.Log.Fatal(span, i18n.M("asm.expansion-limit", "Limit", MaxExpansion>>20))
	}
	return !p.Log.Stopped()
}

// SpendLine is Spend for one generated line.
func (p *Parser) SpendLine(line Line) bool {
	return p.Spend(max(len(line.Text), minLineCost), line.Span)
}

// Nested reports whether a macro, a repetition or an include is being read.
func (p *Parser) Nested() bool { return p.depth > 0 }

// Nest runs read one level deeper, unless that is past [MaxDepth].
func (p *Parser) Nest(span source.Span, read func()) {
	if p.depth == MaxDepth {
		p.Log.Fatal(span, i18n.M("asm.depth-limit", "Limit", MaxDepth), i18n.M("asm.fix-depth-limit"))
		return
	}
	p.depth++
	read()
	p.depth--
}

// Expand is Nest for the body of a macro that is used at span. Its instructions belong to the outermost use.
func (p *Parser) Expand(span source.Span, read func()) {
	outer := p.Log.Expansion
	if outer.File == nil {
		p.Log.Expansion = span
	}
	p.Nest(span, read)
	p.Log.Expansion = outer
}

// SetBits checks a directive that states the width.
func (p *Parser) SetBits(bits int64, span source.Span) {
	switch {
	case bits == 16:
		p.RefuseSixteenBit(span)
	case bits != int64(p.Bits):
		p.Fail(span, i18n.M("asm.width-conflict", "Stated", bits, "Bits", p.Bits))
	}
}

// RefuseSixteenBit ends the build because span shows the code to be for a 16-bit processor.
func (p *Parser) RefuseSixteenBit(span source.Span) {
	p.Log.Fatal(span, i18n.M("asm.sixteen-bit"), i18n.M("asm.fix-sixteen-bit"))
	p.Skip()
}
