package sema

import (
	"math"

	"stackglass/internal/cc/ast"
	"stackglass/internal/cc/convention"
	"stackglass/internal/ctype"
	"stackglass/internal/source"
)

// entity is a function or variable with linkage, which many declarations may name.
type entity struct {
	symbol *ast.Symbol
	// isImplicit means that only a call has declared it. The warning of that is diagnostics[warning], if not -1.
	isImplicit bool
	warning    int
	// hasBody means that a function's body or a variable's initialiser has been seen.
	hasBody bool
	// oldStyle is the list of a K&R definition.
	oldStyle *Parameters
	// isInline means that a declaration says inline, and isPlain that one asks for an external definition.
	isInline, isPlain, isAlwaysInline bool
}

func (c *Checker) newEntity(symbol *ast.Symbol) *entity {
	known := &entity{symbol: symbol, warning: -1}
	c.linked[symbol.Name] = known
	c.entities = append(c.entities, known)
	return known
}

// isFree reports whether the innermost scope can take a new name, and says why not.
func (c *Checker) isFree(name string, at source.Span) bool {
	earlier := c.here(ordinary, name)
	switch {
	case earlier == nil:
		return true
	case earlier.symbol != nil && earlier.symbol.IsParameter && !c.scope().isPrototype:
		c.Error(at, "cdeclare.redeclared-parameter", "Name", name).Fix("cdeclare.fix-redeclared").Note(earlier.at, "cdeclare.first-here")
	default:
		c.Error(at, "cdeclare.redeclared", "Name", name).Fix("cdeclare.fix-redeclared").Note(earlier.at, "cdeclare.first-here")
	}
	return false
}

// Declare gives a name its meaning. It returns the symbol of a variable, else nil.
func (c *Checker) Declare(d *Declaration, hasInitializer bool) *ast.Symbol {
	c.checkNoNames(d.Parameters)
	isVariable := d.Storage != "typedef" && d.Type.Kind != ctype.Function
	if hasInitializer && !isVariable {
		c.Error(d.At, "cdeclare.not-a-variable", "Name", d.Name)
	}
	switch {
	case d.Storage == "typedef":
		c.declareTypedef(d)
	case !isVariable:
		c.declareFunction(d, false)
	default:
		return c.declareVariable(d, hasInitializer)
	}
	return nil
}

func (c *Checker) declareTypedef(d *Declaration) {
	c.forbid(d, "cdeclare.a-typedef", "typedef")
	t := d.Type.Aliased(d.Name)
	if d.Align > 0 {
		t = t.Aligned(d.Align)
	}
	if earlier := c.here(ordinary, d.Name); earlier != nil && earlier.isTypedef {
		if !c.agree(earlier.typ, t) || t.Size() != earlier.typ.Size() || t.IsVariablyModified() {
			c.conflict(d, earlier.typ.Aliased(""), earlier.at)
		}
	} else if c.isFree(d.Name, d.At) {
		c.bind(&binding{name: d.Name, at: d.At, typ: t, isTypedef: true})
		c.fenceOff(d, nil)
	}
}

func (c *Checker) agree(a, b *ctype.Type) bool {
	return ctype.Compatible(a, b) || c.mentionsBad(a) || c.mentionsBad(b)
}

func (c *Checker) mentionsBad(t *ctype.Type) bool {
	for _, parameter := range t.Parameters {
		if c.IsBadType(parameter.Type) {
			return true
		}
	}
	return c.IsBadType(t)
}

func (c *Checker) conflict(d *Declaration, earlier *ctype.Type, earlierAt source.Span) Report {
	return c.Error(d.At, "cdeclare.conflict", "Name", d.Name, "New", d.Type.Declare(d.Name), "Old", earlier.Declare(d.Name)).
		Fix("cdeclare.fix-conflict").Note(earlierAt, "cdeclare.first-here")
}

func (c *Checker) declareFunction(d *Declaration, hasBody bool) *entity {
	if c.AtFileScope() {
		c.forbid(d, "cdeclare.a-function", "extern", "static")
	} else {
		c.forbid(d, "cdeclare.an-inner-function", "extern")
	}
	known := c.link(d, hasBody)
	if c.AtFileScope() {
		known.isInline = known.isInline || d.IsInline
		known.isPlain = known.isPlain || !d.IsInline || (d.Storage == "extern") != d.IsGNUInline
	}
	known.isAlwaysInline = known.isAlwaysInline || d.IsAlwaysInline
	known.symbol.IsNoReturn = known.symbol.IsNoReturn || d.IsNoReturn
	return known
}

func (c *Checker) declareVariable(d *Declaration, hasInitializer bool) *ast.Symbol {
	isLinked := c.AtFileScope() || d.Storage == "extern"
	isStatic := isLinked || d.Storage == "static"
	switch {
	case c.AtFileScope() && (d.Storage == "auto" || d.Storage == "register"):
		c.Error(d.StorageAt, "cdeclare.specifier", "Word", d.Storage, "What", Phrase("cdeclare.a-global")).Fix("cdeclare.fix-delete-word")
	case d.Storage == "register":
		c.forbid(d, "cdeclare.a-register-variable", "register")
	case d.IsThreadLocal && !isStatic:
		c.Error(d.At, "cdeclare.thread-local").Fix("cdeclare.fix-thread-local")
	case d.Storage == "extern" && hasInitializer && !c.AtFileScope():
		c.Error(d.At, "cdeclare.extern-initialized", "Name", d.Name).Fix("cdeclare.fix-delete-word", "Word", "extern")
	case d.Storage == "extern" && hasInitializer:
		c.Warning(d.At, "cdeclare.extern-initialized", "Name", d.Name).Fix("cdeclare.fix-delete-word", "Word", "extern")
	case d.IsInline:
		c.Warning(d.At, "cdeclare.specifier", "Word", "inline", "What", Phrase("cdeclare.a-variable")).Fix("cdeclare.fix-delete-word")
	}
	switch t := d.Type; {
	case isStatic && t.IsVariableLength() || isLinked && t.IsVariablyModified():
		c.Error(d.At, "cdeclare.static-variable-length", "Name", d.Name).Fix("cexpr.fix-not-a-constant")
		d.Type = c.BadType
	case t.Kind == ctype.Void && (d.Storage != "extern" || hasInitializer):
		c.Error(d.At, "cdeclare.void-object", "Name", d.Name).Fix("cdeclare.fix-void-object")
		d.Type = c.BadType
	case hasInitializer && t.Kind != ctype.Array || !hasInitializer && !isLinked:
		d.Type = c.objectType(d.Name, t, d.At)
	}
	var symbol *ast.Symbol
	if isLinked {
		symbol = c.link(d, hasInitializer).symbol
		if !symbol.IsDefined && (hasInitializer || d.Storage != "extern") {
			symbol.Span = d.At
			c.define(symbol)
		}
	} else {
		symbol = c.declareLocal(d)
	}
	symbol.Align = max(symbol.Align, c.alignment(d))
	return symbol
}

// objectType returns t if a variable can be defined with it, else the bad type.
func (c *Checker) objectType(name string, t *ctype.Type, at source.Span) *ctype.Type {
	const most = math.MaxInt32
	switch {
	case t.Size() > most:
		c.Error(at, "cdeclare.too-large", "Limit", most).Fix("cdeclare.fix-too-large")
	case t.IsComplete():
		return t
	case t.Kind == ctype.Array:
		c.Error(at, "cdeclare.no-length", "Name", name).Fix("cdeclare.fix-no-length")
	default:
		c.incomplete(at, t)
	}
	return c.BadType
}

func (c *Checker) define(symbol *ast.Symbol) {
	symbol.IsDefined = true
	// A statement expression may be folded away, with labels that its static objects point to.
	if !c.inStatementExpr() {
		c.objects = append(c.objects, symbol)
	}
}

func (c *Checker) declareLocal(d *Declaration) *ast.Symbol {
	symbol := &ast.Symbol{Name: d.Name, LinkName: d.AsmLabel, Type: d.Type, Span: d.At, IsRegister: d.Storage == "register"}
	if c.isFree(d.Name, d.At) {
		c.bind(&binding{name: d.Name, at: d.At, typ: d.Type, symbol: symbol})
	}
	if d.Storage == "static" && c.function != nil {
		symbol.Storage, symbol.Owner, symbol.IsThreadLocal = ast.Static, c.function.Symbol, d.IsThreadLocal
		c.define(symbol)
		c.fenceOff(d, nil)
		return symbol
	}
	if !d.Type.IsVariableLength() {
		c.fenceOff(d, nil)
		return c.automatic(symbol)
	}
	if symbol.Size = c.extents[d.Type.Extent]; symbol.Size == nil {
		symbol.Size = c.keepSize(c.size(d.Type, d.At))
	}
	c.fenceOff(d, symbol)
	return c.automatic(symbol)
}

// link declares a function or variable with linkage. After an error it returns an entity that nothing else names.
func (c *Checker) link(d *Declaration, hasBody bool) *entity {
	fresh := &ast.Symbol{Name: d.Name, LinkName: d.Name, Type: d.Type, Span: d.At, Storage: ast.External, IsThreadLocal: d.IsThreadLocal}
	if d.Storage == "static" && c.AtFileScope() {
		fresh.Storage = ast.Static
	}
	known, t := c.linked[d.Name], d.Type
	earlier := c.here(ordinary, d.Name)
	switch {
	case earlier != nil && (known == nil || earlier.symbol != known.symbol):
		c.isFree(d.Name, d.At)
		return &entity{symbol: fresh}
	case known == nil:
		known = c.newEntity(fresh)
	case known.isImplicit && known.symbol.IsSystem && t.Kind == ctype.Function: // the program knows better than our guess
		*known.symbol = *fresh
	case !c.canRedeclare(known, d, hasBody):
		if earlier == nil || c.AtFileScope() && !known.hasBody {
			c.bind(&binding{name: d.Name, at: d.At, typ: t, symbol: known.symbol})
		}
		known.isImplicit = false
		return &entity{symbol: fresh}
	case known.isImplicit:
		known.symbol.Type, known.symbol.Span = t, d.At
	case ctype.Compatible(t, known.symbol.Type):
		known.symbol.Type = ctype.Composite(t, known.symbol.Type)
	}
	symbol := known.symbol
	if outer := c.visible[ordinary][d.Name]; outer != nil && outer.symbol == symbol || c.AtFileScope() {
		t = symbol.Type
	}
	known.isImplicit, known.hasBody = false, known.hasBody || hasBody
	symbol.IsSystem, symbol.IsWeak = symbol.IsSystem || d.IsSystem, symbol.IsWeak || d.IsWeak
	symbol.Constructor, symbol.Destructor = max(symbol.Constructor, d.Constructor), max(symbol.Destructor, d.Destructor)
	if d.AsmLabel != "" {
		symbol.LinkName = d.AsmLabel
	}
	c.bind(&binding{name: d.Name, at: d.At, typ: t, symbol: symbol})
	return known
}

// canRedeclare reports whether d agrees with what is known of its name, and says why not.
func (c *Checker) canRedeclare(known *entity, d *Declaration, hasBody bool) bool {
	old := known.symbol
	isFunction := d.Type.Kind == ctype.Function
	outer := c.visible[ordinary][d.Name]
	var report Report
	switch {
	case c.IsBadType(d.Type) && !isFunction || c.IsBadType(old.Type) && old.Type.Kind != ctype.Function:
		return false
	case isFunction != (old.Type.Kind == ctype.Function):
		report = c.Error(d.At, "cdeclare.other-kind", "Name", d.Name).Fix("cdeclare.fix-redeclared").Note(old.Span, "cdeclare.first-here")
	case hasBody && known.hasBody:
		report = c.Error(d.At, "cdeclare.redefined", "Name", d.Name).Fix("cdeclare.fix-redeclared").Note(old.Span, "cdeclare.first-here")
		if isFunction && !c.agree(old.Type, d.Type) {
			report.Fix("cdeclare.fix-overloading")
		}
	case known.isImplicit:
		return c.fitsImplicit(known, d)
	case !c.typesAgree(known, d, hasBody):
		report = c.conflict(d, old.Type, old.Span)
	case d.Storage == "static" && old.Storage != ast.Static,
		old.Storage == ast.Static && !isFunction && (d.Storage == "" || outer != nil && outer.symbol != old && !c.AtFileScope()):
		report = c.Error(d.At, "cdeclare.linkage", "Name", d.Name, "Word", "static").Fix("cdeclare.fix-conflict").Note(old.Span, "cdeclare.first-here")
	case d.IsThreadLocal != old.IsThreadLocal:
		report = c.Error(d.At, "cdeclare.linkage", "Name", d.Name, "Word", "_Thread_local").Fix("cdeclare.fix-conflict").Note(old.Span, "cdeclare.first-here")
	default:
		return true
	}
	if old.IsSystem {
		report.Fix("cdeclare.fix-library-name")
	}
	return false
}

// fitsImplicit checks the declaration of a function that a call has already declared as int f().
func (c *Checker) fitsImplicit(known *entity, d *Declaration) bool {
	old, complain, fits := known.symbol, c.Error, false
	switch {
	case d.Storage == "static" || !c.conventionsAgree(old, d.Type) && d.Type.Convention != "":
	case c.agree(old.Type, d.Type):
		return true
	case d.Type.Elem.Kind == ctype.Void && c.agree(old.Type, d.Type.WithElem(old.Type.Elem)):
		complain, fits = c.Warning, true
	}
	declaration := d.Type.Declare(d.Name)
	if d.Storage == "static" {
		declaration = "static " + declaration
	}
	complain(d.At, "cdeclare.called-before", "Name", d.Name, "Declaration", declaration).
		Fix("cdeclare.fix-called-before").Note(old.Span, "cdeclare.called-here")
	return fits
}

func (c *Checker) typesAgree(known *entity, d *Declaration, hasBody bool) bool {
	old, t := known.symbol.Type, d.Type
	switch {
	case t.Kind != ctype.Function:
	case !c.conventionsAgree(known.symbol, t):
		return false
	case hasBody && !t.HasPrototype && old.HasPrototype:
		return c.agree(old.Elem, t.Elem) && c.fitsPrototype(d.Parameters.symbols, old)
	case known.oldStyle != nil && t.HasPrototype && !c.fitsPrototype(known.oldStyle.symbols, t):
		return false
	}
	return c.agree(old, t)
}

// conventionsAgree lets a declaration that names no convention keep the earlier one, as Windows compilers do.
func (c *Checker) conventionsAgree(old *ast.Symbol, t *ctype.Type) bool {
	chosen := c.options.Convention
	if old.IsSystem || old.Name == "main" {
		chosen = chosen.Platform()
	}
	return t.Convention == "" && !c.options.Strict || convention.Of(old.Type, chosen) == convention.Of(t, chosen)
}

// Spoil makes the type of a declaration bad, since a syntax error leaves it in doubt.
func (c *Checker) Spoil(d *Declaration) {
	if d.Parameters != nil {
		d.Type = d.Type.WithElem(c.BadType)
	} else {
		d.Type = c.BadType
	}
}

// Infer gives a declaration with __auto_type the type of its first value.
func (c *Checker) Infer(d *Declaration, value ast.Expr) {
	d.Type = c.operand(value).Type().Unqualified().Qualified(d.Type.Qualifiers)
}

// Initialize gives a variable its first value. It returns how, if the variable is automatic.
func (c *Checker) Initialize(symbol *ast.Symbol, init *Init) *ast.Initializer {
	if symbol.Type.IsVariableLength() {
		c.Error(init.At, "cinit.variable-length", "Name", symbol.Name).Fix("cinit.fix-variable-length")
		return nil
	}
	result := c.initialize(symbol, init)
	c.remember(symbol, result)
	if b := c.here(ordinary, symbol.Name); b != nil && b.symbol == symbol {
		b.typ = symbol.Type
	}
	return result
}
