package parse

import (
	"strings"

	"stackglass/internal/source"
)

// unclosedBlock reports the } that a function lacks, and leaves the function.
func (p *parser) unclosedBlock() {
	open, end := p.findUnclosed()
	at := p.tokens[end-1].Span
	at.Start = at.End
	p.complain(at, "csyntax.missing", "Text", "}").Fix("csyntax.fix-close-block").Note(p.tokens[open].Span, "csyntax.opened-here")
	p.openBraces--
	panic(leaveFunction)
}

// findUnclosed returns the indices of the { that lacks its }, and of the token that should follow that.
// It goes by indentation: a block whose lines are indented ends before the first that is not.
func (p *parser) findUnclosed() (open, end int) {
	type block struct{ open, indentation int }
	stack := []block{{p.functionStart, -1}}
	for i := p.functionStart + 1; i < p.at; i++ {
		t, top := &p.tokens[i], stack[len(stack)-1]
		isLabel := t.Text == "case" || p.tokens[i+1].Text == ":"
		if t.StartsLine && !isLabel && top.indentation >= 0 {
			if columns := indentation(t.Span); columns < top.indentation || columns == top.indentation && t.Text != "}" {
				return top.open, i
			}
		}
		switch {
		case t.Text == "}" && len(stack) > 1:
			stack = stack[:len(stack)-1]
		case t.Text == "{" && p.tokens[i+1].StartsLine && indentation(p.tokens[i+1].Span) <= indentation(t.Span) && p.tokens[i+1].Text != "case":
			stack = append(stack, block{i, -1})
		case t.Text == "{":
			stack = append(stack, block{i, indentation(t.Span)})
		}
	}
	return stack[len(stack)-1].open, p.at
}

// lacksOpeningBrace reports whether the file has a } too many, and one closes the indented lines that start here, under head.
func (p *parser) lacksOpeningBrace(head source.Span) bool {
	if p.openBraces >= 0 || !p.tok.StartsLine || p.text == "{" {
		return false
	}
	columns := indentation(head)
	for i := p.at; i < len(p.tokens); i++ {
		if t := &p.tokens[i]; t.StartsLine && t.Text != "case" && t.Text != "default" && indentation(t.Span) <= columns {
			return i > p.at && t.Text == "}" && indentation(t.Span) == columns
		}
	}
	return false
}

// openingBrace reads a {, or reports that it is missing.
func (p *parser) openingBrace() source.Span {
	if p.text == "{" {
		return p.next().Span
	}
	p.missing("{")
	p.openBraces++
	return p.gap()
}

// indentation returns the columns of blanks that start the line of a span.
func indentation(at source.Span) int {
	if at.File == nil {
		return 0
	}
	line := at.File.Line(at.Line()).Text()
	blanks := line[:len(line)-len(strings.TrimLeft(line, " \t\u00a0"))]
	return len([]rune(blanks)) + 3*strings.Count(blanks, "\t")
}
