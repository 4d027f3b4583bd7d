package codegen

import (
	"stackglass/internal/abi"
	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/numeric"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// addSaveArea makes room for the registers that may hold unnamed arguments. Under Windows x64 that is the shadow space.
func (g *generator) addSaveArea() {
	switch {
	case g.word == 4:
	case g.convention.Positional:
		g.saveArea = &slot{offset: int64(g.word), isPlaced: true}
	default:
		g.saveArea = &slot{size: abi.SaveAreaSize, align: 16}
	}
}

// unnamedRegisters calls yield for each register that may hold an unnamed argument, with its offset in the save area.
func (g *generator) unnamedRegisters(yield func(x86.Reg, int64) bool) {
	if g.saveArea == nil {
		return
	}
	for i, r := range g.convention.IntegerRegisters {
		if i >= g.placement.IntegerRegisters && !yield(r, int64(i*abi.SavedIntegerSize)) {
			return
		}
	}
	for i, r := range g.convention.FloatRegisters {
		if !g.convention.Positional && i >= g.placement.FloatRegisters && !yield(r, int64(abi.SavedIntegersEnd+i*abi.SavedFloatSize)) {
			return
		}
	}
}

func (g *generator) saveArgumentRegisters() {
	var noFloats *label
	for r, offset := range g.unnamedRegisters {
		if r.Class() == x86.XMM && noFloats == nil {
			noFloats = new(label)
			g.emit(x86.TEST, whole(x86.AL), whole(x86.AL))
			g.jumpIf(x86.Equal, noFloats)
		}
		g.emit(moveOp(r), g.saveArea.operand().at(offset, r.Size()), whole(r))
	}
	if noFloats != nil {
		g.define(noFloats)
	}
}

func (g *generator) vaStart(e *ast.VaStart) {
	pointer := g.types.PointerTo(g.types.Char)
	list := g.pinIfHeavy(pointee(e.List, e.List.Type().Elem))
	unnamed := &slot{offset: int64(g.word) + g.placement.StackSize, isPlaced: true}
	if g.convention.Positional && g.placement.IntegerRegisters < len(g.convention.IntegerRegisters) {
		unnamed.offset = int64(g.word * (1 + g.placement.IntegerRegisters))
	}
	pointAt := func(field int64, s *slot) {
		g.assign(partOf(list, field, pointer), g.addressOf(storedAt(s.operand(), g.types.Char)), false)
	}
	if g.convention != abi.SysV {
		pointAt(0, unnamed)
		return
	}
	setOffset := func(field int64, offset int) {
		g.assign(partOf(list, field, g.types.UnsignedInt), number(g.types.UnsignedInt, int64(offset)), false)
	}
	setOffset(abi.ListIntegerOffset, g.placement.IntegerRegisters*abi.SavedIntegerSize)
	setOffset(abi.ListFloatOffset, abi.SavedIntegersEnd+g.placement.FloatRegisters*abi.SavedFloatSize)
	pointAt(abi.ListStackPointer, unnamed)
	pointAt(abi.ListSaveArea, g.saveArea)
}

// fetching says that the next instruction reads what va_arg gives.
func (g *generator) fetching(t *ctype.Type) {
	g.compiled.Fetches = append(g.compiled.Fetches, program.Fetch{Address: g.mark(), Type: t})
}

// vaList is a va_list in memory, and where it keeps an argument of one type.
type vaList struct {
	abi.Place
	memory operand // holds no register but edx
	isSysV bool
}

func (g *generator) findList(e *ast.VaArg) vaList {
	list := vaList{isSysV: e.List.Type().Elem.Kind != ctype.Pointer}
	list.memory = g.through(x86.EDX, g.address(e.List, g.all))
	switch {
	case list.isSysV:
		list.Place = abi.SysV.Unnamed(e.Type())
	case g.word == 8:
		list.Place = abi.Win64.Unnamed(e.Type())
		list.Registers = nil // the prologue has put them in line with the rest
	default:
		list.Place = abi.Cdecl.Unnamed(e.Type())
	}
	return list
}

// nextOnStack leaves the address of the next stack argument in eax, and moves the list on.
func (g *generator) nextOnStack(list vaList, t *ctype.Type) {
	next, address := list.memory.sized(g.word), g.full(x86.EAX)
	if list.isSysV {
		next = list.memory.at(abi.ListStackPointer, g.word)
	}
	g.emit(x86.MOV, address, next)
	if align := abi.StackAlignOf(t); list.isSysV && align > 8 {
		g.emit(x86.ADD, address, imm(align-1))
		g.emit(x86.AND, address, imm(-align))
		g.emit(x86.MOV, next, address)
	}
	g.emit(x86.ADD, next, imm(numeric.RoundUp(pick(list.IsIndirect, 8, t.Size()), int64(g.word))))
	if list.IsIndirect {
		g.fetching(g.types.PointerTo(t))
		g.emit(x86.MOV, address, g.pointedAt(x86.EAX).sized(g.word))
	}
}

// counter returns the field of a System V list that counts the registers of r's class, the size of one, and where they end.
func (list vaList) counter(r x86.Reg) (field operand, size, end int64) {
	if r.Class() == x86.XMM {
		return list.memory.at(abi.ListFloatOffset, 4), abi.SavedFloatSize, abi.SaveAreaSize
	}
	return list.memory.at(abi.ListIntegerOffset, 4), abi.SavedIntegerSize, abi.SavedIntegersEnd
}

// vaArg finds the next argument. Each time that the address of a saved register is in eax, it calls
// fromRegister with the word of the argument that is there. It calls fromStack once that of the whole is.
func (g *generator) vaArg(e *ast.VaArg, fromRegister func(word int), fromStack func()) {
	list := g.findList(e)
	onStack, end := new(label), new(label)
	for i, r := range list.Registers {
		if field, size, limit := list.counter(r); r != x86.NoReg && (i == 0 || r.Class() != list.Registers[0].Class()) {
			if i == 0 && len(list.Registers) == 2 && r.Class() == list.Registers[1].Class() {
				size *= 2
			}
			g.emit(x86.CMP, field, imm(limit-size))
			g.jumpIf(x86.Above, onStack)
		}
	}
	for i, r := range list.Registers {
		if field, size, _ := list.counter(r); r != x86.NoReg {
			g.emit(x86.MOV, whole(x86.EAX), field)
			g.emit(x86.ADD, whole(x86.RAX), list.memory.at(abi.ListSaveArea, 8))
			g.emit(x86.ADD, field, imm(size))
			fromRegister(i)
		}
	}
	if len(list.Registers) > 0 {
		g.jump(end)
	}
	g.define(onStack)
	g.nextOnStack(list, e.Type())
	fromStack()
	g.define(end)
}

func (g *generator) vaArgScalar(e *ast.VaArg) {
	g.vaArg(e, func(int) {}, func() {})
	m := g.pointedAt(x86.EAX)
	if g.kindOf(e.Type()) == wideKind {
		g.emit(x86.MOV, whole(x86.ECX), whole(x86.EAX)) // so that the low half is read first
		m = g.pointedAt(x86.ECX)
	}
	g.fetching(e.Type())
	g.load(e.Type(), m, g.all)
}

func (g *generator) vaArgAggregate(e *ast.VaArg, to operand) {
	t, from := e.Type(), g.pointedAt(x86.EAX)
	g.vaArg(e, func(word int) {
		if word == 0 {
			g.fetching(t)
		}
		g.emit(x86.MOV, whole(x86.RCX), from.sized(8))
		g.storePart(to.at(int64(8*word), 0), x86.RCX, t.Size()-int64(8*word))
	}, func() {
		if t.Size() > maxUnrolledWords*int64(g.word) {
			g.fetching(t)
			g.emit(x86.MOV, g.full(x86.EDX), from.sized(g.word)) // a string instruction would read it many times over
		} else if t.Size() > 0 {
			g.fetching(t)
		}
		g.copy(to, from, t.Size())
	})
}
