package check

import (
	"stackglass/internal/i18n"
	"stackglass/internal/libcdecl"
	"stackglass/internal/machine"
	"stackglass/internal/numeric"
	"stackglass/internal/x86"
)

// scratchState follows the scratch registers that a call has changed, until they are set again.
// That needs every instruction, so it holds only while each is being looked at.
type scratchState struct {
	spoilt x86.RegSet
	call   machine.Frame
	// followUntil is the step up to which old code is looked at too, for their sake.
	followUntil uint64
	// pushedAt is the step of a push of a spoilt register, and which that was.
	pushedAt uint64
	pushed   x86.Reg
	// relied holds the value that each guilty instruction found, by which it is counted later.
	relied map[uint64]uint64
}

// followedSteps is how long spoilt registers are followed after the first return to a place.
const followedSteps = 2048

// spoilScratch runs just after the library or compiled C has returned to assembly.
func (c *Checker) spoilScratch(callee *site, returned *machine.Frame) {
	convention, results := c.program.Convention.Platform(), x86.SetOf(x86.RAX)
	if callee.compiled != nil {
		convention = callee.compiled.Convention
		results |= x86.SetOf(convention.Result(callee.compiled.Type.Elem).Registers...)
	} else if t := callee.library.Result; t == libcdecl.Float || t == libcdecl.Double || t == libcdecl.LongDouble {
		results |= x86.SetOf(x86.XMM0)
	} else if t == libcdecl.Pair || t.Size(int(c.word)) > int(c.word) {
		results |= x86.SetOf(x86.RDX)
	}
	if s := c.siteAt(c.m.PC); !s.hasReturned && c.isHandWritten(s) {
		s.hasReturned, c.registers.scratch.followUntil = true, c.m.Steps+followedSteps
	}
	var changed x86.RegSet
	for n := range 16 {
		changed |= x86.RegSet(bit(c.m.R[n] != returned.R[n])) << n
		changed |= x86.RegSet(bit(c.m.XMM[n] != [2]uint64{})) << (16 + n)
	}
	if callee.compiled != nil {
		changed &= c.facts.Function(returned.Entry, returned.Entry).Changed() | 0xffff
	}
	c.registers.scratch.spoilt, c.registers.scratch.call = changed&convention.Scratch()&^results, *returned
}

// scratchUse checks an instruction against the spoilt registers.
func (c *Checker) scratchUse(s *site) {
	state := &c.registers.scratch
	if c.previous == nil && c.m.LastTransfer() != c.m.Steps || !s.isAssembly() {
		state.spoilt = 0
	}
	finding := c.byKey[key{rule: CallerSaved, a: s.pc}]
	if finding != nil && finding.Register.Class() == x86.General && c.m.Reg(finding.Register) == state.relied[s.pc] {
		c.reportHere(CallerSaved, nil)
	}
	if state.spoilt == 0 {
		return
	}
	usage := s.in.Usage()
	for _, r := range (usage.Reads & state.spoilt).Regs(int(c.word)) {
		// Putting it on the stack may be for alignment, or a variadic function keeping all that it might have been passed.
		to := s.in.Args[0]
		isKept := s.in.Args[1].IsReg(r) && (to.Base.Is(x86.RSP) || to.Base.Is(x86.RBP)) && !loads(&s.in) && c.top().Step > state.call.Step
		if s.in.Op == x86.PUSH && to.IsReg(r) || isKept {
			state.pushedAt, state.pushed = c.m.Steps+1, r
		} else if reliesOn(&s.in, r) {
			c.reliedOn(r)
			state.spoilt = 0 // the rest is the same mistake
			return
		}
	}
	if state.spoilt &^= usage.Writes; s.in.Op == x86.RET || s.in.Op == x86.INT || s.in.Op == x86.SYSCALL {
		state.spoilt = 0
	}
}

// reliesOn reports whether in's outcome hangs on r. Compilers read registers whose value does not matter, such as the rest of a vector.
func reliesOn(in *x86.Inst, r x86.Reg) bool {
	if _, use := in.Op.Condition(); use == x86.MoveIf || in.Op == x86.SHLD || in.Op == x86.SHRD {
		return !in.Args[0].IsReg(r) && (use == x86.MoveIf || !in.Args[1].IsReg(r))
	}
	if r.Class() == x86.XMM {
		switch in.Op {
		case x86.MOVSS, x86.MOVSD_XMM, x86.MOVAPS, x86.MOVAPD, x86.MOVUPS, x86.MOVUPD, x86.MOVDQA, x86.MOVDQU, x86.MOVQ, x86.MOVD,
			x86.ADDSS, x86.ADDSD, x86.SUBSS, x86.SUBSD, x86.MULSS, x86.MULSD, x86.DIVSS, x86.DIVSD, x86.SQRTSS, x86.SQRTSD,
			x86.COMISS, x86.COMISD, x86.UCOMISS, x86.UCOMISD, x86.CVTSS2SD, x86.CVTSD2SS, x86.CVTTSS2SI, x86.CVTTSD2SI, x86.CVTSS2SI, x86.CVTSD2SI:
			return true
		}
		return false
	}
	return !in.IsFiller() && !in.Ignores(r)
}

func (c *Checker) reliedOn(r x86.Reg) {
	state := &c.registers.scratch
	c.reportHere(CallerSaved, func(f *Finding) {
		callee := c.program.FunctionNameAt(state.call.Entry)
		f.Register, f.Cause = r, callOf(&state.call)
		f.Message = i18n.M("check.caller-saved-vector", "Register", r.String(), "Callee", callee)
		f.Fix = i18n.M("check.caller-saved-vector-fix", "Register", r.String())
		if r.Class() == x86.General {
			if state.relied == nil {
				state.relied = map[uint64]uint64{}
			}
			state.relied[c.m.PC] = c.m.Reg(r)
			f.Message = i18n.M("check.caller-saved", "Register", r.String(), "Callee", callee, "Old", numeric.Hex(state.call.R[r.Number()]), "New", numeric.Hex(c.m.Reg(r)))
			f.Fix = i18n.M("check.caller-saved-fix", "Register", r.String(), "Other", c.register(machine.BX))
			if c.word == 8 { // one push would misalign the call
				f.Fix = i18n.M("check.caller-saved-64-fix", "Register", r.String())
			}
		}
	})
}

// spoiltArgument reports an argument of the library that is a spoilt register, or one that was pushed.
func (c *Checker) spoiltArgument(register x86.Reg, address uint64) bool {
	state := &c.registers.scratch
	switch {
	case register != x86.NoReg && state.spoilt.Has(register):
		if register.Class() == x86.General {
			register = x86.GPR(register.Number(), int(c.word))
		}
	case register == x86.NoReg && state.pushedAt != 0 && c.m.LastWriter(address).Step == state.pushedAt:
		register = state.pushed
	default:
		return false
	}
	c.reliedOn(register)
	return true
}
