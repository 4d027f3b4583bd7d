package stack

import (
	"slices"
	"sort"

	"stackglass/internal/facts"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/x86"
)

const (
	// A run of more than longestRun like slots is folded, but for runEnds at either end.
	longestRun = 16
	runEnds    = 3
	// lookAhead is how many words of an unnamed stretch are searched for one that was pushed.
	lookAhead = 64
)

// body cuts a frame's own bytes from low to high into slots, low address first.
func (c *call) body(low, high uint64) []Slot {
	var slots []Slot
	temporaries := 0 // in a row
	for at := low; at < high; {
		limit := c.nextBoundary(at, high)
		var next []Slot
		slot, how, pushed := c.pushedAt(at)
		switch cell, variable := c.cellAt(at), c.variableAt(at); {
		case variable != nil:
			next, pushed = []Slot{c.variableSlot(variable, at, high)}, false
		case pushed:
			slot.Size = int(min(uint64(slot.Size), limit-at))
			next = []Slot{c.finish(slot, how)}
		case cell != nil:
			next = c.cellSlots(cell, at, c.stretchEnd(at, limit))
		default:
			next = []Slot{c.unnamedAt(at, limit)}
		}
		slots = append(slots, next...)
		at = next[len(next)-1].Address + uint64(next[len(next)-1].Size)

		if temporaries++; !pushed && next[0].Role != Temporary {
			temporaries = 0
		}
		if end := c.nextTouched(at, limit) - longestRun/2*c.word; temporaries >= c.runLimit()/2 && int64(end-at) > int64(runEnds*c.word) {
			fold := Slot{Address: at, Size: int(end - at), Role: Temporary, Label: i18n.M("stack.more"), Folded: true}
			slots, at, temporaries = append(slots, c.finish(fold, asNothing)), end, 0
		}
	}
	return slots
}

func (d *drawing) runLimit() int {
	if d.Expand {
		return MaxExpanded
	}
	return longestRun
}

func (c *call) cellAt(address uint64) *facts.Cell {
	if _, found := slices.BinarySearch(c.layout().offsets, int64(address-c.base)); found {
		return c.function.Cells[int64(address-c.base)]
	}
	return nil
}

// nextBoundary returns where the next cell or the saved frame pointer starts after address, or high.
func (c *call) nextBoundary(address, high uint64) uint64 {
	offsets := c.layout().offsets
	if i, _ := slices.BinarySearch(offsets, int64(address-c.base)+1); i < len(offsets) {
		high = min(high, c.base+uint64(offsets[i]))
	}
	if i := sort.Search(len(c.variables), func(i int) bool { return c.variables[i].address > address }); i < len(c.variables) {
		high = min(high, c.variables[i].address)
	}
	if c.framePointer > address {
		high = min(high, c.framePointer)
	}
	return high
}

// nextTouched returns the first address from low on that the step touched, rounded down to a word from low, or high.
func (d *drawing) nextTouched(low, high uint64) uint64 {
	for _, access := range d.Touched {
		if access.Address >= low {
			high = min(high, access.Address-(access.Address-low)%d.word)
		}
	}
	return high
}

// stretchEnd returns where the bytes from address on stop being free of pushed words, at limit at the latest.
func (c *call) stretchEnd(address, limit uint64) uint64 {
	at := address + c.word - (address-c.base)%c.word // words lie as the return address does
	for n := 0; at < limit; at, n = at+c.word, n+1 {
		if n == lookAhead && limit-at > lookAhead*c.word {
			at += (limit - at - lookAhead*c.word) &^ (c.word - 1)
		}
		if _, _, pushed := c.pushedAt(at); pushed {
			return at
		}
	}
	return limit
}

// pushedAt labels the word at address by the instruction that wrote it, if that says more than its offset does.
func (c *call) pushedAt(address uint64) (slot Slot, how reading, ok bool) {
	writer := c.state.LastWriter(address)
	site := c.Facts.Site(writer.PC)
	switch {
	case address == c.framePointer:
		slot, how = c.savedFramePointer(), asAddress
	case !facts.IsSet(writer, c.shadow) || site.Named && c.cellAt(address) != nil:
		return Slot{}, asNumber, false
	case site.Unchanged && site.Stores.Is(x86.RBP) && int64(address-c.base) == c.function.FramePointer:
		slot, how = c.savedFramePointer(), asAddress
	default:
		if slot, how, ok = c.pendingArgument(site); ok && (site.Pushes || c.cellAt(address) == nil) {
			slot.Address = address
			return slot, how, true
		}
		if !site.Pushes {
			return Slot{}, asNumber, false
		}
		slot, how = c.pushedValue(address, writer, site)
	}
	slot.Address, slot.Size = address, max(c.writtenWith(address, writer), 1)
	if slot.Role == SavedFramePointer {
		slot.Size = int(c.word)
	}
	return slot, how, true
}

// writtenWith returns how many bytes of a word, from address up, one write set.
func (c *call) writtenWith(address uint64, writer machine.Writer) int {
	n := 1
	for n < int(c.word) && c.state.LastWriter(address+uint64(n)) == writer {
		n++
	}
	return n
}

func (c *call) savedFramePointer() Slot {
	r := x86.GPR(machine.BP, int(c.word))
	return Slot{Role: SavedFramePointer, Name: r.String(), Register: r, Label: i18n.M("stack.saved", "Register", r.String())}
}

func savedRegister(r x86.Reg) Slot {
	return Slot{Role: SavedRegister, Name: r.String(), Register: r, Label: i18n.M("stack.saved", "Register", r.String()), Inferred: true}
}

func (c *call) pushedValue(address uint64, writer machine.Writer, site *facts.Site) (Slot, reading) {
	if c.Facts.Saves(site) {
		return savedRegister(site.Stores), asAddress
	}
	if c.depth > 0 && c.state.PeekInt(address, int(c.word)) == c.shadow.ReturnTo {
		return Slot{Role: Temporary, Label: i18n.M("stack.return-address-copy"), Inferred: true}, asCode
	}
	in, _ := c.state.Decode(writer.PC)
	switch in.Op {
	case x86.PUSHF, x86.PUSHFD, x86.PUSHFQ:
		return Slot{Role: SavedRegister, Name: "eflags", Label: i18n.M("stack.saved", "Register", "eflags")}, asAddress
	case x86.PUSHAD:
		number := 0 // the registers go in order, so count those above
		for number < machine.DI && c.state.LastWriter(address+4*uint64(number+1)) == writer {
			number++
		}
		slot := savedRegister(x86.GPR(number, 4))
		slot.Inferred = false
		return slot, asAddress
	}
	return Slot{Role: Temporary, Label: i18n.M("stack.temporary")}, asNumber
}

// unnamedAt is bytes that no instruction names: a word that something wrote, or all that nothing has.
func (c *call) unnamedAt(address, limit uint64) Slot {
	isFixed := false // in the part of a compiled frame that its prologue reserves
	if function := c.function.Compiled; function != nil {
		bottom := c.base + uint64(bottomOf(function))
		if isFixed = address >= bottom; !isFixed {
			limit = min(limit, bottom)
		}
	}
	end := c.stretchEnd(address, limit)
	at := address
	for n := 0; at < end && !facts.IsSet(c.state.LastWriter(at), c.shadow); at, n = at+1, n+1 {
		if uint64(n) == lookAhead*c.word {
			at = max(at, c.nextTouched(at, end)-1)
		}
	}
	if at > address {
		slot := c.finish(Slot{Address: address, Size: int(at - address), Role: Padding, Label: i18n.M("stack.reserved")}, asNumber)
		if isFixed {
			slot.Label = i18n.M("stack.padding")
			slot = c.finish(slot, asNothing)
		} else if slot.Size != int(c.word) {
			slot.Label = i18n.M("stack.reserved-bytes", "Count", slot.Size)
		}
		return slot
	}
	size := min(end-address, c.word-(address-c.base)%c.word)
	slot := Slot{Address: address, Size: int(size), Role: Temporary, Label: i18n.M("stack.temporary")}
	if function := c.function.Compiled; function != nil && function.UsesAlloca && !isFixed {
		slot.Label, slot.Inferred = i18n.M("stack.from-alloca"), true
	}
	return c.finish(slot, asNumber)
}
