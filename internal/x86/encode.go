package x86

import (
	"errors"
	"math/bits"
	"slices"
)

// Encoding is the bytes of one instruction, and where its numbers are in them.
type Encoding struct {
	code [MaxLen + 9]byte // with room to find out that too many prefixes were asked for
	Len  uint8
	// Fields tells, for each operand, where its immediate, displacement or branch distance is.
	Fields [4]Field
}

// Field is a little-endian number inside an encoding. Its Size is 0 if the operand has none.
type Field struct {
	Offset, Size uint8
	// Signed means that the processor sign-extends it to something wider.
	Signed bool
}

// Bytes returns the machine code.
func (e *Encoding) Bytes() []byte { return e.code[:e.Len] }

// Encode returns the shortest encoding of in at address, as bits-wide code.
func Encode(in Inst, address uint64, bits int) ([]byte, error) {
	e, err := EncodeWith(in, address, bits, 0)
	if err != nil {
		return nil, err
	}
	return slices.Clone(e.Bytes()), nil
}

// EncodeWith is [Encode] for an assembler: it takes hints and says where the fields are.
func EncodeWith(in Inst, address uint64, bits int, hints Hints) (Encoding, error) {
	// These do the same with their operands either way round, but are encoded only one way.
	first, second := in.Args[0], in.Args[1]
	if (in.Op == TEST || in.Op == XCHG) && first.Kind == Register && second.Kind == Memory ||
		in.Op == XCHG && first.IsReg(RAX) && first.Size > 1 && second.Kind == Register {
		in.Args[0], in.Args[1] = second, first
		e, err := encodeFirstForm(&in, address, bits, hints)
		e.Fields[0], e.Fields[1] = e.Fields[1], e.Fields[0]
		return e, err
	}
	e, err := encodeFirstForm(&in, address, bits, hints)
	if errors.Is(err, ErrTooFar) && first.Kind == Target && hints&ShortBranch == 0 {
		if near, err := encodeFirstForm(&in, address, bits, hints|NearBranch); err == nil {
			return near, nil
		}
	}
	// A move between vector registers has a load form and a store form, of which one may need only the short VEX prefix.
	// x87 arithmetic on st0 twice has two forms as well.
	nasm := hints&LikeNASM != 0
	if err == nil && (nasm && second.Reg == ST0 && first.Reg == ST0 || !nasm && e.code[0] == 0xc4) {
		if other, err := encodeFirstForm(&in, address, bits, hints|secondForm); err == nil && (nasm || other.Len < e.Len) {
			return other, nil
		}
	}
	return e, err
}

func encodeFirstForm(in *Inst, address uint64, bits int, hints Hints) (Encoding, error) {
	form, err := in.Match(bits, hints)
	if err != nil {
		return Encoding{}, err
	}
	e := encoder{in: in, form: form, bits: bits, hints: hints, reg: form.second}
	if err := e.placeOperands(); err != nil {
		return Encoding{}, err
	}
	e.writePrefixes()
	e.writeOpcode()
	e.writeOperands()
	if e.Len > MaxLen {
		return Encoding{}, ErrTooLong
	}
	err = e.writeDistance(address)
	return e.Encoding, err
}

// The bits of a REX prefix.
const (
	rexBitB = 1 << iota
	rexBitX
	rexBitR
	rexBitW
	rexPresent = 0x40
)

type encoder struct {
	Encoding
	in    *Inst
	form  *Form
	bits  int
	hints Hints

	rex, vvvv, inOpcode byte
	mod, reg, rm        byte
	sib                 byte
	hasSIB              bool
	displacementSize    int
	addressSize         int
}

// regCode returns the four bits that name r.
func regCode(r Reg) byte {
	if r.IsHighByte() {
		return byte(r.Number()) + 4
	}
	return byte(r.Number())
}

// low3 returns the part of r's code that fits in a field, and notes the rest as rexBit.
func (e *encoder) low3(r Reg, rexBit byte) byte {
	if regCode(r) >= 8 {
		e.rex |= rexPresent | rexBit
	}
	return regCode(r) & 7
}

func (e *encoder) placeOperands() error {
	if e.form.is(rexW) {
		e.rex = rexPresent | rexBitW
	}
	e.addressSize = int(e.in.AddrSize)
	switch {
	case e.form.is(address16):
		e.addressSize = 2
	case e.form.is(address32):
		e.addressSize = 4
	case e.addressSize == 0:
		e.addressSize = e.bits / 8
	}
	highByte := false
	for i, o := range e.in.Operands() {
		if e.bits != 64 && (o.Reg.Needs64() || o.Base.Needs64() || o.Index.Needs64() || o.Base == EIP) {
			return ErrWidth
		}
		highByte = highByte || o.Reg.IsHighByte()
		if o.Reg >= SPL && o.Reg <= DIL {
			e.rex |= rexPresent
		}
		switch place := e.form.Arg(i).Place; {
		case place == InReg:
			e.reg = e.low3(o.Reg, rexBitR)
		case place == InOpcode:
			e.inOpcode = e.low3(o.Reg, rexBitB)
		case place == InVEX:
			e.vvvv = regCode(o.Reg)
		case place == InRM && o.Kind == Register:
			e.mod, e.rm = 3, e.low3(o.Reg, rexBitB)
		case place == InRM:
			if err := e.placeMemory(o); err != nil {
				return err
			}
		case place == InOffset && !Fits(o.Value, e.addressSize):
			return ErrAddress
		}
	}
	switch {
	case e.addressSize != e.bits/8 && e.addressSize != e.bits/16:
		return ErrAddress
	case highByte && e.rex != 0:
		return ErrHighByte
	}
	return nil
}

func (e *encoder) placeMemory(o Operand) error {
	if o.Base != NoReg || o.Index != NoReg {
		e.addressSize = max(o.Base.Size(), o.Index.Size())
	}
	if o.Base.Class() == InstructionPointer && o.Index == NoReg {
		e.rm, e.displacementSize = 5, 4
		return nil
	}
	for _, r := range [...]Reg{o.Base, o.Index} {
		if r != NoReg && (r.Class() != General || r.Size() != e.addressSize) {
			return ErrAddress
		}
	}
	displacement := SignExtend(uint64(o.Value), e.addressSize)
	if e.addressSize < 2 || !Fits(o.Value, e.addressSize) || displacement != int64(int32(displacement)) {
		return ErrAddress
	}
	if e.addressSize == 2 {
		return e.placeMemory16(o, displacement)
	}
	e.rm, e.displacementSize = 5, 4
	if o.Base != NoReg {
		e.rm = e.low3(o.Base, rexBitB)
		e.chooseDisplacement(displacement, 4, e.rm == 5)
	}
	// An r/m of 4 announces a SIB byte, and in 64-bit code one of 5 with no base means rip.
	if o.Index == NoReg && e.rm != 4 && (o.Base != NoReg || e.bits != 64) {
		return nil
	}
	index, scale := byte(4), uint8(1)
	if o.Index != NoReg {
		index, scale = e.low3(o.Index, rexBitX), max(o.Scale, 1)
		if o.Index.Is(RSP) || scale > 8 || scale&(scale-1) != 0 {
			return ErrAddress
		}
	}
	e.sib, e.hasSIB, e.rm = byte(bits.TrailingZeros8(scale))<<6|index<<3|e.rm, true, 4
	return nil
}

// addresses16 are the base and index of each r/m value in a 16-bit address.
var addresses16 = [8][2]Reg{{BX, SI}, {BX, DI}, {BP, SI}, {BP, DI}, {SI}, {DI}, {BP}, {BX}}

func (e *encoder) placeMemory16(o Operand, displacement int64) error {
	if o.Base == NoReg && o.Index == NoReg {
		e.rm, e.displacementSize = 6, 2
		return nil
	}
	rm := max(slices.Index(addresses16[:], [2]Reg{o.Base, o.Index}), slices.Index(addresses16[:], [2]Reg{o.Index, o.Base}))
	if rm < 0 || o.Scale > 1 {
		return ErrAddress
	}
	e.rm = byte(rm)
	e.chooseDisplacement(displacement, 2, rm == 6)
	return nil
}

// chooseDisplacement sets mod. With the frame pointer as base there is no form without a displacement.
func (e *encoder) chooseDisplacement(value int64, wideSize int, required bool) {
	switch {
	case e.hints&WideDisplacement != 0 || value != int64(int8(value)):
		e.mod, e.displacementSize = 2, wideSize
	case value != 0 || required || e.hints&ByteDisplacement != 0:
		e.mod, e.displacementSize = 1, 1
	default:
		e.mod, e.displacementSize = 0, 0
	}
}

func (e *encoder) write(b byte) {
	e.code[e.Len] = b
	e.Len++
}

// segmentPrefixes is in the order of the registers, from es.
var segmentPrefixes = [...]byte{0x26, 0x2e, 0x36, 0x3e, 0x64, 0x65}

func (e *encoder) writePrefixes() {
	when := func(needed bool, b byte) byte {
		if needed {
			return b
		}
		return 0
	}
	var segment byte
	if e.in.Segment.Class() == Segment {
		segment = segmentPrefixes[e.in.Segment.Number()]
	}
	lock := when(e.in.Prefix&Lock != 0, 0xf0)
	repeat := max(when(e.in.Prefix&Rep != 0, 0xf3), when(e.in.Prefix&Repne != 0, 0xf2))
	operand := when(e.form.is(operand16), 0x66)
	address := when(e.addressSize != e.bits/8, 0x67)
	own := when(!e.form.is(vex), e.form.prefix)
	order := [...]byte{segment, address, operand, repeat, lock, own}
	if e.hints&LikeNASM != 0 {
		order = [...]byte{repeat, lock, segment, operand, address, own}
	}
	for _, b := range order {
		if b != 0 {
			e.write(b)
		}
	}
}

// vexPrefixes are what each value of VEX's pp field stands for.
var vexPrefixes = [4]byte{0, 0x66, 0xf3, 0xf2}

func (e *encoder) writeOpcode() {
	f := e.form
	if f.is(vex) {
		e.writeVEX()
	} else {
		if e.rex != 0 {
			e.write(e.rex)
		}
		for _, b := range []byte([...]string{"", "\x0f", "\x0f\x38", "\x0f\x3a"}[f.escape]) {
			e.write(b)
		}
	}
	e.write(f.opcode)
	if f.is(hasSecond) {
		e.write(f.second)
	}
	e.code[e.Len-1] += e.inOpcode
	if f.is(hasModRM) {
		e.write(e.mod<<6 | e.reg<<3 | e.rm)
	}
	if e.hasSIB {
		e.write(e.sib)
	}
}

func (e *encoder) writeVEX() {
	last := (^e.vvvv&15)<<3 | byte(slices.Index(vexPrefixes[:], e.form.prefix))
	if e.form.is(vexL) {
		last |= 4
	}
	if e.form.escape == 1 && e.rex&(rexBitW|rexBitX|rexBitB) == 0 {
		e.write(0xc5)
		e.write((^e.rex&rexBitR)<<5 | last)
		return
	}
	e.write(0xc4)
	e.write((^e.rex&7)<<5 | e.form.escape)
	e.write((e.rex&rexBitW)<<4 | last)
}

// writeOperands writes the displacement and then the immediates, which is also the operands' order.
func (e *encoder) writeOperands() {
	for i, o := range e.in.Operands() {
		size, signed := 0, false
		switch arg := e.form.Arg(i); arg.Place {
		case InRM:
			size, signed = e.displacementSize, e.displacementSize < e.addressSize
		case InOffset:
			size = e.addressSize
		case InImm:
			size, signed = int(arg.Size), uint16(arg.Extended) > arg.Size
		case InRel:
			size, signed = int(arg.Size), int(arg.Size) < e.bits/8
		case InHighByte:
			e.write(regCode(o.Reg) << 4)
		}
		if size != 0 {
			e.Fields[i] = Field{Offset: e.Len, Size: uint8(size), Signed: signed}
			e.Fields[i].Put(e.code[:], o.Value)
			e.Len += uint8(size)
		}
	}
}

// writeDistance fills in the field that counts from the end of the instruction, once that is known.
func (e *encoder) writeDistance(address uint64) error {
	for i, o := range e.in.Operands() {
		if !o.IsRelative() {
			continue
		}
		distance := SignExtend(uint64(o.Value)-address-uint64(e.Len), e.bits/8)
		if distance != SignExtend(uint64(distance), int(e.Fields[i].Size)) {
			return ErrTooFar
		}
		e.Fields[i].Put(e.code[:], distance)
	}
	return nil
}

// IsRelative reports whether the operand is encoded as a distance from the next instruction.
func (o Operand) IsRelative() bool { return o.Kind == Target || o.Base.Class() == InstructionPointer }

// Put writes the low bytes of value into the field of the instruction that code starts with.
func (f Field) Put(code []byte, value int64) {
	for i := range f.Size {
		code[f.Offset+i] = byte(value >> (8 * i))
	}
}
