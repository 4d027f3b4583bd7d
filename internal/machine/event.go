package machine

import "stackglass/internal/x86"

// EventKind is a sort of odd thing.
type EventKind uint8

// The kinds of event.
const (
	// ReturnAddressChanged is a write that changed Frame's live return address to Value.
	ReturnAddressChanged EventKind = iota + 1
	// FramePointerChanged is a write that changed the frame pointer which Frame has saved, at Address, to Value.
	FramePointerChanged
	// OddReturn is a ret that took Value from Address, where Frame's call had not put it.
	OddReturn
	// RegistersChanged is a return from Frame with Registers not as the caller left them.
	RegistersChanged
)

// Event is something that the shadows noticed. Whether it breaks a rule is for others to say.
type Event struct {
	Kind      EventKind
	Step      uint64
	PC        uint64
	Frame     Frame
	Address   uint64
	Value     uint64
	Registers x86.RegSet
}

func (m *Machine) report(event Event) {
	if m.OnEvent != nil {
		event.Step, event.PC = m.Steps+1, m.PC
		m.OnEvent(event)
	}
}
