package machine

import "slices"

// stamp says who last wrote four aligned bytes of a stack, or one byte of a split word.
// From the top it holds the step, the site of the instruction, and three flags. Zero is "never".
type stamp = uint64

const (
	guarded = 1 // may be part of a live return address
	split   = 2 // was written in part: see page.bytes
	stale   = 4 // has been reserved anew since the write

	stampFlags = 15
	siteShift  = 4
	stepShift  = 24
	tick       = 1 << stepShift
)

// MaxSteps is the length of the longest run that stamps can tell apart.
const MaxSteps = 1<<(64-stepShift) - 1<<16

func stampAt(step uint64, site uint32) stamp { return step<<stepShift | uint64(site)<<siteShift }

// sites numbers the instructions that write, so that a stamp has room for one.
type sites struct {
	addresses []uint64
	numbers   map[uint64]uint32
}

// startupSite is the writer of what is on the stack at step 0, and of any instruction that there is no number left for.
const startupSite = 1

func newSites() *sites {
	return &sites{addresses: make([]uint64, startupSite+1), numbers: map[uint64]uint32{}}
}

func (s *sites) number(address uint64) uint32 {
	n, known := s.numbers[address]
	if !known {
		if len(s.addresses) == 1<<(stepShift-siteShift) {
			return startupSite
		}
		n = uint32(len(s.addresses))
		s.addresses, s.numbers[address] = append(s.addresses, address), n
	}
	return n
}

// Writer is the last write to a byte.
type Writer struct {
	Known bool   // whether there has been one since the byte was first tracked
	Step  uint64 // 0 for start-up data
	PC    uint64 // of the instruction or library function; 0 for start-up data
	// Stale means that the stack pointer has since been lowered past the byte, so it holds a leftover.
	Stale bool
}

// LastWriter returns the last write to a byte of a stack, or of a range given to [Machine.Track].
func (s *State) LastWriter(address uint64) Writer {
	p := s.pageAt(address)
	if p == nil || p.words == nil {
		return Writer{}
	}
	mark := p.words[address&pageMask/4]
	if mark&split != 0 {
		mark = p.bytes[address&pageMask] | mark&stale
	}
	site := mark % tick >> siteShift
	if site == 0 {
		return Writer{}
	}
	return Writer{Known: true, Step: mark >> stepShift, PC: s.sites.addresses[site], Stale: mark&stale != 0}
}

// Track stamps the writes to a range from now on.
func (m *Machine) Track(start, end uint64) {
	if wanted := (addressRange{start &^ pageMask, end}); !slices.Contains(m.tracked, wanted) {
		m.tracked = append(slices.Clip(m.tracked), wanted)
		m.tlb.flushWrites()
	}
}

func (s *space) isTracked(address uint64) bool {
	first := address &^ pageMask
	return slices.ContainsFunc(s.tracked, func(r addressRange) bool { return first >= r.start && first < r.end })
}

// stamp marks n bytes from offset on as written.
func (p *page) stamp(offset uint64, n int, by stamp) {
	end := offset + uint64(n)
	for first := offset &^ 3; first < end; first += 4 {
		word := &p.words[first/4]
		if first >= offset && first+4 <= end {
			*word = by
			continue
		}
		if p.bytes == nil {
			p.bytes = new([PageSize]stamp)
		}
		for at := first; at < first+4; at++ {
			switch {
			case at >= offset && at < end:
				p.bytes[at] = by &^ guarded
			case *word&split != 0:
				p.bytes[at] |= *word & stale
			default:
				p.bytes[at] = *word &^ guarded
			}
		}
		*word = by | split
	}
}

// staleStamp returns a word's stamp once the stack pointer is lowered past it. What
// the function wrote there since its last call, as it may in the red zone, stays good.
func staleStamp(word, transfer stamp) stamp {
	if word <= transfer {
		return word&^guarded | stale
	}
	return word
}

// reserve marks the whole words from low to high as leftovers.
func (m *Machine) reserve(low, high uint64) {
	for at := (low + 3) &^ 3; at+4 <= high; {
		pageEnd := at&^pageMask + PageSize
		if p := m.pageAt(at); p != nil && p.words != nil {
			for words := m.ownPage(at).words; at+4 <= min(high, pageEnd); at += 4 {
				words[at&pageMask/4] = staleStamp(words[at&pageMask/4], m.transfer)
			}
		}
		at = pageEnd
	}
}
