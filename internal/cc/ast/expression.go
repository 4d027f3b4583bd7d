package ast

import (
	"stackglass/internal/abi"
	"stackglass/internal/ctype"
	"stackglass/internal/softfloat"
	"stackglass/internal/source"
)

// Expr is an expression: a pointer to one of the types that embed [Typed].
// The lvalues are [Name], [Deref], [CompoundLiteral], and a [Member] of one.
type Expr interface {
	Span() source.Span
	Type() *ctype.Type
	Base() *Typed
}

// Typed is what every expression has.
type Typed struct {
	At source.Span
	Of *ctype.Type
}

// Span returns where the expression was written.
func (t *Typed) Span() source.Span { return t.At }

// Type returns the expression's type. Only an lvalue's has qualifiers that matter.
func (t *Typed) Type() *ctype.Type { return t.Of }

// Base returns t.
func (t *Typed) Base() *Typed { return t }

// Op is an operator.
type Op uint8

// The operators.
const (
	Add Op = iota
	Subtract
	Multiply
	Divide
	Remainder
	And
	Or
	Xor
	ShiftLeft
	ShiftRight

	Equal
	NotEqual
	Less
	LessOrEqual
	Greater
	GreaterOrEqual

	LogicalAnd
	LogicalOr

	Negate
	Complement
	Not
)

var spellings = [...]string{"+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", "==", "!=", "<", "<=", ">", ">=", "&&", "||", "-", "~", "!"}

func (op Op) String() string { return spellings[op] }

type (
	// Integer is a constant of integer or pointer type, extended to 64 bits as its type's sign says.
	Integer struct {
		Typed
		Value int64
	}

	// Real is a floating constant, already rounded to its type.
	Real struct {
		Typed
		Value softfloat.Extended
	}

	// Name is a variable, a function or a string literal.
	Name struct {
		Typed
		Symbol *Symbol
	}

	// Deref is *X. a[i] is the Deref of an [Offset], and p->m is a [Member] of a Deref.
	Deref struct {
		Typed
		X Expr
	}

	// Member is a member of the struct or union X, which need not be an lvalue. Each anonymous member on the way is a node.
	Member struct {
		Typed
		X     Expr
		Field *ctype.Member
	}

	// CompoundLiteral initialises the hidden automatic variable Symbol, and is that variable.
	CompoundLiteral struct {
		Typed
		Symbol *Symbol
		Init   *Initializer
	}

	// Address is &X, or the decay of the array or function X. X is an lvalue, or an array member of a struct value.
	Address struct {
		Typed
		X Expr
	}

	// LabelAddress is &&label.
	LabelAddress struct {
		Typed
		Label *Label
	}

	// Convert turns the scalar X into another scalar type (to _Bool by comparing with zero), or anything into void.
	Convert struct {
		Typed
		X Expr
	}

	// Unary is Negate or Complement of an X of the node's type, or Not of any scalar, which gives an int.
	Unary struct {
		Typed
		Op Op
		X  Expr
	}

	// Binary is arithmetic, Add to ShiftRight. X and Y have the node's type, int or wider; a shift's Y is an int.
	Binary struct {
		Typed
		Op   Op
		X, Y Expr
	}

	// Offset is Pointer + Index*Stride, or with Op Subtract, minus that. Index and Stride are ptrdiff_t.
	// Stride is an [Integer], except over variable-length arrays.
	Offset struct {
		Typed
		Op                     Op
		Pointer, Index, Stride Expr
	}

	// Distance is (X - Y) / Stride, for two pointers. Stride is as in [Offset].
	Distance struct {
		Typed
		X, Y, Stride Expr
	}

	// Compare is Equal to GreaterOrEqual, and gives an int. X and Y are pointers, or of one arithmetic type, int or wider.
	Compare struct {
		Typed
		Op   Op
		X, Y Expr
	}

	// Logical is LogicalAnd or LogicalOr of any two scalars, and gives an int.
	Logical struct {
		Typed
		Op   Op
		X, Y Expr
	}

	// Conditional is Condition ? Then : Else. Condition is any scalar, and both arms have the node's type.
	Conditional struct {
		Typed
		Condition, Then, Else Expr
	}

	// Comma works out X, drops its value, and gives Y.
	Comma struct {
		Typed
		X, Y Expr
	}

	// Assign stores Value, which has Target's type, and gives what Target then holds: for a bit-field, the value cut to fit.
	Assign struct {
		Typed
		Target, Value Expr
	}

	// Update is op=, ++ or --. It finds Target once, converts what it holds to Via, applies Op with Value, converts back and stores.
	// Value is of type Via, or an int for a shift. For a pointer, Via is its type and Value and Stride are as in [Offset].
	Update struct {
		Typed
		Op                    Op
		Target, Value, Stride Expr
		Via                   *ctype.Type
		GivesOld              bool // as x++ does
		IsAtomic              bool
	}

	// Call calls Function or, if that is nil, the function that Pointer points to.
	Call struct {
		Typed
		Function *Symbol
		Pointer  Expr
		// Signature is the function's type as it is known at the call.
		Signature *ctype.Type
		// Arguments are converted to their parameters' types, or promoted.
		Arguments  []Expr
		Convention *abi.Convention
	}

	// StatementExpr is ({ ... }). Result, which is nil for void, is worked out last inside the scope of Body.
	StatementExpr struct {
		Typed
		Body   *Block
		Result Expr
	}

	// VaStart is va_start. List is the address of the list: of a char *, or under System V of its 24-byte struct.
	// va_end and va_copy need no node.
	VaStart struct {
		Typed
		List Expr
	}

	// VaArg is va_arg, with List as in [VaStart]. Its type is one that no promotion changes.
	VaArg struct {
		Typed
		List Expr
	}

	// Builtin is an operation that only the machine can do. The other built-in functions become ordinary nodes.
	Builtin struct {
		Typed
		Kind      BuiltinKind
		Arguments []Expr
	}
)

// BuiltinKind says which operation a [Builtin] is.
type BuiltinKind uint8

// The operations, with their arguments.
const (
	Alloca        BuiltinKind = iota // a size_t
	FrameAddress                     // an [Integer]: how many frames up
	ReturnAddress                    // likewise
	Trap                             // none; also __builtin_unreachable
	PopCount                         // an unsigned integer of 4 or 8 bytes; gives an int
	LeadingZeros                     // likewise
	TrailingZeros                    // likewise
	ByteSwap                         // an unsigned integer of 4 or 8 bytes; gives that type
	Fence                            // none
	// Exchange takes a pointer to an integer or pointer, and a value. It stores that atomically, and gives the old one.
	Exchange
	// CompareExchange takes such a pointer, the value expected and the value to store if it is found. It gives the old one.
	CompareExchange
)
