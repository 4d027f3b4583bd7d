package stack

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"stackglass/internal/ctype"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/softfloat"
	"stackglass/internal/x86"
)

// mostScalars is how many of an array's or a struct's values are written out on one line.
const mostScalars = 12

// object is the bytes of one C value, in memory or gathered from registers.
type object struct {
	Values
	address uint64
	data    []byte                    // nil if it is in memory
	isSet   func(address uint64) bool // nil if all of it is
	budget  int
}

// Typed shows the value of type t at address.
func (v Values) Typed(t *ctype.Type, address uint64) Value {
	return (&object{Values: v, address: address}).value(t)
}

// InRegisters shows a value of type t that lies in registers, a word to each.
func (v Values) InRegisters(t *ctype.Type, cpu *machine.CPU, registers []x86.Reg) Value {
	var data []byte
	for _, r := range registers {
		switch r.Class() {
		case x86.X87:
			top, _ := cpu.ST(r.Number())
			return Extended(top)
		case x86.XMM:
			data = binary.LittleEndian.AppendUint64(data, cpu.XMM[r.Number()][0])
		default:
			data = binary.LittleEndian.AppendUint64(data, cpu.Reg(r))[:len(data)+v.State.WordSize()]
		}
	}
	return (&object{Values: v, data: append(data, make([]byte, 16)...)}).value(t)
}

func (o *object) value(t *ctype.Type) Value {
	if !o.anySet(0, t.Size()) {
		return Value{Remark: i18n.M("stack.not-set")}
	}
	if t.Kind == ctype.Pointer {
		return o.Pointer(t, o.number(0, t.Size()))
	}
	o.budget = mostScalars
	value := Value{IsSet: true, Number: o.number(0, min(max(t.Size(), 0), 8)), Text: o.text(t, 0)}
	if t.IsCharacter() {
		value.Target = character(value.Number)
	}
	return value
}

func (o *object) read(offset, size int64) []byte {
	if o.data != nil {
		return o.data[min(offset, int64(len(o.data))):min(offset+size, int64(len(o.data)))]
	}
	data := make([]byte, size)
	o.State.Peek(o.address+uint64(offset), data)
	return data
}

func (o *object) number(offset, size int64) uint64 {
	var word [8]byte
	copy(word[:], o.read(offset, size))
	return binary.LittleEndian.Uint64(word[:])
}

// anySet looks at both ends of a large object, which is where a loop starts to fill it.
func (o *object) anySet(offset, size int64) bool {
	const enough = 256
	for i := range min(size, enough) {
		if o.isSet == nil || o.isSet(o.address+uint64(offset+i)) || o.isSet(o.address+uint64(offset+size-1-i)) {
			return true
		}
	}
	return size <= 0
}

func (o *object) text(t *ctype.Type, offset int64) string {
	switch {
	case !o.anySet(offset, t.Size()):
		o.budget--
		return "?"
	case t.Kind == ctype.Array && t.Elem.IsCharacter():
		if text, ok := o.string(offset, t.Length); ok {
			o.budget--
			return text
		}
		fallthrough
	case t.Kind == ctype.Array:
		return o.list(int(max(t.Length, 0)), func(i int) string { return o.text(t.Elem, offset+int64(i)*t.Elem.Size()) })
	case t.IsRecord():
		members := namedMembers(t)
		return o.list(len(members), func(i int) string {
			return strings.TrimPrefix(members[i].Name+"=", "=") + o.member(&members[i], offset)
		})
	}
	o.budget--
	switch number := o.number(offset, min(t.Size(), 8)); {
	case t.Kind == ctype.LongDouble:
		return Extended(softfloat.FromBytes(o.read(offset, softfloat.ExtendedSize))).Text
	case t.IsFloating():
		return Float(number, int(t.Size())).Text
	case t.Kind == ctype.Pointer:
		return o.Pointer(t, number).Text
	default:
		return integer(t, number, 8*int(t.Size()))
	}
}

// namedMembers leaves out the bit-fields that only pad.
func namedMembers(t *ctype.Type) []ctype.Member {
	return slices.DeleteFunc(slices.Clone(t.Tag.Members), func(m ctype.Member) bool { return m.IsBitField && m.Name == "" })
}

func (o *object) member(m *ctype.Member, offset int64) string {
	size := int64(m.BitOffset+m.BitWidth+7) / 8
	if !m.IsBitField || !o.anySet(offset+m.Offset, size) {
		return o.text(m.Type, offset+m.Offset)
	}
	o.budget--
	data := slices.Clone(o.read(offset+m.Offset, size))
	slices.Reverse(data)
	field := new(big.Int).SetBytes(data) // a packed field can span nine bytes
	return integer(m.Type, field.Rsh(field, uint(m.BitOffset)).Uint64(), m.BitWidth)
}

func (o *object) list(count int, item func(int) string) string {
	var items []string
	for i := range count {
		if o.budget <= 0 {
			items = append(items, "...")
			break
		}
		items = append(items, item(i))
	}
	return "{" + strings.Join(items, ", ") + "}"
}

// string shows a character array as text, if it holds some.
func (o *object) string(offset, length int64) (string, bool) {
	data := o.read(offset, min(max(length, 0), longestBuffer+1))
	text, rest, isEnded := bytes.Cut(data, []byte{0})
	for i := range text {
		if !o.anySet(offset+int64(i), 1) {
			text, isEnded = text[:i], false
			break
		}
	}
	isBinary := len(text) == 0 && (!isEnded || len(rest) > 0 && rest[0] != 0 && o.anySet(offset+1, 1))
	if isBinary || !isReadable(text, len(text) > longestBuffer) {
		return "", false
	}
	if !isEnded && int64(len(text)) < min(length, longestBuffer) {
		return quote(text, longestBuffer) + " ?", true
	}
	return quote(text, longestBuffer), true
}

// integer shows the low bits of a number as type t has them.
func integer(t *ctype.Type, number uint64, bits int) string {
	shift := 64 - bits
	if number = number << shift >> shift; t.IsSigned() {
		number = uint64(int64(number<<shift) >> shift)
	}
	switch {
	case t.Kind == ctype.Bool && number <= 1:
		return strconv.FormatBool(number == 1)
	case t.Kind == ctype.Enum:
		if i := slices.IndexFunc(t.Tag.Enumerators, func(e ctype.Enumerator) bool { return e.Value == int64(number) }); i >= 0 {
			return t.Tag.Enumerators[i].Name
		}
	}
	if t.IsSigned() {
		return fmt.Sprint(int64(number))
	}
	return fmt.Sprint(number)
}

// character quotes a byte that is one, else returns "".
func character(number uint64) string {
	if number >= ' ' && number <= '~' || number == '\n' || number == '\t' {
		return strconv.QuoteRune(rune(number))
	}
	return ""
}
