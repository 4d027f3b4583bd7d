package check

import (
	"fmt"

	"stackglass/internal/facts"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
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
	case access.Address < frame.Slot && c.isHandWritten(s) && c.isUnset(access, &frame):
		c.unsetSlot(s, access)
	default:
		c.computesWithUnset(s)
		c.readsOwnCallersWords(s, access, &frame)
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
		returned.follow(i18n.M("check.then-used", "Function", c.functionAt(c.now().PC), "Step", m.Steps+1))
		return true
	}
	c.report(key{rule: DanglingFrame, a: c.facts.Function(c.now().PC, frame.Entry).Address}, func(f *Finding) {
		id := "check.reads-dead"
		if access.Write {
			id = "check.writes-dead"
		}
		f.Message, f.Fix = i18n.M(id, "Address", hex(access.Address), "Size", bytes(distance), "Register", c.register(machine.SP)), i18n.M("check.dangling-fix")
	})
	return true
}

func (c *Checker) isUnset(access machine.Access, frame *machine.Frame) bool {
	for i := range uint64(access.Size) {
		if facts.IsSet(c.m.LastWriter(access.Address+i), *frame) {
			return false
		}
	}
	return access.Size > 0
}

// computes reports whether in compares or calculates with all the bits of its operands. Masking and shifting may be for a bit-field.
func computes(in *x86.Inst) bool {
	switch in.Op {
	case x86.CMP, x86.ADD, x86.SUB, x86.ADC, x86.SBB, x86.INC, x86.DEC, x86.NEG, x86.MUL, x86.IMUL, x86.DIV, x86.IDIV,
		x86.FADD, x86.FSUB, x86.FSUBR, x86.FMUL, x86.FDIV, x86.FDIVR, x86.FCOM, x86.FCOMP,
		x86.ADDSS, x86.ADDSD, x86.SUBSS, x86.SUBSD, x86.MULSS, x86.MULSD, x86.DIVSS, x86.DIVSD, x86.COMISS, x86.COMISD, x86.UCOMISS, x86.UCOMISD:
		return !in.IsZeroing()
	}
	return in.Op == x86.TEST && in.Args[0] == in.Args[1]
}

// unsetLoad is a register that holds a copy of an unset slot.
type unsetLoad struct {
	register x86.Reg
	load     Moment
	slot     string
}

// unsetSlot is hand-written code that reads a reserved slot before any write. A copy is harmless until it is used.
func (c *Checker) unsetSlot(s *site, access machine.Access) {
	slot := s.in.MemoryOperand().Base.String()
	if offset := int64(access.Address - c.m.Reg(s.in.MemoryOperand().Base)); offset != 0 {
		slot += fmt.Sprintf("%+d", offset)
	}
	switch c.computesWithUnset(s); {
	case computes(&s.in):
		c.reportUnset(slot, c.now())
	case s.in.Op == x86.MOV || s.in.Op == x86.MOVZX || s.in.Op == x86.MOVSX || s.in.Op == x86.MOVSXD:
		c.registers.unset = unsetLoad{s.in.Args[0].Reg, c.now(), slot}
	}
}

func (c *Checker) computesWithUnset(s *site) {
	held := &c.registers.unset
	if held.register == x86.NoReg {
		return
	}
	usage := s.in.Usage()
	if c.previous != nil && computes(&s.in) && (s.in.Args[0].IsReg(held.register) || s.in.Args[1].IsReg(held.register)) && usage.Reads.Has(held.register) {
		c.flag(held.load.PC)
		c.reportUnset(held.slot, held.load)
	}
	if c.previous == nil || usage.Writes.Has(held.register) || s.in.Op == x86.CALL || s.in.Op == x86.RET {
		held.register = x86.NoReg
	}
}

func (c *Checker) reportUnset(slot string, load Moment) {
	c.flag(c.m.PC)
	c.report(key{rule: Uninitialized, a: load.PC}, func(f *Finding) {
		f.Cause, f.Message, f.Fix = load, i18n.M("check.unset-slot", "Slot", slot), i18n.M("check.unset-slot-fix")
	})
}

// readsOwnCallersWords is a function that looks for an argument where its caller keeps its own return address or frame pointer.
func (c *Checker) readsOwnCallersWords(s *site, access machine.Access, frame *machine.Frame) {
	depth := c.m.Depth() - 1
	if depth < 1 || access.Address < frame.Slot+c.word || !c.isHandWritten(s) || c.isSpoilt(c.m.Frame(depth).Step) {
		return
	}
	if own := c.ownWordsStart(depth); access.Address >= own && access.Address <= c.m.Frame(depth).Slot {
		c.reportHere(ConventionMismatch, func(f *Finding) {
			f.Cause = Moment{frame.Step, frame.ReturnTo - 1}
			f.Message = i18n.M("check.reads-unpassed", "Callee", c.functionAt(s.pc), "Caller", c.functionAt(f.Cause.PC), "Size", bytes(own-frame.Slot-c.word))
			f.Fix = i18n.M("check.not-passed-fix")
		})
	}
}
