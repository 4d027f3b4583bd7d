package libc

import (
	"bytes"
	"math"
	"slices"
	"strings"

	"stackglass/internal/libcdecl"
)

const utf8Locale = "C.UTF-8"

// utf8Locales all stand for the C locale with UTF-8. The empty name is the user's own.
var utf8Locales = []string{"", "c.utf8", "en_us.utf8", "ko_kr.utf8"}

func (c *call) usesUTF8() bool { return c.load(c.base+localeAt+1, 1) != 0 }

func setlocale(c *call) uint64 {
	name := "C"
	if c.arg[1] == 0 && c.usesUTF8() {
		name = utf8Locale
	} else if c.arg[1] != 0 {
		switch wanted := strings.ReplaceAll(strings.ToLower(string(c.text(c.arg[1]))), "-", ""); {
		case slices.Contains(utf8Locales, wanted):
			name = utf8Locale
		case wanted != "c" && wanted != "posix":
			return c.failWithNull(libcdecl.ENOENT)
		}
	}
	c.writeString(c.base+localeAt, []byte(name))
	return c.base + localeAt
}

// A struct lconv is some strings and then some chars. The text of the decimal point follows it here.
const (
	lconvStrings = 10
	lconvChars   = 14
	lconvRoom    = 8*lconvStrings + lconvChars + 2
)

// localeconv gives a decimal point, and says that everything else is not available.
func localeconv(c *call) uint64 {
	address := c.base + conventionsAt
	chars := c.nthWord(address, lconvStrings)
	point := chars + lconvChars
	c.setWords(address, append([]uint64{point}, slices.Repeat([]uint64{point + 1}, lconvStrings-1)...)...)
	c.writeString(chars, append(bytes.Repeat([]byte{math.MaxInt8}, lconvChars), '.'))
	return address
}

// strxfrm only copies, since the C locale sorts by bytes.
func strxfrm(c *call) uint64 {
	text := append(c.text(c.arg[1]), 0)
	c.write(c.arg[0], text[:min(uint64(len(text)), c.arg[2])])
	return uint64(len(text) - 1)
}
