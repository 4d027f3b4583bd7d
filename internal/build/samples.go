package build

import (
	"encoding/binary"
	"math"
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

// argumentNumber returns which argument an incoming value is, counted from 0, or -1. frameSize bytes lie below the return address.
func (e *exploration) argumentNumber(value origin, frameSize int64) int {
	convention, frame := e.program.Convention, e.program.Call.Frame
	var offset int64 // from the lowest byte above the return address
	switch {
	case value.kind == inRegister && value.n >= firstXMM:
		if n := int(value.n - firstXMM); convention.Positional && n < len(convention.FloatRegisters) {
			return n
		}
		return -1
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

// sample is what the code takes one argument for: a real number of some size, a pointer, or else an integer.
type sample struct {
	realSize  int
	isPointer bool
}

// samples lists the arguments that the entry code reads, with those before them that it does not.
func (e *exploration) samples(frameSize int64) (list []sample) {
	at := func(n int) *sample {
		for len(list) <= n {
			list = append(list, sample{})
		}
		return &list[n]
	}
	if n := e.argumentNumber(origin{stackWord, frameSize + e.removes}, frameSize); e.removes > 0 && n >= 0 {
		at(n)
	}
	for value := range e.read {
		if n := e.argumentNumber(value, frameSize); n >= 0 {
			at(n).isPointer = at(n).isPointer || e.pointers[value]
		}
	}
	for value, size := range e.reals {
		// At 64 bits, a real number passed anywhere but in an xmm register would move the other arguments.
		isOnStack, isInXMM := value.kind != inRegister, value.kind == inRegister && value.n >= firstXMM
		if n := e.argumentNumber(value, frameSize); n >= 0 && (isInXMM || isOnStack && e.word == 4) {
			at(n).realSize = size
		}
	}
	for n := 0; e.word == 4 && n < len(list)-1; n++ {
		if list[n].realSize == 8 {
			list = slices.Delete(list, n+1, n+2) // its upper half
		}
	}
	if convention, first := e.program.Convention, len(list); !convention.Positional {
		for n := range convention.FloatRegisters {
			for size := e.reals[origin{inRegister, int64(firstXMM + n)}]; size != 0 && len(list) <= first+n; {
				list = append(list, sample{realSize: size})
			}
		}
	}
	return list
}

// passSamples makes up as many arguments as the entry code reads: 5, 7, 9 and so on, or a string for a pointer.
func (b *builder) passSamples(p *program.Program, e *exploration, frameSize int64) {
	if main := p.Symbol("main"); main != nil && main.Address == p.Entry {
		return // the process passes it the command line
	}
	var texts []string
	for i, wanted := range e.samples(frameSize) {
		number := 5 + 2*i
		argument, text := program.Argument{Value: int64(number)}, strconv.Itoa(number)
		if wanted.realSize != 0 {
			argument, text = realOf(float64(number)+0.5, wanted.realSize), text+map[int]string{4: ".5f", 8: ".5"}[wanted.realSize]
		} else if wanted.isPointer {
			argument, text = program.Argument{Text: sampleText, IsText: true}, strconv.Quote(sampleText)
		}
		p.Call.Arguments, texts = append(p.Call.Arguments, argument), append(texts, text)
	}
	if len(texts) == 0 {
		return
	}
	var span source.Span
	if line := p.LineAt(p.Entry); line != nil {
		span = line.Span
	}
	b.log.Note(span, i18n.M("fragment.arguments", "Values", strings.Join(texts, ", ")), i18n.M("fragment.fix-arguments"))
}

// realOf returns a float or a double, by its size.
func realOf(value float64, size int) program.Argument {
	if size == 4 {
		return program.Argument{Data: binary.LittleEndian.AppendUint32(nil, math.Float32bits(float32(value)))}
	}
	return program.Argument{Data: binary.LittleEndian.AppendUint64(nil, math.Float64bits(value))}
}

// realSize returns the size of the float or double that in reads through its operand o, or 0.
func realSize(in *x86.Inst, o x86.Operand) int {
	name := strings.TrimSuffix(in.Op.String(), "_xmm")
	if from, isConversion := strings.CutPrefix(name, "cvt"); isConversion {
		name, _, _ = strings.Cut(from, "2")
	}
	switch {
	case o.Kind != x86.Memory && o.Reg.Class() != x86.XMM, in.Op.StringSize() != 0, name[0] == 'p':
		return 0
	case name[0] == 'f' && name[1] != 'i' && (o.Size == 4 || o.Size == 8):
		return int(o.Size)
	case strings.HasSuffix(name, "ss"), in.Op == x86.MOVD && o.Kind != x86.Memory:
		return 4
	case strings.HasSuffix(name, "sd"), in.Op == x86.MOVQ && o.Kind != x86.Memory:
		return 8
	}
	return 0
}
