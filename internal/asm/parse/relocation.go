package parse

import (
	"stackglass/internal/asm"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// relocate applies GNU as's e@name, or NASM's e wrt ..name. The program is one
// static module, so a procedure linkage table is not needed, and every thread-local
// variable is at a fixed distance from the thread pointer.
func (p *Parser) relocate(e *asm.Expr, name Token) *asm.Expr {
	fromTable := func(e *asm.Expr) *asm.Expr {
		return asm.Binary(asm.Subtract, e, asm.Ref(p.Object.Symbol(asm.GlobalOffsetTable), name.Span))
	}
	// 32-bit code reaches a slot from the table's address in a register, and 64-bit code from rip.
	slot := func(e *asm.Expr) *asm.Expr {
		if p.Bits == 32 {
			return fromTable(asm.Slot(e))
		}
		return asm.Slot(e)
	}
	offset := asm.ThreadOffset(e)
	positiveIn32 := offset
	if p.Bits == 32 {
		positiveIn32 = asm.Negate(offset)
	}
	switch name.Lower() {
	case "plt":
		if p.operand != nil && e.Symbol() != nil {
			p.operand.viaPLT = true
		}
		return e
	case "..plt", "..sym":
		return e
	case "gotoff", "..gotoff", "pltoff":
		return fromTable(e)
	case "got":
		return fromTable(asm.Slot(e))
	case "..got":
		return slot(e)
	case "gotpcrel", "..gotpcrel":
		if p.operand == nil {
			return asm.Binary(asm.Subtract, asm.Slot(e), p.Object.Here())
		}
		return asm.Slot(e)
	case "..gotpc":
		return asm.Binary(asm.Subtract, e, p.Object.Current().Start())
	case "tpoff":
		return positiveIn32
	case "ntpoff", "dtpoff":
		return offset
	case "gottpoff", "..gottpoff":
		return slot(positiveIn32)
	case "gotntpoff", "tlsgd":
		return slot(offset)
	case "indntpoff", "..tlsie":
		return asm.Slot(offset)
	case "tlsld", "tlsldm":
		return slot(asm.Number(0))
	}
	p.Unsupported(name)
	return e
}

// relativeToTable applies GNU as's rule that the table's name, as an immediate, means its distance from the instruction.
func (p *Parser) relativeToTable(o *operand, tokens []Token) {
	if p.Dialect == NASM || o.Kind != x86.Immediate {
		return
	}
	for i, t := range tokens {
		subtractsLabel := i+2 < len(tokens) && tokens[i+1].Is("-") && tokens[i+2].Kind == Word
		if t.Text == asm.GlobalOffsetTable && !subtractsLabel {
			o.value = asm.Binary(asm.Subtract, o.value, p.Object.Here())
		}
	}
}

// Ref returns the value of the symbol with this name.
func (p *Parser) Ref(name string, span source.Span) *asm.Expr {
	return asm.Ref(p.Object.Symbol(name), span)
}
