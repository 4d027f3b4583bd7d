package x86

import (
	"encoding/hex"
	"fmt"
	"testing"
)

func TestOddEncodingsReadAsOnAProcessor(t *testing.T) {
	for _, c := range []struct {
		bits       int
		code, want string
	}{
		{32, "82c001", "add al, 1"},
		{32, "d1f0", "shl eax, 1"},
		{32, "ddc9", "fxch st1"},
		{32, "0f19c0", "nop eax"},
		{32, "660f53c1", "not an instruction"},
		{32, "66e90000", "unsupported instruction o16 jmp"},
		{32, "d6", "unsupported instruction salc"},
		{32, "6666", "instruction is cut short"},
		{64, "4141414150", "push r8"},
		{64, "486601c8", "add ax, cx"},
		{64, "48488d0500000000", "lea rax, [rel 0x1008]"},
		{64, "0f38cbc1", "unsupported instruction sha256rnds2"},
		{64, "62f17c4858c1", "unsupported instruction vaddps"},
	} {
		code, _ := hex.DecodeString(c.code)
		in, err := Decode(code, 0x1000, c.bits)
		got := fmt.Sprint(err)
		if err == nil && int(in.Len) == len(code) {
			got = in.String()
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", c.code, got, c.want)
		}
	}
}
