package constant

import (
	"slices"

	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
)

// AddressOf returns the address that e is, if the linker can work it out. With no symbol and no label it is a plain number.
func AddressOf(e ast.Expr) (place ast.Relocation, ok bool) {
	switch e := e.(type) {
	case *ast.Integer:
		return ast.Relocation{Addend: e.Value}, true
	case *ast.LabelAddress:
		return ast.Relocation{Label: e.Label}, true
	case *ast.Address:
		return PlaceOf(e.X)
	case *ast.Convert:
		if from := e.X.Type(); !e.Of.IsFloating() && !from.IsFloating() && e.Of.Size() == from.Size() {
			return AddressOf(e.X)
		}
	case *ast.Offset:
		if index, stride, isFixed := both[*ast.Integer](e.Index, e.Stride); isFixed {
			return moved(e.Pointer, e.Op, index.Value*stride.Value)
		}
	case *ast.Binary:
		if y, isFixed := e.Y.(*ast.Integer); isFixed && e.Op <= ast.Subtract {
			return moved(e.X, e.Op, y.Value)
		}
		if x, isFixed := e.X.(*ast.Integer); isFixed && e.Op == ast.Add {
			return moved(e.Y, e.Op, x.Value)
		}
	}
	return place, false
}

func moved(e ast.Expr, op ast.Op, distance int64) (ast.Relocation, bool) {
	place, ok := AddressOf(e)
	if op == ast.Subtract {
		distance = -distance
	}
	place.Addend += distance
	return place, ok
}

// PlaceOf returns where the lvalue e is, if the linker can work that out.
func PlaceOf(e ast.Expr) (place ast.Relocation, ok bool) {
	switch e := e.(type) {
	case *ast.Name:
		return ast.Relocation{Symbol: e.Symbol}, e.Symbol.Storage != ast.Automatic && !e.Symbol.IsThreadLocal
	case *ast.Deref:
		return AddressOf(e.X)
	case *ast.Member:
		place, ok = PlaceOf(e.X)
		place.Addend += e.Field.Offset
	}
	return place, ok
}

// difference returns x - y for two addresses in one object.
func difference(x, y ast.Expr) (int64, bool) {
	a, ok := AddressOf(x)
	if !ok {
		return 0, false
	}
	b, ok := AddressOf(y)
	return a.Addend - b.Addend, ok && a.Symbol == b.Symbol && a.Label == b.Label
}

// Known holds the const variables whose first values are numbers, or addresses that the linker knows.
type Known map[*ast.Symbol]ast.Expr

// Static folds the first value of a static object. There gcc goes further than elsewhere:
// it reads const objects, and knows that no object is at address zero.
func (known Known) Static(e ast.Expr) ast.Expr {
	var rebuilt ast.Expr
	switch e := e.(type) {
	case *ast.Name, *ast.Deref, *ast.Member:
		return known.read(e)
	case *ast.Call:
		return known.call(e)
	case *ast.Address:
		rebuilt = &ast.Address{Typed: e.Typed, X: known.lvalue(e.X)}
	case *ast.Convert:
		rebuilt = &ast.Convert{Typed: e.Typed, X: known.operand(e.X, e.Of.Kind == ctype.Bool)}
	case *ast.Unary:
		rebuilt = &ast.Unary{Typed: e.Typed, Op: e.Op, X: known.operand(e.X, e.Op == ast.Not)}
	case *ast.Logical:
		rebuilt = &ast.Logical{Typed: e.Typed, Op: e.Op, X: known.operand(e.X, true), Y: known.operand(e.Y, true)}
	case *ast.Offset:
		rebuilt = &ast.Offset{Typed: e.Typed, Op: e.Op, Pointer: known.Static(e.Pointer), Index: known.Static(e.Index), Stride: e.Stride}
	case *ast.Distance:
		rebuilt = &ast.Distance{Typed: e.Typed, X: known.Static(e.X), Y: known.Static(e.Y), Stride: e.Stride}
	case *ast.Binary:
		rebuilt = staticBinary(&ast.Binary{Typed: e.Typed, Op: e.Op, X: known.Static(e.X), Y: known.Static(e.Y)})
	case *ast.Compare:
		rebuilt = staticCompare(&ast.Compare{Typed: e.Typed, Op: e.Op, X: known.Static(e.X), Y: known.Static(e.Y)})
	case *ast.Conditional:
		truth, isKnown := Truth(known.operand(e.Condition, true))
		switch {
		case !isKnown:
			return e
		case truth:
			return known.Static(e.Then)
		}
		return known.Static(e.Else)
	default:
		return e
	}
	folded, _ := Fold(rebuilt)
	return folded
}

// operand is Static for an operand, of which perhaps only the truth matters.
func (known Known) operand(e ast.Expr, onlyTruth bool) ast.Expr {
	e = known.Static(e)
	if place, ok := AddressOf(e); ok && onlyTruth && place.Symbol != nil && !place.Symbol.IsWeak {
		return integer(e.Base(), 1)
	}
	return e
}

func (known Known) lvalue(e ast.Expr) ast.Expr {
	switch e := e.(type) {
	case *ast.Deref:
		return &ast.Deref{Typed: e.Typed, X: known.Static(e.X)}
	case *ast.Member:
		return &ast.Member{Typed: e.Typed, X: known.lvalue(e.X), Field: e.Field}
	}
	return e
}

func (known Known) read(e ast.Expr) ast.Expr {
	if name, ok := e.(*ast.Name); ok && known[name.Symbol] != nil {
		return known[name.Symbol]
	}
	e = known.lvalue(e)
	if member, ok := e.(*ast.Member); ok && member.Field.IsBitField || !e.Type().IsArithmetic() {
		return e
	}
	if data := Contents(e); data != nil && len(data.Relocations) == 0 {
		return FromBytes(e.Base(), data.Bytes)
	}
	return e
}

// Contents returns what the lvalue e holds, if it is part of a literal or of a const object that is already initialised.
func Contents(e ast.Expr) *ast.Data {
	place, ok := PlaceOf(e)
	symbol, start, size := place.Symbol, place.Addend, e.Type().Size()
	if !ok || symbol == nil || symbol.Data == nil || !symbol.IsReadOnly && symbol.Name != "" ||
		start < 0 || size < 0 || start > symbol.Data.Size-size {
		return nil
	}
	stored := int64(len(symbol.Data.Bytes))
	part := &ast.Data{Size: size, Bytes: symbol.Data.Bytes[min(start, stored):min(start+size, stored)]}
	all := symbol.Data.Relocations
	first, _ := slices.BinarySearchFunc(all, start, func(r ast.Relocation, at int64) int { return int(r.Offset - at) })
	for _, relocation := range all[first:] {
		if relocation.Offset -= start; relocation.Offset >= size {
			break
		}
		part.Relocations = append(part.Relocations, relocation)
	}
	return part
}

func staticBinary(e *ast.Binary) ast.Expr {
	if result, _ := realArithmetic(e); result != nil {
		return result
	}
	if gap, ok := difference(e.X, e.Y); ok && e.Op == ast.Subtract {
		return integer(&e.Typed, gap)
	}
	return e
}

func staticCompare(e *ast.Compare) ast.Expr {
	x, isAddress := AddressOf(e.X)
	y, alsoAddress := AddressOf(e.Y)
	switch {
	case !isAddress || !alsoAddress:
	case x.Symbol == y.Symbol && x.Label == y.Label:
		e.X, e.Y = integer(e.X.Base(), x.Addend), integer(e.Y.Base(), y.Addend)
	case e.Op <= ast.NotEqual && x.Addend == 0 && y.Addend == 0:
		return boolean(&e.Typed, e.Op == ast.NotEqual)
	}
	return e
}
