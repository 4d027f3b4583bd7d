package machine

import (
	"unsafe"

	"stackglass/internal/program"
)

const tlbSize = 1024

// tlb remembers the pages that may be read, or written, with no further check.
type tlb struct {
	reads             [tlbSize]readEntry
	writes            [tlbSize]writeEntry
	anyRead, anyWrite bool
}

// An entry serves the accesses that lie wholly in the page at its base.
type readEntry struct {
	base uint64
	data unsafe.Pointer
}

type writeEntry struct {
	base  uint64
	data  unsafe.Pointer
	words *[PageSize / 4]stamp
	page  *page
}

func (t *tlb) readEntry(address uint64) *readEntry   { return &t.reads[address>>pageBits%tlbSize] }
func (t *tlb) writeEntry(address uint64) *writeEntry { return &t.writes[address>>pageBits%tlbSize] }

func (t *tlb) forget(address uint64) {
	t.readEntry(address).base, t.writeEntry(address).base = noPage(address), noPage(address)
}

// noPage empties the entry for address: it is a page that never looks in that entry.
func noPage(address uint64) uint64 { return address&^pageMask ^ tlbSize/2*PageSize }

func (t *tlb) clear() {
	t.anyRead, t.anyWrite = true, true
	t.flush()
}

func (t *tlb) flush() {
	t.flushWrites()
	if t.anyRead {
		for i := range t.reads {
			t.reads[i].base = noPage(uint64(i) * PageSize)
		}
		t.anyRead = false
	}
}

func (t *tlb) flushWrites() {
	if t.anyWrite {
		for i := range t.writes {
			t.writes[i].base = noPage(uint64(i) * PageSize)
		}
		t.anyWrite = false
	}
}

func (t *tlb) holds(address uint64, size int, access program.Permission) bool {
	base := t.writeEntry(address).base
	if access == program.Read {
		base = t.readEntry(address).base
	}
	return size <= PageSize && address-base <= uint64(PageSize-size)
}

// fillTLB enters the page at address, and reports whether it did. It leaves out
// what must be seen each time: logged accesses, part-mapped pages, and writes to decoded code.
func (m *Machine) fillTLB(address uint64, access program.Permission) bool {
	first := address &^ pageMask
	if m.accesses != nil || m.tlb.holds(address, 1, access) || m.Reachable(first, PageSize, access) < PageSize {
		return false
	}
	if access == program.Read {
		*m.tlb.readEntry(address) = readEntry{first, unsafe.Pointer(m.dataAt(address))}
		m.tlb.anyRead = true
		return true
	}
	if m.code.pages[address>>pageBits] != nil {
		return false
	}
	p := m.ownPage(address)
	*m.tlb.writeEntry(address) = writeEntry{first, unsafe.Pointer(p.data), p.words, p}
	m.tlb.anyWrite = true
	return true
}
