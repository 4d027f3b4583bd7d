package ast

// Visitor is called for each expression, before its operands. It returns whether to go on to those.
type Visitor func(Expr) bool

// Expr visits each of these that is not nil, and all within it.
func (visit Visitor) Expr(list ...Expr) {
	for _, e := range list {
		if e != nil && visit(e) {
			visit.operands(e)
		}
	}
}

func (visit Visitor) operands(e Expr) {
	switch e := e.(type) {
	case *Deref:
		visit.Expr(e.X)
	case *Member:
		visit.Expr(e.X)
	case *CompoundLiteral:
		visit.initializer(e.Init)
	case *Address:
		visit.Expr(e.X)
	case *Convert:
		visit.Expr(e.X)
	case *Unary:
		visit.Expr(e.X)
	case *Binary:
		visit.Expr(e.X, e.Y)
	case *Offset:
		visit.Expr(e.Pointer, e.Index, e.Stride)
	case *Distance:
		visit.Expr(e.X, e.Y, e.Stride)
	case *Compare:
		visit.Expr(e.X, e.Y)
	case *Logical:
		visit.Expr(e.X, e.Y)
	case *Conditional:
		visit.Expr(e.Condition, e.Then, e.Else)
	case *Comma:
		visit.Expr(e.X, e.Y)
	case *Assign:
		visit.Expr(e.Target, e.Value)
	case *Update:
		visit.Expr(e.Target, e.Value, e.Stride)
	case *Call:
		visit.Expr(e.Pointer)
		visit.Expr(e.Arguments...)
	case *StatementExpr:
		visit.Stmt(e.Body)
		visit.Expr(e.Result)
	case *VaStart:
		visit.Expr(e.List)
	case *VaArg:
		visit.Expr(e.List)
	case *Builtin:
		visit.Expr(e.Arguments...)
	}
}

// Stmt visits every expression in s, which may be nil.
func (visit Visitor) Stmt(s Stmt) {
	switch s := s.(type) {
	case *Block:
		for _, item := range s.Items {
			visit.Stmt(item)
		}
	case *Declaration:
		visit.initializer(s.Init)
	case *Evaluate:
		visit.Expr(s.X)
	case *If:
		visit.Expr(s.Condition)
		visit.Stmt(s.Then)
		visit.Stmt(s.Else)
	case *Loop:
		visit.Stmt(s.Init)
		visit.Expr(s.Condition, s.Step)
		visit.Stmt(s.Body)
	case *DoWhile:
		visit.Stmt(s.Body)
		visit.Expr(s.Condition)
	case *Switch:
		visit.Expr(s.Value)
		visit.Stmt(s.Body)
	case *ComputedJump:
		visit.Expr(s.Target)
	case *Return:
		visit.Expr(s.Value)
	case *Asm:
		for _, operands := range [][]AsmOperand{s.Outputs, s.Inputs} {
			for _, operand := range operands {
				visit.Expr(operand.Value)
			}
		}
	}
}

func (visit Visitor) initializer(init *Initializer) {
	if init != nil {
		for _, store := range init.Stores {
			visit.Expr(store.Value)
		}
	}
}
