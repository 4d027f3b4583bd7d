package libc

import (
	"bytes"
	"cmp"
	"fmt"
	"io"

	"stackglass/internal/i18n"
	"stackglass/internal/libcdecl"
	"stackglass/internal/numeric"
)

// The flags of open.
const (
	openWriteOnly = 1
	openReadWrite = 2
	openCreate    = 0o100
	openExclusive = 0o200
	openTruncate  = 0o1000
	openAppend    = 0o2000
)

// parseMode reads the mode of fopen. Its streamFlag is 0 if the mode is wrong.
func parseMode(mode []byte) (flags streamFlag, openFlags uint64) {
	switch {
	case bytes.HasPrefix(mode, []byte("r")):
		flags = readable
	case bytes.HasPrefix(mode, []byte("w")):
		flags, openFlags = writable, openWriteOnly|openCreate|openTruncate
	case bytes.HasPrefix(mode, []byte("a")):
		flags, openFlags = writable|appends, openWriteOnly|openCreate|openAppend
	default:
		return 0, 0
	}
	if bytes.IndexByte(mode, '+') >= 0 {
		flags, openFlags = flags|readable|writable, openFlags&^openWriteOnly|openReadWrite
	}
	if bytes.IndexByte(mode, 'x') >= 0 {
		openFlags |= openExclusive
	}
	return flags, openFlags
}

// unusedStream returns a closed stream other than the standard ones, or nil.
func (c *call) unusedStream() *stream {
	for index := len(c.standard); index < maxStreams; index++ {
		if address := c.streamAddress(index); streamFlag(c.load(address, 4))&isOpen == 0 {
			c.setWord(c.base+streamCountAt, max(c.wordAt(c.base+streamCountAt), uint64(index+1)))
			return c.stream(address)
		}
	}
	return nil
}

// openPath opens the file at path as s, which may be nil for want of streams.
func (c *call) openPath(s *stream, path uint64, mode []byte) uint64 {
	flags, openFlags := parseMode(mode)
	switch {
	case s == nil:
		return c.failWithNull(libcdecl.EMFILE)
	case flags == 0:
		return c.failWithNull(libcdecl.EINVAL)
	}
	fd := c.checked(c.system.Call("open", path, openFlags, 0o666))
	if fd == failure {
		return 0
	}
	if flags&(appends|readable) == appends {
		c.system.Call("lseek", fd, 0, io.SeekEnd)
	}
	s.open(int(fd), flags)
	return s.address
}

func fopen(c *call) uint64 { return c.openPath(c.unusedStream(), c.arg[0], c.text(c.arg[1])) }

// freopen keeps the stream's descriptor, so that write(1, ...) follows stdout.
func freopen(c *call) uint64 {
	s := c.stream(c.arg[2])
	if c.arg[0] == 0 {
		return s.address // only the mode changes, and there is no text mode
	}
	old, wasOpen := s.fd, s.is(isOpen)
	s.close()
	result := c.openPath(s, c.arg[0], c.text(c.arg[1]))
	if result != 0 && wasOpen && s.fd != old {
		c.system.Call("dup2", uint64(s.fd), uint64(old))
		c.system.Call("close", uint64(s.fd))
		s.fd = old
	}
	return result
}

func fdopen(c *call) uint64 {
	const getFlags, setFlags, accessMask = 3, 4, 3
	flags, wanted := parseMode(c.text(c.arg[1]))
	has := c.checked(c.system.Call("fcntl", c.arg[0], getFlags))
	switch {
	case has == failure:
		return 0
	case flags == 0 || has&accessMask != openReadWrite && has&accessMask != wanted&accessMask:
		return c.failWithNull(libcdecl.EINVAL)
	}
	s := c.unusedStream()
	if s == nil {
		return c.failWithNull(libcdecl.EMFILE)
	}
	c.system.Call("fcntl", c.arg[0], setFlags, has|wanted&openAppend)
	s.open(c.int(0), flags)
	return s.address
}

func tmpfile(c *call) uint64 {
	s := c.unusedStream()
	if s == nil {
		return c.failWithNull(libcdecl.EMFILE)
	}
	// The kernel reads the name from guest memory, so it must really be there.
	c.writeDirectly()
	s.useOwnBuffer()
	path := s.buffer
	c.writeString(path, []byte("/tmp/.tmpfile"))
	defer c.system.Call("unlink", path)
	return c.openPath(s, path, []byte("w+"))
}

func tmpnam(c *call) uint64 {
	count, buffer := c.load(c.base+nameCountAt, 4), cmp.Or(c.arg[0], c.base+nameAt)
	c.store(c.base+nameCountAt, 4, count+1)
	c.writeString(buffer, fmt.Appendf(nil, "/tmp/file%06x", count))
	return buffer
}

func (s *stream) close() bool {
	if !s.is(isOpen) {
		return false
	}
	ok := s.sync()
	ok = s.c.checked(s.c.system.Call("close", uint64(s.fd))) != failure && ok
	s.fields, s.window = fields{fd: eof}, nil
	return ok
}

func fclose(c *call) uint64 {
	s := c.stream(c.arg[0])
	if !s.is(isOpen) && s.address > c.streamAddress(stderr) {
		c.die(doubleFreeText, i18n.M("libc.closed-twice", "Address", numeric.Hex(s.address)))
	}
	return orFailure(s.close(), 0)
}

func fflush(c *call) uint64 {
	if c.arg[0] == 0 {
		return orFailure(c.flushAll(), 0)
	}
	return orFailure(c.stream(c.arg[0]).sync(), 0)
}

// The modes of setvbuf.
const (
	fullyBufferedMode = iota
	lineBufferedMode
	unbufferedMode
)

func (s *stream) setBuffer(buffer uint64, mode int, size uint64) uint64 {
	if mode < fullyBufferedMode || mode > unbufferedMode {
		return failure
	}
	s.sync()
	s.flags = s.flags&^(lineBuffered|unbuffered) | modeChosen | [...]streamFlag{0, lineBuffered, unbuffered}[mode]
	if s.unread() != 0 {
		return 0 // the buffer must stay, for the input in it
	}
	s.discard()
	if s.useOwnBuffer(); buffer != 0 && size != 0 && mode != unbufferedMode {
		s.buffer, s.size = buffer, min(size, maxTransfer)
	}
	return 0
}

func setvbuf(c *call) uint64    { return c.stream(c.arg[0]).setBuffer(c.arg[1], c.int(2), c.arg[3]) }
func setlinebuf(c *call) uint64 { return c.stream(c.arg[0]).setBuffer(0, lineBufferedMode, 0) }

func setbuf(c *call) uint64 {
	const size = 8192 // BUFSIZ
	if c.arg[1] == 0 {
		return c.stream(c.arg[0]).setBuffer(0, unbufferedMode, 0)
	}
	return c.stream(c.arg[0]).setBuffer(c.arg[1], fullyBufferedMode, size)
}

func (s *stream) seek(offset, whence uint64) uint64 {
	if s.is(writing) && !s.sync() {
		return failure
	}
	if whence == io.SeekCurrent {
		offset -= uint64(s.unread())
	}
	if s.c.checked(s.c.system.Call("lseek", uint64(s.fd), offset, whence)) == failure {
		return failure
	}
	s.discard()
	s.flags &^= atEnd
	return 0
}

func (s *stream) tell() uint64 {
	whence := uint64(io.SeekCurrent)
	if s.is(appends) && s.unread() < 0 {
		whence = io.SeekEnd
	}
	position := s.c.checked(s.c.system.Call("lseek", uint64(s.fd), 0, whence))
	return orFailure(position != failure, position-uint64(s.unread()))
}

func fseek(c *call) uint64   { return c.stream(c.arg[0]).seek(c.arg[1], c.arg[2]) }
func ftell(c *call) uint64   { return c.stream(c.arg[0]).tell() }
func fsetpos(c *call) uint64 { return c.stream(c.arg[0]).seek(c.wordAt(c.arg[1]), io.SeekStart) }

func fgetpos(c *call) uint64 {
	position := ftell(c)
	if position == failure {
		return failure
	}
	c.setWord(c.arg[1], position)
	return 0
}

func rewind(c *call) uint64 {
	c.stream(c.arg[0]).seek(0, io.SeekStart)
	return clearerr(c)
}

func clearerr(c *call) uint64 {
	c.stream(c.arg[0]).flags &^= atEnd | failed
	return 0
}

func feof(c *call) uint64   { return boolean(c.stream(c.arg[0]).is(atEnd)) }
func ferror(c *call) uint64 { return boolean(c.stream(c.arg[0]).is(failed)) }
func fileno(c *call) uint64 { return uint64(c.stream(c.arg[0]).fd) }
