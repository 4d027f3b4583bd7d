package asm_test

import (
	"fmt"

	"stackglass/internal/abi"
	"stackglass/internal/asm"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// A compiler fills an object with no text in between.
func Example() {
	var log asm.Log
	var nowhere source.Span
	o := asm.NewObject(32, asm.GNU, &log)
	main, answer := o.Symbol("main"), o.Symbol("answer")
	main.Global = true

	o.Label(main, nowhere)
	o.Emit(asm.Instruction{
		Inst:   x86.New(x86.MOV, x86.R(x86.EAX), x86.Mem(4, x86.NoReg, 0)),
		Values: [4]*asm.Expr{1: asm.Ref(answer, nowhere)},
	})
	o.Emit(asm.Instruction{Inst: x86.New(x86.RET)})

	o.Switch(o.Section(".data", asm.Writable))
	o.Label(answer, nowhere)
	o.Value(asm.Number(42), 4, nowhere)

	p := asm.Link([]*asm.Object{o}, asm.LinkOptions{Convention: abi.Cdecl}, &log)
	for _, s := range p.Segments[1:] {
		fmt.Printf("%s %#x % x\n", s.Name, s.Address, s.Data)
	}
	// Output:
	// .text 0x8049000 a1 00 a0 04 08 c3
	// .data 0x804a000 2a 00 00 00
}
