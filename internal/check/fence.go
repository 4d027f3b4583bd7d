package check

import (
	"cmp"
	"slices"

	"stackglass/internal/ctype"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// Two kinds of access get a fence. One that a compiler based on a local is kept inside
// that local. One through a pointer is kept inside whatever it last pointed into.

// variable is a compiled function's local in one live call.
type variable struct {
	*program.Variable
	function *program.Compiled
	address  uint64
	began    uint64 // the step of the call
}

func (v *variable) holds(address uint64, size int) bool {
	return address >= v.address && address+uint64(size) <= v.address+uint64(v.Size)
}

// mustBeSet is true where a load is that of a value. A struct is copied whole, unset members and all.
func mustBeSet(v *program.Variable) bool {
	return v.Purpose == program.LocalVariable && v.Name != "" && !v.IsInitialized && !v.IsIndirect && v.Type.Innermost().IsScalar()
}

func touchAt(function *program.Compiled, pc uint64) *program.Touch {
	if function == nil {
		return nil
	}
	i, found := slices.BinarySearchFunc(function.Touches, pc, func(t program.Touch, pc uint64) int { return cmp.Compare(t.Address, pc) })
	if !found {
		return nil
	}
	return &function.Touches[i]
}

func loads(in *x86.Inst) bool {
	reads, _ := in.Access(slices.Index(in.Args[:], *in.MemoryOperand()))
	return reads
}

func (c *Checker) fence(pc uint64, in *x86.Inst) *machine.Fence {
	operand, function := in.MemoryOperand(), c.program.CompiledAt(pc)
	if touch := touchAt(function, pc); touch != nil {
		v, size := &function.Variables[touch.Variable], int64(operand.Size)
		isInside := operand.Index == x86.NoReg && touch.Offset >= 0 && touch.Offset+size <= v.Size
		if isInside && (!mustBeSet(v) || !loads(in)) {
			return nil
		}
		return &machine.Fence{
			IsInFrame: true, Low: uint64(operand.Value - touch.Offset), Size: uint64(max(v.Size-size+1, 0)),
			IsOnStack: mustBeSet(v) && loads(in), MustBeSet: true, Slack: 1 << 32,
		}
	}
	isFixed := operand.Base.Class() != x86.General || c.program.SegmentAt(uint64(operand.Value)) != nil || in.Segment == x86.FS || in.Segment == x86.GS
	if isFixed || operand.Base.Is(x86.RSP) || operand.Base.Is(x86.RBP) || operand.Size == 0 || in.Op == x86.LEA || in.Op == x86.NOP {
		return nil
	}
	return &machine.Fence{}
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
	case fence.IsInFrame:
		v := c.own(s.compiled, &s.compiled.Variables[touchAt(s.compiled, s.pc).Variable], c.m.Depth())
		if !v.holds(address, access.Size) {
			c.overflow(&v, access)
		} else if loads(&s.in) {
			c.requireSet(&v, access)
		}
	case address < bounds.Low || address >= bounds.High:
		*fence = machine.Fence{Low: bounds.High, Size: bounds.Low - bounds.High}
	case address < c.m.R[machine.SP] && c.belowThroughPointer(s, access):
	default:
		c.followPointer(s, fence, access)
	}
}

// followPointer moves a fence to the local that its pointer has come to, unless it walked there off the end of the last.
func (c *Checker) followPointer(s *site, fence *machine.Fence, access machine.Access) {
	const restless = 1000 // moves, after which a fence costs more than it is worth
	bounds, trail := c.m.Stack(), fence.Trail
	v, found := c.variableAt(access.Address)
	if last, wasFound := c.variableAt(trail[0].Address); wasFound && last.Type.Kind == ctype.Array && !last.holds(access.Address, access.Size) && c.isWalking(trail, access) {
		c.overflow(&last, access)
		return
	}
	*fence = machine.Fence{Low: bounds.Low, Size: bounds.High - bounds.Low, IsOnStack: true, Trail: trail}
	if access.Address < c.m.R[machine.SP] {
		fence.Slack = uint64(c.program.Convention.RedZone)
	}
	if s.moves++; len(c.program.Compiled) == 0 || s.moves > restless && s.moves*restless > c.m.Steps {
		return
	}
	fence.Low, fence.Size = access.Address, 1
	if found {
		fence.Low, fence.Size = v.address, uint64(max(v.Size-int64(access.Size)+1, 1))
		if fence.MustBeSet, fence.Since = mustBeSet(v.Variable) && loads(&s.in) && c.isValueLoad(s, &v, access), v.began; fence.MustBeSet {
			c.requireSet(&v, access)
		}
	}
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

func (c *Checker) own(function *program.Compiled, v *program.Variable, depth int) variable {
	progress := c.m.ProgressAt(depth)
	return variable{v, function, progress.Slot + uint64(v.Offset), progress.Step}
}

// variableAt returns the local that holds an address, among those in scope.
func (c *Checker) variableAt(address uint64) (variable, bool) {
	depth := c.m.DepthOf(address)
	pc := c.m.ProgressAt(depth).PC
	function := c.program.CompiledAt(pc)
	if function == nil || depth == 0 {
		return variable{}, false
	}
	for i := range function.Variables {
		declared := &function.Variables[i]
		if declared.Purpose != program.LocalVariable || declared.Name == "" || pc < declared.Start || pc >= declared.End {
			continue
		}
		v := c.own(function, declared, depth)
		if declared.IsIndirect && declared.Type.IsVariableLength() {
			array := *declared
			array.Size = int64(c.m.PeekInt(c.m.ProgressAt(depth).Slot+uint64(declared.SizeOffset), int(c.word)))
			v.Variable, v.address = &array, c.m.PeekInt(v.address, int(c.word))
		}
		if v.holds(address, 1) {
			return v, true
		}
	}
	return variable{}, false
}

// served checks a read or a write that the library makes.
func (c *Checker) served(access machine.Access) {
	sp, bounds := c.m.R[machine.SP], c.m.Stack()
	switch {
	case access.Address < bounds.Low || access.Address >= bounds.High || c.isLost:
	case access.Address < sp:
		if !access.Write {
			c.belowThroughPointer(c.siteAt(c.m.PC), access)
		}
	case len(c.program.Compiled) > 0:
		if v, found := c.variableAt(access.Address); found && !v.holds(access.Address, access.Size) {
			c.overflow(&v, access)
		}
	}
}

func (c *Checker) overflow(v *variable, access machine.Access) {
	if c.isSpoilt(v.began) && c.byKey[key{rule: BufferOverflow, a: c.now().PC}] == nil {
		return
	}
	hit, end := access, v.address+uint64(v.Size)
	if access.Address >= v.address && access.Address < end {
		hit.Address, hit.Size = end, int(access.Address+uint64(access.Size)-end)
	}
	finding := c.report(key{rule: BufferOverflow, a: c.now().PC}, func(f *Finding) {
		id, offset := "check.reads-outside", int64(access.Address-v.address)
		if access.Write {
			id = "check.writes-outside"
		}
		who, part := i18n.M("check.this-line"), i18n.M("check.part-bytes", "Size", bytes(access.Size), "Offset", offset)
		f.Fix = i18n.M("check.index-fix", "Name", v.Name, "Last", v.Size/max(elementSize(v.Type), 1)-1)
		if library := c.siteAt(c.m.PC).library; library != nil {
			who, f.Fix = i18n.M("check.library-function", "Name", library.Name), i18n.M("check.buffer-too-small", "Name", library.Name)
		} else if size := elementSize(v.Type); size > 0 && offset%size == 0 {
			part = i18n.M("check.part-element", "Name", v.Name, "Index", offset/size)
		}
		f.Hit = hit
		f.Message = i18n.M(id, "Who", who, "Part", part, "Variable", v.Type.Declare(v.Name), "Function", v.function.Name, "Size", bytes(v.Size))
	})
	if finding != nil && access.Write {
		// A loop reaches further with each turn.
		if finding.Hit.Address+uint64(finding.Hit.Size) == hit.Address && finding.Shown.Step > v.began {
			finding.Hit.Size += hit.Size
		}
		c.spoil(finding)
	}
}

func elementSize(t *ctype.Type) int64 {
	if t.Kind != ctype.Array {
		return 0
	}
	return t.Elem.Size()
}

// requireSet reports a load of bytes of a local that nothing has written.
func (c *Checker) requireSet(v *variable, access machine.Access) {
	if !mustBeSet(v.Variable) || c.isSpoilt(v.began) {
		return
	}
	for i := range uint64(access.Size) {
		if writer := c.m.LastWriter(access.Address + i); writer.Known && !writer.Stale && writer.Step > v.began {
			return
		}
	}
	c.report(key{Uninitialized, v.function.Address, uint64(v.Span.Start)}, func(f *Finding) {
		name := i18n.Raw(v.Name)
		if size := elementSize(v.Type); size > 0 {
			name = i18n.M("check.part-element", "Name", v.Name, "Index", int64(access.Address-v.address)/size)
		}
		f.Message = i18n.M("check.unset", "Name", name, "Function", v.function.Name, "Value", x86.SignExtend(c.m.PeekInt(access.Address, min(access.Size, 8)), min(access.Size, 8)))
		f.Fix = i18n.M("check.unset-fix", "Name", v.Name, "Line", v.Span.Line())
	})
}
