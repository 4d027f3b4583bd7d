package parse

import (
	"slices"
	"strings"

	"stackglass/internal/i18n"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// attOperand = "$" expression | [ "*" ] ( register | [ segment ":" ] address )
// address = [ expression ] [ "(" [ base ] [ "," index [ "," scale ] ] ")" ]
func (p *Parser) attOperand(o *operand, op x86.Op) {
	start := p.Mark()
	if p.Accept("$") {
		o.Kind, o.value = x86.Immediate, p.expression().value()
		return
	}
	o.star = p.Accept("*")
	if !p.segmentOverride(o) {
		o.Operand = x86.R(p.register())
	}
	if o.Reg == x86.NoReg {
		p.attAddress(o)
	}
	switch branch := op.IsBranch(); {
	case !branch && o.star && op != x86.LCALL && op != x86.LJMP:
		p.Fail(p.Since(start), i18n.M("asm.star"), i18n.M("asm.fix-remove"))
	case !branch || o.star:
	case o.Kind == x86.Memory && !o.bracketed && o.segment == x86.NoReg:
		o.Kind = x86.Target
	default:
		p.remark(source.Warning, p.Since(start), i18n.M("asm.missing-star"), i18n.M("asm.fix-write", "Text", "*"+Join(p.tokens[start:p.at])))
	}
}

func (p *Parser) attAddress(o *operand) {
	o.Operand = x86.Operand{Kind: x86.Memory}
	if next := p.PeekAt(1); !p.Peek().Is("(") || !next.Is("%") && !next.Is(",") {
		o.value = p.expression().value()
	}
	if o.bracketed = p.Accept("("); !o.bracketed {
		return
	}
	if o.Base = p.register(); o.Base == x86.NoReg && !p.Peek().Is(",") {
		p.wantRegister()
	}
	if p.Accept(",") {
		if o.Index, o.Scale = p.register(), 1; o.Index == x86.NoReg && p.Peek().Kind != Number {
			p.wantRegister()
		}
		if o.Index == x86.NoReg || p.Accept(",") && !p.Peek().Is(")") {
			start := p.Mark()
			scale := p.Constant()
			if o.Scale = uint8(scale); scale < 1 || scale > 8 {
				p.Fail(p.Since(start), i18n.M("asm.address-scale"))
			}
		}
	}
	p.Expect(")")
}

func (p *Parser) wantRegister() {
	if t := p.Peek(); IsRegister(t) {
		p.Fail(t.Span, i18n.M("asm.missing-percent"), i18n.M("asm.fix-write", "Text", "%"+t.Text))
	}
	p.Unexpected(i18n.M("asm.want-register"))
}

var suffixSizes = map[byte]int{'b': 1, 'w': 2, 'l': 4, 'q': 8}

// withSuffix finds a mnemonic that has one of AT&T's size suffixes.
func withSuffix(name string) (m mnemonic, ok bool) {
	if n := len(name); n == 6 && (name[:4] == "movz" || name[:4] == "movs") && name[4] != 'x' && suffixSizes[name[4]] < suffixSizes[name[5]] {
		m = mnemonic{op: x86.MOVSX, sourceSize: suffixSizes[name[4]], size: suffixSizes[name[5]]}
		if name[3] == 'z' {
			m.op = x86.MOVZX
		}
		return m, m.sourceSize != 0
	}
	for _, length := range [...]int{1, 2} {
		if len(name) <= length {
			break
		}
		suffix := name[len(name)-length:]
		if m, ok = mnemonics()[name[:len(name)-length]]; !ok || m.size != 0 {
			continue
		}
		if m.op == x86.MOVSX || m.op == x86.MOVZX {
			m.sourceSize = suffixSizes[suffix[0]]
			return m, m.sourceSize != 0 && length == 1
		}
		if suffix == "q" && strings.HasPrefix(name, "fi") {
			suffix = "ll"
		}
		for size, known := range m.op.ATTSuffixes() {
			if known == suffix && takesSuffix(m, int(size)) {
				m.size = int(size)
				return m, true
			}
		}
	}
	return mnemonic{}, false
}

// takesSuffix reports whether m has any operand of this size.
func takesSuffix(m mnemonic, size int) bool {
	if m.op.HasStackSize() || m.op.IsBranch() || m.unsizedString || m.op == x86.LRET || m.op == x86.LCALL || m.op == x86.LJMP {
		return size <= 8 && (size > 1 || m.unsizedString || m.op == x86.PUSH || m.op == x86.POP)
	}
	return slices.ContainsFunc(m.op.Forms(), func(f x86.Form) bool {
		if max(f.Arg(0).Reg.Class(), f.Arg(1).Reg.Class()) >= x86.MMX && !strings.Contains(m.op.String(), "cvt") {
			return false
		}
		return f.MemorySize() == size || f.Arg(0).Reg.Size() == size || f.Arg(1).Reg.Size() == size
	})
}

// applySuffix gives the memory operand the size that the mnemonic states, and checks the registers against it.
func (p *Parser) applySuffix(s *statement) {
	size := s.size
	if s.op.HasStackSize() {
		s.Size = uint8(size)
	}
	// A conversion to an integer has the suffix of its result, whatever it reads.
	sizesMemory := slices.ContainsFunc(s.op.Forms(), func(f x86.Form) bool { return f.MemorySize() == size }) &&
		(!s.has(x86.General) || !strings.Contains(s.name, "cvt"))
	var registers []operand
	for i := range s.operands {
		o := &s.operands[i]
		isSource := i == 1 && s.sourceSize != 0
		switch {
		case isSource && o.Kind == x86.Memory:
			o.Size = uint16(s.sourceSize)
		case isSource && o.Kind == x86.Register && int(o.Size) != s.sourceSize:
			p.failSuffix(s, o)
		case o.Kind == x86.Memory && sizesMemory:
			o.Size = uint16(size)
		case o.Reg.Class() == x86.General && !isSource && !s.hasOwnSize(i):
			registers = append(registers, *o)
		}
	}
	if size != 0 && s.name[0] == 'f' && (len(s.operands) == 0 || s.has(x86.X87)) {
		p.Fail(s.Written.Span, i18n.M("asm.operands", "Name", s.name))
	}
	if size != 0 && len(registers) > 0 && int(registers[0].Size) != size {
		p.failSuffix(s, &registers[0])
	}
}

// hasOwnSize recognises the registers that a suffix says nothing about: a shift count, a port and a checksum.
func (s *statement) hasOwnSize(i int) bool {
	r := s.operands[i].Reg
	return r == x86.CL && isShift(s.op) && i > 0 && i == len(s.operands)-1 ||
		r == x86.DX && (s.op == x86.IN || s.op == x86.OUT) || i == 0 && s.op == x86.CRC32
}

func (p *Parser) failSuffix(s *statement, o *operand) {
	var fix i18n.Message
	if suffix := s.op.ATTSuffixes()[o.Size]; s.sourceSize == 0 && suffix != "" {
		fix = i18n.M("asm.fix-suffix", "Text", s.name[:len(s.name)-1]+suffix)
	}
	p.Fail(o.span, i18n.M("asm.suffix-mismatch", "Name", s.name, "Register", "%"+o.Reg.String(), "Bits", 8*int(o.Size)), fix)
}

// dropDefaultSegment does as GNU as, which leaves out a prefix for the segment that would be used anyway.
func dropDefaultSegment(o *operand) {
	usual := x86.DS
	if o.Base.Is(x86.RSP) || o.Base.Is(x86.RBP) {
		usual = x86.SS
	}
	if o.segment == usual {
		o.segment = x86.NoReg
	}
}
