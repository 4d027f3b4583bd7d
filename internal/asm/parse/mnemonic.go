package parse

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"stackglass/internal/x86"
)

// mnemonic is what the name of an instruction says.
type mnemonic struct {
	op   x86.Op
	op64 x86.Op // replaces op in 64-bit code
	// size and sourceSize are the operand sizes that the name states.
	size, sourceSize int
	// immediate is a last operand that the name states, as cmpltps does.
	immediate    int64
	hasImmediate bool
	// waits means that fwait comes first.
	waits bool
	// unsizedString marks movs and its kin, whose size comes from a suffix or the operands.
	unsizedString bool
	absolute      bool // movabs
	// nasmOnly and gnuOnly matter when strict.
	nasmOnly, gnuOnly bool
}

var aliases = map[string]mnemonic{
	"sal": {op: x86.SHL}, "loopz": {op: x86.LOOPE}, "loopnz": {op: x86.LOOPNE}, "xlat": {op: x86.XLATB},
	"wait": {op: x86.FWAIT}, "ud2a": {op: x86.UD2}, "int1": {op: x86.ICEBP},
	"int3": {op: x86.INT, immediate: 3, hasImmediate: true},
	"retn": {op: x86.RET, nasmOnly: true}, "retf": {op: x86.LRET}, "retw": {op: x86.RET, size: 2},
	"movabs": {op: x86.MOV, absolute: true, gnuOnly: true},

	// With no size in their names, these move words of the code's width.
	"pusha": {op: x86.PUSHAD}, "popa": {op: x86.POPAD}, "iret": {op: x86.IRETD},
	"pushf": {op: x86.PUSHFD, op64: x86.PUSHFQ}, "popf": {op: x86.POPFD, op64: x86.POPFQ},

	"fclex": {op: x86.FNCLEX, waits: true}, "finit": {op: x86.FNINIT, waits: true}, "fsave": {op: x86.FNSAVE, waits: true},
	"fstcw": {op: x86.FNSTCW, waits: true}, "fstenv": {op: x86.FNSTENV, waits: true}, "fstsw": {op: x86.FNSTSW, waits: true},
	"fcompi": {op: x86.FCOMIP, gnuOnly: true}, "fucompi": {op: x86.FUCOMIP, gnuOnly: true},
	"fcmovnae": {op: x86.FCMOVB, gnuOnly: true}, "fcmovna": {op: x86.FCMOVBE, gnuOnly: true},
	"fcmovae": {op: x86.FCMOVNB, gnuOnly: true}, "fcmova": {op: x86.FCMOVNBE, gnuOnly: true},

	"movs": {op: x86.MOVSB, unsizedString: true}, "cmps": {op: x86.CMPSB, unsizedString: true},
	"scas": {op: x86.SCASB, unsizedString: true}, "lods": {op: x86.LODSB, unsizedString: true},
	"stos": {op: x86.STOSB, unsizedString: true},
}

// conditionNames are all the names of each condition, in the order of x86.Cond.
var conditionNames = [16]string{
	"o", "no", "b c nae", "ae nb nc", "e z", "ne nz", "be na", "a nbe", "s", "ns", "p pe", "np po", "l nge", "ge nl", "le ng", "g nle",
}

// predicates are the comparisons that cmpps and its kin take as an immediate. The first eight are SSE's.
const predicates = "eq lt le unord neq nlt nle ord eq_uq nge ngt false neq_oq ge gt true " +
	"eq_os lt_oq le_oq unord_s neq_us nlt_uq nle_uq ord_s eq_us nge_uq ngt_uq false_os neq_os ge_oq gt_oq true_us"

var mnemonics = sync.OnceValue(func() map[string]mnemonic {
	table := make(map[string]mnemonic, 1400)
	for op := x86.Op(1); op < x86.OpCount; op++ {
		if len(op.Forms()) > 0 && op != x86.MOVSD_XMM && op != x86.CMPSD_XMM {
			table[op.String()] = mnemonic{op: op}
		}
	}
	for op, name := range x86.ATTNames {
		table[name] = mnemonic{op: op, gnuOnly: !strings.HasSuffix(name, "w") || name == "cbtw"}
	}
	for cond, names := range conditionNames {
		for name := range strings.FieldsSeq(names) {
			table["j"+name] = mnemonic{op: x86.Cond(cond).Op(x86.JumpIf)}
			table["set"+name] = mnemonic{op: x86.Cond(cond).Op(x86.SetIf)}
			table["cmov"+name] = mnemonic{op: x86.Cond(cond).Op(x86.MoveIf)}
		}
	}
	for number, predicate := range strings.Fields(predicates) {
		for _, op := range [...]x86.Op{x86.CMPPS, x86.CMPPD, x86.CMPSS, x86.CMPSD_XMM, x86.VCMPPS, x86.VCMPPD, x86.VCMPSS, x86.VCMPSD} {
			if name := op.String(); number < 8 || name[0] == 'v' {
				table[name[:len(name)-2]+predicate+name[len(name)-2:]] = mnemonic{op: op, immediate: int64(number), hasImmediate: true}
			}
		}
	}
	maps.Copy(table, aliases)
	return table
})

// InverseCondition returns the name of the condition that holds when this one does not, or "".
func InverseCondition(name string) string {
	for cond, names := range conditionNames {
		if slices.Contains(strings.Fields(names), strings.ToLower(name)) {
			return strings.Fields(conditionNames[cond^1])[0]
		}
	}
	return ""
}

// prefix is what a word before a mnemonic does.
type prefix struct {
	flag    x86.Prefix
	segment x86.Reg
	code    byte
	// operandSize and addressSize need the byte only in code of another width.
	operandSize, addressSize int
}

var prefixes = map[string]prefix{
	"lock": {flag: x86.Lock, code: 0xf0},
	"rep":  {flag: x86.Rep, code: 0xf3}, "repe": {flag: x86.Rep, code: 0xf3}, "repz": {flag: x86.Rep, code: 0xf3},
	"repne": {flag: x86.Repne, code: 0xf2}, "repnz": {flag: x86.Repne, code: 0xf2}, "bnd": {flag: x86.Repne, code: 0xf2},
	"es": {segment: x86.ES, code: 0x26}, "cs": {segment: x86.CS, code: 0x2e}, "ss": {segment: x86.SS, code: 0x36},
	"ds": {segment: x86.DS, code: 0x3e}, "fs": {segment: x86.FS, code: 0x64}, "gs": {segment: x86.GS, code: 0x65},
	"notrack": {segment: x86.DS, code: 0x3e}, "data16": {code: 0x66}, "rex64": {code: 0x48},
	"o16": {operandSize: 2, code: 0x66}, "o32": {operandSize: 4},
	"a16": {addressSize: 2, code: 0x67}, "addr16": {addressSize: 2, code: 0x67},
	"a32": {addressSize: 4, code: 0x67}, "addr32": {addressSize: 4, code: 0x67}, "a64": {addressSize: 8},
}

func (p *Parser) lookUp(name string) (mnemonic, bool) {
	m, ok := mnemonics()[name]
	switch {
	case !ok && p.Dialect == ATT:
		return withSuffix(name)
	case !ok && name == "retq":
		return mnemonic{op: x86.RET, size: 8}, true
	case p.Dialect == NASM && (m.gnuOnly || m.unsizedString) && p.Fragment == nil, p.Dialect != NASM && m.nasmOnly && p.Strict:
		return m, false
	}
	return m, ok
}

// IsInstruction reports whether t is a mnemonic or a prefix.
func (p *Parser) IsInstruction(t Token) bool {
	name := t.Lower()
	_, isMnemonic := p.lookUp(name)
	_, isPrefix := prefixes[name]
	return t.Kind == Word && (isMnemonic || isPrefix)
}

// commonMnemonics come first as guesses at a misspelling.
const commonMnemonics = "mov push pop call ret add sub cmp jmp lea leave xor and or inc dec mul imul div idiv test " +
	"int syscall je jne jz jnz jl jle jg jge loop enter movzx movsx neg not shl shr sar nop"

// mistakenMnemonics are what people write for an instruction, from English or from another processor's assembly.
var mistakenMnemonics = map[string]string{
	"return": "ret", "jump": "jmp", "goto": "jmp", "compare": "cmp", "mult": "imul", "multiply": "imul", "divide": "idiv",
	"load": "mov", "store": "mov", "ldr": "mov", "li": "mov", "mv": "mov", "beq": "je", "jeq": "je", "bne": "jne",
	"jlt": "jl", "jgt": "jg", "jgte": "jge", "jlte": "jle", "subtract": "sub", "halt": "hlt",
}

// mistakenKeywords are what people write for NASM's data directives.
var mistakenKeywords = map[string]string{
	"bd": "db", "string": "db", "byte": "db", "word": "dw", "dword": "dd", "qword": "dq",
}

// guesses lists the words for a spelling hint, likeliest first.
func (p *Parser) guesses(directives []string) []string {
	var names []string
	for name := range strings.FieldsSeq(commonMnemonics) {
		names = append(names, name)
		for _, suffix := range [...]string{"l", "q"} {
			if _, ok := withSuffix(name + suffix); ok && p.Dialect == ATT {
				names = append(names, name+suffix)
			}
		}
	}
	return slices.Concat(names, directives, slices.Sorted(maps.Keys(mistakenMnemonics)), slices.Sorted(maps.Keys(mnemonics())))
}
