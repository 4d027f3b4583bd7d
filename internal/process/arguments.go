package process

import (
	"encoding/binary"
	"slices"

	"stackglass/internal/abi"
	"stackglass/internal/ctype"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

func (p *Process) entryConvention() *abi.Convention {
	main := p.program.Symbol("main")
	if p.program.Start == program.Called && (main == nil || main.Address != p.program.Entry) {
		return p.program.Convention
	}
	return p.program.Convention.Platform()
}

// entryPlacement returns where the entry function's arguments go. Unless a compiler knows better, each is a word or a real number.
func (p *Process) entryPlacement(count int) abi.Placement {
	if call := p.program.Call; call != nil && call.Placement != nil && !PassesCommandLine(p.program) {
		return *call.Placement
	}
	model := ctype.NewModel(p.program.Bits)
	types := slices.Repeat([]*ctype.Type{model.Long}, count)
	if p.program.Call != nil && !PassesCommandLine(p.program) {
		for i, argument := range p.program.Call.Arguments {
			types[i] = map[int]*ctype.Type{0: model.Long, 4: model.Float, 8: model.Double}[len(argument.Data)]
		}
	}
	return p.entryConvention().Place(ctype.FunctionOf(model.Long, nil, false), types)
}

func (p *Process) passArguments(stack *firstStack) {
	placement := &stack.placement
	if placement.Result.IsIndirect {
		p.pass(stack, placement.ResultPointer, stack.wordBytes(p.program.Call.ResultAddress))
	}
	for i, value := range stack.arguments {
		p.pass(stack, placement.Arguments[i], value)
	}
	if placement.CountsFloats {
		p.Machine.SetReg(x86.RAX, uint64(placement.FloatRegisters))
	}
}

func (p *Process) pass(stack *firstStack, place abi.Place, value []byte) {
	m := p.Machine
	padded := append(slices.Clone(value), make([]byte, 8)...)
	if place.IsOnStack() {
		m.Write(stack.pointer+uint64(place.Offset), padded[:place.Size])
	}
	for i, r := range place.Registers {
		if word := binary.LittleEndian.Uint64(padded[i*stack.word:]); r.Class() == x86.XMM {
			m.XMM[r.Number()] = [2]uint64{word}
		} else if r != x86.NoReg {
			m.SetReg(r, word)
		}
	}
	if place.Mirror != x86.NoReg {
		m.SetReg(place.Mirror, binary.LittleEndian.Uint64(padded))
	}
}
