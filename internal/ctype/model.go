package ctype

// Model is the basic types of one width. A long is as wide as an address under every convention.
type Model struct {
	Bits int

	Void, Bool, Char, SignedChar, UnsignedChar, Short, UnsignedShort, Int, UnsignedInt,
	Long, UnsignedLong, LongLong, UnsignedLongLong, Float, Double, LongDouble *Type
	// Size, Difference and WideChar are size_t, ptrdiff_t and wchar_t.
	Size, Difference, WideChar *Type

	basic [Pointer]*Type
}

// NewModel returns the basic types for 32 or 64 bits.
func NewModel(bits int) *Model {
	m := &Model{Bits: bits}
	word := int64(bits / 8)
	basic := func(kind Kind, size int64) *Type {
		align := max(size, 1)
		if bits == 32 {
			align = min(align, 4)
		}
		m.basic[kind] = &Type{Kind: kind, size: size, align: align}
		return m.basic[kind]
	}
	m.Void, m.Bool = basic(Void, -1), basic(Bool, 1)
	m.Char, m.SignedChar, m.UnsignedChar = basic(Char, 1), basic(SignedChar, 1), basic(UnsignedChar, 1)
	m.Short, m.UnsignedShort = basic(Short, 2), basic(UnsignedShort, 2)
	m.Int, m.UnsignedInt = basic(Int, 4), basic(UnsignedInt, 4)
	m.Long, m.UnsignedLong = basic(Long, word), basic(UnsignedLong, word)
	m.LongLong, m.UnsignedLongLong = basic(LongLong, 8), basic(UnsignedLongLong, 8)
	m.Float, m.Double, m.LongDouble = basic(Float, 4), basic(Double, 8), basic(LongDouble, 8+word)
	m.Size, m.Difference, m.WideChar = m.UnsignedLong, m.Long, m.Int
	if bits == 32 {
		m.Size, m.Difference, m.WideChar = m.UnsignedInt, m.Int, m.Long
	}
	return m
}

// Basic returns void or an arithmetic type other than an enum.
func (m *Model) Basic(kind Kind) *Type { return m.basic[kind] }

// Integer returns the first of char, short, int, long and long long that has this size in bytes, or nil.
func (m *Model) Integer(size int64, signed bool) *Type {
	for kind := SignedChar; kind <= UnsignedLongLong; kind++ {
		if t := m.basic[kind]; t.size == size && t.IsSigned() == signed {
			return t
		}
	}
	return nil
}

// PointerTo returns the type of a pointer to t.
func (m *Model) PointerTo(t *Type) *Type {
	return &Type{Kind: Pointer, Elem: t, size: m.Long.size, align: m.Long.size}
}

// ArrayOf returns the type of an array. A length of -1 is one that is not given.
func ArrayOf(element *Type, length int64) *Type {
	t := &Type{Kind: Array, Elem: element, Length: length, size: -1}
	if length >= 0 && element.Size() >= 0 {
		t.size = length * element.Size()
	}
	return t
}

// VariableArrayOf returns the type of a variable-length array.
func VariableArrayOf(element *Type, extent *Extent) *Type {
	return &Type{Kind: Array, Elem: element, Length: -1, Extent: extent, size: -1}
}

// FunctionOf returns the type of a function with a prototype.
func FunctionOf(result *Type, parameters []Parameter, isVariadic bool) *Type {
	return &Type{
		Kind: Function, Elem: result, Parameters: parameters, IsVariadic: isVariadic, HasPrototype: true,
		size: -1, align: 1,
	}
}

// Tagged returns a new struct, union or enum, which is not yet complete.
func Tagged(kind Kind, name string) *Type { return &Type{Kind: kind, Tag: &Tag{Name: name}} }

// Qualified returns t with more qualifiers. Those of an array belong to its elements.
func (t *Type) Qualified(more Qualifiers) *Type {
	if t.Innermost().Qualifiers&more == more {
		return t
	}
	qualified := *t
	qualified.Qualifiers |= more
	if t.Kind == Array {
		qualified.Qualifiers, qualified.Elem = 0, t.Elem.Qualified(more)
	}
	return &qualified
}

// Unqualified returns t without its own qualifiers.
func (t *Type) Unqualified() *Type {
	if t.Qualifiers == 0 {
		return t
	}
	plain := *t
	plain.Qualifiers = 0
	if t.aliasQualifiers != 0 {
		plain.Alias, plain.aliasQualifiers = "", 0
	}
	return &plain
}

// Aliased returns t under a typedef name or, with an empty name, under none.
func (t *Type) Aliased(name string) *Type {
	aliased := *t
	aliased.Alias, aliased.aliasQualifiers = name, 0
	if name != "" {
		aliased.aliasQualifiers = t.Innermost().Qualifiers
	}
	return &aliased
}

// Aligned returns t with another alignment, as the attribute on a typedef gives it.
func (t *Type) Aligned(align int64) *Type {
	aligned := *t
	aligned.align = align
	return &aligned
}

// WithElem returns a pointer, array or function like t, of another element or result.
func (t *Type) WithElem(element *Type) *Type {
	changed := *t.Aliased("")
	changed.Elem = element
	if t.Kind == Array && t.Extent == nil {
		changed.size = ArrayOf(element, t.Length).size
	}
	return &changed
}
