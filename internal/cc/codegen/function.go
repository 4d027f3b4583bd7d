package codegen

import (
	"stackglass/internal/abi"
	"stackglass/internal/asm"
	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

func (f *file) defineFunction(function *ast.Function) {
	g := &generator{
		file: f, function: function, convention: function.Symbol.Convention,
		code: f.spare[:0], span: function.Symbol.Span, exit: new(label),
	}
	g.all = scratchOf(g.convention)
	g.hasFramePointer = !function.IsNaked && (!f.OmitFramePointer || function.MovesStack || function.NeedsFramePointer)
	g.entry, g.end = g.newMark(), g.newMark()
	g.addVariables()
	g.statement(function.Body)
	g.define(g.exit)
	body := g.code
	findLive(body)
	g.addSavedRegisters()
	g.layOut()
	dropIdleJumps(body)

	symbol := g.symbol(function.Symbol)
	symbol.Function = true
	f.Object.Label(symbol, function.Symbol.Span)
	g.flushNew(g.prologue)
	g.flush(body)
	g.enter(function.Body.Close)
	g.flushNew(func() { g.epilogue(body[g.exit.index].isLive) })
	symbol.Size = asm.Binary(asm.Subtract, f.Object.Here(), asm.Ref(symbol, g.span))
	g.addTables()
	f.addToArray(".init_array", function.Symbol.Constructor, function.Symbol)
	f.addToArray(".fini_array", function.Symbol.Destructor, function.Symbol)
	f.functions = append(f.functions, g.describe())
	f.spare = body
}

// scratchOf returns the registers for expressions: the accumulator first, and none that c wants preserved.
func scratchOf(c *abi.Convention) pool {
	reals := listOf(x86.XMM0, x86.XMM0+1, x86.XMM0+2, x86.XMM0+3, x86.XMM0+4, x86.XMM0+5) // as many places on the x87 stack
	switch c {
	case abi.SysV:
		return pool{listOf(x86.RAX, x86.RDX, x86.RCX, x86.RSI, x86.RDI), reals}
	case abi.Win64:
		return pool{listOf(x86.RAX, x86.RDX, x86.RCX, x86.R8, x86.R9), reals}
	}
	return pool{listOf(x86.EAX, x86.EDX, x86.ECX), reals}
}

// flushNew makes some code and hands it straight to the assembler.
func (g *generator) flushNew(generate func()) {
	g.code = g.spareEdge[:0]
	generate()
	for i := range g.code {
		if it := &g.code[i]; it.kind == labelItem {
			it.label.isUsed = true
		}
		g.code[i].isLive = true
	}
	g.flush(g.code)
	g.spareEdge = g.code
}

func (g *generator) addVariables() {
	function := g.function
	g.slots = make(map[*ast.Symbol]*slot, len(function.Parameters)+len(function.Locals))
	types := make([]*ctype.Type, len(function.Parameters))
	for i, parameter := range function.Parameters {
		types[i] = parameter.Type
	}
	g.placement = g.convention.Place(function.Symbol.Type, types)
	g.checkArgumentSize(g.placement.StackSize)
	if g.placement.Result.IsIndirect {
		g.resultPointer = g.addParameter(program.ResultPointer, g.types.PointerTo(function.Symbol.Type.Elem), g.placement.ResultPointer)
	}
	for i, parameter := range function.Parameters {
		s := g.addParameter(program.Parameter, parameter.Type, g.placement.Arguments[i])
		s.symbol, g.slots[parameter] = parameter, s
	}
	if function.Symbol.Type.IsVariadic {
		g.addSaveArea()
	}
	for _, local := range function.Locals {
		g.addLocal(local)
	}
}

// addSavedRegisters makes room for the registers that the body changes and the convention preserves.
func (g *generator) addSavedRegisters() {
	for _, r := range (g.clobbered & g.convention.Preserved).Regs(g.word) {
		s := &slot{purpose: program.SavedRegister, registers: []x86.Reg{r}, scope: scope{start: g.entry, end: g.end}}
		s.size, s.align = int64(r.Size()), int64(r.Size())
		g.saved = append(g.saved, s)
	}
}

func moveOp(r x86.Reg) x86.Op { return pick(r.Class() == x86.XMM, x86.MOVAPS, x86.MOV) }

func (g *generator) prologue() {
	g.placeMark(g.entry)
	defer func() { g.compiled.Body = g.mark() }()
	if g.function.IsNaked {
		return
	}
	if g.hasFramePointer {
		g.emit(x86.PUSH, g.full(x86.EBP))
		g.emit(x86.MOV, g.full(x86.EBP), g.full(x86.ESP))
	}
	if g.reserved > 0 {
		g.emit(x86.SUB, g.full(x86.ESP), imm(g.reserved))
	}
	for _, s := range g.saved {
		g.emit(moveOp(s.registers[0]), s.operand().sized(int(s.size)), whole(s.registers[0]))
	}
	for _, s := range g.parameters {
		g.storeParts(s.operand(), s.registers, s.size)
	}
	g.saveArgumentRegisters()
	for _, s := range g.locals {
		if s.room != nil {
			align := max(s.symbol.Align, s.t.Align())
			g.loadAddress(x86.EAX, s.room.operand().at(align-g.stackAlign(), 0))
			g.emit(x86.AND, g.full(x86.EAX), imm(-align))
			g.emit(x86.MOV, s.operand().sized(g.word), g.full(x86.EAX))
		}
	}
}

func (g *generator) epilogue(isReached bool) {
	defer g.placeMark(g.end)
	if !isReached {
		return
	}
	if g.function.IsNaked {
		g.emit(x86.UD2) // as under gcc, its own assembly must return
		return
	}
	if g.resultPointer != nil {
		g.emit(x86.MOV, g.full(x86.EAX), g.resultPointer.operand().sized(g.word))
	}
	for _, s := range g.saved {
		g.emit(moveOp(s.registers[0]), whole(s.registers[0]), s.operand().sized(int(s.size)))
	}
	switch {
	case !g.hasFramePointer:
		g.reserve(-g.reserved)
		g.pushed = 0
	case g.word == 8 && g.reserved == 0 && !g.function.MovesStack:
		g.emit(x86.POP, whole(x86.RBP))
	default:
		g.emit(x86.LEAVE)
	}
	switch n := g.placement.CalleeRemoves; {
	case n == 0:
		g.emit(x86.RET)
	case n <= 0xffff:
		g.emit(x86.RET, imm(n))
	default: // more than ret can hold
		g.emit(x86.POP, whole(x86.ECX))
		g.emit(x86.ADD, whole(x86.ESP), imm(n))
		g.emit(x86.PUSH, whole(x86.ECX))
		g.emit(x86.RET)
	}
}

// returnValue puts e, which may be nil, where the caller will look for the result.
func (g *generator) returnValue(e ast.Expr) {
	result := g.placement.Result
	switch {
	case e == nil:
	case result.IsIndirect:
		t := e.Type().Unqualified()
		g.assign(pointee(storedAt(g.resultPointer.operand(), g.resultPointer.t), t), e, false)
	case e.Type().IsRecord():
		m := g.place(e, g.all)
		if m.uses(x86.RAX) || m.uses(x86.RDX) {
			m = g.through(x86.RCX, m)
		}
		g.loadParts(result.Registers, m, e.Type().Size())
	default:
		g.value(e)
	}
}
