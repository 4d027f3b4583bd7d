package libc

import (
	"math"
	"math/big"
	"math/bits"
	"strconv"
	"strings"

	"stackglass/internal/libcdecl"
	"stackglass/internal/softfloat"
	"stackglass/internal/x86"
)

// input is a string or a stream.
type input interface {
	peek() int // eof at the end
	advance()
}

// lexer reads numbers for scanf and the strto functions. It cannot go back, so it notes where a number was last whole.
type lexer struct {
	in    input
	taken int
	limit int  // on taken
	last  byte // taken
	valid int  // what taken was at the end of the longest number; 0 for none
}

func (l *lexer) peek() int {
	if l.taken >= l.limit {
		return eof
	}
	return l.in.peek()
}

func (l *lexer) take() byte {
	l.last = byte(l.in.peek())
	l.in.advance()
	l.taken++
	return l.last
}

// accept takes a lower-case word in either case, for as far as it matches, and reports whether all of it did.
func (l *lexer) accept(word string) bool {
	for _, letter := range []byte(word) {
		if toLower(l.peek()) != int(letter) {
			return false
		}
		l.take()
	}
	return true
}

func (l *lexer) skipSpace() {
	for isSpace(l.peek()) {
		l.take()
	}
}

func (l *lexer) sign() (negative bool) { return !l.accept("+") && l.accept("-") }

func digitValue(b int) int {
	switch b = toLower(b); {
	case isDigit(b):
		return b - '0'
	case b >= 'a' && b <= 'z':
		return b - 'a' + 10
	}
	return math.MaxInt
}

// integer reads a number that must fit size bytes. One that does not becomes the nearest that does.
func (l *lexer) integer(base, size int, signed bool) (n uint64, overflow bool) {
	negative := l.sign()
	if (base == 0 || base == 16) && l.accept("0") {
		if l.valid = l.taken; l.accept("x") {
			base = 16
		} else if base == 0 {
			base = 8
		}
	}
	if base == 0 {
		base = 10
	}
	for digitValue(l.peek()) < base {
		high, low := bits.Mul64(n, uint64(base))
		sum, carry := bits.Add64(low, uint64(digitValue(int(l.take()))), 0)
		n, overflow, l.valid = sum, overflow || high|carry != 0, l.taken
	}
	most := x86.Truncate(noLimit, size)
	if signed {
		most = most>>1 + boolean(negative)
	}
	if overflow = overflow || n > most; overflow {
		n, negative = most, negative && signed
	}
	if negative {
		n = -n
	}
	return n, overflow
}

// maxDigits is more than the longest number that lies halfway between two long doubles has.
const maxDigits = 12000

// digits is a real number without its sign: mantissa × 10^exponent, or × 2^exponent if its digits are hexadecimal.
type digits struct {
	mantissa []byte // no leading zeros
	exponent int
	base     int
}

// real reads a number and rounds it to a type.
func (l *lexer) real(t libcdecl.Type) (n softfloat.Number, outOfRange bool) {
	negative := l.sign()
	switch toLower(l.peek()) {
	case 'i':
		if n = softfloat.FromFloat64(math.Inf(1)).Number(); l.accept("inf") {
			if l.valid = l.taken; l.accept("inity") {
				l.valid = l.taken
			}
		}
	case 'n':
		if n = softfloat.Indefinite().Negated(); l.accept("nan") {
			l.valid = l.taken
		}
	default:
		n, outOfRange = l.digits().round(t)
	}
	switch {
	case l.valid == 0:
		return softfloat.Int(0), false
	case negative:
		n = n.Negated()
	}
	return n, outOfRange
}

func (l *lexer) digits() digits {
	d, marker, perDigit, any := digits{base: 10}, "e", 1, l.accept("0")
	if any {
		if l.valid = l.taken; l.taken+1 < l.limit && l.accept("x") { // glibc leaves an x that no digit could follow
			d.base, marker, perDigit, any = 16, "p", 4, false
		}
	}
	for inFraction := false; ; {
		if digitValue(l.peek()) < d.base {
			d.add(l.take(), inFraction, perDigit)
			any = true
		} else if inFraction = !inFraction && l.accept("."); !inFraction {
			break
		}
		if any {
			l.valid = l.taken
		}
	}
	if any && l.accept(marker) {
		negative, power := l.sign(), 0
		for isDigit(l.peek()) {
			power = min(power*10+int(l.take()-'0'), math.MaxInt32)
			l.valid = l.taken
		}
		if negative {
			power = -power
		}
		d.exponent += power
	}
	return d
}

func (d *digits) add(digit byte, inFraction bool, perDigit int) {
	if inFraction {
		d.exponent -= perDigit
	}
	switch {
	case len(d.mantissa) == maxDigits:
		// Past here a digit matters only in not being zero.
		if d.exponent += perDigit; digit != '0' {
			d.mantissa[maxDigits-1] = '1'
		}
	case digit != '0' || len(d.mantissa) > 0:
		d.mantissa = append(d.mantissa, digit)
	}
}

func (d digits) round(t libcdecl.Type) (n softfloat.Number, outOfRange bool) {
	if len(d.mantissa) == 0 {
		return softfloat.Int(0), false
	}
	const farOutside = 6 * maxDigits
	d.exponent = max(-farOutside, min(d.exponent, farOutside))
	var v value
	if t == libcdecl.LongDouble {
		x := softfloat.FromBig(d.big())
		v = value{x.Mantissa, uint64(x.SignExponent)}
	} else {
		text := string(d.mantissa) + "e" + strconv.Itoa(d.exponent)
		if d.base == 16 {
			text = "0x" + string(d.mantissa) + "p" + strconv.Itoa(d.exponent)
		} else if len(d.mantissa) > 1 {
			// strconv keeps 800 digits, and loses count of the rest unless they follow the point.
			text = strings.Join([]string{"0.", string(d.mantissa), "e", strconv.Itoa(d.exponent + len(d.mantissa))}, "")
		}
		f, _ := strconv.ParseFloat(text, 8*t.Size(0)) // out of range, it gives the infinity that is wanted
		if v.low = math.Float64bits(f); t == libcdecl.Float {
			v.low = uint64(math.Float32bits(float32(f)))
		}
	}
	n = v.number(t)
	if n.Class() == softfloat.DenormalClass {
		return n, n.Extended().Big().Cmp(d.big()) != 0
	}
	return n, n.Class() != softfloat.NormalClass
}

// big returns the number closely enough to round it rightly.
func (d digits) big() *big.Float {
	numerator, _ := new(big.Int).SetString(string(d.mantissa), d.base)
	if d.base == 16 {
		f := new(big.Float).SetInt(numerator)
		return f.SetMantExp(f, d.exponent)
	}
	power := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(max(d.exponent, -d.exponent))), nil)
	if d.exponent >= 0 {
		return new(big.Float).SetInt(numerator.Mul(numerator, power))
	}
	shift := max(power.BitLen()-numerator.BitLen(), 0) + 130
	quotient, rest := numerator.QuoRem(numerator.Lsh(numerator, uint(shift)), power, new(big.Int))
	if rest.Sign() != 0 {
		quotient.SetBit(quotient, 0, 1)
	}
	f := new(big.Float).SetInt(quotient)
	return f.SetMantExp(f, -shift)
}

// parse runs read on the text at argument 0, and stores where the number ended if the function has somewhere to.
func (c *call) parse(read func(*lexer) (outOfRange bool)) {
	text, unit := c.cursorAt(c.arg[0]), 1
	l := lexer{in: &text, limit: math.MaxInt}
	if c.isWide {
		l.in, unit = &wideCursor{c, c.arg[0]}, wideSize
	}
	if l.skipSpace(); read(&l) {
		c.fail(libcdecl.ERANGE)
	}
	if text.finish(); c.arg[1] != 0 {
		c.setWord(c.arg[1], c.arg[0]+uint64(unit*l.valid))
	}
}

// strtol serves the whole family, by the declared result. The ato functions have no end and no base.
func strtol(c *call) (n uint64) {
	t, base := c.declaration.Result, 10
	if len(c.declaration.Parameters) > 1 {
		base = c.int(2)
	}
	if base < 0 || base == 1 || base > 36 {
		return c.failWithNull(libcdecl.EINVAL)
	}
	c.parse(func(l *lexer) (overflow bool) {
		n, overflow = l.integer(base, max(t.Size(c.word), c.word), t.IsSigned())
		return overflow
	})
	return n
}

func strtod(c *call) uint64 {
	c.parse(func(l *lexer) (outOfRange bool) {
		c.realResult, outOfRange = l.real(c.declaration.Result)
		if l.valid == l.taken && c.realResult.Class() == softfloat.NaNClass && l.accept("(") {
			for digitValue(l.peek()) < math.MaxInt || l.peek() == '_' {
				l.take()
			}
			if l.accept(")") {
				l.valid = l.taken
			}
		}
		return outOfRange
	})
	return 0
}
