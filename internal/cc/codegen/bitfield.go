package codegen

import (
	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
)

// piece is 1, 2, 4 or 8 bytes that hold some of a bit-field. Its pieces cover its own bytes and no
// others, so that a neighbour is never shown as read or written.
type piece struct {
	memory ast.Expr
	// start is the bit of the piece at which the field begins. It is negative after the first piece.
	start int
}

// pieces cuts up a bit-field, and returns the unsigned type to put it together in.
func (g *generator) pieces(e *ast.Member) (pieces []piece, unsigned *ctype.Type) {
	field := e.Field
	unsigned = g.types.Integer(pick[int64](field.BitWidth > 32, 8, 4), false)
	size := min(int(unsigned.Size()), g.word)
	for at, end := 0, (field.BitOffset+field.BitWidth+7)/8; at < end; at += size {
		for size > end-at {
			size /= 2
		}
		memory := partOf(e.X, field.Offset+int64(at), g.types.Integer(int64(size), false))
		pieces = append(pieces, piece{memory, field.BitOffset - 8*at})
	}
	return pieces, unsigned
}

func lowBits(count int) uint64 { return 1<<count - 1 }

// bitFieldValue returns shifts and masks that read a bit-field of a light struct.
func (g *generator) bitFieldValue(e *ast.Member) ast.Expr {
	pieces, unsigned := g.pieces(e)
	var bits ast.Expr
	for _, piece := range pieces {
		if part := g.shifted(converted(unsigned, piece.memory), -piece.start); bits == nil {
			bits = part
		} else {
			bits = binary(ast.Or, bits, part)
		}
	}
	if e.Type().IsSigned() {
		unused := 8*int(unsigned.Size()) - e.Field.BitWidth
		bits = g.shifted(converted(g.types.Integer(unsigned.Size(), true), g.shifted(bits, unused)), -unused)
	} else if (e.Field.BitOffset+e.Field.BitWidth)%8 != 0 {
		bits = masked(bits, lowBits(e.Field.BitWidth))
	}
	if e.Type().Size() < 4 {
		return bits // already as a register holds a narrow value
	}
	return converted(e.Type(), bits)
}

func (g *generator) assignBitField(target *ast.Member, value ast.Expr, isUsed bool) {
	pieces, unsigned := g.pieces(target)
	value = converted(unsigned, g.forStoring(value))
	if len(pieces) > 1 || hasEffects(value) {
		value = g.hold(value)
		defer g.letGo(value)
	}
	target = g.pinIfHeavy(target).(*ast.Member)
	if isUsed && reachOf(target, true) != private {
		target = g.pin(target).(*ast.Member) // the store may change what leads to it
	}
	pieces, _ = g.pieces(target)
	for _, piece := range pieces {
		t := piece.memory.Type()
		all := lowBits(8 * int(t.Size()))
		mask := lowBits(min(piece.start+target.Field.BitWidth, 64)) &^ lowBits(max(piece.start, 0)) & all
		bits := g.shifted(value, piece.start)
		if mask != all {
			via := g.types.Integer(int64(registerSize(t)), false)
			kept := masked(converted(via, piece.memory), all&^mask)
			bits = masked(converted(via, bits), mask)
			if n, isNumber := numberIn(bits); isNumber && n == 0 {
				bits = kept
			} else {
				bits = binary(ast.Or, kept, bits)
			}
		}
		g.assign(piece.memory, converted(t, bits), false)
	}
	if isUsed {
		g.value(g.bitFieldValue(target))
	}
}
