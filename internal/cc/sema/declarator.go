package sema

import (
	"math"
	"strings"

	"stackglass/internal/abi"
	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/source"
)

// Attributes are what a declaration says besides its type, by attribute or by keyword.
type Attributes struct {
	Conventions []NamedConvention
	// Align is from the attribute, which may also lower the alignment of a typedef; AlignAs is from _Alignas.
	Align, AlignAs                                     int64
	IsPacked, IsNoReturn, IsWeak, IsNaked, IsGNUInline bool
	// Constructor and Destructor are as in [ast.Symbol].
	Constructor, Destructor int
	IsAlwaysInline          bool
}

// NamedConvention is a convention's name in package abi, and where the program asks for it.
type NamedConvention struct {
	Name string
	At   source.Span
}

// Specifiers are the words before the declarators.
type Specifiers struct {
	Attributes
	Type *ctype.Type
	// Storage is typedef, extern, static, auto, register or "".
	Storage                           string
	StorageAt                         source.Span
	IsThreadLocal, IsInline, IsSystem bool
}

// Step is one derivation in a declarator: a Pointer, an Array or a Function. With none of those Kinds it only names Conventions.
type Step struct {
	Kind        ctype.Kind
	At          source.Span
	Qualifiers  ctype.Qualifiers
	Conventions []NamedConvention
	Length      ast.Expr // may be nil
	// IsStar and IsStatic are [*] and [static N].
	IsStar, IsStatic bool
	Parameters       *Parameters
}

// Declaration is the specifiers with one declarator. After [Checker.Derive], Type is the whole type.
type Declaration struct {
	Specifiers
	Name     string
	At       source.Span
	AsmLabel string
	// Parameters are set if the declarator itself makes the name a function.
	Parameters *Parameters

	isArrayParameter bool
}

// Derive applies a declarator's steps, which stand in order from the specifiers to the name.
func (c *Checker) Derive(d *Declaration, steps []Step, isParameter bool) {
	t, last := d.Type, -1
	for i := range steps {
		if steps[i].Kind != ctype.Void {
			last = i
		}
	}
	var waiting []NamedConvention // for the next function
	for i := range steps {
		switch step := &steps[i]; {
		case step.Kind == ctype.Pointer:
			t = c.Qualify(c.Types.PointerTo(t), step.Qualifiers, step.At)
		case step.Kind == ctype.Array && isParameter && i == last:
			t, d.isArrayParameter = c.arrayParameter(t, step), true
		case step.Kind == ctype.Array:
			t = c.array(t, step)
		case step.Kind == ctype.Function:
			t, waiting = c.withConventions(c.functionType(t, step), waiting), nil
			if i == last {
				d.Parameters = step.Parameters
			} else {
				c.checkNoNames(step.Parameters)
			}
		}
		if t.Kind == ctype.Function || t.IsFunctionPointer() {
			t = c.withConventions(t, steps[i].Conventions)
		} else {
			waiting = append(waiting, steps[i].Conventions...)
		}
	}
	d.Type = c.withConventions(c.withConventions(t, waiting), d.Conventions)
	if d.Type.Elem != nil && weight(d.Type, maxTypeParts) > maxTypeParts {
		c.Error(d.At, "cdeclare.type-limit", "Limit", maxTypeParts)
		d.Type, d.Parameters = c.BadType, nil
	}
}

// maxTypeParts bounds the work of comparing and printing a type, which typedefs could double line by line.
const maxTypeParts = 2000

// weight counts the parts of a type, until they pass limit.
func weight(t *ctype.Type, limit int) (parts int) {
	for ; t != nil && parts <= limit; t = t.Elem {
		parts++
		for i := 0; i < len(t.Parameters) && parts <= limit; i++ {
			parts += weight(t.Parameters[i].Type, limit-parts)
		}
	}
	return parts
}

// Qualify returns t with more qualifiers, if it can have them.
func (c *Checker) Qualify(t *ctype.Type, more ctype.Qualifiers, at source.Span) *ctype.Type {
	switch inner := t.Innermost(); {
	case more == 0 || c.IsBadType(t):
	case more&ctype.Restrict != 0 && (inner.Kind != ctype.Pointer || inner.IsFunctionPointer()):
		c.Error(at, "cdeclare.qualifier", "Word", "restrict", "Type", t)
	case more&ctype.Atomic != 0 && (t.Kind == ctype.Array || t.Kind == ctype.Function):
		c.Error(at, "cdeclare.qualifier", "Word", "_Atomic", "Type", t)
	case t.Kind != ctype.Function:
		return t.Qualified(more)
	}
	return t
}

// withConventions gives conventions to the function that t is or leads to.
func (c *Checker) withConventions(t *ctype.Type, list []NamedConvention) *ctype.Type {
	switch {
	case len(list) == 0:
		return t
	case t.Elem == nil:
		c.Warning(list[0].At, "cdeclare.convention-on-data", "Name", list[0].Name)
		return t
	case t.Kind != ctype.Function:
		return t.WithElem(c.withConventions(t.Elem, list))
	}
	for _, named := range list {
		wanted := abi.Named(named.Name)
		switch {
		case wanted.Bits != c.Types.Bits:
			c.Warning(named.At, "cdeclare.convention-width", "Name", named.Name, "Bits", c.Types.Bits, "Wanted", wanted.Bits).Fix("cdeclare.fix-convention-width")
			continue
		case wanted.CalleeRemoves && t.IsVariadic:
			c.warnVariadic(named.At, wanted)
			wanted = abi.Cdecl
		}
		if t.Convention != "" && t.Convention != wanted.Name {
			c.Error(named.At, "cdeclare.two-conventions", "Name", wanted.Name, "Other", t.Convention)
		}
		t = t.Aliased("")
		t.Convention = wanted.Name
	}
	return t
}

func (c *Checker) warnVariadic(at source.Span, wanted *abi.Convention) {
	c.Warning(at, "cdeclare.variadic-convention", "Name", wanted.Name).Fix("cdeclare.fix-variadic-convention")
}

func (c *Checker) functionType(result *ctype.Type, step *Step) *ctype.Type {
	if result.Kind == ctype.Array || result.Kind == ctype.Function {
		c.Error(step.At, "cdeclare.bad-result", "Type", result).Fix("cdeclare.fix-bad-result")
		result = c.BadType
	}
	if !step.Parameters.HasPrototype {
		return Unprototyped(result)
	}
	list := make([]ctype.Parameter, len(step.Parameters.symbols))
	for i, symbol := range step.Parameters.symbols {
		list[i] = ctype.Parameter{Name: symbol.Name, Type: symbol.Type}
	}
	return ctype.FunctionOf(result, list, step.Parameters.IsVariadic)
}

// canBeElement reports whether an array can hold t, and says why not.
func (c *Checker) canBeElement(t *ctype.Type, at source.Span) bool {
	switch {
	case c.IsBadType(t):
	case t.Kind == ctype.Array && !t.IsComplete():
		c.Error(at, "cdeclare.inner-length").Fix("cdeclare.fix-inner-length")
	case t.Tag != nil && !t.IsComplete():
		c.incomplete(at, t)
	case !t.IsComplete():
		c.Error(at, "cdeclare.bad-element", "Type", t).Fix("cdeclare.fix-use-pointer")
	case t.Size() > 0 && t.Size()%t.Align() != 0:
		c.Error(at, "cdeclare.element-alignment", "Type", t)
	default:
		return true
	}
	return false
}

// length returns an array's length as a value, or nil if it is wrong.
func (c *Checker) length(step *Step) ast.Expr {
	length := c.operand(step.Length)
	fixed, isFixed := length.(*ast.Integer)
	switch {
	case c.isBad(length):
	case !length.Type().IsInteger():
		c.Integer(length, "cexpr.use-length")
	case isFixed && fixed.Value < 0 && fixed.Of.IsSigned():
		c.Error(length.Span(), "cdeclare.negative-length", "Value", fixed.Value)
	default:
		return length
	}
	return nil
}

func (c *Checker) array(element *ctype.Type, step *Step) *ctype.Type {
	if step.IsStatic || step.Qualifiers != 0 || step.IsStar && !c.scope().isPrototype {
		c.Error(step.At, "cdeclare.only-in-parameter")
	}
	switch {
	case !c.canBeElement(element, step.At):
		return c.BadType
	case step.IsStar:
		c.scope().starAt = step.At
		return ctype.VariableArrayOf(element, &ctype.Extent{Text: "*"})
	case step.Length == nil:
		return ctype.ArrayOf(element, -1)
	}
	length := c.length(step)
	fixed, isFixed := length.(*ast.Integer)
	switch {
	case length == nil:
		return c.BadType
	case isFixed && uint64(fixed.Value) > uint64(c.maxSize()/max(element.Size(), 1)):
		c.Error(step.At, "cdeclare.too-large", "Limit", c.maxSize()).Fix("cdeclare.fix-too-large")
		return c.BadType
	case isFixed:
		return ctype.ArrayOf(element, fixed.Value)
	case c.AtFileScope():
		c.Integer(length, "cexpr.use-static-length")
		return c.BadType
	}
	extent := &ctype.Extent{Text: "*"}
	if at := length.Span(); at.File != nil {
		extent.Text = strings.Join(strings.Fields(at.Text()), " ")
	}
	c.extents[extent] = c.keepSize(c.Binary(ast.Multiply, c.convert(length, c.Types.Size), c.size(element, length.Span())))
	return ctype.VariableArrayOf(element, extent)
}

func (c *Checker) keepSize(size ast.Expr) *ast.Symbol {
	assignment, symbol := c.keep(size)
	c.Defer(assignment)
	return symbol
}

func (c *Checker) maxSize() int64 { return math.MaxInt64 >> (64 - c.Types.Bits) }

// arrayParameter returns the pointer that a parameter written as an array is.
func (c *Checker) arrayParameter(element *ctype.Type, step *Step) *ctype.Type {
	if !c.canBeElement(element, step.At) {
		return c.BadType
	}
	if step.IsStar {
		c.scope().starAt = step.At
	}
	if step.Length != nil {
		switch length := c.length(step); length.(type) {
		case nil, *ast.Integer, *ast.Name:
		default:
			c.Defer(length)
		}
	}
	return c.Types.PointerTo(element).Qualified(step.Qualifiers)
}

// Alignment returns the bytes that _Alignas(x) or aligned(x) asks for; 0 for nothing.
func (c *Checker) Alignment(x ast.Expr) int64 {
	const most = 1 << 28 // as in gcc
	n, ok := c.Integer(x, "cexpr.use-alignment")
	if ok && (uint64(n.Value) > most || n.Value&(n.Value-1) != 0) {
		c.Error(x.Span(), "cdeclare.alignment", "Value", numeral(n), "Most", most)
		return 0
	} else if !ok {
		return 0
	}
	return n.Value
}

// alignment returns what a declaration asks of its object's alignment, or 0.
func (c *Checker) alignment(d *Declaration) int64 {
	if d.AlignAs > 0 && d.AlignAs < d.Type.Align() {
		c.Error(d.At, "cdeclare.alignment-lowered", "Name", d.Name, "Least", d.Type.Align())
	}
	return max(d.Align, d.AlignAs)
}

// forbid reports the specifiers that a thing cannot have. What is the message that names the thing.
func (c *Checker) forbid(d *Declaration, what string, allowedStorage ...string) {
	word, at := "", d.At
	if d.Storage != "" {
		word, at = d.Storage, d.StorageAt
		for _, allowed := range allowedStorage {
			if allowed == word {
				word = ""
			}
		}
	}
	switch {
	case word != "":
	case d.IsThreadLocal:
		word = "_Thread_local"
	case d.AlignAs > 0 && what != "cdeclare.a-member":
		word = "_Alignas"
	default:
		return
	}
	c.Error(at, "cdeclare.specifier", "Word", word, "What", Phrase(what)).Fix("cdeclare.fix-delete-word")
}

// TypeName checks a declaration that has no name, as in a cast.
func (c *Checker) TypeName(d *Declaration, preludeMark int, at source.Span) TypeName {
	c.forbid(d, "cdeclare.a-type-name")
	c.checkNoNames(d.Parameters)
	return TypeName{Type: d.Type, At: at, Prelude: c.TakePrelude(preludeMark)}
}
