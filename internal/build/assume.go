package build

import (
	"slices"
	"strconv"
	"strings"

	"stackglass/internal/i18n"
	"stackglass/internal/program"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// maxSamples is the most arguments that are made up.
const maxSamples = 32

// sampleText is passed for an argument that is used as an address.
const sampleText = "hello, stack"

// assumeStack supplies what a fragment's entry code expects and nothing in it provides: a frame and arguments.
func (b *builder) assumeStack(p *program.Program) {
	e := explore(p)
	frame := e.missingFrame()
	size := int64(0)
	if frame != nil {
		p.Call.Frame = frame
		prologue := prologue(frame, p.Bits)
		texts := make([]string, len(prologue))
		for i, in := range prologue {
			texts[i] = in.Format(p.Syntax, nil)
		}
		b.log.Note(p.LineAt(p.Entry).Span, i18n.M("fragment.frame", "Text", strings.Join(texts, " / ")))
		if size = int64(frame.Locals) + e.word*int64(len(frame.Pushed)); frame.SavesFramePointer {
			size += e.word
		}
	}
	b.passSamples(p, e, size)
}

// missingFrame returns what a prologue must have pushed for the entry code to make sense, or nil.
func (e *exploration) missingFrame() *program.Frame {
	if e.hasPrologue() {
		return nil
	}
	// A return says exactly how much lies below the return address. Without one, it is at least all that is released.
	size, returns := e.released, len(e.returnAddresses) > 0
	if returns {
		size = min(slices.Min(e.returnAddresses), maxReach)
	}
	words := e.poppedWords(stackAddress, 0, size)
	frame := &program.Frame{SavesFramePointer: len(words) > 0 && words[0].Is(x86.RBP)}
	if frame.SavesFramePointer {
		words = words[1:]
	} else if e.usesFrame && !returns {
		frame.SavesFramePointer = true
		locals := (-e.lowest + e.word - 1) / e.word * e.word
		words = append(e.poppedWords(frameAddress, -locals, 0), words...)
	}
	for ; len(words) > 0 && words[0] == x86.NoReg; words = words[1:] {
		frame.Locals += int(e.word)
	}
	if len(words) > 0 {
		frame.Pushed = words
	} else if e.usesFrame && !returns && size == 0 && e.word == 8 {
		frame.Locals = (frame.Locals + 15) &^ 15 // a call from the body needs the stack aligned
	}
	if !frame.SavesFramePointer && frame.Locals == 0 && len(words) == 0 {
		return nil
	}
	return frame
}

// hasPrologue reports whether the code starts by making its own frame. Any imbalance after that is its own.
func (e *exploration) hasPrologue() bool {
	in, _ := decodeAt(e.program, e.program.Entry)
	if in.Op == x86.ENDBR32 || in.Op == x86.ENDBR64 {
		in, _ = decodeAt(e.program, e.program.Entry+uint64(in.Len))
	}
	return in.Op == x86.ENTER || in.Op == x86.PUSH && in.Args[0].IsReg(x86.RBP)
}

// poppedWords lists the words from high to low, each as the saved register that it is popped into, or NoReg.
func (e *exploration) poppedWords(kind originKind, low, high int64) (words []x86.Reg) {
	for offset := high - e.word; offset >= low; offset -= e.word {
		r := e.popped[origin{kind, offset}]
		if !e.program.Convention.Preserved.Has(r) {
			r = x86.NoReg
		}
		words = append(words, r)
	}
	return words
}

// prologue returns the instructions that would have made frame.
func prologue(frame *program.Frame, bits int) (code []x86.Inst) {
	word := bits / 8
	sp, bp := x86.R(x86.GPR(stackPointer, word)), x86.R(x86.GPR(framePointer, word))
	if frame.SavesFramePointer {
		code = append(code, x86.New(x86.PUSH, bp), x86.New(x86.MOV, bp, sp))
	}
	reserve := func(size int) {
		if last := len(code) - 1; last >= 0 && code[last].Op == x86.SUB {
			code[last].Args[1].Value += int64(size)
		} else if size > 0 {
			code = append(code, x86.New(x86.SUB, sp, x86.Imm(int64(size))))
		}
	}
	reserve(frame.Locals)
	for _, r := range frame.Pushed {
		if r == x86.NoReg {
			reserve(word)
		} else {
			code = append(code, x86.New(x86.PUSH, x86.R(r)))
		}
	}
	return code
}

// argumentNumber returns which argument an incoming value is, counted from 0, or -1. frameSize bytes lie below the return address.
func (e *exploration) argumentNumber(value origin, frameSize int64) int {
	convention, frame := e.program.Convention, e.program.Call.Frame
	var offset int64 // from the lowest byte above the return address
	switch {
	case value.kind == inRegister:
		return slices.IndexFunc(convention.IntegerRegisters, func(r x86.Reg) bool { return r.Number() == int(value.n) })
	case value.kind == stackWord:
		offset = value.n - frameSize - e.word
	case value.kind == frameWord && frame != nil && frame.SavesFramePointer:
		offset = value.n - 2*e.word
	default:
		return -1
	}
	if offset -= int64(convention.ShadowSpace); offset < 0 || offset >= maxSamples*e.word {
		return -1
	}
	return len(convention.IntegerRegisters) + int(offset/e.word)
}

// passSamples makes up as many arguments as the entry code reads: 5, 7, 9 and so on, or a string for a pointer.
func (b *builder) passSamples(p *program.Program, e *exploration, frameSize int64) {
	count := 0
	if e.removes > 0 {
		count = e.argumentNumber(origin{stackWord, frameSize + e.removes}, frameSize) + 1
	}
	for value := range e.read {
		count = max(count, e.argumentNumber(value, frameSize)+1)
	}
	if count == 0 {
		return
	}
	arguments := make([]program.Argument, count)
	for i := range arguments {
		arguments[i].Value = int64(5 + 2*i)
	}
	if p.FunctionAt(p.Entry).Name == "main" {
		arguments[0].Value = 1 // argc
	}
	for value, isPointer := range e.pointers {
		if n := e.argumentNumber(value, frameSize); isPointer && n >= 0 && n < count {
			arguments[n] = program.Argument{Text: sampleText, IsText: true}
		}
	}
	texts := make([]string, count)
	for i, argument := range arguments {
		if texts[i] = strconv.FormatInt(argument.Value, 10); argument.IsText {
			texts[i] = strconv.Quote(argument.Text)
		}
	}
	p.Call.Arguments = arguments
	var span source.Span
	if line := p.LineAt(p.Entry); line != nil {
		span = line.Span
	}
	b.log.Note(span, i18n.M("fragment.arguments", "Values", strings.Join(texts, ", ")), i18n.M("fragment.fix-arguments"))
}
