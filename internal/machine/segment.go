package machine

import "stackglass/internal/x86"

// FirstTLSEntry is the first of the descriptors that set_thread_area fills in.
const FirstTLSEntry = 12

// The selectors that Linux gives user code.
const (
	code32Selector = 0x23
	dataSelector   = 0x2b
	code64Selector = 0x33
)

// Segments is the segment registers. As on Linux, only fs and gs can have a base other than 0.
type Segments struct {
	Selectors      [6]uint16 // es, cs, ss, ds, fs, gs
	FSBase, GSBase uint64
	// TLS holds the descriptors from FirstTLSEntry on.
	TLS [3]Descriptor
}

// Descriptor is a segment that a selector can name.
type Descriptor struct {
	Present bool
	Base    uint64
}

func (s *Segments) resetSegments(bits int) {
	s.Selectors = [6]uint16{dataSelector, code32Selector, dataSelector, dataSelector}
	if bits == 64 {
		s.Selectors = [6]uint16{0, code64Selector, dataSelector}
	}
}

// SegmentBase returns what a segment override adds to an address.
func (s *Segments) SegmentBase(segment x86.Reg) uint64 {
	switch segment {
	case x86.FS:
		return s.FSBase
	case x86.GS:
		return s.GSBase
	}
	return 0
}

func (m *Machine) loadSegment(segment x86.Reg, selector uint16) {
	var base uint64
	valid := selector < 4 || selector|3 == dataSelector || selector|3 == code32Selector || selector|3 == code64Selector
	holdsStack := selector == dataSelector
	if entry := int(selector>>3) - FirstTLSEntry; selector&4 == 0 && entry >= 0 && entry < len(m.TLS) {
		valid, base, holdsStack = m.TLS[entry].Present, m.TLS[entry].Base, selector&3 == 3
	}
	switch {
	case !valid || segment == x86.SS && !holdsStack:
		raise(BadSegment)
	case segment == x86.FS:
		m.FSBase = base
	case segment == x86.GS:
		m.GSBase = base
	}
	m.Selectors[segment.Number()] = selector
}

// moveSegment is mov, push and pop with a segment register.
func (m *Machine) moveSegment(in *x86.Inst) {
	segment, size := in.Args[0].Reg, int(in.Size)
	switch {
	case in.Op == x86.PUSH:
		m.Push(m.Reg(segment), size)
	case in.Op == x86.POP:
		m.loadSegment(segment, uint16(m.Load(m.R[SP], size)))
		m.moveSP(size)
	case segment == x86.CS:
		raise(InvalidInstruction)
	case segment.Class() == x86.Segment:
		m.loadSegment(segment, uint16(m.read(in, selectorSized(in.Args[1]))))
	default:
		m.write(in, selectorSized(in.Args[0]), m.Reg(in.Args[1].Reg))
	}
}

// selectorSized narrows a memory operand to a selector's two bytes, whatever the operand size.
func selectorSized(o x86.Operand) *x86.Operand {
	if o.Kind == x86.Memory {
		o.Size = 2
	}
	return &o
}

// moveSegmentBase is rdfsbase, rdgsbase, wrfsbase and wrgsbase.
func (m *Machine) moveSegmentBase(in *x86.Inst) {
	base := &m.FSBase
	if in.Op == x86.RDGSBASE || in.Op == x86.WRGSBASE {
		base = &m.GSBase
	}
	if in.Op == x86.RDFSBASE || in.Op == x86.RDGSBASE {
		m.SetReg(in.Args[0].Reg, *base)
		return
	}
	value := m.Reg(in.Args[0].Reg)
	RequireCanonical(value)
	*base = value
}

// writesThroughCS reports whether in stores with a cs override, which 32-bit code may only read through.
func writesThroughCS(in *x86.Inst) bool {
	if in.Segment != x86.CS {
		return false
	}
	for i, o := range in.Operands() {
		if _, writes := in.Access(i); writes && o.Kind == x86.Memory {
			return true
		}
	}
	return in.Op == x86.MASKMOVDQU
}

// refuseStore puts a fault in place of the micro-ops from first on, unless they stop the run themselves.
func (l *lowering) refuseStore(first int) {
	if !l.ended {
		l.uops = l.uops[:first]
		l.handled(func(*Machine, *x86.Inst) { raise(BadSegment) })
	}
}
