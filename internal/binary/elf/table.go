package elf

import (
	"debug/elf"
	"encoding/binary"
)

// table reads count entries at offset, or returns nil if the file is too short.
// It stands in for elf.NewFile, which refuses files that Linux runs, and unpacks sections of any size.
func table[Narrow, Wide any](f *file, offset, count uint64, widen func(Narrow) Wide) []Wide {
	if f.bits == 64 {
		return entries[Wide](f, offset, count)
	}
	var wide []Wide
	for _, entry := range entries[Narrow](f, offset, count) {
		wide = append(wide, widen(entry))
	}
	return wide
}

func entries[Entry any](f *file, offset, count uint64) []Entry {
	var one Entry
	data := f.bytes(offset, count*uint64(binary.Size(one)))
	if data == nil || count > uint64(len(data)) {
		return nil
	}
	all := make([]Entry, count)
	if _, err := binary.Decode(data, binary.LittleEndian, all); err != nil {
		return nil
	}
	return all
}

func widenHeader(h elf.Header32) elf.Header64 {
	return elf.Header64{
		Type: h.Type, Entry: uint64(h.Entry), Phoff: uint64(h.Phoff), Shoff: uint64(h.Shoff),
		Phentsize: h.Phentsize, Phnum: h.Phnum, Shnum: h.Shnum,
	}
}

func widenProgram(h elf.Prog32) elf.Prog64 {
	return elf.Prog64{
		Type: h.Type, Flags: h.Flags, Off: uint64(h.Off), Vaddr: uint64(h.Vaddr),
		Filesz: uint64(h.Filesz), Memsz: uint64(h.Memsz),
	}
}

func widenSection(s elf.Section32) elf.Section64 {
	return elf.Section64{
		Type: s.Type, Flags: uint64(s.Flags), Off: uint64(s.Off), Size: uint64(s.Size),
		Link: s.Link, Entsize: uint64(s.Entsize),
	}
}

func widenSymbol(s elf.Sym32) elf.Sym64 {
	return elf.Sym64{Name: s.Name, Info: s.Info, Shndx: s.Shndx, Value: uint64(s.Value), Size: uint64(s.Size)}
}
