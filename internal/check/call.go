package check

import (
	"slices"

	"stackglass/internal/abi"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/x86"
)

// atEntry checks the call that has just arrived at a function of the program.
func (c *Checker) atEntry(s *site) {
	frame := c.top()
	caller := c.siteAt(frame.ReturnTo - 1)
	if s.compiled != nil && caller.compiled != nil {
		c.conventionsAgree(s.compiled, &frame)
	} else if s.compiled != nil && caller.isAssembly() {
		c.parametersArePassed(s.compiled, &frame)
		when := i18n.M("check.at-call", "Function", s.compiled.Name)
		c.directionFlag(when)
		c.floatStack(0, when)
	}
	if c.program.Convention == abi.Win64 && caller.isAssembly() && c.isPublic(&frame) {
		c.shadowSpace(&frame)
	}
}

// callOf returns the call that began a frame.
func callOf(frame *machine.Frame) Moment { return Moment{frame.Step, frame.ReturnTo - 1} }

// atCall puts a finding at the call that began a frame.
func (f *Finding) atCall(frame *machine.Frame) {
	f.Shown, f.Cause, f.Function = callOf(frame), callOf(frame), frame.ReturnTo-1
}

// afterReturn checks the instruction that a call has just come back to.
func (c *Checker) afterReturn(s *site, returned *machine.Frame) {
	callee := c.siteAt(returned.Entry)
	c.registers.scratch.spoilt = 0
	if s.isAssembly() && (callee.library != nil || callee.compiled != nil) {
		c.spoilScratch(callee, returned)
	}
	switch call := c.program.CallReturningTo(s.pc); {
	case c.isSpoilt(c.top().Step):
	case call != nil:
		c.removedAsDeclared(s, call, returned)
	case s.isAssembly():
		c.removedOnce(s, returned)
	}
}

// shadowSpace checks the 32 bytes above the return address of a Windows x64 call.
func (c *Checker) shadowSpace(frame *machine.Frame) {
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
			f.atCall(frame)
			f.Message = i18n.M("check.shadow-space", "Callee", c.program.FunctionNameAt(frame.Entry), "Caller", c.program.FunctionNameAt(frame.ReturnTo-1), "Size", bytes(room))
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
	symbol := s.function
	if symbol == nil || symbol.Address != s.pc || frame.Entry == s.pc && frame.Step == c.m.Steps {
		return
	}
	last := Moment{c.m.Steps, from.pc}
	if returned, ok := c.m.JustReturned(); ok {
		last = Moment{returned.Step, s.pc - 1}
	} else if from.next() != s.pc || from.in.Op == x86.JMP {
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
		f.Message, f.Fix = i18n.M("check.fall-through", "Function", c.program.FunctionNameAt(last.PC), "Next", symbol.Name), i18n.M("check.fall-through-fix", "Next", symbol.Name)
	}))
}
