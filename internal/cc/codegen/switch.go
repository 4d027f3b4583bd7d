package codegen

import (
	"cmp"
	"slices"

	"stackglass/internal/asm"
	"stackglass/internal/cc/ast"
	"stackglass/internal/ctype"
	"stackglass/internal/x86"
)

// As in gcc, five cases or more get a jump table if they fill an eighth of it.
const (
	minTableCases   = 5
	maxEntriesACase = 8
)

// dispatch is the search for one switch's case.
type dispatch struct {
	*generator
	t *ctype.Type
	// held is the value if it is a long long in 32-bit code. Any other is in the accumulator.
	held      ast.Expr
	otherwise *label
}

func (g *generator) switchStatement(s *ast.Switch) {
	d := dispatch{generator: g, t: s.Value.Type(), otherwise: g.label(cmp.Or(s.Default, s.Break))}
	mark := len(g.busy)
	if g.kindOf(d.t) == wideKind {
		d.held = g.hold(s.Value)
	} else {
		g.value(s.Value)
	}
	cases := slices.Clone(s.Cases)
	slices.SortFunc(cases, func(a, b ast.Case) int {
		return pick(d.t.IsSigned(), cmp.Compare(a.Low, b.Low), cmp.Compare(uint64(a.Low), uint64(b.Low)))
	})
	// To gcc a switch is one jump with many targets, whose order shows in the frame.
	fork := g.add(forkItem)
	fork.others = []*label{d.otherwise}
	for _, c := range cases {
		fork.others = append(fork.others, g.label(c.Label))
	}
	d.search(cases)
	g.releaseSince(mark)
	g.statement(s.Body)
	g.define(g.label(s.Break))
}

// search jumps to one of the sorted cases, or else to the default.
func (d *dispatch) search(cases []ast.Case) {
	count := len(cases)
	switch {
	case count < minTableCases:
		for _, c := range cases {
			d.try(c)
		}
		d.jump(d.otherwise)
	case d.held == nil && uint64(cases[count-1].High-cases[0].Low) < uint64(maxEntriesACase*count):
		d.table(cases)
	default:
		upper := new(label)
		d.jumpIfValue(ast.GreaterOrEqual, cases[count/2].Low, upper)
		d.search(cases[:count/2])
		d.define(upper)
		d.search(cases[count/2:])
	}
}

func (d *dispatch) try(c ast.Case) {
	if c.Low == c.High {
		d.jumpIfValue(ast.Equal, c.Low, d.label(c.Label))
		return
	}
	next := new(label)
	d.jumpIfValue(ast.Less, c.Low, next)
	d.jumpIfValue(ast.LessOrEqual, c.High, d.label(c.Label))
	d.define(next)
}

func (d *dispatch) jumpIfValue(op ast.Op, n int64, to *label) {
	if d.held != nil {
		d.jumpIf(d.compareWide(op, d.held, number(d.t, n)).cond, to)
		return
	}
	d.apply(x86.CMP, n)
	d.jumpIf(conditionFor(op, d.t), to)
}

// apply has an instruction work on the value and a number.
func (d *dispatch) apply(op x86.Op, n int64) {
	other := d.operand(number(d.t, n), d.all.rest())
	d.emit(op, reg(x86.EAX, sizeOf(d.t)), other)
}

func (d *dispatch) table(cases []ast.Case) {
	low := cases[0].Low
	entries := slices.Repeat([]*label{d.otherwise}, int(cases[len(cases)-1].High-low)+1)
	for _, c := range cases {
		for i := c.Low - low; i <= c.High-low; i++ {
			entries[i] = d.label(c.Label)
		}
	}
	if low != 0 {
		d.apply(x86.SUB, low)
	} else if sizeOf(d.t) < d.word {
		d.emit(x86.MOV, whole(x86.EAX), whole(x86.EAX)) // clears the high half
	}
	d.apply(x86.CMP, int64(len(entries)-1))
	d.jumpIf(x86.Above, d.otherwise)

	table := jumpTable{d.newSymbol(".L"), entries}
	d.tables = append(d.tables, table)
	entry := d.absolute(asm.Ref(table.symbol, d.span))
	if d.word == 8 {
		d.loadAddress(x86.RDX, entry)
		entry = d.pointedAt(x86.RDX)
	}
	entry.Index, entry.Scale = d.full(x86.EAX).Reg, uint8(d.word)
	d.emit(x86.JMP, entry.sized(d.word)).others = entries
}

// jumpTable is the addresses of a switch's cases.
type jumpTable struct {
	symbol  *asm.Symbol
	entries []*label
}

// addTables writes the function's jump tables, once it is known which are in live code.
func (g *generator) addTables() {
	for _, table := range g.tables {
		if slices.ContainsFunc(table.entries, func(l *label) bool { return !l.isUsed }) {
			continue
		}
		g.in(asm.RelocatedConstants, 0, func() {
			g.Object.Align(int64(g.word), nil, 0, g.span)
			g.Object.Label(table.symbol, g.span)
			for _, entry := range table.entries {
				g.Object.Value(asm.Ref(g.labelSymbol(entry), g.span), g.word, g.span)
			}
		})
	}
}
