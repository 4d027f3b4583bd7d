package machine

import "stackglass/internal/x86"

// Probe watches chosen instructions at almost no cost to the others. Its functions must not change the state.
type Probe struct {
	// Match is asked about each instruction as it is lowered, and with nil about each gate.
	Match func(address uint64, in *x86.Inst) bool
	// Hit is called before a matched instruction runs.
	Hit func()
	// Fence, if set, returns a fence for an instruction's memory operand, or nil.
	Fence func(address uint64, in *x86.Inst) *Fence
	// Breach is called before an access that its fence does not let by. It may move the fence.
	Breach func(fence *Fence, address uint64)
	// Served, if set, hears of the reads and writes that are made at a gate.
	Served func(Access)
}

// Fence is where one instruction's accesses may go with no second look.
type Fence struct {
	// They lie in the Size bytes from Low, which counts from the frame register of the operand if IsInFrame.
	Low, Size uint64
	IsInFrame bool
	// On the stack they are also at most Slack bytes below the stack pointer.
	IsOnStack bool
	Slack     uint64
	// With MustBeSet they find a byte that was written after step Since; in a frame, since that began.
	MustBeSet bool
	Since     uint64
	// Trail is the last two accesses on the stack, the latest first.
	Trail [2]Visit
}

// Visit is an access that a fence saw.
type Visit struct{ Address, Step uint64 }

// SetProbe installs a probe, or with nil removes it.
func (m *Machine) SetProbe(probe *Probe) {
	m.probe = probe
	m.dropCode()
}

// Reprobe makes the machine ask the probe about every instruction again.
func (m *Machine) Reprobe() {
	clear(m.hot.jumps[:])
	m.code.blocks, m.code.singles, m.code.microOps, m.code.dropped = map[uint64]*uop{}, map[uint64]*uop{}, 0, true
}

func (l *lowering) probes(probe *Probe) {
	in := l.in
	if probe.Match(in.pc, &in.Inst) {
		l.emit(opProbe, uop{})
	}
	if operand := in.MemoryOperand(); operand != nil && probe.Fence != nil {
		if in.fence = probe.Fence(in.pc, &in.Inst); in.fence != nil {
			u := l.memory(*operand)
			if u.src = zero; in.fence.IsInFrame {
				u.src = number(operand.Base)
			}
			l.emit(opFence, u)
		}
	}
}

func (m *Machine) breach(u *uop) {
	fence, address := u.inst.fence, m.wrap(m.operand(u.base)+u.disp)
	m.probe.Breach(fence, address)
	fence.Trail = [2]Visit{{address, m.Steps + 1}, fence.Trail[0]}
}

// tellServed passes on an access that the library makes.
func (m *Machine) tellServed(access Access) {
	if m.isAtGate && m.probe != nil && m.probe.Served != nil {
		m.probe.Served(access)
	}
}
