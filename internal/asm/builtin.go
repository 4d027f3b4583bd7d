package asm

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"stackglass/internal/libcdecl"
	"stackglass/internal/program"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

const (
	// BuiltInSegment is the name of the code that is not the user's.
	BuiltInSegment = ".builtin"
	// CallerName is the name of the made-up function that calls a fragment, and CallerOffset is where in it its call ends.
	CallerName   = "(caller)"
	CallerOffset = 5

	breakpoint = 0xcc
)

type imported struct {
	symbol     *Symbol
	isVariable bool
}

// fromLibrary returns the library's or the linker's own symbol with this name, or nil.
func (l *linker) fromLibrary(name string) *Symbol {
	if s := l.builtIn.names[name]; s != nil && name != "_start" {
		return s
	}
	switch {
	case name == GlobalOffsetTable:
		s := l.builtIn.Shadow(name)
		s.piece, s.Scope = l.offsetTable().pieces[0], Unnamed
		return s
	case strings.TrimLeft(name, "_") == "tls_get_addr":
		return l.addThreadLookUp(name)
	case libcdecl.IsFunction(name):
		return l.importFunction(name)
	case libcdecl.IsVariable(name):
		return l.importVariable(name)
	}
	return nil
}

func (l *linker) importVariable(name string) *Symbol {
	o, word := l.builtIn, int64(l.Convention.WordSize())
	o.Switch(o.Section(".bss", StandardFlags(".bss")))
	o.Align(word, nil, 0, source.Span{})
	s := o.Shadow(name)
	s.Global, s.Size = true, Number(word)
	o.Move(s)
	o.Reserve(s.Size, source.Span{})
	l.imports = append(l.imports, imported{s, true})
	return s
}

func (l *linker) offsetTable() *Section {
	if l.table == nil {
		l.table = l.builtIn.Section(".got", 0)
		l.table.Align = 8
	}
	return l.table
}

// function adds a built-in function, whose code comes from body.
func (l *linker) function(name string, body func()) *Symbol {
	o := l.builtIn
	o.Switch(o.Section(BuiltInSegment, Executable))
	o.Align(program.ImportSize, []byte{breakpoint}, 0, source.Span{})
	s := o.Shadow(name)
	s.Global, s.Function = true, true
	o.Move(s)
	body()
	s.Size = Binary(Subtract, o.Here(), Ref(s, source.Span{}))
	return s
}

func (l *linker) importFunction(name string) *Symbol {
	if s := l.builtIn.names[name]; s != nil {
		return s
	}
	s := l.function(name, func() { l.builtIn.Bytes(bytes.Repeat([]byte{breakpoint}, program.ImportSize), source.Span{}) })
	l.imports = append(l.imports, imported{s, false})
	return s
}

func (l *linker) emit(op x86.Op, args ...x86.Operand) {
	l.builtIn.Emit(Instruction{Inst: x86.New(op, args...)})
}

// emitWith adds an instruction whose last operand has a symbolic value.
func (l *linker) emitWith(value *Expr, op x86.Op, args ...x86.Operand) {
	in := Instruction{Inst: x86.New(op, args...)}
	in.Values[len(args)-1] = value
	l.builtIn.Emit(in)
}

func (l *linker) call(s *Symbol) { l.emitWith(Ref(s, source.Span{}), x86.CALL, x86.To(0)) }

// addCaller makes room for the made-up caller. The run ends on coming back to it, so its code never runs.
func (l *linker) addCaller() {
	l.function(CallerName, func() { l.builtIn.Bytes(CallerCode(), source.Span{}) })
}

// CallerCode returns the bytes of the made-up caller. Its return address is CallerOffset bytes in.
func CallerCode() []byte { return bytes.Repeat([]byte{breakpoint}, program.ImportSize) }

// addStartUp writes _start. The process has put main's arguments in place and aligned the stack for a call.
func (l *linker) addStartUp(main *Symbol) {
	constructors, destructors := l.arrayEntries(".preinit_array", ".init_array"), l.arrayEntries(".fini_array")
	exit := l.importFunction("exit")
	var atExit *Symbol
	if len(destructors) > 0 {
		atExit = l.importFunction("atexit")
	}
	word := l.Convention.WordSize()
	l.entry = l.function("_start", func() {
		restore := func() {}
		if len(constructors)+len(destructors) > 0 {
			restore = l.saveArguments()
		}
		for _, entry := range destructors {
			l.emitWith(entry, x86.MOV, x86.R(x86.GPR(0, word)), x86.Mem(word, x86.NoReg, 0))
			l.callWithAccumulator(atExit, word, true)
		}
		for _, entry := range constructors {
			l.emitWith(entry, x86.CALL, x86.Mem(word, x86.NoReg, 0))
		}
		restore()
		l.call(main)
		l.callWithAccumulator(exit, 4, false)
		l.emit(x86.HLT)
	})
}

// saveArguments keeps main's register arguments across other calls, and returns what brings them back.
func (l *linker) saveArguments() (restore func()) {
	platform := l.Convention.Platform()
	registers := platform.IntegerRegisters
	if len(registers) == 0 {
		return func() {}
	}
	registers = registers[:3]
	room := x86.Imm(int64(8 + platform.ShadowSpace)) // three pushes leave the stack 8 bytes short of aligned
	for _, r := range registers {
		l.emit(x86.PUSH, x86.R(r))
	}
	l.emit(x86.SUB, x86.R(x86.RSP), room)
	return func() {
		l.emit(x86.ADD, x86.R(x86.RSP), room)
		for _, r := range slices.Backward(registers) {
			l.emit(x86.POP, x86.R(r))
		}
	}
}

// callWithAccumulator calls a library function with size bytes of rax as its one argument.
func (l *linker) callWithAccumulator(function *Symbol, size int, returns bool) {
	if registers := l.Convention.Platform().IntegerRegisters; len(registers) > 0 {
		l.emit(x86.MOV, x86.R(x86.GPR(registers[0].Number(), size)), x86.R(x86.GPR(0, size)))
		l.call(function)
		return
	}
	l.emit(x86.SUB, x86.R(x86.ESP), x86.Imm(12))
	l.emit(x86.PUSH, x86.R(x86.EAX))
	l.call(function)
	if returns {
		l.emit(x86.ADD, x86.R(x86.ESP), x86.Imm(16))
	}
}

// arrayEntries returns the address of each pointer in these families of sections, in the order of their priority.
func (l *linker) arrayEntries(families ...string) (entries []*Expr) {
	for _, family := range families {
		var sections []*Section
		for _, o := range l.objects {
			for _, s := range o.sections {
				if belongsTo(s.Name, family) && s.Flags&Discarded == 0 {
					sections = append(sections, s)
				}
			}
		}
		priority := func(s *Section) string { return cmp.Or(strings.TrimLeft(s.Name[len(family):], ".0"), "999999") }
		slices.SortStableFunc(sections, func(a, b *Section) int {
			return cmp.Or(cmp.Compare(len(priority(a)), len(priority(b))), cmp.Compare(priority(a), priority(b)))
		})
		for _, s := range sections {
			for _, f := range s.fixups {
				entries = append(entries, Ref(&Symbol{piece: f.piece, offset: f.offset}, source.Span{}))
			}
		}
	}
	return entries
}

// addThreadLookUp writes the function through which -fPIC code finds a thread-local variable.
// With one module, the slot that it is given need only hold the distance from the thread pointer.
func (l *linker) addThreadLookUp(name string) *Symbol {
	result, slot, segment := x86.EAX, x86.EAX, x86.GS
	if l.builtIn.Bits == 64 {
		result, slot, segment = x86.RAX, x86.RDI, x86.FS
	}
	return l.function(name, func() {
		l.emit(x86.MOV, x86.R(result), x86.Mem(0, slot, 0))
		add := x86.New(x86.ADD, x86.R(result), x86.Mem(0, x86.NoReg, 0))
		add.Segment = segment
		l.builtIn.Emit(Instruction{Inst: add})
		l.emit(x86.RET)
	})
}
