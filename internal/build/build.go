// Package build turns files and options into a program: it picks each file's reader, and links.
//
// A fragment, or a function named by --call, is entered by a made-up caller. Where it starts
// (entry.go) and what it expects on the stack (assume.go) are worked out from its machine code,
// so that they are the same for every dialect.
package build

import (
	"errors"
	"slices"
	"strings"

	"stackglass/internal/abi"
	"stackglass/internal/asm"
	"stackglass/internal/binary/elf"
	"stackglass/internal/i18n"
	"stackglass/internal/program"
	"stackglass/internal/source"
)

// Input is one file.
type Input struct {
	Name string
	Data []byte
}

// Options are the command line's say in a build.
type Options struct {
	// OmitFramePointer makes compiled C address everything from the stack pointer.
	OmitFramePointer bool
	// NoEntry builds code that is to be read rather than run: it needs no main, and may call what nothing defines.
	NoEntry    bool
	Bits       int             // 0: from the text
	Convention *abi.Convention // nil: the default; it implies its width
	Strict     bool
	Syntax     string // "nasm" or "gas"; "": from the text
	Encoding   string
	// Defines are NAME or NAME=VALUE.
	Defines, IncludeDirs []string
	// Call is a function to start at: f(5, "hi", 0x10, 'a'), or just f for sample arguments.
	Call string
	// ReadFile reads an included file. With nil there are none.
	ReadFile func(path string) ([]byte, error)
}

// MaxTextSize is the size in bytes of the largest source file.
const MaxTextSize = 16 << 20

type builder struct {
	Options
	log asm.Log
	// bareReturns are a fragment's rets that need a leave before them, by their offset in the text.
	bareReturns map[int]bool
}

// Build makes a program of inputs. Its error is a [source.Diagnostics].
func Build(inputs []Input, options Options) (*program.Program, error) {
	b := &builder{Options: options}
	p := b.build(inputs)
	if b.log.HasErrors() {
		// What was assumed is beside the point while nothing runs.
		return nil, slices.DeleteFunc(b.log.Diagnostics(), func(d source.Diagnostic) bool {
			return d.Severity == source.Note && d.Span.File != nil
		})
	}
	p.Name = inputs[0].Name
	p.Diagnostics = append(p.Diagnostics, b.log.Diagnostics()...)
	return p, nil
}

func (b *builder) fail(message i18n.Message, fix ...i18n.Message) {
	b.log.Error(source.Span{}, message, fix...)
}

// failWith reports another package's error.
func (b *builder) failWith(err error) {
	if list, ok := errors.AsType[source.Diagnostics](err); ok {
		for _, d := range list {
			b.log.Add(d)
		}
	} else if message, ok := errors.AsType[i18n.Message](err); ok {
		b.fail(message)
	} else {
		b.fail(i18n.Raw(err.Error()))
	}
}

func (b *builder) build(inputs []Input) *program.Program {
	if b.checkOptions(); len(inputs) == 0 {
		b.fail(i18n.M("build.no-input"))
	}
	if b.log.HasErrors() {
		return nil
	}
	if len(inputs) == 1 && elf.Is(inputs[0].Data) && !isObjectFile(inputs[0].Data) {
		return b.load(inputs[0])
	}
	var files []*source.File
	for _, input := range inputs {
		if file := b.decode(input); file != nil {
			files = append(files, file)
		}
	}
	if b.log.HasErrors() {
		return nil
	}
	if slices.ContainsFunc(files, isC) {
		return b.compile(files)
	}
	return b.assemble(files)
}

func (b *builder) checkOptions() {
	switch {
	case b.Bits != 0 && b.Bits != 32 && b.Bits != 64:
		b.fail(i18n.M("build.bad-width", "Bits", b.Bits))
	case b.Convention != nil && b.Bits != 0 && b.Bits != b.Convention.Bits:
		b.fail(i18n.M("build.convention-width", "Name", b.Convention.Name, "Own", b.Convention.Bits, "Bits", b.Bits))
	case b.Convention != nil:
		b.Bits = b.Convention.Bits
	}
	switch b.Syntax {
	case "", "nasm", "gas":
	case "masm":
		b.fail(i18n.M("build.masm"), i18n.M("build.fix-masm"))
	default:
		b.fail(i18n.M("build.bad-syntax", "Name", b.Syntax))
	}
}

func isObjectFile(data []byte) bool {
	const typeOffset, relocatable = 16, 1
	return len(data) > typeOffset && data[typeOffset] == relocatable
}

// decode returns an input's text, or says why it has none.
func (b *builder) decode(input Input) *source.File {
	switch {
	case elf.Is(input.Data) && isObjectFile(input.Data):
		b.fail(i18n.M("build.object-file", "File", input.Name), i18n.M("build.fix-object-file"))
	case elf.Is(input.Data):
		b.fail(i18n.M("build.executable-alone", "File", input.Name))
	case len(input.Data) > MaxTextSize:
		b.fail(i18n.M("build.too-big", "File", input.Name, "Limit", MaxTextSize>>20))
	default:
		file, err := source.Decode(input.Name, input.Data, b.Encoding)
		if err != nil {
			b.failWith(err)
		} else if strings.ContainsRune(file.Text[:min(len(file.Text), 512)], 0) {
			b.fail(i18n.M("build.not-text", "File", input.Name))
		}
		return file
	}
	return nil
}

// load reads an executable.
func (b *builder) load(input Input) *program.Program {
	p, err := elf.Load(input.Name, input.Data)
	if err != nil {
		b.failWith(err)
		return nil
	}
	if b.Bits != 0 && b.Bits != p.Bits {
		b.fail(i18n.M("build.executable-width", "File", input.Name, "Own", p.Bits, "Bits", b.Bits))
		return nil
	}
	if b.Convention != nil {
		p.Convention = b.Convention
	}
	if b.Call != "" {
		addCaller(p)
		b.startAtCall(p)
	}
	return p
}
