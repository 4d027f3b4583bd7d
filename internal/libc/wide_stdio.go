package libc

import (
	"unicode/utf8"

	"stackglass/internal/libcdecl"
)

// putWide writes a question mark for each character that the locale lacks, as glibc does.
func (s *stream) putWide(text []rune) bool {
	var data []byte
	for _, r := range text {
		if r >= utf8.RuneSelf && !s.c.usesUTF8() || !utf8.ValidRune(r) {
			r = '?'
		}
		data = utf8.AppendRune(data, r)
	}
	return s.put(data)
}

func (s *stream) putCharacter(r uint64) uint64 { return orFailure(s.putWide([]rune{rune(r)}), r) }

func putwchar(c *call) uint64 { return c.standardStream(stdout).putCharacter(c.arg[0]) }
func fputwc(c *call) uint64   { return c.stream(c.arg[1]).putCharacter(c.arg[0]) }
func fputws(c *call) uint64   { return orFailure(c.stream(c.arg[1]).putWide(c.wideText(c.arg[0])), 1) }

// formatWide is [call.format] for a wide format. That works in UTF-8, and counts characters instead of bytes.
func (c *call) formatWide(i int) (text []rune, result uint64) {
	c.isWide = true
	encoded, result := c.format(i)
	text = []rune(string(encoded))
	return text, orFailure(result != failure, uint64(len(text)))
}

func (c *call) printWideTo(s *stream, format int) uint64 {
	text, result := c.formatWide(format)
	return orFailure(s.putWide(text), result)
}

func wprintf(c *call) uint64  { return c.printWideTo(c.standardStream(stdout), 0) }
func fwprintf(c *call) uint64 { return c.printWideTo(c.stream(c.arg[0]), 1) }

func swprintf(c *call) uint64 {
	text, result := c.formatWide(2)
	if size := c.arg[1]; size > 0 {
		c.writeWideString(c.arg[0], text[:min(uint64(len(text)), size-1)])
	}
	return orFailure(uint64(len(text)) < c.arg[1], result)
}

// wideField returns a string argument of wprintf, cut to limit characters.
func (c *call) wideField(address, limit uint64, isWideString bool) (text []byte, ok bool) {
	if isWideString {
		return []byte(string(c.wideTextUpTo(address, limit))), true
	}
	for ; limit > 0; limit-- {
		r, taken, _ := c.readWide(nil, address, utf8.UTFMax)
		if r == 0 {
			return text, taken != failure
		}
		text, address = utf8.AppendRune(text, r), address+taken
		c.requireTransfer(len(text))
	}
	return text, true
}

func (s *stream) getWide() uint64 {
	var seen []byte
	for s.peek() != eof {
		seen = append(seen, byte(s.peek()))
		r, size := s.c.decodeWide(seen)
		if size == failure {
			s.flags |= failed
			return failure
		}
		if s.advance(); size != incomplete {
			return uint64(r)
		}
	}
	if len(seen) > 0 {
		s.c.fail(libcdecl.EILSEQ)
	}
	return failure
}

func getwchar(c *call) uint64 { return c.standardStream(stdin).getWide() }
func fgetwc(c *call) uint64   { return c.stream(c.arg[0]).getWide() }

func fgetws(c *call) uint64 {
	s, size := c.stream(c.arg[2]), c.int(1)
	var line []rune
	for r := uint64(0); r != '\n' && len(line) < size-1; line = append(line, rune(r)) {
		if r = s.getWide(); r == failure {
			break
		}
		c.requireTransfer(wideSize * len(line))
	}
	if len(line) == 0 && size != 1 {
		return 0
	}
	return c.writeWideString(c.arg[0], line)
}
