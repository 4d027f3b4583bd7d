package codegen

import (
	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
)

// maxLightDepth bounds each look down a tree, which keeps compiling linear. What lies deeper is taken to be heavy.
const maxLightDepth = 16

// cost is how many scratch registers of each kind an expression needs.
type cost struct{ general, real int }

// heavy is more than any pool has.
const heavy = 100

func (c cost) or(other cost) cost {
	return cost{max(c.general, other.general), max(c.real, other.real)}
}

// afterGeneral returns c while one more general register is in use.
func (c cost) afterGeneral() cost { return cost{c.general + 1, c.real} }

func (c cost) fits(p pool) bool { return c.general <= p.general.count && c.real <= p.real.count }

// isLight reports whether e can be worked out in the registers of p.
func (g *generator) isLight(e ast.Expr, p pool) bool { return g.cost(e, maxLightDepth).fits(p) }

// cost is for working out the scalar e in a register.
func (g *generator) cost(e ast.Expr, depth int) cost {
	own := cost{general: 1}
	switch k := g.kindOf(e.Type()); {
	case depth == 0 || k == wideKind || k == voidKind || k == aggregateKind:
		return cost{general: heavy}
	case k != integerKind:
		own = cost{real: 1}
	}
	depth--
	switch e := e.(type) {
	case *ast.Integer, *ast.Real, *ast.LabelAddress:
		return own
	case *ast.Address:
		return own.or(g.placeCost(e.X, depth))
	case *ast.Offset:
		return own.or(g.addressCost(e, depth))
	case *ast.Convert:
		if g.isLightConversion(e) {
			return own.or(g.cost(e.X, depth))
		}
	case *ast.Unary:
		if e.Op != ast.Not || g.kindOf(e.X.Type()) == integerKind {
			return own.or(g.cost(e.X, depth))
		}
	case *ast.Binary:
		if e.Type().IsFloating() {
			right := g.realOperandCost(e.Y, depth)
			return g.cost(e.X, depth).or(cost{right.general, right.real + 1})
		}
		if !needsFixedRegisters(e) {
			return g.pairCost(e.X, e.Y, depth)
		}
	case *ast.Compare:
		if g.kindOf(e.X.Type()) == integerKind {
			return g.pairCost(e.X, e.Y, depth)
		}
	case *ast.Member:
		if !e.Field.IsBitField {
			return own.or(g.placeCost(e, depth))
		}
		if g.placeCost(e.X, depth).general < heavy {
			return g.cost(g.bitFieldValue(e), depth)
		}
	case *ast.Name, *ast.Deref, *stored:
		return own.or(g.placeCost(e, depth))
	}
	return cost{general: heavy}
}

func (g *generator) pairCost(x, y ast.Expr, depth int) cost {
	return g.cost(x, depth).or(g.operandCost(y, depth).afterGeneral())
}

// operandCost is for making the integer e the second operand of an instruction.
func (g *generator) operandCost(e ast.Expr, depth int) cost {
	e = withoutIdleConversions(e)
	switch {
	case g.isImmediate(e):
		return cost{}
	case isInMemory(e) && e.Type().Size() >= 4:
		return g.placeCost(e, depth)
	}
	return g.cost(e, depth)
}

// realOperandCost is operandCost for a real number.
func (g *generator) realOperandCost(e ast.Expr, depth int) cost {
	switch m := g.realInMemory(e); m.(type) {
	case nil:
		return g.cost(e, depth)
	case *ast.Real:
		return cost{}
	default:
		return g.placeCost(m, depth)
	}
}

// placeCost is for making a memory operand of e.
func (g *generator) placeCost(e ast.Expr, depth int) cost {
	if depth == 0 {
		return cost{general: heavy}
	}
	switch e := e.(type) {
	case *stored:
		return cost{}
	case *ast.Name:
		if g.isIndirect(e.Symbol) {
			return cost{general: 1}
		}
		return cost{}
	case *ast.Member:
		return g.placeCost(e.X, depth-1)
	case *ast.Deref:
		return g.addressCost(e.X, depth-1)
	}
	return cost{general: heavy}
}

// addressCost is for making a memory operand of what the pointer e points to.
func (g *generator) addressCost(e ast.Expr, depth int) cost {
	if depth == 0 {
		return cost{general: heavy}
	}
	switch e := withoutIdleConversions(e).(type) {
	case *ast.Address:
		return g.placeCost(e.X, depth-1)
	case *ast.Offset:
		base := g.addressCost(e.Pointer, depth-1)
		if _, isConstant := displacement(e); isConstant {
			return base
		}
		index, _ := g.scaledIndex(e)
		if g.takesIndex(e.Pointer) {
			return g.cost(index, depth-1)
		}
		return base.or(g.cost(index, depth-1).afterGeneral())
	default:
		return g.cost(e, depth)
	}
}

// needsFixedRegisters reports whether the integer operation e needs cl, or eax and edx.
func needsFixedRegisters(e *ast.Binary) bool {
	n, isNumber := numberIn(e.Y)
	switch e.Op {
	case ast.ShiftLeft, ast.ShiftRight:
		return !isNumber
	case ast.Divide, ast.Remainder:
		return e.Type().IsSigned() || !isPowerOfTwo(n) || !fitsImmediate(n)
	}
	return false
}

// reach is how much an expression has to do with the world outside the variables that only its own function can name.
type reach uint8

const (
	private reach = iota
	reads
	changes // or calls, or jumps
)

// maxReachNodes bounds the search for side effects.
const maxReachNodes = 64

// reachOf returns the reach of e; with isPlace, that of finding the lvalue e without reading it.
func reachOf(e ast.Expr, isPlace bool) reach {
	found, nodes := private, 0
	var visit ast.Visitor
	var find func(ast.Expr)
	find = func(e ast.Expr) {
		switch e := e.(type) {
		case *ast.Name:
		case *ast.Member:
			find(e.X)
		case *ast.Deref:
			visit.Expr(e.X)
		default:
			visit.Expr(e)
		}
	}
	visit = func(e ast.Expr) bool {
		if nodes++; nodes > maxReachNodes {
			found = changes
		}
		switch e := e.(type) {
		case *ast.Name:
			if e.Symbol.Storage != ast.Automatic || e.Symbol.IsAddressTaken || e.Type().Qualifiers&ctype.Volatile != 0 {
				found = max(found, reads)
			}
		case *ast.Deref:
			found = max(found, reads)
		case *ast.Address:
			if found != changes {
				find(e.X)
			}
			return false
		case *ast.Assign, *ast.Update, *ast.Call, *ast.StatementExpr, *ast.CompoundLiteral, *ast.VaStart, *ast.VaArg, *ast.Builtin:
			found = changes
		}
		return found != changes
	}
	if isPlace {
		find(e)
	} else {
		visit.Expr(e)
	}
	return found
}

func hasEffects(e ast.Expr) bool { return reachOf(e, false) == changes }

func hasCall(e ast.Expr) (found bool) {
	ast.Visitor(func(e ast.Expr) bool {
		_, isCall := e.(*ast.Call)
		found = found || isCall
		return !found
	}).Expr(e)
	return found
}

// mayWait reports whether x gives the same value after y as before it.
// C leaves the order open, but programs that depend on it then do what they do under gcc.
func mayWait(x, y ast.Expr) bool {
	own := reachOf(x, false)
	return own == private || own == reads && !hasEffects(y)
}
