// Package facts learns how each function uses its frame by watching it run.
//
// Every instruction is watched the first time that it runs, and what it did is
// kept by its address. That is enough to label a word as an argument at the
// moment it is pushed, with no debug information and no replay ahead.
package facts

import (
	"slices"

	"stackglass/internal/abi"
	"stackglass/internal/process"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// Facts is what has been learnt about one program so far.
type Facts struct {
	program   *program.Program
	functions map[uint64]*Function
	sites     map[uint64]*Site
	calls     map[uint64]*Call
	// Used is the registers that any instruction has read or written.
	Used x86.RegSet
}

// New returns the facts about a program that has not run.
func New(p *program.Program) *Facts {
	return &Facts{program: p, functions: map[uint64]*Function{}, sites: map[uint64]*Site{}, calls: map[uint64]*Call{}}
}

// Function is how one function uses its frame. Offsets are in bytes from its return address.
type Function struct {
	Address uint64
	// Compiled is what its compiler said of it, which leaves little to learn; nil for assembly.
	Compiled *program.Compiled
	Cells    map[int64]*Cell
	// FramePointer is the offset that its frame pointer holds, where the caller's is saved; 0 if it has none.
	FramePointer int64
	// RedZone is the lowest offset that it uses below the stack pointer; 0 if it uses none.
	RedZone int64
	// ArgumentBytes is how far above the return address it reaches, and Removes is the N of its ret N.
	ArgumentBytes, Removes int
	// Calls are those that it has made.
	Calls []*Call
	// Levels are the offsets that its stack pointer has been seen at. HasVariableFrame means that it may come to any other, as after alloca.
	Levels           map[int64]bool
	HasVariableFrame bool
	// LoadsStackPointer means that it sets the stack pointer from elsewhere than its own frame, as longjmp does.
	LoadsStackPointer bool
	// ReturnsFirstArgument is the mark of a function that returns a struct.
	ReturnsFirstArgument bool
	// Inputs are the registers whose values it takes from its caller, at the width that it reads them.
	Inputs []x86.Reg
	// Result is whichever of eax, rax and xmm0 it was last seen to set; NoReg if it sets none.
	Result    x86.Reg
	changed   x86.RegSet
	firstCall *uint64    // its step
	setBy     [32]uint64 // the instruction that last set each register, since the last call
}

// Changed returns the registers that the function has been seen to change.
func (f *Function) Changed() x86.RegSet { return f.changed }

// Cell is a place in a frame that the function names by its offset.
type Cell struct {
	Size int // of the widest access; 0 if only its address was taken
	// Element is the element size of an array that starts here; 0 unless it was indexed.
	Element       int
	Read, IsFloat bool
	AddressTaken  bool
	// IsPushed means that a push made it, rather than a sub.
	IsPushed bool
	// Writer is the first instruction that stored here; 0 if none has.
	Writer uint64
}

// Site is what one instruction does for the stack: above all, what its stores are for.
type Site struct {
	Pushes bool
	// Stores is the register that it stores, if it stores one. Unchanged means that this still held the caller's value.
	Stores    x86.Reg
	Unchanged bool
	// FloatSize is the size of the real number that it stores; 0 if it stores none.
	FloatSize int
	// Restored means that the value was popped back into the same register.
	Restored bool
	// Named means that a pushed value was then reached through the frame pointer, as a local is.
	Named bool
	// Inside is the function whose own argument this changes, at InsideOffset above its return address.
	Inside       *Function
	InsideOffset int
	// CallsByHand is the jump that uses what this stores as its return address.
	CallsByHand *Call
	// Feeds is the call, or system call, that finds the register which this instruction sets.
	Feeds *Call
	// Returns means that the instruction, which need not store, has been seen to end a call.
	Returns bool
	passes  []pass
}

// pass is a call that found a site's value at offset above its return address.
type pass struct {
	call   *Call
	offset int
}

// Call is what is known of the call that returns to one address.
type Call struct {
	ReturnTo, Callee uint64
	Compiled         *program.CallSite // nil in assembly
	// Service is the arguments that the callee took, if it is a library function.
	Service []process.Argument
	// SystemCall is the name of a system call, which has no Callee.
	SystemCall string
	pushed     []uint64 // the instructions that pushed the unbroken run of words above the return address
	// Removed is how many bytes the instruction after the call takes off the stack.
	Removed int
}

// Function returns what is known of the function that code at pc belongs to, in a call that went to entry.
func (f *Facts) Function(pc, entry uint64) *Function {
	if symbol := f.program.FunctionAt(pc); symbol != nil && (entry <= symbol.Address || entry > pc) {
		entry = symbol.Address
	}
	function := f.functions[entry]
	if function == nil {
		function = &Function{Address: entry, Cells: map[int64]*Cell{}, Levels: map[int64]bool{}, Compiled: f.program.CompiledAt(entry)}
		if function.Compiled != nil {
			function.ArgumentBytes = program.StackBytes(function.Compiled.Parameters(), int64(f.program.Bits/8))
		}
		f.functions[entry] = function
	}
	return function
}

// FirstCall returns the step at which the function at an address was first seen to be entered by a call.
func (f *Facts) FirstCall(address uint64) (step uint64, ok bool) {
	if function := f.functions[address]; function != nil && function.firstCall != nil {
		return *function.firstCall, true
	}
	return 0, false
}

// Site returns what is known of the instruction at pc. It is never nil.
func (f *Facts) Site(pc uint64) *Site {
	site := f.sites[pc]
	if site == nil {
		site = &Site{}
		f.sites[pc] = site
	}
	return site
}

// Call returns the call that returns to an address, or nil if none has been seen.
func (f *Facts) Call(returnTo uint64) *Call { return f.calls[returnTo] }

// ArgumentBytes returns how many bytes above its return address a call passes to callee. call may be nil.
func (f *Facts) ArgumentBytes(call *Call, callee *Function) int {
	word, bytes := f.program.Bits/8, max(callee.ArgumentBytes, callee.Removes)
	switch {
	case call == nil:
	case call.Compiled != nil:
		bytes = program.StackBytes(call.Compiled.Arguments, int64(word))
	case call.Service != nil:
		for _, argument := range call.Service {
			if argument.Reg == x86.NoReg {
				bytes = max(bytes, int(argument.Address)+argument.Size)
			}
		}
	case word == 4:
		// An argument that the callee never looked at is still pushed before the call and removed after it.
		for i, pc := range call.pushed {
			if i*word >= call.Removed || f.wasPassedBefore(f.Site(pc), call) {
				break
			}
			bytes = max(bytes, (i+1)*word)
		}
	}
	return (bytes + word - 1) / word * word
}

// wasPassedBefore reports whether an earlier call took the site's value, and its removal was put off.
func (f *Facts) wasPassedBefore(site *Site, call *Call) bool {
	for _, p := range site.passes {
		if p.call == call {
			return false
		}
		if f.takes(p) {
			return true
		}
	}
	return false
}

func (f *Facts) takes(p pass) bool {
	return p.offset < f.ArgumentBytes(&Call{Service: p.call.Service, Compiled: p.call.Compiled}, f.Function(p.call.Callee, p.call.Callee))
}

// Argument returns the call that takes the site's value as an argument, and where above its return address.
func (f *Facts) Argument(site *Site) (call *Call, offset int) {
	for _, p := range site.passes {
		if p.offset < f.ArgumentBytes(p.call, f.Function(p.call.Callee, p.call.Callee)) {
			return p.call, p.offset
		}
	}
	return nil, 0
}

// Convention returns the convention that a function appears to follow, or nil if it has one of its own.
func (f *Facts) Convention(function *Function) *abi.Convention {
	if function.Compiled != nil {
		return function.Compiled.Convention
	}
	inputs, declared := x86.SetOf(function.Inputs...), f.program.Convention
	fits := func(c *abi.Convention) bool {
		registers := x86.SetOf(slices.Concat(c.IntegerRegisters, c.FloatRegisters)...)
		if c == abi.SysV {
			registers |= x86.SetOf(x86.AL) // the count of vector arguments
		}
		removes := function.Removes > 0
		if c == abi.Cdecl && function.Removes == 4 && (function.ArgumentBytes > 4 || function.ReturnsFirstArgument) {
			removes = false // it removes only the hidden pointer to its result
		}
		onStack := function.ArgumentBytes > c.ShadowSpace || removes
		return c.Bits == f.program.Bits && inputs&^registers == 0 && (!onStack || removes == c.CalleeRemoves)
	}
	for _, c := range []*abi.Convention{declared, declared.Platform(), abi.Stdcall, abi.Thiscall, abi.Fastcall} {
		if fits(c) {
			return c
		}
	}
	return nil
}
