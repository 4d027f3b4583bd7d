package libc

import (
	"bytes"

	"stackglass/internal/libcdecl"
)

// orFailure returns result, or -1 unless ok.
func orFailure(ok bool, result uint64) uint64 {
	if !ok {
		return failure
	}
	return result
}

func (s *stream) putByte(b uint64) uint64 { return orFailure(s.put([]byte{byte(b)}), b&0xff) }

func putchar(c *call) uint64  { return c.standardStream(stdout).putByte(c.arg[0]) }
func fputc(c *call) uint64    { return c.stream(c.arg[1]).putByte(c.arg[0]) }
func overflow(c *call) uint64 { return c.stream(c.arg[0]).putByte(c.arg[1]) }

func puts(c *call) uint64 {
	line := append(c.text(c.arg[0]), '\n')
	return orFailure(c.standardStream(stdout).put(line), uint64(len(line)))
}

func fputs(c *call) uint64 {
	text := c.text(c.arg[0])
	return orFailure(c.stream(c.arg[1]).put(text), 1)
}

func fwrite(c *call) uint64 {
	size := c.wrap(c.arg[1] * c.arg[2])
	if size == 0 || !c.stream(c.arg[3]).put(c.read(c.arg[0], size)) {
		return 0
	}
	return c.arg[2]
}

func perror(c *call) uint64 {
	var line []byte
	if c.arg[0] != 0 {
		if line = c.text(c.arg[0]); len(line) > 0 {
			line = append(line, ": "...)
		}
	}
	c.standardStream(stderr).put(append(line, c.errno().Text()+"\n"...))
	return 0
}

func (c *call) errno() libcdecl.Errno { return libcdecl.Errno(int32(c.load(c.base+errnoAt, 4))) }

func (s *stream) getByte() uint64 {
	data := s.available(1)
	if len(data) == 0 {
		return failure
	}
	s.advance()
	return uint64(data[0])
}

func getchar(c *call) uint64 { return c.standardStream(stdin).getByte() }
func fgetc(c *call) uint64   { return c.stream(c.arg[0]).getByte() }

func ungetc(c *call) uint64 {
	s, b := c.stream(c.arg[1]), c.arg[0]&0xff
	switch {
	case c.int(0) == eof || !s.ready(readable):
		return failure
	case s.pushedCount == 0 && s.start > 0 && c.load(s.buffer+s.start-1, 1) == b:
		s.start--
	case s.pushedCount == maxPushedBack:
		return failure
	default:
		s.pushed, s.pushedCount = s.pushed<<8|b, s.pushedCount+1
	}
	s.flags &^= atEnd
	return b
}

func gets(c *call) uint64 {
	line := c.standardStream(stdin).line('\n', noLimit)
	if len(line) == 0 {
		return 0
	}
	c.writeString(c.arg[0], bytes.TrimSuffix(line, []byte("\n")))
	return c.arg[0]
}

func fgets(c *call) uint64 {
	s, size := c.stream(c.arg[2]), c.int(1)
	if size <= 0 {
		return 0
	}
	line := s.line('\n', uint64(size-1))
	if len(line) == 0 && size > 1 {
		return 0
	}
	c.writeString(c.arg[0], line)
	return c.arg[0]
}

func getline(c *call) uint64  { return c.getDelimited('\n', c.arg[2]) }
func getdelim(c *call) uint64 { return c.getDelimited(byte(c.arg[2]), c.arg[3]) }

func (c *call) getDelimited(delimiter byte, file uint64) uint64 {
	const firstSize = 120
	if c.arg[0] == 0 || c.arg[1] == 0 {
		return c.fail(libcdecl.EINVAL)
	}
	block, size, line := c.wordAt(c.arg[0]), c.wordAt(c.arg[1]), c.stream(file).line(delimiter, noLimit)
	wanted := size
	if block == 0 || size == 0 {
		block, size, wanted = 0, 0, firstSize
	}
	if needed := uint64(len(line)) + 1; needed > wanted {
		wanted = max(needed, 2*wanted)
	}
	if wanted != size {
		if block = c.reallocate(block, wanted); block == 0 {
			return failure
		}
		c.setWord(c.arg[0], block)
		c.setWord(c.arg[1], wanted)
	}
	if len(line) == 0 {
		return failure
	}
	c.writeString(block, line)
	return uint64(len(line))
}

func fread(c *call) uint64 {
	size, done := c.wrap(c.arg[1]*c.arg[2]), uint64(0)
	if size == 0 {
		return 0
	}
	c.checkRoom(c.arg[0], size)
	for s := c.stream(c.arg[3]); done < size; {
		data := s.available(size - done)
		if len(data) == 0 {
			break
		}
		c.write(c.arg[0]+done, data)
		s.skip(len(data))
		done += uint64(len(data))
	}
	return done / c.arg[1]
}
