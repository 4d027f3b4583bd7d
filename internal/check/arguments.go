package check

import (
	"slices"
	"strings"

	"stackglass/internal/abi"
	"stackglass/internal/facts"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/numeric"
	"stackglass/internal/program"
)

// The half of convention-mismatch that is about where the arguments are.

// conventionsAgree compares a compiled call with the compiled function that it reaches.
func (c *Checker) conventionsAgree(callee *program.Compiled, frame *machine.Frame) {
	call := c.program.CallReturningTo(frame.ReturnTo)
	if call == nil {
		return
	}
	parameters := callee.Parameters()
	samePlace := func(a, b program.Passed) bool {
		return slices.Equal(a.Registers, b.Registers) && (len(a.Registers) > 0 || a.Offset == b.Offset)
	}
	var message, fix i18n.Message
	switch removes := callee.Convention.Place(callee.Type, nil).CalleeRemoves; {
	case call.Convention != callee.Convention && (removes != call.Placement().CalleeRemoves || !slices.EqualFunc(call.Arguments, parameters, samePlace)):
		message = i18n.M("check.other-convention", "Callee", callee.Name, "Has", callee.Convention.Name, "Called", call.Convention.Name)
		fix = i18n.M("check.declare-convention-fix")
	case len(call.Arguments) < len(parameters) || !slices.EqualFunc(call.Arguments[:len(parameters)], parameters, samePlace):
		message = i18n.M("check.other-parameters", "Callee", callee.Name, "Type", callee.Type.Declare(callee.Name))
		fix = i18n.M("check.declare-function-fix", "Callee", callee.Name)
	default:
		return
	}
	c.flag(c.m.PC)
	c.spoil(c.report(key{rule: ConventionMismatch, a: frame.ReturnTo}, func(f *Finding) {
		f.atCall(frame)
		f.Message, f.Fix = message, fix
	}))
}

// parametersArePassed checks that assembly has put each argument where the compiled callee will look.
func (c *Checker) parametersArePassed(callee *program.Compiled, frame *machine.Frame) {
	for i, p := range callee.Parameters() {
		address := frame.Slot + c.word + uint64(p.Offset)
		if len(p.Registers) > 0 && c.spoiltArgument(p.Registers[0], 0) {
			return
		}
		if len(p.Registers) == 0 && !c.isPassed(address, 1) && (p.Type == nil || p.Type.IsScalar()) {
			c.notPassed(frame, i+1, callee.Convention)
			return
		}
	}
}

// isPassed reports whether the caller of the innermost call has put something in size bytes above the return address.
func (c *Checker) isPassed(address uint64, size int) bool {
	depth := c.m.Depth() - 1
	caller, last := c.m.Frame(depth), address+uint64(size)-1
	if depth == 0 && c.m.Stack().IsFirst && address >= c.m.Stack().Base {
		return true // start-up data, which _start may well pass on
	}
	return last < c.ownWordsStart(depth) && facts.IsSet(c.m.LastWriter(address), caller) && facts.IsSet(c.m.LastWriter(last), caller)
}

// notPassed reports that a call has put nothing where its callee, whose convention is known, takes an argument from.
func (c *Checker) notPassed(frame *machine.Frame, number int, convention *abi.Convention) {
	c.flag(c.m.PC)
	c.unpassed = c.report(key{rule: ConventionMismatch, a: frame.ReturnTo}, func(f *Finding) {
		f.atCall(frame)
		f.Message = i18n.M("check.not-passed", "Callee", c.program.FunctionNameAt(frame.Entry), "Number", number, "Convention", convention.Name)
		f.Fix = c.notPassedFix()
	})
}

func (c *Checker) notPassedFix() i18n.Message {
	convention := c.program.Convention
	if convention.Bits == 32 {
		return i18n.M("check.not-passed-fix")
	}
	var names []string
	for _, r := range convention.IntegerRegisters {
		names = append(names, r.String())
	}
	return i18n.M("check.not-passed-registers-fix", "Convention", convention.Name, "Registers", strings.Join(names, ", "))
}

// readsArgument checks assembly that reads above its return address.
func (c *Checker) readsArgument(s *site, access machine.Access, frame *machine.Frame) {
	first := frame.Slot + c.word + uint64(c.program.Convention.ShadowSpace)
	if c.m.Depth() == 0 || access.Address < first || c.drift != nil || c.isSpoilt(c.m.Frame(c.m.Depth()-1).Step) || !c.isMissing(access, frame) {
		return
	}
	// A callee whose own stack pointer is out looks in the wrong place.
	if own := c.foresee(c.m.Depth()); own != nil {
		c.adopt(own)
		return
	}
	c.flag(s.pc)
	c.unpassed = c.report(key{rule: ConventionMismatch, a: frame.ReturnTo}, func(f *Finding) {
		f.Cause, f.Fix = callOf(frame), c.notPassedFix()
		f.Message = i18n.M("check.reads-unpassed", "Callee", c.program.FunctionNameAt(s.pc), "Caller", c.program.FunctionNameAt(f.Cause.PC), "Slot", c.slotName(s, access))
	})
}

// isMissing reports whether the innermost call, of a frame, has certainly been passed nothing in the bytes of an access.
func (c *Checker) isMissing(access machine.Access, frame *machine.Frame) bool {
	depth, from := c.m.Depth()-1, c.siteAt(frame.ReturnTo-1)
	caller, own := c.m.Frame(depth), c.ownWordsStart(depth)
	if call := c.program.CallReturningTo(frame.ReturnTo); call != nil {
		return access.Address >= frame.Slot+c.word+uint64(numeric.RoundUp(program.StackBytes(call.Arguments, int64(c.word)), int(c.word))) && access.Address <= caller.Slot
	}
	switch {
	case !from.isAssembly() || access.Address > facts.Base(&c.m.State, caller):
		return false
	case access.Address >= own:
		return depth > 0
	case !c.isHandWritten(from) && (frame.Slot+c.word)%16 == 0:
		return false // a compiler may leave out an argument whose value does not matter, but keeps its room, and so the alignment
	}
	return c.isUnset(access, &caller) && c.endsPushes(access.Address, frame, &caller)
}

// endsPushes reports whether an address is the first above a frame's return address, or just above a pushed word. A hole in a struct is neither.
func (c *Checker) endsPushes(address uint64, frame, caller *machine.Frame) bool {
	pusher, _ := c.pusherOf(address-c.word, caller)
	return pusher != nil || address == frame.Slot+c.word
}
