package sema

import (
	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/source"
)

// namespace is a set of names that do not clash with those of the others.
type namespace uint8

const (
	ordinary namespace = iota
	tags
	localLabels
	namespaces
)

// fileDepth is the depth of the file's scope, which lies inside that of the built-in names.
const fileDepth = 2

// binding is what a name means in one scope: a variable or function if it has a symbol, else a type, an enumerator or a label.
type binding struct {
	name      string
	at        source.Span
	namespace namespace
	depth     int
	shadowed  *binding

	typ    *ctype.Type
	symbol *ast.Symbol
	value  int64
	label  *label

	isTypedef        bool
	isArrayParameter bool // written as an array, and so a pointer
}

type scope struct {
	first int // its first binding in Checker.declared
	// variables are the automatic ones that are made in it.
	variables   []*ast.Symbol
	fence       *fence // the innermost one outside it
	isPrototype bool
	starAt      source.Span // of a [*] in a prototype
}

// OpenScope starts a scope, which CloseScope, CloseBlock or ClosePrototype ends.
func (c *Checker) OpenScope() {
	c.scopes = append(c.scopes, scope{first: len(c.declared), fence: c.fence()})
}

// CloseScope ends a scope that is no block. Its hidden variables live on in the one around it.
func (c *Checker) CloseScope() {
	closed := c.pop()
	c.scope().variables = append(c.scope().variables, closed.variables...)
}

// CloseBlock ends a scope, and gives its variables to block.
func (c *Checker) CloseBlock(block *ast.Block) {
	block.Release = released(c.fence(), c.scope().fence)
	block.Variables = c.pop().variables
}

func (c *Checker) scope() *scope { return &c.scopes[len(c.scopes)-1] }

func (c *Checker) pop() scope {
	closed := *c.scope()
	for i := len(c.declared) - 1; i >= closed.first; i-- {
		b := c.declared[i]
		c.visible[b.namespace][b.name] = b.shadowed
	}
	c.declared, c.scopes = c.declared[:closed.first], c.scopes[:len(c.scopes)-1]
	if c.function != nil {
		c.function.fence = closed.fence
	}
	return closed
}

// AtFileScope reports whether what is being read stands outside any function and any list of parameters.
func (c *Checker) AtFileScope() bool { return len(c.scopes) == fileDepth }

func (c *Checker) bind(b *binding) {
	b.depth, b.shadowed = len(c.scopes), c.visible[b.namespace][b.name]
	c.visible[b.namespace][b.name] = b
	c.declared = append(c.declared, b)
}

// here returns what a name means in the innermost scope itself, or nil.
func (c *Checker) here(space namespace, name string) *binding {
	if b := c.visible[space][name]; b != nil && b.depth == len(c.scopes) {
		return b
	}
	return nil
}

// Typedef returns the type that a name stands for, or nil.
func (c *Checker) Typedef(name string) *ctype.Type {
	if b := c.visible[ordinary][name]; b != nil && b.isTypedef {
		return b.typ
	}
	return nil
}

// IsDeclared reports whether a name is a variable, function, type or enumerator here.
func (c *Checker) IsDeclared(name string) bool { return c.visible[ordinary][name] != nil }

// TypeOf returns the type of what a name means here, or nil.
func (c *Checker) TypeOf(name string) *ctype.Type {
	if b := c.visible[ordinary][name]; b != nil {
		return b.typ
	}
	return nil
}

// Checkpoint is the checker's nesting at one moment.
type Checkpoint struct {
	scopes, prelude, unevaluated int
	inStaticInitializer          bool
	function                     *function
	targets                      targets
}

// Checkpoint notes the nesting, so that the parser can come back to it after a syntax error.
func (c *Checker) Checkpoint() Checkpoint {
	point := Checkpoint{len(c.scopes), len(c.prelude), c.Unevaluated, c.InStaticInitializer, c.function, targets{}}
	if c.function != nil {
		point.targets = c.function.targets
	}
	return point
}

// Restore leaves all that was entered since the checkpoint.
func (c *Checker) Restore(point Checkpoint) {
	for len(c.scopes) > point.scopes {
		c.pop()
	}
	c.prelude = c.prelude[:min(point.prelude, len(c.prelude))]
	c.Unevaluated, c.InStaticInitializer, c.function = point.unevaluated, point.inStaticInitializer, point.function
	if c.function != nil {
		c.function.targets = point.targets
	}
}

// PreludeMark marks where the hidden assignments of what is read next will start.
func (c *Checker) PreludeMark() int { return len(c.prelude) }

// TakePrelude returns the hidden assignments made since a mark. They must run before what was read since then.
func (c *Checker) TakePrelude(mark int) []ast.Expr {
	taken := append([]ast.Expr(nil), c.prelude[mark:]...)
	c.prelude = c.prelude[:mark]
	return taken
}

// Defer adds hidden assignments to those of what is being read.
func (c *Checker) Defer(prelude ...ast.Expr) { c.prelude = append(c.prelude, prelude...) }

// automatic gives a variable its place in the function.
func (c *Checker) automatic(symbol *ast.Symbol) *ast.Symbol {
	symbol.IsDefined = true
	c.scope().variables = append(c.scope().variables, symbol)
	if c.function != nil && !c.scope().isPrototype {
		c.function.Locals = append(c.function.Locals, symbol)
	}
	return symbol
}

func (c *Checker) hidden(t *ctype.Type, at source.Span) *ast.Symbol {
	return c.automatic(&ast.Symbol{Type: t, Span: at})
}

func nameOf(symbol *ast.Symbol, at source.Span) *ast.Name {
	return &ast.Name{Typed: ast.Typed{At: at, Of: symbol.Type}, Symbol: symbol}
}

// keep returns the assignment of value to a new hidden variable, and that variable.
func (c *Checker) keep(value ast.Expr) (ast.Expr, *ast.Symbol) {
	at, symbol := value.Span(), c.hidden(value.Type().Unqualified(), value.Span())
	return &ast.Assign{Typed: ast.Typed{At: at, Of: symbol.Type}, Target: nameOf(symbol, at), Value: value}, symbol
}

// after returns the expression that works out prelude, then x.
func after(prelude []ast.Expr, x ast.Expr) ast.Expr {
	if len(prelude) == 0 {
		return x
	}
	// Halving keeps the tree shallow however long the prelude is.
	last := len(prelude) - 1
	first := after(prelude[:last/2], after(prelude[last/2:last], prelude[last]))
	return &ast.Comma{Typed: *x.Base(), X: first, Y: x}
}

// predeclare binds the names that need no header.
func (c *Checker) predeclare() {
	typedef := func(name string, t *ctype.Type) { c.bind(&binding{name: name, typ: t, isTypedef: true}) }
	pointer := c.Types.PointerTo(c.Types.Char)
	list := pointer
	if c.Types.Bits == 64 {
		area := c.Types.PointerTo(c.Types.Void)
		c.vaRecord = ctype.Tagged(ctype.Struct, "__va_list_tag")
		c.vaRecord.Complete([]ctype.Member{
			{Name: "gp_offset", Type: c.Types.UnsignedInt}, {Name: "fp_offset", Type: c.Types.UnsignedInt},
			{Name: "overflow_arg_area", Type: area}, {Name: "reg_save_area", Type: area},
		}, ctype.Packing{})
		typedef("__builtin_ms_va_list", pointer)
		typedef("__builtin_sysv_va_list", ctype.ArrayOf(c.vaRecord, 1))
		if !c.options.Convention.Positional {
			list = ctype.ArrayOf(c.vaRecord, 1)
		}
	}
	typedef("__builtin_va_list", list)
	if !c.options.Strict {
		typedef("bool", c.Types.Bool.Aliased("bool"))
		c.bind(&binding{name: "false", typ: c.Types.Int})
		c.bind(&binding{name: "true", typ: c.Types.Int, value: 1})
	}
}
