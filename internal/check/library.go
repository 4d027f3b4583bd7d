package check

import (
	"stackglass/internal/abi"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/numeric"
	"stackglass/internal/process"
	"stackglass/internal/x86"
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
	// format is where a variadic function finds its last named argument: a register, or an offset from the return address.
	format *process.Argument
	// formats are those that have been checked, by address. last is that of the last call.
	formats map[uint64]bool
	last    uint64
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
	if caller.calls++; c.hasNewFormat(caller) || caller.calls <= describedCalls || caller.isGuilty {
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
		c.shadowSpace(&state.frame)
	}
}

// hasNewFormat reports whether the call under way passes a format that its place has not passed before.
func (c *Checker) hasNewFormat(caller *libraryCaller) bool {
	const mostFormats = 256
	if caller.format == nil || len(caller.formats) == mostFormats {
		return false
	}
	var address uint64
	if caller.format.Reg != x86.NoReg {
		address = c.m.Reg(caller.format.Reg)
	} else {
		address = c.m.PeekInt(c.m.R[machine.SP]+caller.format.Address, int(c.word))
	}
	if address == caller.last {
		return false
	}
	isNew := !caller.formats[address]
	caller.last, caller.formats[address] = address, true
	return isNew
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
		f.Function, f.Cause = next.ReturnTo-1, callOf(&next)
		if depth == m.Depth()-1 {
			f.Cause = f.Shown
		}
		f.Message = i18n.M("check.misaligned", "Callee", s.library.Name, "Value", numeric.Hex(sp), "Over", sp%16)
		f.Fix = i18n.M("check.misaligned-fix", "Function", c.program.FunctionNameAt(f.Function), "Amount", sp%16)
	})
}

// checkArguments runs inside the library's step, once the function has read its arguments.
func (c *Checker) checkArguments(service *process.Service) {
	caller := c.library.caller
	if caller == nil || service.IsSystemCall || service.Resumed {
		return
	}
	c.library.caller = nil
	if declared := c.siteAt(c.m.PC).library; declared.Variadic && caller.format == nil && len(service.Arguments) >= len(declared.Parameters) {
		caller.format, caller.formats = new(service.Arguments[len(declared.Parameters)-1]), map[uint64]bool{}
		caller.format.Address -= c.library.frame.Slot
	}
	before := c.count()
	if !caller.isAssembly() || c.argumentsAreThere(service) {
		c.conversions(caller.site, service)
	}
	caller.isGuilty = caller.isGuilty || c.count() != before
}

// argumentsAreThere checks that assembly has passed the library its declared arguments, and no spoilt register.
func (c *Checker) argumentsAreThere(service *process.Service) bool {
	frame, declared := &c.library.frame, len(c.siteAt(c.m.PC).library.Parameters)
	for i, argument := range service.Arguments {
		if c.spoiltArgument(argument.Reg, argument.Address) {
			return false
		}
		access := machine.Access{Address: argument.Address, Size: argument.Size}
		if i < declared && argument.Reg == x86.NoReg && frame.Entry == c.m.PC && !c.isSpoilt(frame.Step-1) && c.isMissing(access, frame) {
			c.notPassed(frame, i+1, c.program.Convention.Platform())
			return false
		}
	}
	return true
}

// count returns how many times rules have been broken.
func (c *Checker) count() (total int) {
	for _, finding := range c.findings {
		total += finding.Count
	}
	return total
}
