// Package abi holds the calling conventions as data. It alone knows where an
// argument goes, who removes it and which registers survive a call.
package abi

import "stackglass/internal/x86"

// Convention is the contract between a caller and a callee. Values are shared: do not change them.
type Convention struct {
	Name string
	Bits int
	// IntegerRegisters and FloatRegisters take the first arguments of their class.
	IntegerRegisters, FloatRegisters []x86.Reg
	// Positional means that the nth argument uses the nth register of its class, or none.
	Positional bool
	// CalleeRemoves means that the callee takes its stack arguments off, with ret N.
	CalleeRemoves bool
	// Preserved are the registers that a callee must give back unchanged, besides the stack pointer.
	Preserved x86.RegSet
	// ShadowSpace is the bytes above the return address that the caller leaves for the callee.
	ShadowSpace int
	// RedZone is the bytes below the stack pointer that a function may use without reserving them.
	RedZone int
}

var (
	preserved32 = x86.SetOf(x86.EBX, x86.EBP, x86.ESI, x86.EDI)
	preserved64 = x86.SetOf(x86.RBX, x86.RBP, x86.R12, x86.R13, x86.R14, x86.R15)
)

// The conventions.
var (
	Cdecl    = &Convention{Name: "cdecl", Bits: 32, Preserved: preserved32}
	Stdcall  = &Convention{Name: "stdcall", Bits: 32, Preserved: preserved32, CalleeRemoves: true}
	Fastcall = &Convention{
		Name: "fastcall", Bits: 32, Preserved: preserved32, CalleeRemoves: true,
		IntegerRegisters: []x86.Reg{x86.ECX, x86.EDX},
	}
	Thiscall = &Convention{
		Name: "thiscall", Bits: 32, Preserved: preserved32, CalleeRemoves: true,
		IntegerRegisters: []x86.Reg{x86.ECX},
	}
	SysV = &Convention{
		Name: "sysv", Bits: 64, Preserved: preserved64, RedZone: 128,
		IntegerRegisters: []x86.Reg{x86.RDI, x86.RSI, x86.RDX, x86.RCX, x86.R8, x86.R9},
		FloatRegisters:   xmm(0, 8),
	}
	Win64 = &Convention{
		Name: "win64", Bits: 64, Positional: true, ShadowSpace: 32,
		Preserved:        preserved64 | x86.SetOf(x86.RSI, x86.RDI) | x86.SetOf(xmm(6, 16)...),
		IntegerRegisters: []x86.Reg{x86.RCX, x86.RDX, x86.R8, x86.R9},
		FloatRegisters:   xmm(0, 4),
	}
)

func xmm(first, end int) []x86.Reg {
	var regs []x86.Reg
	for n := first; n < end; n++ {
		regs = append(regs, x86.XMM0+x86.Reg(n))
	}
	return regs
}

// All lists the conventions.
func All() []*Convention { return []*Convention{Cdecl, Stdcall, Fastcall, Thiscall, SysV, Win64} }

// Named returns the convention with this name, or nil.
func Named(name string) *Convention {
	for _, c := range All() {
		if c.Name == name {
			return c
		}
	}
	return nil
}

// Default returns Linux's convention for a width.
func Default(bits int) *Convention {
	if bits == 64 {
		return SysV
	}
	return Cdecl
}

// Platform returns the convention of main, the library and its callbacks in a
// program whose own functions follow c. Only win64 holds for a whole program.
func (c *Convention) Platform() *Convention {
	if c == Win64 {
		return c
	}
	return Default(c.Bits)
}

// WordSize returns the size in bytes of an address and of a stack slot.
func (c *Convention) WordSize() int { return c.Bits / 8 }

// Scratch returns the registers that a callee may change.
func (c *Convention) Scratch() x86.RegSet {
	all := x86.RegSet(0xffffffff)
	if c.Bits == 32 {
		all = 0x00ff00ff
	}
	return all &^ c.Preserved &^ x86.SetOf(x86.RSP)
}
