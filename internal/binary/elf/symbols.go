package elf

import (
	"debug/elf"
	"encoding/binary"
	"slices"
	"strings"

	"stackglass/internal/program"
)

const maxNameLength = 1024

func (f *file) loadSymbols(p *program.Program) {
	sections := table(f, f.header.Shoff, uint64(f.header.Shnum), widenSection)
	i := slices.IndexFunc(sections, func(s elf.Section64) bool { return elf.SectionType(s.Type) == elf.SHT_SYMTAB })
	if i < 0 || sections[i].Entsize == 0 || uint64(sections[i].Link) >= uint64(len(sections)) {
		return
	}
	symbols, strtab := sections[i], sections[sections[i].Link]
	names := string(f.bytes(strtab.Off, strtab.Size))
	for _, s := range table(f, symbols.Off, symbols.Size/symbols.Entsize, widenSymbol) {
		if s.Shndx == 0 || int(s.Shndx) >= len(sections) || uint64(s.Name) >= uint64(len(names)) {
			continue
		}
		name := names[s.Name:]
		name, _, _ = strings.Cut(name[:min(len(name), maxNameLength)], "\x00")
		symbol := program.Symbol{
			Name: name, Address: s.Value + f.bias, Size: s.Size, Global: elf.ST_BIND(s.Info) != elf.STB_LOCAL,
		}
		inCode := elf.SectionFlag(sections[s.Shndx].Flags)&elf.SHF_EXECINSTR != 0
		switch kind := elf.ST_TYPE(s.Info); {
		case name == "" || kind == elf.STT_SECTION || kind == elf.STT_FILE || kind == elf.STT_TLS:
			continue
		case kind == elf.STT_OBJECT || !inCode:
			symbol.Kind = program.Data
		case kind != elf.STT_NOTYPE || symbol.Global || symbol.Address == p.Entry:
			symbol.Kind = program.Function
		}
		p.Symbols = append(p.Symbols, symbol)
	}
	promoteCalledLabels(p)
}

// promoteCalledLabels finds the functions of hand-written assembly, which declares none.
// It needs no decoding: bytes that only look like a call all but never land on a label.
func promoteCalledLabels(p *program.Program) {
	const callOpcode, callSize, popOpcode = 0xe8, 5, 0x58
	labels := map[uint64]*program.Symbol{}
	for i := range p.Symbols {
		if s := &p.Symbols[i]; s.Kind == program.Label {
			labels[s.Address] = s
		}
	}
	for _, s := range p.Segments {
		for i := 0; s.Permission&program.Execute != 0 && len(labels) > 0 && i+callSize <= len(s.Data); i++ {
			if s.Data[i] != callOpcode {
				continue
			}
			distance, next := int32(binary.LittleEndian.Uint32(s.Data[i+1:])), i+callSize
			readsOwnAddress := distance == 0 && next < len(s.Data) && s.Data[next]&^7 == popOpcode
			if label := labels[s.Address+uint64(next)+uint64(distance)]; label != nil && !readsOwnAddress {
				label.Kind = program.Function
			}
		}
	}
}
