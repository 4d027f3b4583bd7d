package cpp

import (
	"stackglass/internal/i18n"
	"stackglass/internal/source"
)

// condition is an #if whose #endif is still to come.
type condition struct {
	directive string
	span      source.Span
	isLive    bool // the lines of this branch count
	isDecided bool // no later branch does
	sawElse   bool
}

func (in *input) isSkipping() bool {
	return len(in.conditions) > 0 && !in.conditions[len(in.conditions)-1].isLive
}

// conditional obeys d if it is #if or one of its kin, and reports whether it was.
func (p *preprocessor) conditional(d *directive) bool {
	in := p.input()
	switch d.name.Text {
	case "if", "ifdef", "ifndef":
		c := condition{directive: d.name.Text, span: d.span(), isDecided: in.isSkipping()}
		p.branch(&c, d)
		in.conditions = append(in.conditions, c)
	case "elif", "elifdef", "elifndef", "else", "endif":
		p.continueCondition(in, d)
	default:
		return false
	}
	return true
}

func (p *preprocessor) continueCondition(in *input, d *directive) {
	last := len(in.conditions) - 1
	if last < 0 {
		p.fail(d.span(), i18n.M("cpp.no-if", "Directive", d.name.Text))
		return
	}
	c := &in.conditions[last]
	switch {
	case d.name.Text == "endif":
		if in.conditions = in.conditions[:last]; !in.isSkipping() {
			p.expectEnd(d, d.line)
		}
	case c.sawElse:
		p.report(source.Diagnostic{
			Severity: source.Error, Span: d.span(), Message: i18n.M("cpp.after-else", "Directive", d.name.Text),
			Notes: noteAt(c.span, i18n.M("cpp.condition-starts-here")),
		})
	default:
		c.sawElse = d.name.Text == "else"
		if c.sawElse && (last == 0 || in.conditions[last-1].isLive) {
			p.expectElseToEnd(d)
		}
		p.branch(c, d)
	}
}

func (p *preprocessor) expectElseToEnd(d *directive) {
	if len(d.line) > 0 && d.line[0].Text == "if" {
		p.warn(d.span(), i18n.M("cpp.else-if"))
	} else {
		p.expectEnd(d, d.line)
	}
}

// branch starts the lines under d. It looks at d's condition only if that matters.
func (p *preprocessor) branch(c *condition, d *directive) {
	c.isLive = !c.isDecided && p.holds(d)
	c.isDecided = c.isDecided || c.isLive
}

func (p *preprocessor) holds(d *directive) bool {
	switch d.name.Text {
	case "else":
		return true
	case "if", "elif":
		return p.evaluate(d)
	}
	name, ok := p.macroName(d)
	if !ok {
		return false
	}
	p.expectEnd(d, d.line[1:])
	return (p.macros[name.Text] != nil) == (d.name.Text == "ifdef" || d.name.Text == "elifdef")
}

// conditionToken returns the next token of an #if line, with macros replaced and "defined" worked out.
func (p *preprocessor) conditionToken() Token {
	t := p.expanded()
	if t.Kind != Identifier || t.Text != "defined" {
		return t
	}
	name := p.next()
	isClosed := true
	if name.is("(") {
		name = p.next()
		closer := p.next()
		isClosed = closer.is(")")
	}
	if name.Kind != Identifier || !isClosed {
		p.fail(t.Span, i18n.M("cpp.bad-defined"))
	}
	t.Kind, t.Text = truth(p.macros[name.Text] != nil)
	return t
}

func truth(holds bool) (Kind, string) {
	if holds {
		return Number, "1"
	}
	return Number, "0"
}
