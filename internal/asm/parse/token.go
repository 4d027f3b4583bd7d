package parse

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"stackglass/internal/i18n"
	"stackglass/internal/source"
)

// Kind is what a token is.
type Kind uint8

// The kinds of token.
const (
	End Kind = iota
	Word
	Number
	String // with its quotes
	Punct
	// Percent is one of NASM's preprocessor words, such as %define, %1 or %%again.
	Percent
	// Bad is a character that starts nothing, or a string with no end. It is an error only if it is parsed.
	Bad
)

// Token is one word, number, string or sign.
type Token struct {
	Kind   Kind
	Spaced bool // a blank comes before it
	Text   string
	Span   source.Span
}

// Is reports whether t is this punctuation, or this lower-case keyword in any case.
func (t Token) Is(text string) bool {
	return len(t.Text) == len(text) && (t.Text == text || t.Kind != Punct && strings.EqualFold(t.Text, text))
}

// Lower returns the text in lower case.
func (t Token) Lower() string { return strings.ToLower(t.Text) }

// Line is text to read, and where it is from.
type Line struct {
	Text string
	Span source.Span
	// Made means that Text is not what is at Span, so that each of its tokens is placed at all of Span.
	Made bool
}

// Slice returns a part of the line.
func (l Line) Slice(start, end int) Line {
	if !l.Made {
		l.Span.Start, l.Span.End = l.Span.Start+start, l.Span.Start+end
	}
	l.Text = l.Text[start:end]
	return l
}

// Lines cuts text, which is file's or has the same layout, into lines, and drops the empty ones. A lone CR ends one too.
func Lines(file *source.File, text string) []Line {
	text = strings.TrimSuffix(text, "\x1a") // DOS's end-of-file mark
	all := Line{Text: text, Span: source.Span{File: file}}
	lines := make([]Line, 0, file.LineCount())
	for start := 0; start < len(text); {
		end := start
		for end < len(text) && text[end] != '\n' && text[end] != '\r' {
			end++
		}
		if end > start {
			lines = append(lines, all.Slice(start, end))
		}
		start = end + 1
	}
	return lines
}

// Join returns the tokens' text with its blanks tidied.
func Join(tokens []Token) string {
	var text strings.Builder
	text.Grow(32)
	depth := 0
	for i, t := range tokens {
		if i > 0 && !t.Is(",") && (t.Spaced || depth == 0 && tokens[i-1].Is(",")) {
			text.WriteByte(' ')
		}
		if t.Is("(") {
			depth++
		} else if t.Is(")") {
			depth--
		}
		text.WriteString(t.Text)
	}
	return text.String()
}

// SpanOf returns the text that tokens, of which there is at least one, come from.
func SpanOf(tokens []Token) source.Span {
	span, last := tokens[0].Span, tokens[len(tokens)-1].Span
	if last.File == span.File && last.End > span.End {
		span.End = last.End
	}
	return span
}

// MaxLineLength is the bytes in the longest line.
const MaxLineLength = 1 << 20

// Lex appends the tokens of line to tokens, up to any comment.
func (c *Config) Lex(tokens []Token, line Line) []Token {
	if len(line.Text) > MaxLineLength {
		if c.Log != nil {
			c.Log.Fatal(line.Slice(0, 1).Span, i18n.M("asm.line-limit", "Limit", MaxLineLength>>20))
		}
		return tokens
	}
	text, spaced := line.Text, false
	for at := 0; at < len(text); {
		if size := c.blank(text[at:]); size > 0 {
			at, spaced = at+size, true
			continue
		}
		if c.startsComment(text[at:]) {
			break
		}
		kind, size := c.token(text[at:], tokens)
		tokens = append(tokens, Token{kind, spaced, text[at : at+size], line.Slice(at, at+size).Span})
		at, spaced = at+size, false
	}
	return tokens
}

// blank returns the length of the blank that text starts with, or 0.
func (c *Config) blank(text string) int {
	if b := text[0]; b < utf8.RuneSelf || c.Strict {
		if b == ' ' || b >= '\t' && b <= '\r' {
			return 1
		}
		return 0
	}
	const latin1NoBreakSpace, zeroWidthSpace, byteOrderMark = 0xa0, 0x200b, 0xfeff
	r, size := utf8.DecodeRuneInString(text)
	if text[0] == latin1NoBreakSpace || unicode.IsSpace(r) || r == zeroWidthSpace || r == byteOrderMark {
		return size
	}
	return 0
}

// startsComment knows NASM's comments, and those of any dialect in a fragment. The GNU reader removes its own.
func (c *Config) startsComment(text string) bool {
	return c.Dialect == NASM && (text[0] == ';' || c.Fragment != nil && (text[0] == '#' || strings.HasPrefix(text, "//")))
}

var longPuncts = [...]string{"<<<", ">>>", "<<", ">>", "<=", ">=", "==", "!=", "<>", "&&", "||", "^^", "//", "%%"}

func (c *Config) token(text string, before []Token) (Kind, int) {
	if c.Fragment != nil {
		if size := c.Fragment.signature(text, before); size > 0 {
			return Word, size
		}
	}
	switch b := text[0]; {
	case isDigit(b), b == '$' && c.Dialect == NASM && len(text) > 1 && isDigit(text[1]):
		return Number, c.numberLength(text)
	case b == '$' && c.Dialect != NASM:
		return Punct, 1
	case b != '#' && b != '~' && c.wordCharacter(text) > 0:
		return Word, c.wordLength(text, 0)
	case b == '"' || b == '\'' || b == '`' && c.Dialect == NASM:
		size, closed := StringLength(text, c.Dialect)
		if !closed {
			return Bad, size
		}
		return String, size
	case b == '%' && c.Dialect == NASM:
		if size := c.percentLength(text); size > 0 {
			return Percent, size
		}
	case b < ' ' || b > '~':
		_, size := utf8.DecodeRuneInString(text)
		return Bad, size
	}
	if len(text) > 1 && strings.IndexByte("<>=&|^/%", text[1]) >= 0 {
		for _, punct := range longPuncts {
			if strings.HasPrefix(text, punct) {
				return Punct, len(punct)
			}
		}
	}
	return Punct, 1
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

func isLetter(b byte) bool { return b|0x20 >= 'a' && b|0x20 <= 'z' }

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// wordCharacter returns the length of text's first character if it may be in a name, else 0.
func (c *Config) wordCharacter(text string) int {
	switch b := text[0]; {
	case isLetter(b) || isDigit(b) || b == '_' || b == '.' || b == '$':
		return 1
	case b == '?' || b == '@' || b == '~' || b == '#' && c.Fragment == nil:
		if c.Dialect == NASM {
			return 1
		}
	case b >= utf8.RuneSelf && c.blank(text) == 0:
		if r, size := utf8.DecodeRuneInString(text); size == 1 || unicode.IsLetter(r) {
			return size
		}
	}
	return 0
}

func (c *Config) wordLength(text string, at int) int {
	for at < len(text) {
		size := c.wordCharacter(text[at:])
		if size == 0 {
			break
		}
		at += size
	}
	return at
}

// numberLength takes in the sign of an exponent, as in 1.5e-3 but not in 0x1e-3 or 1eh-3.
func (c *Config) numberLength(text string) int {
	end := c.wordLength(text, 1)
	if end+1 < len(text) && (text[end] == '+' || text[end] == '-') && isDigit(text[end+1]) {
		mantissa, mark := strings.ToLower(text[:end-1]), text[end-1]|0x20
		if mark == 'e' && strings.Trim(mantissa, "0123456789._") == "" || mark == 'p' && strings.HasPrefix(mantissa, "0x") {
			return c.wordLength(text, end+1)
		}
	}
	return end
}

func (c *Config) percentLength(text string) int {
	at := 1
	switch {
	case len(text) == 1:
		return 0
	case text[1] == '{':
		return strings.IndexByte(text[:min(len(text), 256)], '}') + 1
	case text[1] == '[':
		return 2
	case text[1] == '+' || text[1] == '-' || isDigit(text[1]):
		for at = 2; at < len(text) && isDigit(text[at]); {
			at++
		}
		return at
	case text[1] == '%':
		at = 2
	}
	if end := c.wordLength(text, at); end > at {
		return end
	}
	return 0
}

// StringLength returns the length of the string that text starts with; all of text if it is not closed.
func StringLength(text string, dialect Dialect) (size int, closed bool) {
	quote := text[0]
	if quote == '\'' && dialect != NASM {
		// GNU as has one character after the quote, and needs no closing one.
		if size = 2; strings.HasPrefix(text, `'\`) {
			size = 3
			for size < min(len(text), 5) && isDigit(text[size-1]) && isDigit(text[size]) {
				size++
			}
		}
		if size < len(text) && text[size] == quote {
			size++
		}
		return min(size, len(text)), size <= len(text)
	}
	for at := 1; at < len(text); at++ {
		if text[at] == quote {
			return at + 1, true
		}
		if text[at] == '\\' && (dialect != NASM || quote == '`') {
			at++
		}
	}
	return len(text), false
}

func quoteCharacter(text string) string {
	r, _ := utf8.DecodeRuneInString(text)
	if unicode.IsPrint(r) {
		return fmt.Sprintf("%c (%U)", r, r)
	}
	return fmt.Sprintf("%U", r)
}
