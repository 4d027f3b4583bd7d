package libc

import (
	"math"
	"strconv"

	"stackglass/internal/abi"
	"stackglass/internal/libcdecl"
	"stackglass/internal/machine"
	"stackglass/internal/softfloat"
	"stackglass/internal/x86"
)

// value is an argument as it was passed. A 128-bit integer and a long double use both halves.
type value struct{ low, high uint64 }

func (v value) extended() softfloat.Extended {
	return softfloat.Extended{Mantissa: v.low, SignExponent: uint16(v.high)}
}

func isReal(t libcdecl.Type) bool {
	return t == libcdecl.Float || t == libcdecl.Double || t == libcdecl.LongDouble
}

// number unpacks a floating-point value.
func (v value) number(t libcdecl.Type) softfloat.Number {
	switch t {
	case libcdecl.Float:
		return softfloat.Default.Unpack(softfloat.Single, v.low)
	case libcdecl.Double:
		return softfloat.Default.Unpack(softfloat.Double, v.low)
	}
	return v.extended().Number()
}

// pack rounds n to a floating-point type.
func pack(env *softfloat.Env, t libcdecl.Type, n softfloat.Number) value {
	switch t {
	case libcdecl.Float:
		return value{low: env.Pack(softfloat.Single, n)}
	case libcdecl.Double:
		return value{low: env.Pack(softfloat.Double, n)}
	}
	x := env.Extended(n)
	return value{x.Mantissa, uint64(x.SignExponent)}
}

// sizeInMemory leaves out the padding of a long double.
func (c *call) sizeInMemory(t libcdecl.Type) int {
	if t == libcdecl.LongDouble {
		return softfloat.ExtendedSize
	}
	return t.Size(c.word)
}

func (c *call) loadValue(address uint64, t libcdecl.Type) (v value) {
	size := c.sizeInMemory(t)
	if v.low = c.load(address, min(size, 8)); size > 8 {
		v.high = c.load(address+8, size-8)
	}
	return v
}

func (c *call) storeValue(address uint64, t libcdecl.Type, v value) {
	size := c.sizeInMemory(t)
	if c.store(address, min(size, 8), v.low); size > 8 {
		c.store(address+8, size-8, v.high)
	}
}

func (c *call) readArguments() {
	c.places = c.convention.Arguments()
	if c.returnsInMemory() {
		c.pairAt = c.next("result", libcdecl.Pointer).low
	}
	n, firstPointer := 0, uint64(0)
	for _, parameter := range c.declaration.Parameters {
		v := c.next(parameter.Name, parameter.Type)
		switch {
		case parameter.Name == libcdecl.CheckRoom:
			if c.room = v.low; c.room != c.wrap(noLimit) {
				c.guarded = firstPointer
			}
			continue
		case parameter.Name == libcdecl.CheckLevel:
			continue
		case parameter.Type == libcdecl.Pointer && firstPointer == 0:
			firstPointer = v.low
		case isReal(parameter.Type):
			c.real[n] = v.number(parameter.Type)
		}
		c.arg[n], c.upper[n] = v.low, v.high
		n++
	}
	for i, parameter := range c.declaration.Parameters {
		if parameter.Type == libcdecl.Buffer && c.service != nil {
			c.service.Arguments[i].Text = Show(c.m, libcdecl.Buffer, c.word, c.arg[i], c.arg[i+1])
		}
	}
}

func (c *call) int(i int) int { return int(int32(c.arg[i])) }

// next reads the next argument of the call.
func (c *call) next(name string, t libcdecl.Type) value {
	size, class := t.Size(c.word), abi.Integer
	switch {
	case size > 8 && c.convention.Positional: // Windows passes what is wider than a register by reference
		return c.argumentAt(name, t, x86.NoReg, c.fetch(c.places.Next(abi.Integer, c.word), libcdecl.Pointer).low)
	case t == libcdecl.LongDouble:
		class = abi.Extended
	case c.convention.Positional && c.declaration.Variadic: // its va_arg finds only the integer registers
	case isReal(t):
		class = abi.Float
	case size > 8 && c.word == 8:
		low, high := c.places.Next(abi.Integer, 8), c.places.Next(abi.Integer, 8)
		v := value{c.fetch(low, libcdecl.Pointer).low, c.fetch(high, libcdecl.Pointer).low}
		c.describe(name, t, low.Reg, c.slot(low), v)
		return v
	}
	place := c.places.Next(class, size)
	if place.Reg.Class() == x86.XMM && c.declaration.Variadic && c.m.Reg(x86.AL) == 0 {
		// al says that no xmm register is in use, so a real function would not save them.
		c.describe(name, t, place.Reg, 0, value{low: junk})
		return value{low: junk}
	}
	return c.argumentAt(name, t, place.Reg, c.slot(place))
}

func (c *call) slot(place abi.Location) uint64 {
	if place.Reg != x86.NoReg {
		return 0
	}
	return c.wrap(c.entrySP + uint64(c.word+place.Offset))
}

func (c *call) fetch(place abi.Location, t libcdecl.Type) value {
	return c.valueAt(t, place.Reg, c.slot(place))
}

func (c *call) valueAt(t libcdecl.Type, reg x86.Reg, address uint64) (v value) {
	size := t.Size(c.word)
	switch reg.Class() {
	case x86.XMM:
		v.low = x86.Truncate(c.m.XMM[reg.Number()][0], size)
	case x86.General:
		v.low = x86.Truncate(c.m.Reg(reg), size)
	default:
		v = c.loadValue(address, t)
	}
	if t.IsSigned() && size <= 8 {
		v.low = uint64(x86.SignExtend(v.low, size))
		v.high = uint64(int64(v.low) >> 63)
	}
	return v
}

func (c *call) argumentAt(name string, t libcdecl.Type, reg x86.Reg, address uint64) value {
	v := c.valueAt(t, reg, address)
	c.describe(name, t, reg, address, v)
	return v
}

// maxDescribed bounds the arguments that are listed for one call.
const maxDescribed = 256

func (c *call) describe(name string, t libcdecl.Type, reg x86.Reg, address uint64, v value) {
	if c.service == nil || len(c.service.Arguments) == maxDescribed {
		return
	}
	size := t.Size(c.word)
	if reg.Class() == x86.General {
		reg = x86.GPR(reg.Number(), min(size, 8))
	}
	c.service.Arguments = append(c.service.Arguments, Argument{name, reg, address, size, t, c.show(t, v)})
}

func (c *call) show(t libcdecl.Type, v value) string {
	switch {
	case t == libcdecl.Float:
		return strconv.FormatFloat(float64(math.Float32frombits(uint32(v.low))), 'g', -1, 32)
	case isReal(t):
		return strconv.FormatFloat(v.number(t).Extended().Float64(), 'g', -1, 64)
	case t.Size(c.word) > 8:
		return v.big(t).String()
	}
	return Show(c.m, t, c.word, v.low, 0)
}

// returnsInMemory reports whether the caller passes a hidden pointer for a pair.
func (c *call) returnsInMemory() bool {
	return c.declaration.Result == libcdecl.Pair && (c.word == 4 || c.convention.Positional && c.operandSize() == 8)
}

func (c *call) setResult(result uint64) {
	m, t := c.m, c.declaration.Result
	v, size := value{result, c.high}, t.Size(c.word)
	switch {
	case t == libcdecl.Void:
	case c.returnsInMemory():
		m.R[machine.AX] = c.pairAt
	case t == libcdecl.Pair && c.operandSize() == 4:
		m.R[machine.AX] = c.high<<32 | x86.Truncate(result, 4)
	case isReal(t):
		env := softfloat.Default
		if v = pack(&env, t, c.realResult); c.word == 4 || t == libcdecl.LongDouble {
			m.PushFloat(v.number(t).Extended())
		} else {
			m.XMM[0] = [2]uint64{v.low}
		}
	case c.word == 4 && size >= 8:
		m.R[machine.AX], m.R[machine.DX] = x86.Truncate(result, 4), result>>32
	case t == libcdecl.Pair || size > 8:
		m.R[machine.AX], m.R[machine.DX] = result, c.high
	default:
		m.R[machine.AX] = x86.Truncate(result, size)
	}
	if c.service == nil {
		return
	}
	c.service.Result = c.show(t, v)
	if t == libcdecl.Pair {
		member := c.declaration.Parameters[0].Type
		c.service.Result = "{" + c.show(member, value{low: result}) + ", " + c.show(member, value{low: c.high}) + "}"
	}
}

// varargs reads the arguments that follow a format.
type varargs func(name string, t libcdecl.Type) value

// varargsAfter returns the rest of the call's own arguments or, in a v function, those of the va_list after argument i.
func (c *call) varargsAfter(i int) varargs {
	if c.declaration.Variadic {
		return c.next
	}
	list := c.arg[i+1]
	if c.convention == abi.SysV {
		return func(name string, t libcdecl.Type) value {
			return c.argumentAt(name, t, x86.NoReg, c.takeFromList(list, t))
		}
	}
	return func(name string, t libcdecl.Type) value {
		address, size := list, t.Size(c.word)
		if size > 8 && c.convention.Positional {
			address, size = c.wordAt(list), c.word
		}
		list += uint64(max(size, c.word))
		return c.argumentAt(name, t, x86.NoReg, address)
	}
}

// takeFromList does what va_arg does with the va_list of System V, and returns the argument's address.
func (c *call) takeFromList(list uint64, t libcdecl.Type) uint64 {
	const integerOffset, floatOffset, stackPointer, savedRegisters = 0, 4, 8, 16
	integersEnd := uint64(8 * len(c.convention.IntegerRegisters))
	field, end, stride := list+integerOffset, integersEnd, uint64(8)
	if t == libcdecl.Double {
		field, end, stride = list+floatOffset, integersEnd+uint64(16*len(c.convention.FloatRegisters)), 16
	}
	if offset := c.load(field, 4); t != libcdecl.LongDouble && offset < end {
		c.store(field, 4, offset+stride)
		return c.wordAt(list+savedRegisters) + offset
	}
	address, size := c.wordAt(list+stackPointer), uint64(8)
	if t == libcdecl.LongDouble {
		address, size = (address+15)&^15, 16
	}
	c.setWord(list+stackPointer, address+size)
	return address
}
