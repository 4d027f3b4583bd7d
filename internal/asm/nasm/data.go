package nasm

import (
	"bytes"
	"strings"

	"stackglass/internal/asm"
	"stackglass/internal/asm/parse"
	"stackglass/internal/i18n"
	"stackglass/internal/source"
)

// unitSizes are the bytes that the last letter of db, resb and their kin stands for.
var unitSizes = map[string]int{"b": 1, "w": 2, "d": 4, "q": 8, "t": 10, "o": 16, "y": 32, "z": 64}

func unitSize(t parse.Token) int { return unitSizes[t.Lower()[len(t.Text)-1:]] }

func isReserveKeyword(t parse.Token) bool {
	return len(t.Text) == 4 && strings.EqualFold(t.Text[:3], "res") && unitSizes[strings.ToLower(t.Text[3:])] != 0
}

func isDataKeyword(t parse.Token) bool {
	return len(t.Text) == 2 && t.Text[0]|0x20 == 'd' && unitSize(t) != 0 || isReserveKeyword(t)
}

// item is one value in a list of data: bytes, or a number that only the linker knows.
type item struct {
	data  []byte
	value *asm.Expr
	span  source.Span
}

func (r *reader) beginData(t parse.Token) {
	if r.absolute != nil {
		r.failInStructure(t.Span)
	}
	r.BeginData(t.Span)
}

func (r *reader) data(keyword parse.Token) { r.repeatData(asm.Number(1), keyword) }

func (r *reader) repeatData(count *asm.Expr, keyword parse.Token) {
	r.beginData(keyword)
	size := unitSize(keyword)
	start := r.Mark()
	items := r.items(size)
	if r.Failed() {
		return
	}
	if pattern, constant := flatten(items); constant {
		r.Object.Fill(count, pattern, r.Since(start))
		return
	}
	for i := range r.repetitions(count, keyword.Span) {
		if i > 0 && !r.Spend(minItemCost*len(items), keyword.Span) {
			return
		}
		for _, it := range items {
			if it.value != nil {
				r.Object.Value(it.value, size, it.span)
			} else {
				r.Object.Bytes(it.data, it.span)
			}
		}
	}
}

// minItemCost is what a repeated address or instruction counts for against the limit on expansion.
const minItemCost = 48

func (r *reader) repetitions(count *asm.Expr, span source.Span) int64 {
	n, known := r.Object.Constant(count)
	if !known {
		r.Fail(span, r.Object.WhyNotConstant(count))
		return 0
	}
	if n < 0 {
		r.Fail(span, i18n.M("asm.negative-count", "Value", n))
	}
	return n
}

func flatten(items []item) (data []byte, constant bool) {
	for _, it := range items {
		if it.value != nil {
			return nil, false
		}
		data = append(data, it.data...)
	}
	return data, true
}

// items = item { "," item } [ "," ]
func (r *reader) items(size int) (items []item) {
	for {
		items = append(items, r.item(size))
		if r.Peek().Is(")") || !r.MoreItems() {
			return items
		}
	}
}

// item = "?" | string | real | expression [ "dup" "(" items ")" ]
func (r *reader) item(size int) item {
	start, t, next := r.Mark(), r.Peek(), r.PeekAt(1)
	switch {
	case r.Accept("?"):
		return item{data: make([]byte, size), span: t.Span}
	case t.Kind == parse.String && (next.Kind != parse.Punct || next.Is(",") || next.Is(")")):
		data := r.ExpectString()
		return item{data: append(data, make([]byte, (size-len(data)%size)%size)...), span: t.Span}
	case parse.IsFloat(t) || (t.Is("-") || t.Is("+")) && parse.IsFloat(next):
		return item{data: r.Float(size), span: t.Span}
	}
	value := r.Expression()
	span := r.Since(start)
	if r.Accept("dup") {
		return r.duplicate(r.repetitions(value, span), size, span)
	}
	n, known := r.Object.Constant(value)
	switch {
	case size > 8:
		r.Fail(span, i18n.M("asm.integer-too-wide"))
	case known:
		return item{data: r.Object.NumberBytes(n, size, span), span: span}
	}
	return item{value: value, span: span}
}

func (r *reader) duplicate(count int64, size int, span source.Span) item {
	var items []item
	r.Nest(span, func() {
		if r.Accept("(") {
			items = r.items(size)
			r.Expect(")")
		} else {
			items = []item{r.item(size)}
		}
	})
	pattern, constant := flatten(items)
	if !constant {
		r.Fail(span, i18n.M("asm.not-constant"))
	}
	if r.Failed() || !r.Spend(int(min(min(count, parse.MaxExpansion+1)*int64(len(pattern)), parse.MaxExpansion+1)), span) {
		return item{}
	}
	return item{data: bytes.Repeat(pattern, int(count)), span: span}
}

func (r *reader) reserve(keyword parse.Token) { r.repeatReserve(asm.Number(1), keyword) }

func (r *reader) repeatReserve(times *asm.Expr, keyword parse.Token) {
	if r.absolute == nil {
		r.BeginData(keyword.Span)
	}
	start := r.Mark()
	count := asm.Binary(asm.Multiply, times, r.Expression())
	span := r.Since(start)
	r.Accept(",")
	switch {
	case r.Failed():
	case r.absolute != nil:
		*r.absolute += r.repetitions(count, span) * int64(unitSize(keyword))
	default:
		r.Object.Fill(count, make([]byte, unitSize(keyword)), span)
	}
}

// times takes: count ( data | instruction )
func (r *reader) times(directive parse.Token) {
	for _, t := range r.Rest() {
		if isDataKeyword(t) && r.absolute == nil {
			r.BeginData(t.Span) // before $ in the count is read
		}
	}
	count := r.Expression()
	switch t := r.Peek(); {
	case isReserveKeyword(t):
		r.repeatReserve(count, r.Next())
	case isDataKeyword(t):
		r.repeatData(count, r.Next())
	case r.absolute != nil:
		r.failInStructure(t.Span)
	default:
		r.repeatInstruction(count, directive.Span)
	}
}

func (r *reader) repeatInstruction(count *asm.Expr, span source.Span) {
	if _, known := r.Object.Constant(count); !known || r.AtEnd() {
		code, constant := r.InstructionBytes(r.keywords)
		if !constant {
			r.Fail(span, i18n.M("asm.not-constant"))
		}
		r.Object.Fill(count, code, span)
		return
	}
	n, instruction := r.repetitions(count, span), r.Rest()
	for r.Skip(); n > 0 && !r.Failed() && r.Spend(max(minItemCost, tokenCost*len(instruction)), span); n-- {
		r.End()
		r.Begin(instruction)
		r.Instruction(r.keywords)
	}
}

// align takes: boundary [ "," filler ]. Its filler is nop, and that of alignb is reserved space.
func (r *reader) align(directive parse.Token) {
	start := r.Mark()
	boundary := r.Constant()
	span, filler := r.Since(start), []byte{0x90}
	if directive.Is("alignb") {
		filler[0] = 0
	}
	if r.Accept(",") {
		switch t := r.Peek(); {
		case isReserveKeyword(t):
			filler[0] = 0
			r.Skip()
		case isDataKeyword(t):
			filler, _ = flatten(r.items(unitSize(r.Next())))
		default:
			filler, _ = r.InstructionBytes(r.keywords)
		}
	}
	switch {
	case r.Failed():
	case r.absolute != nil && boundary > 0:
		*r.absolute = (*r.absolute + boundary - 1) / boundary * boundary
	default:
		r.Align(boundary, filler, 0, span)
	}
}
