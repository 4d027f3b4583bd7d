package abi

import (
	"stackglass/internal/ctype"
	"stackglass/internal/numeric"
	"stackglass/internal/x86"
)

// Place is where one C value is at a call or a return.
type Place struct {
	// Registers hold it, a word to each, lowest first; st0 holds a whole real number.
	// General registers are named at full width, and NoReg stands for a word of nothing but padding.
	Registers []x86.Reg
	// Mirror is the general register that holds a copy of a real number in a variadic Windows call.
	Mirror x86.Reg
	// With no Registers, an argument takes Size bytes of stack, from Offset bytes above the end of
	// the return address. Under Windows x64, one in a register has its part of the shadow space here.
	Offset, Size int64
	// IsIndirect means that what is there is the value's address.
	IsIndirect bool
}

// IsOnStack reports whether the caller puts the argument on the stack.
func (p *Place) IsOnStack() bool { return len(p.Registers) == 0 && p.Size > 0 }

// Placement is where everything is in one call.
type Placement struct {
	Arguments []Place
	// Result is indirect if the callee writes it to memory. The caller then passes
	// the address as ResultPointer, and the callee gives it back in the accumulator.
	Result, ResultPointer Place
	// StackSize is the bytes of stack that the arguments take, shadow space included.
	// The callee takes CalleeRemoves of them off, and the caller the rest.
	StackSize, CalleeRemoves int64
	// StackAlign is what the stack pointer must be a multiple of at the call.
	StackAlign int64
	// IntegerRegisters and FloatRegisters count the argument registers that are used up.
	IntegerRegisters, FloatRegisters int
	// CountsFloats means that the caller puts FloatRegisters in al.
	CountsFloats bool
}

// Place works out a call of a function with arguments of these types, already converted or promoted.
// With nil for arguments, it takes the function's parameters.
func (c *Convention) Place(function *ctype.Type, arguments []*ctype.Type) Placement {
	if arguments == nil {
		for _, parameter := range function.Parameters {
			arguments = append(arguments, parameter.Type)
		}
	}
	isOpen := function.IsVariadic || !function.HasPrototype
	p := placer{convention: c, integers: c.IntegerRegisters, Placement: Placement{
		Arguments: make([]Place, len(arguments)), Result: c.Result(function.Elem),
		StackSize: int64(c.ShadowSpace), StackAlign: 16, CountsFloats: c == SysV && isOpen,
	}}
	if c.Bits == 32 {
		p.StackAlign = 4
		if function.IsVariadic {
			p.integers = nil
		}
	}
	if p.Result.IsIndirect {
		p.ResultPointer = p.next(ctype.NewModel(c.Bits).UnsignedLong)
	}
	for i, t := range arguments {
		p.Arguments[i] = p.next(t)
		if c.Positional && isOpen && t.IsFloating() && !p.Arguments[i].IsIndirect && !p.Arguments[i].IsOnStack() {
			p.Arguments[i].Mirror = p.integers[p.IntegerRegisters-1]
		}
	}
	switch {
	case c.CalleeRemoves && !function.IsVariadic:
		p.CalleeRemoves = p.StackSize
	case c.Bits == 32 && len(c.IntegerRegisters) == 0:
		p.CalleeRemoves = p.ResultPointer.Size // Linux's rule; MinGW leaves it to the caller
	}
	return p.Placement
}

// Unnamed returns where an argument of type t goes if it is the first: what va_arg must know of it.
func (c *Convention) Unnamed(t *ctype.Type) Place {
	p := placer{convention: c}
	if c.Bits == 64 {
		p.integers = c.IntegerRegisters
	}
	return p.next(t)
}

// Result returns where a function leaves a result of type t.
func (c *Convention) Result(t *ctype.Type) Place {
	in := func(registers ...x86.Reg) Place { return Place{Registers: registers} }
	inMemory := Place{Registers: []x86.Reg{x86.GPR(0, c.WordSize())}, IsIndirect: true}
	switch {
	case t.Kind == ctype.Void, c.Bits == 64 && t.Size() <= 0:
		return Place{}
	case c.Bits == 32 && t.IsRecord(), c.Positional && !fitsRegister(t):
		return inMemory
	case c.Bits == 32 && t.IsFloating():
		return in(x86.ST0)
	case c.Bits == 32 && t.Size() == 8:
		return in(x86.EAX, x86.EDX)
	case t.IsFloating() && t.Kind != ctype.LongDouble:
		return in(x86.XMM0)
	case c != SysV:
		return in(x86.GPR(0, c.WordSize()))
	}
	switch words := classify(t); {
	case words == nil:
		return inMemory
	case words[0] == x87Low:
		return in(x86.ST0)
	default:
		return in(assign(words, []x86.Reg{x86.RAX, x86.RDX}, c.FloatRegisters)...)
	}
}

// fitsRegister is Windows's rule: what is not 1, 2, 4 or 8 bytes travels by address.
func fitsRegister(t *ctype.Type) bool {
	size := t.Size()
	return size == 1 || size == 2 || size == 4 || size == 8
}

type placer struct {
	convention *Convention
	Placement
	integers []x86.Reg
}

func (p *placer) next(t *ctype.Type) Place {
	switch {
	case p.convention.Positional:
		return p.nextByPosition(t)
	case p.convention.Bits == 64:
		return p.nextByClass(t)
	}
	size, used := max(t.Size(), 0), &p.IntegerRegisters
	if !isRealToGCC(t) && *used < len(p.integers) {
		// A struct or a long long goes on the stack, but gcc still counts the registers that it would fill.
		first := *used
		*used = min(first+int((size+3)/4), len(p.integers))
		if t.IsScalar() && size <= 4 {
			return Place{Registers: p.integers[first:*used:*used]}
		}
	}
	return p.onStack(size, 4)
}

// isRealToGCC reports whether t is a real number, or a struct or array that is nothing but one.
func isRealToGCC(t *ctype.Type) bool {
	switch t.Kind {
	case ctype.Array:
		return t.Length == 1 && isRealToGCC(t.Elem)
	case ctype.Struct:
		for _, m := range t.Tag.Members {
			if !m.IsBitField && m.Type.Size() == t.Size() {
				return isRealToGCC(m.Type)
			}
		}
	}
	return t.IsFloating()
}

func (p *placer) nextByPosition(t *ctype.Type) Place {
	n := p.IntegerRegisters
	place := Place{Offset: int64(8 * n), Size: 8}
	switch {
	case n == len(p.integers):
		place = p.onStack(8, 8)
	case t.IsFloating() && fitsRegister(t):
		place.Registers = []x86.Reg{p.convention.FloatRegisters[n]}
	default:
		place.Registers = []x86.Reg{p.integers[n]}
	}
	p.IntegerRegisters = min(n+1, len(p.integers))
	place.IsIndirect = !fitsRegister(t)
	return place
}

func (p *placer) nextByClass(t *ctype.Type) Place {
	if t.Size() <= 0 {
		return Place{Offset: p.StackSize}
	}
	if words := classify(t); words != nil && words[0] != x87Low {
		integers, floats := p.integers[p.IntegerRegisters:], p.convention.FloatRegisters[p.FloatRegisters:]
		// A struct goes whole in registers, or whole on the stack.
		if count(words, integerWord) <= len(integers) && count(words, sseWord) <= len(floats) {
			p.IntegerRegisters += count(words, integerWord)
			p.FloatRegisters += count(words, sseWord)
			return Place{Registers: assign(words, integers, floats)}
		}
	}
	return p.onStack(t.Size(), StackAlignOf(t))
}

// StackAlignOf returns the alignment of a System V argument on the stack. A typedef does not change it.
func StackAlignOf(t *ctype.Type) int64 {
	if t.IsRecord() {
		return max(t.Tag.Align, 8)
	}
	return max(t.Size(), 8)
}

func (p *placer) onStack(size, align int64) Place {
	place := Place{Offset: numeric.RoundUp(p.StackSize, align), Size: numeric.RoundUp(size, int64(p.convention.WordSize()))}
	p.StackSize = place.Offset + place.Size
	p.StackAlign = max(p.StackAlign, align)
	return place
}
