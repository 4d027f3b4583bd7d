package x86

import (
	"slices"
	"sync"
)

// formsByOpcode lists the forms that have an escape, by escape and opcode.
var formsByOpcode = sync.OnceValue(func() map[[2]byte][]*Form {
	index := map[[2]byte][]*Form{}
	for i := range forms {
		if f := &forms[i]; f.escape != 0 {
			key := [2]byte{f.escape, f.opcode}
			index[key] = append(index[key], f)
		}
	}
	return index
})

// tableDecoder reads from our own forms what x86asm lacks or misreads: everything
// with a VEX prefix, and the newer instructions of the two- and three-byte maps.
type tableDecoder struct {
	code [2 * MaxLen]byte
	at   int
	bits int
	in   Inst

	flags                    formFlags // of operand16, vex and vexL
	prefix, escape, rex, reg byte      // reg is VEX's vvvv
}

func decodeFromTable(code []byte, address uint64, bits int) (Inst, bool) {
	d := tableDecoder{bits: bits, in: Inst{AddrSize: uint8(bits / 8)}}
	copy(d.code[:MaxLen], code)
	d.readPrefixes()
	if !d.readEscape() {
		return Inst{}, false
	}
	candidates := formsByOpcode()[[2]byte{d.escape, d.next()}]
	i := slices.IndexFunc(candidates, d.matches)
	if i < 0 && d.flags&vex == 0 {
		d.rex &^= rexBitW // it is ignored where it chooses nothing
		i = slices.IndexFunc(candidates, d.matches)
	}
	if i < 0 {
		return Inst{}, false
	}
	d.readOperands(candidates[i], address)
	return d.in, d.at <= MaxLen
}

func (d *tableDecoder) next() byte {
	d.at++
	return d.code[d.at-1]
}

func (d *tableDecoder) number(size int) int64 {
	var value uint64
	for i := range size {
		value |= uint64(d.next()) << (8 * i)
	}
	return SignExtend(value, size)
}

func (d *tableDecoder) readPrefixes() {
	for ; d.at < MaxLen; d.at++ {
		switch b := d.code[d.at]; {
		case b == 0x66:
			d.flags |= operand16
		case b == 0x67:
			d.in.AddrSize = uint8(d.bits / 16)
		case b == 0xf2 || b == 0xf3:
			d.prefix = b
		case slices.Contains(segmentPrefixes[:], b):
			d.in.Segment = ES + Reg(slices.Index(segmentPrefixes[:], b))
		case d.bits == 64 && b&0xf0 == rexPresent:
			d.rex = d.next()
			return
		default:
			return
		}
	}
}

func (d *tableDecoder) readEscape() bool {
	first := d.next()
	if first == 0x0f {
		if d.escape = 1; d.code[d.at] == 0x38 || d.code[d.at] == 0x3a {
			d.escape = 2 + (d.next()-0x38)/2
		}
		if d.prefix == 0 && d.flags&operand16 != 0 {
			d.prefix = 0x66
		}
		return true
	}
	// In 32-bit code these bytes are les and lds, unless what follows would be a register operand.
	if first != 0xc4 && first != 0xc5 || d.bits == 32 && d.code[d.at] < 0xc0 || d.flags != 0 || d.prefix|d.rex != 0 {
		return false
	}
	last := d.next()
	d.escape, d.rex = 1, ^last>>5&rexBitR
	if first == 0xc4 {
		d.escape, d.rex = last&31, ^last>>5
		last = d.next()
		d.rex |= last >> 4 & rexBitW
	}
	d.flags, d.prefix, d.reg = vex, vexPrefixes[last&3], ^last>>3&15
	if last&4 != 0 {
		d.flags |= vexL
	}
	if d.bits == 32 {
		d.rex, d.reg = d.rex&rexBitW, d.reg&7
	}
	return true
}

func (d *tableDecoder) matches(f *Form) bool {
	modRM := d.code[d.at]
	hasReg, hasVEX := false, false
	for i := range f.ArgCount() {
		switch arg := f.Arg(i); arg.Place {
		case InReg:
			hasReg = true
		case InVEX:
			hasVEX = true
		case InRM:
			if modRM>>6 == 3 && arg.Reg == NoReg || modRM>>6 != 3 && !arg.Memory {
				return false
			}
		case InOpcode, InRel:
			return false // x86asm knows all of these
		}
	}
	prefix := f.prefix
	if prefix == 0 && f.is(operand16) {
		prefix = 0x66
	}
	return f.ValidIn(d.bits) && prefix == d.prefix && f.is(vex) == (d.flags&vex != 0) &&
		(f.is(ignoresL) || f.is(vexL) == (d.flags&vexL != 0)) &&
		(f.is(ignoresW) || f.is(rexW) == (d.rex&rexBitW != 0)) &&
		(hasVEX || d.reg == 0) &&
		(!f.is(hasSecond) || modRM == f.second) &&
		(!f.is(hasModRM) || hasReg || modRM>>3&7 == f.second)
}

// extend returns the register of first's class that a three-bit field and a REX bit name.
func (d *tableDecoder) extend(first Reg, field, rexBit byte) Reg {
	r := first + Reg(field&7)
	if d.rex&rexBit != 0 && first != MM0 {
		r += 8
	}
	return r
}

func (d *tableDecoder) readOperands(f *Form, address uint64) {
	d.in.Op = f.Op
	var modRM byte
	if f.is(hasModRM | hasSecond) {
		modRM = d.next()
	}
	for i := range f.ArgCount() {
		o := &d.in.Args[i]
		switch arg := f.Arg(i); {
		case arg.Place == InReg:
			*o = R(d.extend(arg.Reg, modRM>>3, rexBitR))
		case arg.Place == InRM && modRM>>6 == 3:
			*o = R(d.extend(arg.Reg, modRM, rexBitB))
		case arg.Place == InRM:
			*o = d.readMemory(modRM>>6, modRM&7)
			o.Size = arg.Size
		case arg.Place == InVEX:
			*o = R(arg.Reg + Reg(d.reg))
		case arg.Place == InHighByte:
			*o = R(arg.Reg + Reg(d.next()>>4%byte(d.bits/4)))
		case arg.Place == FixedReg:
			*o = R(arg.Reg)
		default:
			*o = Imm(int64(d.next()))
		}
	}
	d.in.Len = uint8(d.at)
	if m := d.in.MemoryOperand(); m != nil && m.IsRelative() {
		m.Value += int64(address) + int64(d.at)
	}
}

func (d *tableDecoder) readMemory(mod, rm byte) Operand {
	o := Operand{Kind: Memory}
	size := int(d.in.AddrSize)
	first, noBase := GPR(0, size), byte(5)
	switch {
	case size == 2:
		o.Base, o.Index, o.Scale, noBase = addresses16[rm][0], addresses16[rm][1], 1, 6
	case rm == 4:
		sib := d.next()
		rm = sib & 7
		o.Base, o.Index, o.Scale = d.extend(first, rm, rexBitB), d.extend(first, sib>>3, rexBitX), 1<<(sib>>6)
	case rm == 5 && mod == 0 && d.bits == 64:
		return Operand{Kind: Memory, Base: EIP + Reg(size/8), Value: d.number(4)}
	default:
		o.Base = d.extend(first, rm, rexBitB)
	}
	if o.Index == NoReg || o.Index.Is(RSP) {
		o.Index, o.Scale = NoReg, 0
	}
	if mod == 0 && rm == noBase {
		o.Base, mod = NoReg, 2
	}
	if mod != 0 {
		o.Value = d.number([...]int{1: 1, 2: min(size, 4)}[mod])
	}
	return o
}
