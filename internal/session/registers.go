package session

import (
	"fmt"

	"stackglass/internal/machine"
	"stackglass/internal/stack"
	"stackglass/internal/x86"
)

// Register is a register's name and its value in hex.
type Register struct {
	Name, Value string
	// Real is the value of an x87 register as a number.
	Real string
}

// Registers are written as one JSON object, in their order.
type Registers []Register

// MarshalJSON implements [json.Marshaler].
func (list Registers) MarshalJSON() ([]byte, error) {
	out := []byte{'{'}
	for i, r := range list {
		if i > 0 {
			out = append(out, ',')
		}
		out = fmt.Appendf(out, "%q:%q", r.Name, r.Value)
	}
	return append(out, '}'), nil
}

// registersOf lists the general registers, and the floating-point ones that the program uses.
func registersOf(state *machine.State, used x86.RegSet) Registers {
	var list Registers
	word, pc := state.WordSize(), x86.EIP
	numbers := []int{machine.AX, machine.BX, machine.CX, machine.DX, machine.SI, machine.DI, machine.BP, machine.SP}
	if word == 8 {
		numbers, pc = append(numbers, 8, 9, 10, 11, 12, 13, 14, 15), x86.RIP
	}
	for _, n := range numbers {
		list = append(list, Register{Name: x86.GPR(n, word).String(), Value: Hex(state.R[n]).String()})
	}
	list = append(list, Register{Name: pc.String(), Value: Hex(state.PC).String()}, Register{Name: "eflags", Value: Hex(state.Flags()).String()})
	for i := range 8 {
		if value, inUse := state.ST(i); inUse {
			list = append(list, Register{(x86.ST0 + x86.Reg(i)).String(), fmt.Sprintf("0x%04x%016x", value.SignExponent, value.Mantissa), stack.Extended(value).Text})
		}
	}
	for i, xmm := range state.XMM {
		if used.Has(x86.XMM0+x86.Reg(i)) && xmm != [2]uint64{} {
			list = append(list, Register{Name: (x86.XMM0 + x86.Reg(i)).String(), Value: fmt.Sprintf("0x%016x%016x", xmm[1], xmm[0])})
		}
	}
	return list
}

func flagsOf(state *machine.State) []string {
	set := []string{}
	for _, flag := range x86.Flags() {
		if state.Flags()&flag.Bit != 0 {
			set = append(set, flag.Name)
		}
	}
	return set
}
