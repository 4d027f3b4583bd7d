package parse

import (
	"strings"

	"stackglass/internal/asm"
	"stackglass/internal/i18n"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// MaxOperations is the most operators and brackets in one expression.
const MaxOperations = 1000

// sum is an expression's value. Inside an Intel address it may hold registers too.
type sum struct {
	expr      *asm.Expr // nil for 0
	registers []scaled
	// addresses counts the symbols that are added, less those that are subtracted.
	addresses int
}

type scaled struct {
	reg      x86.Reg
	scale    int64
	explicit bool // a scale was written
}

func (s sum) value() *asm.Expr {
	if s.expr == nil {
		return asm.Number(0)
	}
	return s.expr
}

type binaryOperator struct {
	op   asm.Operator
	rank int // a higher one binds tighter
}

var (
	nasmOperators = map[string]binaryOperator{
		"||": {asm.LogicalOr, 1}, "^^": {asm.LogicalXor, 2}, "&&": {asm.LogicalAnd, 3},
		"=": {asm.Equal, 4}, "==": {asm.Equal, 4}, "!=": {asm.NotEqual, 4}, "<>": {asm.NotEqual, 4},
		"<": {asm.Less, 4}, "<=": {asm.LessOrEqual, 4}, ">": {asm.Greater, 4}, ">=": {asm.GreaterOrEqual, 4},
		"|": {asm.Or, 5}, "^": {asm.Xor, 6}, "&": {asm.And, 7},
		"<<": {asm.ShiftLeft, 8}, "<<<": {asm.ShiftLeft, 8}, ">>": {asm.ShiftRight, 8}, ">>>": {asm.ShiftRightSigned, 8},
		"+": {asm.Add, 9}, "-": {asm.Subtract, 9},
		"*": {asm.Multiply, 10}, "/": {asm.DivideUnsigned, 10}, "//": {asm.Divide, 10},
		"%": {asm.RemainderUnsigned, 10}, "%%": {asm.Remainder, 10},
	}
	gnuOperators = map[string]binaryOperator{
		"||": {asm.LogicalOr, 1}, "&&": {asm.LogicalAnd, 2},
		"==": {asm.Equal, 3}, "!=": {asm.NotEqual, 3}, "<>": {asm.NotEqual, 3},
		"<": {asm.Less, 3}, "<=": {asm.LessOrEqual, 3}, ">": {asm.Greater, 3}, ">=": {asm.GreaterOrEqual, 3},
		"+": {asm.Add, 4}, "-": {asm.Subtract, 4},
		"|": {asm.Or, 5}, "&": {asm.And, 5}, "^": {asm.Xor, 5},
		"*": {asm.Multiply, 6}, "/": {asm.Divide, 6}, "%": {asm.Remainder, 6}, "<<": {asm.ShiftLeft, 6}, ">>": {asm.ShiftRight, 6},
	}
	intelOperatorWords = map[string]string{"or": "|", "and": "&", "xor": "^", "mod": "%", "shl": "<<", "shr": ">>"}
)

// Expression takes an expression.
func (p *Parser) Expression() *asm.Expr {
	p.operations = 0
	return p.expression().value()
}

// Constant takes an expression whose value must be known by now.
func (p *Parser) Constant() int64 {
	start := p.Mark()
	e := p.Expression()
	n, ok := p.Object.Constant(e)
	if !ok {
		p.Fail(p.Since(start), p.Object.WhyNotConstant(e))
		return 0
	}
	return n
}

// expression = binary [ "?" expression ":" expression ] [ "wrt" name ]
func (p *Parser) expression() sum {
	start := p.Mark()
	s := p.binary(1)
	if p.Dialect != NASM {
		return s
	}
	if p.Accept("?") {
		condition, known := p.Object.Constant(s.value())
		if !known {
			p.Fail(p.Since(start), p.Object.WhyNotConstant(s.value()))
		}
		s = p.expression()
		p.Expect(":")
		if otherwise := p.expression(); condition == 0 {
			s = otherwise
		}
	}
	if p.Accept("wrt") {
		s.expr = p.relocate(s.value(), p.ExpectWord())
	}
	return s
}

// binary = unary { operator binary | "[" expression "]" }
func (p *Parser) binary(leastRank int) sum {
	start := p.Mark()
	left := p.unary()
	operators := gnuOperators
	if p.Dialect == NASM {
		operators = nasmOperators
	}
	for !p.AtEnd() {
		text := p.Peek().Text
		if text == "," {
			break
		}
		if p.Dialect == GNUIntel && p.Peek().Kind == Word {
			text = intelOperatorWords[strings.ToLower(text)]
		}
		// In Intel syntax table[eax] is table + [eax].
		implied := text == "[" && p.operand != nil && p.Dialect != ATT
		if implied {
			text = "+"
		}
		operator, ok := operators[text]
		if !ok || operator.rank < leastRank || p.isNoOperator(text) {
			break
		}
		if !implied {
			p.Next()
		}
		right := p.binary(operator.rank + 1)
		left = p.combine(operator.op, left, right, p.Since(start))
	}
	return left
}

// isNoOperator recognises the % of a register, and a // that was meant to start a comment.
func (p *Parser) isNoOperator(text string) bool {
	next := p.PeekAt(1)
	return text == "%" && p.Dialect == ATT && IsRegister(next) ||
		text == "//" && next.Kind == Word && p.Object.Lookup(next.Text) == nil && (!isASCII(next.Text) || p.PeekAt(2).Kind == Word)
}

func (p *Parser) combine(op asm.Operator, left, right sum, span source.Span) sum {
	if op == asm.Multiply && len(right.registers) > 0 {
		left, right = right, left
	}
	factor, constant := int64(0), false
	if len(left.registers) > 0 && op == asm.Multiply {
		factor, constant = p.Object.Constant(right.value())
	}
	switch {
	case op == asm.Add && (left.expr == nil || right.expr == nil):
		if left.expr == nil {
			left.expr = right.expr
		}
		return sum{left.expr, append(left.registers, right.registers...), left.addresses + right.addresses}
	case op == asm.Add:
		left.registers, left.addresses = append(left.registers, right.registers...), left.addresses+right.addresses
	case op == asm.Subtract && len(right.registers) > 0:
		p.Fail(span, i18n.M("asm.register-subtracted"), i18n.M("asm.fix-register-subtracted"))
	case op == asm.Subtract:
		left.addresses -= right.addresses
	case constant && len(right.registers) == 0:
		for i := range left.registers {
			left.registers[i].scale, left.registers[i].explicit = left.registers[i].scale*factor, true
		}
		if left.expr == nil {
			return left
		}
	case len(left.registers)+len(right.registers) > 0:
		p.Fail(span, i18n.M("asm.address-shape"))
	}
	left.expr = asm.Binary(op, left.value(), right.value())
	if p.Dialect != NASM && op >= asm.Equal && op <= asm.GreaterOrEqual {
		left.expr = asm.Negate(left.expr) // GNU as's truth is -1
	}
	return left
}

// unary = { "-" | "+" | "~" | "!" | keyword } primary [ "@" name ]
func (p *Parser) unary() sum {
	if p.operations++; p.operations > MaxOperations {
		p.Fail(p.Peek().Span, i18n.M("asm.expression-limit", "Limit", MaxOperations))
		return sum{}
	}
	if p.operand != nil && p.Dialect != ATT {
		p.intelKeywords()
	}
	start := p.Mark()
	switch {
	case p.Peek().Kind != Punct:
	case p.Accept("+"):
		return p.unary()
	case p.Accept("-"):
		s := p.unary()
		return p.combine(asm.Subtract, sum{}, s, p.Since(start))
	case p.Accept("~"):
		s := p.unary()
		return p.combine(asm.Xor, s, sum{expr: asm.Number(-1)}, p.Since(start))
	case p.Accept("!"):
		return sum{expr: asm.Binary(asm.Equal, p.unary().value(), asm.Number(0))}
	}
	s := p.primary()
	if p.Dialect != NASM && !p.Peek().Spaced && p.Accept("@") {
		s.expr = p.relocate(s.value(), p.ExpectWord())
	}
	return s
}

// primary = number | string | name | register | "(" expression ")" | "[" expression "]"
func (p *Parser) primary() sum {
	t := p.Peek()
	inIntelOperand := p.operand != nil && p.Dialect != ATT
	switch {
	case t.Kind == Number && p.isNumericLabel(t):
		return p.named(p.Next())
	case t.Kind == Number:
		return sum{expr: asm.Number(p.integer(p.Next()))}
	case t.Kind == String && p.Dialect != NASM && t.Text[0] == '"' && (p.Fragment == nil || len(t.Text) > 3):
		t.Text = string(p.ExpectString()) // a quoted name
		return p.named(t)
	case t.Kind == String:
		return sum{expr: asm.Number(p.characters(p.Next()))}
	case p.Accept("("):
		s := p.expression()
		p.Expect(")")
		return s
	case inIntelOperand && p.Accept("["):
		return p.brackets()
	case p.Dialect == NASM && t.Kind == Word && strings.HasPrefix(t.Text, "__") && p.PeekAt(1).Is("("):
		return p.floatBits()
	}
	if p.Dialect == NASM || inIntelOperand {
		if r := p.register(); r != x86.NoReg {
			if !inIntelOperand || p.operand.depth == 0 {
				p.Fail(t.Span, i18n.M("asm.register-in-expression", "Name", t.Text), i18n.M("asm.fix-register-in-expression"))
			}
			return sum{registers: []scaled{{reg: r, scale: 1}}}
		}
	}
	if t.Kind == Word || p.Dialect == GNUIntel && t.Is("$") && p.PeekAt(1).Kind != Number && p.PeekAt(1).Kind != Word {
		return p.named(p.Next())
	}
	p.Unexpected(i18n.M("asm.want-value"))
	return sum{}
}

// isNumericLabel recognises GNU as's 1b and 1f. In a fragment 101b is binary, unless there is such a label.
func (p *Parser) isNumericLabel(t Token) bool {
	digits, last := t.Text[:len(t.Text)-1], t.Text[len(t.Text)-1]
	return p.Dialect != NASM && (last == 'b' || last == 'f') && strings.Trim(digits, "0123456789") == "" &&
		(p.Fragment == nil || last == 'f' || p.Fragment.Defined[digits])
}

func (p *Parser) named(t Token) sum {
	if p.Fragment != nil {
		t.Text = p.Fragment.plainName(t.Text)
	}
	s := sum{expr: p.Name(t)}
	if n, known := p.Object.Constant(s.expr); known {
		return sum{expr: asm.Number(n)}
	}
	if symbol := s.expr.Symbol(); symbol != nil {
		p.pin(symbol)
		if !symbol.IsDefined() && symbol.Hint.IsZero() {
			symbol.Hint = p.hintForUndefined(t)
		}
	}
	s.addresses = 1
	return s
}

// hintForUndefined recognises names that were not meant as names.
func (p *Parser) hintForUndefined(t Token) i18n.Message {
	switch word := t.Lower(); {
	case len(word) > 9:
	case p.Dialect == ATT && x86.RegNamed(word) != x86.NoReg:
		return i18n.M("asm.fix-write", "Text", "%"+word)
	case strings.HasSuffix(word, "h") && isHex(word[:len(word)-1]) && len(word) > 2:
		return i18n.M("asm.fix-hex-digit", "Text", "0"+t.Text)
	case p.Fragment != nil && len(word) == 1 && word != t.Text && isHex(word) && p.at > 1 && (p.tokens[p.at-2].Is("+") || p.tokens[p.at-2].Is("-")):
		return i18n.M("asm.fix-debugger-hex", "Text", "0x"+t.Text)
	case word == "r0" || len(word) == 2 && word[0] == 'r' && word[1] >= '1' && word[1] <= '7':
		return i18n.M("asm.fix-no-such-register")
	}
	return i18n.Message{}
}

// floatBits takes NASM's __float32__(1.5), which is the number's bits.
func (p *Parser) floatBits() sum {
	name := p.Next()
	size := map[string]int{"float16": 2, "float32": 4, "float64": 8}[strings.Trim(name.Lower(), "_?")]
	if size == 0 {
		p.Unsupported(name)
	}
	p.Expect("(")
	var bits int64
	for i, b := range p.Float(size) {
		bits |= int64(b) << (8 * i)
	}
	p.Expect(")")
	return sum{expr: asm.Number(bits)}
}
