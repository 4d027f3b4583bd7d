package cpp

import (
	"slices"

	"stackglass/internal/i18n"
	"stackglass/internal/source"
)

type macro struct {
	name       Token
	isFunction bool
	isVariadic bool // its last parameter takes the rest of the arguments
	parameters []string
	body       []piece
	// compute gives the value of a macro such as __LINE__, which has no body.
	compute  func(p *preprocessor, use *Token) (Kind, string)
	isActive bool // its expansion is being read
}

// piece is one operand in a macro's body: a token, a parameter or a __VA_OPT__ group.
type piece struct {
	Token
	parameter  int // from 1, or 0
	isOptional bool
	optional   []piece
	isQuoted   bool // # stands before it
	isPasted   bool // ## stands before it
}

// macroName checks the name that follows a directive.
func (p *preprocessor) macroName(d *directive) (Token, bool) {
	if len(d.line) > 0 && d.line[0].Kind == Identifier {
		return d.line[0], true
	}
	p.fail(d.span(), i18n.M("cpp.needs-name", "Directive", d.name.Text))
	return Token{}, false
}

func (p *preprocessor) define(d *directive) {
	name, ok := p.macroName(d)
	if !ok {
		return
	}
	if name.Text == "defined" {
		p.fail(name.Span, i18n.M("cpp.reserved-name"))
		return
	}
	m, body := &macro{name: name}, d.line[1:]
	var positions map[string]int
	if len(body) > 0 && body[0].is("(") && !body[0].FollowsSpace {
		m.isFunction, positions = true, map[string]int{}
		if body, ok = p.parameters(m, body, positions); !ok {
			return
		}
	}
	if m.body, ok = p.pieces(m, body, positions); !ok {
		return
	}
	if old := p.macros[name.Text]; old != nil && !name.IsSystem && !old.equals(m) {
		p.report(source.Diagnostic{
			Severity: source.Warning, Span: name.Span, Message: i18n.M("cpp.redefined", "Name", name.Text),
			Fix: i18n.M("cpp.fix-redefined", "Name", name.Text), Notes: old.definitionNote(),
		})
	}
	p.macros[name.Text] = m
	if len(body) == 2 && !m.isFunction {
		p.warnOfStatementHabits(name.Text, body)
	}
}

// warnOfStatementHabits catches "#define N 10;" and "#define N = 10", whose errors would show up far from here.
func (p *preprocessor) warnOfStatementHabits(name string, body []Token) {
	for i, slip := range []string{"=", ";"} {
		if body[i].is(slip) && body[1-i].Kind == Number {
			p.report(source.Diagnostic{
				Severity: source.Warning, Span: body[i].Span, Message: i18n.M("cpp.part-of-macro", "Text", slip, "Name", name),
				Fix: i18n.M("cpp.fix-part-of-macro", "Name", name, "Value", body[1-i].Text),
			})
		}
	}
}

func (m *macro) definitionNote() []source.Diagnostic {
	if m.name.IsSystem || m.compute != nil {
		return nil
	}
	return noteAt(m.name.Span, i18n.M("cpp.defined-here", "Name", m.name.Text))
}

// parameters reads the list that line starts with, and returns what follows it.
func (p *preprocessor) parameters(m *macro, line []Token, positions map[string]int) (body []Token, ok bool) {
	if len(line) > 1 && line[1].is(")") {
		return line[2:], true
	}
	at := 1
	for ; at < len(line); at++ {
		name := line[at].Text
		switch {
		case line[at].is("..."):
			name, m.isVariadic = "__VA_ARGS__", true
		case line[at].Kind != Identifier:
			return p.badParameters(m, line[at])
		case at+1 < len(line) && line[at+1].is("..."):
			m.isVariadic = true
			at++
		}
		if positions[name] != 0 {
			p.fail(line[at].Span, i18n.M("cpp.duplicate-parameter", "Name", name))
			return nil, false
		}
		m.parameters = append(m.parameters, name)
		positions[name] = len(m.parameters)
		if at++; at < len(line) && line[at].is(")") {
			return line[at+1:], true
		}
		if at == len(line) || m.isVariadic || !line[at].is(",") {
			break
		}
	}
	return p.badParameters(m, line[min(at, len(line)-1)])
}

func (p *preprocessor) badParameters(m *macro, at Token) (body []Token, ok bool) {
	p.failWithFix(at.Span, i18n.M("cpp.bad-parameters", "Name", m.name.Text), i18n.M("cpp.fix-parameters"))
	return nil, false
}

// pieces finds the operators and the parameters in a body.
func (p *preprocessor) pieces(m *macro, body []Token, positions map[string]int) ([]piece, bool) {
	isOperand := func(t *Token) bool {
		return t.Kind == Identifier && (positions[t.Text] != 0 || m.isVariadic && t.Text == "__VA_OPT__")
	}
	pieces := make([]piece, 0, len(body))
	for at := 0; at < len(body); at++ {
		var next piece
		for ; body[at].is("##"); at++ {
			if at == 0 || at == len(body)-1 {
				p.fail(body[at].Span, i18n.M("cpp.paste-at-end"))
				return nil, false
			}
			next.isPasted = true
		}
		next.Token = body[at]
		if m.isFunction && next.is("#") {
			if next.isQuoted = at+1 < len(body) && isOperand(&body[at+1]); next.isQuoted {
				at++
			} else if !p.isAssembly {
				p.fail(next.Span, i18n.M("cpp.quote-needs-parameter"))
				return nil, false
			}
		}
		if isOperand(&body[at]) {
			next.parameter = positions[body[at].Text]
			next.isOptional = next.parameter == 0
		}
		if next.isOptional {
			group, ok := optionalGroup(body[at+1:])
			if !ok {
				p.fail(body[at].Span, i18n.M("cpp.bad-va-opt"))
				return nil, false
			}
			if next.optional, ok = p.pieces(m, group, positions); !ok {
				return nil, false
			}
			at += len(group) + len("()")
		}
		next.FollowsSpace = next.FollowsSpace && len(pieces) > 0
		pieces = append(pieces, next)
	}
	return pieces, true
}

// optionalGroup returns what is inside the parentheses after __VA_OPT__.
func optionalGroup(tokens []Token) ([]Token, bool) {
	depth := 0
	for i := range tokens {
		switch t := &tokens[i]; {
		case t.is("("):
			depth++
		case depth == 0 || t.Text == "__VA_OPT__":
			return nil, false
		case t.is(")"):
			if depth--; depth == 0 {
				return tokens[1:i], true
			}
		}
	}
	return nil, false
}

// equals reports whether other may repeat m's definition (C17 6.10.3p2).
func (m *macro) equals(other *macro) bool {
	return m.compute == nil && m.isFunction == other.isFunction && m.isVariadic == other.isVariadic &&
		slices.Equal(m.parameters, other.parameters) && slices.EqualFunc(m.body, other.body, samePiece)
}

func samePiece(a, b piece) bool {
	return a.Text == b.Text && a.FollowsSpace == b.FollowsSpace && a.parameter == b.parameter &&
		a.isQuoted == b.isQuoted && a.isPasted == b.isPasted && slices.EqualFunc(a.optional, b.optional, samePiece)
}

func (p *preprocessor) undefine(d *directive) {
	if name, ok := p.macroName(d); ok {
		delete(p.macros, name.Text)
		p.expectEnd(d, d.line[1:])
	}
}
