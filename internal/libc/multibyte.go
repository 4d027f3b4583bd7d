package libc

import (
	"unicode/utf16"
	"unicode/utf8"

	"stackglass/internal/libcdecl"
)

// A multibyte string is ASCII in the C locale, and UTF-8 in the others.

// The results of mbrtowc and its kin, other than a count of bytes and failure.
const (
	incomplete = failure - 1
	secondHalf = failure - 2 // of a surrogate pair, which takes no bytes
)

// encodeWide appends a character, and reports whether the locale has it.
func (c *call) encodeWide(text []byte, r rune) ([]byte, bool) {
	return utf8.AppendRune(text, r), utf8.ValidRune(r) && (r < utf8.RuneSelf || c.isWide || c.usesUTF8())
}

// decodeWide reads the character that data starts with. Its size is failure or incomplete if there is none.
func (c *call) decodeWide(data []byte) (r rune, size uint64) {
	r, n := utf8.DecodeRune(data)
	switch {
	case n == 1 && data[0] < utf8.RuneSelf:
	case n > 0 && !c.usesUTF8():
		return 0, c.fail(libcdecl.EILSEQ)
	case !utf8.FullRune(data):
		return 0, incomplete
	case n == 1:
		return 0, c.fail(libcdecl.EILSEQ)
	}
	return r, uint64(n)
}

// readWide completes a character, after the bytes already seen, from at most count at address. It returns how many it took.
func (c *call) readWide(seen []byte, address, count uint64) (r rune, taken uint64, all []byte) {
	for taken < count {
		seen, taken = append(seen, byte(c.load(address+taken, 1))), taken+1
		switch r, size := c.decodeWide(seen); size {
		case incomplete:
		case failure:
			return 0, failure, nil
		default:
			return r, taken, nil
		}
	}
	return 0, incomplete, seen
}

// shiftState is an mbstate_t: the bytes of an unfinished character, or half of a surrogate pair.
type shiftState struct{ count, value uint32 }

const holdsSurrogate = utf8.UTFMax // as a count

// withState runs convert on the mbstate_t at address, or with 0 on the library's own.
func (c *call) withState(address uint64, convert func(*shiftState) uint64) uint64 {
	if address == 0 {
		address = c.base + shiftStateAt
	}
	word := c.load(address, 8)
	state := shiftState{uint32(word), uint32(word >> 32)}
	result := convert(&state)
	c.store(address, 8, uint64(state.value)<<32|uint64(state.count))
	return result
}

// toWide is mbrtowc for a result of size bytes.
func (c *call) toWide(result uint64, size int, text, count uint64, state *shiftState) uint64 {
	r, taken := rune(state.value), secondHalf
	switch held := *state; {
	case text == 0:
		*state = shiftState{}
		return 0
	case held.count >= holdsSurrogate:
		*state = shiftState{}
	default:
		var seen []byte
		r, taken, seen = c.readWide(wideBytes([]rune{rune(held.value)})[:held.count], text, count)
		*state = shiftState{count: uint32(len(seen))}
		for i, b := range seen {
			state.value |= uint32(b) << (8 * i)
		}
	}
	if taken == failure || taken == incomplete {
		return taken
	}
	if size == 2 && utf16.RuneLen(r) == 2 {
		var second rune
		r, second = utf16.EncodeRune(r)
		*state = shiftState{holdsSurrogate, uint32(second)}
	}
	if result != 0 {
		c.store(result, size, uint64(r))
	}
	return taken * boolean(r != 0)
}

func restartableToWide(size int) func(*call) uint64 {
	return func(c *call) uint64 {
		return c.withState(c.arg[3], func(s *shiftState) uint64 { return c.toWide(c.arg[0], size, c.arg[1], c.arg[2], s) })
	}
}

func mbrlen(c *call) uint64 {
	return c.withState(c.arg[2], func(s *shiftState) uint64 { return c.toWide(0, wideSize, c.arg[0], c.arg[1], s) })
}

func (c *call) wholeToWide(result, text, count uint64) uint64 {
	taken := c.toWide(result, wideSize, text, count, new(shiftState))
	return orFailure(taken != incomplete, taken)
}

func mbtowc(c *call) uint64  { return c.wholeToWide(c.arg[0], c.arg[1], c.arg[2]) }
func mblen(c *call) uint64   { return c.wholeToWide(0, c.arg[0], c.arg[1]) }
func mbsinit(c *call) uint64 { return boolean(c.arg[0] == 0 || c.load(c.arg[0], 4) == 0) }
func btowc(c *call) uint64   { return orFailure(c.arg[0] < utf8.RuneSelf, c.arg[0]) }

func wcrtomb(c *call) uint64 {
	if c.arg[0] == 0 {
		return 1 // the zero that returns to the initial state
	}
	text, ok := c.encodeWide(nil, rune(c.arg[1]))
	if !ok {
		return c.fail(libcdecl.EILSEQ)
	}
	c.write(c.arg[0], text)
	return uint64(len(text))
}

func wctomb(c *call) uint64 { return wcrtomb(c) * boolean(c.arg[0] != 0) }

func c16rtomb(c *call) uint64 {
	const firstHigh, firstLow = 0xd800, 0xdc00
	return c.withState(c.arg[2], func(s *shiftState) uint64 {
		held, unit := *s, rune(uint16(c.arg[1]))
		switch *s = (shiftState{}); {
		case c.arg[0] == 0:
		case held.count != 0:
			if unit = utf16.DecodeRune(rune(held.value), unit); unit == utf8.RuneError {
				return c.fail(libcdecl.EILSEQ)
			}
		case unit >= firstHigh && unit < firstLow:
			*s = shiftState{holdsSurrogate, uint32(unit)}
			return 0
		}
		c.arg[1] = uint64(unit)
		return wcrtomb(c)
	})
}

func mbstowcs(c *call) uint64 {
	to, from, count := c.arg[0], c.arg[1], uint64(0)
	for ; to == 0 || count < c.arg[2]; count++ {
		r, taken, _ := c.readWide(nil, from, utf8.UTFMax)
		if taken == failure {
			return failure
		}
		if from += taken; to != 0 {
			c.store(to+inBytes(count), wideSize, uint64(r))
		}
		if r == 0 {
			break
		}
	}
	return count
}

// narrowText converts as much of a wide string as fits in limit bytes, and reports whether the locale has all of that.
func (c *call) narrowText(address, limit uint64) (text []byte, isWhole, ok bool) {
	for ; uint64(len(text)) < limit; address += wideSize {
		r := c.wideAt(address)
		longer, ok := c.encodeWide(text, r)
		if !ok || r == 0 || uint64(len(longer)) > limit {
			return text, r == 0, ok
		}
		text = longer
		c.requireTransfer(len(text))
	}
	return text, false, true
}

func wcstombs(c *call) uint64 {
	if c.arg[0] == 0 {
		c.arg[2] = noLimit
	}
	text, isWhole, ok := c.narrowText(c.arg[1], c.arg[2])
	switch {
	case !ok:
		return c.fail(libcdecl.EILSEQ)
	case c.arg[0] == 0:
	case isWhole:
		c.writeString(c.arg[0], text)
	default:
		c.write(c.arg[0], text)
	}
	return uint64(len(text))
}

// longestCharacter is MB_CUR_MAX. glibc still counts the six bytes that UTF-8 once allowed.
func longestCharacter(c *call) uint64 { return 1 + 5*boolean(c.usesUTF8()) }
