package process

import (
	"encoding/binary"
	"regexp"
	"strconv"
	"strings"

	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/numeric"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// assignment is one --set, worked out. It is to a register, else to a flag, else to memory.
type assignment struct {
	reg     x86.Reg
	flag    uint32
	address uint64
	size    int
	value   uint64
}

var (
	sizeNames = map[string]int{"byte": 1, "word": 2, "dword": 4, "qword": 8}
	flagNames = map[string]uint32{"cf": x86.CF, "pf": x86.PF, "af": x86.AF, "zf": x86.ZF, "sf": x86.SF, "df": x86.DF, "of": x86.OF}
)

func (a assignment) apply(m *machine.Machine) {
	switch {
	case a.reg != x86.NoReg:
		m.SetReg(a.reg, a.value)
	case a.flag != 0:
		m.SetFlags(m.Flags()&^a.flag | a.flag*uint32(a.value))
	case m.Reachable(a.address, uint64(a.size), program.Write) == uint64(a.size):
		m.Store(a.address, a.size, a.value)
	default:
		m.Poke(a.address, binary.LittleEndian.AppendUint64(nil, a.value)[:a.size])
	}
}

// setting is the text of one --set, for working it out and for blaming it.
type setting struct {
	*Process
	text string
}

func (s setting) malformed() error { return i18n.M("process.set-syntax", "Text", s.text) }

func (p *Process) parseAssignment(text string) (assignment, error) {
	s := setting{p, text}
	left, right, ok := strings.Cut(text, "=")
	if !ok {
		return assignment{}, s.malformed()
	}
	a, err := s.target(strings.Join(strings.Fields(left), " "))
	if err != nil {
		return a, err
	}
	if a.value, err = s.sum(right); err != nil {
		return a, err
	}
	switch {
	case a.flag != 0 && a.value > 1:
		return a, i18n.M("process.set-flag", "Text", text)
	case x86.Truncate(a.value, a.size) != a.value && x86.SignExtend(a.value, a.size) != int64(a.value):
		return a, i18n.M("process.set-too-large", "Text", text, "Size", i18n.M("common.bytes", "Count", a.size))
	}
	return a, nil
}

// target reads: register | flag | [ size [ "ptr" ] ] "[" sum "]".
func (s setting) target(text string) (assignment, error) {
	m := s.Machine
	prefix, inner, isMemory := strings.Cut(text, "[")
	prefix = strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(strings.ToLower(prefix)), "ptr"))
	if !isMemory {
		switch reg := s.register(prefix); {
		case reg.Is(x86.ESP):
			return assignment{}, i18n.M("process.set-stack-pointer", "Text", s.text)
		case reg != x86.NoReg:
			return assignment{reg: reg, size: reg.Size()}, nil
		case flagNames[prefix] != 0:
			return assignment{flag: flagNames[prefix], size: 1}, nil
		}
		return assignment{}, i18n.M("process.set-register", "Text", s.text, "Name", text, "Bits", m.Bits)
	}
	inner, closed := strings.CutSuffix(inner, "]")
	size := sizeNames[prefix]
	if !closed || size == 0 && prefix != "" {
		return assignment{}, s.malformed()
	}
	if size == 0 {
		size = m.WordSize()
		if symbol := s.program.Symbol(strings.TrimSpace(inner)); symbol != nil && symbol.Size > 0 && symbol.Size <= 8 {
			size = int(symbol.Size)
		}
	}
	address, err := s.sum(inner)
	address = x86.Truncate(address, m.WordSize())
	if err == nil && m.Reachable(address, uint64(size), program.Read) < uint64(size) {
		err = i18n.M("process.set-unmapped", "Text", s.text, "Address", numeric.Hex(address))
	}
	return assignment{address: address, size: size}, err
}

func (s setting) register(name string) x86.Reg {
	if r := x86.RegNamed(strings.ToLower(name)); r.Class() == x86.General && (s.Machine.Bits == 64 || !r.Needs64()) {
		return r
	}
	return x86.NoReg
}

// sum reads: [ sign ] product { sign product }, where a product is atom { "*" atom }.
func (s setting) sum(text string) (uint64, error) {
	tokens := regexp.MustCompile(`'(\\.|[^'])*'|[-+*]|[^-+*\s\p{Z}]+`).FindAllString(text, -1)
	total, product, wantsAtom := uint64(0), uint64(1), true
	for _, token := range tokens {
		switch isSign := token == "+" || token == "-"; {
		case isSign:
			if !wantsAtom {
				total, product, wantsAtom = total+product, 1, true
			}
			if token == "-" {
				product = -product
			}
		case wantsAtom == (token == "*"):
			return 0, s.malformed()
		case token == "*":
			wantsAtom = true
		default:
			value, err := s.atom(token)
			if err != nil {
				return 0, err
			}
			product, wantsAtom = product*value, false
		}
	}
	if wantsAtom {
		return 0, s.malformed()
	}
	return total + product, nil
}

// atom reads: register | symbol | character | number.
func (s setting) atom(token string) (uint64, error) {
	if r := s.register(token); r != x86.NoReg {
		return s.Machine.Reg(r), nil
	}
	if symbol := s.program.Symbol(token); symbol != nil {
		return symbol.Address, nil
	}
	if text, err := strconv.Unquote(token); err == nil && len(text) == 1 {
		return uint64(text[0]), nil
	}
	if token[0] < '0' || token[0] > '9' {
		return 0, i18n.M("process.set-name", "Text", s.text, "Name", token)
	}
	digits, base := strings.ToLower(token), 10
	switch {
	case strings.HasSuffix(digits, "h"):
		digits, base = digits[:len(digits)-1], 16
	case strings.HasPrefix(digits, "0x") || strings.HasPrefix(digits, "0b"):
		base = 0
	}
	value, err := strconv.ParseUint(digits, base, 64)
	if err != nil {
		return 0, s.malformed()
	}
	return value, nil
}
