package parse

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"stackglass/internal/i18n"
)

type floatFormat struct {
	exponentBits, precision uint
	// explicitOne means that the leading bit of the significand is stored, as x87 does.
	explicitOne bool
}

var floatFormats = map[int]floatFormat{1: {4, 4, false}, 2: {5, 11, false}, 4: {8, 24, false}, 8: {11, 53, false}, 10: {15, 64, true}, 16: {15, 113, false}}

// maxFloatExponent is past the range of every format, in either base, and keeps the exact arithmetic small.
const maxFloatExponent = 20000

// IsFloat reports whether t is a number with a point or an exponent, or one of NASM's names for infinity and NaN.
func IsFloat(t Token) bool {
	text := t.Lower()
	switch {
	case t.Kind != Number:
		return strings.HasPrefix(text, "__") && specialFloat(text) != ""
	case strings.HasPrefix(text, "0x"):
		return strings.ContainsAny(text, ".p")
	}
	mantissa, exponent, found := strings.Cut(text, "e")
	return strings.Contains(text, ".") || found && exponent != "" && strings.Trim(mantissa+exponent, "0123456789_+-") == ""
}

func specialFloat(text string) string {
	return map[string]string{"infinity": "inf", "inf": "inf", "nan": "nan", "qnan": "nan", "snan": "snan"}[strings.Trim(text, "_?")]
}

// Float takes a real number with its sign, and returns it in the IEEE format of size bytes.
func (p *Parser) Float(size int) []byte {
	start := p.Mark()
	negative := p.Accept("-")
	if !negative {
		p.Accept("+")
	}
	t := p.Peek()
	if t.Kind != Number && t.Kind != Word {
		p.Unexpected(i18n.M("asm.want-number"))
		return nil
	}
	text := strings.ReplaceAll(p.Next().Lower(), "_", "")
	if p.Dialect != NASM {
		// A letter after a 0 marks a real number for GNU as, and a sign may come after it.
		if len(text) >= 2 && text[0] == '0' && strings.IndexByte("fdre", text[1]) >= 0 {
			text = text[2:]
		}
		for next := p.Peek(); !next.Spaced && (next.Kind == Number || next.Is("-") || next.Is("+")); next = p.Peek() {
			text += p.Next().Lower()
		}
		if rest, signed := strings.CutPrefix(text, "-"); signed {
			text, negative = rest, !negative
		}
	}
	format, known := floatFormats[size]
	bits := format.encode(text, p.Dialect != NASM)
	if bits == nil || !known {
		p.Fail(p.Since(start), i18n.M("asm.bad-number", "Text", t.Text))
		return nil
	}
	if negative {
		bits.SetBit(bits, 8*size-1, 1)
	}
	data := bits.FillBytes(make([]byte, size))
	slices.Reverse(data)
	return data
}

// encode returns the bits of an unsigned number, rounded to the nearest, or nil if text is not one.
func (f floatFormat) encode(text string, fullNaN bool) *big.Int {
	if f.precision == 0 {
		return nil
	}
	one := big.NewInt(1)
	fraction := f.precision - 1
	infinity := new(big.Int).Lsh(big.NewInt(1<<f.exponentBits-1), fraction)
	bits := new(big.Int).Set(infinity)
	switch special := specialFloat(text); {
	case special == "nan" && fullNaN:
		bits.Sub(bits.Add(bits, new(big.Int).Lsh(one, fraction)), one)
	case special == "nan":
		bits.SetBit(bits, int(fraction-1), 1)
	case special == "snan":
		bits.SetBit(bits, 0, 1)
	case special == "":
		exact := exactValue(text)
		if exact == nil {
			return nil
		}
		if rounded := f.round(exact); rounded.Cmp(infinity) < 0 {
			bits = rounded
		}
	}
	if f.explicitOne {
		exponent := new(big.Int).Rsh(bits, fraction)
		bits.Add(bits, new(big.Int).Lsh(exponent, fraction))
		if exponent.Sign() != 0 {
			bits.SetBit(bits, int(fraction), 1)
		}
	}
	return bits
}

func exactValue(text string) *big.Rat {
	mark := "e"
	if strings.HasPrefix(text, "0x") {
		mark = "p"
	}
	mantissa, exponent, found := strings.Cut(text, mark)
	power, err := strconv.Atoi(exponent)
	if found && err != nil || len(text) > maxFloatExponent || strings.HasPrefix(text, "-") {
		return nil
	}
	exact, _ := new(big.Rat).SetString(mantissa + mark + strconv.Itoa(min(max(power, -maxFloatExponent), maxFloatExponent)))
	return exact
}

// round returns the exponent and fraction fields as one number, so that a carry moves from one to the other by itself.
func (f floatFormat) round(exact *big.Rat) *big.Int {
	if exact.Sign() == 0 {
		return new(big.Int)
	}
	least := 2 - 1<<(f.exponentBits-1)
	exponent := max(new(big.Float).SetMode(big.ToZero).SetPrec(1).SetRat(exact).MantExp(nil)-1, least)
	numerator, denominator := new(big.Int).Set(exact.Num()), new(big.Int).Set(exact.Denom())
	if shift := int(f.precision) - 1 - exponent; shift >= 0 {
		numerator.Lsh(numerator, uint(shift))
	} else {
		denominator.Lsh(denominator, uint(-shift))
	}
	significand, rest := numerator.QuoRem(numerator, denominator, new(big.Int))
	if half := rest.Lsh(rest, 1).Cmp(denominator); half > 0 || half == 0 && significand.Bit(0) == 1 {
		significand.Add(significand, big.NewInt(1))
	}
	return significand.Add(significand, new(big.Int).Lsh(big.NewInt(int64(exponent-least)), f.precision-1))
}
