package stack

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/program"
	"stackglass/internal/softfloat"
	"stackglass/internal/x86"
)

// Value is some bytes, as a person would want to read them.
type Value struct {
	IsSet  bool
	Number uint64 // its first 8 bytes
	Text   string // such as 5, 0x804a000 or main+24; empty if only Remark says anything
	// Target is what it points to, such as msg "hello" or a line of source; may be empty.
	Target string
	Remark i18n.Message
}

// Values reads numbers in the light of a program's state.
type Values struct {
	Program *program.Program
	State   *machine.State
}

const (
	longestString = 32 // bytes shown of a string that is pointed to
	longestBuffer = 64
	// Below this, a number is shown in decimal even if it happens to be an address.
	smallNumber = 1 << 16
)

// Raw shows a value whose bits matter more than its size: small ones in decimal, the rest in hex.
func (v Values) Raw(number uint64) Value {
	if number < smallNumber && (number < 10 || v.State.RegionAt(number) == nil) {
		return Value{IsSet: true, Number: number, Text: strconv.FormatUint(number, 10)}
	}
	return Value{IsSet: true, Number: number, Text: fmt.Sprintf("%#x", number)}
}

// Number shows size bytes as a pointer if they lead somewhere, else as a signed number.
func (v Values) Number(number uint64, size int) Value {
	number = x86.Truncate(number, size)
	signed := x86.SignExtend(number, size)
	switch isHuge := max(signed, -signed) >= 1<<53 || signed == math.MinInt64; {
	case size >= 4 && number >= smallNumber && v.State.RegionAt(number) != nil && (size == v.State.WordSize() || v.Program.SymbolAt(number) != nil):
		value := v.Raw(number)
		if name, _ := v.Variable(number, -1); name != "" {
			value.Target = "&" + name
		} else {
			value.Target = v.target(number)
		}
		return value
	case isHuge || size >= 4 && number >= smallNumber && isOneByteRepeated(number, size) && signed != -1:
		return v.Raw(number)
	case size == 1 && character(number) != "":
		return Value{IsSet: true, Number: number, Text: fmt.Sprint(number), Target: character(number)}
	}
	return Value{IsSet: true, Number: number, Text: strconv.FormatInt(signed, 10)}
}

// isOneByteRepeated spots filler such as 0x41414141, which nobody would know in decimal.
func isOneByteRepeated(number uint64, size int) bool {
	return number == x86.Truncate(number&0xff*0x0101010101010101, size)
}

// Code shows an address that should be in code: by function, with the line of the call that it follows.
func (v Values) Code(address uint64) Value {
	symbol := v.Program.FunctionAt(address - 1)
	if symbol == nil {
		symbol = v.Program.FunctionAt(address)
	}
	if symbol == nil {
		return v.Raw(address)
	}
	value := Value{IsSet: true, Number: address, Text: symbol.Offset(address)}
	if v.Program.Call != nil && address == v.Program.Call.Caller {
		value.Text = symbol.Name
	}
	if line := v.Program.LineAt(address - 1); line != nil {
		value.Target = line.Span.Place()
	}
	return value
}

// Name returns the symbol that an address is at or in, such as table+8, or "".
func (v Values) Name(address uint64) string {
	const farthest = 1 << 20
	if symbol := v.Program.SymbolAt(address); symbol != nil && address-symbol.Address < farthest {
		return symbol.Offset(address)
	}
	return ""
}

func (v Values) target(address uint64) string {
	name, region := v.Name(address), v.State.RegionAt(address)
	if region.Permission&program.Execute != 0 && v.Program.LineAt(address) != nil {
		return name
	}
	// One letter and a zero is more often a small number, except among the program's arguments.
	shortest := 2
	if bounds := v.State.Stack(); address >= bounds.Base && address < bounds.High {
		shortest = 1
	}
	return strings.TrimSpace(name + " " + v.stringAt(address, shortest))
}

// stringAt quotes the text at address, or returns "" if there is none that long.
func (v Values) stringAt(address uint64, shortest int) string {
	var data [longestString + 1]byte
	v.State.Peek(address, data[:])
	text, _, ended := bytes.Cut(data[:], []byte{0})
	bounds, writer := v.State.Stack(), v.State.LastWriter(address)
	isUnset := address >= bounds.Low && address < bounds.High && (!writer.Known || writer.Stale)
	if len(text) < shortest || isUnset || !isReadable(text, !ended) {
		return ""
	}
	return quote(text, longestString)
}

func isReadable(text []byte, isCutShort bool) bool {
	for len(text) > 0 {
		r, n := utf8.DecodeRune(text)
		if r == utf8.RuneError {
			return isCutShort && len(text) < utf8.UTFMax
		}
		if !strconv.IsPrint(r) && r != '\n' && r != '\t' && r != '\r' {
			return false
		}
		text = text[n:]
	}
	return true
}

func quote(text []byte, limit int) string {
	if len(text) <= limit {
		return strconv.Quote(string(text))
	}
	for limit > 0 && !utf8.RuneStart(text[limit]) {
		limit--
	}
	return strconv.Quote(string(text[:limit])) + "..."
}

// Text shows a buffer as the string that it starts with.
func (v Values) Text(address uint64, size int) Value {
	data := make([]byte, min(size, longestBuffer+1))
	v.State.Peek(address, data)
	text, _, _ := bytes.Cut(data, []byte{0})
	for i := range text {
		if writer := v.State.LastWriter(address + uint64(i)); !writer.Known || writer.Stale {
			text = text[:i]
			break
		}
	}
	if len(text) == 0 && len(bytes.Trim(data, "\x00")) > 0 || !isReadable(text, len(text) == len(data)) {
		return v.bytes(address, size)
	}
	return Value{IsSet: true, Number: v.State.PeekInt(address, min(size, 8)), Text: quote(text, longestBuffer)}
}

func (v Values) bytes(address uint64, size int) Value {
	const most = 16
	data := make([]byte, min(size, most))
	v.State.Peek(address, data)
	value := Value{IsSet: true, Number: v.State.PeekInt(address, min(size, 8)), Text: fmt.Sprintf("% x", data)}
	if size > most {
		value.Text += " ..."
	}
	return value
}

// partlySet shows bytes in hex, and ?? for each whose bit in set is clear.
func (v Values) partlySet(address uint64, size int, set uint64) Value {
	value := v.bytes(address, size)
	digits := strings.Fields(value.Text)
	for i := range digits {
		if set>>i&1 == 0 {
			digits[i] = "??"
		}
	}
	value.Text = strings.Join(digits, " ")
	return value
}

// InMemory shows size bytes at address.
func (v Values) InMemory(address uint64, size int, isFloat bool) Value {
	number := v.State.PeekInt(address, min(size, 8))
	switch {
	case isFloat && size >= softfloat.ExtendedSize:
		var data [softfloat.ExtendedSize]byte
		v.State.Peek(address, data[:])
		return Extended(softfloat.FromBytes(data[:]))
	case isFloat:
		return Float(number, size)
	case size == 1 || size == 2 || size == 4 || size == 8:
		return v.Number(number, size)
	}
	return v.bytes(address, size)
}

// Float shows the low 4 or 8 bytes of bits as a real number.
func Float(bits uint64, size int) Value {
	text := strconv.FormatFloat(math.Float64frombits(bits), 'g', -1, 64)
	if size == 4 {
		text = strconv.FormatFloat(float64(math.Float32frombits(uint32(bits))), 'g', -1, 32)
	}
	return Value{IsSet: true, Number: bits, Text: text}
}

// Extended shows an 80-bit number, to the digits of a double unless it is out of a double's range.
func Extended(x softfloat.Extended) Value {
	f := x.Float64()
	if !x.IsNaN() && !x.IsInf() && (math.IsInf(f, 0) || f == 0 && x.Mantissa != 0) {
		return Value{IsSet: true, Number: x.Mantissa, Text: x.Big().Text('g', 17)}
	}
	return Float(math.Float64bits(f), 8)
}

// Message words the value, with what it points to in brackets.
func (value Value) Message() i18n.Message {
	text := value.Text
	if value.Target != "" {
		text += " (" + value.Target + ")"
	}
	switch {
	case value.Remark.IsZero():
		return i18n.Raw(text)
	case text == "":
		return value.Remark
	}
	return i18n.M("stack.remarked", "Value", text, "Remark", value.Remark)
}

// Brief words the value in as few letters as will do: a pointer by what it points to.
func (value Value) Brief() i18n.Message {
	_, text, isString := strings.Cut(value.Target, `"`)
	switch {
	case isString && value.Target[0] != '\'':
		return i18n.Raw(`"` + text)
	case value.Text == "":
		return value.Remark
	case value.Target != "" && strings.HasPrefix(value.Text, "0x"):
		return i18n.Raw(value.Target)
	}
	return i18n.Raw(value.Text)
}

func (v Values) untypedResult(seen x86.Reg) (Value, string) {
	top, inUse := v.State.ST(0)
	switch low := v.State.XMM[0][0]; {
	case inUse:
		return Extended(top), x86.ST0.String()
	case seen == x86.XMM0 && low>>32 == 0:
		return Float(low, 4), seen.String() // as a double it would be denormal
	case seen == x86.XMM0:
		return Float(low, 8), seen.String()
	}
	return v.Number(v.State.Reg(seen), seen.Size()), seen.String()
}
