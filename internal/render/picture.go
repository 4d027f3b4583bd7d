package render

import (
	"fmt"
	"slices"
	"strings"

	"stackglass/internal/session"
	"stackglass/internal/stack"
)

// glyphs are the characters that a picture is drawn with.
type glyphs struct {
	across, down, arrow, more    string
	top, middle, bottom          [2]string // left and right ends of a rule
	linkTop, linkBoth, linkBelow string
}

var (
	boxGlyphs   = glyphs{"─", "│", "◄", "⋮", [2]string{"┌", "┐"}, [2]string{"├", "┤"}, [2]string{"└", "┘"}, "┐", "┤", "┘"}
	asciiGlyphs = glyphs{"-", "|", "<", ":", [2]string{"+", "+"}, [2]string{"+", "+"}, [2]string{"+", "+"}, "+", "+", "+"}
)

// The columns are at least this wide, so that one picture lines up with the next, and at most this wide.
const (
	minOffset, minLabel, minValue = 7, 20, 20
	maxLabel, maxValue, maxTitle  = 40, 48, 76
)

var roleStyles = map[stack.Role]style{
	stack.Argument: green, stack.ReturnAddress: magenta, stack.SavedFramePointer: cyan, stack.SavedRegister: cyan,
	stack.Local: yellow, stack.Padding: dim, stack.Startup: dim, stack.ShadowSpace: blue, "": dim,
}

// row is one line of a picture: a rule, a slot, or a remark.
type row struct {
	isRule                     bool
	title                      string
	slot                       *session.Slot
	isOutside                  bool   // of the box
	address                    string // empty where a slot goes on from the line above
	offset, label, value, mark string
	pointers                   []string
	link                       string // the frame pointer chain's part in this line
}

// Picture draws a step's stack. It reports whether any label in it is inferred.
func (t *Text) Picture(snapshot *session.Snapshot) (hasInferred bool) {
	g := &boxGlyphs
	if t.ASCII {
		g = &asciiGlyphs
	}
	rows := t.rows(&snapshot.Threads[0], g)
	hasInferred = slices.ContainsFunc(rows, func(r row) bool { return r.slot != nil && r.slot.Inferred })
	c := t.columnsFor(rows)
	rows = c.wrap(rows)
	linkFrames(rows, g)

	inside, margin := c.inside(), strings.Repeat(" ", c.address+3)
	first := slices.IndexFunc(rows, func(r row) bool { return r.isRule })
	for i, r := range rows {
		wall := g.down
		if r.isOutside {
			wall = " "
		}
		switch {
		case r.isRule:
			ends := g.middle
			if i == first {
				ends = g.top
			} else if !slices.ContainsFunc(rows[i+1:], func(r row) bool { return r.isRule }) {
				ends = g.bottom
			}
			title := ""
			if r.title != "" {
				title = " " + r.title + " "
			}
			t.line(margin, ends[0], g.across, t.paint(bold, title), strings.Repeat(g.across, inside-1-width(title)), ends[1], t.paint(cyan, r.link))
		case r.slot == nil:
			t.line(margin, wall, t.paint(dim, pad(" "+r.title, inside)), wall, t.paint(cyan, r.link))
		default:
			valueStyle, pointers := plain, ""
			if r.slot.Written {
				valueStyle = bold
			} else if r.slot.WrittenAt == nil || r.slot.Role == "" {
				valueStyle = dim
			}
			if len(r.pointers) > 0 {
				pointers = " " + g.arrow + " " + strings.Join(r.pointers, ", ")
			}
			t.line(" ", t.paint(dim, fmt.Sprintf("%*s", c.address, r.address)), "  ", wall, " ", pad(r.offset, c.offset), " ",
				t.paint(roleStyles[r.slot.Role], pad(r.label, c.label)), "  ", t.paint(valueStyle, pad(r.value, c.value)), " ",
				t.paint(red, pad(r.mark, c.mark)), " ", wall, t.paint(cyan, pad(r.link, c.link)), t.paint(bold, pointers))
		}
	}
	return hasInferred
}

// rows lists a stack's lines from the top of the page down.
func (t *Text) rows(thread *session.Thread, g *glyphs) []row {
	var groups [][]row // each starts with its rule, high addresses first
	var above []row
	quiet := 0
	for index, frame := range slices.Backward(thread.Frames) {
		title := frame.Title
		if frame.Convention != "" && frame.Title != frame.Function {
			title += "  " + frame.Convention
		}
		group := []row{{isRule: true, title: clip(safe(title), maxTitle)}}
		if frame.Folded > 0 {
			group = append(group, row{title: g.more})
		}
		for i := range frame.Slots {
			switch slot := &frame.Slots[i]; {
			case !slot.Quiet || len(slot.Pointers) > 0:
				group = append(group, t.slotRows(slot)...)
			case len(group) == 1 && len(groups) == 0:
				quiet += slot.Size
			case group[len(group)-1].title != g.more || len(group) == 1:
				group = append(group, row{title: g.more}) // the addresses jump here
			}
		}
		// Start-up code that keeps nothing of its own needs no box.
		if isRoot := index == len(thread.Frames)-1; len(group) > 1 || !isRoot || index == 0 {
			groups = append(groups, group)
		}
	}
	if quiet > 0 {
		above = []row{{isOutside: true, title: g.more + " " + t.Printer.T("render.startup", "Count", quiet)}}
	}
	if len(thread.RedZone) > 0 {
		group := []row{{isRule: true, title: t.Printer.T("render.red-zone")}}
		for i := range thread.RedZone {
			group = append(group, t.slotRows(&thread.RedZone[i])...)
		}
		groups = append(groups, group)
	}
	var below []row
	for i := range thread.Dead {
		below = append(below, t.slotRow(&thread.Dead[i], true))
	}
	if t.Flip {
		above, below = below, above
		slices.Reverse(above)
		slices.Reverse(groups)
		for _, group := range groups {
			slices.Reverse(group[1:])
		}
	}
	return slices.Concat(above, slices.Concat(groups...), []row{{isRule: true}}, below)
}

// slotRows gives an array or a struct a line for each of its parts.
func (t *Text) slotRows(slot *session.Slot) (rows []row) {
	if len(slot.Parts) == 0 {
		return []row{t.slotRow(slot, false)}
	}
	for i := range slot.Parts {
		rows = append(rows, t.slotRow(&slot.Parts[i], false))
	}
	return rows
}

func (t *Text) slotRow(slot *session.Slot, isOutside bool) row {
	r := row{
		slot: slot, isOutside: isOutside, address: slot.Address.String(), offset: slot.Offset,
		label: clip(safe(slot.Label), maxLabel), value: clip(safe(slot.Value), maxValue), pointers: slot.Pointers,
	}
	if slot.Inferred {
		r.label += "*"
	}
	switch {
	case slot.Read && slot.Written:
		r.mark = t.Printer.T("render.updated")
	case slot.Written:
		r.mark = t.Printer.T("render.written")
	case slot.Read:
		r.mark = t.Printer.T("render.read")
	}
	return r
}

// linkFrames draws each saved frame pointer's line to the slot that it points at.
func linkFrames(rows []row, g *glyphs) {
	rowAt := map[session.Hex]int{}
	for i, r := range rows {
		if r.address != "" {
			rowAt[r.slot.Address] = i
		}
	}
	type part struct{ up, down, starts, ends bool }
	parts := make([]part, len(rows))
	for from, r := range rows {
		if r.address == "" || r.slot.Link == 0 {
			continue
		}
		if to, ok := rowAt[r.slot.Link]; ok {
			parts[from].starts, parts[to].ends = true, true
			for i := min(from, to); i < max(from, to); i++ {
				parts[i].down, parts[i+1].up = true, true
			}
		}
	}
	for i, p := range parts {
		corner := g.linkBoth
		if !p.up {
			corner = g.linkTop
		} else if !p.down {
			corner = g.linkBelow
		}
		switch {
		case p.ends:
			rows[i].link = g.arrow + g.across + corner
		case p.starts:
			rows[i].link = g.across + g.across + corner
		case p.up:
			rows[i].link = "  " + g.down
		}
	}
}

// Legend explains the mark on inferred labels.
func (t *Text) Legend() { t.line(t.paint(dim, t.Printer.T("render.inferred"))) }
