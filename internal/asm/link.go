package asm

import (
	"slices"

	"stackglass/internal/abi"
	"stackglass/internal/i18n"
	"stackglass/internal/program"
	"stackglass/internal/source"
)

// LinkOptions say what kind of program to make.
type LinkOptions struct {
	Convention *abi.Convention
	// Called asks for a program that a made-up caller enters. Link sets Call.Caller, and leaves Entry to be filled in.
	Called bool
	// Fragment lets a call go to something that nothing defines, and sets Call.End. It needs Called.
	Fragment bool
	// Strict refuses an entry point that is not global.
	Strict bool
	// Unfinished makes up a function or a variable, and says nothing, for each name that nothing defines.
	Unfinished bool
}

type linker struct {
	LinkOptions
	log     *Log
	objects []*Object
	globals map[string]*Symbol
	eval    evaluator
	program *program.Program

	// builtIn holds the start-up code, the imports and the common storage.
	builtIn *Object
	imports []imported
	// unresolved lists the names that a fragment calls and nothing defines.
	unresolved []*Symbol
	entry      *Symbol

	table  *Section // the global offset table
	slots  map[int64]uint64
	thread threadStorage
}

// Link joins objects, and the built-in C library, into a program at the addresses that ld gives one
// that is not position-independent. It returns nil if log has any error by then.
func Link(objects []*Object, options LinkOptions, log *Log) *program.Program {
	bits := options.Convention.Bits
	l := &linker{
		LinkOptions: options, log: log, objects: objects, globals: map[string]*Symbol{}, slots: map[int64]uint64{},
		builtIn: NewObject(bits, GNU, log), program: &program.Program{Bits: bits, Convention: options.Convention},
	}
	l.dropRepeatedGroups()
	l.collectGlobals()
	l.chooseStart()
	l.resolve()
	l.objects = append(slices.Clone(objects), l.builtIn)
	for _, o := range l.objects {
		o.layOut()
	}
	if log.HasErrors() || !l.place() {
		return nil
	}
	l.eval.linker = l
	l.write()
	if log.HasErrors() {
		return nil
	}
	l.describe()
	l.program.Index()
	return l.program
}

func (l *linker) dropRepeatedGroups() {
	owners := map[string]*Object{}
	for _, o := range l.objects {
		for _, s := range o.sections {
			if owners[s.Group] == nil {
				owners[s.Group] = o
			}
			if s.Group != "" && owners[s.Group] != o {
				s.Flags |= Discarded
			}
		}
	}
}

// strength ranks the definitions of one global name: the strongest is used.
func (s *Symbol) strength() int {
	switch {
	case s.common != nil && !s.IsDefined():
		return 2
	case !s.IsDefined() || s.piece != nil && s.piece.section.Flags&Discarded != 0:
		return 0
	case s.Weak:
		return 1
	}
	return strong
}

const strong = 3

func (l *linker) collectGlobals() {
	for _, o := range l.objects {
		for _, s := range o.symbols {
			if !s.Global || s.strength() == 0 {
				continue
			}
			switch first := l.globals[s.Name]; {
			case first == nil || s.strength() > first.strength():
				l.globals[s.Name] = s
			case s.strength() == strong:
				l.log.Add(redefinition(first, s.Span))
			case s.common != nil && first.common != nil:
				first.common = &common{max(s.common.size, first.common.size), max(s.common.align, first.common.align)}
			}
		}
	}
	for _, o := range l.objects {
		for _, s := range o.symbols {
			if l.globals[s.Name] == s && !s.IsDefined() {
				l.builtIn.Switch(l.builtIn.Section(".bss", StandardFlags(".bss")))
				l.builtIn.Align(s.common.align, nil, 0, s.Span)
				l.builtIn.Move(s)
				l.builtIn.Reserve(Number(s.common.size), s.Span)
				s.Size = Number(s.common.size)
			}
		}
	}
}

func (l *linker) chooseStart() {
	if l.Called {
		l.program.Start = program.Called
		l.addCaller()
		return
	}
	if l.entry = l.globals["_start"]; l.entry == nil && l.globals["main"] == nil {
		l.entry = l.unexported("_start")
	}
	if l.entry != nil {
		l.program.Start = program.AsProcess
		l.entry.uses |= called
		return
	}
	main := l.globals["main"]
	if main == nil {
		main = l.unexported("main")
	}
	if main != nil {
		l.program.Start = program.ThroughMain
		l.addStartUp(main)
	} else if !l.log.HasErrors() {
		l.log.Error(source.Span{}, i18n.M("asm.no-entry"), l.entryFix())
	}
}

// unexported finds an entry point that lacks its global directive, and says so.
func (l *linker) unexported(name string) *Symbol {
	for _, o := range l.objects {
		if s := o.names[name]; s != nil && s.piece != nil {
			severity := source.Warning
			if l.Strict {
				severity = source.Error
			}
			l.log.Add(NewDiagnostic(severity, s.Span, i18n.M("asm.entry-not-global", "Name", name), o.globalFix(name)))
			return s
		}
	}
	return nil
}

func (o *Object) globalFix(name string) i18n.Message {
	return i18n.M("asm.fix-add-line", "Text", [...]string{GNU: ".globl ", NASM: "global "}[o.Style]+name)
}

func (l *linker) entryFix() i18n.Message {
	example := "f"
	for _, o := range l.objects {
		for _, s := range o.symbols {
			if s.piece == nil || s.piece.section.Flags&Executable == 0 {
				continue
			}
			if entry := source.Nearest(s.Name, []string{"_start", "main"}); entry != "" {
				return i18n.M("asm.fix-rename-entry", "Old", s.Name, "New", entry)
			}
			if s.Global {
				example = s.Name
			}
		}
	}
	return i18n.M("asm.fix-no-entry", "Name", example)
}
