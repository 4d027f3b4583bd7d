package parse

import (
	"strings"

	"stackglass/internal/asm"
	"stackglass/internal/i18n"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// operand is one operand as it was written.
type operand struct {
	x86.Operand
	value   *asm.Expr
	span    source.Span
	segment x86.Reg
	hints   x86.Hints
	size    int // from a keyword

	depth int // of the brackets being read
	// These are the keywords and signs that were seen.
	bracketed, ptr, offset, strict, far, to, rel, abs, noSplit, star, viaPLT bool
}

func registerOperand(r x86.Reg) operand { return operand{Operand: x86.R(r)} }

func immediateOperand(n int64) operand { return operand{Operand: x86.Imm(n)} }

// register takes a register if one comes next.
func (p *Parser) register() x86.Reg {
	start := p.Mark()
	percent := p.Dialect != NASM && p.Accept("%")
	t := p.Peek()
	if t.Kind != Word || len(t.Text) > 5 || p.Dialect == ATT && !percent {
		p.at = start
		return x86.NoReg
	}
	name := t.Lower()
	r := x86.RegNamed(name)
	p.Next()
	switch {
	case name == "st" && p.Peek().Is("(") && (p.Dialect != NASM || p.Fragment != nil):
		p.Next()
		r = x86.RegNamed("st" + p.Next().Text)
		p.Expect(")")
	case name == "st" && p.Dialect != NASM:
		return x86.ST0
	case p.Fragment != nil:
		r = p.shorthandRegister(t, r)
	}
	switch {
	case r != x86.NoReg:
	case isForeignRegister(name) && (percent || p.Object.Lookup(t.Text) == nil && p.Dialect == NASM):
		p.Unsupported(t)
	case percent:
		p.Fail(p.Since(start), i18n.M("asm.unknown-register", "Name", t.Text), asm.DidYouMean(name, registerNames()))
	default:
		p.at = start
	}
	return r
}

// isForeignRegister recognises the control, debug and AVX-512 registers.
func isForeignRegister(name string) bool {
	family := strings.TrimRight(name, "0123456789")
	return family != name && (family == "cr" || family == "dr" || family == "zmm" || family == "xmm" || family == "ymm")
}

func registerNames() []string {
	var names []string
	for r := x86.EAX; r <= x86.R15; r++ {
		names = append(names, r.String())
	}
	return names
}

// IsRegister reports whether t names a register in Intel syntax.
func IsRegister(t Token) bool { return t.Kind == Word && x86.RegNamed(t.Lower()) != x86.NoReg }

// setAddress sorts the registers of an Intel address into base and index.
func (p *Parser) setAddress(o *operand, registers []scaled) {
	if p.Dialect == NASM {
		registers = rearrangeLikeNASM(registers, o.noSplit)
	}
	if len(registers) == 2 && (registers[0].explicit && !registers[1].explicit || registers[0].scale != 1 ||
		registers[1].reg.Is(x86.RSP) && registers[1].scale == 1) {
		registers[0], registers[1] = registers[1], registers[0]
	}
	if len(registers) == 2 && registers[0].scale == 1 || len(registers) == 1 && !registers[0].explicit {
		o.Base, registers = registers[0].reg, registers[1:]
	}
	switch {
	case len(registers) > 1:
		p.Fail(o.span, i18n.M("asm.address-shape"))
	case len(registers) == 0:
	case registers[0].scale < 1 || registers[0].scale > 8:
		p.Fail(o.span, i18n.M("asm.address-scale"))
	default:
		o.Index, o.Scale = registers[0].reg, uint8(registers[0].scale)
	}
}

// rearrangeLikeNASM treats an address as algebra: eax+eax*2 is eax*3, and that is eax+eax*2 again.
func rearrangeLikeNASM(registers []scaled, noSplit bool) []scaled {
	var merged []scaled
next:
	for _, r := range registers {
		for i := range merged {
			if merged[i].reg == r.reg {
				merged[i].scale += r.scale
				noSplit = false
				continue next
			}
		}
		if r.scale != 0 {
			merged = append(merged, r)
		}
	}
	if len(merged) != 1 {
		return merged
	}
	switch r := merged[0]; {
	case noSplit && r.explicit && r.scale <= 2:
	case r.scale == 1:
		merged[0].explicit = false
	case r.scale == 2 || r.scale == 3 || r.scale == 5 || r.scale == 9:
		return []scaled{{r.reg, 1, false}, {r.reg, r.scale - 1, true}}
	default:
		merged[0].explicit = true
	}
	return merged
}
