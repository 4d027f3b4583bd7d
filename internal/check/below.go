package check

import (
	"fmt"

	"stackglass/internal/facts"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/numeric"
	"stackglass/internal/x86"
)

// frameAccess checks assembly that reads its frame through the stack pointer or the frame pointer.
func (c *Checker) frameAccess(s *site) {
	operand := s.in.MemoryOperand()
	if operand == nil || !s.isAssembly() || s.in.Op == x86.LEA || s.in.Op == x86.NOP || !loads(&s.in) {
		c.computesWithUnset(s)
		return
	}
	m, frame := c.m, c.top()
	sp, bp, bounds := m.R[machine.SP], m.R[machine.BP], m.Stack()
	access := machine.Access{Address: m.Address(&s.in, operand), Size: int(operand.Size)}
	isOwn := operand.Base.Is(x86.RSP) || operand.Base.Is(x86.RBP) && bp >= sp && bp <= facts.Base(&m.State, frame)
	switch {
	case !isOwn || access.Address < bounds.Low || access.Address >= bounds.High || c.isSpoilt(frame.Step):
		c.computesWithUnset(s)
	case access.Address < sp && c.keptBelow(access, &frame):
	case access.Address < frame.Slot && operand.Base.Is(x86.RBP) && c.lostLocal(s, access, &frame):
	case access.Address < frame.Slot && c.isHandWritten(s) && c.isUnset(access, &frame):
		c.unsetSlot(s, access)
	default:
		c.computesWithUnset(s)
		c.readsArgument(s, access, &frame)
	}
}

// keptBelow reports a read of the function's own data below the stack pointer, unless the red zone protects it.
func (c *Checker) keptBelow(access machine.Access, frame *machine.Frame) bool {
	m, redZone := c.m, uint64(c.program.Convention.RedZone)
	distance, writer := m.R[machine.SP]-access.Address, m.LastWriter(access.Address)
	hasCalled := m.LastTransfer() > frame.Step
	if distance <= redZone && (!hasCalled || writer.Step > m.LastTransfer()) {
		return false
	}
	c.reportHere(BelowStackPointer, func(f *Finding) {
		sp := c.register(machine.SP)
		f.Message, f.Fix = i18n.M("check.below", "Size", bytes(distance), "Register", sp), i18n.M("check.below-fix", "Register", sp)
		if distance <= redZone {
			f.Message = i18n.M("check.red-zone-across-call", "Size", bytes(distance))
		} else if redZone > 0 {
			f.Message = i18n.M("check.past-red-zone", "Size", bytes(distance))
		}
		if writer.Known && writer.Step > frame.Step {
			f.Cause = Moment{writer.Step, writer.PC}
		}
	})
	return true
}

// lostLocal reports a read of a local that the stack pointer has been above, so that a push or a call could take its place.
func (c *Checker) lostLocal(s *site, access machine.Access, frame *machine.Frame) bool {
	function, writer := c.facts.Function(s.pc, frame.Entry), c.m.LastWriter(access.Address)
	cell := function.Cells[int64(access.Address-frame.Slot)]
	if cell == nil || cell.Writer == 0 || cell.IsPushed || !writer.Known || writer.Step <= frame.Step {
		return false
	}
	if !c.facts.Site(writer.PC).Pushes || writer.Stale || c.facts.Function(writer.PC, frame.Entry) != function {
		return false
	}
	c.spoil(c.reportHere(BelowStackPointer, func(f *Finding) {
		sp := c.register(machine.SP)
		f.Cause = Moment{writer.Step, writer.PC}
		f.Message, f.Fix = i18n.M("check.lost-local", "Slot", c.slotName(s, access), "Register", sp), i18n.M("check.lost-local-fix", "Register", sp)
	}))
	return true
}

// localsAreCovered runs at a call from assembly. A local that lies below the stack pointer may be dead by now, so it is only suspect.
func (c *Checker) localsAreCovered(s *site) {
	frame, sp := c.top(), c.m.R[machine.SP]
	function, lowest := c.facts.Function(s.pc, frame.Entry), sp
	if function.FramePointer == 0 || function.HasVariableFrame || frame.Slot == machine.NoSlot {
		return
	}
	for offset, cell := range function.Cells {
		if cell.AddressTaken && !cell.IsPushed {
			lowest = min(lowest, frame.Slot+uint64(offset))
		}
	}
	if lowest < sp {
		c.suspect(BelowStackPointer, func(f *Finding) {
			name, slot := c.register(machine.SP), fmt.Sprintf("%s%+d", c.register(machine.BP), int64(lowest-c.m.R[machine.BP]))
			f.Message, f.Fix = i18n.M("check.uncovered-local", "Slot", slot, "Register", name), i18n.M("check.lost-local-fix", "Register", name)
		})
	}
}

// slotName names an access by the frame register that an instruction makes it through, as in ebp-8.
func (c *Checker) slotName(s *site, access machine.Access) string {
	base := s.in.MemoryOperand().Base
	if offset := int64(access.Address - c.m.Reg(base)); offset != 0 {
		return fmt.Sprintf("%s%+d", base, offset)
	}
	return base.String()
}

// belowThroughPointer checks an access below the stack pointer that a pointer leads to. It reports whether that breaks a rule.
func (c *Checker) belowThroughPointer(s *site, access machine.Access) bool {
	m, frame := c.m, c.top()
	if s.library != nil && m.Depth() > 0 {
		frame = m.Frame(m.Depth() - 1)
	}
	distance, writer := m.R[machine.SP]-access.Address, m.LastWriter(access.Address)
	inRedZone := distance <= uint64(c.program.Convention.RedZone) && s.library == nil
	isLeaf, isOwn := m.LastTransfer() == frame.Step, writer.Known && writer.Step > m.LastTransfer()
	switch {
	case c.isSpoilt(frame.Step) || s.line == nil && s.library == nil || inRedZone && (isLeaf || isOwn):
		return false
	case access.Write && s.compiled == nil:
		return false // assembly may keep something there, and is told when it reads it
	case s.isAssembly() && (isOwn || !writer.Known):
		return c.keptBelow(access, &frame)
	}
	if returned := c.returns.dangling; returned != nil && access.Overlaps(c.returns.danglingWas.Address, c.returns.danglingWas.Size) {
		returned.follow(i18n.M("check.then-used", "Function", c.program.FunctionNameAt(c.now().PC), "Step", m.Steps+1))
		return true
	}
	c.report(key{rule: DanglingFrame, a: c.facts.Function(c.now().PC, frame.Entry).Address}, func(f *Finding) {
		id := "check.reads-dead"
		if access.Write {
			id = "check.writes-dead"
		}
		f.Message, f.Fix = i18n.M(id, "Address", numeric.Hex(access.Address), "Size", bytes(distance), "Register", c.register(machine.SP)), i18n.M("check.dangling-fix")
	})
	return true
}
