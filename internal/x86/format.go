package x86

import (
	"errors"
	"strconv"
	"strings"
)

// Format returns in as text. name gives the name of an address, or "" if it has none; it may be nil.
// A rip-relative operand shows the address that it refers to, named or not, and never its distance.
func (in *Inst) Format(syntax Syntax, name func(address uint64) string) string {
	p := printer{in: in, name: name}
	var mnemonic string
	var operands []string
	if syntax == ATT {
		mnemonic, operands = p.att()
	} else {
		mnemonic, operands = p.intel()
	}
	return strings.TrimSpace(p.prefixes(syntax) + mnemonic + " " + strings.Join(operands, ", "))
}

func (in *Inst) String() string { return in.Format(Intel, nil) }

type printer struct {
	in   *Inst
	name func(address uint64) string
}

func (p *printer) prefixes(syntax Syntax) string {
	in, text := p.in, ""
	if in.Prefix&Lock != 0 {
		text = "lock "
	}
	switch kind := in.Op.StringKind(); {
	case in.Prefix&Repne != 0:
		text += "repne "
	case in.Prefix&Rep != 0 && (kind == CMPSB || kind == SCASB):
		text += "repe "
	case in.Prefix&Rep != 0:
		text += "rep "
	}
	if in.Segment != NoReg && in.MemoryOperand() == nil {
		text += in.Segment.String() + " "
	}
	if in.AddrSize == 2 && in.Op.StringSize() != 0 {
		text += map[Syntax]string{Intel: "a16 ", ATT: "addr16 "}[syntax]
	}
	return text
}

// lowestAddress is Linux's mmap_min_addr: a smaller number is not taken for an address.
const lowestAddress = 0x10000

// named returns the name of an address, or "".
func (p *printer) named(address int64) string {
	if p.name == nil {
		return ""
	}
	if p.in.AddrSize == 4 {
		address = int64(uint32(address))
	}
	return p.name(uint64(address))
}

func (p *printer) address(value int64) string {
	if name := p.named(value); name != "" {
		return name
	}
	if value < 0 && p.in.AddrSize == 4 {
		value = int64(uint32(value))
	}
	return "0x" + strconv.FormatUint(uint64(value), 16)
}

// number writes a value that may be an address.
func (p *printer) number(value int64) string {
	if value >= lowestAddress {
		if name := p.named(value); name != "" {
			return name
		}
	}
	switch {
	case value > -10000 && value < 10000:
		return strconv.FormatInt(value, 10)
	case value < 0:
		return "-0x" + strconv.FormatUint(uint64(-value), 16)
	}
	return "0x" + strconv.FormatInt(value, 16)
}

func (p *printer) immediate(value int64) string {
	switch p.in.Op {
	case INT, AND, OR, XOR, TEST: // vectors and masks are known by their hex
		if value > 9 {
			return "0x" + strconv.FormatInt(value, 16)
		}
	}
	if size := int(p.in.Args[0].Size); value <= -10000 && size != 0 {
		return "0x" + strconv.FormatUint(Truncate(uint64(value), size), 16)
	}
	return p.number(value)
}

// isBreakpoint tells int3 from the two-byte int 3.
func (p *printer) isBreakpoint() bool {
	return p.in.Op == INT && p.in.Args[0].Value == 3 && p.in.Len != 2
}

// isOffset64 reports whether o is an absolute address that takes all of 64 bits to write.
func (p *printer) isOffset64(o Operand) bool {
	return o.Base == NoReg && o.Index == NoReg && o.Value != int64(int32(o.Value)) && p.in.AddrSize != 4
}

// sizeIsAmbiguous reports whether the other operands leave the size of the memory operand open.
func (p *printer) sizeIsAmbiguous() bool {
	bare := *p.in
	m := bare.MemoryOperand()
	if m == nil {
		return false
	}
	m.Size = 0
	_, err := bare.Match(64, 0)
	return errors.Is(err, ErrNoSize)
}
