// Package stack says what every byte of the stack is at one step.
//
// Frames come from the machine's shadow call stack. Slots come from each byte's
// last writer, and from the facts that were learnt about that instruction and
// about the function. Every live byte is in exactly one slot.
package stack

import (
	"slices"

	"stackglass/internal/abi"
	"stackglass/internal/ctype"
	"stackglass/internal/facts"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/process"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// Role is what a slot is for.
type Role string

// The roles.
const (
	Argument          Role = "argument"
	ReturnAddress     Role = "return-address"
	SavedFramePointer Role = "saved-frame-pointer"
	SavedRegister     Role = "saved-register"
	Local             Role = "local"
	Temporary         Role = "temporary"
	Padding           Role = "padding"
	ShadowSpace       Role = "shadow-space"
	Startup           Role = "startup"
)

// Slot is a run of bytes with one meaning.
type Slot struct {
	Address uint64
	Size    int
	Role    Role
	Name    string       // short and the same in every language, such as arg1; may be empty
	Label   i18n.Message // what to call it
	// Inferred means that the label was worked out from what the code does.
	Inferred bool
	// Callee is the function that an argument is for, while it sits in the caller's frame.
	Callee string
	// Register is the one that it saves, or that an argument came in.
	Register x86.Reg
	Type     *ctype.Type // nil unless a compiler said
	Value    Value
	// Parts are the elements or members of an array or a struct, down to scalars and strings, high address first.
	Parts  []Slot
	Offset string // such as ebp+8
	Writer machine.Writer
	// Folded means that it stands for many slots of a long run.
	Folded bool
	// Quiet marks start-up data that the program has no use for at this step.
	Quiet bool
}

// Holds reports whether address is in the slot.
func (s *Slot) Holds(address uint64) bool { return address-s.Address < uint64(s.Size) }

// Frame is one live call, or a run of them that is folded.
type Frame struct {
	Function string
	// Entered is the function that was called, if it has since jumped or run on into Function.
	Entered    string
	BuiltIn    bool
	Convention *abi.Convention // nil if it follows none, or was never called
	Arguments  []Passed
	Folded     int    // the number of frames that this one stands for; 0 for a single frame
	Slots      []Slot // high address first
	Depth      int
	// Result is the register that the function is seen to leave a result in; NoReg if there is none.
	Result   x86.Reg
	Compiled *program.Compiled // nil for assembly
}

// Passed is an argument of a call.
type Passed struct {
	Name  string // may be empty
	Value Value
}

// Picture is the stack at one step.
type Picture struct {
	Frames []Frame // innermost first
	// RedZone is what the innermost function keeps below the stack pointer, and
	// Dead is a little of what lies below that. Both are high address first.
	RedZone, Dead []Slot
}

// SlotAt is [Picture.WholeSlotAt], but goes down to an array's element or a struct's member.
func (p *Picture) SlotAt(address uint64) (*Frame, *Slot) {
	frame, slot := p.WholeSlotAt(address)
	if slot != nil {
		if i := slices.IndexFunc(slot.Parts, func(part Slot) bool { return part.Holds(address) }); i >= 0 {
			slot = &slot.Parts[i]
		}
	}
	return frame, slot
}

// WholeSlotAt returns the live or red-zone slot that holds address, and its frame; nil if there is none.
func (p *Picture) WholeSlotAt(address uint64) (*Frame, *Slot) {
	for i := range p.Frames {
		slots := p.Frames[i].Slots
		if i == 0 {
			slots = slices.Concat(slots, p.RedZone)
		}
		for j := range slots {
			if slot := &slots[j]; slot.Holds(address) {
				return &p.Frames[i], slot
			}
		}
	}
	return nil, nil
}

// Model is what stays the same for every picture of a run.
type Model struct {
	Program *program.Program
	Facts   *facts.Facts
	Startup []process.StartupSlot
	main    uint64 // 0 if there is none
}

// NewModel returns the model of a run. It sees the facts grow as the run is recorded.
func NewModel(p *program.Program, known *facts.Facts, startup []process.StartupSlot) *Model {
	m := &Model{Program: p, Facts: known, Startup: startup}
	if main := p.Symbol("main"); main != nil {
		m.main = main.Address
	}
	return m
}

// Options choose how much of a large stack a picture spells out.
type Options struct {
	// Touched are accesses whose slots must not be folded away.
	Touched []machine.Access
	// Expand spells out frames and arrays that would be folded, up to MaxExpanded of each.
	Expand bool
}

// MaxExpanded is the most frames, and the most slots in a run, that even an expanded picture spells out.
const MaxExpanded = 10000

const (
	innerFrames = 5 // shown on either side of a fold
	outerFrames = 3
)

// drawing is a picture under way.
type drawing struct {
	*Model
	Options
	state   *machine.State
	word    uint64
	sp      uint64
	top     uint64 // of the root frame's own slots, below any start-up data
	calls   map[int]*call
	layouts map[*facts.Function]*layout
}

// Picture returns the stack in a state.
func (m *Model) Picture(state *machine.State, options Options) *Picture {
	d := &drawing{Model: m, Options: options, state: state, word: uint64(state.WordSize()), layouts: map[*facts.Function]*layout{}, calls: map[int]*call{}}
	stack := state.Stack()
	d.sp, d.top = state.R[machine.SP], stack.Base
	if d.sp < stack.Low || d.sp > stack.High {
		// The stack pointer is wild. The frames are still there.
		d.sp = facts.Base(state, state.Frame(state.Depth()))
	}

	innermost, low := d.call(state.Depth()), d.sp
	picture := &Picture{RedZone: innermost.redZone()}
	redZone, lowest := picture.RedZone, d.sp
	if len(redZone) > 0 {
		lowest = redZone[len(redZone)-1].Address
	}
	picture.Dead = innermost.dead(lowest)
	for depth := state.Depth(); depth >= 0; depth-- {
		var frame Frame
		if outermost := d.foldsUpTo(depth); outermost < depth {
			frame, low = d.foldedFrame(depth, outermost, low)
			depth = outermost
		} else {
			frame, low = d.call(depth).frame(low, redZone)
		}
		picture.Frames, redZone = append(picture.Frames, frame), nil
	}
	return picture
}

// foldsUpTo returns the outermost depth of the run of folded frames that starts at depth.
func (d *drawing) foldsUpTo(depth int) int {
	inner := innerFrames
	if d.Expand {
		inner = MaxExpanded
	}
	if d.state.Depth()-depth < inner || depth <= outerFrames {
		return depth
	}
	outermost := outerFrames
	for _, access := range d.Touched {
		if touched := d.state.DepthOf(access.Address); touched <= depth {
			outermost = max(outermost, min(touched+1, depth))
		}
	}
	return outermost
}

func (d *drawing) foldedFrame(innermost, outermost int, low uint64) (Frame, uint64) {
	const sample = 16
	var names []string
	for depth := innermost; depth >= max(outermost, innermost-sample); depth-- {
		if name := d.call(depth).name(); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	frame := Frame{Function: joinNames(names), Folded: innermost - outermost + 1, Depth: innermost}
	return frame, max(low, d.call(outermost).argumentsEnd())
}

func (d *drawing) values() Values { return Values{Program: d.Program, State: d.state} }
