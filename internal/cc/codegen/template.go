package codegen

import (
	"strconv"
	"strings"

	"stackglass/internal/asm/gas"
	"stackglass/internal/i18n"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

func (f *file) inlineReader() *gas.Inline {
	if f.assembler == nil {
		f.assembler = gas.NewInline(f.Object, f.log)
	}
	return f.assembler
}

// assemble reads texts of inline assembly, and comes back to the section of the compiler's own code.
func (f *file) assemble(read func(*gas.Inline)) {
	section := f.Object.Current()
	read(f.inlineReader())
	f.Object.Switch(section)
}

func (g *generator) flushInline(it *item) {
	text, span := it.inline.Template, it.inline.TemplateSpan
	if it.inline.IsExtended {
		text = g.expand(it, span)
	}
	g.assemble(func(reader *gas.Inline) { reader.Read(text, span) })
}

// expand replaces each % in a template, and of each {AT&T|Intel} keeps the first.
func (g *generator) expand(it *item, span source.Span) string {
	g.asmCount++
	var out strings.Builder
	isIntel, inChoice := g.inlineReader().IsIntel(), false
	for rest := it.inline.Template; rest != ""; {
		length := 1
		switch c := rest[0]; {
		case c == '{' || c == '}' && inChoice:
			inChoice = c == '{'
		case c == '|' && inChoice:
			length, inChoice = min(strings.IndexByte(rest+"}", '}')+1, len(rest)), false
		case c != '%':
			isIntel = strings.HasPrefix(rest, ".intel_syntax") || isIntel && !strings.HasPrefix(rest, ".att_syntax")
			out.WriteByte(c)
		case len(rest) > 1 && strings.IndexByte("%{|}", rest[1]) >= 0:
			out.WriteByte(rest[1])
			length = 2
		case strings.HasPrefix(rest, "%="):
			out.WriteString(strconv.Itoa(g.asmCount))
			length = 2
		default:
			var text string
			if text, length = g.reference(it, rest, isIntel); text == "" {
				end := strings.IndexAny(rest+" ", " \t\n,;)")
				g.log.Error(span, i18n.M("codegen.bad-operand", "Text", rest[:end]), i18n.M("codegen.fix-bad-operand"))
				return ""
			}
			out.WriteString(text)
		}
		rest = rest[length:]
	}
	return out.String()
}

// reference returns what stands for the %, modifier and operand that text begins with, or "", and their length.
func (g *generator) reference(it *item, text string, isIntel bool) (replacement string, length int) {
	in, start, modifier := it.inline, 1, byte(0)
	if len(text) > 1 && strings.IndexByte("bhwkqzcPpnalVx", text[1]) >= 0 {
		start, modifier = 2, text[1]
	}
	length = len(text) - len(strings.TrimLeft(text[start:], "0123456789"))
	if strings.HasPrefix(text[start:], "[") {
		length = max(strings.IndexByte(text, ']')+1, start)
	}
	n := in.operandNamed(text[start:length])
	switch label := n - in.firstLabel(); {
	case label >= 0 && label < len(in.Labels):
		return g.labelSymbol(it.others[label]).Name, length
	case n < 0 || n >= len(in.operands) || in.operands[n].class == flagClass:
		return "", length
	case modifier == 'z':
		return x86.MOV.ATTSuffixes()[uint16(in.operands[n].Value.Type().Size())], length
	}
	o := in.operands[n].place
	if o.Kind == x86.Register {
		return g.registerText(o.Reg, modifier, isIntel), length
	}
	resolved, value := g.resolve(o, it.pushed)
	number := strconv.FormatInt(pick(modifier == 'n', -o.Value, resolved.Value), 10)
	if value != nil {
		number = value.Text(8 * g.word)
	}
	if o.isImmediate() {
		isBare := modifier != 0 && strings.IndexByte("cPpna", modifier) >= 0
		return pick(isBare, "", pick(isIntel, "offset ", "$")) + number, length
	}
	return memoryText(resolved, number, isIntel), length
}

func (g *generator) registerText(r x86.Reg, modifier byte, isIntel bool) string {
	size := map[byte]int{'b': 1, 'w': 2, 'k': 4, 'q': g.word, 'a': g.word}[modifier]
	switch {
	case r.Class() == x86.X87:
		return pick(isIntel, "", "%") + "st(" + strconv.Itoa(r.Number()) + ")"
	case r.Class() != x86.General:
	case modifier == 'h' && r.Number() >= 4:
		return ""
	case modifier == 'h':
		r = x86.AH + x86.Reg(r.Number())
	case size > 0:
		r = x86.GPR(r.Number(), size)
	}
	if modifier == 'a' {
		return memoryText(x86.Mem(0, r, 0), "0", isIntel)
	}
	return pick(isIntel || modifier == 'V', "", "%") + r.String()
}

// memoryText writes a memory operand that has no index.
func memoryText(m x86.Operand, number string, isIntel bool) string {
	switch {
	case isIntel:
		size := x86.SizeKeyword(int(m.Size))
		size = pick(m.Size == 10, "tbyte", size) + pick(size == "", "", " ptr ")
		return size + "[" + pick(m.Base == x86.NoReg, "", m.Base.String()+"+") + number + "]"
	case m.Base == x86.NoReg:
		return number
	}
	return pick(number == "0", "", number) + "(%" + m.Base.String() + ")"
}
