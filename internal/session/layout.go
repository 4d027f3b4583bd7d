package session

import (
	"cmp"
	"fmt"
	"slices"

	"stackglass/internal/machine"
	"stackglass/internal/program"
	"stackglass/internal/stack"
	"stackglass/internal/x86"
)

// Layouts is the frame of each function.
type Layouts struct {
	Version   int      `json:"version"`
	Bits      int      `json:"bits"`
	Functions []Layout `json:"functions"`
}

// Layout is one function's frame.
type Layout struct {
	Name       string `json:"name"`
	Convention string `json:"convention"`
	// LocalsSize has no padding. FrameSize is that, plus ArgumentsSize, TemporariesSize and PaddingSize, less SharedSize.
	LocalsSize      int64 `json:"locals_size"`
	FrameSize       int64 `json:"frame_size"`
	ArgumentsSize   int64 `json:"arguments_size"` // the copies of arguments that came in registers
	TemporariesSize int64 `json:"temporaries_size"`
	PaddingSize     int64 `json:"padding_size"`
	SharedSize      int64 `json:"shared_size,omitempty"` // used by more than one local, in turn
	UsesRedZone     bool  `json:"red_zone,omitempty"`
	Inferred        bool  `json:"inferred,omitempty"`
	// Variables are the arguments and locals, as declared. Rows is the whole frame, high address first.
	Variables []Row `json:"variables"`
	Rows      []Row `json:"rows"`
}

// Row is one part of a frame.
type Row struct {
	Name string     `json:"name"`
	Type string     `json:"type"`
	Size int64      `json:"size"`
	Role stack.Role `json:"role"`
	// Offset is from the frame pointer, or from where one would point. Place is how the code reaches it.
	Offset int64  `json:"offset"`
	Place  string `json:"place"`
	Label  string `json:"label"`
}

// Layouts returns the frames of the compiled functions.
func (c *Code) Layouts() *Layouts {
	layouts := &Layouts{Version: Version, Bits: c.Bits(), Functions: []Layout{}}
	for i := range c.program.Compiled {
		layouts.Functions = append(layouts.Functions, c.layout(&c.program.Compiled[i]))
	}
	return layouts
}

func (c *Code) layout(function *program.Compiled) Layout {
	word, frame := int64(c.Bits()/8), stack.FrameOf(function)
	layout := Layout{Name: function.Name, Convention: function.Convention.Name, UsesRedZone: function.UsesRedZone}
	register, origin := x86.GPR(machine.BP, int(word)), -word
	if !function.HasFramePointer {
		register, origin = x86.GPR(machine.SP, int(word)), c.stackPointerInBody(function)
	}
	for _, part := range frame {
		row := Row{Name: part.Name, Type: typeName(part.Size), Size: int64(part.Size), Role: part.Role, Offset: part.Offset + word, Label: c.printer.Text(part.Label)}
		if row.Place = register.String(); part.Offset != origin {
			row.Place += fmt.Sprintf("%+d", part.Offset-origin)
		}
		if part.Type != nil {
			row.Type = part.Type.String()
		}
		layout.add(row)
	}
	layout.FrameSize = function.FrameSize
	layout.finish()
	return layout
}

// stackPointerInBody reads the prologue, for the offset of the stack pointer from the return address after it.
func (c *Code) stackPointerInBody(function *program.Compiled) (offset int64) {
	segment := c.program.SegmentAt(function.Address)
	for at := function.Address; at < function.Body; {
		in, err := x86.Decode(segment.Data[at-segment.Address:], at, c.Bits())
		switch {
		case err != nil:
			return offset
		case in.Op == x86.PUSH:
			offset -= int64(in.Size)
		case in.Op == x86.SUB && in.Args[0].IsReg(x86.RSP):
			offset -= in.Args[1].Value
		}
		at += uint64(in.Len)
	}
	return offset
}

func (l *Layout) add(row Row) {
	l.Rows = append(l.Rows, row)
	switch {
	case row.Role == stack.Local:
		l.LocalsSize += row.Size
	case row.Offset >= 0:
	case row.Role == stack.Argument:
		l.ArgumentsSize += row.Size
	case row.Role == stack.Temporary:
		l.TemporariesSize += row.Size
	}
	if row.Role == stack.Local || row.Role == stack.Argument && row.Name != "" {
		l.Variables = append(l.Variables, row)
	}
}

// finish sorts the rows, and makes the sizes add up.
func (l *Layout) finish() {
	l.Variables = append([]Row{}, l.Variables...)
	slices.SortStableFunc(l.Rows, func(a, b Row) int { return cmp.Compare(b.Offset, a.Offset) })
	rest := l.FrameSize - l.LocalsSize - l.ArgumentsSize - l.TemporariesSize
	l.PaddingSize, l.SharedSize = max(rest, 0), max(-rest, 0)
}

// InferredLayouts returns the frame of each function that the run called, as it was just after the first prologue.
func (s *Session) InferredLayouts() *Layouts {
	layouts := &Layouts{Version: Version, Bits: s.Bits(), Functions: []Layout{}}
	for _, function := range s.functions() {
		step, called := s.Facts.FirstCall(function.Address)
		if !called {
			continue
		}
		state := s.State(s.afterPrologue(step))
		picture, base := s.model.Picture(state, stack.Options{}), state.Frame(state.Depth()).Slot
		layout := Layout{Name: function.Name, Inferred: true, UsesRedZone: len(picture.RedZone) > 0}
		if convention := picture.Frames[0].Convention; convention != nil {
			layout.Convention = convention.Name
		}
		for _, slot := range slices.Concat(picture.Frames[0].Slots, picture.RedZone) {
			if slot.Quiet {
				continue
			}
			row := Row{slot.Name, typeName(slot.Size), int64(slot.Size), slot.Role, int64(slot.Address-base) + int64(s.Bits()/8), slot.Offset, s.printer.Text(slot.Label)}
			if slot.Inferred {
				row.Label += "*"
			}
			if layout.add(row); slot.Address < base && slot.Role != stack.SavedFramePointer && slot.Role != stack.SavedRegister {
				layout.FrameSize += row.Size
			}
		}
		layout.finish()
		layouts.Functions = append(layouts.Functions, layout)
	}
	return layouts
}
