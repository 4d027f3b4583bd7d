package machine

// A call marks the words of its return address as guarded, and push ebp those of what may be a saved frame
// pointer. Nothing clears the mark at the return, so a write that meets one asks the call stack if it still holds.

// guardedSlot is a live return address or saved frame pointer that a write touches.
type guardedSlot struct {
	kind    EventKind
	depth   int
	address uint64
	rightly uint64 // what it should hold
	intact  bool   // before the write
}

func (p *page) isGuarded(offset uint64, n int) bool {
	for _, word := range p.words[offset/4 : (offset+uint64(n)+3)/4] {
		if word&guarded != 0 {
			return true
		}
	}
	return false
}

// liveSlotsIn appends the guarded slots in the words that n bytes at address touch, outermost first.
func (m *Machine) liveSlotsIn(address uint64, n int, slots []guardedSlot) []guardedSlot {
	start, end, size := address&^3, (address+uint64(n)+3)&^3, m.WordSize()
	add := func(kind EventKind, depth int, at, rightly uint64) {
		if at < end && at+uint64(size) > start && at >= m.R[SP] {
			slots = append(slots, guardedSlot{kind, depth, at, rightly, m.PeekInt(at, size) == rightly})
		}
	}
	for depth := max(m.DepthOf(end), 1); depth <= m.calls.depth && m.calls.at(depth).slot+uint64(size) > start; depth++ {
		frame, progress := m.calls.at(depth), m.ProgressAt(depth)
		add(ReturnAddressChanged, depth, frame.slot, frame.returnTo)
		// Optimised code keeps any pointer in ebp, so only one right below the return address counts.
		if at := progress.FramePointer; at == frame.slot-uint64(size) {
			add(FramePointerChanged, depth, at, frame.lower[BP])
		}
	}
	return slots
}

// checkGuardedSlot runs after the write. Storing the same value, as lock or [esp], 0 does, is no event.
func (m *Machine) checkGuardedSlot(slot guardedSlot) {
	size := m.WordSize()
	for at := slot.address &^ 3; at < slot.address+uint64(size); at += 4 {
		if words := m.ownPage(at).words; words != nil {
			words[at&pageMask/4] |= guarded
		}
	}
	if value := m.PeekInt(slot.address, size); slot.intact && value != slot.rightly {
		m.report(Event{Kind: slot.kind, Frame: m.Frame(slot.depth), Address: slot.address, Value: value})
	}
}
