package codegen

import (
	"slices"

	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
)

// initialize gives an automatic variable its first value.
func (g *generator) initialize(s *ast.Symbol, init *ast.Initializer) {
	variable := &ast.Name{Typed: typed(s.Type), Symbol: s}
	if init.ZeroFirst {
		for _, r := range unfilled(init.Stores, s.Type.Size()) {
			g.clear(g.place(variable, g.all).at(r.start, 0), r.end-r.start)
		}
	}
	for _, store := range init.Stores {
		t := store.Value.Type().Unqualified()
		part := &ast.Member{Typed: typed(t), X: variable, Field: &ctype.Member{
			Type: t, Offset: store.Offset, IsBitField: store.BitWidth > 0, BitOffset: store.BitOffset, BitWidth: store.BitWidth,
		}}
		outer := g.enter(pick(s.Type.IsScalar(), g.span, store.Value.Span()))
		mark := len(g.busy)
		switch {
		case t.Kind == ctype.Array:
			g.storeString(g.place(part, g.all), store.Value.(*ast.Name).Symbol, store.Size)
		case t.IsRecord() && !g.isIndirect(s):
			g.initializeWith(g.place(part, g.all), store.Value)
		default:
			g.assign(part, store.Value, false)
		}
		if t.Kind != ctype.Pointer { // which may point into a struct that a call returned
			g.releaseSince(mark)
		}
		g.leave(outer)
	}
}

// initializeWith stores e at a fixed place that e does not read.
func (g *generator) initializeWith(place operand, e ast.Expr) {
	if call, ok := e.(*ast.Call); ok && e.Type().IsRecord() {
		defer g.leave(g.enter(e.Span()))
		g.call(call, place)
		return
	}
	g.assign(storedAt(place, e.Type().Unqualified()), e, false)
}

type byteRange struct{ start, end int64 }

// maxClearedRanges is the most holes that are cleared one by one. With more, the whole object is.
const maxClearedRanges = 3

// unfilled returns the bytes to clear in an object that stores do not fill. A bit-field fills no byte.
func unfilled(stores []ast.Store, size int64) (holes []byteRange) {
	var filled int64
	for _, store := range append(slices.Clip(stores), ast.Store{Offset: size}) {
		if store.BitWidth > 0 {
			continue
		}
		if store.Offset > filled {
			holes = append(holes, byteRange{filled, store.Offset})
		}
		filled = max(filled, store.Offset+store.Size)
	}
	if len(holes) > maxClearedRanges {
		return []byteRange{{0, size}}
	}
	return holes
}
