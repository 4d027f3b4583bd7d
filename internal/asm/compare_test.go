package asm_test

import (
	"bytes"
	"debug/elf"
	"flag"
	"fmt"
	"math/rand"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"stackglass/internal/testtool"
	"stackglass/internal/x86"
	"stackglass/internal/x86/x86test"
)

var (
	samples = flag.Int("samples", 3, "random instructions for each form")
	csmith  = flag.Int("csmith", 0, "Csmith programs to compare with GNU as")
	others  = flag.String("files", "", "a pattern of more files to compare, with 64 in the path of those that are 64-bit")
)

// Each reader must make the same choice between encodings as the tool whose dialect it reads.
func TestEveryFormGivesTheRealToolsBytes(t *testing.T) {
	testtool.Need(t, "nasm", "as")
	for _, bits := range []int{32, 64} {
		for name, syntax := range map[string]x86.Syntax{"forms.asm": x86.Intel, "forms.s": x86.ATT} {
			r := rand.New(rand.NewSource(int64(bits)))
			var text strings.Builder
			for i, form := range x86test.Forms(bits) {
				for j := range *samples {
					const address = 0x10000
					in, label := x86test.Random(r, form, address, bits), fmt.Sprintf("l%d_%d", i, j)
					var target int64
					for _, o := range in.Operands() {
						if o.IsRelative() {
							target = o.Value
						}
					}
					if in.MemoryOperand() != nil && r.Intn(8) == 0 {
						in.Segment = x86.ES + x86.Reg(r.Intn(6))
					}
					fmt.Fprintf(&text, "%s: %s\n%s\n", label, in.Format(syntax, func(at uint64) string {
						if target == 0 || at != uint64(target) {
							return ""
						}
						return fmt.Sprintf("%s%+d", label, target-address)
					}), map[x86.Syntax]string{x86.Intel: "align 16", x86.ATT: ".balign 16, 0"}[syntax])
				}
			}
			judge(t, writeFile(t, name, text.String()), bits)
		}
	}
}

func widthOf(path string) int {
	if strings.Contains(path, "64") {
		return 64
	}
	return 32
}

func TestProgramsGiveTheRealToolsBytes(t *testing.T) {
	testtool.Need(t, "nasm", "as")
	paths, _ := filepath.Glob("testdata/*.[as]*")
	more, _ := filepath.Glob(*others)
	for _, path := range append(paths, more...) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			if judge(t, path, widthOf(path)) == 0 {
				t.Error("nothing was compared")
			}
		})
	}
}

func TestAddressesAreThoseOfLD(t *testing.T) {
	testtool.Need(t, "nasm", "ld")
	for bits, emulation := range map[int]string{32: "elf_i386", 64: "elf_x86_64"} {
		path := writeFile(t, "hello.asm", "global _start\nsection .data\nmessage: dd _start, message\nsection .text\n_start: mov ecx, message\n")
		executable := path + ".out"
		testtool.Run(t, "", "ld", "-m", emulation, "-o", executable, realObject(t, path, bits))
		theirs, err := elf.Open(executable)
		if err != nil {
			t.Fatal(err)
		}
		_, ours := assemble(t, path, bits)
		for _, name := range []string{".text", ".data"} {
			want, _ := theirs.Section(name).Data()
			if got := ours.SegmentAt(theirs.Section(name).Addr); got == nil || got.Name != name || !bytes.Equal(got.Data, want) {
				t.Errorf("%d-bit %s: got %+v, want %x", bits, name, got, want)
			}
		}
		theirs.Close()
	}
}

// compilerOptions takes the compilers, widths and syntaxes in turn, and the other options at random.
func compilerOptions(n int) (compiler string, bits int, options []string) {
	r := rand.New(rand.NewSource(int64(n)))
	pick := func(choices ...string) string { return choices[r.Intn(len(choices))] }
	compiler, bits = [...]string{"gcc", "clang"}[n%2], 32<<(n/2%2)
	options = []string{
		"-S", "-w", fmt.Sprint("-m", bits), "-masm=" + [...]string{"att", "intel"}[n/4%2], pick("-O0", "-O1", "-O2", "-O3", "-Os"),
		pick("-fno-pie", "-fPIE", "-fPIC"), pick("-g0", "-g"), pick("-fno-stack-protector", "-fstack-protector-all"),
		pick("-fcf-protection=none", "-fcf-protection"), pick("-msse2", "-msse4.2", "-mno-sse3"),
	}
	if compiler == "clang" {
		options = append(options, "-fno-addrsig", "-fdebug-default-version=4", "-fno-dwarf-directory-asm") // GNU as takes none of the defaults
	}
	return compiler, bits, options
}

func judgeCompiled(t *testing.T, source string, n int) int {
	compiler, bits, options := compilerOptions(n)
	out := filepath.Join(t.TempDir(), "out.s")
	t.Log(compiler, options)
	testtool.Run(t, "", compiler, append(options, "-I/usr/include/csmith", "-o", out, source)...)
	return judge(t, out, bits)
}

func TestCompilerOutputGivesTheBytesOfGNUAs(t *testing.T) {
	testtool.Need(t, "as", "gcc", "clang")
	for n := range 8 * *samples {
		t.Run(fmt.Sprint(n), func(t *testing.T) { judgeCompiled(t, "testdata/varied.c", n) })
	}
}

func TestCsmithOutputGivesTheBytesOfGNUAs(t *testing.T) {
	if *csmith == 0 {
		t.Skip("slow: run with -csmith N")
	}
	testtool.Need(t, "as", "gcc", "clang", "csmith")
	total := 0
	for n := range *csmith {
		t.Run(fmt.Sprint(n), func(t *testing.T) {
			dir := t.TempDir()
			text := testtool.Run(t, dir, "csmith", "--seed", fmt.Sprint(n+1), [...]string{"--no-float", "--float"}[n/8%2])
			if err := os.WriteFile(dir+"/random.c", text, 0o644); err != nil {
				t.Fatal(err)
			}
			total += judgeCompiled(t, dir+"/random.c", n)
		})
	}
	t.Logf("%d programs, %d bytes", *csmith, total)
}
