package libc

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"
	"unicode"
)

// wideSize is the size of a wchar_t, which holds a Unicode code point.
const wideSize = 4

func (c *call) wideAt(address uint64) rune { return rune(c.load(address, wideSize)) }

// wideUntil returns the characters from address on, at most limit of them, before the first that stops it.
func (c *call) wideUntil(address, limit uint64, stops func(rune) bool) (text []rune) {
	for ; uint64(len(text)) < limit; address += wideSize {
		r := c.wideAt(address)
		if stops(r) {
			break
		}
		text = append(text, r)
		c.requireTransfer(wideSize * len(text))
	}
	return text
}

func (c *call) wideTextUpTo(address, limit uint64) []rune {
	return c.wideUntil(address, limit, func(r rune) bool { return r == 0 })
}

func (c *call) wideText(address uint64) []rune { return c.wideTextUpTo(address, noLimit) }

func wideBytes(text []rune) []byte {
	data := make([]byte, 0, wideSize*len(text))
	for _, r := range text {
		data = binary.LittleEndian.AppendUint32(data, uint32(r))
	}
	return data
}

func (c *call) writeWideString(address uint64, text []rune) uint64 {
	c.write(address, wideBytes(append(text, 0)))
	return address
}

// inBytes measures some wide characters. Too many for any memory stay too many.
func inBytes(count uint64) uint64 { return wideSize * min(count, noLimit/wideSize) }

func wcslen(c *call) uint64 { return uint64(len(c.wideText(c.arg[0]))) }
func wcscpy(c *call) uint64 { return c.writeWideString(c.arg[0], c.wideText(c.arg[1])) }

func wcsncpy(c *call) uint64 {
	data := wideBytes(c.wideTextUpTo(c.arg[1], c.arg[2]))
	c.write(c.arg[0], data)
	c.fill(c.arg[0]+uint64(len(data)), 0, inBytes(c.arg[2])-uint64(len(data)))
	return c.arg[0]
}

func (c *call) concatenateWide(limit uint64) uint64 {
	c.writeWideString(c.arg[0]+inBytes(wcslen(c)), c.wideTextUpTo(c.arg[1], limit))
	return c.arg[0]
}

func wcscat(c *call) uint64  { return c.concatenateWide(noLimit) }
func wcsncat(c *call) uint64 { return c.concatenateWide(c.arg[2]) }

func (c *call) compareWide(limit uint64, stopsAtZero bool) uint64 {
	other, order := c.arg[1], 0
	c.wideUntil(c.arg[0], limit, func(r rune) bool {
		order, other = cmp.Compare(r, c.wideAt(other)), other+wideSize
		return order != 0 || r == 0 && stopsAtZero
	})
	return uint64(order)
}

func wcscmp(c *call) uint64  { return c.compareWide(noLimit, true) }
func wcsncmp(c *call) uint64 { return c.compareWide(c.arg[2], true) }
func wmemcmp(c *call) uint64 { return c.compareWide(c.arg[2], false) }

// wideSpan is [call.span] for wide characters.
func (c *call) wideSpan(address uint64, set []rune, stopsInSet bool) uint64 {
	slices.Sort(set)
	return address + inBytes(uint64(len(c.wideUntil(address, noLimit, func(r rune) bool {
		_, isInSet := slices.BinarySearch(set, r)
		return r == 0 || isInSet == stopsInSet
	}))))
}

func wcsspn(c *call) uint64 {
	return (c.wideSpan(c.arg[0], c.wideText(c.arg[1]), false) - c.arg[0]) / wideSize
}

func wcscspn(c *call) uint64 {
	return (c.wideSpan(c.arg[0], c.wideText(c.arg[1]), true) - c.arg[0]) / wideSize
}

func wcspbrk(c *call) uint64 {
	end := c.arg[0] + inBytes(wcscspn(c))
	return end * boolean(c.wideAt(end) != 0)
}

func wcschr(c *call) uint64 {
	end := c.wideSpan(c.arg[0], []rune{rune(c.arg[1])}, true)
	return end * boolean(c.wideAt(end) == rune(c.arg[1]))
}

func wcsrchr(c *call) uint64 {
	for i, r := range slices.Backward(append(c.wideText(c.arg[0]), 0)) {
		if r == rune(c.arg[1]) {
			return c.found(wideSize * i)
		}
	}
	return 0
}

func wcsstr(c *call) uint64 {
	text, part := wideBytes(c.wideText(c.arg[0])), wideBytes(c.wideText(c.arg[1]))
	for from := 0; ; from++ {
		i := bytes.Index(text[from:], part)
		if i < 0 {
			return 0
		}
		if from += i; from%wideSize == 0 {
			return c.found(from)
		}
	}
}

func wcstok(c *call) uint64 {
	start, delimiters := c.arg[0], c.wideText(c.arg[1])
	if start == 0 {
		start = c.wordAt(c.arg[2])
	}
	start = c.wideSpan(start, delimiters, false)
	rest := c.wideSpan(start, delimiters, true)
	if c.wideAt(rest) != 0 {
		c.store(rest, wideSize, 0)
		rest += wideSize
	}
	c.setWord(c.arg[2], rest)
	return start * boolean(rest != start)
}

func wmemmove(c *call) uint64 {
	c.move(c.arg[0], c.arg[1], inBytes(c.arg[2]))
	return c.arg[0]
}

func wmemset(c *call) uint64 {
	c.requireTransfer(int(min(inBytes(c.arg[2]), maxTransfer+1)))
	c.write(c.arg[0], bytes.Repeat(wideBytes([]rune{rune(c.arg[1])}), int(c.arg[2])))
	return c.arg[0]
}

func wmemchr(c *call) uint64 {
	n := uint64(len(c.wideUntil(c.arg[0], c.arg[2], func(r rune) bool { return r == rune(c.arg[1]) })))
	return (c.arg[0] + inBytes(n)) * boolean(n < c.arg[2])
}

// wideCursor reads a number from a wide string. No character beyond ASCII is part of one.
type wideCursor struct {
	c    *call
	next uint64
}

func (w *wideCursor) advance() { w.next += wideSize }

func (w *wideCursor) peek() int {
	if r := w.c.wideAt(w.next); r > 0 && r <= unicode.MaxASCII {
		return int(r)
	}
	return eof
}

// wide makes the wide function from the narrow one, which asks c.isWide where they differ.
func wide(narrow func(*call) uint64) func(*call) uint64 {
	return func(c *call) uint64 {
		c.isWide = true
		return narrow(c)
	}
}

// wideClassesOf is classesOf for any character. A space at which no line breaks counts as punctuation.
func wideClassesOf(r rune) int {
	isAlpha := unicode.In(r, unicode.L, unicode.Nd, unicode.Nl, unicode.Other_Alphabetic)
	isSpace := unicode.Is(unicode.Z, r) && r != '\u00a0' && r != '\u2007' && r != '\u202f'
	isControl := unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp)
	isPrint := !isControl && (unicode.IsGraphic(r) || unicode.In(r, unicode.Cf, unicode.Co))
	return int((alphaClass|alnumClass)*boolean(isAlpha) | spaceClass*boolean(isSpace) | blankClass*boolean(isSpace && !isControl) |
		upperClass*boolean(unicode.In(r, unicode.Lu, unicode.Other_Uppercase)) | cntrlClass*boolean(isControl) |
		lowerClass*boolean(unicode.In(r, unicode.Ll, unicode.Other_Lowercase)) | printClass*boolean(isPrint) |
		graphClass*boolean(isPrint && !isSpace) | punctClass*boolean(isPrint && !isSpace && !isAlpha))
}

func isWideInClass(class int) func(*call) uint64 {
	return func(c *call) uint64 {
		if c.arg[0] <= unicode.MaxASCII {
			return uint64(classesOf(c.int(0)) & class)
		}
		return boolean(c.usesUTF8() && wideClassesOf(rune(c.arg[0]))&class != 0)
	}
}

func convertWideCase(convert func(rune) rune) func(*call) uint64 {
	return func(c *call) uint64 {
		if c.arg[0] <= unicode.MaxASCII || c.usesUTF8() {
			return uint64(convert(rune(c.arg[0])))
		}
		return c.arg[0]
	}
}
