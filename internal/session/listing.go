package session

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"stackglass/internal/program"
	"stackglass/internal/source"
	"stackglass/internal/stack"
	"stackglass/internal/x86"
)

// Listing is the user's code, function by function.
type Listing struct {
	Version   int              `json:"version"`
	Bits      int              `json:"bits"`
	Functions []ListedFunction `json:"functions"`
}

// ListedFunction is one function's instructions.
type ListedFunction struct {
	Name         string   `json:"name"`
	Convention   string   `json:"convention,omitempty"`
	Size         uint64   `json:"size"`
	Instructions []Listed `json:"instructions"`
}

// Listed is one instruction of a listing.
type Listed struct {
	Address Hex    `json:"address"`
	Bytes   string `json:"bytes"`
	Label   string `json:"label,omitempty"`
	Text    string `json:"text"`
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
	// Source is the text of the line, on the first of a run of instructions from it.
	Source string `json:"source,omitempty"`
}

// Listing disassembles the user's functions.
func (c *Code) Listing() *Listing {
	listing := &Listing{Version: Version, Bits: c.Bits(), Functions: []ListedFunction{}}
	for _, function := range c.functions() {
		listed := ListedFunction{Name: function.Name, Size: function.Size, Instructions: c.list(function.Address, function.Address+function.Size)}
		if compiled := c.program.CompiledAt(function.Address); compiled != nil {
			listed.Convention = compiled.Convention.Name
		}
		listing.Functions = append(listing.Functions, listed)
	}
	return listing
}

// functions lists the user's functions with their sizes. An executable with no symbols has one for each segment of code.
func (c *Code) functions() []program.Symbol {
	var list []program.Symbol
	for _, segment := range c.program.Segments {
		if segment.Permission&program.Execute == 0 {
			continue
		}
		first, end, hasSymbols := len(list), segment.Address+uint64(len(segment.Data)), false
		for _, symbol := range slices.Backward(c.program.Symbols) {
			if symbol.Kind == program.Function && symbol.Address >= segment.Address && symbol.Address < end {
				symbol.Size, end, hasSymbols = min(cmp.Or(symbol.Size, end), end-symbol.Address), symbol.Address, true
				if !symbol.BuiltIn {
					list = append(list, symbol)
				}
			}
		}
		if !hasSymbols {
			list = append(list, program.Symbol{Name: segment.Name, Address: segment.Address, Size: uint64(len(segment.Data))})
		}
		slices.Reverse(list[first:])
	}
	return list
}

// list disassembles from start to end, and gives a label to each place there that is jumped to.
func (c *Code) list(start, end uint64) []Listed {
	segment := c.program.SegmentAt(start)
	var addresses []uint64
	var decoded []x86.Inst
	labels := map[uint64]string{}
	for at := start; at < end; {
		in, err := x86.Decode(segment.Data[at-segment.Address:end-segment.Address], at, c.Bits())
		if err != nil || len(c.program.Lines) > 0 && c.program.LineAt(at) == nil {
			in = x86.Inst{Len: 1} // data among the code
		}
		if target := uint64(in.Args[0].Value); in.Args[0].Kind == x86.Target && target > start && target < end {
			labels[target] = ""
		}
		addresses, decoded, at = append(addresses, at), append(decoded, in), at+uint64(in.Len)
	}
	count := 0
	for _, at := range addresses {
		if _, isTarget := labels[at]; isTarget {
			count++
			labels[at] = fmt.Sprint(".L", count)
		}
		if symbol := c.program.SymbolAt(at); symbol != nil && symbol.Address == at && symbol.Kind != program.Function {
			labels[at] = symbol.Name
		}
	}

	name := func(address uint64) string {
		return cmp.Or(labels[address], stack.Values{Program: c.program}.Name(address))
	}
	list := make([]Listed, len(addresses))
	var previous source.Span
	for i, at := range addresses {
		in, data := &decoded[i], segment.Data[at-segment.Address:]
		list[i] = Listed{Address: Hex(at), Bytes: hex.EncodeToString(data[:in.Len]), Label: labels[at], Text: fmt.Sprintf("db %#x", data[0])}
		if in.Op != 0 {
			list[i].Text = in.Format(cmp.Or(c.show, c.program.Syntax), name)
		}
		if line := c.program.LineAt(at); line != nil {
			list[i].File, list[i].Line = line.Span.File.Name, line.Span.Line()
			if whole := line.Span.File.Line(list[i].Line); whole != previous {
				list[i].Source, previous = strings.TrimSpace(whole.Text()), whole
			}
		}
	}
	return list
}
