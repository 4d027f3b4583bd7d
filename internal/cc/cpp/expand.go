package cpp

import (
	"slices"

	"stackglass/internal/i18n"
	"stackglass/internal/source"
)

// expansion is tokens that are read before the file goes on.
type expansion struct {
	tokens []Token
	// macro is switched off until they have been read. With none they are an argument or a directive's
	// line, which is expanded on its own: reading past its end gives EOF.
	macro *macro
}

// pending leaves the expansions that have been read, and returns the innermost of the others, or nil.
func (p *preprocessor) pending() *expansion {
	for n := len(p.expansions); n > 0; n-- {
		e := &p.expansions[n-1]
		if len(e.tokens) > 0 || e.macro == nil {
			return e
		}
		e.macro.isActive = false
		p.expansions = p.expansions[:n-1]
	}
	return nil
}

// next returns the next token as it stands. The end of any file gives EOF.
func (p *preprocessor) next() Token {
	e := p.pending()
	switch {
	case p.stopped:
		return Token{}
	case e == nil:
		return p.nextInFile()
	case len(e.tokens) == 0:
		return Token{}
	}
	t := e.tokens[0]
	e.tokens = e.tokens[1:]
	return t
}

func (p *preprocessor) parenthesisFollows() bool {
	if e := p.pending(); e != nil {
		return len(e.tokens) > 0 && e.tokens[0].is("(")
	}
	return p.input().ahead.is("(")
}

// macroFor returns the macro that t may expand as.
func (p *preprocessor) macroFor(t *Token) *macro {
	if t.Kind != Identifier || t.isSpent {
		return nil
	}
	m := p.macros[t.Text]
	if m != nil && m.isActive {
		t.isSpent = true
		return nil
	}
	return m
}

// expanded returns the next token after macro replacement.
func (p *preprocessor) expanded() Token {
	for {
		t := p.next()
		t.StartsLine, t.FollowsSpace = t.StartsLine || p.owesLine, t.FollowsSpace || p.owesSpace
		p.owesLine, p.owesSpace = false, false
		m := p.macroFor(&t)
		if m == nil {
			return t
		}
		if !t.FromMacro && p.nesting == 0 {
			p.use, p.workAtUse = t, p.work
		}
		if m.isFunction && !p.parenthesisFollows() {
			return t
		}
		if m.compute != nil {
			return p.computed(m, t)
		}
		c := call{macro: m, span: t.Span}
		if m.isFunction && !p.readArguments(&c) {
			return t
		}
		tokens := p.replacement(&c)
		m.isActive = true
		p.expansions = append(p.expansions, expansion{tokens, m})
		p.owesLine, p.owesSpace = t.StartsLine, t.FollowsSpace
	}
}

func (p *preprocessor) computed(m *macro, t Token) Token {
	if p.descend(t.Span) {
		t.Kind, t.Text = m.compute(p, &t)
		p.nesting--
	}
	t.FromMacro = true
	p.spendOnMacro([]Token{t})
	return t
}

// descend counts one more level of nesting, unless that is too many.
func (p *preprocessor) descend(at source.Span) bool {
	if p.nesting == maxNesting {
		p.stop(at, i18n.M("cpp.nesting-limit", "Limit", maxNesting), i18n.Message{})
		return false
	}
	p.nesting++
	return true
}

// expandAlone replaces the macros in tokens as if nothing followed them. read gives each token of the result.
func (p *preprocessor) expandAlone(tokens []Token, read func(*preprocessor) Token) []Token {
	outer := len(p.expansions)
	p.expansions = append(p.expansions, expansion{tokens: tokens})
	result := make([]Token, 0, len(tokens))
	for t := read(p); t.Kind != EOF; t = read(p) {
		result = append(result, t)
	}
	p.expansions = p.expansions[:min(outer, len(p.expansions))]
	return result
}

// call is one use of a macro.
type call struct {
	macro     *macro
	span      source.Span
	arguments []argument
	omitsRest bool // there is not even an empty argument for the "..."
}

type argument struct {
	written  []Token
	expanded []Token // nil until it is needed
}

// readArguments reads a call from its opening parenthesis on, and reports whether it fits the macro.
func (p *preprocessor) readArguments(c *call) bool {
	m := c.macro
	p.next()
	c.arguments = make([]argument, 0, len(m.parameters))
	tokens := make([]Token, 0, 8)
	for depth, start := 0, 0; ; {
		t := p.next()
		isLast := m.isVariadic && len(c.arguments) == len(m.parameters)-1
		switch {
		case t.Kind == EOF:
			p.failWithFix(c.span, i18n.M("cpp.open-call", "Name", m.name.Text), i18n.M("cpp.fix-open-call"))
			return false
		case depth == 0 && (t.is(")") || t.is(",") && !isLast):
			c.arguments = append(c.arguments, argument{written: tokens[start:]})
			start = len(tokens)
			if t.is(",") {
				continue
			}
			c.span = reach(c.span, t.Span)
			p.spendOnMacro(tokens)
			return p.checkArgumentCount(c)
		case t.is("("):
			depth++
		case t.is(")"):
			depth--
		case len(p.expansions) > 0:
			p.macroFor(&t) // its macro may be switched on again before the argument is expanded
		}
		tokens = append(tokens, t)
	}
}

func (p *preprocessor) checkArgumentCount(c *call) bool {
	m := c.macro
	got, want := len(c.arguments), len(m.parameters)
	isEmpty := got == 1 && len(c.arguments[0].written) == 0
	switch {
	case got == want || isEmpty && want == 0:
		c.omitsRest = isEmpty
		return true
	case m.isVariadic && got == want-1:
		c.arguments, c.omitsRest = append(c.arguments, argument{}), true
		return true
	case isEmpty:
		got = 0
	}
	d := source.Diagnostic{Severity: source.Error, Span: c.span, Notes: m.definitionNote()}
	if m.isVariadic {
		d.Message = i18n.M("cpp.too-few-arguments", "Name", m.name.Text, "Count", want-1, "Got", got)
	} else {
		d.Message = i18n.M("cpp.argument-count", "Name", m.name.Text, "Count", want, "Got", got)
	}
	if got > want && want > 0 {
		d.Fix = i18n.M("cpp.fix-comma")
	}
	p.report(d)
	return false
}

func (p *preprocessor) expandedArgument(c *call, index int) []Token {
	a := &c.arguments[index]
	switch {
	case a.expanded != nil:
	case !slices.ContainsFunc(a.written, func(t Token) bool { return t.Kind == Identifier && p.macros[t.Text] != nil }):
		a.expanded = a.written
	case p.descend(c.span):
		a.expanded = p.expandAlone(a.written, (*preprocessor).expanded)
		p.nesting--
	}
	return a.expanded
}
