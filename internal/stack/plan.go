package stack

import (
	"cmp"
	"slices"

	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// Planned is a slot of a compiled frame that is not running: it has a label and a size, but no address or value.
type Planned struct {
	Slot
	Offset int64 // from the return address
}

// FrameOf lists all that a compiled function keeps in its frame: its variables as declared, and then the rest.
func FrameOf(function *program.Compiled) []Planned {
	word := function.Convention.WordSize()
	var plan []Planned
	for i := range function.Variables {
		if v := &function.Variables[i]; v.Size > 0 {
			plan = append(plan, Planned{labelled(v), v.Offset})
		}
	}
	plan = append(plan, Planned{Slot{Size: word, Role: ReturnAddress, Label: i18n.M("stack.return-address")}, 0})
	if function.HasFramePointer {
		saved := savedRegister(x86.GPR(machine.BP, word))
		saved.Role, saved.Size = SavedFramePointer, word
		plan = append(plan, Planned{saved, -int64(word)})
	}

	// The gaps below the return address are padding, down to the end of the frame.
	sorted := slices.SortedFunc(slices.Values(plan), func(a, b Planned) int { return cmp.Compare(b.Offset+int64(b.Size), a.Offset+int64(a.Size)) })
	low := int64(0)
	for _, p := range append(sorted, Planned{Offset: bottomOf(function)}) {
		if end := p.Offset + int64(p.Size); end < low {
			plan = append(plan, Planned{Slot{Size: int(low - end), Role: Padding, Label: i18n.M("stack.padding")}, end})
		}
		low = min(low, p.Offset)
	}
	return plan
}

// bottomOf returns where the fixed part of a compiled frame ends, from the return address.
func bottomOf(function *program.Compiled) int64 {
	if function.HasFramePointer {
		return -function.FrameSize - int64(function.Convention.WordSize())
	}
	return -function.FrameSize
}

// labelled returns the slot for a part of a compiled frame, with no address or value.
func labelled(v *program.Variable) Slot {
	slot := Slot{Size: int(v.Size), Role: Local, Name: v.Name, Type: v.Type}
	if len(v.Registers) > 0 {
		slot.Register = v.Registers[0]
	}
	switch v.Purpose {
	case program.SavedRegister:
		slot.Role, slot.Name, slot.Label = SavedRegister, slot.Register.String(), i18n.M("stack.saved", "Register", slot.Register.String())
	case program.Temporary:
		slot.Role, slot.Label = Temporary, i18n.M("stack.temporary")
	case program.ResultPointer:
		slot.Role, slot.Label = Argument, i18n.M("stack.result-pointer")
	case program.UnnamedArgument:
		slot.Role, slot.Label = Temporary, i18n.M("stack.kept-for-va-arg", "Register", slot.Register.String())
	case program.Parameter:
		slot.Role, slot.Label = Argument, i18n.M("stack.argument", "Number", v.Name)
	case program.LocalVariable:
		slot.Label = i18n.Raw(v.Type.Declare(v.Name))
	}
	if v.IsIndirect {
		slot.Label = i18n.M("stack.address-of", "Name", v.Name)
	}
	return slot
}
