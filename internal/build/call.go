package build

import (
	"strconv"
	"strings"
	"unicode"

	"stackglass/internal/asm"
	"stackglass/internal/asm/parse"
	"stackglass/internal/i18n"
	"stackglass/internal/program"
	"stackglass/internal/source"
)

// addCaller gives a loaded executable its made-up caller, on the first free page from its lowest one down or, failing that, up.
func addCaller(p *program.Program) {
	const lowestMappable = 0x10000
	address := p.Segments[0].Address&^(asm.PageSize-1) - asm.PageSize
	if p.Segments[0].Address < lowestMappable+asm.PageSize {
		last := p.Segments[len(p.Segments)-1]
		address = (last.Address + last.Size + asm.PageSize - 1) &^ (asm.PageSize - 1)
	}
	code := asm.CallerCode()
	p.Segments = append(p.Segments, program.Segment{
		Name: asm.BuiltInSegment, Address: address, Size: uint64(len(code)), Data: code, Permission: program.Read | program.Execute,
	})
	p.Symbols = append(p.Symbols, program.Symbol{
		Name: asm.CallerName, Address: address, Size: uint64(len(code)), Kind: program.Function, BuiltIn: true,
	})
	p.Start, p.Call = program.Called, &program.Call{Caller: address + asm.CallerOffset}
	p.Index()
}

// startAtCall makes the program start at the function that --call names.
func (b *builder) startAtCall(p *program.Program) {
	name, list, hasList := strings.Cut(b.Call, "(")
	name = strings.TrimSpace(name)
	function := p.Symbol(name)
	if function == nil || function.Kind == program.Data {
		var names []string
		for _, s := range p.Symbols {
			if s.Kind != program.Data && !s.BuiltIn {
				names = append(names, s.Name)
			}
		}
		b.fail(i18n.M("build.no-function", "Name", name), asm.DidYouMean(name, names))
		return
	}
	function.Kind, p.Entry = program.Function, function.Address
	p.Index()
	if hasList {
		p.Call.Arguments = b.arguments(p, list)
	} else {
		b.passSamples(p, explore(p), 0)
	}
}

// arguments reads what follows the "(" of --call: numbers, characters, strings and the names of symbols, as C writes them.
func (b *builder) arguments(p *program.Program, list string) (arguments []program.Argument) {
	var log asm.Log
	parser := parse.New(parse.Config{Bits: p.Bits, Dialect: parse.ATT, Log: &log})
	parser.Name = func(t parse.Token) *asm.Expr {
		if s := p.Symbol(t.Text); s != nil {
			return asm.Number(int64(s.Address))
		}
		if t.Text != "NULL" {
			parser.Fail(t.Span, i18n.M("asm.undefined", "Name", t.Text))
		}
		return asm.Number(0)
	}
	parser.Begin(parser.Lex(nil, parse.Line{Text: list, Span: source.Span{File: source.NewFile("--call", list)}}))
	for more := !parser.Peek().Is(")"); more; more = parser.Accept(",") {
		switch t := parser.Peek(); {
		case t.Kind == parse.String && t.Text[0] == '"':
			arguments = append(arguments, program.Argument{Text: string(parser.ExpectString()), IsText: true})
		case isReal(t) || t.Is("-") && isReal(parser.PeekAt(1)):
			arguments = append(arguments, realArgument(parser))
		default:
			arguments = append(arguments, program.Argument{Value: parser.Constant()})
		}
	}
	parser.Expect(")")
	parser.End()
	for _, d := range log.Diagnostics() {
		b.fail(i18n.M("build.bad-call", "Text", b.Call, "Reason", d.Message), i18n.M("build.fix-call"))
	}
	for _, argument := range arguments {
		if p.Bits == 32 && argument.Value>>32 != 0 && argument.Value>>31 != -1 {
			b.fail(i18n.M("build.argument-too-wide", "Value", argument.Value))
		}
	}
	return arguments
}

func isReal(t parse.Token) bool {
	t.Text = strings.TrimSuffix(t.Lower(), "f")
	return parse.IsFloat(t) || len(t.Text) > 1 && t.Text[0] == '.' && unicode.IsDigit(rune(t.Text[1]))
}

// realArgument takes a double or, if it ends in f, a float.
func realArgument(parser *parse.Parser) program.Argument {
	sign := ""
	if parser.Accept("-") {
		sign = "-"
	}
	t, size := parser.Next(), 8
	text, isFloat := strings.CutSuffix(t.Lower(), "f")
	if isFloat {
		size = 4
	}
	value, err := strconv.ParseFloat(sign+text, 8*size)
	if err != nil {
		parser.Fail(t.Span, i18n.M("asm.bad-number", "Text", t.Text))
	}
	return realOf(value, size)
}
