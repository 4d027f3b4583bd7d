package sema

import (
	"maps"
	"slices"

	"stackglass/internal/cc/ast"
	"stackglass/internal/cc/constant"
	"stackglass/internal/ctype"
	"stackglass/internal/source"
)

// fence is a place that no jump may pass on its way in: the declaration of something with a variable length, or the
// start of a statement expression. Those that are in force at one point form a list, from the innermost outwards.
type fence struct {
	outer        *fence
	depth        int
	at           source.Span
	array        *ast.Symbol // if it takes room on the stack
	isExpression bool
	expression   *fence // the innermost statement expression, which may be itself
}

func (c *Checker) fence() *fence {
	if c.function == nil {
		return nil
	}
	return c.function.fence
}

// maxFences bounds the walk that each jump takes.
const maxFences = 1000

func (c *Checker) raiseFence(f fence) {
	if f.outer = c.function.fence; f.outer != nil {
		f.depth, f.expression = f.outer.depth+1, f.outer.expression
	}
	if f.isExpression {
		f.expression = &f
	}
	if f.depth >= maxFences {
		c.Error(f.at, "csyntax.too-deep", "Limit", maxFences)
		return
	}
	c.function.fence = &f
}

// fenceOff raises a fence at a declaration, if its type varies.
func (c *Checker) fenceOff(d *Declaration, array *ast.Symbol) {
	if c.function != nil && d.Type.IsVariablyModified() {
		c.raiseFence(fence{at: d.At, array: array})
	}
}

func (c *Checker) inStatementExpr() bool { return c.fence() != nil && c.fence().expression != nil }

// isWithin reports whether outer is in force wherever f is.
func (f *fence) isWithin(outer *fence) bool {
	for f != nil && outer != nil && f.depth > outer.depth {
		f = f.outer
	}
	return outer == nil || f == outer
}

// released returns the first array that is left on the way out from one fence to another.
func released(from, to *fence) (first *ast.Symbol) {
	for ; from != to && from != nil; from = from.outer {
		if from.array != nil {
			first = from.array
		}
	}
	return first
}

func (c *Checker) checkEntry(from, to *fence, at source.Span) {
	if !from.isWithin(to) {
		c.Error(at, "cstatement.jump-in").Fix("cstatement.fix-jump-in").Note(to.at, "cstatement.jumped-over")
	}
}

type label struct {
	*ast.Label
	at    source.Span // zero until it is defined
	fence *fence
}

// labelUse is a mention of a label. It is a jump unless it only takes the address.
type labelUse struct {
	*label
	usedAt source.Span
	from   *fence
	jump   *ast.Jump
}

func (c *Checker) label(name string) *label {
	if local := c.visible[localLabels][name]; local != nil {
		return local.label
	}
	if c.function.labels[name] == nil {
		c.function.labels[name] = &label{Label: &ast.Label{Name: name}}
	}
	return c.function.labels[name]
}

// LocalLabel declares a label of the innermost block, as __label__ does.
func (c *Checker) LocalLabel(name Word) {
	c.bind(&binding{name: name.Text, at: name.At, namespace: localLabels, label: &label{Label: &ast.Label{Name: name.Text}}})
}

// Label returns the mark of name:.
func (c *Checker) Label(name Word) ast.Stmt {
	l := c.label(name.Text)
	if l.at.File != nil {
		c.Error(name.At, "cdeclare.redefined", "Name", name.Text).Fix("cdeclare.fix-rename").Note(l.at, "cdeclare.first-here")
	}
	if c.function.inSwitch != nil && name.Text != "default" && source.Nearest(name.Text, []string{"default"}) != "" {
		c.Warning(name.At, "cstatement.near-default", "Name", name.Text).Fix("cexpr.did-you-mean", "Near", "default")
	}
	l.at, l.fence = name.At, c.fence()
	return &ast.Mark{Placed: ast.Placed{At: name.At}, Label: l.Label}
}

// Goto returns goto name.
func (c *Checker) Goto(name Word, at source.Span) *ast.Jump {
	l := c.label(name.Text)
	jump := &ast.Jump{Placed: ast.Placed{At: at}, Target: l.Label}
	c.function.labelUses = append(c.function.labelUses, labelUse{l, name.At, c.fence(), jump})
	return jump
}

// LabelAddress returns &&name.
func (c *Checker) LabelAddress(name Word, at source.Span) ast.Expr {
	if c.function == nil {
		c.Error(at, "csyntax.outside-function").Fix("csyntax.fix-outside-function")
		return c.Bad(at)
	}
	l := c.label(name.Text)
	l.IsAddressTaken = true
	c.function.labelUses = append(c.function.labelUses, labelUse{label: l, usedAt: name.At, from: c.fence()})
	return &ast.LabelAddress{Typed: ast.Typed{At: at, Of: c.Types.PointerTo(c.Types.Void)}, Label: l.Label}
}

// ComputedGoto returns goto *target.
func (c *Checker) ComputedGoto(target ast.Expr, at source.Span) ast.Stmt {
	if target = c.operand(target); target.Type().Kind != ctype.Pointer && !c.isBad(target) {
		c.Error(target.Span(), "cexpr.not-a-pointer", "Type", target.Type())
	}
	return &ast.ComputedJump{Placed: ast.Placed{At: at}, Target: target}
}

func (c *Checker) checkLabels() {
	var defined []string
	for _, use := range c.function.labelUses {
		switch {
		case use.at.File == nil && !c.forgiven[use.Name] && !c.HasTooManyErrors():
			if defined == nil {
				defined = slices.DeleteFunc(slices.Sorted(maps.Keys(c.function.labels)), func(name string) bool { return c.function.labels[name].at.File == nil })
			}
			report := c.Error(use.usedAt, "cstatement.no-label", "Name", use.Name).Fix("cstatement.fix-no-label")
			if near := source.Nearest(use.Name, defined); near != "" {
				report.Fix("cexpr.did-you-mean", "Near", near)
			}
		case use.jump != nil:
			c.checkEntry(use.from, use.fence, use.usedAt)
			use.jump.Release = released(use.from, use.fence)
		case use.fence != nil:
			c.checkEntry(use.from, use.fence.expression, use.usedAt)
		}
	}
}

// targets are where break, continue and case belong at one point.
type targets struct {
	breakTo, continueTo label
	inSwitch            *selection
}

// selection is a switch whose body is being read.
type selection struct {
	*ast.Switch
	fence     *fence
	written   *ctype.Type // of its value, before promotion
	places    map[*ast.Label]source.Span
	defaultAt source.Span
}

// InLoop reads the body of a loop, and returns the labels that break and continue lead to.
func (c *Checker) InLoop(readBody func()) (breakTo, continueTo *ast.Label) {
	f, outer := c.function, c.function.targets
	breakTo, continueTo = &ast.Label{}, &ast.Label{}
	f.breakTo, f.continueTo = label{Label: breakTo, fence: f.fence}, label{Label: continueTo, fence: f.fence}
	readBody()
	f.targets = outer
	return breakTo, continueTo
}

// Leave returns break or continue.
func (c *Checker) Leave(word string, at source.Span) ast.Stmt {
	target, id := c.function.breakTo, "cstatement.stray-break"
	if word == "continue" {
		target, id = c.function.continueTo, "cstatement.stray-continue"
	}
	if target.Label == nil {
		c.Error(at, id).Fix("cstatement.fix-stray-jump")
	}
	return &ast.Jump{Placed: ast.Placed{At: at}, Target: target.Label, Release: released(c.fence(), target.fence)}
}

// Switch returns switch (value) with the body that readBody reads.
func (c *Checker) Switch(value ast.Expr, at source.Span, readBody func() ast.Stmt) ast.Stmt {
	if value = c.operand(value); !value.Type().IsInteger() {
		if !c.isBad(value) {
			c.Error(value.Span(), "cstatement.switch-type", "Type", value.Type()).Fix("cstatement.fix-switch-type")
		}
		value = c.Bad(at)
	}
	f, outer := c.function, c.function.targets
	s := &selection{
		Switch: &ast.Switch{Placed: ast.Placed{At: at}, Value: c.promote(value), Break: &ast.Label{}},
		fence:  f.fence, written: value.Type(), places: map[*ast.Label]source.Span{},
	}
	f.inSwitch, f.breakTo = s, label{Label: s.Break, fence: f.fence}
	s.Body = readBody()
	f.targets = outer
	c.checkDistinctCases(s)
	c.checkStart(s.Body)
	return s.Switch
}

// checkStart warns of code that stands before the first label of a switch's body.
func (c *Checker) checkStart(body ast.Stmt) {
	block, ok := body.(*ast.Block)
	for i := 0; ok && i < len(block.Items); i++ {
		switch item := block.Items[i].(type) {
		case *ast.Mark, *ast.Block, *ast.Loop, *ast.DoWhile: // a label may be the first thing in them
			return
		case *ast.Declaration:
			if item.Init == nil {
				continue
			}
		}
		c.Warning(block.Items[i].Span(), "cstatement.before-first-case").Fix("cstatement.fix-before-first-case")
		return
	}
}

func (c *Checker) checkDistinctCases(s *selection) {
	t := s.Value.Type()
	sorted := slices.SortedStableFunc(slices.Values(s.Cases), func(a, b ast.Case) int { return constant.Order(t, a.Low, b.Low) })
	for i := 1; i < len(sorted); i++ {
		if constant.Order(t, sorted[i].Low, sorted[i-1].High) <= 0 {
			first, second := s.places[sorted[i-1].Label], s.places[sorted[i].Label]
			c.Error(second, "cstatement.case-twice", "Value", numeral(c.integer(t, sorted[i].Low, second))).
				Fix("cstatement.fix-case-twice").Note(first, "cdeclare.first-here")
		}
	}
}

// Case returns the mark of case low ... high, where high may be nil. With no low either, it is the default.
func (c *Checker) Case(low, high ast.Expr, at source.Span) ast.Stmt {
	s, mark := c.function.inSwitch, &ast.Mark{Placed: ast.Placed{At: at}, Label: &ast.Label{}}
	if s == nil {
		c.Error(at, "cstatement.stray-case").Fix("cstatement.fix-stray-jump")
		return mark
	}
	c.checkEntry(s.fence, c.fence(), at)
	switch {
	case low == nil && s.Default != nil:
		c.Error(at, "cstatement.default-twice").Note(s.defaultAt, "cdeclare.first-here")
	case low == nil:
		s.Default, s.defaultAt = mark.Label, at
	case !c.IsBadType(s.written):
		c.addCase(s, low, high, mark)
	}
	return mark
}

func (c *Checker) addCase(s *selection, low, high ast.Expr, mark *ast.Mark) {
	t := s.Value.Type()
	first, ok := c.Integer(low, "cexpr.use-case")
	last := first
	if high != nil && ok {
		last, ok = c.Integer(high, "cexpr.use-case")
	}
	if !ok {
		return
	}
	c.checkFit(first, c.convert(first, t), 8*int(t.Size()))
	values := ast.Case{Low: t.Wrap(first.Value), High: t.Wrap(last.Value), Label: mark.Label}
	if constant.Order(t, values.Low, values.High) > 0 || high == nil && s.written.Wrap(values.Low) != values.Low {
		c.Warning(mark.At, "cstatement.case-never", "Type", s.written)
		return
	}
	s.Cases, s.places[mark.Label] = append(s.Cases, values), mark.At
}
