package render

import (
	"strings"
	"testing"

	"stackglass/internal/i18n"
	"stackglass/internal/session"
	"stackglass/internal/source"
)

func TestDiagnosticsWrapOnlyOnAScreen(t *testing.T) {
	list := []session.Diagnostic{{Severity: source.Error, Message: "one two three four five six", Fix: "하나 둘 셋 넷 다섯 여섯"}}
	for isScreen, want := range map[bool]string{
		false: "error: one two three four five six\n  hint: 하나 둘 셋 넷 다섯 여섯\n",
		true:  "error: one two three\n    four five six\n  hint: 하나 둘 셋\n    넷 다섯 여섯\n",
	} {
		var out strings.Builder
		(&Text{Out: &out, Printer: i18n.NewPrinter(i18n.English), Width: 20, IsScreen: isScreen}).Diagnostics(list)
		if out.String() != want {
			t.Errorf("got %q, want %q", out.String(), want)
		}
	}
}
