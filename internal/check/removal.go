package check

import (
	"stackglass/internal/facts"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/numeric"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// The half of convention-mismatch that is about who removes the arguments.

// mostRemoved is the greatest N of a ret N.
const mostRemoved = 1<<16 - 1

// removedAsDeclared runs just after a return to compiled C.
func (c *Checker) removedAsDeclared(s *site, call *program.CallSite, returned *machine.Frame) {
	removed, wanted := c.m.R[machine.SP]-returned.Slot-c.word, uint64(call.Placement().CalleeRemoves)
	if removed == wanted || removed > mostRemoved {
		return
	}
	c.spoil(c.reportHere(ConventionMismatch, func(f *Finding) {
		f.Shown, f.Cause = Moment{c.m.Steps, s.pc - 1}, callOf(returned)
		f.Message = i18n.M("check.removes-other", "Caller", c.program.FunctionNameAt(s.pc), "Callee", c.program.FunctionNameAt(returned.Entry),
			"Convention", call.Convention.Name, "Wanted", bytes(wanted), "Removed", bytes(removed))
		f.Fix = i18n.M("check.declare-convention-fix")
	}))
}

// mayRemove checks a ret N. The library and the start-up code remove their own arguments, as does every caller on x86-64.
func (c *Checker) mayRemove(s *site, frame *machine.Frame) {
	symbol := c.program.FunctionAt(frame.ReturnTo)
	isCallback := c.siteAt(frame.ReturnTo).library != nil || symbol != nil && symbol.BuiltIn && c.program.Start == program.ThroughMain
	isOwnConvention := c.word == 4 || !c.isPublic(frame) && c.isHandWritten(s) || c.siteAt(frame.ReturnTo).compiled != nil
	if removed := s.in.Args[0].Value; removed != 0 && (isCallback || !isOwnConvention) {
		c.spoil(c.reportHere(ConventionMismatch, func(f *Finding) {
			f.Message = i18n.M("check.may-not-remove", "Function", c.program.FunctionNameAt(s.pc), "Size", bytes(removed), "Convention", c.program.Convention.Platform().Name)
			f.Fix = i18n.M("check.may-not-remove-fix")
		}))
	}
}

// removedOnce runs just after a return to assembly. If the callee has removed arguments, it looks at what else has gone, or is about to.
func (c *Checker) removedOnce(s *site, returned *machine.Frame) {
	sp, frame := c.m.R[machine.SP], c.top()
	add := c.nextStackChange(s)
	removed, again := sp-returned.Slot-c.word, add.released()
	if removed == 0 || removed > mostRemoved {
		return
	}
	if add != nil && add != s && c.beginsEpilogue(add) {
		again = 0
	}
	callee, name, caller := c.facts.Function(returned.Entry, returned.Entry), c.program.FunctionNameAt(returned.Entry), c.program.FunctionNameAt(s.pc)
	limit, used := c.ownWordsStart(c.m.Depth()), uint64(numeric.RoundUp(callee.ArgumentBytes, int(c.word)))
	overRemoved := func(by uint64) func(*Finding) {
		return func(f *Finding) {
			f.Cause, f.Fix = callOf(returned), i18n.M("check.over-removed-fix")
			f.Message = i18n.M("check.over-removed", "Size", bytes(by), "Callee", name, "Caller", caller)
		}
	}
	twice := func(f *Finding) {
		// The add is to blame, unless the callee's ret N does not even fit its arguments.
		if f.Shown.PC, f.Cause.PC = add.pc, add.pc; used != removed || c.word == 8 || !c.isHandWritten(s) {
			f.Cause = callOf(returned)
		}
		f.Message = i18n.M("check.removed-twice", "Callee", name, "Removed", removed, "Caller", caller, "Size", bytes(again))
		f.Fix = i18n.M("check.removed-twice-fix", "Callee", name)
	}
	// With a frame pointer and some locals it would pass unnoticed, but the very same number twice is no accident.
	isRepeat := again == removed && used <= removed && c.isHandWritten(s) && !c.beginsEpilogue(add) && c.holdsOwnData(sp, &frame)
	last, _ := c.pusherOf(sp-c.word, &frame)
	switch {
	case sp > limit:
		c.spoil(c.reportHere(ConventionMismatch, overRemoved(sp-limit)))
	case sp+again > limit || isRepeat:
		c.spoil(c.reportHere(ConventionMismatch, twice))
	case removed == c.word && callee.ReturnsFirstArgument:
		// It returns a struct, and removes only the pointer to that.
	case used > removed:
		c.suspect(ConventionMismatch, func(f *Finding) {
			f.Cause, f.Fix = callOf(returned), i18n.M("check.over-removed-fix")
			if c.previous != nil {
				f.Cause = Moment{c.m.Steps, c.previous.pc}
			}
			f.Message = i18n.M("check.partly-removed", "Callee", name, "Used", bytes(used), "Removed", bytes(removed))
		})
	case used < removed && (last == nil || c.facts.Saves(last)):
		c.suspect(ConventionMismatch, overRemoved(removed-used))
	case again >= removed && (removed+again)%16 != 0 && !c.beginsEpilogue(add):
		c.suspect(ConventionMismatch, twice)
	}
}

// cleanUpFits runs at a call from assembly, and looks ahead to the add esp, N that follows it.
func (c *Checker) cleanUpFits(s *site) {
	add, frame := c.nextStackChange(c.siteAt(s.next())), c.top()
	function, sp := c.facts.Function(s.pc, frame.Entry), c.m.R[machine.SP]
	if add.released() == 0 || c.removedByCall(s) != 0 || function.HasVariableFrame || c.beginsEpilogue(add) || c.isSpoilt(frame.Step) {
		return
	}
	// It should bring the stack pointer back to where that has stood, and leave the saved registers alone.
	end := sp + add.released()
	// A compiler counts on having been called aligned, whether or not it was.
	isAligned, isPadded := sp%16 == 0 || (frame.Slot+c.word-sp)%16 == 0, add.released()%16 == 0
	entry, depth := c.siteAt(function.Address), facts.Base(&c.m.State, frame)-end
	if isAligned && isPadded && (entry.rest == 0 || depth < entry.rest) {
		entry.rest = depth
	}
	passesRest := !isAligned && isPadded && !c.isHandWritten(s) && depth < entry.rest
	last, _ := c.pusherOf(end-c.word, &frame)
	takesSaved := last != nil && c.facts.Saves(last) || function.FramePointer != 0 && end > c.m.R[machine.BP]-c.savedBytes(function.Address)
	if !takesSaved && !passesRest && !c.isNamedLocal(function, end-c.word, &frame) && function.Levels[int64(end-facts.Base(&c.m.State, frame))] {
		return
	}
	describe := func(f *Finding) {
		f.Shown.PC, f.Fix = add.pc, i18n.M("check.clean-up-fix", "Register", c.register(machine.SP))
		f.Message = i18n.M("check.clean-up", "Caller", c.program.FunctionNameAt(s.pc), "Size", bytes(add.released()))
	}
	// By hand it may be meant. A compiler does the like only with the padding of a call that it has aligned.
	switch {
	case c.isHandWritten(s):
		c.suspect(ConventionMismatch, describe)
	case isAligned || !isPadded:
	case c.suspected() != nil:
		c.findDrift(i18n.M("check.then-breaks", "Rule", string(ConventionMismatch), "Step", c.m.Steps+1))
	default:
		c.flag(s.pc)
		c.unpassed = c.report(key{rule: ConventionMismatch, a: s.next()}, describe)
		c.spoil(c.unpassed)
	}
}

// isNamedLocal reports whether a word was stored through the frame pointer, as no argument is.
func (c *Checker) isNamedLocal(function *facts.Function, address uint64, frame *machine.Frame) bool {
	cell, writer := function.Cells[int64(address-frame.Slot)], c.m.LastWriter(address)
	if cell == nil || cell.IsPushed || !facts.IsSet(writer, *frame) || c.facts.Site(writer.PC).Pushes {
		return false
	}
	store := c.siteAt(writer.PC).in.MemoryOperand()
	return store != nil && store.Base.Is(x86.RBP)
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
