package softfloat

import "math"

// Operation is one of the operations that IEEE 754 defines to the last bit.
type Operation uint8

// The operations. Root is the square root of the second operand.
const (
	Add Operation = iota
	Subtract
	Multiply
	Divide
	Root
)

// Apply returns a op b.
func (e *Env) Apply(op Operation, a, b Number) Number {
	switch op {
	case Add:
		return e.Add(a, b)
	case Subtract:
		return e.Subtract(a, b)
	case Multiply:
		return e.Multiply(a, b)
	case Divide:
		return e.Divide(a, b)
	}
	return e.SquareRoot(b)
}

// Quick returns a op b from the host's own arithmetic, when that is sure to be right and to leave mxcsr as it is:
// rounding is to nearest, Inexact is masked and already raised, no operand is denormal, and the result is
// far from the ends of the range. Otherwise it reports false.
func Quick(mxcsr uint32, op Operation, f Format, a, b uint64) (uint64, bool) {
	const inexactIsOld = Inexact | Inexact<<maskShift
	if Env(mxcsr)&(roundingBits|inexactIsOld) != inexactIsOld {
		return 0, false
	}
	if f == Single {
		const unit = 1 << 24 // of the exponent, once the sign is shifted out
		x, y := uint32(a), uint32(b)
		result := math.Float32bits(onHost(op, math.Float32frombits(x), math.Float32frombits(y)))
		return uint64(result), x<<1-1 >= unit-1 && y<<1-1 >= unit-1 && result<<1-2*unit < 253*unit
	}
	const unit = 1 << 53
	result := math.Float64bits(onHost(op, math.Float64frombits(a), math.Float64frombits(b)))
	return result, a<<1-1 >= unit-1 && b<<1-1 >= unit-1 && result<<1-2*unit < 2045*unit
}

// onHost does one operation, so Go has nothing to fuse it with.
func onHost[T float32 | float64](op Operation, a, b T) T {
	switch op {
	case Add:
		return a + b
	case Subtract:
		return a - b
	case Multiply:
		return a * b
	case Divide:
		return a / b
	}
	return T(math.Sqrt(float64(b))) // a double has bits enough that rounding twice does no harm
}
