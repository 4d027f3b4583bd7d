package cc

import (
	"slices"
	"strconv"

	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/i18n"
)

// StartAtUncalled has a program with no main start at the last function that no other calls, and says so.
// It reports whether there is any function.
func (c *Compilation) StartAtUncalled() bool {
	var functions []*ast.Function
	isUsed := map[string]bool{}
	for _, unit := range c.units {
		functions = append(functions, unit.Functions...)
		for _, symbol := range unit.Pointers.Taken {
			isUsed[symbol.Name] = true
		}
		for _, function := range unit.Functions {
			ast.Visitor(func(e ast.Expr) bool {
				if call, ok := e.(*ast.Call); ok && call.Function != nil && call.Function != function.Symbol {
					isUsed[call.Function.Name] = true
				}
				return true
			}).Stmt(function.Body)
		}
	}
	if len(functions) == 0 {
		return false
	}
	slices.Reverse(functions)
	// If they all call each other, the last will do.
	symbol := functions[max(slices.IndexFunc(functions, func(f *ast.Function) bool { return !isUsed[f.Symbol.Name] }), 0)].Symbol
	c.log.Note(symbol.Span, i18n.M("cc.no-main", "Name", symbol.Name))
	c.StartAt(symbol.Name)
	return true
}

// samples makes up arguments for a function, as C. The numbers are small enough to serve as the length of the array.
func samples(function *ast.Function) []string {
	var texts []string
	numbers := 0
	for _, parameter := range function.Parameters {
		text := sampleOf(parameter.Type)
		if text == "" {
			text = strconv.Itoa([...]int{5, 7, 9, 3}[numbers%4])
			if numbers++; parameter.Type.IsFloating() {
				text += ".5"
			}
		}
		texts = append(texts, text)
	}
	if function.Symbol.Name == "main" && len(texts) > 1 {
		texts[0], texts[1] = "1", `{"main", NULL}`
	}
	return texts
}

// sampleOf returns a value of type t, or "" if any number will do.
func sampleOf(t *ctype.Type) string {
	switch {
	case t.Kind == ctype.Bool:
		return "1"
	case t.Kind == ctype.Char:
		return "'a'"
	case t.Kind == ctype.Enum:
		return t.Tag.Enumerators[0].Name
	case t.IsRecord():
		return "{0}"
	case t.Kind != ctype.Pointer:
		return ""
	}
	switch target := t.Elem.Innermost(); {
	case t.Elem.Kind == ctype.Char || t.Elem.Kind == ctype.Void:
		return `"hello"`
	case target.Kind == ctype.Pointer && target.Elem.Kind == ctype.Char:
		return `{"hello", "world", NULL}`
	case target.Size() <= 0:
		return "NULL"
	case t.Elem.IsVariableLength():
		return "{[80] = 0}"
	case t.Elem.IsArithmetic():
		return "{3, 1, 4, 1, 5, 9, 2, 6, 5, 3}"
	case t.Elem.IsScalar():
		return "{[9] = NULL}"
	}
	return "{[9] = {0}}"
}
