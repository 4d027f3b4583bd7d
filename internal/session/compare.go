package session

import (
	"fmt"
	"strings"

	"stackglass/internal/abi"
	"stackglass/internal/ctype"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/program"
	"stackglass/internal/stack"
	"stackglass/internal/x86"
)

// Comparison is one call under several conventions.
type Comparison struct {
	Version int    `json:"version"`
	Calls   []Call `json:"calls"`
}

// Call is how one call is made.
type Call struct {
	// Asked is the convention that the program was built with, and Convention the one that the function has.
	Asked      string `json:"asked"`
	Convention string `json:"convention"`
	Remark     string `json:"remark,omitempty"`
	Bits       int    `json:"bits"`
	Function   string `json:"function"`
	Title      string `json:"title"`

	Arguments     []Passed `json:"arguments"`
	Result        string   `json:"result"` // where it comes back; empty for void
	Cleanup       string   `json:"cleanup"`
	CallerRemoves int64    `json:"caller_removes"`
	CalleeRemoves int64    `json:"callee_removes"`

	CallerCode  []Listed `json:"caller_code"`
	CalleeCode  []Listed `json:"callee_code"`
	CallerBytes uint64   `json:"caller_bytes"`
	CalleeBytes uint64   `json:"callee_bytes"`
	// Steps counts from the first instruction that works on the arguments to the last that removes them.
	Steps uint64 `json:"steps"`
	// Slots is the callee's frame just after its prologue, high address first.
	Slots []Slot `json:"slots"`
}

// Passed is where one argument goes.
type Passed struct {
	Name  string `json:"name"`
	Type  string `json:"type"`
	Place string `json:"place"`
}

// Call describes the call under way at a WHERE, or with "" the first call of a C function besides main.
func (s *Session) Call(where string) (*Call, error) {
	step, err := s.callAt(where)
	if err != nil {
		return nil, err
	}
	state := s.State(step)
	frame, function := state.Frame(state.Depth()), s.program.CompiledAt(state.PC)
	if function == nil {
		return nil, i18n.M("session.compare-needs-c", "Where", where)
	}
	thread := s.Snapshot(s.afterPrologue(frame.Step), View{}).Threads[0]
	call := &Call{
		Asked: s.program.Convention.Name, Convention: function.Convention.Name, Bits: s.Bits(), Function: function.Name, Title: thread.Frames[0].Title,
		CallerCode: []Listed{}, CalleeCode: s.list(function.Address, function.Address+function.Size), CalleeBytes: function.Size,
		Slots: append(thread.Frames[0].Slots, thread.RedZone...),
	}
	if call.Asked != call.Convention {
		call.Remark = s.printer.T("session.keeps-convention", "Function", function.Name, "Convention", call.Convention)
	}

	first, last, passed := frame.Step, s.Out(frame.Step), function.Parameters()
	if site := s.program.CallReturningTo(frame.ReturnTo); site != nil {
		call.CallerCode, call.CallerBytes, passed = s.list(site.Start, site.End), site.End-site.Start, site.Arguments
		first = s.startOfCall(frame.Step, site)
		for last < s.Steps() && s.State(last).PC-site.ReturnTo < site.End-site.ReturnTo {
			last++
		}
	}
	call.Steps = last - first
	s.placeArguments(call, function, passed)
	return call, nil
}

func (s *Session) callAt(where string) (uint64, error) {
	if where != "" {
		return s.Resolve(where)
	}
	step, _ := s.Find(0, 1, func(address uint64, _ *x86.Inst) bool {
		function := s.program.CompiledAt(address)
		return function != nil && function.Address == address && function.Name != "main"
	})
	if step == 0 {
		return 0, i18n.M("session.compare-no-call")
	}
	return step - 1, nil
}

// startOfCall returns the step at which a call's arguments were about to be worked out. One of them may recurse through the same site.
func (s *Session) startOfCall(called uint64, site *program.CallSite) uint64 {
	depth := s.State(called - 1).Depth()
	for step := called; ; {
		if step = max(s.FindBack(step, func(address uint64, _ *x86.Inst) bool { return address == site.Start }), 1) - 1; step == 0 || s.State(step).Depth() == depth {
			return step
		}
	}
}

func (s *Session) placeArguments(call *Call, function *program.Compiled, passed []program.Passed) {
	t, word := s.printer.T, int64(s.Bits()/8)
	types := []*ctype.Type{}
	call.Arguments = []Passed{}
	for _, p := range passed {
		argument := Passed{Name: t("stack.result-pointer"), Place: stack.RegisterNames(p.Registers, word)}
		if !p.IsResultPointer {
			argument.Name, argument.Type = t("stack.argument", "Number", len(types)+1), p.Type.String()
			if parameters := function.Type.Parameters; len(types) < len(parameters) && parameters[len(types)].Name != "" {
				argument.Name = parameters[len(types)].Name
			}
			if types = append(types, p.Type); !p.IsIndirect {
				argument.Place = stack.RegisterNames(p.Registers, p.Type.Size())
			}
		}
		if len(p.Registers) == 0 {
			pointer, offset := x86.GPR(machine.BP, int(word)), p.Offset+2*word
			if !function.HasFramePointer {
				pointer, offset = x86.GPR(machine.SP, int(word)), p.Offset+word-s.stackPointerInBody(function)
			}
			argument.Place = t("session.on-stack", "Place", fmt.Sprintf("[%s+%d]", pointer, offset))
		}
		if p.IsIndirect && !p.IsResultPointer {
			argument.Place = t("session.by-address", "Place", argument.Place)
		}
		call.Arguments = append(call.Arguments, argument)
	}

	placement := function.Convention.Place(function.Type, types)
	call.Result = resultPlace(s.printer, function, placement.Result)
	call.CalleeRemoves, call.CallerRemoves = placement.CalleeRemoves, placement.StackSize-placement.CalleeRemoves
	var cleanup []string
	if call.CalleeRemoves > 0 {
		cleanup = append(cleanup, t("session.callee-removes", "Count", call.CalleeRemoves))
	}
	if call.CallerRemoves > 0 {
		cleanup = append(cleanup, t("session.caller-removes", "Count", call.CallerRemoves))
	}
	if call.Cleanup = strings.Join(cleanup, "; "); call.Cleanup == "" {
		call.Cleanup = t("session.no-cleanup")
	}
}

func resultPlace(printer *i18n.Printer, function *program.Compiled, place abi.Place) string {
	if place.IsIndirect {
		return printer.T("session.by-address", "Place", x86.GPR(machine.AX, function.Convention.WordSize()).String())
	}
	return stack.RegisterNames(place.Registers, function.Type.Elem.Size())
}
