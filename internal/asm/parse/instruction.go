package parse

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"stackglass/internal/asm"
	"stackglass/internal/i18n"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// statement is an instruction on its way from text to an [asm.Instruction].
type statement struct {
	asm.Instruction
	mnemonic
	name     string // the mnemonic, in lower case
	operands []operand
}

// Instruction takes the rest of the statement as an instruction, and adds it to the object.
// directives are the reader's own words, for a spelling hint.
func (p *Parser) Instruction(directives func() []string) {
	if p.holdsPrefixes() {
		return
	}
	p.BeginCode()
	if p.Fragment != nil && p.cutProse() {
		return
	}
	s := p.statement(directives)
	if p.Failed() || p.Log.Stopped() {
		return
	}
	if s.waits {
		p.Object.Emit(asm.Instruction{Inst: x86.New(x86.FWAIT), Span: s.Span})
	}
	if p.Fragment != nil && s.Op == x86.RET && p.Fragment.BareReturns[s.Span.Start] {
		p.Object.Emit(asm.Instruction{Inst: x86.New(x86.LEAVE), Span: s.Span})
		p.Log.Note(s.Span, i18n.M("fragment.leave"))
	}
	p.Object.Emit(s.Instruction)
}

// InstructionBytes takes an instruction and returns its bytes, if they depend on no address.
func (p *Parser) InstructionBytes(directives func() []string) ([]byte, bool) {
	s := p.statement(directives)
	if p.Failed() || s.waits {
		return nil, false
	}
	return p.Object.Encode(s.Instruction)
}

// holdsPrefixes keeps a statement of nothing but prefixes for the next one, as in "rep; movsb".
func (p *Parser) holdsPrefixes() bool {
	rest := p.Rest()
	if len(p.held) < x86.MaxLen && !slices.ContainsFunc(rest, func(t Token) bool { _, ok := prefixes[t.Lower()]; return !ok }) {
		p.held = append(p.held, rest...)
		p.Skip()
		return true
	}
	if len(p.held) > 0 {
		joined := slices.Concat(p.held, rest)
		for i := range len(p.held) + 1 {
			joined[i].Spaced = true
		}
		p.held = nil
		p.Begin(joined)
	}
	return false
}

// FlushPrefixes adds as bytes any prefixes that no instruction has followed.
func (p *Parser) FlushPrefixes() {
	for _, t := range p.held {
		if held := prefixes[t.Lower()]; held.code != 0 && held.addressSize != p.Bits/8 {
			p.Object.Bytes([]byte{held.code}, t.Span)
		}
	}
	p.held = nil
}

// statement = { prefix } mnemonic [ operand { "," operand } ]
func (p *Parser) statement(directives func() []string) *statement {
	start, s := p.Mark(), &statement{}
	operandSize := p.prefixes(s)
	t := p.Peek()
	if t.Kind != Word {
		p.Unexpected(i18n.M("asm.want-instruction"))
		return s
	}
	s.name = t.Lower()
	var known bool
	if s.mnemonic, known = p.lookUp(s.name); !known {
		p.failUnknown(t, directives)
		return s
	}
	p.Next()
	p.operands(s)
	if p.Failed() {
		return s
	}
	whole := p.tokens[start:]
	s.Written = &asm.Written{Syntax: p.Dialect.Syntax(), Mnemonic: s.name, Span: SpanOf(whole)}
	if p.Dialect == ATT && s.op != x86.ENTER && s.op != x86.BOUND {
		slices.Reverse(s.operands)
	}
	if p.Fragment != nil {
		p.applyShorthand(s)
	}
	p.normalize(s)
	if operandSize == 2 && s.op.HasStackSize() {
		s.Size = 2
	} else if operandSize == 2 && !slices.ContainsFunc(s.operands, func(o operand) bool { return o.Size == 2 }) {
		s.Before = append(s.Before, 0x66)
	}
	p.fill(s)
	p.checkSyntaxAndSize(s, whole)
	s.Span = cmp.Or(p.Log.Expansion, s.Written.Span)
	if !p.rewritten && !s.waits {
		s.Text = Join(whole)
	}
	return s
}

func (p *Parser) prefixes(s *statement) (operandSize int) {
	for {
		word, ok := prefixes[p.Peek().Lower()]
		if !ok {
			return operandSize
		}
		p.Next()
		switch {
		case word.flag != 0:
			s.Prefix |= word.flag
		case word.segment != x86.NoReg:
			s.Segment = word.segment
		case word.operandSize != 0:
			operandSize = word.operandSize
		case word.addressSize != 0:
			s.AddrSize = uint8(word.addressSize)
		default:
			s.Before = append(s.Before, word.code)
		}
	}
}

func (p *Parser) operands(s *statement) {
	if p.AtEnd() {
		return
	}
	s.operands = make([]operand, 0, 2)
	for more := true; more; more = p.MoreItems() {
		if len(s.operands) == len(s.Args) {
			p.Fail(p.Peek().Span, i18n.M("asm.too-many-operands"))
			return
		}
		s.operands = append(s.operands, operand{})
		start, o := p.Mark(), &s.operands[len(s.operands)-1]
		p.operand, p.operations = o, 0
		switch {
		case p.Fragment != nil && p.undefinedFrameSize(s, o):
		case p.Dialect == ATT:
			p.attOperand(o, s.op)
		default:
			p.intelOperand(o, s.op)
		}
		p.operand, o.span = nil, p.Since(start)
		p.relativeToTable(o, p.tokens[start:p.at])
	}
}

// fill moves the operands into the instruction.
func (p *Parser) fill(s *statement) {
	s.Op = s.op
	if len(s.operands) > len(s.Args) {
		p.Fail(s.Written.Span, i18n.M("asm.too-many-operands"))
		return
	}
	for i := range s.operands {
		o := &s.operands[i]
		if p.Dialect != NASM {
			dropDefaultSegment(o)
		}
		s.Args[i], s.Values[i], s.Written.Operands[i] = o.Operand, o.value, o.span
		s.Hints |= o.hints
		s.Segment = cmp.Or(o.segment, s.Segment)
	}
	if p.Dialect == ATT {
		s.SwapReversal()
	}
}

// checkSyntaxAndSize handles the failures whose meaning depends on the dialect.
func (p *Parser) checkSyntaxAndSize(s *statement, whole []Token) {
	m := s.MemoryOperand()
	if p.Dialect != ATT || p.Failed() || m == nil {
		return
	}
	for i, t := range whole[1:] {
		if t.Kind == Word && !whole[i].Is("%") && (IsRegister(t) || t.Is("ptr")) && p.Object.Check(s.Instruction) != nil {
			p.failIntelInATT(t.Span)
			return
		}
	}
	if m.Size != 0 || s.op == x86.LEA || !errors.Is(p.Object.Check(s.Instruction), x86.ErrNoSize) {
		return
	}
	// GNU as warns, and takes the size that is usual for the instruction.
	m.Size = 4
	if s.op == x86.MOVZX || s.op == x86.MOVSX {
		m.Size = 1
	} else if strings.HasPrefix(s.name, "fi") {
		m.Size = 2
	}
	p.remark(source.Warning, s.Written.Span, i18n.M("asm.no-suffix", "Bits", 8*int(m.Size)),
		i18n.M("asm.fix-suffix", "Text", s.name+s.op.ATTSuffixes()[m.Size]))
}

func (p *Parser) failUnknown(t Token, directives func() []string) {
	name := t.Lower()
	_, isATT := withSuffix(name)
	switch {
	case p.Dialect != ATT && (isATT && strings.ContainsAny(Join(p.Rest()), "%$") || mnemonics()[name].gnuOnly && name != "movabs"):
		p.Fail(t.Span, i18n.M("asm.att-in-intel"), i18n.M("asm.fix-att-in-intel"))
	case x86.IsForeign(name):
		p.Unsupported(t)
	default:
		p.Fail(t.Span, i18n.M("asm.unknown-instruction", "Name", t.Text), p.GuessInstruction(t, directives))
	}
}

// GuessInstruction returns the fix for a word that is no instruction or directive, or the zero message.
func (p *Parser) GuessInstruction(t Token, directives func() []string) i18n.Message {
	if !isASCII(t.Text) {
		return p.commentFix()
	}
	meant := t.Lower()
	if p.Dialect == NASM && mistakenKeywords[meant] != "" {
		meant = mistakenKeywords[meant]
	} else {
		meant = source.Nearest(meant, p.guesses(directives()))
	}
	if meant == "" {
		return i18n.Message{}
	}
	return i18n.M("asm.fix-spelling", "Name", cmp.Or(mistakenMnemonics[meant], meant))
}
