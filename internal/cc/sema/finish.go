package sema

import (
	"slices"
	"strconv"

	"stackglass/internal/cc/ast"
	"stackglass/internal/cc/convention"
	"stackglass/internal/ctype"
	"stackglass/internal/source"
)

// Finish ends the file. The unit is nil if there were errors, or if the parser could not read all of it.
func (c *Checker) Finish(wasRead bool) (*ast.Unit, source.Diagnostics) {
	c.suggestFunctions()
	for _, symbol := range c.objects {
		c.completeTentative(symbol)
	}
	if c.errors > 0 || !wasRead {
		return nil, c.inOrder()
	}
	c.gather()
	convention.Resolve(c.options.Convention, c.unit)
	return c.unit, c.inOrder()
}

func (c *Checker) completeTentative(symbol *ast.Symbol) {
	if t := symbol.Type; t.Kind == ctype.Array && t.Length < 0 && symbol.Data == nil && !c.IsBadType(t) {
		if known := c.linked[symbol.Name]; known == nil || known.hasBody { // its initialiser could not be read
			return
		}
		c.Warning(symbol.Span, "cdeclare.one-element", "Name", symbol.Name).Fix("cdeclare.fix-no-length")
		symbol.Type = ctype.ArrayOf(t.Elem, 1)
	}
	if symbol.Data == nil {
		symbol.Data = &ast.Data{Size: c.objectType(symbol.Name, symbol.Type, symbol.Span).Size()}
		symbol.IsReadOnly = isReadOnly(symbol.Type)
	}
}

// gatherer walks the code that is left after folding, and notes what it uses.
type gatherer struct {
	*Checker
	bodies   map[*ast.Symbol]*ast.Function
	reached  map[*ast.Symbol]bool
	pending  []*ast.Symbol
	taken    map[*ast.Symbol]bool
	current  *ast.Function
	literals int
	statics  int
}

func (c *Checker) gather() {
	g := &gatherer{Checker: c, bodies: map[*ast.Symbol]*ast.Function{}, reached: map[*ast.Symbol]bool{}, taken: map[*ast.Symbol]bool{}}
	for _, f := range c.unit.Functions {
		known := c.linked[f.Symbol.Name]
		// gcc gives no code to a function that is only inline, and the link then fails unless another file has some.
		if isOnlyInline := known.isInline && !known.isPlain && f.Symbol.Storage == ast.External && f.Symbol.Name != "main"; isOnlyInline {
			if c.options.Strict && !known.isAlwaysInline {
				f.Symbol.IsDefined = false
				continue
			}
			f.Symbol.Storage = ast.Static
		}
		if g.bodies[f.Symbol] = f; !known.isInline || f.Symbol.Storage == ast.External {
			g.reach(f.Symbol)
		}
	}
	for _, symbol := range c.objects {
		if symbol.Owner == nil || g.reached[symbol.Owner] {
			g.reach(symbol)
		}
	}
	for ; len(g.pending) > 0; g.pending = g.pending[1:] {
		g.add(g.pending[0])
	}
	c.unit.Functions = slices.DeleteFunc(c.unit.Functions, func(f *ast.Function) bool { return !g.reached[f.Symbol] || !f.Symbol.IsDefined })
}

func (g *gatherer) reach(symbol *ast.Symbol) {
	if symbol.Storage != ast.Automatic && !g.reached[symbol] {
		g.reached[symbol] = true
		g.pending = append(g.pending, symbol)
	}
}

func (g *gatherer) add(symbol *ast.Symbol) {
	if g.current = g.bodies[symbol]; g.current != nil {
		g.current.MovesStack = slices.ContainsFunc(g.current.Locals, func(s *ast.Symbol) bool { return s.Size != nil })
		ast.Visitor(g.visit).Stmt(g.current.Body)
		return
	}
	if !symbol.IsDefined {
		if symbol.Storage == ast.Static {
			g.Warning(symbol.Span, "cdeclare.static-undefined", "Name", symbol.Name)
		}
		symbol.Storage = ast.External
		g.unit.Externals = append(g.unit.Externals, symbol)
		return
	}
	g.completeTentative(symbol)
	g.nameForLinker(symbol)
	g.unit.Objects = append(g.unit.Objects, symbol)
	if symbol.Owner != nil {
		g.reach(symbol.Owner)
	}
	for _, relocation := range symbol.Data.Relocations {
		if relocation.Symbol != nil {
			g.reach(relocation.Symbol)
			g.takeAddress(relocation.Symbol)
		}
	}
}

func (g *gatherer) nameForLinker(symbol *ast.Symbol) {
	switch {
	case symbol.Name == "":
		symbol.LinkName = ".LC" + strconv.Itoa(g.literals)
		g.literals++
	case symbol.LinkName == "":
		symbol.LinkName = symbol.Name + "." + strconv.Itoa(g.statics)
		g.statics++
	}
}

func (g *gatherer) takeAddress(symbol *ast.Symbol) {
	if symbol.IsAddressTaken = true; symbol.Type.Kind == ctype.Function && !g.taken[symbol] {
		g.taken[symbol] = true
		g.unit.Pointers.Taken = append(g.unit.Pointers.Taken, symbol)
	}
}

func (g *gatherer) visit(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.Name:
		g.reach(e.Symbol)
	case *ast.Address:
		if symbol := rootOf(e.X, true); symbol != nil {
			g.takeAddress(symbol)
		}
	case *ast.Deref:
		// Indexing an array does not let its address out.
		if offset, ok := e.X.(*ast.Offset); ok {
			if array, ok := offset.Pointer.(*ast.Address); ok && array.X.Type().Kind == ctype.Array {
				ast.Visitor(g.visit).Expr(array.X, offset.Index, offset.Stride)
				return false
			}
		}
	case *ast.Call:
		if g.current.HasCalls = true; e.Function != nil {
			g.reach(e.Function)
		}
		g.unit.Pointers.Calls = append(g.unit.Pointers.Calls, e)
	case *ast.VaStart:
		g.current.UsesVaStart = true
	case *ast.Builtin:
		g.current.MovesStack = g.current.MovesStack || e.Kind == ast.Alloca
		g.current.NeedsFramePointer = g.current.NeedsFramePointer || e.Kind == ast.FrameAddress || e.Kind == ast.ReturnAddress
	}
	return true
}
