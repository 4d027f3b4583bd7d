package explain

import (
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/numeric"
	"stackglass/internal/stack"
	"stackglass/internal/x86"
)

// stackPointer tells the instructions that set the stack pointer or the frame pointer.
func (t *teller) stackPointer() i18n.Message {
	in, function := &t.Inst, t.function()
	oldSP, sp := t.Before.R[machine.SP], t.After.R[machine.SP]
	switch {
	case t.SwitchesStack():
		return i18n.M("explain.switch-stack", "Register", t.reg(machine.SP), "Address", numeric.Hex(sp))
	case in.Op == x86.ENTER:
		return i18n.M("explain.enter", "Caller", t.caller(), "Function", function, "Count", int(uint16(in.Args[0].Value)))
	case in.Op == x86.LEAVE && t.roleAt(t.before, t.Before.R[machine.BP]) == stack.SavedFramePointer:
		if oldSP == t.Before.R[machine.BP] {
			return i18n.M("explain.restore-frame-pointer", "Caller", t.caller())
		}
		return i18n.M("explain.leave", "Function", function, "Caller", t.caller())
	case in.Op == x86.MOV && in.Args[0].IsReg(x86.RBP) && in.Args[1].IsReg(x86.RSP) && int(in.Args[0].Size) == t.word:
		return i18n.M("explain.set-frame-pointer", "Function", function, "Register", t.reg(machine.BP))
	case !in.Args[0].IsReg(x86.RSP) || in.Op == x86.PUSH || in.Op == x86.POP || int(in.Args[0].Size) != t.word:
		return i18n.Message{}
	case in.Op == x86.AND && in.Args[1].Value < 0 && in.Args[1].Value&-in.Args[1].Value == -in.Args[1].Value:
		return i18n.M("explain.align", "Register", t.reg(machine.SP), "Multiple", -in.Args[1].Value)
	case sp < t.After.Stack().Low && in.Op != x86.SUB || sp > t.After.Stack().High || sp == oldSP && in.Op != x86.MOV:
		return i18n.Message{}
	case sp < oldSP:
		return t.reserve(sp, oldSP)
	case sp == oldSP:
		return i18n.M("explain.release-nothing", "Register", t.reg(machine.SP))
	case in.Op == x86.MOV && in.Args[1].IsReg(x86.RBP):
		return i18n.M("explain.release-locals", "Function", function, "Register", t.reg(machine.SP))
	}
	if slot := firstSlot(t.before, oldSP, sp, func(s *stack.Slot) bool { return s.Callee != "" }); slot != nil &&
		firstSlot(t.before, oldSP, sp, isLocal) == nil {
		return i18n.M("explain.remove-arguments", "Callee", slot.Callee, "Count", sp-oldSP)
	}
	return i18n.M("explain.release", "Count", sp-oldSP)
}

// isLocal takes in the room for a variable that is not in scope, which is padding with a name.
func isLocal(s *stack.Slot) bool {
	return s.Role == stack.Local || s.Role == stack.Padding && s.Name != ""
}

func (t *teller) reserve(low, high uint64) i18n.Message {
	if firstSlot(t.after, low, high, isLocal) != nil {
		return i18n.M("explain.reserve-locals", "Count", high-low, "Function", t.function())
	}
	return i18n.M("explain.reserve", "Count", high-low)
}

// firstSlot returns a slot of the innermost frame, from low to high, that is wanted.
func firstSlot(picture *stack.Picture, low, high uint64, wanted func(*stack.Slot) bool) *stack.Slot {
	slots := picture.Frames[0].Slots
	for i := len(slots) - 1; i >= 0; i-- {
		if slot := &slots[i]; slot.Address >= low && slot.Address < high && wanted(slot) {
			return slot
		}
	}
	return nil
}

func (t *teller) roleAt(picture *stack.Picture, address uint64) stack.Role {
	if _, slot := picture.SlotAt(address); slot != nil {
		return slot.Role
	}
	return ""
}

func (t *teller) pushOrPop() i18n.Message {
	switch t.Inst.Op {
	case x86.PUSH:
		return t.push()
	case x86.POP:
		return t.pop()
	case x86.PUSHA, x86.PUSHAD:
		return i18n.M("explain.save-all")
	case x86.POPA, x86.POPAD:
		return i18n.M("explain.restore-all")
	case x86.PUSHF, x86.PUSHFD, x86.PUSHFQ:
		return i18n.M("explain.save-flags")
	case x86.POPF, x86.POPFD, x86.POPFQ:
		return i18n.M("explain.restore-flags")
	}
	return i18n.Message{}
}

func (t *teller) push() i18n.Message {
	pushed := t.old(0)
	_, slot := t.after.SlotAt(t.After.R[machine.SP])
	switch {
	case slot == nil:
	case slot.Role == stack.SavedFramePointer:
		return i18n.M("explain.save-frame-pointer", "Caller", t.caller())
	case slot.Role == stack.SavedRegister:
		return i18n.M("explain.save", "Object", term{pushed.place, slot.Value}.object())
	case slot.Callee != "" || slot.Role == stack.Local:
		return i18n.M("explain.push-as", "Object", pushed.object(), "Slot", slot.Label)
	}
	return i18n.M("explain.push", "Object", pushed.object())
}

func (t *teller) pop() i18n.Message {
	sp, popped := t.Before.R[machine.SP], t.result()
	if t.Inst.Args[0].Kind == x86.Memory {
		written := t.Accesses[len(t.Accesses)-1]
		popped = t.inMemory(t.After, t.after, written.Address, written.Size, false)
	}
	_, slot := t.before.SlotAt(sp)
	switch {
	case slot == nil || slot.Role == stack.Temporary || slot.Role == stack.Padding:
		return i18n.M("explain.pop-top", "Value", popped.brief(), "To", popped.place)
	case slot.Role == stack.SavedFramePointer && t.Inst.Args[0].Reg == slot.Register:
		return i18n.M("explain.restore-frame-pointer", "Caller", t.caller())
	case slot.Role == stack.SavedRegister && t.Inst.Args[0].Reg == slot.Register:
		return i18n.M("explain.restore", "Place", popped.place, "Value", slot.Value.Brief())
	case slot.Role == stack.ReturnAddress:
		popped.value = slot.Value
	}
	return i18n.M("explain.pop", "Object", term{t.placeAt(t.before, sp, t.word), popped.value}.object(), "To", popped.place)
}
