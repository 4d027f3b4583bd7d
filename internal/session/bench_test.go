package session

import "testing"

const fibonacci = "fib: push ebp / mov ebp, esp / push ebx / mov eax, [ebp+8] / cmp eax, 2 / jl done / dec eax / push eax / call fib / " +
	"mov ebx, eax / dec dword [esp] / call fib / add eax, ebx / done: mov ebx, [ebp-4] / leave / ret / main: push 26 / call fib / pop ecx / ret"

func BenchmarkStepBack(b *testing.B) {
	s := run(b, "fib.asm", whole(fibonacci))
	step := s.Steps() / 2
	b.ReportAllocs()
	for b.Loop() {
		step--
		s.Snapshot(step, View{})
	}
}

func BenchmarkSourceToPicture(b *testing.B) {
	for b.Loop() {
		s := runFile(b, "../../examples/factorial.asm")
		s.Snapshot(s.Deepest(), View{})
	}
}
