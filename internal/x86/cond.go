package x86

// The bits of eflags.
const (
	CF = 1 << 0
	PF = 1 << 2
	AF = 1 << 4
	ZF = 1 << 6
	SF = 1 << 7
	TF = 1 << 8
	IF = 1 << 9
	DF = 1 << 10
	OF = 1 << 11
	NT = 1 << 14
	AC = 1 << 18
	ID = 1 << 21

	// StatusFlags are the flags that arithmetic sets.
	StatusFlags = CF | PF | AF | ZF | SF | OF
)

// Cond is a test of the flags, numbered as in the encoding: an odd one negates the one before.
type Cond uint8

// The conditions.
const (
	Overflow Cond = iota
	NoOverflow
	Below
	AboveOrEqual
	Equal
	NotEqual
	BelowOrEqual
	Above
	Sign
	NoSign
	Parity
	NoParity
	Less
	GreaterOrEqual
	LessOrEqual
	Greater
)

// CondUse is what an instruction does with a condition.
type CondUse uint8

// The uses of a condition.
const (
	Unconditional CondUse = iota
	JumpIf
	SetIf
	MoveIf
)

var conditionalOps = [...][16]Op{
	JumpIf: {JO, JNO, JB, JAE, JE, JNE, JBE, JA, JS, JNS, JP, JNP, JL, JGE, JLE, JG},
	SetIf:  {SETO, SETNO, SETB, SETAE, SETE, SETNE, SETBE, SETA, SETS, SETNS, SETP, SETNP, SETL, SETGE, SETLE, SETG},
	MoveIf: {
		CMOVO, CMOVNO, CMOVB, CMOVAE, CMOVE, CMOVNE, CMOVBE, CMOVA,
		CMOVS, CMOVNS, CMOVP, CMOVNP, CMOVL, CMOVGE, CMOVLE, CMOVG,
	},
}

// conditionOfOp packs the use above the condition's four bits.
var conditionOfOp = func() (table [OpCount]uint8) {
	for use := JumpIf; use <= MoveIf; use++ {
		for cond, op := range conditionalOps[use] {
			table[op] = uint8(use)<<4 | uint8(cond)
		}
	}
	return table
}()

// Condition returns the condition that op tests, and what for.
func (op Op) Condition() (Cond, CondUse) {
	return Cond(conditionOfOp[op] & 15), CondUse(conditionOfOp[op] >> 4)
}

// Op returns the instruction that makes this use of c.
func (c Cond) Op(use CondUse) Op { return conditionalOps[use][c] }

// Flags returns the flags that c tests.
func (c Cond) Flags() uint32 {
	return [...]uint32{OF, CF, ZF, CF | ZF, SF, PF, SF | OF, ZF | SF | OF}[c>>1]
}
