package libc

import (
	"bytes"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"stackglass/internal/i18n"
	"stackglass/internal/libcdecl"
	"stackglass/internal/x86"
)

func printf(c *call) uint64  { return c.printTo(c.standardStream(stdout), 0) }
func fprintf(c *call) uint64 { return c.printTo(c.stream(c.arg[0]), 1) }

func (c *call) printTo(s *stream, format int) uint64 {
	text, result := c.format(format)
	return orFailure(s.put(text), result)
}

func dprintf(c *call) uint64 {
	text, result := c.format(1)
	return orFailure(c.checked(c.system.Write(c.int(0), text)) != failure, result)
}

func sprintf(c *call) uint64 {
	text, result := c.format(1)
	c.writeString(c.arg[0], text)
	return result
}

func snprintf(c *call) uint64 {
	c.checkRoom(c.arg[0], c.arg[1])
	text, result := c.format(2)
	if size := c.arg[1]; size > 0 {
		c.writeString(c.arg[0], text[:min(uint64(len(text)), size-1)])
	}
	return result
}

func asprintf(c *call) uint64 {
	text, result := c.format(1)
	block := c.duplicate(text)
	c.setWord(c.arg[0], block)
	return orFailure(block != 0, result)
}

// conversion is one of printf's, with the plain text before it.
type conversion struct {
	before, text                           string
	left, plus, space, alternate, zeros    bool
	width, precision                       int // a precision below 0 is none
	length                                 *length
	verb                                   byte
	widthIndex, precisionIndex, valueIndex int // of the arguments, from 1; 0 for none
}

// formatArgument is what a format says of one argument.
type formatArgument struct {
	name string
	t    libcdecl.Type
}

// maxConversions limits the conversions of one format, and their arguments. It is glibc's NL_ARGMAX.
const maxConversions = 4096

// printFormat is a parsed format. With numbered arguments, all the types must be known before any is read.
type printFormat struct {
	formatReader
	conversions []conversion
	arguments   []formatArgument
	unnumbered  int
}

// use notes the type of the argument at a position, or with 0 of the next, and returns its index.
func (f *printFormat) use(position int, name string, t libcdecl.Type) int {
	if position == 0 {
		f.unnumbered++
		position = f.unnumbered
	}
	for len(f.arguments) < min(position, maxConversions+1) {
		f.arguments = append(f.arguments, formatArgument{"...", libcdecl.Int})
	}
	if position <= maxConversions {
		f.arguments[position-1] = formatArgument{name, t}
	}
	return position
}

// parse reads: { text | "%" [ position ] { flag } [ width ] [ "." precision ] [ length ] verb }. It returns the last text.
func (f *printFormat) parse() (rest string) {
	count := min(strings.Count(f.text, "%"), maxConversions)
	f.conversions, f.arguments = make([]conversion, 0, count), make([]formatArgument, 0, count)
	for {
		before, _, found := strings.Cut(f.text[f.at:], "%")
		if !found || len(f.conversions) == maxConversions {
			return f.text[f.at:]
		}
		start := f.at + len(before)
		f.at = start + 1
		v, position := conversion{before: before, precision: -1}, f.position()
		for strings.IndexByte("-+ #0'I", f.peek()) >= 0 {
			flag := f.take()
			v.left, v.plus, v.space = v.left || flag == '-', v.plus || flag == '+', v.space || flag == ' '
			v.alternate, v.zeros = v.alternate || flag == '#', v.zeros || flag == '0'
		}
		v.width, v.widthIndex = f.amount()
		if f.accept(".") {
			v.precision, v.precisionIndex = f.amount()
		}
		v.length, v.verb = f.length(), f.take()
		if v.text = f.text[start:f.at]; v.argumentType() != libcdecl.Void {
			v.valueIndex = f.use(position, v.text, v.argumentType())
		}
		f.conversions = append(f.conversions, v)
	}
}

func (f *printFormat) amount() (n, index int) {
	if f.accept("*") {
		return 0, f.use(f.position(), "*", libcdecl.Int)
	}
	return f.number(), 0
}

func (v *conversion) argumentType() libcdecl.Type {
	switch v.verb {
	case 'd', 'i':
		return v.length.signed
	case 'u', 'o', 'x', 'X', 'b', 'B':
		return v.length.unsigned
	case 'c', 'C':
		return libcdecl.Character
	case 's':
		return libcdecl.String
	case 'p', 'n', 'S':
		return libcdecl.Pointer
	}
	switch {
	case !isRealConversion(v.verb):
		return libcdecl.Void
	case v.length.isLongDouble():
		return libcdecl.LongDouble
	}
	return libcdecl.Double
}

// format returns the text for the format that is argument i, and what printf returns. After an error, the text is what came before.
func (c *call) format(i int) (text []byte, result uint64) {
	if c.arg[i] == 0 {
		return nil, c.fail(libcdecl.EINVAL)
	}
	var f printFormat
	if c.isWide {
		f.text = string(c.wideText(c.arg[i]))
	} else {
		f.text = string(c.text(c.arg[i]))
	}
	rest, next := f.parse(), c.varargsAfter(i)
	if len(f.arguments) > maxConversions || strings.Contains(rest, "%") {
		panic(&Answer{Kind: OverLimit, Message: i18n.M("libc.format-limit", "Name", c.name, "Limit", maxConversions)})
	}
	values := make([]value, 1+len(f.arguments))
	for n, argument := range f.arguments {
		values[1+n] = next(argument.name, argument.t)
	}
	text = make([]byte, 0, len(f.text)+32)
	for _, v := range f.conversions {
		if v.widthIndex != 0 {
			width := int(int32(values[v.widthIndex].low))
			v.width, v.left = max(width, -width), v.left || width < 0
		}
		if v.precisionIndex != 0 {
			v.precision = int(int32(values[v.precisionIndex].low))
		}
		var errno libcdecl.Errno
		if text, errno = c.convert(append(text, v.before...), &v, values[v.valueIndex]); errno != 0 {
			return text, c.fail(errno)
		}
	}
	text = append(text, rest...)
	return text, uint64(len(text))
}

func (c *call) convert(out []byte, v *conversion, argument value) ([]byte, libcdecl.Errno) {
	if v.width > math.MaxInt32 || v.precision > math.MaxInt32 {
		return out, libcdecl.EOVERFLOW
	}
	isText := strings.IndexByte("sSm", v.verb) >= 0
	if c.requireTransfer(len(out) + v.width); !isText {
		c.requireTransfer(v.precision)
	}
	switch t := v.argumentType(); {
	case v.verb == 0:
		return out, libcdecl.EINVAL
	case v.verb == '%':
		return append(out, '%'), 0
	case v.verb == 'n':
		c.store(argument.low, v.length.integerSize(c.word), uint64(c.characters(out)))
		return out, 0
	case isText || t == libcdecl.Character:
		text, ok := c.textOf(v, argument.low)
		if !ok {
			return out, libcdecl.EILSEQ
		}
		v.width += len(text) - c.characters(text)
		return v.pad(out, "", text, false), 0
	case t == libcdecl.Void:
		return append(out, strings.Replace(v.text, v.length.text, "", 1)...), 0
	case isReal(t):
		return v.appendReal(out, t, argument), 0
	case v.verb == 'p' && argument.low == 0:
		return v.pad(out, "", []byte("(nil)"), false), 0
	case v.verb == 'p':
		v.alternate = true
		return v.appendInteger(out, argument.low, c.word), 0
	}
	return v.appendInteger(out, argument.low, v.length.integerSize(c.word)), 0
}

// textOf returns the bytes of a character or a string. It reports false for a wide character that the locale lacks.
func (c *call) textOf(v *conversion, argument uint64) (text []byte, ok bool) {
	const null = "(null)"
	limit, isWide := uint64(v.precision), v.length.isWide() || v.verb == 'C' || v.verb == 'S'
	switch {
	case v.verb == 'm':
		text = []byte(c.errno().Text())
		return text[:min(uint64(len(text)), limit)], true
	case v.argumentType() == libcdecl.Character && isWide:
		return c.encodeWide(nil, rune(argument))
	case v.verb == 'c':
		return []byte{byte(argument)}, true
	case argument == 0 && limit < uint64(len(null)):
		return nil, true
	case argument == 0:
		return []byte(null), true
	case c.isWide:
		return c.wideField(argument, limit, isWide)
	case !isWide:
		return c.textUpTo(argument, limit), true
	}
	text, _, ok = c.narrowText(argument, limit)
	return text, ok
}

// characters counts as the function does: printf in bytes, and wprintf in wide characters.
func (c *call) characters(text []byte) int {
	if c.isWide {
		return utf8.RuneCount(text)
	}
	return len(text)
}

func (v *conversion) isUpper() bool { return v.verb < 'a' }

func (v *conversion) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case v.plus:
		return "+"
	case v.space:
		return " "
	}
	return ""
}

func repeat(out []byte, b byte, count int) []byte {
	for out = slices.Grow(out, max(count, 0)); count > 0; count-- {
		out = append(out, b)
	}
	return out
}

// pad fills the field. Zeros go between the prefix and the body.
func (v *conversion) pad(out []byte, prefix string, body []byte, takesZeros bool) []byte {
	switch gap := v.width - len(prefix) - len(body); {
	case v.left:
		return repeat(append(append(out, prefix...), body...), ' ', gap)
	case v.zeros && takesZeros:
		return append(repeat(append(out, prefix...), '0', gap), body...)
	default:
		return append(append(repeat(out, ' ', gap), prefix...), body...)
	}
}

func baseOf(verb byte) int {
	switch verb {
	case 'b', 'B':
		return 2
	case 'o':
		return 8
	case 'x', 'X', 'p':
		return 16
	}
	return 10
}

func (v *conversion) appendInteger(out []byte, n uint64, size int) []byte {
	prefix, base := "", baseOf(v.verb)
	if n = x86.Truncate(n, size); v.verb == 'd' || v.verb == 'i' {
		signed := x86.SignExtend(n, size)
		prefix, n = v.sign(signed < 0), uint64(max(signed, -signed))
	}
	var room [64]byte
	digits := strconv.AppendUint(room[:0], n, base)
	if n == 0 && v.precision == 0 {
		digits = nil
	}
	zeros := v.precision - len(digits)
	switch {
	case !v.alternate || base == 10:
	case base == 8 && !bytes.HasPrefix(digits, []byte("0")):
		zeros = max(zeros, 1)
	case v.verb == 'p':
		prefix = v.sign(false) + "0x"
	case base != 8 && n != 0:
		prefix = "0" + string(v.verb)
	}
	if zeros > 0 {
		digits = append(repeat(nil, '0', zeros), digits...)
	}
	if v.isUpper() {
		digits = bytes.ToUpper(digits)
	}
	return v.pad(out, prefix, digits, v.precision < 0)
}
