package check

import (
	"stackglass/internal/facts"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/x86"
)

// imbalance is a ret that takes something other than its call's return address.
func (c *Checker) imbalance(event *machine.Event) {
	frame, name := &event.Frame, c.functionAt(event.PC)
	if misaligned := c.byKey[key{rule: MisalignedCall, a: frame.Entry}]; misaligned != nil && misaligned.lastStep > frame.Step {
		c.withdraw(misaligned) // one push too many or too few does both
	}
	taken := i18n.M("check.ret-takes", "Function", name, "Value", hex(event.Value))
	left := int64(frame.Slot - event.Address)
	if call, returnTo, amount := c.wronglyRemoved(event, left); call != nil {
		c.report(key{rule: ConventionMismatch, a: returnTo}, func(f *Finding) {
			callee := c.functionAt(call.Callee)
			f.Search, f.Cause, f.Then = LastRun, Moment{PC: returnTo - 1}, []i18n.Message{taken}
			f.Message = i18n.M("check.not-removed", "Size", bytes(amount), "Callee", callee, "Caller", name)
			f.Fix = i18n.M("check.not-removed-fix", "Register", c.register(machine.SP), "Amount", amount, "Callee", callee)
			if amount < 0 {
				f.Message = i18n.M("check.over-removed", "Size", bytes(-amount), "Callee", callee, "Caller", name)
				f.Fix = i18n.M("check.over-removed-fix")
			}
		})
		return
	}
	c.report(key{rule: StackImbalance, a: event.PC}, func(f *Finding) {
		f.Frame = *frame
		switch bounds := c.m.Stack(); {
		case event.Address < bounds.Low || event.Address > bounds.High || left == 0:
			f.Search, f.Message, f.Fix = PassingSlot, taken, i18n.M("check.took-too-much-fix")
		case left < 0:
			f.Search, f.Message, f.Fix = PassingSlot, i18n.M("check.took-too-much", "Taken", taken, "Size", bytes(-left)), i18n.M("check.took-too-much-fix")
		default:
			f.Search, f.Message, f.Fix = Reserving, i18n.M("check.left-behind", "Taken", taken, "Size", bytes(left)), i18n.M("check.unreleased-fix", "Register", c.register(machine.SP))
			if push, ok := c.unmatchedPush(event); ok {
				f.Search, f.Cause, f.Fix = Found, push, i18n.M("check.unpopped-fix")
			}
		}
	})
}

// wronglyRemoved looks for a call in the frame whose arguments account for the bytes that are left, or with a negative left, missing.
func (c *Checker) wronglyRemoved(event *machine.Event, left int64) (found *facts.Call, returnTo uint64, amount int64) {
	for _, call := range c.facts.Function(event.PC, event.Frame.Entry).Calls {
		callee := c.facts.Function(call.Callee, call.Callee)
		passed := int64(c.facts.ArgumentBytes(call, &facts.Function{ArgumentBytes: callee.ArgumentBytes}))
		rest := passed - int64(callee.Removes+call.Removed)
		// A compiler pads the arguments, so more may be left than they take. It must then be them that ret runs into.
		top, _ := c.pusherOf(event.Address-uint64(c.returns.pops)*c.word, &event.Frame)
		isOnTop := false
		if top != nil && rest > 0 && left > rest {
			via, _ := c.facts.Argument(top)
			isOnTop = via == call
		}
		if (rest == left && (rest > 0 || callee.Removes > 0) || isOnTop) && left != 0 {
			found, returnTo, amount = call, call.ReturnTo, left
		}
	}
	return found, returnTo, amount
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

// removedTwice runs just after a callee has removed its own arguments, and looks at what else has gone, or is about to.
func (c *Checker) removedTwice(s *site, returned *machine.Frame) {
	sp, frame := c.m.R[machine.SP], c.top()
	removed, again := sp-returned.Slot-c.word, uint64(0)
	if s.in.Op == x86.ADD && s.in.Args[0].IsReg(x86.RSP) && s.in.Args[1].Kind == x86.Immediate {
		again = uint64(max(s.in.Args[1].Value, 0))
	}
	if removed == 0 || removed > 1<<16 || !s.isAssembly() || c.isSpoilt(frame.Step) {
		return
	}
	limit, callee := c.ownWordsStart(c.m.Depth()), c.functionAt(returned.Entry)
	call := Moment{returned.Step, returned.ReturnTo - 1}
	// With a frame pointer and some locals it would pass unnoticed, but the very same number twice is no accident.
	next := c.siteAt(s.pc + uint64(s.in.Len)).in.Op
	isRepeat := again == removed && c.isHandWritten(s) && next != x86.RET && next != x86.POP &&
		c.facts.Function(returned.Entry, returned.Entry).ArgumentBytes <= int(removed) && c.holdsOwnData(sp, &frame)
	switch {
	case sp > limit:
		c.spoil(c.reportHere(ConventionMismatch, func(f *Finding) {
			f.Cause, f.Message = call, i18n.M("check.over-removed", "Size", bytes(sp-limit), "Callee", callee, "Caller", c.functionAt(s.pc))
			f.Fix = i18n.M("check.over-removed-fix")
		}))
	case sp+again > limit || isRepeat:
		c.spoil(c.reportHere(ConventionMismatch, func(f *Finding) {
			f.Message = i18n.M("check.removed-twice", "Callee", callee, "Removed", removed, "Caller", c.functionAt(s.pc), "Size", bytes(again))
			f.Fix = i18n.M("check.removed-twice-fix", "Callee", callee)
		}))
	}
}

// holdsOwnData reports whether a word is a local or a saved register, rather than padding or an argument of some call.
func (c *Checker) holdsOwnData(address uint64, frame *machine.Frame) bool {
	writer := c.m.LastWriter(address)
	via, _ := c.facts.Argument(c.facts.Site(writer.PC))
	cell := c.facts.Function(c.m.PC, frame.Entry).Cells[int64(address-frame.Slot)]
	return cell != nil || facts.IsSet(writer, *frame) && via == nil
}

// ownWordsStart returns the address of a frame's saved frame pointer, or else its return address. No argument of a call that it makes lies there.
func (c *Checker) ownWordsStart(depth int) uint64 {
	frame, progress := c.m.Frame(depth), c.m.ProgressAt(depth)
	base := facts.Base(&c.m.State, frame)
	if bp := progress.FramePointer; facts.FramePointerAt(&c.m.State, frame, bp, min(bp, progress.StackPointer)) && bp+1024 > base {
		return bp
	}
	return base
}
