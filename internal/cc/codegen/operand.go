package codegen

import (
	"slices"

	"stackglass/internal/asm"
	"stackglass/internal/ctype"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// operand is an instruction's operand, whose number may be counted from a slot or from a symbol.
type operand struct {
	x86.Operand
	slot   *slot
	symbol *asm.Expr
	member program.Member // of the slot
	origin *slot          // that it lies in, if it is reached through a register
}

// reg returns size bytes of a general register.
func reg(r x86.Reg, size int) operand { return whole(x86.GPR(r.Number(), size)) }

// whole returns a register under the name given.
func whole(r x86.Reg) operand { return operand{Operand: x86.R(r)} }

func imm(n int64) operand { return operand{Operand: x86.Imm(n)} }

// full returns a general register at the width of an address.
func (f *file) full(r x86.Reg) operand { return reg(r, f.word) }

// pointedAt returns the memory whose address is in r.
func (f *file) pointedAt(r x86.Reg) operand { return operand{Operand: x86.Mem(0, f.full(r).Reg, 0)} }

// absolute returns the memory at a fixed address.
func (f *file) absolute(address *asm.Expr) operand {
	m := operand{Operand: x86.Mem(0, x86.NoReg, 0), symbol: address}
	if f.word == 8 {
		m.Base = x86.RIP
	}
	return m
}

// sized returns size bytes of a memory operand or of a general register. A number stays as it is.
func (o operand) sized(size int) operand {
	switch o.Kind {
	case x86.Memory:
		o.Size = uint16(size)
	case x86.Register:
		return reg(o.Reg, size)
	}
	return o
}

// at returns size bytes, offset bytes into a memory operand.
func (o operand) at(offset int64, size int) operand {
	o.Value += offset
	return o.sized(size)
}

func (o operand) isMemory() bool { return o.Kind == x86.Memory }

func (o operand) isImmediate() bool { return o.Kind == x86.Immediate }

func (o operand) uses(r x86.Reg) bool { return o.Reg.Is(r) || o.Base.Is(r) || o.Index.Is(r) }

// isFixed reports whether a memory operand holds no scratch register.
func (o operand) isFixed() bool {
	return o.Index == x86.NoReg && (o.Base == x86.NoReg || o.Base == x86.RIP || o.Base.Is(x86.ESP))
}

// pool is the scratch registers that are free. A value goes in the first of its kind.
type pool struct{ general, real list }

// list is a few registers. It is a plain value, so that taking one out allocates nothing.
type list struct {
	count int
	regs  [8]x86.Reg
}

func listOf(regs ...x86.Reg) (l list) {
	l.count = copy(l.regs[:], regs)
	return l
}

func (l list) without(drop func(x86.Reg) bool) list {
	l.count = len(slices.DeleteFunc(l.regs[:l.count], drop))
	return l
}

func (p pool) first() x86.Reg { return p.general.regs[0] }

func (p pool) second() x86.Reg { return p.general.regs[1] }

// rest returns the pool once its first general register is taken.
func (p pool) rest() pool { return p.without(whole(p.first())) }

// without returns the pool less the general registers that o holds.
func (p pool) without(o operand) pool {
	p.general = p.general.without(o.uses)
	return p
}

// restOfReals returns the pool once its first xmm register, or one more place on the x87 stack, is taken.
func (p pool) restOfReals() pool {
	p.real = p.real.without(p.real.regs[0].Is)
	return p
}

// kind is how the machine holds a type's values.
type kind uint8

const (
	voidKind      kind = iota
	integerKind        // in a general register; a narrow one is extended to 32 bits
	wideKind           // a long long in 32-bit code, in edx:eax
	sseKind            // in an xmm register
	x87Kind            // on the x87 stack
	aggregateKind      // in memory
)

func (f *file) kindOf(t *ctype.Type) kind {
	switch {
	case t.Kind == ctype.Void || t.Kind == ctype.Function:
		return voidKind
	case !t.IsScalar():
		return aggregateKind
	case !t.IsFloating() && t.Size() > int64(f.word):
		return wideKind
	case !t.IsFloating():
		return integerKind
	case f.word == 8 && t.Kind != ctype.LongDouble:
		return sseKind
	}
	return x87Kind
}

// sizeOf returns the bytes that an instruction reads or writes for a scalar.
func sizeOf(t *ctype.Type) int {
	if t.Kind == ctype.LongDouble {
		return 10
	}
	return int(t.Size())
}

// registerSize returns how much of a general register holds an integer.
func registerSize(t *ctype.Type) int { return max(int(t.Size()), 4) }
