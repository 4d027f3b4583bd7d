package ast

import "stackglass/internal/source"

// Stmt is a statement: a pointer to one of the types that embed [Placed]. An empty one is a [Block] with no items.
type Stmt interface {
	Span() source.Span
	statement()
}

// Placed is what every statement has. For one that holds others, At is its head, such as while (i < n).
type Placed struct {
	At source.Span
}

// Span returns where the statement was written.
func (p *Placed) Span() source.Span { return p.At }

func (*Placed) statement() {}

// Label is a place to jump to. Its identity is its address.
type Label struct {
	Name           string // empty unless the program names it
	IsAddressTaken bool
}

type (
	// Block is a scope. At and Close are its braces. A for that declares something is wrapped in one.
	Block struct {
		Placed
		Items []Stmt
		// Variables are the automatic ones whose life ends with it, in the order declared.
		Variables []*Symbol
		Close     source.Span
		// Release is its first variable-length array, if any: at its end the stack pointer goes back to where it was before that.
		Release *Symbol
	}

	// Declaration is where a named automatic variable comes into scope. Init may be nil.
	// A variable-length array gets its room here, as many bytes as Symbol.Size holds.
	Declaration struct {
		Placed
		Symbol *Symbol
		Init   *Initializer
	}

	// Evaluate works out X and drops its value.
	Evaluate struct {
		Placed
		X Expr
	}

	// If has a Condition of any scalar type, as the loops do. Else may be nil.
	If struct {
		Placed
		Condition  Expr
		Then, Else Stmt
	}

	// Loop is while or for. Init, Condition and Step may be nil. Continue stands before Step, and Break after the loop.
	Loop struct {
		Placed
		Init            Stmt
		Condition, Step Expr
		Body            Stmt
		Break, Continue *Label
	}

	// DoWhile is do Body while (Condition). Continue stands before Condition.
	DoWhile struct {
		Placed
		Body            Stmt
		Condition       Expr
		Break, Continue *Label
	}

	// Switch jumps into Body, to the label of the case that holds Value, an int or wider; else to Default, or if that is nil to Break.
	Switch struct {
		Placed
		Value          Expr
		Cases          []Case // as written
		Body           Stmt
		Default, Break *Label
	}

	// Mark is where a named label, a case or a default stands. It is an item of a [Block], before the statement that it labels.
	Mark struct {
		Placed
		Label *Label
	}

	// Jump is goto, break or continue. Release is the first variable-length array whose life it ends, as in [Block].
	Jump struct {
		Placed
		Target  *Label
		Release *Symbol
	}

	// ComputedJump is goto *Target.
	ComputedJump struct {
		Placed
		Target Expr
	}

	// Return has a Value of the function's result type, or nil. In a void function, Value is nil or of type void.
	Return struct {
		Placed
		Value Expr
	}

	// Asm is inline assembly. Unless IsExtended, Template is plain text in which % means nothing.
	Asm struct {
		Placed
		Template        string
		TemplateSpan    source.Span
		IsExtended      bool
		Outputs, Inputs []AsmOperand
		Clobbers        []string
		Labels          []*Label // of asm goto
	}
)

// Case is the values from Low to High, which are extended as an [Integer] of the switch's type is.
type Case struct {
	Low, High int64
	Label     *Label
}

// AsmOperand is [Name] "Constraint" (Value). An output's Value is an lvalue, and so is that of an input that must be in memory.
type AsmOperand struct {
	Name, Constraint string
	Span             source.Span // of the constraint
	Value            Expr
}
