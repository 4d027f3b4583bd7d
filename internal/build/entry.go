package build

import (
	"encoding/binary"
	"slices"

	"stackglass/internal/i18n"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// FragmentName names a fragment's first code, if that has no label.
const FragmentName = "(fragment)"

// maxCandidates bounds the search for an entry point, each step of which walks the code.
const maxCandidates = 64

// decodeAt returns the instruction at address, if there is code there that is the user's.
func decodeAt(p *program.Program, address uint64) (x86.Inst, bool) {
	segment := p.SegmentAt(address)
	if segment == nil || segment.Permission&program.Execute == 0 || address-segment.Address >= uint64(len(segment.Data)) {
		return x86.Inst{}, false
	}
	in, err := x86.Decode(segment.Data[address-segment.Address:], address, p.Bits)
	return in, err == nil && (in.Op != x86.INT || in.Args[0].Value != 3)
}

func goesOn(op x86.Op) bool { return op != x86.RET && op != x86.JMP && op != x86.HLT && op != x86.UD2 }

// flow is how the instructions of a fragment lead to each other, by their index in Program.Lines.
type flow struct {
	goesOn []bool
	// to are the instructions that each one calls, jumps to or takes the address of, and from is the reverse.
	to, from [][]int
	inData   map[int]bool // its address is stored in data, as in a jump table
}

func newFlow(p *program.Program) *flow {
	count := len(p.Lines)
	f := &flow{make([]bool, count), make([][]int, count), make([][]int, count), map[int]bool{}}
	index := make(map[uint64]int, count)
	for i, line := range p.Lines {
		index[line.Address] = i
	}
	for i, line := range p.Lines {
		in, _ := decodeAt(p, line.Address)
		f.goesOn[i] = goesOn(in.Op)
		for _, o := range in.Operands() {
			if target, ok := index[uint64(o.Value)]; ok {
				f.to[i], f.from[target] = append(f.to[i], target), append(f.from[target], i)
			}
		}
	}
	for _, segment := range p.Segments {
		for at := 0; segment.Permission&program.Execute == 0 && at+4 <= len(segment.Data); at++ {
			if address := uint64(binary.LittleEndian.Uint32(segment.Data[at:])); address >= p.Lines[0].Address && address < p.Call.End {
				if target, ok := index[address]; ok {
					f.inData[target] = true
				}
			}
		}
	}
	return f
}

// firstUncalled returns the first code that nothing outside its own reach leads to. So a recursive function counts.
func (f *flow) firstUncalled() int {
	candidates := 0
	for i := range f.goesOn {
		if i > 0 && f.goesOn[i-1] || f.inData[i] {
			continue
		}
		if len(f.from[i]) == 0 {
			return i
		}
		if candidates++; candidates > maxCandidates {
			continue
		}
		if reached := f.reach(i); !slices.ContainsFunc(f.from[i], func(from int) bool { return !reached[from] }) {
			return i
		}
	}
	return 0
}

func (f *flow) reach(start int) []bool {
	reached := make([]bool, len(f.goesOn))
	for waiting := []int{start}; len(waiting) > 0; {
		i := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		for ; i < len(reached) && !reached[i]; i++ {
			reached[i] = true
			if waiting = append(waiting, f.to[i]...); !f.goesOn[i] {
				break
			}
		}
	}
	return reached
}

// startFragment decides where a fragment starts and ends, and what its made-up caller leaves for it.
// It reports false if the text must be read again.
func (b *builder) startFragment(p *program.Program) (isDone bool) {
	f := newFlow(p)
	for i, line := range p.Lines {
		if i == 0 || !f.goesOn[i-1] || len(f.from[i]) == 0 {
			continue
		}
		if s := p.SymbolAt(line.Address); s != nil && s.Address == line.Address && s.Kind == program.Function {
			p.Call.Functions = append(p.Call.Functions, line.Address)
		}
	}
	if b.Call != "" {
		b.startAtCall(p)
		return true
	}
	p.Entry = p.Lines[f.firstUncalled()].Address
	for _, name := range []string{"main", "_start"} {
		if s := p.Symbol(name); s != nil && p.LineAt(s.Address) != nil {
			p.Entry = s.Address
		}
	}
	span := p.LineAt(p.Entry).Span
	if s := p.SymbolAt(p.Entry); s != nil && s.Address == p.Entry {
		s.Kind = program.Function
	} else {
		p.Symbols = append(p.Symbols, program.Symbol{Name: FragmentName, Address: p.Entry, Kind: program.Function})
	}
	p.Index()
	b.log.Note(span, i18n.M("fragment.start", "Bits", p.Bits))
	return b.assumeStack(p)
}
