package sema

import (
	"strings"

	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/source"
)

// function is a definition that is being read.
type function struct {
	*ast.Function
	targets
	fence      *fence
	labels     map[string]*label
	labelUses  []labelUse
	undeclared map[string]bool // the names reported as that
	name       *ast.Symbol     // __func__
}

// BeginFunction declares a function whose body follows, and opens the scope of its parameters.
// It returns the statements that the body must begin with.
func (c *Checker) BeginFunction(d *Declaration) []ast.Stmt {
	list := d.Parameters
	if result := d.Type.Elem; result.Kind != ctype.Void && !result.IsComplete() {
		c.incomplete(d.At, result)
		d.Type = d.Type.WithElem(c.BadType)
	}
	if list.starAt.File != nil {
		c.Error(list.starAt, "cdeclare.only-in-parameter")
	}
	if chosen := c.options.Convention; d.Type.IsVariadic && d.Type.Convention == "" && chosen.CalleeRemoves {
		c.warnVariadic(d.At, chosen)
	}
	if d.Name == "main" && d.Type.Elem.Kind == ctype.Void {
		c.Warning(d.At, "cdeclare.void-main").Fix("cdeclare.fix-void-main")
	}
	known := c.declareFunction(d, true)
	if !list.HasPrototype {
		known.oldStyle = list
	}
	known.symbol.IsDefined, known.symbol.Span = true, d.At
	c.function = &function{
		Function: &ast.Function{Symbol: known.symbol, Parameters: list.symbols, Locals: list.hidden, IsNaked: d.IsNaked},
		labels:   map[string]*label{}, undeclared: map[string]bool{},
	}
	c.OpenScope()
	c.scope().variables = append(c.scope().variables, list.hidden...)
	for _, b := range list.bindings {
		c.bind(b)
	}
	return append(c.receiveParameters(list), Evaluations(list.prelude)...)
}

// receiveParameters returns what narrows the K&R parameters that are passed as doubles.
func (c *Checker) receiveParameters(list *Parameters) (steps []ast.Stmt) {
	signature := c.function.Symbol.Type
	c.function.Parameters = make([]*ast.Symbol, len(list.symbols))
	for i, symbol := range list.symbols {
		symbol.Type = c.objectType(symbol.Name, symbol.Type, symbol.Span)
		c.function.Parameters[i] = symbol
		if list.HasPrototype || symbol.Type.Kind != ctype.Float || i < len(signature.Parameters) && signature.Parameters[i].Type.Kind == ctype.Float {
			continue
		}
		passed := *symbol
		passed.Type, symbol.IsParameter = c.Types.Double, false
		c.function.Parameters[i] = &passed
		narrowed := c.initialize(c.automatic(symbol), &Init{Value: nameOf(&passed, symbol.Span)})
		steps = append(steps, &ast.Declaration{Placed: ast.Placed{At: symbol.Span}, Symbol: symbol, Init: narrowed})
	}
	return steps
}

// Evaluations returns a statement for each expression.
func Evaluations(list []ast.Expr) (statements []ast.Stmt) {
	for _, x := range list {
		statements = append(statements, &ast.Evaluate{Placed: ast.Placed{At: x.Span()}, X: x})
	}
	return statements
}

// EndFunction finishes the definition that BeginFunction began.
func (c *Checker) EndFunction(body *ast.Block, at source.Span) {
	f := c.function
	c.CloseBlock(body)
	c.checkLabels()
	if result := f.Symbol.Type.Elem; f.Symbol.Name == "main" && result.Kind == ctype.Int && !f.IsNaked && !endsInReturn(body) {
		body.Items = append(body.Items, &ast.Return{Placed: ast.Placed{At: body.Close}, Value: c.integer(result, 0, body.Close)})
	}
	f.Body, f.Span = body, at
	c.unit.Functions = append(c.unit.Functions, f.Function)
	c.function = nil
}

func endsInReturn(body *ast.Block) bool {
	if len(body.Items) == 0 {
		return false
	}
	_, ok := body.Items[len(body.Items)-1].(*ast.Return)
	return ok
}

// InFunction reports whether a function's body is being read.
func (c *Checker) InFunction() bool { return c.function != nil }

// Return returns the statement return value; value may be nil.
func (c *Checker) Return(value ast.Expr, at source.Span) ast.Stmt {
	name, result := c.function.Symbol.Name, c.function.Symbol.Type.Elem
	switch {
	case c.IsBadType(result) || value != nil && c.isBad(value):
	case value == nil && result.Kind != ctype.Void:
		c.Warning(at, "cstatement.return-nothing", "Name", name, "Type", result).Fix("cstatement.fix-return-nothing")
	case value == nil:
	case result.Kind == ctype.Void:
		if value = c.Value(value); value.Type().Kind != ctype.Void {
			c.Warning(value.Span(), "cstatement.return-in-void", "Name", name, "Type", value.Type().Unqualified()).Fix("cstatement.fix-return-in-void")
		}
		value = c.convert(value, c.Types.Void)
	default:
		value = c.assignable(value, result, destination{id: "cexpr.in-result", function: name})
		if address := baseOf(value); address != nil && result.Kind == ctype.Pointer {
			if symbol := rootOf(address.X, true); symbol != nil && symbol.Storage == ast.Automatic {
				c.Warning(value.Span(), "cstatement.return-local", "Name", name).Fix("cstatement.fix-return-local").Note(symbol.Span, "cdeclare.declaration-here")
			}
		}
	}
	return &ast.Return{Placed: ast.Placed{At: at}, Value: value}
}

// OpenStatementExpr starts the scope of ({ ... }).
func (c *Checker) OpenStatementExpr(at source.Span) {
	c.OpenScope()
	c.raiseFence(fence{at: at, isExpression: true})
}

// CloseStatementExpr ends that scope. The value is that of the last statement, if that is an expression.
func (c *Checker) CloseStatementExpr(body *ast.Block, givesValue bool, at source.Span) ast.Expr {
	c.CloseBlock(body)
	result := &ast.StatementExpr{Typed: ast.Typed{At: at, Of: c.Types.Void}, Body: body}
	if n := len(body.Items); givesValue && n > 0 {
		if last, ok := body.Items[n-1].(*ast.Evaluate); ok && last.X.Type().Kind != ctype.Void {
			body.Items, result.Result, result.Of = body.Items[:n-1], last.X, last.X.Type().Unqualified()
		}
	}
	return result
}

// AsmOperand checks one operand of an asm statement.
func (c *Checker) AsmOperand(operand *ast.AsmOperand, isOutput bool) {
	constraint := operand.Constraint
	isWritten := strings.ContainsAny(constraint, "=+")
	inMemory := strings.ContainsAny(constraint, "moV") && strings.Trim(constraint, "=+&%moV,") == ""
	switch {
	case isOutput && !isWritten:
		c.Error(operand.Span, "cstatement.asm-output").Fix("cexpr.did-you-mean", "Near", `"=`+constraint+`"`)
	case !isOutput && isWritten:
		c.Error(operand.Span, "cstatement.asm-input").Fix("cstatement.fix-asm-input")
	case c.isBad(operand.Value):
	case (isOutput || inMemory) && !isLvalue(operand.Value):
		c.Error(operand.Value.Span(), "cexpr.not-a-place", "Op", `"`+constraint+`"`)
	case inMemory:
		c.AddressOf(operand.Value, operand.Value.Span())
	case isOutput:
		c.isModifiable(operand.Value, `"`+constraint+`"`)
	default:
		operand.Value = c.operand(operand.Value)
	}
}

// FileAsm adds an asm statement that stands outside any function.
func (c *Checker) FileAsm(statement *ast.Asm) { c.unit.Asm = append(c.unit.Asm, statement) }
