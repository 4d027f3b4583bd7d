package session

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"stackglass/internal/abi"
	"stackglass/internal/stack"
)

// These tests hold the numbers that the examples are there to teach.

func exampleRun(t *testing.T, name string, change ...func(*Config)) *Session {
	t.Helper()
	return runFile(t, "../../examples/"+name, change...)
}

func under(convention *abi.Convention) func(*Config) {
	return func(c *Config) { c.Build.Convention = convention }
}

func withoutFramePointer(stackTop uint64) func(*Config) {
	return func(c *Config) { c.Build.OmitFramePointer, c.Process.StackTop = true, &stackTop }
}

func register(snapshot *Snapshot, name string) string {
	return snapshot.Registers[slices.IndexFunc(snapshot.Registers, func(r Register) bool { return r.Name == name })].Value
}

// told returns each step's instruction and sentence, a line for each.
func told(s *Session) string {
	var lines []string
	for step := uint64(1); step <= s.Steps(); step++ {
		snapshot := s.Snapshot(step, View{})
		lines = append(lines, snapshot.Instruction.Text+": "+snapshot.Sentence)
	}
	return strings.Join(lines, "\n")
}

func wantTold(t *testing.T, s *Session, passages ...string) {
	t.Helper()
	all := told(s)
	for _, passage := range passages {
		if !strings.Contains(all, passage) {
			t.Errorf("no steps say %q:\n%s", passage, all)
			return
		}
	}
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestSegments(t *testing.T) {
	s := exampleRun(t, "segments.c")
	var code, data, heap, local uint64
	if _, err := fmt.Sscanf(string(s.Console.Bytes()), "code %v\ndata %v\nheap %v\nstack %v", &code, &data, &heap, &local); err != nil {
		t.Fatal(err)
	}
	state := s.State(s.Steps())
	for address, region := range map[uint64]string{code: ".text", data: ".data", heap: "[heap]", local: "[stack]"} {
		want(t, "region", state.RegionAt(address).Name, region)
	}
	for step := range s.Steps() {
		state := s.State(step)
		for depth := range state.Depth() + 1 {
			want(t, "the program counter and return addresses are in code", state.ProgressAt(depth).PC < data, true)
		}
	}
	wantRows(t, at(t, s, "segments.c:13"), `
		ebp-4 int local = 2
		ebp-8 int *block = heap+16
		ebp-12 int *in_data = &global
		ebp-16 int *in_stack = &main.local
		ebp-20 int (*in_code)(void) = main`)
}

func TestPushAndPop(t *testing.T) {
	top := uint64(0x1000)
	s := exampleRun(t, "push-pop.asm", func(c *Config) { c.Process.StackTop = &top })
	for step, esp := range []string{"0x1000", "0xffc", "0xff8", "0xff4", "0xff8", "0xffc"} {
		want(t, fmt.Sprint("esp at step ", step), register(s.Snapshot(uint64(step), View{}), "esp"), esp)
	}
	popped := at(t, s, "6")
	want(t, "the popped words", fmt.Sprint(popped.Threads[0].Dead[0].Value, " ", popped.Threads[0].Dead[1].Value, " ", register(popped, "edx")), "10 20 0x14")
}

func TestCallAndReturnByHand(t *testing.T) {
	s := exampleRun(t, "call-by-hand.asm")
	wantTold(t, s, "call with_ret: Calls with_ret, pushing the return address main+5.\nret: Returns to main", "jmp by_hand: Calls by_hand by hand", "jmp ecx: Returns to main by hand")
	want(t, "frames inside by_hand", len(at(t, s, "by_hand").Threads[0].Frames), len(at(t, s, "with_ret").Threads[0].Frames))
}

func TestOnePlaceForTheReturnAddressFailsWhenCallsNest(t *testing.T) {
	for function, passes := range map[string]string{"with_register": "5", "with_variable": "5", "with_stack": "1"} {
		want(t, function, exampleRun(t, "link-register.asm", func(c *Config) { c.Build.Call = function + "()" }).Outcome().Result, passes)
	}
}

func TestPrologueAndEpilogue(t *testing.T) {
	s := exampleRun(t, "add.asm")
	for step := uint64(9); step <= 15; step++ {
		want(t, "ebp stands still", register(s.Snapshot(step, View{}), "ebp"), register(s.Snapshot(9, View{}), "esp"))
	}
	want(t, "the epilogue undoes the prologue", register(at(t, s, "16"), "esp")+register(at(t, s, "16"), "ebp"), register(at(t, s, "7"), "esp")+register(at(t, s, "7"), "ebp"))
	want(t, "leave does the same", register(at(t, s, "21"), "esp")+register(at(t, s, "21"), "ebp"), register(at(t, s, "1"), "esp")+register(at(t, s, "1"), "ebp"))
}

func TestArguments(t *testing.T) {
	s := exampleRun(t, "add.c")
	wantTold(t, s, "push 7: Pushes 7 as argument b of add.\npush dword [ebp-4]: Pushes x (5) as argument a of add.",
		"mov eax, [ebp+8]: Loads argument a (5) into eax.\nadd eax, [ebp+12]: Adds argument b (7) to eax (5), giving 12.", "ret: Returns to main with 12 in eax.")
	slots := at(t, exampleRun(t, "arguments.c"), "shift").Threads[0].Frames[0].Slots
	want(t, "a char argument", fmt.Sprint(slots[1].Type, slots[1].Size, slots[1].Offset, slots[1].Value, slots[0].Offset), "char4ebp+897 ('a')ebp+12")
}

func TestLocals(t *testing.T) {
	fill := exampleRun(t, "locals.c").Layouts().Functions[0]
	var offsets []int64
	for _, variable := range fill.Variables {
		offsets = append(offsets, variable.Offset)
	}
	want(t, "layout", fmt.Sprint(fill.LocalsSize, fill.FrameSize, fill.PaddingSize, offsets), "416 416 0 [-4 -12 -412 -416]")
}

func TestFrameChain(t *testing.T) {
	s := exampleRun(t, "frame-chain.c")
	frames := at(t, s, "b").Threads[0].Frames
	saved := func(frame Frame) Slot {
		return frame.Slots[slices.IndexFunc(frame.Slots, func(s Slot) bool { return s.Role == stack.SavedFramePointer })]
	}
	for i := range 2 {
		want(t, "the saved ebp of "+frames[i].Function, saved(frames[i]).Link, saved(frames[i+1]).Address)
		want(t, "where the next frame starts", frames[i].Slots[0].Address+4, frames[i+1].Slots[len(frames[i+1].Slots)-1].Address)
	}
	wantTold(t, s, "Returns to a with 6 in eax.\nadd esp, 4: Removes b's arguments from the stack, releasing 4 bytes.\nleave: Releases a's locals and restores main's frame pointer.\nret: Returns to main")
}

func TestFramesWithoutAFramePointer(t *testing.T) {
	s := exampleRun(t, "no-frame-pointer.c", withoutFramePointer(0x88c))
	for function, esp := range map[string]string{"main": "0x888", "first": "0x884", "second": "0x880"} {
		want(t, function, register(at(t, s, function), "esp"), esp)
	}
	wantTold(t, s, "push dword [esp+4]: Pushes argument a (5) as argument b of subtract.\npush dword [esp+12]: Pushes argument b (7) as argument a of subtract.",
		"mov eax, [esp+4]: Loads argument a (7) into eax.\nsub eax, [esp+8]:")
}

func TestMainIsCalledToo(t *testing.T) {
	s := exampleRun(t, "main-is-called.c", withoutFramePointer(100))
	var slots []string
	for _, frame := range slices.Backward(at(t, s, "add").Threads[0].Frames) {
		for _, slot := range frame.Slots {
			if slot.Address < 108 || slot.Name == "argc" || slot.Name == "*argv[0]" {
				slots = append(slots, fmt.Sprint(min(uint64(slot.Address), 108), " ", slot.Label))
			}
		}
	}
	want(t, "slots", strings.Join(slots, ", "),
		"108 *argv[0], 108 argc, 104 argument argv, 100 argument argc, 96 return address, 88 double ratio, 84 argument b, 80 argument a, 76 return address")
	wantTold(t, s, "ret: Returns to _start with 0 in eax.", "exit(0), which ends the process")
}

func TestResults(t *testing.T) {
	wantTold(t, exampleRun(t, "results.c"), "with 7 in eax", "with 4294967298 in edx:eax", "with 1.5 in st0", "as address for the result of both",
		"ret 4: Returns to main with {first=3, second=4} in [eax], and removes 4 bytes", "ret: Returns to main.")
	wantTold(t, exampleRun(t, "results.c", under(abi.SysV)), "with 4294967298 in rax", "with 1.5 in xmm0", "with {first=3, second=4} in rax")
}

func TestWhoRemovesTheArguments(t *testing.T) {
	s := exampleRun(t, "conventions.c")
	for function, facts := range map[string]string{
		"by_cdecl":    "a:stack, [ebp+8] b:stack, [ebp+12] | add esp, 8 | ret | 12 bytes",
		"by_stdcall":  "a:stack, [ebp+8] b:stack, [ebp+12] | call by_stdcall | ret 8 | 9 bytes",
		"by_fastcall": "a:ecx b:edx c:stack, [ebp+8] | call by_fastcall | ret 4 | 17 bytes",
		"by_thiscall": "self:ecx b:stack, [ebp+8] | call by_thiscall | ret 4 | 10 bytes",
	} {
		call, err := s.Call(function)
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		for _, argument := range call.Arguments {
			got += argument.Name + ":" + argument.Place + " "
		}
		want(t, function, fmt.Sprintf("%s| %s | %s | %d bytes", got, call.CallerCode[len(call.CallerCode)-1].Text, call.CalleeCode[len(call.CalleeCode)-1].Text, call.CallerBytes), facts)
	}
}

func TestVariableArguments(t *testing.T) {
	wantTold(t, exampleRun(t, "varargs.c"), "va_arg takes argument 2 (10), as int.", "va_arg takes argument 4 (3), as int.", "%d reads [ebp-8], %d reads [ebp-4].")
	wantTold(t, exampleRun(t, "varargs.c", under(abi.SysV)), "va_arg takes argument 3 (20), as int.", "%d reads esi, %d reads edx.")
	want(t, "the drift", exampleRun(t, "varargs-drift.asm").Outcome().Status, 4)
}

func TestSixtyFourBits(t *testing.T) {
	s := exampleRun(t, "x86-64.c", under(abi.SysV))
	snapshot := at(t, s, "x86-64.c:5")
	wantRows(t, snapshot, `
		# sum7(a=1, b=2, c=3, d=4, e=5, f=6, g=7) sysv
		rbp+16 argument g = 7
		rbp+8 return address = main+47 (x86-64.c:9)
		rbp saved rbp = 0x7fffffffee80
		rbp-8 long total = 28
		rbp-16 padding = 8 bytes
		rbp-24 argument a = 1
		rbp-32 argument b = 2
		rbp-40 argument c = 3
		rbp-48 argument d = 4
		rbp-56 argument e = 5
		rbp-64 argument f = 6`)
	want(t, "slots in the red zone", len(snapshot.Threads[0].RedZone), 8)
	want(t, "rsp at the call, modulo 16", snapshot.Threads[0].Frames[0].Slots[0].Address%16, 0)

	windows := at(t, exampleRun(t, "x86-64.c", under(abi.Win64)), "sum7").Threads[0].Frames[0].Slots
	want(t, "homes in the shadow space", fmt.Sprint(windows[6].Offset, windows[6].Name, windows[2].Offset, windows[2].Name), "rbp+16arbp+48e")
}
