package build

import (
	"slices"
	"strings"

	"stackglass/internal/i18n"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// assumeStack supplies what a fragment's entry code expects and nothing in it provides: a frame and arguments.
// If the code lacks its epilogue too, it sets bareReturns instead, and the text must be read again.
func (b *builder) assumeStack(p *program.Program) (isDone bool) {
	e := explore(p)
	frame := e.missingFrame()
	if b.bareReturns == nil && e.usesFrame && len(e.rets) > 0 && !e.hasPrologue() && (frame == nil || !frame.SavesFramePointer) {
		b.bareReturns = map[int]bool{}
		for _, address := range e.rets {
			if line := p.LineAt(address); line != nil {
				b.bareReturns[line.Span.Start] = true
			}
		}
		return false
	}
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
	return true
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
