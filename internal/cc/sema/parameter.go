package sema

import (
	"slices"

	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/source"
)

// Parameters are those of one function declarator, with all that their scope held, in case a body follows.
type Parameters struct {
	HasPrototype, IsVariadic bool
	// Names are those of a K&R list.
	Names []Word

	symbols     []*ast.Symbol
	bindings    []*binding
	hidden      []*ast.Symbol
	prelude     []ast.Expr
	preludeMark int
	starAt      source.Span
}

// Word is a name, and where it stands.
type Word struct {
	Text string
	At   source.Span
}

// OpenPrototype starts the scope of a list of parameters.
func (c *Checker) OpenPrototype() *Parameters {
	c.OpenScope()
	c.scope().isPrototype = true
	return &Parameters{HasPrototype: true, preludeMark: c.PreludeMark()}
}

// DeclareParameter adds a parameter to the list that is open.
func (c *Checker) DeclareParameter(list *Parameters, d *Declaration) {
	c.forbid(d, "cdeclare.a-parameter", "register")
	c.checkNoNames(d.Parameters)
	t := d.Type
	switch t.Kind {
	case ctype.Array:
		t = c.Types.PointerTo(t.Elem)
	case ctype.Function:
		t = c.Types.PointerTo(t)
	}
	symbol := &ast.Symbol{Name: d.Name, Type: t, Span: d.At, IsParameter: true, IsDefined: true, IsRegister: d.Storage == "register"}
	list.symbols = append(list.symbols, symbol)
	if d.Name != "" && c.isFree(d.Name, d.At) {
		c.bind(&binding{name: d.Name, at: d.At, typ: t, symbol: symbol, isArrayParameter: d.isArrayParameter})
	}
}

// ClosePrototype ends the scope of a list of parameters.
func (c *Checker) ClosePrototype(list *Parameters) {
	list.bindings, list.prelude = slices.Clone(c.declared[c.scope().first:]), c.TakePrelude(list.preludeMark)
	closed := c.pop()
	list.hidden, list.starAt = closed.variables, closed.starAt
	for _, symbol := range list.symbols {
		switch {
		case symbol.Type.Kind != ctype.Void:
		case symbol.Name != "":
			c.Warning(symbol.Span, "cdeclare.void-object", "Name", symbol.Name).Fix("cdeclare.fix-void-object")
		case len(list.symbols) > 1 || list.IsVariadic || symbol.Type.Qualifiers != 0 || symbol.IsRegister:
			c.Error(symbol.Span, "cdeclare.void-parameter").Fix("cdeclare.fix-delete-word", "Word", "void")
			symbol.Type = c.BadType
		default:
			list.symbols = nil
		}
	}
}

// checkNoNames warns of a K&R list where no body follows.
func (c *Checker) checkNoNames(list *Parameters) {
	if list != nil && len(list.Names) > 0 {
		c.Warning(Join(list.Names[0].At, list.Names[len(list.Names)-1].At), "cdeclare.names-without-types").Fix("cdeclare.fix-parameter-type", "Name", list.Names[0].Text)
	}
}

// OldParameters gives a K&R list the types of the declarations that follow it.
func (c *Checker) OldParameters(list, declared *Parameters) {
	list.bindings, list.hidden, list.prelude = declared.bindings, declared.hidden, declared.prelude
	types, listed := map[string]*ast.Symbol{}, map[string]source.Span{}
	for _, symbol := range declared.symbols {
		types[symbol.Name] = symbol
	}
	for _, name := range list.Names {
		if first, isRepeated := listed[name.Text]; isRepeated {
			c.Error(name.At, "cdeclare.redeclared", "Name", name.Text).Note(first, "cdeclare.first-here")
		}
		listed[name.Text] = name.At
		symbol := types[name.Text]
		if symbol == nil {
			c.Warning(name.At, "cdeclare.implicit-int", "Name", name.Text).Fix("cdeclare.fix-parameter-type")
			symbol = &ast.Symbol{Name: name.Text, Type: c.Types.Int, Span: name.At, IsParameter: true, IsDefined: true}
			list.bindings = append(list.bindings, &binding{name: name.Text, at: name.At, typ: symbol.Type, symbol: symbol})
		}
		list.symbols = append(list.symbols, symbol)
	}
	for _, symbol := range declared.symbols {
		if _, isListed := listed[symbol.Name]; !isListed {
			c.Error(symbol.Span, "cdeclare.no-such-parameter", "Name", symbol.Name).Fix("cdeclare.fix-no-such-parameter")
		}
	}
}

// fitsPrototype reports whether K&R parameters agree with a prototype. As in gcc, each may be promoted or not.
func (c *Checker) fitsPrototype(parameters []*ast.Symbol, prototype *ctype.Type) bool {
	return slices.EqualFunc(parameters, prototype.Parameters, func(symbol *ast.Symbol, want ctype.Parameter) bool {
		t := symbol.Type
		return c.IsBadType(t) || ctype.CompatibleUnqualified(t, want.Type) ||
			t.IsPromoted() && ctype.CompatibleUnqualified(c.promotedArgumentType(t), want.Type)
	})
}

// promotedArgumentType returns what a type that [ctype.Type.IsPromoted] is passed as.
func (c *Checker) promotedArgumentType(t *ctype.Type) *ctype.Type {
	if t.Kind == ctype.Float {
		return c.Types.Double
	}
	return c.Types.Int
}
