package asm

import "stackglass/internal/x86"

// The instructions that do nothing, by length, as GNU as 2.40 chooses them.
var (
	nops32 = []string{
		"", "\x90", "\x66\x90", "\x8d\x76\x00", "\x8d\x74\x26\x00", "\x8d\x74\x26\x00\x90",
		"\x8d\xb6\x00\x00\x00\x00", "\x8d\xb4\x26\x00\x00\x00\x00",
	}
	nops64 = []string{
		"", "\x90", "\x66\x90", "\x0f\x1f\x00", "\x0f\x1f\x40\x00", "\x0f\x1f\x44\x00\x00", "\x66\x0f\x1f\x44\x00\x00",
		"\x0f\x1f\x80\x00\x00\x00\x00", "\x0f\x1f\x84\x00\x00\x00\x00\x00", "\x66\x0f\x1f\x84\x00\x00\x00\x00\x00",
		"\x66\x2e\x0f\x1f\x84\x00\x00\x00\x00\x00", "\x66\x66\x2e\x0f\x1f\x84\x00\x00\x00\x00\x00",
	}
)

// nops returns size bytes of code that does nothing. A long stretch starts with a jump over itself.
func nops(size, bits int) []byte {
	table, jumpFrom := nops32, 21
	if bits == 64 {
		table, jumpFrom = nops64, 88
	}
	var code []byte
	if size >= jumpFrom {
		code, _ = x86.Encode(x86.New(x86.JMP, x86.To(uint64(size))), 0, bits)
	}
	for len(code) < size {
		code = append(code, table[min(size-len(code), len(table)-1)]...)
	}
	return code
}
