package parse

import (
	"slices"

	"stackglass/internal/cc/sema"
	"stackglass/internal/ctype"
)

// naming is whether a declarator has a name.
type naming uint8

const (
	named     naming = iota
	unnamed          // in a type name
	parameter        // it may have one
	oldParameter
)

// declarator = steps [ "asm" "(" string ")" ] attributes
func (p *parser) declarator(s *specifiers, how naming) *sema.Declaration {
	d := &sema.Declaration{Specifiers: s.Specifiers, At: s.at}
	nesting := p.nesting
	steps := p.steps(d, how, nil)
	p.nesting = nesting
	if p.attributes(&d.Attributes); p.text == "asm" && how == named && (!p.tok.StartsLine || !p.c.InFunction()) {
		p.next()
		open := p.expect("(")
		d.AsmLabel = p.c.Text(p.quoted())
		p.closeWith(")", open)
		p.attributes(&d.Attributes)
	}
	p.c.Derive(d, steps, how >= parameter)
	if !s.hasType && !p.c.IsBadType(d.Type) {
		p.impliedInt(d)
	}
	return d
}

func (p *parser) impliedInt(d *sema.Declaration) {
	switch {
	case d.Name == "":
		p.c.Warning(d.At, "csyntax.implicit-type").Fix("csyntax.fix-write-type")
	case d.Storage == "auto" && p.text == "=":
		p.c.Warning(d.At, "cdeclare.implicit-int", "Name", d.Name).Fix("csyntax.fix-auto")
	case p.c.AtFileScope() && p.text == "=" && p.c.IsDeclared(d.Name):
		p.c.Warning(d.At, "cdeclare.implicit-int", "Name", d.Name).Fix("csyntax.fix-outside-function")
	default:
		p.c.Warning(d.At, "cdeclare.implicit-int", "Name", d.Name).Fix("csyntax.fix-write-type")
	}
}

// windowsMacros stand for __stdcall in Windows headers.
var windowsMacros = []string{"WINAPI", "CALLBACK", "APIENTRY", "stdcall", "STDCALL", "PASCAL"}

// steps = { "*" { qualifier | attributes } } [ name | "(" steps ")" ] { array | parameters }
//
// It appends them in the order that they apply: the pointers, the suffixes from right to left, then what is in parentheses.
// Each counts as a level of nesting until the declarator ends.
func (p *parser) steps(d *sema.Declaration, how naming, steps []sema.Step) []sema.Step {
	p.descend()
	if p.atAttribute() {
		steps = append(steps, p.qualifiedStep(d, ctype.Void))
	}
	for p.text == "*" || (p.text == "&" || p.text == "&&") && how != unnamed {
		if t := p.next(); t.Text != "*" {
			p.cPlusPlus(d.Type.String()+" "+t.Text, t.Span, "csyntax.fix-reference")
			d.Type = p.c.BadType
		}
		p.descend()
		steps = append(steps, p.qualifiedStep(d, ctype.Pointer))
	}
	if p.class == name && (classOf(p.peek(1)) == name || p.peek(1).Text == "*") && slices.Contains(windowsMacros, p.text) {
		p.c.Error(p.tok.Span, "csyntax.windows-macro", "Name", p.text).Fix("csyntax.fix-windows-macro")
		p.next()
		return p.steps(d, how, steps)
	}
	var inner []sema.Step
	switch open := p.tok; {
	case p.class == name && how != unnamed:
		if p.scopeOperatorFollows() {
			p.refuseCPlusPlus()
		}
		d.Name, d.At = p.take()
	case p.text == "(" && p.isNested(how):
		p.next()
		inner = p.steps(d, how, nil)
		p.closeWith(")", open)
	case how == named || how == oldParameter || how == parameter && (p.class == statementWord && !p.tok.StartsLine || p.tok.FromMacro && isLiteral(p.tok)):
		p.needsName()
	}
	first := len(steps)
	for p.text == "[" || p.text == "(" {
		if p.descend(); p.text == "[" {
			steps = append(steps, p.array(d))
		} else {
			steps = append(steps, p.parameters())
		}
	}
	slices.Reverse(steps[first:])
	return append(steps, inner...)
}

// isNested reports whether the current ( holds a declarator, not parameters.
func (p *parser) isNested(how naming) bool {
	t := p.afterAttributes(p.at + 1)
	return how == named || how == oldParameter || t.Text == "*" || t.Text == "(" || t.Text == "[" ||
		how == parameter && (t.Text == "&" || classOf(t) == name && p.c.Typedef(t.Text) == nil)
}

// qualifiedStep reads the qualifiers and attributes of a step. Conventions stay with the step, and the rest go to the declaration.
func (p *parser) qualifiedStep(d *sema.Declaration, kind ctype.Kind) sema.Step {
	step, outer := sema.Step{Kind: kind, At: p.peek(-1).Span}, d.Conventions
	d.Conventions = nil
	for p.attributes(&d.Attributes); p.class == qualifierWord && kind != ctype.Void; p.attributes(&d.Attributes) {
		step.Qualifiers |= qualifiers[p.text]
		p.next()
	}
	step.Conventions, d.Conventions = d.Conventions, outer
	return step
}

// array = "[" { "static" | qualifier } [ assignment | "*" ] "]"
func (p *parser) array(d *sema.Declaration) sema.Step {
	open := p.next()
	isStatic := p.accept("static")
	step := p.qualifiedStep(d, ctype.Array)
	step.IsStatic = p.accept("static") || isStatic
	if p.text == "*" && p.peek(1).Text == "]" {
		step.IsStar = p.accept("*")
	} else if p.text != "]" || step.IsStatic {
		step.Length = p.assignment()
	}
	if p.text == "," {
		p.complain(p.tok.Span, "csyntax.unexpected", "Want", "]", "Got", ",").Fix("csyntax.fix-dimensions")
		panic(abandon)
	}
	p.closeWith("]", open)
	step.At = p.since(open.Span)
	return step
}

// parameters = "(" [ name { "," name } | specifiers declarator { "," specifiers declarator } [ "," "..." ] ] ")"
func (p *parser) parameters() sema.Step {
	open, list := p.next(), p.c.OpenPrototype()
	switch next := p.peek(1).Text; {
	case p.text == ")" || p.text == "{":
		list.HasPrototype = false
	case p.class == name && p.c.Typedef(p.text) == nil && (next == "," || next == ")"):
		list.HasPrototype = false
		for more := true; more; more = p.accept(",") {
			if p.class >= typeWord || p.c.Typedef(p.text) != nil {
				p.untypedParameter(list.Names[0])
				panic(abandon)
			}
			list.Names = append(list.Names, p.word())
		}
	case p.text == "...":
		p.complain(p.tok.Span, "csyntax.only-dots").Fix("csyntax.fix-only-dots")
		list.IsVariadic = p.accept("...")
	default:
		for more := true; more; more = !list.IsVariadic && p.parameterSeparator() {
			if list.IsVariadic = p.accept("..."); !list.IsVariadic {
				p.parameter(list)
			}
		}
	}
	p.c.ClosePrototype(list)
	p.closeWith(")", open)
	return sema.Step{Kind: ctype.Function, At: p.since(open.Span), Parameters: list}
}

func (p *parser) parameterSeparator() bool {
	if p.text == ";" && classOf(p.peek(1)) == typeWord && !p.peek(1).StartsLine {
		p.complain(p.tok.Span, "csyntax.unexpected", "Want", ",", "Got", ";").Fix("csyntax.fix-replace")
		return p.accept(";")
	}
	return p.separator()
}

func (p *parser) untypedParameter(word sema.Word) {
	p.complain(word.At, "csyntax.untyped-parameter", "Name", word.Text).Fix("cdeclare.fix-parameter-type")
}

func (p *parser) parameter(list *sema.Parameters) {
	s := p.specifiers()
	switch {
	case s.hasWords && !s.isInferred:
	case p.class == name && p.peek(1).Text == "&":
		s.Type, s.hasType = p.unknownType(), true
		p.next()
	case p.class == name:
		p.untypedParameter(sema.Word{Text: p.text, At: p.tok.Span})
		s.Type, s.hasType = p.c.BadType, true
	default:
		p.fail(p.tok.Span, "csyntax.needs-type")
	}
	p.c.DeclareParameter(list, p.declarator(s, parameter))
	if p.text == "=" {
		p.cPlusPlus("= ...", p.next().Span, "csyntax.fix-default-argument")
		p.assignment()
	}
}
