// Package cc is the C compiler. It takes each file through the preprocessor (cpp), the parser and its
// checks (parse, sema) and the code generator (codegen), and gives objects for the assembler's linker.
package cc

import (
	"slices"

	"stackglass/internal/abi"
	"stackglass/internal/asm"
	"stackglass/internal/cc/ast"
	"stackglass/internal/cc/codegen"
	"stackglass/internal/cc/convention"
	"stackglass/internal/cc/cpp"
	"stackglass/internal/cc/parse"
	"stackglass/internal/i18n"
	"stackglass/internal/program"
	"stackglass/internal/source"
)

// Options say how to compile.
type Options struct {
	// Convention is that of the program's own functions which name none. It gives the width.
	Convention               *abi.Convention
	Strict, OmitFramePointer bool
	// Defines are NAME or NAME=VALUE.
	Defines, IncludeDirs []string
	// ReadFile reads a header of the user's. With nil there are only the built-in ones.
	ReadFile func(path string) ([]byte, error)
	Encoding string
}

// Compilation is the C files of one program, on their way to objects.
type Compilation struct {
	options Options
	log     *asm.Log
	files   []*source.File
	units   []*ast.Unit
	modules []*codegen.Module
	entry   *entry
}

// Parse reads and checks files. What is wrong goes to log, and with any error there nothing more can be done.
func Parse(files []*source.File, options Options, log *asm.Log) *Compilation {
	c := &Compilation{options: options, log: log, files: files}
	for _, file := range files {
		var unit *ast.Unit
		tokens, diagnostics := c.preprocess(file)
		if c.report(diagnostics); !slices.ContainsFunc(diagnostics, losesTokens) {
			unit, diagnostics = c.parse(tokens)
			c.report(diagnostics)
		}
		c.units = append(c.units, unit)
	}
	return c
}

// losesTokens reports whether an error of the preprocessor would make the parser's errors mere echoes of it.
func losesTokens(d source.Diagnostic) bool {
	return d.Severity == source.Error && d.Message.ID != "cpp.curly-quotes" && d.Message.ID != "cpp.look-alike"
}

func (c *Compilation) report(diagnostics source.Diagnostics) {
	for _, d := range diagnostics {
		c.log.Add(d)
	}
}

func (c *Compilation) preprocess(file *source.File) ([]cpp.Token, source.Diagnostics) {
	o := &c.options
	return cpp.Preprocess(file, cpp.Options{
		Bits: o.Convention.Bits, Win64: o.Convention == abi.Win64,
		Defines: o.Defines, IncludeDirs: o.IncludeDirs, ReadFile: o.ReadFile, Encoding: o.Encoding,
	})
}

func (c *Compilation) parse(tokens []cpp.Token) (*ast.Unit, source.Diagnostics) {
	return parse.Parse(tokens, parse.Options{Bits: c.options.Convention.Bits, Convention: c.options.Convention, Strict: c.options.Strict})
}

// Defines reports whether a function of this name has a body in C.
func (c *Compilation) Defines(name string) bool {
	_, function := c.find(name)
	return function != nil
}

// find returns the function with this name, one that is not static for choice, and the index of its file.
func (c *Compilation) find(name string) (file int, found *ast.Function) {
	for i, unit := range c.units {
		for _, function := range unit.Functions {
			if function.Symbol.Name == name && (found == nil || function.Symbol.Storage == ast.External) {
				file, found = i, function
			}
		}
	}
	return file, found
}

// Generate returns an object for each file.
func (c *Compilation) Generate() []*asm.Object {
	if len(c.units) > 1 {
		convention.Resolve(c.options.Convention, c.units...)
	}
	objects := make([]*asm.Object, len(c.units))
	for i, unit := range c.units {
		c.modules = append(c.modules, codegen.Generate(unit, codegen.Options{OmitFramePointer: c.options.OmitFramePointer}, c.log))
		objects[i] = c.modules[i].Object
	}
	return objects
}

// ExplainStatics reports each name that a file uses, another defines as static, and isGlobal does not know.
// The linker would say the same in the words of assembly.
func (c *Compilation) ExplainStatics(isGlobal func(name string) bool) {
	statics := map[string]*ast.Symbol{}
	for _, unit := range c.units {
		symbols := slices.Clone(unit.Objects)
		for _, function := range unit.Functions {
			symbols = append(symbols, function.Symbol)
		}
		for _, s := range symbols {
			if s.Storage == ast.Static {
				statics[s.LinkName] = s
			}
		}
	}
	for _, unit := range c.units {
		for _, s := range unit.Externals {
			if hidden := statics[s.LinkName]; hidden != nil && !s.IsWeak && !isGlobal(s.LinkName) {
				d := asm.NewDiagnostic(source.Error, s.Span, i18n.M("cc.static-elsewhere", "Name", s.Name))
				d.Notes = []source.Diagnostic{asm.NewDiagnostic(source.Note, hidden.Span, i18n.M("asm.defined-here"), i18n.M("cc.fix-static"))}
				c.log.Add(d)
			}
		}
	}
}

// Describe tells the program that the objects were linked into of their functions and variables, and of any [Compilation.StartAt].
func (c *Compilation) Describe(p *program.Program) {
	for _, module := range c.modules {
		module.Describe(p)
	}
	if c.entry != nil {
		c.entry.describe(p, c.modules[c.entry.file].Object)
	}
}
