package sema

import (
	"encoding/binary"
	"errors"
	"math"
	"math/big"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"stackglass/internal/cc/ast"
	"stackglass/internal/cc/constant"
	"stackglass/internal/ctype"
	"stackglass/internal/softfloat"
	"stackglass/internal/source"
)

const decimalDigits, hexDigits = "0123456789", "0123456789abcdefABCDEF"

// cutRun splits text after the longest start that is made of these characters.
func cutRun(text, characters string) (run, rest string) {
	n := 0
	for n < len(text) && strings.IndexByte(characters, text[n]) >= 0 {
		n++
	}
	return text[:n], text[n:]
}

func (c *Checker) integer(t *ctype.Type, value int64, at source.Span) *ast.Integer {
	return &ast.Integer{Typed: ast.Typed{At: at, Of: t}, Value: value}
}

// Number returns the constant that a preprocessing number spells.
func (c *Checker) Number(text string, at source.Span) ast.Expr {
	base, body, alphabet, exponent := 10, text, decimalDigits, byte('e')
	switch {
	case len(text) > 2 && text[0] == '0' && text[1]|0x20 == 'x':
		base, body, alphabet, exponent = 16, text[2:], hexDigits, 'p'
	case len(text) > 2 && text[0] == '0' && text[1]|0x20 == 'b':
		base, body = 2, text[2:]
	case text[0] == '0':
		base = 8
	}
	digits, suffix := cutRun(body, alphabet)
	if suffix != "" && base != 2 && (suffix[0] == '.' || suffix[0]|0x20 == exponent) {
		return c.realNumber(text, base == 16, at)
	}
	length := strings.Trim(suffix, "uU")
	if digits == "" || len(suffix)-len(length) > 1 || length != "" && length != "l" && length != "L" && length != "ll" && length != "LL" {
		return c.badNumber(text, at)
	}
	value, err := strconv.ParseUint(digits, base, 64)
	switch {
	case errors.Is(err, strconv.ErrSyntax) && base == 8:
		c.Error(at, "cliteral.octal", "Text", text).Fix("cliteral.fix-octal")
		return c.Bad(at)
	case errors.Is(err, strconv.ErrSyntax):
		return c.badNumber(text, at)
	case err != nil:
		c.Warning(at, "cliteral.too-large", "Text", text)
		value = 0
		for _, digit := range digits {
			n, _ := strconv.ParseUint(string(digit), base, 8)
			value = value*uint64(base) + n
		}
	}
	isUnsigned := len(suffix) > len(length)
	for kind := ctype.Int + 2*ctype.Kind(len(length)); kind <= ctype.UnsignedLongLong; kind++ {
		t := c.Types.Basic(kind)
		if signed := t.IsSigned(); signed && !isUnsigned && value>>(8*t.Size()-1) == 0 ||
			!signed && (isUnsigned || base != 10) && value>>(8*t.Size()-1) <= 1 {
			return c.integer(t, int64(value), at)
		}
	}
	c.Warning(at, "cliteral.so-large", "Text", text).Fix("cliteral.fix-so-large")
	return c.integer(c.Types.UnsignedLongLong, int64(value), at)
}

func (c *Checker) badNumber(text string, at source.Span) ast.Expr {
	digits, suffix := cutRun(text, hexDigits)
	switch last := text[len(text)-1] | 0x20; {
	case suffix == "h" || suffix == "H":
		c.Error(at, "cliteral.number", "Text", text).Fix("cexpr.did-you-mean", "Near", "0x"+digits)
	case (last == 'i' || last == 'j') && strings.Trim(text[:len(text)-1], decimalDigits+".") == "":
		c.Unsupported(at, "_Complex")
	default:
		c.Error(at, "cliteral.number", "Text", text).Fix("cliteral.fix-number")
	}
	return c.Bad(at)
}

// Unsupported refuses a feature by name.
func (c *Checker) Unsupported(at source.Span, name string) {
	c.Error(at, "csyntax.unsupported", "Name", name).Fix("csyntax.fix-unsupported")
}

func (c *Checker) realNumber(text string, isHex bool, at source.Span) ast.Expr {
	t, body := c.Types.Double, text
	switch text[len(text)-1] | 0x20 {
	case 'f':
		t, body = c.Types.Float, text[:len(text)-1]
	case 'l':
		t, body = c.Types.LongDouble, text[:len(text)-1]
	}
	nearest, err := strconv.ParseFloat(body, int(min(8*t.Size(), 64)))
	if errors.Is(err, strconv.ErrSyntax) || strings.Contains(body, "_") {
		return c.badNumber(text, at)
	}
	mantissa, exponent, _ := strings.Cut(strings.ToLower(body), map[bool]string{false: "e", true: "p"}[isHex])
	value := softfloat.FromFloat64(nearest)
	isZero := strings.Trim(mantissa, "0x.") == ""
	if t.Kind == ctype.LongDouble && !isZero {
		value = extended(body, exponent)
	}
	switch {
	case value.IsInf():
		c.Warning(at, "cliteral.real-too-large", "Text", text, "Type", t)
	case value.Mantissa == 0 && !isZero:
		c.Warning(at, "cliteral.real-too-small", "Text", text, "Type", t)
	}
	return &ast.Real{Typed: ast.Typed{At: at, Of: t}, Value: value}
}

// extended returns the long double nearest to a well-formed number that is not zero.
func extended(text, exponent string) softfloat.Extended {
	// So far out of range, the exact value would only take time to work out.
	power, _ := strconv.ParseInt(exponent, 10, 32)
	exact, ok := new(big.Rat), max(power, -power) < int64(20000+4*len(text))
	if ok {
		_, ok = exact.SetString(text)
	}
	switch {
	case !ok && power < 0:
		return softfloat.Extended{}
	case !ok:
		return constant.Infinity()
	}
	f := new(big.Float).SetPrec(100).SetMode(big.ToZero).SetRat(exact)
	if f.Acc() != big.Exact { // one more bit keeps the second rounding from seeing a tie
		sticky := new(big.Float).SetMantExp(big.NewFloat(1), f.MantExp(nil)-101)
		f.SetPrec(101).Add(f, sticky)
	}
	return softfloat.FromBig(f)
}

// Quoted is one string literal or character constant, with its prefix and quotes.
type Quoted struct {
	Text string
	At   source.Span
}

func (q Quoted) split() (prefix, body string) {
	open := strings.IndexAny(q.Text, `"'`)
	return q.Text[:open], q.Text[open+1 : len(q.Text)-1]
}

func (c *Checker) unitType(prefix string) *ctype.Type {
	switch prefix {
	case "L":
		return c.Types.WideChar
	case "u":
		return c.Types.UnsignedShort
	case "U":
		return c.Types.UnsignedInt
	}
	return c.Types.Char
}

// encode appends the code units of a literal's text, each of size bytes.
func (c *Checker) encode(out []byte, text string, size int, at source.Span) []byte {
	unit := func(n uint32) { out = binary.LittleEndian.AppendUint32(out, n)[:len(out)+size] }
	for text != "" {
		r, width := utf8.DecodeRuneInString(text)
		isCodePoint := size > 1
		switch {
		case r == '\\' && len(text) > 1:
			r, isCodePoint, text = c.escape(text, size, at)
		case size == 1:
			r, text = rune(text[0]), text[1:]
		default:
			if r == utf8.RuneError && width == 1 {
				c.Error(at, "cliteral.not-utf8").Fix("cliteral.fix-not-utf8")
			}
			text = text[width:]
		}
		switch {
		case isCodePoint && size == 1:
			out = utf8.AppendRune(out, r)
		case isCodePoint && size == 2 && r > 0xffff:
			high, low := utf16.EncodeRune(r)
			unit(uint32(high))
			unit(uint32(low))
		default:
			unit(uint32(r))
		}
	}
	return out
}

// escape reads the escape that text starts with. An octal or hexadecimal one is a code unit, not a code point.
func (c *Checker) escape(text string, size int, at source.Span) (r rune, isCodePoint bool, rest string) {
	letter, start, alphabet, base, most := text[1], 2, hexDigits, uint64(16), len(text)
	switch {
	case letter >= '0' && letter <= '7':
		start, alphabet, base, most = 1, decimalDigits[:8], 8, 3
	case letter == 'u':
		most, isCodePoint = 4, true
	case letter == 'U':
		most, isCodePoint = 8, true
	case letter != 'x':
		if i := strings.IndexByte(`abeEfnrtv\'"?({[%`, letter); i >= 0 {
			return rune("\a\b\x1b\x1b\f\n\r\t\v\\'\"?({[%"[i]), false, text[2:]
		}
		unknown, _ := utf8.DecodeRuneInString(text[1:])
		c.Warning(at, "cliteral.unknown-escape", "Text", `\`+string(unknown)).Fix("cliteral.fix-backslash")
		if size == 1 {
			return rune(letter), false, text[2:]
		}
		_, width := utf8.DecodeRuneInString(text[1:])
		return unknown, true, text[1+width:]
	}
	digits, _ := cutRun(text[start:min(start+most, len(text))], alphabet)
	written, rest := text[:start+len(digits)], text[start+len(digits):]
	value, _ := strconv.ParseUint(digits, int(base), 64)
	switch {
	case digits == "" || isCodePoint && (len(digits) < most || value > math.MaxInt32 || utf16.IsSurrogate(rune(value)) ||
		value < 0xa0 && !strings.ContainsRune("$@`", rune(value))):
		c.Error(at, "cliteral.bad-escape", "Text", written).Fix("cliteral.fix-backslash")
	case !isCodePoint && value>>(8*size) != 0:
		c.Warning(at, "cliteral.escape-range", "Text", written)
		value, _ = strconv.ParseUint(digits[max(len(digits)-8, 0):], int(base), 64)
	}
	return rune(value), isCodePoint, rest
}

// Character returns the value of a character constant.
func (c *Checker) Character(q Quoted) ast.Expr {
	prefix, body := q.split()
	t := c.unitType(prefix)
	size := int(t.Size())
	units := c.encode(nil, body, size, q.At)
	switch {
	case len(units) == 0:
		c.Error(q.At, "cliteral.empty-character").Fix("cliteral.fix-empty-character")
		return c.Bad(q.At)
	case len(units) > size:
		c.Warning(q.At, "cliteral.many-characters", "Text", q.Text).Fix("cliteral.fix-many-characters")
	case size == 1:
		return c.integer(c.Types.Int, int64(int8(units[0])), q.At)
	}
	if size > 1 {
		return constant.FromBytes(&ast.Typed{At: q.At, Of: t}, units[len(units)-size:])
	}
	var packed int32
	for _, b := range units {
		packed = packed<<8 | int32(b)
	}
	return c.integer(c.Types.Int, int64(packed), q.At)
}

type stringKey struct {
	bytes string
	unit  ctype.Kind
}

// String returns the array that adjacent string literals make. Equal ones share it.
func (c *Checker) String(parts []Quoted) ast.Expr {
	at, prefix := Join(parts[0].At, parts[len(parts)-1].At), ""
	for _, part := range parts {
		if own, _ := part.split(); own != "" && prefix != "" && own != prefix {
			c.Error(at, "cliteral.mixed-strings")
			return c.Bad(at)
		} else if own != "" {
			prefix = own
		}
	}
	unit := c.unitType(prefix)
	var data []byte
	for _, part := range parts {
		_, body := part.split()
		data = c.encode(data, body, int(unit.Size()), part.At)
	}
	key := stringKey{string(data), unit.Kind}
	if c.strings[key] == nil {
		c.strings[key] = stringSymbol(data, unit, at)
	}
	return nameOf(c.strings[key], at)
}

func stringSymbol(data []byte, unit *ctype.Type, at source.Span) *ast.Symbol {
	data = append(data, make([]byte, unit.Size())...)
	size := int64(len(data))
	return &ast.Symbol{
		Type: ctype.ArrayOf(unit, size/unit.Size()), Span: at, Storage: ast.Static, Data: &ast.Data{Size: size, Bytes: data},
		IsDefined: true, IsString: true, IsReadOnly: true,
	}
}

// stringOf returns the symbol of the string literal that e is, or nil.
func stringOf(e ast.Expr) *ast.Symbol {
	if name, ok := e.(*ast.Name); ok && name.Symbol.IsString && name.Of.Elem.Qualifiers == 0 {
		return name.Symbol
	}
	return nil
}

// Text returns what adjacent string literals say, where the compiler itself reads them.
func (c *Checker) Text(parts []Quoted) string {
	var data []byte
	for _, part := range parts {
		_, body := part.split()
		data = c.encode(data, body, 1, part.At)
	}
	return string(data)
}

func (c *Checker) functionName(at source.Span) ast.Expr {
	unit := c.Types.Char.Qualified(ctype.Const)
	if c.function == nil {
		return nameOf(stringSymbol(nil, unit, at), at)
	}
	if c.function.name == nil {
		c.function.name = stringSymbol([]byte(c.function.Symbol.Name), unit, at)
	}
	return nameOf(c.function.name, at)
}
