package parse

import (
	"stackglass/internal/i18n"
	"stackglass/internal/x86"
)

var sizeKeywords = map[string]int{
	"byte": 1, "word": 2, "dword": 4, "fword": 6, "qword": 8, "mmword": 8, "tword": 10, "tbyte": 10,
	"oword": 16, "xmmword": 16, "yword": 32, "ymmword": 32,
}

// SizeKeyword returns the bytes that a word such as dword stands for, or 0.
func SizeKeyword(t Token) int { return sizeKeywords[t.Lower()] }

// intelOperand = { keyword } ( register | expression )
func (p *Parser) intelOperand(o *operand, op x86.Op) {
	start := p.Mark()
	p.intelKeywords()
	if r := p.register(); r != x86.NoReg {
		o.Operand = x86.R(r)
		next := p.Peek()
		switch {
		case o.size != 0 && o.size != r.Size():
			p.Fail(p.Since(start), i18n.M("asm.size-mismatch", "First", 8*o.size, "Second", 8*r.Size()))
		case next.Is("+") || next.Is("*") || next.Is("-") && (!next.Spaced || p.PeekAt(1).Spaced):
			p.Fail(next.Span, i18n.M("asm.register-in-expression", "Name", r.String()), i18n.M("asm.fix-register-in-expression"))
		}
		return
	}
	s := p.expression()
	o.value, o.span = s.value(), p.Since(start)
	bare := s.addresses != 0 && !o.offset
	switch {
	case o.bracketed && (!o.offset || len(s.registers) > 0), o.segment != x86.NoReg && !o.offset, o.ptr && bare:
	case op.IsBranch():
		o.Kind = x86.Target
		return
	case op == x86.LEA && !o.offset:
	case !bare || !p.bareIsLoad(o):
		o.Kind, o.Size = x86.Immediate, uint16(o.size)
		return
	}
	o.Kind, o.Size = x86.Memory, uint16(o.size)
	p.setAddress(o, s.registers)
	if p.Dialect != NASM {
		return
	}
	if o.IsRelative() && (p.Fragment == nil || s.addresses == 0) {
		p.Fail(o.span, i18n.M("asm.rip-in-nasm"), i18n.M("asm.fix-rip-in-nasm"))
	}
	threadSegment := o.segment == x86.FS || o.segment == x86.GS
	if len(s.registers) == 0 && p.Bits == 64 && o.hints&x86.Offset64 == 0 && (o.rel || p.DefaultRel && !o.abs && !threadSegment) {
		o.Base = x86.RIP
	}
}

// brackets reads what follows a "[".
func (p *Parser) brackets() sum {
	o := p.operand
	o.bracketed = true
	o.depth++
	s := p.expression()
	o.depth--
	if p.Peek().Is(",") || p.AtEnd() {
		p.Fail(p.Peek().Span, i18n.M("asm.open-bracket"), i18n.M("asm.fix-open-bracket"))
	}
	p.Expect("]")
	return s
}

// intelKeywords takes the words that say something about the operand and nothing about its value.
func (p *Parser) intelKeywords() {
	o := p.operand
	for p.Peek().Kind == Word || p.Peek().Is("%") && p.PeekAt(2).Is(":") {
		if p.segmentOverride(o) {
			continue
		}
		t, next := p.Peek(), p.PeekAt(1)
		// A keyword stands before something. With nothing after it, it is a name or a mistake.
		if next.Kind == End || next.Is(",") || next.Is("]") || len(t.Text) > 7 {
			return
		}
		if size := SizeKeyword(t); size != 0 {
			p.sizeKeyword(size)
			continue
		}
		nasm := p.Dialect == NASM
		switch word := t.Lower(); {
		case word == "flat" && next.Is(":"):
			p.Next()
		case word == "offset" && (!nasm || next.Kind == Word):
			o.offset = true
			p.needsGNUOrFragment(t)
		case word == "short":
			o.hints |= x86.ShortBranch
		case word == "near" || word == "far":
			if o.far = word == "far"; nasm && !o.far {
				o.hints |= x86.NearBranch
			}
			if next.Is("ptr") {
				p.Next()
			}
		case word == "strict" && nasm:
			o.strict = true
		case word == "to" && nasm && next.Kind == Word:
			o.to = true
		case word == "rel" && nasm:
			o.rel = true
		case word == "abs" && nasm:
			o.abs = true
		case word == "nosplit" && nasm:
			o.noSplit = true
		default:
			return
		}
		p.Next()
	}
}

// segmentOverride takes "fs:" if it comes next.
func (p *Parser) segmentOverride(o *operand) bool {
	start := p.Mark()
	if p.PeekAt(1).Is(":") || p.PeekAt(2).Is(":") {
		if r := p.register(); r.Class() == x86.Segment && p.Accept(":") {
			o.segment = r
			return true
		}
	}
	if !p.Failed() {
		p.at = start
	}
	return false
}

func (p *Parser) sizeKeyword(size int) {
	o, keyword := p.operand, p.Next()
	switch {
	case p.Peek().Is("ptr") && !p.PeekAt(1).Is("]"):
		o.ptr = true
		p.needsGNUOrFragment(p.Next())
	case p.Dialect == NASM && o.depth > 0:
		// Inside the brackets it is the size of the displacement.
		o.hints |= map[int]x86.Hints{1: x86.ByteDisplacement, 2: x86.WideDisplacement, 4: x86.WideDisplacement, 8: x86.Offset64}[size]
		return
	case p.Dialect != NASM && p.Fragment == nil:
		p.Fail(keyword.Span, i18n.M("asm.missing-ptr", "Text", keyword.Text, "Size", size), i18n.M("asm.fix-write", "Text", keyword.Text+" ptr"))
	}
	o.size = size
}

func (p *Parser) needsGNUOrFragment(t Token) {
	if p.Dialect == NASM && p.Fragment == nil {
		p.Fail(t.Span, i18n.M("asm.not-nasm", "Text", t.Text), i18n.M("asm.fix-remove"))
	}
}
