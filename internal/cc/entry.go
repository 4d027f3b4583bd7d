package cc

import (
	"fmt"
	"slices"
	"strings"

	"stackglass/internal/abi"
	"stackglass/internal/asm"
	"stackglass/internal/cc/ast"
	"stackglass/internal/cc/cpp"
	"stackglass/internal/ctype"
	"stackglass/internal/i18n"
	"stackglass/internal/program"
	"stackglass/internal/source"
)

// entry is a C function that a made-up caller calls. Its file is compiled with one more static variable for each
// argument, so that C's own rules convert it, and the linker gives it any address that it needs.
type entry struct {
	file     int
	function *ast.Symbol
	// arguments are those variables, and result is the one that takes a struct result.
	arguments []*ast.Symbol
	result    *ast.Symbol
}

const argumentPrefix, resultName = "__stackglass_argument", "__stackglass_result"

// StartAt has the run start at a function, with the arguments of a call written in C: f(5, 2.5, "hi").
// After a name alone it makes some up, and says so.
func (c *Compilation) StartAt(call string) {
	name, list, hasList := strings.Cut(call, "(")
	file, function := c.find(strings.TrimSpace(name))
	arguments, ok := splitArguments(list)
	if !hasList {
		arguments, ok = samples(function), true
		call = function.Symbol.Name + "(" + strings.Join(arguments, ", ") + ")"
	}
	fail := func(reason i18n.Message) {
		c.log.Error(source.Span{}, i18n.M("build.bad-call", "Text", call, "Reason", reason), i18n.M("cc.fix-call"))
	}
	switch want := len(function.Parameters); {
	case !ok:
		fail(i18n.M("cc.call-brackets"))
	case len(arguments) < want || len(arguments) > want && !function.Symbol.Type.IsVariadic:
		fail(i18n.M("cc.call-count", "Name", function.Symbol.Name, "Count", want, "Given", len(arguments)))
	default:
		if reason := c.compileWith(file, function, arguments); !reason.IsZero() {
			fail(reason)
		}
	}
	if !hasList && len(arguments) > 0 {
		c.log.Note(function.Symbol.Span, i18n.M("cc.samples", "Call", call), i18n.M("cc.fix-samples"))
	}
}

// splitArguments cuts what follows the ( of a call at its outermost commas.
func splitArguments(list string) (arguments []string, ok bool) {
	depth, start, quote := 0, 0, byte(0)
	for i := 0; i < len(list); i++ {
		switch c := list[i]; {
		case c == '\n' || c == '\r':
			return nil, false
		case quote != 0 && c == '\\':
			i++
		case c == quote:
			quote = 0
		case quote != 0:
		case c == '"' || c == '\'':
			quote = c
		case depth == 0 && (c == ',' || c == ')'):
			if text := strings.TrimSpace(list[start:i]); text != "" || c == ',' || start > 0 {
				arguments = append(arguments, text)
			}
			if start = i + 1; c == ')' {
				return arguments, strings.Trim(list[start:], " \t;") == "" && !slices.Contains(arguments, "")
			}
		case c == '(' || c == '[' || c == '{':
			depth++
		case c == ')' || c == ']' || c == '}':
			depth--
		case c == ';':
			return nil, false
		}
	}
	return nil, false
}

// definitions returns the C for the variables of an entry.
func definitions(function *ast.Function, arguments []string) string {
	var text strings.Builder
	text.WriteString("\n\n#ifndef NULL\n#define NULL ((void *)0)\n#endif\n")
	for i, value := range arguments {
		name := fmt.Sprint(argumentPrefix, i)
		if i >= len(function.Parameters) {
			fmt.Fprintf(&text, "static __typeof__(_Generic((%s), float: 0.0, default: 1 ? (%[1]s) : (%[1]s))) %s = %[1]s;\n", value, name)
			continue
		}
		t := function.Parameters[i].Type
		if t.Kind == ctype.Pointer && strings.HasPrefix(value, "{") {
			value = "(" + ctype.ArrayOf(nameable(t.Elem), -1).String() + ")" + value
		}
		fmt.Fprintf(&text, "static %s = %s;\n", nameable(t).Declare(name), value)
	}
	if result := function.Symbol.Type.Elem; result.IsRecord() || result.Kind == ctype.LongDouble {
		fmt.Fprintf(&text, "static _Alignas(%d) char %s[%d];\n", result.Align(), resultName, result.Size())
	}
	return text.String()
}

// nameable returns a type that can stand for t outside its function.
func nameable(t *ctype.Type) *ctype.Type {
	switch {
	case t.Kind == ctype.Enum:
		return t.Tag.Underlying
	case t.IsVariableLength():
		return nameable(t.Innermost())
	case t.Kind == ctype.Pointer && t.IsVariablyModified():
		return t.WithElem(nameable(t.Elem))
	}
	return t.Unqualified()
}

// compileWith parses a file again with the variables of an entry after it, and returns what is wrong with those.
func (c *Compilation) compileWith(index int, function *ast.Function, arguments []string) (problem i18n.Message) {
	// The arguments see the file's macros, but the file's own tokens must keep their places in the text that the user wrote.
	file := c.files[index]
	tokens, _ := c.preprocess(file)
	longer := source.NewFile(file.Name, file.Text+definitions(function, arguments))
	more, diagnostics := c.preprocess(longer)
	isAdded := func(span source.Span) bool { return span.File == longer && span.Start >= len(file.Text) }
	var unit *ast.Unit
	if first := slices.IndexFunc(more, func(t cpp.Token) bool { return isAdded(t.Span) }); first >= 0 && !diagnostics.HasErrors() {
		unit, diagnostics = c.parse(append(tokens[:len(tokens)-1], more[first:]...))
	}
	for _, d := range diagnostics {
		if d.Severity == source.Error || d.Severity == source.Warning && isAdded(d.Span) {
			return d.Message
		}
	}
	if unit != nil {
		c.units[index] = unit
	}
	_, function = c.find(function.Symbol.Name)
	c.entry = &entry{file: index, function: function.Symbol}
	for _, s := range c.units[index].Objects {
		if s.Name == resultName {
			c.entry.result, s.Name, s.LinkName = s, "", "result.0"
		} else if strings.HasPrefix(s.Name, argumentPrefix) {
			c.entry.arguments, s.Name, s.LinkName = append(c.entry.arguments, s), "", fmt.Sprint("argument.", len(c.entry.arguments)+1)
		}
	}
	return problem
}

// describe makes the linked program start at e.
func (e *entry) describe(p *program.Program, object *asm.Object) {
	addressOf := func(s *ast.Symbol) uint64 { return object.Lookup(s.LinkName).Address() }
	types := make([]*ctype.Type, len(e.arguments))
	for i, s := range e.arguments {
		types[i] = s.Type
	}
	placement := e.function.Convention.Place(e.function.Type, types)
	p.Entry, p.Call.Placement = addressOf(e.function), &placement
	if placement.Result.IsIndirect {
		p.Call.ResultAddress = addressOf(e.result)
	}
	for i, s := range e.arguments {
		p.Call.Arguments = append(p.Call.Arguments, argumentFrom(p, s, addressOf(s), placement.Arguments[i]))
	}
}

func argumentFrom(p *program.Program, s *ast.Symbol, address uint64, place abi.Place) program.Argument {
	if place.IsIndirect {
		return program.Argument{Value: int64(address)}
	}
	// A string is copied to where the function may change it.
	if r := s.Data.Relocations; s.Type.Kind == ctype.Pointer && len(r) == 1 && r[0].Addend == 0 && r[0].Symbol.IsString && r[0].Symbol.Type.Elem.Size() == 1 {
		text := make([]byte, r[0].Symbol.Data.Size-1)
		copy(text, r[0].Symbol.Data.Bytes)
		return program.Argument{Text: string(text), IsText: true}
	}
	data := make([]byte, s.Type.Size())
	if segment := p.SegmentAt(address); segment != nil && segment.Data != nil {
		copy(data, segment.Data[address-segment.Address:])
	}
	if s.Type.IsSigned() && data[len(data)-1] >= 0x80 {
		data = append(data, slices.Repeat([]byte{0xff}, max(4-len(data), 0))...) // a caller extends a narrow value
	}
	return program.Argument{Data: data}
}
