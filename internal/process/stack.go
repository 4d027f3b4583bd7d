package process

import (
	"encoding/binary"
	"fmt"
	"slices"

	"stackglass/internal/abi"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/numeric"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// The size of the stack, unless told, and at most.
const (
	DefaultStackSize = 8 << 20
	MaxStackSize     = 1 << 30
)

// maxStartupSize is Linux's limit on the arguments and the environment, with the default stack.
const maxStartupSize = DefaultStackSize / 4

// StartupSlot is a piece of what lies on the stack before the program begins.
type StartupSlot struct {
	Address uint64
	Size    int
	Name    string // such as argc, argv[0], *argv[0] or auxv AT_PAGESZ; "" for padding
	Kind    SlotKind
}

// SlotKind is how to read a start-up slot.
type SlotKind string

// The kinds of start-up slot.
const (
	SlotNumber  SlotKind = "number"
	SlotPointer SlotKind = "pointer"
	SlotString  SlotKind = "string"
	SlotBytes   SlotKind = "bytes"
	SlotPadding SlotKind = "padding"
)

// Startup returns the slots from the top of the stack down to the entry
// function's arguments, which are not among them. Do not change them.
func (p *Process) Startup() []StartupSlot { return p.startup }

// firstStack is the start-up data, laid out from high addresses to low.
type firstStack struct {
	low, high uint64
	word      int
	pointer   uint64 // the lowest byte used so far
	slots     []StartupSlot
	contents  [][]byte // of each slot

	envp, framePointer uint64
	arguments          [][]byte // of the entry function
	placement          abi.Placement
	presets            []assignment
}

func (s *firstStack) put(name string, kind SlotKind, data []byte) uint64 {
	if len(data) > 0 {
		s.pointer -= uint64(len(data))
		s.slots = append(s.slots, StartupSlot{s.pointer, len(data), name, kind})
		s.contents = append(s.contents, data)
	}
	return s.pointer
}

func (s *firstStack) pad(size uint64) { s.put("", SlotPadding, make([]byte, size)) }

func (s *firstStack) putString(name, text string) uint64 {
	return s.put(name, SlotString, append([]byte(text), 0))
}

func (s *firstStack) putWord(name string, kind SlotKind, value uint64) uint64 {
	return s.put(name, kind, s.wordBytes(value))
}

func (s *firstStack) wordBytes(value uint64) []byte {
	return binary.LittleEndian.AppendUint64(nil, value)[:s.word]
}

// putStrings returns the vector for the strings, with its closing null pointer.
func (s *firstStack) putStrings(vector string, texts []string) []uint64 {
	addresses := make([]uint64, len(texts)+1)
	for i, text := range slices.Backward(texts) {
		addresses[i] = s.putString(fmt.Sprintf("*%s[%d]", vector, i), text)
	}
	return addresses
}

func (s *firstStack) putVector(vector string, addresses []uint64) uint64 {
	for i, address := range slices.Backward(addresses) {
		s.putWord(fmt.Sprintf("%s[%d]", vector, i), SlotPointer, address)
	}
	return s.pointer
}

// layOut builds the data below high as Linux does, with the stack pointer a multiple of 16 below high - skew.
func (p *Process) layOut(o Options, high, skew uint64) *firstStack {
	s := &firstStack{high: high, pointer: high, word: p.Machine.WordSize()}
	word := uint64(s.word)
	if o.Env == nil {
		o.Env = []string{"HOME=/home/user", "PATH=/usr/bin:/bin", "USER=user"}
	}
	s.pad(8 + skew)
	name := s.putString("*auxv AT_EXECFN", p.program.Name)
	envp := s.putStrings("envp", o.Env)
	argv := s.putStrings("argv", append([]string{p.program.Name}, o.Args...))
	platform := s.putString("*auxv AT_PLATFORM", p.processorName())
	random := s.put("*auxv AT_RANDOM", SlotBytes, binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(nil, canary), mix(canary)))
	auxv := p.auxiliaryVector(name, platform, random)

	s.pad((s.pointer - (high - skew) - word*uint64(2*len(auxv)+len(envp)+len(argv)+1)) % 16)
	for _, entry := range slices.Backward(auxv) {
		s.putWord("auxv "+entry.name, entry.kind, entry.value)
		s.putWord("auxv "+entry.name+" tag", SlotNumber, entry.tag)
	}
	s.envp = s.putVector("envp", envp)
	argc, argvAddress := uint64(len(argv)-1), s.putVector("argv", argv)
	s.putWord("argc", SlotNumber, argc)

	switch p.program.Start {
	case program.AsProcess:
		return s
	case program.Called:
		p.layOutCaller(s, high-skew)
	}
	if PassesCommandLine(p.program) {
		s.arguments = [][]byte{s.wordBytes(argc), s.wordBytes(argvAddress), s.wordBytes(s.envp)}
	}
	s.placement = p.entryPlacement(len(s.arguments))
	size := uint64(s.placement.StackSize)
	s.pad((s.pointer - (high - skew) - size) % 16)
	s.pointer -= size
	return s
}

// layOutCaller adds the made-up caller's frame, and the strings that it passes.
func (p *Process) layOutCaller(s *firstStack, aligned uint64) {
	for i, argument := range p.program.Call.Arguments {
		value := argument.Data
		if argument.IsText {
			value = s.wordBytes(s.putString(fmt.Sprintf("*arg%d", i+1), argument.Text))
		} else if value == nil {
			value = s.wordBytes(uint64(argument.Value))
		}
		s.arguments = append(s.arguments, value)
	}
	s.pad((s.pointer - aligned) % uint64(s.word))
	s.framePointer = s.putWord(x86.GPR(machine.BP, s.word).String(), SlotPointer, 0)
	// A fragment may use arguments that nobody gave it. They read as zeros.
	s.pad(4 * uint64(s.word))
}

type auxiliaryEntry struct {
	name  string
	tag   uint64
	kind  SlotKind
	value uint64
}

func (p *Process) auxiliaryVector(name, platform, random uint64) []auxiliaryEntry {
	entries := []auxiliaryEntry{
		{"AT_HWCAP", 16, SlotNumber, machine.Features},
		{"AT_PAGESZ", 6, SlotNumber, machine.PageSize},
		{"AT_CLKTCK", 17, SlotNumber, 100},
	}
	if h := p.program.Headers; h.Count > 0 {
		entries = append(entries, []auxiliaryEntry{
			{"AT_PHDR", 3, SlotPointer, h.Address},
			{"AT_PHENT", 4, SlotNumber, uint64(h.Size)},
			{"AT_PHNUM", 5, SlotNumber, uint64(h.Count)},
		}...)
	}
	return append(entries, []auxiliaryEntry{
		{"AT_ENTRY", 9, SlotPointer, p.program.Entry},
		{"AT_UID", 11, SlotNumber, userID},
		{"AT_EUID", 12, SlotNumber, userID},
		{"AT_GID", 13, SlotNumber, userID},
		{"AT_EGID", 14, SlotNumber, userID},
		{"AT_SECURE", 23, SlotNumber, 0},
		{"AT_RANDOM", 25, SlotPointer, random},
		{"AT_EXECFN", 31, SlotPointer, name},
		{"AT_PLATFORM", 15, SlotPointer, platform},
		{"AT_NULL", 0, SlotNumber, 0},
	}...)
}

// buildStack maps the stack and writes the start-up data.
func (p *Process) buildStack(o Options) (*firstStack, error) {
	m := p.Machine
	s := p.layOut(o, userTop(m.WordSize()), 0)
	needed := s.high - s.pointer
	switch {
	case needed > maxStartupSize:
		return nil, i18n.M("process.arguments-too-long", "Limit", maxStartupSize>>20)
	case o.StackSize > MaxStackSize:
		return nil, i18n.M("process.stack-too-large", "Limit", MaxStackSize>>20)
	case o.StackTop != nil:
		top, highest := *o.StackTop, uint64(1)<<min(m.Bits, 47)-needed
		if top > highest {
			return nil, i18n.M("process.stack-top-too-high", "Address", numeric.Hex(top), "Highest", numeric.Hex(highest))
		}
		high := top + needed
		if top >= 2*machine.PageSize {
			high = pageUp(high) // a page that is mapped in part is slow
		}
		s = p.layOut(o, high, high-top-needed)
	}
	if err := p.findStackBottom(s, o.StackSize); err != nil {
		return nil, err
	}
	permission := readWrite
	if p.program.Headers.ExecutableStack {
		permission |= program.Execute
	}
	m.Map(machine.Region{Start: s.low, End: s.high, Permission: permission, Name: machine.StackRegion})
	m.Track(s.low, s.high)
	for i, slot := range s.slots {
		m.Write(slot.Address, s.contents[i])
	}
	p.startup = s.slots
	return s, nil
}

// findStackBottom keeps the stack off address 0 and, unless its size was asked for, off the program below it.
func (p *Process) findStackBottom(s *firstStack, size uint64) error {
	floor := uint64(s.word)
	if s.pointer >= 2*machine.PageSize {
		floor = machine.PageSize
	}
	if s.pointer < floor {
		return i18n.M("process.stack-too-small")
	}
	isDefault := size == 0
	if isDefault {
		size = DefaultStackSize
	}
	s.low = s.pointer - min(size, s.pointer-floor)
	for _, r := range p.Machine.Regions() {
		switch {
		case r.End <= s.low || r.Start >= s.high:
		case isDefault && r.End+machine.PageSize < s.pointer:
			s.low = r.End + machine.PageSize
		default:
			return i18n.M("process.stack-clash", "Low", numeric.Hex(s.low), "High", numeric.Hex(s.high),
				"Segment", r.Name, "Start", numeric.Hex(r.Start), "End", numeric.Hex(r.End))
		}
	}
	return nil
}
