package process

import (
	"encoding/binary"

	"stackglass/internal/libcdecl"
)

// statLayout is one of the kernel's structures for a file's status.
type statLayout struct {
	size                                                            int
	mask, inode, mode, links, user, group, bytes, blockSize, blocks field
	times                                                           [3]field
}

type field struct{ offset, size int }

var (
	oldStat = statLayout{
		size: 64, inode: field{4, 4}, mode: field{8, 2}, links: field{10, 2}, user: field{12, 2}, group: field{14, 2},
		bytes: field{20, 4}, blockSize: field{24, 4}, blocks: field{28, 4}, times: [3]field{{32, 4}, {40, 4}, {48, 4}},
	}
	largeStat = statLayout{
		size: 96, inode: field{88, 8}, mode: field{16, 4}, links: field{20, 4}, user: field{24, 4}, group: field{28, 4},
		bytes: field{44, 8}, blockSize: field{52, 4}, blocks: field{56, 8}, times: [3]field{{64, 4}, {72, 4}, {80, 4}},
	}
	glibcStat = statLayout{
		size: 88, inode: field{12, 4}, mode: field{16, 4}, links: field{20, 4}, user: field{24, 4}, group: field{28, 4},
		bytes: field{44, 4}, blockSize: field{48, 4}, blocks: field{52, 4}, times: [3]field{{56, 4}, {64, 4}, {72, 4}},
	}
	// wideStat is the only one that the 64-bit interface has, besides statx.
	wideStat = statLayout{
		size: 144, inode: field{8, 8}, links: field{16, 8}, mode: field{24, 4}, user: field{28, 4}, group: field{32, 4},
		bytes: field{48, 8}, blockSize: field{56, 8}, blocks: field{64, 8}, times: [3]field{{72, 8}, {88, 8}, {104, 8}},
	}
	extendedStat = statLayout{
		size: 256, mask: field{0, 4}, blockSize: field{4, 4}, links: field{16, 4}, user: field{20, 4}, group: field{24, 4},
		mode: field{28, 2}, inode: field{32, 8}, bytes: field{40, 8}, blocks: field{48, 8}, times: [3]field{{64, 8}, {96, 8}, {112, 8}},
	}
)

func (p *Process) modeOf(f openFile) uint64 {
	const pipe, device, folder, regular = 0o010000, 0o020000, 0o040000, 0o100000
	switch {
	case f.kind == regularFile:
		return regular | p.files.inodes[f.index].mode
	case f.kind == directory:
		return folder | 0o755
	case f.kind == consoleDevice && !p.isTerminal:
		return pipe | 0o600
	}
	return device | 0o666
}

func (r *request) storeStatus(f openFile, layout *statLayout, address uint64) int64 {
	const basicFields, sector, terminalBlockSize = 0x7ff, 512, 1024
	if r.word == 8 && layout != &extendedStat {
		layout = &wideStat
	} else if r.fromWrapper {
		layout = &glibcStat
	}
	size, preferred := uint64(0), uint64(blockSize)
	if f.kind == regularFile {
		size = uint64(r.files.inodes[f.index].size)
	} else if f.kind == consoleDevice && r.isTerminal {
		preferred = terminalBlockSize
	}
	data := make([]byte, layout.size)
	put := func(f field, value uint64) {
		copy(data[f.offset:][:f.size], binary.LittleEndian.AppendUint64(nil, value))
	}
	put(layout.mask, basicFields)
	put(layout.inode, uint64(f.kind)*MaxFiles+uint64(f.index))
	put(layout.mode, r.modeOf(f))
	put(layout.links, 1)
	put(layout.user, userID)
	put(layout.group, userID)
	put(layout.bytes, size)
	put(layout.blockSize, preferred)
	put(layout.blocks, pageUp(size)/sector)
	for _, f := range layout.times {
		put(f, startTime)
	}
	r.Machine.Write(address, data)
	return 0
}

func statPath(layout *statLayout) func(*request) int64 {
	return func(r *request) int64 {
		_, f, errno := r.files.existing(r.path(0))
		if errno != 0 {
			return errno.Result()
		}
		return r.storeStatus(f, layout, r.arg[1])
	}
}

func statDescriptor(layout *statLayout) func(*request) int64 {
	return func(r *request) int64 {
		f := r.files.file(r.int(0))
		if f == nil {
			return libcdecl.EBADF.Result()
		}
		return r.storeStatus(*f, layout, r.arg[1])
	}
}

func sysFstatat(r *request) int64 { return r.statAt(&largeStat, r.arg[3], r.arg[2]) }
func sysStatx(r *request) int64   { return r.statAt(&extendedStat, r.arg[2], r.arg[4]) }

func (r *request) statAt(layout *statLayout, flags, buffer uint64) int64 {
	const emptyPath = 0x1000
	if flags&emptyPath != 0 && r.path(1) == "" {
		r.arg[1] = buffer
		return statDescriptor(layout)(r)
	}
	r.arg[2] = buffer
	return inDirectory(statPath(layout))(r)
}
