// Package testtool lets tests use the real tools and the real processor as judges.
package testtool

import (
	"os"
	"os/exec"
	"runtime"
	"testing"
)

// Need skips the test unless this is x86-64 Linux with every tool installed.
// Under CI=true it fails instead, so that a comparison cannot go quietly missing.
func Need(t testing.TB, tools ...string) {
	t.Helper()
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		Missing(t, "x86-64 Linux")
	}
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil {
			Missing(t, tool)
		}
	}
}

// NeedGCC32 is Need for a gcc that can link 32-bit programs.
func NeedGCC32(t testing.TB) {
	t.Helper()
	Need(t, "gcc")
	if exec.Command("gcc", "-m32", "-shared", "-x", "c", "-include", "stdio.h", os.DevNull, "-o", t.TempDir()+"/probe").Run() != nil {
		Missing(t, "gcc with 32-bit libraries (gcc-multilib)")
	}
}

// Missing skips the test for want of something, or fails it under CI=true.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf("needs %s", what)
	}
	t.Skipf("needs %s", what)
}

// Run runs a command in dir and returns its output. The test fails if the command does.
func Run(t testing.TB, dir, name string, args ...string) []byte {
	t.Helper()
	command := exec.Command(name, args...)
	command.Dir = dir
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, output)
	}
	return output
}
