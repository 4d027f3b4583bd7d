package main

// An operation is the meaning of a two-operand instruction, for every size and shape.
// Its body has the destination in a and the source in b, and gives v.
// See expand for the $ names.
type operation struct {
	name   string
	body   string
	sizes  []int
	shapes []string // besides registers; the lowering builds the others from loads and stores
	// compares means that v is not stored, and replaces that the destination is not read.
	compares, replaces bool
	// widens means that the size is the source's, and v fills the whole register.
	widens bool
}

var (
	everySize = []int{1, 2, 4, 8}
	bothWays  = []string{"fromMemory", "toMemory"}
	loadsOnly = []string{"fromMemory"}
)

const (
	setResult   = "\nm.result = uint64($S(v))\n"
	addFlags    = setResult + "$ADDCARRIES"
	subFlags    = setResult + "$SUBBORROWS"
	logicFlags  = setResult + "m.carries = 0"
	keepCarry   = "\nm.carries ^= -carryFlag(m.carries^old) << 62" // flipping both top bits leaves OF as it is
	ifShiftedBy = "v := a\nif n := b & $COUNTMASK; n != 0 {\n"
)

var operations = []operation{
	{name: "move", body: "v := b", sizes: everySize, shapes: bothWays, replaces: true},
	{name: "zeroExtend", body: "v := b", sizes: []int{1, 2}, shapes: loadsOnly, replaces: true, widens: true},
	{name: "signExtend32", body: "v := uint64(uint32($S(b)))", sizes: []int{1, 2}, shapes: loadsOnly, replaces: true, widens: true},
	{name: "signExtend64", body: "v := uint64($S(b))", sizes: []int{1, 2, 4}, shapes: loadsOnly, replaces: true, widens: true},
	{name: "signFill", body: "v := uint64($S(b) >> ($BITS - 1))", sizes: []int{2, 4, 8}, replaces: true},

	{name: "add", body: "v := a + b" + addFlags, sizes: everySize, shapes: bothWays},
	{name: "sub", body: "v := a - b" + subFlags, sizes: everySize, shapes: bothWays},
	{name: "compare", body: "v := a - b" + subFlags, sizes: everySize, shapes: bothWays, compares: true},
	{name: "addWithCarry", body: "v := a + b + carryFlag(m.carries)" + addFlags, sizes: everySize},
	{name: "subWithBorrow", body: "v := a - b - carryFlag(m.carries)" + subFlags, sizes: everySize},
	{name: "increment", body: "old, v := m.carries, a+b" + addFlags + keepCarry, sizes: everySize},
	{name: "decrement", body: "old, v := m.carries, a-b" + subFlags + keepCarry, sizes: everySize},
	{name: "negate", body: "a, b = b, a\nv := a - b" + subFlags, sizes: everySize},

	{name: "and", body: "v := a & b" + logicFlags, sizes: everySize},
	{name: "or", body: "v := a | b" + logicFlags, sizes: everySize},
	{name: "xor", body: "v := a ^ b" + logicFlags, sizes: everySize},
	{name: "test", body: "v := a & b" + logicFlags, sizes: everySize, compares: true},
	{name: "invert", body: "v := a ^ b", sizes: everySize},

	{name: "shiftLeft", sizes: everySize, body: ifShiftedBy +
		"v = a << n" + setResult + "m.carries = a << (64 - $BITS) << ((n - 1) & 63) & (3 << 62)\n}"},
	{name: "shiftRight", sizes: everySize, body: ifShiftedBy +
		"last := a >> ((n - 1) & 63)\nv = last >> 1" + setResult +
		"m.carries = carryAndOverflow(last&1, last>>($BITS-1))\n}"},
	{name: "shiftRightSigned", sizes: everySize, body: ifShiftedBy +
		"last := int64($S(a)) >> ((n - 1) & 63)\nv = uint64(last >> 1)" + setResult +
		"m.carries = carryAndOverflow(uint64(last&1), 0)\n}"},

	{name: "multiply", sizes: []int{2, 4, 8}, body: `x, y := int64($S(a)), int64($S(b))
		v := uint64(x * y)` + setResult + `fits := v == m.result
		if $BITS == 64 {
			high, _ := bits.Mul64(a, b)
			fits = int64(high)-x>>63&y-y>>63&x == int64(v)>>63
		}
		m.carries = carryAndOverflow(1, 1)
		if fits {
			m.carries = 0
		}`},
}

// conditions are the even x86 conditions, in order. The lowering negates them.
var conditions = []struct{ name, test string }{
	{"Overflow", "overflowFlag(m.carries) != 0"},
	{"Below", "carryFlag(m.carries) != 0"},
	{"Equal", "m.result == 0"},
	{"BelowOrEqual", "carryFlag(m.carries) != 0 || m.result == 0"},
	{"Sign", "signFlag(m.result, m.carries) != 0"},
	{"Parity", "parityFlag(m.result, m.carries) != 0"},
	{"Less", "signFlag(m.result, m.carries) != overflowFlag(m.carries)"},
	{"LessOrEqual", "signFlag(m.result, m.carries) != overflowFlag(m.carries) || m.result == 0"},
}
