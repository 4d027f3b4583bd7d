package parse

import (
	"stackglass/internal/cc/ast"
	"stackglass/internal/cc/cpp"
	"stackglass/internal/cc/sema"
	"stackglass/internal/ctype"
	"stackglass/internal/source"
)

// translation-unit = { declaration | function-definition | asm | static-assertion | ";" }
func (p *parser) translationUnit() {
	for !p.atEnd() {
		p.item(p.externalDeclaration)
	}
}

func (p *parser) externalDeclaration() {
	for p.accept("__extension__") {
	}
	switch {
	case p.accept(";"):
	case p.text == "asm":
		p.c.FileAsm(p.asm())
	case p.text == "_Static_assert":
		p.staticAssertion()
	case p.text == "}":
		if p.openBraces < 0 || p.lastError < 0 {
			p.complain(p.tok.Span, "csyntax.unopened", "Text", "}").Fix("csyntax.fix-unopened")
		}
		p.openBraces++
		p.next()
	case p.looksLikeStatement():
		p.strayStatements()
	default:
		p.declaration(nil, false)
	}
}

// looksLikeStatement reports whether what starts here, outside any function, can only be a statement.
func (p *parser) looksLikeStatement() bool {
	if p.class != name || p.c.Typedef(p.text) != nil {
		return p.class == statementWord || p.text == "{"
	}
	next, after := p.peek(1).Text, p.peek(2)
	if next == "(" {
		return isLiteral(after) || after.Text == "&" || p.openBraces < 0 && p.tokens[p.afterParentheses(p.at+1)].Text == ";"
	}
	_, isUpdate := updateOperator(next)
	return isUpdate || next == "." || next == "->" || next == "++" || next == "--" ||
		next == "=" && p.openBraces < 0 || next == "[" && p.c.IsDeclared(p.text) && p.peek(4).Text == "=" && p.peek(5).Text != "{"
}

// strayStatements reports a statement outside any function. If the file has a } too many, that ended the function early.
func (p *parser) strayStatements() {
	report := p.complain(p.tok.Span, "csyntax.outside-function").Fix("csyntax.fix-outside-function")
	if p.openBraces >= 0 {
		panic(abandon)
	}
	report.Fix("csyntax.fix-closed-early")
	for depth := 1; depth > 0 && !p.atEnd(); p.skip() {
		switch p.text {
		case "{":
			depth++
		case "}":
			depth--
		}
	}
	p.openBraces++
}

// static-assertion = "_Static_assert" "(" conditional [ "," string ] ")" ";"
func (p *parser) staticAssertion() {
	p.next()
	open := p.expect("(")
	condition, text := p.conditional(), ""
	if p.accept(",") {
		text = p.c.Text(p.quoted())
	}
	p.closeWith(")", open)
	p.c.StaticAssert(condition, text)
	p.semicolon()
}

// startsDeclaration reports whether the item of a block that starts here is a declaration.
func (p *parser) startsDeclaration() bool {
	switch {
	case p.text == "__extension__":
		start := p.at
		defer p.seek(start)
		for p.accept("__extension__") {
		}
		return p.startsDeclaration()
	case p.class != name:
		return p.class >= typeWord || p.atStandardAttribute()
	case p.c.IsDeclared(p.text):
		return p.c.Typedef(p.text) != nil
	}
	return p.standsAsType()
}

// declaration = specifiers [ declarator [ "=" initializer ] { "," ... } ] ";"
//
// In a block it adds its statements to items.
func (p *parser) declaration(items *[]ast.Stmt, isInFor bool) {
	mark, start, first := p.c.PreludeMark(), p.tok.Span, p.at
	s := p.specifiers()
	switch {
	case s.isCutShort:
		return
	case p.text == ";":
		if s.hasWords && !p.c.IsBadType(s.Type) && (s.tagUse == sema.Mention || s.Storage != "" || s.Type.IsRecord() && s.Type.Tag.Name == "") {
			p.c.Warning(s.at, "csyntax.declares-nothing").Fix("csyntax.fix-declares-nothing")
		}
	case !s.hasWords && p.class != name && p.text != "*" && p.text != "(":
		p.fail(p.tok.Span, "csyntax.needs-declaration", "Got", p.tok.Text)
	}
	if isInFor && (s.Storage != "" && s.Storage != "auto" && s.Storage != "register" || s.tagUse != sema.Mention && (s.Type.Kind == ctype.Enum || s.Type.Tag.Name != "")) {
		p.c.Error(s.at, "csyntax.for-declaration").Fix("csyntax.fix-for-declaration")
	}
	for count := 0; p.text != ";" || count > 0; count++ {
		lastError := p.lastError
		d := p.declarator(s, named)
		if p.lastError != lastError || p.class == other && !p.tok.StartsLine && !isOneOf(p.text, "= , ; { }") {
			p.c.Spoil(d)
		}
		if count == 0 && d.Parameters != nil && p.startsBody(d) {
			p.functionDefinition(d, first)
			return
		}
		if isInFor && d.Type.Kind == ctype.Function {
			p.c.Error(d.At, "csyntax.for-declaration").Fix("csyntax.fix-for-declaration")
		}
		p.initDeclarator(d, s, start, mark, items)
		if !p.declaratorSeparator(isInFor) {
			break
		}
		start = p.tok.Span
	}
	if prelude := p.c.TakePrelude(mark); items != nil {
		*items = append(*items, sema.Evaluations(prelude)...)
	}
	p.semicolon()
}

func (p *parser) declaratorSeparator(isInFor bool) bool {
	switch next := p.peek(1); {
	case p.text == "," && classOf(next) == typeWord:
		p.complain(p.tok.Span, "csyntax.unexpected", "Want", ";", "Got", ",").Fix("csyntax.fix-one-type")
		p.text = ";"
		return false
	case p.text == ":" && isInFor:
		p.cPlusPlus("for (x : y)", p.tok.Span, "csyntax.fix-range-for")
		panic(abandon)
	case p.class == name && !p.tok.StartsLine && (next.Text == ";" || next.Text == "," || next.Text == "=") && !p.c.IsDeclared(p.text):
		p.missing(",").Fix("csyntax.fix-two-names")
		return true
	}
	return p.accept(",")
}

func (p *parser) initDeclarator(d *sema.Declaration, s *specifiers, start source.Span, mark int, items *[]ast.Stmt) {
	if p.text == "{" && !p.tok.StartsLine && d.Type.Kind != ctype.Function && !p.c.AtFileScope() {
		p.missing("=")
	}
	hasInitializer := p.accept("=") || p.text == "{" && p.lastError == p.at
	var init *sema.Init
	if s.isInferred && hasInitializer && p.text != "{" && d.Type == s.Type {
		init = p.initializer()
		p.c.Infer(d, init.Value)
	} else if s.isInferred {
		p.c.Error(d.At, "csyntax.auto-type")
	}
	symbol := p.c.Declare(d, hasInitializer)
	var stores *ast.Initializer
	if hasInitializer {
		outer := p.c.InStaticInitializer
		if p.c.InStaticInitializer = symbol != nil && symbol.Storage != ast.Automatic; init == nil {
			init = p.initializer()
		}
		if p.c.InStaticInitializer = outer; symbol != nil {
			stores = p.c.Initialize(symbol, init)
		}
	}
	if items == nil {
		return
	}
	*items = append(*items, sema.Evaluations(p.c.TakePrelude(mark))...)
	if symbol != nil && symbol.Storage == ast.Automatic {
		*items = append(*items, &ast.Declaration{Placed: ast.Placed{At: p.since(start)}, Symbol: symbol, Init: stores})
	}
}

// initializer = assignment | "{" [ designators ] initializer { "," ... } [ "," ] "}"
func (p *parser) initializer() *sema.Init {
	if p.text != "{" {
		links := p.links
		value := p.assignment()
		p.links = links
		return &sema.Init{At: value.Span(), Value: value}
	}
	p.descend()
	open, init := p.next(), &sema.Init{}
	for p.text != "}" {
		designators := p.designators()
		item := p.initializer()
		item.Designators = designators
		if init.List = append(init.List, item); p.text == "{" {
			p.missing(",")
		} else if !p.separator() {
			break
		}
	}
	p.closeList(open)
	p.nesting--
	init.At = p.since(open.Span)
	return init
}

// designators = { "." name | "[" conditional [ "..." conditional ] "]" } "=" | name ":"
func (p *parser) designators() (list []sema.Designator) {
	if p.class == name && p.peek(1).Text == ":" && !p.scopeOperatorFollows() { // GNU C's old form
		word := p.word()
		p.next()
		return []sema.Designator{{At: word.At, Member: word.Text}}
	}
	for p.text == "." || p.text == "[" {
		if len(list) >= maxNesting {
			p.giveUp("csyntax.too-deep", maxNesting)
		}
		if open := p.next(); open.Text == "." {
			word := p.word()
			list = append(list, sema.Designator{At: word.At, Member: word.Text})
		} else {
			links := p.links
			d := sema.Designator{Index: p.conditional()}
			if p.accept("...") {
				d.Last = p.conditional()
			}
			p.closeWith("]", open)
			d.At, p.links = p.since(open.Span), links
			list = append(list, d)
		}
	}
	// GNU C lets a lone index go without its =.
	if len(list) > 1 || len(list) == 1 && (list[0].Index == nil || p.text == "=") {
		p.expect("=")
	}
	return list
}

// startsBody reports whether the body of the function d starts here, and repairs the slips that hide one.
func (p *parser) startsBody(d *sema.Declaration) bool {
	switch {
	case d.Storage == "typedef":
		return false
	case p.text == "{":
		return true
	case !p.c.AtFileScope():
		return false
	case p.text == ";" && p.peek(1).Text == "{":
		p.complain(p.tok.Span, "csyntax.semicolon-before-body").Fix("cdeclare.fix-delete-word", "Word", ";")
		return p.accept(";")
	case len(d.Parameters.Names) > 0 && p.startsDeclaration() && p.openBraces >= 0:
		return true
	}
	return p.openBraces < 0 && p.tok.StartsLine && p.tok.Kind == cpp.Identifier
}

// function-definition = specifiers declarator { declaration } block
func (p *parser) functionDefinition(d *sema.Declaration, first int) {
	if p.c.InFunction() {
		p.nestedFunction(d, first)
	}
	if len(d.Parameters.Names) > 0 {
		p.oldParameters(d)
	}
	if p.text != "{" && p.openBraces >= 0 {
		p.unexpected("{")
	}
	body := &ast.Block{Placed: ast.Placed{At: p.openingBrace()}}
	p.functionStart = p.at - 1
	body.Items = p.c.BeginFunction(d)
	p.blockItems(body)
	p.c.EndFunction(body, p.since(p.tokens[first].Span))
}

// nestedFunction handles a definition inside another. Most often the } before it is missing.
func (p *parser) nestedFunction(d *sema.Declaration, first int) {
	if p.openBraces > 0 {
		p.seek(first)
		p.unclosedBlock()
	}
	p.complain(d.At, "csyntax.nested-function", "Name", d.Name).Fix("csyntax.fix-nested-function")
	panic(abandon)
}

func (p *parser) oldParameters(function *sema.Declaration) {
	declared := p.c.OpenPrototype()
	for p.text != "{" && p.openBraces >= 0 && p.startsDeclaration() {
		s := p.specifiers()
		for more := p.text != ";"; more; more = p.accept(",") {
			p.c.DeclareParameter(declared, p.declarator(s, oldParameter))
		}
		p.semicolon()
	}
	p.c.ClosePrototype(declared)
	p.c.OldParameters(function.Parameters, declared)
}
