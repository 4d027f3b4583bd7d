package machine

import (
	"encoding/binary"

	"stackglass/internal/x86"
)

// Push stores the low size bytes of value below the stack pointer, and lowers it.
func (m *Machine) Push(value uint64, size int) { m.pushAs(value, size, m.writer) }

func (m *Machine) pushAs(value uint64, size int, by stamp) {
	var word [8]byte
	binary.LittleEndian.PutUint64(word[:], value)
	m.writeAs(m.wrap(m.R[SP]-uint64(size)), word[:size], by, false)
	m.moveSP(-size)
	m.noteLowest()
}

func (m *Machine) moveSP(by int) { m.R[SP] = m.wrap(m.R[SP] + uint64(by)) }

func (m *Machine) wrap(address uint64) uint64 { return address & m.hot.addressMask }

// Call does what a call instruction does, for start-up code and the library. It counts no step.
func (m *Machine) Call(target, returnTo uint64) {
	RequireCanonical(target)
	m.pushAs(returnTo, m.WordSize(), m.writer|guarded)
	m.enterFrame(target, returnTo)
}

// Return does what ret does, removing extra bytes of arguments. It counts no step.
func (m *Machine) Return(extra int) { m.leaveFrame(m.Load(m.R[SP], m.WordSize()), extra) }

// LongJump does what longjmp does: it sets the stack pointer, and ends the calls below it or deeper than depth. It counts no step.
// Depth matters because sp still has setjmp's argument on it, where a later call may have put its return address.
func (m *Machine) LongJump(target, sp, depth uint64) {
	RequireCanonical(target)
	old := m.R[SP]
	m.R[SP] = sp
	m.stackPointerMoved(old)
	m.jumpOut(target)
	if depth < uint64(m.calls.depth) {
		m.setDepth(int(depth))
	}
}

// enterFrame begins the call whose return address has just been pushed.
func (m *Machine) enterFrame(target, returnTo uint64) {
	m.setDepth(m.depthAbove(m.R[SP]) + 1)
	m.fillFrame(&m.calls, target, returnTo, m.R[SP])
	m.transferTo(target)
}

// depthAbove returns the depth of the innermost frame whose return address lies above address.
func (m *Machine) depthAbove(address uint64) int {
	depth := m.calls.depth
	for depth > 0 && m.calls.at(depth).slot <= address {
		depth--
	}
	return depth
}

func (m *Machine) transferTo(target uint64) {
	m.PC, m.transfer, m.jumped = target, m.writer|(tick-1), false
}

// leaveFrame finishes a ret that read target. It ends every call whose return
// address it passes, and the innermost one if that had moved its own.
func (m *Machine) leaveFrame(target uint64, extra int) {
	sp, top := m.R[SP], m.calls.at(m.calls.depth)
	depth := m.depthAbove(sp)
	if top.slot == sp && top.returnTo == target {
		m.checkPreserved()
	} else {
		m.report(Event{Kind: OddReturn, Frame: m.Frame(m.calls.depth), Address: sp, Value: target})
		RequireCanonical(target)
		if depth == m.calls.depth && depth > 0 && top.returnTo == target {
			depth--
		}
	}
	m.setDepth(depth)
	m.moveSP(m.WordSize() + extra)
	m.transferTo(target)
}

func (m *Machine) checkPreserved() {
	if m.OnEvent == nil {
		return
	}
	frame, changed := m.Frame(m.calls.depth), x86.RegSet(0)
	for n, value := range frame.R {
		changed |= x86.RegSet(bit(value != m.R[n])) << n
	}
	if changed &= m.convention.Preserved; changed != 0 {
		m.report(Event{Kind: RegistersChanged, Frame: frame, Registers: changed})
	}
}

// jumpOut is an indirect jump after return addresses were popped: a return by hand, or a longjmp.
func (m *Machine) jumpOut(target uint64) {
	RequireCanonical(target)
	if depth := m.depthAbove(m.R[SP] - 1); depth < m.calls.depth {
		m.setDepth(depth)
		m.transferTo(target)
	}
	m.PC = target
}

// callByHand makes a frame for a jump whose own next address has been pushed.
func (m *Machine) callByHand(target, next uint64) {
	sp, size := m.R[SP], m.WordSize()
	if m.calls.at(m.calls.depth).slot == sp || m.RegionAt(sp) == nil || m.PeekInt(sp, size) != next {
		return
	}
	m.enterFrame(target, next)
	m.checkGuardedSlot(guardedSlot{depth: m.calls.depth, address: sp})
}
