package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"
)

// build is one program, built one way and run natively.
type build struct {
	Name     string
	Assembly string // the file for stackglass
	Input    []byte
	Native   result
	Problem  string // why there is no native result

	source string
	flags  []string
}

type result struct {
	Output, Errors []byte
	Status         int // as a shell gives it
	TimedOut       bool
	CPU            time.Duration
}

// build keys the cache on the file alone, so empty the cache after changing what that includes.
func (c *comparison) build(path string, flags []string, timeout time.Duration) (*build, error) {
	b := &build{Name: strings.Join(append([]string{path}, flags...), " ")}
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	b.source, b.flags = path, flags
	source, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	b.Input, _ = os.ReadFile(strings.TrimSuffix(path, filepath.Ext(path)) + ".in") // most have none
	key := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %q", path, source, b.Input, c.compiler, flags))
	stem := filepath.Join(c.cache, fmt.Sprintf("%x", key[:8]))
	if saved, err := os.ReadFile(stem + ".json"); err == nil && json.Unmarshal(saved, b) == nil {
		return b, nil
	}

	defer os.Remove(stem)
	if b.Assembly, err = c.buildNative(path, source, flags, stem); err != nil {
		b.Problem = firstLines(err.Error())
		return b, nil
	}
	if b.Native, err = run(b.Input, timeout, stem); err != nil {
		return nil, err
	}
	if b.Native.TimedOut {
		b.Problem = "the native program does not end"
	}
	saved, err := json.Marshal(b)
	if err != nil {
		return nil, err
	}
	return b, os.WriteFile(stem+".json", saved, 0o644)
}

var (
	names64Bits = regexp.MustCompile(`(?i)\b(r[abcd]x|r[sd]i|r[sbi]p|r(8|9|1[0-5])[dwb]?|syscall|bits\s+64)\b`)
	hasOwnStart = regexp.MustCompile(`(?m)^\s*_start\b`)
)

// buildNative makes the executable, and returns the assembly that it came from.
func (c *comparison) buildNative(path string, source []byte, flags []string, executable string) (assembly string, err error) {
	folder := filepath.Dir(path)
	if filepath.Ext(path) == ".c" {
		assembly = executable + ".s"
		if err := tool(folder, c.compiler, slices.Concat(flags, []string{"-w", "-S", path, "-o", assembly})...); err != nil {
			return "", err
		}
		link := func(input string) error {
			return tool(folder, c.compiler, slices.Concat(flags, []string{"-w", input, "-lm", "-o", executable})...)
		}
		if link(assembly) == nil {
			return assembly, nil
		}
		return assembly, link(path) // clang cannot read back all the Intel syntax that it prints
	}

	bits, input := "32", path
	if names64Bits.Match(source) {
		bits = "64"
	}
	if filepath.Ext(path) == ".asm" {
		input = executable + ".o"
		defer os.Remove(input)
		if err := tool(folder, "nasm", "-felf"+bits, path, "-o", input); err != nil {
			return "", err
		}
	}
	link := []string{"-m" + bits, "-no-pie", input, "-Wl,--as-needed", "-lm", "-o", executable}
	if hasOwnStart.Match(source) {
		link = append(link, "-nostartfiles")
	}
	return path, tool(folder, c.compiler, link...)
}

func tool(folder, name string, args ...string) error {
	command := exec.Command(name, args...)
	command.Dir = folder
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", name, err, output)
	}
	return nil
}

// run runs a program in an empty folder. An error means that it could not be started.
func run(input []byte, timeout time.Duration, name string, args ...string) (result, error) {
	folder, err := os.MkdirTemp("", "compare")
	if err != nil {
		return result{}, err
	}
	defer os.RemoveAll(folder)
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	var output, errors capped
	command := exec.CommandContext(ctx, name, args...)
	command.Dir, command.Stdin, command.Stdout, command.Stderr = folder, bytes.NewReader(input), &output, &errors
	command.WaitDelay = time.Second
	if err := command.Run(); command.ProcessState == nil {
		return result{}, err
	}
	state := command.ProcessState
	r := result{output, errors, state.ExitCode(), ctx.Err() != nil, state.UserTime()}
	if status, ok := state.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		r.Status = 128 + int(status.Signal())
	}
	return r, nil
}

// capped keeps the start of what an endless loop prints.
type capped []byte

func (c *capped) Write(data []byte) (int, error) {
	const limit = 64 << 20
	*c = append(*c, data[:min(len(data), limit-len(*c))]...)
	return len(data), nil
}
