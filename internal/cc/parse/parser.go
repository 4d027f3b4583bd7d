// Package parse reads C tokens into a checked tree. It knows the grammar, and leaves meaning to package sema.
//
// A function is named after its grammar rule, which stands above it. A syntax error that has an evident repair,
// such as a missing semicolon, is reported and read as repaired. Any other abandons the statement or declaration.
package parse

import (
	"cmp"

	"stackglass/internal/abi"
	"stackglass/internal/cc/ast"
	"stackglass/internal/cc/cpp"
	"stackglass/internal/cc/sema"
	"stackglass/internal/source"
)

// Options say what to compile for.
type Options struct {
	Bits int
	// Convention is for the program's own functions that name none; nil means the platform's.
	Convention *abi.Convention
	// Strict takes only what gcc takes.
	Strict bool
}

// Parse reads one file's tokens, which end in EOF. The unit is nil if there are errors.
// For a program of several files, call convention.Resolve on all their units.
func Parse(tokens []cpp.Token, options Options) (*ast.Unit, source.Diagnostics) {
	p := newParser(tokens, options)
	p.translationUnit()
	return p.c.Finish(p.lastError < 0)
}

type parser struct {
	Options
	c      *sema.Checker
	tokens []cpp.Token
	packs  []pack

	at    int // index of tok
	tok   *cpp.Token
	text  string // of tok; for a keyword, its standard spelling
	class class

	nesting, links int
	lastError      int // index of the token at the last syntax error, or -1
	functionStart  int // index of the brace that opens the body being read
	// openBraces is how many more { than } the file has that no error accounts for yet.
	openBraces int
}

func newParser(tokens []cpp.Token, options Options) *parser {
	options.Convention = cmp.Or(options.Convention, abi.Default(options.Bits))
	p := &parser{Options: options, lastError: -1}
	p.prepare(tokens)
	lib := &library{tokens: p.tokens, options: options}
	p.c = sema.New(sema.Options{Convention: options.Convention, Strict: options.Strict, Header: lib.header, Prototype: lib.prototype})
	p.readPacks()
	p.seek(0)
	return p
}

// prepare counts the braces, and sets the pragmas aside.
func (p *parser) prepare(tokens []cpp.Token) {
	for i := range tokens {
		switch t := &tokens[i]; {
		case t.Text == "{":
			p.openBraces++
		case t.Text == "}":
			p.openBraces--
		case t.Kind == cpp.Pragma:
			p.packs = append(p.packs, pack{before: i - len(p.packs), pragma: t})
		}
	}
	if p.tokens = tokens; len(p.packs) > 0 {
		p.tokens = make([]cpp.Token, 0, len(tokens))
		for i := range tokens {
			if tokens[i].Kind != cpp.Pragma {
				p.tokens = append(p.tokens, tokens[i])
			}
		}
	}
}

func (p *parser) seek(index int) {
	p.at = min(index, len(p.tokens)-1)
	p.tok = &p.tokens[p.at]
	p.text, p.class = classify(p.tok)
}

// next moves on, and returns the token that it passes.
func (p *parser) next() *cpp.Token {
	passed := p.tok
	p.seek(p.at + 1)
	return passed
}

// take moves on, and returns the standard text and the span of the token that it passes.
func (p *parser) take() (string, source.Span) {
	text := p.text
	return text, p.next().Span
}

func (p *parser) peek(ahead int) *cpp.Token {
	return &p.tokens[max(min(p.at+ahead, len(p.tokens)-1), 0)]
}

func (p *parser) atEnd() bool { return p.tok.Kind == cpp.EOF }

func (p *parser) accept(text string) bool {
	if p.text != text {
		return false
	}
	p.next()
	return true
}

// since returns the span from a start to the last token read.
func (p *parser) since(start source.Span) source.Span { return sema.Join(start, p.peek(-1).Span) }

// word reads a name.
func (p *parser) word() sema.Word {
	if p.class != name {
		p.needsName()
	}
	t := p.next()
	return sema.Word{Text: t.Text, At: t.Span}
}

// quoted reads one string literal or more.
func (p *parser) quoted() (parts []sema.Quoted) {
	if p.tok.Kind != cpp.String {
		p.fail(p.tok.Span, "csyntax.needs-string")
	}
	for p.tok.Kind == cpp.String {
		t := p.next()
		parts = append(parts, sema.Quoted{Text: t.Text, At: t.Span})
	}
	return parts
}

// The limits that keep the tree shallow enough to walk: on brackets, blocks and prefix operators within
// each other, and on the operators of one expression or the branches of one else-if chain.
const maxNesting, maxLinks = 256, 5000

// descend enters one more level of nesting. The caller leaves it with p.nesting--.
func (p *parser) descend() {
	if p.nesting++; p.nesting > maxNesting {
		p.giveUp("csyntax.too-deep", maxNesting)
	}
}

func (p *parser) link() {
	if p.links++; p.links > maxLinks {
		p.giveUp("csyntax.too-long", maxLinks)
	}
}

func (p *parser) giveUp(id string, limit int) {
	p.c.Error(p.tok.Span, id, "Limit", limit).Fix("csyntax.fix-split")
	p.lastError = p.at
	p.seek(len(p.tokens))
	panic(leaveFunction)
}
