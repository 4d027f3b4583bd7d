package program

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
)

// SymbolKind is what a symbol names. Where several share an address, the greatest kind names it.
type SymbolKind uint8

// The kinds of symbol.
const (
	// Label is a place in code that is not known to begin a function.
	Label SymbolKind = iota
	// Data is a place in data.
	Data
	// Function is code that is declared as a function, is global, is called, or is the entry point.
	Function
)

// Symbol is a name for an address.
type Symbol struct {
	Name    string
	Address uint64
	Size    uint64 // 0 if unknown
	Kind    SymbolKind
	Global  bool
	BuiltIn bool // start-up code, the made-up caller or an import: not the user's code
}

// Index puts the tables in the order that the look-ups need. A reader calls it last.
func (p *Program) Index() {
	slices.SortFunc(p.Segments, func(a, b Segment) int { return cmp.Compare(a.Address, b.Address) })
	slices.SortStableFunc(p.Lines, func(a, b Line) int { return cmp.Compare(a.Address, b.Address) })
	// Look-ups take the last symbol at an address, so the best name sorts last: puts after _IO_puts.
	slices.SortStableFunc(p.Symbols, func(a, b Symbol) int {
		return cmp.Or(cmp.Compare(a.Address, b.Address), cmp.Compare(a.Kind, b.Kind),
			cmp.Compare(underscores(b.Name), underscores(a.Name)))
	})
}

func underscores(name string) int {
	n := 0
	for n < len(name) && name[n] == '_' {
		n++
	}
	return n
}

// SegmentAt returns the segment that holds address, or nil.
func (p *Program) SegmentAt(address uint64) *Segment {
	for i := range p.Segments {
		if s := &p.Segments[i]; address-s.Address < s.Size {
			return s
		}
	}
	return nil
}

// Symbol returns the symbol with this name, a global one for choice, or nil.
func (p *Program) Symbol(name string) *Symbol {
	var found *Symbol
	for i := range p.Symbols {
		if s := &p.Symbols[i]; s.Name == name && (found == nil || s.Global) {
			found = s
		}
	}
	return found
}

// SymbolAt returns the nearest symbol at or before address in its segment, or nil.
func (p *Program) SymbolAt(address uint64) *Symbol { return p.nearest(address, Label) }

// FunctionAt returns the function that address is in, or nil.
func (p *Program) FunctionAt(address uint64) *Symbol { return p.nearest(address, Function) }

func (p *Program) nearest(address uint64, leastKind SymbolKind) *Symbol {
	segment := p.SegmentAt(address)
	if segment == nil {
		return nil
	}
	after := sort.Search(len(p.Symbols), func(i int) bool { return p.Symbols[i].Address > address })
	for i := after - 1; i >= 0 && p.Symbols[i].Address >= segment.Address; i-- {
		if s := &p.Symbols[i]; s.Kind >= leastKind {
			if s.Size != 0 && address-s.Address >= s.Size {
				return nil
			}
			return s
		}
	}
	return nil
}

// Offset names address relative to s, as in main+24.
func (s *Symbol) Offset(address uint64) string {
	if address == s.Address {
		return s.Name
	}
	return fmt.Sprintf("%s+%d", s.Name, address-s.Address)
}

// LineAt returns the line of the instruction that holds address, or nil.
func (p *Program) LineAt(address uint64) *Line {
	after := sort.Search(len(p.Lines), func(i int) bool { return p.Lines[i].Address > address })
	if after == 0 || address-p.Lines[after-1].Address >= uint64(p.Lines[after-1].Size) {
		return nil
	}
	return &p.Lines[after-1]
}

// ImportAt returns the library function whose code holds address, or nil.
func (p *Program) ImportAt(address uint64) *Import {
	for i := range p.Imports {
		if imported := &p.Imports[i]; !imported.IsVariable && address-imported.Address < ImportSize {
			return imported
		}
	}
	return nil
}

// NameAt names an address by its symbol, as in main or main+24, else in hex.
func (p *Program) NameAt(address uint64) string {
	if symbol := p.SymbolAt(address); symbol != nil {
		return symbol.Offset(address)
	}
	return fmt.Sprintf("%#x", address)
}

// FunctionNameAt names the function that an address is in, else the address.
func (p *Program) FunctionNameAt(address uint64) string {
	if symbol := p.FunctionAt(address); symbol != nil {
		return symbol.Name
	}
	return p.NameAt(address)
}
