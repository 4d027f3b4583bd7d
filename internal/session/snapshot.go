package session

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"fmt"
	"strings"

	"stackglass/internal/explain"
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/stack"
	"stackglass/internal/x86"
)

// Hex is an address or a register's value. It is written as a string, because 64 bits do not fit a JSON number.
type Hex uint64

func (h Hex) String() string { return fmt.Sprintf("%#x", uint64(h)) }

// MarshalText implements [encoding.TextMarshaler].
func (h Hex) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// Snapshot is all that a view shows of one step.
type Snapshot struct {
	Version int    `json:"version"`
	Bits    int    `json:"bits"`
	Step    uint64 `json:"step"`
	Steps   uint64 `json:"steps"`
	Thread  int    `json:"thread"`
	// Instruction is the one just run; nil at step 0. Next is the one to come; nil after an exit.
	Instruction *Instruction `json:"instruction"`
	Next        *Instruction `json:"next"`
	Sentence    string       `json:"sentence"`
	Output      string       `json:"output,omitempty"` // what this step printed
	Registers   Registers    `json:"registers"`
	Flags       []string     `json:"flags"` // those that are set
	Threads     []Thread     `json:"threads"`
}

// Instruction is one instruction, or one call's worth of a library function.
type Instruction struct {
	Address Hex    `json:"address"`
	Text    string `json:"text"`
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
	Place   string `json:"place"` // file:line if there is one, else function+offset
}

// Thread is one thread's stack.
type Thread struct {
	ID     int     `json:"id"`
	Frames []Frame `json:"frames"` // innermost first
	// RedZone and Dead lie below the stack pointer, high address first.
	RedZone []Slot `json:"red_zone"`
	Dead    []Slot `json:"dead"`
}

// Frame is a live call, or a run of them that is folded.
type Frame struct {
	Function   string `json:"function"`
	Convention string `json:"convention"`        // inferred; empty for one of the function's own
	Entered    string `json:"entered,omitempty"` // the function that was called, and went on to this one
	Title      string `json:"title"`             // the call with its arguments
	BuiltIn    bool   `json:"built_in,omitempty"`
	Folded     int    `json:"folded,omitempty"`
	Slots      []Slot `json:"slots"` // high address first
}

// Slot is a run of stack bytes with one meaning.
type Slot struct {
	Address   Hex        `json:"address"`
	Size      int        `json:"size"`
	Role      stack.Role `json:"role,omitempty"` // empty for a dead slot
	Name      string     `json:"name"`
	Type      string     `json:"type"`
	Label     string     `json:"label"`
	Inferred  bool       `json:"inferred,omitempty"`
	Callee    string     `json:"callee,omitempty"`
	Value     string     `json:"value"`
	Bytes     string     `json:"bytes"` // in hex; the first maxSlotBytes
	Offset    string     `json:"offset"`
	WrittenAt *uint64    `json:"written_at"` // nil if it is not set
	Read      bool       `json:"read,omitempty"`
	Written   bool       `json:"written,omitempty"`
	// Pointers are the stack and frame pointer registers that point into it.
	Pointers []string `json:"pointers,omitempty"`
	// Link is the slot that a saved frame pointer leads to.
	Link   Hex  `json:"link,omitempty"`
	Folded bool `json:"folded,omitempty"`
	// Parts are the elements or members of an array or a struct, high address first.
	Parts []Slot `json:"parts,omitempty"`
	// Quiet marks start-up data that a view may fold away.
	Quiet bool `json:"quiet,omitempty"`
}

const maxSlotBytes = 64

// View chooses how much a snapshot spells out.
type View struct {
	// Expand unfolds deep recursion, long arrays and start-up data.
	Expand bool
}

// Snapshot returns a recorded step.
func (s *Session) Snapshot(step uint64, view View) *Snapshot {
	step = min(step, s.Steps())
	snapshot := &Snapshot{Version: Version, Bits: s.Bits(), Step: step, Steps: s.Steps(), Thread: 1}
	d := describer{Session: s, view: view}
	if step == 0 {
		d.state = s.State(0)
	} else {
		ran := s.Step(step)
		d.state, d.accesses, snapshot.Instruction = ran.After, ran.Accesses, s.instruction(ran.Before)
		for _, chunk := range s.Console.OutputOf(step, step) {
			snapshot.Output += string(chunk.Data)
		}
	}
	picture := s.model.Picture(d.state, stack.Options{Touched: d.accesses, Expand: view.Expand})
	sentence := i18n.M("session.start")
	if step > 0 {
		sentence = explain.Sentence(s.Timeline, s.model, step, picture)
	}
	if step < s.Steps() || !s.hasFinished() {
		snapshot.Next = s.instruction(d.state)
	}
	snapshot.Sentence = s.printer.Text(sentence)
	snapshot.Registers, snapshot.Flags = registersOf(d.state, s.Facts.Used), flagsOf(d.state)
	snapshot.Threads = []Thread{d.thread(picture)}
	return snapshot
}

// instruction describes what a state is about to run.
func (s *Session) instruction(state *machine.State) *Instruction {
	pc := state.PC
	in := &Instruction{Address: Hex(pc), Place: Hex(pc).String()}
	if function := s.program.FunctionAt(pc); function != nil {
		in.Place = function.Offset(pc)
	}
	if imported := s.program.ImportAt(pc); imported != nil {
		in.Place, in.Text = s.printer.T("session.library"), imported.Name
		return in
	}
	decoded, err := state.Decode(pc)
	if line := s.program.LineAt(pc); line != nil {
		in.File, in.Line, in.Place = line.Span.File.Name, line.Span.Line(), line.Span.Place()
		if s.show == "" && line.Address == pc && s.isAsLoaded(state, pc, line.Size) {
			in.Text = line.Text
		}
	}
	if in.Text == "" && err == nil {
		in.Text = decoded.Format(cmp.Or(s.show, s.program.Syntax), stack.Values{Program: s.program}.Name)
	}
	return in
}

// isAsLoaded reports whether code has not been changed by the program, so that its source text still holds.
func (s *Session) isAsLoaded(state *machine.State, address uint64, size int) bool {
	segment, now := s.program.SegmentAt(address), make([]byte, size)
	state.Peek(address, now)
	return segment != nil && bytes.HasPrefix(segment.Data[address-segment.Address:], now)
}

// describer words one picture.
type describer struct {
	*Session
	view     View
	state    *machine.State
	accesses []machine.Access
}

func (d *describer) thread(picture *stack.Picture) Thread {
	thread := Thread{ID: 1, RedZone: d.slots(picture.RedZone), Dead: d.slots(picture.Dead)}
	for i := range picture.Frames {
		f := &picture.Frames[i]
		frame := Frame{Function: f.Function, Entered: f.Entered, Title: d.title(f), BuiltIn: f.BuiltIn, Folded: f.Folded, Slots: d.slots(f.Slots)}
		if f.Convention != nil {
			frame.Convention = f.Convention.Name
		}
		thread.Frames = append(thread.Frames, frame)
	}
	return thread
}

func (d *describer) title(f *stack.Frame) string {
	if f.Folded > 0 {
		return d.printer.T("session.folded-frames", "Count", f.Folded, "Functions", f.Function)
	}
	title := f.Function
	if len(f.Arguments) > 0 {
		const most = 8
		var parts []string
		for _, argument := range f.Arguments[:min(len(f.Arguments), most)] {
			parts = append(parts, strings.TrimPrefix(argument.Name+"=", "=")+d.printer.Text(argument.Value.Brief()))
		}
		if len(f.Arguments) > most {
			parts = append(parts, "...")
		}
		if name, _, hasSignature := strings.Cut(title, "("); hasSignature {
			title = cmp.Or(name, title+" ") // a label may carry a signature, and a made-up name is in brackets
		}
		title += "(" + strings.Join(parts, ", ") + ")"
	}
	if f.Entered != "" {
		return d.printer.T("session.entered-as", "Call", title, "Entered", f.Entered)
	}
	return title
}

func (d *describer) slots(slots []stack.Slot) []Slot {
	list := make([]Slot, len(slots))
	for i := range slots {
		list[i] = d.slot(&slots[i])
	}
	return list
}

func (d *describer) slot(from *stack.Slot) Slot {
	data := make([]byte, min(from.Size, maxSlotBytes))
	d.state.Peek(from.Address, data)
	slot := Slot{
		Address: Hex(from.Address), Size: from.Size, Role: from.Role, Name: from.Name, Type: typeName(from.Size),
		Label: d.printer.Text(from.Label), Inferred: from.Inferred, Callee: from.Callee,
		Value: d.printer.Text(from.Value.Message()), Bytes: hex.EncodeToString(data), Offset: from.Offset,
		Folded: from.Folded, Quiet: from.Quiet && !d.view.Expand,
	}
	if from.Type != nil {
		slot.Type = from.Type.String()
	}
	if len(from.Parts) > 0 {
		slot.Parts = d.slots(from.Parts)
	}
	if from.Value.IsSet && from.Writer.Known {
		slot.WrittenAt = new(from.Writer.Step)
	}
	if from.Role == stack.SavedFramePointer && from.Value.Number > from.Address {
		slot.Link = Hex(from.Value.Number)
	}
	for _, access := range d.accesses {
		if access.Overlaps(from.Address, from.Size) {
			slot.Read, slot.Written = slot.Read || !access.Write, slot.Written || access.Write
		}
	}
	for _, number := range []int{machine.SP, machine.BP} {
		if from.Holds(d.state.R[number]) {
			slot.Pointers = append(slot.Pointers, x86.GPR(number, d.state.WordSize()).String())
		}
	}
	return slot
}

// typeName is what an assembler would call so many bytes.
func typeName(size int) string {
	if name, ok := map[int]string{1: "byte", 2: "word", 4: "dword", 8: "qword"}[size]; ok {
		return name
	}
	return fmt.Sprintf("byte[%d]", size)
}

// StackBytes returns the live bytes of the stack at a step, and the address of the first.
func (s *Session) StackBytes(step uint64) (address uint64, data []byte) {
	state := s.State(step)
	bounds := state.Stack()
	address = min(max(state.Reg(x86.RSP), bounds.Low), bounds.High)
	data = make([]byte, bounds.High-address)
	state.Peek(address, data)
	return address, data
}
