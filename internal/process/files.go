package process

import (
	"maps"
	"path"
	"slices"
	"strings"

	"stackglass/internal/i18n"
)

// The limits of the file system.
const (
	MaxFileBytes   = 64 << 20 // in all files together
	MaxFiles       = 1024
	MaxDescriptors = 1024
)

const (
	blockSize        = 4096
	workingDirectory = "/home/user"
)

// fileSystem is the files and the descriptors. Snapshots share it, and each part is copied when it is first changed.
type fileSystem struct {
	owner *owner
	names map[string]int // indexes of inodes, by absolute path
	// inodes and openFiles have holes, which are used again.
	inodes      []*inode
	openFiles   []openFile
	descriptors []int // indexes of openFiles, or closed
	bytes       int64
}

const closed = -1

type inode struct {
	owner  *owner
	size   int64
	mode   uint64   // the permission bits
	blocks []*block // nil is zeros
}

type block struct {
	owner *owner
	data  [blockSize]byte
}

// openFile is what duplicates of a descriptor share.
type openFile struct {
	kind     fileKind
	index    int // of the inode, or the console's stream
	flags    uint64
	position int64
}

type fileKind uint8

const (
	noFile fileKind = iota
	regularFile
	directory
	consoleDevice
	nullDevice
	zeroDevice
	randomDevice
)

var devices = map[string]openFile{
	"/dev/stdin": {kind: consoleDevice, index: Stdin}, "/dev/stdout": {kind: consoleDevice, index: Stdout},
	"/dev/stderr": {kind: consoleDevice, index: Stderr}, "/dev/tty": {kind: consoleDevice, index: Stdout},
	"/dev/null": {kind: nullDevice}, "/dev/zero": {kind: zeroDevice},
	"/dev/random": {kind: randomDevice}, "/dev/urandom": {kind: randomDevice},
}

func (p *Process) mountFiles(files map[string][]byte) error {
	p.files = &fileSystem{owner: p.owner, names: map[string]int{}, descriptors: []int{Stdin, Stdout, Stderr}}
	for stream, access := range [...]uint64{Stdin: readOnly, Stdout: writeOnly, Stderr: writeOnly} {
		if p.isTerminal {
			access = readAndWrite
		}
		p.files.openFiles = append(p.files.openFiles, openFile{kind: consoleDevice, index: stream, flags: access})
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		index, ok := p.files.create(absolute(strings.ReplaceAll(name, `\`, "/")), 0o644)
		if !ok || !p.files.write(index, 0, files[name]) {
			return i18n.M("process.files-too-large", "Limit", MaxFileBytes>>20, "Files", MaxFiles)
		}
	}
	return nil
}

// Files returns a copy of each file as it is now. Those in the working directory have relative names.
func (p *Process) Files() map[string][]byte {
	files := map[string][]byte{}
	for name, index := range p.files.names {
		node := p.files.inodes[index]
		files[strings.TrimPrefix(name, workingDirectory+"/")] = node.read(0, node.size)
	}
	return files
}

func absolute(name string) string {
	if path.IsAbs(name) {
		return path.Clean(name)
	}
	return path.Join(workingDirectory, name)
}

// ownFiles returns the file system, copied if need be so that p may change it.
func (p *Process) ownFiles() *fileSystem {
	if old := p.files; old.owner != p.owner {
		p.files = &fileSystem{
			p.owner, old.names, slices.Clone(old.inodes), slices.Clone(old.openFiles), slices.Clone(old.descriptors), old.bytes,
		}
	}
	return p.files
}

// find returns what a path names. A directory is there if it is a usual one, or holds a file.
func (fs *fileSystem) find(name string) openFile {
	if index, ok := fs.names[name]; ok {
		return openFile{kind: regularFile, index: index}
	}
	if slices.Contains([]string{"/", "/dev", "/tmp", path.Dir(workingDirectory), workingDirectory}, name) {
		return openFile{kind: directory}
	}
	prefix := name + "/"
	for other := range fs.names {
		if strings.HasPrefix(other, prefix) {
			return openFile{kind: directory}
		}
	}
	return devices[name]
}

func (fs *fileSystem) create(name string, mode uint64) (index int, ok bool) {
	if index = place(&fs.inodes, &inode{owner: fs.owner, mode: mode}, MaxFiles); index < 0 {
		return 0, false
	}
	fs.link(name, index)
	return index, true
}

// place puts value in the first hole of a table, or at its end. It returns -1 if the table is full.
func place[T comparable](table *[]T, value T, limit int) int {
	var hole T
	i := slices.Index(*table, hole)
	switch {
	case i >= 0:
		(*table)[i] = value
	case len(*table) < limit:
		i, *table = len(*table), append(*table, value)
	}
	return i
}

const noInode = -1

// link makes name stand for an inode, or with noInode for none.
func (fs *fileSystem) link(name string, index int) {
	old, replaces := fs.names[name]
	fs.names = maps.Clone(fs.names)
	if fs.names[name] = index; index == noInode {
		delete(fs.names, name)
	}
	if replaces {
		fs.release(old)
	}
}

// release frees an inode once it has no name and is not open.
func (fs *fileSystem) release(index int) {
	isOpen := slices.ContainsFunc(fs.openFiles, func(f openFile) bool { return f.kind == regularFile && f.index == index })
	if !isOpen && !slices.Contains(slices.Collect(maps.Values(fs.names)), index) {
		fs.bytes -= fs.inodes[index].size
		fs.inodes[index] = nil
	}
}

func (fs *fileSystem) ownInode(index int) *inode {
	if old := fs.inodes[index]; old.owner != fs.owner {
		fs.inodes[index] = &inode{fs.owner, old.size, old.mode, slices.Clone(old.blocks)}
	}
	return fs.inodes[index]
}

func (n *inode) ownBlock(offset int64) []byte {
	slot := &n.blocks[offset/blockSize]
	if old := *slot; old == nil {
		*slot = &block{owner: n.owner}
	} else if old.owner != n.owner {
		*slot = &block{n.owner, old.data}
	}
	return (*slot).data[offset%blockSize:]
}

// resize reports false, and does nothing, if there is no room.
func (fs *fileSystem) resize(index int, size int64) bool {
	growth := size - fs.inodes[index].size
	if growth > MaxFileBytes-fs.bytes {
		return false
	}
	n, count := fs.ownInode(index), int((size+blockSize-1)/blockSize)
	if growth < 0 && size%blockSize != 0 {
		clear(n.ownBlock(size))
	}
	n.blocks = append(n.blocks[:min(count, len(n.blocks))], make([]*block, max(count-len(n.blocks), 0))...)
	n.size, fs.bytes = size, fs.bytes+growth
	return true
}

// write reports false, and does nothing, if there is no room.
func (fs *fileSystem) write(index int, offset int64, data []byte) bool {
	if offset > MaxFileBytes || !fs.resize(index, max(fs.inodes[index].size, offset+int64(len(data)))) {
		return false
	}
	for len(data) > 0 {
		n := copy(fs.inodes[index].ownBlock(offset), data)
		offset, data = offset+int64(n), data[n:]
	}
	return true
}

func (n *inode) read(offset, limit int64) []byte {
	data := make([]byte, max(min(limit, n.size-offset), 0))
	for done := int64(0); done < int64(len(data)); done += blockSize - (offset+done)%blockSize {
		if b := n.blocks[(offset+done)/blockSize]; b != nil {
			copy(data[done:], b.data[(offset+done)%blockSize:])
		}
	}
	return data
}

func (fs *fileSystem) bytesBeyond(earlier *fileSystem) int {
	if fs == earlier {
		return 0
	}
	total := 64*len(fs.inodes) + 40*len(fs.descriptors)
	for i, node := range fs.inodes {
		var shared []*block
		if i < len(earlier.inodes) && earlier.inodes[i] != nil {
			if node == earlier.inodes[i] {
				continue
			}
			shared = earlier.inodes[i].blocks
		}
		for j := 0; node != nil && j < len(node.blocks); j++ {
			if total += 8; node.blocks[j] != nil && (j >= len(shared) || shared[j] != node.blocks[j]) {
				total += blockSize
			}
		}
	}
	return total
}
