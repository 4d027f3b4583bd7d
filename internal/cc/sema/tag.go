package sema

import (
	"math"
	"slices"

	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/source"
)

// record is what the checker knows of a struct, union or enum besides its layout.
type record struct {
	at             source.Span
	isBeingDefined bool
	holdsConst     bool
	wasReported    bool // as having no body
	isDamaged      bool // a syntax error may have taken members from it
	depth          int  // of the structs and unions within it
}

func (c *Checker) record(tag *ctype.Tag) *record {
	if c.records[tag] == nil {
		c.records[tag] = &record{}
	}
	return c.records[tag]
}

// TagUse is what a mention of a struct, union or enum does.
type TagUse uint8

// The uses.
const (
	Mention    TagUse = iota
	Forward           // struct name;
	Definition        // a body follows
)

// Tag returns the struct, union or enum that a mention means. A name may be empty only in a definition.
func (c *Checker) Tag(kind ctype.Kind, name string, use TagUse, at source.Span) *ctype.Type {
	earlier := c.visible[tags][name]
	if use != Mention {
		earlier = c.here(tags, name)
	}
	var t *ctype.Type
	switch {
	case earlier == nil:
	case earlier.typ.Kind != kind:
		c.Error(at, "cdeclare.other-tag", "Name", name, "Kind", kind, "Old", earlier.typ.Kind).Note(earlier.at, "cdeclare.first-here")
		if use != Definition {
			return c.BadType
		}
	case use != Definition:
		return earlier.typ
	case earlier.typ.Tag.IsComplete || c.record(earlier.typ.Tag).isBeingDefined:
		c.Error(at, "cdeclare.redefined", "Name", earlier.typ).Fix("cdeclare.fix-guard").Note(c.record(earlier.typ.Tag).at, "cdeclare.first-here")
	default:
		t = earlier.typ
	}
	if t == nil {
		t = ctype.Tagged(kind, name)
	}
	if earlier == nil && name != "" {
		c.bind(&binding{name: name, at: at, namespace: tags, typ: t})
		if c.scope().isPrototype {
			c.Warning(at, "cdeclare.tag-in-prototype", "Type", t).Fix("cdeclare.fix-define-first")
		}
	}
	*c.record(t.Tag) = record{at: at, isBeingDefined: use == Definition}
	return t
}

func (c *Checker) undefinedTag(at source.Span, t *ctype.Type) {
	known, plain := c.record(t.Tag), t.Aliased("").Unqualified()
	if known.wasReported || c.forgiven[t.Tag.Name] {
		return
	}
	known.wasReported = true
	if known.isBeingDefined {
		c.Error(at, "cdeclare.holds-itself", "Type", plain).Fix("cdeclare.fix-use-pointer")
		return
	}
	var names []string
	for _, b := range slices.Backward(c.declared) {
		if b.namespace == tags && b.typ.Kind == t.Kind && b.typ.Tag.IsComplete {
			names = append(names, b.name)
		}
	}
	report := c.Error(at, "cdeclare.undefined-tag", "Type", plain).Fix("cdeclare.fix-define-first")
	if near := source.Nearest(t.Tag.Name, names); near != "" && near != t.Tag.Name {
		report.Fix("cexpr.did-you-mean", "Near", t.Kind.String()+" "+near)
	} else if c.Typedef(t.Tag.Name) != nil && c.Typedef(t.Tag.Name).Tag != t.Tag {
		report.Fix("cexpr.did-you-mean", "Near", t.Tag.Name)
	} else if header := c.options.Header(plain.String()); header != "" {
		report.Fix("cexpr.fix-include", "Header", header)
	}
}

// Field returns the member that d declares. Width is nil unless it is a bit-field.
func (c *Checker) Field(d *Declaration, width ast.Expr) ctype.Member {
	if width == nil {
		c.forbid(d, "cdeclare.a-member")
	} else {
		c.forbid(d, "cdeclare.a-bit-field")
	}
	c.checkNoNames(d.Parameters)
	m := ctype.Member{Name: d.Name, Type: d.Type, Span: d.At, IsPacked: d.IsPacked}
	switch t := d.Type; {
	case t.Kind == ctype.Function:
		c.Error(d.At, "cdeclare.member-function", "Name", d.Name).Fix("cdeclare.fix-member-function")
	case t.IsVariablyModified():
		c.Error(d.At, "cdeclare.static-variable-length", "Name", d.Name).Fix("cexpr.fix-not-a-constant")
	case t.Kind == ctype.Void:
		c.Error(d.At, "cdeclare.void-object", "Name", d.Name).Fix("cdeclare.fix-void-object")
	case t.Kind != ctype.Array && !t.IsComplete():
		c.incomplete(d.At, t)
	case width == nil:
		m.MinAlign = c.alignment(d)
		return m
	case c.setWidth(&m, width):
		m.MinAlign = d.Align
		return m
	}
	m.Type, m.IsBitField, m.BitWidth = c.BadType, d.Name == "", 1
	return m
}

func (c *Checker) setWidth(m *ctype.Member, width ast.Expr) bool {
	least, most := int64(min(len(m.Name), 1)), 8*m.Type.Size()
	if m.Type.Kind == ctype.Bool {
		most = 1
	}
	switch n, ok := c.Integer(width, "cexpr.use-width"); {
	case !ok || c.IsBadType(m.Type):
	case !m.Type.IsInteger() || m.Type.Qualifiers&ctype.Atomic != 0:
		c.Error(m.Span, "cdeclare.bit-field-type", "Type", m.Type)
	case n.Value < least || n.Value > most:
		c.Error(width.Span(), "cexpr.out-of-range", "What", Phrase("cexpr.use-width"), "Least", least, "Most", most, "Value", numeral(n))
	default:
		m.IsBitField, m.BitWidth = true, int(n.Value)
		return true
	}
	return false
}

// Limits that keep the walks over a struct's members short, and its offsets in bits within 64.
const maxRecordDepth, maxRecordSize = 256, 1 << 56

// CompleteRecord gives a struct or union its members.
func (c *Checker) CompleteRecord(t *ctype.Type, members []ctype.Member, packing ctype.Packing, isDamaged bool) {
	known, total := c.record(t.Tag), int64(0)
	seen := make(map[string]source.Span, len(members))
	for i := range members {
		m := &members[i]
		isFlexible := m.Type.Kind == ctype.Array && m.Type.Length < 0
		if isFlexible && (t.Kind == ctype.Union || i < len(members)-1 || len(seen) == 0) {
			c.Error(m.Span, "cdeclare.no-length", "Name", m.Name).Fix("cdeclare.fix-flexible")
			m.Type = c.BadType
		}
		inner := m.Type.Innermost()
		known.holdsConst = known.holdsConst || inner.Qualifiers&ctype.Const != 0
		if inner.IsRecord() {
			known.holdsConst = known.holdsConst || c.record(inner.Tag).holdsConst
			known.depth = max(known.depth, c.record(inner.Tag).depth+1)
		}
		if known.depth > maxRecordDepth {
			c.Error(m.Span, "csyntax.too-deep", "Limit", maxRecordDepth)
			*m, known.depth = ctype.Member{Name: "?", Type: c.BadType}, 0
		}
		c.checkDistinct(members[i:i+1], seen)
		if t.Kind == ctype.Union {
			total = 0
		}
		if limit := min(c.maxSize(), maxRecordSize); m.Type.Size() > limit-total {
			c.Error(m.Span, "cdeclare.too-large", "Limit", limit).Fix("cdeclare.fix-too-large")
			*m = ctype.Member{Name: "?" + m.Name, Type: c.BadType}
		}
		total += max(m.Type.Size(), 0)
		m.IsPacked = m.IsPacked || packing.IsPacked
	}
	known.isBeingDefined, known.isDamaged = false, isDamaged
	t.Complete(members, packing)
}

func (c *Checker) checkDistinct(members []ctype.Member, seen map[string]source.Span) {
	for _, m := range members {
		first, isRepeated := seen[m.Name]
		switch {
		case m.IsAnonymous():
			c.checkDistinct(m.Type.Tag.Members, seen)
		case isRepeated:
			c.Error(m.Span, "cdeclare.redeclared", "Name", m.Name).Fix("cdeclare.fix-rename").Note(first, "cdeclare.first-here")
		case m.Name != "":
			seen[m.Name] = m.Span
		}
	}
}

// Enumeration is an enum whose body is being read.
type Enumeration struct {
	checker *Checker
	typ     *ctype.Type
	names   []*binding
}

// BeginEnum starts the body of an enum.
func (c *Checker) BeginEnum(t *ctype.Type) *Enumeration { return &Enumeration{checker: c, typ: t} }

// Add declares an enumerator. With no value, it is one more than the last.
func (e *Enumeration) Add(name Word, value ast.Expr) {
	c := e.checker
	b := &binding{name: name.Text, at: name.At, typ: c.Types.Int}
	if value != nil {
		n, _ := c.Integer(value, "cexpr.use-enumerator")
		b.value = n.Value
		// As in GNU C, a value that is no int keeps its own type.
		if n.Value != int64(int32(n.Value)) || n.Value < 0 && !n.Of.IsSigned() {
			b.typ = c.promoted(n)
		}
	} else if len(e.names) > 0 {
		last := e.names[len(e.names)-1]
		b.typ, b.value = last.typ, last.typ.Wrap(last.value+1)
		if b.typ.IsSigned() && b.value < last.value || !b.typ.IsSigned() && b.value == 0 {
			c.Error(name.At, "cdeclare.enumerator-overflow", "Name", name.Text, "Type", b.typ)
		}
	}
	if e.names = append(e.names, b); c.isFree(name.Text, name.At) {
		c.bind(b)
	}
}

// Finish completes the enum. It is unsigned unless a value is negative, and as wide as an int unless it is packed or needs more.
func (e *Enumeration) Finish(isPacked bool) {
	c := e.checker
	var least, most int64
	list := make([]ctype.Enumerator, len(e.names))
	for i, b := range e.names {
		list[i] = ctype.Enumerator{Name: b.name, Value: b.value}
		if b.value < 0 && !b.typ.IsSigned() {
			most = math.MaxInt64
		} else {
			least, most = min(least, b.value), max(most, b.value)
		}
	}
	size := int64(4)
	if isPacked {
		size = 1
	}
	underlying := c.Types.Integer(size, least < 0)
	for underlying.Wrap(least) != least || underlying.Wrap(most) != most {
		underlying = c.Types.Integer(2*underlying.Size(), least < 0)
	}
	for _, b := range e.names {
		if b.typ != c.Types.Int {
			b.typ = underlying
		}
	}
	c.record(e.typ.Tag).isBeingDefined = false
	e.typ.CompleteEnum(list, underlying)
}
