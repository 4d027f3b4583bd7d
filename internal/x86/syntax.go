package x86

// Syntax is a way to write an instruction.
type Syntax string

// The syntaxes that instructions are printed in. Intel is as NASM reads it.
const (
	Intel Syntax = "intel"
	ATT   Syntax = "att"
)
