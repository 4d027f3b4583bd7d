// Package cpp is the C preprocessor: it turns a file into the tokens that the parser reads.
//
// Tokens are pulled through three stages. A lexer reads each open file. next takes a token from the innermost
// macro expansion, or else from the file, where it obeys the directives on its way. expanded replaces macros.
// A macro is switched off while its expansion is being read, and a name that is met meanwhile never expands.
// That gives the results of C17 6.10.3.4, and gcc's where the standard leaves a choice.
package cpp

import (
	"slices"

	"stackglass/internal/i18n"
	"stackglass/internal/source"
)

// The limits. A long token counts as one more for each tokenBytes of its text.
const (
	maxIncludeDepth = 200
	maxNesting      = 256 // of macro calls inside arguments, and of operators in #if
	maxExpansion    = 1_000_000
	maxTokens       = 5_000_000
	maxDiagnostics  = 100
	tokenBytes      = 16
)

// Options say what to preprocess for, and where headers come from.
type Options struct {
	Bits        int      // 32 or 64
	Win64       bool     // the whole program follows the Windows x64 convention
	Defines     []string // NAME or NAME=VALUE
	IncludeDirs []string
	// ReadFile reads a header of the user's. With none, there are only the built-in headers.
	ReadFile func(path string) ([]byte, error)
	Encoding string // of the user's headers
}

type preprocessor struct {
	Options
	isAssembly  bool
	diagnostics source.Diagnostics
	stopped     bool

	inputs   []*input // the open files, innermost last
	files    map[string]*source.File
	readOnce map[string]bool // the files with #pragma once

	macros     map[string]*macro
	saved      map[string][]*macro // by #pragma push_macro
	expansions []expansion         // innermost last
	nesting    int
	counter    int
	// An empty expansion leaves the white space before it to the next token.
	owesLine, owesSpace bool

	work      int   // tokens read and made so far
	use       Token // the macro name in the file that is being expanded
	workAtUse int
}

// Preprocess returns the tokens of a C file, which end in EOF even if there are errors.
func Preprocess(file *source.File, o Options) ([]Token, source.Diagnostics) {
	p := start(file, o, false)
	const forHeaders = 2048
	tokens := make([]Token, 0, min(len(file.Text)/2+forHeaders, maxExpansion))
	for {
		if len(tokens) == cap(tokens) {
			tokens = slices.Grow(tokens, len(tokens)) // append would copy a long file many times over
		}
		t := p.expanded()
		switch {
		case t.Kind == EOF && p.closeFile():
		case t.Kind == EOF:
			end := source.Span{File: file, Start: len(file.Text), End: len(file.Text)}
			return append(tokens, Token{Span: end, StartsLine: true}), p.diagnostics
		case t.Kind == Stray:
			if p.repair(&t) {
				tokens = append(tokens, t)
			}
		case t.Kind == Identifier && t.Text == "_Pragma":
			if p.pragmaOperator(&t) {
				tokens = append(tokens, t)
			}
		default:
			tokens = append(tokens, t)
		}
	}
}

func start(file *source.File, o Options, isAssembly bool) *preprocessor {
	p := &preprocessor{
		Options: o, isAssembly: isAssembly,
		files: map[string]*source.File{}, readOnce: map[string]bool{},
		macros: make(map[string]*macro, 512), saved: map[string][]*macro{},
	}
	p.open(file, besideIncluder, false)
	p.predefine()
	return p
}

func (p *preprocessor) report(d source.Diagnostic) {
	if p.stopped {
		return
	}
	if len(p.diagnostics) >= maxDiagnostics {
		if d.Severity != source.Error {
			return
		}
		if p.diagnostics.HasErrors() {
			d = source.Diagnostic{Severity: source.Error, Span: d.Span, Message: i18n.M("cpp.too-many-errors", "Limit", maxDiagnostics)}
			p.stopped = true
		}
	}
	p.diagnostics = append(p.diagnostics, d)
}

func (p *preprocessor) fail(at source.Span, message i18n.Message) {
	p.failWithFix(at, message, i18n.Message{})
}

func (p *preprocessor) failWithFix(at source.Span, message, fix i18n.Message) {
	p.report(source.Diagnostic{Severity: source.Error, Span: at, Message: message, Fix: fix})
}

func (p *preprocessor) warn(at source.Span, message i18n.Message) {
	p.report(source.Diagnostic{Severity: source.Warning, Span: at, Message: message})
}

// stop reports an error after which nothing more is read.
func (p *preprocessor) stop(at source.Span, message, fix i18n.Message) {
	p.failWithFix(at, message, fix)
	p.stopped = true
}

func noteAt(at source.Span, message i18n.Message) []source.Diagnostic {
	return []source.Diagnostic{{Severity: source.Note, Span: at, Message: message}}
}

// spend counts work against the limit for the whole file.
func (p *preprocessor) spend(at source.Span, tokens int) {
	if p.work += tokens; p.work > maxTokens {
		p.stop(at, i18n.M("cpp.token-limit", "Limit", maxTokens), i18n.Message{})
	}
}

// spendOnMacro counts tokens that an expansion has made or copied.
func (p *preprocessor) spendOnMacro(tokens []Token) {
	cost := len(tokens)
	for i := range tokens {
		cost += len(tokens[i].Text) / tokenBytes
	}
	if p.work+cost-p.workAtUse > maxExpansion {
		p.stop(p.use.Span, i18n.M("cpp.expansion-limit", "Name", p.use.Text, "Limit", maxExpansion), i18n.Message{})
	}
	p.spend(p.use.Span, cost)
}
