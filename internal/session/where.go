package session

import (
	"path/filepath"
	"strconv"
	"strings"

	"stackglass/internal/i18n"
	"stackglass/internal/process"
	"stackglass/internal/program"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// Resolve returns the recorded step that a WHERE names: a number, start, end, deepest,
// fault, or the arrival at add, add#3, sum.asm:12 or *0x401000. An error is an [i18n.Message].
func (s *Session) Resolve(where string) (uint64, error) {
	switch where {
	case "start":
		return 0, nil
	case "end":
		return s.Steps(), nil
	case "deepest":
		return s.Deepest(), nil
	case "fault":
		if !s.hasFaulted() {
			return 0, i18n.M("session.no-fault")
		}
		return s.Steps(), nil
	}
	if step, err := strconv.ParseUint(where, 10, 64); err == nil {
		if step > s.Steps() {
			return 0, i18n.M("session.no-such-step", "Step", step, "Last", s.Steps())
		}
		return step, nil
	}

	place, count, hasCount := strings.Cut(where, "#")
	nth, err := strconv.ParseUint(count, 10, 64)
	if !hasCount {
		nth = 1
	} else if err != nil || nth == 0 {
		return 0, i18n.M("session.bad-where", "Where", where)
	}
	addresses, isFunction, err := s.addressesOf(place)
	if err != nil {
		return 0, err
	}
	step, met := s.Find(0, nth, func(address uint64, _ *x86.Inst) bool { return addresses[address] })
	switch {
	case step > 0 && isFunction:
		return s.afterPrologue(step - 1), nil
	case step > 0:
		return step - 1, nil
	case met == nth-1 && addresses[s.State(s.Steps()).PC] && !s.hasFinished():
		return s.Steps(), nil // it was reached, and never ran
	case met == 0:
		return 0, i18n.M("session.never-reached", "Where", place)
	}
	return 0, i18n.M("session.reached-less", "Where", place, "Count", met)
}

func (s *Session) hasFaulted() bool {
	end := s.recorder.Outcome()
	return end != nil && end.Kind == process.OutcomeFault
}

// MostTelling returns the step to show when none is asked for: the fault, else the deepest.
func (s *Session) MostTelling() uint64 {
	if s.hasFaulted() {
		return s.Steps()
	}
	return s.Deepest()
}

func (s *Session) addressesOf(place string) (addresses map[uint64]bool, isFunction bool, err error) {
	if digits, ok := strings.CutPrefix(place, "*"); ok {
		address, err := strconv.ParseUint(digits, 0, 64)
		if err != nil {
			return nil, false, i18n.M("session.bad-where", "Where", place)
		}
		return map[uint64]bool{address: true}, false, nil
	}
	addresses = map[uint64]bool{}
	var names []string
	for _, symbol := range s.program.Symbols {
		// A label from Compiler Explorer carries its signature.
		if bare, _, _ := strings.Cut(symbol.Name, "("); symbol.Kind != program.Data && (symbol.Name == place || bare == place) && place != "" {
			addresses[symbol.Address], isFunction = true, symbol.Kind == program.Function
		}
		names = append(names, symbol.Name)
	}
	if len(addresses) > 0 {
		return addresses, isFunction, nil
	}
	if colon := strings.LastIndexByte(place, ':'); colon > 0 {
		if line, err := strconv.Atoi(place[colon+1:]); err == nil {
			addresses, err = s.addressesOfLine(place[:colon], line)
			return addresses, false, err
		}
	}
	if near := source.Nearest(place, append(names, "start", "end", "deepest", "fault")); near != "" && near != place {
		return nil, false, i18n.M("session.unknown-where", "Where", place, "Nearest", near)
	}
	return nil, false, i18n.M("session.bad-where", "Where", place)
}

// addressesOfLine finds where a line's code starts or, as gdb does, the next line that has some.
func (s *Session) addressesOfLine(file string, wanted int) (map[uint64]bool, error) {
	var addresses map[uint64]bool
	var previous source.Span
	best := 0
	for _, line := range s.program.Lines {
		name, number := line.Span.File.Name, line.Span.Line()
		isFirst := previous.File != line.Span.File || previous.Line() != number
		previous = line.Span
		if filepath.Clean(name) != filepath.Clean(file) && filepath.Base(name) != file || number < wanted || !isFirst {
			continue
		}
		if best == 0 || number < best {
			best, addresses = number, map[uint64]bool{}
		}
		if number == best {
			addresses[line.Address] = true
		}
	}
	if best == 0 {
		return nil, i18n.M("session.no-code-at-line", "File", file, "Line", wanted)
	}
	return addresses, nil
}

// afterPrologue goes on from a function's entry for as long as it is setting up its frame.
func (s *Session) afterPrologue(step uint64) uint64 {
	if function := s.program.CompiledAt(s.State(step).PC); function != nil {
		for step < s.Steps() && s.State(step).PC-function.Address < function.Body-function.Address {
			step++
		}
		return step
	}
	const longest = 32
	hasReserved, isRealigning := false, false
	for entry := step; step < min(s.Steps(), entry+longest); step++ {
		next := s.Step(step + 1)
		in, site := &next.Inst, s.Facts.Site(next.Before.PC)
		switch {
		case in.Op == x86.ENDBR32 || in.Op == x86.ENDBR64 || in.Op == x86.PUSHAD:
		case in.Op == x86.PUSH && (s.Facts.Saves(site) || isRealigning && !hasReserved):
		case in.Op == x86.MOV && in.Args[0].IsReg(x86.RBP) && in.Args[1].IsReg(x86.RSP):
		case in.Op == x86.MOV && in.Args[0].Kind == x86.Memory && site.Unchanged && (in.Args[0].Base.Is(x86.RBP) || in.Args[0].Base.Is(x86.RSP)):
		case in.Op == x86.AND && in.Args[0].IsReg(x86.RSP):
		case in.Op == x86.LEA && in.Args[1].Base == x86.ESP && step < s.Steps()-1 && s.Step(step + 2).Inst.Args[0].IsReg(x86.RSP):
			isRealigning = true // as gcc's 32-bit main does
		case !hasReserved && (in.Op == x86.ENTER || in.Op == x86.SUB && in.Args[0].IsReg(x86.RSP)):
			hasReserved = true
		default:
			return step
		}
	}
	return step
}
