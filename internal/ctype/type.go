// Package ctype describes C's types, and lays them out as gcc does on Linux.
//
// A [Model] holds the basic types of one width, and the others are made from those.
// Types are compared with [Compatible], never with ==.
package ctype

import "stackglass/internal/source"

// Kind is a family of types.
type Kind uint8

// The kinds. The integers stand in order of rank.
const (
	Void Kind = iota
	Bool
	Char // signed, as on x86, but a type of its own
	SignedChar
	UnsignedChar
	Short
	UnsignedShort
	Int
	UnsignedInt
	Long
	UnsignedLong
	LongLong
	UnsignedLongLong
	Enum
	Float
	Double
	LongDouble
	Pointer
	Array
	Struct
	Union
	Function
)

// Qualifiers is a set of type qualifiers.
type Qualifiers uint8

// The qualifiers.
const (
	Const Qualifiers = 1 << iota
	Volatile
	Restrict
	Atomic
)

// Type is a C type at one width. It does not change once it is made; its [Tag] may still be completed.
type Type struct {
	Kind       Kind
	Qualifiers Qualifiers
	// Alias is the typedef name that it was written with, if any.
	Alias string
	// Elem is what a pointer points to, an array holds or a function returns.
	Elem *Type
	// Length is an array's number of elements; -1 if that is not given, or varies.
	Length int64
	// Extent is set if an array's length is worked out as the program runs.
	Extent *Extent
	// Tag is the body of a struct, union or enum. Every mention of one type shares it.
	Tag *Tag

	Parameters []Parameter
	IsVariadic bool
	// HasPrototype is false for a function declared with (), or in K&R style.
	HasPrototype bool
	// Convention names a function's convention in package abi; empty if it names none.
	Convention string

	size, align int64
	// aliasQualifiers are those that Alias already says.
	aliasQualifiers Qualifiers
}

// Extent is the length of a variable-length array. Every mention of one such type shares it.
type Extent struct {
	Text string // as written between the brackets
}

// Parameter is one of a function type's.
type Parameter struct {
	Name string // may be empty
	Type *Type
}

// Tag is the body of a struct, union or enum.
type Tag struct {
	Name       string // may be empty
	IsComplete bool
	Members    []Member
	// An enum has Enumerators, and is stored as Underlying.
	Enumerators []Enumerator
	Underlying  *Type
	Size, Align int64
}

// Member is one of a struct or union. An anonymous struct or union, and an unnamed bit-field, have no Name.
type Member struct {
	Name   string
	Type   *Type
	Span   source.Span
	Offset int64 // in bytes
	// A bit-field is BitWidth bits, from BitOffset (0 to 7) bits into the byte at Offset.
	IsBitField          bool
	BitOffset, BitWidth int
	// IsPacked and MinAlign are what attributes and _Alignas ask of its place.
	IsPacked bool
	MinAlign int64
}

// Enumerator is one name of an enum.
type Enumerator struct {
	Name  string
	Value int64
}

// Size returns the type's size in bytes; -1 if it is incomplete or varies.
func (t *Type) Size() int64 {
	switch {
	case t.Tag == nil:
		return t.size
	case !t.Tag.IsComplete:
		return -1
	}
	return t.Tag.Size
}

// Align returns the type's alignment in bytes, as a member of a struct and as _Alignof gives it.
func (t *Type) Align() int64 {
	align := t.align
	switch {
	case align > 0:
	case t.Tag != nil:
		align = max(t.Tag.Align, 1)
	default:
		align = t.Elem.Align()
	}
	if size := t.Size(); t.Qualifiers&Atomic != 0 && size > 0 && size <= 16 && size&(size-1) == 0 {
		return max(align, size)
	}
	return align
}

// PreferredAlign returns what __alignof__ gives: in 32-bit code a lone double or long long prefers 8 bytes.
func (t *Type) PreferredAlign() int64 {
	switch {
	case t.Kind == Array:
		return max(t.Align(), t.Elem.PreferredAlign())
	case t.IsArithmetic() && t.Size() == 8 && t.Align() == 4:
		return 8
	}
	return t.Align()
}

// IsInteger reports whether t is an integer, character, _Bool or enum type.
func (t *Type) IsInteger() bool { return t.Kind >= Bool && t.Kind <= Enum }

// IsFloating reports whether t is float, double or long double.
func (t *Type) IsFloating() bool { return t.Kind >= Float && t.Kind <= LongDouble }

// IsArithmetic reports whether t is an integer or floating type.
func (t *Type) IsArithmetic() bool { return t.Kind >= Bool && t.Kind <= LongDouble }

// IsScalar reports whether t is arithmetic or a pointer.
func (t *Type) IsScalar() bool { return t.Kind >= Bool && t.Kind <= Pointer }

// IsRecord reports whether t is a struct or a union.
func (t *Type) IsRecord() bool { return t.Kind == Struct || t.Kind == Union }

// IsCharacter reports whether t is char, signed char or unsigned char.
func (t *Type) IsCharacter() bool { return t.Kind >= Char && t.Kind <= UnsignedChar }

// IsFunctionPointer reports whether t points to a function.
func (t *Type) IsFunctionPointer() bool { return t.Kind == Pointer && t.Elem.Kind == Function }

// IsSigned reports whether t is a signed integer type.
func (t *Type) IsSigned() bool {
	switch t.Stored() {
	case Char, SignedChar, Short, Int, Long, LongLong:
		return true
	}
	return false
}

// Stored returns t's kind or, for an enum, the kind of integer that holds it.
func (t *Type) Stored() Kind {
	switch {
	case t.Kind != Enum:
		return t.Kind
	case t.Tag.Underlying == nil:
		return UnsignedInt
	}
	return t.Tag.Underlying.Kind
}

// IsComplete reports whether an object of this type has a size, fixed or not.
func (t *Type) IsComplete() bool { return t.Size() >= 0 || t.IsVariableLength() }

// IsVariableLength reports whether t is an array whose size is worked out as the program runs.
func (t *Type) IsVariableLength() bool {
	return t.Kind == Array && (t.Extent != nil || t.Length >= 0 && t.size < 0)
}

// IsVariablyModified reports whether t is made from a variable-length array.
func (t *Type) IsVariablyModified() bool {
	for ; t != nil; t = t.Elem {
		if t.Extent != nil {
			return true
		}
	}
	return false
}

// Innermost returns what an array of any number of dimensions holds, or else t.
func (t *Type) Innermost() *Type {
	for t.Kind == Array {
		t = t.Elem
	}
	return t
}

// Wrap returns value cut to the width of the integer or pointer type t, and extended as its sign says.
func (t *Type) Wrap(value int64) int64 {
	unused := uint(64-8*t.Size()) & 63
	if t.IsSigned() {
		return value << unused >> unused
	}
	return int64(uint64(value) << unused >> unused)
}
