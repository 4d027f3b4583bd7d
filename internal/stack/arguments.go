package stack

import (
	"fmt"
	"slices"
	"strings"

	"stackglass/internal/abi"
	"stackglass/internal/facts"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/process"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// passing is how one call's arguments travel.
type passing struct {
	convention *abi.Convention // nil for a convention of the function's own
	callee     *facts.Function
	// known is the arguments in order, where they are not a matter of inference. A stack argument's Address is its offset.
	known []process.Argument
}

func (d *drawing) passingTo(callee *facts.Function, site *facts.Call) passing {
	p := passing{convention: d.Facts.Convention(callee), callee: callee}
	switch {
	case d.Program.ImportAt(callee.Address) != nil:
		if p.convention = d.Program.Convention.Platform(); site != nil {
			p.known = site.Service
		}
	case callee.Address == d.main && d.Program.Start != program.Called:
		p.convention = d.Program.Convention.Platform()
		places := p.convention.Arguments()
		for _, name := range []string{"argc", "argv", "envp"} {
			place := places.Next(abi.Integer, int(d.word))
			p.known = append(p.known, process.Argument{Name: name, Reg: place.Reg, Address: uint64(place.Offset), Size: int(d.word)})
		}
	}
	return p
}

func (c *call) passing() passing { return c.passingTo(c.function, c.Facts.Call(c.shadow.ReturnTo)) }

// startupEnd returns the lowest address of the start-up data, above the entry function's arguments.
func (d *drawing) startupEnd() uint64 {
	if len(d.Startup) == 0 || !d.state.Stack().IsFirst {
		return d.top
	}
	return d.Startup[len(d.Startup)-1].Address
}

// argumentsEnd returns the address just above the frame. Whatever the callee
// reaches for, its arguments stop at what the caller is known to keep for itself.
func (c *call) argumentsEnd() uint64 {
	start := c.base + c.word
	if start == c.top {
		return c.startupEnd()
	}
	size := c.Facts.ArgumentBytes(c.Facts.Call(c.shadow.ReturnTo), c.function)
	if convention := c.passing().convention; convention != nil {
		size = max(size, convention.ShadowSpace)
	}
	caller := c.call(c.depth - 1)
	limit := caller.base
	if caller.framePointer != 0 {
		limit = caller.framePointer
	}
	return max(start, min(start+uint64(size), limit))
}

// argumentSlots cuts from low to high into arguments, for a call whose arguments start at origin.
func (c *call) argumentSlots(p passing, origin, low, high uint64) []Slot {
	var slots []Slot
	for at := low; at < high; {
		slot, how := c.argumentAt(p, int(at-origin))
		slot.Address, slot.Size = at, int(min(uint64(slot.Size), high-at))
		if longRun := len(slots) == longestRun && !c.Expand; longRun {
			slot.Size, slot.Folded, how = int(high-at), true, asNothing
		}
		slots, at = append(slots, c.finish(slot, how)), at+uint64(slot.Size)
		slots[len(slots)-1].Quiet = origin == c.top && p.callee.ArgumentBytes == 0 && c.Program.Start == program.ThroughMain
	}
	return slots
}

// argumentAt labels the argument at an offset above the return address.
func (d *drawing) argumentAt(p passing, offset int) (Slot, reading) {
	word := int(d.word)
	if p.convention != nil && offset < p.convention.ShadowSpace {
		return Slot{Size: word - offset%word, Role: ShadowSpace, Label: i18n.M("stack.shadow-space")}, asNumber
	}
	for i, known := range p.known {
		if end := int(known.Address) + (known.Size+word-1)/word*word; known.Reg == x86.NoReg && offset >= int(known.Address) && offset < end {
			slot := Slot{Size: end - offset, Role: Argument, Name: known.Name,
				Label: i18n.M("stack.named-argument", "Number", i+1, "Name", known.Name)}
			if known.Size >= 8 && known.Name[0] == '%' && strings.ContainsAny(known.Name, "aAeEfFgG") && offset == int(known.Address) {
				return slot, asFloat
			}
			return slot, asNumber
		}
	}

	number, at := p.registersBeforeStack()+1, 0
	if p.convention != nil {
		at = p.convention.ShadowSpace
	}
	for {
		size, how := word, asNumber
		if cell := p.callee.Cells[int64(at+word)]; cell != nil && cell.IsFloat {
			if size = (cell.Size + word - 1) / word * word; at == offset {
				how = asFloat // its high half alone, just pushed, is no number
			}
		}
		if at += size; at > offset {
			slot := numberedArgument(number)
			slot.Size = at - offset
			return slot, how
		}
		number++
	}
}

func numberedArgument(number int) Slot {
	return Slot{Role: Argument, Name: fmt.Sprint("arg", number), Label: i18n.M("stack.argument", "Number", number), Inferred: true}
}

func (p passing) registersBeforeStack() int {
	if p.convention == nil {
		return 0
	}
	return len(p.convention.IntegerRegisters)
}

// registerArgument labels a copy of the argument that came in r, if one did.
func (p passing) registerArgument(r x86.Reg) (Slot, bool) {
	if !slices.ContainsFunc(p.callee.Inputs, r.Is) {
		return Slot{}, false
	}
	slot := Slot{Role: Argument, Name: r.String(), Register: r, Inferred: true, Label: i18n.M("stack.register-argument", "Register", r.String())}
	if i := slices.IndexFunc(p.known, func(a process.Argument) bool { return a.Reg.Is(r) }); i >= 0 {
		slot.Name, slot.Label = p.known[i].Name, i18n.M("stack.named-argument", "Number", i+1, "Name", p.known[i].Name)
	}
	return slot, true
}

// passed lists the arguments for a frame's title: registers as the callee found them, then the stack.
func (c *call) passed(p passing, slots []Slot) []Passed {
	var list []Passed
	isLibrary := c.Program.ImportAt(c.function.Address) != nil
	inputs := slices.Clone(c.function.Inputs)
	if p.convention != nil && !isLibrary {
		order := slices.Concat(p.convention.IntegerRegisters, p.convention.FloatRegisters)
		slices.SortFunc(inputs, func(a, b x86.Reg) int { return slices.IndexFunc(order, a.Is) - slices.IndexFunc(order, b.Is) })
	}
	if isLibrary {
		inputs = nil
		for _, known := range p.known {
			inputs = append(inputs, known.Reg)
		}
	}
	for _, r := range inputs {
		if r.Class() == x86.General {
			entered := machine.CPU{R: c.shadow.R}
			list = append(list, Passed{r.String(), c.values().Number(entered.Reg(r), r.Size())})
		} else if r != x86.NoReg {
			list = append(list, Passed{Value: Value{Text: r.String(), IsSet: true}})
		}
	}
	for _, slot := range slots {
		if slot.Role == Argument && !slot.Quiet {
			list = append(list, Passed{Value: slot.Value})
		}
	}
	return list
}

// pendingArgument labels a word in the caller's frame as what it is for the callee, before or after the call.
func (c *call) pendingArgument(site *facts.Site) (slot Slot, how reading, ok bool) {
	via, offset := c.Facts.Argument(site)
	callee := site.Inside
	if via != nil {
		callee = c.Facts.Function(via.Callee, via.Callee)
	} else if offset = site.InsideOffset; callee == nil || callee == c.function {
		return Slot{}, asNumber, false
	}
	slot, how = c.argumentAt(c.passingTo(callee, via), offset)
	return forCallee(slot, FunctionName(c.Program, callee.Address)), how, true
}

func forCallee(slot Slot, callee string) Slot {
	slot.Callee, slot.Label = callee, i18n.M("stack.for-callee", "Slot", slot.Label, "Callee", callee)
	return slot
}

// startupSlots are the root frame's slots from low up: the entry function's arguments, then the start-up data.
func (c *call) startupSlots(low uint64) []Slot {
	if !c.state.Stack().IsFirst {
		return nil
	}
	entry := c.Program.Entry
	if c.Program.Start == program.ThroughMain {
		entry = c.main
	}
	slots := c.argumentSlots(c.passingTo(c.Facts.Function(entry, entry), nil), c.top, low, c.startupEnd())
	for i := range slots {
		slots[i] = forCallee(slots[i], FunctionName(c.Program, entry))
	}
	for _, data := range slices.Backward(c.Startup) {
		end := data.Address + uint64(data.Size)
		if end <= low {
			continue
		}
		slot := Slot{Address: max(data.Address, low), Role: Startup, Name: data.Name, Label: i18n.Raw(data.Name)}
		slot.Size = int(end - slot.Address)
		how := asNumber
		switch data.Kind {
		case process.SlotString:
			how = asText
		case process.SlotPadding:
			slot.Name, slot.Label, how = "padding", i18n.M("stack.padding"), asNothing
		case process.SlotBytes, process.SlotNumber, process.SlotPointer:
		}
		// A program that starts at its own entry point finds its arguments here.
		isArgument := c.Program.Start == program.AsProcess && c.state.Depth() == 0 && len(slots) < longestRun &&
			(data.Name == "argc" || strings.HasPrefix(data.Name, "argv["))
		slot.Quiet = !isArgument
		slots = append(slots, c.finish(slot, how))
	}
	for i := range slots {
		slots[i].Quiet = slots[i].Quiet && !c.isTouched(slots[i].Address, slots[i].Size)
	}
	return slots
}
