package asm

import (
	"strings"

	"stackglass/internal/source"
)

// Flags say what kind of memory a section becomes.
type Flags uint8

// The flags. A section with none is read-only data.
const (
	Writable Flags = 1 << iota
	Executable
	// ZeroFilled sections only reserve room.
	ZeroFilled
	// ThreadLocal sections are the template of each thread's variables.
	ThreadLocal
	// Discarded sections, such as debug information, are no part of the running program.
	Discarded
)

// Section is a run of code or data that the linker keeps together.
type Section struct {
	Name  string
	Flags Flags
	Align int64
	// Group names a set of sections that several objects may bring. Only the first object's is kept.
	Group string
	// Address is set by [Link].
	Address uint64

	pieces []*piece
	lines  []line
	fixups []fixup
}

// piece is a stretch of a section whose size is known, and then one thing whose size is not.
// A place is an offset in a piece, so it stays right as the things before it grow.
type piece struct {
	section *Section
	offset  int64
	data    []byte
	size    int64 // zeros follow data
	tail    *tail // nil for the last piece
	// region counts the paddings and fills before it, which may soak up growth.
	region int
	pass   int // the last pass of layout that placed it
}

// tail is an instruction, a fill or a padding that waits for layout to give it a size.
type tail struct {
	size int64
	span source.Span

	instruction *openInstruction
	count       *Expr // of a fill
	align, most int64 // of a padding
	pattern     []byte
}

// line is where one instruction is.
type line struct {
	piece        *piece
	offset, size int64 // the size leaves out the piece's tail
	inTail       bool
	span         source.Span
	text         string
}

// fixup is a number in data that waits for addresses.
type fixup struct {
	piece  *piece
	offset int64
	size   int
	value  *Expr
	span   source.Span
}

var standardSections = [...]struct {
	name  string
	flags Flags
}{
	{".text", Executable}, {".data", Writable}, {".bss", Writable | ZeroFilled}, {".rodata", 0},
	{".ldata", Writable}, {".lbss", Writable | ZeroFilled}, {".lrodata", 0},
	{".tdata", Writable | ThreadLocal}, {".tbss", Writable | ThreadLocal | ZeroFilled},
	{".init_array", Writable}, {".fini_array", Writable}, {".preinit_array", Writable},
	{".note", Discarded}, {".comment", Discarded}, {".eh_frame", Discarded}, {".gcc_except_table", Discarded},
}

// StandardFlags returns the flags that ELF gives a section with this name.
func StandardFlags(name string) Flags {
	for _, standard := range standardSections {
		if belongsTo(name, standard.name) {
			return standard.flags
		}
	}
	if strings.HasPrefix(name, ".debug") {
		return Discarded
	}
	return 0
}

// IsStandardSection reports whether ELF gives a meaning to this name.
func IsStandardSection(name string) bool {
	return StandardFlags(name) != 0 || belongsTo(name, ".rodata")
}

// belongsTo reports whether a section is family itself, or part of it as .text.startup is of .text.
func belongsTo(name, family string) bool {
	rest, ok := strings.CutPrefix(name, family)
	return ok && (rest == "" || rest[0] == '.')
}

// Section returns the section with this name. A new one gets flags.
func (o *Object) Section(name string, flags Flags) *Section {
	s := o.byName[name]
	if s == nil {
		s = &Section{Name: name, Flags: flags, Align: 1}
		s.pieces = []*piece{{section: s}}
		o.byName[name] = s
		o.sections = append(o.sections, s)
	}
	return s
}

// HasSection reports whether a section with this name exists yet.
func (o *Object) HasSection(name string) bool { return o.byName[name] != nil }

// Sections lists the sections in the order that they were first named.
func (o *Object) Sections() []*Section { return o.sections }

// Switch makes s the section that code and data are added to.
func (o *Object) Switch(s *Section) { o.current = s }

// Current returns the section that code and data are added to.
func (o *Object) Current() *Section { return o.current }

// Start returns the address of the section's first byte.
func (s *Section) Start() *Expr {
	return Ref(&Symbol{Scope: Unnamed, piece: s.pieces[0]}, source.Span{})
}

// Size returns the section's size in bytes, which is final after [Link].
func (s *Section) Size() int64 { return s.last().offset + s.last().size }

func (s *Section) last() *piece { return s.pieces[len(s.pieces)-1] }

// endPiece adds t, and starts the piece that follows it.
func (s *Section) endPiece(t *tail) {
	last := s.last()
	last.tail = t
	next := &piece{section: s, offset: last.offset + last.size + t.size, region: last.region}
	if t.instruction == nil {
		next.region++
	}
	s.pieces = append(s.pieces, next)
}

func (p *piece) address() uint64 { return p.section.Address + uint64(p.offset) }
