package check

import (
	"strings"

	"stackglass/internal/abi"
	"stackglass/internal/libcdecl"
	"stackglass/internal/machine"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// site is one instruction, or one library function.
type site struct {
	pc        uint64
	in        x86.Inst
	library   *libcdecl.Function
	compiled  *program.Compiled
	function  *program.Symbol
	line      *program.Line
	isFlagged bool
	moves     uint64 // of its fence
	looks     int
	// Of the function that starts here, once they are known: see removedBy and savedBytes.
	removes, saved *uint64
	// rest is the least depth in its frame that the clean-up of an aligned call has come back to; 0 if none has.
	rest uint64
	// hasReturned is set once a call has been seen to come back here.
	hasReturned bool
}

func (c *Checker) siteAt(pc uint64) *site {
	recent := &c.recentSites[(pc^pc>>8)%uint64(len(c.recentSites))]
	if *recent != nil && (*recent).pc == pc {
		return *recent
	}
	s := c.sites[pc]
	if s == nil {
		s = &site{pc: pc, function: c.program.FunctionAt(pc), compiled: c.program.CompiledAt(pc), line: c.program.LineAt(pc)}
		if imported := c.program.ImportAt(pc); imported == nil {
			s.in, _ = c.m.Decode(pc) // zero if it will not run
		} else if s.library = libcdecl.Lookup(imported.Name); s.library == nil {
			s.library = &libcdecl.Function{Name: imported.Name}
		}
		c.sites[pc] = s
	}
	*recent = s
	return s
}

func (s *site) next() uint64 { return s.pc + uint64(s.in.Len) }

// isAssembly reports whether the site is assembly source, whoever wrote it.
func (s *site) isAssembly() bool { return s.line != nil && s.compiled == nil }

// isHandWritten leaves out a compiler's output, which signs itself. Compilers do safely what would be a slip by hand.
func (c *Checker) isHandWritten(s *site) bool {
	if !s.isAssembly() {
		return false
	}
	file := s.line.Span.File
	byHand, known := c.handMade[file]
	if !known {
		byHand = !strings.Contains(file.Text, "\t.ident\t")
		c.handMade[file] = byHand
	}
	return byHand
}

// flag makes the machine show an instruction each time that it runs.
func (c *Checker) flag(pc uint64) {
	if s := c.siteAt(pc); !s.isFlagged && s.library == nil {
		s.isFlagged, c.isFlagged = true, true
	}
}

// Settle hands new flags to the machine. Call it between runs.
func (c *Checker) Settle() {
	if c.isFlagged {
		c.m.Reprobe()
		c.isFlagged = false
	}
}

// match picks the instructions that are always looked at.
func (c *Checker) match(pc uint64, in *x86.Inst) bool {
	if in == nil {
		return true
	}
	s := c.sites[pc]
	if s != nil {
		if s.in = *in; s.isFlagged { // the code may have been rewritten
			return true
		}
	}
	if compiled := c.program.CompiledAt(pc); compiled != nil {
		isTrusted := s != nil && s.looks >= trustedAfter
		return !isTrusted && (in.Op == x86.RET && returnsPointer(compiled) || fetchAt(compiled, pc) != nil) || c.watchesScope(compiled, pc)
	}
	convention, operand := c.program.Convention, in.MemoryOperand()
	switch {
	case in.Op == x86.STD:
		return true
	case in.Op == x86.RET:
		return convention == abi.Win64 && c.writesPreservedVectors(pc)
	case convention == abi.Win64 && in.Usage().Writes&preservedVectors(convention) != 0:
		return true
	}
	return convention.RedZone == 0 && operand != nil && operand.Base.Is(x86.RSP) && operand.Value < 0 && in.Op != x86.LEA
}

// trustedAfter is how often a va_arg, or the return of a pointer, must do no wrong before it is looked at only after new code.
const trustedAfter = 10_000

// Look checks the step that the machine is about to take.
func (c *Checker) Look() {
	m := c.m
	if c.seen == (Moment{m.Steps, m.PC}) || c.isLost {
		return
	}
	s, isNext := c.siteAt(m.PC), c.seen.Step+1 == m.Steps
	if c.previous = nil; isNext {
		c.previous = c.siteAt(c.seen.PC)
	}
	c.seen = Moment{m.Steps, m.PC}
	if s.library != nil {
		c.atLibrary(s)
		return
	}
	if s.looks++; s.looks == trustedAfter && s.compiled != nil && !s.isFlagged {
		c.isFlagged = true // so that its probe goes
	}

	if returned, ok := m.JustReturned(); ok {
		c.afterReturn(s, &returned)
	} else if m.Depth() > 0 && m.LastTransfer() == m.Steps && m.ProgressAt(m.Depth()).Step == m.Steps && m.Steps > 0 {
		c.atEntry(s)
	}
	c.fallThrough(s)
	c.scratchUse(s)
	c.frameAccess(s)
	switch {
	case s.in.Op == x86.RET:
		c.atReturn(s)
	case s.in.Op == x86.STD:
		c.returns.std = c.now()
	case s.compiled != nil:
		c.vaArg(s)
		c.enterScope(s)
	case s.in.Op == x86.JMP && s.isAssembly():
		c.atTailCall(s)
	case s.in.Op == x86.CALL && s.isAssembly():
		c.cleanUpFits(s)
		c.localsAreCovered(s)
	case c.program.Convention == abi.Win64:
		c.noteVectorWrites(s)
	}
	if s.in.Op == x86.POP && c.previous != nil {
		c.returns.pops++
	} else if s.in.Op != x86.RET {
		c.returns.pops = 0
	}
}

// IsFollowing reports whether the checker wants to be shown the next step, though its code is not new.
func (c *Checker) IsFollowing() bool {
	return c.registers.scratch.spoilt != 0 && c.m.Steps < c.registers.scratch.followUntil && c.seen.Step+1 == c.m.Steps
}

func (c *Checker) top() machine.Frame { return c.m.Frame(c.m.Depth()) }

// isPublic reports whether the function of a frame owes the convention to others: it is global, or C or the library called it.
func (c *Checker) isPublic(frame *machine.Frame) bool {
	symbol, caller := c.siteAt(frame.Entry).function, c.siteAt(frame.ReturnTo)
	return symbol != nil && symbol.Global && symbol.Address == frame.Entry || c.siteAt(frame.Entry).compiled != nil ||
		caller.compiled != nil || caller.library != nil || frame.Step == 0 && symbol != nil && symbol.Name == "main"
}
