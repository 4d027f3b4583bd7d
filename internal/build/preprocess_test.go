package build_test

import (
	"testing"

	"stackglass/internal/build"
)

func TestCapitalSFilesGoThroughTheCPreprocessor(t *testing.T) {
	const text = `#include <sys/syscall.h> | #include "status.h" | .globl _start | _start: # if only in a comment | ` +
		`#ifdef __x86_64__ | mov $SYS_exit, %rax | mov $STATUS, %edi | syscall | ` +
		`#else | mov $SYS_exit, %eax | mov $STATUS, %ebx | int $0x80 | #endif`
	for bits, wantLine := range map[int]int{0: 6, 32: 10, 64: 6} {
		options := build.Options{Bits: bits, Defines: []string{"BASE=40"}, ReadFile: filesOf(map[string]string{"status.h": "#define STATUS (BASE + 2)"})}
		p := mustBuild(t, options, file("a.S", text))
		expect(t, "status", run(t, p).Outcome().Status, 42)
		expect(t, "first line", p.Lines[0].Span.Line(), wantLine)
	}
	expect(t, "a .s file", keys(diagnose(build.Options{}, file("a.s", "#error | .globl main | main: ret"))), "")
}
