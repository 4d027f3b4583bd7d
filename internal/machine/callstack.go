package machine

import (
	"slices"

	"stackglass/internal/program"
)

// Frame is one live call, as the shadow call stack saw it begin.
type Frame struct {
	Entry    uint64 // where the call went
	ReturnTo uint64
	Slot     uint64 // where the return address was put; NoSlot for a stack's root
	Step     uint64 // of the call
	// R is the general registers as the callee found them.
	R [16]uint64
}

// NoSlot is the Slot of the frame at depth 0, which nothing called.
const NoSlot = ^uint64(0)

const chunkSize = 64

// callStack is the frames on one stack. They lie in chunks, so that snapshots share all but the top.
type callStack struct {
	top    *chunk // the chunk of the innermost frame; a machine always owns it
	depth  int
	chunks []*chunk
	// The stack pointer is in this stack while it is from low to high.
	low, high uint64
	base      uint64 // the stack pointer when it first came here
	// lowest is the lowest stack pointer so far, and lowestAt a stamp of the first step with it.
	lowest   uint64
	lowestAt stamp
	isFirst  bool
}

type chunk struct {
	frames [chunkSize]frame
	upper  *[chunkSize][8]uint64 // r8 to r15; nil in 32-bit code
	owner  *owner
}

type frame struct {
	entry, returnTo, slot uint64
	called                stamp
	lower                 [8]uint64
}

func (c *callStack) at(depth int) *frame { return &c.chunks[depth/chunkSize].frames[depth%chunkSize] }

func (c *callStack) clone() callStack {
	copied := *c
	copied.chunks = slices.Clone(c.chunks[:c.depth/chunkSize+1])
	return copied
}

func (c *callStack) bytesBeyond(earlier *callStack) int {
	total := 8 * len(c.chunks)
	for i, own := range c.chunks {
		if i >= len(earlier.chunks) || own != earlier.chunks[i] {
			total += chunkSize * (96 + 64*int(bit(own.upper != nil)))
		}
	}
	return total
}

// Depth returns the number of live calls on the stack in use.
func (t *Thread) Depth() int { return t.calls.depth }

// Frame returns a live call: 0 is the root, and [Thread.Depth] the innermost.
func (t *Thread) Frame(depth int) Frame {
	f := t.calls.at(depth)
	frame := Frame{Entry: f.entry, ReturnTo: f.returnTo, Slot: f.slot, Step: f.called >> stepShift}
	copy(frame.R[:], f.lower[:])
	if upper := t.calls.chunks[depth/chunkSize].upper; upper != nil {
		copy(frame.R[8:], upper[depth%chunkSize][:])
	}
	return frame
}

// Stack describes the stack in use.
type Stack struct {
	Low, High uint64 // its bounds
	Base      uint64 // the stack pointer when it first came here
	Lowest    uint64 // the lowest stack pointer so far
	IsFirst   bool   // whether it is the stack that the thread began with
}

// Stack returns the stack in use.
func (t *Thread) Stack() Stack {
	c := &t.calls
	return Stack{Low: c.low, High: c.high, Base: c.base, Lowest: c.lowest, IsFirst: c.isFirst}
}

// On returns the thread as if stack, which it is on or has been on, were in use.
func (t *Thread) On(stack Stack) *Thread {
	for _, parked := range t.parked {
		if parked.low == stack.Low {
			return &Thread{CPU: t.CPU, calls: parked}
		}
	}
	return t
}

// DeepestStep returns the first step at which a stack was at its fullest.
func (t *Thread) DeepestStep() uint64 {
	deepest := &t.calls
	for i := range t.parked {
		if c := &t.parked[i]; c.base-c.lowest > deepest.base-deepest.lowest {
			deepest = c
		}
	}
	return deepest.lowestAt >> stepShift
}

// StartStack begins the shadows for the stack from low to high. Call it once
// the stack pointer and the program counter are set, and call Track before writing start-up data.
func (m *Machine) StartStack(low, high uint64) {
	m.calls = m.newCallStack(low, high)
	m.calls.isFirst = true
}

func (m *Machine) newCallStack(low, high uint64) callStack {
	c := callStack{top: m.newChunk(), low: low, high: high, base: m.R[SP], lowest: m.R[SP], lowestAt: m.writer}
	c.chunks = []*chunk{c.top}
	m.fillFrame(&c, m.PC, 0, NoSlot)
	return c
}

func (m *Machine) newChunk() *chunk {
	fresh := &chunk{owner: m.owner}
	if m.Bits == 64 {
		fresh.upper = new([chunkSize][8]uint64)
	}
	return fresh
}

func (m *Machine) fillFrame(c *callStack, entry, returnTo, slot uint64) {
	c.top.frames[c.depth%chunkSize] = frame{entry, returnTo, slot, m.writer, [8]uint64(m.R[:8])}
	if c.top.upper != nil {
		c.top.upper[c.depth%chunkSize] = [8]uint64(m.R[8:])
	}
}

func (m *Machine) setDepth(depth int) {
	m.calls.depth = depth
	if depth/chunkSize == len(m.calls.chunks) {
		m.calls.chunks = append(m.calls.chunks, m.newChunk())
	}
	m.ownTopChunk()
}

func (m *Machine) ownTopChunk() {
	top := &m.calls.chunks[m.calls.depth/chunkSize]
	if (*top).owner != m.owner {
		*top = &chunk{frames: (*top).frames, upper: copyOf((*top).upper), owner: m.owner}
	}
	m.calls.top = *top
}

// stackPointerMoved keeps the shadows up with a stack pointer that was set from old.
func (m *Machine) stackPointerMoved(old uint64) {
	sp, c := m.R[SP], &m.calls
	if sp < c.low || sp > c.high {
		m.switchStack()
		return
	}
	m.reserve(sp, min(old, c.high))
	m.noteLowest()
}

func (m *Machine) noteLowest() {
	if c := &m.calls; m.R[SP] < c.lowest {
		c.lowest, c.lowestAt = m.R[SP], m.writer
	}
}

// switchStack gives each region that the stack pointer visits its own frames. A wild pointer changes nothing.
func (m *Machine) switchStack() {
	sp := m.R[SP]
	i := slices.IndexFunc(m.parked, func(c callStack) bool { return sp >= c.low && sp <= c.high })
	if i >= 0 {
		m.calls, m.parked[i] = m.parked[i], m.calls
		m.ownTopChunk()
		m.noteLowest()
	} else if region := m.RegionAt(sp - 1); region != nil && region.allows(program.Write) {
		m.parked = append(m.parked, m.calls)
		m.calls = m.newCallStack(region.Start, region.End)
		m.Track(region.Start, region.End)
	}
}
