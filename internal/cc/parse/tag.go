package parse

import (
	"stackglass/internal/cc/ast"
	"stackglass/internal/cc/cpp"
	"stackglass/internal/cc/sema"
	"stackglass/internal/ctype"
)

var tagKinds = map[string]ctype.Kind{"struct": ctype.Struct, "union": ctype.Union, "enum": ctype.Enum}

// tag = ( "struct" | "union" | "enum" ) attributes [ name ] [ "{" body "}" attributes ]
func (p *parser) tag(s *specifiers) {
	keyword, at := p.take()
	kind, tag := tagKinds[keyword], sema.Word{At: at}
	var attributes sema.Attributes
	if p.attributes(&attributes); p.text != "{" {
		tag = p.word()
	}
	s.tagUse = sema.Mention
	switch {
	case p.text == "{" || kind != ctype.Enum && p.lacksOpeningBrace(at):
		s.tagUse = sema.Definition
	case p.text == ";" && !s.hasWords:
		s.tagUse = sema.Forward
	case kind == ctype.Enum && tag.Text == "class" && p.class == name && p.peek(1).Text == "{":
		p.cPlusPlus("enum class", tag.At, "csyntax.fix-rewrite")
		tag, s.tagUse = p.word(), sema.Definition
	}
	t := p.c.Tag(kind, tag.Text, s.tagUse, tag.At)
	if p.setType(s, t); s.tagUse != sema.Definition {
		return
	}
	p.descend()
	if kind == ctype.Enum {
		enum := p.enumerators(t)
		p.attributes(&attributes)
		enum.Finish(attributes.IsPacked)
	} else {
		lastError := p.lastError
		members := p.members()
		limit := p.packLimit(p.at - 1)
		p.attributes(&attributes)
		p.c.CompleteRecord(t, members, ctype.Packing{IsPacked: attributes.IsPacked, MinAlign: attributes.Align, MaxAlign: limit}, p.lastError != lastError)
	}
	p.nesting--
	s.Conventions = append(s.Conventions, attributes.Conventions...)
	if p.class == typeWord || p.class == statementWord && p.text != "asm" || p.atEnd() || p.text == "}" ||
		p.tok.StartsLine && (p.class == storageWord || p.c.Typedef(p.text) != nil && s.Storage != "typedef" && p.peek(1).Text != ";") {
		p.missing(";").Fix("csyntax.fix-after-body", "Kind", kind)
		s.isCutShort = true
	}
}

// enumerators = "{" name attributes [ "=" conditional ] { "," ... } [ "," ] "}"
func (p *parser) enumerators(t *ctype.Type) *sema.Enumeration {
	enum, open := p.c.BeginEnum(t), p.next()
	for {
		word := p.word()
		p.attributes(&sema.Attributes{})
		var value ast.Expr
		if links := p.links; p.accept("=") {
			value, p.links = p.conditional(), links
		}
		enum.Add(word, value)
		if p.text == ";" && p.at != p.lastError && (p.peek(1).Text == "}" || classOf(p.peek(1)) == name) {
			p.complain(p.tok.Span, "csyntax.unexpected", "Want", ",", "Got", ";").Fix("csyntax.fix-replace")
			p.next()
		} else if !p.separator() {
			break
		}
		if p.text == "}" {
			break
		}
	}
	p.closeList(open)
	return enum
}

// closeList reads the } of an enum or an initialiser.
func (p *parser) closeList(open *cpp.Token) {
	switch {
	case p.text == ";" && (p.openBraces > 0 || classOf(p.peek(1)) >= statementWord):
		p.missing("}").Note(open.Span, "csyntax.opened-here")
		p.openBraces--
	case p.text == ";" && p.peek(1).Text == "}":
		p.complain(p.tok.Span, "csyntax.unexpected", "Want", "}", "Got", ";").Fix("cdeclare.fix-delete-word", "Word", ";")
		p.seek(p.at + 2)
	default:
		p.expect("}")
	}
}

// members = "{" { member | static-assertion | ";" } "}"
func (p *parser) members() (list []ctype.Member) {
	open := p.openingBrace()
	for p.text != "}" {
		if p.atEnd() || p.openBraces > 0 && p.startsFunction() {
			p.missing("};").Note(open, "csyntax.opened-here")
			p.openBraces--
			return list
		}
		p.item(func() { p.member(&list) })
	}
	p.next()
	return list
}

// startsFunction reports whether a line starts here that looks like the head of a function's definition.
func (p *parser) startsFunction() bool {
	i := 0
	for i < maxNesting && (p.peek(i).Kind == cpp.Identifier || p.peek(i).Text == "*") {
		i++
	}
	return p.tok.StartsLine && p.peek(i).Text == "(" && p.tokens[p.afterParentheses(p.at+i)].Text == "{"
}

// member = specifiers [ field { "," field } ] ";"
// field  = declarator [ ":" conditional ] | ":" conditional
func (p *parser) member(list *[]ctype.Member) {
	if p.accept(";") {
		return
	}
	if p.text == "_Static_assert" {
		p.staticAssertion()
		return
	}
	s := p.specifiers()
	switch {
	case !s.hasWords:
		p.fail(p.tok.Span, "csyntax.needs-type")
	case p.text != ";" && !s.isCutShort:
		p.fields(s, list)
	case s.tagUse == sema.Definition && s.Type.IsRecord() && s.Type.Tag.Name == "":
		*list = append(*list, p.c.Field(&sema.Declaration{Specifiers: s.Specifiers, At: s.at}, nil))
	default:
		p.c.Warning(s.at, "csyntax.declares-nothing").Fix("csyntax.fix-declares-nothing")
	}
	// gcc lets the last member go without its semicolon.
	if p.text == "}" && !s.isCutShort {
		p.c.Warning(p.gap(), "csyntax.missing", "Text", ";").Fix("csyntax.fix-missing", "Before", p.peek(-1).Text)
	} else if !s.isCutShort {
		p.semicolon()
	}
}

func (p *parser) fields(s *specifiers, list *[]ctype.Member) {
	for more := true; more; more = p.accept(",") {
		d := &sema.Declaration{Specifiers: s.Specifiers, At: p.tok.Span}
		if p.text != ":" {
			d = p.declarator(s, named)
		}
		var width ast.Expr
		if p.accept(":") {
			width = p.conditional()
			p.attributes(&d.Attributes)
		}
		*list = append(*list, p.c.Field(d, width))
		switch {
		case p.text == "=":
			p.complain(p.tok.Span, "csyntax.member-value", "Name", d.Name).Fix("csyntax.fix-member-value")
			panic(abandon)
		case p.text == "{" && d.Parameters != nil:
			panic(abandon)
		}
	}
}
