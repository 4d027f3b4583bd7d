package codegen

import (
	"slices"

	"stackglass/internal/abi"
	"stackglass/internal/asm"
	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/i18n"
	"stackglass/internal/numeric"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// argument is one on its way to its place.
type argument struct {
	abi.Place
	value  ast.Expr
	passed *program.Passed
	// isLoaded means that it is already in its registers.
	isLoaded bool
}

// call makes a call. A struct result goes to the fixed place result; if there is none, it is dropped.
func (g *generator) call(e *ast.Call, result operand) {
	types := make([]*ctype.Type, len(e.Arguments))
	for i, value := range e.Arguments {
		types[i] = value.Type()
	}
	placement := e.Convention.Place(e.Signature, types)
	g.checkArgumentSize(g.pushed + placement.StackSize)
	site := program.CallSite{Start: g.mark(), Type: e.Signature, Convention: e.Convention}
	g.hasCalls = true
	g.clobbered |= e.Convention.Scratch()

	if placement.Result.IsIndirect && !result.isMemory() {
		result = g.temporary(e.Type()).operand()
	}
	arguments := g.listArguments(e, &placement, result, &site)
	pointer := g.prepareArguments(e, arguments)
	before := g.pushed
	g.passArguments(arguments, &placement)
	target := g.callee(e, pointer)
	if placement.CountsFloats {
		g.loadNumber(whole(x86.EAX), int64(placement.FloatRegisters))
	}
	g.emit(x86.CALL, target)
	site.ReturnTo = g.mark()
	g.pushed -= placement.CalleeRemoves
	g.reserve(before - g.pushed)
	site.End = g.mark()
	if result.isMemory() && !placement.Result.IsIndirect {
		g.storeParts(result, placement.Result.Registers, e.Type().Size())
	}

	if e.Function != nil {
		site.Callee = e.Function.Name
	}
	g.compiled.Calls = append(g.compiled.Calls, site)
}

func (g *generator) checkArgumentSize(size int64) {
	if size > maxArgumentSize {
		g.log.Fatal(g.span, i18n.M("codegen.arguments-too-large", "Limit", maxArgumentSize>>20), i18n.M("codegen.fix-by-address"))
	}
}

// listArguments pairs each argument, the result pointer too, with its place, and describes them in site.
func (g *generator) listArguments(e *ast.Call, placement *abi.Placement, result operand, site *program.CallSite) []argument {
	arguments := make([]argument, 0, len(e.Arguments)+1)
	if placement.Result.IsIndirect {
		arguments = append(arguments, argument{Place: placement.ResultPointer, value: g.addressOf(storedAt(result, e.Type()))})
	}
	for i, value := range e.Arguments {
		arguments = append(arguments, argument{Place: placement.Arguments[i], value: value})
		if e.Convention == abi.SysV && i >= len(e.Signature.Parameters) && e.Signature.IsVariadic && abi.StackAlignOf(value.Type()) > 16 {
			g.log.Error(value.Span(), i18n.M("codegen.aligned-argument"), i18n.M("codegen.fix-by-address"))
		}
	}
	site.Arguments = make([]program.Passed, len(arguments))
	for i := range arguments {
		a := &arguments[i]
		site.Arguments[i] = program.Passed{
			Type: a.value.Type(), IsResultPointer: i == 0 && placement.Result.IsIndirect,
			IsIndirect: a.IsIndirect, Registers: a.Registers, Offset: a.Offset,
		}
		a.passed = &site.Arguments[i]
	}
	return arguments
}

// prepareArguments does what must come before the first push. It returns the pointer to call through, if any.
func (g *generator) prepareArguments(e *ast.Call, arguments []argument) ast.Expr {
	// alloca cannot run among arguments that are half pushed.
	mustBeEarly := func(e ast.Expr) bool { return g.function.MovesStack && hasEffects(e) }
	pointer := e.Pointer
	if pointer != nil && !g.isOperand(pointer, g.spareFor(x86.NoReg)) {
		inRegisters := func(a argument) bool { return len(a.Registers) > 0 }
		if g.word == 8 || hasEffects(pointer) || slices.ContainsFunc(arguments, inRegisters) {
			pointer = g.hold(pointer)
		}
	}
	for i := len(arguments) - 1; i >= 0; i-- {
		if a := &arguments[i]; a.IsIndirect {
			a.value = g.addressOf(g.hold(a.value)) // the callee may change its copy
		} else if mustBeEarly(a.value) {
			a.value = g.hold(a.value)
		}
	}
	return pointer
}

// spareFor returns r, if any, and the scratch registers that never take an argument.
func (g *generator) spareFor(r x86.Reg) pool {
	general := []x86.Reg{r, x86.RAX, x86.R10, x86.R11}
	reals := []x86.Reg{r, x86.XMM0 + 8, x86.XMM0 + 9}
	if g.convention == abi.Win64 {
		reals = reals[:1] // each of the others is an argument of System V's, or must be preserved
	}
	if g.word == 4 {
		general, reals = general[:2], g.all.real.regs[:g.all.real.count]
	} else if r.Class() != x86.XMM {
		reals = reals[1:]
	}
	if r.Class() != x86.General {
		general = general[1:]
	}
	return pool{listOf(general...), listOf(reals...)}
}

// isReady reports whether a can be loaded without touching another argument's register.
func (g *generator) isReady(a *argument) bool {
	switch {
	case len(a.Registers) == 0:
		return !hasEffects(a.value)
	case a.value.Type().IsRecord():
		return g.placeCost(a.value, maxLightDepth).fits(g.spareFor(x86.NoReg))
	}
	return g.isLight(a.value, g.spareFor(a.Registers[0]))
}

// passArguments works them out from right to left. Those for registers wait until no call or push is left to do.
func (g *generator) passArguments(arguments []argument, placement *abi.Placement) {
	last := slices.IndexFunc(arguments, func(a argument) bool { return a.IsOnStack() || !g.isReady(&a) })
	lastEffect := slices.IndexFunc(arguments, func(a argument) bool { return hasEffects(a.value) })
	size := placement.StackSize
	if g.word == 8 {
		size = numeric.RoundUp(g.pushed+size, 16) - g.pushed
	}
	bottom := g.pushed + size
	var held []ast.Expr
	for i := len(arguments) - 1; i >= 0; i-- {
		switch a := &arguments[i]; {
		case a.IsOnStack():
			g.reserve(bottom - a.Offset - a.Size - g.pushed)
			g.pushArgument(a)
		case len(a.Registers) == 0:
			g.effect(a.value)
		case g.isReady(a) && (lastEffect < 0 || lastEffect > i || reachOf(a.value, false) == private):
		case i == last && a.value.Type().IsScalar():
			g.value(a.value)
			g.moveToRegister(a)
		default:
			a.value = g.hold(a.value)
			held = append(held, a.value)
		}
	}
	g.reserve(bottom - g.pushed)
	for i := len(arguments) - 1; i >= 0; i-- {
		g.loadArgument(&arguments[i])
	}
	for _, e := range held {
		g.letGo(e)
	}
}

// moveToRegister takes a's value from the accumulator.
func (g *generator) moveToRegister(a *argument) {
	a.isLoaded = true
	if r, size := a.Registers[0], registerSize(a.value.Type()); r.Class() == x86.General {
		g.emit(x86.MOV, reg(r, size), reg(x86.EAX, size))
	} else if r != x86.XMM0 {
		g.emit(x86.MOVAPS, whole(r), whole(x86.XMM0))
	}
}

func (g *generator) loadArgument(a *argument) {
	defer g.leave(g.enter(a.value.Span()))
	switch t := a.value.Type(); {
	case len(a.Registers) == 0 || a.isLoaded:
	case t.IsRecord():
		g.loadParts(a.Registers, g.place(a.value, g.spareFor(x86.NoReg)), t.Size())
	case t.IsFloating():
		g.real(a.value, g.spareFor(a.Registers[0]))
	default:
		g.integer(a.value, g.spareFor(a.Registers[0]))
	}
	if a.Mirror != x86.NoReg {
		g.emit(x86.MOVQ, whole(a.Mirror), whole(a.Registers[0]))
	}
}

func (g *generator) pushArgument(a *argument) {
	defer g.leave(g.enter(a.value.Span()))
	value, t := withoutIdleConversions(a.value), a.value.Type()
	switch k := g.kindOf(t); {
	case k == integerKind:
		var o operand
		if g.isImmediate(value) || t.Size() == int64(g.word) {
			o = g.operand(value, g.all)
		} else {
			g.integer(value, g.all)
			o = whole(x86.EAX)
		}
		g.push(o)
	case k == aggregateKind || isInMemory(value) && t.Kind != ctype.LongDouble && t.Size() >= int64(g.word):
		g.pushMemory(g.through(x86.EAX, g.place(value, g.all)), t.Size())
	case k == wideKind:
		h := accumulators()
		if _, isNumber := numberIn(value); isNumber {
			h = g.halvesOf(value, g.all)
		} else {
			g.wide(value)
		}
		g.push(h.high)
		g.push(h.low)
	default:
		g.real(g.forStoring(value), g.all)
		g.reserve(a.Size)
		g.store(t, g.pointedAt(x86.ESP), g.all)
	}
}

// pushMemory pushes a copy of size bytes. m holds no register but eax.
func (g *generator) pushMemory(m operand, size int64) {
	word := int64(g.word)
	if size > maxUnrolledWords*word {
		g.reserve(numeric.RoundUp(size, word))
		g.copy(g.pointedAt(x86.ESP), m, size)
		return
	}
	if rest := size % word; rest > 0 {
		g.loadPart(x86.EDX, m.at(size-rest, 0), rest)
		g.push(whole(x86.EDX))
	}
	for at := size/word*word - word; at >= 0; at -= word {
		g.push(m.at(at, g.word))
	}
}

// callee returns the operand of the call instruction.
func (g *generator) callee(e *ast.Call, pointer ast.Expr) operand {
	if e.Function != nil {
		return operand{Operand: x86.To(0), symbol: asm.Ref(g.symbol(e.Function), g.span)}
	}
	free := g.spareFor(x86.NoReg)
	if !g.isOperand(pointer, free) {
		free = g.all // prepareArguments lets this happen only if no register holds an argument
	}
	target := g.operand(pointer, free)
	if target.isImmediate() || g.word == 8 && target.uses(x86.RAX) {
		carrier := whole(pick(g.word == 8, x86.R11, x86.EAX))
		g.emit(x86.MOV, carrier, target)
		return carrier
	}
	return target
}
