package asm

import (
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// previousInstruction is what a label comes after. It tells a function from other labels.
type previousInstruction struct {
	section *Section
	op      x86.Op
	target  *Expr
	// ownTarget is the label right after it, if it is a call to that label.
	ownTarget *Symbol
}

// follows is what the code before a label says about it.
type follows struct {
	// closed means that no code runs into it.
	closed bool
	// jumpTo is where the jmp just before it goes. If the label's address is taken, that jmp is a call by hand.
	jumpTo *Symbol
	// ownCall means that the call just before it goes to it and a pop follows, which only reads the program counter.
	ownCall bool
}

func (o *Object) noteUses(in *Instruction) {
	if s := o.previous.ownTarget; s != nil && in.Op == x86.POP {
		s.follows.ownCall = true
	}
	for i, e := range in.Values {
		switch kind := in.Args[i].Kind; {
		case e == nil:
		case e.symbol == nil && kind != x86.Memory:
			e.mark(mentioned)
		case kind == x86.Target && in.Op == x86.CALL:
			e.mark(called)
		case kind == x86.Target && in.Op == x86.JMP:
			e.mark(jumpedTo)
		case kind == x86.Target:
			e.mark(branchedTo)
		case kind == x86.Immediate || in.Op == x86.LEA:
			e.mark(loaded)
		default:
			e.mark(accessed)
		}
	}
}

func (o *Object) noteLabel(s *Symbol) {
	var target *Symbol
	if o.previous.target != nil {
		target = o.previous.target.symbol
	}
	switch op := o.previous.op; {
	case o.previous.section != o.current || op == x86.RET:
		s.follows.closed = true
	case op == x86.JMP:
		s.follows.jumpTo = target
	case op == x86.CALL && target == s:
		o.previous.ownTarget = s
	}
}

// markCallsByHand finds push back / jmp f / back:, in which f is as good as called.
func (o *Object) markCallsByHand() {
	for _, s := range o.symbols {
		if f := s.follows.jumpTo; f != nil && f != s && f.Scope == Ordinary && s.uses&loaded != 0 && !s.Function && !s.Global {
			f.uses |= called
		}
	}
}

// kind returns what the label s names; false if it is no name worth showing.
func (s *Symbol) kind(startsInstruction bool) (program.SymbolKind, bool) {
	switch {
	case s.Scope == Unnamed:
		return 0, false
	case s.piece.section.Flags&Executable == 0:
		return program.Data, true
	case s.Function, s.uses&called != 0 && !s.follows.ownCall:
		return program.Function, true
	case !startsInstruction && s.uses&(loaded|accessed) != 0:
		return program.Data, true
	case s.Scope == Generated:
		return 0, false
	case s.Global, startsInstruction && s.Scope == Ordinary && s.follows.closed && s.uses&(loaded|branchedTo) == loaded:
		return program.Function, true
	}
	return program.Label, true
}
