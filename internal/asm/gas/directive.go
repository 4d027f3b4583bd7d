package gas

import (
	"strings"

	"stackglass/internal/asm"
	"stackglass/internal/asm/parse"
	"stackglass/internal/i18n"
)

// ignoredDirectives say nothing about the running program, in one static module.
const ignoredDirectives = ".file .loc .loc_mark_labels .line .ident .addrsig .addrsig_sym .hidden .protected .internal .extern " +
	".arch .title .sbttl .list .nolist .psize .eject .version .stabs .stabn .stabd .func .endfunc .print .noaltmacro .att_mnemonic"

// unsupportedDirectives are real, and are refused by name.
var unsupportedDirectives = []string{
	".altmacro", ".struct", ".offset", ".subsection", ".symver", ".weakref", ".reloc", ".def", ".scl", ".endef", ".linkonce",
	".build_version", ".subsections_via_symbols", ".string16", ".string32", ".intel_mnemonic", ".tls_common", ".eqv",
}

func (r *reader) directiveTable() map[string]func(parse.Token) {
	table := map[string]func(parse.Token){}
	for _, entry := range []struct {
		names string
		run   func(parse.Token)
	}{
		{ignoredDirectives, func(parse.Token) { r.Skip() }},
		{".text .data .bss", r.standardSection},
		{".section .pushsection", r.section},
		{".popsection", r.popSection},
		{".previous", func(parse.Token) { r.switchTo(r.previous) }},
		{".globl .global .weak .local", r.declare},
		{".type", r.symbolType},
		{".size", r.symbolSize},
		{".comm .lcomm .largecomm", r.common},
		{".set .equ .equiv", r.set},
		{".intel_syntax .att_syntax", r.syntax},
		{".code16 .code16gcc", func(t parse.Token) { r.SetBits(16, t.Span) }},
		{".code32", func(t parse.Token) { r.SetBits(32, t.Span) }},
		{".code64", func(t parse.Token) { r.SetBits(64, t.Span) }},
		{".align .balign .p2align", r.align},
		{".include", func(parse.Token) { r.Include(r.file) }},
		{".endm .endr", func(t parse.Token) { r.Stray(t) }},
		{".exitm", r.exitMacro},
		{".purgem", func(parse.Token) { delete(r.macros, r.ExpectWord().Lower()) }},
		{".end", func(parse.Token) { r.ended = true; r.Skip() }},
		{".error .err .abort .warning", r.report},
		{".ascii .asciz .string", r.data(r.strings)},
		{".zero .skip .space", r.data(r.space)},
		{".fill", r.data(r.fill)},
		{".org", r.data(r.origin)},
		{".uleb128 .sleb128", r.data(r.leb128)},
		{".incbin", r.data(func(parse.Token) { r.IncludeBinary() })},
	} {
		for name := range strings.FieldsSeq(entry.names) {
			table[name] = entry.run
		}
	}
	for name := range integerSizes {
		table[name] = r.data(r.integers)
	}
	for name := range floatSizes {
		table[name] = r.data(r.floats)
	}
	return table
}

func (r *reader) syntax(t parse.Token) {
	r.Dialect = parse.ATT
	if t.Is(".intel_syntax") {
		r.Dialect = parse.GNUIntel
		r.Accept("noprefix")
	}
	r.Accept("prefix")
}

func (r *reader) exitMacro(t parse.Token) {
	if r.leavingMacro = r.Log.Expansion.File != nil; !r.leavingMacro {
		r.Stray(t)
	}
}

func (r *reader) report(directive parse.Token) {
	text := directive.Text
	if !r.AtEnd() {
		text = string(r.ExpectString())
	}
	if message := i18n.M("asm.own-message", "Text", text); directive.Is(".warning") {
		r.Log.Warn(directive.Span, message)
	} else {
		r.Log.Error(directive.Span, message)
	}
}

// symbolName takes a name, which may be in quotes.
func (r *reader) symbolName() parse.Token {
	t := r.Peek()
	if t.Kind == parse.String {
		t.Kind, t.Text = parse.Word, string(r.ExpectString())
		return t
	}
	return r.ExpectWord()
}

func (r *reader) declare(directive parse.Token) {
	for more := true; more; more = r.MoreItems() {
		s := r.Object.Symbol(r.symbolName().Text)
		s.Global = !directive.Is(".local")
		s.Weak = s.Weak || directive.Is(".weak")
		if !s.Global {
			r.locals[s] = true
		}
	}
}

// symbolType takes: name [ "," ] ( "@" | "%" ) type
func (r *reader) symbolType(parse.Token) {
	s := r.symbol(r.symbolName().Text)
	for !r.AtEnd() {
		t := r.Next()
		switch strings.Trim(t.Lower(), `"`) {
		case "function", "stt_func":
			s.Function = true
		case "gnu_indirect_function":
			r.Unsupported(t)
		}
	}
}

func (r *reader) symbolSize(parse.Token) {
	s := r.symbol(r.symbolName().Text)
	r.Expect(",")
	s.Size = r.Expression()
}

func (r *reader) set(directive parse.Token) {
	name := r.symbolName()
	r.Expect(",")
	r.assign(name, !directive.Is(".equiv"))
}

// assign gives name the value that comes next. If it had one, what was read so far keeps the old.
func (r *reader) assign(name parse.Token, mayChange bool) {
	if name.Text == "." {
		r.origin(name)
		return
	}
	value, s := r.Expression(), r.symbol(name.Text)
	if mayChange && s.IsDefined() && !s.IsLabel() {
		old := s
		s = r.Object.Shadow(name.Text)
		s.Global, s.Scope, old.Global = old.Global, old.Scope, false
	}
	r.Object.Equate(s, value, name.Span)
}

// common takes: name "," size [ "," alignment ]
func (r *reader) common(directive parse.Token) {
	name := r.symbolName()
	r.Expect(",")
	size, align := r.Constant(), int64(1)
	for align < 16 && 2*align <= size {
		align *= 2
	}
	if directive.Is(".lcomm") {
		align = min(align, 8)
	}
	if r.Accept(",") {
		align = r.Constant()
	}
	switch s := r.symbol(name.Text); {
	case r.Failed():
	case !r.locals[s] && !directive.Is(".lcomm"):
		r.Object.Common(s, size, align, name.Span)
	default:
		// GNU as puts these after all that the file itself puts in .bss.
		current := r.Object.Current()
		r.Object.Switch(r.Object.Section(".bss.local", asm.StandardFlags(".bss")))
		r.Object.Align(align, nil, 0, name.Span)
		r.Object.Label(s, name.Span)
		s.Size = asm.Number(size)
		r.Object.Reserve(s.Size, name.Span)
		r.Object.Switch(current)
	}
}
