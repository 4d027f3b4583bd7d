package stack

import (
	"fmt"
	"slices"

	"stackglass/internal/abi"
	"stackglass/internal/ctype"
	"stackglass/internal/facts"
	"stackglass/internal/i18n"
	"stackglass/internal/libcdecl"
	"stackglass/internal/process"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// passing is how one call's arguments travel.
type passing struct {
	convention *abi.Convention // nil for a convention of the function's own
	callee     *facts.Function
	word       int
	known      []argument // in order, where they are not a matter of inference
}

// argument is one whose place is known.
type argument struct {
	Slot      // its role, name, label and any type
	registers []x86.Reg
	offset    int // above the return address, if it has no registers
	isFloat   bool
	parameter string // its name in C; may be empty
	isHidden  bool   // the result pointer
}

func (m *Model) passingTo(callee *facts.Function, site *facts.Call) passing {
	p := passing{convention: m.Facts.Convention(callee), callee: callee, word: m.Program.Bits / 8}
	if site == nil {
		site = &facts.Call{}
	}
	if m.Program.ImportAt(callee.Address) != nil || callee.Address == m.main && callee.Compiled == nil && m.Program.Start != program.Called {
		p.convention = m.Program.Convention.Platform()
	}
	switch {
	case site.Compiled != nil:
		p.convention = site.Compiled.Convention
		p.addCompiled(site.Compiled.Type, site.Compiled.Arguments, site.Service)
	case callee.Compiled != nil:
		p.addCompiled(callee.Compiled.Type, callee.Compiled.Parameters(), nil)
	default:
		p.addServed(site.Service)
	}
	if callee.Address == m.main && (m.Program.Start != program.Called || process.PassesCommandLine(m.Program)) {
		places := p.convention.Arguments()
		for i, name := range []string{"argc", "argv", "envp"} {
			if place := places.Next(abi.Integer, p.word); i >= len(p.known) {
				p.addServed([]process.Argument{{Name: name, Reg: place.Reg, Address: uint64(place.Offset), Size: p.word}})
			}
		}
	}
	return p
}

func namedArgument(number int, name string) Slot {
	return Slot{Role: Argument, Name: name, Label: i18n.M("stack.named-argument", "Number", number, "Name", name)}
}

func numberedArgument(number int) Slot {
	return Slot{Role: Argument, Name: fmt.Sprint("arg", number), Label: i18n.M("stack.argument", "Number", number)}
}

// addServed adds what the library or the kernel took. A stack argument's Address is its offset.
func (p *passing) addServed(served []process.Argument) {
	for _, s := range served {
		a := argument{Slot: namedArgument(len(p.known)+1, s.Name), offset: int(s.Address)}
		a.Size, a.isFloat = s.Size, s.Type == libcdecl.Float || s.Type == libcdecl.Double || s.Type == libcdecl.LongDouble
		if s.Reg != x86.NoReg {
			a.registers = []x86.Reg{s.Reg}
		}
		p.known = append(p.known, a)
	}
}

// addCompiled adds what a compiler passes, under the names that the callee knows them by.
func (p *passing) addCompiled(function *ctype.Type, list []program.Passed, served []process.Argument) {
	if p.callee.Compiled != nil {
		function = p.callee.Compiled.Type
	}
	i := 0
	for _, passed := range list {
		a := argument{Slot: numberedArgument(i + 1), registers: passed.Registers, offset: int(passed.Offset)}
		switch {
		case passed.IsResultPointer:
			a.Name, a.Label, a.isHidden = "result", i18n.M("stack.result-pointer"), true
			i--
		case i < len(served):
			a.Slot = namedArgument(i+1, served[i].Name)
		case i < len(function.Parameters) && function.Parameters[i].Name != "":
			a.Name, a.parameter = function.Parameters[i].Name, function.Parameters[i].Name
			a.Label = i18n.M("stack.argument", "Number", a.Name)
		}
		if a.Size = p.word; passed.IsIndirect && !passed.IsResultPointer {
			a.Label = i18n.M("stack.address-of", "Name", a.Label)
		} else if passed.Type != nil && !passed.IsIndirect {
			a.Type, a.Size = passed.Type, int(passed.Type.Size())
		}
		p.known, i = append(p.known, a), i+1
	}
}

// argumentAt labels the argument at an offset above the return address.
func (p passing) argumentAt(offset int) (Slot, reading) {
	at := 0
	if p.convention != nil {
		at = p.convention.ShadowSpace
	}
	if offset < at {
		return Slot{Size: p.word - offset%p.word, Role: ShadowSpace, Label: i18n.M("stack.shadow-space")}, asNumber
	}
	for _, a := range p.known {
		end := a.offset + p.wholeWords(a.Size)
		switch {
		case len(a.registers) > 0 || offset >= end:
		case offset < a.offset:
			return Slot{Size: a.offset - offset, Role: Padding, Label: i18n.M("stack.padding")}, asNothing
		case offset > a.offset: // its upper words alone, just pushed, are no value yet
			a.Size, a.Type = end-offset, nil
			return a.Slot, asAddress
		case a.isFloat:
			a.Size = end - offset
			return a.Slot, asFloat
		default:
			a.Size = end - offset
			return a.Slot, asNumber
		}
	}

	number := 1
	if p.convention != nil {
		number += len(p.convention.IntegerRegisters)
	}
	for ; ; number++ {
		size, how := p.word, asNumber
		if cell := p.callee.Cells[int64(at+p.word)]; cell != nil && cell.IsFloat {
			if size, how = p.wholeWords(cell.Size), asAddress; at == offset {
				how = asFloat
			}
		}
		if at += size; at > offset {
			slot := numberedArgument(number)
			slot.Size, slot.Inferred = at-offset, true
			return slot, how
		}
	}
}

func (p passing) wholeWords(size int) int { return (size + p.word - 1) / p.word * p.word }

// registerArgument labels the argument that comes in r, if one does.
func (p passing) registerArgument(r x86.Reg) (Slot, bool) {
	if i := slices.IndexFunc(p.known, func(a argument) bool { return slices.ContainsFunc(a.registers, r.Is) }); i >= 0 {
		slot := p.known[i].Slot
		if slot.Register = r; len(p.known[i].registers) > 1 {
			slot.Type, slot.Label = nil, i18n.M("stack.part-of", "Whole", slot.Label)
		}
		return slot, true
	}
	if p.callee.Compiled != nil || !slices.ContainsFunc(p.callee.Inputs, r.Is) {
		return Slot{}, false
	}
	// Real numbers are counted apart, so an integer's place in the list is known only where there are none.
	slot := Slot{Role: Argument, Name: r.String(), Label: i18n.M("stack.register-argument", "Register", r.String())}
	if c := p.convention; c != nil && !slices.ContainsFunc(p.callee.Inputs, func(r x86.Reg) bool { return r.Class() == x86.XMM }) {
		if i := slices.IndexFunc(c.IntegerRegisters, r.Is); i >= 0 {
			slot = numberedArgument(i + 1)
		}
	}
	slot.Register, slot.Inferred = r, true
	return slot, true
}

func forCallee(slot Slot, callee string) Slot {
	slot.Callee, slot.Label = callee, i18n.M("stack.for-callee", "Slot", slot.Label, "Callee", callee)
	return slot
}

// RegisterArgument says which argument of the coming call a register is, once the instruction at pc has set it.
func (m *Model) RegisterArgument(pc uint64, r x86.Reg) i18n.Message {
	via := m.Facts.Site(pc).Feeds
	if via == nil {
		return i18n.Message{}
	}
	p, name := passing{callee: &facts.Function{}}, via.SystemCall
	switch {
	case name == "":
		p, name = m.passingTo(m.Facts.Function(via.Callee, via.Callee), via), m.Program.NameAt(via.Callee)
	case r.Is(x86.RAX):
		return i18n.M("stack.system-call-number", "Name", name)
	default:
		p.addServed(via.Service)
	}
	slot, ok := p.registerArgument(r)
	if !ok {
		return i18n.Message{}
	}
	return forCallee(slot, name).Label
}
