// Package nasm reads NASM's dialect.
//
// Each line goes through the preprocessor (preprocess.go), which expands it into tokens
// and runs the % directives, and what is left is a statement (statement.go).
package nasm

import (
	"strconv"
	"strings"

	"stackglass/internal/asm"
	"stackglass/internal/asm/parse"
	"stackglass/internal/i18n"
	"stackglass/internal/source"
)

type reader struct {
	*parse.Parser
	directives    map[string]func(parse.Token)
	preprocessors map[string]func(parse.Token)

	// Names that ignore case are kept under foldedKey.
	defines  map[string][]*define
	macros   map[string][]*macro
	call     *call // the macro that is being expanded
	contexts []*context
	serial   int // makes the names of macro-local and context-local labels unique
	leaving  leaving
	frame    frameLayout

	// scope is the last ordinary label, to which local ones belong.
	scope string
	// loneWords counts the labels with no colon, of which only the first few get a spelling hint.
	loneWords int
	// section is the last one named without brackets, which __SECT__ returns to.
	section *asm.Section
	// absolute is the offset that labels get inside struc or after absolute; nil elsewhere.
	absolute *int64
	struc    *structure
	instance *structure
}

// Read assembles one file.
func Read(file *source.File, config parse.Config) *asm.Object {
	config.Dialect = parse.NASM
	r := &reader{Parser: parse.New(config), defines: map[string][]*define{}, macros: map[string][]*macro{}}
	r.Name, r.section = r.name, r.Object.Current()
	r.directives, r.preprocessors = r.directiveTable(), r.preprocessorTable()
	r.Object.NeedsExtern = config.Fragment == nil
	r.section.Align = codeAlignment
	r.predefine(file)
	r.file(file)
	for _, open := range []*structure{r.struc, r.instance} {
		if open != nil {
			r.Log.Error(open.name.Span, i18n.M("asm.not-closed", "Name", open.name.Text, "End", open.end))
		}
	}
	return r.Finish()
}

func (r *reader) predefine(file *source.File) {
	bits := strconv.Itoa(r.Bits)
	definitions := []string{"__OUTPUT_FORMAT__=elf" + bits, "__BITS__=" + bits, "__NASM_MAJOR__=2", "__NASM_MINOR__=16"}
	for _, standard := range definitions {
		definitions = append(definitions, "__?"+strings.Replace(standard[2:], "__=", "?__=", 1))
	}
	for _, definition := range append(definitions, r.Defines...) {
		name, value, _ := strings.Cut(definition, "=")
		r.defines[name] = []*define{{body: r.Lex(nil, parse.Line{Text: value, Span: source.Span{File: file}, Made: true})}}
	}
}

// continuations blanks a backslash and the line end after it, which keeps every offset as it is.
var continuations = strings.NewReplacer("\\\r\n", "   ", "\\\n", "  ")

func (r *reader) file(file *source.File) {
	text := file.Text
	if strings.Contains(text, "\\") {
		text = continuations.Replace(text)
	}
	r.lines(parse.Lines(file, text))
}

// fullName returns the name of a label with its scope: main.loop for .loop after main.
func (r *reader) fullName(text string) string {
	text = strings.TrimPrefix(text, "$") // marks a word as a name, even if it is a register's
	if isLocal(text) {
		return r.scope + text
	}
	return text
}

func isLocal(name string) bool { return strings.HasPrefix(name, ".") && !strings.HasPrefix(name, "..") }

func (r *reader) symbol(text string) *asm.Symbol {
	s := r.Object.Symbol(r.fullName(text))
	if isLocal(text) {
		s.Scope = asm.Inner
	} else if strings.HasPrefix(text, "..@") {
		s.Scope = asm.Generated
	}
	return s
}

func (r *reader) name(t parse.Token) *asm.Expr {
	switch t.Text {
	case "$":
		return r.here()
	case "$$":
		return r.Object.Current().Start()
	case "__LINE__", "__?LINE?__":
		return asm.Number(int64(t.Span.Line()))
	}
	return asm.Ref(r.symbol(t.Text), t.Span)
}

func (r *reader) here() *asm.Expr {
	if r.absolute != nil {
		return asm.Number(*r.absolute)
	}
	return r.Object.Here()
}
