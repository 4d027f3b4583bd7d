package machine

import (
	"unsafe"

	"stackglass/internal/program"
)

const (
	tlbSize = 1024
	noPage  = ^uint64(0)
)

// tlb remembers the pages that may be read, or written, with no further check.
type tlb struct {
	reads             [tlbSize]readEntry
	writes            [tlbSize]writeEntry
	anyRead, anyWrite bool
}

// An entry is found by the page of an access's first byte, and its tag is compared
// with the page of the last, so an access that crosses pages misses.
type readEntry struct {
	tag  uint64
	data unsafe.Pointer
}

type writeEntry struct {
	tag   uint64
	data  unsafe.Pointer
	words *[PageSize / 4]stamp
	page  *page
}

func (t *tlb) readEntry(address uint64) *readEntry   { return &t.reads[address>>pageBits%tlbSize] }
func (t *tlb) writeEntry(address uint64) *writeEntry { return &t.writes[address>>pageBits%tlbSize] }

func (t *tlb) forget(address uint64) {
	t.readEntry(address).tag, t.writeEntry(address).tag = noPage, noPage
}

func (t *tlb) clear() {
	t.anyRead, t.anyWrite = true, true
	t.flush()
}

func (t *tlb) flush() {
	t.flushWrites()
	if t.anyRead {
		for i := range t.reads {
			t.reads[i].tag = noPage
		}
		t.anyRead = false
	}
}

func (t *tlb) flushWrites() {
	if t.anyWrite {
		for i := range t.writes {
			t.writes[i].tag = noPage
		}
		t.anyWrite = false
	}
}

func (t *tlb) holds(address uint64, size int, access program.Permission) bool {
	last := (address + uint64(size) - 1) >> pageBits
	if access == program.Read {
		return size <= PageSize && t.readEntry(address).tag == last
	}
	return size <= PageSize && t.writeEntry(address).tag == last
}

// fillTLB enters the page at address, and reports whether it did. It leaves out
// what must be seen each time: logged accesses, part-mapped pages, and writes to decoded code.
func (m *Machine) fillTLB(address uint64, access program.Permission) bool {
	number, first := address>>pageBits, address&^pageMask
	if m.accesses != nil || m.tlb.holds(address, 1, access) || m.Reachable(first, PageSize, access) < PageSize {
		return false
	}
	if access == program.Read {
		*m.tlb.readEntry(address) = readEntry{number, unsafe.Pointer(m.dataAt(address))}
		m.tlb.anyRead = true
		return true
	}
	if m.code.pages[number] != nil {
		return false
	}
	p := m.ownPage(address)
	*m.tlb.writeEntry(address) = writeEntry{number, unsafe.Pointer(p.data), p.words, p}
	m.tlb.anyWrite = true
	return true
}
