package timeline

import (
	"sort"

	"stackglass/internal/machine"
	"stackglass/internal/process"
	"stackglass/internal/x86"
)

// Match picks out instructions by address. in is nil for a library function.
type Match func(address uint64, in *x86.Inst) bool

// search returns a process of its own for searching, so that probes and tracking never reach the cursor.
func (t *Timeline) search(from *process.Snapshot, probe *machine.Probe) *process.Process {
	if t.searcher == nil {
		t.searcher = t.recorder.Fork()
	}
	t.searcher.Restore(from)
	t.searcher.Machine.SetProbe(probe)
	return t.searcher
}

// Find returns the nth step after a given one that runs a matching instruction. It also says how many it met.
func (t *Timeline) Find(after uint64, nth uint64, match Match) (step, met uint64) {
	var p *process.Process
	var last uint64
	p = t.search(t.seek(after), &machine.Probe{Match: match, Hit: func() {
		// A gate that is passed through is probed twice.
		if next := p.Machine.Steps + 1; met < nth && next != last {
			met, last = met+1, next
		}
	}})
	for slice := uint64(16); met < nth && p.Machine.Steps < t.Steps(); slice *= 2 {
		p.Run(min(p.Machine.Steps+slice, t.Steps()))
	}
	if met < nth {
		return 0, met
	}
	return last, met
}

// FindBack returns the last step, up to and including a given one, that ran a matching instruction, or 0.
func (t *Timeline) FindBack(upTo uint64, match Match) (step uint64) {
	var p *process.Process
	probe := &machine.Probe{Match: match, Hit: func() { step = p.Machine.Steps + 1 }}
	for end := upTo; end > 0 && step == 0; {
		from := t.nearest(end - 1)
		p = t.search(from, probe)
		p.Run(end)
		end = stepOf(from)
	}
	return step
}

// LastRegisterWrite returns the last step, up to and including a given one, that wrote a general or xmm register, or 0.
func (t *Timeline) LastRegisterWrite(upTo uint64, r x86.Reg) uint64 {
	byLibrary := t.program.Convention.Platform().Scratch() | x86.SetOf(x86.RSP)
	return t.FindBack(upTo, func(address uint64, in *x86.Inst) bool {
		switch {
		case in == nil:
			return t.program.ImportAt(address) != nil && byLibrary.Has(r)
		case in.Op == x86.SYSCALL:
			return x86.SetOf(x86.RAX, x86.RCX, x86.R11).Has(r)
		case in.Op == x86.INT:
			return r.Is(x86.RAX)
		}
		return in.Usage().Writes.Has(r)
	})
}

// LastWrite returns the last step, up to and including a given one, that wrote any of size bytes at address, or 0.
func (t *Timeline) LastWrite(upTo, address uint64, size int) uint64 {
	latest := func(state *machine.State) (step uint64) {
		for i := range uint64(size) {
			step = max(step, state.LastWriter(address+i).Step)
		}
		return step
	}
	end, last := t.seek(upTo), address+uint64(size)-1
	if step := latest(end.Machine); step != 0 {
		return step // a stack knows
	}
	for stepOf(end) > 0 {
		from := t.checkpoints.list[lastAtOrBefore(t.checkpoints.list, stepOf(end)-1)]
		if end.Machine.MayDiffer(from.Machine, address) || end.Machine.MayDiffer(from.Machine, last) {
			p := t.search(from, nil)
			p.Machine.Track(address, last+1)
			p.Run(stepOf(end))
			if step := latest(&p.Machine.State); step != 0 {
				return step
			}
		}
		end = from
	}
	return 0
}

// Out returns the step that ends the call under way at a given step, or the last step if none does.
func (t *Timeline) Out(from uint64) uint64 {
	state := t.State(from)
	depth, stack := state.Depth(), state.Stack()
	called := state.Frame(depth).Step
	isOver := func(step uint64) bool {
		frames := t.State(step).On(stack)
		return frames.Depth() < depth || frames.Frame(depth).Step != called
	}
	// Once over, a call stays over, so its end can be bracketed and then halved in on.
	low, high := from, from
	for stride := uint64(16); ; stride *= 4 {
		if low, high = high, min(high+stride, t.Steps()); isOver(high) {
			return low + uint64(sort.Search(int(high-low), func(i int) bool { return isOver(low + uint64(i)) }))
		}
		if high == t.Steps() {
			return high
		}
	}
}

// Over returns the next step, or if that makes a call, the step that ends the call.
func (t *Timeline) Over(from uint64) uint64 {
	if from >= t.Steps() {
		return t.Steps()
	}
	if t.Step(from + 1).Calls() {
		return t.Out(from + 1)
	}
	return from + 1
}

// BackOut returns the step just before the call that is under way at a given step.
func (t *Timeline) BackOut(from uint64) uint64 {
	state := t.State(from)
	return max(state.Frame(state.Depth()).Step, 1) - 1
}

// BackOver returns the previous step, or if the given one ended a call, the step just before that call.
func (t *Timeline) BackOver(from uint64) uint64 {
	if from == 0 {
		return 0
	}
	if step := t.Step(from); step.Returns() {
		return max(step.Before.Frame(step.After.Depth()+1).Step, 1) - 1
	}
	return from - 1
}

// Calls reports whether the step began a call.
func (s *Step) Calls() bool {
	return s.After.Depth() > 0 && s.After.Frame(s.After.Depth()).Step == s.After.Steps
}

// Returns reports whether the step ended a call.
func (s *Step) Returns() bool {
	return s.After.Depth() < s.Before.Depth() && !s.Calls() && !s.SwitchesStack()
}

// SwitchesStack reports whether the step moved the stack pointer to another stack.
func (s *Step) SwitchesStack() bool { return s.After.Stack().Low != s.Before.Stack().Low }
