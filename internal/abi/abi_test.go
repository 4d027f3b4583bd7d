package abi

import (
	"fmt"
	"strings"
	"testing"
)

func TestArgumentLocations(t *testing.T) {
	scalars := map[rune]struct {
		class Class
		size  int
	}{'c': {Integer, 1}, 'i': {Integer, 4}, 'q': {Integer, 8}, 'd': {Float, 8}, 'L': {Extended, 16}}
	for _, c := range []struct {
		convention      *Convention
		signature, want string
	}{
		{Cdecl, "cidq", "0 4 8 16"},
		{Fastcall, "dici", "0 ecx edx 8"},
		{Fastcall, "iqi", "ecx 0 8"},
		{Thiscall, "ii", "ecx 0"},
		{SysV, "idiiiiiiL", "rdi xmm0 rsi rdx rcx r8 r9 0 16"},
		{Win64, "idiid", "rcx xmm1 r8 r9 32"},
	} {
		arguments := c.convention.Arguments()
		var got []string
		for _, letter := range c.signature {
			location := arguments.Next(scalars[letter].class, scalars[letter].size)
			if name := location.Reg.String(); name != "" {
				got = append(got, name)
			} else {
				got = append(got, fmt.Sprint(location.Offset))
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s(%s): got %v, want %s", c.convention.Name, c.signature, got, c.want)
		}
	}
}
