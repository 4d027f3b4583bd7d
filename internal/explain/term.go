package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/numeric"
	"stackglass/internal/program"
	"stackglass/internal/stack"
	"stackglass/internal/x86"
)

// term is an operand: where it is, and what it holds.
type term struct {
	place i18n.Message // zero for a constant
	value stack.Value
}

// object words the term as what a verb acts on. In Korean that includes the particle.
func (t term) object() i18n.Message {
	if t.place.IsZero() {
		return i18n.M("explain.constant-object", "Value", t.brief())
	}
	return i18n.M("explain.object", "Place", t.place, "Value", t.brief())
}

// brief words the value. A pointer to text is not the text, which a beginner could not tell from the quotes alone.
func (t term) brief() i18n.Message {
	if target := t.value.Target; strings.Contains(target, `"`) && target[0] != '\'' {
		return i18n.M("explain.address-of-text", "Text", t.value.Brief())
	}
	return t.value.Brief()
}

func (t term) plain() i18n.Message {
	if t.place.IsZero() {
		return t.brief()
	}
	return i18n.M("explain.term", "Place", t.place, "Value", t.brief())
}

// old returns operand i as the step found it, and result the destination as the step left it.
func (t *teller) old(i int) term { return t.operand(t.Before, t.before, i, false) }

func (t *teller) result() term { return t.operand(t.After, t.after, 0, false) }

func (t *teller) operand(state *machine.State, picture *stack.Picture, i int, isFloat bool) term {
	switch o := &t.Inst.Args[i]; o.Kind {
	case x86.Register:
		return term{i18n.Raw(o.Reg.String()), t.register(state, o.Reg)}
	case x86.Memory:
		address := t.Before.Address(&t.Inst, o)
		return t.inMemory(state, picture, address, int(o.Size), isFloat)
	default:
		size := int(t.Inst.Args[0].Size)
		if size == 0 || size > 8 {
			size = t.word
		}
		return term{value: t.constant(t.values(state).Number(uint64(o.Value), size))}
	}
}

// constant words an immediate operand so that the reader finds in it what the source says.
func (t *teller) constant(value stack.Value) stack.Value {
	switch written := t.written(); {
	case value.Target != "" && value.Target[0] != '\'' && value.Target[0] != '&' && !strings.Contains(value.Target, `"`):
		return stack.Value{IsSet: true, Number: value.Number, Remark: i18n.M("explain.address-of-text", "Text", value.Target)}
	case strings.HasPrefix(value.Text, "-") && written != "" && !strings.Contains(written[strings.LastIndex(written, "]")+1:], "-"):
		both := i18n.M("explain.or-signed", "Value", t.values(t.Before).Raw(value.Number).Text, "Signed", value.Text)
		return stack.Value{IsSet: true, Number: value.Number, Remark: both}
	}
	return value
}

// written returns the instruction as its assembly source has it, in lower case; "" if it has no such source.
func (t *teller) written() string {
	if line := t.program.LineAt(t.Before.PC); line != nil && t.before.Frames[0].Compiled == nil {
		return strings.ToLower(line.Text)
	}
	return ""
}

// inMemory shows size bytes at address: by their C type, if they are just one variable or part of one.
func (t *teller) inMemory(state *machine.State, picture *stack.Picture, address uint64, size int, isFloat bool) term {
	values := t.values(state)
	found := term{t.placeAt(picture, address, size), values.InMemory(address, size, isFloat)}
	_, typ := values.Variable(address, int64(size))
	if _, slot := picture.SlotAt(address); slot != nil && slot.Address == address && slot.Type != nil && slot.Type.IsScalar() {
		typ = slot.Type
	}
	if typ != nil && typ.IsScalar() && typ.Size() == int64(size) {
		found.value = values.Typed(typ, address)
	}
	return found
}

func (t *teller) register(state *machine.State, r x86.Reg) stack.Value {
	switch r.Class() {
	case x86.XMM:
		xmm := state.XMM[r.Number()]
		if size := scalarSize(t.Inst.Op); size != 0 {
			return stack.Float(xmm[0], size)
		}
		return stack.Value{IsSet: true, Number: xmm[0], Text: fmt.Sprintf("0x%016x%016x", xmm[1], xmm[0])}
	case x86.X87:
		value, _ := state.ST(r.Number())
		return stack.Extended(value)
	}
	return t.values(state).Number(state.Reg(r), r.Size())
}

// placeAt names memory: by its slot, else by its symbol, else by its address.
func (t *teller) placeAt(picture *stack.Picture, address uint64, size int) i18n.Message {
	variable, _ := t.values(t.Before).Variable(address, int64(size))
	if frame, slot := picture.SlotAt(address); slot != nil {
		place := slotName(slot, address)
		if slot.Role == stack.Local && variable != "" {
			return i18n.Raw(strings.TrimPrefix(variable, t.ownPrefix(frame, picture)))
		}
		if offset := address - slot.Address; size > 1 && slot.Size > max(size, t.word) && (slot.Role == stack.Local || slot.Role == stack.Argument) {
			place = i18n.M("explain.bytes-of", "Offset", offset, "Last", offset+uint64(size)-1, "Slot", slot.Label)
		}
		if frame.Depth != picture.Frames[0].Depth && slot.Role != stack.Startup && slot.Callee == "" {
			return i18n.M("explain.in-frame", "Function", frame.Function, "Slot", place)
		}
		return place
	}
	if bounds := t.Before.Stack(); address >= bounds.Low && address < t.Before.R[machine.SP] {
		return i18n.M("explain.below-stack-pointer", "Address", numeric.Hex(address), "Register", t.reg(machine.SP))
	}
	if name := cmp.Or(variable, t.values(t.Before).Name(address)); name != "" {
		return i18n.Raw(name)
	}
	if region := t.Before.RegionAt(address); region != nil && region.Name == machine.HeapRegion {
		return i18n.Raw(fmt.Sprintf("heap+%d", address-region.Start))
	}
	return i18n.M("explain.memory", "Address", numeric.Hex(address))
}

// ownPrefix is what to leave off the name of a variable in a frame: nothing, unless that is the innermost.
func (t *teller) ownPrefix(frame *stack.Frame, picture *stack.Picture) string {
	if frame.Depth == picture.Frames[0].Depth {
		return frame.Function + "."
	}
	return ""
}

func slotName(slot *stack.Slot, address uint64) i18n.Message {
	switch slot.Role {
	case stack.ReturnAddress:
		return i18n.M("explain.the-return-address")
	case stack.SavedFramePointer, stack.SavedRegister:
		return i18n.M("explain.the-saved", "Register", slot.Name)
	case stack.Temporary, stack.Padding, stack.ShadowSpace:
		if address != slot.Address {
			return i18n.M("explain.stack-at", "Address", numeric.Hex(address))
		}
		return i18n.M("explain.slot-at", "Offset", slot.Offset)
	}
	if address != slot.Address {
		return i18n.M("explain.byte-of", "Offset", address-slot.Address, "Slot", slot.Label)
	}
	return slot.Label
}

// codeAt names a place that control goes to.
func (t *teller) codeAt(address uint64) string {
	if symbol := t.program.SymbolAt(address); symbol != nil && symbol.Address == address {
		if local, ok := strings.CutPrefix(symbol.Name, t.function()+"."); ok {
			return "." + local
		}
		return symbol.Name
	}
	if line := t.program.LineAt(address); line != nil {
		return line.Span.Place()
	}
	// A label after the last instruction lies in no segment.
	if i := slices.IndexFunc(t.program.Symbols, func(s program.Symbol) bool { return s.Address == address }); i >= 0 {
		return t.program.Symbols[i].Name
	}
	return t.program.NameAt(address)
}
