package codegen

import (
	"slices"
	"strconv"
	"strings"

	"stackglass/internal/cc/ast"
	"stackglass/internal/i18n"
	"stackglass/internal/x86"
)

// constraint is what was chosen of the places that an operand of inline assembly allows.
type constraint struct {
	class    operandClass
	register x86.Reg // NoReg until one is chosen
	// needsLowByte limits it to eax, ebx, ecx and edx.
	needsLowByte               bool
	isInput, isOutput, isEarly bool
	// tiedTo is the output whose place an input shares.
	tiedTo *asmOperand
	flag   x86.Op // the setcc that reads an output in the flags
}

type operandClass uint8

const (
	noClass operandClass = iota
	immediateClass
	generalClass
	pairClass // edx:eax
	sseClass
	x87Class
	flagClass
	memoryClass
)

// The letters that allow each kind of place.
const (
	immediateLetters = "inIJKLMNOeZgX"
	generalLetters   = "rqQRlpgX"
	memoryLetters    = "moV<>gX"
	otherLetters     = "Axf=+&%?!*# "
)

var registerLetters = [...]struct {
	letter   rune
	register x86.Reg
}{
	{'a', x86.EAX}, {'b', x86.EBX}, {'c', x86.ECX}, {'d', x86.EDX}, {'S', x86.ESI}, {'D', x86.EDI},
	{'A', x86.EAX}, {'t', x86.ST0}, {'u', x86.ST0 + 1},
}

var flagConditions = map[string]x86.Cond{
	"o": x86.Overflow, "b": x86.Below, "c": x86.Below, "ae": x86.AboveOrEqual, "e": x86.Equal, "z": x86.Equal,
	"be": x86.BelowOrEqual, "a": x86.Above, "s": x86.Sign, "p": x86.Parity,
	"l": x86.Less, "ge": x86.GreaterOrEqual, "le": x86.LessOrEqual, "g": x86.Greater,
}

// maxAsmOperands is gcc's limit.
const maxAsmOperands = 30

func (g *generator) readConstraints(in *inline) bool {
	if len(in.Outputs)+len(in.Inputs) > maxAsmOperands {
		g.log.Error(in.Span(), i18n.M("codegen.too-many-operands", "Limit", maxAsmOperands))
		return false
	}
	for i, written := range slices.Concat(in.Outputs, in.Inputs) {
		o := &asmOperand{AsmOperand: written}
		letters, _, _ := strings.Cut(written.Constraint, ",") // any one alternative will do
		o.isOutput, o.isEarly = i < len(in.Outputs), strings.Contains(letters, "&")
		o.isInput = !o.isOutput || strings.Contains(letters, "+")
		if problem := g.constrain(in, o, letters); !problem.IsZero() {
			g.log.Error(written.Span, problem)
			return false
		}
		in.operands = append(in.operands, o)
	}
	return true
}

// constrain picks o's class: a number if it can be one, else a register, else memory.
func (g *generator) constrain(in *inline, o *asmOperand, letters string) (problem i18n.Message) {
	t := o.Value.Type()
	if name, isFlag := strings.CutPrefix(letters, "=@cc"); isFlag {
		name, isNegated := strings.CutPrefix(name, "n")
		if c, known := flagConditions[name]; known && t.IsInteger() {
			o.class, o.flag = flagClass, pick(isNegated, c^1, c).Op(x86.SetIf)
			return problem
		}
		return i18n.M("codegen.unknown-constraint", "Text", o.Constraint)
	}
	if n := in.operandNamed(strings.TrimLeft(letters, "%")); n >= 0 && n < len(in.Outputs) && !o.isOutput {
		if o.tiedTo = in.operands[n]; o.tiedTo.class >= flagClass {
			return i18n.M("codegen.impossible-constraint", "Text", o.Constraint)
		}
		o.class = o.tiedTo.class
		o.tiedTo.needsLowByte = o.tiedTo.needsLowByte || g.word == 4 && t.Size() == 1
		o.tiedTo.isEarly = true // so that it shares with no other input
		if o.class == generalClass && g.kindOf(t) == wideKind {
			o.Value, t = converted(g.types.Int, o.Value), g.types.Int
		} else if o.class == pairClass && t.IsInteger() {
			o.Value, t = converted(g.types.LongLong, o.Value), g.types.LongLong
		}
	} else if problem = g.chooseClass(in, o, letters); !problem.IsZero() {
		return problem
	}
	size := t.Size()
	fits := [...]bool{
		immediateClass: true,
		generalClass:   isPowerOfTwo(size) && size <= int64(g.word) && (size > 1 || g.word == 8 || o.register.Number() < 4),
		pairClass:      size == 8,
		sseClass:       size == 4 || size == 8,
		x87Class:       t.IsFloating(),
		memoryClass:    isInMemory(o.Value) || !o.isOutput && size > 0,
	}
	if !fits[o.class] {
		return i18n.M("codegen.impossible-constraint", "Text", o.Constraint)
	}
	return problem
}

func (g *generator) chooseClass(in *inline, o *asmOperand, letters string) (problem i18n.Message) {
	t, known := o.Value.Type(), immediateLetters+generalLetters+memoryLetters+otherLetters
	for _, entry := range registerLetters {
		if known += string(entry.letter); o.register == x86.NoReg && strings.ContainsRune(letters, entry.letter) {
			o.register = entry.register
		}
	}
	if strings.Trim(letters, known) != "" {
		return i18n.M("codegen.unknown-constraint", "Text", o.Constraint)
	}
	has := func(any string) bool { return strings.ContainsAny(letters, any) }
	if asked := askedRegister(o.Value); asked != "" && has(generalLetters+"x") {
		if o.register = x86.RegNamed(asked); x86.SetOf(o.register) == 0 || g.word == 4 && o.register.Number() >= 8 {
			return i18n.M("codegen.unknown-register", "Name", asked, "Bits", 8*g.word)
		}
	}
	if has("f") && o.register == x86.NoReg {
		isTop := func(other ast.AsmOperand) bool { return strings.Contains(other.Constraint, "t") }
		isTaken := slices.ContainsFunc(in.Inputs, isTop) ||
			slices.ContainsFunc(in.operands, func(other *asmOperand) bool { return other.isInput && other.class == x87Class })
		o.register = pick(isTaken, x86.ST0+1, x86.ST0)
	}
	_, isNumber := numberIn(o.Value)
	fitsGeneral := t.IsScalar() && t.Size() <= int64(g.word)
	switch {
	case has(immediateLetters) && !o.isOutput && (isNumber && (has("in") || g.isImmediate(o.Value)) || (g.word == 4 || has("i")) && g.isFixedAddress(o.Value)):
		o.class, o.register = immediateClass, x86.NoReg
	case has("A") && g.word == 4 && t.Size() == 8:
		o.class = pairClass
	case o.register.Class() == x86.X87:
		o.class = x87Class
	case o.register.Class() == x86.XMM || o.register == x86.NoReg && has("x") && (t.IsFloating() || !has(generalLetters)):
		o.class = sseClass
	case (o.register != x86.NoReg || has(generalLetters)) && (fitsGeneral || !has(memoryLetters)):
		o.class, o.needsLowByte = generalClass, has("Q") || g.word == 4 && (has("q") || t.Size() == 1)
	case has(memoryLetters):
		o.class, o.register = memoryClass, x86.NoReg
	}
	return problem
}

// askedRegister returns the register that e, a variable, was declared to live in, or "".
func askedRegister(e ast.Expr) string {
	if name, ok := e.(*ast.Name); ok && name.Symbol.Storage == ast.Automatic {
		return strings.TrimPrefix(name.Symbol.LinkName, "%")
	}
	return ""
}

// operandNamed returns the number of the operand or label that is written as 1 or as [name], or -1.
func (in *inline) operandNamed(text string) int {
	if n, err := strconv.ParseUint(text, 10, 16); err == nil {
		return int(n)
	}
	isIt := func(name string) bool { return name != "" && "["+name+"]" == text }
	if i := slices.IndexFunc(in.operands, func(o *asmOperand) bool { return isIt(o.Name) }); i >= 0 {
		return i
	}
	if i := slices.IndexFunc(in.Labels, func(l *ast.Label) bool { return isIt(l.Name) }); i >= 0 {
		return in.firstLabel() + i
	}
	return -1
}

// firstLabel returns the number of the first label of an asm goto. An output with + counts twice.
func (in *inline) firstLabel() int {
	n := len(in.operands)
	for _, o := range in.operands {
		n += pick(o.isInput && o.isOutput, 1, 0)
	}
	return n
}
