package sema

import (
	"slices"

	"stackglass/internal/cc/ast"
	"stackglass/internal/cc/constant"
	"stackglass/internal/ctype"
	"stackglass/internal/source"
)

// Init is an initialiser as it is written: a Value, or else a List in braces.
type Init struct {
	At          source.Span
	Designators []Designator
	Value       ast.Expr
	List        []*Init
}

// Designator is .Member, [Index] or [Index ... Last].
type Designator struct {
	At          source.Span
	Member      string
	Index, Last ast.Expr
}

// part is an object, a member or an element that an initialiser reaches. It has a value, or parts of its own.
type part struct {
	typ      *ctype.Type
	position int64 // among its parent's members or elements
	value    ast.Expr
	parts    []*part
	// byPosition is made once the parts come out of order.
	byPosition map[int64]*part
}

// cursor is the member or element of an aggregate that comes next.
type cursor struct {
	*part
	next int64
}

// budget is what the unit's initialisers have used of their limits.
type budget struct {
	parts, bytes int64
}

const maxInitializedParts, maxInitializedBytes = 1 << 21, 1 << 26

// initializer matches what is written to the parts of one object.
type initializer struct {
	*Checker
	root     *part
	isStatic bool
}

func (c *Checker) initialize(symbol *ast.Symbol, init *Init) *ast.Initializer {
	if c.IsBadType(symbol.Type) {
		return nil
	}
	in := initializer{c, &part{typ: symbol.Type}, symbol.Storage != ast.Automatic}
	switch t := symbol.Type; {
	case init.Value == nil:
		in.list(in.root, init)
	case t.Kind != ctype.Array || isStringFor(t, init.Value) || in.isStatic && isLiteralFor(t, init.Value):
		in.set(in.root, init.Value)
	default:
		if !c.isBad(init.Value) {
			in.needsBraces(t, init.Value)
		}
		symbol.Type = c.BadType
		return nil
	}
	if t := symbol.Type; t.Kind == ctype.Array && t.Length < 0 {
		symbol.Type = ctype.ArrayOf(t.Elem, in.root.length())
	}
	symbol.Type = c.objectType(symbol.Name, symbol.Type, symbol.Span)
	in.root.typ = symbol.Type
	if c.IsBadType(symbol.Type) {
		return nil
	}
	result := &ast.Initializer{}
	result.ZeroFirst = !in.root.flatten(ast.Store{}, &result.Stores)
	if !in.isStatic {
		return result
	}
	c.encodeStatic(symbol, result.Stores)
	return nil
}

func (in initializer) needsBraces(t *ctype.Type, value ast.Expr) {
	switch {
	case stringOf(value) != nil:
		in.Error(value.Span(), "cinit.string-type", "Type", t, "Got", value.Type()).Fix("cinit.fix-string-type")
	case value.Type().Kind == ctype.Array || value.Type().Kind == ctype.Pointer:
		in.Error(value.Span(), "cinit.needs-braces").Fix("cexpr.fix-copy-elements")
	default:
		in.Error(value.Span(), "cinit.needs-braces").Fix("cinit.fix-needs-braces")
	}
}

// isStringFor reports whether value is a string that stands for the whole of an array, not for its first element.
func isStringFor(array *ctype.Type, value ast.Expr) bool {
	return array.Kind == ctype.Array && array.Elem.IsInteger() && value != nil && stringOf(value) != nil
}

// isLiteralFor reports whether value is a static compound literal, which GNU C lets stand for its list.
func isLiteralFor(array *ctype.Type, value ast.Expr) bool {
	name, ok := value.(*ast.Name)
	return ok && name.Symbol.Name == "" && !name.Symbol.IsString && samePointee(array, name.Of)
}

// length returns how many elements an array needs to hold its parts.
func (p *part) length() (length int64) {
	if p.value != nil {
		return p.value.Type().Length
	}
	for _, element := range p.parts {
		length = max(length, element.position+1)
	}
	return length
}

func (in initializer) set(p *part, value ast.Expr) {
	switch t := p.typ; {
	case t.Kind != ctype.Array:
		value = in.assignable(value, t, destination{id: "cexpr.in-initializer"})
	case !samePointee(t.Elem, value.Type().Elem) && (!t.Elem.IsCharacter() || !value.Type().Elem.IsCharacter()):
		in.needsBraces(t, value)
		return
	case t.Length >= 0 && value.Type().Length-1 > t.Length:
		in.Warning(value.Span(), "cinit.long-string", "Needed", value.Type().Length, "Length", t.Length).Fix("cinit.fix-longer")
	}
	p.value, p.parts, p.byPosition = value, nil, nil
}

// list initialises p from a list in braces.
func (in initializer) list(p *part, init *Init) {
	p.value, p.parts, p.byPosition = nil, nil, nil
	items := init.List
	if p.typ.IsScalar() || len(items) > 0 && items[0].Designators == nil && isStringFor(p.typ, items[0].Value) {
		in.single(p, init)
		return
	}
	path := []cursor{start(p)}
	for _, item := range items {
		if item.Designators != nil {
			path = in.designate(path[:1], item.Designators, item)
			continue
		}
		for len(path) > 1 && path[len(path)-1].isAtEnd() {
			path = path[:len(path)-1]
			path[len(path)-1].advance()
		}
		if !path[len(path)-1].isAtEnd() {
			path = in.place(path, item)
		} else if !in.excess(p, item, items[len(items)-1]) {
			return
		}
	}
}

// excess warns of an item that has no place, unless it is part of a run that is already reported.
// It returns whether a later designator could still find one.
func (in initializer) excess(p *part, item, last *Init) bool {
	if at := Join(item.At, last.At); len(in.diagnostics) == 0 || in.diagnostics[len(in.diagnostics)-1].Span.End != at.End {
		in.Warning(at, "cinit.excess", "Type", p.typ).Fix("cinit.fix-excess")
	}
	return in.budget.parts <= maxInitializedParts
}

// single initialises a scalar, or an array from a string, where braces stand around the value.
func (in initializer) single(p *part, init *Init) {
	if len(init.List) == 0 {
		in.Error(init.At, "cinit.empty", "Type", p.typ).Fix("cinit.fix-empty")
		return
	}
	first, last := init.List[0], init.List[len(init.List)-1]
	switch {
	case first.Designators != nil:
		in.Error(first.Designators[0].At, "cinit.designator", "Type", p.typ)
	case first.Value == nil:
		in.single(p, first)
	default:
		in.set(p, first.Value)
	}
	if len(init.List) > 1 && p.typ.Kind == ctype.Array {
		in.Error(Join(init.List[1].At, last.At), "cinit.excess", "Type", p.typ).Fix("cinit.fix-many-strings")
	} else if len(init.List) > 1 {
		in.excess(p, init.List[1], last)
	}
}

func start(p *part) cursor {
	at := cursor{part: p}
	at.skipPadding()
	return at
}

func (at *cursor) skipPadding() {
	for at.typ.IsRecord() && !at.isAtEnd() {
		if m := &at.typ.Tag.Members[at.next]; m.Name != "" || !m.IsBitField {
			return
		}
		at.next++
	}
}

func (at *cursor) isAtEnd() bool {
	if at.typ.Kind == ctype.Array {
		return at.typ.Length >= 0 && at.next >= at.typ.Length
	}
	return at.next >= int64(len(at.typ.Tag.Members))
}

func (at *cursor) advance() {
	if at.next++; at.typ.Kind == ctype.Union {
		at.next = int64(len(at.typ.Tag.Members))
	}
	at.skipPadding()
}

// enter returns the part that a cursor is at.
func (in initializer) enter(at cursor, item *Init) *part {
	if at.value != nil {
		in.split(at.part)
	}
	if at.typ.Kind == ctype.Union && len(at.parts) > 0 && at.parts[0].position != at.next {
		at.parts = nil
	}
	if n := len(at.parts); at.byPosition == nil && n > 0 && at.parts[n-1].position >= at.next {
		if at.parts[n-1].position == at.next {
			return at.parts[n-1]
		}
		at.byPosition = map[int64]*part{}
		for _, p := range at.parts {
			at.byPosition[p.position] = p
		}
	}
	if p := at.byPosition[at.next]; p != nil {
		return p
	}
	p := &part{typ: at.typ.Elem, position: at.next}
	if at.typ.IsRecord() {
		p.typ = at.typ.Tag.Members[at.next].Type
	}
	if p.typ.Size() < 0 && (!in.isStatic || at.part != in.root) {
		in.Error(item.At, "cinit.flexible").Fix("cinit.fix-flexible")
	}
	if at.parts = append(at.parts, p); at.byPosition != nil {
		at.byPosition[p.position] = p
	}
	in.budget.parts++
	return p
}

// split lets a designator change a piece of a part that has a value. As in gcc, only a string keeps the rest.
func (in initializer) split(p *part) {
	text := stringOf(p.value)
	for i := int64(0); text != nil && i < text.Type.Length && (i < p.typ.Length || p.typ.Length < 0); i++ {
		unit := &ast.Typed{At: p.value.Span(), Of: p.typ.Elem}
		p.parts = append(p.parts, &part{typ: unit.Of, position: i, value: constant.FromBytes(unit, text.Data.Bytes[i*unit.Of.Size():])})
	}
	in.budget.parts += int64(len(p.parts))
	p.value = nil
}

// place puts an item at the end of the path, which it lengthens where braces are left out.
func (in initializer) place(path []cursor, item *Init) []cursor {
	for {
		at := &path[len(path)-1]
		switch p := in.enter(*at, item); {
		case item.Value == nil:
			in.list(p, item)
		case p.typ.IsScalar() || isStringFor(p.typ, item.Value) || p.typ.IsRecord() && p.typ.Tag == item.Value.Type().Tag:
			in.set(p, item.Value)
			if at.typ.IsRecord() && at.typ.Tag.Members[at.next].IsBitField {
				in.checkFit(p.value, p.value, at.typ.Tag.Members[at.next].BitWidth)
			}
		default:
			if inner := start(p); !inner.isAtEnd() {
				path = append(path, inner)
				continue
			}
			in.excess(p, item, item)
		}
		at.advance()
		return path
	}
}

// designate follows designators from the end of the path, and places the item there.
func (in initializer) designate(path []cursor, designators []Designator, item *Init) []cursor {
	d, at := designators[0], &path[len(path)-1]
	var positions []int
	if d.Index == nil && at.typ.IsRecord() {
		if positions = in.findMember(at.typ, d.Member, d.At); positions == nil {
			return path[:1]
		}
		for _, position := range positions[:len(positions)-1] {
			path[len(path)-1].next = int64(position)
			path = append(path, cursor{part: in.enter(path[len(path)-1], item)})
		}
		return in.designateAt(path, int64(positions[len(positions)-1]), designators[1:], item)
	}
	if d.Index == nil || at.typ.Kind != ctype.Array {
		in.Error(d.At, "cinit.designator", "Type", at.typ)
		return path[:1]
	}
	first, ok := in.index(at.typ, d.Index, 0)
	last := first
	if d.Last != nil && ok {
		last, ok = in.index(at.typ, d.Last, first)
		in.keepValues(item)
	}
	depth := len(path)
	for position := first; ok && position <= last; position++ {
		if in.budget.parts++; in.budget.parts > maxInitializedParts && d.Last != nil {
			in.Error(d.At, "cinit.part-limit", "Limit", maxInitializedParts/2).Fix("cinit.fix-use-loop")
			return path[:1]
		}
		if path = in.designateAt(path[:depth], position, designators[1:], item); len(path) < depth {
			return path
		}
	}
	if !ok {
		return path[:1]
	}
	return path
}

func (in initializer) designateAt(path []cursor, position int64, rest []Designator, item *Init) []cursor {
	at := &path[len(path)-1]
	if at.next = position; len(rest) == 0 {
		return in.place(path, item)
	}
	return in.designate(append(path, cursor{part: in.enter(*at, item)}), rest, item)
}

func (in initializer) index(array *ctype.Type, x ast.Expr, least int64) (int64, bool) {
	n, ok := in.Integer(x, "cexpr.use-index")
	most := array.Length - 1
	if array.Length < 0 {
		most = 1<<31/max(array.Elem.Size(), 1) - 1
	}
	if ok && (n.Value < least || n.Value > most) {
		in.Error(x.Span(), "cexpr.out-of-range", "What", Phrase("cexpr.use-index"), "Least", least, "Most", most, "Value", numeral(n))
		return 0, false
	}
	return n.Value, ok
}

// keepValues makes sure that each value for a range of elements is worked out once.
func (in initializer) keepValues(item *Init) {
	for _, inner := range item.List {
		in.keepValues(inner)
	}
	if _, isName := item.Value.(*ast.Name); item.Value != nil && !isName && !in.isStatic && !constant.Is(item.Value) {
		assignment, symbol := in.keep(in.operand(item.Value))
		in.Defer(assignment)
		item.Value = nameOf(symbol, item.At)
	}
}

// flatten adds the stores of a part that lies where place says. It reports whether they leave no member or element out.
func (p *part) flatten(place ast.Store, stores *[]ast.Store) (isWhole bool) {
	t := p.typ
	if p.value != nil {
		place.Size, place.Value = t.Size(), p.value
		if t.Kind == ctype.Array && (t.Length < 0 || p.value.Type().Size() < t.Size()) {
			place.Size = p.value.Type().Size()
		}
		*stores = append(*stores, place)
		return place.Size == t.Size()
	}
	if p.byPosition != nil {
		slices.SortFunc(p.parts, func(a, b *part) int { return int(a.position - b.position) })
	}
	isWhole = p.hasEveryPart()
	for _, inner := range p.parts {
		within := ast.Store{Offset: place.Offset + inner.position*inner.typ.Size()}
		if t.IsRecord() {
			m := &t.Tag.Members[inner.position]
			within = ast.Store{Offset: place.Offset + m.Offset, BitOffset: m.BitOffset, BitWidth: m.BitWidth}
		}
		// Storing a bit-field reads the bytes around it, so they must have a value.
		isWhole = inner.flatten(within, stores) && within.BitWidth == 0 && isWhole
	}
	return isWhole
}

func (p *part) hasEveryPart() bool {
	switch t := p.typ; t.Kind {
	case ctype.Array:
		return int64(len(p.parts)) == t.Length
	case ctype.Struct:
		return len(p.parts) == len(t.Tag.Members)
	}
	return len(p.parts) == 1 && p.parts[0].typ.Size() == p.typ.Size()
}

// CompoundLiteral returns (name){init}.
func (c *Checker) CompoundLiteral(name TypeName, init *Init, at source.Span) ast.Expr {
	symbol, mark := &ast.Symbol{Type: name.Type, Span: at, IsDefined: true}, c.PreludeMark()
	switch t := name.Type; {
	case t.IsVariableLength():
		c.Error(name.At, "cinit.variable-length", "Name", t).Fix("cinit.fix-variable-length")
		return c.Bad(at)
	case t.Kind != ctype.Array && !t.IsComplete():
		c.incomplete(name.At, t)
		return c.Bad(at)
	case c.function == nil || c.InStaticInitializer && c.Unevaluated == 0:
		symbol.Storage = ast.Static
		if c.function != nil {
			symbol.Owner = c.function.Symbol
		}
		c.initialize(symbol, init)
		return nameOf(symbol, at)
	}
	stores := c.initialize(symbol, init)
	var literal ast.Expr = &ast.CompoundLiteral{Typed: ast.Typed{At: at, Of: symbol.Type}, Symbol: c.automatic(symbol), Init: stores}
	if prelude := slices.Concat(name.Prelude, c.TakePrelude(mark)); len(prelude) > 0 {
		literal = c.Deref(after(prelude, c.AddressOf(literal, at)), at)
	}
	return literal
}
