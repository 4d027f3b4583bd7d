package parse

import (
	"stackglass/internal/cc/ast"
	"stackglass/internal/cc/constant"
	"stackglass/internal/cc/cpp"
	"stackglass/internal/cc/sema"
	"stackglass/internal/source"
)

// binaryOperator returns an operator and how tightly it binds; 0 if the text is none.
func binaryOperator(text string) (op ast.Op, precedence int) {
	switch text {
	case "||":
		return ast.LogicalOr, 1
	case "&&":
		return ast.LogicalAnd, 2
	case "|":
		return ast.Or, 3
	case "^":
		return ast.Xor, 4
	case "&":
		return ast.And, 5
	case "==":
		return ast.Equal, 6
	case "!=":
		return ast.NotEqual, 6
	case "<":
		return ast.Less, 7
	case "<=":
		return ast.LessOrEqual, 7
	case ">":
		return ast.Greater, 7
	case ">=":
		return ast.GreaterOrEqual, 7
	case "<<":
		return ast.ShiftLeft, 8
	case ">>":
		return ast.ShiftRight, 8
	case "+":
		return ast.Add, 9
	case "-":
		return ast.Subtract, 9
	case "*":
		return ast.Multiply, 10
	case "/":
		return ast.Divide, 10
	case "%":
		return ast.Remainder, 10
	}
	return 0, 0
}

// updateOperator returns the operator of op=.
func updateOperator(text string) (op ast.Op, ok bool) {
	if len(text) < 2 || text[len(text)-1] != '=' {
		return 0, false
	}
	op, precedence := binaryOperator(text[:len(text)-1])
	return op, precedence > 0 && op <= ast.ShiftRight
}

// expression = assignment { "," assignment }
func (p *parser) expression() ast.Expr {
	x := p.assignment()
	for p.accept(",") {
		p.link()
		x = p.c.Comma(x, p.assignment())
	}
	return x
}

// assignment = conditional [ ( "=" | "+=" | ... ) assignment ]
func (p *parser) assignment() ast.Expr {
	x := p.conditional()
	op, isUpdate := updateOperator(p.text)
	if !isUpdate && p.text != "=" {
		return x
	}
	p.next()
	p.link()
	if isUpdate {
		return p.c.Update(op, x, p.assignment())
	}
	return p.c.Assign(x, p.assignment())
}

// unevaluated reads an operand which, if isIgnored, is never worked out.
func (p *parser) unevaluated(isIgnored bool, read func() ast.Expr) ast.Expr {
	if !isIgnored {
		return read()
	}
	p.c.Unevaluated++
	x := read()
	p.c.Unevaluated--
	return x
}

// conditional = binary [ "?" [ expression ] ":" conditional ]
func (p *parser) conditional() ast.Expr {
	condition := p.binary(1)
	if !p.accept("?") {
		return condition
	}
	truth, isKnown := constant.Truth(condition)
	var yes ast.Expr
	if p.link(); p.text != ":" {
		p.descend()
		yes = p.unevaluated(isKnown && !truth, p.expression)
		p.nesting--
	}
	p.expect(":")
	return p.c.Conditional(condition, yes, p.unevaluated(isKnown && truth, p.conditional))
}

// binary = unary { operator binary }, for the operators that bind at least so tightly
func (p *parser) binary(least int) ast.Expr {
	x := p.unary()
	for {
		op, precedence := binaryOperator(p.text)
		if precedence < least || p.startsNextStatement() {
			return x
		}
		p.next()
		p.link()
		truth, isKnown := constant.Truth(x)
		isIgnored := isKnown && op >= ast.LogicalAnd && truth == (op == ast.LogicalOr)
		x = p.c.Binary(op, x, p.unevaluated(isIgnored, func() ast.Expr { return p.binary(precedence + 1) }))
	}
}

// startsNextStatement reports whether a line starts here as *p = does: the ; before it is missing, since a product cannot be assigned to.
func (p *parser) startsNextStatement() bool {
	return p.text == "*" && p.tok.StartsLine && p.peek(1).Kind == cpp.Identifier && p.peek(2).Text == "="
}

var unaryOperators = map[string]ast.Op{"+": ast.Add, "-": ast.Negate, "~": ast.Complement, "!": ast.Not}

var stepOperators = map[string]ast.Op{"++": ast.Add, "--": ast.Subtract}

// unary = postfix | ( "&" | "*" | "-" | "++" | "sizeof" | ... ) unary | "(" type-name ")" unary | "&&" name
func (p *parser) unary() ast.Expr {
	if p.tok.Kind != cpp.Punctuator && p.class != operatorWord {
		return p.postfix(p.primary())
	}
	p.descend()
	x := p.prefixed()
	p.nesting--
	return x
}

func (p *parser) prefixed() ast.Expr {
	text, start := p.text, p.tok.Span
	operand := func() (ast.Expr, source.Span) {
		p.next()
		return p.unary(), p.since(start)
	}
	switch text {
	case "&":
		return p.c.AddressOf(operand())
	case "*":
		return p.c.Deref(operand())
	case "+", "-", "~", "!":
		x, at := operand()
		return p.c.Unary(unaryOperators[text], x, at)
	case "++", "--":
		x, at := operand()
		return p.c.Step(stepOperators[text], x, false, at)
	case "__extension__":
		x, _ := operand()
		return x
	case "__real__", "__imag__":
		p.c.Unsupported(start, "_Complex")
		_, at := operand()
		return p.c.Bad(at)
	case "&&":
		p.next()
		return p.c.LabelAddress(p.word(), p.since(start))
	case "sizeof", "_Alignof", "__alignof__":
		return p.measure()
	}
	if text != "(" || !p.startsTypeName() {
		return p.postfix(p.primary())
	}
	to := p.typeInParentheses()
	if p.text == "{" {
		return p.postfix(p.c.CompoundLiteral(to, p.initializer(), p.since(start)))
	}
	return p.c.Cast(to, p.unary(), p.since(start))
}

// measure = ( "sizeof" | "_Alignof" ) ( unary | "(" type-name ")" )
func (p *parser) measure() ast.Expr {
	text, start := p.take()
	read := p.unary
	if p.class == typeWord {
		p.complain(p.tok.Span, "csyntax.needs-parentheses", "Word", text).Fix("csyntax.fix-parentheses")
		panic(abandon)
	}
	if open := p.tok.Span; p.text == "(" && p.startsTypeName() {
		operand := p.typeInParentheses()
		switch {
		case p.text == "{":
			read = func() ast.Expr { return p.postfix(p.c.CompoundLiteral(operand, p.initializer(), p.since(open))) }
		case text == "sizeof":
			return p.c.SizeOfType(operand, p.since(start))
		default:
			return p.c.AlignOfType(operand, text != "_Alignof", p.since(start))
		}
	}
	x := p.unevaluated(true, read)
	if text == "sizeof" {
		return p.c.SizeOf(x, p.since(start))
	}
	return p.c.AlignOf(x, p.since(start))
}

// postfix = primary { "[" expression "]" | arguments | "." name | "->" name | "++" | "--" }
func (p *parser) postfix(x ast.Expr) ast.Expr {
	for start := x.Span(); ; p.link() {
		switch t := p.tok; p.text {
		case "[":
			p.next()
			p.descend()
			index := p.expression()
			p.nesting--
			p.closeWith("]", t)
			x = p.c.Index(x, index, p.since(start))
		case "(":
			if t.StartsLine && x.Type().IsArithmetic() { // the next statement, after a missing ;
				return x
			}
			lastError := p.lastError
			arguments := p.arguments()
			if p.lastError != lastError {
				x = p.c.Bad(start)
			}
			x = p.c.Call(x, arguments, p.since(start))
		case ".", "->":
			p.next()
			word := p.word()
			x = p.c.Member(x, sema.Selector{Name: word.Text, At: word.At, OperatorAt: t.Span, IsArrow: t.Text == "->"})
		case "++", "--":
			if t.StartsLine && p.peek(1).Kind == cpp.Identifier { // likewise
				return x
			}
			p.next()
			x = p.c.Step(stepOperators[t.Text], x, true, p.since(start))
		default:
			return x
		}
	}
}

// arguments = "(" [ assignment { "," assignment } ] ")"
func (p *parser) arguments() (list []ast.Expr) {
	open := p.next()
	p.descend()
	for more := p.text != ")" && p.text != ";"; more; more = p.separator() {
		if p.class == typeWord && p.peek(1).Text != "(" {
			p.complain(p.tok.Span, "csyntax.type-in-call", "Word", p.text).Fix("csyntax.fix-type-in-call")
			panic(abandon)
		}
		list = append(list, p.assignment())
	}
	p.nesting--
	p.closeWith(")", open)
	return list
}

// primary = name | number | character | string { string } | "(" expression ")" | "(" block ")" | generic
func (p *parser) primary() ast.Expr {
	switch t := p.tok; {
	case p.class == name:
		return p.named()
	case t.Kind == cpp.Number:
		p.next()
		return p.c.Number(t.Text, t.Span)
	case t.Kind == cpp.Character:
		p.next()
		return p.c.Character(sema.Quoted{Text: t.Text, At: t.Span})
	case t.Kind == cpp.String:
		return p.c.String(p.quoted())
	case p.text == "_Generic":
		return p.generic()
	case p.text != "(":
		p.needsValue()
	case p.peek(1).Text == "{":
		return p.statementExpression()
	}
	open := p.next()
	x := p.expression()
	p.closeWith(")", open)
	x.Base().At = p.since(open.Span)
	return x
}

// slips are the pairs of operators that people write for another.
var slips = map[string]string{"=<": "<=", "=>": ">=", "<>": "!=", "===": "==", "!==": "!=", "<=": "<=", ">=": ">=", "==": "==", "||": "||"}

func (p *parser) needsValue() {
	before := p.peek(-1)
	switch meant := slips[before.Text+p.text]; {
	case meant != "" && before.Kind == cpp.Punctuator:
		p.complain(sema.Join(before.Span, p.tok.Span), "csyntax.no-operator").Fix("cexpr.did-you-mean", "Near", meant)
	case p.text == "{" && before.Text == "=":
		p.complain(p.tok.Span, "csyntax.list-as-value").Fix("csyntax.fix-list-as-value")
	case p.text == "[" && before.Text == "=":
		p.complain(p.tok.Span, "csyntax.needs-value", "Before", before.Text).Fix("csyntax.fix-braces")
	case p.class == typeWord && p.peek(1).Text == "(":
		p.cPlusPlus(p.text+"(x)", p.tok.Span, "csyntax.fix-cast")
	case p.class > name && !p.tok.StartsLine:
		p.complain(p.tok.Span, "csyntax.keyword-as-value", "Name", p.tok.Text)
	case before.Text == ";" || before.Text == "{" || before.Text == "}":
		p.complain(p.tok.Span, "csyntax.needs-statement", "Got", p.tok.Text).Fix("cdeclare.fix-delete-word", "Word", p.tok.Text)
	default:
		p.complain(p.gap(), "csyntax.needs-value", "Before", before.Text).Fix("csyntax.fix-needs-value")
	}
	panic(abandon)
}

func (p *parser) named() ast.Expr {
	if p.peek(1).Text == ":" || !p.c.IsDeclared(p.text) {
		p.refuseCPlusPlus()
	}
	t := p.next()
	switch {
	case p.text != "(":
		return p.c.Name(t.Text, t.Span)
	case p.c.IsBuiltin(t.Text):
		return p.builtin(t)
	}
	return p.c.Callee(t.Text, t.Span)
}

// builtin reads the arguments of a built-in function, of which some take types.
func (p *parser) builtin(function *cpp.Token) ast.Expr {
	var finish func(at source.Span) ast.Expr
	open, nesting := p.tok, p.nesting
	switch p.descend(); function.Text {
	case "__builtin_va_arg":
		p.next()
		list := p.assignment()
		p.expect(",")
		t := p.typeName()
		finish = func(at source.Span) ast.Expr { return p.c.VaArg(list, t, at) }
	case "__builtin_types_compatible_p":
		p.next()
		a := p.typeName()
		p.expect(",")
		b := p.typeName()
		finish = func(at source.Span) ast.Expr { return p.c.AreCompatible(a, b, at) }
	case "__builtin_offsetof":
		p.next()
		base := p.c.OffsetBase(p.typeName())
		p.expect(",")
		word := p.word()
		part := p.postfix(p.c.Member(base, sema.Selector{Name: word.Text, At: word.At, OperatorAt: word.At}))
		finish = func(at source.Span) ast.Expr { return p.c.OffsetOf(part, at) }
	default:
		p.nesting = nesting
		return p.c.Builtin(function.Text, function.Span, p.arguments(), p.since(function.Span))
	}
	p.nesting = nesting
	p.closeWith(")", open)
	return finish(p.since(function.Span))
}

// generic = "_Generic" "(" assignment { "," ( type-name | "default" ) ":" assignment } ")"
func (p *parser) generic() ast.Expr {
	start, open := p.next().Span, p.expect("(")
	// Which choice counts is not yet known, so none warns of its arithmetic.
	x := p.unevaluated(true, p.assignment)
	var choices []sema.Association
	for p.expect(","); ; p.link() {
		choice := sema.Association{TypeName: sema.TypeName{At: p.tok.Span}}
		if !p.accept("default") {
			choice.TypeName = p.typeName()
		}
		p.expect(":")
		choice.Value = p.unevaluated(!p.c.InStaticInitializer, p.assignment)
		if choices = append(choices, choice); !p.accept(",") {
			break
		}
	}
	p.closeWith(")", open)
	return p.c.Generic(x, choices, p.since(start))
}

func (p *parser) statementExpression() ast.Expr {
	open := p.next()
	if !p.c.InFunction() {
		p.complain(p.tok.Span, "csyntax.outside-function").Fix("csyntax.fix-outside-function")
		panic(abandon)
	}
	body := &ast.Block{Placed: ast.Placed{At: p.next().Span}}
	p.c.OpenStatementExpr(open.Span)
	givesValue := p.blockItems(body)
	p.closeWith(")", open)
	return p.c.CloseStatementExpr(body, givesValue, p.since(open.Span))
}
