// Package stack says what every byte of the stack is at one step.
//
// Frames come from the machine's shadow call stack. Slots come from each byte's
// last writer, and from the facts that were learnt about that instruction and
// about the function. Every live byte is in exactly one slot.
package stack

import (
	"slices"

	"stackglass/internal/abi"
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
	Value    Value
	Offset   string // such as ebp+8
	Writer   machine.Writer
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
	Result x86.Reg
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

// SlotAt returns the live or red-zone slot that holds address, and its frame; nil if there is none.
func (p *Picture) SlotAt(address uint64) (*Frame, *Slot) {
	for i := range p.Frames {
		slots := p.Frames[i].Slots
		if i == 0 {
			slots = slices.Concat(slots, p.RedZone)
		}
		for j := range slots {
			if slots[j].Holds(address) {
				return &p.Frames[i], &slots[j]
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
	deadWords   = 2
)

// drawing is a picture under way.
type drawing struct {
	*Model
	Options
	state   *machine.State
	word    uint64
	sp      uint64
	top     uint64 // of the root frame's own slots, below any start-up data
	layouts map[*facts.Function]*layout
}

// Picture returns the stack in a state.
func (m *Model) Picture(state *machine.State, options Options) *Picture {
	d := &drawing{Model: m, Options: options, state: state, word: uint64(state.WordSize()), layouts: map[*facts.Function]*layout{}}
	stack := state.Stack()
	d.sp, d.top = state.R[machine.SP], stack.Base
	if d.sp < stack.Low || d.sp > stack.High {
		// The stack pointer is wild. The frames are still there.
		d.sp = facts.Base(state, state.Frame(state.Depth()))
	}

	picture, low := &Picture{}, d.sp
	for depth := state.Depth(); depth >= 0; depth-- {
		var frame Frame
		if outermost := d.foldsUpTo(depth); outermost < depth {
			frame, low = d.foldedFrame(depth, outermost, low)
			depth = outermost
		} else {
			frame, low = d.call(depth).frame(low)
		}
		picture.Frames = append(picture.Frames, frame)
	}
	picture.RedZone, picture.Dead = d.below()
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
		if touched := d.depthOf(access.Address); touched <= depth {
			outermost = max(outermost, min(touched+1, depth))
		}
	}
	return outermost
}

// depthOf returns the depth of the frame whose locals an address would be among.
func (d *drawing) depthOf(address uint64) int {
	low, high := 0, d.state.Depth()
	if address < d.sp {
		return high
	}
	for low < high {
		if middle := (low + high + 1) / 2; d.state.Frame(middle).Slot >= address {
			low = middle
		} else {
			high = middle - 1
		}
	}
	return low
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

// below returns the red zone in use, and the dead words that were last popped or that this step touched.
func (d *drawing) below() (redZone, dead []Slot) {
	c, low, stack := d.call(d.state.Depth()), d.sp, d.state.Stack()
	if lowest := c.base + uint64(c.function.RedZone); c.function.RedZone != 0 && lowest < d.sp &&
		d.sp-lowest <= uint64(d.Program.Convention.RedZone) && d.sp <= c.base && (c.function.FramePointer == 0 || c.framePointer != 0) {
		redZone, low = c.body(lowest, d.sp), lowest
		slices.Reverse(redZone)
	}
	var addresses []uint64
	for at := low - d.word; len(addresses) < deadWords && at >= stack.Low && d.state.LastWriter(at).Known; at -= d.word {
		addresses = append(addresses, at)
	}
	for _, access := range d.Touched {
		const nearby = 1024
		if distance := low - access.Address; access.Address < low && access.Address >= stack.Low && distance < nearby && d.isUserStep(access) {
			addresses = append(addresses, low-(distance+d.word-1)/d.word*d.word)
		}
	}
	slices.Sort(addresses)
	for _, at := range slices.Backward(slices.Compact(addresses)) {
		dead = append(dead, c.finish(Slot{Address: at, Size: int(d.word), Label: i18n.M("stack.dead")}, asNumber))
		dead[len(dead)-1].Value = d.values().InMemory(at, int(d.word), false)
	}
	return redZone, dead
}

// isUserStep tells an instruction's access from the junk that a library function leaves.
func (d *drawing) isUserStep(access machine.Access) bool {
	return !access.Write || d.Program.ImportAt(d.state.LastWriter(access.Address).PC) == nil
}

func (d *drawing) values() Values { return Values{Program: d.Program, State: d.state} }
