package gas

import (
	"slices"
	"strconv"
	"strings"

	"stackglass/internal/asm/parse"
	"stackglass/internal/i18n"
)

type macro struct {
	parameters []parameter
	body       []parse.Line
}

type parameter struct {
	name, fallback string
	// A variadic parameter takes all the arguments that are left.
	required, variadic bool
}

var blockEnds = map[string]string{".macro": ".endm", ".rept": ".endr", ".rep": ".endr", ".irp": ".endr", ".irpc": ".endr"}

// nesting returns what tells whether a line opens (1) or closes (-1) a block that ends with end.
func (r *reader) nesting(end string) func(parse.Line) int {
	var tokens []parse.Token
	return func(line parse.Line) int {
		tokens = r.Lex(tokens[:0], line)
		switch word := directiveName(tokens[labelsLength(tokens):]); {
		case blockEnds[word] == end:
			return 1
		case word == end:
			return -1
		}
		return 0
	}
}

func (r *reader) block(directive parse.Token, body []parse.Line) {
	switch directive.Lower() {
	case ".macro":
		r.defineMacro(body)
		r.End()
	case ".rept", ".rep":
		count := r.Constant()
		r.End()
		r.Nest(directive.Span, func() {
			for ; count > 0 && len(body) > 0 && !r.Log.Stopped() && !r.leavingMacro && !r.ended; count-- {
				r.lines(body)
			}
		})
	default:
		name := r.ExpectWord().Text
		r.Accept(",")
		var values []string
		for !r.AtEnd() {
			values = append(values, r.argument())
		}
		if directive.Is(".irpc") {
			values = strings.Split(strings.Join(values, ""), "")
		}
		r.End()
		r.Nest(directive.Span, func() {
			for _, value := range values {
				r.lines(r.substitute(body, map[string]string{name: value}))
			}
		})
	}
}

// defineMacro takes: name { [ "," ] parameter [ ":req" | ":vararg" ] [ "=" default ] }
func (r *reader) defineMacro(body []parse.Line) {
	name, m := r.ExpectWord(), &macro{body: body}
	for r.Accept(","); !r.AtEnd(); r.Accept(",") {
		p := parameter{name: r.ExpectWord().Text}
		if r.Accept(":") {
			if p.required = r.Accept("req"); !p.required {
				p.variadic = true
				r.Expect("vararg")
			}
		}
		if r.Accept("=") {
			p.fallback = r.argument()
		}
		m.parameters = append(m.parameters, p)
	}
	if r.macros[name.Lower()] != nil {
		r.Fail(name.Span, i18n.M("asm.redefined", "Name", name.Text), i18n.M("asm.fix-rename"))
	}
	if !r.Failed() {
		r.macros[name.Lower()] = m
	}
}

// argument takes the text up to a comma, or up to a blank between two values, and that comma.
func (r *reader) argument() string {
	rest, depth, n := r.Rest(), 0, 0
	for ; n < len(rest); n++ {
		t := rest[n]
		if depth == 0 && (t.Is(",") || n > 0 && t.Spaced && endsValue(rest[n-1]) && startsValue(t)) {
			break
		}
		if t.Is("(") || t.Is("[") {
			depth++
		} else if t.Is(")") || t.Is("]") {
			depth--
		}
		r.Next()
	}
	r.Accept(",")
	if n == 1 && rest[0].Kind == parse.String && rest[0].Text[0] == '"' {
		return rest[0].Text[1 : len(rest[0].Text)-1]
	}
	return parse.Join(rest[:n])
}

func endsValue(t parse.Token) bool { return t.Kind != parse.Punct || t.Is(")") || t.Is("]") }

func startsValue(t parse.Token) bool { return t.Kind != parse.Punct || t.Is("%") || t.Is("$") }

func (r *reader) useMacro(m *macro) {
	use := parse.SpanOf(r.Rest())
	name := r.Next()
	values := map[string]string{"@": strconv.Itoa(r.serial)}
	r.serial++
	for position := 0; !r.AtEnd() && r.Spend(len(m.parameters), use); position++ {
		keyword := r.Peek().Text
		switch {
		case r.PeekAt(1).Is("=") && slices.ContainsFunc(m.parameters, func(p parameter) bool { return p.name == keyword }):
			r.Next()
			r.Next()
			values[keyword] = r.argument()
		case position >= len(m.parameters):
			r.Fail(parse.SpanOf(r.Rest()), i18n.M("asm.macro-arguments", "Name", name.Text, "Want", len(m.parameters), "Got", position+1))
		case m.parameters[position].variadic:
			values[m.parameters[position].name] = parse.Join(r.Rest())
			r.Skip()
		default:
			values[m.parameters[position].name] = r.argument()
		}
	}
	for _, p := range m.parameters {
		if values[p.name] == "" {
			if values[p.name] = p.fallback; p.required {
				r.Fail(use, i18n.M("asm.macro-argument-missing", "Name", name.Text, "Parameter", p.name))
			}
		}
	}
	if !r.Failed() && r.Spend(len(m.parameters), use) {
		r.End()
		r.Expand(use, func() { r.lines(r.substitute(m.body, values)) })
		r.leavingMacro = false
	}
}

// substitute replaces each \name in body by its value, and drops each \().
func (r *reader) substitute(body []parse.Line, values map[string]string) []parse.Line {
	var out []parse.Line
	for _, line := range body {
		if !r.Spend(1+len(line.Text)/8, line.Span) {
			return nil
		}
		if strings.Contains(line.Text, `\`) {
			if tokens := r.Lex(nil, line); len(tokens) > 0 {
				line.Span = parse.SpanOf(tokens)
			}
			line.Text, line.Made = r.substituteLine(line, values), true
		}
		out = append(out, line)
	}
	return out
}

func (r *reader) substituteLine(line parse.Line, values map[string]string) string {
	var out strings.Builder
	for rest := line.Text; ; {
		before, after, found := strings.Cut(rest, `\`)
		if out.WriteString(before); !found {
			return out.String()
		}
		name := after[:len(after)-len(strings.TrimLeft(after, nameCharacters))]
		if strings.HasPrefix(after, "@") {
			name = "@"
		}
		value, known := values[name]
		switch {
		case strings.HasPrefix(after, "()"):
			name, value = "()", ""
		case !known:
			value = `\` + name
		}
		if !r.Spend(len(value), line.Span) {
			return ""
		}
		out.WriteString(value)
		rest = after[len(name):]
	}
}

const nameCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.$"

func isConditional(word string) bool {
	return strings.HasPrefix(word, ".if") || word == ".else" || word == ".elseif" || word == ".endif"
}

func (r *reader) conditional(conditions *parse.Conditions, word string, tokens []parse.Token) {
	test := func() bool {
		r.Begin(tokens)
		holds := r.test(r.Next())
		r.End()
		return holds
	}
	switch word {
	case ".elseif":
		r.ElseIf(conditions, tokens[0], test)
	case ".else":
		r.ElseIf(conditions, tokens[0], nil)
	case ".endif":
		r.EndIf(conditions, tokens[0])
	default:
		conditions.If(tokens[0], test)
	}
}

func (r *reader) test(directive parse.Token) bool {
	switch word := directive.Lower(); word {
	case ".if", ".ifne", ".elseif":
		return r.Constant() != 0
	case ".ifeq":
		return r.Constant() == 0
	case ".ifgt", ".ifle":
		return r.Constant() > 0 == (word == ".ifgt")
	case ".iflt", ".ifge":
		return r.Constant() < 0 == (word == ".iflt")
	case ".ifdef", ".ifndef", ".ifnotdef":
		s := r.Object.Lookup(r.ExpectWord().Text)
		return (s != nil && s.IsDefined()) == (word == ".ifdef")
	case ".ifb", ".ifnb":
		defer r.Skip()
		return r.AtEnd() == (word == ".ifb")
	case ".ifc", ".ifnc", ".ifeqs", ".ifnes":
		first := r.argument()
		return first == r.argument() == (word == ".ifc" || word == ".ifeqs")
	}
	r.failOnDirective(directive)
	return false
}
