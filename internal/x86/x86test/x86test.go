// Package x86test makes random instructions of every form, for tests that compare with real tools and the real processor.
package x86test

import (
	"math/rand"

	"stackglass/internal/x86"
)

// Forms lists every form that can be encoded in bits-wide code.
func Forms(bits int) []*x86.Form {
	var all []*x86.Form
	for op := x86.Op(1); op < x86.OpCount; op++ {
		for i := range op.Forms() {
			if f := &op.Forms()[i]; f.ValidIn(bits) {
				all = append(all, f)
			}
		}
	}
	return all
}

// Random returns an instruction with the operands that form takes, which can be encoded at address.
// It has no prefixes. A memory operand may point anywhere; a branch or a rip-relative operand stays near address.
// [x86.Encode] may choose a shorter form that does the same.
func Random(r *rand.Rand, form *x86.Form, address uint64, bits int) x86.Inst {
	for {
		in := x86.Inst{Op: form.Op}
		if form.NeedsSize16() {
			in.Size = 2
		}
		for i := range form.ArgCount() {
			in.Args[i] = operand(r, form.Arg(i), address, bits)
		}
		// The one thing that a form does not rule out is ah beside a register that needs REX.
		if _, err := x86.Encode(in, address, bits); err != x86.ErrHighByte { //nolint:errorlint // never wrapped
			return in
		}
	}
}

func operand(r *rand.Rand, arg x86.Arg, address uint64, bits int) x86.Operand {
	size := int(arg.Size)
	switch {
	case arg.Place == x86.FixedReg:
		return x86.R(arg.Reg)
	case arg.Place == x86.FixedValue:
		return x86.Imm(int64(size))
	case arg.Place == x86.InImm && arg.Extended == 0:
		return x86.Imm(int64(x86.Truncate(uint64(Number(r, size)), size)))
	case arg.Place == x86.InImm:
		return x86.Imm(Number(r, size))
	case arg.Place == x86.InRel && size == 1:
		return x86.To(address + uint64(r.Intn(240)-120))
	case arg.Place == x86.InRel:
		return x86.To(address + uint64(r.Intn(4000)-2000))
	case arg.Place == x86.InOffset:
		return x86.Mem(size, x86.NoReg, Number(r, bits/8))
	case arg.Memory && (arg.Reg == x86.NoReg || r.Intn(2) == 0):
		return memory(r, size, address, bits)
	}
	return x86.R(register(r, arg.Reg, bits))
}

// Number returns a signed number of size bytes, often a small one or one at the edge of a width.
func Number(r *rand.Rand, size int) int64 {
	value := r.Uint64()
	switch r.Intn(4) {
	case 0:
		value = uint64(r.Intn(80) - 8)
	case 1:
		value = 1<<(8<<r.Intn(4)-r.Intn(2)) - uint64(r.Intn(2))
		if r.Intn(2) == 0 {
			value = ^value
		}
	}
	return x86.SignExtend(value, size)
}

func register(r *rand.Rand, first x86.Reg, bits int) x86.Reg {
	switch {
	case first == x86.ES:
		return [...]x86.Reg{x86.ES, x86.SS, x86.DS, x86.FS, x86.GS}[r.Intn(5)]
	case first == x86.ST0 || first == x86.MM0:
		return first + x86.Reg(r.Intn(8))
	case first == x86.AL && r.Intn(4) == 0:
		return x86.AH + x86.Reg(r.Intn(4))
	case first == x86.AL && bits == 32:
		return first + x86.Reg(r.Intn(4))
	}
	return first + x86.Reg(r.Intn(bits/4))
}

func memory(r *rand.Rand, size int, address uint64, bits int) x86.Operand {
	if bits == 64 && r.Intn(8) == 0 {
		return x86.Mem(size, x86.RIP, int64(address)+int64(r.Intn(4000)-2000))
	}
	o, first := x86.Mem(size, x86.NoReg, 0), x86.GPR(0, bits/8)
	if r.Intn(8) != 0 {
		o.Base = register(r, first, bits)
	}
	if index := register(r, first, bits); r.Intn(2) == 0 && !index.Is(x86.RSP) {
		o.Index, o.Scale = index, 1<<r.Intn(4)
	}
	if r.Intn(4) != 0 {
		o.Value = Number(r, 4)
	}
	return o
}
