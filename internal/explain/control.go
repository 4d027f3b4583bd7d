package explain

import (
	"fmt"
	"strings"

	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/numeric"
	"stackglass/internal/process"
	"stackglass/internal/stack"
	"stackglass/internal/x86"
)

// transfer tells calls, returns and plain jumps.
func (t *teller) transfer() i18n.Message {
	op, arrived := t.Inst.Op, t.after.Frames[0].Function
	switch {
	case t.Calls():
		id, frame := "explain.call", t.After.Frame(t.After.Depth())
		if op == x86.JMP {
			id = "explain.call-by-hand"
		}
		return i18n.M(id, "Callee", t.program.NameAt(frame.Entry), "Address", t.values(t.After).Code(frame.ReturnTo).Text)
	case op == x86.CALL:
		return i18n.M("explain.read-own-address", "Address", numeric.Hex(t.After.PC))
	case op == x86.RET:
		return t.ret()
	case op != x86.JMP:
		return i18n.Message{}
	case t.Returns() && t.Before.Frame(t.After.Depth()+1).ReturnTo == t.After.PC:
		return i18n.M("explain.return-by-hand", "Caller", arrived)
	case t.Returns():
		return i18n.M("explain.jump-out", "Function", arrived, "Count", t.Before.Depth()-t.After.Depth())
	}
	if link := t.link(); !link.IsZero() {
		return i18n.M("explain.jump-and-link", "Target", t.codeAt(t.After.PC), "Back", t.codeAt(t.Before.PC+uint64(t.Inst.Len)), "Place", link)
	}
	if entered := t.program.FunctionAt(t.After.PC); arrived != t.function() && entered != nil && entered.Address == t.After.PC &&
		t.After.R[machine.SP] == t.After.Frame(t.After.Depth()).Slot {
		return i18n.M("explain.tail-call", "Callee", arrived, "Function", t.function(), "Caller", t.caller())
	}
	return i18n.M("explain.jump", "Target", t.codeAt(t.After.PC))
}

// link returns the register or variable in which the address after this jump was just put, if there is one.
func (t *teller) link() i18n.Message {
	back := t.Before.PC + uint64(t.Inst.Len)
	for n := t.Before.Steps; n > 0 && n+lookBack > t.Before.Steps && back != t.After.PC; n-- {
		in := t.run.Step(n).Inst
		if from := in.Args[1]; uint64(from.Value) == back && (in.Op == x86.LEA || in.Op == x86.MOV && from.Kind == x86.Immediate) {
			setter := newTeller(t.run, t.model, n)
			if kept := setter.operand(t.Before, setter.before, 0, false); kept.value.Number == back {
				return kept.place
			}
		}
	}
	return i18n.Message{}
}

func (t *teller) ret() i18n.Message {
	frame := t.Before.Frame(t.Before.Depth())
	if t.Before.Depth() == 0 {
		return i18n.M("explain.return-uncalled", "Address", t.values(t.After).Code(t.After.PC).Text, "Function", t.function())
	}
	if frame.ReturnTo != t.After.PC {
		return i18n.M("explain.return-elsewhere", "Address", t.values(t.After).Code(t.After.PC).Text, "Function", t.function())
	}
	var result i18n.Message
	if value, where := t.values(t.After).Result(t.before.Frames[0].Compiled, t.before.Frames[0].Result); where != "" {
		result = i18n.M("explain.with-result", "Place", where, "Value", value.Brief())
	}
	if removed := int(uint16(t.Inst.Args[0].Value)); removed > 0 {
		return i18n.M("explain.return-and-remove", "Caller", t.after.Frames[0].Function, "Result", result, "Count", removed)
	}
	return i18n.M("explain.return", "Caller", t.after.Frames[0].Function, "Result", result)
}

// service tells a library function or a system call.
func (t *teller) service() i18n.Message {
	s := t.Service
	call := s.Name
	if !s.Resumed {
		texts := make([]string, len(s.Arguments))
		for i, argument := range s.Arguments {
			texts[i] = argument.Text
		}
		call += "(" + strings.Join(texts, ", ") + ")"
	}
	var outcome i18n.Message
	switch {
	case s.Phase == process.Exited:
		outcome = i18n.M("explain.service-exits")
	case s.Phase == process.CallsBack:
		outcome = i18n.M("explain.service-calls", "Callee", t.after.Frames[0].Function)
	case s.Error != "":
		outcome = i18n.M("explain.service-fails", "Error", s.Error)
	case s.Result != "":
		outcome = i18n.M("explain.service-returns", "Value", s.Result)
	default:
		outcome = i18n.M("explain.service-done")
	}
	switch {
	case s.IsSystemCall:
		return i18n.M("explain.system-call", "Call", call, "Outcome", outcome)
	case s.Resumed:
		return i18n.M("explain.library-resumes", "Call", call, "Outcome", outcome)
	}
	sentence := i18n.M("explain.library", "Call", call, "Outcome", outcome)
	if reads := t.conversions(); len(reads) > 0 {
		return i18n.M("explain.with-conversions", "Sentence", sentence, "Reads", reads)
	}
	return sentence
}

// conversions says where each conversion of printf or scanf found its argument.
func (t *teller) conversions() (reads []i18n.Message) {
	const most = 12
	for _, argument := range t.Service.Arguments {
		if strings.HasPrefix(argument.Name, "%") && len(reads) < most {
			place := fmt.Sprintf("[%s+%d]", t.reg(machine.SP), argument.Address-t.After.R[machine.SP])
			if argument.Reg != x86.NoReg {
				place = stack.RegisterNames([]x86.Reg{argument.Reg}, int64(argument.Size))
			} else if _, slot := t.after.SlotAt(argument.Address); slot != nil && slot.Address == argument.Address {
				place = "[" + slot.Offset + "]"
			}
			reads = append(reads, i18n.M("explain.conversion", "Conversion", argument.Name, "Place", place))
		}
	}
	return reads
}
