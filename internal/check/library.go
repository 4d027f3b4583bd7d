package check

import (
	"stackglass/internal/abi"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/process"
)

// describedCalls is how many calls from one place have their arguments checked, unless one is wrong. Listing them is slow.
const describedCalls = 16

// libraryState is what the rules about library calls remember.
type libraryState struct {
	callers map[uint64]*libraryCaller // by return address
	// The call under way. caller is nil unless its arguments are to be checked.
	frame  machine.Frame
	caller *libraryCaller
}

type libraryCaller struct {
	*site
	calls    int
	isGuilty bool
}

// atLibrary checks a call that has arrived in the library.
func (c *Checker) atLibrary(s *site) {
	m, state := c.m, &c.library
	state.caller = nil
	if m.Depth() == 0 || m.ProgressAt(m.Depth()).Slot != m.R[machine.SP] {
		return // it goes on after a callback
	}
	state.frame = c.top()
	caller := state.callers[state.frame.ReturnTo]
	if caller == nil {
		if caller = (&libraryCaller{site: c.siteAt(state.frame.ReturnTo - 1)}); state.callers == nil {
			state.callers = map[uint64]*libraryCaller{}
		}
		state.callers[state.frame.ReturnTo] = caller
	}
	if c.previous == nil {
		c.registers.scratch.spoilt = 0
	}
	if caller.calls++; caller.calls <= describedCalls || caller.isGuilty {
		state.caller = caller
		c.process.Inspect(c.checkArguments)
	}
	if c.word == 8 && (m.R[machine.SP]+8)%16 != 0 {
		c.misaligned(s)
	}
	if c.returns.std.Step != 0 || m.FloatDepth() > 0 {
		when := i18n.M("check.at-call", "Function", s.library.Name)
		c.directionFlag(when)
		c.floatStack(0, when)
	}
	if c.program.Convention == abi.Win64 && caller.isAssembly() && state.caller != nil {
		c.shadowSpace(&state.frame, func(*Finding) {})
	}
}

// misaligned blames the innermost function that was itself called as it should be.
func (c *Checker) misaligned(s *site) {
	m := c.m
	if m.Stack().Base%16 != 0 && m.Stack().IsFirst {
		return // --stack-top asked for it
	}
	const farthest = 64
	depth := m.Depth() - 1
	for depth > max(0, m.Depth()-farthest) && (m.ProgressAt(depth).Slot+8)%16 != 0 {
		depth--
	}
	culprit, next := m.Frame(depth), m.Frame(depth+1)
	if c.isSpoilt(culprit.Step) {
		return
	}
	c.report(key{rule: MisalignedCall, a: culprit.Entry}, func(f *Finding) {
		sp := m.R[machine.SP] + 8
		f.Function, f.Cause = next.ReturnTo-1, Moment{next.Step, next.ReturnTo - 1}
		if depth == m.Depth()-1 {
			f.Cause = f.Shown
		}
		f.Message = i18n.M("check.misaligned", "Callee", s.library.Name, "Value", hex(sp), "Over", sp%16)
		f.Fix = i18n.M("check.misaligned-fix", "Function", c.functionAt(f.Function), "Amount", sp%16)
	})
}

// checkArguments runs inside the library's step, once the function has read its arguments.
func (c *Checker) checkArguments(service *process.Service) {
	caller := c.library.caller
	if caller == nil || service.IsSystemCall || service.Resumed {
		return
	}
	c.library.caller = nil
	before := c.count()
	for _, argument := range service.Arguments {
		if caller.isAssembly() && c.spoiltArgument(argument.Reg, argument.Address) {
			break
		}
	}
	if c.count() == before {
		c.conversions(caller.site, service)
	}
	caller.isGuilty = caller.isGuilty || c.count() != before
}

// count returns how many times rules have been broken.
func (c *Checker) count() (total int) {
	for _, finding := range c.findings {
		total += finding.Count
	}
	return total
}
