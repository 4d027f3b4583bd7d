package check

import (
	"stackglass/internal/facts"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/numeric"
)

// imbalance is a ret that takes something other than its call's return address.
func (c *Checker) imbalance(event *machine.Event) {
	frame, left := &event.Frame, int64(event.Frame.Slot-event.Address)
	taken := i18n.M("check.ret-takes", "Function", c.program.FunctionNameAt(event.PC), "Value", numeric.Hex(event.Value))
	if missing := c.unpassed; missing != nil && missing.lastStep > frame.Step && left < 0 {
		missing.follow(taken) // it was removed all the same
		return
	}
	c.report(key{rule: StackImbalance, a: event.PC}, func(f *Finding) {
		f.Frame = *frame
		switch bounds := c.m.Stack(); {
		case event.Address < bounds.Low || event.Address > bounds.High || left == 0:
			f.Search, f.Message, f.Fix = PassingSlot, taken, i18n.M("check.took-too-much-fix")
		case c.blameArguments(f, frame, left, taken):
		case left < 0:
			f.Search, f.Message, f.Fix = PassingSlot, i18n.M("check.took-too-much", "Taken", taken, "Size", bytes(-left)), i18n.M("check.took-too-much-fix")
		default:
			f.Search, f.Message = Reserving, i18n.M("check.left-behind", "Taken", taken, "Size", bytes(left))
			f.Fix = i18n.M("check.unreleased-fix", "Register", c.register(machine.SP))
			if push, ok := c.unmatchedPush(event); ok {
				f.Search, f.Cause, f.Fix = Found, push, i18n.M("check.unpopped-fix")
			}
		}
	})
}

// wildReturn is a ret that faults because the stack pointer was restored from the wrong word.
func (c *Checker) wildReturn(frame *machine.Frame) {
	c.report(key{rule: StackImbalance, a: c.m.PC}, func(f *Finding) {
		sp := c.register(machine.SP)
		f.Frame, f.Search, f.Fix = *frame, PassingSlot, i18n.M("check.wild-return-fix", "Register", sp)
		f.Message = i18n.M("check.wild-return", "Function", c.program.FunctionNameAt(c.m.PC), "Register", sp, "Value", numeric.Hex(c.m.R[machine.SP]), "Slot", numeric.Hex(frame.Slot))
	})
	c.isLost = true
}

// blameArguments makes f a convention-mismatch, if a call's arguments account for the bytes that are left, or with a negative left, missing.
func (c *Checker) blameArguments(f *Finding, frame *machine.Frame, left int64, taken i18n.Message) bool {
	var guilty *facts.Call
	amount := left
	for _, call := range c.facts.Function(f.Function, frame.Entry).Calls {
		callee, removes := c.facts.Function(call.Callee, call.Callee), int64(c.removedBy(call.Callee))
		passed := int64(c.facts.ArgumentBytes(call, &facts.Function{ArgumentBytes: callee.ArgumentBytes}))
		rest := passed - removes - int64(call.Removed)
		switch sp := frame.Slot - uint64(left); {
		case rest == left && (rest > 0 || removes > 0):
			guilty, amount = call, left
		case rest > 0 && left > rest && c.isOnTop(call, sp, frame):
			if guilty, amount = call, left; c.isOnTop(call, sp+uint64(rest), frame) {
				amount = rest // once for each turn of a loop
			}
		case guilty == nil && rest*left > 0 && left%rest == 0 && (removes > 0 || call.Removed == 0 && c.isHandWritten(c.siteAt(call.ReturnTo))):
			guilty, amount = call, rest
		}
	}
	if guilty == nil {
		return false
	}
	callee, caller := c.program.FunctionNameAt(guilty.Callee), c.program.FunctionNameAt(f.Function)
	f.Rule, f.Search, f.Cause, f.Then = ConventionMismatch, LastRun, Moment{PC: guilty.ReturnTo - 1}, []i18n.Message{taken}
	f.Message = i18n.M("check.not-removed", "Size", bytes(amount), "Callee", callee, "Caller", caller)
	f.Fix = i18n.M("check.not-removed-fix", "Register", c.register(machine.SP), "Amount", amount, "Callee", callee)
	if entry := c.siteAt(guilty.Callee); entry.library != nil || c.word == 8 {
		f.Fix = i18n.M("check.caller-removes-fix", "Register", c.register(machine.SP), "Amount", amount)
	}
	if amount < 0 {
		f.Message, f.Fix = i18n.M("check.over-removed", "Size", bytes(-amount), "Callee", callee, "Caller", caller), i18n.M("check.over-removed-fix")
	}
	return true
}

// isOnTop reports whether the epilogue ran into an argument of a call. A compiler pads those, so more may be left than they take.
func (c *Checker) isOnTop(call *facts.Call, sp uint64, frame *machine.Frame) bool {
	top, _ := c.pusherOf(sp-uint64(c.returns.pops)*c.word, frame)
	if top == nil {
		return false
	}
	via, _ := c.facts.Argument(top)
	return via == call
}

// unmatchedPush returns the last push that no pop has undone. The pops just before ret have each taken the wrong word.
func (c *Checker) unmatchedPush(event *machine.Event) (Moment, bool) {
	for at := event.Address - uint64(c.returns.pops)*c.word; at <= event.Address; at += c.word {
		site, when := c.pusherOf(at, &event.Frame)
		if site == nil || !site.Restored {
			return when, site != nil
		}
	}
	_, when := c.pusherOf(event.Address, &event.Frame)
	return when, true
}
