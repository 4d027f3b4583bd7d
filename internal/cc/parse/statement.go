package parse

import (
	"stackglass/internal/cc/ast"
	"stackglass/internal/cc/cpp"
	"stackglass/internal/cc/sema"
	"stackglass/internal/source"
)

func empty(at source.Span) *ast.Block { return &ast.Block{Placed: ast.Placed{At: at}, Close: at} }

// block = "{" { label | declaration | statement } "}"
func (p *parser) block() *ast.Block {
	block := &ast.Block{Placed: ast.Placed{At: p.openingBrace()}}
	p.c.OpenScope()
	p.blockItems(block)
	p.c.CloseBlock(block)
	return block
}

// blockItems reads up to and including the }. It reports whether the last item is an expression.
func (p *parser) blockItems(block *ast.Block) (endsInExpression bool) {
	p.descend()
	read := func() {
		switch {
		case p.label(&block.Items):
		case p.text == "_Static_assert":
			p.staticAssertion()
		case p.accept("__label__"):
			for more := true; more; more = p.accept(",") {
				p.c.LocalLabel(p.word())
			}
			p.semicolon()
		case !p.repairKeyword() && p.startsDeclaration():
			endsInExpression = false
			p.declaration(&block.Items, false)
		case p.accept(";"):
		default:
			statement := p.unlabeledStatement()
			_, endsInExpression = statement.(*ast.Evaluate)
			block.Items = append(block.Items, statement)
		}
	}
	for p.text != "}" {
		if p.atEnd() && p.openBraces <= 0 && p.lastError >= 0 { // it went with text that was skipped
			panic(leaveFunction)
		} else if p.atEnd() {
			p.unclosedBlock()
		}
		p.item(read)
	}
	p.nesting--
	block.Close = p.next().Span
	return endsInExpression
}

// label = name ":" | "case" conditional [ "..." conditional ] ":" | "default" ":"
//
// It reports whether there was one.
func (p *parser) label(items *[]ast.Stmt) bool {
	start := p.tok.Span
	var low, high ast.Expr
	switch {
	case p.class == name && p.peek(1).Text == ":" && !p.scopeOperatorFollows():
		*items = append(*items, p.c.Label(p.word()))
		p.next()
		if p.class == attributeWord && classOf(p.afterAttributes(p.at)) < typeWord {
			p.attributes(&sema.Attributes{})
		}
		return true
	case p.accept("case"):
		if low = p.conditional(); p.accept("...") {
			high = p.conditional()
		}
	case !p.accept("default"):
		return false
	}
	switch {
	case p.accept(":"):
	case p.text == ";":
		p.complain(p.tok.Span, "csyntax.unexpected", "Want", ":", "Got", ";").Fix("csyntax.fix-replace")
		p.next()
	case p.text == ",":
		p.complain(p.tok.Span, "csyntax.unexpected", "Want", ":", "Got", ",").Fix("csyntax.fix-many-cases")
		panic(abandon)
	default:
		p.missing(":")
	}
	*items = append(*items, p.c.Case(low, high, p.since(start)))
	return true
}

// repairKeyword reports a misspelt keyword at the start of a statement, and reads it as what was meant.
func (p *parser) repairKeyword() bool {
	if p.class != name || p.c.IsDeclared(p.text) {
		return false
	}
	meant, next := source.Nearest(p.text, statementWords), p.peek(1)
	isElseIf := p.text == "elif" || p.text == "elseif" || p.text == "elsif"
	if isElseIf {
		meant = "if"
	}
	var fits bool
	switch meant {
	case "if", "for", "while", "switch":
		after := &p.tokens[p.afterParentheses(p.at+1)]
		fits = next.Text == "(" && (after.Text == "{" || after.Kind == cpp.Identifier && (!after.StartsLine || indentation(after.Span) > indentation(p.tok.Span)))
	case "else", "do":
		fits = next.Text == "{" || next.Text == "if"
	case "return", "case", "goto":
		fits = isLiteral(next) || p.c.IsDeclared(next.Text)
	}
	if !fits {
		return false
	}
	report := p.complain(p.tok.Span, "csyntax.not-a-keyword", "Name", p.text).Fix("cexpr.did-you-mean", "Near", meant)
	if isElseIf {
		report.Fix("cexpr.did-you-mean", "Near", "else if")
	}
	p.text, p.class = meant, statementWord
	return true
}

// statement = { label } unlabeled-statement
//
// It is the body of an if, a loop or a switch, and so a scope of its own.
func (p *parser) statement() ast.Stmt {
	if p.lacksOpeningBrace(p.peek(-1).Span) {
		return p.block()
	}
	p.descend()
	p.c.OpenScope()
	start := p.tok.Span
	var items []ast.Stmt
	for p.label(&items) {
	}
	if p.class == attributeWord && p.afterAttributes(p.at).Text == ";" {
		p.attributes(&sema.Attributes{})
	}
	var statement ast.Stmt = empty(start)
	switch {
	case !p.repairKeyword() && p.startsDeclaration():
		p.complain(p.tok.Span, "csyntax.declaration-as-body").Fix("csyntax.fix-declaration-as-body")
		panic(abandon)
	case p.text == "}" || p.atEnd():
		p.complain(p.gap(), "csyntax.needs-body").Fix("csyntax.fix-needs-body")
	default:
		statement = p.unlabeledStatement()
	}
	p.c.CloseScope()
	p.nesting--
	if items == nil {
		return statement
	}
	return &ast.Block{Placed: ast.Placed{At: start}, Items: append(items, statement), Close: p.peek(-1).Span}
}

func (p *parser) unlabeledStatement() ast.Stmt {
	start := p.tok.Span
	switch p.text {
	case "{":
		return p.block()
	case ";":
		return empty(p.next().Span)
	case "if":
		return p.ifStatement()
	case "while", "for":
		return p.loop()
	case "do":
		return p.doWhile()
	case "switch":
		return p.switchStatement()
	case "goto", "break", "continue", "return":
		return p.jump()
	case "asm":
		return p.asm()
	case "else":
		p.complain(start, "csyntax.stray-else").Fix("csyntax.fix-stray-else")
		p.next()
		return p.statement()
	case "case", "default": // only a repaired word gets here
		var items []ast.Stmt
		p.label(&items)
		return items[0]
	}
	x := p.expression()
	p.semicolon()
	return &ast.Evaluate{Placed: ast.Placed{At: p.since(start)}, X: p.c.Value(x)}
}

// condition = keyword "(" expression ")"
func (p *parser) condition(check func(ast.Expr) ast.Expr) (x ast.Expr, head source.Span) {
	keyword, start := p.take()
	x = p.c.Bad(start)
	p.head(keyword, func() { x = check(p.expression()) })
	if _, precedence := binaryOperator(p.text); precedence > 0 && precedence <= 2 && !p.tok.StartsLine && p.peek(1).Text == "(" {
		p.complain(p.tok.Span, "csyntax.needs-parentheses", "Word", keyword).Fix("csyntax.fix-whole-condition")
		panic(abandon)
	}
	return x, p.since(start)
}

// if = "if" "(" expression ")" statement [ "else" statement ]
func (p *parser) ifStatement() ast.Stmt {
	p.c.OpenScope()
	statement := &ast.If{}
	statement.Condition, statement.At = p.condition(p.c.Condition)
	statement.Then = p.statement()
	if p.accept("else") {
		if p.link(); p.text == "if" {
			statement.Else = p.ifStatement()
		} else if p.text == "(" && p.tokens[p.afterParentheses(p.at)].Text == "{" && !p.startsTypeName() {
			p.missing("if").Fix("csyntax.fix-else-condition")
			p.seek(p.afterParentheses(p.at))
			statement.Else = p.statement()
		} else {
			statement.Else = p.statement()
		}
	}
	p.c.CloseScope()
	return statement
}

// loop = "while" "(" expression ")" statement
//
//	| "for" "(" ( declaration | [ expression ] ";" ) [ expression ] ";" [ expression ] ")" statement
func (p *parser) loop() ast.Stmt {
	p.c.OpenScope()
	loop, around := &ast.Loop{}, &ast.Block{}
	if p.text == "while" {
		loop.Condition, loop.At = p.condition(p.c.Condition)
	} else {
		start := p.next().Span
		p.head("for", func() { p.forClauses(loop, around) })
		loop.At = p.since(start)
	}
	loop.Break, loop.Continue = p.c.InLoop(func() { loop.Body = p.statement() })
	if around.Items == nil {
		p.c.CloseScope()
		return loop
	}
	around.At, around.Close, around.Items = loop.At, p.peek(-1).Span, append(around.Items, loop)
	p.c.CloseBlock(around)
	return around
}

func (p *parser) forClauses(loop *ast.Loop, around *ast.Block) {
	semicolon := func() {
		if p.text == ")" {
			p.complain(p.gap(), "csyntax.missing", "Text", ";").Fix("csyntax.fix-for")
			panic(abandon)
		}
		p.semicolon()
	}
	switch {
	case p.startsDeclaration():
		p.declaration(&around.Items, true)
	case !p.accept(";"):
		x := p.c.Value(p.expression())
		loop.Init = &ast.Evaluate{Placed: ast.Placed{At: x.Span()}, X: x}
		semicolon()
	}
	if p.text != ";" && p.text != ")" {
		loop.Condition = p.c.Condition(p.expression())
	}
	if semicolon(); p.text != ")" {
		loop.Step = p.c.Value(p.expression())
	}
	if p.text == ";" && p.peek(1).Text == ")" {
		p.complain(p.tok.Span, "csyntax.unexpected", "Want", ")", "Got", ";").Fix("csyntax.fix-for")
		p.next()
	}
}

// do-while = "do" statement "while" "(" expression ")" ";"
func (p *parser) doWhile() ast.Stmt {
	p.c.OpenScope()
	loop := &ast.DoWhile{Placed: ast.Placed{At: p.next().Span}}
	loop.Break, loop.Continue = p.c.InLoop(func() { loop.Body = p.statement() })
	if p.text != "while" {
		p.complain(p.gap(), "csyntax.missing", "Text", "while (...);").Fix("csyntax.fix-do").Note(loop.At, "csyntax.opened-here")
		panic(abandon)
	}
	loop.Condition, _ = p.condition(p.c.Condition)
	p.semicolon()
	p.c.CloseScope()
	return loop
}

// switch = "switch" "(" expression ")" statement
func (p *parser) switchStatement() ast.Stmt {
	p.c.OpenScope()
	value, head := p.condition(p.c.Value)
	statement := p.c.Switch(value, head, p.statement)
	p.c.CloseScope()
	return statement
}

// jump = ( "goto" name | "goto" "*" expression | "break" | "continue" | "return" [ expression ] ) ";"
func (p *parser) jump() ast.Stmt {
	keyword, start := p.take()
	var statement ast.Stmt
	switch {
	case keyword == "goto" && p.accept("*"):
		statement = p.c.ComputedGoto(p.expression(), p.since(start))
	case keyword == "goto":
		statement = p.c.Goto(p.word(), p.since(start))
	case keyword != "return":
		statement = p.c.Leave(keyword, start)
	case p.text == ";" || p.text == "}" || p.class == statementWord:
		statement = p.c.Return(nil, start)
	default:
		value := p.expression()
		p.semicolon()
		return p.c.Return(value, p.since(start))
	}
	p.semicolon()
	return statement
}
