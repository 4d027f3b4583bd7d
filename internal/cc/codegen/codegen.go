// Package codegen turns a checked C file into x86 instructions that read like a textbook's.
//
// Every variable lives in its slot of the frame, and no register holds anything from one statement
// to the next. An expression leaves its value where a function would leave a result of its type: in
// eax, edx:eax, st0 or xmm0. A struct has no such place, so its value is a memory operand.
//
// An expression is light if it has no side effect and fits in the scratch registers that are free
// (cost.go). It can then be worked out in any of them, around the values that the others hold. Any
// other expression is heavy: it runs with all of them free, and what must outlive it waits in a
// temporary. The rarer operations are rewritten as trees of the common ones (tree.go).
//
// A function's body is gathered first, with operands that name slots (code.go). Only then is its
// frame laid out (frame.go), its prologue made and everything handed to the assembler.
package codegen

import (
	"strconv"
	"strings"

	"stackglass/internal/abi"
	"stackglass/internal/asm"
	"stackglass/internal/asm/gas"
	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/program"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// Options say what kind of code to make.
type Options struct {
	// OmitFramePointer addresses the frame from the stack pointer, in each function that can do without.
	OmitFramePointer bool
}

// Module is one compiled file.
type Module struct {
	Object *asm.Object

	// Until [Module.Describe], each address in functions is an index into marks.
	functions []program.Compiled
	marks     []markedPlace
	globals   []global
}

// file is the state that the functions of one file share.
type file struct {
	Module
	Options
	log   *asm.Log
	types *ctype.Model
	word  int
	// assembler reads inline assembly. It is made when some is met.
	assembler *gas.Inline

	labels     map[*ast.Label]*label
	labelCount int
	constants  map[string]*asm.Symbol
	asmCount   int
	// spare and spareEdge are the room that the last body took, and the last prologue or epilogue.
	spare, spareEdge []item
}

// generator is the state of one function.
type generator struct {
	*file
	frame
	function   *ast.Function
	convention *abi.Convention
	placement  abi.Placement
	// all is the scratch registers that expressions are worked out in.
	all pool

	code []item
	span source.Span // of what is being compiled
	// pushed is the bytes of arguments that are on the stack below the frame.
	pushed int64
	// clobbered is the registers outside all that the body may change.
	clobbered x86.RegSet
	hasCalls  bool
	exit      *label
	tables    []jumpTable
	// entry and end are marks. The function's description gathers in compiled.
	entry, end uint64
	compiled   program.Compiled
	// touched holds the slot of each of the description's Touches.
	touched []*slot
}

// Generate compiles a unit that has no errors. What it cannot do goes to log.
func Generate(unit *ast.Unit, options Options, log *asm.Log) *Module {
	f := &file{
		Options: options, log: log, types: unit.Types, word: unit.Types.Bits / 8,
		labels: map[*ast.Label]*label{}, constants: map[string]*asm.Symbol{},
	}
	f.Object = asm.NewObject(unit.Types.Bits, asm.GNU, log)
	if len(unit.Asm) > 0 {
		f.assemble(func(reader *gas.Inline) {
			for _, statement := range unit.Asm {
				reader.Read(statement.Template, statement.TemplateSpan)
			}
		})
	}
	for _, function := range unit.Functions {
		if !log.Stopped() {
			f.defineFunction(function)
		}
	}
	for _, object := range unit.Objects {
		if !log.Stopped() {
			f.defineObject(object)
		}
	}
	module := f.Module
	return &module
}

// symbol returns the assembler's symbol for a function or a static object.
func (f *file) symbol(s *ast.Symbol) *asm.Symbol {
	symbol := f.Object.Symbol(s.LinkName)
	if strings.HasPrefix(s.LinkName, ".L") {
		symbol.Scope = asm.Generated
	}
	symbol.Weak = symbol.Weak || s.IsWeak
	symbol.Global = symbol.Global || s.IsWeak || s.IsDefined && s.Storage == ast.External
	return symbol
}

// newSymbol makes up a name that no C program can clash with.
func (f *file) newSymbol(prefix string) *asm.Symbol {
	f.labelCount++
	symbol := f.Object.Shadow(prefix + strconv.Itoa(f.labelCount))
	symbol.Scope = asm.Generated
	return symbol
}

// in adds to another section for a while.
func (f *file) in(name string, flags asm.Flags, add func()) {
	outer := f.Object.Current()
	f.Object.Switch(f.Object.Section(name, flags))
	add()
	f.Object.Switch(outer)
}

func isPowerOfTwo(n int64) bool { return n > 0 && n&(n-1) == 0 }

func fitsImmediate(n int64) bool { return n == int64(int32(n)) }
