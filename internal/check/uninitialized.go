package check

import (
	"slices"
	"strconv"

	"stackglass/internal/ctype"
	"stackglass/internal/facts"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/numeric"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// watchedTurns is how often a block's start, and each load of its variables, is looked at.
// After that a variable only has to be set since its function began, which the machine can test for itself.
const watchedTurns = 256

// scopeState is what is known of the blocks that declare a variable and give it no value.
type scopeState struct {
	turnsLeft map[uint64]int  // by the block's first address
	entered   map[turn]uint64 // the step before the block last began
}

// turn is a block in one call.
type turn struct{ start, began uint64 }

func isInInnerScope(function *program.Compiled, v *program.Variable) bool {
	return v.Start > function.Address
}

// watchesScope reports whether a block starts at pc whose beginnings are still being noted.
func (c *Checker) watchesScope(function *program.Compiled, pc uint64) bool {
	if _, isKnown := c.scopes.turnsLeft[function.Address]; !isKnown {
		c.findScopes(function)
	}
	return c.scopes.turnsLeft[pc] > 0
}

func (c *Checker) findScopes(function *program.Compiled) {
	c.scopes.turnsLeft[function.Address] = 0
	var backJumps []*site
	isListed := false
	for i := range function.Variables {
		v := &function.Variables[i]
		if v.Purpose != program.LocalVariable || v.IsInitialized || v.IsIndirect || !isInInnerScope(function, v) {
			continue
		}
		if !isListed {
			backJumps, isListed = c.backJumpsOf(function), true
		}
		// A block may open with a loop, whose turns do not begin it anew.
		opensWithLoop := slices.ContainsFunc(backJumps, func(s *site) bool { return uint64(s.in.Args[0].Value) == v.Start && s.pc < v.End })
		if left, isKnown := c.scopes.turnsLeft[v.Start]; opensWithLoop || !isKnown || left > 0 {
			c.scopes.turnsLeft[v.Start] = watchedTurns * bit(!opensWithLoop)
		}
	}
}

func (c *Checker) backJumpsOf(function *program.Compiled) (jumps []*site) {
	for s := range c.restOfFunction(c.siteAt(function.Address)) {
		if target, isDirect := targetOf(s); isDirect && target <= s.pc && s.in.Op != x86.CALL {
			jumps = append(jumps, s)
		}
	}
	return jumps
}

func (c *Checker) enterScope(s *site) {
	if !c.watchesScope(s.compiled, s.pc) {
		return
	}
	c.scopes.entered[turn{s.pc, c.m.ProgressAt(c.m.Depth()).Step}] = c.m.Steps
	if c.scopes.turnsLeft[s.pc]--; c.scopes.turnsLeft[s.pc] == 0 {
		c.isFlagged = true // so that its probe goes
	}
}

// requireSet reports a load of bytes of a local that nothing has written.
func (c *Checker) requireSet(v *variable, access machine.Access) {
	if !mustBeSet(v.Variable) || c.isSpoilt(v.began) {
		return
	}
	since := max(v.began, c.scopes.entered[turn{v.Start, v.began}])
	for i := range uint64(access.Size) {
		if writer := c.m.LastWriter(access.Address + i); writer.Known && !writer.Stale && writer.Step > since {
			return
		}
	}
	c.report(key{Uninitialized, v.function.Address, uint64(v.Span.Start)}, func(f *Finding) {
		name := i18n.Raw(v.Name)
		if v.Type.Kind == ctype.Array {
			name = i18n.Raw(elementName(v, int64(access.Address-v.address)))
		}
		size := min(access.Size, 8)
		value := numeric.Hex(c.m.PeekInt(access.Address, size))
		if v.Type.Innermost().IsInteger() {
			value = strconv.FormatInt(x86.SignExtend(c.m.PeekInt(access.Address, size), size), 10)
		}
		f.Message = i18n.M("check.unset", "Name", name, "Function", v.function.Name, "Value", value)
		if writer := c.m.LastWriter(access.Address); writer.Known && !writer.Stale && writer.Step > v.began {
			f.Then = append(f.Then, i18n.M("check.unset-again"))
		}
		f.Fix = i18n.M("check.unset-fix", "Name", v.Name, "Line", v.Span.Line())
	})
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
	slot := c.slotName(s, access)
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
