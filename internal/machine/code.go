package machine

import (
	"bytes"
	"errors"

	"stackglass/internal/program"
	"stackglass/internal/x86"
)

const (
	// MaxBlockLength is the most instructions that follow a StopNewCode before the next can.
	MaxBlockLength = 64
	// maxCachedMicroOps bounds the cache, which a jump to each address of a long run of code could blow up.
	maxCachedMicroOps = 1 << 20
)

// codeCache holds what has been decoded and lowered.
type codeCache struct {
	instructions map[uint64]*instruction
	blocks       map[uint64]*uop
	singles      map[uint64]*uop // blocks of one instruction, for stopping at any step
	pages        map[uint64]*codePage
	microOps     int
	decoded      uint64 // instructions ever decoded
	dropped      bool   // since the running block began
	lowering     lowering
}

// codePage is the part of a page that instructions were decoded from.
type codePage struct {
	start, end uint64
	data       [PageSize]byte // as it was then
}

// Decoded returns how many instructions this machine has decoded. It grows whenever the program reaches new code.
func (m *Machine) Decoded() uint64 { return m.code.decoded }

func (m *Machine) dropCode() {
	if len(m.code.blocks) > 0 {
		clear(m.hot.jumps[:])
	}
	m.code = codeCache{
		instructions: map[uint64]*instruction{}, blocks: map[uint64]*uop{}, singles: map[uint64]*uop{},
		pages: map[uint64]*codePage{}, decoded: m.code.decoded, dropped: true,
	}
}

// dropCodeIn drops all decoded code if any is among n bytes at address, in one page.
func (m *Machine) dropCodeIn(address uint64, n int) {
	if p := m.code.pages[address>>pageBits]; p != nil && address < p.end && address+uint64(n) > p.start {
		start, end := max(address, p.start), min(address+uint64(n), p.end)
		if !p.matches(m.dataAt(address), start, end) {
			m.dropCode()
		}
	}
}

// dropChangedCode drops all decoded code if any of it is no longer in memory, or may no longer run.
func (m *Machine) dropChangedCode() {
	for _, p := range m.code.pages {
		if size := p.end - p.start; m.Reachable(p.start, size, program.Execute) < size || !p.matches(m.dataAt(p.start), p.start, p.end) {
			m.dropCode()
			return
		}
	}
}

func (p *codePage) matches(data *[PageSize]byte, start, end uint64) bool {
	from, n := start&pageMask, end-start
	return bytes.Equal(p.data[from:][:n], data[from:][:n])
}

// noteCode remembers that the bytes from start to end shaped a block.
func (m *Machine) noteCode(start, end uint64) {
	for start < end {
		stop := min(end, start&^pageMask+PageSize)
		p := m.code.pages[start>>pageBits]
		if p == nil {
			p = &codePage{start: start, end: start}
			m.code.pages[start>>pageBits] = p
			m.tlb.forget(start)
		}
		data, low, high := m.dataAt(start), min(p.start, start), max(p.end, stop)
		copy(p.data[low&pageMask:][:p.start-low], data[low&pageMask:])
		copy(p.data[p.end-low+low&pageMask:][:high-p.end], data[p.end-low+low&pageMask:])
		p.start, p.end, start = low, high, stop
	}
}

// Decode returns the instruction at address. The error is one of package x86's.
func (s *State) Decode(address uint64) (x86.Inst, error) {
	var code [x86.MaxLen]byte
	n := s.Reachable(address, x86.MaxLen, program.Execute)
	s.Peek(address, code[:n])
	return x86.Decode(code[:n], address, s.Bits)
}

func (m *Machine) instructionAt(pc uint64) (*instruction, error) {
	if known := m.code.instructions[pc]; known != nil {
		return known, nil
	}
	in, err := m.Decode(pc)
	if err != nil {
		return nil, err
	}
	decoded := &instruction{Inst: in, pc: pc, next: m.wrap(pc + uint64(in.Len))}
	m.code.instructions[pc] = decoded
	m.code.decoded++
	m.noteCode(pc, pc+uint64(in.Len))
	return decoded, nil
}

// blockAt returns the block that starts at the program counter, from cache or
// built with at most length instructions. With no block it says why the run stops.
func (m *Machine) blockAt(cache map[uint64]*uop, length int) (*uop, Stop) {
	if block := cache[m.PC]; block != nil {
		return block, Stop{}
	}
	l := &m.code.lowering
	l.begin(m)
	for pc := m.PC; !l.ended; {
		in, err := m.instructionAt(pc)
		switch {
		case err != nil && l.count == 0:
			return nil, m.undecodable(err)
		case err != nil || l.count == length || l.count > 0 && m.gates[pc]:
			l.jump(pc)
		default:
			l.add(in)
			pc = in.next
		}
	}
	block := l.finish()
	m.code.microOps += len(block)
	cache[m.PC] = &block[0]
	return &block[0], Stop{}
}

func (m *Machine) undecodable(err error) Stop {
	if foreign, ok := errors.AsType[*x86.ForeignError](err); ok {
		return Stop{Kind: StopUnsupported, Name: foreign.Name}
	}
	fault := &Fault{Kind: InvalidInstruction}
	if errors.Is(err, x86.ErrTruncated) {
		fault = m.accessFault(m.PC+m.Reachable(m.PC, x86.MaxLen, program.Execute), 1, program.Execute)
	}
	return Stop{Kind: StopFault, Fault: fault}
}
