package render

import (
	"slices"
	"strings"
	"testing"

	"stackglass/internal/build"
	"stackglass/internal/i18n"
	"stackglass/internal/session"
)

// draw returns the heading, the picture and the registers at a step of a fragment, in which " / " ends a line.
func draw(t *testing.T, fragment string, step uint64, text Text) string {
	t.Helper()
	input := build.Input{Name: "a.asm", Data: []byte(strings.ReplaceAll(fragment, " / ", "\n"))}
	s, err := session.Open(session.Config{Inputs: []build.Input{input}, MaxSteps: 100, Printer: text.Printer})
	if err != nil {
		t.Fatal(err)
	}
	s.Record(100)
	var out strings.Builder
	text.Out = &out
	snapshot := s.Snapshot(step, session.View{})
	text.Heading(snapshot)
	text.Picture(snapshot)
	text.State(snapshot)
	return out.String()
}

func TestPicturesFitTheTerminal(t *testing.T) {
	const data = "s: db '정수를 하나 입력하세요: %d', 0 / "
	for fragment, kept := range map[string]string{
		data + "push ebp / mov ebp, esp / push 1 / push s / call printf / leave / ret":                                "printf",
		data + "push rbp / mov rbp, rsp / push s / call f / leave / ret / f: push rbp / mov rbp, rsp / pop rbp / ret": "0x402000",
		"push rbx / add rdi, rsi / add rdx, rcx / add r8, r9 / add rax, [rsp+16] / add rax, [rsp+24] / pop rbx / ret": "0x3333333333333333 ",
	} {
		for _, text := range []Text{{Printer: i18n.NewPrinter(i18n.English), Width: 80}, {Printer: i18n.NewPrinter(i18n.Korean), Width: 80, Flip: true}} {
			var all string
			for step := range uint64(8) {
				picture, edge := draw(t, fragment, step, text), 0
				for line := range strings.SplitSeq(picture, "\n") {
					if width(line) > text.Width {
						t.Errorf("this is too wide:\n%s", line)
					}
					if before, _, isTop := strings.Cut(line, "┐"); isTop && edge == 0 {
						edge = width(before)
					} else if parts := strings.Split(line, "│"); len(parts) > 2 && width(parts[0]+"│"+parts[1]) != edge {
						t.Errorf("the box does not line up:\n%s", picture)
					}
				}
				all += picture
			}
			if !strings.Contains(all, kept) {
				t.Errorf("%q is missing:\n%s", kept, all)
			}
		}
	}
}

func TestFoldedBytesInsideTheBoxAreMarked(t *testing.T) {
	if picture := draw(t, "push eax", 1, Text{Printer: i18n.NewPrinter(i18n.English), Width: 120}); !strings.Contains(picture, "│ ⋮") {
		t.Errorf("nothing marks the gap under the caller's saved ebp:\n%s", picture)
	}
}

func TestWrap(t *testing.T) {
	for text, want := range map[string][]string{"": {""}, "ab cd ef": {"ab cd", "ef"}, "abcdefg": {"abcde", "fg"}, "가나다라": {"가나", "다라"}} {
		if got := wrap(text, 5); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
