package codegen

import (
	"stackglass/internal/abi"
	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/i18n"
	"stackglass/internal/numeric"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// These limits keep every offset within what an instruction can hold.
const (
	maxFrameSize    = 1 << 30
	maxArgumentSize = 256 << 20
)

// slot is a part of the frame.
type slot struct {
	purpose   program.Purpose
	symbol    *ast.Symbol // nil for what the compiler keeps for itself
	t         *ctype.Type
	registers []x86.Reg // that it arrives in, or saves

	size, align int64
	// offset is from the return address. It is known once isPlaced.
	offset   int64
	isPlaced bool
	// isIndirect means that it holds the variable's address.
	isIndirect    bool
	isInitialized bool
	index         int // among the variables of the description
	scope         scope

	// room is where a variable lies that needs more alignment than the stack has.
	room *slot
	// A variable-length array has its room from the mark allocated on.
	allocated   uint64
	stackBefore *slot

	// isBusy means that a temporary is in use, and isValue that it holds a struct that an expression goes on to use.
	isBusy, isValue bool
}

// scope is the code in which a variable can be named, as marks and as indices of items.
type scope struct {
	start, end  uint64
	first, last int
}

func (s *slot) operand() operand { return operand{Operand: x86.Mem(0, x86.NoReg, 0), slot: s} }

// frame is all the slots of one function.
type frame struct {
	slots map[*ast.Symbol]*slot
	// parameters begin with the result pointer, if there is one.
	parameters, locals, temporaries, saved []*slot
	resultPointer                          *slot
	// saveArea is where a variadic function keeps its argument registers.
	saveArea *slot

	// busy lists the temporaries in the order that they were taken, and idle has those that can be used again.
	busy []*slot
	idle map[temporaryKey][]*slot

	hasFramePointer bool
	// size is the bytes that the slots take, and reserved is how many of those the prologue takes from the stack pointer.
	size, reserved int64
}

// temporaryKey tells which values may share a slot, which has one type in the picture of the frame.
type temporaryKey struct {
	kind ctype.Kind
	tag  *ctype.Tag
	size int64
}

func keyOf(t *ctype.Type) temporaryKey { return temporaryKey{t.Kind, t.Tag, t.Size()} }

// stackAlign returns the greatest alignment that a slot can count on.
func (f *file) stackAlign() int64 { return int64(pick(f.word == 8, 16, 4)) }

func (g *generator) newSlot(purpose program.Purpose, t *ctype.Type) *slot {
	return &slot{
		purpose: purpose, t: t, size: max(t.Size(), 0), align: min(t.Align(), g.stackAlign()),
		scope: scope{start: g.entry, end: g.end},
	}
}

func (g *generator) newTemporary(t *ctype.Type) *slot {
	if t.Kind == ctype.Pointer {
		t = g.types.PointerTo(g.types.Void)
	}
	s := g.newSlot(program.Temporary, t)
	if g.word == 8 && s.size >= 16 {
		s.align = 16
	}
	g.temporaries = append(g.temporaries, s)
	return s
}

// temporary returns a slot that is the caller's until it is released, or else until the statement ends.
func (g *generator) temporary(t *ctype.Type) *slot {
	var s *slot
	if idle := g.idle[keyOf(t)]; len(idle) > 0 {
		s, g.idle[keyOf(t)] = idle[len(idle)-1], idle[:len(idle)-1]
	} else {
		s = g.newTemporary(t)
	}
	s.isBusy = true
	g.busy = append(g.busy, s)
	return s
}

func (g *generator) release(s *slot) {
	if !s.isBusy {
		return
	}
	if g.idle == nil {
		g.idle = map[temporaryKey][]*slot{}
	}
	s.isBusy = false
	g.idle[keyOf(s.t)] = append(g.idle[keyOf(s.t)], s)
}

// letGo releases the temporary of what hold returned.
func (g *generator) letGo(held ast.Expr) {
	if s, ok := held.(*stored); ok {
		g.release(s.place.slot)
	}
}

func (g *generator) releaseSince(count int) {
	for _, s := range g.busy[count:] {
		g.release(s)
	}
	g.busy = g.busy[:count]
}

func (g *generator) makeIndirect(s *slot) {
	s.isIndirect, s.size, s.align = true, int64(g.word), int64(g.word)
}

func (g *generator) addLocal(symbol *ast.Symbol) {
	s := g.newSlot(pick(symbol.Name == "", program.Temporary, program.LocalVariable), symbol.Type)
	s.symbol, s.align = symbol, max(symbol.Align, symbol.Type.Align())
	if g.word == 8 {
		s.align = g.alignmentOf(symbol, s.size)
	}
	g.slots[symbol] = s
	g.locals = append(g.locals, s)
	switch {
	case symbol.Size != nil:
		g.makeIndirect(s)
	case s.align > g.stackAlign() && symbol.Type.Qualifiers&ctype.Atomic != 0 && s.align == s.size:
		s.align = g.stackAlign() // a locked instruction is atomic at any address
	case s.align > g.stackAlign():
		// The stack is never realigned, so the variable lies at the first good address of a larger slot.
		s.room = g.newTemporary(ctype.ArrayOf(g.types.UnsignedChar, s.size+s.align-g.stackAlign()))
		s.room.align = g.stackAlign()
		g.makeIndirect(s)
	}
}

// addParameter gives a slot to an argument: the caller's own, unless it comes in registers and has no shadow space.
func (g *generator) addParameter(purpose program.Purpose, t *ctype.Type, place abi.Place) *slot {
	s := g.newSlot(purpose, t)
	s.registers = place.Registers
	if place.IsIndirect {
		g.makeIndirect(s)
	}
	if place.Size > 0 {
		s.offset, s.isPlaced = int64(g.word)+place.Offset, true
	}
	g.parameters = append(g.parameters, s)
	return s
}

// layOut gives every slot its offset, and works out what the prologue reserves.
func (g *generator) layOut() {
	word := int64(g.word)
	var room allocator
	if g.word == 8 {
		g.placeAsGCC(&room)
	} else {
		room.placeAll(g.locals)
		room.placeHomes(g.parameters, word)
	}
	room.placeAll(g.temporaries)
	room.placeAll(g.saved)

	// The slots hang from the frame pointer. With none, they start a word down only if that aligns them.
	movesStack := g.hasCalls || g.function.MovesStack
	isAligned := g.word == 8 && (movesStack || room.align == 16)
	top := pick(g.hasFramePointer || isAligned, word, 0)
	for _, s := range room.placed {
		s.offset -= top
	}
	g.size = numeric.RoundUp(room.size, pick(isAligned, 16, word))
	if !g.hasFramePointer {
		g.size += top
	}
	if g.reserved = g.size; !movesStack && g.convention.RedZone > 0 {
		// gcc leaves the last word of the red zone alone.
		g.reserved = max(g.size-(int64(g.convention.RedZone)-word), 0)
	}
	if g.size > maxFrameSize {
		symbol := g.function.Symbol
		g.log.Error(symbol.Span, i18n.M("codegen.frame-too-large", "Name", symbol.Name, "Limit", maxFrameSize>>20), i18n.M("codegen.fix-frame-too-large"))
	}
}

// allocator hands out a frame from the top down.
type allocator struct {
	size, align int64
	placed      []*slot
}

func (a *allocator) put(s *slot, depth int64) {
	s.offset, s.isPlaced = -depth, true
	a.size, a.align = max(a.size, depth), max(a.align, s.align)
	a.placed = append(a.placed, s)
}

// below returns how far down something lies that comes next. Past the limit, it no longer counts exactly.
func (a *allocator) below(size, align int64) int64 {
	return numeric.RoundUp(min(a.size, 2*maxFrameSize)+min(size, 2*maxFrameSize), align)
}

func (a *allocator) placeAll(slots []*slot) {
	for _, s := range slots {
		if !s.isPlaced {
			a.put(s, a.below(s.size, s.align))
		}
	}
}

// placeHomes places the arguments that come in registers. As in gcc, a scalar takes 4 bytes at least, a struct
// of an odd size takes whole words, and a later one fills a gap that an earlier one left.
func (a *allocator) placeHomes(parameters []*slot, word int64) {
	type gap struct{ top, bottom int64 }
	var gaps []gap
next:
	for _, s := range parameters {
		if s.isPlaced {
			continue
		}
		size := max(s.size, 4)
		if s.t.IsRecord() {
			size = pick(isPowerOfTwo(s.size), s.size, numeric.RoundUp(s.size, word))
		}
		align := pick(s.size == 16, 16, min(max(size, 1), word))
		for i := len(gaps) - 1; i >= 0; i-- {
			if depth := numeric.RoundUp(gaps[i].top+size, align); depth <= gaps[i].bottom {
				a.put(s, depth)
				gaps[i].top = depth
				continue next
			}
		}
		depth := a.below(size, align)
		gaps = append(gaps, gap{a.size, depth - size})
		a.put(s, depth)
	}
}
