package machine

import "sort"

// A call marks the words of its return address as guarded. Nothing clears the
// mark at the return, so a write that meets one asks the call stack if it still holds.

// guardedSlot is a live return address that a write touches.
type guardedSlot struct {
	depth  int
	intact bool // before the write
}

func (p *page) isGuarded(offset uint64, n int) bool {
	for _, word := range p.words[offset/4 : (offset+uint64(n)+3)/4] {
		if word&guarded != 0 {
			return true
		}
	}
	return false
}

// liveSlotsIn appends the live return addresses in the words that n bytes at address touch.
func (m *Machine) liveSlotsIn(address uint64, n int, slots []guardedSlot) []guardedSlot {
	start, end, size := address&^3, (address+uint64(n)+3)&^3, m.WordSize()
	// Slots go down as the depth goes up.
	depth := sort.Search(m.calls.depth+1, func(depth int) bool { return m.calls.at(depth).slot < end })
	for ; depth <= m.calls.depth; depth++ {
		frame := m.calls.at(depth)
		if frame.slot+uint64(size) <= start || frame.slot < m.R[SP] {
			break
		}
		slots = append(slots, guardedSlot{depth, m.PeekInt(frame.slot, size) == frame.returnTo})
	}
	return slots
}

// checkGuardedSlot runs after the write. Storing the same value, as lock or [esp], 0 does, is no event.
func (m *Machine) checkGuardedSlot(slot guardedSlot) {
	frame, size := m.calls.at(slot.depth), m.WordSize()
	for at := frame.slot &^ 3; at < frame.slot+uint64(size); at += 4 {
		if words := m.ownPage(at).words; words != nil {
			words[at&pageMask/4] |= guarded
		}
	}
	if value := m.PeekInt(frame.slot, size); slot.intact && value != frame.returnTo {
		m.report(Event{Kind: ReturnAddressChanged, Frame: m.Frame(slot.depth), Address: frame.slot, Value: value})
	}
}
