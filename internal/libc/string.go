package libc

import (
	"bytes"
	"cmp"

	"stackglass/internal/libcdecl"
)

func memmove(c *call) uint64 {
	c.move(c.arg[0], c.arg[1], c.arg[2])
	return c.arg[0]
}

func mempcpy(c *call) uint64 { return memmove(c) + c.arg[2] }

func bcopy(c *call) uint64 {
	c.move(c.arg[1], c.arg[0], c.arg[2])
	return 0
}

func memset(c *call) uint64 {
	c.fill(c.arg[0], byte(c.arg[1]), c.arg[2])
	return c.arg[0]
}

func bzero(c *call) uint64 {
	c.fill(c.arg[0], 0, c.arg[1])
	return 0
}

// compare returns the difference of the first bytes that differ, once fold has been applied.
func (c *call) compare(limit uint64, stopsAtZero bool, fold func(int) int) (difference int) {
	a, b := c.cursorAt(c.arg[0]), c.cursorAt(c.arg[1])
	for ; limit > 0; limit-- {
		x, y := int(a.current()), int(b.current())
		if x != y {
			difference = fold(x) - fold(y)
		}
		if difference != 0 || x == 0 && stopsAtZero {
			break
		}
		a.advance()
		b.advance()
	}
	a.finish()
	b.finish()
	return difference
}

func same(b int) int { return b }

// asGlibc gives what glibc usually does, for programs that print a comparison: the difference in 64 bits, and only its sign in 32.
func (c *call) asGlibc(difference int) uint64 {
	if c.word == 4 {
		difference = cmp.Compare(difference, 0)
	}
	return uint64(difference)
}

func memcmp(c *call) uint64      { return c.asGlibc(c.compare(c.arg[2], false, same)) }
func strcmp(c *call) uint64      { return c.asGlibc(c.compare(noLimit, true, same)) }
func strncmp(c *call) uint64     { return c.asGlibc(c.compare(c.arg[2], true, same)) }
func strcasecmp(c *call) uint64  { return c.asGlibc(c.compare(noLimit, true, toLower)) }
func strncasecmp(c *call) uint64 { return c.asGlibc(c.compare(c.arg[2], true, toLower)) }

func strlen(c *call) uint64  { return uint64(len(c.text(c.arg[0]))) }
func strnlen(c *call) uint64 { return uint64(len(c.textUpTo(c.arg[0], c.arg[1]))) }

func stpcpy(c *call) uint64 {
	text := c.text(c.arg[1])
	c.writeString(c.arg[0], text)
	return c.arg[0] + uint64(len(text))
}

func strcpy(c *call) uint64 {
	stpcpy(c)
	return c.arg[0]
}

func strncpy(c *call) uint64 {
	c.checkRoom(c.arg[0], c.arg[2])
	text := c.textUpTo(c.arg[1], c.arg[2])
	c.write(c.arg[0], text)
	c.fill(c.arg[0]+uint64(len(text)), 0, c.arg[2]-uint64(len(text)))
	return c.arg[0]
}

func (c *call) concatenate(limit uint64) uint64 {
	c.writeString(c.arg[0]+strlen(c), c.textUpTo(c.arg[1], limit))
	return c.arg[0]
}

func strcat(c *call) uint64  { return c.concatenate(noLimit) }
func strncat(c *call) uint64 { return c.concatenate(c.arg[2]) }

// duplicate returns a string on the heap, or 0.
func (c *call) duplicate(text []byte) uint64 {
	block := c.allocate(uint64(len(text)) + 1)
	if block != 0 {
		c.writeString(block, text)
	}
	return block
}

func strdup(c *call) uint64  { return c.duplicate(c.text(c.arg[0])) }
func strndup(c *call) uint64 { return c.duplicate(c.textUpTo(c.arg[0], c.arg[1])) }

// found returns the address of a byte in argument 0, or a null pointer for the index -1.
func (c *call) found(index int) uint64 {
	if index < 0 {
		return 0
	}
	return c.arg[0] + uint64(index)
}

func memchr(c *call) uint64 {
	n := uint64(len(c.until(c.arg[0], c.arg[2], func(b byte) bool { return b == byte(c.arg[1]) })))
	return (c.arg[0] + n) * boolean(n < c.arg[2])
}

// span returns the address of the first byte of a string that ends it or, as wanted, is in a set or is not.
func (c *call) span(address uint64, set []byte, stopsInSet bool) uint64 {
	var stops [256]bool
	for _, b := range set {
		stops[b] = true
	}
	return address + uint64(len(c.until(address, noLimit, func(b byte) bool { return b == 0 || stops[b] == stopsInSet })))
}

func strchr(c *call) uint64 {
	end := c.span(c.arg[0], []byte{byte(c.arg[1])}, true)
	return end * boolean(c.load(end, 1) == c.arg[1]&0xff)
}

func strrchr(c *call) uint64 {
	return c.found(bytes.LastIndexByte(append(c.text(c.arg[0]), 0), byte(c.arg[1])))
}

// strstr reads ever longer starts of the text, so that finding each match in turn is not quadratic.
func strstr(c *call) uint64 {
	part := c.text(c.arg[1])
	for limit := uint64(len(part) + 256); ; limit *= 4 {
		text := c.textUpTo(c.arg[0], limit)
		if i := bytes.Index(text, part); i >= 0 || uint64(len(text)) < limit {
			return c.found(i)
		}
	}
}

func strspn(c *call) uint64  { return c.span(c.arg[0], c.text(c.arg[1]), false) - c.arg[0] }
func strcspn(c *call) uint64 { return c.span(c.arg[0], c.text(c.arg[1]), true) - c.arg[0] }

func strpbrk(c *call) uint64 {
	end := c.span(c.arg[0], c.text(c.arg[1]), true)
	return end * boolean(c.load(end, 1) != 0)
}

// cut ends the string at start at its first delimiter. It returns the address after that, or else of the string's end.
func (c *call) cut(start uint64, delimiters []byte) (rest uint64, found bool) {
	end := c.span(start, delimiters, true)
	if c.load(end, 1) == 0 {
		return end, false
	}
	c.store(end, 1, 0)
	return end + 1, true
}

func (c *call) token(restAt uint64) uint64 {
	start, delimiters := c.arg[0], c.text(c.arg[1])
	if start == 0 {
		start = c.wordAt(restAt)
	}
	start = c.span(start, delimiters, false)
	rest, _ := c.cut(start, delimiters)
	c.setWord(restAt, rest)
	return start * boolean(rest != start)
}

func strtok(c *call) uint64  { return c.token(c.base + tokenAt) }
func strtokR(c *call) uint64 { return c.token(c.arg[2]) }

func strsep(c *call) uint64 {
	start := c.wordAt(c.arg[0])
	if start != 0 {
		rest, found := c.cut(start, c.text(c.arg[1]))
		c.setWord(c.arg[0], rest*boolean(found))
	}
	return start
}

// Each small error number has room for its own text, so that two results of strerror can be used together.
const (
	errorTexts    = 96
	errorTextSize = 56
)

func strerror(c *call) uint64 {
	address := c.base + errorTextsAt + min(c.arg[0], errorTexts)*errorTextSize
	c.writeString(address, []byte(libcdecl.Errno(c.int(0)).Text()))
	return address
}
