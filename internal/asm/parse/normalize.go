package parse

import (
	"cmp"
	"slices"

	"stackglass/internal/i18n"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// normalize turns the many ways of writing an instruction into the manual's one. Operands are in Intel order by now.
func (p *Parser) normalize(s *statement) {
	if s.op64 != 0 && p.Bits == 64 {
		s.op = s.op64
	}
	p.chooseByOperands(s)
	if s.unsizedString || s.op.StringSize() != 0 || s.op == x86.XLATB {
		p.stringOperands(s)
		return
	}
	if s.size != 0 || s.sourceSize != 0 {
		p.applySuffix(s)
	}
	if s.op == x86.MOVSX && len(s.operands) == 2 && s.operands[1].Size == 4 {
		s.op = x86.MOVSXD
	}
	p.supplyOmitted(s)
	if s.name[0] == 'f' {
		normalizeX87(s)
	}
	if len(s.operands) == 0 {
		return
	}
	narrowRegisters(s)
	if s.absolute {
		s.Hints |= absoluteHint(s.operands)
	}
	if first := s.operands[0]; first.far || first.Size == 6 {
		s.op, s.operands[0].Size = map[x86.Op]x86.Op{x86.CALL: x86.LCALL, x86.JMP: x86.LJMP}[s.op], 0
		if s.op == 0 || first.Kind != x86.Memory || p.Bits == 64 {
			p.Fail(first.span, i18n.M("asm.unsupported", "Name", s.name+" far"))
		}
	}
	if p.Dialect == NASM || p.Fragment != nil {
		p.sizedImmediates(s)
	}
	if p.Dialect == NASM {
		p.chooseLikeNASM(s)
	} else if s.op == x86.XCHG && len(s.operands) == 2 && s.operands[0].Reg == x86.RAX && s.operands[1].Reg == x86.RAX {
		s.op, s.operands = x86.NOP, nil
	}
	if s.op == x86.INT && p.Fragment == nil && p.isDOSCall(&s.operands[0]) {
		p.remark(source.Warning, s.Written.Span, i18n.M("asm.dos-interrupt"))
	}
}

func (s *statement) has(class x86.Class) bool {
	return slices.ContainsFunc(s.operands, func(o operand) bool { return o.Reg.Class() == class })
}

// chooseByOperands settles the names that stand for more than one operation.
func (p *Parser) chooseByOperands(s *statement) {
	vector := s.has(x86.XMM) || s.has(x86.MMX)
	wide := slices.ContainsFunc(s.operands, func(o operand) bool { return o.Reg.Class() == x86.General && o.Size == 8 })
	switch {
	case s.op == x86.MOVSD && vector:
		s.op = x86.MOVSD_XMM
	case s.op == x86.CMPSD && vector:
		s.op = x86.CMPSD_XMM
	case s.op == x86.MOVQ && !vector && p.Dialect == ATT:
		s.op, s.size = x86.MOV, 8
	case s.op == x86.MOVD && wide && p.Dialect != NASM:
		s.op = x86.MOVQ
	case s.op == x86.VMOVD && wide && p.Dialect != NASM:
		s.op = x86.VMOVQ
	case s.op.StringKind() == x86.MOVSB && p.Dialect == ATT && len(s.operands) == 2 && s.operands[0].Kind == x86.Register:
		s.op, s.sourceSize, s.unsizedString = x86.MOVSX, s.op.StringSize(), false
	}
}

// stringOperands drops the operands of a string instruction, keeping what they say of size and segment.
func (p *Parser) stringOperands(s *statement) {
	size, kind := s.size, s.op.StringKind()
	if !s.unsizedString {
		size = max(s.op.StringSize(), 1)
	}
	for i, o := range s.operands {
		pointer := o.Base.Is(x86.RSI) || o.Base.Is(x86.RDI) || o.Base.Is(x86.RBX) && s.op == x86.XLATB
		accumulator := o.IsReg(x86.RAX) && o.Reg != x86.AH && kind != x86.MOVSB && kind != x86.CMPSB
		if size = cmp.Or(size, int(o.Size)); o.Size != 0 && int(o.Size) != size ||
			!pointer && !accumulator || i > 1 || p.Dialect == NASM && p.Fragment == nil {
			p.Fail(o.span, i18n.M("asm.string-operands", "Name", s.name))
		}
		if pointer {
			s.AddrSize = uint8(o.Base.Size())
		}
		if pointer && !o.Base.Is(x86.RDI) && o.segment != x86.DS && o.segment != x86.NoReg {
			s.Segment = o.segment
		}
	}
	s.operands = nil
	if !s.unsizedString {
		return
	}
	suffix := map[int]string{1: "b", 2: "w", 4: "d", 8: "q"}[size]
	if suffix == "" {
		p.Fail(s.Written.Span, i18n.M("asm.no-size"), i18n.M("asm.fix-write", "Text", s.name+"b"))
		return
	}
	s.op = mnemonics()[s.name[:4]+suffix].op
}

func isShift(op x86.Op) bool {
	switch op {
	case x86.SHL, x86.SHR, x86.SAR, x86.ROL, x86.ROR, x86.RCL, x86.RCR, x86.SHLD, x86.SHRD:
		return true
	}
	return false
}

// supplyOmitted adds the operands that may be left out.
func (p *Parser) supplyOmitted(s *statement) {
	count, gnu := len(s.operands), p.Dialect != NASM
	switch op := s.op; {
	case s.hasImmediate:
		s.operands = append(s.operands, immediateOperand(s.immediate))
	case (op == x86.AAM || op == x86.AAD) && count == 0:
		s.operands = append(s.operands, immediateOperand(10))
	case op == x86.IMUL && count == 2 && s.operands[1].Kind == x86.Immediate:
		s.operands = slices.Insert(s.operands, 0, s.operands[0])
	case (op == x86.SHLD || op == x86.SHRD) && count == 2 && gnu:
		s.operands = append(s.operands, registerOperand(x86.CL))
	case isShift(op) && count == 1 && gnu:
		s.operands = append(s.operands, immediateOperand(1))
	case (op == x86.BLENDVPS || op == x86.BLENDVPD || op == x86.PBLENDVB) && count == 2:
		s.operands = append(s.operands, registerOperand(x86.XMM0))
	case op == x86.FNSTSW && count == 0 && gnu:
		s.operands = append(s.operands, registerOperand(x86.AX))
	case (op == x86.DIV || op == x86.IDIV) && count == 2 && gnu && s.operands[0].Reg == x86.GPR(0, accumulatorSize(s)):
		s.operands[1].Size = s.operands[0].Size
		s.operands = s.operands[1:]
	}
}

// accumulatorSize returns the size of the accumulator that GNU as lets a division name before its divisor.
func accumulatorSize(s *statement) int {
	if size := int(cmp.Or(s.operands[1].Size, s.operands[0].Size)); size == 1 || size == 2 || size == 8 {
		return size
	}
	return 4
}

var popping = map[x86.Op]x86.Op{
	x86.FADD: x86.FADDP, x86.FMUL: x86.FMULP, x86.FSUB: x86.FSUBP, x86.FSUBR: x86.FSUBRP, x86.FDIV: x86.FDIVP, x86.FDIVR: x86.FDIVRP,
}

// normalizeX87 adds or drops the st0 and st1 that x87 instructions may leave unsaid.
func normalizeX87(s *statement) {
	if op, ok := popping[s.op]; ok && len(s.operands) == 0 {
		s.op = op
	}
	i := slices.IndexFunc(s.op.Forms(), func(f x86.Form) bool { return f.Arg(0).Reg == x86.ST0 })
	if i < 0 || slices.ContainsFunc(s.operands, func(o operand) bool { return o.Reg.Class() != x86.X87 }) {
		return
	}
	form, top := s.op.Forms()[i], registerOperand(x86.ST0)
	if s.op == x86.FLD || s.op == x86.FST || s.op == x86.FSTP || s.op == x86.FFREE {
		return
	}
	if len(s.operands) == 0 {
		s.operands = append(s.operands, registerOperand(x86.ST0+1))
	}
	switch count := len(s.operands); {
	case count == 1 && form.ArgCount() == 2 && (s.operands[0].to || form.Arg(0).Place != x86.FixedReg):
		s.operands = append(s.operands, top)
	case count == 1 && form.ArgCount() == 2:
		s.operands = []operand{top, s.operands[0]}
	case count == 2 && form.ArgCount() == 1 && s.operands[0].Reg == x86.ST0:
		s.operands = s.operands[1:]
	case count == 2 && s.op == x86.FXCH && s.operands[1].Reg == x86.ST0:
		s.operands = s.operands[:1]
	}
}

// narrowRegisters handles the instructions that may name all of a register of which they use only 32 bits.
func narrowRegisters(s *statement) {
	switch s.op {
	case x86.MOV:
		if !s.has(x86.Segment) {
			return
		}
	case x86.MOVMSKPS, x86.MOVMSKPD, x86.PMOVMSKB, x86.PEXTRB, x86.PEXTRW, x86.PINSRB, x86.PINSRW, x86.EXTRACTPS:
	default:
		return
	}
	for i := range s.operands {
		o := &s.operands[i]
		inserted := s.op == x86.PINSRW && o.Size == 2 || s.op == x86.PINSRB && o.Size == 1 && !o.Reg.IsHighByte()
		if o.Reg.Class() == x86.General && (o.Size == 8 || inserted) {
			o.Operand = x86.R(x86.GPR(o.Reg.Number(), 4))
		}
	}
}

func absoluteHint(operands []operand) x86.Hints {
	if operands[len(operands)-1].Kind == x86.Immediate {
		return x86.Immediate64
	}
	return x86.Offset64
}

// sizedImmediates applies a size keyword that stands before an immediate, as in mov [x], dword 5.
func (p *Parser) sizedImmediates(s *statement) {
	first, last := &s.operands[0], &s.operands[len(s.operands)-1]
	if last.Kind == x86.Target && last.size == 1 {
		s.Hints |= x86.ShortBranch
	}
	if last.Kind != x86.Immediate || last.size == 0 {
		return
	}
	switch {
	case s.op == x86.PUSH && last.size == 2:
		s.Size = 2
	case first.Kind == x86.Memory && first.Size == 0 && !isShift(s.op):
		first.Size = uint16(last.size)
	case first != last && first.Size != 0 && (last.size > int(first.Size) || s.op == x86.MOV && last.size < min(int(first.Size), 4)):
		p.Fail(s.Written.Span, i18n.M("asm.size-mismatch", "First", 8*int(first.Size), "Second", 8*last.size))
	}
	switch {
	case last.strict && last.size == 8:
		s.Hints |= x86.Immediate64
	case last.strict && last.size > 1, last.size == 1 && isShift(s.op):
		s.Hints |= x86.WideImmediate
	}
}

// chooseLikeNASM makes NASM's choices, where two encodings do the same.
func (p *Parser) chooseLikeNASM(s *statement) {
	first := &s.operands[0]
	switch {
	case s.op == x86.INT && !s.hasImmediate:
		s.Hints |= x86.WideImmediate // only int3 is the one-byte form
	case s.op == x86.XCHG && len(s.operands) == 2 && first.Kind == x86.Register && s.operands[1].Kind == x86.Register:
		s.operands[0], s.operands[1] = s.operands[1], s.operands[0]
	case (s.op == x86.CVTSI2SD || s.op == x86.CVTSI2SS) && len(s.operands) == 2 && s.operands[1].Kind == x86.Memory:
		s.operands[1].Size = cmp.Or(s.operands[1].Size, 4)
	case (s.op == x86.PUSH || s.op == x86.POP) && first.Kind == x86.Memory && first.Size == 0 && p.Fragment == nil:
		p.Fail(first.span, i18n.M("asm.no-size"), i18n.M("asm.fix-size-example", "Text", s.name+" "+x86.SizeKeyword(p.Bits/8)+" "+first.span.Text()))
	}
}
