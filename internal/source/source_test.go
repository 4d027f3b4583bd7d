package source

import "testing"

func TestDecode(t *testing.T) {
	for _, c := range []struct{ name, data, encoding, want string }{
		{"UTF-8 mark", "\xef\xbb\xbfret", "", "ret"},
		{"UTF-16 mark", "\xff\xfer\x00e\x00t\x00", "", "ret"},
		{"named encoding", "; \xc7\xd1", "euc-kr", "; 한"},
		{"other bytes pass through", "; \xc7\xd1", "", "; \xc7\xd1"},
	} {
		file, err := Decode("a.asm", []byte(c.data), c.encoding)
		if err != nil || file.Text != c.want {
			t.Errorf("%s: got %+v, %v, want %q", c.name, file, err, c.want)
		}
	}
	if _, err := Decode("a.asm", nil, "klingon"); err == nil {
		t.Error("an unknown encoding was accepted")
	}
}

func TestLines(t *testing.T) {
	file := NewFile("a.asm", "one\r\n\nthree")
	for i, want := range []string{"one", "", "three"} {
		if line := file.Line(i + 1); line.Text() != want || line.Line() != i+1 {
			t.Errorf("line %d: got %q at line %d, want %q", i+1, line.Text(), line.Line(), want)
		}
	}
}

func TestNearest(t *testing.T) {
	words := []string{"mov", "push", "printf"}
	for word, want := range map[string]string{"move": "mov", "psuh": "push", "PRINTF": "printf", "banana": "", "x": ""} {
		if got := Nearest(word, words); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", word, got, want)
		}
	}
}
