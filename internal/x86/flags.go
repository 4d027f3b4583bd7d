package x86

import "strings"

// Flag is one bit of eflags that programs use.
type Flag struct {
	Name string
	Bit  uint32
}

// Flags lists the status flags and the direction flag.
func Flags() []Flag {
	return []Flag{{"CF", CF}, {"PF", PF}, {"AF", AF}, {"ZF", ZF}, {"SF", SF}, {"DF", DF}, {"OF", OF}}
}

// FormatFlags shows the flags in mask, as in ZF=1, SF=0.
func FormatFlags(eflags, mask uint32) string {
	var parts []string
	for _, flag := range Flags() {
		switch {
		case mask&flag.Bit == 0:
		case eflags&flag.Bit != 0:
			parts = append(parts, flag.Name+"=1")
		default:
			parts = append(parts, flag.Name+"=0")
		}
	}
	return strings.Join(parts, ", ")
}
