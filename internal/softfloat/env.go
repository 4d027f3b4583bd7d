package softfloat

// Env is the modes of arithmetic and the exceptions raised so far. Its low half is laid out as MXCSR is.
type Env uint32

// The exception flags, in the order of the x87 status word and of MXCSR.
const (
	Invalid Env = 1 << iota
	Denormal
	DivideByZero
	Overflow
	Underflow
	Inexact

	Exceptions = Invalid | Denormal | DivideByZero | Overflow | Underflow | Inexact
	// BeforeResult are the exceptions that are found in the operands.
	BeforeResult = Invalid | Denormal | DivideByZero
)

// The rounding modes.
const (
	ToNearest Env = iota << roundingShift
	Down
	Up
	TowardZero

	roundingBits = TowardZero
)

const (
	maskShift      = 7
	roundingShift  = 13
	precisionShift = 18

	precisionBits Env = 3 << precisionShift

	// DenormalsAreZero reads a denormal operand as zero.
	DenormalsAreZero Env = 1 << 6
	// FlushToZero gives zero for a tiny result, if Underflow is masked.
	FlushToZero Env = 1 << 15
	// RoundedUp is set if a rounding increased the magnitude, which the x87 reports in C1.
	RoundedUp Env = 1 << 16
	x87Rules  Env = 1 << 17

	// Default masks every exception and rounds to nearest, at full precision.
	Default = Exceptions << maskShift
)

// SSE returns the modes in an MXCSR, with no exception raised.
func SSE(mxcsr uint32) Env { return Env(uint16(mxcsr)) &^ Exceptions }

// X87 returns the modes in an x87 control word.
func X87(control uint16) Env {
	c := Env(control)
	return x87Rules | c&Exceptions<<maskShift | c>>10&3<<roundingShift | ^c>>8&3<<precisionShift
}

// SetRounding changes the rounding mode.
func (e *Env) SetRounding(mode Env) { *e = *e&^roundingBits | mode&roundingBits }

// UseFullPrecision undoes the x87's precision control, which only +, -, ×, ÷ and the square root obey.
func (e *Env) UseFullPrecision() { *e &^= precisionBits }

// precision returns the bits of an 80-bit result. The reserved setting acts as the full one.
func (e Env) precision() uint { return [...]uint{64, 53, 64, 24}[e>>precisionShift&3] }

// Unmasked returns the exceptions that have been raised and are not masked.
func (e Env) Unmasked() Env { return e & Exceptions &^ (e >> maskShift) }

func (e Env) masks(exception Env) bool { return e>>maskShift&exception != 0 }

func (e *Env) invalid() Number {
	*e |= Invalid
	return Indefinite()
}

// noteDenormal is called once an invalid operation and a division by zero, which outrank it, are ruled out.
func (e *Env) noteDenormal(operands kind) {
	if operands&denormal != 0 {
		*e |= Denormal
	}
}

// propagate returns the result of an operation with an operand that is no number.
// SSE takes the first NaN; the x87 takes the one with the larger payload, or else the positive one.
func (e *Env) propagate(a, b Number) Number {
	if a.is(unsupported) || b.is(unsupported) {
		return e.invalid()
	}
	if a.isSignaling() || b.isSignaling() {
		*e |= Invalid
	}
	if !a.is(nan) || b.is(nan) && *e&x87Rules != 0 && (b.high > a.high || b.high == a.high && !b.is(negative)) {
		a = b
	}
	a.high |= quietBit
	return a
}

// Convert prepares n for another format: a NaN becomes quiet, and a denormal is noted.
func (e *Env) Convert(n Number) Number {
	if n.is(notNumber) {
		return e.propagate(n, n)
	}
	e.noteDenormal(n.kind)
	return n
}
