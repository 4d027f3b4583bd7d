package machine

import (
	"encoding/binary"
	"maps"
)

// PageSize is the size in bytes of a page.
const PageSize = 1 << pageBits

const (
	pageBits      = 12
	pageMask      = PageSize - 1
	directoryBits = 7
	directorySize = 1 << directoryBits
)

// space is an address space. Pages exist only once written, and snapshots share them.
type space struct {
	regions     []Region
	directories map[uint64]*directory
	tracked     []addressRange // where writes are stamped
	pageCount   int
}

type addressRange struct{ start, end uint64 }

type directory struct {
	owner *owner
	pages [directorySize]*page
}

type page struct {
	owner *owner
	data  *[PageSize]byte
	words *[PageSize / 4]stamp // nil unless the page is tracked
	bytes *[PageSize]stamp     // nil until a word is split
}

// zeros stands in for every page that has not been written.
var zeros [PageSize]byte

func (s *space) clone() space {
	c := *s
	c.directories = maps.Clone(s.directories)
	return c
}

// Resident returns the bytes of guest memory that have been written, in whole pages.
func (s *space) Resident() uint64 { return uint64(s.pageCount) * PageSize }

func (s *space) pageAt(address uint64) *page {
	if d := s.directories[address>>(pageBits+directoryBits)]; d != nil {
		return d.pages[address>>pageBits%directorySize]
	}
	return nil
}

func (s *space) dataAt(address uint64) *[PageSize]byte {
	if p := s.pageAt(address); p != nil {
		return p.data
	}
	return &zeros
}

// MayDiffer reports whether the page at address has been written between two snapshots.
func (s *State) MayDiffer(other *State, address uint64) bool {
	return s.pageAt(address) != other.pageAt(address)
}

// Peek fills into from address on, whatever the permissions, and leaves no trace. Unmapped bytes read as zeros.
func (s *space) Peek(address uint64, into []byte) {
	for len(into) > 0 {
		n := copy(into, s.dataAt(address)[address&pageMask:])
		address, into = address+uint64(n), into[n:]
	}
}

// PeekInt is Peek for a little-endian number of up to 8 bytes.
func (s *space) PeekInt(address uint64, size int) uint64 {
	var word [8]byte
	s.Peek(address, word[:size])
	return binary.LittleEndian.Uint64(word[:])
}

// Poke writes data whatever the permissions, and leaves no trace. It is for loading a program.
func (m *Machine) Poke(address uint64, data []byte) {
	for len(data) > 0 {
		n := copy(m.ownPage(address).data[address&pageMask:], data)
		m.dropCodeIn(address, n)
		address, data = address+uint64(n), data[n:]
	}
}

// pageSlot returns the place of a page in a directory that m may change.
func (m *Machine) pageSlot(address uint64) **page {
	key := address >> (pageBits + directoryBits)
	d := m.directories[key]
	if d == nil || d.owner != m.owner {
		fresh := &directory{owner: m.owner}
		if d != nil {
			fresh.pages = d.pages
		}
		d = fresh
		m.directories[key] = d
	}
	return &d.pages[address>>pageBits%directorySize]
}

// ownPage returns the page at address, made or copied so that m may change it.
func (m *Machine) ownPage(address uint64) *page {
	if entry := m.tlb.writeEntry(address); entry.base == address&^pageMask {
		return entry.page
	}
	slot := m.pageSlot(address)
	switch old := *slot; {
	case old == nil:
		*slot = &page{owner: m.owner, data: new([PageSize]byte)}
		m.pageCount++
		m.tlb.forget(address)
	case old.owner != m.owner:
		*slot = &page{m.owner, copyOf(old.data), copyOf(old.words), copyOf(old.bytes)}
		m.tlb.forget(address)
	}
	if p := *slot; p.words == nil && m.isTracked(address) {
		p.words = new([PageSize / 4]stamp)
	}
	return *slot
}

func copyOf[T any](original *T) *T {
	if original == nil {
		return nil
	}
	return new(*original)
}

// discardPages makes a range read as zeros. It goes by directory, since the range may be vast.
func (m *Machine) discardPages(start, end uint64) {
	for key, d := range m.directories {
		base := key << (pageBits + directoryBits)
		if base >= end || base+directorySize*PageSize <= start {
			continue
		}
		for i, p := range d.pages {
			first := base + uint64(i)*PageSize
			switch from, to := max(first, start), min(first+PageSize, end); {
			case p == nil || from >= to:
			case to-from == PageSize:
				*m.pageSlot(first) = nil
				m.pageCount--
			default:
				clear(m.ownPage(first).data[from-first : to-first])
			}
		}
	}
}

func (s *space) bytesBeyond(earlier *space) int {
	total := 0
	for key, d := range s.directories {
		shared := earlier.directories[key]
		total += 32
		if d == shared {
			continue
		}
		total += 8 * directorySize
		for i, p := range d.pages {
			if p != nil && (shared == nil || p != shared.pages[i]) {
				total += PageSize * int(1+2*bit(p.words != nil)+8*bit(p.bytes != nil))
			}
		}
	}
	return total
}
