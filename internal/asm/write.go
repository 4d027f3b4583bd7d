package asm

import (
	"slices"

	"stackglass/internal/i18n"
	"stackglass/internal/program"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// write fills the segments with the sections' bytes.
func (l *linker) write() {
	for _, o := range l.objects {
		for _, s := range o.sections {
			if s.Flags&(ZeroFilled|Discarded) == 0 && s.Size() > 0 {
				l.writeSection(o, s, l.memory(s))
			}
		}
		if o != l.builtIn {
			l.warnAboutCodeInData(o)
		}
	}
	l.padBetweenSections()
}

// memory returns the bytes that a section fills in the program.
func (l *linker) memory(s *Section) []byte {
	if s.Flags&ThreadLocal != 0 {
		return l.program.TLS.Data[s.Address-threadBase:]
	}
	segment := l.program.SegmentAt(s.Address)
	return segment.Data[s.Address-segment.Address:]
}

func (l *linker) writeSection(o *Object, s *Section, out []byte) {
	for _, p := range s.pieces {
		copy(out[p.offset:], p.data)
		switch t, after := p.tail, out[p.offset+p.size:]; {
		case t == nil:
		case t.instruction != nil:
			l.writeInstruction(o, t.instruction, after, p.address()+uint64(p.size))
		default:
			copy(after, o.padding(s, t.pattern, t.size))
		}
	}
	for _, f := range s.fixups {
		l.writeField(o, f.value, 0, x86.Field{Size: uint8(f.size)}, out[f.piece.offset+f.offset:], f.span)
	}
}

func (l *linker) writeInstruction(o *Object, in *openInstruction, out []byte, address uint64) {
	copy(out, in.encoding.Bytes())
	next := int64(address) + int64(in.encoding.Len)
	for i, field := range in.encoding.Fields {
		switch operand := in.Args[i]; {
		case !in.numbers.open[i]:
		case operand.Kind == x86.Target && field.Size == 1:
			distance := l.eval.of(in.Values[i]).number - next
			if distance != int64(int8(distance)) {
				l.log.Error(in.operandSpan(i), i18n.M("asm.out-of-reach", "Distance", distance), i18n.M("asm.fix-out-of-reach"))
			}
			field.Put(out, distance)
		case operand.IsRelative():
			l.writeField(o, in.Values[i], next, field, out, in.operandSpan(i))
		default:
			l.writeField(o, in.Values[i], 0, field, out, in.operandSpan(i))
		}
	}
}

// writeField writes e - origin.
func (l *linker) writeField(o *Object, e *Expr, origin int64, field x86.Field, out []byte, span source.Span) {
	v := l.eval.of(e)
	n, size := v.number-origin, int(field.Size)
	field.Put(out, n)
	switch _, isNumber := o.Constant(e); {
	case v.fault != 0:
		l.log.Error(span, v.fault.message())
	case n == x86.SignExtend(uint64(n), size) || !field.Signed && x86.Fits(n, size):
	case isNumber:
		o.warnTruncated(n, size, span)
	case size < 4:
		l.log.Error(span, i18n.M("asm.address-too-wide", "Bits", 8*size), i18n.M("asm.fix-address-too-wide"))
	default:
		l.log.Error(span, i18n.M("asm.address-too-wide", "Bits", 8*size))
	}
}

// special returns the value of a slot or of a thread offset, given that of its operand.
func (l *linker) special(e *Expr, operand value) value {
	if e.op == isThreadOffset {
		if address := uint64(operand.number); address < l.thread.start || address > l.thread.end || l.thread.end == 0 {
			return value{fault: notThreadLocal}
		}
		return value{number: operand.number - int64(l.thread.end), fault: operand.fault}
	}
	address, known := l.slots[operand.number]
	if !known && operand.fault == 0 {
		word := l.Convention.WordSize()
		address = l.table.Address + uint64(len(l.slots)*word)
		x86.Field{Size: uint8(word)}.Put(l.memory(l.table)[len(l.slots)*word:], operand.number)
		l.slots[operand.number] = address
	}
	return value{number: int64(address), fault: operand.fault}
}

// padBetweenSections puts nops in the gaps of the code, as ld does.
func (l *linker) padBetweenSections() {
	var previous *Section
	for _, o := range l.objects[:len(l.objects)-1] {
		for _, s := range o.sections {
			if s.Flags != Executable || s.Size() == 0 {
				continue
			}
			if previous != nil {
				gap := int64(s.Address-previous.Address) - previous.Size()
				copy(l.memory(previous)[previous.Size():], nops(int(gap), o.Bits))
			}
			previous = s
		}
	}
}

func (l *linker) warnAboutCodeInData(o *Object) {
	for _, s := range o.sections {
		if len(s.lines) > 0 && s.Flags&(Executable|Discarded) == 0 {
			l.log.Warn(s.lines[0].span, i18n.M("asm.code-in-data", "Name", s.Name),
				i18n.M("asm.fix-add-line-above", "Text", [...]string{GNU: ".text", NASM: "section .text"}[o.Style]))
		}
	}
}

// describe fills in the program's tables.
func (l *linker) describe() {
	p := l.program
	for _, o := range l.objects[:len(l.objects)-1] {
		for _, s := range o.sections {
			if s.Flags&(Discarded|ZeroFilled|ThreadLocal) != 0 {
				continue
			}
			p.Lines = slices.Grow(p.Lines, len(s.lines))
			for _, at := range s.lines {
				if at.inTail {
					at.size += at.piece.tail.size
				}
				p.Lines = append(p.Lines, program.Line{Address: at.piece.address() + uint64(at.offset), Size: int(at.size), Span: at.span, Text: at.text})
			}
		}
	}
	p.Index()
	for _, o := range l.objects {
		for _, s := range o.symbols {
			l.addSymbol(s, o == l.builtIn)
		}
	}
	for _, i := range l.imports {
		p.Imports = append(p.Imports, program.Import{Name: i.symbol.Name, Address: l.addressOf(i.symbol), IsVariable: i.isVariable})
	}
	if !l.Called {
		p.Entry = l.addressOf(l.entry)
		return
	}
	p.Call = &program.Call{Caller: l.addressOf(l.builtIn.names[CallerName]) + CallerOffset}
	if text := p.SegmentAt(textAddress(p.Bits)); l.Fragment && text != nil {
		p.Call.End = text.Address + text.Size
	}
}

func (l *linker) addressOf(s *Symbol) uint64 { return uint64(l.eval.ofSymbol(s).number) }

func (l *linker) addSymbol(s *Symbol, builtIn bool) {
	place := *s
	if s.equate != nil && s.equate.value.symbol != nil && (s.Global || s.Function) {
		place.piece = s.equate.value.symbol.piece // another name for a label
	}
	if place.piece == nil || s.target != nil || place.piece.section.Flags&(Discarded|ThreadLocal) != 0 {
		return
	}
	address := l.addressOf(s)
	kind, ok := place.kind(l.program.LineAt(address) != nil)
	if !ok {
		return
	}
	symbol := program.Symbol{Name: s.Name, Address: address, Kind: kind, Global: s.Global, BuiltIn: builtIn}
	if s.Size != nil {
		symbol.Size = uint64(max(l.eval.of(s.Size).number, 0))
	}
	l.program.Symbols = append(l.program.Symbols, symbol)
}
