package libc

import (
	"math/bits"

	"stackglass/internal/i18n"
	"stackglass/internal/libcdecl"
	"stackglass/internal/machine"
	"stackglass/internal/numeric"
	"stackglass/internal/program"
)

// A block has one word before it, with the size of both together and a flag, so small blocks lie as far
// apart as glibc's. A freed block waits on a list for its size, newest first, linked through its first word.
// A large one has a mapping of its own, so that freeing it gives the memory back.
const (
	alignment = 16
	inUse     = 1
	mapped    = 2

	// Sizes up to exactLimit are kept exactly. Each doubling past that has stepsPerDoubling sizes.
	exactLimit       = 1024
	stepsPerDoubling = 8
	mapThreshold     = 128 << 10
	sizeClasses      = exactLimit/alignment + 7*stepsPerDoubling + 1

	heapGrowth = 132 << 10
)

// The words at heapAt: the header of the first block, that of the next new one, and the end of the memory for them.
const (
	heapStartAt = heapAt + 8*iota
	heapNextAt
	heapEndAt
)

const doubleFreeText = "free(): double free detected\n"

func roundUp(n, multiple uint64) uint64 { return (n + multiple - 1) &^ (multiple - 1) }

// sizeClass returns the list for a block of at least this size, header included, and the size of the blocks on it.
func sizeClass(least uint64) (class, size uint64) {
	if least <= exactLimit {
		size = roundUp(least, alignment)
		return size / alignment, size
	}
	doublings := uint64(bits.Len64((least-1)/exactLimit)) - 1
	step := exactLimit << doublings / uint64(stepsPerDoubling)
	size = roundUp(least, step)
	return exactLimit/alignment + doublings*stepsPerDoubling + size/step - stepsPerDoubling, size
}

func (c *call) freeList(class uint64) uint64 { return c.base + freeListsAt + 8*class }
func (c *call) header(block uint64) uint64   { return block - uint64(c.word) }

// allocate returns a block, or sets errno and returns 0.
func (c *call) allocate(wanted uint64) uint64 {
	word := uint64(c.word)
	if wanted > mapThreshold-word {
		return c.mapBlock(wanted, alignment)
	}
	class, size := sizeClass(max(wanted+word, 4*word))
	block := c.wordAt(c.freeList(class))
	if block == 0 {
		if block = c.carve(size); block == 0 {
			return c.mapBlock(wanted, alignment)
		}
	} else {
		if !c.isInHeap(block) || c.wordAt(c.header(block)) != size {
			c.die("malloc(): corrupted free list\n", i18n.M("libc.heap-damaged", "Name", c.name))
		}
		c.setWord(c.freeList(class), c.wordAt(block))
	}
	c.setWord(c.header(block), size|inUse)
	return block
}

func (c *call) isInHeap(block uint64) bool {
	return block%alignment == 0 && block > c.wordAt(c.base+heapStartAt) && block < c.wordAt(c.base+heapNextAt)
}

// carve takes size bytes from the end of the heap, and returns the block after their header, or 0.
func (c *call) carve(size uint64) uint64 {
	next, end := c.wordAt(c.base+heapNextAt), c.wordAt(c.base+heapEndAt)
	if next+size > end {
		more := c.moveBreak(heapGrowth)
		if more == failure {
			return 0
		}
		// The program may have moved the break too.
		if more != end {
			next = c.header(roundUp(more, alignment) + alignment)
		}
		if end == 0 {
			c.setWord(c.base+heapStartAt, next)
		}
		c.setWord(c.base+heapEndAt, more+heapGrowth)
	}
	c.setWord(c.base+heapNextAt, next+size)
	return next + uint64(c.word)
}

// moveBreak is sbrk.
func (c *call) moveBreak(by uint64) uint64 {
	c.writeDirectly()
	old := uint64(c.system.Call("brk", 0))
	if uint64(c.system.Call("brk", old+by)) != c.wrap(old+by) {
		return c.fail(libcdecl.ENOMEM)
	}
	return old
}

// mapBlock puts two words before the block: how far into the mapping it is, and the mapping's size.
func (c *call) mapBlock(wanted, aligned uint64) uint64 {
	const privateAnonymous, readWrite, noFile = 0x22, uint64(program.Read | program.Write), failure
	if limit := c.wrap(noLimit) / 4; wanted/2 > limit || aligned > limit {
		return c.failWithNull(libcdecl.ENOMEM)
	}
	c.writeDirectly()
	size := roundUp(wanted+aligned, machine.PageSize)
	start := c.checked(c.system.Call("mmap", 0, size, readWrite, privateAnonymous, noFile, 0))
	if start == failure {
		return 0
	}
	block := roundUp(start+1, aligned)
	c.setWords(c.header(c.header(block)), block-start, size|mapped)
	return block
}

// inspect returns the bytes that a live block holds, and its mapping if it has one. Anything else aborts.
func (c *call) inspect(block uint64) (usable, mapping uint64) {
	word := uint64(c.word)
	if c.isInHeap(block) {
		header := c.wordAt(c.header(block))
		size := header &^ inUse
		if _, exact := sizeClass(size); size != exact || size < 4*word || size > mapThreshold {
			c.die("free(): invalid size\n", i18n.M("libc.bad-header", "Name", c.name, "Address", numeric.Hex(block)))
		}
		if header&inUse == 0 {
			c.die(doubleFreeText, i18n.M("libc.double-free", "Name", c.name, "Address", numeric.Hex(block)))
		}
		return size - word, 0
	}
	if r := c.m.RegionAt(block - 2*word); r != nil && r.Name == machine.MappedRegion && block%alignment == 0 {
		offset, size := c.wordAt(block-2*word), c.wordAt(c.header(block))^mapped
		if start := block - offset; (start|size)%machine.PageSize == 0 && offset < size && start >= r.Start && size <= r.End-start {
			return size - offset, start
		}
	}
	c.die("free(): invalid pointer\n", i18n.M("libc.wild-free", "Name", c.name, "Address", numeric.Hex(block)))
	return 0, 0
}

func (c *call) deallocate(block uint64) {
	usable, mapping := c.inspect(block)
	if mapping != 0 {
		c.writeDirectly()
		c.system.Call("munmap", mapping, block+usable-mapping)
		return
	}
	class, size := sizeClass(usable + uint64(c.word))
	c.setWords(c.header(block), size, c.wordAt(c.freeList(class)), junk)
	c.setWord(c.freeList(class), block)
}

func (c *call) reallocate(block, wanted uint64) uint64 {
	const mayMove = 1
	if block == 0 {
		return c.allocate(wanted)
	}
	usable, mapping := c.inspect(block)
	switch {
	case wanted == 0:
		c.deallocate(block)
		return 0
	case wanted <= usable:
		return block
	case mapping != 0 && wanted < c.wrap(noLimit)/2:
		c.writeDirectly()
		offset := block - mapping
		size := roundUp(offset+wanted, machine.PageSize)
		if mapping = c.checked(c.system.Call("mremap", mapping, offset+usable, size, mayMove)); mapping == failure {
			return 0
		}
		c.setWord(c.header(mapping+offset), size|mapped)
		return mapping + offset
	case mapping == 0 && c.growInPlace(block, usable, wanted):
		return block
	}
	moved := c.allocate(wanted)
	if moved != 0 {
		c.move(moved, block, usable)
		c.deallocate(block)
	}
	return moved
}

// growInPlace works for the last block of the heap.
func (c *call) growInPlace(block, usable, wanted uint64) bool {
	if wanted > mapThreshold-uint64(c.word) || block+usable != c.wordAt(c.base+heapNextAt) {
		return false
	}
	_, size := sizeClass(wanted + uint64(c.word))
	if c.header(block)+size > c.wordAt(c.base+heapEndAt) {
		return false
	}
	c.setWord(c.header(block), size|inUse)
	c.setWord(c.base+heapNextAt, c.header(block)+size)
	return true
}

func malloc(c *call) uint64  { return c.allocate(c.arg[0]) }
func realloc(c *call) uint64 { return c.reallocate(c.arg[0], c.arg[1]) }

func calloc(c *call) uint64 {
	overflow, size := bits.Mul64(c.arg[0], c.arg[1])
	if overflow != 0 || size != c.wrap(size) {
		return c.failWithNull(libcdecl.ENOMEM)
	}
	block := c.allocate(size)
	if c.isInHeap(block) { // a new mapping is zeros already
		c.fill(block, 0, size)
	}
	return block
}

func alignedAlloc(c *call) uint64 {
	if c.arg[0] <= alignment {
		return c.allocate(c.arg[1])
	}
	return c.mapBlock(c.arg[1], 1<<min(bits.Len64(c.arg[0]-1), 63))
}

func free(c *call) uint64 {
	if c.arg[0] != 0 {
		c.deallocate(c.arg[0])
	}
	return 0
}
