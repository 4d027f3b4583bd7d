package source

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"stackglass/internal/i18n"
)

// Severity says how much a diagnostic or a finding matters.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Note    Severity = "note"
)

// Diagnostic is something to tell the user about their text.
type Diagnostic struct {
	Severity Severity
	Span     Span // zero if it concerns no one place
	Message  i18n.Message
	Fix      i18n.Message // what to try; may be zero
	Notes    []Diagnostic // related places, such as an earlier definition
}

// Diagnostics is a list of them, and an error.
type Diagnostics []Diagnostic

// HasErrors reports whether any is an error.
func (list Diagnostics) HasErrors() bool {
	return slices.ContainsFunc(list, func(d Diagnostic) bool { return d.Severity == Error })
}

func (list Diagnostics) Error() string {
	printer := i18n.NewPrinter(i18n.English)
	lines := make([]string, len(list))
	for i, d := range list {
		lines[i] = strings.TrimSpace(fmt.Sprintf("%s: %s %s", d.Severity, printer.Text(d.Message), printer.Text(d.Fix)))
		if d.Span.File != nil {
			lines[i] = fmt.Sprintf("%s:%d: %s", d.Span.File.Name, d.Span.Line(), lines[i])
		}
	}
	return strings.Join(lines, "\n")
}

// Nearest returns the candidate that word is most likely a misspelling of, or "".
// Of equally near ones the first wins, so list the commonest first.
func Nearest(word string, candidates []string) string {
	best, bestDistance := "", min(len(word)/3, 2)+1
	for _, candidate := range candidates {
		if lengthGap := len(candidate) - len(word); max(lengthGap, -lengthGap) >= bestDistance {
			continue
		}
		a, b := strings.ToLower(word), strings.ToLower(candidate)
		distance := levenshtein.ComputeDistance(a, b)
		if distance == 2 && sameLetters(a, b) {
			distance = 1 // two letters swapped are one slip
		}
		if distance < bestDistance {
			best, bestDistance = candidate, distance
		}
	}
	return best
}

func sameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}
