package gas

import (
	"encoding/binary"
	"math/big"
	"slices"

	"stackglass/internal/asm"
	"stackglass/internal/asm/parse"
	"stackglass/internal/i18n"
)

var (
	integerSizes = map[string]int{
		".byte": 1, ".short": 2, ".word": 2, ".value": 2, ".hword": 2, ".2byte": 2,
		".long": 4, ".int": 4, ".4byte": 4, ".quad": 8, ".8byte": 8, ".octa": 16,
	}
	floatSizes = map[string]int{".float": 4, ".single": 4, ".double": 8, ".tfloat": 10}
)

// data wraps a directive that adds data. In debug information, which is most of what -g writes, it is skipped.
func (r *reader) data(add func(parse.Token)) func(parse.Token) {
	return func(directive parse.Token) {
		if r.Object.Current().Flags&asm.Discarded != 0 {
			r.Skip()
			return
		}
		r.BeginData(directive.Span)
		add(directive)
	}
}

func (r *reader) integers(directive parse.Token) {
	size := integerSizes[directive.Lower()]
	for more := !r.AtEnd(); more; more = r.MoreItems() {
		start := r.Mark()
		switch t := r.Peek(); {
		case size == 16:
			r.octa()
		case size == 1 && t.Kind == parse.String && t.Text[0] == '"':
			r.Object.Bytes(r.ExpectString(), t.Span)
		default:
			value := r.Expression()
			r.Object.Value(value, size, r.Since(start))
		}
	}
}

func (r *reader) octa() {
	t := r.Peek()
	n, ok := new(big.Int).SetString(t.Text[:min(len(t.Text), 131)], 0)
	if ok && t.Kind == parse.Number && n.BitLen() <= 128 {
		r.Next()
	} else {
		n = big.NewInt(r.Constant())
	}
	data := n.Mod(n, new(big.Int).Lsh(big.NewInt(1), 128)).FillBytes(make([]byte, 16))
	slices.Reverse(data)
	r.Object.Bytes(data, t.Span)
}

func (r *reader) floats(directive parse.Token) {
	for more := !r.AtEnd(); more; more = r.MoreItems() {
		r.Object.Bytes(r.Float(floatSizes[directive.Lower()]), directive.Span)
	}
}

func (r *reader) strings(directive parse.Token) {
	for more := !r.AtEnd(); more; more = r.MoreItems() {
		span, text := r.Peek().Span, r.ExpectString()
		for r.Peek().Kind == parse.String {
			text = append(text, r.ExpectString()...)
		}
		if !directive.Is(".ascii") {
			text = append(text, 0)
		}
		r.Object.Bytes(text, span)
	}
}

// optional takes a comma and a number if they come next.
func (r *reader) optional(otherwise int64) int64 {
	if r.Accept(",") && !r.Peek().Is(",") {
		return r.Constant()
	}
	return otherwise
}

// space takes: size [ "," filler ]
func (r *reader) space(parse.Token) {
	start := r.Mark()
	size := r.Expression()
	r.Object.Fill(size, []byte{byte(r.optional(0))}, r.Since(start))
}

// fill takes: count [ "," size [ "," value ] ]. Only the value's low four bytes are used.
func (r *reader) fill(parse.Token) {
	start := r.Mark()
	count, size := r.Expression(), r.optional(1)
	pattern := binary.LittleEndian.AppendUint64(nil, uint64(uint32(r.optional(0))))
	r.Object.Fill(count, pattern[:min(max(size, 0), 8)], r.Since(start))
}

// origin takes a place further on in the section, or its offset, and fills up to there.
func (r *reader) origin(parse.Token) {
	start := r.Mark()
	place := r.Expression()
	if _, isOffset := r.Object.Constant(place); isOffset {
		place = asm.Binary(asm.Add, r.Object.Current().Start(), place)
	}
	r.Object.Fill(asm.Binary(asm.Subtract, place, r.Object.Here()), []byte{byte(r.optional(0))}, r.Since(start))
}

func (r *reader) leb128(directive parse.Token) {
	for more := true; more; more = r.MoreItems() {
		n := r.Constant()
		if directive.Is(".uleb128") {
			if n < 0 {
				r.Fail(r.Since(1), i18n.M("asm.negative-count", "Value", n))
			}
			r.Object.Bytes(binary.AppendUvarint(nil, uint64(n)), directive.Span)
			continue
		}
		for ; n < -64 || n > 63; n >>= 7 {
			r.Object.Bytes([]byte{byte(n) | 0x80}, directive.Span)
		}
		r.Object.Bytes([]byte{byte(n) & 0x7f}, directive.Span)
	}
}
