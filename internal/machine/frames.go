package machine

import "sort"

// LastTransfer returns the step that last called or returned.
func (t *Thread) LastTransfer() uint64 { return t.transfer >> stepShift }

// JustReturned returns the call that the last step returned from, if it did. Only a machine that ran that step knows.
func (m *Machine) JustReturned() (Frame, bool) {
	depth := m.calls.depth + 1
	if m.LastTransfer() != m.Steps || depth/chunkSize >= len(m.calls.chunks) || m.calls.at(depth).returnTo != m.PC {
		return Frame{}, false
	}
	return m.Frame(depth), true
}

// DepthOf returns the depth of the frame whose locals an address would be among.
func (t *Thread) DepthOf(address uint64) int {
	return sort.Search(t.calls.depth, func(i int) bool { return t.calls.at(i+1).slot < address })
}

// Progress is where a live call has got to.
type Progress struct {
	// PC is inside its call of the next, unless it is the innermost.
	PC, FramePointer, StackPointer uint64
	// Slot is where its return address is, and Step when it began.
	Slot, Step uint64
}

// ProgressAt returns that of the live call at a depth.
func (t *Thread) ProgressAt(depth int) Progress {
	own := t.calls.at(depth)
	call := Progress{t.PC, t.R[BP], t.R[SP], own.slot, own.called >> stepShift}
	if depth < t.calls.depth {
		inner := t.calls.at(depth + 1)
		call.PC, call.FramePointer, call.StackPointer = inner.returnTo-1, inner.lower[BP], inner.slot
	}
	return call
}
