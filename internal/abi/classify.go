package abi

import (
	"slices"

	"stackglass/internal/ctype"
	"stackglass/internal/x86"
)

// wordClass is what System V makes of eight bytes of a value (section 3.2.3 of its AMD64 supplement).
type wordClass uint8

const (
	paddingWord wordClass = iota
	sseWord
	integerWord
	x87Low
	x87High
	memoryWord
)

// classify returns the class of each word of t, which has a size; nil if t goes in memory.
func classify(t *ctype.Type) []wordClass {
	if t.Size() > 16 {
		return nil
	}
	c := classifier{words: make([]wordClass, (t.Size()+7)/8)}
	c.visit(t, 0)
	if slices.Contains(c.words, memoryWord) || count(c.words, x87Low) != count(c.words, x87High) {
		return nil
	}
	return c.words
}

type classifier struct {
	words []wordClass
	// seen keeps unions of unions from taking exponential time.
	seen []tagAt
}

type tagAt struct {
	tag    *ctype.Tag
	offset int64
}

func (c *classifier) visit(t *ctype.Type, offset int64) {
	switch size := t.Size(); {
	case size <= 0:
	case t.Kind == ctype.Array:
		for at := int64(0); at < size; at += t.Elem.Size() {
			c.visit(t.Elem, offset+at)
		}
	case t.IsRecord():
		c.visitMembers(t.Tag, offset)
	case offset%size != 0:
		c.merge(offset, memoryWord)
	case t.Kind == ctype.LongDouble:
		c.merge(offset, x87Low)
		c.merge(offset+8, x87High)
	case t.IsFloating():
		c.merge(offset, sseWord)
	default:
		c.merge(offset, integerWord)
	}
}

func (c *classifier) visitMembers(tag *ctype.Tag, offset int64) {
	if slices.Contains(c.seen, tagAt{tag, offset}) {
		return
	}
	c.seen = append(c.seen, tagAt{tag, offset})
	for _, m := range tag.Members {
		switch at := offset + m.Offset; {
		case !m.IsBitField:
			c.visit(m.Type, at)
		case m.BitWidth > 0:
			c.merge(at, integerWord)
			c.merge(at+int64(m.BitOffset+m.BitWidth-1)/8, integerWord)
		}
	}
}

func (c *classifier) merge(offset int64, class wordClass) {
	switch word := &c.words[offset/8]; {
	case *word == class, *word == memoryWord:
	case *word == paddingWord, class == memoryWord, class == integerWord:
		*word = class
	case *word != integerWord:
		*word = memoryWord // a long double shares its room with another real number
	}
}

func count(words []wordClass, class wordClass) (n int) {
	for _, word := range words {
		if word == class {
			n++
		}
	}
	return n
}

// assign gives each word the next register of its class.
func assign(words []wordClass, integers, floats []x86.Reg) []x86.Reg {
	registers := make([]x86.Reg, len(words))
	for i, word := range words {
		switch word {
		case integerWord:
			registers[i], integers = integers[0], integers[1:]
		case sseWord:
			registers[i], floats = floats[0], floats[1:]
		}
	}
	return registers
}
