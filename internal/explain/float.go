package explain

import (
	"slices"
	"strings"

	"stackglass/internal/i18n"
	"stackglass/internal/numeric"
	"stackglass/internal/stack"
	"stackglass/internal/x86"
)

// scalarSize returns the size of the one real number that an SSE instruction leaves in its destination, or 0.
func scalarSize(op x86.Op) int {
	switch name := op.String(); {
	case strings.HasPrefix(name, "p") || strings.HasPrefix(name, "cmp"):
		return 0
	case strings.HasSuffix(name, "ss") || strings.HasSuffix(name, "ss2si"):
		return 4
	case strings.HasSuffix(name, "sd") || strings.HasSuffix(name, "sd2si"):
		return 8
	}
	return 0
}

func isFloatComparison(op x86.Op) bool {
	switch op {
	case x86.COMISS, x86.COMISD, x86.UCOMISS, x86.UCOMISD, x86.FCOMI, x86.FCOMIP, x86.FUCOMI, x86.FUCOMIP:
		return true
	}
	return false
}

func (t *teller) oldFloat(i int) term { return t.operand(t.Before, t.before, i, true) }

var floatOperations = map[string]string{
	"add": "explain.add", "sub": "explain.subtract", "mul": "explain.multiply", "div": "explain.divide-real",
}

// float tells the everyday x87 and scalar SSE instructions.
func (t *teller) float() i18n.Message {
	in, name := &t.Inst, t.Inst.Op.String()
	switch {
	case isFloatComparison(in.Op):
		return i18n.M("explain.compare", "A", t.oldFloat(0).plain(), "B", t.oldFloat(1).plain())
	case in.Op == x86.MOVD || in.Op == x86.MOVQ:
		return t.moveBits(map[x86.Op]int{x86.MOVD: 4, x86.MOVQ: 8}[in.Op])
	case slices.Contains(wholeMoves, in.Op):
		return i18n.M("explain.copy-vector", "From", t.old(1).place, "To", t.result().place)
	case strings.HasPrefix(name, "f"):
		return t.x87()
	case scalarSize(in.Op) == 0 || in.Args[1].Kind == x86.NoOperand:
		return i18n.Message{}
	}
	result := t.operand(t.After, t.after, 0, true)
	switch stem := name[:3]; {
	case stem == "mov":
		return t.copy(t.oldFloat(1), result)
	case floatOperations[stem] != "":
		return operation(floatOperations[stem], t.oldFloat(0), t.oldFloat(1), result)
	case stem == "cvt":
		from := t.operand(t.Before, t.before, 1, !strings.HasPrefix(name, "cvtsi"))
		if (in.Op == x86.CVTSS2SD || in.Op == x86.CVTSD2SS) && in.Args[1].Kind == x86.Register {
			from.value = stack.Float(from.value.Number, 12-scalarSize(in.Op)) // the source has the other size
		}
		return i18n.M("explain.convert", "Object", from.object(), "To", result.place, "Value", result.value.Brief())
	}
	return i18n.Message{}
}

var wholeMoves = []x86.Op{x86.MOVAPS, x86.MOVAPD, x86.MOVUPS, x86.MOVUPD, x86.MOVDQA, x86.MOVDQU}

// moveBits tells movd and movq, which compilers use for real numbers and integers alike.
func (t *teller) moveBits(size int) i18n.Message {
	from := t.old(1)
	bits := x86.Truncate(from.value.Number, size)
	value := t.values(t.Before).Number(bits, size).Brief()
	// An integer of any usual size has an exponent field that is all zeros or all ones.
	if top := bits >> (8*size - 9) & 0xff; top != 0 && top != 0xff {
		value = i18n.M("explain.as-real", "Bits", numeric.Hex(bits), "Value", stack.Float(bits, size).Text)
	}
	return i18n.M("explain.copy-bits", "Size", size, "From", from.place, "To", t.result().place, "Value", value)
}

func (t *teller) x87() i18n.Message {
	in := &t.Inst
	top := func() i18n.Message { return t.register(t.After, x86.ST0).Brief() }
	switch in.Op {
	case x86.FLD, x86.FILD:
		return i18n.M("explain.x87-push", "Object", t.operand(t.Before, t.before, 0, in.Op == x86.FLD).object())
	case x86.FLD1, x86.FLDZ, x86.FLDPI, x86.FLDL2E, x86.FLDL2T, x86.FLDLG2, x86.FLDLN2:
		return i18n.M("explain.x87-push", "Object", term{value: t.register(t.After, x86.ST0)}.object())
	case x86.FST, x86.FIST, x86.FSTP, x86.FISTP, x86.FISTTP:
		id := "explain.x87-store-and-pop"
		if in.Op == x86.FST || in.Op == x86.FIST {
			id = "explain.store"
		}
		if in.Args[0].Reg == x86.ST0 {
			return i18n.M("explain.x87-pop", "Object", t.oldRegister(x86.ST0).object())
		}
		from, to := t.oldRegister(x86.ST0), t.operand(t.After, t.after, 0, in.Op == x86.FST || in.Op == x86.FSTP)
		sentence := i18n.M(id, "Object", from.object(), "To", to.place)
		if in.Args[0].Kind == x86.Memory && to.value.Text != from.value.Text {
			return i18n.M("explain.rounded", "Sentence", sentence, "Value", to.value.Brief())
		}
		return sentence
	}
	name := strings.TrimPrefix(strings.TrimPrefix(in.Op.String(), "fi"), "f")
	if len(name) < 3 || floatOperations[name[:3]] == "" {
		if _, inUse := t.After.ST(0); inUse && t.register(t.After, x86.ST0).Text != t.register(t.Before, x86.ST0).Text {
			return i18n.M("explain.runs-and-changes", "Op", in.Op.String(), "Changes", i18n.M("explain.change", "Place", "st0", "Value", top()))
		}
		return i18n.Message{}
	}
	dst, src, into := t.oldRegister(x86.ST0), t.operand(t.Before, t.before, 0, !strings.HasPrefix(in.Op.String(), "fi")), x86.ST0
	if in.Args[1].Kind == x86.Register {
		dst, src, into = t.old(0), t.old(1), in.Args[0].Reg
	}
	if strings.HasPrefix(name[3:], "r") {
		dst, src = src, dst
	}
	if strings.HasSuffix(name, "p") {
		into = max(into-1, x86.ST0)
	}
	return operation(floatOperations[name[:3]], dst, src, term{value: t.register(t.After, into)})
}
