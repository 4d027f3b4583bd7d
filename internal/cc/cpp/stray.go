package cpp

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"stackglass/internal/i18n"
)

// The quotes that word processors and blogs put in place of straight ones.
const (
	curlyDouble = "“”„‟″＂"
	curlySingle = "‘’‚‛′＇´"
)

// stray passes over text that is no part of C: a character, a run of bytes that are not UTF-8, or a text in curly quotes.
func (l *lexer) stray() {
	r, size := utf8.DecodeRuneInString(l.text[l.at:])
	l.at += size
	var closers string
	switch {
	case r == utf8.RuneError && size == 1:
		for l.peek(0) >= utf8.RuneSelf {
			l.at++
		}
		return
	case strings.ContainsRune(curlyDouble, r):
		closers = curlyDouble + `"`
	case strings.ContainsRune(curlySingle, r):
		closers = curlySingle + `'`
	default:
		return
	}
	rest := l.text[l.at:]
	if at := strings.IndexAny(rest, closers+"\r\n"); at >= 0 && rest[at] != '\r' && rest[at] != '\n' {
		_, size = utf8.DecodeRuneInString(rest[at:])
		l.at += at + size
	} else {
		l.at = l.lineEnd()
	}
}

// repair reports a stray token. Where it is clear what was meant, it makes the token that, so that
// the parser can go on to the other errors. It returns false if the token is better left out.
func (p *preprocessor) repair(t *Token) bool {
	text := strings.TrimLeft(t.Text, "LuU8")
	first, size := utf8.DecodeRuneInString(text)
	isString := first == '"' || strings.ContainsRune(curlyDouble, first)
	if isString || first == '\'' || strings.ContainsRune(curlySingle, first) {
		p.repairQuotes(t, isString)
		return true
	}
	code := fmt.Sprintf("U+%04X", first)
	switch plain := plainForm(first); {
	case plain != "":
		p.failWithFix(t.Span, i18n.M("cpp.look-alike", "Text", text, "Code", code, "Plain", plain), i18n.M("cpp.fix-retype", "Plain", plain))
		if meant := p.lexText(plain, t.Span); meant[0].Kind == Punctuator {
			t.Kind, t.Text = Punctuator, plain
			return true
		}
	case first == utf8.RuneError && size == 1:
		p.failWithFix(t.Span, i18n.M("cpp.not-utf8"), i18n.M("cpp.fix-encoding"))
	case !unicode.IsGraphic(first):
		p.failWithFix(t.Span, i18n.M("cpp.invisible", "Code", code), i18n.M("cpp.fix-stray"))
	default:
		p.failWithFix(t.Span, i18n.M("cpp.stray", "Text", text), i18n.M("cpp.fix-stray"))
	}
	return false
}

func (p *preprocessor) repairQuotes(t *Token, isString bool) {
	kind, quote, curly := Character, `'`, curlySingle
	if isString {
		kind, quote, curly = String, `"`, curlyDouble
	}
	switch {
	case strings.ContainsAny(t.Text, curly):
		p.failWithFix(t.Span, i18n.M("cpp.curly-quotes"), i18n.M("cpp.fix-curly-quotes", "Quote", quote))
	case isString:
		p.failWithFix(t.Span, i18n.M("cpp.open-string"), i18n.M("cpp.fix-open-string"))
	default:
		p.failWithFix(t.Span, i18n.M("cpp.open-character"), i18n.M("cpp.fix-open-character"))
	}
	t.Kind, t.Text = kind, quote+"?"+quote
}

// plainForm returns the ASCII that a character looks like, or "".
func plainForm(r rune) string {
	const fullWidthOffset = '！' - '!'
	if r >= '！' && r <= '～' {
		return string(r - fullWidthOffset)
	}
	return lookAlikes[r]
}

var lookAlikes = map[rune]string{
	'‐': "-", '‑': "-", '–': "-", '—': "-", '−': "-", '×': "*", '∗': "*", '÷': "/", '…': "...", '\u037e': ";",
	'≤': "<=", '≥': ">=", '≠': "!=", '→': "->", '₩': `\`, '￦': `\`, '〈': "<", '〉': ">", '、': ",", '。': ".",
}
