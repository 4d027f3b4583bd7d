package process

import (
	"io"
	"path"
	"slices"
	"strings"

	"stackglass/internal/i18n"
	"stackglass/internal/libc"
	"stackglass/internal/libcdecl"
)

// The flags of open.
const (
	readOnly      = 0
	writeOnly     = 1
	readAndWrite  = 2
	accessMask    = 3
	openCreate    = 0o100
	openExclusive = 0o200
	openTruncate  = 0o1000
	openAppend    = 0o2000
	openDirectory = 0o200000
)

// The permission bits of a file's owner, and those that a new file never gets.
const (
	ownerReads  = 0o400
	ownerWrites = 0o200
	umask       = 0o022
)

// maxDeviceRead is the most that one read takes from an endless device.
const maxDeviceRead = 16 << 20

func (f *openFile) canRead() bool {
	return f.flags&accessMask == readOnly || f.flags&accessMask == readAndWrite
}
func (f *openFile) canWrite() bool {
	return f.flags&accessMask == writeOnly || f.flags&accessMask == readAndWrite
}

// file returns the open file of a descriptor, or nil. To change it, ask the result of ownFiles.
func (fs *fileSystem) file(fd int) *openFile {
	if fd < 0 || fd >= len(fs.descriptors) || fs.descriptors[fd] == closed {
		return nil
	}
	return &fs.openFiles[fs.descriptors[fd]]
}

// freeDescriptor returns the lowest descriptor from least on that is not open.
func (fs *fileSystem) freeDescriptor(least int) int {
	for fs.file(least) != nil {
		least++
	}
	return least
}

// assign makes fd stand for an open file, or with closed for none, and lets go of what it stood for.
func (fs *fileSystem) assign(fd, index int) {
	for len(fs.descriptors) <= fd {
		fs.descriptors = append(fs.descriptors, closed)
	}
	old := fs.descriptors[fd]
	if fs.descriptors[fd] = index; old == closed || slices.Contains(fs.descriptors, old) {
		return
	}
	last := fs.openFiles[old]
	if fs.openFiles[old] = (openFile{}); last.kind == regularFile {
		fs.release(last.index)
	}
}

// lookUp returns the absolute path for a name, and what is there. It is no error if only the last part is missing.
func (fs *fileSystem) lookUp(name string) (string, openFile, libcdecl.Errno) {
	const maxPath, maxName = 4095, 255
	full := absolute(name)
	f := fs.find(full)
	switch {
	case name == "":
		return "", f, libcdecl.ENOENT
	case len(name) > maxPath || len(path.Base(full)) > maxName:
		return "", f, libcdecl.ENAMETOOLONG
	case f.kind == directory || f.kind != noFile && !strings.HasSuffix(name, "/"):
		return full, f, 0
	}
	parent := path.Dir(full)
	if strings.HasSuffix(name, "/") {
		parent = full
	}
	switch fs.find(parent).kind {
	case directory:
		return full, f, 0
	case noFile:
		return "", f, libcdecl.ENOENT
	}
	return "", f, libcdecl.ENOTDIR
}

// existing is lookUp for what must be there.
func (fs *fileSystem) existing(name string) (string, openFile, libcdecl.Errno) {
	full, f, errno := fs.lookUp(name)
	if errno == 0 && f.kind == noFile {
		errno = libcdecl.ENOENT
	}
	return full, f, errno
}

func (p *Process) open(name string, flags, mode uint64) int64 {
	fs := p.ownFiles()
	full, f, errno := fs.lookUp(name)
	f.flags = flags
	fd := fs.freeDescriptor(0)
	switch {
	case errno != 0:
		return errno.Result()
	case fd >= MaxDescriptors:
		return libcdecl.EMFILE.Result()
	case f.kind == noFile && flags&openCreate == 0:
		return libcdecl.ENOENT.Result()
	case f.kind == noFile:
		index, ok := fs.create(full, mode&0o7777&^umask)
		if !ok {
			return p.diskFull()
		}
		f.kind, f.index = regularFile, index
	case flags&(openCreate|openExclusive) == openCreate|openExclusive:
		return libcdecl.EEXIST.Result()
	case f.kind == directory && (f.canWrite() || flags&openCreate != 0):
		return libcdecl.EISDIR.Result()
	case f.kind != directory && flags&openDirectory != 0:
		return libcdecl.ENOTDIR.Result()
	case f.kind == regularFile:
		mode := fs.inodes[f.index].mode
		if f.canRead() && mode&ownerReads == 0 || (f.canWrite() || flags&openTruncate != 0) && mode&ownerWrites == 0 {
			return libcdecl.EACCES.Result()
		}
		if flags&openTruncate != 0 {
			fs.resize(f.index, 0)
		}
	}
	fs.assign(fd, place(&fs.openFiles, f, MaxDescriptors))
	return int64(fd)
}

func (p *Process) diskFull() int64 {
	p.note(p.Machine.Steps+1, "", i18n.M("process.disk-full", "Limit", MaxFileBytes>>20, "Files", MaxFiles))
	return libcdecl.ENOSPC.Result()
}

// peek returns what a read of at most limit bytes would, and leaves it unread. The result is the read's.
func (p *Process) peek(fd int, limit uint64) (data []byte, result int64) {
	f := p.files.file(fd)
	switch {
	case f == nil || !f.canRead():
		return nil, libcdecl.EBADF.Result()
	case f.kind == directory:
		return nil, libcdecl.EISDIR.Result()
	case limit == 0:
	case f.kind == regularFile:
		data = p.files.inodes[f.index].read(f.position, int64(min(limit, MaxFileBytes)))
	case f.kind == zeroDevice:
		data = make([]byte, min(limit, maxDeviceRead))
	case f.kind == randomDevice:
		data = p.randomBytes(min(limit, maxDeviceRead))
	case f.kind == consoleDevice:
		available, waits := p.Console.available(p.input)
		if waits {
			return nil, libc.Wait
		}
		data = available[:min(limit, uint64(len(available)))]
	}
	return data, int64(len(data))
}

// consume moves past bytes that peek gave.
func (p *Process) consume(fd, count int) {
	switch {
	case count == 0:
	case p.files.file(fd).kind == regularFile:
		p.ownFiles().file(fd).position += int64(count)
	case p.files.file(fd).kind == consoleDevice:
		p.input += int64(count)
	}
}

// write is the system call, for data that is already in hand. The output counts as that of step.
func (p *Process) write(step uint64, fd int, data []byte) int64 {
	f := p.files.file(fd)
	switch {
	case f == nil || !f.canWrite():
		return libcdecl.EBADF.Result()
	case len(data) == 0:
	case f.kind == regularFile:
		fs := p.ownFiles()
		if f = fs.file(fd); f.flags&openAppend != 0 {
			f.position = fs.inodes[f.index].size
		}
		if !fs.write(f.index, f.position, data) {
			return p.diskFull()
		}
		f.position += int64(len(data))
	case f.kind == consoleDevice:
		if room := MaxOutput - p.output; int64(len(data)) > room {
			data = data[:room]
			p.end(OutcomeLimit, i18n.M("process.output-limit", "Limit", MaxOutput>>20))
		}
		p.Console.write(p.output, step, max(f.index, Stdout), data)
		p.output += int64(len(data))
	}
	return int64(len(data))
}

func (p *Process) seek(fd int, offset int64, whence int) int64 {
	f := p.files.file(fd)
	switch {
	case f == nil:
		return libcdecl.EBADF.Result()
	case whence < io.SeekStart || whence > io.SeekEnd:
		return libcdecl.EINVAL.Result()
	case f.kind == consoleDevice:
		return libcdecl.ESPIPE.Result()
	case f.kind != regularFile:
		return 0
	}
	offset += [...]int64{io.SeekStart: 0, io.SeekCurrent: f.position, io.SeekEnd: p.files.inodes[f.index].size}[whence]
	if offset < 0 {
		return libcdecl.EINVAL.Result()
	}
	if offset != f.position {
		p.ownFiles().file(fd).position = offset
	}
	return offset
}

func (p *Process) isTerminalAt(fd int) bool {
	f := p.files.file(fd)
	return p.isTerminal && f != nil && f.kind == consoleDevice
}
