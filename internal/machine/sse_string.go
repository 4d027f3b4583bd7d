package machine

import (
	"math/bits"

	"stackglass/internal/x86"
)

// The fields of the immediate of pcmpestri and its kin.
const (
	wordElements   = 1 << 0
	signedElements = 1 << 1

	anyOf      = 0 << 2 // which of the text's elements are in the pattern
	inRanges   = 1 << 2 // or between one of its pairs
	equalEach  = 2 << 2 // or equal to the pattern's at the same place
	substring  = 3 << 2 // or start a copy of it
	aggregates = 3 << 2

	negates       = 1 << 4
	onlyValid     = 1 << 5 // negates only the elements before the text's end
	lastOrExpands = 1 << 6 // the last index rather than the first; whole lanes rather than bits
)

func stringCompare(in *x86.Inst) handler {
	switch in.Op {
	case x86.PCMPESTRI, x86.PCMPESTRM, x86.PCMPISTRI, x86.PCMPISTRM:
		return (*Machine).compareStrings
	}
	return nil
}

func (m *Machine) compareStrings(in *x86.Inst) {
	imm := immediateOf(in)
	element := laneType{1 + int(imm&wordElements), imm&signedElements != 0}
	count := 16 / element.size
	elements := func(o *x86.Operand, lengthIn int) (valid []int64) {
		v, length := m.readVector(in, o), magnitude(0, int64(int32(m.R[lengthIn])))
		for i := range count {
			ended := int64(i) >= length
			if in.Op == x86.PCMPISTRI || in.Op == x86.PCMPISTRM {
				ended = element.of(&v, i) == 0
			}
			if ended {
				break
			}
			valid = append(valid, element.of(&v, i))
		}
		return valid
	}
	pattern, text := elements(&in.Args[0], AX), elements(&in.Args[1], DX)

	var found uint16
	for i := range count {
		negated := imm&negates != 0 && (imm&onlyValid == 0 || i < len(text))
		found |= uint16(bit(matchesAt(imm&aggregates, pattern, text, i, count) != negated)) << i
	}
	switch toMask := in.Op == x86.PCMPESTRM || in.Op == x86.PCMPISTRM; {
	case toMask && imm&lastOrExpands != 0:
		m.XMM[0] = build(element.size, count, func(i int) uint64 { return -uint64(found >> i & 1) })
	case toMask:
		m.XMM[0] = vector{uint64(found)}
	case found != 0 && imm&lastOrExpands != 0:
		m.R[CX] = uint64(bits.Len16(found) - 1)
	default:
		m.R[CX] = uint64(min(bits.TrailingZeros16(found), count))
	}
	m.updateFlags(x86.StatusFlags, uint32(bit(found != 0)*x86.CF|uint64(found&1)*x86.OF|
		bit(len(text) < count)*x86.ZF|bit(len(pattern) < count)*x86.SF))
}

// matchesAt tests place i of a register of count elements, which may lie past the end of the text.
func matchesAt(aggregate uint8, pattern, text []int64, i, count int) bool {
	switch {
	case aggregate == substring:
		for j, wanted := range pattern[:min(len(pattern), count-i)] {
			if i+j >= len(text) || text[i+j] != wanted {
				return false
			}
		}
		return true
	case i >= len(text):
		return aggregate == equalEach && i >= len(pattern)
	case aggregate == equalEach:
		return i < len(pattern) && pattern[i] == text[i]
	}
	for j, element := range pattern {
		if aggregate == anyOf && element == text[i] || aggregate == inRanges && j&1 != 0 && pattern[j-1] <= text[i] && text[i] <= element {
			return true
		}
	}
	return false
}
