package sema

import (
	"cmp"
	"slices"
	"strings"

	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/source"
)

// Name returns what a name means in an expression.
func (c *Checker) Name(name string, at source.Span) ast.Expr {
	b := c.visible[ordinary][name]
	switch {
	case b == nil:
		return c.undeclared(name, at)
	case b.isTypedef:
		c.Error(at, "cexpr.type-as-value", "Name", name).Fix("cexpr.fix-type-as-value")
		return c.Bad(at)
	case b.symbol == nil:
		return &ast.Integer{Typed: ast.Typed{At: at, Of: b.typ}, Value: b.value}
	case b.symbol.Storage == ast.Automatic:
		return nameOf(b.symbol, at)
	}
	return &ast.Name{Typed: ast.Typed{At: at, Of: b.typ}, Symbol: b.symbol}
}

// foreignWords are how other languages spell what C has.
var foreignWords = map[string]string{
	"null": "NULL", "Null": "NULL", "nil": "NULL", "None": "NULL", "True": "true", "TRUE": "true", "False": "false", "FALSE": "false",
	"print": "printf", "println": "printf", "boolean": "bool", "BOOL": "bool", "integer": "int", "byte": "unsigned char",
	"BYTE": "unsigned char", "WORD": "unsigned short", "DWORD": "unsigned int", "UINT": "unsigned int", "uint": "unsigned int",
	"__int64": "long long", "String": "char *", "elif": "else if", "elseif": "else if", "PI": "M_PI",
}

func (c *Checker) undeclared(name string, at source.Span) ast.Expr {
	switch name {
	case "__func__", "__FUNCTION__", "__PRETTY_FUNCTION__":
		return c.functionName(at)
	}
	if c.visible[tags][name] != nil {
		c.UnknownType(name, at, nil)
	}
	if !c.forgiven[name] && (c.function == nil || !c.function.undeclared[name]) {
		report := c.Error(at, "cexpr.undeclared", "Name", name)
		ended := source.Span{}
		if c.function != nil {
			c.function.undeclared[name] = true
			if i := slices.IndexFunc(c.function.Locals, func(s *ast.Symbol) bool { return s.Name == name }); i >= 0 {
				ended = c.function.Locals[i].Span
			}
		}
		if ended.File != nil {
			report.Fix("cexpr.fix-out-of-scope").Note(ended, "cdeclare.declared-here")
		} else if !c.suggest(report, name, func(b *binding) bool { return !b.isTypedef }, "break", "continue", "return", "NULL") {
			report.Fix("cexpr.fix-undeclared")
		}
	}
	return c.Bad(at)
}

// maxSuggestions bounds the searches through all names, of which a file full of undeclared calls would need one each.
const maxSuggestions = 64

// suggest adds to a report the header that declares name, or the wanted name or other word that it may be a slip for.
func (c *Checker) suggest(report Report, name string, wanted func(*binding) bool, words ...string) bool {
	if c.suggestion++; c.suggestion > maxSuggestions {
		return false
	}
	if header := c.options.Header(name); header != "" {
		report.Fix("cexpr.fix-include", "Header", header)
		return true
	}
	var candidates []string
	for _, b := range slices.Backward(c.declared) {
		if b.namespace == ordinary && b.name != name && wanted(b) && !strings.HasPrefix(b.name, "__") {
			candidates = append(candidates, b.name)
		}
	}
	near := cmp.Or(foreignWords[name], source.Nearest(name, append(candidates, words...)))
	if near != "" {
		report.Fix("cexpr.did-you-mean", "Near", near)
	}
	return near != ""
}

// UnknownType reports a name that stands where a type must, and returns the type that it most likely means.
func (c *Checker) UnknownType(name string, at source.Span, keywords []string) *ctype.Type {
	if tag := c.visible[tags][name]; tag != nil {
		if !c.forgiven[name] {
			c.Error(at, "cdeclare.bare-tag", "Name", name, "Kind", tag.typ.Kind).Fix("cdeclare.fix-bare-tag")
		}
		c.Forgive(name)
		return tag.typ
	}
	if !c.forgiven[name] {
		report := c.Error(at, "cdeclare.unknown-type", "Name", name)
		if !c.suggest(report, name, func(b *binding) bool { return b.isTypedef }, keywords...) {
			report.Fix("cdeclare.fix-unknown-type")
		}
	}
	c.Forgive(name)
	return c.BadType
}

// Callee is Name for a name that is called. If it is not declared, the call declares it.
func (c *Checker) Callee(name string, at source.Span) ast.Expr {
	switch {
	case c.IsDeclared(name):
		return c.Name(name, at)
	case c.forgiven[name]:
		return c.Bad(at)
	}
	known := c.linked[name]
	if known == nil {
		known = c.implicitFunction(name, at)
		c.warnImplicit(known, at)
	} else if !known.isImplicit {
		c.Warning(at, "cexpr.implicit-function", "Name", name).Fix("cexpr.fix-implicit-function")
	}
	if known.symbol.Type.Kind != ctype.Function {
		c.Error(at, "cdeclare.other-kind", "Name", name).Note(known.symbol.Span, "cdeclare.declared-here")
		return c.Bad(at)
	}
	return nameOf(known.symbol, at)
}

func (c *Checker) implicitFunction(name string, at source.Span) *entity {
	t := c.options.Prototype(name)
	isSystem := t != nil
	if !isSystem {
		t = Unprototyped(c.Types.Int)
	}
	known := c.newEntity(&ast.Symbol{Name: name, LinkName: name, Type: t, Span: at, Storage: ast.External, IsSystem: isSystem})
	known.isImplicit = true
	return known
}

func (c *Checker) warnImplicit(known *entity, at source.Span) {
	name := known.symbol.Name
	if known.symbol.IsSystem {
		c.Warning(at, "cexpr.implicit-library", "Name", name).Fix("cexpr.fix-include", "Header", c.options.Header(name))
		return
	}
	c.Warning(at, "cexpr.implicit-function", "Name", name).Fix("cexpr.fix-implicit-function")
	known.warning = len(c.diagnostics) - 1
}

// suggestFunctions gives a better fix to each implicit declaration of a function that the file turned out not to have.
func (c *Checker) suggestFunctions() {
	isFunction := func(b *binding) bool { return b.typ.Kind == ctype.Function }
	for _, known := range c.entities {
		if symbol := known.symbol; known.isImplicit && known.warning >= 0 && c.diagnostics[known.warning].Span == symbol.Span {
			c.suggest(Report{&c.diagnostics[known.warning]}, symbol.Name, isFunction, "printf", "scanf", "puts", "malloc", "strlen", "sizeof", "return")
		}
	}
}

// Unprototyped returns the type of a function that is declared with ().
func Unprototyped(result *ctype.Type) *ctype.Type {
	t := ctype.FunctionOf(result, nil, false)
	t.HasPrototype = false
	return t
}
