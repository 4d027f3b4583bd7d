package build_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"stackglass/internal/build"
)

// numbered returns count lines made from format, which is given each number and the next.
func numbered(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format+"\n", i, i+1)
	}
	return text.String()
}

func TestLimitsAreNamed(t *testing.T) {
	options := build.Options{ReadFile: filesOf(map[string]string{"self.inc": "%include 'self.inc'", "self.s": `.include "self.s"`})}
	for _, c := range [][2]string{
		{inNASM + "%include 'self.inc'", "depth-limit"},
		{inATT + `.include "self.s"`, "depth-limit"},
		{inATT + ".macro m | m | .endm | m", "depth-limit"},
		{inNASM + "%rep 1<<60 | ; nothing | %endrep", "expansion-limit"},
		{inATT + ".rept 1<<30 | .rept 1<<30 | .endr | .endr", "expansion-limit"},
		{inATT + `.macro m a | m \a\a | .endm | m a`, "line-limit"},
		{inNASM + numbered(40, "%%define d%d d%[2]d d%[2]d") + "d0", "expansion-limit"},
		{inNASM + "db 1<<40 dup (0)", "expansion-limit"},
		{inNASM + "times 1<<40 db 1", "too-big"},
		{inNASM + "times 1<<29 db 1", "too-big"},
		{inNASM + "section .bss | resq 1<<29", "too-big"},
		{inNASM + "resb n | n equ 1<<62", "too-big"},
		{inATT + ".zero 1<<29", "too-big"},
		{inATT + ".comm a, 1<<30 | .comm b, 1<<30", "too-big"},
		{inNASM + "db " + strings.Repeat("1,", 1<<20), "line-limit"},
		{inATT + ".p2align 40", "bad-alignment"},
		{inNASM + "a: times 1 - (b - a) nop | b:", "unsettled"},
		{inNASM + "push " + strings.Repeat("(", 5000), "expression-limit"},
		{inNASM + "push e0 | " + numbered(300, "e%d equ e%[2]d + e%[2]d") + "e300 equ 0", "circular"},
	} {
		expect(t, c[0][:min(len(c[0]), 120)], keys(diagnose(options, file("big.txt", c[0]))), c[1])
	}
	expect(t, "errors", len(diagnose(options, file("bad.txt", numbered(1000, "move %d, %d")))), 31)
}

// Each jump is pushed out of reach only when the next one grows, which would take a pass for each.
func chainOfJumps(count int) string {
	return inATT + numbered(count, "jz .L%[2]d | .skip 4, 0x90 | .L%[1]d: .skip 117, 0x90") + fmt.Sprintf(".skip 200, 0x90 | .L%d: ret", count)
}

func TestALongChainOfJumpsSettles(t *testing.T) {
	p := mustBuild(t, build.Options{}, file("chain.s", chainOfJumps(2000)))
	expect(t, "size of the first jump", p.Lines[0].Size, 6)
}

func BenchmarkBuild(b *testing.B) {
	for _, c := range []struct{ name, text string }{
		{"small", inNASM + "push ebp | mov ebp, esp | mov eax, [x] | leave | ret"},
		{"nasm-50000", inNASM + numbered(10000, "l%d: mov eax, [ebp+8] | add eax, [x] | cmp eax, 5 | jne l%d | call main") + "l10000: ret"},
		{"gas-50000", inATT + numbered(10000, ".L%d: movl 8(%%ebp), %%eax | addl x, %%eax | cmpl $5, %%eax | jne .L%d | call main") + ".L10000: ret"},
		{"chain-50000", chainOfJumps(16667)},
	} {
		input := file("bench.txt", c.text)
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				mustBuild(b, build.Options{}, input)
			}
		})
	}
}

// fuzz checks that any text gives a program or errors, and that all that points into the text is in range.
func fuzz(f *testing.F, syntax, pattern string) {
	paths, _ := filepath.Glob(pattern)
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		for part := range strings.SplitSeq(string(text), "\n\n") {
			f.Add(part, false)
			for line := range strings.Lines(part) {
				f.Add(line, true)
			}
		}
	}
	for _, c := range fragments {
		f.Add(string(file("", c.text).Data), false)
	}
	for _, c := range mistakes {
		f.Add(string(file("", strings.NewReplacer("«", "", "»", "").Replace(c.text)).Data), false)
	}
	f.Fuzz(func(t *testing.T, text string, whole bool) {
		if whole {
			text = string(file("", map[string]string{"gas": inATT}[syntax]+map[string]string{"nasm": inNASM}[syntax]).Data) + text
		}
		for _, d := range diagnose(build.Options{Syntax: syntax}, build.Input{Name: "fuzz", Data: []byte(text)}) {
			if d.Message.IsZero() || d.Span.File != nil && (d.Span.Start > d.Span.End || d.Span.End > len(d.Span.File.Text)) {
				t.Errorf("bad diagnostic %+v", d)
			}
		}
	})
}

func FuzzNASM(f *testing.F)    { fuzz(f, "nasm", "../asm/testdata/*.asm") }
func FuzzGNU(f *testing.F)     { fuzz(f, "gas", "../asm/testdata/*.s") }
func FuzzAnyText(f *testing.F) { fuzz(f, "", "") }
