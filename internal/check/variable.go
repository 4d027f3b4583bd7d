package check

import (
	"cmp"
	"slices"

	"stackglass/internal/ctype"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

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

// touched returns the local, or the member of one, that an operand reaches through the frame, and the operand's offset in it.
func touched(function *program.Compiled, touch *program.Touch, operand *x86.Operand) (*program.Variable, int64) {
	v, member, size := &function.Variables[touch.Variable], touch.Member, int64(operand.Size)
	if member.Type == nil {
		return v, touch.Offset
	}
	// A cast may reach beyond a member on purpose, and an array of one element often stands for any number.
	offset := touch.Offset - member.Offset
	isWhole := member.Type.IsScalar() && operand.Index == x86.NoReg && offset >= 0 && offset+size <= member.Type.Size()
	if isWhole || member.Type.Kind == ctype.Array && member.Type.Length > 1 && member.Type.Innermost().Size() == size {
		return memberOf(v, member), offset
	}
	return v, touch.Offset
}

// memberOf returns a member as if it were a variable.
func memberOf(v *program.Variable, member program.Member) *program.Variable {
	part := *v
	part.Name, part.Type, part.Offset, part.Size = v.Name+member.Path, member.Type, v.Offset+member.Offset, member.Type.Size()
	return &part
}

// narrowToText makes v the character array among its members that an address is in, if there is one.
func (v *variable) narrowToText(address uint64) {
	for inner := *v; inner.Type.Kind == ctype.Struct; {
		members, offset := inner.Type.Tag.Members, int64(address-inner.address)
		i := slices.IndexFunc(members, func(m ctype.Member) bool {
			return m.Name != "" && offset >= m.Offset && offset < m.Offset+m.Type.Size()
		})
		if i < 0 {
			return
		}
		m := members[i]
		inner.Variable, inner.address = memberOf(inner.Variable, program.Member{Path: "." + m.Name, Offset: m.Offset, Type: m.Type}), inner.address+uint64(m.Offset)
		if m.Type.Kind == ctype.Array && m.Type.Length > 1 && m.Type.Elem.IsCharacter() {
			*v = inner
		}
	}
}

func (c *Checker) own(function *program.Compiled, v *program.Variable, depth int) variable {
	progress := c.m.ProgressAt(depth)
	return variable{v, function, progress.Slot + uint64(v.Offset), progress.Step}
}

// variableAt returns the local that holds an address, among those in scope.
func (c *Checker) variableAt(address uint64) (variable, bool) {
	depth := c.m.DepthOf(address)
	progress := c.m.ProgressAt(depth)
	pc, function := progress.PC, c.siteAt(progress.PC).compiled
	if function == nil || depth == 0 {
		return variable{}, false
	}
	for i := range function.Variables {
		declared := &function.Variables[i]
		if declared.Purpose != program.LocalVariable || declared.Name == "" || pc < declared.Start || pc >= declared.End {
			continue
		}
		v := variable{declared, function, progress.Slot + uint64(declared.Offset), progress.Step}
		if declared.IsIndirect && declared.Type.IsVariableLength() {
			array := *declared
			array.Size = int64(c.m.PeekInt(progress.Slot+uint64(declared.SizeOffset), int(c.word)))
			v.Variable, v.address = &array, c.m.PeekInt(v.address, int(c.word))
		}
		if v.holds(address, 1) {
			return v, true
		}
	}
	return variable{}, false
}
