package asm

import (
	"stackglass/internal/i18n"
	"stackglass/internal/x86"
)

// Real programs settle in a few passes. One built to need a pass for each branch gets the long
// forms of all of them after maxPasses, which keeps layout linear in the size of the file.
const (
	maxPasses   = 100
	extraPasses = 20
)

// layOut gives every piece its offset. Branches start short and only ever grow.
func (o *Object) layOut() {
	o.eval.placed = true
	var unsettled *tail
	for pass := 1; pass <= maxPasses+extraPasses && !o.log.Stopped(); pass++ {
		o.eval.epoch++
		unsettled = nil
		for _, s := range o.sections {
			if t := o.layOutSection(s, pass); t != nil {
				unsettled = t
			}
		}
		// The first pass only finds where things would be if no branch grew.
		if unsettled == nil && pass > 1 {
			o.eval.epoch++
			o.checkValues()
			return
		}
	}
	if unsettled != nil {
		o.log.Fatal(unsettled.span, i18n.M("asm.unsettled"))
	}
}

// layOutSection returns a tail whose size changed, or nil.
func (o *Object) layOutSection(s *Section, pass int) (changed *tail) {
	var offset int64
	for _, p := range s.pieces {
		growth := offset - p.offset
		p.offset, p.pass = offset, pass
		offset += p.size
		t := p.tail
		if t == nil {
			break
		}
		var size int64
		switch {
		case t.instruction != nil:
			o.resize(p, growth, pass)
			size = int64(t.instruction.encoding.Len)
		case t.count != nil:
			if count := o.eval.of(t.count); count.isNumber() {
				size = min(max(count.number, 0), MaxReservedSize+1) * int64(len(t.pattern))
			}
		default:
			size = t.paddingAt(offset)
		}
		if size != t.size {
			t.size, changed = size, t
		}
		offset += size
	}
	return changed
}

// resize encodes the instruction that ends p again, if it must change. p has just moved by growth.
func (o *Object) resize(p *piece, growth int64, pass int) {
	in := p.tail.instruction
	known := in.numbers
	switch {
	case in.canGrow:
		if pass < maxPasses && o.reaches(p, growth, pass) {
			return
		}
		in.canGrow = false
		in.Hints |= x86.NearBranch
	case o.Style == NASM:
		known = o.numbersOf(&in.Instruction)
		if pass >= maxPasses {
			in.Hints |= x86.WideImmediate | x86.WideDisplacement
		} else if known == in.numbers {
			return
		}
	default:
		return
	}
	in.numbers = known
	// A failure may be of a passing value. checkValues reports one that stays.
	if encoding, err := o.encode(&in.Instruction, &known); err == nil {
		in.encoding = encoding
	}
}

// reaches reports whether the short form of the branch that ends p is enough.
func (o *Object) reaches(p *piece, growth int64, pass int) bool {
	e := p.tail.instruction.Values[0]
	target := o.eval.of(e)
	if !target.isIn(p.section) {
		return false
	}
	if pass == 1 {
		return true
	}
	next := p.offset + p.size + p.tail.size
	e.Symbols(func(s *Symbol) {
		// A label further down will move too, unless a padding on the way soaks that up.
		if s.piece != nil && s.piece.section == p.section && s.piece.pass < pass {
			if s.piece.region == p.region || growth < 0 {
				target.number += growth
			} else {
				target.number = max(target.number, next)
			}
		}
	})
	return target.number-next == int64(int8(target.number-next))
}

// checkValues reports the expressions that have no meaning, now that only addresses are unknown.
func (o *Object) checkValues() {
	for _, s := range o.sections {
		for _, f := range s.fixups {
			if v := o.eval.of(f.value); v.problem() != 0 && !hasUndefined(f.value) {
				o.log.Error(f.span, v.problem().message())
			}
		}
		for _, p := range s.pieces {
			switch t := p.tail; {
			case t == nil:
			case t.instruction != nil:
				o.checkInstruction(t.instruction)
			case t.count != nil:
				if n, ok := o.Constant(t.count); ok {
					o.checkSize(n, t.span)
				} else if !hasUndefined(t.count) || !o.log.HasErrors() {
					o.log.Error(t.span, o.WhyNotConstant(t.count))
				}
			}
		}
	}
}

// hasUndefined reports whether e names a symbol that the linker has found no meaning for, and has said so.
func hasUndefined(e *Expr) (found bool) {
	e.Symbols(func(s *Symbol) { found = found || !s.IsDefined() && s.target == nil && !s.Weak })
	return found
}

func (o *Object) checkInstruction(in *openInstruction) {
	for i, e := range in.Values {
		if e == nil {
			continue
		}
		if v := o.eval.of(e); v.problem() != 0 && !hasUndefined(e) {
			o.log.Error(in.operandSpan(i), v.problem().message())
		}
	}
	if o.Style == NASM && in.numbers.open == [4]bool{} {
		if _, err := o.encode(&in.Instruction, &in.numbers); err != nil {
			o.log.Add(o.explain(&in.Instruction, &in.numbers, err))
		}
		o.warnAboutCutValues(&in.Instruction, &in.numbers, &in.encoding)
	}
}
