package libc

import (
	"bytes"

	"stackglass/internal/i18n"
	"stackglass/internal/libcdecl"
)

// These are Visual C's functions whose names end in _s. They are told a buffer's size, and
// stop the program, as Visual C does, rather than write past it.

func (c *call) requireFit(needed, size uint64) {
	if needed > size {
		abort(i18n.M("libc.does-not-fit", "Name", c.name,
			"Needed", i18n.M("common.bytes", "Count", needed), "Size", i18n.M("common.bytes", "Count", size)))
	}
}

// writeChecked puts text at an offset in the buffer that the first two arguments give.
func (c *call) writeChecked(offset uint64, text []byte) {
	c.requireFit(offset+uint64(len(text))+1, c.arg[1])
	c.writeString(c.arg[0]+offset, text)
}

// copyChecked copies argument 2 to an offset. A count of _TRUNCATE asks for as much as fits.
func (c *call) copyChecked(offset uint64) uint64 {
	const truncated = 80 // STRUNCATE
	limit, hasCount := noLimit, len(c.declaration.Parameters) > 3
	if hasCount {
		limit = c.arg[3]
	}
	text := c.textUpTo(c.arg[2], limit)
	if room := c.arg[1] - offset; hasCount && limit == c.wrap(noLimit) && room > 0 && uint64(len(text)) >= room {
		c.writeChecked(offset, text[:room-1])
		return truncated
	}
	c.writeChecked(offset, text)
	return 0
}

func strcpyChecked(c *call) uint64 { return c.copyChecked(0) }
func strcatChecked(c *call) uint64 { return c.copyChecked(uint64(len(c.textUpTo(c.arg[0], c.arg[1])))) }

func memcpyChecked(c *call) uint64 {
	c.requireFit(c.arg[3], c.arg[1])
	c.move(c.arg[0], c.arg[2], c.arg[3])
	return 0
}

func sprintfChecked(c *call) uint64 {
	text, result := c.format(2)
	c.writeChecked(0, text)
	return result
}

func getsChecked(c *call) uint64 {
	line := c.standardStream(stdin).line('\n', noLimit)
	c.writeChecked(0, bytes.TrimSuffix(line, []byte("\n")))
	return c.arg[0] * boolean(len(line) > 0)
}

func fopenChecked(c *call) uint64 {
	c.setWord(c.arg[0], 0) // if this faults, it must do so before a file is opened
	file := c.openPath(c.unusedStream(), c.arg[1], c.text(c.arg[2]))
	c.setWord(c.arg[0], file)
	return uint64(c.errno()) * boolean(file == 0)
}

func localtimeChecked(c *call) uint64 {
	return uint64(libcdecl.EINVAL) * boolean(c.breakDown(c.arg[1], c.arg[0]) == 0)
}

// withSizes makes scanf_s from scanf: each buffer for %s, %c or %[ is followed by its size.
func withSizes(scan func(*call) uint64) func(*call) uint64 {
	return func(c *call) uint64 {
		c.takesSizes = true
		return scan(c)
	}
}
