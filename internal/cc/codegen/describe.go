package codegen

import (
	"cmp"
	"slices"

	"stackglass/internal/asm"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// markedPlace is a place in code whose address the description of a function needs.
type markedPlace struct {
	symbol *asm.Symbol
	isLive bool
}

type global struct {
	program.Global
	symbol *asm.Symbol
}

// describe returns what is known of the function, with marks for addresses. Its Size is the mark of its end.
func (g *generator) describe() program.Compiled {
	c, symbol := g.compiled, g.function.Symbol
	c.Name, c.Span, c.Type, c.Convention = symbol.Name, symbol.Span, symbol.Type, g.convention
	c.Address, c.Size = g.entry, g.end
	c.HasFramePointer, c.FrameSize, c.UsesRedZone = g.hasFramePointer, g.size, g.reserved < g.size
	for _, slots := range [...][]*slot{g.parameters, g.locals, g.temporaries, g.saved} {
		for _, s := range slots {
			s.index, c.Variables = len(c.Variables), append(c.Variables, g.describeSlot(s))
		}
	}
	for i, s := range g.touched {
		c.Touches[i].Variable = s.index
	}
	for r, offset := range g.unnamedRegisters {
		c.Variables = append(c.Variables, program.Variable{
			Purpose: program.UnnamedArgument, Offset: g.saveArea.offset + offset, Size: int64(r.Size()),
			Registers: []x86.Reg{r}, Start: g.entry, End: g.end,
		})
	}
	return c
}

func (g *generator) describeSlot(s *slot) program.Variable {
	v := program.Variable{
		Purpose: s.purpose, Type: s.t, Offset: s.offset, Size: s.size, Registers: s.registers,
		IsIndirect: s.isIndirect, IsInitialized: s.isInitialized, Start: cmp.Or(s.allocated, s.scope.start), End: s.scope.end,
	}
	if s.symbol != nil {
		v.Name, v.Span = s.symbol.Name, s.symbol.Span
		if s.symbol.Size != nil {
			v.SizeOffset = g.slots[s.symbol.Size].offset
		}
	}
	return v
}

// Describe adds the module's functions and variables to the program that it was linked into. Call it once.
func (m *Module) Describe(p *program.Program) {
	settle := func(addresses ...*uint64) {
		for _, address := range addresses {
			*address = m.marks[*address].symbol.Address()
		}
	}
	for _, c := range m.functions {
		settle(&c.Address, &c.Size, &c.Body)
		c.Size -= c.Address
		for i := range c.Variables {
			settle(&c.Variables[i].Start, &c.Variables[i].End)
		}
		c.Fetches = slices.DeleteFunc(c.Fetches, func(f program.Fetch) bool { return !m.marks[f.Address].isLive })
		for i := range c.Fetches {
			settle(&c.Fetches[i].Address)
		}
		c.Touches = slices.DeleteFunc(c.Touches, func(t program.Touch) bool { return !m.marks[t.Address].isLive })
		for i := range c.Touches {
			settle(&c.Touches[i].Address)
		}
		slices.SortFunc(c.Touches, func(a, b program.Touch) int { return cmp.Compare(a.Address, b.Address) })
		c.Calls = slices.DeleteFunc(c.Calls, func(site program.CallSite) bool { return !m.marks[site.ReturnTo].isLive })
		for i := range c.Calls {
			site := &c.Calls[i]
			settle(&site.Start, &site.ReturnTo, &site.End)
		}
		p.Compiled = append(p.Compiled, c)
	}
	for _, g := range m.globals {
		g.Address = g.symbol.Address()
		p.Globals = append(p.Globals, g.Global)
	}
	slices.SortStableFunc(p.Compiled, func(a, b program.Compiled) int { return cmp.Compare(a.Address, b.Address) })
	slices.SortStableFunc(p.Globals, func(a, b program.Global) int { return cmp.Compare(a.Address, b.Address) })
}
