// Package asm lays out code and data, and links them into a program. It knows no dialect.
//
// A reader, or a compiler, fills an [Object] from top to bottom: it picks a [Section],
// defines a [Symbol] with [Object.Label] or [Object.Equate], and adds instructions
// ([Object.Emit]) and data. Any number may be an [Expr] that names symbols, defined yet
// or not. [Link] then settles the size of everything, gives it addresses and writes the bytes.
//
// Nothing here returns an error. Each mistake goes to the [Log] and the work goes on,
// so that one pass finds them all.
package asm

import (
	"stackglass/internal/i18n"
	"stackglass/internal/source"
)

// Style says whose choice to follow where the real assemblers give different bytes for the same thing.
type Style uint8

// The styles.
const (
	// GNU keeps full room for a number that is defined further down, and pads code with long nops.
	GNU Style = iota
	// NASM shortens an instruction once its numbers are known, and loads a small number
	// into a 64-bit register through its low half.
	NASM
)

// Object is one file's sections and symbols.
type Object struct {
	Bits  int
	Style Style
	// NeedsExtern means that only a symbol marked Global may come from elsewhere.
	NeedsExtern bool
	// WidthReason is the text that made the program Bits wide, if any did.
	WidthReason source.Span

	log      *Log
	sections []*Section
	byName   map[string]*Section
	current  *Section
	symbols  []*Symbol
	names    map[string]*Symbol
	eval     evaluator
	previous previousInstruction
	// These count against MaxStoredSize and MaxInstructions.
	stored, instructions int64
}

// NewObject returns an empty object whose current section is .text.
func NewObject(bits int, style Style, log *Log) *Object {
	o := &Object{Bits: bits, Style: style, log: log, byName: map[string]*Section{}, names: map[string]*Symbol{}}
	o.Switch(o.Section(".text", StandardFlags(".text")))
	return o
}

// Symbol is a name for a place or for a value.
type Symbol struct {
	Name string
	// Global makes it known to other objects. A Weak one gives way to another of its name, and is 0 if nothing defines it.
	Global, Weak bool
	// Function is set for one that is declared as a function.
	Function bool
	// Scope says how much of a name it is to the people who read the program.
	Scope Scope
	// Size is the number of bytes that it names, or nil.
	Size *Expr
	// Hint is the fix to offer if nothing defines it.
	Hint i18n.Message
	// Span is where it is defined.
	Span source.Span

	piece  *piece // of a label, with offset
	offset int64
	equate *equate
	common *common

	uses     use
	firstUse source.Span
	follows  follows
	// target is what the linker found to stand for it: a definition elsewhere, or an import.
	target *Symbol
}

// Scope is how much of a name a symbol is.
type Scope uint8

// The scopes.
const (
	// Ordinary names go in the program's symbols.
	Ordinary Scope = iota
	// Inner names belong inside a function, like NASM's .loop.
	Inner
	// Generated names, like .L5, are left out unless they name data.
	Generated
	// Unnamed symbols are always left out.
	Unnamed
)

// use is a set of the ways in which a symbol is referred to.
type use uint8

const (
	mentioned use = 1 << iota
	called
	jumpedTo
	branchedTo // by a conditional jump
	loaded     // its address is an instruction's operand
	accessed   // the memory at it is
)

type common struct{ size, align int64 }

// Symbol returns the symbol with this name, which is undefined if it is new.
func (o *Object) Symbol(name string) *Symbol {
	if s := o.names[name]; s != nil {
		return s
	}
	return o.Shadow(name)
}

// Lookup returns the symbol with this name, or nil if nothing has mentioned it.
func (o *Object) Lookup(name string) *Symbol { return o.names[name] }

// Shadow gives a name to a new symbol. Expressions made so far keep the old one.
func (o *Object) Shadow(name string) *Symbol {
	s := &Symbol{Name: name}
	o.names[name] = s
	o.symbols = append(o.symbols, s)
	return s
}

// IsDefined reports whether s is a label or an equate.
func (s *Symbol) IsDefined() bool { return s.piece != nil || s.equate != nil }

// IsLabel reports whether s is defined as a place.
func (s *Symbol) IsLabel() bool { return s.piece != nil }

// Label defines s as the current place.
func (o *Object) Label(s *Symbol, span source.Span) {
	if o.mayDefine(s, span) {
		o.Move(s)
		o.noteLabel(s)
	}
}

// Move makes a label name the current place instead of where it was.
func (o *Object) Move(s *Symbol) {
	s.piece = o.current.last()
	s.offset = s.piece.size
	o.eval.epoch++
}

// Here returns the current place, which is the start of whatever is added next.
func (o *Object) Here() *Expr {
	last := o.current.last()
	return Ref(&Symbol{Scope: Unnamed, piece: last, offset: last.size}, source.Span{})
}

// Equate defines s as a value.
func (o *Object) Equate(s *Symbol, value *Expr, span source.Span) {
	if !o.mayDefine(s, span) {
		return
	}
	if n, ok := o.Constant(value); ok {
		value = Number(n)
	}
	value.mark(mentioned)
	s.equate = &equate{value: value}
	o.eval.epoch++
}

// Common asks for zeroed storage that all objects share under this name, unless one defines it.
func (o *Object) Common(s *Symbol, size, align int64, span source.Span) {
	if s.common == nil && !o.mayDefine(s, span) || !o.checkSize(size, span) || !o.checkAlignment(align, span) {
		return
	}
	s.Global, s.common = true, &common{size, align}
}

func (o *Object) mayDefine(s *Symbol, span source.Span) bool {
	if s.IsDefined() {
		o.log.Add(redefinition(s, span))
		return false
	}
	s.Span = span
	return true
}

func redefinition(first *Symbol, span source.Span) source.Diagnostic {
	return source.Diagnostic{
		Severity: source.Error, Span: span,
		Message: i18n.M("asm.redefined", "Name", first.Name), Fix: i18n.M("asm.fix-rename"),
		Notes: []source.Diagnostic{{Severity: source.Note, Span: first.Span, Message: i18n.M("asm.first-defined")}},
	}
}
