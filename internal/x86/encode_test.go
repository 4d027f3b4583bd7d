package x86_test

import (
	"bytes"
	"encoding/hex"
	"errors"
	"flag"
	"fmt"
	"math/rand"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"stackglass/internal/testtool"
	. "stackglass/internal/x86"
	"stackglass/internal/x86/x86test"
)

var samples = flag.Int("samples", 4, "random instructions for each form")

// Each instruction has a slot of its own, so that one of another length does not move the rest.
const slot = 16

type sample struct {
	in      Inst
	address uint64
	code    []byte
}

func randomSamples(t *testing.T, bits int) []sample {
	r := rand.New(rand.NewSource(int64(bits)))
	var all []sample
	for _, form := range x86test.Forms(bits) {
		for range *samples {
			address := uint64(0x1000 + slot*len(all))
			in := x86test.Random(r, form, address, bits)
			if in.MemoryOperand() != nil && in.Op != LEA && r.Intn(10) == 0 {
				in.Segment = FS + Reg(r.Intn(2))
			}
			code, err := Encode(in, address, bits)
			if err != nil {
				t.Fatalf("%v: %v", &in, err)
			}
			all = append(all, sample{in, address, code})
		}
	}
	return all
}

// canonical removes the differences between two descriptions of one instruction.
func canonical(in Inst) Inst {
	in.Len, in.AddrSize = 0, 0
	if in.Size != 2 || in.Args[0].Size == 2 {
		in.Size = 0
	}
	if a, b := in.Args[0], in.Args[1]; in.Op == XCHG && a.Reg > b.Reg {
		in.Args[0], in.Args[1] = b, a
	}
	if in.Op == XCHG && in.Args[0] == in.Args[1] && in.Args[0].IsReg(RAX) && in.Args[0].Size > 1 {
		return Inst{Op: NOP}
	}
	if in.Args[0].Reg.Class() == Segment && in.Args[1].Kind == Register {
		in.Args[1] = R(GPR(in.Args[1].Reg.Number(), 2))
	}
	if m := in.MemoryOperand(); m != nil {
		if form, err := in.Match(32, 0); err == nil && form.MemorySize() == 0 || in.Op == LEA {
			m.Size = 0
		} else if form, err := in.Match(64, 0); err == nil && form.MemorySize() == 0 {
			m.Size = 0
		}
		if m.Base == NoReg && m.Index != NoReg && m.Scale <= 2 {
			m.Base = m.Index
			if m.Scale--; m.Scale == 0 {
				m.Index = NoReg
			}
		}
	}
	if in.Op == MOV && in.Args[0].Kind == Register && in.Args[0].Size == 4 && in.Args[1].Kind == Immediate {
		in.Args[0], in.Args[1] = R(GPR(in.Args[0].Reg.Number(), 8)), Imm(int64(uint32(in.Args[1].Value)))
	}
	return in
}

func TestDecodeGivesBackEveryForm(t *testing.T) {
	for _, bits := range []int{32, 64} {
		for _, s := range randomSamples(t, bits) {
			got, err := Decode(s.code, s.address, bits)
			if err != nil || int(got.Len) != len(s.code) || canonical(got) != canonical(s.in) {
				t.Errorf("%d-bit %v (%x): got %v, %v %v", bits, &s.in, s.code, &got, err, got.Args)
			}
			if _, err := Decode(s.code[:len(s.code)-1], s.address, bits); err == nil {
				t.Errorf("%d-bit %v (%x) decodes without its last byte", bits, &s.in, s.code)
			}
		}
	}
}

// assemble has the real tool for syntax assemble each sample in its slot.
func assemble(t *testing.T, all []sample, syntax Syntax, bits int) []byte {
	var text strings.Builder
	origin := map[Syntax]string{Intel: "times %d-($-$$) db 0\n", ATT: ".org %d\n"}[syntax]
	text.WriteString(map[Syntax]string{Intel: fmt.Sprintf("bits %d\n", bits)}[syntax] + "base:\n")
	for _, s := range all {
		relative := s.in.Args[0].IsRelative() || s.in.MemoryOperand() != nil && s.in.MemoryOperand().IsRelative()
		fmt.Fprintf(&text, origin, s.address)
		text.WriteString(s.in.Format(syntax, func(address uint64) string {
			if relative && address-s.address+2000 <= 4000 && address == uint64(max(s.in.Args[0].Value, 0)) ||
				relative && s.in.MemoryOperand() != nil && address == uint64(s.in.MemoryOperand().Value) {
				return fmt.Sprintf("base+%d", address)
			}
			return ""
		}) + "\n")
	}
	fmt.Fprintf(&text, origin, all[len(all)-1].address+slot)
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "in"), []byte(text.String()), 0o644); err != nil {
		t.Fatal(err)
	}
	if syntax == Intel {
		testtool.Run(t, dir, "nasm", "-w-all", "-o", "out", "in")
	} else {
		testtool.Run(t, dir, "as", fmt.Sprint("--", bits), "-W", "-o", "out", "in")
		testtool.Run(t, dir, "objcopy", "-O", "binary", "-j", ".text", "out")
	}
	code, err := os.ReadFile(filepath.Join(dir, "out"))
	if err != nil {
		t.Fatal(err)
	}
	return code
}

// Where two encodings are equally good the tools differ, so our bytes must be
// those of one of them, and the other's must mean the same.
func TestEveryFormAgreesWithNASMOrGNUAs(t *testing.T) {
	testtool.Need(t, "nasm", "as", "objcopy")
	for _, bits := range []int{32, 64} {
		all := randomSamples(t, bits)
		outputs := map[Syntax][]byte{Intel: assemble(t, all, Intel, bits), ATT: assemble(t, all, ATT, bits)}
		for _, s := range all {
			agrees := false
			for syntax, output := range outputs {
				theirs := output[s.address:][:slot]
				if bytes.HasPrefix(theirs, s.code) {
					agrees = true
				} else if got, _ := Decode(theirs, s.address, bits); canonical(got) != canonical(s.in) {
					t.Errorf("%d-bit %s: ours is %x, the tool's is %x (%v)", bits, s.in.Format(syntax, nil), s.code, theirs, &got)
				}
			}
			if !agrees {
				t.Errorf("%d-bit %v: neither tool gives %x", bits, &s.in, s.code)
			}
		}
		t.Logf("%d-bit: %d forms, %d instructions", bits, len(x86test.Forms(bits)), len(all))
	}
}

func TestTextReadsLikeATextbook(t *testing.T) {
	names := map[uint64]string{0x804a000: "table", 0x1020: "add"}
	for _, c := range []struct {
		bits             int
		code, intel, att string
	}{
		{32, "8b4508", "mov eax, [ebp+8]", "movl 8(%ebp), %eax"},
		{32, "c745fc05000000", "mov dword [ebp-4], 5", "movl $5, -4(%ebp)"},
		{32, "ff7508", "push dword [ebp+8]", "pushl 8(%ebp)"},
		{32, "6800a00408", "push table", "pushl $table"},
		{32, "8b048d00a00408", "mov eax, [ecx*4+table]", "movl table(,%ecx,4), %eax"},
		{32, "e81b000000", "call add", "call add"},
		{32, "7402", "je 0x1004", "je 0x1004"},
		{32, "83e4f0", "and esp, -16", "andl $-16, %esp"},
		{32, "cd80", "int 0x80", "int $0x80"},
		{32, "b8efbeadde", "mov eax, 0xdeadbeef", "movl $0xdeadbeef, %eax"},
		{32, "65a114000000", "mov eax, [gs:0x14]", "movl %gs:0x14, %eax"},
		{32, "dee9", "fsubp st1, st0", "fsubrp %st, %st(1)"},
		{32, "f3a6", "repe cmpsb", "repe cmpsb"},
		{32, "678b00", "mov eax, [bx+si]", "movl (%bx,%si), %eax"},
		{64, "488d0519000000", "lea rax, [rel add]", "leaq add(%rip), %rax"},
		{64, "0fb607", "movzx eax, byte [rdi]", "movzbl (%rdi), %eax"},
		{64, "f00fc107", "lock xadd [rdi], eax", "lock xaddl %eax, (%rdi)"},
		{64, "ffd0", "call rax", "call *%rax"},
		{64, "c5f877", "vzeroupper", "vzeroupper"},
	} {
		code, _ := hex.DecodeString(c.code)
		in, err := Decode(code, 0x1000, c.bits)
		if err != nil {
			t.Errorf("%s: %v", c.code, err)
			continue
		}
		for syntax, want := range map[Syntax]string{Intel: c.intel, ATT: c.att} {
			if got := in.Format(syntax, func(address uint64) string { return names[address] }); got != want {
				t.Errorf("%s: got %q, want %q", c.code, got, want)
			}
		}
		if again, err := Encode(in, 0x1000, c.bits); !bytes.Equal(again, code) {
			t.Errorf("%s: encoded as %x, %v", c.intel, again, err)
		}
	}
}

func TestEncodeSaysWhyItCannot(t *testing.T) {
	for _, c := range []struct {
		bits int
		in   Inst
		want error
	}{
		{32, New(MOV, R(EAX), R(BL)), ErrOperands},
		{32, New(MOV, Mem(0, EAX, 0), Imm(0x10000)), ErrNoSize},
		{64, New(PUSH, R(EAX)), ErrWidth},
		{32, New(INC, R(GPR(8, 4))), ErrWidth},
		{32, New(MOV, R(AL), Imm(256)), ErrRange},
		{64, New(ADD, R(RAX), Imm(0x80000000)), ErrRange},
		{32, New(LOOP, To(0x2000)), ErrTooFar},
		{32, New(INC, Mem(4, AX, 0)), ErrAddress},
		{64, New(MOV, R(AH), R(SIL)), ErrHighByte},
		{64, Inst{}, ErrOperands},
	} {
		if _, err := Encode(c.in, 0x1000, c.bits); !errors.Is(err, c.want) {
			t.Errorf("%v: got %v, want %v", &c.in, err, c.want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte{0xc4, 0xe2, 0x78, 0xf2, 0x44, 0x24, 0x08}, true)
	f.Add([]byte{0x66, 0x67, 0xf3, 0xa5}, false)
	f.Fuzz(func(t *testing.T, code []byte, wide bool) {
		bits := map[bool]int{false: 32, true: 64}[wide]
		in, err := Decode(code, 0x1000, bits)
		if err != nil {
			return
		}
		if in.Len == 0 || int(in.Len) > len(code) || in.Format(Intel, nil) == "" || in.Format(ATT, nil) == "" {
			t.Errorf("%x decodes as %+v", code, in)
		}
		_, _ = Encode(in, 0x1000, bits) // it need not succeed, only return
	})
}
