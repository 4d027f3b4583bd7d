package session

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"stackglass/internal/machine"
	"stackglass/internal/testtool"
)

func checkEveryStep(t *testing.T, s *Session, limit uint64) {
	t.Helper()
	for step := range min(s.Steps(), limit) + 1 {
		checkStep(t, s, step)
	}
}

// checkStep holds what is true of any picture: the slots cover each live byte once, and all has words.
func checkStep(t *testing.T, s *Session, step uint64) {
	t.Helper()
	snapshot, state := s.Snapshot(step, View{}), s.State(step)
	if snapshot.Sentence == "" || strings.Contains(snapshot.Sentence, "<no value>") || strings.Contains(snapshot.Sentence, "explain.") {
		t.Fatalf("step %d: the sentence is %q", step, snapshot.Sentence)
	}
	bounds, next := state.Stack(), state.R[machine.SP]
	if next < bounds.Low || next > bounds.High {
		return
	}
	afterFold := false
	for _, frame := range snapshot.Threads[0].Frames {
		afterFold = afterFold || frame.Folded > 0
		for _, slot := range slices.Backward(frame.Slots) {
			if address := uint64(slot.Address); address != next && (!afterFold || address < next) || slot.Size <= 0 || slot.Role == "" || slot.Label == "" {
				t.Fatalf("step %d: got %+v in %s, want a slot at %#x", step, slot, frame.Function, next)
			}
			next, afterFold = uint64(slot.Address)+uint64(slot.Size), false
		}
	}
	if bounds.IsFirst && next != bounds.High {
		t.Fatalf("step %d: the slots end at %#x, and the stack at %#x", step, next, bounds.High)
	}
}

func TestEveryLiveByteIsInOneSlot(t *testing.T) {
	paths, _ := filepath.Glob("../../examples/*.[acs]*")
	for _, path := range append(paths, "../timeline/testdata/busy32.asm", "../timeline/testdata/busy64.s") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			checkEveryStep(t, runFile(t, path), 400)
			checkEveryStep(t, runFile(t, path, inKorean), 60)
		})
	}
}

func TestEveryLiveByteIsInOneSlotInGCCOutput(t *testing.T) {
	testtool.NeedGCC32(t)
	for _, flags := range []string{"-m32 -O0", "-m32 -O2", "-m32 -Os -fomit-frame-pointer", "-m64 -O0", "-m64 -O2 -masm=intel"} {
		text := testtool.Run(t, ".", "gcc", append(strings.Fields(flags), "-w", "-S", "-o", "-", "testdata/frames.c")...)
		s := run(t, "frames.s", "", func(c *Config) { c.Inputs[0].Data = text })
		checkEveryStep(t, s, 300)
		if len(s.Findings()) > 0 || s.Outcome().Kind != "exit" {
			t.Errorf("%s: got %+v and %+v", flags, s.Outcome(), s.Findings())
		}
	}
}

// Students' code does things to the stack that no compiler would.
func TestEveryLiveByteIsInOneSlotWhateverTheCodeDoes(t *testing.T) {
	moves := []string{
		"push ?ax", "push ?bp", "push ?bx", "push 5", "push ax", "pushf", "pop ?ax", "pop ?bp", "pop ?bx", "pop cx", "pop ?sp",
		"mov ?bp, ?sp", "mov ?sp, ?bp", "sub ?sp, #", "add ?sp, #", "and ?sp, -16", "enter #, 0", "leave", "sub ?sp, 300",
		"mov [?bp-#], ?ax", "mov [?bp+#], al", "mov ?ax, [?bp+#]", "mov [?sp+#], ?bx", "mov ?ax, [?sp+#]", "mov [?sp-#], edi", "lea ?ax, [?bp-#]",
		"lea ?di, [?sp+#]", "stosb", "inc word [?sp+?si*2+#]", "fld1 / fstp qword [?sp+#]", "movups [?sp+#], xmm0",
		"call f", "call g", "call g", "call puts", "ret", "ret #", "jmp g", "jmp ?ax",
	}
	random := rand.New(rand.NewPCG(3, 3))
	for i := range *cases {
		text := "extern puts"
		for _, function := range []string{"main: xor esi, esi / mov ?bp, ?sp", "f:", "g:"} {
			text += " / " + function
			for range 2 + random.IntN(9) {
				offset := random.IntN(8) * []int{1, 4, 4, 8}[random.IntN(4)]
				text += " / " + strings.ReplaceAll(moves[random.IntN(len(moves))], "#", fmt.Sprint(offset))
			}
			text += " / ret"
		}
		text = strings.ReplaceAll(text, "?", "er"[i%2:][:1])
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			t.Log(text)
			s := run(t, "a.asm", whole(text), func(c *Config) { c.MaxSteps = 40 })
			checkEveryStep(t, s, 40)
			s.Findings()
			s.Outcome()
			s.InferredLayouts()
		})
	}
}

var cases = flag.Int("cases", 200, "random programs to try")

// rows lists the user's frames from the top of the page down.
func rows(snapshot *Snapshot) (list []string) {
	add := func(slots []Slot) {
		for _, slot := range slots {
			if len(slot.Parts) > 0 {
				list = append(list, fmt.Sprintf("%s %s = %s", slot.Offset, slot.Label, slot.Value))
			} else if !slot.Quiet {
				list = append(list, fmt.Sprintf("%s %s%s = %s", slot.Offset, slot.Label, map[bool]string{true: "*"}[slot.Inferred], slot.Value))
			}
		}
	}
	for _, frame := range slices.Backward(snapshot.Threads[0].Frames) {
		if !frame.BuiltIn {
			list = append(list, strings.TrimSpace("# "+frame.Title+" "+frame.Convention))
			add(frame.Slots)
		}
	}
	add(snapshot.Threads[0].RedZone)
	return list
}

func wantRows(t *testing.T, snapshot *Snapshot, want string) {
	t.Helper()
	var lines []string
	for line := range strings.Lines(strings.TrimSpace(want)) {
		lines = append(lines, strings.TrimSpace(line))
	}
	got := rows(snapshot)
	if diff := cmp.Diff(lines, got[max(0, len(got)-len(lines)):]); diff != "" {
		t.Errorf("step %d (-want +got):\n%s", snapshot.Step, diff)
	}
}

func TestInferredLabels(t *testing.T) {
	for _, c := range []struct{ name, text, where, want string }{
		{"an argument is named as it is pushed", "f: mov eax, [esp+8] / ret / main: push ebx / push 7 / push 5 / call f / add esp, 8 / pop ebx / ret", "3", `
			esp+4 saved ebx* = 0x33333333
			esp argument 2 of f* = 7`},
		{"an argument that the callee ignores", "f: ret / main: push ecx / push 5 / call f / add esp, 4 / pop ecx / ret", "f", `
			esp+8 saved ecx* = 0
			# f(5) cdecl
			esp+4 argument 1* = 5
			esp return address = main+8 (a.asm:6)`},
		{"stdcall", "f: ret 8 / main: push 2 / push 1 / call f / ret", "f", `
			# f(1, 2) stdcall
			esp+8 argument 2* = 2
			esp+4 argument 1* = 1
			esp return address = main+9 (a.asm:6)`},
		{"fastcall", "f: lea eax, [ecx+edx] / add eax, [esp+4] / ret 4 / main: push 3 / mov edx, 2 / mov ecx, 1 / call f / ret", "f", `
			# f(ecx=1, edx=2, 3) fastcall
			esp+4 argument 3* = 3
			esp return address = main+17 (a.asm:9)`},
		{"a convention of its own", "f: inc eax / ret / main: mov eax, 9 / call f / ret", "f", `
			# f(eax=9)
			esp return address = main+10 (a.asm:6)`},
		{"a saved register that is restored by mov", "main: push ebp / mov ebp, esp / push ebx / push 0 / inc dword [ebp-8] / mov ebx, [ebp-4] / leave / ret", "6", `
			ebp saved ebp = 0
			ebp-4 saved ebx* = 0x33333333
			ebp-8 local 1* = 1`},
		{"leftovers of an earlier call are not set", "f: push 9 / pop eax / ret / main: call f / sub esp, 8 / mov eax, [esp] / add esp, 8 / ret", "6", `
			esp+4 reserved = not set
			esp local 1* = not set`},
		{"a double", "f: fld qword [esp+4] / ret / main: fld1 / sub esp, 8 / fstp qword [esp] / call f / add esp, 8 / ret", "f", `
			# f(1) cdecl
			esp+4 argument 1* = 1
			esp return address = main+13 (a.asm:8)`},
		{"a long array folds around what is touched", "main: sub esp, 400 / mov ecx, 50 / mov [esp+ecx*4], ecx / add esp, 400 / ret", "4", `
			esp+388 local 1[97]* = not set
			esp+204 local 1[51..96]* = 184 bytes
			esp+200 local 1[50]* = 50
			esp+12 local 1[3..49]* = 188 bytes
			esp+8 local 1[2]* = not set
			esp+4 local 1[1]* = not set
			esp local 1[0]* = not set`},
		{"pushad", "main: mov eax, 1 / pushad / popad / ret", "3", `
			esp+4 saved esi = 0x66666666
			esp saved edi = 0x77777777`},
		{"a tail call", "f: jmp g / g: mov eax, [esp+4] / ret / main: push 4 / call f / call g / pop ecx / ret", "4", `
			# g(4), in place of f cdecl
			esp+4 argument 1* = 4
			esp return address = main+7 (a.asm:7)`},
		{"a spill in the red zone", "f: mov [rsp-4], edi / mov eax, [rsp-4] / ret / main: mov edi, 3 / call f / ret", "4", `
			# f(edi=3) sysv
			rsp return address = main+10 (a.asm:7)
			rsp-4 argument 1* = 3`},
		{"longjmp drops frames", "g: mov esp, esi / jmp edi / f: call g / main: mov esi, esp / mov edi, back / call f / back: push 1 / pop eax / ret", "8", `
			# main cdecl
			esp+4 return address = _start+5
			esp temporary = 1`},
		{"an overwritten return address", "main: mov dword [esp], 7", "2", `
			esp return address = 7, overwritten; was _start+5`},
	} {
		t.Run(c.name, func(t *testing.T) { wantRows(t, at(t, run(t, "a.asm", whole(c.text)), c.where), c.want) })
	}
}

func TestAnotherStackHasItsOwnFrames(t *testing.T) {
	s := run(t, "a.asm", "section .bss / resb 64 / top: resb 4 / "+whole("g: ret / f: mov esi, esp / mov esp, top / call g / mov esp, esi / ret / main: call f / ret"))
	for where, want := range map[string]string{"g": "g f", "7": "f main _start"} {
		var names []string
		for _, frame := range at(t, s, where).Threads[0].Frames {
			names = append(names, frame.Function)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("at %s: got %q, want %q", where, got, want)
		}
	}
}

func TestDeepRecursionFolds(t *testing.T) {
	s := run(t, "a.asm", whole("f: dec ecx / jz done / call f / done: ret / main: mov ecx, 100000 / call f / ret"))
	frames := at(t, s, "deepest").Threads[0].Frames
	if len(frames) != 9 || frames[5].Folded != 100_002-8 {
		t.Errorf("got %d entries, folding %d frames", len(frames), frames[5].Folded)
	}
}
