package x86

import (
	"slices"
	"strconv"
)

// attNames are the mnemonics that GNU as spells in its own way.
var attNames = map[Op]string{
	CBW: "cbtw", CWDE: "cwtl", CDQE: "cltq", CWD: "cwtd", CDQ: "cltd", CQO: "cqto",
	MOVSD: "movsl", CMPSD: "cmpsl", SCASD: "scasl", LODSD: "lodsl", STOSD: "stosl", INSD: "insl", OUTSD: "outsl",
	PUSHA: "pushaw", POPA: "popaw", PUSHAD: "pushal", POPAD: "popal",
	PUSHF: "pushfw", POPF: "popfw", PUSHFD: "pushfl", POPFD: "popfl",
	IRET: "iretw", IRETD: "iretl", ICEBP: "int1", SYSRET: "sysretl",
}

// ATTNames calls yield for each mnemonic that GNU as spells in its own way.
func ATTNames(yield func(Op, string) bool) {
	for op, name := range attNames {
		if !yield(op, name) {
			return
		}
	}
}

// alwaysSuffixed are the operations that gcc writes with a size suffix even where a register gives the size.
var alwaysSuffixed = []Op{
	ADC, ADD, AND, BSF, BSR, BT, BTC, BTR, BTS, CMP, CMPXCHG, DEC, DIV, IDIV, IMUL, INC, LEA, MOV, MUL, NEG, NOP, NOT, OR,
	POP, PUSH, RCL, RCR, ROL, ROR, SAR, SBB, SHL, SHLD, SHR, SHRD, SUB, TEST, XADD, XCHG, XOR,
}

var (
	integerSuffixes    = map[uint16]string{1: "b", 2: "w", 4: "l", 8: "q", 16: "x", 32: "y"}
	x87FloatSuffixes   = map[uint16]string{4: "s", 8: "l", 10: "t"}
	x87IntegerSuffixes = map[uint16]string{2: "s", 4: "l", 8: "ll"}
)

// ATTSuffixes returns the suffix that GNU as gives op for each operand size. The caller must not change it.
func (op Op) ATTSuffixes() map[uint16]string {
	switch name := op.String(); {
	case name[:2] == "fi":
		return x87IntegerSuffixes
	case name[0] == 'f':
		return x87FloatSuffixes
	}
	return integerSuffixes
}

// SwapReversal converts between the manual's name for a subtraction or division whose result goes
// to st(i) and GNU as's, which for compatibility with an old AT&T assembler has the r the other way round.
func (in *Inst) SwapReversal() {
	toStackTop := in.Args[0].Kind != Register || in.Args[0].Reg == ST0
	for i, pair := range [...][2]Op{{FSUBP, FSUBRP}, {FDIVP, FDIVRP}, {FSUB, FSUBR}, {FDIV, FDIVR}} {
		if at := slices.Index(pair[:], in.Op); at >= 0 && (i < 2 || !toStackTop) {
			in.Op = pair[1-at]
		}
	}
}

func (p *printer) att() (mnemonic string, operands []string) {
	if p.isBreakpoint() {
		return "int3", nil
	}
	in := *p.in
	in.SwapReversal()
	indirect := ""
	if in.Op == CALL || in.Op == JMP || in.Op == LCALL || in.Op == LJMP {
		indirect = "*"
	}
	for _, o := range in.Operands() {
		switch o.Kind {
		case Register:
			operands = append(operands, indirect+attRegister(o.Reg))
		case Memory:
			operands = append(operands, indirect+p.attMemory(o))
		case Immediate:
			operands = append(operands, "$"+p.immediate(o.Value))
		case Target:
			operands = append(operands, p.address(o.Value))
		}
	}
	if in.Op != ENTER && in.Op != BOUND {
		slices.Reverse(operands)
	}
	return p.attMnemonic(&in), operands
}

func (p *printer) attMnemonic(in *Inst) string {
	if name, ok := attNames[in.Op]; ok {
		return name
	}
	name, first, second := in.Op.String(), in.Args[0], in.Args[1]
	m := in.MemoryOperand()
	switch {
	case in.Op == MOVZX || in.Op == MOVSX || in.Op == MOVSXD:
		return name[:4] + integerSuffixes[second.Size] + integerSuffixes[first.Size]
	case in.Op == MOV && first.Size == 8 && second.Kind == Immediate && second.Value != int64(int32(second.Value)),
		in.Op == MOV && m != nil && p.isOffset64(*m):
		name = "movabs"
	case in.Size == 2 || (in.Op == JMP || in.Op == CALL) && first.Size == 2:
		return name + "w"
	case first.Reg.Class() == Segment || second.Reg.Class() == Segment:
		return name
	case p.sizeIsAmbiguous():
		return name + in.Op.ATTSuffixes()[m.Size]
	case !slices.Contains(alwaysSuffixed, in.Op):
		return name
	}
	return name + integerSuffixes[max(first.Size, uint16(in.Size))]
}

func attRegister(r Reg) string {
	switch {
	case r == ST0:
		return "%st"
	case r.Class() == X87:
		return "%st(" + strconv.Itoa(r.Number()) + ")"
	}
	return "%" + r.String()
}

func (p *printer) attMemory(o Operand) string {
	text := ""
	if p.in.Segment != NoReg {
		text = attRegister(p.in.Segment) + ":"
	}
	switch {
	case o.Base == NoReg && o.Index == NoReg:
		return text + p.address(o.Value)
	case o.IsRelative():
		text += p.address(o.Value)
	case o.Value != 0:
		text += p.number(o.Value)
	}
	text += "("
	if o.Base != NoReg {
		text += attRegister(o.Base)
	}
	if o.Index != NoReg {
		text += "," + attRegister(o.Index)
		if o.Scale > 1 || o.Base == NoReg {
			text += "," + strconv.Itoa(int(max(o.Scale, 1)))
		}
	}
	return text + ")"
}
