package parse

import (
	"slices"
	"strings"

	"stackglass/internal/cc/cpp"
	"stackglass/internal/cc/sema"
	"stackglass/internal/ctype"
	"stackglass/internal/source"
)

// specifiers is what stands before the declarators.
type specifiers struct {
	sema.Specifiers
	at source.Span
	// hasType is false if int is only implied. hasWords is false if there is nothing but attributes.
	hasType, hasWords, isInferred bool
	// tagUse is how a struct, union or enum is mentioned, if one is.
	tagUse sema.TagUse
	// isCutShort means that the ; after a body is missing, and has been reported.
	isCutShort bool

	words      []string // of a basic type
	qualifiers ctype.Qualifiers
}

// basicTypes holds every spelling of a basic type, with its words sorted.
var basicTypes = map[string]ctype.Kind{
	"void": ctype.Void, "_Bool": ctype.Bool, "float": ctype.Float, "double": ctype.Double, "double long": ctype.LongDouble,
	"char": ctype.Char, "char signed": ctype.SignedChar, "char unsigned": ctype.UnsignedChar,
	"short": ctype.Short, "int short": ctype.Short, "short signed": ctype.Short, "int short signed": ctype.Short,
	"short unsigned": ctype.UnsignedShort, "int short unsigned": ctype.UnsignedShort,
	"int": ctype.Int, "signed": ctype.Int, "int signed": ctype.Int, "unsigned": ctype.UnsignedInt, "int unsigned": ctype.UnsignedInt,
	"long": ctype.Long, "int long": ctype.Long, "long signed": ctype.Long, "int long signed": ctype.Long,
	"long unsigned": ctype.UnsignedLong, "int long unsigned": ctype.UnsignedLong,
	"long long": ctype.LongLong, "int long long": ctype.LongLong, "long long signed": ctype.LongLong, "int long long signed": ctype.LongLong,
	"long long unsigned": ctype.UnsignedLongLong, "int long long unsigned": ctype.UnsignedLongLong,
}

// specifiers = { storage | qualifier | attributes | type-word | tag | typeof | typedef-name }
func (p *parser) specifiers() *specifiers {
	s := &specifiers{at: p.tok.Span}
	s.IsSystem = p.tok.IsSystem && !p.tok.FromMacro
	for !s.isCutShort && p.specifier(s) {
	}
	s.at = p.since(s.at)
	switch {
	case s.Type != nil && len(s.words) > 0:
		if !p.c.IsBadType(s.Type) {
			p.twoTypes(s.at)
		}
		s.Type = p.c.BadType
	case len(s.words) > 0:
		slices.Sort(s.words)
		if kind, ok := basicTypes[strings.Join(s.words, " ")]; ok {
			s.Type = p.c.Types.Basic(kind)
		} else {
			p.twoTypes(s.at)
			s.Type = p.c.BadType
		}
	case s.Type == nil:
		s.Type = p.c.Types.Int
	}
	s.Type = p.c.Qualify(s.Type, s.qualifiers, s.at)
	return s
}

func (p *parser) twoTypes(at source.Span) {
	p.c.Error(at, "csyntax.two-types").Fix("csyntax.fix-two-types")
}

// specifier reads one, and reports whether there was one.
func (p *parser) specifier(s *specifiers) bool {
	switch {
	case p.atAttribute():
		p.attributes(&s.Attributes)
		return true
	case p.atStandardAttribute():
		p.complain(p.tok.Span, "csyntax.unsupported", "Name", "[[...]]").Fix("csyntax.fix-attribute")
		panic(abandon)
	case p.text == "__extension__":
		p.next()
		return true
	case p.text == "_Atomic" && p.peek(1).Text == "(":
		p.next()
		operand := p.typeInParentheses()
		if operand.Type.Qualifiers != 0 {
			p.c.Error(operand.At, "cdeclare.qualifier", "Word", "_Atomic()", "Type", operand.Type)
		}
		p.setType(s, p.c.Qualify(operand.Type, ctype.Atomic, operand.At))
		p.c.Defer(operand.Prelude...)
	case p.class == qualifierWord:
		s.qualifiers |= qualifiers[p.text]
		p.next()
	case p.class == storageWord:
		p.storage(s)
	case p.class == typeWord:
		p.typeSpecifier(s)
	case p.class != name || s.hasType || !p.namedType(s):
		return false
	}
	s.hasWords = true
	return true
}

func (p *parser) setType(s *specifiers, t *ctype.Type) {
	if s.Type != nil && !p.c.IsBadType(s.Type) {
		p.twoTypes(p.since(s.at))
		t = p.c.BadType
	}
	s.Type, s.hasType = t, true
}

func (p *parser) storage(s *specifiers) {
	switch text, at := p.take(); text {
	case "inline":
		s.IsInline = true
	case "_Noreturn":
		s.IsNoReturn = true
	case "_Thread_local":
		s.IsThreadLocal = true
	case "_Alignas":
		if p.startsTypeName() {
			operand := p.typeInParentheses()
			s.AlignAs = max(s.AlignAs, p.c.Alignment(p.c.AlignOfType(operand, false, operand.At)))
			return
		}
		open := p.expect("(")
		s.AlignAs = max(s.AlignAs, p.c.Alignment(p.conditional()))
		p.closeWith(")", open)
	default:
		if text == "extern" && p.tok.Kind == cpp.String {
			p.cPlusPlus("extern "+p.text, sema.Join(at, p.tok.Span), "csyntax.fix-extern-c")
			p.next()
		}
		if s.Storage != "" {
			p.c.Error(at, "csyntax.two-storages", "Word", text, "Other", s.Storage).Fix("cdeclare.fix-delete-word")
			return
		}
		s.Storage, s.StorageAt = text, at
	}
}

func (p *parser) typeSpecifier(s *specifiers) {
	switch p.text {
	case "struct", "union", "enum":
		p.tag(s)
	case "typeof":
		p.next()
		p.setType(s, p.typeOf())
	case "__auto_type":
		p.next()
		p.setType(s, p.c.Types.Int)
		s.isInferred = true
	default:
		if _, isBasic := basicTypes[p.text]; isBasic {
			s.words, s.hasType = append(s.words, p.text), true
		} else {
			p.c.Unsupported(p.tok.Span, p.text)
			s.Type, s.hasType = p.c.BadType, true
		}
		p.next()
	}
}

// typeof = "typeof" "(" ( type-name | expression ) ")"
func (p *parser) typeOf() *ctype.Type {
	var operand sema.TypeName
	if p.startsTypeName() {
		operand = p.typeInParentheses()
	} else {
		open := p.expect("(")
		operand = p.c.TypeOfOperand(p.unevaluated(true, p.expression), "typeof")
		p.closeWith(")", open)
	}
	p.c.Defer(operand.Prelude...)
	return operand.Type
}

// namedType reads a name as the type, if it is one or stands where only a type can.
func (p *parser) namedType(s *specifiers) bool {
	t := p.c.Typedef(p.text)
	if t == nil {
		p.refuseCPlusPlus()
		if !p.standsAsType() && p.peek(1).Text != "*" {
			return false
		}
		t = p.unknownType()
		// A misspelt static or unsigned has the real type after it.
		if next := p.peek(1); classOf(next) == typeWord || p.c.Typedef(next.Text) != nil && classOf(p.peek(2)) == name {
			p.next()
			return true
		}
	}
	p.next()
	p.setType(s, t)
	return true
}

func (p *parser) unknownType() *ctype.Type {
	if p.text == "function" && p.peek(2).Text == "(" && !p.Strict {
		p.c.Warning(p.tok.Span, "csyntax.function-word", "Name", p.peek(1).Text).Fix("csyntax.fix-function-word")
		return p.c.Types.Int
	}
	if p.c.IsDeclared(p.text) {
		p.c.Error(p.tok.Span, "csyntax.not-a-type", "Name", p.text)
		return p.c.BadType
	}
	return p.c.UnknownType(p.text, p.tok.Span, declarationWords)
}

// standsAsType reports whether a name that is no type is followed by what looks like a declarator.
func (p *parser) standsAsType() bool {
	next := p.peek(1)
	if class := classOf(next); class == name || class >= typeWord {
		return !next.StartsLine || !p.c.InFunction()
	}
	stars := 0
	for stars < maxNesting && p.peek(1+stars).Text == "*" {
		stars++
	}
	after := p.peek(1 + stars)
	return stars > 0 && !p.c.IsDeclared(p.text) &&
		(after.Text == ")" || classOf(after) == name && !p.c.IsDeclared(after.Text) && isOneOf(p.peek(2+stars).Text, "= ; , [ ("))
}

// startsTypeName reports whether a type name starts just after the current (.
func (p *parser) startsTypeName() bool {
	t := p.peek(1)
	switch class := classOf(t); {
	case class != name:
		return class >= typeWord
	case p.c.IsDeclared(t.Text):
		return p.c.Typedef(t.Text) != nil
	}
	// An unknown type in a cast: (T *) or (T) x.
	next, after := p.peek(2), p.peek(3)
	return next.Text == "*" && (after.Text == ")" || after.Text == "*" && p.peek(4).Text == ")") ||
		next.Text == ")" && !after.StartsLine && (classOf(after) == name || isLiteral(after))
}

// type-name = specifiers abstract-declarator
func (p *parser) typeName() sema.TypeName {
	p.descend()
	mark, start := p.c.PreludeMark(), p.tok.Span
	s := p.specifiers()
	if !s.hasWords && p.class == name {
		s.Type, s.hasType = p.unknownType(), true
		p.next()
	} else if !s.hasWords || s.isInferred {
		p.fail(p.tok.Span, "csyntax.needs-type")
	}
	d := p.declarator(s, unnamed)
	p.nesting--
	return p.c.TypeName(d, mark, p.since(start))
}

func (p *parser) typeInParentheses() sema.TypeName {
	open := p.expect("(")
	operand := p.typeName()
	p.closeWith(")", open)
	return operand
}
