package main

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"stackglass/internal/testtool"
)

func TestDifference(t *testing.T) {
	want := result{Output: []byte("a\nb\n"), Status: 3}
	for expected, got := range map[string]result{
		"":                            {Output: []byte("a\nb\n"), Status: 3, Errors: []byte("a finding")},
		"timed out":                   {TimedOut: true},
		"status 139, want 3":          {Output: []byte("a\nb\n"), Status: 139},
		`line 2 is "b", want "b\n"`:   {Output: []byte("a\nb"), Status: 3},
		`line 2 is "", want "b\n"`:    {Output: []byte("a\n"), Status: 3},
		`line 3 is "more\n", want ""`: {Output: []byte("a\nb\nmore\n"), Status: 3},
	} {
		if how := difference(got, want); how != expected {
			t.Errorf("got %q, want %q", how, expected)
		}
	}
}

func TestMutantsOfOneFunction(t *testing.T) {
	text := []string{"f: push ebx ; kept", "push ebx", "add esp, 0x10", "add eax, 4", "pop ebx", "leave", "ret 4"}
	var got []string
	for _, m := range mutantsOf(text, []int{1, 2, 3, 4, 5, 6, 7}, 4, true) {
		if m.kind != repeated {
			got = append(got, m.was+" > "+m.became)
		}
	}
	want := []string{
		"push ebx > ", "push ebx > push esi", "push ebx > ", "add esp, 0x10 > ", "add esp, 0x10 > add esp, 20", "add esp, 0x10 > add esp, 12",
		"pop ebx > ", "pop ebx > pop esi", "leave > ", "ret 4 > ret 8", "ret 4 > ret",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

// The sample is small and depends on the version of gcc, so it is held to less than the whole must reach.
func TestRulesCatchASampleOfMutants(t *testing.T) {
	testtool.NeedGCC32(t)
	c := comparison{compiler: "gcc", cache: t.TempDir(), timeout: time.Minute, mutation: mutation{mutates: true, share: 0.06}}
	if err := c.setUp(1); err != nil {
		t.Fatal(err)
	}
	if err := c.comparePaths([]string{"testdata/mutate"}); err != nil {
		t.Fatal(err)
	}
	if all := c.total(); all.misbehave < 20 || all.caught*10 < all.misbehave*9 {
		t.Errorf("%d of %d are caught", all.caught, all.misbehave)
	}
}
