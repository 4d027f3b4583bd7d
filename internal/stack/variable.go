package stack

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"

	"stackglass/internal/ctype"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// placed is a part of a compiled frame, at its address in one call.
type placed struct {
	program.Variable
	address   uint64
	isInScope bool
}

// place lists a compiled frame's parts at pc by address. Where several share bytes, the one in scope has them.
func (v Values) place(function *program.Compiled, base, pc uint64) []placed {
	var all []placed
	for _, variable := range function.Variables {
		p := placed{variable, base + uint64(variable.Offset), pc >= variable.Start && pc < variable.End}
		if p.Size > 0 && (p.isInScope || p.Purpose != program.Temporary) {
			all = append(all, p)
		}
		if writer := v.State.LastWriter(p.address); p.IsIndirect && p.isInScope && p.Purpose == program.LocalVariable && writer.Known && !writer.Stale {
			all = append(all, v.indirect(p, base))
		}
	}
	slices.SortStableFunc(all, func(a, b placed) int { return cmp.Compare(a.address, b.address) })
	kept := all[:0]
	for _, p := range all {
		for n := len(kept) - 1; n >= 0 && p.isInScope && !kept[n].isInScope && kept[n].end() > p.address; n-- {
			kept = kept[:n]
		}
		if len(kept) == 0 || kept[len(kept)-1].end() <= p.address {
			kept = append(kept, p)
		}
	}
	return kept
}

func (p *placed) end() uint64 { return p.address + uint64(p.Size) }

// indirect returns the array, or over-aligned variable, whose address a slot holds.
func (v Values) indirect(p placed, base uint64) placed {
	word := v.State.WordSize()
	p.address, p.IsIndirect, p.Size = v.State.PeekInt(p.address, word), false, p.Type.Size()
	if p.Size < 0 {
		element := p.Type
		for element.Size() < 0 && element.Kind == ctype.Array {
			element = element.Elem
		}
		length := min(v.State.PeekInt(base+uint64(p.SizeOffset), word), base-min(p.address, base)) / uint64(max(element.Size(), 1))
		p.Type = ctype.ArrayOf(element, int64(length))
		p.Size = p.Type.Size()
	}
	return p
}

// variableAt returns the part of a compiled frame that holds address, or nil.
func (c *call) variableAt(address uint64) *placed {
	i := sort.Search(len(c.variables), func(i int) bool { return c.variables[i].end() > address })
	if i == len(c.variables) || c.variables[i].address > address {
		return nil
	}
	return &c.variables[i]
}

// variableSlot is the slot of a part of a compiled frame, from address on and cut off at limit.
func (c *call) variableSlot(p *placed, address, limit uint64) Slot {
	slot, how := labelled(&p.Variable), asNumber
	slot.Address, slot.Size = address, int(min(p.end(), limit)-address)
	switch {
	case address > p.address: // the stack pointer cuts it in two
		slot.Type, slot.Label, how = nil, i18n.M("stack.part-of", "Whole", slot.Label), asNothing
	case p.Purpose == program.LocalVariable && !p.isInScope:
		slot.Role, slot.Type, slot.Label = Padding, nil, i18n.M("stack.reserved-for", "Name", p.Name)
		slot = c.finish(slot, asNothing)
		slot.Value = Value{Remark: i18n.M("stack.out-of-scope")}
		return slot
	case p.Purpose == program.SavedRegister || p.IsIndirect:
		slot.Type, how = nil, asAddress
	case p.Purpose == program.UnnamedArgument:
		passing := c.passing()
		if passed, ok := passing.registerArgument(slot.Register); ok {
			slot.Role, slot.Name, slot.Label, slot.Type = Argument, passed.Name, passed.Label, passed.Type
			break
		}
		// The registers that hold no argument make one slot.
		for next := c.variableAt(p.end()); next != nil && next.Purpose == p.Purpose && next.end() <= limit && !c.isTouched(p.address, int(next.end()-p.address)); next = c.variableAt(next.end()) {
			if _, isPassed := passing.registerArgument(next.Registers[0]); isPassed || len(passing.known) == 0 {
				break
			}
			slot.Size, how = int(next.end()-address), asNothing
			slot.Label = i18n.M("stack.kept-for-va-arg", "Register", slot.Register.String()+".."+next.Registers[0].String())
		}
	}
	return c.finish(slot, how)
}

// typed fills in the value of a slot that has a C type, and the parts of an array or a struct.
func (c *call) typed(slot *Slot) {
	o := c.object(slot.Address)
	slot.Value = o.value(slot.Type)
	if t := slot.Type; slot.Role != Temporary && (t.Kind == ctype.Array && !t.Elem.IsCharacter() || t.Kind == ctype.Struct) {
		budget := 4 * c.runLimit()
		whole := *slot
		whole.Name = cmp.Or(slot.Name, "*")
		slot.Parts = c.parts(whole, &budget)
		slices.Reverse(slot.Parts)
	}
}

func (c *call) object(address uint64) *object {
	return &object{Values: c.values(), address: address, isSet: func(at uint64) bool { return c.isSet(at, c.state.LastWriter(at)) }}
}

// parts cuts an array or a struct down to scalars and strings, low address first, until the budget runs out.
func (c *call) parts(whole Slot, budget *int) []Slot {
	t := whole.Type
	part := func(name string, offset, size int64, t *ctype.Type) Slot {
		slot := whole
		slot.Name, slot.Address, slot.Size, slot.Type, slot.Parts = name, whole.Address+uint64(offset), int(size), t, nil
		return slot
	}
	var parts []Slot
	switch hasBitFields := t.Kind == ctype.Struct && slices.ContainsFunc(t.Tag.Members, func(m ctype.Member) bool { return m.IsBitField }); {
	case *budget > 0 && t.Kind == ctype.Array && !t.Elem.IsCharacter() && t.Size() > 0:
		size := t.Elem.Size()
		for first, count := range c.runs(whole.Address, int(size), int(t.Length)) {
			if count == 1 {
				parts = append(parts, c.parts(part(fmt.Sprintf("%s[%d]", whole.Name, first), int64(first)*size, size, t.Elem), budget)...)
				continue
			}
			fold := part(fmt.Sprintf("%s[%d..%d]", whole.Name, first, first+count-1), int64(first)*size, int64(count)*size, nil)
			fold.Label, fold.Folded = i18n.Raw(fold.Name), true
			parts = append(parts, c.finish(fold, asNothing))
		}
	case *budget > 0 && t.Kind == ctype.Struct && !hasBitFields:
		end := int64(0)
		pad := func(upTo int64) {
			if upTo > end {
				padding := part("", end, upTo-end, nil)
				padding.Role, padding.Label = Padding, i18n.M("stack.padding")
				parts = append(parts, c.finish(padding, asNothing))
			}
		}
		for _, m := range t.Tag.Members {
			if size := m.Type.Size(); size > 0 {
				pad(m.Offset)
				parts, end = append(parts, c.parts(part(strings.TrimSuffix(whole.Name+"."+m.Name, "."), m.Offset, size, m.Type), budget)...), m.Offset+size
			}
		}
		pad(t.Size())
	default:
		*budget--
		leaf := part(whole.Name, 0, t.Size(), nil)
		leaf = c.finish(leaf, asNothing)
		leaf.Type, leaf.Value, leaf.Label = t, c.object(leaf.Address).value(t), partLabel(&whole)
		parts = append(parts, leaf)
	}
	return parts
}

// partLabel labels a part in the way that its whole is labelled.
func partLabel(part *Slot) i18n.Message {
	if suffix, isUnnamed := strings.CutPrefix(part.Name, "*"); isUnnamed {
		return i18n.M("stack.part", "Whole", part.Label, "Part", " "+suffix)
	}
	if part.Role == Argument {
		return i18n.M("stack.argument", "Number", part.Name)
	}
	return i18n.Raw(part.Name)
}

// Result reads a function's result just after it returns, and names where it is; "" if there is none.
// seen is the register that a function with no C type was last seen to set for one.
func (v Values) Result(function *program.Compiled, seen x86.Reg) (value Value, where string) {
	if function == nil {
		return v.untypedResult(seen)
	}
	t := function.Type.Elem
	if t.Kind == ctype.Void {
		return Value{}, ""
	}
	place := function.Convention.Result(t)
	if place.IsIndirect {
		accumulator := x86.GPR(machine.AX, v.State.WordSize())
		return v.Typed(t, v.State.Reg(accumulator)), "[" + accumulator.String() + "]"
	}
	return v.InRegisters(t, &v.State.CPU, place.Registers), RegisterNames(place.Registers, t.Size())
}

// RegisterNames names the registers that hold size bytes, the highest first, as in edx:eax.
func RegisterNames(registers []x86.Reg, size int64) string {
	var names []string
	for _, r := range slices.Backward(registers) {
		if r.Class() == x86.General && size <= 4 {
			r = x86.GPR(r.Number(), 4)
		}
		if r != x86.NoReg {
			names = append(names, r.String())
		}
	}
	return strings.Join(names, ":")
}
