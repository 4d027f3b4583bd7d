package parse

import "stackglass/internal/i18n"

// Conditions is the stack of open conditionals in one file or body.
type Conditions struct{ open []condition }

type condition struct {
	start Token
	// active means that lines are read now, and done that no later branch may be.
	active, done, sawElse bool
}

// Active reports whether lines are being read rather than skipped.
func (c *Conditions) Active() bool { return len(c.open) == 0 || c.open[len(c.open)-1].active }

// If opens a conditional. test is not called inside a branch that is skipped.
func (c *Conditions) If(t Token, test func() bool) {
	outer := c.Active()
	holds := outer && test()
	c.open = append(c.open, condition{start: t, active: holds, done: holds || !outer})
}

// ElseIf starts the next branch; the last one if test is nil.
func (p *Parser) ElseIf(c *Conditions, t Token, test func() bool) {
	if len(c.open) == 0 || c.open[len(c.open)-1].sawElse {
		p.Stray(t)
		return
	}
	top := &c.open[len(c.open)-1]
	top.active = !top.done && (test == nil || test())
	top.done, top.sawElse = top.done || top.active, test == nil
}

// EndIf closes a conditional.
func (p *Parser) EndIf(c *Conditions, t Token) {
	if len(c.open) == 0 {
		p.Stray(t)
		return
	}
	c.open = c.open[:len(c.open)-1]
}

// CheckClosed reports a conditional that was never closed with end.
func (p *Parser) CheckClosed(c *Conditions, end string) {
	if len(c.open) > 0 {
		p.notClosed(c.open[len(c.open)-1].start, end)
	}
}

func (p *Parser) notClosed(start Token, end string) {
	p.Log.Fatal(start.Span, i18n.M("asm.not-closed", "Name", start.Text, "End", end))
}

// Stray reports a directive that belongs inside a block, and is in none.
func (p *Parser) Stray(t Token) {
	p.Log.Error(t.Span, i18n.M("asm.stray", "Name", t.Text))
	p.Skip()
}

// Body returns the lines up to the one that closes the block which start opens.
// nesting gives 1 for a line that opens another of its kind, and -1 for one that closes it.
func (p *Parser) Body(start Token, lines []Line, end string, nesting func(Line) int) []Line {
	depth := 1
	for i, line := range lines {
		if p.Nested() && !p.SpendLine(line) {
			return nil
		}
		if depth += nesting(line); depth == 0 {
			return lines[:i]
		}
	}
	p.notClosed(start, end)
	return nil
}
