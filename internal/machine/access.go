package machine

import (
	"bytes"
	"encoding/binary"

	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// Access is a read or a write of memory by one step.
type Access struct {
	Address uint64
	Size    int
	Write   bool
}

// maxLoggedAccesses bounds the log of one step. Only a library function can come near it.
const maxLoggedAccesses = 4096

// LogAccesses appends each access from now on to log, at a great cost in speed. nil stops it.
func (m *Machine) LogAccesses(log *[]Access) {
	m.accesses = log
	if log != nil {
		m.tlb.flush()
	}
}

func (m *Machine) logAccess(access Access) {
	if m.accesses != nil && len(*m.accesses) < maxLoggedAccesses {
		*m.accesses = append(*m.accesses, access)
	}
}

// Require faults unless all size bytes from address on allow the access.
// Like Read, Write, Load, Store, String, Push, Call and Return, it must run under [Catch].
func (m *Machine) Require(address, size uint64, access program.Permission) {
	if size <= PageSize && m.tlb.holds(address, int(size), access) {
		return
	}
	if n := m.Reachable(address, size, access); n < size {
		panic(m.accessFault(address+n, int(min(size, 1<<30)), access))
	}
	if size > 0 {
		m.fillTLB(address, access)
	}
}

func (m *Machine) accessFault(address uint64, size int, access program.Permission) *Fault {
	fault := &Fault{Kind: Unmapped, Address: address, Size: size, Access: access}
	if m.RegionAt(address) != nil {
		fault.Kind = Protected
	}
	return fault
}

// Read fills into from address on, as the program would.
func (m *Machine) Read(address uint64, into []byte) {
	if len(into) == 0 {
		return
	}
	m.tellServed(Access{address, len(into), false})
	if m.tlb.holds(address, len(into), program.Read) {
		copy(into, (*[PageSize]byte)(m.tlb.readEntry(address).data)[address&pageMask:])
		return
	}
	m.Require(address, uint64(len(into)), program.Read)
	m.logAccess(Access{address, len(into), false})
	m.Peek(address, into)
}

// Write stores data at address as the program would: all of it, or with a fault none.
func (m *Machine) Write(address uint64, data []byte) {
	m.tellServed(Access{address, len(data), true})
	m.writeAs(address, data, m.writer, true)
}

// writeAs stamps the bytes with by. A push cannot hit a live return address, so it need not look for one.
func (m *Machine) writeAs(address uint64, data []byte, by stamp, mayHitFrames bool) {
	if len(data) == 0 {
		return
	}
	m.Require(address, uint64(len(data)), program.Write)
	m.logAccess(Access{address, len(data), true})
	var hit []guardedSlot
	for len(data) > 0 {
		p, offset := m.ownPage(address), address&pageMask
		n := min(len(data), int(PageSize-offset))
		if p.words != nil {
			if mayHitFrames && p.isGuarded(offset, n) {
				hit = m.liveSlotsIn(address, n, hit)
			}
			p.stamp(offset, n, by)
		}
		copy(p.data[offset:], data[:n])
		if !m.tlb.holds(address, 1, program.Write) {
			m.dropCodeIn(address, n)
		}
		address, data = address+uint64(n), data[n:]
	}
	for _, slot := range hit {
		m.checkGuardedSlot(slot)
	}
}

// Load reads a little-endian number of up to 8 bytes.
func (m *Machine) Load(address uint64, size int) uint64 {
	if e := m.tlb.readEntry(address); address-e.base <= PageSize-8 && size > 0 {
		return x86.Truncate(binary.LittleEndian.Uint64((*[PageSize]byte)(e.data)[address-e.base:]), size)
	}
	var word [8]byte
	m.Read(address, word[:size])
	return binary.LittleEndian.Uint64(word[:])
}

// Store writes the low size bytes of value.
func (m *Machine) Store(address uint64, size int, value uint64) {
	e := m.tlb.writeEntry(address)
	if offset := address - e.base; offset <= PageSize-8 && size > 0 && (e.words == nil || !e.page.isGuarded(offset, size)) {
		if e.words != nil {
			e.page.stamp(offset, size, m.writer)
		}
		cell := e.page.data[offset:]
		old := binary.LittleEndian.Uint64(cell)
		binary.LittleEndian.PutUint64(cell, old^x86.Truncate(old^value, size))
		return
	}
	var word [8]byte
	binary.LittleEndian.PutUint64(word[:], value)
	m.Write(address, word[:size])
}

// String reads the bytes before the first zero, and at most limit of them.
func (m *Machine) String(address, limit uint64) []byte {
	var text []byte
	for ended := false; !ended && uint64(len(text)) < limit; {
		at := address + uint64(len(text))
		m.Require(at, 1, program.Read)
		room := m.Reachable(at, min(PageSize-at&pageMask, limit-uint64(len(text))), program.Read)
		var part []byte
		part, _, ended = bytes.Cut(m.dataAt(at)[at&pageMask:][:room], []byte{0})
		text = append(text, part...)
	}
	access := Access{address, int(min(uint64(len(text))+1, limit)), false}
	m.logAccess(access)
	m.tellServed(access)
	return text
}

// Overlaps reports whether the access touches any of size bytes at address.
func (a Access) Overlaps(address uint64, size int) bool {
	return a.Address < address+uint64(size) && address < a.Address+uint64(a.Size)
}
