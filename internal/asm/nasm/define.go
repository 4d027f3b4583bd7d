package nasm

import (
	"slices"
	"strconv"
	"strings"

	"stackglass/internal/asm/parse"
	"stackglass/internal/i18n"
	"stackglass/internal/source"
)

// define is a single-line macro.
type define struct {
	parameters []string // nil if it takes no parentheses
	body       []parse.Token
	expanding  bool // it is not expanded inside itself
}

// tokenCost is what one generated token counts for against the limit on expansion, besides its text.
const tokenCost = 8

// foldedKey starts with a character that no name does, so that one map serves both kinds of name.
func foldedKey(name string) string { return "*" + strings.ToLower(name) }

// lookUp finds name in a table of macros, first as it is and then in any case.
func lookUp[T any](table map[string][]T, name string) []T {
	if found := table[name]; len(found) > 0 || table["*"] == nil {
		return found
	}
	return table[foldedKey(name)]
}

// keyFor returns where directive keeps name. The key "*" marks a table as holding names that ignore case.
func keyFor[T any](table map[string][]T, directive parse.Token, name string) string {
	if directive.Text[1]|0x20 != 'i' {
		return name
	}
	table["*"] = []T{}
	return foldedKey(name)
}

func (r *reader) definitions(name string) []*define { return lookUp(r.defines, name) }

// define handles %define and the directives that work out what they define.
func (r *reader) define(directive parse.Token) {
	name := r.ExpectWord()
	d := &define{}
	if !r.Peek().Spaced && r.Accept("(") {
		d.parameters = []string{}
		for more := !r.Peek().Is(")"); more; more = r.Accept(",") {
			d.parameters = append(d.parameters, r.ExpectWord().Text)
		}
		r.Expect(")")
	}
	if r.Failed() {
		return
	}
	kind := strings.TrimPrefix(directive.Lower()[1:], "i")
	if kind != "define" {
		r.expandRest()
	}
	if kind == "define" || kind == "xdefine" {
		d.body = slices.Clone(r.Rest())
		r.Skip()
	} else {
		text := r.computed(kind)
		r.Spend(len(text), name.Span)
		d.body = r.Lex(nil, parse.Line{Text: text, Span: name.Span, Made: true})
	}
	key := keyFor(r.defines, directive, name.Text)
	r.defines[key] = append(slices.DeleteFunc(r.defines[key], func(old *define) bool {
		return len(old.parameters) == len(d.parameters) || old.parameters == nil || d.parameters == nil
	}), d)
}

// computed returns the text that %assign or a string directive gives its name.
func (r *reader) computed(kind string) string {
	var text []byte
	switch kind {
	case "assign":
		return strconv.FormatInt(r.Constant(), 10)
	case "strlen":
		return strconv.Itoa(len(r.ExpectString()))
	case "defstr":
		text = []byte(parse.Join(r.Rest()))
		r.Skip()
	case "strcat":
		for ; !r.AtEnd(); r.Accept(",") {
			text = append(text, r.ExpectString()...)
		}
	case "substr":
		text = r.ExpectString()
		r.Accept(",")
		text = text[min(max(r.Constant(), 1)-1, int64(len(text))):]
		count := int64(1)
		if r.Accept(",") {
			if count = r.Constant(); count < 0 {
				count += int64(len(text)) + 1
			}
		}
		text = text[:min(max(count, 0), int64(len(text)))]
	}
	return "`" + strings.NewReplacer("`", "\\`", `\`, `\\`).Replace(string(text)) + "`"
}

func (r *reader) defineText(name parse.Token, text string) {
	r.defines[name.Text] = []*define{{body: r.Lex(nil, parse.Line{Text: text, Span: name.Span, Made: true})}}
}

func (r *reader) undefine(parse.Token) {
	name := r.ExpectWord().Text
	delete(r.defines, name)
	delete(r.defines, foldedKey(name))
}

// expand replaces the single-line macros in tokens.
func (r *reader) expand(tokens []parse.Token) []parse.Token {
	if !slices.ContainsFunc(tokens, func(t parse.Token) bool {
		return t.Kind == parse.Percent || t.Kind == parse.Word && len(r.definitions(t.Text)) > 0
	}) {
		return tokens
	}
	out := r.expandInto(nil, tokens)
	if !slices.ContainsFunc(out, isPaste) {
		return out
	}
	// What %+ makes may be the name of a macro too.
	for i := range len(out) - 1 {
		if isPaste(out[i]) {
			out[i+1].Spaced = false
		}
	}
	return r.expandInto(nil, r.paste(slices.DeleteFunc(out, isPaste)))
}

func isPaste(t parse.Token) bool { return t.Kind == parse.Percent && t.Text == "%+" }

func (r *reader) expandInto(out, tokens []parse.Token) []parse.Token {
	for i := 0; i < len(tokens) && !r.Log.Stopped(); i++ {
		use := tokens[i]
		d, arguments, length := r.match(tokens[i:])
		if d == nil {
			out = append(out, use)
			continue
		}
		i += length - 1
		start := len(out)
		r.Nest(use.Span, func() {
			for j, argument := range arguments {
				arguments[j] = r.expandInto(nil, argument)
			}
			d.expanding = true
			out = r.expandInto(out, r.instantiate(d, arguments, use.Span))
			d.expanding = false
		})
		if len(out) > start {
			out[start].Spaced = use.Spaced
		}
	}
	return out
}

// match finds the macro that tokens start with, its arguments, and how many tokens its use takes.
func (r *reader) match(tokens []parse.Token) (found *define, arguments [][]parse.Token, length int) {
	if tokens[0].Kind != parse.Word {
		return nil, nil, 0
	}
	for _, d := range r.definitions(tokens[0].Text) {
		if d.parameters != nil && length == 0 && len(tokens) > 1 && tokens[1].Is("(") {
			end := closing(tokens[1:], "(", ")") + 1
			if !r.Spend(max(end, len(tokens)/tokenCost), tokens[0].Span) || end == 0 {
				break
			}
			arguments, length = splitArguments(tokens[2:end], true, -1), end+1
		}
		switch {
		case d.expanding:
		case d.parameters == nil:
			return d, nil, 1
		case length > 0 && len(d.parameters) == len(arguments):
			return d, arguments, length
		}
	}
	return nil, nil, 0
}

// closing returns the index of the bracket that matches the one which tokens start with, or -1.
func closing(tokens []parse.Token, open, shut string) int {
	depth := 1
	for i := 1; i < len(tokens); i++ {
		if tokens[i].Is(open) || open == "[" && tokens[i].Is("%[") {
			depth++
		} else if tokens[i].Is(shut) {
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return -1
}

func (r *reader) instantiate(d *define, arguments [][]parse.Token, use source.Span) []parse.Token {
	var body []parse.Token
	r.Spend(tokenCost, use)
	for _, t := range d.body {
		if at := slices.Index(d.parameters, t.Text); at >= 0 {
			body = r.appendInPlaceOf(body, t, arguments[at]...)
		} else {
			t.Span = use
			body = r.appendInPlaceOf(body, t, t)
		}
	}
	return body
}

// appendInPlaceOf appends tokens, with the blank that came before the one they replace.
func (r *reader) appendInPlaceOf(out []parse.Token, old parse.Token, tokens ...parse.Token) []parse.Token {
	for i, t := range tokens {
		if !r.Spend(tokenCost+len(t.Text), old.Span) {
			break
		}
		if i == 0 {
			t.Spaced = old.Spaced
		}
		out = append(out, t)
	}
	return out
}

// paste joins the words and numbers that touch, as label%1 does once %1 is replaced.
func (r *reader) paste(tokens []parse.Token) []parse.Token {
	joins := func(t parse.Token) bool { return t.Kind == parse.Word || t.Kind == parse.Number }
	out := tokens[:0]
	for _, t := range tokens {
		last := len(out) - 1
		if last < 0 || t.Spaced || !joins(t) || !joins(out[last]) {
			out = append(out, t)
		} else if r.Spend(len(out[last].Text), t.Span) {
			out[last].Text += t.Text
		}
	}
	return out
}

// substitute replaces what is replaced before anything else: macro parameters, local names and %[...].
func (r *reader) substitute(tokens []parse.Token) []parse.Token {
	if !slices.ContainsFunc(tokens, func(t parse.Token) bool { return t.Kind == parse.Percent && directiveName(t) == "" }) {
		return tokens
	}
	var out []parse.Token
	for i := 0; i < len(tokens) && !r.Log.Stopped(); i++ {
		t := tokens[i]
		if t.Kind != parse.Percent {
			out = append(out, t)
			continue
		}
		replacement := []parse.Token{t}
		switch name := strings.Trim(t.Text[1:], "{}"); {
		case name == "[":
			end := closing(tokens[i:], "[", "]")
			if end < 0 {
				r.Log.Fatal(t.Span, i18n.M("asm.open-bracket"))
				break
			}
			r.Nest(t.Span, func() { replacement = r.expand(r.substitute(tokens[i+1 : i+end])) })
			i += end
		case strings.HasPrefix(name, "$"):
			replacement[0] = r.contextName(t, name)
		case r.call != nil:
			replacement = r.call.parameter(t, name)
		}
		if out = r.appendInPlaceOf(out, t, replacement...); len(replacement) == 0 && i+1 < len(tokens) {
			tokens[i+1].Spaced = tokens[i+1].Spaced || t.Spaced
		}
	}
	return r.paste(out)
}

// contextName makes a word of %$name. Each further $ goes one context out.
func (r *reader) contextName(t parse.Token, name string) parse.Token {
	plain := strings.TrimLeft(name, "$")
	t.Kind, t.Text = parse.Word, "..@"+plain
	if at := len(r.contexts) - (len(name) - len(plain)); at >= 0 {
		t.Text = r.contexts[at].prefix + plain
	} else {
		r.Log.Error(t.Span, i18n.M("asm.stray", "Name", "%"+name))
	}
	return t
}
