package check

import (
	"slices"

	"stackglass/internal/abi"
	"stackglass/internal/facts"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// atEntry checks the call that has just arrived at a function of the program.
func (c *Checker) atEntry(s *site) {
	frame := c.top()
	caller := c.siteAt(frame.ReturnTo - 1)
	atCall := func(f *Finding) {
		f.Shown = Moment{frame.Step, caller.pc}
		f.Cause, f.Function = f.Shown, caller.pc
	}
	if s.compiled != nil && caller.compiled != nil {
		c.conventionsAgree(s.compiled, &frame, atCall)
	} else if s.compiled != nil && caller.isAssembly() {
		c.parametersArePassed(s.compiled, &frame, atCall)
		when := i18n.M("check.at-call", "Function", s.compiled.Name)
		c.directionFlag(when)
		c.floatStack(0, when)
	}
	if c.program.Convention == abi.Win64 && caller.isAssembly() && c.isPublic(&frame) {
		c.shadowSpace(&frame, atCall)
	}
}

// afterReturn checks the instruction that a call has just come back to.
func (c *Checker) afterReturn(s *site, returned *machine.Frame) {
	callee := c.siteAt(returned.Entry)
	c.registers.scratch.spoilt = 0
	if s.isAssembly() && (callee.library != nil || callee.compiled != nil) {
		c.spoilScratch(callee, returned)
	}
	call := c.program.CallReturningTo(s.pc)
	if call == nil || c.isSpoilt(c.top().Step) {
		c.removedTwice(s, returned)
		return
	}
	removed, wanted := int64(c.m.R[machine.SP]-returned.Slot-c.word), call.Placement().CalleeRemoves
	if removed != wanted && removed >= 0 && removed < 1<<16 {
		c.spoil(c.reportHere(ConventionMismatch, func(f *Finding) {
			f.Shown = Moment{c.m.Steps, s.pc - 1}
			f.Cause = Moment{returned.Step, s.pc - 1}
			f.Message = i18n.M("check.removes-other", "Caller", c.functionAt(s.pc), "Callee", c.functionAt(returned.Entry),
				"Convention", call.Convention.Name, "Wanted", bytes(wanted), "Removed", bytes(removed))
			f.Fix = i18n.M("check.declare-convention-fix")
		}))
	}
}

// conventionsAgree compares a compiled call with the compiled function that it reaches.
func (c *Checker) conventionsAgree(callee *program.Compiled, frame *machine.Frame, atCall func(*Finding)) {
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
		atCall(f)
		f.Message, f.Fix = message, fix
	}))
}

// parametersArePassed checks that assembly has put each argument where the compiled callee will look.
func (c *Checker) parametersArePassed(callee *program.Compiled, frame *machine.Frame, atCall func(*Finding)) {
	for i, p := range callee.Parameters() {
		address := frame.Slot + c.word + uint64(p.Offset)
		if len(p.Registers) > 0 && c.spoiltArgument(p.Registers[0], 0) {
			return
		}
		if len(p.Registers) == 0 && !c.isPassed(address, 1) && (p.Type == nil || p.Type.IsScalar()) {
			c.flag(c.m.PC)
			c.report(key{rule: ConventionMismatch, a: frame.ReturnTo}, func(f *Finding) {
				atCall(f)
				f.Message = i18n.M("check.not-passed", "Callee", callee.Name, "Number", i+1, "Convention", callee.Convention.Name)
				f.Fix = i18n.M("check.not-passed-fix")
			})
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

// shadowSpace checks the 32 bytes above the return address of a Windows x64 call.
func (c *Checker) shadowSpace(frame *machine.Frame, atCall func(*Finding)) {
	depth, start := c.m.Depth()-1, frame.Slot+c.word
	caller, room := c.m.Frame(depth), uint64(abi.Win64.ShadowSpace)
	room = min(room, c.ownWordsStart(depth)-min(start, c.ownWordsStart(depth)))
	for at := start; at < start+room; at += c.word {
		if site, _ := c.pusherOf(at, &caller); site != nil && c.facts.Saves(site) {
			room = at - start
		}
	}
	if room < uint64(abi.Win64.ShadowSpace) && !c.isSpoilt(caller.Step) {
		c.flag(c.m.PC)
		c.spoil(c.report(key{rule: ShadowSpace, a: caller.Entry}, func(f *Finding) {
			atCall(f)
			f.Message = i18n.M("check.shadow-space", "Callee", c.functionAt(frame.Entry), "Caller", c.functionAt(frame.ReturnTo-1), "Size", bytes(room))
			f.Fix = i18n.M("check.shadow-space-fix")
		}))
	}
}

// fallThrough reports that the last instruction has led into a function with no call and no jump.
func (c *Checker) fallThrough(s *site) {
	from, frame := c.previous, c.top()
	if s.line == nil || from == nil {
		return
	}
	symbol := c.program.FunctionAt(s.pc)
	if symbol == nil || symbol.Address != s.pc || frame.Entry == s.pc && frame.Step == c.m.Steps {
		return
	}
	last := Moment{c.m.Steps, from.pc}
	if returned, ok := c.m.JustReturned(); ok {
		last = Moment{returned.Step, s.pc - 1}
	} else if from.pc+uint64(from.in.Len) != s.pc || from.in.Op == x86.JMP {
		return
	}
	if call := c.program.Call; call != nil && c.m.Depth() == 1 && slices.Contains(call.Functions, s.pc) {
		return // a fragment ends here
	}
	for last.PC > frame.Entry && c.program.LineAt(last.PC) == nil {
		last.PC-- // back over the padding between functions
	}
	c.flag(from.pc)
	c.spoil(c.reportHere(FallThrough, func(f *Finding) {
		f.Function, f.Cause = last.PC, last
		f.Message, f.Fix = i18n.M("check.fall-through", "Function", c.functionAt(last.PC), "Next", symbol.Name), i18n.M("check.fall-through-fix", "Next", symbol.Name)
	}))
}
