package codegen

import (
	"fmt"
	"slices"

	"stackglass/internal/cc/ast"
	"stackglass/internal/numeric"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

func (g *generator) statement(s ast.Stmt) {
	if s == nil {
		return
	}
	defer g.leave(g.enter(s.Span()))
	defer g.releaseSince(len(g.busy))
	switch s := s.(type) {
	case *ast.Block:
		g.block(s, nil)
	case *ast.Declaration:
		g.declare(s)
	case *ast.Evaluate:
		g.effect(s.X)
	case *ast.If:
		g.ifStatement(s)
	case *ast.Loop:
		g.loop(s)
	case *ast.DoWhile:
		top := new(label)
		g.define(top)
		g.statement(s.Body)
		g.define(g.label(s.Continue))
		g.condition(s.Condition, true, top)
		g.define(g.label(s.Break))
	case *ast.Switch:
		g.switchStatement(s)
	case *ast.Mark:
		g.define(g.label(s.Label))
	case *ast.Jump:
		g.releaseArray(s.Release)
		g.jump(g.label(s.Target))
	case *ast.ComputedJump:
		g.integer(s.Target, g.all)
		g.emit(x86.JMP, g.full(x86.EAX))
	case *ast.Return:
		g.returnValue(s.Value)
		g.jump(g.exit)
	case *ast.Asm:
		g.inlineAssembly(s)
	default:
		panic(fmt.Sprintf("codegen: %T is no statement", s))
	}
}

// block compiles a scope. last, if not nil, runs inside it after its statements.
func (g *generator) block(b *ast.Block, last func()) {
	isOutermost := b == g.function.Body
	own := scope{start: g.entry, end: g.end}
	hasOwnScope := len(b.Variables) > 0 && !isOutermost
	if hasOwnScope {
		own = scope{start: g.mark(), end: g.newMark()}
		own.first = len(g.code)
	}
	for _, item := range b.Items {
		g.statement(item)
	}
	if last != nil {
		last()
	}
	if !isOutermost {
		outer := g.enter(b.Close)
		g.releaseArray(b.Release)
		g.leave(outer)
	}
	if hasOwnScope {
		g.placeMark(own.end)
	}
	own.last = len(g.code)
	for _, variable := range b.Variables {
		g.slots[variable].scope = own
	}
}

// condition is branch for a whole expression, whose temporaries end with it.
func (g *generator) condition(e ast.Expr, isTrue bool, to *label) {
	defer g.releaseSince(len(g.busy))
	g.branch(e, isTrue, to)
}

func (g *generator) ifStatement(s *ast.If) {
	otherwise, end := new(label), new(label)
	g.condition(s.Condition, false, otherwise)
	if g.statement(s.Then); s.Else != nil {
		// The jump over the else part goes with the line before it, so that stepping by line does not go back to the if.
		outer := g.enter(g.lastSpan())
		g.jump(end)
		g.leave(outer)
	}
	g.define(otherwise)
	g.statement(s.Else)
	g.define(end)
}

// loop tests at the bottom, as gcc does, so that a turn takes one jump.
func (g *generator) loop(s *ast.Loop) {
	g.statement(s.Init)
	top, test := new(label), new(label)
	isEndless := s.Condition == nil
	if n, isNumber := numberIn(s.Condition); isNumber {
		isEndless = n != 0
	}
	if !isEndless {
		g.jump(test)
	}
	g.define(top)
	g.statement(s.Body)
	g.define(g.label(s.Continue))
	if s.Step != nil {
		g.statement(&ast.Evaluate{X: s.Step})
	}
	if g.define(test); isEndless {
		g.jump(top)
	} else {
		g.condition(s.Condition, true, top)
	}
	g.define(g.label(s.Break))
}

func (g *generator) declare(d *ast.Declaration) {
	s := g.slots[d.Symbol]
	if d.Symbol.Size == nil {
		if s.isInitialized = d.Init != nil; s.isInitialized {
			g.initialize(d.Symbol, d.Init)
		}
		return
	}
	g.emit(x86.MOV, g.stackBefore(d.Symbol), g.full(x86.ESP))
	g.allocate(&ast.Name{Typed: typed(d.Symbol.Size.Type), Symbol: d.Symbol.Size}, max(d.Symbol.Align, d.Symbol.Type.Align()))
	g.emit(x86.MOV, s.operand().sized(g.word), g.full(x86.ESP))
	s.allocated = g.mark()
}

// allocate moves the stack pointer down by a number of bytes that is known only now.
func (g *generator) allocate(size ast.Expr, align int64) {
	step, amount := int64(pick(g.word == 8, 16, 4)), g.full(x86.EAX)
	if n, isNumber := numberIn(size); isNumber && n >= 0 && n < maxFrameSize {
		amount = imm(numeric.RoundUp(n, step))
	} else {
		g.integer(size, g.all)
		g.emit(x86.ADD, amount, imm(step-1))
		g.emit(x86.AND, amount, imm(-step))
	}
	if g.emit(x86.SUB, g.full(x86.ESP), amount); align > step {
		g.emit(x86.AND, g.full(x86.ESP), imm(-align))
	}
}

// stackBefore returns where the stack pointer from before a variable-length array is kept.
func (g *generator) stackBefore(array *ast.Symbol) operand {
	s := g.slots[array]
	if s.stackBefore == nil {
		s.stackBefore = g.newTemporary(g.types.PointerTo(g.types.Void))
	}
	return s.stackBefore.operand().sized(g.word)
}

// releaseArray gives back the room of a variable-length array, if there is one, and of all that came after it.
func (g *generator) releaseArray(array *ast.Symbol) {
	if array != nil {
		g.emit(x86.MOV, g.full(x86.ESP), g.stackBefore(array))
	}
}

// lastSpan returns the span of the latest instruction, if it is near.
func (g *generator) lastSpan() source.Span {
	for _, it := range slices.Backward(g.code[max(len(g.code)-maxLightDepth, 0):]) {
		if it.kind == instructionItem || it.kind == inlineItem {
			return it.span
		}
	}
	return g.span
}
