package stack

import (
	"fmt"
	"slices"
	"strings"

	"stackglass/internal/facts"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/x86"
)

// call is one frame of the shadow call stack, with what is known of it.
type call struct {
	*drawing
	shadow       machine.Frame
	depth        int
	function     *facts.Function
	base         uint64   // the address of offset 0
	framePointer uint64   // 0 unless it has set one up
	pc           uint64   // where it has got to
	variables    []placed // of a compiled function
}

func (d *drawing) call(depth int) *call {
	if known := d.calls[depth]; known != nil {
		return known
	}
	c := &call{drawing: d, shadow: d.state.Frame(depth), depth: depth}
	progress := d.state.ProgressAt(depth)
	pc, bp, sp := progress.PC, progress.FramePointer, progress.StackPointer
	if depth == d.state.Depth() {
		sp = d.sp
	}
	c.function, c.base = d.Facts.Function(pc, c.shadow.Entry), facts.Base(d.state, c.shadow)
	if bp >= sp && bp < c.base && (int64(bp-c.base) == c.function.FramePointer || facts.FramePointerAt(d.state, c.shadow, bp, sp)) {
		c.framePointer = bp
	}
	if c.pc = pc; c.function.Compiled != nil {
		c.variables = d.values().place(c.function.Compiled, c.base, pc)
	}
	d.calls[depth] = c
	return c
}

func (c *call) name() string {
	if symbol := c.Program.FunctionAt(c.pc); symbol != nil && c.depth == 0 {
		return symbol.Name // a root is entered wherever the stack was switched
	}
	return c.Program.NameAt(c.function.Address)
}

func joinNames(names []string) string {
	const most = 3
	if len(names) > most {
		names = append(names[:most], "...")
	}
	return strings.Join(names, ", ")
}

// frame builds the frame whose lowest byte is at low, and returns where the next one starts.
func (c *call) frame(low uint64, redZone []Slot) (Frame, uint64) {
	frame := Frame{Function: c.name(), Depth: c.depth, Result: c.function.Result, Compiled: c.function.Compiled}
	if symbol := c.Program.SymbolAt(c.function.Address); symbol != nil {
		frame.BuiltIn = symbol.BuiltIn
	}
	var slots []Slot
	if end := c.base; c.Program.ImportAt(c.function.Address) == nil {
		slots = c.body(low, end)
	} else if low < end {
		slots = []Slot{c.finish(Slot{Address: low, Size: int(end - low), Role: Local, Label: i18n.M("stack.library")}, asNothing)}
	}
	end := max(low, c.base)
	if c.depth == 0 {
		slots = slices.Insert(c.startupSlots(end), 0, slots...)
	} else {
		if c.function.Address != c.shadow.Entry {
			frame.Entered = c.Program.NameAt(c.shadow.Entry)
		}
		if end == c.base {
			slots, end = append(slots, c.returnSlot()), end+c.word
		}
		passing := c.passing()
		slots, end = append(slots, c.argumentSlots(passing, c.base+c.word, end, c.argumentsEnd())...), max(end, c.argumentsEnd())
		frame.Convention, frame.Arguments = passing.convention, c.passed(passing, slices.Concat(slots, redZone))
	}
	slices.Reverse(slots)
	frame.Slots = slots
	return frame, end
}

func (c *call) returnSlot() Slot {
	slot := c.finish(Slot{Address: c.base, Size: int(c.word), Role: ReturnAddress, Label: i18n.M("stack.return-address")}, asCode)
	if slot.Value.Number != c.shadow.ReturnTo {
		slot.Value.Remark = i18n.M("stack.overwritten", "Was", c.values().Code(c.shadow.ReturnTo).Text)
	}
	return slot
}

// reading is how to show a slot's bytes.
type reading uint8

const (
	asNumber reading = iota
	asFloat
	asCode
	asAddress
	asText
	asNothing
)

// finish fills in a slot's offset, writer and value.
func (c *call) finish(slot Slot, how reading) Slot {
	register, from := x86.GPR(machine.SP, int(c.word)), c.state.R[machine.SP]
	if c.framePointer != 0 {
		register, from = x86.GPR(machine.BP, int(c.word)), c.framePointer
	}
	if slot.Offset = register.String(); slot.Address != from {
		slot.Offset += fmt.Sprintf("%+d", int64(slot.Address-from))
	}

	const enough = 64   // bytes to look at, in a slot that stands for a long run
	var setBytes uint64 // a bit for each
	for i := range uint64(min(slot.Size, enough)) {
		writer := c.state.LastWriter(slot.Address + i)
		if c.isSet(slot.Address+i, writer) {
			setBytes |= 1 << i
		}
		if writer.Known && (!slot.Writer.Known || writer.Step > slot.Writer.Step) {
			slot.Writer = writer
		}
	}
	if slot.Type != nil && slot.Type.Size() > int64(slot.Size) {
		slot.Type = nil // the stack pointer cuts it in two
	}
	switch values, set := c.values(), setBytes != 0; {
	case slot.Type != nil:
		c.typed(&slot)
	case how == asNothing:
		slot.Value = Value{Remark: i18n.M("common.bytes", "Count", slot.Size), IsSet: set}
	case !set && how != asCode:
		slot.Value = Value{Remark: i18n.M("stack.not-set")}
	case how == asNumber && slot.Size <= 8 && setBytes != 1<<slot.Size-1:
		slot.Value = values.partlySet(slot.Address, slot.Size, setBytes)
	case (how == asCode || how == asAddress) && slot.Size > 8:
		slot.Value = values.bytes(slot.Address, slot.Size)
	case how == asCode:
		slot.Value = values.Code(c.state.PeekInt(slot.Address, slot.Size))
	case how == asAddress:
		slot.Value = values.Raw(c.state.PeekInt(slot.Address, slot.Size))
	case how == asText:
		slot.Value = values.Text(slot.Address, slot.Size)
	default:
		slot.Value = values.InMemory(slot.Address, slot.Size, how == asFloat)
	}
	return slot
}

// isSet judges a byte above the return address by the caller, whose frame it was written in.
func (c *call) isSet(address uint64, writer machine.Writer) bool {
	if address >= c.base && c.depth > 0 {
		return facts.IsSet(writer, c.state.Frame(c.depth-1))
	}
	return facts.IsSet(writer, c.shadow)
}

// isTouched reports whether the step read or wrote any of size bytes at address.
func (d *drawing) isTouched(address uint64, size int) bool {
	return slices.ContainsFunc(d.Touched, func(a machine.Access) bool { return a.Overlaps(address, size) })
}
