package libc

import (
	"math"
	"strings"
	"unicode/utf8"

	"stackglass/internal/libcdecl"
	"stackglass/internal/softfloat"
)

func scanf(c *call) uint64  { return c.scan(c.standardStream(stdin), 0) }
func fscanf(c *call) uint64 { return c.scan(c.stream(c.arg[0]), 1) }

func sscanf(c *call) uint64 {
	text := c.cursorAt(c.arg[0])
	result := c.scan(&text, 1)
	text.finish()
	return result
}

// scanner is one call of a scanf function.
type scanner struct {
	c *call
	lexer
	format   formatReader
	next     varargs
	pointers []uint64 // the arguments so far
	assigned uint64
}

// directive is one conversion of scanf.
type directive struct {
	text                 string
	position, width      int
	suppressed, allocate bool
	length               *length
	verb                 byte
	accepts              func(int) bool // of %c, %s and %[
	elements             int            // that one of those is about to store
}

// scanResult is how a directive came out.
type scanResult uint8

const (
	matched scanResult = iota
	mismatched
	inputEnded
)

// scan follows the format that is argument i.
func (c *call) scan(in input, i int) uint64 {
	if c.arg[i] == 0 {
		return c.fail(libcdecl.EINVAL)
	}
	s := scanner{c: c, lexer: lexer{in: in}, format: formatReader{text: string(c.text(c.arg[i]))}, next: c.varargsAfter(i)}
	result := matched
	for result == matched && s.format.peek() != 0 {
		s.limit, s.valid = math.MaxInt, 0
		switch b := s.format.take(); {
		case isSpace(int(b)):
			s.skipSpace()
		case b == '%':
			result = s.convert(s.directive())
		default:
			result = s.literal(b)
		}
	}
	return orFailure(result != inputEnded || s.assigned > 0, s.assigned)
}

func (s *scanner) literal(b byte) scanResult {
	switch s.peek() {
	case eof:
		return inputEnded
	case int(b):
		s.take()
		return matched
	}
	return mismatched
}

// directive reads, after "%": [ position ] [ "*" ] [ width ] [ "m" ] [ length ] ( verb | set ).
func (s *scanner) directive() *directive {
	f := &s.format
	start := f.at - 1
	d := &directive{position: f.position()}
	for strings.IndexByte("*'I", f.peek()) >= 0 {
		d.suppressed = f.take() == '*' || d.suppressed
	}
	d.width, d.allocate, d.length, d.verb = f.number(), f.accept("m"), f.length(), f.take()
	switch d.verb {
	case 'c':
		d.width, d.accepts = max(d.width, 1), func(int) bool { return true }
	case 's':
		d.accepts = func(b int) bool { return !isSpace(b) }
	case '[':
		d.accepts = scanSet(f)
	}
	d.text = f.text[start:f.at]
	return d
}

// scanSet reads the rest of a %[. It returns nil if the set is not closed.
func scanSet(f *formatReader) func(int) bool {
	var members [256]bool
	inverted, first := f.accept("^"), f.at
	for f.at == first || !f.accept("]") {
		b := f.take()
		if b == 0 {
			return nil
		}
		if next := f.peek(); b == '-' && f.at > first+1 && next != ']' && f.text[f.at-2] <= next {
			for member := f.text[f.at-2]; member < next; member++ {
				members[member] = true
			}
		} else {
			members[b] = true
		}
	}
	return func(b int) bool { return members[b] != inverted }
}

// destination returns the pointer that a directive stores through.
func (s *scanner) destination(d *directive) uint64 {
	position := min(d.position, maxConversions)
	if position == 0 {
		position = len(s.pointers) + 1
	}
	for len(s.pointers) < position {
		s.pointers = append(s.pointers, s.next(d.text, libcdecl.Pointer).low)
	}
	return s.pointers[position-1]
}

func (s *scanner) convert(d *directive) scanResult {
	c, isInteger := s.c, strings.IndexByte("diuoxXp", d.verb) >= 0
	switch {
	case d.verb == 'n':
		if !d.suppressed {
			c.store(s.destination(d), d.length.integerSize(c.word), uint64(s.taken))
		}
		return matched
	case d.verb == '%':
		s.skipSpace()
		return s.literal('%')
	case !isInteger && !isRealConversion(d.verb) && d.accepts == nil:
		return mismatched
	case d.verb != 'c' && d.verb != '[':
		s.skipSpace()
	}
	if s.peek() == eof {
		return inputEnded
	}
	if d.width > 0 {
		s.limit = s.taken + d.width
	}
	var store func(address uint64)
	switch {
	case isInteger:
		store = s.scanInteger(d)
	case d.accepts != nil:
		store = s.scanText(d)
	default:
		store = s.scanReal(d)
	}
	if s.valid == 0 {
		return mismatched
	}
	if !d.suppressed {
		address := s.destination(d)
		if c.takesSizes && d.accepts != nil && !s.fits(d, address) {
			return mismatched
		}
		store(address)
		s.assigned++
	}
	return matched
}

// fits reads the size that scanf_s takes after a buffer. If that is too small, the buffer is left empty.
func (s *scanner) fits(d *directive, address uint64) bool {
	size := s.next(d.text, libcdecl.Unsigned).low
	if size >= uint64(d.elements) {
		return true
	}
	if s.c.fail(libcdecl.ENOMEM); size > 0 {
		s.c.store(address, 1, 0)
	}
	return false
}

func (s *scanner) scanInteger(d *directive) (store func(uint64)) {
	c, base := s.c, baseOf(d.verb)
	size := d.length.integerSize(c.word)
	switch d.verb {
	case 'i':
		base = 0
	case 'p':
		if size = c.word; s.peek() == '(' && s.accept("(nil)") {
			s.valid, s.limit = s.taken, s.taken
		}
	}
	// glibc reads a long, and then cuts it to size.
	n, overflow := s.integer(base, max(size, c.word), d.verb == 'd' || d.verb == 'i')
	if overflow {
		c.fail(libcdecl.ERANGE)
	}
	return func(address uint64) { c.store(address, size, n) }
}

func (s *scanner) scanReal(d *directive) (store func(uint64)) {
	t := libcdecl.Float
	if d.length.isLongDouble() {
		t = libcdecl.LongDouble
	} else if d.length.isWide() {
		t = libcdecl.Double
	}
	n, outOfRange := s.real(t)
	if outOfRange {
		s.c.fail(libcdecl.ERANGE)
	} else if s.valid != s.taken && (n.Class() == softfloat.InfiniteClass || toLower(int(s.last)) == 'x') {
		s.valid = 0 // glibc takes "1e" for 1, but refuses "0x" and "infi"
	}
	env := softfloat.Default
	return func(address uint64) { s.c.storeValue(address, t, pack(&env, t, n)) }
}

func (s *scanner) scanText(d *directive) (store func(uint64)) {
	var text []byte
	for s.peek() != eof && d.accepts(s.peek()) {
		text = append(text, s.take())
		s.valid = s.taken
		s.c.requireTransfer(len(text))
	}
	if d.verb != 'c' {
		text = append(text, 0)
	}
	if d.elements = len(text); d.length.isWide() {
		d.elements, text = utf8.RuneCount(text), wideBytes([]rune(string(text)))
	}
	return func(address uint64) {
		if d.allocate {
			s.c.setWord(address, s.c.duplicate(text))
		} else {
			s.c.write(address, text)
		}
	}
}
