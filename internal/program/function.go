package program

import (
	"sort"

	"stackglass/internal/abi"
	"stackglass/internal/ctype"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// Compiled is what a compiler knows of one function. Offsets are in bytes from its return address,
// so that they hold with or without a frame pointer: in 32-bit code ebp-4 is -8, and ebp+8 is 4.
type Compiled struct {
	Name       string
	Address    uint64
	Size       uint64
	Span       source.Span // of its name
	Type       *ctype.Type
	Convention *abi.Convention
	// Body is the address just after the prologue, by which arguments from registers are in their slots.
	Body            uint64
	HasFramePointer bool
	// FrameSize is the N of the prologue's sub esp, N, plus any bytes that it uses in the red zone.
	FrameSize   int64
	UsesRedZone bool
	UsesAlloca  bool
	// Variables holds all that has a fixed place in the frame: the parameters in order, then the rest as declared.
	Variables []Variable
	Calls     []CallSite // by address
	// Fetches are the instructions with which va_arg loads an argument.
	Fetches []Fetch
	// Touches are the instructions that reach a local variable through the frame, by address.
	Touches []Touch
}

// Purpose is what a part of a compiled frame is for.
type Purpose uint8

// The purposes.
const (
	LocalVariable Purpose = iota
	Parameter
	// ResultPointer is the hidden argument that says where to put a struct result.
	ResultPointer
	// Temporary is the compiler's own: a spilled value, a struct result, a compound literal.
	Temporary
	// SavedRegister holds a callee-saved register.
	SavedRegister
	// UnnamedArgument is where a variadic function keeps an argument register for va_arg.
	UnnamedArgument
)

// Variable is one part of a compiled frame.
type Variable struct {
	Name    string
	Purpose Purpose
	Type    *ctype.Type // nil for plain bytes
	Span    source.Span // of its name
	Offset  int64
	Size    int64 // of its slot, without padding
	// Registers are those that it arrives in, or that it saves.
	Registers []x86.Reg
	// IsIndirect means that the slot holds the address of the value: a variable-length array,
	// or a struct that is passed by reference. The size in bytes of such an array is in the word at SizeOffset.
	IsIndirect bool
	SizeOffset int64
	// IsInitialized means that its declaration gives it a value.
	IsInitialized bool
	// It is in scope for the instructions from Start up to End.
	Start, End uint64
}

// CallSite is one call that a compiled function makes.
type CallSite struct {
	Start      uint64 // of the first instruction that works on its arguments
	ReturnTo   uint64
	End        uint64 // just after the caller has removed its arguments
	Callee     string // empty for a call through a pointer
	Type       *ctype.Type
	Convention *abi.Convention
	Arguments  []Passed // from left to right, after any result pointer
}

// Passed is one argument of a call, as it is passed: promoted, or converted to its parameter's type.
type Passed struct {
	Type            *ctype.Type
	IsResultPointer bool
	IsIndirect      bool
	// Registers hold it, a word to each. With none, it is on the stack, Offset bytes above the end of the return address.
	Registers []x86.Reg
	Offset    int64
}

// Fetch is an instruction that loads what va_arg returns, or its first word.
type Fetch struct {
	Address uint64
	Type    *ctype.Type
}

// Touch is an instruction whose memory operand is based on a local variable.
type Touch struct {
	Address  uint64
	Variable int   // its index
	Offset   int64 // from its start, before any index register
	Member   Member
	// IsDerived means that the address was first worked out in a register, as for grid[i][j]. Offset then says nothing.
	IsDerived bool
}

// Member is the part of a struct or union variable that an operand is based on. It is zero for the whole.
type Member struct {
	Path   string // such as .corner.x
	Offset int64
	Type   *ctype.Type
}

// Global is a variable with a fixed address: one outside any function, or a static one inside Function.
type Global struct {
	Name     string
	Function string
	Type     *ctype.Type
	Address  uint64
}

// CompiledAt returns the compiled function that holds address, or nil.
func (p *Program) CompiledAt(address uint64) *Compiled {
	after := sort.Search(len(p.Compiled), func(i int) bool { return p.Compiled[i].Address > address })
	if after == 0 || address-p.Compiled[after-1].Address >= p.Compiled[after-1].Size {
		return nil
	}
	return &p.Compiled[after-1]
}

// Parameters returns where the function finds its named arguments.
func (f *Compiled) Parameters() []Passed {
	placement := f.Convention.Place(f.Type, nil)
	var list []Passed
	if place := placement.ResultPointer; placement.Result.IsIndirect {
		list = append(list, Passed{IsResultPointer: true, Registers: place.Registers, Offset: place.Offset})
	}
	for i, place := range placement.Arguments {
		list = append(list, Passed{Type: f.Type.Parameters[i].Type, IsIndirect: place.IsIndirect, Registers: place.Registers, Offset: place.Offset})
	}
	return list
}

// CallReturningTo returns the compiled call with this return address, or nil.
func (p *Program) CallReturningTo(address uint64) *CallSite {
	if caller := p.CompiledAt(address - 1); caller != nil {
		for i := range caller.Calls {
			if caller.Calls[i].ReturnTo == address {
				return &caller.Calls[i]
			}
		}
	}
	return nil
}

// StackBytes returns how far above the return address the arguments reach.
func StackBytes(arguments []Passed, word int64) int {
	end := int64(0)
	for _, a := range arguments {
		switch {
		case len(a.Registers) > 0:
		case a.IsIndirect || a.IsResultPointer:
			end = max(end, a.Offset+word)
		default:
			end = max(end, a.Offset+a.Type.Size())
		}
	}
	return int(end)
}

// Placement returns where the call puts everything.
func (c *CallSite) Placement() abi.Placement {
	types := []*ctype.Type{}
	for _, a := range c.Arguments {
		if !a.IsResultPointer {
			types = append(types, a.Type)
		}
	}
	return c.Convention.Place(c.Type, types)
}
