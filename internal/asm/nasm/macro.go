package nasm

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"stackglass/internal/asm/parse"
	"stackglass/internal/i18n"
)

// macro is a multi-line macro.
type macro struct {
	least, most int
	// greedy means that the last parameter takes all that is left, commas and all.
	greedy    bool
	defaults  [][]parse.Token
	body      []parse.Line
	expanding bool // it is not expanded inside itself, so a macro called push may use the instruction
}

// call is one use of a macro.
type call struct {
	arguments [][]parse.Token
	prefix    string // of its %% labels
}

func (r *reader) overloads(name string) []*macro { return lookUp(r.macros, name) }

// defineMacro takes: name least [ "-" ( most | "*" ) ] [ "+" ] [ ".nolist" ] [ defaults ]
func (r *reader) defineMacro(directive parse.Token, body []parse.Line) {
	if r.AtEnd() {
		r.Fail(directive.Span, i18n.M("asm.ends-early", "Want", i18n.M("asm.want-name")))
	}
	name := r.ExpectWord()
	if r.AtEnd() && !r.Failed() {
		r.Fail(name.Span, i18n.M("asm.macro-needs-count"), i18n.M("asm.fix-write", "Text", "%macro "+name.Text+" 0"))
	}
	m := r.parameterCounts()
	m.body = body
	r.Accept(".nolist")
	m.defaults = splitArguments(slices.Clone(r.Rest()), false, -1)
	r.Skip()
	if !r.Failed() {
		key := keyFor(r.macros, directive, name.Text)
		r.macros[key] = append(withoutOverload(r.macros[key], m), m)
	}
	r.End()
}

func withoutOverload(macros []*macro, like *macro) []*macro {
	return slices.DeleteFunc(macros, func(m *macro) bool { return m.least == like.least && m.most == like.most })
}

func (r *reader) parameterCounts() *macro {
	count := func() int {
		n, err := strconv.ParseUint(strings.TrimSuffix(r.Peek().Lower(), ".nolist"), 10, 16)
		if err != nil {
			r.Unexpected(i18n.M("asm.want-number"))
		}
		r.Next()
		return int(n)
	}
	m := &macro{least: count()}
	if m.most = m.least; r.Accept("-") {
		if m.most = math.MaxInt32; !r.Accept("*") {
			m.most = count()
		}
	}
	m.greedy = r.Accept("+")
	return m
}

func (r *reader) undefineMacro(parse.Token) {
	name := r.ExpectWord().Text
	r.macros[name] = withoutOverload(r.macros[name], r.parameterCounts())
}

// splitArguments cuts at commas into most parts (-1 for any number). Braces keep commas in, as may parentheses.
func splitArguments(tokens []parse.Token, parentheses bool, most int) (arguments [][]parse.Token) {
	if len(tokens) == 0 {
		return nil
	}
	depth, start := 0, 0
	cut := func(end int) {
		argument := tokens[start:end]
		if len(argument) > 1 && argument[0].Is("{") && argument[len(argument)-1].Is("}") {
			argument = argument[1 : len(argument)-1]
		}
		arguments, start = append(arguments, argument), end+1
	}
	for i, t := range tokens {
		switch {
		case t.Is("{") || parentheses && t.Is("("):
			depth++
		case t.Is("}") || parentheses && t.Is(")"):
			depth--
		case t.Is(",") && depth == 0 && len(arguments)+1 != most:
			cut(i)
		}
	}
	cut(len(tokens))
	return arguments
}

// useMacro expands the rest of the statement if it is the use of a macro.
func (r *reader) useMacro() bool {
	name, rest := r.Peek(), r.Rest()
	overloads := r.overloads(name.Text)
	if len(overloads) == 0 || !r.Spend(len(overloads), name.Span) {
		return false
	}
	given := len(splitArguments(rest[1:], false, -1))
	for _, m := range slices.Backward(overloads) {
		if !m.expanding && given >= m.least && (given <= m.most || m.greedy) {
			r.Skip()
			r.End()
			r.expandMacro(m, rest)
			return true
		}
	}
	if r.IsInstruction(name) || r.isKeyword(name) {
		return false
	}
	if m := overloads[0]; m.expanding {
		r.Fail(name.Span, i18n.M("asm.macro-recursion", "Name", name.Text))
	} else {
		r.Fail(parse.SpanOf(rest), i18n.M("asm.macro-arguments", "Name", name.Text, "Want", min(max(given, m.least), m.most), "Got", given))
	}
	return true
}

func (r *reader) expandMacro(m *macro, use []parse.Token) {
	c := &call{arguments: splitArguments(slices.Clone(use[1:]), false, m.most), prefix: r.uniquePrefix()}
	if supplied := len(c.arguments) - m.least; supplied >= 0 && supplied < len(m.defaults) {
		c.arguments = append(c.arguments, m.defaults[supplied:]...)
	}
	r.Spend(tokenCost*len(c.arguments), use[0].Span)
	outer := r.call
	r.call, m.expanding = c, true
	r.Expand(parse.SpanOf(use), func() { r.lines(m.body) })
	r.call, m.expanding = outer, false
	if r.leaving == leavingMacro {
		r.leaving = 0
	}
}

// parameter returns what t stands for inside the macro. name is t's text after the %.
func (c *call) parameter(t parse.Token, name string) []parse.Token {
	made := func(kind parse.Kind, text string) []parse.Token {
		t.Kind, t.Text = kind, text
		return []parse.Token{t}
	}
	if label, ok := strings.CutPrefix(name, "%"); ok {
		return made(parse.Word, c.prefix+label)
	}
	if from, to, ok := strings.Cut(name, ":"); ok {
		return c.parameterRange(t, from, to)
	}
	n, err := strconv.Atoi(name)
	switch {
	case err != nil || name == "00":
		return []parse.Token{t}
	case n == 0:
		return made(parse.Number, strconv.Itoa(len(c.arguments)))
	case n > len(c.arguments) || n < -len(c.arguments):
		return nil
	case n > 0:
		return c.arguments[n-1]
	}
	if inverse := parse.InverseCondition(parse.Join(c.arguments[-n-1])); inverse != "" {
		return made(parse.Word, inverse)
	}
	return []parse.Token{t}
}

// parameterRange returns the list for %{from:to}, where a negative number counts from the end.
func (c *call) parameterRange(t parse.Token, from, to string) (list []parse.Token) {
	var ends [2]int
	for i, text := range [...]string{from, to} {
		if ends[i], _ = strconv.Atoi(text); ends[i] < 0 {
			ends[i] += len(c.arguments) + 1
		}
		if ends[i] < 1 || ends[i] > len(c.arguments) {
			return []parse.Token{t}
		}
	}
	for n, step := ends[0], min(max(ends[1]-ends[0], -1), 1); ; n += step {
		if list = append(list, c.arguments[n-1]...); n == ends[1] {
			return list
		}
		list = append(list, parse.Token{Kind: parse.Punct, Text: ",", Span: t.Span})
	}
}

func (r *reader) rotate(t parse.Token) {
	if r.call == nil {
		r.Stray(t)
		return
	}
	r.expandRest()
	by, count := r.Constant(), int64(len(r.call.arguments))
	if count > 0 && r.Spend(int(count), t.Span) {
		by = (by%count + count) % count
		r.call.arguments = slices.Concat(r.call.arguments[by:], r.call.arguments[:by])
	}
}
