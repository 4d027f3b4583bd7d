// Package sema gives C its meaning. The parser calls a [Checker] for each construct that it reads, and gets back
// a node of the checked tree.
//
// What is wrong is reported once, and stands in the tree as an expression or a type that is bad.
// Whatever is made from a bad one is bad too, and is not reported again.
package sema

import (
	"cmp"
	"slices"

	"stackglass/internal/abi"
	"stackglass/internal/cc/ast"
	"stackglass/internal/cc/constant"
	"stackglass/internal/ctype"
	"stackglass/internal/i18n"
	"stackglass/internal/source"
)

// Options say what to check for.
type Options struct {
	Convention *abi.Convention
	Strict     bool
	// Header returns the built-in header that declares a name, or "".
	Header func(name string) string
	// Prototype returns the type of the library function with this name, or nil if there is none or the file has its own.
	Prototype func(name string) *ctype.Type
}

// Checker holds what is known so far of one translation unit.
type Checker struct {
	Types *ctype.Model
	// BadType stands for a type that could not be made.
	BadType *ctype.Type
	// Unevaluated counts the operators, such as sizeof, that ignore the operand being read.
	Unevaluated int
	// InStaticInitializer is set while the first value of a static object is read.
	InStaticInitializer bool

	options Options
	unit    *ast.Unit
	reports

	scopes   []scope
	visible  [namespaces]map[string]*binding
	declared []*binding // of all open scopes, in order
	linked   map[string]*entity
	entities []*entity // in order
	function *function
	// prelude holds the assignments to hidden variables that must run before what is being read.
	prelude []ast.Expr

	extents    map[*ctype.Extent]*ast.Symbol
	records    map[*ctype.Tag]*record
	strings    map[stringKey]*ast.Symbol
	constants  constant.Known
	objects    []*ast.Symbol // static locals and globals, as they are defined
	vaRecord   *ctype.Type
	budget     budget
	suggestion int // how many times a spelling was looked for
}

// New returns a checker with the file's scope open.
func New(options Options) *Checker {
	c := &Checker{
		Types: ctype.NewModel(options.Convention.Bits), BadType: ctype.Tagged(ctype.Enum, "?"), options: options,
		linked: map[string]*entity{}, extents: map[*ctype.Extent]*ast.Symbol{}, records: map[*ctype.Tag]*record{},
		strings: map[stringKey]*ast.Symbol{}, constants: constant.Known{},
	}
	c.BadType.CompleteEnum(nil, c.Types.Int)
	c.unit = &ast.Unit{Types: c.Types}
	c.reports = reports{said: map[saying]bool{}, forgiven: map[string]bool{}}
	for i := range c.visible {
		c.visible[i] = map[string]*binding{}
	}
	c.OpenScope()
	c.predeclare()
	c.OpenScope()
	return c
}

// Past these counts no more errors are looked for, and no more warnings are kept.
const maxErrors, maxWarnings = 50, 200

type reports struct {
	diagnostics      source.Diagnostics
	errors, warnings int
	said             map[saying]bool
	// forgiven are the names that are not to be reported as undeclared.
	forgiven map[string]bool
}

type saying struct {
	at source.Span
	id string
}

// Report is a diagnostic that was just made, to which more can be added.
type Report struct{ diagnostic *source.Diagnostic }

// Silent returns a report that nobody will see.
func Silent() Report { return Report{&source.Diagnostic{}} }

// Error reports an error, from a message's ID and its name, value pairs.
func (r *reports) Error(at source.Span, id string, values ...any) Report {
	return r.report(source.Error, &r.errors, maxErrors, at, id, values)
}

// Warning is Error for a warning.
func (r *reports) Warning(at source.Span, id string, values ...any) Report {
	return r.report(source.Warning, &r.warnings, maxWarnings, at, id, values)
}

func (r *reports) report(severity source.Severity, count *int, limit int, at source.Span, id string, values []any) Report {
	if *count >= limit || r.said[saying{at, id}] {
		return Silent()
	}
	*count++
	r.said[saying{at, id}] = true
	r.diagnostics = append(r.diagnostics, source.Diagnostic{Severity: severity, Span: at, Message: i18n.M(id, spelled(values)...)})
	return Report{&r.diagnostics[len(r.diagnostics)-1]}
}

// spelled turns types and operators into their text, so that a message holds nothing of the compiler's.
func spelled(values []any) []any {
	values = slices.Clone(values)
	for i, value := range values {
		switch value := value.(type) {
		case *ctype.Type:
			values[i] = value.String()
		case ast.Op:
			values[i] = value.String()
		case ctype.Kind:
			values[i] = value.String()
		}
	}
	return values
}

// Fix says what to try. Its text may use the values of the message, besides these.
func (r Report) Fix(id string, values ...any) Report {
	r.diagnostic.Fix = i18n.M(id, append(spelled(values), r.diagnostic.Message.Values...)...)
	return r
}

// Note points to a related place, if there is one. Its text may use the values of the message.
func (r Report) Note(at source.Span, id string) Report {
	if at.File != nil {
		note := source.Diagnostic{Severity: source.Note, Span: at, Message: i18n.M(id, r.diagnostic.Message.Values...)}
		r.diagnostic.Notes = append(r.diagnostic.Notes, note)
	}
	return r
}

// HasTooManyErrors reports whether it is time to stop reading.
func (r *reports) HasTooManyErrors() bool { return r.errors >= maxErrors }

// Forgive keeps a name from being reported as undeclared: it stands in text that was skipped, which may have declared it.
func (r *reports) Forgive(name string) { r.forgiven[name] = true }

// IsForgiven reports whether an undeclared name is to pass in silence.
func (r *reports) IsForgiven(name string) bool { return r.forgiven[name] }

// inOrder returns the diagnostics by file and place.
func (r *reports) inOrder() source.Diagnostics {
	rank := map[*source.File]int{}
	for _, d := range r.diagnostics {
		rank[d.Span.File] = cmp.Or(rank[d.Span.File], len(rank)+1)
	}
	slices.SortStableFunc(r.diagnostics, func(a, b source.Diagnostic) int {
		return cmp.Or(rank[a.Span.File]-rank[b.Span.File], a.Span.Start-b.Span.Start)
	})
	if r.warnings >= maxWarnings {
		r.diagnostics = append(r.diagnostics, source.Diagnostic{Severity: source.Note, Message: i18n.M("csyntax.too-many-warnings", "Limit", maxWarnings)})
	}
	if r.HasTooManyErrors() {
		r.diagnostics = append(r.diagnostics, source.Diagnostic{Severity: source.Note, Message: i18n.M("csyntax.too-many-errors", "Limit", maxErrors)})
	}
	return r.diagnostics
}

// Bad returns the expression that stands for one that was reported.
func (c *Checker) Bad(at source.Span) ast.Expr {
	return &ast.Integer{Typed: ast.Typed{At: at, Of: c.BadType}, Value: 1}
}

// IsBadType reports whether t is, or is made from, a type that was reported.
func (c *Checker) IsBadType(t *ctype.Type) bool {
	for t.Elem != nil {
		t = t.Elem
	}
	return t.Tag == c.BadType.Tag
}

func (c *Checker) isBad(list ...ast.Expr) bool {
	for _, e := range list {
		if c.IsBadType(e.Type()) {
			return true
		}
	}
	return false
}

// Join returns the span from the start of one to the end of another.
func Join(first, last source.Span) source.Span {
	if first.File == last.File {
		first.End = max(first.End, last.End)
	}
	return first
}
