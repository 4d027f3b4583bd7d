package parse

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"stackglass/internal/i18n"
)

var radixLetters = map[byte]int{'x': 16, 'h': 16, 'd': 10, 't': 10, 'o': 8, 'q': 8, 'b': 2, 'y': 2}

// digits returns a number's digits and their base.
func (c *Config) digits(text string) (string, int) {
	text = strings.ToLower(text)
	var prefix int
	if len(text) > 2 && text[0] == '0' {
		prefix = radixLetters[text[1]]
	}
	suffix := radixLetters[text[len(text)-1]]
	if c.Dialect != NASM {
		switch last := text[len(text)-1]; {
		case prefix == 16 && text[1] == 'x':
			return text[2:], 16
		case last == 'h' && !c.Strict:
			return text[:len(text)-1], 16
		case prefix == 2 && text[1] == 'b':
			return text[2:], 2
		case last == 'b' && c.Fragment != nil:
			return text[:len(text)-1], 2
		case text[0] == '0':
			return text, 8
		}
		return text, 10
	}
	// Where both ends could name a base, as in 0bah, the greater base wins.
	switch text = strings.ReplaceAll(text, "_", ""); {
	case text[0] == '$':
		return text[1:], 16
	case prefix > suffix:
		return text[2:], prefix
	case suffix > prefix:
		return text[:len(text)-1], suffix
	}
	return text, 10
}

// integer returns the value of a Number token.
func (p *Parser) integer(t Token) int64 {
	if len(t.Text) < 19 && (t.Text[0] != '0' || len(t.Text) == 1) && isDigit(t.Text[len(t.Text)-1]) {
		if n, err := strconv.ParseInt(t.Text, 10, 64); err == nil {
			return n
		}
	}
	digits, base := p.digits(t.Text)
	n, err := strconv.ParseUint(digits, base, 64)
	switch {
	case err == nil:
	case strings.Trim(digits, "0123456789abcdef"[:base]) == "" && digits != "":
		p.Fail(t.Span, i18n.M("asm.number-too-big"))
	case IsFloat(t):
		p.Fail(t.Span, i18n.M("asm.float-here"), i18n.M("asm.fix-float-here"))
	case base == 8 && t.Text[0] == '0' && strings.Trim(digits, "0123456789") == "":
		p.Fail(t.Span, i18n.M("asm.bad-number", "Text", t.Text), i18n.M("asm.fix-octal"))
	default:
		var fix i18n.Message
		if hex := strings.TrimSuffix(t.Lower(), "h"); isHex(hex) {
			fix = i18n.M("asm.fix-write", "Text", "0x"+hex)
		}
		p.Fail(t.Span, i18n.M("asm.bad-number", "Text", t.Text), fix)
	}
	return int64(n)
}

func isHex(text string) bool { return text != "" && strings.Trim(text, "0123456789abcdef") == "" }

var escapes = map[byte]byte{'a': 7, 'b': 8, 't': 9, 'n': 10, 'v': 11, 'f': 12, 'r': 13, 'e': 27}

// Unquote returns the bytes that a String token stands for.
func (c *Config) Unquote(t Token) []byte {
	quote, text := t.Text[0], t.Text[1:]
	if len(text) > 1 && text[len(text)-1] == quote && text != `\'` || quote != '\'' || c.Dialect == NASM {
		text = text[:len(text)-1]
	}
	if c.Dialect == NASM && quote != '`' {
		return []byte(text)
	}
	data := make([]byte, 0, len(text))
	for at := 0; at < len(text); at++ {
		if text[at] != '\\' || at+1 == len(text) {
			data = append(data, text[at])
			continue
		}
		at++
		// number reads up to most digits that start skip bytes on, and leaves at on the last.
		number := func(skip, most, base int) (n uint64) {
			for at += skip; most > 0 && at < len(text); at, most = at+1, most-1 {
				digit, err := strconv.ParseUint(text[at:at+1], base, 8)
				if err != nil {
					break
				}
				n = n*uint64(base) + digit
			}
			at--
			return n
		}
		switch b, nasm := text[at], c.Dialect == NASM; {
		case b >= '0' && b <= '7':
			data = append(data, byte(number(0, 3, 8)))
		case b|0x20 == 'x' && nasm:
			data = append(data, byte(number(1, 2, 16)))
		case b|0x20 == 'x':
			data = append(data, byte(number(1, len(text), 16)))
		case b == 'u' && nasm:
			data = utf8.AppendRune(data, rune(number(1, 4, 16)))
		case b == 'U' && nasm:
			data = utf8.AppendRune(data, rune(number(1, 8, 16)))
		case escapes[b] != 0 && (nasm || b != 'a' && b != 'e'):
			data = append(data, escapes[b])
		default:
			data = append(data, b)
		}
	}
	return data
}

// ExpectString takes a quoted string and returns its bytes, or fails.
func (p *Parser) ExpectString() []byte {
	if p.Peek().Kind != String {
		p.Unexpected(i18n.M("asm.want-string"))
		return nil
	}
	return p.Unquote(p.Next())
}

// characters returns the number that a quoted constant stands for: its bytes, lowest first.
func (p *Parser) characters(t Token) int64 {
	data := p.Unquote(t)
	if len(data) > 8 {
		p.Fail(t.Span, i18n.M("asm.string-as-number"), i18n.M("asm.fix-string-as-number"))
	}
	var n int64
	for i, b := range data {
		n |= int64(b) << (8 * i)
	}
	return n
}
