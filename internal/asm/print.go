package asm

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// RelocatedConstants is the section for read-only data that holds addresses, which a dynamic linker must be able to write.
const RelocatedConstants = ".data.rel.ro"

// Address returns where a label is, after [Link].
func (s *Symbol) Address() uint64 { return s.piece.address() + uint64(s.offset) }

// GAS returns the object as an AT&T file for GNU as, with each source line as a comment above its instructions.
func (o *Object) GAS() string {
	p := printer{object: o, names: map[*Symbol]string{}, events: map[*piece][]event{}}
	p.gather()
	for _, s := range o.sections {
		if len(s.pieces) > 1 || s.Size() > 0 || len(p.events[s.pieces[0]]) > 0 {
			p.section(s)
		}
	}
	for _, s := range o.symbols {
		switch {
		case s.equate != nil:
			p.declare(s)
			p.line(".set %s, %s", p.name(s), p.expression(s.equate.value))
		case s.common != nil:
			p.line(".comm %s, %d, %d", p.name(s), s.common.size, s.common.align)
		case s.piece == nil && s.Weak:
			p.declare(s)
		}
		if s.piece != nil && s.Size != nil && s.Scope == Ordinary {
			p.line(".size %s, %s", p.name(s), p.expression(s.Size))
		}
	}
	p.line(`.section .note.GNU-stack,"",@progbits`)
	return p.out.String()
}

// Text returns e as GNU as reads it in code of this width. It must name no unnamed symbol.
func (e *Expr) Text(bits int) string {
	p := printer{object: &Object{Bits: bits}}
	return p.expression(e)
}

type printer struct {
	object *Object
	out    strings.Builder
	// names are those made up for symbols that have none of their own.
	names  map[*Symbol]string
	events map[*piece][]event
	shown  source.Span // the line of the last comment
}

// event is one of a label, an instruction and a number that waits for addresses, at an offset in a piece.
type event struct {
	offset int64
	label  *Symbol
	line   *line
	fixup  *fixup
}

func (p *printer) gather() {
	add := func(s *Symbol) {
		if s.Scope == Unnamed || p.object.names[s.Name] != s {
			if p.names[s] != "" {
				return
			}
			p.names[s] = ".LU" + strconv.Itoa(len(p.names))
		}
		if s.piece != nil {
			p.events[s.piece] = append(p.events[s.piece], event{offset: s.offset, label: s})
		}
	}
	addUnlisted := func(list ...*Expr) {
		for _, e := range list {
			e.Symbols(func(s *Symbol) {
				if s.Name == "" {
					add(s)
				}
			})
		}
	}
	for _, s := range p.object.symbols {
		if addUnlisted(s.Size); s.equate != nil {
			addUnlisted(s.equate.value)
		}
	}
	for _, s := range p.object.sections {
		for _, f := range s.fixups {
			addUnlisted(f.value)
		}
		for _, piece := range s.pieces {
			if t := piece.tail; t != nil && t.instruction != nil {
				addUnlisted(t.instruction.Values[:]...)
			} else if t != nil {
				addUnlisted(t.count)
			}
		}
	}
	for _, s := range p.object.symbols {
		add(s)
	}
	for _, s := range p.object.sections {
		for i := range s.lines {
			at := &s.lines[i]
			p.events[at.piece] = append(p.events[at.piece], event{offset: at.offset, line: at})
		}
		for i := range s.fixups {
			f := &s.fixups[i]
			p.events[f.piece] = append(p.events[f.piece], event{offset: f.offset, fixup: f})
		}
	}
}

func (p *printer) line(format string, values ...any) {
	fmt.Fprintf(&p.out, "\t"+format+"\n", values...)
}

func (p *printer) section(s *Section) {
	letters, kind := "a", "@progbits"
	if s.Flags&Discarded != 0 {
		letters = ""
	}
	if s.Flags&Writable != 0 || s.Name == RelocatedConstants {
		letters += "w"
	}
	if s.Flags&Executable != 0 {
		letters += "x"
	}
	if s.Flags&ZeroFilled != 0 {
		kind = "@nobits"
	}
	if IsStandardSection(s.Name) {
		p.line(".section %s", s.Name)
	} else {
		p.line(".section %s,%q,%s", s.Name, letters, kind)
	}
	if s.Align > 1 {
		p.line(".balign %d", s.Align)
	}
	for _, piece := range s.pieces {
		p.piece(piece)
	}
}

func (p *printer) piece(piece *piece) {
	var at int64
	events := p.events[piece]
	slices.SortStableFunc(events, func(a, b event) int { return cmp.Compare(a.offset, b.offset) })
	for _, e := range events {
		p.data(piece, at, e.offset)
		switch at = max(at, e.offset); {
		case e.label != nil:
			p.declare(e.label)
			p.out.WriteString(p.name(e.label) + ":\n")
		case e.fixup != nil:
			p.line("%s %s", [...]string{1: ".byte", 2: ".short", 4: ".long", 8: ".quad"}[e.fixup.size], p.expression(e.fixup.value))
			at += int64(e.fixup.size)
		default:
			p.comment(e.line.span)
			code := piece.data[min(at, int64(len(piece.data))):]
			// What does not decode as one instruction stays as bytes.
			if in, err := x86.Decode(code, 0, p.object.Bits); err == nil && !e.line.inTail && int64(in.Len) == e.line.size {
				p.line("%s", in.Format(x86.ATT, nil))
				at += e.line.size
			}
		}
	}
	p.data(piece, at, piece.size)
	switch t := piece.tail; {
	case t == nil:
	case t.instruction != nil:
		p.instruction(t.instruction)
	case t.count != nil:
		p.line(".fill %s, %d, %d", p.expression(t.count), len(t.pattern), binary.LittleEndian.Uint64(append(slices.Clone(t.pattern), make([]byte, 8)...)))
	case t.most > 0:
		p.line(".balign %d,,%d", t.align, t.most)
	default:
		p.line(".balign %d", t.align)
	}
}

// maxCommentLength keeps a long line from being repeated in full above each part of its code.
const maxCommentLength = 160

// comment shows the source line of span, if it is not the one last shown.
func (p *printer) comment(span source.Span) {
	if span.File != nil && span.File.Line(span.Line()) != p.shown {
		p.shown = span.File.Line(span.Line())
		text := strings.TrimSpace(p.shown.Text())
		fmt.Fprintf(&p.out, "# line %d: %s\n", span.Line(), strings.ToValidUTF8(text[:min(len(text), maxCommentLength)], ""))
	}
}

func (p *printer) instruction(open *openInstruction) {
	const standIn = 0x7fff0000 // an address for Format to ask the name of
	in := open.Inst
	for i := range in.Operands() {
		if in.Args[i].Value = open.numbers.of[i]; open.numbers.open[i] {
			in.Args[i].Value = standIn + int64(i)
		}
	}
	p.line("%s", in.Format(x86.ATT, func(address uint64) string {
		if i := address - standIn; i < uint64(len(open.Values)) && open.numbers.open[i] {
			return p.expression(open.Values[i])
		}
		return ""
	}))
}

func (p *printer) declare(s *Symbol) {
	if s.Weak {
		p.line(".weak %s", p.name(s))
	} else if s.Global {
		p.line(".globl %s", p.name(s))
	}
	if s.Function {
		p.line(".type %s, @function", p.name(s))
	}
}

// data prints a part of a piece: as text, as 32-bit numbers or as bytes, and then any run of zeros.
func (p *printer) data(piece *piece, start, end int64) {
	if start >= end {
		return
	}
	stored := int64(len(piece.data))
	data := piece.data[min(start, stored):min(end, stored)]
	length := len(strings.TrimRight(string(data), "\x00"))
	isOdd := func(b byte) bool { return b < ' ' && b != '\n' && b != '\t' || b == 0x7f }
	switch rounded := (length + 3) &^ 3; {
	case length == 0:
	case length > 1 && length < len(data) && piece.section.Flags&Executable == 0 && !slices.ContainsFunc(data[:length], isOdd):
		p.line(".string %s", quote(data[:length]))
		length++
	case len(data)%4 == 0 && piece.section.Flags&Executable == 0:
		p.numbers(".long", data[:rounded], 4)
		length = rounded
	default:
		p.numbers(".byte", data[:length], 1)
	}
	if zeros := end - start - int64(length); zeros > 0 {
		p.line(".zero %d", zeros)
	}
}

func (p *printer) numbers(directive string, data []byte, size int) {
	for row := range slices.Chunk(data, 8*size) {
		var texts []string
		for number := range slices.Chunk(row, size) {
			n := int32(number[0])
			if size == 4 {
				n = int32(binary.LittleEndian.Uint32(number))
			}
			texts = append(texts, strconv.Itoa(int(n)))
		}
		p.line("%s %s", directive, strings.Join(texts, ", "))
	}
}

func quote(text []byte) string {
	quoted := []byte{'"'}
	for _, b := range text {
		if i := strings.IndexByte("\n\t\"\\", b); i >= 0 {
			quoted = append(quoted, '\\', `nt"\`[i])
		} else if b >= 0x80 {
			quoted = fmt.Appendf(quoted, `\%o`, b)
		} else {
			quoted = append(quoted, b)
		}
	}
	return string(quoted) + `"`
}

func (p *printer) name(s *Symbol) string {
	if strings.HasPrefix(s.Name, "$") {
		return `"` + s.Name + `"` // or it would read as an immediate
	}
	return cmp.Or(p.names[s], s.Name)
}

var operatorTexts = [...]string{
	Add: "+", Subtract: "-", Multiply: "*", Divide: "/", DivideUnsigned: "/", Remainder: "%", RemainderUnsigned: "%",
	ShiftLeft: "<<", ShiftRight: ">>", ShiftRightSigned: ">>", And: "&", Or: "|", Xor: "^",
	Equal: "==", NotEqual: "!=", Less: "<", LessOrEqual: "<=", Greater: ">", GreaterOrEqual: ">=", LogicalAnd: "&&", LogicalOr: "||", LogicalXor: "^",
}

func (p *printer) expression(e *Expr) string {
	switch is64 := p.object.Bits == 64; {
	case e.op == isNumber:
		return strconv.FormatInt(e.number, 10)
	case e.op == isSymbol:
		return p.name(e.symbol)
	case e.op == isSlot && is64:
		return p.expression(e.left) + "@GOTPCREL"
	case e.op == isSlot:
		return p.expression(e.left) + "@GOT+" + GlobalOffsetTable
	case e.op == isThreadOffset && is64:
		return p.expression(e.left) + "@tpoff"
	case e.op == isThreadOffset:
		return p.expression(e.left) + "@ntpoff"
	case e.op == Add && e.right.op == isNumber && e.right.number < 0:
		return p.operand(e.left) + p.expression(e.right)
	case e.op >= Equal && e.op <= GreaterOrEqual: // true is -1 to GNU as
		return "-(" + p.operand(e.left) + operatorTexts[e.op] + p.operand(e.right) + ")"
	}
	return p.operand(e.left) + operatorTexts[e.op] + p.operand(e.right)
}

func (p *printer) operand(e *Expr) string {
	if e.op >= Add {
		return "(" + p.expression(e) + ")"
	}
	return p.expression(e)
}
