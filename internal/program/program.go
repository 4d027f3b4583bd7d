// Package program is the waist of Stackglass: real bytes at real addresses, with
// names and source lines. Every reader produces a [Program], and nothing that
// runs or shows one knows which reader that was.
package program

import (
	"stackglass/internal/abi"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// Program is a linked program that is ready to run.
type Program struct {
	Name string // argv[0]
	Bits int    // 32 or 64
	// Convention is that of the user's functions which name none.
	Convention *abi.Convention
	Segments   []Segment // by address; no two share a page
	Symbols    []Symbol  // by address; see [Program.Index]
	Lines      []Line    // by address
	Imports    []Import
	// Compiled and Globals are what a compiler knows of the program, by address. Assembly has neither.
	Compiled []Compiled
	Globals  []Global

	Start Start
	Entry uint64
	// Call says how the made-up caller starts a fragment or a single function. It is set if Start is Called.
	Call *Call

	TLS     *TLS    // nil without thread-local data
	Headers Headers // zero unless loaded from an executable

	// Syntax is how to print an instruction that has no text of its own.
	Syntax x86.Syntax
	// Diagnostics are the warnings from building it, and, as notes, all that was assumed to make it run.
	Diagnostics source.Diagnostics
}

// Start is the way that a program begins.
type Start uint8

// The ways to begin.
const (
	// AsProcess enters the program's own entry point with the stack that Linux gives a new process.
	AsProcess Start = iota
	// ThroughMain enters built-in start-up code, which calls main and then exit.
	// main's three arguments are already where its convention wants them.
	ThroughMain
	// Called enters as if a made-up caller had just called Entry.
	Called
)

// Permission is what may be done with memory.
type Permission uint8

// The permissions, with the values of Linux's PROT_ constants.
const (
	Read Permission = 1 << iota
	Write
	Execute
)

// Segment is a range of memory that the program starts with.
type Segment struct {
	Name       string // such as ".text"
	Address    uint64
	Size       uint64 // in memory; zeros follow Data
	Data       []byte
	Permission Permission
}

// Line ties one instruction to its source.
type Line struct {
	Address uint64
	Size    int
	Span    source.Span // for an instruction from a macro, where the macro was used
	// Text is the instruction as written, with macros expanded and blanks tidied.
	// It is empty where what runs differs from what was written.
	Text string
}

// ImportSize is the room that each imported function has in the code.
const ImportSize = 16

// Import is something that the program takes from the built-in C library.
type Import struct {
	Name string
	// Address is that of ImportSize bytes of code that stand for a function, or of a variable's storage.
	// Calling a function that the library lacks stops the run by name.
	Address    uint64
	IsVariable bool
}

// Call is the made-up caller of a fragment or of the function named by --call.
type Call struct {
	// Caller is an address in the made-up caller's code. Coming back to it ends the run.
	Caller    uint64
	Arguments []Argument
	// Placement says where the arguments of a C function go. With none, each is a word or a real number, under the program's convention.
	Placement *abi.Placement
	// ResultAddress is the room for a result that comes back in memory.
	ResultAddress uint64
	// Frame is set for code from the middle of a function, whose prologue is taken to have run.
	Frame *Frame
	// End is where a fragment's code runs out; 0 for a whole program.
	End uint64
	// Functions are those that a fragment calls and could also run into. Running into one ends the run.
	Functions []uint64
}

// Argument is one that the made-up caller passes: a word, the address of a copy of Text, or Data.
type Argument struct {
	Value  int64
	Text   string
	IsText bool
	Data   []byte // a C value, as it would lie in memory. With no Placement, a float or a double.
}

// Frame is what a missing prologue would have put below the return address, in this order.
type Frame struct {
	SavesFramePointer bool      // push ebp; mov ebp, esp
	Locals            int       // sub esp, Locals
	Pushed            []x86.Reg // NoReg stands for a word of no meaning
}

// TLS is the template of a thread's own variables. Each copy ends at its thread pointer.
type TLS struct {
	Data  []byte
	Size  uint64 // a multiple of Align; zeros follow Data
	Align uint64
}

// Headers tells an executable's start-up code about its own file.
type Headers struct {
	Address         uint64
	Count, Size     int
	ExecutableStack bool
}
