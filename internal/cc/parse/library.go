package parse

import (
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
	own     map[string]bool          // the functions that the file defines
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
	if home := homes[name]; home != "" {
		return home
	}
	if l.headers == nil {
		l.headers = map[string]string{}
		for _, header := range slices.Concat(commonHeaders, libcdecl.Headers()) {
			l.index(header, header)
		}
		l.index("bits/exact.h", "stdint.h")
	}
	return l.headers[name]
}

// index notes the names that a header declares. The built-in ones keep each declaration's name on its first or last line.
func (l *library) index(file, header string) {
	text, _ := libcdecl.Header(file)
	for line := range strings.Lines(text) {
		for _, name := range declaredNames(strings.TrimRight(line, "\r\n")) {
			if l.headers[name] == "" {
				l.headers[name] = header
			}
		}
	}
}

func declaredNames(line string) []string {
	words := func(text string) []string {
		return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" *,;()[]{}", r) })
	}
	last := func(list []string) []string { return list[max(len(list)-1, 0):] }
	head, _, isFunction := strings.Cut(line, "(")
	switch {
	case strings.HasPrefix(line, "#define "):
		return words(line)[1:2]
	case line == "" || line[0] == '#' || line[0] == ' ' || line[0] == '\t' || line[0] == '/':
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

func (l *library) prototype(name string) *ctype.Type {
	if !libcdecl.IsFunction(name) || l.definesItself(name) || l.header(name) == "" {
		return nil
	}
	header := l.header(name)
	if l.parsed[header] == nil {
		file := source.NewFile(header, "#include <"+header+">\n")
		tokens, _ := cpp.Preprocess(file, cpp.Options{Bits: l.options.Convention.Bits, Win64: l.options.Convention == abi.Win64})
		p := newParser(tokens, l.options)
		p.translationUnit()
		l.parsed[header] = p.c
	}
	if t := l.parsed[header].TypeOf(name); t != nil && t.Kind == ctype.Function {
		return t
	}
	return nil
}

// definesItself reports whether the program has a function of its own with this name, even further down.
func (l *library) definesItself(function string) bool {
	if l.own == nil {
		l.own, l.parsed = map[string]bool{}, map[string]*sema.Checker{}
		depth, candidate := 0, ""
		for i := 1; i < len(l.tokens); i++ {
			switch before := &l.tokens[i-1]; l.tokens[i].Text {
			case "(":
				if depth++; depth == 1 && classOf(before) == name {
					candidate = before.Text
				}
			case "{":
				if depth++; depth == 1 && (before.Text == ")" || before.Text == ";") {
					l.own[candidate] = true
				}
			case ")", "}":
				depth = max(depth-1, 0)
			}
		}
	}
	return l.own[function]
}
