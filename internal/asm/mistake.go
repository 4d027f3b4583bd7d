package asm

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"stackglass/internal/i18n"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// mistake works out what to tell someone whose instruction has no encoding.
type mistake struct {
	*Instruction
	bits   int
	syntax x86.Syntax
	name   string
	// needsPtr is set for GNU as's Intel syntax.
	needsPtr bool
}

func (o *Object) explain(in *Instruction, known *numbers, err error) source.Diagnostic {
	m := mistake{Instruction: in, bits: o.Bits, syntax: x86.Intel, name: in.Op.String()}
	if in.Written != nil {
		m.syntax, m.name = in.Written.Syntax, in.Written.Mnemonic
		m.needsPtr = o.Style == GNU && m.syntax == x86.Intel
	}
	switch {
	case errors.Is(err, x86.ErrWidth):
		d := m.wrongWidth()
		if o.WidthReason.File != nil {
			d.Notes = []source.Diagnostic{NewDiagnostic(source.Note, o.WidthReason, i18n.M("asm.width-reason", "Bits", o.Bits))}
		}
		return d
	case errors.Is(err, x86.ErrNoSize):
		return m.noSize()
	case errors.Is(err, x86.ErrRange):
		at := m.first(x86.Immediate)
		d := failure(in.operandSpan(at), i18n.M("asm.immediate-range", "Value", known.of[at], "Name", m.name))
		if n := known.of[at]; o.Bits == 64 && n != int64(int32(n)) {
			d.Fix = i18n.M("asm.fix-immediate-range")
		}
		return d
	case errors.Is(err, x86.ErrAddress):
		return m.badAddress()
	case errors.Is(err, x86.ErrHighByte):
		return failure(in.where(), i18n.M("asm.high-byte"), i18n.M("asm.fix-high-byte"))
	case errors.Is(err, x86.ErrTooLong):
		return failure(in.where(), i18n.M("asm.instruction-too-long"))
	}
	return m.wrongOperands()
}

func failure(span source.Span, message i18n.Message, fix ...i18n.Message) source.Diagnostic {
	return NewDiagnostic(source.Error, span, message, fix...)
}

// first returns the index of the first operand of a kind, or 0.
func (m *mistake) first(kind x86.Kind) int {
	return max(0, slices.IndexFunc(m.Args[:], func(o x86.Operand) bool { return o.Kind == kind }))
}

// rewrite returns the fix of writing in instead, if that is a real instruction.
func (m *mistake) rewrite(in x86.Inst) i18n.Message {
	if text := m.text(in); text != "" {
		return i18n.M("asm.fix-write", "Text", text)
	}
	return i18n.Message{}
}

// text writes a variant of the instruction with its own values, or returns "" if it cannot.
func (m *mistake) text(in x86.Inst) string {
	// A placeholder address lets the operand keep the text that it was written with.
	const placeholder = 0x7000_0000
	for i := range in.Operands() {
		if m.Values[i] != nil && m.Values[i].op == isNumber {
			in.Args[i].Value = m.Values[i].number
		} else if m.Values[i] != nil {
			if m.Values[i].symbol == nil {
				return ""
			}
			in.Args[i].Value = placeholder + int64(i)
		}
	}
	if _, err := x86.Encode(in, placeholder, m.bits); err != nil {
		return ""
	}
	text := in.Format(m.syntax, func(address uint64) string {
		if i := address - placeholder; i < 4 && m.Values[i] != nil && m.Values[i].symbol != nil {
			return m.Values[i].symbol.Name
		}
		return ""
	})
	if m.needsPtr {
		return strings.NewReplacer("byte [", "byte ptr [", "word [", "word ptr [", "[rel ", "[rip+").Replace(text)
	}
	return text
}

func resized(o x86.Operand, size int) x86.Operand {
	if o.Reg.Class() == x86.General {
		return x86.R(x86.GPR(o.Reg.Number(), size))
	}
	if o.Kind == x86.Memory {
		o.Size = uint16(size)
	}
	return o
}

func (m *mistake) wrongWidth() source.Diagnostic {
	for i, o := range m.Operands() {
		for _, r := range [...]x86.Reg{o.Reg, o.Base, o.Index} {
			if m.bits == 32 && r.Needs64() {
				return failure(m.operandSpan(i), i18n.M("asm.register-needs-64", "Name", r.String()), i18n.M("asm.fix-use-64"))
			}
		}
	}
	if m.Op.HasStackSize() || m.Op == x86.JMP {
		better := m.Inst
		better.Args[0], better.Size = resized(better.Args[0], m.bits/8), 0
		return failure(m.operandSpan(0), i18n.M("asm.stack-width", "Name", m.name, "Bits", m.bits), m.rewrite(better))
	}
	return failure(m.where(), i18n.M("asm.wrong-width", "Name", m.name, "Bits", m.bits))
}

func (m *mistake) noSize() source.Diagnostic {
	at := m.first(x86.Memory)
	sized := m.Inst
	for _, sized.Args[at].Size = range [...]uint16{4, 1, 8, 16} {
		if text := m.text(sized); text != "" {
			return failure(m.operandSpan(at), i18n.M("asm.no-size"), i18n.M("asm.fix-size-example", "Text", text))
		}
	}
	return failure(m.operandSpan(at), i18n.M("asm.no-size"), i18n.M("asm.fix-size"))
}

func (m *mistake) badAddress() source.Diagnostic {
	at := m.first(x86.Memory)
	o, why := m.Args[at], i18n.M("asm.address-displacement")
	switch size := max(o.Base.Size(), o.Index.Size()); {
	case o.Base != x86.NoReg && o.Index != x86.NoReg && o.Base.Size() != o.Index.Size():
		why = i18n.M("asm.address-mixed-sizes", "Base", o.Base.String(), "Index", o.Index.String())
	case size != 0 && size != 4 && size != 8 || o.Base.Class() > x86.InstructionPointer || o.Index.Class() > x86.InstructionPointer:
		why = i18n.M("asm.address-register", "Bits", m.bits)
	case o.Index.Is(x86.RSP):
		why = i18n.M("asm.address-index", "Name", o.Index.String())
	case o.Index.Class() == x86.InstructionPointer || o.IsRelative() && o.Index != x86.NoReg:
		why = i18n.M("asm.address-rip")
	case o.Scale > 8 || o.Scale&(o.Scale-1) != 0:
		why = i18n.M("asm.address-scale")
	}
	return failure(m.operandSpan(at), why)
}

func (m *mistake) wrongOperands() source.Diagnostic {
	operands := m.Operands()
	if counts := m.counts(); !slices.Contains(counts, strconv.Itoa(len(operands))) {
		return failure(m.where(), i18n.M("asm.operand-count", "Name", m.name, "Want", strings.Join(counts, "/"), "Got", len(operands)), m.usage())
	}
	if len(operands) == 0 {
		return failure(m.where(), i18n.M("asm.wrong-width", "Name", m.name, "Bits", m.bits))
	}
	to, from := m.Args[0], m.Args[1]
	switch {
	case to.Kind == x86.Memory && from.Kind == x86.Memory:
		return failure(m.where(), i18n.M("asm.two-memory"), i18n.M("asm.fix-two-memory"))
	case to.Kind == x86.Immediate && from.Kind != x86.NoOperand && m.Op != x86.ENTER && m.Op != x86.OUT:
		fix := map[x86.Syntax]i18n.Message{x86.Intel: i18n.M("asm.fix-order-intel"), x86.ATT: i18n.M("asm.fix-order-att")}[m.syntax]
		if m.Values[0] != nil && m.Values[0].op != isNumber && m.syntax == x86.Intel {
			fix = i18n.M("asm.fix-brackets")
		}
		return failure(m.operandSpan(0), i18n.M("asm.immediate-destination", "Name", m.name), fix)
	case m.Op == x86.LEA && from.Kind != x86.Memory && m.syntax == x86.Intel:
		return failure(m.operandSpan(1), i18n.M("asm.lea-needs-address"), i18n.M("asm.fix-lea"))
	case to.Kind == x86.Register && to.Reg.Class() == x86.InstructionPointer, from.Reg.Class() == x86.InstructionPointer:
		return failure(m.where(), i18n.M("asm.instruction-pointer"), i18n.M("asm.fix-instruction-pointer"))
	}
	if d, ok := m.wrongSize(); ok {
		return d
	}
	return failure(m.where(), i18n.M("asm.operands", "Name", m.name), m.usage())
}

// wrongSize recognises operands that would do if one of them had another size.
func (m *mistake) wrongSize() (source.Diagnostic, bool) {
	to, from := m.Args[0], m.Args[1]
	better := m.Inst
	if from.Kind == x86.NoOperand && m.Op.HasStackSize() && to.Kind != x86.Immediate {
		better.Args[0], better.Size = resized(to, m.bits/8), 0
		return failure(m.operandSpan(0), i18n.M("asm.stack-width", "Name", m.name, "Bits", m.bits), m.rewrite(better)), true
	}
	better.Args[1] = x86.R(x86.CL)
	if form, err := better.Match(m.bits, 0); err == nil && form.Arg(1).Place == x86.FixedReg {
		return failure(m.operandSpan(1), i18n.M("asm.shift-count"), i18n.M("asm.fix-shift-count")), true
	}
	if to.Size == 0 || from.Size == 0 || to.Size == from.Size || to.Size > 8 || to.Size&(to.Size-1) != 0 || from.Kind == x86.Immediate {
		return source.Diagnostic{}, false
	}
	better.Args[1] = resized(from, int(to.Size))
	if _, err := better.Match(m.bits, 0); err != nil {
		return source.Diagnostic{}, false
	}
	fix := m.rewrite(better)
	if m.Op == x86.MOV && to.Kind == x86.Register && to.Size > from.Size {
		fix = i18n.M("asm.fix-extend")
	}
	return failure(m.where(), i18n.M("asm.size-mismatch", "First", 8*int(to.Size), "Second", 8*int(from.Size)), fix), true
}

func (m *mistake) counts() []string {
	var counts []string
	for _, f := range m.Op.Forms() {
		counts = append(counts, strconv.Itoa(f.ArgCount()))
	}
	slices.Sort(counts)
	return slices.Compact(counts)
}

// usage lists the kinds of operands that the operation takes, as in "reg/mem, imm".
func (m *mistake) usage() i18n.Message {
	var shapes []string
	for _, f := range m.Op.Forms() {
		var kinds []string
		for i := range f.ArgCount() {
			kinds = append(kinds, describe(f.Arg(i)))
		}
		if m.syntax == x86.ATT {
			slices.Reverse(kinds)
		}
		shape := strings.TrimSpace(m.name + " " + strings.Join(kinds, ", "))
		// The accumulator's and the short forms only repeat a general one.
		special := len(m.Op.Forms()) > 8 && (f.Arg(0).Place == x86.FixedReg || f.Arg(0).Place == x86.InOpcode ||
			f.Arg(0).Place == x86.InOffset || f.Arg(0).Reg == x86.ES || f.Arg(1).Reg == x86.ES)
		if f.ValidIn(m.bits) && !special && !slices.Contains(shapes, shape) {
			shapes = append(shapes, shape)
		}
	}
	if len(shapes) == 0 {
		return i18n.Message{}
	}
	return i18n.M("asm.fix-forms", "Forms", strings.Join(shapes, " | "))
}

func describe(arg x86.Arg) string {
	register := strings.TrimSuffix(arg.Reg.String(), "0")
	if arg.Reg.Class() == x86.General {
		register = "reg"
	}
	switch {
	case arg.Place == x86.FixedReg:
		return arg.Reg.String()
	case arg.Place == x86.InRel:
		return "label"
	case arg.Memory:
		return strings.TrimPrefix(register+"/mem", "/")
	case arg.Reg != x86.NoReg:
		return register
	}
	return "imm"
}
