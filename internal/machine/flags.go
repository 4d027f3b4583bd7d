package machine

import (
	"math/bits"

	"stackglass/internal/x86"
)

// flags keeps what the last arithmetic produced, and works out a flag only when it is asked for.
type flags struct {
	// result is sign-extended. It gives ZF, SF and PF.
	result uint64
	// carries holds the carry out of each bit, moved up so that the operand's
	// top bit is bit 63: that is CF, and OF is whether bit 62 differs from it.
	// Bit 3 is AF. Bits 0 and 1 invert SF and PF, for sets of flags that no result gives.
	carries uint64
	control uint32 // the other bits of eflags
}

func addCarries(a, b, sum uint64) uint64        { return a&b | (a|b)&^sum }
func subBorrows(a, b, difference uint64) uint64 { return b&^a | difference&^(a^b) }
func carryFlag(carries uint64) uint64           { return carries >> 63 }
func overflowFlag(carries uint64) uint64        { return (carries ^ carries<<1) >> 63 }
func signFlag(result, carries uint64) uint64    { return result>>63 ^ carries&1 }
func carryAndOverflow(cf, of uint64) uint64     { return cf<<63 | (cf^of)<<62 }
func parityFlag(result, carries uint64) uint64 {
	return uint64(evenParity[uint8(result)]) ^ carries>>1&1
}

var evenParity = func() (table [256]uint8) {
	for i := range table {
		table[i] = uint8(^bits.OnesCount8(uint8(i)) & 1)
	}
	return table
}()

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// Flags returns eflags.
func (f *flags) Flags() uint32 {
	return f.control | uint32(carryFlag(f.carries)*x86.CF|parityFlag(f.result, f.carries)*x86.PF|f.carries>>3&1*x86.AF|
		bit(f.result == 0)*x86.ZF|signFlag(f.result, f.carries)*x86.SF|overflowFlag(f.carries)*x86.OF)
}

// SetFlags sets the bits of eflags that a program may change.
func (f *flags) SetFlags(value uint32) {
	const changeable = x86.DF | x86.NT | x86.AC | x86.ID
	has := func(flag uint32) uint64 { return bit(value&flag != 0) }
	f.control = f.control&^changeable | value&changeable
	f.result = (1 - has(x86.ZF)) << 8
	f.carries = carryAndOverflow(has(x86.CF), has(x86.OF)) | has(x86.AF)<<3 | (1-has(x86.PF))<<1 | has(x86.SF)
}

// updateFlags sets the flags in mask to those in value.
func (f *flags) updateFlags(mask, value uint32) { f.SetFlags(f.Flags()&^mask | value&mask) }

// setCarryAndOverflow changes CF and OF alone.
func (f *flags) setCarryAndOverflow(cf, of uint64) {
	f.carries = f.carries&^(3<<62) | carryAndOverflow(cf, of)
}

// setArithmetic sets every status flag from a result of size bytes and its carries.
func (f *flags) setArithmetic(result, carries uint64, size int) {
	f.result = uint64(x86.SignExtend(result, size))
	f.carries = carries<<(64-8*size)&(3<<62) | carries&8
}

// compare sets the flags as cmp does.
func (f *flags) compare(a, b uint64, size int) { f.setArithmetic(a-b, subBorrows(a, b, a-b), size) }
