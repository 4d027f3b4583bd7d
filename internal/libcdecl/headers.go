package libcdecl

import (
	"embed"
	"io/fs"
	"strings"
)

//go:embed include
var headers embed.FS

// Header returns the text of a built-in header, such as stdio.h or sys/stat.h.
func Header(name string) (text string, ok bool) {
	var lines strings.Builder
	eachLine(name, func(line, _ string) { lines.WriteString(line) })
	return lines.String(), lines.Len() > 0
}

// realType stands for each of realTypes in a prototype of math.h.
const realType = "__real"

var realTypes = [...]struct{ name, suffix string }{{"double", ""}, {"float", "f"}, {"long double", "l"}}

// eachLine visits a header's lines. A prototype of math.h comes once for each type, with the suffix that its name then has.
func eachLine(header string, visit func(line, suffix string)) {
	data, _ := headers.ReadFile("include/" + header) // one that is not there has no lines
	for line := range strings.Lines(strings.ReplaceAll(string(data), "\r", "")) {
		if header != "math.h" || !isPrototype(line) {
			visit(line, "")
			continue
		}
		for _, t := range realTypes {
			visit(strings.ReplaceAll(strings.Replace(line, "(", t.suffix+"(", 1), realType, t.name), t.suffix)
		}
	}
}

// isPrototype reports whether a line of a built-in header declares a function.
func isPrototype(line string) bool {
	return strings.HasSuffix(line, ");\n") && line[0] != '#' && !strings.HasPrefix(line, "typedef")
}

// Headers lists the headers that a program may include. Those under bits/ are only for the others.
func Headers() []string {
	top, _ := fs.Glob(headers, "include/*.h")
	system, _ := fs.Glob(headers, "include/sys/*.h")
	var names []string
	for _, path := range append(top, system...) {
		names = append(names, strings.TrimPrefix(path, "include/"))
	}
	return names
}
