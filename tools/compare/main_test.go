package main

import "testing"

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
