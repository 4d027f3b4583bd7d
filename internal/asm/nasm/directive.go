package nasm

import (
	"strconv"
	"strings"

	"stackglass/internal/asm"
	"stackglass/internal/asm/parse"
	"stackglass/internal/i18n"
	"stackglass/internal/source"
)

func (r *reader) directiveTable() map[string]func(parse.Token) {
	ignore := func(parse.Token) { r.Skip() }
	back := func(parse.Token) { r.switchTo(r.section) }
	table := map[string]func(parse.Token){
		"section": r.sectionDirective, "segment": r.sectionDirective, "__sect__": back, "__?sect?__": back,
		"global": r.declare, "extern": r.declare, "required": r.declare, "static": r.declare, "common": r.common,
		"bits": r.bits, "use16": r.bits, "use32": r.bits, "use64": r.bits, "default": r.defaults, "org": r.origin,
		"absolute": r.absoluteDirective, "struc": r.beginStructure, "endstruc": r.endStructure,
		"istruc": r.beginInstance, "at": r.at, "iend": r.endInstance,
		"times": r.times, "align": r.align, "alignb": r.align, "incbin": r.includeBinary,
		"cpu": ignore, "warning": ignore, "list": ignore, "sectalign": ignore, "float": r.Unsupported,
		"equ": func(t parse.Token) { r.Fail(t.Span, i18n.M("asm.equ-needs-name")) },
	}
	for letter := range unitSizes {
		table["d"+letter], table["res"+letter] = r.data, r.reserve
	}
	return table
}

func (r *reader) bits(t parse.Token) {
	if bits, err := strconv.ParseInt(t.Text[len("use"):], 10, 64); err == nil {
		r.SetBits(bits, t.Span)
		return
	}
	start := r.Mark()
	if bits := r.Constant(); !r.Failed() {
		r.SetBits(bits, r.Since(start))
	}
}

func (r *reader) defaults(parse.Token) {
	if r.DefaultRel = r.Accept("rel"); !r.DefaultRel && !r.Accept("abs") {
		r.Unexpected(i18n.Raw("rel, abs"))
	}
}

// origin refuses org, which is for flat binaries: DOS programs and boot sectors.
func (r *reader) origin(t parse.Token) {
	if address := r.Constant(); address == 0x100 || address == 0x7c00 {
		r.RefuseSixteenBit(t.Span)
	} else {
		r.Unsupported(t)
	}
}

// declare takes: name [ ":" { type | visibility } [ size ] ] { "," ... }
func (r *reader) declare(directive parse.Token) {
	for more := true; more; more = r.MoreItems() {
		s := r.symbol(r.ExpectWord().Text)
		s.Global = s.Global || !directive.Is("static")
		if !r.Accept(":") {
			continue
		}
		for !r.AtEnd() && !r.Peek().Is(",") {
			switch {
			case r.Accept("function"):
				s.Function = true
			case r.Accept("weak"):
				s.Weak = true
			case r.Accept("data") || r.Accept("object") || r.Accept("hidden") || r.Accept("protected") || r.Accept("default") || r.Accept("internal"):
			default:
				s.Size = r.Expression()
			}
		}
	}
}

// common takes: name size [ ":" alignment ]
func (r *reader) common(parse.Token) {
	name := r.ExpectWord()
	size, align := r.Constant(), int64(16)
	if r.Accept(":") {
		align = r.Constant()
	}
	if !r.Failed() {
		r.Object.Common(r.symbol(name.Text), size, align, name.Span)
	}
}

var sectionAttributes = map[string]struct{ set, clear asm.Flags }{
	"exec": {set: asm.Executable}, "noexec": {clear: asm.Executable}, "write": {set: asm.Writable}, "nowrite": {clear: asm.Writable},
	"nobits": {set: asm.ZeroFilled}, "progbits": {clear: asm.ZeroFilled}, "alloc": {clear: asm.Discarded}, "noalloc": {set: asm.Discarded},
	"tls": {set: asm.ThreadLocal},
	// These come from other object formats. For ELF, NASM ignores them too.
	"note": {}, "code": {}, "data": {}, "bss": {}, "rdata": {}, "text": {}, "public": {}, "private": {}, "use32": {}, "use64": {},
}

const codeAlignment = 16

func (r *reader) sectionDirective(parse.Token) {
	start := r.Mark()
	name := r.ExpectWord().Text
	for !r.AtEnd() && !r.Peek().Spaced {
		name += r.Next().Text
	}
	if r.Failed() {
		return
	}
	name = r.sectionName(name, r.Since(start))
	flags, align := asm.StandardFlags(name), int64(1)
	if flags&asm.Executable != 0 {
		align = codeAlignment
	} else if asm.IsStandardSection(name) {
		align = 4
	}
	for !r.AtEnd() {
		t := r.ExpectWord()
		attribute, known := sectionAttributes[t.Lower()]
		flags = flags&^attribute.clear | attribute.set
		if t.Is("align") && r.Accept("=") {
			align = r.Constant()
		} else if !known {
			r.Fail(t.Span, i18n.M("asm.section-attribute", "Name", t.Text))
		}
	}
	r.section = r.Object.Section(name, flags)
	r.switchTo(r.section)
	r.Object.AlignSection(align, r.Since(start))
}

// sectionName takes .DATA for .data. To NASM it is a section of its own, and read-only like any that it does not know.
func (r *reader) sectionName(name string, span source.Span) string {
	if lower := strings.ToLower(name); lower != name && asm.IsStandardSection(lower) && !asm.IsStandardSection(name) && !r.Strict {
		r.Log.Note(span, i18n.M("asm.section-case", "Text", name, "Name", lower))
		return lower
	}
	if !asm.IsStandardSection(name) && r.AtEnd() && !r.Object.HasSection(name) {
		if meant := source.Nearest(name, []string{".text", ".data", ".bss", ".rodata"}); meant != "" {
			r.Log.Warn(span, i18n.M("asm.unknown-section", "Name", name), i18n.M("asm.fix-spelling", "Name", meant))
		}
	}
	return name
}

func (r *reader) switchTo(s *asm.Section) {
	r.absolute = nil
	r.Object.Switch(s)
}

func (r *reader) absoluteDirective(parse.Token) { r.absolute = new(r.Constant()) }

func (r *reader) includeBinary(t parse.Token) {
	r.beginData(t)
	r.IncludeBinary()
}

// structure is an open struc or istruc.
type structure struct {
	name  parse.Token
	end   string    // the word that closes it
	start *asm.Expr // the offset of a struc, or the place of an istruc
}

func (r *reader) beginStructure(parse.Token) {
	name := r.ExpectWord()
	var offset int64
	if r.Accept(",") {
		offset = r.Constant()
	}
	if !r.Failed() {
		r.struc, r.absolute = &structure{name, "endstruc", asm.Number(offset)}, &offset
		r.defineLabel(name)
	}
}

func (r *reader) endStructure(t parse.Token) {
	if r.struc == nil {
		r.Stray(t)
		return
	}
	r.Object.Equate(r.symbol(r.struc.name.Text+"_size"), asm.Binary(asm.Subtract, r.here(), r.struc.start), r.struc.name.Span)
	r.struc, r.absolute = nil, nil
}

func (r *reader) failInStructure(span source.Span) {
	r.Fail(span, i18n.M("asm.value-in-struc"), i18n.M("asm.fix-value-in-struc"))
}

func (r *reader) beginInstance(t parse.Token) {
	r.beginData(t)
	r.instance = &structure{r.ExpectWord(), "iend", r.here()}
}

// at takes: field [ "," data ]
func (r *reader) at(t parse.Token) {
	if r.instance == nil {
		r.Stray(t)
		return
	}
	scope := r.scope
	r.scope = r.instance.name.Text
	field := r.Expression()
	r.scope = scope
	r.padInstance(asm.Binary(asm.Subtract, field, r.name(r.instance.name)), t)
	if r.Accept(",") && !r.AtEnd() {
		r.Nest(t.Span, r.action)
	}
}

func (r *reader) endInstance(t parse.Token) {
	if r.instance == nil {
		r.Stray(t)
		return
	}
	r.padInstance(r.Ref(r.instance.name.Text+"_size", r.instance.name.Span), t)
	r.instance = nil
}

func (r *reader) padInstance(offset *asm.Expr, t parse.Token) {
	if !r.Failed() {
		r.Object.Reserve(asm.Binary(asm.Subtract, offset, asm.Binary(asm.Subtract, r.here(), r.instance.start)), t.Span)
	}
}
