// Package elf loads statically linked Linux executables, as the kernel would.
//
// Only the program headers decide what runs. Sections give names, and a file
// whose sections are missing or damaged still loads, without them.
package elf

import (
	"bytes"
	"cmp"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"stackglass/internal/abi"
	"stackglass/internal/i18n"
	"stackglass/internal/program"
)

const (
	pageSize = 4096
	// maxImage is the most memory that the segments may claim, and maxData the most that they may fill.
	maxImage = 2 << 30
	maxData  = 256 << 20
	// maxHeaders is far more than a linker writes.
	maxHeaders = 256
)

// Is reports whether data begins as an ELF file does.
func Is(data []byte) bool { return bytes.HasPrefix(data, []byte(elf.ELFMAG)) }

// Load reads a static executable. An error is an [i18n.Message].
func Load(name string, data []byte) (*program.Program, error) {
	f, err := open(name, data)
	if err != nil {
		return nil, err
	}
	p := &program.Program{
		Name: name, Bits: f.bits, Convention: abi.Default(f.bits),
		Start: program.AsProcess, Entry: f.header.Entry + f.bias,
		Headers: program.Headers{Count: int(f.header.Phnum), Size: int(f.header.Phentsize)},
	}
	if err := f.loadSegments(p); err != nil {
		return nil, err
	}
	f.loadSymbols(p)
	p.Index()
	return p, nil
}

// file holds the tables of either width in their 64-bit form.
type file struct {
	name     string
	data     []byte
	bits     int
	header   elf.Header64
	programs []elf.Prog64
	bias     uint64 // added to every address of a position-independent file
}

func open(name string, data []byte) (*file, error) {
	f := &file{name: name, data: data, bits: 64}
	if !Is(data) || len(data) < binary.Size(elf.Header32{}) {
		return nil, f.truncated()
	}
	order := binary.ByteOrder(binary.LittleEndian)
	if elf.Data(data[elf.EI_DATA]) == elf.ELFDATA2MSB {
		order = binary.BigEndian
	}
	const machineOffset = 18
	class, processor := elf.Class(data[elf.EI_CLASS]), elf.Machine(order.Uint16(data[machineOffset:]))
	switch {
	case processor == elf.EM_386 && class == elf.ELFCLASS32:
		f.bits = 32
	case processor == elf.EM_X86_64 && class == elf.ELFCLASS32:
		return nil, i18n.M("elf.processor", "File", name, "Processor", "x32")
	case processor != elf.EM_X86_64:
		return nil, i18n.M("elf.processor", "File", name, "Processor", strings.TrimPrefix(processor.String(), "EM_"))
	}
	headers := table(f, 0, 1, widenHeader)
	if headers == nil {
		return nil, f.truncated()
	}
	f.header = headers[0]
	switch elf.Type(f.header.Type) {
	case elf.ET_EXEC:
	case elf.ET_DYN:
		f.bias = map[int]uint64{32: 0x56555000, 64: 0x555555554000}[f.bits]
	case elf.ET_REL:
		return nil, i18n.M("elf.relocatable", "File", name)
	default:
		return nil, i18n.M("elf.not-executable", "File", name)
	}
	if f.header.Phnum == 0 || f.header.Phnum > maxHeaders {
		return nil, f.damaged()
	}
	if f.programs = table(f, f.header.Phoff, uint64(f.header.Phnum), widenProgram); f.programs == nil {
		return nil, f.truncated()
	}
	switch {
	case f.find(elf.PT_INTERP) != nil:
		return nil, i18n.M("elf.dynamic", "File", name)
	case f.bias != 0 && f.header.Entry == 0:
		return nil, i18n.M("elf.not-executable", "File", name)
	}
	return f, nil
}

func (f *file) truncated() error { return i18n.M("elf.truncated", "File", f.name) }
func (f *file) damaged() error   { return i18n.M("elf.damaged", "File", f.name) }

// bytes returns a part of the file, or nil if that is not all there.
func (f *file) bytes(offset, size uint64) []byte {
	if length := uint64(len(f.data)); offset > length || size > length-offset {
		return nil
	}
	return f.data[offset : offset+size : offset+size]
}

func (f *file) find(kind elf.ProgType) *elf.Prog64 {
	for i := range f.programs {
		if elf.ProgType(f.programs[i].Type) == kind {
			return &f.programs[i]
		}
	}
	return nil
}

func (f *file) loadSegments(p *program.Program) error {
	stack := f.find(elf.PT_GNU_STACK)
	// Linux takes a 32-bit file that says nothing about its stack to be from before no-execute pages.
	readImpliesExecute := stack == nil && f.bits == 32
	p.Headers.ExecutableStack = readImpliesExecute || stack != nil && elf.ProgFlag(stack.Flags)&elf.PF_X != 0

	var claimed, filled uint64
	top := uint64(1) << min(f.bits, 47)
	for _, h := range f.programs {
		if elf.ProgType(h.Type) != elf.PT_LOAD || h.Memsz == 0 {
			continue
		}
		s := program.Segment{Address: h.Vaddr + f.bias, Size: h.Memsz, Data: f.bytes(h.Off, h.Filesz)}
		claimed, filled = claimed+h.Memsz, filled+h.Filesz
		switch {
		case h.Filesz > 0 && s.Data == nil:
			return f.truncated()
		case h.Memsz > maxImage || claimed > maxImage || filled > maxData:
			return i18n.M("elf.too-large", "File", f.name, "Memory", maxImage>>20, "Data", maxData>>20)
		case h.Filesz > h.Memsz:
			return f.damaged()
		case s.Address < pageSize || s.Address > top-s.Size:
			return i18n.M("elf.address", "File", f.name, "Address", fmt.Sprintf("%#x", s.Address))
		}
		s.Name, s.Permission = describe(h)
		if readImpliesExecute {
			s.Permission |= program.Execute
		}
		if f.header.Phoff-h.Off < h.Filesz {
			p.Headers.Address = s.Address + f.header.Phoff - h.Off
		}
		p.Segments = append(p.Segments, s)
	}
	if p.Segments = joinSharedPages(p.Segments); len(p.Segments) == 0 {
		return f.damaged()
	}
	return nil
}

func describe(h elf.Prog64) (name string, permission program.Permission) {
	name = ".rodata"
	flags := elf.ProgFlag(h.Flags)
	if flags&elf.PF_R != 0 {
		permission |= program.Read
	}
	if flags&elf.PF_W != 0 {
		name, permission = ".data", permission|program.Write
		if h.Filesz == 0 {
			name = ".bss"
		}
	}
	if flags&elf.PF_X != 0 {
		name, permission = ".text", permission|program.Execute
	}
	return name, permission
}

// joinSharedPages makes one segment of those that share a page. It returns nil if two overlap.
func joinSharedPages(segments []program.Segment) []program.Segment {
	slices.SortFunc(segments, func(a, b program.Segment) int { return cmp.Compare(a.Address, b.Address) })
	var joined []program.Segment
	for _, s := range segments {
		if len(joined) > 0 {
			last := &joined[len(joined)-1]
			end, offset := last.Address+last.Size, s.Address-last.Address
			if s.Address < end {
				return nil
			}
			if (end-1)/pageSize == s.Address/pageSize {
				if offset > maxData {
					return nil
				}
				last.Data = append(append(last.Data, make([]byte, offset-uint64(len(last.Data)))...), s.Data...)
				last.Size, last.Permission = offset+s.Size, last.Permission|s.Permission
				continue
			}
		}
		joined = append(joined, s)
	}
	return joined
}
