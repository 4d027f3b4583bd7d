package process

import (
	"slices"

	"stackglass/internal/libcdecl"
	"stackglass/internal/machine"
	"stackglass/internal/program"
)

// The limits on address space. What may be written to is limited by [machine.MaxResident].
const (
	MaxMapped  = 8 << 30
	MaxRegions = 4096
)

const (
	readWrite      = program.Read | program.Write
	anyPermission  = readWrite | program.Execute
	lowestMappable = 0x10000
)

// The flags of mmap.
const (
	mapShared    = 0x1
	mapPrivate   = 0x2
	mapFixed     = 0x10
	mapAnonymous = 0x20
	mapLow       = 0x40
	mapNoReplace = 0x100000
)

// userTop is the end of the addresses that Linux gives a process, where it puts the stack when nothing is random.
func userTop(word int) uint64 {
	if word == 4 {
		return 0xffffe000
	}
	return 0x7ffffffff000
}

// mapTop leaves the stack 128 MiB to grow in.
func mapTop(word int) uint64 { return userTop(word) - 128<<20 }

func (p *Process) isFree(start, end uint64) bool {
	return !slices.ContainsFunc(p.Machine.Regions(), func(r machine.Region) bool { return r.Start < end && r.End > start })
}

// mayGrow reports whether size more bytes of address space are within the limits.
func (p *Process) mayGrow(size uint64) bool {
	regions := p.Machine.Regions()
	total := size
	for _, r := range regions {
		total += r.End - r.Start
	}
	return size <= MaxMapped && total <= MaxMapped && len(regions) < MaxRegions
}

// findRoom returns the highest free range below top. It leaves a page under the stack, so that an overflow faults.
func (p *Process) findRoom(size, top uint64) (start uint64, ok bool) {
	for _, r := range slices.Backward(p.Machine.Regions()) {
		if pageUp(r.End)+size <= top {
			break
		}
		if r.Name == machine.StackRegion {
			r.Start -= min(r.Start, machine.PageSize)
		}
		top = min(top, pageDown(r.Start))
	}
	return top - size, top >= lowestMappable+size && p.mayGrow(size)
}

func (p *Process) mapAnywhere(size uint64, word int, permission program.Permission, name string) (start uint64, ok bool) {
	if start, ok = p.findRoom(size, mapTop(word)); ok {
		p.Machine.Map(machine.Region{Start: start, End: start + size, Permission: permission, Name: name})
	}
	return start, ok
}

// sysBrk fails by returning the old end, as the kernel does.
func sysBrk(r *request) int64 {
	wanted := r.arg[0]
	old, end := pageUp(r.heapEnd), pageUp(wanted)
	switch {
	case wanted < r.heapStart || wanted > userTop(r.Machine.WordSize()):
		return int64(r.heapEnd)
	case end < old:
		r.Machine.Unmap(end, old)
	case end > old:
		if !r.mayGrow(end-old) || !r.isFree(old, end+machine.PageSize) {
			return int64(r.heapEnd)
		}
		r.Machine.Map(machine.Region{Start: old, End: end, Permission: readWrite, Name: machine.HeapRegion})
	}
	r.heapEnd = wanted
	return int64(wanted)
}

func sysOldMmap(r *request) int64 {
	copy(r.arg[:], r.load(r.arg[0], r.word, len(r.arg)))
	return sysMmap(r)
}

func sysMmap2(r *request) int64 {
	r.arg[5] *= machine.PageSize
	return sysMmap(r)
}

func sysMmap(r *request) int64 {
	size, permission, flags, offset := pageUp(r.arg[1]), program.Permission(r.arg[2])&anyPermission, r.arg[3], r.arg[5]
	switch {
	case r.arg[1] == 0 || flags&(mapShared|mapPrivate) == 0 || offset%machine.PageSize != 0:
		return libcdecl.EINVAL.Result()
	case size == 0 || !r.mayGrow(size):
		return libcdecl.ENOMEM.Result()
	}
	var contents []byte
	if f := r.files.file(r.int(4)); flags&mapAnonymous == 0 {
		switch {
		case f == nil:
			return libcdecl.EBADF.Result()
		case !f.canRead():
			return libcdecl.EACCES.Result()
		case f.kind == zeroDevice:
		case f.kind != regularFile:
			return libcdecl.ENODEV.Result()
		case flags&mapShared != 0 && permission&program.Write != 0:
			return r.unsupportedUse()
		default:
			contents = r.files.inodes[f.index].read(int64(min(offset, MaxFileBytes)), int64(size))
		}
	}
	start, errno := r.placeMapping(r.arg[0], size, flags)
	if errno != 0 {
		return errno.Result()
	}
	r.Machine.Map(machine.Region{Start: start, End: start + size, Permission: permission, Name: machine.MappedRegion})
	r.Machine.Poke(start, contents)
	return int64(start)
}

func (r *request) placeMapping(hint, size, flags uint64) (uint64, libcdecl.Errno) {
	fits := r.isUserRange(pageDown(hint), size)
	if flags&(mapFixed|mapNoReplace) != 0 {
		switch {
		case !fits:
			return 0, libcdecl.ENOMEM
		case hint%machine.PageSize != 0:
			return 0, libcdecl.EINVAL
		case hint < lowestMappable:
			return 0, libcdecl.EPERM
		case flags&mapNoReplace != 0 && !r.isFree(hint, hint+size):
			return 0, libcdecl.EEXIST
		}
		return hint, 0
	}
	if hint = pageDown(hint); fits && hint >= lowestMappable && r.isFree(hint, hint+size) {
		return hint, 0
	}
	top := mapTop(r.word)
	if flags&mapLow != 0 && r.word == 8 {
		top = 1 << 31
	}
	if start, ok := r.findRoom(size, top); ok {
		return start, 0
	}
	return 0, libcdecl.ENOMEM
}

func (r *request) isUserRange(start, size uint64) bool {
	top := userTop(r.word)
	return start%machine.PageSize == 0 && start <= top && size <= top-start
}

func sysMunmap(r *request) int64 {
	switch start, size := r.arg[0], r.arg[1]; {
	case size == 0 || !r.isUserRange(start, size):
		return libcdecl.EINVAL.Result()
	case len(r.Machine.Regions()) > MaxRegions:
		return libcdecl.ENOMEM.Result()
	default:
		r.Machine.Unmap(start, start+pageUp(size))
		return 0
	}
}

func sysMprotect(r *request) int64 {
	start, size := r.arg[0], r.arg[1]
	switch {
	case start%machine.PageSize != 0 || uint32(r.arg[2]) > uint32(anyPermission):
		return libcdecl.EINVAL.Result()
	case !r.isUserRange(start, size) || len(r.Machine.Regions()) > MaxRegions,
		!r.Machine.Protect(start, start+pageUp(size), program.Permission(r.arg[2])):
		return libcdecl.ENOMEM.Result()
	}
	return 0
}

func sysMremap(r *request) int64 {
	const mayMove = 1
	m, start, old, size := r.Machine, r.arg[0], pageUp(r.arg[1]), pageUp(r.arg[2])
	found := m.RegionAt(start)
	switch {
	case r.int(3)&^mayMove != 0:
		return r.unsupportedUse()
	case size == 0 || old == 0 || !r.isUserRange(start, old):
		return libcdecl.EINVAL.Result()
	case found == nil || found.End < start+old:
		return libcdecl.EFAULT.Result()
	case size <= old:
		m.Unmap(start+size, start+old)
		return int64(start)
	case !r.mayGrow(size):
		return libcdecl.ENOMEM.Result()
	case r.isUserRange(start, size) && r.isFree(start+old, start+size):
		m.Map(machine.Region{Start: start + old, End: start + size, Permission: found.Permission, Name: found.Name})
		return int64(start)
	case r.int(3) != mayMove:
		return libcdecl.ENOMEM.Result()
	}
	moved, ok := r.mapAnywhere(size, r.word, found.Permission, found.Name)
	if !ok {
		return libcdecl.ENOMEM.Result()
	}
	for offset := uint64(0); offset < old; offset += machine.PageSize {
		// A page that was never written must stay so, or it would count as memory in use.
		var page, zeros [machine.PageSize]byte
		if m.Peek(start+offset, page[:]); page != zeros {
			m.Poke(moved+offset, page[:])
		}
	}
	m.Unmap(start, start+old)
	return int64(moved)
}

// sysMadvise follows the one piece of advice that a program can see the effect of.
func sysMadvise(r *request) int64 {
	const dontNeed = 4
	start, end := r.arg[0], r.arg[0]+pageUp(r.arg[1])
	if !r.isUserRange(start, r.arg[1]) {
		return libcdecl.EINVAL.Result()
	}
	for _, region := range r.Machine.Regions() {
		if r.int(2) == dontNeed && (region.Name == machine.MappedRegion || region.Name == machine.HeapRegion) {
			if region.Start, region.End = max(region.Start, start), min(region.End, end); region.Start < region.End {
				r.Machine.Map(region)
			}
		}
	}
	return 0
}
