package explain

import (
	"math"
	"math/big"
	"slices"
	"strings"

	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/numeric"
	"stackglass/internal/stack"
	"stackglass/internal/x86"
)

// move tells the instructions that copy a value or an address.
func (t *teller) move() i18n.Message {
	switch in := &t.Inst; in.Op {
	case x86.MOV:
		return t.copy(t.old(1), t.result())
	case x86.MOVZX:
		from := t.old(1)
		from.value = unsigned(from.value)
		return i18n.M("explain.zero-extend", "Object", from.object(), "To", t.result().place)
	case x86.MOVSX, x86.MOVSXD:
		return i18n.M("explain.sign-extend", "Object", t.old(1).object(), "To", t.result().place)
	case x86.CBW, x86.CWDE, x86.CDQE:
		size := map[x86.Op]int{x86.CBW: 1, x86.CWDE: 2, x86.CDQE: 4}[in.Op]
		return i18n.M("explain.sign-extend", "Object", t.oldRegister(x86.GPR(machine.AX, size)).object(), "To", x86.GPR(machine.AX, 2*size).String())
	case x86.CWD, x86.CDQ, x86.CQO:
		size := map[x86.Op]int{x86.CWD: 2, x86.CDQ: 4, x86.CQO: 8}[in.Op]
		return i18n.M("explain.sign-extend", "Object", t.oldRegister(x86.GPR(machine.AX, size)).object(), "To", pair(size))
	case x86.XCHG:
		return i18n.M("explain.exchange", "A", t.old(0).plain(), "B", t.old(1).plain())
	case x86.LEA:
		result := t.result()
		address := result.value.Number
		if int(in.Args[0].Size) == t.word && address >= 1<<12 && t.After.RegionAt(address) != nil || in.Args[1].Base.Is(x86.RBP) && t.roleAt(t.after, address) != "" {
			return i18n.M("explain.address-of", "Place", t.placeAt(t.after, address, -1), "Address", numeric.Hex(address), "To", result.place)
		}
		return i18n.M("explain.compute", "To", result.place, "Value", result.value.Brief())
	}
	return i18n.Message{}
}

func (t *teller) oldRegister(r x86.Reg) term {
	return term{i18n.Raw(r.String()), t.register(t.Before, r)}
}

// pair names the registers of a double-width number.
func pair(size int) string {
	if size == 1 {
		return "ax"
	}
	return x86.GPR(machine.DX, size).String() + ":" + x86.GPR(machine.AX, size).String()
}

func (t *teller) copy(from, to term) i18n.Message {
	dst, src := &t.Inst.Args[0], &t.Inst.Args[1]
	switch {
	case dst.Kind == x86.Memory:
		if _, slot := t.after.SlotAt(t.Before.Address(&t.Inst, dst)); slot != nil && slot.Register.Is(src.Reg) && slot.Role == stack.Argument {
			return i18n.M("explain.keep-argument", "Register", src.Reg.String(), "Value", from.value.Brief(), "Offset", slot.Offset)
		}
		return i18n.M("explain.store", "Object", from.object(), "To", to.place)
	case src.Kind == x86.Memory:
		_, slot := t.before.SlotAt(t.Before.Address(&t.Inst, src))
		if slot != nil && slot.Role == stack.SavedRegister && slot.Register == dst.Reg {
			return i18n.M("explain.restore", "Place", to.place, "Value", slot.Value.Brief())
		}
		if slot != nil && !slot.Value.IsSet {
			return i18n.M("explain.load-unset", "Place", from.place, "To", to.place, "Value", from.value.Brief())
		}
		return i18n.M("explain.load", "Object", from.object(), "To", to.place)
	case src.Kind == x86.Immediate:
		// NASM shortens mov rax, 1 to mov eax, 1, which sets all of rax just the same.
		if full := x86.GPR(dst.Reg.Number(), 8); dst.Size == 4 && strings.Contains(t.written(), " "+full.String()+",") {
			to.place, from.value = i18n.Raw(full.String()), t.register(t.After, full)
		}
		if name := t.values(t.After).Name(to.value.Number); name != "" && dst.Size >= 4 {
			return i18n.M("explain.address-of", "Place", name, "Address", numeric.Hex(to.value.Number), "To", to.place)
		}
		return i18n.M("explain.set", "To", to.place, "Value", from.brief())
	}
	return i18n.M("explain.copy", "Object", from.object(), "To", to.place)
}

// operations have a destination (To, Old), a source (Object, Other) and a result (Value).
var operations = map[x86.Op]string{
	x86.ADD: "explain.add", x86.ADC: "explain.add-with-carry", x86.SUB: "explain.subtract", x86.SBB: "explain.subtract-with-borrow",
	x86.AND: "explain.and", x86.OR: "explain.or", x86.XOR: "explain.xor", x86.IMUL: "explain.multiply",
	x86.INC: "explain.add", x86.DEC: "explain.subtract", x86.NEG: "explain.negate", x86.NOT: "explain.invert",
	x86.SHL: "explain.shift-left", x86.SHR: "explain.shift-right", x86.SAR: "explain.shift-right-signed",
	x86.ROL: "explain.rotate-left", x86.ROR: "explain.rotate-right",
}

func operation(id string, dst, src, result term) i18n.Message {
	return i18n.M(id, "To", dst.plain(), "Target", dst.object(), "Object", src.object(), "Other", src.plain(), "Value", result.value.Brief())
}

func (t *teller) arithmetic() i18n.Message {
	in := &t.Inst
	switch operands := len(in.Operands()); {
	case in.IsZeroing():
		return i18n.M("explain.set", "To", in.Args[0].Reg.String(), "Value", 0)
	case in.Op == x86.TEST && in.Args[0] == in.Args[1]:
		return i18n.M("explain.compare", "A", t.old(0).plain(), "B", 0)
	case in.Op == x86.TEST:
		a, b := t.old(0), t.old(1)
		showBits(&a, &b)
		return i18n.M("explain.test", "A", a.plain(), "B", b.plain())
	case in.Op == x86.CMP:
		return i18n.M("explain.compare", "A", t.old(0).plain(), "B", t.old(1).plain())
	case in.Op == x86.DIV || in.Op == x86.IDIV || in.Op == x86.MUL || in.Op == x86.IMUL && operands == 1:
		return t.wide()
	case in.Op == x86.IMUL && operands == 3:
		result := t.result()
		return i18n.M("explain.multiply-into", "To", result.place, "A", t.old(1).plain(), "B", t.old(2).plain(), "Value", result.value.Brief())
	case operations[in.Op] == "":
		return i18n.Message{}
	}
	dst, src, result := t.old(0), term{value: t.values(t.Before).Raw(1)}, t.result()
	if len(in.Operands()) > 1 {
		src = t.old(1)
	}
	switch in.Op {
	case x86.AND, x86.OR, x86.XOR:
		showBits(&dst, &src, &result)
	case x86.NOT, x86.ROL, x86.ROR:
		showBits(&dst, &result)
	case x86.SHR:
		dst.value, result.value = unsigned(dst.value), unsigned(result.value)
	}
	return operation(operations[in.Op], dst, src, result)
}

// showBits puts the numbers of a bitwise operation in hex, unless all are small enough to read in decimal.
func showBits(terms ...*term) {
	if slices.ContainsFunc(terms, func(t *term) bool { return t.value.Number > math.MaxInt8 }) {
		for _, t := range terms {
			t.value = stack.Value{IsSet: true, Number: t.value.Number, Text: numeric.Hex(t.value.Number)}
		}
	}
}

// wide tells multiplication and division with the accumulator.
func (t *teller) wide() i18n.Message {
	size, by := int(t.Inst.Args[0].Size), t.old(0)
	isSigned := t.Inst.Op == x86.IDIV || t.Inst.Op == x86.IMUL
	low, high := x86.GPR(machine.AX, size), x86.GPR(machine.DX, size)
	if size == 1 {
		high = x86.AH
	}
	number := func(state *machine.State, regs ...x86.Reg) string {
		return formatWide(state, regs, isSigned)
	}
	if !isSigned {
		by.value = unsigned(by.value)
	}
	if t.Inst.Op == x86.MUL || t.Inst.Op == x86.IMUL {
		factor := i18n.M("explain.term", "Place", low.String(), "Value", number(t.Before, low))
		return i18n.M("explain.multiply-into", "To", pair(size), "A", factor, "B", by.plain(), "Value", number(t.After, high, low))
	}
	return i18n.M("explain.divide", "Pair", pair(size), "Dividend", number(t.Before, high, low), "Divisor", by.plain(),
		"Low", low.String(), "Quotient", number(t.After, low), "High", high.String(), "Remainder", number(t.After, high))
}

// stringTurn tells one turn of a string instruction.
func (t *teller) stringTurn() i18n.Message {
	in, size := &t.Inst, t.Inst.Op.StringSize()
	counter := x86.GPR(machine.CX, int(in.AddrSize))
	switch {
	case size == 0:
		return i18n.Message{}
	case len(t.Accesses) == 0:
		return i18n.M("explain.repeat-none", "Register", counter.String())
	}
	at := func(i int) term {
		return t.inMemory(t.Before, t.before, t.Accesses[i].Address, size, false)
	}
	accumulator := t.oldRegister(x86.GPR(machine.AX, size))
	var turn i18n.Message
	switch in.Op.StringKind() {
	case x86.MOVSB:
		turn = i18n.M("explain.copy", "Object", at(0).object(), "To", at(1).place)
	case x86.STOSB:
		turn = i18n.M("explain.store", "Object", accumulator.object(), "To", at(0).place)
	case x86.LODSB:
		turn = i18n.M("explain.load", "Object", at(0).object(), "To", accumulator.place)
	case x86.CMPSB:
		turn = i18n.M("explain.compare", "A", at(0).plain(), "B", at(1).plain())
	default:
		turn = i18n.M("explain.compare", "A", accumulator.plain(), "B", at(0).plain())
	}
	switch {
	case in.Prefix&(x86.Rep|x86.Repne) == 0:
		return turn
	case t.After.PC == t.Before.PC:
		return i18n.M("explain.repeat-again", "Turn", turn, "Register", counter.String(), "Value", t.After.Reg(counter))
	}
	return i18n.M("explain.repeat-last", "Turn", turn)
}

// formatWide shows the number that registers hold together, the highest first.
func formatWide(state *machine.State, regs []x86.Reg, isSigned bool) string {
	number := new(big.Int).SetUint64(state.Reg(regs[0]))
	if isSigned {
		number.SetInt64(x86.SignExtend(state.Reg(regs[0]), regs[0].Size()))
	}
	for _, r := range regs[1:] {
		number.Add(number.Lsh(number, uint(8*r.Size())), new(big.Int).SetUint64(state.Reg(r)))
	}
	return number.String()
}
