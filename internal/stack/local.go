package stack

import (
	"fmt"
	"iter"

	"stackglass/internal/facts"
	"stackglass/internal/i18n"
)

// cellSlots is the slot of a cell, or the slots of the array that it begins, which may run to limit.
func (c *call) cellSlots(cell *facts.Cell, address, limit uint64) []Slot {
	room := int(limit - address)
	slot, how, special := c.purposeOf(cell)
	if special && slot.Callee != "" {
		// One cell serves every call that the function makes, so ask what is in it now.
		slot, how = Slot{Role: Temporary, Label: i18n.M("stack.outgoing"), Inferred: true}, asNumber
		if writer := c.state.LastWriter(address); facts.IsSet(writer, c.shadow) {
			if now, nowHow, ok := c.pendingArgument(c.Facts.Site(writer.PC)); ok {
				slot, how = now, nowHow
			}
		}
	}
	if !special {
		number := c.layout().numbers[int64(address-c.base)]
		slot, how = Slot{Role: Local, Name: fmt.Sprint("local", number), Label: i18n.M("stack.local", "Number", number), Inferred: true}, readingOf(cell)
	}
	slot.Address, slot.Size = address, min(cell.Size, room)
	isWhole := cell.Element == 0 && (!cell.AddressTaken || special || cell.Size > 1 && !c.isSetAt(address+uint64(cell.Size), limit))
	switch {
	case isWhole && slot.Size > 0:
		return []Slot{c.finish(slot, how)}
	case cell.Element == 1 || cell.Element == 0 && c.looksLikeText(address, room):
		slot.Size = room
		return []Slot{c.finish(slot, asText)}
	}
	return c.elements(slot, how, cell, room)
}

func (c *call) isSetAt(address, limit uint64) bool {
	return address < limit && facts.IsSet(c.state.LastWriter(address), c.shadow)
}

// looksLikeText reports whether a buffer is still empty, or starts with two characters, or was filled byte by byte.
func (c *call) looksLikeText(address uint64, room int) bool {
	if room <= int(c.word) && !c.isSetAt(address, address+1) {
		return false
	}
	first, second := c.state.LastWriter(address), c.state.LastWriter(address+1)
	printable := func(b uint64) bool { return b >= ' ' && b <= '~' }
	return room > 1 && (first != second || !facts.IsSet(first, c.shadow) ||
		printable(c.state.PeekInt(address, 1)) && printable(c.state.PeekInt(address+1, 1)) && room > 4)
}

// elements cuts an array into its elements, folding the middle of a long one.
func (c *call) elements(array Slot, how reading, cell *facts.Cell, room int) []Slot {
	size := max(cell.Element, cell.Size)
	if size == 0 {
		size = max(c.writtenWith(array.Address, c.state.LastWriter(array.Address)), 4)
	}
	size = min(size, room)
	var slots []Slot
	for first, count := range c.runs(array.Address, size, room/size) {
		slot, suffix, shownAs := array, "", how
		switch {
		case count > 1:
			suffix, shownAs, slot.Folded = fmt.Sprintf("[%d..%d]", first, first+count-1), asNothing, true
		case room/size > 1:
			suffix = fmt.Sprintf("[%d]", first)
		}
		slot.Address, slot.Size = array.Address+uint64(first*size), count*size
		slot.Name, slot.Label = array.Name+suffix, i18n.M("stack.part", "Whole", array.Label, "Part", suffix)
		slots = append(slots, c.finish(slot, shownAs))
	}
	return slots
}

// runs yields an array's elements as first index and count. It gives them one by
// one, except in the middle of a long array, away from what the step touched.
func (d *drawing) runs(address uint64, size, length int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for i := 0; i < length; {
			count := 1
			if length > d.runLimit() && i >= runEnds && i < length-runEnds {
				count = length - runEnds - i
				for _, access := range d.Touched {
					if from := address + uint64(i*size); access.Address >= from && access.Address-from < uint64(count*size) {
						count = max(1, int(access.Address-from)/size)
					}
				}
			}
			if !yield(i, count) {
				return
			}
			i += count
		}
	}
}
