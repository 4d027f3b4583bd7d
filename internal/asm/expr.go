package asm

import "stackglass/internal/source"

// Expr is a 64-bit number that may depend on symbols. It never changes, so it may be shared.
type Expr struct {
	op          Operator
	number      int64
	symbol      *Symbol
	span        source.Span // where the symbol is named
	left, right *Expr
}

// Operator is what an expression does. A comparison gives 1 or 0.
type Operator uint8

// The operators.
const (
	isNumber Operator = iota
	isSymbol
	isSlot
	isThreadOffset

	Add
	Subtract
	Multiply
	Divide
	DivideUnsigned
	Remainder
	RemainderUnsigned
	ShiftLeft
	ShiftRight
	ShiftRightSigned
	And
	Or
	Xor
	Equal
	NotEqual
	Less
	LessOrEqual
	Greater
	GreaterOrEqual
	LogicalAnd
	LogicalOr
	LogicalXor
)

// GlobalOffsetTable is the symbol that the linker defines as the start of the [Slot] words.
const GlobalOffsetTable = "_GLOBAL_OFFSET_TABLE_"

// Number returns n as an expression.
func Number(n int64) *Expr { return &Expr{number: n} }

// Ref returns the value of s, which is named at span.
func Ref(s *Symbol, span source.Span) *Expr { return &Expr{op: isSymbol, symbol: s, span: span} }

// Binary returns left op right.
func Binary(op Operator, left, right *Expr) *Expr {
	if left.op == isNumber && right.op == isNumber {
		if n, ok := op.apply(left.number, right.number); ok {
			return Number(n)
		}
	}
	return &Expr{op: op, left: left, right: right}
}

// Negate returns -e.
func Negate(e *Expr) *Expr { return Binary(Subtract, Number(0), e) }

// Slot returns the address of a word in the global offset table that holds e.
func Slot(e *Expr) *Expr { return &Expr{op: isSlot, left: e} }

// ThreadOffset returns the distance from the thread pointer to the thread-local variable at e. It is negative.
func ThreadOffset(e *Expr) *Expr { return &Expr{op: isThreadOffset, left: e} }

// Symbol returns the symbol that e is, with nothing added; else nil.
func (e *Expr) Symbol() *Symbol { return e.symbol }

// Symbols calls yield for each symbol that e names.
func (e *Expr) Symbols(yield func(*Symbol)) {
	e.walk(func(leaf *Expr) { yield(leaf.symbol) })
}

func (e *Expr) walk(visit func(leaf *Expr)) {
	for ; e != nil; e = e.left {
		if e.op == isSymbol {
			visit(e)
		}
		e.right.walk(visit)
	}
}

// mark records that the program uses e's symbols.
func (e *Expr) mark(how use) {
	e.walk(func(leaf *Expr) {
		if s := leaf.symbol; s.uses == 0 {
			s.firstUse = leaf.span
		}
		leaf.symbol.uses |= how
	})
}

// apply fails only for a division by zero.
func (op Operator) apply(a, b int64) (int64, bool) {
	if b == 0 && op >= Divide && op <= RemainderUnsigned {
		return 0, false
	}
	switch op {
	case Add:
		return a + b, true
	case Subtract:
		return a - b, true
	case Multiply:
		return a * b, true
	case Divide:
		return a / b, true
	case DivideUnsigned:
		return int64(uint64(a) / uint64(b)), true
	case Remainder:
		return a % b, true
	case RemainderUnsigned:
		return int64(uint64(a) % uint64(b)), true
	case ShiftLeft:
		return a << (b & 63), true
	case ShiftRight:
		return int64(uint64(a) >> (b & 63)), true
	case ShiftRightSigned:
		return a >> (b & 63), true
	case And:
		return a & b, true
	case Or:
		return a | b, true
	case Xor:
		return a ^ b, true
	}
	if op.holds(a, b) {
		return 1, true
	}
	return 0, true
}

func (op Operator) holds(a, b int64) bool {
	switch op {
	case Equal:
		return a == b
	case NotEqual:
		return a != b
	case Less:
		return a < b
	case LessOrEqual:
		return a <= b
	case Greater:
		return a > b
	case GreaterOrEqual:
		return a >= b
	case LogicalAnd:
		return a != 0 && b != 0
	case LogicalOr:
		return a != 0 || b != 0
	}
	return (a != 0) != (b != 0)
}
