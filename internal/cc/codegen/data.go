package codegen

import (
	"fmt"
	"slices"

	"stackglass/internal/asm"
	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/program"
	"stackglass/internal/source"
)

// defineObject adds a variable or a literal with static storage.
func (f *file) defineObject(s *ast.Symbol) {
	data := s.Data
	if data == nil {
		data = &ast.Data{Size: max(s.Type.Size(), 0)}
	}
	name := sectionOf(s, data)
	flags := asm.StandardFlags(name)
	if name == asm.RelocatedConstants {
		flags = 0
	}
	symbol := f.symbol(s)
	symbol.Size = asm.Number(data.Size)
	f.in(name, flags, func() {
		if align := f.alignmentOf(s, data.Size); align > 1 {
			f.Object.Align(align, nil, 0, s.Span)
		}
		f.Object.Label(symbol, s.Span)
		f.addData(data, s.Span)
	})
	if s.Name != "" && !s.IsString && !s.IsThreadLocal {
		described := program.Global{Name: s.Name, Type: s.Type}
		if s.Owner != nil {
			described.Function = s.Owner.Name
		}
		f.globals = append(f.globals, global{described, symbol})
	}
}

func sectionOf(s *ast.Symbol, data *ast.Data) string {
	isZero := len(data.Relocations) == 0 && !slices.ContainsFunc(data.Bytes, func(b byte) bool { return b != 0 })
	switch {
	case s.IsThreadLocal && isZero:
		return ".tbss"
	case s.IsThreadLocal:
		return ".tdata"
	case s.IsReadOnly && len(data.Relocations) > 0:
		return asm.RelocatedConstants
	case s.IsReadOnly:
		return ".rodata"
	case isZero:
		return ".bss"
	}
	return ".data"
}

// alignmentOf returns the alignment of a variable. System V promises 16 bytes for an array of that size or more.
func (f *file) alignmentOf(s *ast.Symbol, size int64) int64 {
	align := max(s.Align, s.Type.PreferredAlign())
	if f.word == 8 && size >= 16 && !s.IsString && (s.Type.Kind == ctype.Array || s.Type.IsRecord()) {
		return max(align, 16)
	}
	return align
}

func (f *file) addData(data *ast.Data, span source.Span) {
	var at int64
	fillTo := func(end int64) {
		if given := min(end, int64(len(data.Bytes))); at < given {
			f.Object.Bytes(data.Bytes[at:given], span)
			at = given
		}
		if at < end {
			f.Object.Reserve(asm.Number(end-at), span)
		}
	}
	for _, r := range data.Relocations {
		fillTo(r.Offset)
		var target *asm.Symbol
		if r.Symbol != nil {
			target = f.symbol(r.Symbol)
		} else {
			target = f.labelSymbol(f.label(r.Label))
		}
		f.Object.Value(plus(asm.Ref(target, span), r.Addend), f.word, span)
		at = r.Offset + int64(f.word)
	}
	fillTo(data.Size)
}

// addToArray lists a constructor or destructor where the start-up code finds it. A rank of 0 means that it is none.
func (f *file) addToArray(section string, rank int, function *ast.Symbol) {
	if rank == 0 {
		return
	}
	if priority := rank - 1; priority != ast.DefaultPriority {
		section += fmt.Sprintf(".%05d", priority)
	}
	f.in(section, asm.Writable, func() {
		f.Object.Align(int64(f.word), nil, 0, function.Span)
		f.Object.Value(asm.Ref(f.symbol(function), function.Span), f.word, function.Span)
	})
}

func plus(e *asm.Expr, n int64) *asm.Expr {
	if n == 0 {
		return e
	}
	return asm.Binary(asm.Add, e, asm.Number(n))
}

// readOnly returns the place of a constant with these bytes, which are 4, 8 or 16.
func (g *generator) readOnly(data []byte) operand {
	symbol := g.constants[string(data)]
	if symbol == nil {
		symbol = g.newSymbol(".LF")
		g.constants[string(data)] = symbol
		g.in(".rodata", 0, func() {
			g.Object.Align(int64(len(data)), nil, 0, g.span)
			g.Object.Label(symbol, g.span)
			g.Object.Bytes(data, g.span)
		})
	}
	return g.absolute(asm.Ref(symbol, g.span)).sized(len(data))
}
