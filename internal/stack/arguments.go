package stack

import (
	"slices"
	"strings"

	"stackglass/internal/ctype"
	"stackglass/internal/facts"
	"stackglass/internal/i18n"
	"stackglass/internal/process"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

func (c *call) passing() passing { return c.passingTo(c.function, c.site()) }

// site returns the call that made the frame, unless the function has since been replaced by another.
func (c *call) site() *facts.Call {
	site := c.Facts.Call(c.shadow.ReturnTo)
	if site != nil && c.function.Address != c.shadow.Entry {
		return &facts.Call{Service: site.Service}
	}
	return site
}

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
	for at := low; at < high; at += uint64(slots[len(slots)-1].Size) {
		slot, how := p.argumentAt(int(at - origin))
		slot.Address, slot.Size = at, int(min(uint64(slot.Size), high-at))
		if home := c.variableAt(at); home != nil && slot.Role == ShadowSpace {
			slots = append(slots, c.variableSlot(home, at, high))
			continue
		}
		if len(slots) >= c.runLimit() {
			slot.Size, slot.Type, slot.Folded, how = int(high-at), nil, true, asNothing
			slot.Label = i18n.M("stack.more-arguments")
		}
		slot.Quiet = origin == c.top && process.PassesCommandLine(c.Program) && slot.Role == Argument && int(at-origin) >= p.callee.ArgumentBytes
		slots = append(slots, c.finish(slot, how))
	}
	return slots
}

// passed lists the arguments for a frame's title.
func (c *call) passed(p passing, slots []Slot) []Passed {
	if len(p.known) == 0 || c.function.Compiled == nil && c.function.Address == c.main {
		return c.inferredPassed(p, slots)
	}
	var list []Passed
	for _, a := range p.known {
		passed := Passed{Name: a.parameter}
		home := slices.IndexFunc(slots, func(s Slot) bool {
			if len(a.registers) == 0 {
				return s.Address == c.base+c.word+uint64(a.offset) && !s.Quiet
			}
			return s.Role == Argument && s.Callee == "" && s.Register.Is(a.registers[0]) && s.Value.IsSet && s.Type != nil
		})
		switch {
		case a.isHidden:
			continue
		case home >= 0:
			passed.Value = slots[home].Value
		case len(a.registers) == 0 || c.function.Address == c.main && a.Type == nil:
			continue
		default:
			passed.Value = c.asEntered(a.Type, a.registers, a.Size)
		}
		list = append(list, passed)
	}
	return list
}

// asEntered shows an argument in registers as the callee found it. Only the general registers are remembered.
func (c *call) asEntered(t *ctype.Type, registers []x86.Reg, size int) Value {
	entered := c.state.CPU
	entered.R = c.shadow.R
	isGeneral := registers[0].Class() == x86.General
	switch isFresh := c.state.Steps == c.shadow.Step || c.function.Compiled != nil && c.pc < c.function.Compiled.Body; {
	case !isGeneral && !isFresh:
		return Value{IsSet: true, Text: registers[0].String()}
	case t != nil:
		return c.values().InRegisters(t, &entered, registers)
	case !isGeneral:
		return Float(entered.XMM[registers[0].Number()][0], 8)
	}
	return c.values().Number(entered.Reg(registers[0]), size)
}

// inferredPassed lists the registers that a function takes, and then its stack arguments.
func (c *call) inferredPassed(p passing, slots []Slot) []Passed {
	var list []Passed
	inputs := slices.Clone(c.function.Inputs)
	if p.convention != nil {
		order := slices.Concat(p.convention.IntegerRegisters, p.convention.FloatRegisters)
		inputs = slices.DeleteFunc(inputs, func(r x86.Reg) bool { return !slices.ContainsFunc(order, r.Is) })
		slices.SortFunc(inputs, func(a, b x86.Reg) int { return slices.IndexFunc(order, a.Is) - slices.IndexFunc(order, b.Is) })
	}
	for _, r := range inputs {
		if r.Class() == x86.General {
			list = append(list, Passed{r.String(), c.asEntered(nil, []x86.Reg{r}, r.Size())})
		} else {
			list = append(list, Passed{Value: Value{Text: r.String(), IsSet: true}})
		}
	}
	for _, slot := range slots {
		if slot.Role == Argument && !slot.Quiet && slot.Address > c.base {
			list = append(list, Passed{Value: slot.Value})
		}
	}
	return list
}

// pendingArgument labels a word in the caller's frame as what it is for the callee, before or after the call.
func (c *call) pendingArgument(site *facts.Site) (slot Slot, how reading, ok bool) {
	if via := site.CallsByHand; via != nil {
		slot = Slot{Size: int(c.word), Role: Temporary, Label: i18n.M("stack.return-address"), Inferred: true}
		return forCallee(slot, c.Program.NameAt(via.Callee)), asCode, true
	}
	via, offset := c.Facts.Argument(site)
	callee := site.Inside
	if via != nil {
		callee = c.Facts.Function(via.Callee, via.Callee)
	} else if offset = site.InsideOffset; callee == nil {
		return Slot{}, asNumber, false
	}
	slot, how = c.passingTo(callee, via).argumentAt(offset)
	return forCallee(slot, c.Program.NameAt(callee.Address)), how, true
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
		slots[i] = forCallee(slots[i], c.Program.NameAt(entry))
		slots[i].Quiet = process.PassesCommandLine(c.Program)
	}
	slots = slices.Grow(slots, len(c.Startup))
	for _, data := range slices.Backward(c.Startup) {
		if end := data.Address + uint64(data.Size); end > low {
			slots = append(slots, c.startupSlot(data, max(data.Address, low), end, len(slots) < longestRun))
		}
	}
	for i := range slots {
		slots[i].Quiet = slots[i].Quiet && !c.isTouched(slots[i].Address, slots[i].Size)
	}
	return slots
}

func (c *call) startupSlot(data process.StartupSlot, low, high uint64, isNear bool) Slot {
	slot, how := Slot{Role: Startup, Name: data.Name, Label: i18n.Raw(data.Name), Quiet: true}, asNumber
	switch {
	case data.Kind == process.SlotString:
		how = asText
	case data.Kind == process.SlotPadding:
		slot.Name, slot.Label, how = "padding", i18n.M("stack.padding"), asNothing
	case x86.RegNamed(data.Name) != x86.NoReg: // the made-up caller has a frame pointer
		slot, how = c.savedFramePointer(), asAddress
	case data.Name == "argc" || strings.HasPrefix(data.Name, "argv["):
		// A program that starts at its own entry point finds its arguments here.
		slot.Quiet = !isNear || c.Program.Start != program.AsProcess || c.state.Depth() > 0
	}
	slot.Address, slot.Size = low, int(high-low)
	return c.finish(slot, how)
}
