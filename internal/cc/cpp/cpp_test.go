package cpp

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"stackglass/internal/i18n"
	"stackglass/internal/source"
)

func withFiles(path string) ([]byte, error) {
	switch path {
	case "mine.h":
		return []byte("#define N 4\n# a comment\nnop # and another\nnop\n"), nil
	case "self.h":
		return []byte(`#include "self.h"`), nil
	case "locked.h":
		return nil, fs.ErrPermission
	case "cp949.h":
		return []byte("\"\xc7\xd1\""), nil
	}
	return nil, fs.ErrNotExist
}

func run(text string) ([]Token, source.Diagnostics) {
	return Preprocess(source.NewFile("a.c", text), Options{Bits: 32, ReadFile: withFiles})
}

func TestDiagnostics(t *testing.T) {
	doubling := func(first, step string) string {
		text := first
		for i := range 60 {
			text += fmt.Sprintf(step, i+1, i)
		}
		return text
	}
	for _, c := range []struct{ text, id, at, fix string }{
		{"#include <studio.h>", "missing-header", "<studio.h>", "<stdio.h>"},
		{"#include <Stdio.h>", "missing-header", "<Stdio.h>", "<stdio.h>"},
		{"#include <stdio>", "missing-header", "<stdio>", "<stdio.h>"},
		{"#include <mine.h>", "missing-header", "<mine.h>", `#include "mine.h"`},
		{`#include "lost.h"`, "missing-header", `"lost.h"`, "-I"},
		{`#include "locked.h"`, "unreadable-header", `"locked.h"`, ""},
		{"#include <iostream>", "cplusplus-header", "<iostream>", "printf"},
		{"#include <cstdio>", "cplusplus-header", "<cstdio>", "<stdio.h>"},
		{"#include <string>", "cplusplus-header", "<string>", "<string.h>"},
		{"#include <Windows.h>", "windows-header", "<Windows.h>", "Sleep"},
		{"#include <complex.h>", "unsupported-header", "<complex.h>", ""},
		{"#include stdio.h", "bad-include", "#include stdio.h", "<stdio.h>"},
		{"#include <stdio.h", "bad-include", "#include <stdio.h", "<stdio.h>"},
		{"#include “stdio.h”", "curly-quotes", "“stdio.h”", `"`},
		{"#include <stdio.h>;", "extra-tokens", ";", ""},
		{"#inculde <stdio.h>", "unknown-directive", "#inculde", "#include"},
		{"# adds two numbers", "unknown-directive", "# adds", "//"},

		{"puts(“hi, you”);", "curly-quotes", "“hi, you”", `"`},
		{`puts("hi”);`, "curly-quotes", `"hi”);`, `"`},
		{"c = ‘a’;", "curly-quotes", "‘a’", "'"},
		{"puts(\"hi);\r\n", "open-string", `"hi);`, `\n`},
		{`c = '\';`, "open-character", `'\';`, "'"},
		{"#if 1\n/* never", "open-comment", "/*", "*/"},
		{"int a；", "look-alike", "；", ";"},
		{"a – 1", "look-alike", "–", "-"},
		{"int \xc7\xd1\xb1\xdb;", "not-utf8", "\xc7\xd1\xb1\xdb", "--encoding"},
		{"a \x01", "invisible", "\x01", ""},
		{"a @ b", "stray", "@", ""},

		{"#define", "needs-name", "#define", ""},
		{"#define defined", "reserved-name", "defined", ""},
		{"#define A 1\n#define A 1\n#define A 2", "redefined", "A", "#undef A"},
		{"#define N 10;", "part-of-macro", ";", "#define N 10"},
		{"#define N = 10", "part-of-macro", "=", "#define N 10"},
		{"#define f(int a) a", "bad-parameters", "a", "without types"},
		{"#define f(a,", "bad-parameters", ",", ""},
		{"#define f(..., a)", "bad-parameters", ",", ""},
		{"#define f(a, a)", "duplicate-parameter", "a", ""},
		{"#define f(a) a ##", "paste-at-end", "##", ""},
		{"#define f(a) #b", "quote-needs-parameter", "#", ""},
		{"#define f(...) __VA_OPT__(", "bad-va-opt", "__VA_OPT__", ""},
		{"#define f(a) a ## +\nf(b)", "bad-paste", "f(b)", "##"},
		{"#define f(a, b)\nf(1)", "argument-count", "f(1)", ""},
		{"#define f(a)\nf({1, 2})", "argument-count", "f({1, 2})", "parentheses"},
		{"#define f(a, b, ...)\nf(1)", "too-few-arguments", "f(1)", ""},
		{"#define f(a)\nf(1;", "open-call", "f", ")"},

		{"#ifdef A\nx", "open-if", "#ifdef A", "#endif"},
		{"#endif", "no-if", "#endif", ""},
		{"#if 1\n#else\n#elif 1\n#endif", "after-else", "#elif 1", ""},
		{"#if 1\n#else if 2\n#endif", "else-if", "#else if 2", ""},
		{"#if\n#endif", "condition-ends", "if", ""},
		{"#if (1\n#endif", "condition-ends", "1", ""},
		{"#if A = 1\n#endif", "condition-token", "=", "=="},
		{"#if sizeof(int)\n#endif", "condition-token", "(", "sizeof"},
		{"#if 1.5\n#endif", "not-an-integer", "1.5", ""},
		{"#if 99999999999999999999\n#endif", "number-too-large", "99999999999999999999", ""},
		{"#if 1 % 0\n#endif", "division-by-zero", "%", ""},
		{"#if defined\n#endif", "bad-defined", "defined", ""},
		{"#if __has_include\n#endif", "needs-operand", "__has_include", ""},
		{"_Pragma(1)", "needs-string", "_Pragma", ""},
		{"#line x", "bad-line", "#line x", ""},
		{"#error don't", "user-error", "#error don't", ""},
		{"#warning old", "user-warning", "#warning old", ""},

		{`#include "self.h"`, "include-limit", `"self.h"`, "#pragma once"},
		{doubling("#define m0 x\n", "#define m%d m%d m%[2]d\n") + "m60", "expansion-limit", "m60", ""},
		{doubling("#define m0\n", "#define m%d m%d m%[2]d\n") + "m60", "expansion-limit", "m60", ""},
		{doubling("#define c(a) a##a\n#define m0(a) a\n#define d(a) c(a)\n", "#define m%d(a) m%d(d(a))\n") + "m60(x)", "expansion-limit", "m60", ""},
		{doubling("#define m0\n", "#define m%d m%d m%[2]d\n") + strings.Repeat("m17 ", 100), "token-limit", "m17", ""},
		{"#define f(a) a\n" + strings.Repeat("f(", 300) + strings.Repeat(")", 300), "nesting-limit", "", ""},
		{"#if " + strings.Repeat("-(", 1000), "nesting-limit", "", ""},
	} {
		_, diagnostics := run(c.text)
		if len(diagnostics) != 1 {
			t.Errorf("%.60q: got %d diagnostics, want only %s:\n%v", c.text, len(diagnostics), c.id, diagnostics)
			continue
		}
		d := diagnostics[0]
		if fix := d.Fix.Error(); d.Message.ID != "cpp."+c.id || c.at != "" && d.Span.Text() != c.at || !strings.Contains(fix, c.fix) {
			t.Errorf("%.60q: got %s at %q with fix %q, want %s at %q with %q", c.text, d.Message.ID, d.Span.Text(), fix, c.id, c.at, c.fix)
		}
		for _, language := range []i18n.Language{i18n.English, i18n.Korean} {
			if text := i18n.NewPrinter(language).Text(d.Message) + i18n.NewPrinter(language).Text(d.Fix); strings.Contains(text, "<no value>") {
				t.Errorf("%s lacks a value: %s", c.id, text)
			}
		}
	}
}

func TestErrorsStopAtTheLimitButWarningsDoNot(t *testing.T) {
	if _, diagnostics := run(strings.Repeat("@", 1000)); len(diagnostics) != maxDiagnostics+1 {
		t.Errorf("got %d errors", len(diagnostics))
	}
	tokens, diagnostics := run(strings.Repeat("#warning\n", 1000) + "@ end")
	if !diagnostics.HasErrors() || !slices.Equal(texts(tokens), []string{"end"}) {
		t.Errorf("got %q after %d diagnostics", texts(tokens), len(diagnostics))
	}
}

func TestUntidyFilesGiveTheTokensOfTidyOnes(t *testing.T) {
	const tidy = "#define ADD(a, b) \\\n a + b // sum\n#if 1\nint 합 = ADD(1, 2); /* c */\n#endif\n"
	want := []string{"int", "합", "=", "1", "+", "2", ";"}
	for name, text := range map[string]string{
		"CRLF":               strings.ReplaceAll(tidy, "\n", "\r\n"),
		"CR":                 strings.ReplaceAll(tidy, "\n", "\r"),
		"no final newline":   strings.TrimSpace(tidy),
		"non-breaking space": strings.ReplaceAll(tidy, " ", "\u00a0"),
		"full-width space":   strings.ReplaceAll(tidy, " ", "\u3000"),
		"zero-width space":   strings.ReplaceAll(tidy, "\n", "\u200b\n"),
		"CP949 in comments":  strings.NewReplacer("sum", "\xc7\xd5", "/* c", "/* \xb0").Replace(tidy),
		"escaped name":       strings.ReplaceAll(tidy, "합", `\ud569`),
	} {
		if tokens, diagnostics := run(text); !slices.Equal(texts(tokens), want) || len(diagnostics) > 0 {
			t.Errorf("%s: got %q %v", name, texts(tokens), diagnostics)
		}
	}
}

func TestHeadersAreDecodedOnlyOnRequest(t *testing.T) {
	for encoding, want := range map[string]string{"": "\"\xc7\xd1\"", "euc-kr": `"한"`} {
		tokens, _ := Preprocess(source.NewFile("a.c", `#include "cp949.h"`), Options{ReadFile: withFiles, Encoding: encoding})
		if tokens[0].Text != want {
			t.Errorf("%q: got %q", encoding, tokens[0].Text)
		}
	}
}

func TestTokensSayWhereTheUserWroteThem(t *testing.T) {
	tokens, _ := run("#include <stdbool.h>\n#define INC(a) a + ONE\n#define ONE 1\nbool fi\\\nrst INC( x )")
	var got []string
	for _, token := range tokens {
		got = append(got, fmt.Sprintf("%s %q macro=%t system=%t", token.Text, token.Span.Text(), token.FromMacro, token.IsSystem))
	}
	want := []string{
		`_Bool "bool" macro=true system=true`, `first "fi\\\nrst" macro=false system=false`, `x "x" macro=false system=false`,
		`+ "INC( x )" macro=true system=false`, `1 "INC( x )" macro=true system=false`, ` "" macro=false system=false`,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAssemblyKeepsItsLines(t *testing.T) {
	const text = `#include "mine.h"
#define SAVE(r) push %r; \
	push $N
# don't mind this comment
#ifdef __ASSEMBLER__
main:	SAVE(ebx) /* two
	lines */
	jmp  1f # back
#endif
	.ascii "N"
`
	const want = "nop; nop\n\n\n\n\nmain: push %ebx; push $4\n\n\tjmp  1f # back\n\n\t.ascii \"N\"\n"
	file, diagnostics := Assembly(source.NewFile("a.S", text), Options{Bits: 32, ReadFile: withFiles})
	if file.Text != want || len(diagnostics) > 0 {
		t.Errorf("got %q %v\nwant %q", file.Text, diagnostics, want)
	}
}

func FuzzPreprocess(f *testing.F) {
	paths, _ := filepath.Glob("testdata/*.c")
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		for paragraph := range strings.SplitSeq(string(text), "\n\n") {
			f.Add(paragraph)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		tokens, diagnostics := run(text)
		for i, token := range tokens {
			if token.Kind >= Stray || (token.Kind == EOF) != (i == len(tokens)-1) {
				t.Fatalf("token %d of %d is %+v", i, len(tokens), token)
			}
			_ = token.Span.Text() // panics if it is not in its file
		}
		for _, d := range diagnostics {
			_ = d.Span.Text()
		}
		file := source.NewFile("a.S", text)
		if result, _ := Assembly(file, Options{ReadFile: withFiles}); result.LineCount() != file.LineCount() {
			t.Fatalf("%d lines of assembly became %d", file.LineCount(), result.LineCount())
		}
	})
}

func benchmark(b *testing.B, text string) {
	b.ReportAllocs()
	for b.Loop() {
		if _, diagnostics := run(text); len(diagnostics) > 0 {
			b.Fatal(diagnostics)
		}
	}
}

func BenchmarkThreeHeaders(b *testing.B) {
	benchmark(b, "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n")
}

func Benchmark20000Lines(b *testing.B) {
	benchmark(b, "#define MAX(a, b) ((a) > (b) ? (a) : (b))\n"+
		strings.Repeat("int f(int a, int b) {\n\tint total = a * 31 + b; // mix\n\treturn MAX(total, g(a, \"text\"));\n}\n", 5000))
}
