package machine

import (
	"slices"
	"testing"

	"stackglass/internal/abi"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// eventsOf calls the instructions from a caller that then halts, and returns what the shadows noticed.
func eventsOf(t *testing.T, convention *abi.Convention, body ...x86.Inst) (events []Event) {
	const code, callee, low, high = 0x1000, 0x1010, 0x8000, 0x9000
	m := New(convention)
	m.Map(Region{Start: code, End: code + PageSize, Permission: program.Read | program.Execute})
	m.Map(Region{Start: low, End: high, Permission: program.Read | program.Write})
	for address, list := range map[uint64][]x86.Inst{code: {x86.New(x86.CALL, x86.To(callee)), x86.New(x86.HLT)}, callee: append(body, x86.New(x86.RET))} {
		for _, in := range list {
			bytes, err := x86.Encode(in, address, convention.Bits)
			if err != nil {
				t.Fatal(err)
			}
			m.Poke(address, bytes)
			address += uint64(len(bytes))
		}
	}
	m.PC, m.R[SP] = code, high-64
	m.Track(low, high)
	m.StartStack(low, high)
	m.OnEvent = func(e Event) { events = append(events, e) }
	m.Run(100)
	return events
}

func TestAReturnReportsTheCalleeSavedRegistersThatChanged(t *testing.T) {
	for _, convention := range []*abi.Convention{abi.Cdecl, abi.SysV, abi.Win64} {
		for number := range convention.Bits / 4 {
			if number == SP {
				continue
			}
			r := x86.GPR(number, 4)
			events := eventsOf(t, convention, x86.New(x86.INC, x86.R(r)))
			want := []Event{}
			if convention.Preserved.Has(r) {
				want = []Event{{Kind: RegistersChanged, Step: 3, Registers: x86.SetOf(r)}}
			}
			if !slices.EqualFunc(events, want, func(a, b Event) bool { return a.Kind == b.Kind && a.Step == b.Step && a.Registers == b.Registers }) {
				t.Errorf("%s, inc %s: got %+v, want %+v", convention.Name, r, events, want)
			}
		}
	}
}

func TestAReturnFromTheWrongSlotIsOdd(t *testing.T) {
	events := eventsOf(t, abi.Cdecl, x86.New(x86.PUSH, x86.Imm(7)))
	if len(events) != 1 || events[0].Kind != OddReturn || events[0].Value != 7 || events[0].Address != events[0].Frame.Slot-4 {
		t.Errorf("got %+v", events)
	}
}
