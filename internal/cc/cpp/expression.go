package cpp

import (
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"

	"stackglass/internal/i18n"
	"stackglass/internal/source"
)

// value is an intmax_t or a uintmax_t, the only types in #if.
type value struct {
	bits       uint64
	isUnsigned bool
}

func boolean(holds bool) value {
	if holds {
		return value{bits: 1}
	}
	return value{}
}

func (a value) less(b value) bool {
	if a.isUnsigned || b.isUnsigned {
		return a.bits < b.bits
	}
	return int64(a.bits) < int64(b.bits)
}

// evaluator works out the expression of one #if.
type evaluator struct {
	*preprocessor
	tokens []Token // the last is EOF
	failed bool
	// unused counts the operators, such as && after a 0, that ignore the operand being read. It may divide by zero.
	unused int
}

func (p *preprocessor) evaluate(d *directive) bool {
	reported := len(p.diagnostics)
	e := evaluator{preprocessor: p, tokens: p.expandAlone(d.line, (*preprocessor).conditionToken)}
	e.tokens = append(e.tokens, Token{Span: d.lastSpan()})
	e.failed = p.diagnostics[reported:].HasErrors()
	result := e.expression(0)
	if e.tokens[0].Kind != EOF {
		e.unexpected()
	}
	return !e.failed && result.bits != 0
}

func (e *evaluator) refuse(at source.Span, message, fix i18n.Message) {
	if !e.failed {
		e.failWithFix(at, message, fix)
	}
	e.failed = true
}

func (e *evaluator) unexpected() {
	switch t := e.tokens[0]; {
	case t.Kind == EOF:
		e.refuse(t.Span, i18n.M("cpp.condition-ends"), i18n.Message{})
	case t.is("="):
		e.refuse(t.Span, i18n.M("cpp.condition-token", "Text", t.Text), i18n.M("cpp.did-you-mean", "Name", "=="))
	default:
		e.refuse(t.Span, i18n.M("cpp.condition-token", "Text", t.Text), i18n.M("cpp.fix-condition"))
	}
}

func (e *evaluator) take() Token {
	t := e.tokens[0]
	e.tokens = e.tokens[1:]
	return t
}

func (e *evaluator) expect(punctuator string) {
	if e.tokens[0].is(punctuator) {
		e.take()
	} else {
		e.unexpected()
	}
}

const unaryPrecedence = 13

var precedences = map[string]int{
	",": 1, "?": 2, "||": 3, "&&": 4, "|": 5, "^": 6, "&": 7, "==": 8, "!=": 8, "<": 9, ">": 9, "<=": 9, ">=": 9,
	"<<": 10, ">>": 10, "+": 11, "-": 11, "*": 12, "/": 12, "%": 12,
}

// expression reads operands and the operators between them that bind more tightly than floor.
func (e *evaluator) expression(floor int) value {
	if !e.descend(e.tokens[0].Span) {
		e.failed = true
		return value{}
	}
	defer func() { e.nesting-- }()
	left := e.operand()
	for !e.failed && precedences[e.tokens[0].Text] > floor {
		operator := e.take()
		precedence, holds := precedences[operator.Text], left.bits != 0
		switch operator.Text {
		case "?":
			yes := e.expressionUsedIf(holds, 0)
			e.expect(":")
			left = e.expressionUsedIf(!holds, precedence-1)
			if left.isUnsigned = left.isUnsigned || yes.isUnsigned; holds {
				left.bits = yes.bits
			}
		case "&&":
			left = boolean(e.expressionUsedIf(holds, precedence).bits != 0 && holds)
		case "||":
			left = boolean(e.expressionUsedIf(!holds, precedence).bits != 0 || holds)
		default:
			left = e.binary(operator, left, e.expression(precedence))
		}
	}
	return left
}

func (e *evaluator) expressionUsedIf(isUsed bool, floor int) value {
	if !isUsed {
		e.unused++
		defer func() { e.unused-- }()
	}
	return e.expression(floor)
}

func (e *evaluator) operand() value {
	switch t := e.tokens[0]; {
	case t.Kind == Identifier: // a name that is no macro
		e.take()
		return value{}
	case t.Kind == Number:
		return e.integer(e.take())
	case t.Kind == Character:
		return e.character(e.take())
	case t.is("("):
		e.take()
		defer e.expect(")")
		return e.expression(0)
	case t.is("+"), t.is("-"), t.is("~"), t.is("!"):
		e.take()
		v := e.expression(unaryPrecedence)
		switch t.Text {
		case "-":
			v.bits = -v.bits
		case "~":
			v.bits = ^v.bits
		case "!":
			v = boolean(v.bits == 0)
		}
		return v
	}
	e.unexpected()
	return value{}
}

func (e *evaluator) binary(operator Token, a, b value) value {
	result := value{isUnsigned: a.isUnsigned || b.isUnsigned}
	switch operator.Text {
	case ",":
		return b
	case "==", "!=":
		return boolean(a.bits == b.bits == (operator.Text == "=="))
	case "<", ">=":
		return boolean(a.less(b) == (operator.Text == "<"))
	case ">", "<=":
		return boolean(b.less(a) == (operator.Text == ">"))
	case "<<", ">>":
		return shift(a, b, operator.Text == "<<")
	case "|":
		result.bits = a.bits | b.bits
	case "^":
		result.bits = a.bits ^ b.bits
	case "&":
		result.bits = a.bits & b.bits
	case "+":
		result.bits = a.bits + b.bits
	case "-":
		result.bits = a.bits - b.bits
	case "*":
		result.bits = a.bits * b.bits
	case "/", "%":
		switch {
		case b.bits == 0 && e.unused == 0:
			e.refuse(operator.Span, i18n.M("cpp.division-by-zero"), i18n.Message{})
		case b.bits == 0:
		case result.isUnsigned:
			result.bits = a.bits / b.bits
		default:
			result.bits = uint64(int64(a.bits) / int64(b.bits))
		}
		if operator.Text == "%" {
			result.bits = a.bits - result.bits*b.bits
		}
	}
	return result
}

// shift goes the other way for a negative count, as gcc's does.
func shift(v, count value, isLeft bool) value {
	if count.less(value{}) {
		count.bits, isLeft = -count.bits, !isLeft
	}
	switch {
	case isLeft:
		v.bits <<= count.bits
	case v.isUnsigned:
		v.bits >>= count.bits
	default:
		v.bits = uint64(int64(v.bits) >> count.bits)
	}
	return v
}

func (e *evaluator) integer(t Token) value {
	digits := strings.TrimRight(t.Text, "uUlL")
	suffix := t.Text[len(digits):]
	length := strings.Trim(suffix, "uU")
	isWellFormed := len(suffix)-len(length) <= 1 && (len(length) <= 1 || length == "ll" || length == "LL") &&
		!strings.ContainsAny(digits, "_oO") // which Go would take
	n, err := strconv.ParseUint(digits, 0, 64)
	switch {
	case errors.Is(err, strconv.ErrRange):
		e.refuse(t.Span, i18n.M("cpp.number-too-large", "Text", t.Text), i18n.Message{})
	case err != nil || !isWellFormed:
		e.refuse(t.Span, i18n.M("cpp.not-an-integer", "Text", t.Text), i18n.Message{})
	}
	return value{bits: n, isUnsigned: suffix != length || int64(n) < 0}
}

func (e *evaluator) character(t Token) value {
	prefix, text, _ := strings.Cut(t.Text[:len(t.Text)-1], "'")
	if text == "" {
		e.refuse(t.Span, i18n.M("cpp.not-an-integer", "Text", t.Text), i18n.Message{})
	}
	var packed uint32
	count := 0
	for text != "" {
		var r rune
		var isCodePoint bool
		r, isCodePoint, text = firstCharacter(text)
		if prefix != "" {
			packed = uint32(r)
			continue
		}
		bytes := []byte{byte(r)}
		if isCodePoint {
			bytes = utf8.AppendRune(nil, r)
		}
		for _, b := range bytes {
			packed = packed<<8 | uint32(b)
			count++
		}
	}
	switch {
	case prefix == "u" || prefix == "U":
		return value{bits: uint64(packed), isUnsigned: true}
	case count == 1:
		return value{bits: uint64(int8(packed))}
	}
	return value{bits: uint64(int32(packed))}
}

// firstCharacter decodes a character or an escape. An octal or hexadecimal escape is a number, not a code point.
func firstCharacter(text string) (r rune, isCodePoint bool, rest string) {
	if text[0] != '\\' || len(text) == 1 {
		r, size := utf8.DecodeRuneInString(text)
		if size == 1 {
			return rune(text[0]), false, text[1:]
		}
		return r, true, text[size:]
	}
	const hexDigits = "0123456789abcdefABCDEF"
	number := func(text, digits string, base, most int) (rune, string) {
		length := min(len(text)-len(strings.TrimLeft(text, digits)), most)
		n, _ := strconv.ParseUint(text[:length], base, 32)
		return rune(n), text[length:]
	}
	switch c := text[1]; {
	case c == 'x':
		r, rest = number(text[2:], hexDigits, 16, len(text))
	case c == 'u':
		r, rest = number(text[2:], hexDigits, 16, 4)
	case c == 'U':
		r, rest = number(text[2:], hexDigits, 16, 8)
	case c >= '0' && c <= '7':
		r, rest = number(text[1:], hexDigits[:8], 8, 3)
	default:
		if at := strings.IndexByte("abefnrtv", c); at >= 0 {
			c = "\a\b\x1b\f\n\r\t\v"[at]
		}
		r, rest = rune(c), text[2:]
	}
	return r, text[1]|0x20 == 'u', rest
}
