package check

import (
	"iter"
	"slices"

	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// What code that has not run yet will do to the stack pointer.

// position is a place on a path through a function. A pointer that is not known there is 0.
type position struct{ pc, sp, bp uint64 }

// exitsFrom follows every path to a ret, or to a tail call. isSteady says that paths which meet agree on the stack pointer.
func (c *Checker) exitsFrom(start position, function *program.Symbol) (exits []position, isSteady bool) {
	const longest = 20_000 // instructions
	seen := map[uint64]uint64{}
	isSteady = true
	for queue := []position{start}; len(queue) > 0 && len(seen) < longest; queue = queue[1:] {
		at := queue[0]
		if sp, ok := seen[at.pc]; ok {
			isSteady = isSteady && sp == at.sp
			continue
		}
		seen[at.pc] = at.sp
		s := c.siteAt(at.pc)
		if s.in.Op == 0 || s.function != function {
			continue
		}
		target, isDirect := targetOf(s)
		if at.sp != 0 && (s.in.Op == x86.RET || c.tailCallee(s) != nil) {
			exits = append(exits, at)
		}
		next := c.after(s, at)
		if isDirect && s.in.Op != x86.CALL {
			queue = append(queue, position{target, next.sp, next.bp})
		}
		if c.goesOn(s) {
			queue = append(queue, next)
		}
	}
	return exits, isSteady
}

func targetOf(s *site) (target uint64, isDirect bool) {
	return uint64(s.in.Args[0].Value), s.in.Args[0].Kind == x86.Target
}

// neverReturn are the library functions after whose call any code may stand.
var neverReturn = []string{"exit", "_exit", "_Exit", "abort", "longjmp", "__assert_fail", "__stack_chk_fail"}

func (c *Checker) goesOn(s *site) bool {
	if target, isDirect := targetOf(s); isDirect && c.siteAt(target).library != nil && slices.Contains(neverReturn, c.siteAt(target).library.Name) {
		return false
	}
	return s.in.Op != x86.RET && s.in.Op != x86.JMP && s.in.Op != x86.HLT && s.in.Op != x86.UD2
}

// after returns where an instruction leaves the stack pointer and the frame pointer.
func (c *Checker) after(s *site, at position) position {
	plus := func(pointer uint64, amount int64) uint64 {
		return (pointer + uint64(amount)) * uint64(bit(pointer != 0))
	}
	valueOf := func(r x86.Reg) uint64 { return at.sp*uint64(bit(r.Is(x86.RSP))) + at.bp*uint64(bit(r.Is(x86.RBP))) }
	in, next := &s.in, position{s.next(), at.sp, at.bp}
	to, from, word := in.Args[0], in.Args[1], int64(c.word)
	var result uint64 // of the first operand
	switch {
	case in.Op == x86.PUSH:
		return position{next.pc, plus(at.sp, -int64(in.Size)), at.bp}
	case in.Op == x86.CALL:
		return position{next.pc, plus(at.sp, c.removedByCall(s)), at.bp}
	case in.Op == x86.LEAVE:
		return position{next.pc, plus(at.bp, word), 0}
	case in.Op == x86.POP && !to.IsReg(x86.RSP):
		next.sp = plus(at.sp, int64(in.Size))
		if to.IsReg(x86.RBP) {
			next.bp = 0
		}
		return next
	case in.Op == x86.MOV:
		result = valueOf(from.Reg)
	case in.Op == x86.LEA && from.Index == x86.NoReg:
		result = plus(valueOf(from.Base), from.Value)
	case in.Op == x86.ADD && from.Kind == x86.Immediate:
		result = plus(valueOf(to.Reg), from.Value)
	case in.Op == x86.SUB && from.Kind == x86.Immediate:
		result = plus(valueOf(to.Reg), -from.Value)
	}
	writes := in.Usage().Writes
	if writes.Has(x86.RSP) {
		next.sp = result
	}
	if writes.Has(x86.RBP) {
		next.bp = result
	}
	return next
}

// removedByCall returns how much higher the stack pointer is after a call than before it.
func (c *Checker) removedByCall(s *site) int64 {
	target, isDirect := targetOf(s)
	if call := c.facts.Call(s.next()); !isDirect && call != nil {
		target, isDirect = call.Callee, true
	}
	switch {
	case !isDirect:
		return 0
	case target == s.next():
		return -int64(c.word) // it only reads the program counter
	}
	return int64(c.removedBy(target))
}

// removedBy returns the N of a function's ret N, whether or not that has run.
func (c *Checker) removedBy(entry uint64) uint64 {
	first := c.siteAt(entry)
	if first.removes == nil {
		first.removes = new(uint64)
		for s := range c.restOfFunction(first) {
			if s.in.Op == x86.RET {
				*first.removes = uint64(uint16(s.in.Args[0].Value))
				break
			}
		}
	}
	return *first.removes
}

// nextStackChange returns the first instruction from s on that moves the stack pointer, if no branch comes before it. Else it returns nil.
func (c *Checker) nextStackChange(s *site) *site {
	const farthest = 12 // instructions that a compiler may schedule in between
	for range farthest {
		if _, isBranch := targetOf(s); s.in.Usage().Writes.Has(x86.RSP) {
			return s
		} else if isBranch || s.in.Op == 0 || s.in.Op == x86.JMP {
			break
		}
		s = c.siteAt(s.next())
	}
	return nil
}

// released returns the N of an add esp, N; else 0.
func (s *site) released() uint64 {
	if s == nil || s.in.Op != x86.ADD || !s.in.Args[0].IsReg(x86.RSP) || s.in.Args[1].Kind != x86.Immediate {
		return 0
	}
	return uint64(max(s.in.Args[1].Value, 0))
}

// beginsEpilogue reports whether a change of the stack pointer may be the end of a function, where anything may be released.
func (c *Checker) beginsEpilogue(s *site) bool {
	next := c.nextStackChange(c.siteAt(s.next()))
	return next != nil && (next.in.Op == x86.RET || next.in.Op == x86.POP)
}

// restOfFunction yields the instructions from one on, in the order that they stand in.
func (c *Checker) restOfFunction(first *site) iter.Seq[*site] {
	return func(yield func(*site) bool) {
		for s := first; s.in.Op != 0 && s.function != nil && s.function == first.function && yield(s); {
			s = c.siteAt(s.next())
		}
	}
}

// savedBytes returns how far below its frame pointer a function's epilogue starts to pop: the N of lea esp, [ebp-N].
func (c *Checker) savedBytes(entry uint64) uint64 {
	first := c.siteAt(entry)
	if first.saved == nil {
		first.saved = new(uint64)
		for s := range c.restOfFunction(first) {
			if from := s.in.Args[1]; s.in.Op == x86.LEA && s.in.Args[0].IsReg(x86.RSP) && from.Base.Is(x86.RBP) && from.Value < 0 && c.beginsEpilogue(s) {
				*first.saved = uint64(-from.Value)
				break
			}
		}
	}
	return *first.saved
}
