package parse

import (
	"slices"
	"strings"

	"stackglass/internal/asm"
	"stackglass/internal/i18n"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// AssumedFrameSize is what an undefined size in sub sp, N is taken to be.
const AssumedFrameSize = 16

// Fragment is what must be known of a fragment's whole text in order to read its shorthand.
type Fragment struct {
	// Defined holds its labels and other names.
	Defined map[string]bool
	// Registers are those that it names in any width.
	Registers x86.RegSet
	// NamesFullPointer is set if it names esp, ebp, rsp or rbp, and NamesFullRegister for any register of 32 bits or more.
	NamesFullPointer, NamesFullRegister bool
	// Signatures maps each label such as area(int) to the name that it goes by.
	Signatures map[string]string
	// BareIsLoad says that a name with no brackets means the memory there, and BareIsUncertain that this is a guess.
	BareIsLoad, BareIsUncertain bool
	// BareReturns are the rets that need a leave before them, by their offset in the text.
	BareReturns map[int]bool
}

// bareUse is a name with no brackets, whose meaning was guessed.
type bareUse struct {
	value *asm.Expr
	span  source.Span
}

func (p *Parser) assume(span source.Span, message i18n.Message) {
	p.remark(source.Note, span, message)
	p.rewritten = true
}

// bareIsLoad reports whether o, a name with no brackets, means the memory there rather than its address.
func (p *Parser) bareIsLoad(o *operand) bool {
	if p.Fragment == nil {
		return p.Dialect != NASM
	}
	if p.Fragment.BareIsUncertain {
		p.bareUses = append(p.bareUses, bareUse{o.value, o.span})
	}
	return p.Fragment.BareIsLoad && o.size == 0
}

func (p *Parser) finishFragment() {
	if p.Fragment == nil {
		return
	}
	p.BeginCode()
	for _, use := range p.bareUses {
		if symbol := use.value.Symbol(); symbol != nil && !symbol.IsLabel() {
			continue
		}
		if p.Fragment.BareIsLoad {
			p.Log.Note(use.span, i18n.M("fragment.bare-is-load", "Name", use.span.Text()), i18n.M("fragment.fix-bare-is-load", "Name", use.span.Text()))
		} else {
			p.Log.Note(use.span, i18n.M("fragment.bare-is-address", "Name", use.span.Text()), i18n.M("fragment.fix-bare-is-address", "Name", use.span.Text()))
		}
		return
	}
}

// Label defines a label at the current place. In a fragment it then follows the next line into code or data.
func (p *Parser) Label(s *asm.Symbol, span source.Span) {
	p.FlushPrefixes()
	if p.Fragment != nil && !s.IsDefined() {
		p.unplaced = append(p.unplaced, s)
	}
	p.Object.Label(s, span)
}

// LabelName returns the name that a label is known by.
func (p *Parser) LabelName(t Token) string {
	name := t.Text
	if t.Kind == String {
		name = string(p.Unquote(t))
	}
	if p.Fragment == nil || p.Fragment.plainName(name) == name {
		return name
	}
	p.remark(source.Note, t.Span, i18n.M("fragment.signature", "Text", name, "Name", p.Fragment.plainName(name)))
	return p.Fragment.plainName(name)
}

// pin leaves a label where it is, because an expression has used it, as in len equ end - start.
func (p *Parser) pin(s *asm.Symbol) {
	if last := len(p.unplaced) - 1; last >= 0 && p.unplaced[last] == s {
		p.unplaced = p.unplaced[:0]
	}
}

// BeginCode comes before an instruction. A fragment has no section directives, so its lines are sorted for it.
func (p *Parser) BeginCode() { p.sortInto(".text") }

// BeginData comes before data, which in a fragment goes to writable memory.
func (p *Parser) BeginData(span source.Span) {
	p.FlushPrefixes()
	if p.Fragment != nil {
		p.remark(source.Note, span, i18n.M("fragment.data"))
		p.sortInto(".data")
	}
}

func (p *Parser) sortInto(name string) {
	if p.Fragment == nil {
		return
	}
	p.Object.Switch(p.Object.Section(name, asm.StandardFlags(name)))
	for _, s := range p.unplaced {
		p.Object.Move(s)
	}
	p.unplaced = p.unplaced[:0]
}

// Align pads the current section. In a fragment it pads the data, which is all that could need it.
func (p *Parser) Align(n int64, pattern []byte, most int64, span source.Span) {
	p.FlushPrefixes()
	if current := p.Object.Current(); p.Fragment != nil {
		p.Object.Switch(p.Object.Section(".data", asm.StandardFlags(".data")))
		defer p.Object.Switch(current)
	}
	p.Object.Align(n, pattern, most, span)
}

// SkipFiller takes the rest of a fragment's line if it is only "..." or prose.
func (p *Parser) SkipFiller() bool {
	if p.Fragment == nil || p.AtEnd() {
		return false
	}
	rest := p.Rest()
	isDots := func(t Token) bool { return strings.Trim(t.Text, ".…⋮") == "" }
	switch {
	case !slices.ContainsFunc(rest, func(t Token) bool { return !isDots(t) }):
		p.assume(SpanOf(rest), i18n.M("fragment.ellipsis"))
	case p.isProse(rest[0]) || len(rest) > 1 && rest[0].Kind == Punct && p.isProse(rest[1]):
		p.assume(SpanOf(rest), i18n.M("fragment.prose"))
	default:
		return false
	}
	p.Skip()
	return true
}

func (p *Parser) isProse(t Token) bool {
	return t.Kind != String && !isASCII(t.Text) && !p.Fragment.Defined[t.Text] && lookalikes[t.Text] == ""
}

// cutProse drops the words that follow an instruction with no comment sign. It reports whether nothing is left.
// The prose may start with plain words, as in "push eax  eax 값을 저장", so the longest start that is an instruction is kept.
func (p *Parser) cutProse() bool {
	all, start := p.tokens, p.at
	first := slices.IndexFunc(all[start:], p.isProse)
	if first < 0 {
		return false
	}
	first += start
	remarks, bareUses := slices.Clone(p.remarks), len(p.bareUses)
	restart := func(end int) {
		p.Begin(all[:end])
		p.at, p.remarks, p.bareUses = start, append(p.remarks, remarks...), p.bareUses[:bareUses]
	}
	isInstruction := func(end int) bool {
		restart(end)
		s := p.statement(func() []string { return nil })
		return !p.Failed() && p.Object.Check(s.Instruction) == nil
	}
	const longestInstruction = 40 // tokens
	end := min(first, start+longestInstruction)
	for end > start && (!all[end].Spaced || !isInstruction(end)) {
		end--
	}
	if end == start {
		// Either the first such word is an operand, as in "call 함수", or the instruction is wrong.
		if end = first + 1; !isInstruction(end) {
			end = first
		}
	}
	restart(end)
	if end < len(all) {
		p.remark(source.Note, SpanOf(all[end:]), i18n.M("fragment.prose"))
	}
	return p.AtEnd()
}

// linkRegisters may stand for lp, scratch registers first.
var linkRegisters = map[int][]x86.Reg{
	32: {x86.ECX, x86.EDX, x86.EAX, x86.ESI, x86.EDI, x86.EBX},
	64: {x86.R11, x86.R10, x86.RCX, x86.RDX, x86.R9, x86.R8, x86.RSI, x86.RDI},
}

// shorthandRegister returns the register that t stands for. named is the one that it really names.
func (p *Parser) shorthandRegister(t Token, named x86.Reg) x86.Reg {
	switch f := p.Fragment; {
	case (named == x86.BP || named == x86.SP) && !f.NamesFullPointer:
		word := p.Bits / 8
		p.assume(t.Span, i18n.M("fragment.short-pointers", "Frame", x86.GPR(5, word).String(), "Stack", x86.GPR(4, word).String()))
		return x86.GPR(named.Number(), word)
	case t.Is("lp") && !f.Defined[t.Text]:
		candidates := linkRegisters[p.Bits]
		if free := slices.IndexFunc(candidates, func(r x86.Reg) bool { return !f.Registers.Has(r) }); free >= 0 {
			p.assume(t.Span, i18n.M("fragment.link-register", "Name", candidates[free].String()))
			return candidates[free]
		}
		p.Fail(t.Span, i18n.M("fragment.no-link-register"))
	}
	return named
}

// undefinedFrameSize takes the N of sub sp, N or add sp, N, if nothing defines it.
func (p *Parser) undefinedFrameSize(s *statement, o *operand) bool {
	if s.op != x86.SUB && s.op != x86.ADD {
		return false
	}
	rest := p.Rest()
	var name Token
	if p.Dialect == ATT && len(rest) == 5 && rest[0].Is("$") && x86.RegNamed(rest[4].Lower()).Is(x86.RSP) {
		name, rest = rest[1], rest[:2]
	} else if p.Dialect != ATT && len(rest) == 1 && len(s.operands) == 2 && s.operands[0].IsReg(x86.RSP) {
		name = rest[0]
	}
	if name.Kind != Word || IsRegister(name) || p.Fragment.Defined[name.Text] || !p.hintForUndefined(name).IsZero() {
		return false
	}
	p.at += len(rest)
	*o = immediateOperand(AssumedFrameSize)
	p.assume(name.Span, i18n.M("fragment.frame-size", "Name", name.Text, "Size", AssumedFrameSize))
	return true
}

func (p *Parser) applyShorthand(s *statement) {
	word := p.Bits / 8
	if s.op == x86.POP && len(s.operands) == 0 {
		s.mnemonic = mnemonic{op: x86.ADD}
		s.operands = []operand{registerOperand(x86.GPR(4, word)), immediateOperand(int64(word))}
		discard := x86.New(x86.ADD, s.operands[0].Operand, s.operands[1].Operand)
		p.assume(s.Written.Span, i18n.M("fragment.bare-pop", "Text", discard.Format(p.Dialect.Syntax(), nil)))
	}
	for i := range s.operands {
		if o := &s.operands[i]; s.op == x86.INT && p.isDOSCall(o) || o.Kind == x86.Memory && p.isSixteenBitAddress(s, o) {
			p.RefuseSixteenBit(o.span)
		}
	}
}

// isDOSCall recognises the interrupts of DOS and of the BIOS.
func (p *Parser) isDOSCall(o *operand) bool {
	if o.value == nil {
		return false
	}
	n, known := p.Object.Constant(o.value)
	return known && n >= 0x10 && n <= 0x21
}

// isSixteenBitAddress recognises [bx], and arguments that are laid out in 2-byte slots.
func (p *Parser) isSixteenBitAddress(s *statement, o *operand) bool {
	if f := p.Fragment; o.value == nil || f.NamesFullPointer || !o.Base.Is(x86.RBP) {
		return o.Base.Size() == 2 && !f.NamesFullRegister
	}
	offset, _ := p.Object.Constant(o.value)
	halfWord := slices.ContainsFunc(s.operands, func(o operand) bool { return o.Size == 2 })
	return offset > 0 && offset%4 == 2 || offset == 4 && halfWord
}
