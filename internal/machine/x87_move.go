package machine

import (
	"stackglass/internal/program"
	"stackglass/internal/softfloat"
	"stackglass/internal/x86"
)

var x87Constants = map[x86.Op]softfloat.Constant{
	x86.FLDZ: softfloat.Zero, x86.FLD1: softfloat.One, x86.FLDPI: softfloat.Pi, x86.FLDL2T: softfloat.Log2Of10,
	x86.FLDL2E: softfloat.Log2OfE, x86.FLDLG2: softfloat.Log10Of2, x86.FLDLN2: softfloat.LnOf2,
}

// x87Conditions are those of fcmov. The even ones all hold when any of their flags is set.
var x87Conditions = map[x86.Op]x86.Cond{
	x86.FCMOVB: x86.Below, x86.FCMOVNB: x86.AboveOrEqual, x86.FCMOVE: x86.Equal, x86.FCMOVNE: x86.NotEqual,
	x86.FCMOVBE: x86.BelowOrEqual, x86.FCMOVNBE: x86.Above, x86.FCMOVU: x86.Parity, x86.FCMOVNU: x86.NoParity,
}

// x87Move returns the handler of a load, a store or a move between registers.
func x87Move(in *x86.Inst) handler {
	if _, ok := x87Constants[in.Op]; ok {
		return (*Machine).loadConstant
	}
	if _, ok := x87Conditions[in.Op]; ok {
		return (*Machine).moveFloatIf
	}
	switch raw := in.Args[0].Size == softfloat.ExtendedSize; in.Op {
	case x86.FLD:
		if raw {
			return (*Machine).loadExtended
		}
		return (*Machine).loadFloat
	case x86.FST, x86.FSTP:
		if raw {
			return (*Machine).storeExtended
		}
		return (*Machine).storeFloat
	case x86.FILD, x86.FBLD:
		return (*Machine).loadInteger
	case x86.FIST, x86.FISTP, x86.FISTTP:
		return (*Machine).storeInteger
	case x86.FBSTP:
		return (*Machine).storeDecimal
	case x86.FXCH:
		return (*Machine).exchangeFloats
	case x86.FCHS, x86.FABS:
		return (*Machine).changeSign
	}
	return nil
}

// endLoad ends an instruction that pushes value. An unmasked denormal does not hold the push back.
func (f *FloatUnit) endLoad(value softfloat.Extended, fits bool) {
	if !fits {
		value = indefinite()
	}
	goesOn := f.env.Unmasked()&softfloat.Invalid == 0
	if f.endX87(); goesOn {
		f.push(value)
	}
}

func (m *Machine) loadFloat(in *x86.Inst) {
	m.wait()
	bits := m.read(in, &in.Args[0])
	m.beginX87()
	var value softfloat.Extended
	fits := m.hasRoom()
	if fits {
		value = m.env.Convert(m.env.Unpack(softfloat.Format(in.Args[0].Size), bits)).Extended()
	}
	m.endLoad(value, fits)
}

func (m *Machine) readTenBytes(in *x86.Inst) (memory [softfloat.ExtendedSize]byte) {
	m.Read(m.Address(in, &in.Args[0]), memory[:])
	return memory
}

func (m *Machine) loadExtended(in *x86.Inst) {
	m.wait()
	var value softfloat.Extended
	if source := &in.Args[0]; source.Kind == x86.Memory {
		memory := m.readTenBytes(in)
		m.beginX87()
		value = softfloat.FromBytes(memory[:])
	} else {
		m.beginX87()
		value = m.rawST(source.Reg.Number())
	}
	m.endLoad(value, m.hasRoom())
}

// A packed decimal is nine bytes of two digits each, lowest first, and then a byte with the sign.
const (
	decimalSignByte = 9
	largestDecimal  = 999_999_999_999_999_999
)

func (m *Machine) loadInteger(in *x86.Inst) {
	m.wait()
	var whole int64
	var sign uint16
	if source := &in.Args[0]; in.Op == x86.FILD {
		whole = x86.SignExtend(m.read(in, source), int(source.Size))
	} else {
		digits := m.readTenBytes(in)
		for i := decimalSignByte - 1; i >= 0; i-- {
			whole = 100*whole + int64(digits[i]>>4*10+digits[i]&15)
		}
		sign = uint16(digits[decimalSignByte]) << 8 & softfloat.SignBit
	}
	value := softfloat.Int(whole).Extended()
	value.SignExponent |= sign
	m.beginX87()
	m.endLoad(value, m.hasRoom())
}

// loadConstant obeys the rounding mode, and raises no exception for it.
func (m *Machine) loadConstant(in *x86.Inst) {
	m.wait()
	m.beginX87()
	rounding := m.env
	rounding.UseFullPrecision()
	m.endLoad(rounding.Extended(x87Constants[in.Op].Number()), m.hasRoom())
}

// beginStore makes sure that the store cannot fault, and returns its address.
func (m *Machine) beginStore(in *x86.Inst) uint64 {
	m.wait()
	address := m.Address(in, &in.Args[0])
	m.Require(address, uint64(in.Args[0].Size), program.Write)
	m.beginX87()
	return address
}

func (m *Machine) storeFloat(in *x86.Inst) {
	address, size := m.beginStore(in), in.Args[0].Size
	value := m.env.Convert(m.numberST(0))
	m.env &^= softfloat.Denormal
	bits := m.env.Pack(softfloat.Format(size), value)
	// Memory has no room for the wrapped exponent that a register would get.
	outOfRange := m.env.Unmasked()&(softfloat.Overflow|softfloat.Underflow) != 0
	if outOfRange {
		m.env &^= softfloat.Inexact | softfloat.RoundedUp
	}
	if m.endX87() && !outOfRange {
		m.Store(address, int(size), bits)
		m.pop(popsOf(in.Op))
	}
}

func (m *Machine) storeExtended(in *x86.Inst) {
	if in.Args[0].Kind == x86.Memory {
		address := m.beginStore(in)
		m.endTenByteStore(address, m.rawST(0).Bytes())
		return
	}
	m.wait()
	m.beginX87()
	if value := m.rawST(0); m.endX87() {
		m.setST(in.Args[0].Reg.Number(), value)
		m.pop(popsOf(in.Op))
	}
}

func (m *Machine) endTenByteStore(address uint64, memory [softfloat.ExtendedSize]byte) {
	if m.endX87() {
		m.Write(address, memory[:])
		m.pop(1)
	}
}

func (m *Machine) storeInteger(in *x86.Inst) {
	address, size := m.beginStore(in), int(in.Args[0].Size)
	if in.Op == x86.FISTTP {
		m.env.SetRounding(softfloat.TowardZero)
	}
	if whole := m.env.SignedInteger(m.numberST(0), size); m.endX87() {
		m.Store(address, size, uint64(whole))
		m.pop(popsOf(in.Op))
	}
}

func (m *Machine) storeDecimal(in *x86.Inst) {
	address := m.beginStore(in)
	digits := indefinite().Bytes()
	if whole, fits := m.env.Integer(m.numberST(0), -largestDecimal, largestDecimal); fits {
		whole = max(whole, -whole)
		for i := range decimalSignByte {
			digits[i], whole = byte(whole/10%10<<4|whole%10), whole/100
		}
		digits[decimalSignByte] = byte(bit(m.rawST(0).Signbit()) << 7)
	}
	m.endTenByteStore(address, digits)
}

func (m *Machine) exchangeFloats(in *x86.Inst) {
	m.wait()
	m.beginX87()
	other := in.Args[0].Reg.Number()
	if a, b := m.rawST(0), m.rawST(other); m.endX87() {
		m.setST(0, b)
		m.setST(other, a)
	}
}

func (m *Machine) moveFloatIf(in *x86.Inst) {
	m.wait()
	oldC1, src := m.status&c1, in.Args[1].Reg.Number()
	m.beginX87()
	value, source := m.rawST(0), m.rawST(src)
	if m.env&softfloat.Invalid != 0 {
		value = indefinite()
	} else if cond := x87Conditions[in.Op]; (m.Flags()&cond.Flags() != 0) == (cond&1 == 0) {
		value = source
	}
	if m.keepC1(oldC1, src); m.endX87() {
		m.setST(0, value)
	}
}

func (m *Machine) changeSign(in *x86.Inst) {
	m.wait()
	m.beginX87()
	value := m.rawST(0)
	if m.env&softfloat.Invalid == 0 && (in.Op == x86.FCHS || value.Signbit()) {
		value.SignExponent ^= softfloat.SignBit
	}
	if m.endX87() {
		m.setST(0, value)
	}
}
