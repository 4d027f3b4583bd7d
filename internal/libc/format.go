package libc

import (
	"math"
	"strings"

	"stackglass/internal/libcdecl"
)

// formatReader reads the parts that the formats of printf and scanf have in common.
type formatReader struct {
	text string
	at   int
}

// peek returns 0 at the end.
func (f *formatReader) peek() byte {
	if f.at == len(f.text) {
		return 0
	}
	return f.text[f.at]
}

func (f *formatReader) take() byte {
	b := f.peek()
	if b != 0 {
		f.at++
	}
	return b
}

func (f *formatReader) accept(prefix string) bool {
	found := strings.HasPrefix(f.text[f.at:], prefix)
	if found {
		f.at += len(prefix)
	}
	return found
}

// number reads digits, if there are any. One that does not fit an int comes out just too large.
func (f *formatReader) number() (n int) {
	for isDigit(int(f.peek())) {
		n = min(n*10+int(f.take()-'0'), math.MaxInt32+1)
	}
	return n
}

// position reads the 2$ of %2$d. It returns 0 if there is none.
func (f *formatReader) position() int {
	start := f.at
	if n := f.number(); n > 0 && f.accept("$") {
		return n
	}
	f.at = start
	return 0
}

// length is a length modifier.
type length struct {
	text             string
	narrow           int // the bytes of an integer that is narrower than an int, or 0
	signed, unsigned libcdecl.Type
}

var lengths = []length{
	{"hh", 1, libcdecl.Int, libcdecl.Unsigned},
	{"h", 2, libcdecl.Int, libcdecl.Unsigned},
	{"ll", 0, libcdecl.LongLong, libcdecl.UnsignedLongLong},
	{"l", 0, libcdecl.Long, libcdecl.UnsignedLong},
	{"L", 0, libcdecl.LongLong, libcdecl.UnsignedLongLong},
	{"q", 0, libcdecl.LongLong, libcdecl.UnsignedLongLong},
	{"j", 0, libcdecl.LongLong, libcdecl.UnsignedLongLong},
	{"z", 0, libcdecl.Long, libcdecl.UnsignedLong},
	{"Z", 0, libcdecl.Long, libcdecl.UnsignedLong},
	{"t", 0, libcdecl.Long, libcdecl.UnsignedLong},
	{"", 0, libcdecl.Int, libcdecl.Unsigned},
}

func (f *formatReader) length() *length {
	i := 0
	for !f.accept(lengths[i].text) {
		i++
	}
	return &lengths[i]
}

func (l *length) integerSize(word int) int {
	if l.narrow != 0 {
		return l.narrow
	}
	return l.signed.Size(word)
}

func (l *length) isLongDouble() bool { return l.text == "L" || l.text == "ll" || l.text == "q" }
func (l *length) isWide() bool       { return l.text == "l" }

func isRealConversion(verb byte) bool { return strings.IndexByte("aAeEfFgG", verb) >= 0 }
