package nasm

import (
	"maps"
	"slices"
	"strings"

	"stackglass/internal/asm"
	"stackglass/internal/asm/parse"
	"stackglass/internal/i18n"
	"stackglass/internal/source"
)

// statement = "[" directive "]" | { label } [ macro | directive | data | instruction ]
func (r *reader) statement(tokens []parse.Token) {
	if last := len(tokens) - 1; last > 1 && tokens[0].Is("[") && tokens[last].Is("]") && r.directives[tokens[1].Lower()] != nil {
		r.Begin(tokens[1:last])
		section := r.section
		r.directives[tokens[1].Lower()](r.Next())
		r.section = section
		r.End()
		return
	}
	r.Begin(tokens)
	for !r.SkipFiller() && r.label() {
		continue
	}
	if !r.AtEnd() && !r.useMacro() {
		r.action()
	}
	r.End()
}

func (r *reader) action() {
	if directive := r.directives[r.Peek().Lower()]; directive != nil {
		r.FlushPrefixes()
		directive(r.Next())
		return
	}
	if r.absolute != nil {
		r.failInStructure(r.Peek().Span)
		return
	}
	if t := r.Peek(); strings.HasPrefix(t.Text, ".") && r.directives[t.Lower()[1:]] != nil || t.Is(".globl") {
		r.Fail(t.Span, i18n.M("asm.gas-in-nasm"), i18n.M("asm.fix-write", "Text", strings.Replace(t.Text[1:], "globl", "global", 1)))
		return
	}
	r.Instruction(r.keywords)
}

func (r *reader) isKeyword(t parse.Token) bool { return r.directives[t.Lower()] != nil }

// keywords lists the words besides mnemonics that may start a statement.
func (r *reader) keywords() []string {
	return slices.Concat([]string{"db", "dd", "resb"}, slices.Sorted(maps.Keys(r.directives)), slices.Sorted(maps.Keys(r.macros)))
}

func (r *reader) startsAction(t parse.Token) bool {
	return r.isKeyword(t) || r.IsInstruction(t) || len(r.overloads(t.Text)) > 0
}

// label takes a label if one comes next. Its colon may be left out, which makes any misspelt instruction look like one.
func (r *reader) label() bool {
	t, next := r.Peek(), r.PeekAt(1)
	switch {
	case t.Kind != parse.Word:
		return false
	case next.Is(":") && parse.IsRegister(t):
		r.Fail(t.Span, i18n.M("asm.register-as-label", "Name", t.Text), i18n.M("asm.fix-rename"))
		return false
	case next.Is(":"):
		r.Next()
	case r.startsAction(t):
		if !r.IsInstruction(t) || !isDataKeyword(next) && !next.Is("equ") {
			return false
		}
		if r.Fragment == nil {
			r.Log.Error(t.Span, i18n.M("asm.mnemonic-as-label", "Name", t.Text), i18n.M("asm.fix-write", "Text", t.Text+":"))
		}
	case next.Kind == parse.End:
		r.warnAboutLoneWord(t)
	case !r.startsAction(next) && !r.looksMisspelt(t, next):
		return false
	case !isDataKeyword(next) && !next.Is("equ") && r.PeekAt(2).Kind == parse.End && r.takesOperands(t, next):
		return false
	}
	r.Next()
	r.defineLabel(t)
	return true
}

// looksMisspelt recognises a label and a misspelt keyword, as in msg bd "hi".
func (r *reader) looksMisspelt(label, next parse.Token) bool {
	after := r.PeekAt(2)
	return next.Kind == parse.Word && !parse.IsRegister(next) && !after.Is("[") && !after.Is("ptr") &&
		after.Kind != parse.End && !after.Is(",") && !r.GuessInstruction(next, r.keywords).IsZero() &&
		(after.Kind == parse.String || r.GuessInstruction(label, r.keywords).IsZero())
}

// takesOperands recognises a misspelt instruction whose operand is named like an instruction, as in "cal add".
func (r *reader) takesOperands(t, next parse.Token) bool {
	s := r.Object.Lookup(next.Text)
	defined := s != nil && s.IsDefined() || r.Fragment != nil && r.Fragment.Defined[next.Text]
	return defined && !r.GuessInstruction(t, r.keywords).IsZero()
}

// warnAboutLoneWord handles a word alone on its line, which NASM takes for a label.
func (r *reader) warnAboutLoneWord(t parse.Token) {
	if t.Text[0] == '.' && r.Fragment == nil && asm.IsStandardSection(t.Lower()) {
		r.Log.Warn(t.Span, i18n.M("asm.lone-word", "Name", t.Text), i18n.M("asm.fix-write", "Text", "section "+t.Text))
		return
	}
	severity, fix := source.Warning, i18n.M("asm.fix-write", "Text", t.Text+":")
	if r.loneWords++; r.loneWords <= asm.MaxErrors && t.Text[0] != '.' {
		if guess := r.GuessInstruction(t, r.keywords); !guess.IsZero() {
			if fix = guess; r.Fragment != nil {
				severity = source.Error
			}
		}
	}
	r.Log.Add(asm.NewDiagnostic(severity, t.Span, i18n.M("asm.lone-word", "Name", t.Text), fix))
}

func (r *reader) defineLabel(t parse.Token) {
	name := r.LabelName(t)
	s := r.symbol(name)
	if r.Accept("equ") {
		r.Object.Equate(s, r.Expression(), t.Span)
		r.Accept(",")
		return
	}
	if name[0] != '.' {
		r.scope = s.Name
	}
	if r.absolute != nil {
		r.Object.Equate(s, r.here(), t.Span)
	} else {
		r.Label(s, t.Span)
	}
}
