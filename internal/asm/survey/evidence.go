package survey

import (
	"slices"
	"strings"

	"stackglass/internal/asm/parse"
	"stackglass/internal/source"
	"stackglass/internal/x86"
)

// sign is a set of the things that a word shows, when it starts a statement.
type sign uint16

const (
	whole sign = 1 << iota
	nasm
	nasmData // MASM and disassemblers write these too
	masm
	att
	wide
	narrow
	compiled
	defines // the name after it
	includes
)

var signs = func() map[string]sign {
	table := map[string]sign{}
	for words, s := range map[string]sign{
		"section segment global":                                          whole | nasm,
		".text .data .bss .section .globl .global .pushsection .end":      whole,
		"extern bits use32 use64 default struc endstruc istruc times":     nasm,
		"resb resw resd resq rest incbin alignb":                          nasm,
		"db dw dd dq dt equ":                                              nasmData,
		".model .386 .486 .586 .686 .code .stack .data? includelib":       masm,
		"cltd cwtl retl calll leavel pushl popl movl addl subl cmpl leal": att,
		"cltq cqto retq callq leaveq pushq popq addq subq leaq movabsq":   att | wide,
		"syscall cdqe cqo endbr64 pushfq popfq stosq movsq lodsq scasq":   wide,
		".ident .cfi_startproc .addrsig":                                  compiled,
		".equ .set .equiv .comm .lcomm %define %assign %xdefine":          defines,
		".include %include":                                               includes,
	} {
		for word := range strings.FieldsSeq(words) {
			table[word] = s
		}
	}
	for _, word := range []string{"retl", "calll", "pushl", "popl", "endbr32"} {
		table[word] |= narrow
	}
	return table
}()

func (s *Survey) file(file *source.File, depth int) {
	if file == nil || s.seen[file] || depth > parse.MaxDepth {
		return
	}
	s.seen[file] = true
	// With GNU's rules for tokens, % and $ stand alone and no comment is dropped.
	lexer := parse.Config{Dialect: parse.ATT}
	var tokens []parse.Token
	inComment := false
	for _, line := range parse.Lines(file, file.Text) {
		if inComment {
			end := strings.Index(line.Text, "*/")
			if end < 0 {
				continue
			}
			line = line.Slice(end+2, len(line.Text))
		}
		tokens = lexer.Lex(tokens[:0], s.afterSignature(withoutQuoted(line)))
		inComment = s.line(tokens, depth)
	}
}

// withoutQuoted blanks NASM's kinds of string, which GNU's rules would take for words.
func withoutQuoted(line parse.Line) parse.Line {
	if !strings.ContainsAny(line.Text, "'`") || strings.Contains(line.Text, "%include") {
		return line
	}
	text := []byte(line.Text)
	for at := 0; at < len(text); at++ {
		if quote := text[at]; quote == '\'' || quote == '`' || quote == '"' {
			size, closed := parse.StringLength(line.Text[at:], parse.NASM)
			if !closed {
				break
			}
			copy(text[at:], strings.Repeat(" ", size))
			at += size - 1
		}
	}
	line.Text = string(text)
	return line
}

// afterSignature notes a label such as area(int): and returns the rest of the line.
func (s *Survey) afterSignature(line parse.Line) parse.Line {
	if s.Whole {
		return line
	}
	text := strings.TrimLeft(line.Text, " \t\u00a0\"")
	size := parse.SignatureLength(text)
	rest, isLabel := strings.CutPrefix(strings.TrimPrefix(text[size:], `"`), ":")
	if size == 0 || !isLabel {
		return line
	}
	s.fragment.Signatures[text[:size]], s.fragment.Defined[text[:size]] = text[:size], true
	if s.att == 0 {
		s.gnuIntel++
	}
	return line.Slice(len(line.Text)-len(rest), len(line.Text))
}

// line surveys each statement of a line, and reports whether it ends inside a block comment.
func (s *Survey) line(tokens []parse.Token, depth int) (inComment bool) {
	start := 0
	for i := 0; i <= len(tokens); i++ {
		var t, next parse.Token
		if i < len(tokens) {
			t = tokens[i]
		}
		if i+1 < len(tokens) {
			next = tokens[i+1]
		}
		switch {
		case inComment:
			if inComment = !t.Is("*") || !next.Is("/"); !inComment {
				i++
				start = i + 1
			}
			inComment = inComment || i == len(tokens)
		case t.Is("/") && next.Is("*") && !next.Spaced:
			s.statement(tokens[start:i], depth)
			inComment = true
			i++
		case i == len(tokens) || t.Is(";") || t.Is("#") || t.Is("//"):
			s.statement(tokens[min(start, i):i], depth)
			// Only in a whole program for GNU as is a semicolon sure to start another statement.
			if start = i + 1; !t.Is(";") || s.gnu+s.att <= s.nasm || !s.Whole {
				return false
			}
		}
	}
	return inComment
}

func (s *Survey) define(name string) {
	if !s.Whole {
		s.fragment.Defined[name] = true
	}
}

func (s *Survey) statement(tokens []parse.Token, depth int) {
	if len(tokens) == 0 {
		return
	}
	s.code++
	s.noteListing(tokens)
	for len(tokens) > 1 && tokens[1].Is(":") {
		s.define(tokens[0].Text)
		tokens = tokens[2:]
	}
	if len(tokens) > 1 && tokens[0].Is("[") {
		tokens = tokens[1:]
	}
	if len(tokens) > 1 && tokens[0].Is("%") && !tokens[1].Spaced {
		tokens[1].Text = "%" + tokens[1].Text
		tokens = tokens[1:]
		s.nasm++
	}
	if len(tokens) == 0 {
		return
	}
	second := ""
	if len(tokens) > 1 {
		second = tokens[1].Lower()
	}
	switch first := tokens[0].Lower(); {
	case second == "proc" || second == "endp" || second == "proto" || second == "segment" || second == "ends":
		if signs[first] == 0 && !isBranch(first) && s.MASM.File == nil {
			s.MASM = tokens[1].Span
		}
	case second == "=":
		s.define(tokens[0].Text)
	case signs[second]&nasmData != 0 || strings.HasPrefix(second, "res") && signs[second] != 0 || second == "times" && len(tokens) > 3:
		s.define(tokens[0].Text)
		s.keyword(second, tokens[1:], depth)
	default:
		if len(tokens) == 1 && first[0] != '.' && isPlain(first) {
			s.define(tokens[0].Text)
		}
		s.keyword(first, tokens, depth)
	}
	s.operands(tokens)
}

func isBranch(word string) bool { return word[0] == 'j' || strings.HasPrefix(word, "call") }

func isPlain(word string) bool {
	return strings.Trim(word, "abcdefghijklmnopqrstuvwxyz0123456789_") == ""
}

// noteListing recognises the address that starts each line of objdump's and gdb's output.
func (s *Survey) noteListing(tokens []parse.Token) {
	if len(tokens) > 3 && tokens[0].Is("=") && tokens[1].Is(">") {
		tokens = tokens[2:]
	}
	if len(tokens) < 3 || tokens[0].Kind != parse.Number || len(tokens[0].Text) < 4 && tokens[2].Kind != parse.Number {
		return
	}
	if s.listed++; s.Listing.File == nil {
		s.Listing = tokens[0].Span
	}
}

// keyword surveys a statement whose first word is word, in lower case.
func (s *Survey) keyword(word string, tokens []parse.Token, depth int) {
	if s.macros[word] {
		return
	}
	found, span := signs[word], tokens[0].Span
	var next parse.Token
	if len(tokens) > 1 {
		next = tokens[1]
	}
	count := func(counter *int, shown bool) {
		if shown {
			*counter++
		}
	}
	count(&s.nasm, found&nasm != 0)
	count(&s.nasmData, found&nasmData != 0)
	count(&s.att, found&att != 0)
	count(&s.gnu, s.directives[word] || strings.HasPrefix(word, ".cfi_"))
	s.Whole = s.Whole || found&whole != 0
	s.Narrow = s.Narrow || found&narrow != 0
	s.Compiled = s.Compiled || found&compiled != 0
	s.intelSyntax = s.intelSyntax || word == ".intel_syntax"
	switch {
	case found&masm != 0 && (s.nasm == 0 || next.Kind != parse.End),
		s.nasm == 0 && (tokens[0].Text == "END" && len(tokens) == 1 || word == "end" && len(tokens) == 2 && !strings.HasPrefix(next.Lower(), "ret")):
		if s.MASM.File == nil {
			s.MASM = span
		}
	case found&wide != 0, word == "default" && next.Is("rel"):
		s.noteWide(span)
	case word == "%macro" || word == "%imacro" || word == ".macro":
		s.macros[next.Lower()] = true
	case found&defines != 0:
		s.define(next.Text)
	case found&includes != 0 && len(tokens) > 1:
		s.file(s.files.Source(strings.Trim(parse.SpanOf(tokens[1:]).Text(), "'\"`"), span.File), depth+1)
	case word == "%if" || word == "%ifdef" || word == "%ifidn" || word == "%ifndef" || word == ".if" || word == ".ifdef":
		s.conditionals++
	case word == "%endif" || word == ".endif":
		s.conditionals = max(s.conditionals-1, 0)
	case s.StatedBits == 0 && s.conditionals == 0:
		if word == "bits" {
			word, span = "use"+next.Text, parse.SpanOf(tokens[:min(len(tokens), 2)])
		}
		s.StatedBits, s.Stated = map[string]int{"use32": 32, ".code32": 32, "use64": 64, ".code64": 64}[word], span
	}
}

func (s *Survey) noteWide(span source.Span) {
	if s.Wide.File == nil {
		s.Wide = span
	}
}

func (s *Survey) operands(tokens []parse.Token) {
	// What follows a word in another script is prose, and names no register.
	if prose := slices.IndexFunc(tokens, func(t parse.Token) bool { return t.Kind == parse.Word && t.Text[0] >= 0x80 }); prose > 1 &&
		!s.Whole && tokens[prose-1].Kind != parse.Punct && !s.fragment.Defined[tokens[prose].Text] {
		tokens = tokens[:prose]
	}
	isATT := false
	for i := 1; i < len(tokens); i++ {
		t, before := tokens[i], tokens[i-1]
		isATT = isATT || before.Is("$") && before.Spaced && !t.Spaced && t.Kind != parse.Punct && s.nasm+s.nasmData == 0
		if t.Kind != parse.Word || len(t.Text) > 7 {
			continue
		}
		word := t.Lower()
		switch r := x86.RegNamed(word); {
		case r != x86.NoReg && before.Is("%"):
			isATT = true
			s.register(r, t.Span, i > 1 && tokens[i-2].Is("("))
		case r != x86.NoReg && (s.att <= s.intel || !s.Whole || s.intelSyntax) && tokens[0].Text[0] != '.':
			s.intel++
			s.register(r, t.Span, before.Is("["))
			if r == x86.RIP {
				s.gnuIntel++
			}
		case before.Is("@") && (word == "plt" || word == "got") && s.att == 0,
			word == "ptr" && parse.SizeKeyword(before) != 0, word == "offset" && i+1 < len(tokens) && tokens[i+1].Kind == parse.Word:
			s.gnuIntel++
		case i+1 < len(tokens) && (parse.SizeKeyword(t) != 0 && tokens[i+1].Is("[") || word == "rel" && before.Is("[")):
			s.nasm++
		}
	}
	if isATT {
		s.att++
	}
}

func (s *Survey) register(r x86.Reg, span source.Span, inAddress bool) {
	if r.Needs64() {
		s.noteWide(span)
	}
	full := r.Class() == x86.General && r.Size() >= 4
	s.Narrow = s.Narrow || r == x86.ESP || r == x86.EBP || inAddress && r.Size() == 4
	s.fragment.Registers |= x86.SetOf(r)
	s.fragment.NamesFullRegister = s.fragment.NamesFullRegister || full
	s.fragment.NamesFullPointer = s.fragment.NamesFullPointer || full && (r.Is(x86.RSP) || r.Is(x86.RBP))
}
