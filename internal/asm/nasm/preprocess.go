package nasm

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"stackglass/internal/asm"
	"stackglass/internal/asm/parse"
	"stackglass/internal/i18n"
)

// leaving says which construct %exitrep or %exitmacro is cutting short.
type leaving uint8

const (
	_ leaving = iota
	leavingRep
	leavingMacro
)

// lines reads a file or a body. Its conditionals, macros and repetitions must end within it.
func (r *reader) lines(lines []parse.Line) {
	var conditions parse.Conditions
	var tokens []parse.Token
	for i := 0; i < len(lines) && r.leaving == 0; i++ {
		if r.Log.Stopped() || r.Nested() && !r.SpendLine(lines[i]) {
			return
		}
		if tokens = r.Lex(tokens[:0], lines[i]); len(tokens) == 0 {
			continue
		}
		word := directiveName(tokens[0])
		switch {
		case r.conditional(&conditions, word, tokens) || !conditions.Active():
		case word == "%macro" || word == "%imacro" || word == "%rep":
			body := r.Body(tokens[0], lines[i+1:], blockEnds[word], r.nesting(blockEnds[word]))
			i += len(body) + 1
			r.Begin(r.substitute(tokens[1:]))
			if word == "%rep" {
				r.repeat(body)
			} else {
				r.defineMacro(tokens[0], body)
			}
		case word != "":
			r.Begin(r.substitute(tokens))
			r.preprocessorDirective(word)
		default:
			r.statement(r.expand(r.substitute(tokens)))
		}
	}
	if r.leaving == 0 {
		r.CheckClosed(&conditions, "%endif")
	}
}

// directiveName returns the directive that t is, in lower case, or "".
func directiveName(t parse.Token) string {
	if t.Kind != parse.Percent || t.Text[1]|0x20 < 'a' || t.Text[1]|0x20 > 'z' {
		return ""
	}
	return t.Lower()
}

var blockEnds = map[string]string{"%macro": "%endmacro", "%imacro": "%endmacro", "%rep": "%endrep"}

// nesting returns what tells whether a line opens (1) or closes (-1) a block that ends with end.
func (r *reader) nesting(end string) func(parse.Line) int {
	var tokens []parse.Token
	return func(line parse.Line) int {
		if tokens = r.Lex(tokens[:0], line); len(tokens) == 0 {
			return 0
		}
		switch word := directiveName(tokens[0]); {
		case blockEnds[word] == end:
			return 1
		case word == end || word == "%endm" && end == "%endmacro":
			return -1
		}
		return 0
	}
}

func (r *reader) repeat(body []parse.Line) {
	r.expandRest()
	span := r.Peek().Span
	count := r.Constant()
	if count < 0 {
		r.Fail(span, i18n.M("asm.negative-count", "Value", count))
	}
	r.End()
	r.Nest(span, func() {
		for ; count > 0 && len(body) > 0 && r.leaving == 0 && !r.Log.Stopped(); count-- {
			r.lines(body)
		}
	})
	if r.leaving == leavingRep {
		r.leaving = 0
	}
}

// expandRest starts again on the rest of the statement, with its single-line macros expanded.
func (r *reader) expandRest() {
	if !r.AtEnd() {
		r.Begin(r.expand(r.Rest()))
	}
}

func (r *reader) preprocessorDirective(word string) {
	if run := r.preprocessors[word]; run != nil {
		run(r.Next())
	} else if t := r.Next(); word == "%use" || word == "%clear" || word == "%deftok" || word == "%pathsearch" {
		r.Unsupported(t)
	} else {
		known := append(slices.Sorted(maps.Keys(r.preprocessors)), "%macro", "%rep", "%if", "%ifdef", "%ifndef", "%elif", "%else", "%endif")
		r.Fail(t.Span, i18n.M("asm.unknown-directive", "Name", t.Text), asm.DidYouMean(word, known))
	}
	r.End()
}

func (r *reader) preprocessorTable() map[string]func(parse.Token) {
	ignore := func(parse.Token) { r.Skip() }
	table := map[string]func(parse.Token){
		"%undef": r.undefine, "%unmacro": r.undefineMacro, "%rotate": r.rotate,
		"%push": r.pushContext, "%pop": r.popContext, "%repl": r.renameContext,
		"%stacksize": r.stackSize, "%arg": r.frameNames, "%local": r.frameNames,
		"%error": r.report, "%warning": r.report, "%fatal": r.report,
		"%line": ignore, "%pragma": ignore,
		"%endmacro": r.Stray, "%endm": r.Stray, "%endrep": r.Stray,
		"%exitrep": r.leave, "%exitmacro": r.leave,
		"%include": func(parse.Token) { r.expandRest(); r.Include(r.file) },
	}
	for _, name := range []string{"define", "xdefine", "assign", "defstr"} {
		table["%"+name], table["%i"+name] = r.define, r.define
	}
	for _, name := range []string{"%strlen", "%substr", "%strcat"} {
		table[name] = r.define
	}
	return table
}

func (r *reader) leave(t parse.Token) {
	switch {
	case t.Is("%exitmacro") && r.call != nil:
		r.leaving = leavingMacro
	case t.Is("%exitrep") && r.Nested():
		r.leaving = leavingRep
	default:
		r.Stray(t)
	}
}

func (r *reader) report(directive parse.Token) {
	r.expandRest()
	text := parse.Join(r.Rest())
	if len(r.Rest()) == 1 && r.Peek().Kind == parse.String {
		text = string(r.ExpectString())
	}
	r.Skip()
	if message := i18n.M("asm.own-message", "Text", text); directive.Is("%warning") {
		r.Log.Warn(directive.Span, message)
	} else {
		r.Log.Error(directive.Span, message)
	}
}

// conditional handles %if and its kin, which count even where lines are being skipped.
func (r *reader) conditional(conditions *parse.Conditions, word string, tokens []parse.Token) bool {
	test := func(kind string) func() bool {
		return func() bool {
			r.Begin(r.substitute(tokens))
			holds := r.test(r.Next(), kind)
			r.End()
			return holds
		}
	}
	switch {
	case strings.HasPrefix(word, "%if"):
		conditions.If(tokens[0], test(word[len("%if"):]))
	case strings.HasPrefix(word, "%elif"):
		r.ElseIf(conditions, tokens[0], test(word[len("%elif"):]))
	case word == "%else":
		r.ElseIf(conditions, tokens[0], nil)
	case word == "%endif":
		r.EndIf(conditions, tokens[0])
	default:
		return false
	}
	return true
}

// test works out the condition of %ifKIND.
func (r *reader) test(directive parse.Token, kind string) bool {
	if rest, negated := strings.CutPrefix(kind, "n"); negated && kind != "num" {
		return !r.test(directive, rest)
	}
	if kind != "def" && kind != "macro" && kind != "ctx" {
		r.expandRest()
	}
	if kind == "" {
		return r.Constant() != 0
	}
	rest := r.Rest()
	for kind == "num" && (r.Accept("-") || r.Accept("+")) {
		continue
	}
	first := r.Peek()
	r.Skip()
	switch kind {
	case "def":
		return len(r.definitions(first.Text)) > 0
	case "macro":
		return len(r.overloads(first.Text)) > 0
	case "ctx":
		return len(r.contexts) > 0 && slices.ContainsFunc(rest, func(t parse.Token) bool { return t.Is(r.contexts[len(r.contexts)-1].name) })
	case "idn", "idni":
		comma := slices.IndexFunc(rest, func(t parse.Token) bool { return t.Is(",") })
		return comma >= 0 && slices.EqualFunc(rest[:comma], rest[comma+1:], func(a, b parse.Token) bool {
			if a.Kind == parse.String && b.Kind == parse.String {
				a.Text, b.Text = string(r.Unquote(a)), string(r.Unquote(b))
			}
			return a.Text == b.Text || kind == "idni" && strings.EqualFold(a.Text, b.Text)
		})
	case "id":
		return first.Kind == parse.Word
	case "num":
		return first.Kind == parse.Number && !parse.IsFloat(first)
	case "str":
		return first.Kind == parse.String
	case "empty":
		return len(rest) == 0
	case "token":
		return len(rest) == 1
	}
	r.Unsupported(directive)
	return false
}

// context is one level of %push.
type context struct {
	name   string
	prefix string // of its %$ names
}

func (r *reader) uniquePrefix() string {
	r.serial++
	return "..@" + strconv.Itoa(r.serial) + "."
}

func (r *reader) pushContext(parse.Token) {
	r.contexts = append(r.contexts, &context{r.Next().Lower(), r.uniquePrefix()})
}

func (r *reader) popContext(t parse.Token) {
	if r.Skip(); len(r.contexts) == 0 {
		r.Stray(t)
		return
	}
	r.contexts = r.contexts[:len(r.contexts)-1]
}

func (r *reader) renameContext(t parse.Token) {
	if len(r.contexts) == 0 {
		r.Stray(t)
		return
	}
	r.contexts[len(r.contexts)-1].name = r.Next().Lower()
}

// frameLayout is the bytes that %arg and %local have handed out since %stacksize.
type frameLayout struct{ arguments, locals int }

func (r *reader) stackSize(parse.Token) {
	if t := r.ExpectWord(); !t.Is("flat") && !t.Is("flat64") {
		r.RefuseSixteenBit(t.Span)
	}
	r.frame = frameLayout{}
}

// frameNames takes the name:size pairs of %arg or %local, and defines each as its place in the frame.
func (r *reader) frameNames(directive parse.Token) {
	word, pointer := r.Bits/8, map[int]string{32: "(ebp", 64: "(rbp"}[r.Bits]
	for more := true; more; more = r.MoreItems() {
		name := r.ExpectWord()
		r.Expect(":")
		if parse.SizeKeyword(r.Peek()) == 0 {
			r.Unexpected(i18n.Raw("dword"))
		}
		size := (parse.SizeKeyword(r.Next()) + word - 1) / word * word
		if directive.Is("%arg") {
			r.defineText(name, pointer+"+"+strconv.Itoa(2*word+r.frame.arguments)+")")
			r.frame.arguments += size
			continue
		}
		r.frame.locals += size
		r.defineText(name, pointer+"-"+strconv.Itoa(r.frame.locals)+")")
		if len(r.contexts) > 0 {
			name.Text = r.contexts[len(r.contexts)-1].prefix + "localsize"
			r.defineText(name, strconv.Itoa(r.frame.locals))
		}
	}
}
