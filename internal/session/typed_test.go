package session

import (
	"testing"

	"stackglass/internal/abi"
)

const everyType = `#include <stdlib.h>
enum colour { RED, GREEN };
struct node { short id; struct node *next; };
int table[4];
int main(void) {
  unsigned big = -1; _Bool yes = 5; enum colour c = GREEN; float f = 0.1f; long double l = 2.5;
  char word[6] = "hi"; const char *text = "hello";
  int some[3]; some[1] = 7;
  struct node a = {1, 0}, b = {2, &a};
  struct { unsigned low : 3; int high : 4; } bits = {5, -2};
  union { int i; char c[4]; } u = {0x636261};
  int *element = &table[2]; short *member = &b.id; void *wild = (void *)3; int never;
  { int inner = 1; big += inner - 1; }
  return 0;
}`

func TestValuesByType(t *testing.T) {
	for _, convention := range []*abi.Convention{abi.Cdecl, abi.SysV} {
		s := run(t, "a.c", everyType, under(convention))
		thread, got := at(t, s, "a.c:14").Threads[0], map[string]string{}
		for _, slot := range append(thread.Frames[0].Slots, thread.RedZone...) {
			got[slot.Name] = slot.Value
		}
		for name, value := range map[string]string{
			"big": "4294967295", "yes": "true", "c": "GREEN", "f": "0.1", "l": "2.5", "word": `"hi"`, "text": `"hello"`,
			"some": "{?, 7, ?}", "a": "{id=1, next=NULL}", "b": "{id=2, next=&main.a}", "bits": "{low=5, high=-2}", "u": `{i=6513249, c="abc"}`,
			"element": "&table[2]", "member": "&main.b.id", "wild": "0x3", "never": "not set", "inner": "not in scope",
		} {
			want(t, convention.Name+" "+name, got[name], value)
		}
	}
}

func TestEveryLiveByteIsInOneSlotUnderEveryConvention(t *testing.T) {
	for _, convention := range abi.All() {
		for _, omits := range []bool{false, true} {
			s := runFile(t, "testdata/frames.c", under(convention), func(c *Config) { c.Build.OmitFramePointer = omits })
			for step := uint64(0); step < s.Steps(); step += 7 {
				checkStep(t, s, step)
			}
			if len(s.Findings()) > 0 || s.Outcome().Kind != "exit" {
				t.Errorf("%s: got %+v and %+v", convention.Name, s.Outcome(), s.Findings())
			}
		}
	}
}
