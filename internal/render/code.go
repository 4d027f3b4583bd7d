package render

import (
	"fmt"
	"strings"

	"stackglass/internal/i18n"
	"stackglass/internal/session"
	"stackglass/internal/stack"
)

// Listing writes each function's instructions, with the source on their right.
func (t *Text) Listing(listing *session.Listing) {
	const minText, maxText = 30, 44
	for i, function := range listing.Functions {
		if i > 0 {
			t.Blank()
		}
		t.line(t.paint(bold, safe(function.Name)+":"), "  ", t.paint(dim, strings.TrimSpace(function.Convention+"  "+t.Printer.T("common.bytes", "Count", function.Size))))
		textWidth := minText
		for _, in := range function.Instructions {
			textWidth = max(textWidth, min(width(in.Text), maxText))
		}
		for _, in := range function.Instructions {
			if in.Label != "" {
				t.line(safe(in.Label), ":")
			}
			beside := ""
			if in.Source != "" {
				beside = t.paint(dim, fmt.Sprintf("%4d  ", in.Line)) + t.paint(green, clip(safe(in.Source), max(t.Width-textWidth-22, 40)))
			}
			t.line("  ", t.paint(dim, in.Address.String()), "  ", pad(safe(in.Text), textWidth), "  ", beside)
		}
	}
}

// Layouts writes each function's offset table, and how its frame size adds up.
func (t *Text) Layouts(layouts *session.Layouts) {
	say := t.Printer.T
	isInferred := false
	for _, layout := range layouts.Functions {
		t.line(t.paint(bold, safe(layout.Name)), "  ", layout.Convention)
		placeWidth := width(say("render.offset"))
		for _, row := range layout.Rows {
			placeWidth = max(placeWidth, len(row.Place))
		}
		t.line(t.paint(dim, "  "+pad(say("render.offset"), placeWidth)+"  "+pad("", 6-width(say("render.size")))+say("render.size")+"  "+say("render.what")))
		for _, row := range layout.Rows {
			t.line("  ", pad(row.Place, placeWidth), fmt.Sprintf("  %6d  ", row.Size), t.paint(roleStyles[row.Role], safe(row.Label)))
		}
		t.line("  ", t.frameSum(&layout))
		t.Blank()
		isInferred = isInferred || layout.Inferred
	}
	if isInferred {
		t.Legend()
	} else if layouts.Bits == 32 {
		t.line(t.paint(dim, say("render.gcc-differs")))
	}
}

func (t *Text) frameSum(layout *session.Layout) string {
	const mostTerms = 12
	var terms []string
	for _, variable := range layout.Variables {
		if variable.Role == stack.Local {
			terms = append(terms, fmt.Sprint(variable.Size))
		}
	}
	sum := fmt.Sprint(layout.LocalsSize)
	if len(terms) > 1 && len(terms) <= mostTerms {
		sum = strings.Join(terms, " + ") + " = " + sum
	}
	sentences := []string{t.Printer.T("render.locals-sum", "Sum", sum)}
	if len(terms) == 0 {
		sentences[0] = t.Printer.T("render.no-locals")
	}
	if layout.SharedSize > 0 {
		sentences = append(sentences, t.Printer.T("render.locals-share", "Count", layout.SharedSize))
	}
	var parts []i18n.Message
	for _, part := range []struct {
		id   string
		size int64
	}{{"render.of-arguments", layout.ArgumentsSize}, {"render.of-temporaries", layout.TemporariesSize}, {"render.of-padding", layout.PaddingSize}} {
		if part.size > 0 {
			parts = append(parts, i18n.M(part.id, "Count", part.size))
		}
	}
	if len(parts) > 0 {
		sentences = append(sentences, t.Printer.T("render.frame-sum", "Parts", parts, "Size", layout.FrameSize))
	} else {
		sentences = append(sentences, t.Printer.T("render.frame-is", "Size", layout.FrameSize))
	}
	if layout.UsesRedZone {
		sentences = append(sentences, t.Printer.T("render.in-red-zone"))
	}
	return strings.Join(sentences, " ")
}
