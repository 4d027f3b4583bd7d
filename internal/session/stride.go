package session

import (
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// Stride is how far one move through a run goes.
type Stride string

// The strides.
const (
	ByInstruction Stride = "instruction"
	// ByLine stops after the last instruction of each line.
	ByLine Stride = "line"
	// ByCall stops after each call and each return.
	ByCall Stride = "call"
)

// Next returns the first stop after a step. It reports false if the recorded run has none.
func (s *Session) Next(after uint64, stride Stride) (uint64, bool) {
	switch {
	case after >= s.Steps():
		return 0, false
	case stride == ByLine:
		return s.endOfLine(after), true
	case stride == ByCall:
		return s.nextCallOrReturn(after)
	}
	return after + 1, true
}

func (s *Session) endOfLine(after uint64) uint64 {
	lineOf := func(address uint64) source.Span {
		if line := s.program.LineAt(address); line != nil {
			return line.Span.File.Line(line.Span.Line())
		}
		return source.Span{}
	}
	current := lineOf(s.State(after).PC)
	if current.File == nil || after+1 == s.Steps() || lineOf(s.Step(after+1).After.PC) != current {
		return after + 1
	}
	if leaves, _ := s.Find(after, 1, func(address uint64, _ *x86.Inst) bool { return lineOf(address) != current }); leaves > 0 {
		return leaves - 1
	}
	return s.Steps()
}

func (s *Session) nextCallOrReturn(after uint64) (uint64, bool) {
	mayTransfer := func(address uint64, in *x86.Inst) bool {
		return in == nil || in.Op == x86.CALL || in.Op == x86.RET ||
			in.Op == x86.JMP && (s.Facts.Site(address).Returns || s.Facts.Call(address+uint64(in.Len)) != nil)
	}
	for {
		if after, _ = s.Find(after, 1, mayTransfer); after == 0 {
			return 0, false
		}
		if step := s.Step(after); step.Calls() || step.Returns() {
			return after, true
		}
	}
}
