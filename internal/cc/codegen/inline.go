package codegen

import (
	"slices"
	"strings"

	"stackglass/internal/cc/ast"
	"stackglass/internal/i18n"
	"stackglass/internal/x86"
)

// inline is an asm statement whose operands have their places.
type inline struct {
	*ast.Asm
	operands []*asmOperand // the outputs, then the inputs
	// clobbers are the registers that it names as changed, and popped is how many x87 registers are among them.
	clobbers x86.RegSet
	popped   int
}

// asmOperand is one operand of inline assembly.
type asmOperand struct {
	ast.AsmOperand
	constraint
	// place is what the template sees. Memory that is not fixed is reached through register, which address is loaded into.
	place   operand
	address ast.Expr
	// held is an input's value, where one register is enough to load it.
	held ast.Expr
}

// inlineAssembly loads the inputs, leaves the text to be read once the frame is laid out, and stores the outputs.
func (g *generator) inlineAssembly(s *ast.Asm) {
	in := &inline{Asm: s}
	if !g.readClobbers(in) || !g.readConstraints(in) {
		return
	}
	for _, o := range in.operands {
		g.prepareOperand(o)
	}
	if !g.assignRegisters(in) {
		return
	}
	stacked := g.loadOperands(in)
	it := g.add(inlineItem)
	it.inline = in
	for _, l := range s.Labels {
		it.others = append(it.others, g.label(l))
	}
	g.storeOperands(in, stacked)
}

func (g *generator) readClobbers(in *inline) bool {
	for _, name := range in.Clobbers {
		name = strings.TrimPrefix(name, "%")
		switch r := x86.RegNamed(name); {
		case name == "memory" || name == "cc" || name == "flags" || name == "fpsr" || name == "dirflag" || r.Class() == x86.MMX:
		case name == "st" || name == "st(0)" || name == "st(1)":
			in.popped++
		case len(name) == len("st(2)") && strings.HasPrefix(name, "st("):
		case r.Is(x86.EBP) && g.hasFramePointer:
			g.log.Error(in.Span(), i18n.M("codegen.clobbers-frame-pointer", "Name", name))
			return false
		case x86.SetOf(r) == 0 || g.word == 4 && r.Number() >= 8:
			g.log.Error(in.Span(), i18n.M("codegen.unknown-register", "Name", name, "Bits", 8*g.word))
			return false
		default:
			in.clobbers |= x86.SetOf(r)
		}
	}
	g.clobbered |= in.clobbers
	return true
}

// prepareOperand does all that may need the scratch registers, before any operand is in one.
func (g *generator) prepareOperand(o *asmOperand) {
	switch {
	case o.class == immediateClass:
		if n, isNumber := numberIn(o.Value); isNumber {
			o.place = imm(n)
		} else {
			o.place = g.immediate(o.Value)
		}
		return
	case o.isOutput || o.class == memoryClass && isInMemory(o.Value):
		o.Value = g.pin(o.Value)
	case o.class == memoryClass:
		o.Value = g.hold(o.Value)
	}
	isFixed := isInMemory(o.Value) && g.placeCost(o.Value, maxLightDepth) == cost{}
	switch _, isNumber := numberIn(o.Value); {
	case o.class == memoryClass && isFixed:
		o.place = g.place(o.Value, pool{})
	case o.class == memoryClass:
		o.address = g.addressOf(o.Value)
	case !o.isInput:
	case isNumber && o.class != generalClass && o.class != pairClass:
		o.held = storedAt(g.temporary(o.Value.Type()).operand(), o.Value.Type())
		g.assign(o.held, o.Value, false)
	case isFixed:
		o.held = o.Value
	default:
		o.held = g.hold(o.Value)
	}
}

// assignRegisters gives a register to each operand that needs one and names none.
func (g *generator) assignRegisters(in *inline) bool {
	taken := in.clobbers
	for _, o := range in.operands {
		if taken |= x86.SetOf(o.register); o.class == pairClass {
			taken |= x86.SetOf(x86.EDX)
		}
	}
	// Those with the least choice go first, and the outputs that may share with an input last.
	rank := func(o *asmOperand) int {
		return pick(o.isInput || o.isEarly || o.address != nil, 0, 2) + pick(o.needsLowByte, 0, 1)
	}
	order := slices.Clone(in.operands)
	slices.SortStableFunc(order, func(a, b *asmOperand) int { return rank(a) - rank(b) })
	for _, o := range order {
		if o.register != x86.NoReg || o.tiedTo != nil || o.address == nil && o.class != generalClass && o.class != sseClass {
			continue
		}
		candidates := g.candidates(o)
		i := slices.IndexFunc(candidates, func(r x86.Reg) bool { return !taken.Has(r) })
		if i < 0 && rank(o) >= 2 {
			i = slices.IndexFunc(candidates, in.isOnlyRead)
		}
		if i < 0 {
			g.log.Error(o.Span, i18n.M("codegen.out-of-registers"), i18n.M("codegen.fix-out-of-registers"))
			return false
		}
		o.register = candidates[i]
		taken |= x86.SetOf(o.register)
	}
	g.clobbered |= taken
	return true
}

// isOnlyRead reports whether r is free for an output once the inputs have been read.
func (in *inline) isOnlyRead(r x86.Reg) bool {
	return !in.clobbers.Has(r) && !slices.ContainsFunc(in.operands, func(o *asmOperand) bool {
		return o.isOutput && (o.register.Is(r) || o.class == pairClass && r.Is(x86.EDX))
	})
}

// candidates lists the registers that o can have, in the order that gcc hands them out.
func (g *generator) candidates(o *asmOperand) []x86.Reg {
	switch {
	case o.class == sseClass:
		return x86.RegSet(lowBits(2*g.word) << 16).Regs(g.word)
	case o.needsLowByte:
		return []x86.Reg{x86.EAX, x86.EDX, x86.ECX, x86.EBX}
	case g.word == 4:
		return []x86.Reg{x86.EAX, x86.EDX, x86.ECX, x86.EBX, x86.ESI, x86.EDI}
	}
	return []x86.Reg{x86.RAX, x86.RDX, x86.RCX, x86.RSI, x86.RDI, x86.R8, x86.R9, x86.R10, x86.R11, x86.RBX, x86.R12, x86.R13, x86.R14, x86.R15}
}

// loadOperands returns how many values it leaves on the x87 stack that the assembly does not take off.
func (g *generator) loadOperands(in *inline) (stacked int) {
	for _, o := range in.operands {
		if o.tiedTo != nil {
			o.register = o.tiedTo.register
		}
		t, own := o.Value.Type(), pool{general: listOf(o.register)}
		switch {
		case o.address != nil:
			g.integer(o.address, own)
			o.place = g.pointedAt(o.register).sized(pick(t.IsScalar(), sizeOf(t), 0))
		case o.register.Class() == x86.General:
			o.place = reg(o.register, min(sizeOf(t), g.word))
		case o.register != x86.NoReg:
			o.place = whole(o.register)
		}
		switch {
		case o.held == nil || o.class == x87Class:
		case o.class == pairClass:
			g.each(x86.MOV, x86.MOV, accumulators(), g.halvesOf(o.held, pool{}))
		case o.class == generalClass && g.kindOf(t) == integerKind:
			g.integer(o.held, own)
		default:
			g.loadPart(o.register, g.place(o.held, pool{}), t.Size())
		}
	}
	for _, r := range []x86.Reg{x86.ST0 + 1, x86.ST0} {
		for _, o := range in.operands {
			if o.register == r && o.held != nil {
				g.emit(x86.FLD, g.place(o.held, pool{}))
				stacked += pick(o.isOutput || o.tiedTo != nil, 0, 1)
			}
		}
	}
	return stacked - in.popped
}

func (g *generator) storeOperands(in *inline, stacked int) {
	outputs := slices.Clone(in.operands[:len(in.Outputs)])
	slices.SortStableFunc(outputs, func(a, b *asmOperand) int { return int(a.register) - int(b.register) }) // st0 before st1
	var later []func()
	for _, o := range outputs {
		if o.class == memoryClass {
			continue
		}
		t, target := o.Value.Type().Unqualified(), o.Value
		if o.class == flagClass {
			t = g.types.Bool
		}
		if o.class == flagClass || !isInMemory(target) || g.placeCost(target, maxLightDepth) != (cost{}) {
			// Reaching the target would take a register that may hold another output.
			target = storedAt(g.temporary(t).operand(), t)
			later = append(later, func() { g.assign(o.Value, converted(o.Value.Type().Unqualified(), target), false) })
		}
		switch m := g.place(target, pool{}); o.class {
		case flagClass:
			g.emit(o.flag, m)
		case pairClass:
			g.each(x86.MOV, x86.MOV, halvesAt(m), accumulators())
		case x87Class:
			g.emit(x86.FSTP, m)
		default:
			g.storePart(m, o.register, t.Size())
		}
	}
	for range stacked {
		g.emit(x86.FSTP, whole(x86.ST0))
	}
	for _, store := range later {
		store()
	}
}
