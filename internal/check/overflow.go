package check

import (
	"fmt"
	"slices"

	"stackglass/internal/ctype"
	"stackglass/internal/facts"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
)

// writesText are the library functions that fill one string. Others, such as memcpy, may be given a whole struct.
var writesText = []string{"strcpy", "stpcpy", "strncpy", "strcat", "strncat", "gets", "fgets", "sprintf", "snprintf", "scanf", "sscanf", "fscanf"}

// served checks a read or a write that the library makes.
func (c *Checker) served(access machine.Access) {
	sp, bounds := c.m.R[machine.SP], c.m.Stack()
	switch {
	case access.Address < bounds.Low || access.Address >= bounds.High || c.isLost:
	case access.Address < sp:
		if !access.Write {
			c.belowThroughPointer(c.siteAt(c.m.PC), access)
		}
	case !access.Write && uint64(access.Size) == c.word:
		// An argument, most likely, and there are too many of those to look each one up.
	case len(c.program.Compiled) > 0:
		v, found := c.variableAt(access.Address)
		if found && access.Write && v.Type.Kind == ctype.Struct && slices.Contains(writesText, c.siteAt(c.m.PC).library.Base) {
			v.narrowToText(access.Address)
		}
		if found && !v.holds(access.Address, access.Size) {
			c.overflow(&v, access)
		}
	}
}

func (c *Checker) overflow(v *variable, access machine.Access) {
	if c.isSpoilt(v.began) && c.byKey[key{rule: BufferOverflow, a: c.now().PC}] == nil {
		return
	}
	hit, end := access, v.address+uint64(v.Size)
	if access.Address >= v.address && access.Address < end {
		hit.Address, hit.Size = end, int(access.Address+uint64(access.Size)-end)
	}
	finding := c.report(key{rule: BufferOverflow, a: c.now().PC}, func(f *Finding) {
		id, offset := "check.reads-outside", int64(access.Address-v.address)
		if access.Write {
			id = "check.writes-outside"
		}
		who, part := i18n.M("check.this-line"), i18n.M("check.part-bytes", "Size", bytes(access.Size), "Offset", offset)
		f.Fix = i18n.M("check.index-fix", "Name", v.Name, "Last", v.Size/max(elementSize(v.Type), 1)-1)
		if library := c.siteAt(c.m.PC).library; library != nil {
			who, f.Fix = i18n.M("check.library-function", "Name", library.Name), i18n.M("check.buffer-too-small", "Name", library.Name)
		} else if v.Type.Kind != ctype.Array {
			f.Fix = i18n.M("check.size-fix", "Name", v.Name)
		} else if size := v.Type.Innermost().Size(); size > 0 && offset%size == 0 {
			part = i18n.Raw(elementName(v, offset))
		}
		f.Hit = hit
		f.Message = i18n.M(id, "Who", who, "Part", part, "Variable", v.Type.Declare(v.Name), "Function", v.function.Name, "Size", bytes(v.Size))
	})
	if finding != nil && access.Write {
		// A loop reaches further with each turn.
		if finding.Hit.Address+uint64(finding.Hit.Size) == hit.Address && finding.Shown.Step > v.began {
			finding.Hit.Size += hit.Size
		}
		c.spoil(finding)
	}
}

// elementName names the element at an offset from the start of an array, as in grid[2][0].
func elementName(v *variable, offset int64) string {
	name := v.Name
	for t := v.Type; elementSize(t) > 0; t = t.Elem {
		index := offset / t.Elem.Size()
		name, offset = name+fmt.Sprintf("[%d]", index), offset-index*t.Elem.Size()
	}
	return name
}

func elementSize(t *ctype.Type) int64 {
	if t.Kind != ctype.Array {
		return 0
	}
	return t.Elem.Size()
}

// leavesLocals is hand-written code whose index has taken [ebp-N+index] out of the N bytes below the frame pointer.
// Where one array ends among the locals is not known, but none goes on into the saved frame pointer.
func (c *Checker) leavesLocals(s *site, fence *machine.Fence, access machine.Access) {
	frame, bp := c.top(), c.m.R[machine.BP]
	isOnFrame := access.Address >= bp && access.Address <= frame.Slot && facts.FramePointerAt(&c.m.State, frame, bp, c.m.R[machine.SP])
	if !isOnFrame || !c.isWalking(fence.Trail, access) {
		if s.moves++; s.moves > watchedTurns {
			fence.Low, fence.Size = 0, everywhere // it is no array of locals
		}
		return
	}
	if !access.Write && !c.isSpoilt(frame.Step) { // a write is told as return-address
		c.report(key{rule: BufferOverflow, a: s.pc}, func(f *Finding) {
			operand := s.in.MemoryOperand()
			f.Hit, f.Fix = access, i18n.M("check.register-index-fix", "Register", operand.Index.String())
			f.Message = i18n.M("check.leaves-locals", "Register", operand.Index.String(), "Value", c.m.Reg(operand.Index), "Base", operand.Base.String(), "Offset", operand.Value)
		})
	}
}
