package explain

import (
	"strconv"
	"strings"

	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/stack"
	"stackglass/internal/x86"
)

// lookBack is how many steps back the cause of a jump is looked for.
const lookBack = 8

// conditional tells the instructions that test something, and why the test came out as it did.
func (t *teller) conditional() i18n.Message {
	in := &t.Inst
	counter := x86.GPR(machine.CX, int(in.AddrSize))
	switch in.Op {
	case x86.LOOP, x86.LOOPE, x86.LOOPNE:
		id := "explain.loop-again"
		if t.After.Reg(counter) == 0 {
			id = "explain.loop-ends"
		} else if t.After.PC != uint64(in.Args[0].Value) {
			cond := map[x86.Op]x86.Cond{x86.LOOPE: x86.NotEqual, x86.LOOPNE: x86.Equal}[in.Op]
			return i18n.M("explain.loop-ends-early", "Register", counter.String(), "Value", t.After.Reg(counter), "Reason", t.reason(cond))
		}
		return i18n.M(id, "Register", counter.String(), "Value", t.After.Reg(counter), "Target", t.codeAt(uint64(in.Args[0].Value)))
	case x86.JCXZ, x86.JECXZ, x86.JRCXZ:
		count := term{i18n.Raw(counter.String()), t.register(t.Before, counter)}
		return t.branch(count.value.Number == 0, isZero(count, count.value.Number == 0))
	}

	cond, use := in.Op.Condition()
	if use == x86.Unconditional {
		return i18n.Message{}
	}
	holds := t.Before.Holds(cond)
	if !holds {
		cond ^= 1
	}
	reason := t.reason(cond)
	switch {
	case use == x86.JumpIf:
		return t.branch(holds, reason)
	case use == x86.SetIf:
		result := t.result()
		return i18n.M("explain.set-if", "To", result.place, "Value", result.value.Brief(), "Reason", reason)
	case holds:
		return i18n.M("explain.move-if", "Object", t.old(1).object(), "To", t.old(0).place, "Reason", reason)
	}
	return i18n.M("explain.move-if-not", "To", t.old(0).place, "Reason", reason)
}

func (t *teller) branch(taken bool, reason i18n.Message) i18n.Message {
	id := "explain.jump-if-not"
	if taken {
		id = "explain.jump-if"
	}
	return i18n.M(id, "Target", t.codeAt(uint64(t.Inst.Args[0].Value)), "Reason", reason)
}

// reason words a condition that is true, by the values that set the flags if it can.
func (t *teller) reason(cond x86.Cond) i18n.Message {
	for n := t.Before.Steps; n > 0 && n+lookBack > t.Before.Steps; n-- {
		step := t.run.Step(n)
		if step.Service == nil && leavesFlags(step.Inst.Op) {
			continue
		}
		setter := newTeller(t.run, t.model, n)
		setter.after = setter.before
		if reason := setter.asCause(cond, t.Before); !reason.IsZero() {
			return reason
		}
		break
	}
	return i18n.M("explain.because-flags", "Flags", x86.FormatFlags(t.Before.Flags(), cond.Flags()))
}

func leavesFlags(op x86.Op) bool {
	switch op {
	case x86.MOV, x86.MOVZX, x86.MOVSX, x86.MOVSXD, x86.LEA, x86.PUSH, x86.POP, x86.JMP, x86.NOP, x86.XCHG, x86.NOT,
		x86.CALL, x86.RET, x86.LEAVE, x86.FSTP, x86.MOVSD_XMM, x86.MOVSS:
		return true
	}
	_, use := op.Condition()
	return use != x86.Unconditional
}

var relations = [16]string{
	x86.Equal: "explain.because-equal", x86.NotEqual: "explain.because-not-equal",
	x86.Less: "explain.because-less", x86.GreaterOrEqual: "explain.because-not-less",
	x86.Greater: "explain.because-greater", x86.LessOrEqual: "explain.because-not-greater",
	x86.Below: "explain.because-less", x86.AboveOrEqual: "explain.because-not-less",
	x86.Above: "explain.because-greater", x86.BelowOrEqual: "explain.because-not-greater",
}

// asCause words cond by what this step, which set the flags, compared or worked out. now is the state that tests it.
func (t *teller) asCause(cond x86.Cond, now *machine.State) i18n.Message {
	in, isUnsigned := &t.Inst, cond.Flags()&x86.CF != 0
	old := func(i int) term { return t.dated(t.old(i), i, now) }
	switch testsItself := (in.Op == x86.TEST || in.Op == x86.OR || in.Op == x86.AND) && in.Args[0] == in.Args[1]; {
	case in.Op == x86.CMP || in.Op == x86.SUB && cond.Flags()&(x86.CF|x86.OF) != 0 && relations[cond] != "":
		a, b := old(0), old(1)
		if size := int(in.Args[0].Size); isUnsigned && relations[cond] != "" && x86.SignExtend(a.value.Number|b.value.Number, size) < 0 {
			a.value, b.value = unsigned(a.value), unsigned(b.value)
			return i18n.M("explain.as-unsigned", "Reason", relation(cond, a, b))
		}
		return relation(cond, a, b)
	case isFloatComparison(in.Op):
		if t.After.Flags()&x86.PF != 0 || !isUnsigned && cond.Flags() != x86.ZF {
			return i18n.Message{}
		}
		return relation(cond, t.oldFloat(0), t.oldFloat(1))
	case in.Op == x86.TEST && !testsItself:
		if cond.Flags() != x86.ZF {
			return i18n.Message{}
		}
		id, a, b := "explain.because-shared-bits", old(0), old(1)
		if showBits(&a, &b); cond == x86.Equal {
			id = "explain.because-no-shared-bits"
		}
		return i18n.M(id, "A", a.plain(), "B", b.plain())
	case t.flagsDescribeResult():
		return t.byResult(cond, t.dated(t.result(), 0, now))
	}
	return i18n.Message{}
}

func relation(cond x86.Cond, a, b term) i18n.Message {
	if relations[cond] == "" {
		return i18n.Message{}
	}
	return i18n.M(relations[cond], "Place", a.place, "Value", a.brief(), "Other", b.plain())
}

// dated marks operand i as an earlier value, if its place has changed by now.
func (t *teller) dated(operand term, i int, now *machine.State) term {
	if t.operand(now, t.before, i, false).value.Number != operand.value.Number {
		operand.place = i18n.M("explain.earlier", "Place", operand.place)
	}
	return operand
}

func (t *teller) flagsDescribeResult() bool {
	switch t.Inst.Op {
	case x86.TEST, x86.AND, x86.OR, x86.XOR, x86.ADD, x86.SUB, x86.INC, x86.DEC, x86.NEG:
		return true
	case x86.SHL, x86.SHR, x86.SAR:
		return t.old(1).value.Number%32 != 0 // a count of 0 leaves the flags alone
	}
	return false
}

var sumReasons = map[x86.Cond]string{
	x86.Below: "explain.because-carry", x86.AboveOrEqual: "explain.because-no-carry",
	x86.Overflow: "explain.because-overflow", x86.NoOverflow: "explain.because-no-overflow",
}

// byResult words cond by what the step worked out.
func (t *teller) byResult(cond x86.Cond, result term) i18n.Message {
	switch {
	case cond.Flags() == x86.ZF:
		return isZero(result, cond == x86.Equal)
	case cond == x86.Sign:
		return i18n.M("explain.because-negative", "Place", result.place, "Value", result.brief())
	case cond == x86.NoSign:
		return i18n.M("explain.because-not-negative", "Place", result.place, "Value", result.brief())
	case t.Inst.Op == x86.ADD && sumReasons[cond] != "":
		return i18n.M(sumReasons[cond])
	case cond.Flags()&x86.OF != 0 && t.After.Flags()&x86.OF == 0:
		return relation(cond, result, term{value: t.values(t.Before).Raw(0)})
	}
	return i18n.Message{}
}

func unsigned(value stack.Value) stack.Value {
	if strings.HasPrefix(value.Text, "-") || value.Remark.ID == "explain.or-signed" {
		value.Text = strconv.FormatUint(value.Number, 10)
	}
	return value
}

func isZero(t term, zero bool) i18n.Message {
	if zero {
		return i18n.M("explain.because-zero", "Place", t.place)
	}
	return i18n.M("explain.because-not-zero", "Place", t.place, "Value", t.brief())
}
