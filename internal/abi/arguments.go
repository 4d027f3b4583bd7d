package abi

import (
	"stackglass/internal/numeric"
	"stackglass/internal/x86"
)

// Class is how a scalar travels.
type Class uint8

// The classes.
const (
	Integer  Class = iota // pointers too
	Float                 // float and double
	Extended              // long double
)

// Location is where one argument is when the callee starts.
type Location struct {
	Reg x86.Reg // NoReg if it is on the stack
	// Offset is the distance in bytes from the lowest byte above the return address.
	Offset int
}

// Arguments hands out the locations of one call's arguments, from left to right.
type Arguments struct {
	convention       *Convention
	integers, floats int // registers used
	stack            int // bytes used
}

// Arguments starts placing the arguments of a call.
func (c *Convention) Arguments() Arguments { return Arguments{convention: c, stack: c.ShadowSpace} }

// Next places a scalar of size bytes.
func (a *Arguments) Next(class Class, size int) Location {
	c := a.convention
	registers, used := c.IntegerRegisters, &a.integers
	if class == Float {
		registers = c.FloatRegisters
		if !c.Positional {
			used = &a.floats
		}
	}
	switch word := c.WordSize(); {
	case class == Extended:
		if c.Bits == 64 {
			a.stack = numeric.RoundUp(a.stack, 16)
		}
	case class == Integer && size > word:
		*used += size / word // as in gcc, a long long on the stack still uses up registers
	case *used < len(registers):
		*used++
		return Location{Reg: registers[*used-1]}
	}
	location := Location{Offset: a.stack}
	a.stack += numeric.RoundUp(size, c.WordSize())
	return location
}

// StackSize returns the bytes of stack that the arguments so far take, shadow space included.
func (a *Arguments) StackSize() int { return a.stack }
