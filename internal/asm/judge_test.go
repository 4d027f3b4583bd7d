package asm_test

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"stackglass/internal/abi"
	"stackglass/internal/asm"
	"stackglass/internal/asm/gas"
	"stackglass/internal/asm/nasm"
	"stackglass/internal/asm/parse"
	"stackglass/internal/program"
	"stackglass/internal/source"
	"stackglass/internal/testtool"
	"stackglass/internal/x86"
)

// assemble reads and links a file: as NASM's if it is called .asm, else as GNU as's.
func assemble(t testing.TB, path string, bits int) (*asm.Object, *program.Program) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var log asm.Log
	read := gas.Read
	if strings.HasSuffix(path, ".asm") {
		read = nasm.Read
	}
	config := parse.Config{Bits: bits, Dialect: parse.ATT, Strict: true, Log: &log, Files: &parse.Files{ReadFile: os.ReadFile}}
	object := read(source.NewFile(path, string(text)), config)
	linked := asm.Link([]*asm.Object{object}, asm.LinkOptions{Convention: abi.Default(bits), Called: true, Fragment: true}, &log)
	if linked == nil {
		for _, d := range log.Diagnostics() {
			if d.Span.File != nil {
				t.Errorf("%v\n\t%s", source.Diagnostics{d}, d.Span.File.Line(d.Span.Line()).Text())
			}
		}
		t.Fatalf("%s does not assemble", path)
	}
	return object, linked
}

// realObject has the real assembler assemble a file, and returns the object file's path.
func realObject(t testing.TB, path string, bits int) string {
	t.Helper()
	out := filepath.Join(t.TempDir(), "real.o")
	if dir, name := filepath.Split(path); strings.HasSuffix(path, ".asm") {
		testtool.Run(t, dir, "nasm", fmt.Sprint("-felf", bits), "-o", out, name)
	} else {
		testtool.Run(t, dir, "as", fmt.Sprint("--", bits), "-o", out, name)
	}
	return out
}

// judge compares each loaded section with the real assembler's, after relocating that to our addresses.
// It returns the number of bytes compared.
func judge(t testing.TB, path string, bits int) (size int) {
	t.Helper()
	object, ours := assemble(t, path, bits)
	theirs, err := elf.Open(realObject(t, path, bits))
	if err != nil {
		t.Fatal(err)
	}
	defer theirs.Close()
	r := relocator{file: theirs, object: object, program: ours}
	r.symbols, _ = theirs.Symbols()
	for index, section := range theirs.Sections {
		if section.Flags&elf.SHF_ALLOC == 0 || section.Size == 0 || asm.StandardFlags(section.Name)&asm.Discarded != 0 {
			continue
		}
		own := r.section(elf.SectionIndex(index))
		switch {
		case section.Name == ".bss" && object.HasSection(".bss.local"):
		case own == nil || uint64(own.Size()) != section.Size && section.Type == elf.SHT_NOBITS || own.Align != int64(section.Addralign):
			t.Errorf("%s: section %s differs in size or alignment: %+v", path, section.Name, section.SectionHeader)
		case section.Type != elf.SHT_NOBITS && section.Flags&elf.SHF_TLS == 0:
			segment := ours.SegmentAt(own.Address)
			got := segment.Data[own.Address-segment.Address:][:own.Size()]
			want, _ := section.Data()
			r.relocate(index, want, got, own.Address)
			size += len(want)
			reportDifference(t, ours, own.Address, got, want)
		}
	}
	return size
}

func reportDifference(t testing.TB, p *program.Program, address uint64, got, want []byte) {
	t.Helper()
	shown := 0
	for at := 0; !bytes.Equal(got, want) && shown < 30; at++ {
		if at == len(got) || at == len(want) {
			if len(got) != len(want) {
				t.Errorf("got %d bytes, want %d", len(got), len(want))
			}
			return
		}
		if got[at] == want[at] {
			continue
		}
		where := fmt.Sprint("offset ", at)
		if line := p.LineAt(address + uint64(at)); line != nil {
			where, at = fmt.Sprintf("%s:%d: %s", line.Span.File.Name, line.Span.Line(), line.Span.Text()), int(line.Address-address)
		}
		t.Errorf("%s: got %x, want %x", where, got[at:min(at+16, len(got))], want[at:min(at+16, len(want))])
		if shown++; len(got) != len(want) {
			shown += 10
		}
		at += x86.MaxLen
	}
}

type relocator struct {
	file    *elf.File
	symbols []elf.Symbol
	object  *asm.Object
	program *program.Program
}

func (r *relocator) section(index elf.SectionIndex) *asm.Section {
	if index == elf.SHN_UNDEF || index >= elf.SHN_LORESERVE {
		return nil
	}
	for _, s := range r.object.Sections() {
		if name := r.file.Sections[index].Name; s.Name == name && (name != ".bss" || !r.object.HasSection(".bss.local")) {
			return s
		}
	}
	return nil
}

func (r *relocator) address(s elf.Symbol) (uint64, bool) {
	if own := r.section(s.Section); own != nil {
		return own.Address + s.Value, true
	}
	if own := r.program.Symbol(s.Name); own != nil {
		return own.Address, true
	}
	return 0, false
}

// relocation is the size of a kind's field, and what is subtracted from the symbol's address.
type relocation struct {
	size                 int
	fromPlace, fromTable bool
	toTable              bool // the symbol is the table itself
}

// The kinds that are left out refer to the linker's own choices, and are checked by running programs.
var relocations = map[elf.Class]map[uint32]relocation{
	elf.ELFCLASS32: {
		uint32(elf.R_386_32): {size: 4}, uint32(elf.R_386_PC32): {size: 4, fromPlace: true}, uint32(elf.R_386_PLT32): {size: 4, fromPlace: true},
		uint32(elf.R_386_GOTOFF): {size: 4, fromTable: true}, uint32(elf.R_386_GOTPC): {size: 4, fromPlace: true, toTable: true},
	},
	elf.ELFCLASS64: {
		uint32(elf.R_X86_64_64): {size: 8}, uint32(elf.R_X86_64_32): {size: 4}, uint32(elf.R_X86_64_32S): {size: 4},
		uint32(elf.R_X86_64_GOTOFF64): {size: 8, fromTable: true}, uint32(elf.R_X86_64_PLTOFF64): {size: 8, fromTable: true},
		uint32(elf.R_X86_64_GOTPC64): {size: 8, fromTable: true}, uint32(elf.R_X86_64_GOT64): {size: 8, fromTable: true},
		uint32(elf.R_X86_64_PC64): {size: 8, fromPlace: true},
		uint32(elf.R_X86_64_PC32): {size: 4, fromPlace: true}, uint32(elf.R_X86_64_PLT32): {size: 4, fromPlace: true},
	},
}

// relocate applies a section's relocations to want. Where the value is not known, it takes ours from got.
func (r *relocator) relocate(index int, want, got []byte, address uint64) {
	table := uint64(0)
	for _, section := range r.file.Sections {
		if !strings.HasPrefix(section.Name, ".rel") || int(section.Info) != index {
			continue
		}
		entries, _ := section.Data()
		for ; len(entries) > 0; entries = entries[section.Entsize:] {
			var offset, addend uint64
			var symbol, kind uint32
			if le := binary.LittleEndian; r.file.Class == elf.ELFCLASS64 {
				offset, kind, symbol, addend = le.Uint64(entries), le.Uint32(entries[8:]), le.Uint32(entries[12:]), le.Uint64(entries[16:])
			} else {
				offset, kind, symbol = uint64(le.Uint32(entries)), uint32(entries[4]), le.Uint32(entries[4:])>>8
				addend = uint64(le.Uint32(want[offset:]))
			}
			how, known := relocations[r.file.Class][kind]
			value, found := r.address(r.symbols[symbol-1])
			if how.toTable && table == 0 && int(offset)+4 <= len(got) {
				table = uint64(binary.LittleEndian.Uint32(got[offset:])) + address + offset - addend
			}
			if how.toTable {
				value, found = table, true
			}
			if how.fromPlace {
				value -= address + offset
			} else if how.fromTable {
				value, found = value-table, found && table != 0
			}
			if size := max(how.size, 4); known && found {
				x86.Field{Size: uint8(size)}.Put(want[offset:], int64(value+addend))
			} else if int(offset)+size <= len(got) {
				copy(want[offset:], got[offset:][:size])
			}
		}
	}
}

func writeFile(t testing.TB, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}
