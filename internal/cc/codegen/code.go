package codegen

import (
	"cmp"

	"stackglass/internal/asm"
	"stackglass/internal/cc/ast"
	"stackglass/internal/program"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// item is one entry in a function's code.
type item struct {
	kind    itemKind
	prefix  x86.Prefix
	segment x86.Reg
	op      x86.Op
	// isLive means that control can reach it.
	isLive bool
	// skipsThen marks a conditional jump that is taken when the source's condition is false.
	skipsThen bool
	args      [3]operand
	span      source.Span
	pushed    int64
	// label is the one that it defines or jumps to, and others are those that a jump table or inline assembly may go to.
	label  *label
	others []*label
	mark   uint64
	inline *inline
}

type itemKind uint8

const (
	instructionItem itemKind = iota
	labelItem
	markItem
	inlineItem
	forkItem // no code, but it lists where a switch goes
)

// label is a place in code. Its symbol is made only if something refers to it.
type label struct {
	symbol *asm.Symbol
	index  int // of its item
	pushed int64
	// isAddressTaken means that control may come to it from anywhere.
	isAddressTaken bool
	isUsed         bool
}

func (f *file) label(l *ast.Label) *label {
	if f.labels[l] == nil {
		f.labels[l] = &label{isAddressTaken: l.IsAddressTaken}
	}
	return f.labels[l]
}

func (f *file) labelSymbol(l *label) *asm.Symbol {
	if l.symbol == nil {
		l.symbol = f.newSymbol(".L")
	}
	return l.symbol
}

// add returns the new item, which stays valid until the next is added.
func (g *generator) add(kind itemKind) *item {
	g.code = append(g.code, item{kind: kind, span: g.span, pushed: g.pushed})
	return &g.code[len(g.code)-1]
}

func (g *generator) emit(op x86.Op, args ...operand) *item {
	for _, arg := range args {
		if s := cmp.Or(arg.slot, arg.origin); s != nil && op != x86.LEA && s.purpose == program.LocalVariable && s.symbol != nil && !s.isIndirect {
			touch := program.Touch{Address: g.mark(), Offset: arg.Value, Member: arg.member, IsDerived: arg.slot == nil}
			g.compiled.Touches, g.touched = append(g.compiled.Touches, touch), append(g.touched, s)
		}
	}
	in := g.add(instructionItem)
	in.op = op
	copy(in.args[:], args)
	return in
}

func (g *generator) define(l *label) {
	l.index, l.pushed = len(g.code), g.pushed
	g.add(labelItem).label = l
}

func (g *generator) jump(to *label) { g.emit(x86.JMP).label = to }

func (g *generator) jumpIf(c x86.Cond, to *label) *item {
	in := g.emit(c.Op(x86.JumpIf))
	in.label = to
	return in
}

// mark returns what stands for the address of the next instruction, until the program is linked.
func (g *generator) mark() uint64 {
	id := g.newMark()
	g.placeMark(id)
	return id
}

func (g *generator) newMark() uint64 {
	g.marks = append(g.marks, markedPlace{})
	return uint64(len(g.marks) - 1)
}

func (g *generator) placeMark(id uint64) { g.add(markItem).mark = id }

// enter makes the instructions that follow belong to span. It returns the span to go back to.
func (g *generator) enter(span source.Span) source.Span {
	outer := g.span
	if span.File != nil {
		g.span = span
	}
	return outer
}

func (g *generator) leave(outer source.Span) { g.span = outer }

func (g *generator) push(o operand) {
	g.emit(x86.PUSH, o.sized(g.word))
	g.pushed += int64(g.word)
}

// reserve moves the stack pointer down by n bytes, or up for a negative n.
func (g *generator) reserve(n int64) {
	if n > 0 {
		g.emit(x86.SUB, g.full(x86.ESP), imm(n))
	} else if n < 0 {
		g.emit(x86.ADD, g.full(x86.ESP), imm(-n))
	}
	g.pushed += n
}

// flush hands live code to the assembler. The frame must be laid out.
func (g *generator) flush(code []item) {
	var here *asm.Symbol
	for i := range code {
		switch it := &code[i]; {
		case it.kind == markItem:
			if here == nil {
				here = g.Object.Here().Symbol()
			}
			g.marks[it.mark] = markedPlace{here, it.isLive}
		case !it.isLive || it.kind == forkItem:
		case it.kind == labelItem:
			if it.label.isUsed {
				g.Object.Label(g.labelSymbol(it.label), it.span)
			}
		case it.kind == inlineItem:
			g.flushInline(it)
			here = nil
		default:
			g.flushInstruction(it)
			here = nil
		}
	}
}

func (g *generator) flushInstruction(it *item) {
	in := asm.Instruction{Inst: x86.Inst{Op: it.op, Prefix: it.prefix, Segment: it.segment}, Span: it.span}
	for i, o := range it.args {
		in.Args[i], in.Values[i] = g.resolve(o, it.pushed)
	}
	if it.label != nil {
		// A statement expression can jump out of a call whose arguments are half pushed.
		if extra := it.pushed - it.label.pushed; extra > 0 {
			g.Object.Emit(asm.Instruction{Inst: x86.New(x86.ADD, g.full(x86.ESP).Operand, x86.Imm(extra)), Span: it.span})
		}
		in.Args[0], in.Values[0] = x86.To(0), asm.Ref(g.labelSymbol(it.label), it.span)
	}
	g.Object.Emit(in)
}

// resolve returns an operand as the assembler takes it.
func (g *generator) resolve(o operand, pushed int64) (x86.Operand, *asm.Expr) {
	switch {
	case o.symbol != nil:
		return o.Operand, plus(o.symbol, o.Value)
	case o.slot == nil:
	case g.hasFramePointer:
		o.Base, o.Value = g.full(x86.EBP).Reg, o.Value+o.slot.offset+int64(g.word)
	default:
		o.Base, o.Value = g.full(x86.ESP).Reg, o.Value+o.slot.offset+g.reserved+pushed
	}
	return o.Operand, nil
}
