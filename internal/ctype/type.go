// Package ctype describes C's types, and lays them out as gcc does on Linux.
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
	// Tag is the body of a struct, union or enum. Every mention of one type shares it.
	Tag *Tag

	Parameters []Parameter
	IsVariadic bool
	// HasPrototype is false for a function declared with (), or in K&R style.
	HasPrototype bool
	// Convention names a function's convention in package abi; empty if it names none.
	Convention string

	size, align int64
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
