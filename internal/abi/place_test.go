package abi

import (
	"fmt"
	"strings"
	"testing"

	"stackglass/internal/ctype"
)

// typeOf reads a letter for a scalar, or {letters} for a struct of them, (letters) for a union and <letters> for a packed struct.
func typeOf(m *ctype.Model, text string) *ctype.Type {
	scalars := map[string]*ctype.Type{"v": m.Void, "c": m.Char, "i": m.Int, "q": m.LongLong, "f": m.Float, "d": m.Double, "L": m.LongDouble}
	if t := scalars[text]; t != nil {
		return t
	}
	t := ctype.Tagged(ctype.Struct, "")
	if text[0] == '(' {
		t.Kind = ctype.Union
	}
	var members []ctype.Member
	for _, letter := range text[1 : len(text)-1] {
		members = append(members, ctype.Member{Name: "m", Type: scalars[string(letter)]})
	}
	t.Complete(members, ctype.Packing{IsPacked: text[0] == '<'})
	return t
}

func describe(p Place) string {
	var parts []string
	for _, r := range p.Registers {
		parts = append(parts, r.String())
	}
	if p.Mirror != 0 {
		parts = append(parts, p.Mirror.String())
	}
	if p.IsOnStack() {
		parts = append(parts, fmt.Sprint(p.Offset))
	}
	text := strings.Join(parts, "+")
	if p.IsIndirect {
		return "*" + text
	}
	return text
}

// The expected places are read from the output of gcc 12.
func TestPlace(t *testing.T) {
	for _, c := range []struct {
		convention *Convention
		// signature is the result, then the arguments; those after ... are unnamed.
		signature, want string
	}{
		{Cdecl, "q c i d", "eax+edx = 0 4 8, ret 0"},
		{Cdecl, "{i} i", "*eax at 0 = 4, ret 4"},
		{Stdcall, "{i} i i", "*eax at 0 = 4 8, ret 12"},
		{Stdcall, "d i ... i", "st0 = 0 4, ret 0"},
		{Fastcall, "{i} i i", "*eax at ecx = edx 0, ret 4"},
		{Fastcall, "i {i} i i", "eax = 0 edx 4, ret 8"},
		{Fastcall, "i {f} i i", "eax = 0 ecx edx, ret 4"},
		{Fastcall, "i (f) i i", "eax = 0 edx 4, ret 8"},
		{Fastcall, "i q i", "eax = 0 8, ret 12"},
		{Fastcall, "{i} i ... i", "*eax at 0 = 4 8, ret 0"},
		{Thiscall, "{i} i i", "*eax at ecx = 0 4, ret 8"},
		{SysV, "{di} {fff} {qd} L", "xmm0+rax = xmm0+xmm1 rdi+xmm2 0, ret 0"},
		{SysV, "{qqq} i i i i {qq} i", "*rax at rdi = rsi rdx rcx r8 0 r9, ret 0"},
		{SysV, "{L} <ci> {L} {fi}", "st0 = 0 16 rdi, ret 0"},
		{SysV, "(Li) (Ld)", "*rax at rdi = 0, ret 0"},
		{Win64, "{f} {d} f {ccc} i L", "rax = rcx xmm1 *r8 r9 *32, ret 0"},
		{Win64, "L i ... d d d", "*rax at rcx = rdx xmm2+r8 xmm3+r9 32, ret 0"},
	} {
		m := ctype.NewModel(c.convention.Bits)
		words := strings.Fields(c.signature)
		function := ctype.FunctionOf(typeOf(m, words[0]), nil, strings.Contains(c.signature, "..."))
		var arguments []*ctype.Type
		for _, word := range words[1:] {
			if word != "..." {
				arguments = append(arguments, typeOf(m, word))
			}
		}
		p := c.convention.Place(function, arguments)
		got := describe(p.Result)
		if p.Result.IsIndirect {
			got += " at " + describe(p.ResultPointer)
		}
		got += " ="
		for _, place := range p.Arguments {
			got += " " + describe(place)
		}
		if got += fmt.Sprint(", ret ", p.CalleeRemoves); got != c.want {
			t.Errorf("%s %s: got %s, want %s", c.convention.Name, c.signature, got, c.want)
		}
	}
}
