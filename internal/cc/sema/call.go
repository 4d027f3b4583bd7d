package sema

import (
	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/i18n"
	"stackglass/internal/source"
)

// Phrase returns the message with this ID and no values, to stand inside another.
func Phrase(id string) i18n.Message { return i18n.M(id) }

// Call returns callee(arguments).
func (c *Checker) Call(callee ast.Expr, arguments []ast.Expr, at source.Span) ast.Expr {
	call := &ast.Call{Typed: ast.Typed{At: at}, Arguments: arguments}
	if c.isBad(callee) {
		return c.Bad(at)
	}
	if name, ok := callee.(*ast.Name); ok && name.Of.Kind == ctype.Function {
		call.Function, call.Signature = name.Symbol, name.Of
	} else if call.Pointer = c.operand(callee); call.Pointer.Type().IsFunctionPointer() {
		call.Signature = call.Pointer.Type().Elem
	} else {
		if !c.isBad(call.Pointer) {
			c.notAFunction(callee)
		}
		return c.Bad(at)
	}
	call.Of = call.Signature.Elem.Unqualified()
	name, declaredAt := calleeName(callee)
	if call.Of.Kind != ctype.Void && !call.Of.IsComplete() {
		c.incomplete(at, call.Of)
		return c.Bad(at)
	}
	if !c.checkCount(call, name, declaredAt) {
		return c.Bad(at)
	}
	for i, argument := range arguments {
		if i >= len(call.Signature.Parameters) {
			arguments[i] = c.promoteArgument(argument)
			c.checkScanTarget(call, arguments[i])
		} else if t := call.Signature.Parameters[i].Type; !t.IsComplete() {
			c.incomplete(argument.Span(), t)
		} else {
			arguments[i] = c.assignable(argument, t, destination{"cexpr.in-argument", name, i + 1})
		}
	}
	return call
}

func (c *Checker) notAFunction(callee ast.Expr) {
	report := c.Error(callee.Span(), "cexpr.not-a-function", "Type", callee.Type())
	name, isName := callee.(*ast.Name)
	switch {
	case isName && c.linked[name.Symbol.Name] != nil && c.linked[name.Symbol.Name].symbol.Type.Kind == ctype.Function:
		report.Fix("cexpr.fix-hides-function", "Name", name.Symbol.Name).Note(name.Symbol.Span, "cdeclare.declaration-here")
	case callee.Type().Kind == ctype.Array:
		report.Fix("cexpr.fix-brackets")
	default:
		report.Fix("cexpr.fix-multiply")
	}
}

// calleeName returns what to call the function in a message, and where that is declared.
func calleeName(callee ast.Expr) (string, source.Span) {
	switch callee := callee.(type) {
	case *ast.Name:
		if callee.Symbol.IsSystem {
			return callee.Symbol.Name, source.Span{}
		}
		return callee.Symbol.Name, callee.Symbol.Span
	case *ast.Member:
		return callee.Field.Name, callee.Field.Span
	case *ast.Deref:
		return calleeName(callee.X)
	}
	return "(*)()", source.Span{}
}

// checkCount reports whether a call has as many arguments as it may have.
func (c *Checker) checkCount(call *ast.Call, name string, declaredAt source.Span) bool {
	signature := call.Signature
	got, want := len(call.Arguments), len(signature.Parameters)
	if !signature.HasPrototype || got == want || got > want && signature.IsVariadic {
		return true
	}
	id, at, complain := "cexpr.argument-count", call.At, c.Error
	if signature.IsVariadic {
		id = "cexpr.too-few-arguments"
	} else if got > want {
		at = Join(call.Arguments[want].Span(), call.Arguments[got-1].Span())
	}
	// The program gave no prototype, so it broke none.
	isGuess := call.Function != nil && c.linked[call.Function.Name] != nil && c.linked[call.Function.Name].isImplicit
	if isGuess {
		complain, call.Signature = c.Warning, Unprototyped(signature.Elem)
	}
	complain(at, id, "Name", name, "Count", want, "Got", got).
		Fix("cexpr.fix-argument-count", "Prototype", signature.Declare(name)).Note(declaredAt, "cdeclare.declared-here")
	return isGuess
}

// checkScanTarget catches the missing & of scanf("%d", n), which no prototype can.
func (c *Checker) checkScanTarget(call *ast.Call, x ast.Expr) {
	if f := call.Function; f == nil || f.Name != "scanf" && f.Name != "fscanf" && f.Name != "sscanf" || !call.Signature.IsVariadic {
		return
	}
	if !c.isBad(x) && x.Type().Kind != ctype.Pointer {
		c.Warning(x.Span(), "cexpr.scan-needs-address", "Name", call.Function.Name).Fix("cexpr.fix-scan-address", "Text", x.Span().Text())
	}
}

// promoteArgument returns x as it is passed where no prototype gives its type.
func (c *Checker) promoteArgument(x ast.Expr) ast.Expr {
	switch x = c.operand(x); {
	case x.Type().Kind == ctype.Float:
		return c.convert(x, c.Types.Double)
	case x.Type().IsInteger():
		return c.promote(x)
	}
	return x
}
