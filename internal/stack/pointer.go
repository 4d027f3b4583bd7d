package stack

import (
	"fmt"
	"sort"
	"strings"

	"stackglass/internal/ctype"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/program"
)

// Pointer shows a pointer of type t as what it points to.
func (v Values) Pointer(t *ctype.Type, address uint64) Value {
	value := Value{IsSet: true, Number: address, Text: fmt.Sprintf("%#x", address)}
	region := v.State.RegionAt(address)
	switch {
	case address == 0:
		value.Text = "NULL"
		return value
	case region == nil:
		return value
	}
	if t.Elem.IsCharacter() {
		value.Target = v.stringAt(address, 0)
	}
	bounds := v.State.Stack()
	switch name, _ := v.Variable(address, t.Elem.Size()); {
	case name != "":
		value.Text = "&" + name
	case region.Name == machine.HeapRegion:
		value.Text = fmt.Sprintf("heap+%d", address-region.Start)
	case t.Elem.Kind == ctype.Function && v.Name(address) != "":
		value.Text = v.Name(address)
	case value.Target != "" && region.Permission&program.Write == 0:
		value.Text, value.Target = value.Target, "" // a string literal
	case address >= bounds.Low && address+uint64(v.Program.Convention.RedZone) < v.State.R[machine.SP]:
		value.Target, value.Remark = "", i18n.M("stack.dead")
	}
	return value
}

// Variable names the part of a C variable that size bytes at address are, such as main.p.x or table[2].
// It also returns that part's type. With no variable there it returns "".
func (v Values) Variable(address uint64, size int64) (string, *ctype.Type) {
	globals := v.Program.Globals
	if i := sort.Search(len(globals), func(i int) bool { return globals[i].Address > address }) - 1; i >= 0 {
		if g := &globals[i]; address-g.Address < uint64(max(g.Type.Size(), 0)) {
			return partOf(strings.TrimPrefix(g.Function+".", ".")+g.Name, g.Type, int64(address-g.Address), size)
		}
	}
	if bounds := v.State.Stack(); len(v.Program.Compiled) == 0 || address < bounds.Low || address >= bounds.High {
		return "", nil
	}
	// A function's parameters lie above its return address, among its caller's bytes.
	outer := v.State.DepthOf(address)
	for depth := min(outer+1, v.State.Depth()); depth >= max(outer, 1); depth-- {
		pc := v.State.ProgressAt(depth).PC
		function := v.Program.CompiledAt(pc)
		if function == nil {
			continue
		}
		for _, placed := range v.place(function, v.State.Frame(depth).Slot, pc) {
			if placed.isInScope && placed.Type != nil && placed.Name != "" && !placed.IsIndirect && address-placed.address < uint64(placed.Size) {
				return partOf(function.Name+"."+placed.Name, placed.Type, int64(address-placed.address), size)
			}
		}
	}
	return "", nil
}

// partOf goes down into an object until it comes to a part of the size that is wanted. Size -1 takes any.
func partOf(name string, t *ctype.Type, offset, size int64) (string, *ctype.Type) {
	for offset != 0 || size > 0 && t.Size() > size {
		if t.Kind == ctype.Array && t.Elem.Size() > 0 {
			name, t, offset = fmt.Sprintf("%s[%d]", name, offset/t.Elem.Size()), t.Elem, offset%t.Elem.Size()
		} else if m := memberAt(t, offset, size); m != nil {
			name, t, offset = strings.TrimSuffix(name+"."+m.Name, "."), m.Type, offset-m.Offset
		} else {
			break
		}
	}
	if offset != 0 {
		return fmt.Sprintf("%s+%d", name, offset), nil
	}
	return name, t
}

// memberAt returns the member that holds an offset. In a union it prefers one of the size that is wanted.
func memberAt(t *ctype.Type, offset, size int64) (found *ctype.Member) {
	if !t.IsRecord() {
		return nil
	}
	for i := range t.Tag.Members {
		m := &t.Tag.Members[i]
		if !m.IsBitField && offset >= m.Offset && offset-m.Offset < m.Type.Size() && (found == nil || m.Type.Size() == size && found.Type.Size() != size) {
			found = m
		}
	}
	return found
}
