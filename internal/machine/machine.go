// Package machine is an x86 processor and its memory, with the shadows that
// tell what the stack means: a call stack, and a last writer for each stack byte.
//
// An instruction is lowered once to micro-ops (lower.go), which run in blocks
// in one call-free loop (gen/ writes it). Whatever that loop cannot do at once,
// such as a TLB miss or a rare instruction, it hands to run.go, which does it
// and goes back in. An instruction's meaning is either micro-ops or a handler,
// never both.
//
// The machine knows no operating system. It stops at a system call or a gate,
// and its owner carries on from there.
package machine

import (
	"stackglass/internal/abi"
	"stackglass/internal/x86"
)

// State is everything that the next step depends on. One from [Machine.Snapshot] never changes.
type State struct {
	Thread // first, so that the hot loop reaches the registers at offset 0
	space
	// Steps is the number of instructions that have run.
	Steps uint64
	Bits  int
	sites *sites
}

// Thread is the part of the state that each thread has for itself.
type Thread struct {
	CPU
	calls  callStack
	parked []callStack // of the other stacks that the stack pointer has been in
	// transfer is the greatest stamp of the step that last called or returned.
	transfer stamp
	jumped   bool
}

// Machine is a state that runs. It is not safe for concurrent use, nor are the machines forked from it.
type Machine struct {
	State
	// OnEvent, if set, hears of each odd thing. It must not change the machine.
	OnEvent func(Event)
	// StopAtNewCode makes Run stop before a block with an instruction that this machine has not met.
	StopAtNewCode bool

	convention *abi.Convention
	owner      *owner
	writer     stamp // of the step under way
	accesses   *[]Access
	gates      map[uint64]bool
	probe      *Probe
	isAtGate   bool
	code       codeCache
	hot        hotState
	tlb        tlb
}

// New returns a machine with no memory, for programs that follow convention.
func New(convention *abi.Convention) *Machine {
	m := newMachine(convention, map[uint64]bool{})
	m.State = State{Bits: convention.Bits, sites: newSites(), space: space{directories: map[uint64]*directory{}}}
	m.reset(convention.Bits)
	m.writer = stampAt(0, startupSite)
	m.calls = m.newCallStack(0, 0)
	return m
}

func newMachine(convention *abi.Convention, gates map[uint64]bool) *Machine {
	m := &Machine{convention: convention, owner: new(owner), gates: gates}
	m.hot.addressMask = x86.Truncate(^uint64(0), convention.WordSize())
	if convention.Preserved.Has(x86.RSI) {
		m.hot.indexesPreserved = ^uint64(0)
	}
	m.tlb.clear()
	m.dropCode()
	return m
}

// Fork returns a second machine in the same state, which can restore this one's snapshots.
func (m *Machine) Fork() *Machine {
	fork := newMachine(m.convention, m.gates)
	fork.Restore(m.Snapshot())
	return fork
}

// Snapshot returns the present state. It shares pages with the machine until they are next written.
func (m *Machine) Snapshot() *State {
	snapshot := m.clone()
	m.disown()
	return &snapshot
}

// Restore goes back, or forward, to a snapshot.
func (m *Machine) Restore(snapshot *State) {
	m.State = snapshot.clone()
	m.disown()
	m.tlb.flush()
	m.dropChangedCode()
}

// owner marks the pages and frames that one machine may change in place; the rest it copies first.
type owner struct{ _ byte }

func (m *Machine) disown() {
	m.owner = new(owner)
	m.tlb.flushWrites()
	m.ownTopChunk()
}

func (s *State) clone() State {
	c := *s
	c.scratch = [scratchCount]uint64{}
	c.space = s.space.clone()
	c.calls = s.calls.clone()
	c.parked = make([]callStack, len(s.parked))
	for i := range s.parked {
		c.parked[i] = s.parked[i].clone()
	}
	return c
}

// BytesBeyond returns the memory that s holds and does not share with earlier, which may be nil.
func (s *State) BytesBeyond(earlier *State) int {
	if earlier == nil {
		earlier = &State{}
	}
	const stateSize = 2048
	return stateSize + s.bytesBeyond(&earlier.space) + s.calls.bytesBeyond(&earlier.calls)
}

// WordSize returns the size in bytes of an address.
func (s *State) WordSize() int { return s.Bits / 8 }

// AddGate makes Run stop whenever it is about to run the code at address. Add gates before running.
func (m *Machine) AddGate(address uint64) { m.gates[address] = true }

// ArrivedByJump reports, at a gate, whether the last instruction jumped here rather than ran on or returned.
func (m *Machine) ArrivedByJump() bool { return m.jumped }
