package asm

import (
	"errors"
	"slices"

	"stackglass/internal/i18n"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// Instruction is an instruction whose numbers may be expressions.
//
// The value of a branch or of a rip-relative operand is the address that it refers to.
// A plain number beside rip is a distance in the GNU style, and an absolute address in the NASM style.
type Instruction struct {
	x86.Inst
	// Values stand for the operands' Value fields, where they are not nil.
	Values [4]*Expr
	Hints  x86.Hints
	// Before holds prefix bytes that were asked for one by one.
	Before []byte

	// Span and Text become the instruction's program.Line.
	Span source.Span
	Text string
	// Written is for diagnostics. A compiler leaves it nil.
	Written *Written
}

// Written tells where and how an instruction was written.
type Written struct {
	Syntax   x86.Syntax
	Mnemonic string
	Span     source.Span
	Operands [4]source.Span
}

// numbers are an instruction's values as far as they are known.
type numbers struct {
	of   [4]int64
	open [4]bool // takes a field of full width, which the linker fills in
}

// openInstruction is an instruction that layout or the linker must come back to.
type openInstruction struct {
	Instruction
	numbers  numbers
	encoding x86.Encoding
	// canGrow is set for a branch that has its short form, and has a longer one.
	canGrow bool
}

// MaxInstructions is the most in one object.
const MaxInstructions = 1_000_000

// Emit adds an instruction.
func (o *Object) Emit(in Instruction) {
	if o.instructions++; o.instructions > MaxInstructions {
		o.log.Fatal(in.where(), i18n.M("asm.instruction-limit", "Limit", MaxInstructions))
		return
	}
	known, encoding, err := o.prepare(&in)
	o.noteUses(&in)
	if err != nil {
		o.log.Add(o.explain(&in, &known, err))
		return
	}
	o.warnAboutCutValues(&in, &known, &encoding)
	s, last := o.current, o.current.last()
	at := line{piece: last, offset: last.size, span: in.Span, text: in.Text}
	o.Bytes(in.Before, in.Span)
	if known.open == [4]bool{} || s.Flags&ZeroFilled != 0 {
		o.Bytes(encoding.Bytes(), in.Span)
	} else {
		open := &openInstruction{Instruction: in, numbers: known, encoding: encoding}
		if in.Args[0].Kind == x86.Target && encoding.Fields[0].Size == 1 && in.Hints&x86.ShortBranch == 0 {
			_, err := in.Match(o.Bits, x86.NearBranch)
			open.canGrow = err == nil
		}
		s.endPiece(&tail{size: int64(encoding.Len), instruction: open, span: in.where()})
		at.inTail = true
	}
	at.size = last.size - at.offset
	s.lines = append(s.lines, at)
	o.previous = previousInstruction{section: s, op: in.Op, target: in.Values[0]}
}

// Encode returns the bytes of an instruction that depends on no address, without adding it.
func (o *Object) Encode(in Instruction) (code []byte, ok bool) {
	known, encoding, err := o.prepare(&in)
	return append(in.Before, encoding.Bytes()...), err == nil && known.open == [4]bool{}
}

// Check returns why in has no encoding, as one of package x86's errors, or nil.
func (o *Object) Check(in Instruction) error {
	_, _, err := o.prepare(&in)
	return err
}

func (o *Object) prepare(in *Instruction) (numbers, x86.Encoding, error) {
	for i, operand := range in.Operands() {
		if in.Values[i] == nil && operand.IsRelative() {
			in.Values[i] = Number(operand.Value)
		}
	}
	known := o.numbersOf(in)
	encoding, err := o.encode(in, &known)
	return known, encoding, err
}

func (o *Object) numbersOf(in *Instruction) (known numbers) {
	for i, e := range in.Values {
		known.of[i] = in.Args[i].Value
		if e == nil {
			continue
		}
		n, ok := o.Constant(e)
		if !ok || in.Args[i].Kind == x86.Target {
			n, known.open[i] = 0, true
		}
		known.of[i] = n
	}
	return known
}

// encode leaves zeros in the open fields.
func (o *Object) encode(in *Instruction, known *numbers) (x86.Encoding, error) {
	inst, hints := in.Inst, in.Hints
	distance := -1
	for i := range inst.Operands() {
		operand := &inst.Args[i]
		operand.Value = known.of[i]
		switch {
		case known.open[i] && operand.Kind == x86.Immediate:
			hints |= x86.WideImmediate
		case known.open[i] && operand.Kind == x86.Memory && hints&x86.ByteDisplacement == 0:
			hints |= x86.WideDisplacement
		case !known.open[i] && operand.IsRelative() && o.Style == NASM:
			operand.Base = x86.NoReg
		case !known.open[i] && operand.IsRelative():
			distance, operand.Value = i, 0
		}
	}
	if o.Style == NASM {
		if o.Bits == 64 {
			hints |= narrowLoad(&inst, hints, known.open[1])
		}
		hints |= x86.LikeNASM
	}
	encoding, err := x86.EncodeWith(inst, 0, o.Bits, hints)
	if errors.Is(err, x86.ErrRange) {
		encoding, err = o.encodeCut(inst, hints)
	}
	if distance >= 0 && err == nil {
		encoding.Fields[distance].Put(encoding.Bytes(), known.of[distance])
	}
	return encoding, err
}

// narrowLoad makes NASM's choice for mov r64, value: all 64 bits for an address, and the low half for a small number.
func narrowLoad(inst *x86.Inst, hints x86.Hints, open bool) x86.Hints {
	to, from := inst.Args[0], inst.Args[1]
	switch {
	case inst.Op != x86.MOV || to.Reg.Class() != x86.General || to.Size != 8 || from.Kind != x86.Immediate:
	case open && from.Size != 4:
		return x86.Immediate64
	case !open && hints == 0 && from.Size != 4 && uint64(from.Value)>>32 == 0:
		inst.Args[0] = x86.R(x86.GPR(to.Reg.Number(), 4))
	}
	return 0
}

// encodeCut drops the high bits of immediates that are too big, as both real assemblers do, with a warning.
// GNU as will not do it to a 64-bit operand, nor to a count or a selector.
func (o *Object) encodeCut(inst x86.Inst, hints x86.Hints) (x86.Encoding, error) {
	isData := slices.ContainsFunc(inst.Op.Forms(), func(f x86.Form) bool { return f.Arg(max(f.ArgCount()-1, 0)).Extended != 0 })
	if o.Style == GNU && (!isData || inst.Args[0].Size == 8 || inst.Op == x86.PUSH && o.Bits == 64) {
		return x86.Encoding{}, x86.ErrRange
	}
	for size := 4; ; size /= 2 {
		for i := range inst.Args {
			if inst.Args[i].Kind == x86.Immediate {
				inst.Args[i].Value = x86.SignExtend(uint64(inst.Args[i].Value), size)
			}
		}
		if encoding, err := x86.EncodeWith(inst, 0, o.Bits, hints); err == nil || size == 1 {
			return encoding, err
		}
	}
}

func (o *Object) warnAboutCutValues(in *Instruction, known *numbers, encoding *x86.Encoding) {
	for i, operand := range in.Operands() {
		field, n := encoding.Fields[i], known.of[i]
		if operand.Kind != x86.Immediate || field.Size == 0 {
			continue
		}
		size := int(field.Size)
		if field.Signed {
			size = int(in.Args[0].Size)
			if size == 0 {
				size = o.Bits / 8
			}
		}
		if losesBits(n, size) || size == 8 && field.Signed && n != int64(int32(n)) {
			o.warnTruncated(n, min(size, 4), in.operandSpan(i))
		}
	}
}

// where returns the text to blame for the instruction as a whole.
func (in *Instruction) where() source.Span {
	if in.Written != nil {
		return in.Written.Span
	}
	return in.Span
}

func (in *Instruction) operandSpan(i int) source.Span {
	if in.Written != nil && in.Written.Operands[i].File != nil {
		return in.Written.Operands[i]
	}
	return in.where()
}
