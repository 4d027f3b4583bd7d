package build

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"stackglass/internal/abi"
	"stackglass/internal/asm"
	"stackglass/internal/cc"
	"stackglass/internal/i18n"
	"stackglass/internal/libcdecl"
	"stackglass/internal/program"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// isC takes C++ files too: much of what is saved as one is C, and the compiler names what is not.
func isC(file *source.File) bool {
	return slices.Contains([]string{".c", ".h", ".i", ".cpp", ".cc", ".cxx"}, strings.ToLower(filepath.Ext(file.Name)))
}

func (b *builder) parseC(files []*source.File) *cc.Compilation {
	b.Convention = cmp.Or(b.Convention, abi.Default(b.Bits))
	return cc.Parse(files, cc.Options{
		Convention: b.Convention, Strict: b.Strict, OmitFramePointer: b.OmitFramePointer,
		Defines: b.Defines, IncludeDirs: b.IncludeDirs, ReadFile: b.ReadFile, Encoding: b.Encoding,
	}, &b.log)
}

// compile builds a program that has some C. Any assembly is read first, as it says how wide the code is.
func (b *builder) compile(files []*source.File) *program.Program {
	go libcdecl.Lookup("") // the linker will need the library's table, and another core can build it meanwhile
	assembled, _, _ := b.read(slices.DeleteFunc(slices.Clone(files), isC), false)
	c := b.parseC(slices.DeleteFunc(files, func(file *source.File) bool { return !isC(file) }))
	if b.log.HasErrors() {
		return nil
	}
	options := asm.LinkOptions{Convention: b.Convention, Strict: b.Strict, Unfinished: b.NoEntry, Called: true}
	isEntry := func(name string) bool { return c.Defines(name) || symbolIn(assembled, name) != nil }
	name, _, _ := strings.Cut(b.Call, "(")
	callsC := c.Defines(strings.TrimSpace(name))
	switch {
	case callsC:
		c.StartAt(b.Call)
	case b.Call != "":
	case isEntry("main") || isEntry("_start") || b.Strict && !b.NoEntry:
		options.Called = false
	case b.NoEntry:
	case c.StartAtUncalled():
		options.Fragment = !b.Strict
	default:
		b.fail(i18n.M("cc.no-function"), i18n.M("cc.fix-no-function"))
	}
	if b.log.HasErrors() {
		return nil
	}
	objects := append(c.Generate(), assembled...)
	c.ExplainStatics(func(name string) bool { s := symbolIn(objects, name); return s != nil && s.Global })
	if b.log.HasErrors() {
		return nil
	}
	p := asm.Link(objects, options, &b.log)
	if p == nil {
		return nil
	}
	p.Syntax = x86.Intel
	if c.Describe(p); b.Call != "" && !callsC {
		b.startAtCall(p)
	} else if p.Entry == 0 {
		p.Entry = p.Call.Caller // with nothing to run, a run ends at once
	}
	return p
}

// symbolIn returns the definition of a name, a global one for choice, or nil.
func symbolIn(objects []*asm.Object, name string) (found *asm.Symbol) {
	for _, object := range objects {
		if s := object.Lookup(name); s != nil && s.IsDefined() && (found == nil || s.Global) {
			found = s
		}
	}
	return found
}

// GAS compiles the one C file among inputs, and returns an AT&T file for GNU as. Its error is a [source.Diagnostics].
func GAS(inputs []Input, options Options) (string, error) {
	b := &builder{Options: options}
	b.checkOptions()
	var files, others []*source.File
	for _, input := range inputs {
		if file := b.decode(input); file != nil && isC(file) {
			files = append(files, file)
		} else if file != nil {
			others = append(others, file)
		}
	}
	if !b.log.HasErrors() && len(files) != 1 {
		b.fail(i18n.M("cc.one-file"), i18n.M("cc.fix-one-file"))
	}
	if !b.log.HasErrors() {
		b.read(others, false)
		if c := b.parseC(files); !b.log.HasErrors() {
			if object := c.Generate()[0]; !b.log.HasErrors() {
				return object.GAS(), nil
			}
		}
	}
	return "", b.log.Diagnostics()
}
