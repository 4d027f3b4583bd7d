package stack

import (
	"maps"
	"slices"

	"stackglass/internal/facts"
)

// layout is a function's cells below its return address, in order, with the locals numbered.
type layout struct {
	offsets []int64       // low to high; none lies inside another
	numbers map[int64]int // from 1, nearest the return address first
}

func (c *call) layout() *layout {
	if known := c.layouts[c.function]; known != nil {
		return known
	}
	l := &layout{numbers: map[int64]int{}}
	var end int64
	for _, offset := range slices.Sorted(maps.Keys(c.function.Cells)) {
		if c.function.Compiled == nil && offset < 0 && offset != c.function.FramePointer && (len(l.offsets) == 0 || offset >= end) {
			l.offsets, end = append(l.offsets, offset), offset+int64(c.function.Cells[offset].Size)
		}
	}
	for _, offset := range slices.Backward(l.offsets) {
		if _, _, special := c.purposeOf(c.function.Cells[offset]); !special {
			l.numbers[offset] = len(l.numbers) + 1
		}
	}
	c.layouts[c.function] = l
	return l
}

// purposeOf labels a cell that is not a local: a saved register, a copy of a register argument, or an outgoing argument.
func (c *call) purposeOf(cell *facts.Cell) (slot Slot, how reading, ok bool) {
	if cell.Writer == 0 {
		return Slot{}, asNumber, false
	}
	site := c.Facts.Site(cell.Writer)
	if c.Facts.Saves(site) {
		return savedRegister(site.Stores), asAddress, true
	}
	if site.Unchanged {
		if slot, ok = c.passing().registerArgument(site.Stores); ok {
			return slot, readingOf(cell), true
		}
	}
	if !cell.Read && !cell.AddressTaken {
		return c.pendingArgument(site)
	}
	return Slot{}, asNumber, false
}

func readingOf(cell *facts.Cell) reading {
	if cell.IsFloat {
		return asFloat
	}
	return asNumber
}
