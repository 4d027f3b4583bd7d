// Package ast is a C file after checking. Every decision of the language is already made:
//
//   - Conversions, promotions and the decay of arrays and functions are nodes of their own.
//   - Constant expressions are folded, so sizeof, _Generic, enumerators and offsetof do not appear.
//   - An lvalue that stands where a value is needed is read.
//   - The size of a variable-length array is kept in a hidden variable, which ordinary assignments set.
//   - Every node has the span that it was written at.
package ast

import (
	"stackglass/internal/abi"
	"stackglass/internal/ctype"
	"stackglass/internal/source"
)

// Unit is one translation unit.
type Unit struct {
	Types *ctype.Model
	// Functions are the definitions, in order. An inline function that nothing uses is left out.
	Functions []*Function
	// Objects are all that has static storage and is defined here, in order: globals, static locals and literals.
	Objects []*Symbol
	// Externals are the functions and variables that are used here and defined elsewhere.
	Externals []*Symbol
	// Asm holds the asm statements outside any function.
	Asm []*Asm
	// Pointers is what the unit does with function pointers, from which the conventions are worked out.
	Pointers FunctionPointers
}

// FunctionPointers tells which functions may reach which calls.
type FunctionPointers struct {
	// Conversions are the pairs of types, one or both a pointer to a function, that one is converted to the other.
	Conversions [][2]*ctype.Type
	// Taken are the functions whose address is used other than to call them.
	Taken []*Symbol
	Calls []*Call
}

// Function is a function's definition.
type Function struct {
	Symbol *Symbol
	Span   source.Span // from its first word to its closing brace
	// Parameters have the types that they are passed as. A K&R float arrives as a double, and Body begins by narrowing it.
	Parameters []*Symbol
	// Locals is every other automatic variable, in the order declared, hidden ones too.
	Locals []*Symbol
	// Body ends in a made-up return 0 for main.
	Body *Block
	// HasCalls means that it holds a [Call]. MovesStack means that it holds alloca or a variable-length array.
	HasCalls, MovesStack bool
	// NeedsFramePointer means that it asks for a frame's address or return address.
	NeedsFramePointer bool
	// UsesVaStart means that it holds a [VaStart].
	UsesVaStart bool
	// IsNaked means that it asks for no prologue and no epilogue.
	IsNaked bool
}

// Storage is where a symbol lives.
type Storage uint8

// The kinds of storage.
const (
	Automatic Storage = iota // in the frame: a parameter or a local variable
	Static                   // at a fixed address, and known only to this unit
	External                 // at a fixed address, and known to every unit
)

// Symbol is a variable, a function, or an unnamed object. All declarations of one thing share it.
type Symbol struct {
	// Name is empty for what the compiler makes: a literal, a temporary, or the size of an array.
	Name string
	// LinkName is what the linker calls it, and is unique in the unit: Name, an asm label, count.0 for
	// a static local, .LC0 for a literal. For an automatic variable it is empty, or the register that an asm label names.
	LinkName string
	Type     *ctype.Type
	Span     source.Span // of its name in its definition, or else in its first declaration
	Storage  Storage
	// Align is the alignment in bytes that _Alignas or an attribute asks for; 0 if none does.
	Align int64
	// Owner is the function that holds a static local.
	Owner *Symbol
	// Data is the first value of an object that is defined here with static storage.
	Data *Data
	// Size is the hidden size_t variable that holds the bytes of a variable-length array.
	Size *Symbol
	// Convention is the one that a function really follows.
	Convention *abi.Convention
	// Constructor and Destructor are not 0 for a function that runs before or after main. They are its priority, plus 1.
	Constructor, Destructor int

	IsDefined   bool // in this unit
	IsParameter bool
	IsRegister  bool // declared with that word
	// IsAddressTaken means that & was applied to it or to a part of it, or that it decayed other than to be indexed or called.
	IsAddressTaken bool
	IsThreadLocal  bool
	IsString       bool // a string literal or __func__
	IsReadOnly     bool // static, and a string or const
	IsWeak         bool
	IsNoReturn     bool
	IsSystem       bool // declared in a built-in header, or built in
}

// DefaultPriority is that of a constructor or destructor that states none, and the greatest.
const DefaultPriority = 65535

// Data is the first value of a static object.
type Data struct {
	// Size is in bytes. It passes the size of the type if a flexible array member is given elements.
	Size int64
	// Bytes may be shorter than Size, or empty; the rest is zero.
	Bytes       []byte
	Relocations []Relocation // by offset
}

// Relocation says that the word at Offset is the address of Symbol, or else of Label, plus Addend.
type Relocation struct {
	Offset int64
	Symbol *Symbol
	Label  *Label
	Addend int64
}

// Initializer is how an automatic object gets its first value.
type Initializer struct {
	// ZeroFirst means that Stores leave some member or element out, so the whole is cleared before them.
	ZeroFirst bool
	Stores    []Store // by offset
}

// Store puts a value in a part of an object. The value is of the part's type: a scalar, a struct or a union;
// or it is a [Name] of a string, of array type, of which Size bytes are copied.
type Store struct {
	Offset, Size int64 // in bytes
	// BitWidth is not 0 for a bit-field, which starts BitOffset (0 to 7) bits into the byte at Offset.
	BitOffset, BitWidth int
	Value               Expr
}
