package ctype

import "testing"

func TestDeclare(t *testing.T) {
	m := NewModel(32)
	text := m.PointerTo(m.Char.Qualified(Const))
	function := FunctionOf(m.Int, []Parameter{{Name: "format", Type: text}}, true)
	stdcall := FunctionOf(m.Void, nil, false)
	stdcall.Convention = "stdcall"
	constant := m.Int.Qualified(Const).Aliased("fixed")
	for _, c := range []struct {
		t            *Type
		named, alone string
	}{
		{m.UnsignedLong, "unsigned long p", "unsigned long"},
		{m.PointerTo(ArrayOf(m.Int, 3)), "int (*p)[3]", "int (*)[3]"},
		{ArrayOf(ArrayOf(m.PointerTo(m.Int), 3), -1), "int *p[][3]", "int *[][3]"},
		{VariableArrayOf(m.Int, &Extent{Text: "n + 1"}), "int p[n + 1]", "int[n + 1]"},
		{m.PointerTo(text.Qualified(Const)), "const char *const *p", "const char *const *"},
		{ArrayOf(m.PointerTo(function), 2), "int (*p[2])(const char *, ...)", "int (*[2])(const char *, ...)"},
		{stdcall, "void __stdcall p(void)", "void __stdcall(void)"},
		{m.PointerTo(stdcall), "void (__stdcall *p)(void)", "void (__stdcall *)(void)"},
		{m.PointerTo(ArrayOf(m.Int, 3).Aliased("row")), "row *p", "row *"},
		{ArrayOf(m.Int, 3).Aliased("row").Qualified(Const), "const row p", "const row"},
		{constant.Qualified(Volatile), "volatile fixed p", "volatile fixed"},
		{constant.Unqualified(), "int p", "int"},
		{m.PointerTo(Tagged(Struct, "node")), "struct node *p", "struct node *"},
		{Tagged(Union, ""), "union {...} p", "union {...}"},
	} {
		if named, alone := c.t.Declare("p"), c.t.String(); named != c.named || alone != c.alone {
			t.Errorf("got %s and %s, want %s and %s", named, alone, c.named, c.alone)
		}
	}
}

// The parser's tests compare thousands of random layouts with gcc's.
func TestLayoutAtBothWidths(t *testing.T) {
	for bits, want := range map[int][3]int64{32: {4, 16, 4}, 64: {8, 24, 8}} {
		m, record := NewModel(bits), Tagged(Struct, "")
		mention := record.Qualified(Const)
		if mention.IsComplete() {
			t.Error("a struct with no body is complete")
		}
		record.Complete([]Member{{Name: "c", Type: m.Char}, {Name: "d", Type: m.Double}, {Name: "b", Type: m.Int, IsBitField: true, BitWidth: 3}}, Packing{})
		if got := [3]int64{record.Tag.Members[1].Offset, mention.Size(), mention.Align()}; got != want {
			t.Errorf("%d bits: got offset, size and alignment %v, want %v", bits, got, want)
		}
	}
}
