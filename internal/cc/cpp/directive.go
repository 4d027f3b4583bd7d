package cpp

import (
	"strconv"
	"strings"

	"stackglass/internal/i18n"
	"stackglass/internal/source"
)

// directive is a line that starts with #.
type directive struct {
	hash, name Token
	line       []Token // what follows the name
}

func (d *directive) span() source.Span { return reach(d.hash.Span, d.lastSpan()) }

func (d *directive) lastSpan() source.Span {
	if len(d.line) == 0 {
		return d.name.Span
	}
	return d.line[len(d.line)-1].Span
}

// directiveNames are offered for a misspelt one, the commonest first.
var directiveNames = []string{"include", "define", "ifdef", "ifndef", "endif", "if", "else", "elif", "undef", "pragma", "error", "warning", "line"}

// nextInFile obeys directives up to the next token for the compiler.
func (p *preprocessor) nextInFile() Token {
	for !p.stopped {
		in := p.input()
		t := in.take()
		if p.spend(t.Span, 1); t.Kind == EOF {
			return t
		}
		if !t.StartsLine || !t.is("#") {
			if in.isSkipping() {
				continue
			}
			return t
		}
		if in.ahead.StartsLine {
			continue
		}
		d := directive{hash: t, name: in.take()}
		d.line = in.restOfLine()
		p.spend(t.Span, len(d.line))
		switch {
		case p.conditional(&d) || in.isSkipping():
		case d.name.Text != "pragma":
			p.obey(&d)
		case p.pragma(d.line):
			return Token{Kind: Pragma, Text: spell(d.line), Span: d.span(), IsSystem: t.IsSystem, StartsLine: true}
		}
	}
	return Token{}
}

func (p *preprocessor) obey(d *directive) {
	switch d.name.Text {
	case "define":
		p.define(d)
	case "undef":
		p.undefine(d)
	case "include", "include_next":
		p.include(d)
	case "line":
		p.renumber(d, p.expandAlone(d.line, (*preprocessor).expanded))
	case "error":
		p.fail(d.span(), i18n.M("cpp.user-error", "Text", spell(d.line)))
	case "warning":
		p.warn(d.span(), i18n.M("cpp.user-warning", "Text", spell(d.line)))
	case "ident", "sccs": // these only put a comment into an object file
	default:
		p.otherDirective(d)
	}
}

func (p *preprocessor) otherDirective(d *directive) {
	switch {
	case p.isAssembly: // # also starts a comment there
	case d.name.Kind == Number: // how gcc -E writes #line
		p.renumber(d, append([]Token{d.name}, d.line...))
	default:
		var fix i18n.Message
		if near := source.Nearest(d.name.Text, directiveNames); near != "" {
			fix = i18n.M("cpp.did-you-mean", "Name", "#"+near)
		} else {
			fix = i18n.M("cpp.fix-comment")
		}
		p.failWithFix(reach(d.hash.Span, d.name.Span), i18n.M("cpp.unknown-directive", "Name", d.name.Text), fix)
	}
}

func (p *preprocessor) expectEnd(d *directive, rest []Token) {
	if len(rest) > 0 && (!p.isAssembly || !rest[0].is("#")) {
		p.warn(reach(rest[0].Span, d.lastSpan()), i18n.M("cpp.extra-tokens", "Directive", d.name.Text))
	}
}

// renumber obeys #line. It changes only __LINE__ and __FILE__: a span is always a place in the real file.
func (p *preprocessor) renumber(d *directive, line []Token) {
	if len(line) > 0 {
		number, err := strconv.ParseUint(line[0].Text, 10, 31)
		if err == nil && (len(line) == 1 || line[1].Kind == String && line[1].Text[0] == '"') {
			in := p.input()
			in.lineOffset = int(number) - (d.lastSpan().Line() + 1)
			if len(line) > 1 {
				in.quotedName = line[1].Text
			}
			return
		}
	}
	p.fail(d.span(), i18n.M("cpp.bad-line"))
}

// pragma obeys a pragma that is for the preprocessor, and reports whether it is for the compiler instead.
func (p *preprocessor) pragma(line []Token) bool {
	if len(line) == 0 {
		return false
	}
	switch word := line[0].Text; {
	case word == "once":
		p.readOnce[p.input().key()] = true
	case word == "push_macro" || word == "pop_macro":
		p.saveOrRestore(line)
	case word == "GCC" && len(line) > 2 && line[1].Text == "error":
		p.fail(line[2].Span, i18n.M("cpp.user-error", "Text", unquote(line[2].Text)))
	case word == "GCC" && len(line) > 2 && line[1].Text == "warning":
		p.warn(line[2].Span, i18n.M("cpp.user-warning", "Text", unquote(line[2].Text)))
	default:
		return true
	}
	return false
}

func (p *preprocessor) saveOrRestore(line []Token) {
	if len(line) < 4 || !isStringInParentheses(line[1:4]) {
		p.fail(line[0].Span, i18n.M("cpp.needs-string", "Name", line[0].Text))
		return
	}
	name := unquote(line[2].Text)
	saved := p.saved[name]
	switch {
	case line[0].Text == "push_macro":
		p.saved[name] = append(saved, p.macros[name])
	case len(saved) > 0:
		p.macros[name], p.saved[name] = saved[len(saved)-1], saved[:len(saved)-1]
	}
}

func isStringInParentheses(t []Token) bool {
	return t[0].is("(") && t[1].Kind == String && t[2].is(")")
}

var unescaper = strings.NewReplacer(`\\`, `\`, `\"`, `"`)

// unquote undoes the # operator.
func unquote(text string) string {
	_, text, _ = strings.Cut(strings.TrimSuffix(text, `"`), `"`)
	return unescaper.Replace(text)
}

// pragmaOperator reads what follows _Pragma. If it is for the compiler, it makes t the pragma and returns true.
func (p *preprocessor) pragmaOperator(t *Token) bool {
	operand := []Token{p.expanded(), p.expanded(), p.expanded()}
	if !isStringInParentheses(operand) {
		p.fail(t.Span, i18n.M("cpp.needs-string", "Name", t.Text))
		return false
	}
	t.Span = reach(t.Span, operand[2].Span)
	line := p.lexText(unquote(operand[1].Text), t.Span)
	t.Kind, t.Text = Pragma, spell(line)
	return p.pragma(line)
}
