package check

import (
	"strings"

	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// tailCallee returns the other function that an instruction jumps to, or nil.
// By hand, a label that is not global may be a shared ending. gcc's name.cold is the rest of the same function.
func (c *Checker) tailCallee(s *site) *site {
	target, isDirect := targetOf(s)
	if s.in.Op != x86.JMP || !isDirect {
		return nil
	}
	callee := c.siteAt(target)
	symbol := callee.function
	if callee.library != nil || symbol != nil && symbol != s.function && symbol.Address == target &&
		!strings.Contains(symbol.Name, ".cold") && (symbol.Global || !c.isHandWritten(s)) {
		return callee
	}
	return nil
}

// atTailCall suspects a function that jumps to another with no return address on top.
// Else the ret that fails would be blamed on the other, which did no wrong.
func (c *Checker) atTailCall(s *site) {
	frame, sp, callee := c.top(), c.m.R[machine.SP], c.tailCallee(s)
	if callee == nil || frame.Slot == machine.NoSlot || sp == frame.Slot || c.facts.Function(s.pc, frame.Entry).LoadsStackPointer {
		return
	}
	if region := c.m.RegionAt(c.m.PeekInt(sp, int(c.word))); c.isHandWritten(s) && region != nil && region.Permission&program.Execute != 0 {
		return // a call that is written out as push and jmp
	}
	c.suspect(StackImbalance, func(f *Finding) {
		jump := i18n.M("check.tail-call", "Function", c.program.FunctionNameAt(s.pc), "Callee", c.program.FunctionNameAt(callee.pc))
		c.blameDrift(f, &frame, int64(frame.Slot-sp), jump)
	})
}
