package check

import (
	"math/bits"
	"strings"

	"stackglass/internal/abi"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/numeric"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// registerState is what the rules about registers remember.
type registerState struct {
	clobbers [16]clobber
	vectors  []savedVector // innermost frame last
	scratch  scratchState
	unset    unsetLoad
}

// clobber is the last return that left a callee-saved register changed.
type clobber struct {
	finding           *Finding
	step, was, became uint64
}

// savedVector is the value that a Windows x64 function found in a callee-saved xmm register which it writes.
type savedVector struct {
	began  uint64
	number int
	value  [2]uint64
}

func preservedVectors(c *abi.Convention) x86.RegSet { return c.Preserved &^ 0xffff }

// registersChanged is a return that leaves callee-saved registers changed.
func (c *Checker) registersChanged(frame *machine.Frame, changed x86.RegSet) {
	if c.isSpoilt(frame.Step) && c.damage.Rule != CalleeSaved || c.isExempt(frame) {
		return
	}
	// A compiler keeps the convention in its static functions too.
	entry := c.siteAt(frame.Entry)
	isPublic, own := c.isPublic(frame) || entry.isAssembly() && !c.isHandWritten(entry), changed
	for set := uint16(changed); set != 0; set &= set - 1 {
		// A change that an inner call made is told there, unless it only became a mistake by getting out.
		n := bits.TrailingZeros16(set)
		inner := &c.registers.clobbers[n]
		if inner.finding != nil && inner.step > frame.Step && (inner.was == frame.R[n] || inner.became == c.m.R[n]) {
			if inner.step = c.m.Steps; isPublic && inner.finding.Severity == source.Note {
				c.withdraw(inner.finding)
			} else {
				own &^= 1 << n
			}
		}
	}
	if own == 0 {
		return
	}
	finding := c.report(key{CalleeSaved, frame.Entry, uint64(bit(isPublic))}, func(f *Finding) { c.describeClobber(f, frame, own, isPublic) })
	for set := uint16(own); set != 0; set &= set - 1 {
		n := bits.TrailingZeros16(set)
		c.registers.clobbers[n] = clobber{finding, c.m.Steps, frame.R[n], c.m.R[n]}
	}
	if own.Has(x86.RBP) {
		c.spoil(finding) // the caller's locals and epilogue hang on it
	}
}

// isExempt is true of the library, of a fragment's own top level, and of get_pc_thunk, whose job is to set ebx.
func (c *Checker) isExempt(frame *machine.Frame) bool {
	entry := c.siteAt(frame.Entry)
	isThunk := entry.in.Op == x86.MOV && entry.in.Args[1] == x86.Mem(4, x86.ESP, 0) && frame.Entry+uint64(entry.in.Len) == c.m.PC
	return isThunk || entry.library != nil || frame.Step == 0 && strings.HasPrefix(c.program.FunctionNameAt(frame.Entry), "(")
}

func (c *Checker) describeClobber(f *Finding, frame *machine.Frame, changed x86.RegSet, isPublic bool) {
	registers := changed.Regs(int(c.word))
	var names []string
	var changes []i18n.Message
	for _, r := range registers {
		change := i18n.Raw(r.String())
		if r.Class() == x86.General {
			change = i18n.M("check.register-change", "Register", r.String(), "Old", numeric.Hex(frame.R[r.Number()]), "New", numeric.Hex(c.m.Reg(r)))
		}
		names, changes = append(names, r.String()), append(changes, change)
	}
	name := c.program.FunctionNameAt(frame.Entry)
	f.Function, f.Search, f.Frame, f.Register = frame.Entry, RegisterChange, *frame, registers[0]
	f.Message = i18n.M("check.callee-saved", "Function", name, "Changes", changes)
	f.Fix = i18n.M("check.callee-saved-fix", "Registers", strings.Join(names, ", "))
	if !isPublic {
		f.Severity, f.Fix = source.Note, i18n.M("check.callee-saved-private", "Function", name)
	}
}

// writesPreservedVectors reports whether the function around an address has an instruction that does.
func (c *Checker) writesPreservedVectors(pc uint64) bool {
	function := c.program.FunctionAt(pc)
	if function == nil {
		return true
	}
	for s := range c.restOfFunction(c.siteAt(function.Address)) {
		if s.in.Usage().Writes&preservedVectors(c.program.Convention) != 0 {
			return true
		}
	}
	return false
}

// noteVectorWrites remembers a callee-saved xmm register before a function first writes it. The shadows keep only general ones.
func (c *Checker) noteVectorWrites(s *site) {
	began := c.m.ProgressAt(c.m.Depth()).Step
next:
	for _, r := range (s.in.Usage().Writes & preservedVectors(c.program.Convention)).Regs(8) {
		for i := len(c.registers.vectors) - 1; i >= 0 && c.registers.vectors[i].began == began; i-- {
			if c.registers.vectors[i].number == r.Number() {
				continue next
			}
		}
		c.registers.vectors = append(c.registers.vectors, savedVector{began, r.Number(), c.m.XMM[r.Number()]})
	}
}

// checkVectors runs at a ret.
func (c *Checker) checkVectors(frame *machine.Frame) {
	var changed x86.RegSet
	saved := c.registers.vectors
	for ; len(saved) > 0 && saved[len(saved)-1].began >= frame.Step; saved = saved[:len(saved)-1] {
		if v := saved[len(saved)-1]; v.began == frame.Step && v.value != c.m.XMM[v.number] {
			changed |= x86.SetOf(x86.XMM0 + x86.Reg(v.number))
		}
	}
	if c.registers.vectors = saved; changed != 0 {
		c.registersChanged(frame, changed)
	}
}
