package libc

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"stackglass/internal/libcdecl"
	"stackglass/internal/softfloat"
)

func (v *conversion) appendReal(out []byte, t libcdecl.Type, argument value) []byte {
	x := argument.number(t).Extended()
	prefix, isFinite := v.sign(x.Signbit()), !x.IsNaN() && !x.IsInf()
	x.SignExponent &^= softfloat.SignBit
	var digits, exponent string
	switch {
	case x.IsNaN():
		digits = "nan"
	case x.IsInf():
		digits = "inf"
	case v.verb == 'a' || v.verb == 'A':
		prefix += "0x"
		digits, exponent = hexDigits(t, argument, v.precision)
	default:
		digits, exponent = v.decimalDigits(x, t == libcdecl.Double)
	}
	if v.alternate && isFinite && !strings.Contains(digits, ".") {
		digits += "."
	}
	body := []byte(digits + exponent)
	if v.isUpper() {
		prefix, body = strings.ToUpper(prefix), bytes.ToUpper(body)
	}
	return v.pad(out, prefix, body, isFinite)
}

func (v *conversion) decimalDigits(x softfloat.Extended, isDouble bool) (digits, exponent string) {
	precision, style := v.precision, byte(toLower(int(v.verb)))
	if precision < 0 {
		precision = 6
	}
	if style != 'g' {
		return decimal(x, isDouble, style, precision)
	}
	precision = max(precision, 1)
	digits, exponent = decimal(x, isDouble, 'e', precision-1)
	if power, _ := strconv.Atoi(exponent[1:]); power >= -4 && power < precision {
		digits, exponent = decimal(x, isDouble, 'f', precision-1-power)
	}
	if !v.alternate && strings.Contains(digits, ".") {
		digits = strings.TrimSuffix(strings.TrimRight(digits, "0"), ".")
	}
	return digits, exponent
}

// decimal rounds the exact value, with ties to even, in the style of %e or %f.
func decimal(x softfloat.Extended, isDouble bool, style byte, precision int) (digits, exponent string) {
	if isDouble {
		digits = strconv.FormatFloat(x.Float64(), style, precision, 64)
	} else {
		digits = x.Big().Text(style, precision)
	}
	if i := strings.IndexByte(digits, 'e'); i >= 0 {
		return digits[:i], digits[i:]
	}
	return digits, ""
}

// hexDigits follows glibc, which puts one bit of a double before the point, and four of a long double.
func hexDigits(t libcdecl.Type, x value, precision int) (digits, exponent string) {
	const doubleBias, longDoubleBias = 1023, 16383
	mantissa, places, power := x.low, 15, max(int(x.high&^softfloat.SignBit), 1)-longDoubleBias-3
	if t == libcdecl.Double {
		biased := int(x.low >> 52 & 0x7ff)
		mantissa, places, power = x.low&(1<<52-1)|uint64(min(biased, 1))<<52, 13, max(biased, 1)-doubleBias
	}
	if mantissa == 0 {
		power = 0
	}
	if precision >= 0 && precision < places {
		shift := 4 * (places - precision)
		lost, half := mantissa&(1<<shift-1), uint64(1)<<(shift-1)
		if mantissa, places = mantissa>>shift, precision; lost > half || lost == half && mantissa&1 != 0 {
			mantissa++
		}
		if mantissa>>(4*places) > 0xf {
			mantissa, power = mantissa>>4, power+4
		}
	}
	digits = fmt.Sprintf("%0*x", places+1, mantissa)
	fraction := digits[1:] + strings.Repeat("0", max(precision-places, 0))
	if precision < 0 {
		fraction = strings.TrimRight(fraction, "0")
	}
	return strings.TrimSuffix(digits[:1]+"."+fraction, "."), fmt.Sprintf("p%+d", power)
}
