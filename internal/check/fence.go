package check

import (
	"slices"

	"stackglass/internal/ctype"
	"stackglass/internal/machine"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// Two kinds of access get a fence. One that a compiler based on a local is kept inside
// that local. One through a pointer is kept inside whatever it last pointed into.

func loads(in *x86.Inst) bool {
	reads, _ := in.Access(slices.Index(in.Args[:], *in.MemoryOperand()))
	return reads
}

func (c *Checker) fence(pc uint64, in *x86.Inst) *machine.Fence {
	operand, function := in.MemoryOperand(), c.program.CompiledAt(pc)
	if touch := touchAt(function, pc); touch != nil && !touch.IsDerived {
		v, offset := touched(function, touch, operand)
		return c.localFence(c.siteAt(pc), v, offset)
	}
	if operand.Base.Is(x86.RBP) && operand.Index != x86.NoReg && operand.Value < 0 && loads(in) && in.Op != x86.LEA && c.isHandWritten(c.siteAt(pc)) {
		return &machine.Fence{IsInFrame: true, Low: uint64(operand.Value), Size: uint64(-operand.Value), IsOnStack: true, Slack: anySlack}
	}
	isFixed := operand.Base.Class() != x86.General || c.program.SegmentAt(uint64(operand.Value)) != nil || in.Segment == x86.FS || in.Segment == x86.GS
	if isFixed || operand.Base.Is(x86.RSP) || operand.Base.Is(x86.RBP) || operand.Size == 0 || in.Op == x86.LEA || in.Op == x86.NOP {
		return nil
	}
	return &machine.Fence{}
}

const (
	// anySlack lets an access lie anywhere below the stack pointer.
	anySlack = 1 << 32
	// everywhere is the size of a fence that lets all by.
	everywhere = ^uint64(0)
)

// localFence returns the fence of an instruction that reaches a local at an offset, or nil if it needs none.
func (c *Checker) localFence(s *site, v *program.Variable, offset int64) *machine.Fence {
	operand := s.in.MemoryOperand()
	size, readsValue := int64(operand.Size), mustBeSet(v) && loads(&s.in)
	if operand.Index == x86.NoReg && offset >= 0 && offset+size <= v.Size && !readsValue {
		return nil
	}
	fence := &machine.Fence{
		IsInFrame: true, Low: uint64(operand.Value - offset), Size: uint64(max(v.Size-size+1, 0)),
		IsOnStack: readsValue, MustBeSet: true, Slack: anySlack,
	}
	if readsValue && isInInnerScope(s.compiled, v) && s.moves < watchedTurns {
		fence.Size = 0 // the machine knows only when the frame began, so it must ask each time
	}
	return fence
}

func (c *Checker) breach(fence *machine.Fence, address uint64) {
	s, bounds := c.siteAt(c.m.PC), c.m.Stack()
	operand := s.in.MemoryOperand()
	if operand == nil {
		return
	}
	_, writes := s.in.Access(slices.Index(s.in.Args[:], *operand))
	access := machine.Access{Address: address, Size: int(operand.Size), Write: writes}
	switch {
	case fence.IsInFrame && s.compiled == nil:
		c.leavesLocals(s, fence, access)
	case fence.IsInFrame:
		declared, offset := touched(s.compiled, touchAt(s.compiled, s.pc), operand)
		if s.moves++; s.moves == watchedTurns {
			*fence = *c.localFence(s, declared, offset)
		}
		v := c.own(s.compiled, declared, c.m.Depth())
		if !v.holds(address, access.Size) {
			c.overflow(&v, access)
		} else if loads(&s.in) {
			c.requireSet(&v, access)
		}
	case c.leavesOrigin(s, access):
	case address < bounds.Low || address >= bounds.High:
		if *fence = (machine.Fence{Low: bounds.High, Size: bounds.Low - bounds.High}); c.isRestless(s) {
			fence.Size = everywhere
		}
	case address < c.m.R[machine.SP] && c.belowThroughPointer(s, access):
	default:
		c.followPointer(s, fence, access)
	}
}

// leavesOrigin reports an access outside the local that its address was worked out from.
func (c *Checker) leavesOrigin(s *site, access machine.Access) bool {
	touch := touchAt(s.compiled, s.pc)
	if touch == nil {
		return false
	}
	v := c.own(s.compiled, &s.compiled.Variables[touch.Variable], c.m.Depth())
	if v.holds(access.Address, access.Size) {
		return false
	}
	c.overflow(&v, access)
	return true
}

// followPointer moves a fence to the local that its pointer has come to, unless it walked there off the end of the last.
func (c *Checker) followPointer(s *site, fence *machine.Fence, access machine.Access) {
	bounds, trail := c.m.Stack(), fence.Trail
	if c.isWalking(trail, access) {
		if last, wasFound := c.variableAt(trail[0].Address); wasFound && last.Type.Kind == ctype.Array && !last.holds(access.Address, access.Size) {
			c.overflow(&last, access)
			return
		}
	}
	*fence = machine.Fence{Low: bounds.Low, Size: bounds.High - bounds.Low, IsOnStack: true, Trail: trail}
	if access.Address < c.m.R[machine.SP] {
		fence.Slack = uint64(c.program.Convention.RedZone)
	}
	if len(c.program.Compiled) == 0 || c.isRestless(s) {
		return
	}
	fence.Low, fence.Size = access.Address, 1
	if v, found := c.variableAt(access.Address); found {
		fence.Low, fence.Size = v.address, uint64(max(v.Size-int64(access.Size)+1, 1))
		if fence.MustBeSet, fence.Since = mustBeSet(v.Variable) && loads(&s.in) && c.isValueLoad(s, &v, access), v.began; fence.MustBeSet {
			c.requireSet(&v, access)
		}
	}
}

// isRestless counts a move of a site's fence, and reports whether that now costs more than it is worth.
func (c *Checker) isRestless(s *site) bool {
	const steps = 1000 // that one move is worth
	s.moves++
	return s.moves > steps && s.moves*steps > c.m.Steps
}

// isValueLoad tells the load of an element from a copy of bytes, or a load of several at once.
func (c *Checker) isValueLoad(s *site, v *variable, access machine.Access) bool {
	return s.compiled != nil && v.Type.Innermost().Size() == int64(access.Size)
}

// isWalking reports whether an access goes on from the last two, in one call, at the same stride and the same pace.
// A loop that moves on to the next array, which may lie right beside the last, takes more steps to get there.
func (c *Checker) isWalking(trail [2]machine.Visit, access machine.Access) bool {
	stride, pace := trail[0].Address-trail[1].Address, trail[0].Step-trail[1].Step
	return stride != 0 && access.Address-trail[0].Address == stride && c.m.Steps+1-trail[0].Step <= pace &&
		trail[1].Step > c.m.ProgressAt(c.m.Depth()).Step
}
