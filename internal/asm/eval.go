package asm

import (
	"cmp"

	"stackglass/internal/i18n"
)

// MaxEquateDepth is the longest chain of symbols defined in terms of each other.
const MaxEquateDepth = 200

// maxEquateWork bounds the operations spent on a web of such symbols that is used again and again.
const maxEquateWork = 1 << 25

// value is a number plus multiples of things whose addresses are not known yet.
// Two labels with the same anchor cancel, which is how their distance becomes a number early.
type value struct {
	number int64
	terms  [4]term
	fault  fault
}

type term struct {
	anchor any // a *piece, *Section, *Symbol or *Expr
	factor int64
}

type fault uint8

const (
	_ fault = iota
	notLinear
	divisionByZero
	circular
	notThreadLocal
)

func (f fault) message() i18n.Message {
	switch f {
	case divisionByZero:
		return i18n.M("asm.division-by-zero")
	case circular:
		return i18n.M("asm.circular", "Limit", MaxEquateDepth)
	case notThreadLocal:
		return i18n.M("asm.not-thread-local")
	}
	return i18n.M("asm.address-arithmetic")
}

func (v *value) isNumber() bool { return v.fault == 0 && v.terms == [4]term{} }

// isIn reports whether v is a place in s.
func (v *value) isIn(s *Section) bool { return v.fault == 0 && v.terms == [4]term{{s, 1}} }

// problem returns why no linker could work v out, or 0.
func (v *value) problem() fault {
	var total int64
	for _, t := range v.terms {
		if total += t.factor; t.factor < -1 || t.factor > 1 {
			return notLinear
		}
	}
	if total < 0 || total > 1 {
		return cmp.Or(v.fault, notLinear)
	}
	return v.fault
}

// add adds factor times other. Terms in use stay at the front.
func (v *value) add(other *value, factor int64) {
	v.number += other.number * factor
	v.fault = max(v.fault, other.fault)
	for _, t := range other.terms {
		if t.anchor == nil || factor == 0 {
			return
		}
		at := 0
		for at < len(v.terms) && v.terms[at].anchor != nil && v.terms[at].anchor != t.anchor {
			at++
		}
		if at == len(v.terms) {
			v.fault = max(v.fault, notLinear)
			return
		}
		v.terms[at] = term{t.anchor, v.terms[at].factor + t.factor*factor}
		if v.terms[at].factor == 0 {
			copy(v.terms[at:], v.terms[at+1:])
			v.terms[len(v.terms)-1] = term{}
		}
	}
}

func anchored(anchor any, offset int64) value {
	return value{number: offset, terms: [4]term{{anchor, 1}}}
}

// equate is a symbol's definition as a value, and what it last came to.
type equate struct {
	value *Expr
	known value
	by    *evaluator
	epoch int
	busy  bool
}

// evaluator works out expressions with what is known at one stage.
type evaluator struct {
	// placed means that pieces have offsets in their sections.
	placed bool
	// linker is set once everything has an address.
	linker      *linker
	epoch       int // changes whenever a symbol's value may have
	depth, work int // of the equates being followed, and in all of them so far
}

// Constant returns e's value if it is already a plain number.
func (o *Object) Constant(e *Expr) (int64, bool) {
	if e.op == isNumber {
		return e.number, true
	}
	v := o.eval.of(e)
	return v.number, v.isNumber()
}

// WhyNotConstant says why [Object.Constant] failed.
func (o *Object) WhyNotConstant(e *Expr) i18n.Message {
	if v := o.eval.of(e); v.fault > notLinear {
		return v.fault.message()
	}
	why := i18n.M("asm.not-constant")
	e.Symbols(func(s *Symbol) {
		if !s.IsDefined() {
			why = i18n.M("asm.not-defined-yet", "Name", s.Name)
		}
	})
	return why
}

func (ev *evaluator) of(e *Expr) value {
	switch e.op {
	case isNumber:
		return value{number: e.number}
	case isSymbol:
		return ev.ofSymbol(e.symbol)
	case isSlot, isThreadOffset:
		if ev.linker == nil {
			return anchored(e, 0)
		}
		return ev.linker.special(e, ev.of(e.left))
	}
	ev.work += min(ev.depth, 1)
	left, right := ev.of(e.left), ev.of(e.right)
	var result value
	switch {
	case e.op == Add:
		result = left
		result.add(&right, 1)
	case e.op == Subtract:
		result = left
		result.add(&right, -1)
	case e.op == Multiply && right.isNumber():
		result.add(&left, right.number)
	case e.op == Multiply && left.isNumber():
		result.add(&right, left.number)
	case left.fault != 0 || right.fault != 0 || left.terms != right.terms,
		!left.isNumber() && (e.op < Equal || e.op > GreaterOrEqual):
		result.fault = max(left.fault, right.fault, notLinear)
	default:
		var ok bool
		if result.number, ok = e.op.apply(left.number, right.number); !ok {
			result.fault = divisionByZero
		}
	}
	return result
}

func (ev *evaluator) ofSymbol(s *Symbol) value {
	if ev.linker != nil && s.target != nil {
		s = s.target
	}
	switch {
	case s.equate != nil:
		return ev.ofEquate(s.equate)
	case ev.linker != nil && s.piece == nil:
		return value{} // weak, and defined nowhere
	case ev.linker != nil:
		return value{number: int64(s.piece.address()) + s.offset}
	case s.piece == nil || s.Weak:
		return anchored(s, 0)
	case ev.placed:
		return anchored(s.piece.section, s.piece.offset+s.offset)
	}
	return anchored(s.piece, s.offset)
}

func (ev *evaluator) ofEquate(e *equate) value {
	if e.by == ev && e.epoch == ev.epoch {
		return e.known
	}
	if e.busy || ev.depth == MaxEquateDepth || ev.work > maxEquateWork {
		return value{fault: circular}
	}
	e.busy = true
	ev.depth++
	e.known, e.by, e.epoch = ev.of(e.value), ev, ev.epoch
	ev.depth--
	e.busy = false
	return e.known
}
