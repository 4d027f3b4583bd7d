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

// BenchmarkChecks runs correct programs that keep a slow path of the rules busy.
func BenchmarkChecks(b *testing.B) {
	for name, text := range map[string]string{
		"library.c": "#include <string.h>\nint main(void) { char a[8] = \"hi\", b[8]; for (int i = 0; i < 100000; i++) strlen(strcpy(b, a)); }",
		"private.asm": whole("down: inc ebx / dec eax / jz .done / call down / .done: ret / " +
			"main: push ebx / mov ecx, 10000 / .again: mov eax, 20 / call down / loop .again / pop ebx / ret"),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				run(b, name, text)
			}
		})
	}
}
