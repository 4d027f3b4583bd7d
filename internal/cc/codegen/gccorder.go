package codegen

import (
	"cmp"
	"slices"

	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/numeric"
	"stackglass/internal/x86"
)

// minSharedSize is the size from which gcc lets variables of inner blocks share a place.
const minSharedSize = 32

// placeAsGCC lays out a 64-bit frame in the order of gcc 12 at -O0. From the top:
//
//  1. The save area of a variadic function.
//  2. The scalars whose address is never taken, in the order of plainOrder.
//  3. The structs that expressions hand on, the last first.
//  4. The other variables, block by block, each block's own before those of the blocks inside it.
//  5. The large variables of inner blocks, the largest first.
//  6. From the next multiple of 16, the arguments that came in registers.
//
// Last come the variables that gcc gives no slot: those declared register, and the scalars that have no name or no use.
func (g *generator) placeAsGCC(room *allocator) {
	if g.saveArea != nil && !g.saveArea.isPlaced {
		room.placeAll([]*slot{g.saveArea})
	}
	var plain, others, large []*slot
	isArraySize := map[*ast.Symbol]bool{}
	for _, s := range g.locals {
		isArraySize[s.symbol.Size] = true
	}
	for _, s := range g.locals {
		switch {
		case s.symbol.IsRegister, s.symbol.Name == "" && s.t.IsScalar() && !s.symbol.IsAddressTaken && !isArraySize[s.symbol]:
		case s.size >= minSharedSize && s.scope.first > 0:
			large = append(large, s)
		case s.t.IsScalar() && !s.symbol.IsAddressTaken && s.t.Qualifiers&(ctype.Volatile|ctype.Atomic) == 0 || s.isIndirect:
			plain = append(plain, s)
		default:
			others = append(others, s)
		}
	}
	room.placeAll(plainOrder(g.code, plain))
	if t := g.function.Symbol.Type.Elem; t.IsRecord() && !g.placement.Result.IsIndirect && !isWholeInGCC(t) {
		room.size = room.below(t.Size(), t.Align()) // gcc builds the result here
	}
	values := slices.DeleteFunc(slices.Clone(g.temporaries), func(s *slot) bool { return !s.isValue })
	slices.Reverse(values)
	room.placeAll(values)
	slices.SortStableFunc(others, func(a, b *slot) int { return cmp.Compare(a.scope.first, b.scope.first) })
	room.placeAll(others)
	room.placeShared(large)
	room.size = numeric.RoundUp(room.size, 16)
	room.placeHomes(g.parameters, 8)
	room.placeAll(g.locals)
}

// isWholeInGCC reports whether gcc can hold a struct in registers while it works on it.
func isWholeInGCC(t *ctype.Type) bool { return isPowerOfTwo(t.Size()) && t.Size() <= 16 }

// maxSharers bounds the search for a place to share, which is quadratic.
const maxSharers = 500

// placeShared puts each slot at the place of an earlier one, if their scopes are apart.
func (a *allocator) placeShared(slots []*slot) {
	slices.SortStableFunc(slots, func(x, y *slot) int { return cmp.Or(cmp.Compare(y.size, x.size), cmp.Compare(y.align, x.align)) })
	var groups [][]*slot
	for _, s := range slots[:min(len(slots), maxSharers)] {
		meets := func(other *slot) bool { return s.scope.first < other.scope.last && other.scope.first < s.scope.last }
		if i := slices.IndexFunc(groups, func(group []*slot) bool { return !slices.ContainsFunc(group, meets) }); i >= 0 {
			a.put(s, -groups[i][0].offset)
			groups[i] = append(groups[i], s)
		} else {
			a.put(s, a.below(s.size, s.align))
			groups = append(groups, []*slot{s})
		}
	}
	a.placeAll(slots)
}

// plainOrder returns those of the variables that the code mentions, in the order in which gcc's SSA form first names
// them. First come, as declared, those that some instruction reads after either of two assignments. The rest follow
// as a walk over the code meets them: a reverse postorder that goes to an else before its then.
func plainOrder(code []item, variables []*slot) []*slot {
	if len(variables) == 0 {
		return nil
	}
	f := newFlowGraph(code)
	histories := make(map[*slot]*history, len(variables))
	for _, s := range variables {
		histories[s] = &history{}
	}
	var met []*slot
	for _, b := range f.reversePostorder() {
		for i := b.first; i < b.end; i++ {
			for s, access := range code[i].accesses {
				if h := histories[s]; h != nil {
					if h.last == nil {
						met = append(met, s)
					}
					h.note(b, access)
				}
			}
		}
	}
	var merged []*slot
	for i, s := range variables {
		if f.merges(histories[s], i+1) {
			merged = append(merged, s)
		}
	}
	return append(merged, met...)
}

// access is what an instruction does to a slot.
type access struct{ reads, writes bool }

func (it *item) accesses(yield func(*slot, access) bool) {
	for i, o := range it.args {
		if o.slot == nil {
			continue
		}
		in := x86.Inst{Op: it.op, Args: [4]x86.Operand{it.args[0].Operand, it.args[1].Operand, it.args[2].Operand}}
		if reads, writes := in.Access(i); !yield(o.slot, access{reads, writes}) {
			return
		}
	}
}

// history is the blocks that write a variable, and those that read it before they do.
type history struct {
	writers, readers []*basicBlock
	last             *basicBlock
}

func (h *history) note(b *basicBlock, a access) {
	if h.last != b && a.reads {
		h.readers = append(h.readers, b)
	}
	if a.writes && (len(h.writers) == 0 || h.writers[len(h.writers)-1] != b) {
		h.writers = append(h.writers, b)
	}
	h.last = b
}

type basicBlock struct {
	first, end int // indices of items
	next, from []*basicBlock
	isSeen     bool
	// These hold the number of the variable that is being studied, if the block writes it, needs it, or has its source.
	writes, needs, knows int
	// source is the block whose value of that variable arrives here.
	source *basicBlock
}

type flowGraph struct {
	// entry has no code. It stands for the time at which no variable is set.
	entry *basicBlock
	// budget is the steps left for merges, which would otherwise take variables times blocks.
	budget int
}

func newFlowGraph(code []item) *flowGraph {
	f := &flowGraph{entry: &basicBlock{}, budget: 100_000 + 50*len(code)}
	starts := map[int]*basicBlock{}
	at := func(index int) *basicBlock {
		if starts[index] == nil {
			starts[index] = &basicBlock{first: index, end: index}
		}
		return starts[index]
	}
	f.entry.next = []*basicBlock{at(0)}
	b := at(0)
	for i := range code {
		it := &code[i]
		if it.kind == labelItem && i > b.first {
			b.next = append(b.next, at(i))
			b = at(i)
		}
		b.end = i + 1
		for l := range it.targets {
			b.next = append(b.next, at(l.index))
		}
		if it.kind == labelItem && it.label.isAddressTaken {
			f.entry.next = append(f.entry.next, b)
		}
		if len(b.next) > 0 || !it.goesOn() {
			if it.goesOn() {
				b.next = slices.Insert(b.next, pick(it.skipsThen, 0, len(b.next)), at(i+1))
			}
			b = at(i + 1)
		}
	}
	return f
}

// reversePostorder lists the blocks that control can reach, and tells each where it can be reached from.
func (f *flowGraph) reversePostorder() (order []*basicBlock) {
	var visit func(b *basicBlock)
	visit = func(b *basicBlock) {
		b.isSeen = true
		for _, next := range b.next {
			if next.from = append(next.from, b); !next.isSeen {
				visit(next)
			}
		}
		order = append(order, b)
	}
	visit(f.entry)
	slices.Reverse(order)
	return order
}

// merges reports whether two different values of a variable meet where it is still to be read.
func (f *flowGraph) merges(h *history, id int) bool {
	for _, b := range h.writers {
		b.writes = id
	}
	for waiting := slices.Clone(h.readers); len(waiting) > 0 && f.budget > 0; f.budget-- {
		b := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		if b.needs == id {
			continue
		}
		b.needs = id
		for _, from := range b.from {
			if from.writes != id {
				waiting = append(waiting, from)
			}
		}
	}
	for _, source := range append(h.writers, f.entry) {
		for waiting := slices.Clone(source.next); len(waiting) > 0 && f.budget > 0; f.budget-- {
			b := waiting[len(waiting)-1]
			waiting = waiting[:len(waiting)-1]
			switch {
			case b.needs != id:
			case b.knows != id:
				if b.knows, b.source = id, source; b.writes != id {
					waiting = append(waiting, b.next...)
				}
			case b.source != source:
				return true
			}
		}
	}
	return false
}
