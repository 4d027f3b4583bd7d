package libc

import (
	"bytes"
	"encoding/binary"
	"io"

	"stackglass/internal/i18n"
	"stackglass/internal/libcdecl"
	"stackglass/internal/numeric"
)

// The standard streams, by descriptor and by place in the table of streams.
const (
	stdin = iota
	stdout
	stderr
)

const (
	maxStreams = 256
	streamSize = 128
	// glibc sizes a buffer by what fstat says of the file.
	bufferSize         = 4096
	terminalBufferSize = 1024
	maxPushedBack      = 7
)

// streamFlag is a bit in the first word of a FILE. Code that glibc's headers inline tests atEnd and failed.
type streamFlag uint32

const (
	isOpen streamFlag = 1 << iota
	readable
	writable
	writing // the buffer holds output, not input
	atEnd
	failed
	appends
	lineBuffered
	unbuffered
	modeChosen
)

// stream is a FILE, loaded for one step.
type stream struct {
	c       *call
	address uint64
	fields
	loaded fields
	// window caches the bytes of the buffer from start on.
	window []byte
}

// fields lie in the second half of a FILE. The first holds the flags, and zeros where
// inlined code looks for glibc's buffer, so that it always calls the library.
type fields struct {
	flags        streamFlag
	fd           int
	buffer, size uint64
	// The unread input is from start to end. Output is from 0 to end.
	start, end uint64
	// pushed holds the bytes from ungetc, the last in its lowest byte.
	pushed, pushedCount uint64
}

func (c *call) streamAddress(index int) uint64 { return c.base + streamsAt + uint64(index)*streamSize }

func (c *call) startStreams() {
	for fd, flags := range [...]streamFlag{stdin: readable, stdout: writable, stderr: writable | unbuffered | modeChosen} {
		c.stream(c.streamAddress(fd)).open(fd, flags)
		c.setWord(c.standard[fd], c.streamAddress(fd))
	}
	c.setWord(c.base+streamCountAt, uint64(len(c.standard)))
	c.saveStreams()
}

// standardStream follows the variable, which a program may assign to.
func (c *call) standardStream(fd int) *stream { return c.stream(c.wordAt(c.standard[fd])) }

func (c *call) stream(address uint64) *stream {
	for _, s := range c.streams {
		if s.address == address {
			return s
		}
	}
	flags := streamFlag(c.load(address, 4))
	if offset := address - c.streamAddress(0); offset >= maxStreams*streamSize || offset%streamSize != 0 {
		abort(i18n.M("libc.not-a-stream", "Name", c.name, "Address", numeric.Hex(address)))
	}
	var data [streamSize / 2]byte
	c.readInto(address+streamSize/2, data[:])
	field := func(i int) uint64 { return binary.LittleEndian.Uint64(data[8*i:]) }
	f := fields{flags, int(int32(field(0))), field(1), field(2), field(3), field(4), field(5), field(6)}
	if f.start > f.end || f.end > f.size || f.size > maxTransfer || f.size == 0 && flags&isOpen != 0 || f.pushedCount > maxPushedBack {
		abort(i18n.M("libc.not-a-stream", "Name", c.name, "Address", numeric.Hex(address)))
	}
	s := &stream{c: c, address: address, fields: f, loaded: f}
	c.streams = append(c.streams, s)
	return s
}

func (c *call) saveStreams() {
	for _, s := range c.streams {
		if s.flags != s.loaded.flags {
			c.store(s.address, 4, uint64(s.flags))
		}
		if s.fields != s.loaded {
			var data [streamSize / 2]byte
			for i, field := range [...]uint64{uint64(s.fd), s.buffer, s.size, s.start, s.end, s.pushed, s.pushedCount} {
				binary.LittleEndian.PutUint64(data[8*i:], field)
			}
			c.write(s.address+streamSize/2, data[:])
		}
	}
}

func (s *stream) is(flag streamFlag) bool { return s.flags&flag != 0 }

func (s *stream) open(fd int, flags streamFlag) {
	s.fields, s.window = fields{flags: flags | isOpen, fd: fd}, nil
	s.useOwnBuffer()
}

func (s *stream) useOwnBuffer() {
	index := (s.address - s.c.streamAddress(0)) / streamSize
	if s.buffer, s.size = s.c.base+buffersAt+index*bufferSize, bufferSize; s.is(unbuffered) {
		s.size = 1
	}
}

// ready turns the stream to reading or writing, and reports whether it may.
func (s *stream) ready(access streamFlag) bool {
	if !s.is(access) {
		s.flags |= failed
		s.c.fail(libcdecl.EBADF)
		return false
	}
	if !s.is(modeChosen) && s.c.system.IsTerminal(s.fd) {
		s.flags, s.size = s.flags|lineBuffered, terminalBufferSize
	}
	s.flags |= modeChosen
	if s.is(writing) != (access == writable) {
		s.sync()
		s.discard()
		s.flags ^= writing
	}
	return true
}

func (s *stream) discard() { s.start, s.end, s.pushedCount, s.window = 0, 0, 0, nil }

// unread returns how far the file's position is ahead of the stream's.
func (s *stream) unread() int64 {
	if s.is(writing) {
		return -int64(s.end)
	}
	return int64(s.end - s.start + s.pushedCount)
}

// sync brings the file to the stream's position. Input that cannot be given back stays, as fflush(stdin) finds.
func (s *stream) sync() bool {
	switch {
	case s.unread() == 0:
	case s.is(writing):
		data := s.c.read(s.buffer, s.end)
		s.discard()
		return s.writeOut(data)
	case s.c.system.Call("lseek", uint64(s.fd), uint64(-s.unread()), io.SeekCurrent) >= 0:
		s.discard()
	}
	return true
}

func (s *stream) writeOut(data []byte) bool {
	if len(data) > 0 && s.c.checked(s.c.system.Write(s.fd, data)) == failure {
		s.flags |= failed
		return false
	}
	return true
}

// put buffers output as glibc does: a full buffer goes out when more comes, and whole buffers' worth go straight out.
func (s *stream) put(data []byte) bool {
	switch {
	case len(data) == 0:
		return true
	case !s.ready(writable):
		return false
	case s.is(unbuffered):
		return s.writeOut(data)
	}
	out := uint64(0) // how much of data goes out now, after what the buffer holds
	if total := s.end + uint64(len(data)); total > s.size {
		out = total - total%s.size - s.end
	}
	if s.is(lineBuffered) {
		out = max(out, uint64(bytes.LastIndexByte(data, '\n')+1))
	}
	if out > 0 || s.end+uint64(len(data)) > s.size {
		held := s.c.read(s.buffer, s.end)
		if s.end, data, held = 0, data[out:], append(held, data[:out]...); !s.writeOut(held) {
			return false
		}
	}
	s.c.write(s.buffer+s.end, data)
	s.end += uint64(len(data))
	return true
}

// fill reads more input into the empty buffer, and reports whether any came.
func (s *stream) fill() bool {
	c := s.c
	if !s.ready(readable) || s.is(atEnd) {
		return false
	}
	// So a prompt shows before the program waits for the answer.
	if s.is(lineBuffered | unbuffered) {
		if out := c.stream(c.streamAddress(stdout)); out.is(lineBuffered) && out.is(writing) {
			out.sync()
		}
	}
	data, result := c.system.Read(s.fd, s.size)
	switch c.checked(result) {
	case failure:
		s.flags |= failed
	case 0:
		s.flags |= atEnd
	}
	c.write(s.buffer, data)
	s.start, s.end, s.window = 0, uint64(len(data)), data
	return len(data) > 0
}

// available returns the next bytes of input, at most limit of them. It is empty only at the end or after an error.
func (s *stream) available(limit uint64) []byte {
	switch {
	case s.pushedCount > 0:
		return []byte{byte(s.pushed)}
	case (s.is(writing) || s.start == s.end) && !s.fill():
		return nil
	case len(s.window) == 0:
		s.window = s.c.read(s.buffer+s.start, min(s.end-s.start, limit))
	}
	return s.window[:min(uint64(len(s.window)), limit)]
}

// skip moves past bytes that available gave.
func (s *stream) skip(count int) {
	if s.pushedCount > 0 {
		s.pushed, s.pushedCount = s.pushed>>8, s.pushedCount-1
		return
	}
	s.start, s.window = s.start+uint64(count), s.window[count:]
}

// lookAhead is how much of the buffer to fetch at a time, when it is not known how much will be used.
const lookAhead = 64

func (s *stream) peek() int {
	if data := s.available(lookAhead); len(data) > 0 {
		return int(data[0])
	}
	return eof
}

func (s *stream) advance() { s.skip(1) }

// line reads up to and including a delimiter, and at most limit bytes.
func (s *stream) line(delimiter byte, limit uint64) (line []byte) {
	for found := false; !found && uint64(len(line)) < limit; {
		data := s.available(min(limit-uint64(len(line)), lookAhead))
		if len(data) == 0 {
			break
		}
		if i := bytes.IndexByte(data, delimiter); i >= 0 {
			data, found = data[:i+1], true
		}
		line = append(line, data...)
		s.skip(len(data))
		s.c.requireTransfer(len(line))
	}
	return line
}

func (c *call) flushAll() bool {
	ok := true
	// glibc keeps the newest stream first.
	for index := int(min(c.wordAt(c.base+streamCountAt), maxStreams)) - 1; index >= 0; index-- {
		if s := c.stream(c.streamAddress(index)); s.is(writing) {
			ok = s.sync() && ok
		}
	}
	return ok
}
