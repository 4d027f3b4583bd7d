package parse

import (
	"stackglass/internal/cc/cpp"
	"stackglass/internal/cc/sema"
	"stackglass/internal/source"
)

// escape is what the parser panics with, to leave a construct that it cannot read.
type escape uint8

const (
	abandon       escape = iota + 1 // the innermost statement or declaration
	leaveFunction                   // all of them, and go on at the current token
)

// complain reports a syntax error, unless one that is already reported accounts for it: a line gets only one.
func (p *parser) complain(at source.Span, id string, values ...any) sema.Report {
	isEcho := p.at == p.lastError || endsOpen(p.peek(-1)) || endsOpen(p.tok) || p.lastError > 0 && sameLine(p.tokens[p.lastError-1].Span, at)
	if p.lastError = p.at; isEcho {
		return sema.Silent()
	}
	return p.c.Error(at, id, values...)
}

func sameLine(a, b source.Span) bool {
	return a.File != nil && a.File == b.File && a.Line() == b.Line()
}

// endsOpen reports whether t is what the preprocessor makes of a literal with no closing quote, which took the rest of its line.
func endsOpen(t *cpp.Token) bool {
	return (t.Text == `"?"` || t.Text == `'?'`) && !t.FromMacro && t.Span.File != nil && t.Span.Text() != t.Text &&
		t.Span.End >= t.Span.File.Line(t.Span.Line()).End
}

func (p *parser) fail(at source.Span, id string, values ...any) {
	p.complain(at, id, values...)
	panic(abandon)
}

// attempt runs read, and returns 0 if it finishes. Otherwise it leaves all that read had entered.
func (p *parser) attempt(read func()) (how escape) {
	point, nesting, links := p.c.Checkpoint(), p.nesting, p.links
	defer func() {
		p.nesting, p.links = nesting, links
		switch thrown := recover().(type) {
		case nil:
		case escape:
			if how = thrown; how == leaveFunction && nesting > 0 {
				panic(thrown)
			}
			p.c.Restore(point)
		default:
			panic(thrown)
		}
	}()
	read()
	return 0
}

// item reads a statement, a declaration or a member, and passes over the rest of it if it cannot be read.
func (p *parser) item(read func()) {
	start := p.at
	if p.c.HasTooManyErrors() {
		p.seek(len(p.tokens))
		if p.nesting > 0 {
			panic(leaveFunction)
		}
	} else if p.attempt(read) == abandon {
		p.skipItem(start)
	}
}

// skip passes over a token. A name in text that is skipped may have been declared there.
func (p *parser) skip() {
	if p.class == name {
		p.c.Forgive(p.text)
	}
	p.next()
}

// depthSince returns how many brackets of a kind were opened from an index on, and are still open.
func (p *parser) depthSince(start int, open, closing string) (depth int) {
	for _, t := range p.tokens[start:p.at] {
		switch t.Text {
		case open:
			depth++
		case closing:
			depth = max(depth-1, 0)
		}
	}
	return depth
}

func (p *parser) skipItem(start int) {
	for i := start; i < p.at; i++ {
		if t := &p.tokens[i]; t.Kind == cpp.Identifier && !p.c.IsDeclared(t.Text) {
			p.c.Forgive(t.Text)
		}
	}
	depth, failedAt, headEnd := p.depthSince(start, "{", "}"), p.at, 0
	for ; !p.atEnd(); p.skip() {
		startsNext := p.tok.StartsLine && p.class >= statementWord && p.text != "else" && (p.at == failedAt || p.peek(-1).Text != ",")
		switch {
		case p.text == "{":
			depth++
		case depth == 0 && p.at > start && (p.text == "}" || startsNext):
			return
		case p.text == "for":
			headEnd = p.afterParentheses(p.at + 1)
		case p.text == "}":
			if depth = max(depth-1, 0); depth == 0 && (p.peek(1).StartsLine || p.peek(1).Kind == cpp.EOF) && p.peek(1).Text != "else" {
				p.next()
				return
			}
		case p.text == ";" && depth == 0 && p.at >= headEnd && p.peek(1).Text != "else":
			p.next()
			return
		}
	}
}

// head reads the parentheses after if, while, for or switch. After an error in them, the body is still read.
func (p *parser) head(keyword string, read func()) {
	start, open := p.at, p.tok
	if p.text != "(" {
		p.complain(p.tok.Span, "csyntax.needs-parentheses", "Word", keyword).Fix("csyntax.fix-parentheses")
	} else if p.attempt(func() { p.next(); read(); p.closeWith(")", open) }) == 0 {
		return
	}
	depth := p.depthSince(start, "(", ")")
	for ; !p.atEnd() && p.text != "{" && p.text != "}" && (p.text != ";" || keyword == "for") && p.class != statementWord; p.skip() {
		switch p.text {
		case "(":
			depth++
		case ")":
			if depth--; depth == 0 && open.Text == "(" {
				p.next()
				return
			}
		}
	}
	p.lastError = p.at
}

// gap returns the empty span just after the last token read.
func (p *parser) gap() source.Span {
	at := p.peek(-1).Span
	at.Start = at.End
	return at
}

func (p *parser) missing(text string) sema.Report {
	return p.complain(p.gap(), "csyntax.missing", "Text", text).Fix("csyntax.fix-missing", "Before", p.peek(-1).Text)
}

// unexpected abandons the construct at a token that cannot stand where text must.
func (p *parser) unexpected(text string) {
	if p.atEnd() || p.tok.StartsLine {
		p.missing(text)
	} else {
		p.complain(p.tok.Span, "csyntax.unexpected", "Want", text, "Got", p.tok.Text).Fix("csyntax.fix-unexpected", "Before", p.peek(-1).Text)
	}
	panic(abandon)
}

func (p *parser) expect(text string) *cpp.Token {
	if p.text != text {
		p.unexpected(text)
	}
	return p.next()
}

// semicolon reads the ; that ends a statement or declaration.
func (p *parser) semicolon() {
	switch {
	case p.accept(";"):
	case p.text == ":" && p.peek(1).StartsLine:
		p.complain(p.tok.Span, "csyntax.unexpected", "Want", ";", "Got", ":").Fix("csyntax.fix-replace")
		p.next()
	case p.text == ")" || p.text == "]":
		p.complain(p.tok.Span, "csyntax.unopened", "Text", p.text).Fix("csyntax.fix-unopened")
		panic(abandon)
	case p.tok.StartsLine && p.text != "{" || p.atEnd() || p.text == "}" || p.class >= statementWord:
		p.missing(";")
	default:
		p.unexpected(";")
	}
}

// closeWith reads the ) or ] that matches open.
func (p *parser) closeWith(text string, open *cpp.Token) {
	switch {
	case p.accept(text):
	case p.text == ";" || p.text == "{" || p.text == "}" || p.atEnd() || p.class == statementWord || text == "]" && p.text == "=" ||
		p.tok.StartsLine && p.class != other:
		p.missing(text).Note(open.Span, "csyntax.opened-here")
	default:
		p.unexpected(text)
	}
}

// separator reads the comma between two items of a list, and reports whether another item follows.
func (p *parser) separator() bool {
	if p.accept(",") {
		return true
	}
	startsItem := p.class == name || isLiteral(p.tok) || p.class == typeWord
	if !startsItem || p.tok.StartsLine && !p.listGoesOn() {
		return false
	}
	p.missing(",")
	return true
}

// listGoesOn reports whether a bracket that is open now closes before the next semicolon.
func (p *parser) listGoesOn() bool {
	depth := 0
	for i := p.at; i < len(p.tokens) && p.tokens[i].Text != ";"; i++ {
		switch p.tokens[i].Text {
		case "(", "{":
			depth++
		case ")", "}":
			if depth--; depth < 0 {
				return true
			}
		}
	}
	return false
}

func (p *parser) needsName() {
	switch {
	case p.class > name && !p.tok.StartsLine:
		p.complain(p.tok.Span, "csyntax.keyword-as-name", "Name", p.tok.Text).Fix("cdeclare.fix-rename")
	case p.tok.FromMacro && p.tok.Span.File != nil && p.tok.Span != p.peek(-1).Span:
		p.complain(p.tok.Span, "csyntax.macro-as-name", "Name", p.tok.Span.Text()).Fix("cdeclare.fix-rename")
	case p.tok.Kind == cpp.Number:
		p.complain(p.tok.Span, "csyntax.needs-name", "Before", p.peek(-1).Text).Fix("csyntax.fix-digit-name")
	case p.text == "[":
		p.complain(p.tok.Span, "csyntax.needs-name", "Before", p.peek(-1).Text).Fix("csyntax.fix-brackets-after")
	default:
		p.complain(p.gap(), "csyntax.needs-name", "Before", p.peek(-1).Text)
	}
	panic(abandon)
}
