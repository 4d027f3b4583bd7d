package x86

import (
	"cmp"
	"strconv"
	"strings"
)

// intelNames are NASM's mnemonics where they are not the manual's.
var intelNames = map[Op]string{
	PUSHA: "pushaw", POPA: "popaw", PUSHF: "pushfw", POPF: "popfw", IRET: "iretw",
	LCALL: "call far", LJMP: "jmp far", LRET: "retf",
}

// SizeKeyword returns NASM's word for an operand of size bytes, or "".
func SizeKeyword(size int) string {
	switch size {
	case 1:
		return "byte"
	case 2:
		return "word"
	case 4:
		return "dword"
	case 8:
		return "qword"
	case 10:
		return "tword"
	case 16:
		return "oword"
	case 32:
		return "yword"
	}
	return ""
}

func (p *printer) intel() (mnemonic string, operands []string) {
	in := p.in
	if p.isBreakpoint() {
		return "int3", nil
	}
	mnemonic = cmp.Or(intelNames[in.Op], in.Op.String())
	for _, o := range in.Operands() {
		switch o.Kind {
		case Register:
			operands = append(operands, o.Reg.String())
		case Memory:
			operands = append(operands, p.intelMemory(o))
		case Immediate:
			operands = append(operands, p.immediate(o.Value))
		case Target:
			operands = append(operands, p.address(o.Value))
		}
	}
	if first := in.Args[0]; in.Size == 2 && first.Size == 0 {
		if in.Op == PUSH && first.Kind == Immediate {
			operands[0] = "word " + operands[0]
		} else {
			mnemonic = "o16 " + mnemonic
		}
	}
	return mnemonic, operands
}

func (p *printer) intelMemory(o Operand) string {
	var text strings.Builder
	stackOperand := p.in.Op == PUSH || p.in.Op == POP || (p.in.Op == CALL || p.in.Op == JMP) && o.Size == 2
	if keyword := SizeKeyword(int(o.Size)); keyword != "" && (stackOperand || p.sizeIsAmbiguous()) {
		text.WriteString(keyword + " ")
	}
	text.WriteByte('[')
	absolute := o.Base == NoReg && o.Index == NoReg
	switch {
	case o.IsRelative():
		text.WriteString("rel ")
	case p.isOffset64(o):
		text.WriteString("qword ")
	}
	if p.in.Segment != NoReg {
		text.WriteString(p.in.Segment.String() + ":")
	}
	if absolute || o.IsRelative() {
		return text.String() + p.address(o.Value) + "]"
	}
	var terms []string
	if o.Base != NoReg {
		terms = append(terms, o.Base.String())
	}
	if o.Index != NoReg {
		terms = append(terms, o.Index.String())
		if o.Scale > 1 {
			terms[len(terms)-1] += "*" + strconv.Itoa(int(o.Scale))
		}
	}
	if o.Value != 0 {
		terms = append(terms, p.number(o.Value))
	}
	return text.String() + strings.ReplaceAll(strings.Join(terms, "+"), "+-", "-") + "]"
}
