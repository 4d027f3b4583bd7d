package codegen

import (
	"stackglass/internal/asm"
	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// isInMemory reports whether e is an lvalue that an instruction can name.
func isInMemory(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.Name, *ast.Deref, *ast.CompoundLiteral, *stored:
		return true
	case *ast.Member:
		return !e.Field.IsBitField
	}
	return false
}

// place returns the memory operand for an lvalue, or for a struct's value. It holds at most two registers of p.
func (g *generator) place(e ast.Expr, p pool) operand {
	defer g.leave(g.enter(e.Span()))
	var m operand
	switch e := e.(type) {
	case *stored:
		m = e.place
	case *ast.Name:
		m = g.variable(e.Symbol, p)
	case *ast.Deref:
		if m = g.address(e.X, p); m.slot == nil {
			m.origin = g.originOf(e)
		}
	case *ast.Member:
		m = g.displaced(g.place(e.X, p), e.Field.Offset, p)
		if path := memberPath(e); path != "" && m.slot != nil {
			m.member = program.Member{Path: path, Offset: m.Value, Type: e.Type()}
		}
	case *ast.CompoundLiteral:
		g.initialize(e.Symbol, e.Init)
		m = g.variable(e.Symbol, p)
	default:
		m = g.aggregate(e)
	}
	if e.Type().IsScalar() {
		return m.sized(sizeOf(e.Type()))
	}
	return m.sized(0)
}

// originOf returns the local that an object is a part of, or nil if a pointer's value leads to it.
func (g *generator) originOf(e ast.Expr) *slot {
	switch e := e.(type) {
	case *ast.Name:
		return g.slots[e.Symbol]
	case *ast.Member:
		return g.originOf(e.X)
	case *ast.Deref:
		pointer := withoutIdleConversions(e.X)
		if offset, ok := pointer.(*ast.Offset); ok {
			pointer = withoutIdleConversions(offset.Pointer)
		}
		if address, ok := pointer.(*ast.Address); ok {
			return g.originOf(address.X)
		}
	}
	return nil
}

// memberPath returns the .a.b of v.a.b, or "" unless e is of that form.
func memberPath(e *ast.Member) string {
	if e.Field.Name == "" {
		return ""
	}
	switch x := e.X.(type) {
	case *ast.Name:
		return "." + e.Field.Name
	case *ast.Member:
		if outer := memberPath(x); outer != "" {
			return outer + "." + e.Field.Name
		}
	}
	return ""
}

// isIndirect reports whether it takes a register to reach s.
func (g *generator) isIndirect(s *ast.Symbol) bool {
	if s.Storage == ast.Automatic {
		return g.slots[s].isIndirect
	}
	// Position-independent code cannot count on being near what a shared library may define.
	return s.IsThreadLocal || g.word == 8 && !s.IsDefined && (s.IsWeak || s.Type.Kind == ctype.Function)
}

func (g *generator) variable(s *ast.Symbol, p pool) operand {
	if s.Storage == ast.Automatic {
		if !g.slots[s].isIndirect {
			return g.slots[s].operand()
		}
		g.emit(x86.MOV, g.full(p.first()), g.slots[s].operand().sized(g.word))
		return g.pointedAt(p.first())
	}
	address := asm.Ref(g.symbol(s), g.span)
	if !g.isIndirect(s) {
		return g.absolute(address)
	}
	m := g.pointedAt(p.first())
	if !s.IsThreadLocal {
		g.emit(x86.MOV, g.full(p.first()), g.absolute(asm.Slot(address)).sized(g.word))
		return m
	}
	segment := x86.GS
	if g.word == 8 {
		segment = x86.FS
	}
	g.emit(x86.MOV, g.full(p.first()), operand{Operand: x86.Mem(g.word, x86.NoReg, 0)}).segment = segment
	m.symbol = asm.ThreadOffset(address)
	return m
}

// address returns the memory operand for what the pointer e points to.
func (g *generator) address(e ast.Expr, p pool) operand {
	switch e := withoutIdleConversions(e).(type) {
	case *ast.Address:
		return g.place(e.X, p)
	case *ast.Offset:
		if offset, isConstant := displacement(e); isConstant {
			return g.displaced(g.address(e.Pointer, p), offset, p)
		}
		return g.indexed(e, p)
	default:
		g.integer(e, p)
		return g.pointedAt(p.first())
	}
}

// maxDisplacement leaves room, in 32 bits, for the address of a slot or a symbol.
const maxDisplacement = 1 << 28

// displacement returns how far e is from its pointer, if that is a small constant.
func displacement(e *ast.Offset) (int64, bool) {
	index, hasIndex := numberIn(e.Index)
	stride, hasStride := numberIn(e.Stride)
	if e.Op == ast.Subtract {
		index = -index
	}
	isSmall := func(n int64) bool { return n > -maxDisplacement && n < maxDisplacement }
	return index * stride, hasIndex && hasStride && isSmall(index) && isSmall(stride) && isSmall(index*stride)
}

// displaced returns the memory offset bytes beyond m.
func (g *generator) displaced(m operand, offset int64, p pool) operand {
	if m.Value += offset; g.word == 4 {
		m.Value = int64(int32(m.Value))
	}
	for !fitsImmediate(2*m.Value) && g.word == 8 && !m.isFixed() {
		step := min(max(m.Value, -1<<30), 1<<30)
		rest := m.Value - step
		m.Value = step
		g.loadAddress(p.first(), m)
		m = g.pointedAt(p.first()).at(rest, 0)
	}
	return m
}

// scaledIndex returns what goes in the index register for e, and the scale that goes with it.
func (g *generator) scaledIndex(e *ast.Offset) (index ast.Expr, scale uint8) {
	index, scale = e.Index, 1
	if stride, _ := numberIn(e.Stride); isPowerOfTwo(stride) && stride <= 8 {
		scale = uint8(stride)
	} else {
		index = binary(ast.Multiply, index, e.Stride)
	}
	if e.Op == ast.Subtract {
		index = &ast.Unary{Typed: typed(index.Type()), Op: ast.Negate, X: index}
	}
	return index, scale
}

// takesIndex reports whether the pointer e is an address in the frame or, in 32-bit code, a fixed one.
func (g *generator) takesIndex(e ast.Expr) bool {
	address, ok := withoutIdleConversions(e).(*ast.Address)
	if !ok {
		return false
	}
	object := address.X
	for member, ok := object.(*ast.Member); ok; member, ok = object.(*ast.Member) {
		object = member.X
	}
	name, ok := object.(*ast.Name)
	return ok && !g.isIndirect(name.Symbol) && (name.Symbol.Storage == ast.Automatic || g.word == 4)
}

// indexed is address for a pointer plus something that varies.
func (g *generator) indexed(e *ast.Offset, p pool) operand {
	index, scale := g.scaledIndex(e)
	var m operand
	indexRegister := p.first()
	switch {
	case g.takesIndex(e.Pointer):
		g.integer(index, p)
		m = g.address(e.Pointer, p.rest())
	case g.isLight(index, p.rest()):
		if m = g.address(e.Pointer, p); m.Index != x86.NoReg || m.Base == x86.RIP {
			g.loadAddress(p.first(), m)
			m = g.pointedAt(p.first())
		}
		p = p.without(m)
		indexRegister = p.first()
		g.integer(index, p)
	default:
		pointer := e.Pointer
		if !g.isLight(pointer, p.rest()) || !mayWait(pointer, index) {
			pointer = g.hold(pointer)
		}
		g.integer(index, p)
		g.integer(pointer, p.rest())
		m = g.pointedAt(p.second())
	}
	m.Index, m.Scale = g.full(indexRegister).Reg, scale
	return m
}

// loadAddress puts the address of m in r.
func (g *generator) loadAddress(r x86.Reg, m operand) {
	isPlain := m.slot == nil && m.Index == x86.NoReg
	switch {
	case isPlain && m.Base == x86.NoReg:
		g.emit(x86.MOV, g.full(r), operand{Operand: x86.Imm(m.Value), symbol: m.symbol})
	case isPlain && m.symbol == nil && m.Base.Is(r) && m.Value > 0:
		g.emit(x86.ADD, g.full(r), imm(m.Value))
	case isPlain && m.symbol == nil && m.Base.Is(r) && m.Value < 0:
		g.emit(x86.SUB, g.full(r), imm(-m.Value))
	case isPlain && m.symbol == nil && m.Value == 0:
		g.move(g.full(r), whole(m.Base))
	default:
		g.emit(x86.LEA, g.full(r), m.sized(0))
	}
}

// through returns m as an operand that holds no register but r.
func (g *generator) through(r x86.Reg, m operand) operand {
	if m.isFixed() || (m.Base == x86.NoReg || m.Base.Is(r)) && (m.Index == x86.NoReg || m.Index.Is(r)) {
		return m
	}
	g.loadAddress(r, m)
	return g.pointedAt(r).sized(int(m.Size))
}

// move is mov, unless there is nothing to do.
func (g *generator) move(to, from operand) {
	if to != from {
		g.emit(x86.MOV, to, from)
	}
}
