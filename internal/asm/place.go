package asm

import (
	"stackglass/internal/numeric"
	"stackglass/internal/program"
	"stackglass/internal/source"
)

// PageSize is the size of a page, on which each segment starts.
const PageSize = 4096

// segmentKinds are the segments in the order of their addresses.
var segmentKinds = [...]struct {
	name  string
	flags Flags
}{
	{".text", Executable}, {".rodata", 0}, {".data", Writable}, {".rwx", Writable | Executable}, {".bss", Writable | ZeroFilled},
}

// threadStorage is where the thread-local template is taken to be, while its variables' offsets are worked out.
type threadStorage struct{ start, end uint64 }

// threadBase is above every real address of ours, so that a thread-local variable can be told from any other.
const threadBase = 0x7000_0000

// textAddress returns where ld puts the code of a program that is not position-independent.
func textAddress(bits int) uint64 {
	if bits == 64 {
		return 0x401000
	}
	return 0x8049000
}

// segmentFlags returns the flags of the segment that s goes in.
func (s *Section) segmentFlags() Flags {
	if s.Flags&ZeroFilled != 0 && s.Flags&(ThreadLocal|Discarded) == 0 {
		return Writable | ZeroFilled
	}
	return s.Flags
}

// place gives each section its address and makes the segments, still empty.
func (l *linker) place() bool {
	l.reserveSlots()
	var stored, reserved int64
	for _, o := range l.objects {
		for _, s := range o.sections {
			if size := s.Size() + s.Align; s.Flags&(ZeroFilled|ThreadLocal) == ZeroFilled {
				reserved += size
			} else if s.Flags&Discarded == 0 {
				stored += size
			}
		}
	}
	code := l.builtIn.Section(BuiltInSegment, Executable)
	text := textAddress(l.program.Bits)
	if stored > MaxStoredSize || reserved > MaxReservedSize || uint64(code.Size()) > text/2 {
		l.log.Fatal(source.Span{}, tooBig())
		return false
	}
	// Below the user's code, it moves none of ld's addresses, and no code can run off its end into it.
	code.Address = text - numeric.RoundUp(uint64(code.Size()), PageSize)
	l.addSegment(BuiltInSegment, Executable, code.Address, uint64(code.Size()))
	next := text
	for _, kind := range segmentKinds {
		end, _ := l.placeSections(next, kind.flags, code)
		l.addSegment(kind.name, kind.flags, next, end-next)
		next = numeric.RoundUp(end, PageSize)
	}
	l.placeThreadStorage()
	return true
}

// placeSections puts the sections of one kind, but for except, one after another.
func (l *linker) placeSections(start uint64, flags Flags, except *Section) (end, align uint64) {
	end, align = start, 1
	for _, o := range l.objects {
		for _, s := range o.sections {
			if s.segmentFlags() != flags || s == except {
				continue
			}
			if s.Address = end; s.Size() > 0 {
				s.Address = numeric.RoundUp(end, uint64(s.Align))
				end, align = s.Address+uint64(s.Size()), max(align, uint64(s.Align))
			}
		}
	}
	return end, align
}

func (l *linker) addSegment(name string, flags Flags, address, size uint64) {
	if size == 0 {
		return
	}
	segment := program.Segment{Name: name, Address: address, Size: size, Permission: program.Read}
	if flags&Writable != 0 {
		segment.Permission |= program.Write
	}
	if flags&Executable != 0 {
		segment.Permission |= program.Execute
	}
	if flags&ZeroFilled == 0 {
		segment.Data = make([]byte, size)
	}
	l.program.Segments = append(l.program.Segments, segment)
}

func (l *linker) placeThreadStorage() {
	dataEnd, dataAlign := l.placeSections(threadBase, Writable|ThreadLocal, nil)
	end, zerosAlign := l.placeSections(dataEnd, Writable|ThreadLocal|ZeroFilled, nil)
	if end > threadBase {
		align := max(dataAlign, zerosAlign)
		l.thread = threadStorage{threadBase, numeric.RoundUp(end, align)}
		l.program.TLS = &program.TLS{Data: make([]byte, dataEnd-threadBase), Size: l.thread.end - threadBase, Align: align}
	}
}

// reserveSlots makes room in the global offset table for each different thing that is asked of it.
func (l *linker) reserveSlots() {
	wanted := map[any]bool{}
	var find func(e *Expr)
	find = func(e *Expr) {
		for ; e != nil; e = e.left {
			if e.op == isSlot && e.left.symbol != nil {
				wanted[e.left.symbol] = true
			} else if e.op == isSlot {
				wanted[e] = true
			}
			find(e.right)
		}
	}
	for _, o := range l.objects {
		for _, s := range o.symbols {
			if s.equate != nil {
				find(s.equate.value)
			}
			find(s.Size)
		}
		for _, s := range o.sections {
			for _, f := range s.fixups {
				find(f.value)
			}
			for _, p := range s.pieces {
				if p.tail != nil && p.tail.instruction != nil {
					for _, e := range p.tail.instruction.Values {
						find(e)
					}
				}
			}
		}
	}
	if len(wanted) > 0 {
		l.offsetTable().last().size = int64(len(wanted) * l.Convention.WordSize())
	}
}
