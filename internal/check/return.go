package check

import (
	"stackglass/internal/ctype"
	"stackglass/internal/facts"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/numeric"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// returnState is what the rules about calls and returns remember.
type returnState struct {
	pops       int    // in a row, just before this step
	std        Moment // the last that ran
	floatsLeft int    // on the x87 stack, that a finding has told of
	// dangling is the finding for a local whose address was returned, and where that local was.
	dangling    *Finding
	danglingWas machine.Access
}

// slotOverwritten is a write that changed a return address or a saved frame pointer.
func (c *Checker) slotOverwritten(event *machine.Event) {
	name, isReturn := c.program.FunctionNameAt(event.Frame.Entry), event.Kind == machine.ReturnAddressChanged
	if c.isSpoilt(event.Frame.Step) && c.damage.Rule != ReturnAddress {
		return // an overflow names the slots that it hit
	}
	writer, fix := i18n.M("check.an-instruction"), i18n.M("check.return-address-fix")
	if library := c.siteAt(event.PC).library; library != nil {
		writer, fix = i18n.M("check.library-function", "Name", library.Name), i18n.M("check.buffer-too-small", "Name", library.Name)
	}
	message := i18n.M("check.frame-pointer", "Writer", writer, "Function", name, "Register", c.register(machine.BP),
		"Old", numeric.Hex(event.Frame.R[machine.BP]), "New", numeric.Hex(event.Value))
	if isReturn {
		message = i18n.M("check.return-address", "Writer", writer, "Function", name, "Slot", numeric.Hex(event.Address),
			"Old", c.returnName(event.Frame.ReturnTo), "New", numeric.Hex(event.Value))
	}
	finding := c.report(key{rule: ReturnAddress, a: c.now().PC}, func(f *Finding) { f.Fix = fix })
	// One write, or one loop, can run over several slots. The return address that is taken first is the one to tell of.
	if finding != nil && (finding.Message.IsZero() || isReturn && (finding.Message.ID != message.ID || finding.Cause.Step == c.m.Steps+1)) {
		finding.Message, finding.Function, finding.Cause, finding.Shown = message, event.Frame.Entry, c.now(), c.now()
	}
	c.spoil(finding)
}

func (c *Checker) returnName(address uint64) string {
	if symbol := c.program.FunctionAt(address - 1); symbol != nil {
		return symbol.Offset(address)
	}
	return numeric.Hex(address)
}

// oddReturn is a ret that does not take what the call left, or not from where it was left.
func (c *Checker) oddReturn(event *machine.Event) {
	frame := &event.Frame
	if event.Value == frame.ReturnTo && frame.Slot != machine.NoSlot || c.isJumpByReturn(event) {
		return
	}
	name := c.program.FunctionNameAt(event.PC)
	switch d := c.drift; {
	case d != nil && d != c.suspicion && d.began == frame.Step && d.finding.Rule == StackImbalance:
		// What was foreseen has come true, and can now be told better.
		c.dropConsequences()
		c.imbalance(event)
	case frame.Slot == machine.NoSlot && !c.m.Stack().IsFirst:
		return // the start of a task, on a stack that was laid out by hand
	case c.isSpoilt(frame.Step):
		c.damage.follow(i18n.M("check.then-returns", "Function", name, "Target", numeric.Hex(event.Value)))
		if c.damage.Rule == ReturnAddress && c.damage.Shown == c.damage.Cause {
			c.damage.Shown = c.now()
		}
	case frame.Slot == machine.NoSlot:
		c.report(key{rule: NoReturnAddress, a: event.PC}, func(f *Finding) {
			f.Message, f.Fix = i18n.M("check.no-return-address", "Function", name, "Value", numeric.Hex(event.Value)), i18n.M("check.no-return-address-fix")
		})
	case c.isLongReturn(event):
		return
	default:
		if c.suspected() != nil {
			c.findDrift(i18n.M("check.then-returns", "Function", name, "Target", numeric.Hex(event.Value)))
		}
		c.imbalance(event)
	}
	c.isLost = true
}

// isJumpByReturn reports whether the address of code was pushed just for ret to jump to it.
func (c *Checker) isJumpByReturn(event *machine.Event) bool {
	writer := c.m.LastWriter(event.Address)
	region := c.m.RegionAt(event.Value)
	return writer.Step+1 == event.Step && c.siteAt(writer.PC).in.Op == x86.PUSH && event.Address < event.Frame.Slot &&
		region != nil && region.Permission&program.Execute != 0
}

// isLongReturn reports whether the stack pointer was loaded to go on with other code, as in a longjmp or a task switch by hand.
func (c *Checker) isLongReturn(event *machine.Event) bool {
	region := c.m.RegionAt(event.Value)
	return region != nil && region.Permission&program.Execute != 0 && c.facts.Function(event.PC, event.Frame.Entry).LoadsStackPointer
}

// atReturn checks what a function is about to hand back, besides its registers.
func (c *Checker) atReturn(s *site) {
	frame := c.top()
	if frame.Slot != c.m.R[machine.SP] {
		return
	}
	if c.drift != nil && c.drift != c.suspicion && c.drift.began == frame.Step {
		c.drift = nil // what was foreseen has not come true
	}
	c.checkVectors(&frame)
	if s.line != nil {
		c.mayRemove(s, &frame)
	}
	if s.compiled != nil && returnsPointer(s.compiled) {
		c.returnedPointer(s.compiled, &frame)
	}
	if !s.isAssembly() || !c.isPublic(&frame) {
		return
	}
	name := c.program.FunctionNameAt(frame.Entry)
	c.directionFlag(i18n.M("check.at-return", "Function", name))
	allowed := 1 // its result
	if call := c.program.CallReturningTo(frame.ReturnTo); call != nil {
		result := call.Convention.Result(call.Type.Elem).Registers
		if allowed = bit(len(result) > 0 && result[0].Class() == x86.X87); allowed > c.m.FloatDepth() {
			c.reportHere(X87Stack, func(f *Finding) {
				f.Message, f.Fix = i18n.M("check.x87-missing", "Function", name, "Type", call.Type.Elem.String()), i18n.M("check.x87-missing-fix")
			})
		}
	}
	c.floatStack(allowed, i18n.M("check.at-return", "Function", name))
}

func returnsPointer(function *program.Compiled) bool { return function.Type.Elem.Kind == ctype.Pointer }

func (c *Checker) returnedPointer(function *program.Compiled, frame *machine.Frame) {
	address := c.m.R[machine.AX]
	if bounds := c.m.Stack(); address < bounds.Low || address >= bounds.High {
		return
	}
	for i := range function.Variables {
		v := &function.Variables[i]
		if start := frame.Slot + uint64(v.Offset); address-start < uint64(v.Size) && v.Name != "" && !v.IsIndirect {
			finding := c.reportHere(DanglingFrame, func(f *Finding) {
				f.Message, f.Fix = i18n.M("check.returns-local", "Function", function.Name, "Name", v.Name, "Address", numeric.Hex(address)), i18n.M("check.dangling-fix")
				f.Search, f.Frame, f.Register = RegisterChange, *frame, x86.GPR(machine.AX, int(c.word))
			})
			c.returns.dangling, c.returns.danglingWas = finding, machine.Access{Address: start, Size: int(v.Size)}
			return
		}
	}
}

// directionFlag reports that it is set where the convention has it clear.
func (c *Checker) directionFlag(when i18n.Message) {
	if std := c.returns.std; c.m.Flags()&x86.DF != 0 && std.Step != 0 {
		c.flag(c.m.PC)
		c.report(key{rule: DirectionFlag, a: std.PC}, func(f *Finding) {
			f.Function, f.Cause = std.PC, std
			f.Message, f.Fix = i18n.M("check.direction-flag", "When", when), i18n.M("check.direction-flag-fix")
		})
		c.returns.std = Moment{} // it is told once for each time that it is set
	}
}

// floatStack reports values on the x87 stack beyond those that are allowed.
func (c *Checker) floatStack(allowed int, when i18n.Message) {
	depth, told := c.m.FloatDepth(), &c.returns.floatsLeft
	if *told = min(*told, depth); depth-allowed > *told {
		*told = depth - allowed
		c.reportHere(X87Stack, func(f *Finding) {
			f.Search, f.Message, f.Fix = FloatLoad, i18n.M("check.x87-left", "When", when, "Count", depth-allowed), i18n.M("check.x87-left-fix")
		})
	}
}

// pusherOf returns the site that pushed the word at address in a frame, and when; nil if none did.
func (c *Checker) pusherOf(address uint64, frame *machine.Frame) (*facts.Site, Moment) {
	writer := c.m.LastWriter(address)
	if site := c.facts.Site(writer.PC); facts.IsSet(writer, *frame) && site.Pushes {
		return site, Moment{writer.Step, writer.PC}
	}
	return nil, Moment{}
}
