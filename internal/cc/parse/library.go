package parse

import (
	"maps"
	"slices"
	"strings"

	"stackglass/internal/abi"
	"stackglass/internal/cc/cpp"
	"stackglass/internal/cc/sema"
	"stackglass/internal/ctype"
	"stackglass/internal/libcdecl"
	"stackglass/internal/source"
)

// library answers what the built-in headers would have declared, for a file that does not include them.
// Most files never ask, so all of it is worked out on demand.
type library struct {
	tokens  []cpp.Token
	options Options
	headers map[string]string        // by the names that they declare
	parsed  map[string]*sema.Checker // by header
	unread  []string                 // the headers that are not yet in headers
	called  map[string]bool
}

// commonHeaders come first, since some names are in several.
var commonHeaders = []string{"stdio.h", "stdlib.h", "string.h", "math.h", "ctype.h", "stdarg.h", "stddef.h", "stdint.h", "limits.h", "time.h"}

// homes are the headers to name for what several declare, or that they take from one which is not for programs.
var homes = map[string]string{
	"va_list": "stdarg.h", "NULL": "stddef.h", "size_t": "stddef.h", "wchar_t": "stddef.h", "FILE": "stdio.h", "ssize_t": "sys/types.h",
	"off_t": "sys/types.h", "time_t": "time.h", "clock_t": "time.h", "struct timespec": "time.h", "SEEK_SET": "stdio.h", "SEEK_CUR": "stdio.h",
	"SEEK_END": "stdio.h",
}

func (l *library) header(name string) string {
	if l.headers == nil {
		l.headers, l.unread = maps.Clone(homes), slices.Concat(commonHeaders, libcdecl.Headers())
	}
	for ; l.headers[name] == "" && len(l.unread) > 0; l.unread = l.unread[1:] {
		if l.index(l.unread[0], l.unread[0]); l.unread[0] == "stdint.h" {
			l.index("bits/exact.h", "stdint.h")
		}
	}
	return l.headers[name]
}

// index notes the names that a header declares. The built-in ones keep each declaration's name on its first or last line.
func (l *library) index(file, header string) {
	text, _ := libcdecl.Header(file)
	for line := range strings.Lines(text) {
		for _, name := range declaredNames(line) {
			if l.headers[name] == "" {
				l.headers[name] = header
			}
		}
	}
}

func declaredNames(line string) []string {
	words := func(text string) []string {
		return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" *,;()[]{}\r\n", r) })
	}
	last := func(list []string) []string { return list[max(len(list)-1, 0):] }
	head, _, isFunction := strings.Cut(line, "(")
	switch {
	case strings.HasPrefix(line, "#define "):
		return words(line)[1:2]
	case line[0] == '#' || line[0] == ' ' || line[0] == '\t' || line[0] == '/':
		return nil
	case strings.HasPrefix(line, "struct ") && strings.Contains(line, "{"):
		return []string{"struct " + words(line)[1]}
	case isFunction:
		return last(words(head))
	}
	var names []string
	for declarator := range strings.SplitSeq(line[strings.LastIndexByte(line, '}')+1:], ",") {
		declarator, _, _ = strings.Cut(declarator, "[")
		names = append(names, last(words(declarator))...)
	}
	return slices.DeleteFunc(names, func(name string) bool { return keywords[name].class != other })
}

func (l *library) prototype(function string) *ctype.Type {
	if l.called == nil {
		l.survey()
	}
	if !l.called[function] || l.header(function) == "" {
		return nil
	}
	header := l.header(function)
	if l.parsed[header] == nil {
		l.parsed[header] = l.parse(header)
	}
	if t := l.parsed[header].TypeOf(function); t != nil && t.Kind == ctype.Function {
		return t
	}
	return nil
}

// parse reads a header, without the prototypes that the file has no use for.
func (l *library) parse(header string) *sema.Checker {
	whole, _ := libcdecl.Header(header)
	var text strings.Builder
	for line := range strings.Lines(whole) {
		if names := declaredNames(line); len(names) != 1 || !strings.HasSuffix(line, ");\n") || strings.HasPrefix(line, "typedef") || l.called[names[0]] {
			text.WriteString(line)
		}
	}
	convention := l.options.Convention
	tokens, _ := cpp.Preprocess(source.NewFile(header, text.String()), cpp.Options{Bits: convention.Bits, Win64: convention == abi.Win64})
	p := newParser(tokens, l.options)
	p.translationUnit()
	return p.c
}

// survey finds the functions that the file calls and does not define, even further down.
func (l *library) survey() {
	l.called, l.parsed = map[string]bool{}, map[string]*sema.Checker{}
	var defined []string
	depth, outermost := 0, ""
	for i := 1; i < len(l.tokens); i++ {
		switch before := &l.tokens[i-1]; l.tokens[i].Text {
		case "(":
			if depth++; classOf(before) == name && depth == 1 {
				outermost = before.Text
			}
			l.called[strings.TrimPrefix(before.Text, "__builtin_")] = true
		case "{":
			if depth++; depth == 1 && (before.Text == ")" || before.Text == ";") {
				defined = append(defined, outermost)
			}
		case ")", "}":
			depth = max(depth-1, 0)
		}
	}
	for _, function := range defined {
		delete(l.called, function)
	}
}
