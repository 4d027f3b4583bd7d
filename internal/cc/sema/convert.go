package sema

import (
	"strconv"
	"strings"

	"stackglass/internal/cc/ast"
	"stackglass/internal/cc/constant"
	"stackglass/internal/cc/convention"
	"stackglass/internal/ctype"
	"stackglass/internal/i18n"
	"stackglass/internal/source"
)

func isLvalue(x ast.Expr) bool {
	switch x := x.(type) {
	case *ast.Name, *ast.Deref, *ast.CompoundLiteral:
		return true
	case *ast.Member:
		return isLvalue(x.X)
	}
	return false
}

// bitField returns the bit-field whose value x is, or nil.
func bitField(x ast.Expr) *ctype.Member {
	switch x := x.(type) {
	case *ast.Member:
		if x.Field.IsBitField {
			return x.Field
		}
	case *ast.Assign:
		return bitField(x.Target)
	case *ast.Update:
		return bitField(x.Target)
	case *ast.Comma:
		return bitField(x.Y)
	}
	return nil
}

// Value returns x as an operand, in which an array or a function has decayed to a pointer.
func (c *Checker) Value(x ast.Expr) ast.Expr {
	switch t := x.Type(); {
	case t.Kind == ctype.Array:
		c.checkNotRegister(x, x.Span())
		return c.address(x, t.Elem, x.Span())
	case t.Kind == ctype.Function:
		return c.address(x, t, x.Span())
	case t.Tag != nil && !t.Tag.IsComplete:
		c.incomplete(x.Span(), t)
		return c.Bad(x.Span())
	}
	return x
}

func (c *Checker) checkNotRegister(x ast.Expr, at source.Span) {
	if symbol := rootOf(x, false); symbol != nil && symbol.IsRegister {
		c.Error(at, "cexpr.register-address", "Name", symbol.Name).Fix("cexpr.fix-register-address")
	}
}

func (c *Checker) incomplete(at source.Span, t *ctype.Type) {
	switch {
	case c.IsBadType(t):
	case t.Tag != nil:
		c.undefinedTag(at, t)
	default:
		c.Error(at, "cexpr.no-size", "Type", t)
	}
}

// address returns where the lvalue x is, as a pointer to this type.
func (c *Checker) address(x ast.Expr, to *ctype.Type, at source.Span) ast.Expr {
	typed := ast.Typed{At: at, Of: c.Types.PointerTo(to)}
	if pointed, ok := x.(*ast.Deref); ok && to == x.Type() {
		pointer := c.rvalue(pointed.X)
		pointer.Base().At = at
		return pointer
	}
	return c.fold(&ast.Address{Typed: typed, X: x})
}

// rootOf returns the variable that the lvalue x is a part of, or nil. It looks through the indexing of arrays if asked to.
func rootOf(x ast.Expr, throughArrays bool) *ast.Symbol {
	switch x := x.(type) {
	case *ast.Name:
		return x.Symbol
	case *ast.CompoundLiteral:
		return x.Symbol
	case *ast.Member:
		return rootOf(x.X, throughArrays)
	case *ast.Deref:
		if address := baseOf(x.X); address != nil && throughArrays {
			return rootOf(address.X, true)
		}
	}
	return nil
}

// baseOf returns the address that a pointer is worked out from, or nil.
func baseOf(pointer ast.Expr) *ast.Address {
	switch pointer := pointer.(type) {
	case *ast.Address:
		return pointer
	case *ast.Offset:
		return baseOf(pointer.Pointer)
	case *ast.Convert:
		return baseOf(pointer.X)
	}
	return nil
}

// rvalue returns the value of x as something that cannot be assigned to, and is no bit-field.
func (c *Checker) rvalue(x ast.Expr) ast.Expr {
	typed := ast.Typed{At: x.Span(), Of: x.Type().Unqualified()}
	switch {
	case !isLvalue(x) && bitField(x) == nil:
		return x
	case x.Type().IsRecord():
		return &ast.Comma{Typed: typed, X: c.integer(c.Types.Int, 0, typed.At), Y: x}
	}
	return &ast.Convert{Typed: typed, X: x}
}

// fold returns e as a number if it is one.
func (c *Checker) fold(e ast.Expr) ast.Expr {
	folded, overflows := constant.Fold(e)
	if _, isConversion := e.(*ast.Convert); overflows && !isConversion && c.Unevaluated == 0 {
		c.Warning(e.Span(), "cexpr.overflow", "Type", e.Type(), "Value", numeral(folded)).Fix("cexpr.fix-overflow")
	}
	return folded
}

func numeral(x ast.Expr) string {
	if n, ok := x.(*ast.Integer); ok && n.Of.IsSigned() {
		return strconv.FormatInt(n.Value, 10)
	} else if ok {
		return strconv.FormatUint(uint64(n.Value), 10)
	}
	return strconv.FormatFloat(x.(*ast.Real).Value.Float64(), 'g', -1, 64)
}

// convert returns the value x as a value of type t, which it is known to be convertible to.
func (c *Checker) convert(x ast.Expr, t *ctype.Type) ast.Expr {
	from := x.Type()
	if ctype.CompatibleUnqualified(from, t) && (t.Kind != ctype.Pointer || !t.IsFunctionPointer() || from.Elem == t.Elem) {
		return x
	}
	if (from.IsFunctionPointer() || t.IsFunctionPointer()) && t.Kind > ctype.Bool && !constant.Is(x) {
		c.unit.Pointers.Conversions = append(c.unit.Pointers.Conversions, [2]*ctype.Type{from, t})
	}
	return c.fold(&ast.Convert{Typed: ast.Typed{At: x.Span(), Of: t.Unqualified()}, X: x})
}

// promoted returns the type that the integer promotions give x.
func (c *Checker) promoted(x ast.Expr) *ctype.Type {
	t := x.Type()
	if field := bitField(x); field != nil && field.BitWidth <= 32 {
		return c.Types.Integer(4, field.BitWidth < 32 || t.IsSigned())
	}
	switch {
	case t.IsInteger() && t.Stored() < ctype.Int:
		return c.Types.Int
	case t.Kind == ctype.Enum:
		return t.Tag.Underlying
	}
	return t.Unqualified()
}

func (c *Checker) promote(x ast.Expr) ast.Expr { return c.convert(x, c.promoted(x)) }

// common returns the type that the usual arithmetic conversions give x and y.
func (c *Checker) common(x, y ast.Expr) *ctype.Type {
	higher, lower := c.promoted(x), c.promoted(y)
	if higher.Kind < lower.Kind {
		higher, lower = lower, higher
	}
	if higher.IsSigned() && !lower.IsSigned() && higher.Size() == lower.Size() {
		return c.Types.Basic(higher.Kind + 1)
	}
	return higher
}

func isVoidPointer(t *ctype.Type) bool { return t.Kind == ctype.Pointer && t.Elem.Kind == ctype.Void }

func isNullPointer(x ast.Expr) bool {
	n, ok := x.(*ast.Integer)
	return ok && n.Value == 0 && (n.Of.IsInteger() || isVoidPointer(n.Of) && n.Of.Elem.Qualifiers == 0)
}

// operand returns the value of x, which must have one.
func (c *Checker) operand(x ast.Expr) ast.Expr {
	if x.Type().Kind != ctype.Void {
		return c.Value(x)
	}
	call, isCall := x.(*ast.Call)
	_, isPointedTo := x.(*ast.Deref)
	switch {
	case isCall && call.Function != nil:
		c.Error(x.Span(), "cexpr.void-result", "Name", call.Function.Name).Fix("cexpr.fix-void-result")
	case isPointedTo:
		c.Error(x.Span(), "cexpr.void-pointee").Fix("cexpr.fix-void-pointee")
	default:
		c.Error(x.Span(), "cexpr.void-value")
	}
	return c.Bad(x.Span())
}

// Condition returns x as something to test.
func (c *Checker) Condition(x ast.Expr) ast.Expr {
	if x = c.operand(x); !x.Type().IsScalar() {
		c.Error(x.Span(), "cexpr.condition", "Type", x.Type()).Fix("cexpr.fix-use-member")
		return c.Bad(x.Span())
	}
	return x
}

// destination names where a value goes, for a message. It is made only if one is needed.
type destination struct {
	id       string
	function string
	position int
}

func (d destination) message() i18n.Message {
	return i18n.M(d.id, "Name", d.function, "Position", d.position)
}

// assignable converts x to t as an assignment does.
func (c *Checker) assignable(x ast.Expr, t *ctype.Type, where destination) ast.Expr {
	x = c.operand(x)
	from, at := x.Type(), x.Span()
	values := func() []any {
		return []any{"Where", where.message(), "Want", t.Unqualified(), "Got", from.Unqualified()}
	}
	switch {
	case c.isBad(x) || c.IsBadType(t):
		return c.Bad(at)
	case t.IsArithmetic() && from.IsArithmetic():
		converted := c.convert(x, t)
		c.checkFit(x, converted, 8*int(t.Size()))
		return converted
	case t.IsRecord() && t.Tag == from.Tag:
		return x
	case t.Kind == ctype.Pointer && isNullPointer(x), t.Kind == ctype.Bool && from.Kind == ctype.Pointer:
	case t.Kind == ctype.Pointer && from.Kind == ctype.Pointer:
		c.checkPointers(from, t, at, values)
	case t.Kind == ctype.Pointer && from.IsInteger():
		c.fixMismatch(c.Warning(at, "cexpr.integer-to-pointer", values()...), x, t)
	case t.IsInteger() && from.Kind == ctype.Pointer:
		c.fixMismatch(c.Warning(at, "cexpr.pointer-to-integer", values()...), x, t)
	default:
		c.fixMismatch(c.Error(at, "cexpr.mismatch", values()...), x, t)
		return c.Bad(at)
	}
	return c.convert(x, t)
}

func isCharacterConstant(x ast.Expr) bool {
	return constant.Is(x) && x.Span().File != nil && strings.HasPrefix(x.Span().Text(), "'")
}

// fixMismatch suggests the small change that would give x the type t.
func (c *Checker) fixMismatch(report Report, x ast.Expr, t *ctype.Type) {
	from := x.Type()
	address, isAddress := x.(*ast.Address)
	switch {
	case isAddress && stringOf(address.X) != nil && t.IsInteger():
		report.Fix("cexpr.fix-string-for-character")
	case t.Kind == ctype.Pointer && t.Elem.IsCharacter() && isCharacterConstant(x):
		report.Fix("cexpr.fix-character-for-string")
	case t.Kind == ctype.Pointer && isLvalue(x) && ctype.CompatibleUnqualified(t.Elem, from):
		report.Fix("cexpr.fix-add-ampersand")
	case isAddress && ctype.CompatibleUnqualified(address.X.Type(), t):
		report.Fix("cexpr.fix-remove-ampersand")
	case from.IsFunctionPointer():
		report.Fix("cexpr.fix-call-it")
	case from.Kind == ctype.Pointer && ctype.CompatibleUnqualified(from.Elem, t):
		report.Fix("cexpr.fix-add-star")
	case from.IsScalar() && t.IsScalar() && !from.IsFloating() && !t.IsFloating():
		report.Fix("cexpr.fix-cast")
	}
}

func (c *Checker) checkPointers(from, to *ctype.Type, at source.Span, values func() []any) {
	a, b := from.Elem, to.Elem
	lost := a.Innermost().Qualifiers &^ b.Innermost().Qualifiers
	switch {
	case a.Kind != ctype.Void && b.Kind != ctype.Void && !samePointee(a, b):
		if !a.IsInteger() || !b.IsInteger() || !differOnlyInSign(a, b) {
			c.Warning(at, "cexpr.other-pointer", values()...).Fix("cexpr.fix-cast")
		}
	case a.Kind == ctype.Function && b.Kind == ctype.Function:
		if got, want := convention.Of(a, c.options.Convention), convention.Of(b, c.options.Convention); got != want {
			c.Warning(at, "cexpr.other-convention", "Got", got.Name, "Want", want.Name).Fix("cexpr.fix-other-convention")
		}
	case lost != 0:
		c.Warning(at, "cexpr.loses-qualifier", append(values(), "Lost", lost.String())...).Fix("cexpr.fix-loses-qualifier")
	}
}

// samePointee reports whether two types are compatible but for their qualifiers, or those of their elements.
func samePointee(a, b *ctype.Type) bool {
	if a.Kind == ctype.Array && b.Kind == ctype.Array {
		a, b = a.Qualified(b.Innermost().Qualifiers), b.Qualified(a.Innermost().Qualifiers)
	}
	return ctype.CompatibleUnqualified(a, b)
}

func differOnlyInSign(a, b *ctype.Type) bool {
	low, high := min(a.Stored(), b.Stored()), max(a.Stored(), b.Stored())
	return low >= ctype.Char && (high <= ctype.UnsignedChar || high == low+1 && low >= ctype.Short && (low-ctype.Short)%2 == 0)
}

// checkFit warns of a constant that loses its value in so many bits. As in gcc, one that only changes its sign passes.
func (c *Checker) checkFit(x, converted ast.Expr, bits int) {
	result, ok := converted.(*ast.Integer)
	if !ok || c.Unevaluated > 0 || result.Of.Kind == ctype.Bool || !result.Of.IsInteger() {
		return
	}
	var overflows bool
	switch x := x.(type) {
	case *ast.Real:
		_, overflows = constant.Fold(&ast.Convert{Typed: result.Typed, X: x})
	case *ast.Integer:
		isNegative := x.Value < 0 && x.Of.IsSigned()
		overflows = bits < 64 && (isNegative && x.Value>>(bits-1) != -1 || !isNegative && x.Value>>bits != 0)
	}
	if overflows {
		kept := c.integer(result.Of, cut(result.Value, bits, result.Of.IsSigned()), result.At)
		c.Warning(x.Span(), "cexpr.does-not-fit", "Value", numeral(x), "Bits", bits, "Result", numeral(kept)).Fix("cexpr.fix-does-not-fit")
	}
}

// cut returns what so many bits keep of value.
func cut(value int64, bits int, signed bool) int64 {
	if signed {
		return value << (64 - bits) >> (64 - bits)
	}
	return int64(uint64(value) << (64 - bits) >> (64 - bits))
}

// TypeName is a type as a cast writes it.
type TypeName struct {
	Type *ctype.Type
	At   source.Span
	// Prelude works out the sizes of the variable-length arrays in it.
	Prelude []ast.Expr
}

// Cast returns (name) x.
func (c *Checker) Cast(name TypeName, x ast.Expr, at source.Span) ast.Expr {
	t := name.Type.Unqualified()
	if t.Kind == ctype.Void {
		return &ast.Convert{Typed: ast.Typed{At: at, Of: t}, X: c.Value(x)}
	}
	x = c.operand(x)
	from := x.Type()
	switch {
	case c.isBad(x) || c.IsBadType(t):
		return c.Bad(at)
	case t.Tag != nil && !t.Tag.IsComplete:
		c.incomplete(name.At, t)
		return c.Bad(at)
	case t.IsRecord() && t.Tag == from.Tag:
		return c.rvalue(x)
	case t.Kind == ctype.Union && unionMember(t, from) != "":
		member := &Init{Designators: []Designator{{Member: unionMember(t, from), At: at}}, Value: x, At: at}
		return c.CompoundLiteral(name, &Init{List: []*Init{member}, At: at}, at)
	case !t.IsScalar() || !from.IsScalar() || t.Kind == ctype.Pointer && from.IsFloating() || t.IsFloating() && from.Kind == ctype.Pointer:
		c.Error(at, "cexpr.cast", "Got", from, "Want", t).Fix("cexpr.fix-bad-cast")
		return c.Bad(at)
	case (t.Kind == ctype.Pointer) != (from.Kind == ctype.Pointer) && t.Size() != from.Size() && t.Kind != ctype.Bool && !constant.Is(x):
		c.Warning(at, "cexpr.cast-size", "Got", from, "Want", t, "From", from.Size(), "To", t.Size()).Fix("cexpr.fix-cast-size")
	}
	result := c.rvalue(c.convert(x, t))
	if result.Type().Kind != t.Kind || t.Kind == ctype.Pointer && result.Type().Elem != t.Elem {
		result = c.fold(&ast.Convert{Typed: ast.Typed{Of: t}, X: result})
	}
	*result.Base() = ast.Typed{At: at, Of: t}
	return after(name.Prelude, result)
}

// unionMember returns the name of the union's first member of this type, or "".
func unionMember(union, t *ctype.Type) string {
	for _, member := range union.Tag.Members {
		if ctype.CompatibleUnqualified(member.Type, t) {
			return member.Name
		}
	}
	return ""
}
