package libcdecl

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestDeclarationsComeFromTheHeaders(t *testing.T) {
	for _, want := range []Function{
		{"printf", "printf", "stdio.h", Int, []Parameter{{"format", String}}, true},
		{"__isoc99_scanf", "scanf", "", Int, []Parameter{{"format", String}}, true},
		{"index", "strchr", "strings.h", Pointer, []Parameter{{"text", String}, {"c", Character}}, false},
		{"write", "write", "unistd.h", Long, []Parameter{{"fd", Int}, {"buf", Buffer}, {"count", UnsignedLong}}, false},
		{"atexit", "atexit", "stdlib.h", Int, []Parameter{{"function", Pointer}}, false},
		{"abort", "abort", "stdlib.h", Void, nil, false},
		{"modf", "modf", "math.h", Double, []Parameter{{"x", Double}, {"whole", Pointer}}, false},
		{"ceill", "ceil", "math.h", LongDouble, []Parameter{{"x", LongDouble}}, false},
	} {
		if diff := cmp.Diff(&want, Lookup(want.Name)); diff != "" {
			t.Error(diff)
		}
	}
}

// Parse takes a type that it does not know for void.
func TestEveryResultTypeIsKnown(t *testing.T) {
	for _, header := range Headers() {
		eachLine(header, func(line, _ string) {
			if isPrototype(line) && Parse(strings.TrimSuffix(line, ";\n")).Result == Void && !strings.HasPrefix(strings.TrimPrefix(line, "_Noreturn "), "void ") {
				t.Errorf("%s: %s", header, line)
			}
		})
	}
}

func TestEveryErrorHasItsMacro(t *testing.T) {
	text, _ := Header("errno.h")
	for e := EPERM; int(e) < len(errnos); e++ {
		if line := fmt.Sprintf("#define %s %d\n", e.Name(), e); e.known() && !strings.Contains(text, line) {
			t.Errorf("errno.h lacks %s", line)
		}
	}
}
