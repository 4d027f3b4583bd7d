package cpp

import (
	"sort"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"stackglass/internal/source"
)

// lexer splits a file into tokens, always one ahead of its reader.
type lexer struct {
	file    *source.File
	text    string // with spliced lines joined
	splices []splice
	at      int
	ahead   Token

	isSystem   bool
	isAssembly bool
	// openComment is the start of a comment that the file ends in.
	openComment source.Span
}

// splice is a place in the joined text, and how many bytes were taken out up to there.
type splice struct{ at, removed int }

func newLexer(file *source.File, isSystem, isAssembly bool) lexer {
	l := lexer{file: file, isSystem: isSystem, isAssembly: isAssembly}
	l.text, l.splices = joinLines(file.Text)
	l.scan()
	l.ahead.StartsLine = true
	return l
}

// lexText returns the tokens of a text that is in no file.
func (p *preprocessor) lexText(text string, at source.Span) (tokens []Token) {
	l := lexer{text: text, isAssembly: p.isAssembly}
	for l.scan(); l.ahead.Kind != EOF; l.scan() {
		l.ahead.Span, l.ahead.FromMacro = at, true
		tokens = append(tokens, l.ahead)
	}
	return tokens
}

// joinLines removes each backslash that ends a line. As in gcc, blanks may follow it.
func joinLines(text string) (string, []splice) {
	var joined strings.Builder
	var splices []splice
	copied := 0
	for at := 0; ; {
		found := strings.IndexByte(text[at:], '\\')
		if found < 0 {
			break
		}
		backslash := at + found
		at = backslash + 1
		rest := strings.TrimLeftFunc(text[at:], isBlank)
		if rest == "" || rest[0] != '\n' && rest[0] != '\r' {
			continue
		}
		at = len(text) - len(strings.TrimPrefix(strings.TrimPrefix(rest, "\r"), "\n"))
		joined.WriteString(text[copied:backslash])
		copied = at
		splices = append(splices, splice{joined.Len(), at - joined.Len()})
	}
	if splices == nil {
		return text, nil
	}
	joined.WriteString(text[copied:])
	return joined.String(), splices
}

// span turns a range of the joined text into one of the file.
func (l *lexer) span(start, end int) source.Span {
	if l.splices != nil {
		start, end = l.origin(start), max(l.origin(end-1)+1, l.origin(start))
	}
	return source.Span{File: l.file, Start: start, End: end}
}

func (l *lexer) origin(at int) int {
	if n := sort.Search(len(l.splices), func(i int) bool { return l.splices[i].at > at }); n > 0 {
		return at + l.splices[n-1].removed
	}
	return at
}

func (l *lexer) take() Token {
	t := l.ahead
	l.scan()
	return t
}

// restOfLine takes the tokens up to the next line, or so many that they pass the limit.
func (l *lexer) restOfLine() []Token {
	line := make([]Token, 0, 4)
	for !l.ahead.StartsLine && len(line) <= maxTokens {
		line = append(line, l.take())
	}
	return line
}

func (l *lexer) scan() {
	t := &l.ahead
	before := l.at
	*t = Token{IsSystem: l.isSystem, StartsLine: l.skipSpace()}
	t.FollowsSpace = l.at > before
	start := l.at
	if start == len(l.text) {
		t.StartsLine = true
	} else {
		t.Kind = l.token()
	}
	t.Text, t.Span = l.text[start:l.at], l.span(start, l.at)
	switch {
	case t.Kind == Punctuator && len(t.Text) > 1:
		for _, d := range digraphs {
			if t.Text == d.spelling {
				t.Text, t.isDigraph = d.meaning, true
			}
		}
	case t.Kind == Identifier && strings.IndexByte(t.Text, '\\') >= 0:
		// \uAC00 and the letter that it stands for are one name.
		if name, err := strconv.Unquote(`"` + t.Text + `"`); err == nil {
			t.Text = name
		}
	}
}

// isBlank also accepts what web pages and Korean keyboards leave in place of a space, and DOS's end-of-file mark.
func isBlank(r rune) bool {
	switch r {
	case ' ', '\t', '\f', '\v', 0, 0x1a, '\u200b', '\u2028', '\u2060', '\u3164', '\ufeff':
		return true
	}
	return r >= utf8.RuneSelf && unicode.Is(unicode.Zs, r)
}

// skipSpace passes over white space and comments, and reports whether a line ended there.
func (l *lexer) skipSpace() (sawNewline bool) {
	for l.at < len(l.text) {
		switch c := l.text[l.at]; {
		case c == ' ' || c == '\t':
			l.at++
		case c == '\n' || c == '\r':
			l.at++
			sawNewline = true
		case c == '/' && l.peek(1) == '/':
			l.at = l.lineEnd()
		case c == '/' && l.peek(1) == '*':
			if length := strings.Index(l.text[l.at+2:], "*/"); length >= 0 {
				l.at += length + len("/**/")
			} else {
				l.openComment, l.at = l.span(l.at, l.at+2), len(l.text)
			}
		case c > ' ' && c < utf8.RuneSelf:
			return sawNewline
		default:
			r, size := utf8.DecodeRuneInString(l.text[l.at:])
			if !isBlank(r) {
				return sawNewline
			}
			l.at += size
		}
	}
	return sawNewline
}

func (l *lexer) peek(offset int) byte {
	if l.at+offset < len(l.text) {
		return l.text[l.at+offset]
	}
	return 0
}

func (l *lexer) lineEnd() int {
	end := l.at
	for end < len(l.text) && l.text[end] != '\n' && l.text[end] != '\r' {
		end++
	}
	return end
}

func isDigit(c byte) bool { return c-'0' < 10 }

func (l *lexer) token() Kind {
	start := l.at
	c := l.text[start]
	switch {
	case isDigit(c) || c == '.' && isDigit(l.peek(1)):
		l.number()
		return Number
	case c == '"' || c == '\'':
		return l.quoted()
	case l.word():
		if quote := l.peek(0); quote == '"' || quote == '\'' {
			if prefix := l.text[start:l.at]; prefix == "L" || prefix == "u" || prefix == "U" || prefix == "u8" && quote == '"' {
				return l.quoted()
			}
		}
		return Identifier
	}
	if length := l.punctuatorLength(); length > 0 {
		l.at += length
		return Punctuator
	}
	l.stray()
	return Stray
}

// word passes over the characters of a name, and reports whether there were any.
func (l *lexer) word() bool {
	start := l.at
	for l.at < len(l.text) {
		c := l.text[l.at]
		if (c|0x20)-'a' < 26 || c == '_' || isDigit(c) || c == '$' && !l.isAssembly {
			l.at++
			continue
		}
		if c < utf8.RuneSelf && c != '\\' {
			break
		}
		size := extendedLetterLength(l.text[l.at:])
		if size == 0 {
			break
		}
		l.at += size
	}
	return l.at > start
}

// extendedLetterLength measures a letter beyond ASCII, in UTF-8 or as a universal character name.
// C17 annex D also allows full-width punctuation in a name, but there it is always a slip.
func extendedLetterLength(text string) int {
	r, _, rest, err := strconv.UnquoteChar(text, 0)
	switch {
	case err != nil, text[0] == '\\' && text[1]|0x20 != 'u', r < 0xa0, isBlank(r):
		return 0
	case r > 0xffff, r == '·', unicode.In(r, unicode.L, unicode.M, unicode.N):
		return len(text) - len(rest)
	}
	return 0
}

func (l *lexer) number() {
	for {
		l.word()
		switch c := l.peek(0); {
		case c == '.':
		case (c == '+' || c == '-') && strings.IndexByte("eEpP", l.text[l.at-1]) >= 0:
		default:
			return
		}
		l.at++
	}
}

// quoted reads a string or a character. One that is not closed is a stray token to the end of its line.
func (l *lexer) quoted() Kind {
	quote := l.text[l.at]
	for l.at++; l.at < len(l.text); l.at++ {
		switch c := l.text[l.at]; {
		case c == '\n' || c == '\r':
			return Stray
		case c == '\\' && l.peek(1) >= ' ':
			l.at++
		case c == quote:
			l.at++
			if quote == '"' {
				return String
			}
			return Character
		}
	}
	return Stray
}

var digraphs = [...]struct{ spelling, meaning string }{
	{"<:", "["}, {":>", "]"}, {"<%", "{"}, {"%>", "}"}, {"%:", "#"}, {"%:%:", "##"},
}

// punctuators lists, by first character, what may follow it, the longest first.
var punctuators = [utf8.RuneSelf][]string{
	'[': {""}, ']': {""}, '(': {""}, ')': {""}, '{': {""}, '}': {""}, '~': {""}, '?': {""}, ';': {""}, ',': {""},
	'.': {"..", ""}, ':': {">", ""}, '#': {"#", ""},
	'*': {"=", ""}, '/': {"=", ""}, '^': {"=", ""}, '!': {"=", ""}, '=': {"=", ""},
	'+': {"+", "=", ""}, '-': {"-", "=", ">", ""}, '&': {"&", "=", ""}, '|': {"|", "=", ""},
	'<': {"<=", "<", "=", ":", "%", ""}, '>': {">=", ">", "=", ""}, '%': {":%:", ":", ">", "=", ""},
}

func (l *lexer) punctuatorLength() int {
	if c := l.text[l.at]; c < utf8.RuneSelf {
		for _, rest := range punctuators[c] {
			if strings.HasPrefix(l.text[l.at+1:], rest) {
				return 1 + len(rest)
			}
		}
	}
	return 0
}
