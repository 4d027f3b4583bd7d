package elf

import (
	"debug/elf"
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"stackglass/internal/i18n"
	"stackglass/internal/program"
	"stackglass/internal/testtool"
)

// image is a small 64-bit executable: headers and code in one segment, and data with zeros after it in another.
type image struct {
	Header   elf.Header64
	Programs [3]elf.Prog64
	Contents [8]byte
}

func sample(change func(*image)) []byte {
	const contents = 64 + 3*56
	i := image{
		Header: elf.Header64{
			Ident: [16]byte{0x7f, 'E', 'L', 'F', 2, 1, 1}, Type: uint16(elf.ET_EXEC), Machine: uint16(elf.EM_X86_64),
			Entry: 0x400000 + contents, Phoff: 64, Phentsize: 56, Phnum: 3,
		},
		Programs: [3]elf.Prog64{
			{Type: uint32(elf.PT_LOAD), Flags: 5, Vaddr: 0x400000, Filesz: contents + 4, Memsz: contents + 4},
			{Type: uint32(elf.PT_LOAD), Flags: 6, Off: contents + 4, Vaddr: 0x401000 + contents + 4, Filesz: 4, Memsz: 100},
		},
		Contents: [8]byte([]byte("codedata")),
	}
	change(&i)
	data, _ := binary.Append(nil, binary.LittleEndian, i)
	return data
}

func TestSegmentsAndHeaders(t *testing.T) {
	p, err := Load("a.out", sample(func(i *image) { i.Header.Shoff, i.Header.Shnum = 1<<40, 9 }))
	if err != nil {
		t.Fatal(err)
	}
	data := p.Segments[1]
	if data.Name != ".data" || string(data.Data) != "data" || data.Size != 100 || data.Permission != program.Read|program.Write {
		t.Errorf("got %+v", data)
	}
	if want := (program.Headers{Address: 0x400040, Count: 3, Size: 56}); p.Headers != want || p.Bits != 64 {
		t.Errorf("got %+v at %d bits, want %+v", p.Headers, p.Bits, want)
	}

	p, err = Load("a.out", sample(func(i *image) { i.Programs[1].Vaddr -= 0x1000 }))
	if err != nil || len(p.Segments) != 1 || string(p.Segments[0].Data[p.Entry-0x400000:]) != "codedata" {
		t.Errorf("segments that share a page gave %+v, %v", p, err)
	}
}

func TestRefusals(t *testing.T) {
	for _, test := range []struct {
		want   string
		change func(*image)
	}{
		{"elf.dynamic", func(i *image) { i.Programs[2].Type = uint32(elf.PT_INTERP) }},
		{"elf.relocatable", func(i *image) { i.Header.Type = uint16(elf.ET_REL) }},
		{"elf.not-executable", func(i *image) { i.Header.Type, i.Header.Entry = uint16(elf.ET_DYN), 0 }},
		{"elf.processor", func(i *image) { i.Header.Machine = uint16(elf.EM_AARCH64) }},
		{"elf.truncated", func(i *image) { i.Programs[1].Filesz = 5 }},
		{"elf.truncated", func(i *image) { i.Header.Phoff = 1<<64 - 8 }},
		{"elf.too-large", func(i *image) { i.Programs[1].Memsz = 1<<64 - 1 }},
		{"elf.address", func(i *image) { i.Programs[1].Vaddr = 1<<64 - 8 }},
		{"elf.address", func(i *image) { i.Programs[0].Vaddr = 0 }},
		{"elf.damaged", func(i *image) { i.Programs[1].Vaddr = 0x400010 }},
	} {
		_, err := Load("a.out", sample(test.change))
		if message, _ := errors.AsType[i18n.Message](err); message.ID != test.want {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
	whole := sample(func(*image) {})
	for size := range whole {
		if _, err := Load("a.out", whole[:size]); err == nil {
			t.Errorf("the first %d bytes loaded", size)
		}
	}
}

func TestSymbolsFromLd(t *testing.T) {
	testtool.Need(t, "as", "ld")
	const source = ".globl _start\n_start: call helper\nagain: jmp again\nhelper: call here\nhere: .byte 0x58\nret\n.data\ncount: .long 1\n"
	for width, emulation := range map[string]string{"--32": "elf_i386", "--64": "elf_x86_64"} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "a.s"), []byte(source), 0o644); err != nil {
			t.Fatal(err)
		}
		testtool.Run(t, dir, "as", width, "a.s", "-o", "a.o")
		testtool.Run(t, dir, "ld", "-m", emulation, "a.o")
		data, _ := os.ReadFile(filepath.Join(dir, "a.out"))
		p, err := Load("a.out", data)
		if err != nil {
			t.Fatal(err)
		}
		for name, want := range map[string]program.SymbolKind{
			"_start": program.Function, "helper": program.Function, "again": program.Label, "here": program.Label, "count": program.Data,
		} {
			if s := p.Symbol(name); s == nil || s.Kind != want {
				t.Errorf("%s %s is %+v, want kind %d", width, name, s, want)
			}
		}

		random := rand.New(rand.NewPCG(1, 2))
		for range 3000 {
			damaged := slices.Clone(data)
			at := random.IntN(256)
			damaged[at], damaged[len(data)-1-random.IntN(700)] = byte(random.Uint32()), byte(random.Uint32())
			if p, err := Load("a.out", damaged); err == nil && len(p.Segments) == 0 {
				t.Fatalf("with byte %d damaged, nothing was loaded and nothing said", at)
			}
		}
	}
}
