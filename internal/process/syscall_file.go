package process

import (
	"io"
	"math"
	"path"
	"slices"

	"stackglass/internal/i18n"
	"stackglass/internal/libcdecl"
	"stackglass/internal/program"
)

// span is a range of guest memory.
type span struct{ address, size uint64 }

// reachable cuts spans short at their first byte that does not allow the access.
// A transfer moves what it can, and is a fault only if that is nothing.
func (r *request) reachable(spans []span, access program.Permission) (usable []span, total uint64, isCut bool) {
	const maxTransfer = max(MaxOutput, MaxFileBytes) + 1
	for i, s := range spans {
		size := min(s.size, maxTransfer-total)
		spans[i].size = r.Machine.Reachable(s.address, size, access)
		if total += spans[i].size; spans[i].size < size {
			return spans[:i+1], total, true
		}
	}
	return spans, total, false
}

func (r *request) readInto(spans []span) int64 {
	spans, room, isCut := r.reachable(spans, program.Write)
	if room == 0 && isCut {
		if _, result := r.peek(r.int(0), 1); result <= 0 {
			return result
		}
		return libcdecl.EFAULT.Result()
	}
	data, result := r.peek(r.int(0), room)
	r.consume(r.int(0), len(data))
	for _, s := range spans {
		n := min(s.size, uint64(len(data)))
		r.Machine.Write(s.address, data[:n])
		data = data[n:]
	}
	return result
}

func (r *request) writeFrom(spans []span) int64 {
	spans, total, isCut := r.reachable(spans, program.Read)
	data := make([]byte, total)
	rest := data
	for _, s := range spans {
		r.Machine.Read(s.address, rest[:s.size])
		rest = rest[s.size:]
	}
	result := r.write(r.Machine.Steps+1, r.int(0), data)
	if result == 0 && isCut {
		return libcdecl.EFAULT.Result()
	}
	return result
}

func sysRead(r *request) int64   { return r.readInto([]span{{r.arg[1], r.arg[2]}}) }
func sysWrite(r *request) int64  { return r.writeFrom([]span{{r.arg[1], r.arg[2]}}) }
func sysReadv(r *request) int64  { return r.withVector(r.readInto) }
func sysWritev(r *request) int64 { return r.withVector(r.writeFrom) }

func (r *request) withVector(transfer func([]span) int64) int64 {
	const maxVector = 1024
	if r.int(2) < 0 || r.int(2) > maxVector {
		return libcdecl.EINVAL.Result()
	}
	var spans []span
	for pair := range slices.Chunk(r.load(r.arg[1], r.word, 2*r.int(2)), 2) {
		spans = append(spans, span{pair[0], pair[1]})
	}
	return transfer(spans)
}

// wide returns a 64-bit argument, which the 32-bit interface splits over two.
func (r *request) wide(i int) int64 {
	if r.word == 4 {
		return int64(r.arg[i] | r.arg[i+1]<<32)
	}
	return int64(r.arg[i])
}

// atOffset makes a transfer that leaves the file's position alone.
func atOffset(transfer func(*request) int64) func(*request) int64 {
	return func(r *request) int64 {
		position := r.seek(r.int(0), 0, io.SeekCurrent)
		if result := r.seek(r.int(0), r.wide(3), io.SeekStart); result < 0 {
			return result
		}
		defer r.seek(r.int(0), position, io.SeekStart)
		return transfer(r)
	}
}

// inDirectory makes a call whose first argument is the directory that a relative path starts from.
func inDirectory(handle func(*request) int64) func(*request) int64 {
	const workingDirectoryFD = -100
	return func(r *request) int64 {
		if f := r.files.file(r.int(0)); r.int(0) != workingDirectoryFD && !path.IsAbs(r.path(1)) {
			switch {
			case f == nil:
				return libcdecl.EBADF.Result()
			case f.kind != directory:
				return libcdecl.ENOTDIR.Result()
			}
			return r.unsupportedUse()
		}
		copy(r.arg[:], r.arg[1:])
		return handle(r)
	}
}

func (r *request) unsupportedUse() int64 {
	r.refuse(i18n.M("process.unsupported-use", "Name", r.name))
	return libcdecl.ENOSYS.Result()
}

func sysOpen(r *request) int64 { return r.open(r.path(0), r.arg[1], r.arg[2]) }

func sysCreat(r *request) int64 {
	return r.open(r.path(0), writeOnly|openCreate|openTruncate, r.arg[1])
}

func sysClose(r *request) int64 {
	if r.files.file(r.int(0)) == nil {
		return libcdecl.EBADF.Result()
	}
	r.ownFiles().assign(r.int(0), closed)
	return 0
}

func sysLseek(r *request) int64 {
	position := r.seek(r.int(0), r.long(1), r.int(2))
	if r.word == 4 && position > math.MaxInt32 {
		return libcdecl.EOVERFLOW.Result()
	}
	return position
}

func sysLlseek(r *request) int64 {
	position := r.seek(r.int(0), int64(r.arg[1]<<32|r.arg[2]), r.int(4))
	if position >= 0 {
		r.store(r.arg[3], 8, uint64(position))
	}
	return min(position, 0)
}

func (r *request) duplicate(to int, ifOutOfRange libcdecl.Errno) int64 {
	switch {
	case r.files.file(r.int(0)) == nil:
		return libcdecl.EBADF.Result()
	case to < 0 || to >= MaxDescriptors:
		return ifOutOfRange.Result()
	}
	r.ownFiles().assign(to, r.files.descriptors[r.int(0)])
	return int64(to)
}

func sysDup(r *request) int64  { return r.duplicate(r.files.freeDescriptor(0), libcdecl.EMFILE) }
func sysDup2(r *request) int64 { return r.duplicate(r.int(1), libcdecl.EBADF) }

func sysDup3(r *request) int64 {
	if r.int(0) == r.int(1) {
		return libcdecl.EINVAL.Result()
	}
	return sysDup2(r)
}

func sysFcntl(r *request) int64 {
	const duplicate, getDescriptorFlags, setDescriptorFlags, getFlags, setFlags, duplicateCloseOnExec = 0, 1, 2, 3, 4, 1030
	f := r.ownFiles().file(r.int(0))
	if f == nil {
		return libcdecl.EBADF.Result()
	}
	switch r.int(1) {
	case duplicate, duplicateCloseOnExec:
		return r.duplicate(r.files.freeDescriptor(r.int(2)), libcdecl.EINVAL)
	case getDescriptorFlags, setDescriptorFlags: // close-on-exec means nothing without execve
		return 0
	case getFlags:
		return int64(f.flags & (accessMask | openAppend))
	case setFlags:
		f.flags = f.flags&^openAppend | r.arg[2]&openAppend
		return 0
	}
	return r.unsupportedUse()
}

func sysFtruncate(r *request) int64   { return r.truncate(r.long(1)) }
func sysFtruncate64(r *request) int64 { return r.truncate(r.wide(1)) }

func (r *request) truncate(size int64) int64 {
	switch f := r.files.file(r.int(0)); {
	case f == nil:
		return libcdecl.EBADF.Result()
	case size < 0 || f.kind != regularFile || !f.canWrite():
		return libcdecl.EINVAL.Result()
	case !r.ownFiles().resize(f.index, size):
		return r.diskFull()
	}
	return 0
}

func sysFsync(r *request) int64 {
	switch f := r.files.file(r.int(0)); {
	case f == nil:
		return libcdecl.EBADF.Result()
	case f.kind != regularFile && f.kind != directory:
		return libcdecl.EINVAL.Result()
	}
	return 0
}

func sysIoctl(r *request) int64 {
	const getAttributes, getWindowSize = 0x5401, 0x5413
	switch {
	case r.files.file(r.int(0)) == nil:
		return libcdecl.EBADF.Result()
	case !r.isTerminalAt(r.int(0)):
		return libcdecl.ENOTTY.Result()
	case r.int(1) == getAttributes:
		// A terminal as a shell leaves it: input by lines, with echo, and the usual control keys.
		r.store(r.arg[2], 4, 0x500, 0x5, 0xbf, 0x8a3b, 0x7f1c0300, 0x01000415, 0x1a131100, 0x170f1200, 0x16)
	case r.int(1) == getWindowSize:
		r.store(r.arg[2], 2, 24, 80, 0, 0)
	default:
		return r.unsupportedUse()
	}
	return 0
}

// withFile runs a call that changes the name or the mode of the regular file at its first argument.
func (r *request) withFile(change func(fs *fileSystem, name string, index int) libcdecl.Errno) int64 {
	name, f, errno := r.files.existing(r.path(0))
	switch {
	case errno != 0:
		return errno.Result()
	case f.kind == directory:
		return libcdecl.EISDIR.Result()
	case f.kind != regularFile:
		return libcdecl.EACCES.Result()
	}
	return change(r.ownFiles(), name, f.index).Result()
}

func sysUnlink(r *request) int64 {
	return r.withFile(func(fs *fileSystem, name string, _ int) libcdecl.Errno {
		fs.link(name, noInode)
		return 0
	})
}

func sysRename(r *request) int64 {
	return r.withFile(func(fs *fileSystem, name string, index int) libcdecl.Errno {
		newName, there, errno := fs.lookUp(r.path(1))
		switch {
		case errno != 0 || newName == name:
			return errno
		case there.kind == directory:
			return libcdecl.EISDIR
		}
		fs.link(newName, index)
		fs.link(name, noInode)
		return 0
	})
}

func sysChmod(r *request) int64 {
	return r.withFile(func(fs *fileSystem, _ string, index int) libcdecl.Errno {
		fs.ownInode(index).mode = r.arg[1] & 0o7777
		return 0
	})
}

func sysAccess(r *request) int64 {
	_, f, errno := r.files.existing(r.path(0))
	switch wanted := uint64(r.int(1)); {
	case wanted > 7:
		return libcdecl.EINVAL.Result()
	case errno == 0 && wanted&^(r.modeOf(f)>>6) != 0:
		return libcdecl.EACCES.Result()
	}
	return errno.Result()
}

func sysReadlink(r *request) int64 {
	if _, _, errno := r.files.existing(r.path(0)); errno != 0 {
		return errno.Result()
	}
	return libcdecl.EINVAL.Result() // nothing is a link
}

func sysGetcwd(r *request) int64 {
	const name = workingDirectory + "\x00"
	if r.arg[1] < uint64(len(name)) {
		return libcdecl.ERANGE.Result()
	}
	r.Machine.Write(r.arg[0], []byte(name))
	return int64(len(name))
}
