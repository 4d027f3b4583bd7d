package stack

import (
	"slices"

	"stackglass/internal/i18n"
)

// deadWords is how many of the words that were last popped are shown.
const deadWords = 2

// redZone returns what the innermost function keeps below the stack pointer, high address first.
func (c *call) redZone() []Slot {
	lowest := c.base + uint64(c.function.RedZone)
	if compiled := c.function.Compiled; compiled != nil && compiled.UsesRedZone && len(c.variables) > 0 {
		lowest = c.variables[0].address
	}
	hasFrame := c.function.FramePointer == 0 || c.framePointer != 0
	if lowest == c.base || lowest >= c.sp || c.sp-lowest > uint64(c.Program.Convention.RedZone) || c.sp > c.base || !hasFrame {
		return nil
	}
	slots := c.body(lowest, c.sp)
	slices.Reverse(slots)
	return slots
}

// dead returns the words below low that were last popped, and those that this step touched, high address first.
func (c *call) dead(low uint64) []Slot {
	bottom := c.state.Stack().Low
	isJunk := func(address uint64) bool { return c.Program.ImportAt(c.state.LastWriter(address).PC) != nil }
	var addresses []uint64
	for at := low - c.word; len(addresses) < deadWords && at >= bottom && at < low && c.state.LastWriter(at).Known; at -= c.word {
		if isJunk(at) && !c.isTouched(at, 1) {
			break
		}
		addresses = append(addresses, at)
	}
	for _, access := range c.Touched {
		const nearby = 1024
		if distance := low - access.Address; access.Address < low && access.Address >= bottom && distance < nearby && (!access.Write || !isJunk(access.Address)) {
			addresses = append(addresses, low-(distance+c.word-1)/c.word*c.word)
		}
	}
	slices.Sort(addresses)
	var slots []Slot
	for _, at := range slices.Backward(slices.Compact(addresses)) {
		slot := c.finish(Slot{Address: at, Size: int(c.word), Label: i18n.M("stack.dead")}, asNothing)
		// What a ret has just taken is shown, whoever wrote it.
		if slot.Value = c.values().InMemory(at, int(c.word), false); isJunk(at) && slot.Value.Number != c.state.PC {
			slot.Value = Value{IsSet: true, Remark: i18n.M("stack.left-by", "Name", c.Program.ImportAt(c.state.LastWriter(at).PC).Name)}
		}
		slots = append(slots, slot)
	}
	return slots
}
