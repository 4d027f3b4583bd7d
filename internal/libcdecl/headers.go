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
	data, err := headers.ReadFile("include/" + name)
	if name == "math.h" {
		return forEachRealType(string(data)), true
	}
	return string(data), err == nil
}

// realType stands for each of realTypes in a prototype of math.h.
const realType = "__real"

var realTypes = [...]struct{ name, suffix string }{{"double", ""}, {"float", "f"}, {"long double", "l"}}

func forEachRealType(header string) string {
	var text strings.Builder
	for line := range strings.Lines(header) {
		if !isPrototype(line) {
			text.WriteString(line)
			continue
		}
		for _, t := range realTypes {
			text.WriteString(strings.ReplaceAll(strings.Replace(line, "(", t.suffix+"(", 1), realType, t.name))
		}
	}
	return text.String()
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
