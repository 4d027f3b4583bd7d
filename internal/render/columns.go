package render

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

// columns are the widths of the parts of a picture's line.
type columns struct {
	address, offset, label, value, mark int
	link, pointers                      int // right of the box
	// isTight gives each pointer into a slot a line of its own.
	isTight bool
}

// A label or a value is wrapped at no less than this. Past that, the terminal has to break the line.
const (
	narrowest   = 12
	linkWidth   = 3
	pointerLead = 3 // the arrow and its spaces
)

func (c *columns) inside() int { return c.offset + c.label + c.value + c.mark + 6 }

func (c *columns) total() int { return c.address + c.inside() + c.link + c.pointers + 5 }

func (c *columns) widen(rows []row) {
	for _, r := range rows {
		c.address, c.offset, c.mark = max(c.address, len(r.address)), max(c.offset, len(r.offset)), max(c.mark, width(r.mark))
		c.label, c.value = max(c.label, width(r.label)), max(c.value, width(r.value))
		if r.slot != nil && r.slot.Link != 0 {
			c.link = linkWidth
		}
		if c.isTight && len(r.pointers) > 0 {
			c.pointers = pointerLead + len(r.pointers[0])
		} else if len(r.pointers) > 0 {
			c.pointers = max(c.pointers, pointerLead+len(strings.Join(r.pointers, ", ")))
		}
	}
	for _, r := range rows {
		c.value += max(0, width(r.title)+4-c.inside())
	}
}

// columnsFor gives every picture the same roomy columns if the page is wide enough, and else narrows them to fit.
func (t *Text) columnsFor(rows []row) *columns {
	c := &columns{address: 10, offset: minOffset, label: minLabel, value: minValue, mark: width(t.Printer.T("render.written")), link: linkWidth}
	if c.widen(rows); t.Width == 0 || c.total() <= t.Width {
		return c
	}
	c = &columns{isTight: true}
	c.widen(rows)
	// A number that is broken in two cannot be read, so the value keeps room for a whole word in hex.
	leastValue := narrowest
	for _, r := range rows {
		if first, _, _ := strings.Cut(r.value, " "); strings.HasPrefix(first, "0x") {
			leastValue = max(leastValue, len(first))
		}
	}
	for c.total() > t.Width {
		switch {
		case c.value > leastValue && (c.value >= c.label || c.label <= narrowest):
			c.value--
		case c.label > narrowest:
			c.label--
		default:
			return c
		}
	}
	return c
}

// wrap carries what does not fit a column on to further lines.
func (c *columns) wrap(rows []row) (wrapped []row) {
	if !c.isTight {
		return rows
	}
	for _, r := range rows {
		if r.slot == nil {
			for i, line := range wrap(r.title, c.inside()-4) {
				wrapped = append(wrapped, row{isRule: r.isRule && i == 0, isOutside: r.isOutside, title: line})
			}
			continue
		}
		labels, values := wrap(r.label, c.label), wrap(r.value, c.value)
		pointers := slices.Collect(slices.Chunk(r.pointers, 1))
		for i := range max(len(labels), len(values), len(pointers)) {
			r.label, r.value, r.pointers = nth(labels, i), nth(values, i), nth(pointers, i)
			wrapped = append(wrapped, r)
			r.address, r.offset, r.mark = "", "", ""
		}
	}
	return wrapped
}

func nth[T any](list []T, i int) (item T) {
	if i < len(list) {
		return list[i]
	}
	return item
}

// wrap breaks text into lines of at most so many columns, at spaces where it can.
func wrap(text string, columns int) (lines []string) {
	for columns > 1 && width(text) > columns {
		end, used := 0, 0
		for clusters := uniseg.NewGraphemes(text); clusters.Next() && (used == 0 || used+clusters.Width() <= columns); {
			used += clusters.Width()
			_, end = clusters.Positions()
		}
		next := end
		if space := strings.LastIndexByte(text[:min(end+1, len(text))], ' '); space > 0 {
			end, next = space, space+1
		}
		lines, text = append(lines, text[:end]), text[next:]
	}
	return append(lines, text)
}
