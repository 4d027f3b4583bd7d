package cc_test

import (
	"bytes"
	"debug/dwarf"
	"debug/elf"
	"encoding/binary"
	"flag"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"stackglass/internal/abi"
	"stackglass/internal/build"
	"stackglass/internal/program"
	"stackglass/internal/testtool"
	"stackglass/internal/x86"
)

func decode(t *testing.T, p *program.Program, address uint64) x86.Inst {
	t.Helper()
	segment := p.SegmentAt(address)
	in, err := x86.Decode(segment.Data[address-segment.Address:], address, p.Bits)
	if err != nil {
		t.Fatal(err)
	}
	return in
}

func listing(t *testing.T, p *program.Program, name string) string {
	var lines []string
	symbol := p.Symbol(name)
	for _, line := range p.Lines {
		if line.Address-symbol.Address < symbol.Size {
			in := decode(t, p, line.Address)
			lines = append(lines, in.Format(x86.Intel, func(address uint64) string { return p.SymbolAt(address).Offset(address) }))
		}
	}
	return strings.Join(lines, "; ")
}

func TestCodeReadsLikeTheTextbook(t *testing.T) {
	const add = "int add(int a, int b) { int sum = a + b; return sum; } int main(void) { return add(5, 7); }"
	for _, c := range []struct {
		convention *abi.Convention
		omit       bool
		add, main  string
	}{
		{abi.Cdecl, false,
			"push ebp; mov ebp, esp; sub esp, 4; mov eax, [ebp+8]; add eax, [ebp+12]; mov [ebp-4], eax; mov eax, [ebp-4]; leave; ret",
			"push ebp; mov ebp, esp; push 7; push 5; call add; add esp, 8; leave; ret"},
		{abi.Cdecl, true,
			"sub esp, 4; mov eax, [esp+8]; add eax, [esp+12]; mov [esp], eax; mov eax, [esp]; add esp, 4; ret",
			"push 7; push 5; call add; add esp, 8; ret"},
		{abi.Stdcall, false,
			"push ebp; mov ebp, esp; sub esp, 4; mov eax, [ebp+8]; add eax, [ebp+12]; mov [ebp-4], eax; mov eax, [ebp-4]; leave; ret 8",
			"push ebp; mov ebp, esp; push 7; push 5; call add; leave; ret"},
		{abi.Thiscall, false,
			"push ebp; mov ebp, esp; sub esp, 8; mov [ebp-8], ecx; mov eax, [ebp-8]; add eax, [ebp+8]; mov [ebp-4], eax; mov eax, [ebp-4]; leave; ret 4",
			"push ebp; mov ebp, esp; push 7; mov ecx, 5; call add; leave; ret"},
		{abi.SysV, false,
			"push rbp; mov rbp, rsp; mov [rbp-20], edi; mov [rbp-24], esi; mov eax, [rbp-20]; add eax, [rbp-24]; mov [rbp-4], eax; mov eax, [rbp-4]; pop rbp; ret",
			"push rbp; mov rbp, rsp; mov esi, 7; mov edi, 5; call add; pop rbp; ret"},
		{abi.Win64, false,
			"push rbp; mov rbp, rsp; sub rsp, 16; mov [rbp+16], ecx; mov [rbp+24], edx; mov eax, [rbp+16]; add eax, [rbp+24]; mov [rbp-4], eax; mov eax, [rbp-4]; leave; ret",
			"push rbp; mov rbp, rsp; sub rsp, 32; mov edx, 7; mov ecx, 5; call add; add rsp, 32; pop rbp; ret"},
	} {
		p := compile(t, text(add), build.Options{Convention: c.convention, OmitFramePointer: c.omit})
		for name, want := range map[string]string{"add": c.add, "main": c.main} {
			if got := listing(t, p, name); got != want {
				t.Errorf("%s:\n got %s\nwant %s", c.convention.Name, got, want)
			}
		}
	}
}

func TestLocalsGoDownInTheOrderDeclared(t *testing.T) {
	p := compile(t, text(`int main(void) { int n = 0; double d = n + 1; int list[100]; for (int i = 0; i < 100; i++) list[i] = d * i; }`), build.Options{})
	got := fmt.Sprint(p.Compiled[0].FrameSize)
	for _, v := range p.Compiled[0].Variables {
		got += fmt.Sprintf(" %s%d", v.Name, v.Offset+4)
	}
	if want := "416 n-4 d-12 list-412 i-416"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// checkDescription holds what the compiler says of each function against its machine code.
func checkDescription(t *testing.T, p *program.Program) {
	t.Helper()
	for _, c := range p.Compiled {
		lowest := -c.FrameSize
		if c.HasFramePointer {
			lowest -= int64(p.Bits / 8)
		}
		for i, v := range c.Variables {
			overlaps := func(w program.Variable) bool {
				return v.Offset < w.Offset+w.Size && w.Offset < v.Offset+v.Size && v.Start < w.End && w.Start < v.End
			}
			if v.Offset < lowest || v.Start < c.Address || v.End > c.Address+c.Size || slices.ContainsFunc(c.Variables[:i], overlaps) {
				t.Errorf("%s has the misplaced slot %+v", c.Name, v)
			}
		}
		for _, site := range c.Calls {
			if call := decode(t, p, p.LineAt(site.ReturnTo-1).Address); call.Op != x86.CALL || site.Start >= site.ReturnTo || site.End < site.ReturnTo {
				t.Errorf("%s has the call site %+v at %s", c.Name, site, &call)
			}
		}
		for _, fetch := range c.Fetches {
			if in := decode(t, p, fetch.Address); in.MemoryOperand() == nil {
				t.Errorf("%s fetches an argument with %s", c.Name, &in)
			}
		}
	}
}

var moreFrames = flag.String("frames", "", "a `pattern` of more C files whose 64-bit frames to compare with gcc's")

// Each variable of testdata/frames is where gcc -O0 has it. Of those in -frames, 95% must be.
func TestFramesMatchGCC(t *testing.T) {
	testtool.Need(t, "gcc")
	for pattern, share := range map[string]float64{"testdata/frames/*.c": 1, *moreFrames: 0.95} {
		paths, _ := filepath.Glob(pattern)
		var same, all [2]int // locals, parameters
		for _, path := range paths {
			offsets := offsetsUnderGCC(t, path)
			for _, c := range compile(t, inputOf(t, path), build.Options{Bits: 64, NoEntry: true}).Compiled {
				for _, v := range c.Variables {
					if v.Name == "" {
						continue
					}
					key := fmt.Sprint(c.Name, " ", v.Name, " ", v.Span.Line())
					want, known := offsets[key]
					kind := map[bool]int{true: 1}[v.Purpose == program.Parameter]
					if !known {
						continue
					}
					if all[kind]++; v.Offset == want {
						same[kind]++
					} else {
						t.Logf("%s: %s is at rbp%+d, and under gcc at rbp%+d", path, key, v.Offset+8, want+8)
					}
				}
			}
		}
		if pattern == "" {
			continue
		}
		t.Logf("%s: %d of %d locals and %d of %d parameters are where gcc has them", pattern, same[0], all[0], same[1], all[1])
		if all[0] == 0 || float64(same[0]) < share*float64(all[0]) || share == 1 && same[1] < all[1] {
			t.Fail()
		}
	}
}

var savesAnother = regexp.MustCompile(`pushq\s+%(rbx|r1[2-5])`)

// offsetsUnderGCC reads from DWARF how far each variable is from the return address, in the functions that save no register but rbp.
func offsetsUnderGCC(t *testing.T, path string) map[string]int64 {
	dir := t.TempDir()
	path, _ = filepath.Abs(path)
	testtool.Run(t, dir, "gcc", "-w", "-O0", "-g", "-fno-stack-protector", "-save-temps", "-c", path, "-o", "out.o")
	assembly := string(inputOf(t, filepath.Join(dir, "out.s"))[0].Data)
	file, err := elf.NewFile(bytes.NewReader(inputOf(t, filepath.Join(dir, "out.o"))[0].Data))
	if err != nil {
		t.Fatal(err)
	}
	data, err := file.DWARF()
	if err != nil {
		t.Fatal(err)
	}
	offsets, function, isPlain := map[string]int64{}, "", false
	reader := data.Reader()
	for entry, _ := reader.Next(); entry != nil; entry, _ = reader.Next() {
		name, _ := entry.Val(dwarf.AttrName).(string)
		const fromFrameBase = 0x91 // DW_OP_fbreg; the base is just above the return address
		if entry.Tag == dwarf.TagSubprogram && entry.Val(dwarf.AttrLowpc) != nil {
			_, code, _ := strings.Cut(assembly, "\n"+name+":\n")
			code, _, _ = strings.Cut(code, ".cfi_endproc")
			function, isPlain = name, !savesAnother.MatchString(code)
		} else if location, _ := entry.Val(dwarf.AttrLocation).([]byte); isPlain && len(location) > 1 && location[0] == fromFrameBase {
			offsets[fmt.Sprint(function, " ", name, " ", entry.Val(dwarf.AttrDeclLine))] = signedLEB128(location[1:]) + 8
		}
	}
	return offsets
}

func signedLEB128(data []byte) int64 {
	value, length := binary.Uvarint(data)
	return int64(value) << (64 - 7*length) >> (64 - 7*length)
}
