package constant

import (
	"encoding/binary"
	"math/big"

	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/softfloat"
)

// Infinity returns the positive one.
func Infinity() softfloat.Extended {
	return softfloat.Extended{Mantissa: 1 << 63, SignExponent: 0x7fff}
}

// NaN returns the quiet NaN with no sign and no payload.
func NaN() softfloat.Extended { return softfloat.Extended{Mantissa: 3 << 62, SignExponent: 0x7fff} }

func negated(x softfloat.Extended) softfloat.Extended {
	x.SignExponent ^= softfloat.SignBit
	return x
}

// round returns the value of the floating type t that is nearest to n.
func round(t *ctype.Type, n softfloat.Number) softfloat.Extended {
	if t.Kind == ctype.LongDouble {
		return n.Extended()
	}
	env, format := softfloat.Default, softfloat.Format(t.Size())
	return env.Unpack(format, env.Pack(format, n)).Extended()
}

// Bytes returns a number as it lies in memory, without padding.
func Bytes(e ast.Expr) []byte {
	x, isReal := e.(*ast.Real)
	var word uint64
	switch {
	case !isReal:
		word = uint64(e.(*ast.Integer).Value)
	case x.Of.Kind == ctype.LongDouble:
		memory := x.Value.Bytes()
		return memory[:]
	default:
		env := softfloat.Default
		word = env.Pack(softfloat.Format(x.Of.Size()), x.Value.Number())
	}
	return binary.LittleEndian.AppendUint64(nil, word)[:e.Type().Size()]
}

// FromBytes is the reverse of [Bytes]. What memory lacks at its end is zero.
func FromBytes(like *ast.Typed, memory []byte) ast.Expr {
	var padded [softfloat.ExtendedSize]byte
	copy(padded[:min(like.Of.Size(), softfloat.ExtendedSize)], memory)
	word := binary.LittleEndian.Uint64(padded[:])
	switch {
	case !like.Of.IsFloating():
		return integer(like, int64(word))
	case like.Of.Kind == ctype.LongDouble:
		return &ast.Real{Typed: *like, Value: softfloat.FromBytes(padded[:])}
	}
	return &ast.Real{Typed: *like, Value: softfloat.Default.Unpack(softfloat.Format(like.Of.Size()), word).Extended()}
}

func toReal(e *ast.Convert) ast.Expr {
	var n softfloat.Number
	switch x := e.X.(type) {
	case *ast.Real:
		n = x.Value.Number()
	case *ast.Integer:
		n = softfloat.Int(x.Value)
		if x.Value < 0 && !x.Of.IsSigned() {
			n = softfloat.FromBig(new(big.Float).SetUint64(uint64(x.Value))).Number()
		}
	}
	return &ast.Real{Typed: e.Typed, Value: round(e.Of, n)}
}

// truncate converts to an integer. Unlike the processor, gcc gives the nearest end of the range for what does not fit.
func truncate(to *ast.Typed, x softfloat.Extended) (ast.Expr, bool) {
	if x.IsNaN() {
		return integer(to, 0), true
	}
	least, most := int64(0), to.Of.Wrap(-1)
	if to.Of.IsSigned() {
		least = -1 << (8*to.Of.Size() - 1)
		most = ^least
	}
	whole, _ := x.Big().Int(nil)
	switch {
	case whole == nil && x.Signbit(), whole != nil && whole.Cmp(big.NewInt(least)) < 0:
		return integer(to, least), true
	case whole == nil, whole.Cmp(new(big.Int).SetUint64(uint64(most))) > 0:
		return integer(to, most), true
	case whole.Sign() < 0:
		return integer(to, whole.Int64()), false
	}
	return integer(to, int64(whole.Uint64())), false
}

// realArithmetic returns nil unless both operands are numbers. An invalid operation, such as 0.0/0.0,
// is left to the processor wherever it can be: its NaN has the other sign.
func realArithmetic(e *ast.Binary) (result ast.Expr, isValid bool) {
	x, y, ok := both[*ast.Real](e.X, e.Y)
	if !ok {
		return nil, false
	}
	env := softfloat.Default
	operation := [...]softfloat.Operation{
		ast.Add: softfloat.Add, ast.Subtract: softfloat.Subtract, ast.Multiply: softfloat.Multiply, ast.Divide: softfloat.Divide,
	}[e.Op]
	n := env.Apply(operation, x.Value.Number(), y.Value.Number())
	if env&softfloat.Invalid != 0 {
		return &ast.Real{Typed: e.Typed, Value: NaN()}, false
	}
	return &ast.Real{Typed: e.Typed, Value: round(e.Of, n)}, true
}
