// Package explain gives each step one plain sentence, in terms of the stack where it can.
package explain

import (
	"stackglass/internal/i18n"
	"stackglass/internal/machine"
	"stackglass/internal/program"
	"stackglass/internal/stack"
	"stackglass/internal/timeline"
	"stackglass/internal/x86"
)

// teller holds all that is known of one step.
type teller struct {
	*timeline.Step
	model         *stack.Model
	run           *timeline.Timeline
	program       *program.Program
	before, after *stack.Picture
	word          int
}

// Sentence says what step n did. after is the picture that follows it.
func Sentence(run *timeline.Timeline, model *stack.Model, n uint64, after *stack.Picture) i18n.Message {
	t := newTeller(run, model, n)
	t.after = after
	if t.Service != nil {
		return t.service()
	}
	for _, tell := range []func() i18n.Message{t.vaArg, t.stackPointer, t.pushOrPop, t.transfer, t.conditional, t.move, t.arithmetic, t.stringTurn, t.float} {
		if sentence := tell(); !sentence.IsZero() {
			return t.withPurpose(sentence)
		}
	}
	return t.other()
}

// vaArg tells the instruction that loads what va_arg gives.
func (t *teller) vaArg() i18n.Message {
	if function := t.before.Frames[0].Compiled; function != nil && len(t.Accesses) > 0 {
		for _, fetch := range function.Fetches {
			if from := t.Accesses[0]; fetch.Address == t.Before.PC {
				taken := term{t.placeAt(t.before, from.Address, from.Size), t.values(t.Before).Typed(fetch.Type, from.Address)}
				return i18n.M("explain.va-arg", "Object", taken.object(), "Type", fetch.Type.String())
			}
		}
	}
	return i18n.Message{}
}

// withPurpose adds which argument a register has become.
func (t *teller) withPurpose(sentence i18n.Message) i18n.Message {
	if r := t.Inst.Args[0].Reg; r != x86.NoReg && t.Inst.Usage().Writes.Has(r) {
		if argument := t.model.RegisterArgument(t.Before.PC, r); !argument.IsZero() {
			return i18n.M("explain.for-call", "Sentence", sentence, "Argument", argument)
		}
	}
	return sentence
}

func newTeller(run *timeline.Timeline, model *stack.Model, n uint64) *teller {
	step := run.Step(n)
	return &teller{
		Step: step, model: model, run: run, program: model.Program, word: step.Before.WordSize(),
		before: model.Picture(step.Before, stack.Options{Touched: step.Accesses}),
	}
}

func (t *teller) values(state *machine.State) stack.Values {
	return stack.Values{Program: t.program, State: state}
}

// function returns the name of the function that runs the step, and caller that of the one below it.
func (t *teller) function() string { return t.before.Frames[0].Function }

func (t *teller) caller() string { return t.before.Frames[min(1, len(t.before.Frames)-1)].Function }

func (t *teller) reg(number int) string { return x86.GPR(number, t.word).String() }

// other tells an instruction that has no sentence of its own by what it changed.
func (t *teller) other() i18n.Message {
	switch t.Inst.Op {
	case x86.NOP, x86.ENDBR32, x86.ENDBR64, x86.PAUSE, x86.FNOP, x86.FWAIT:
		return i18n.M("explain.nothing")
	case x86.CLD:
		return i18n.M("explain.forwards")
	case x86.STD:
		return i18n.M("explain.backwards")
	}
	var changes []i18n.Message
	change := func(place i18n.Message, value stack.Value) {
		changes = append(changes, i18n.M("explain.change", "Place", place, "Value", value.Brief()))
	}
	for _, r := range t.Inst.Usage().Writes.Regs(t.word) {
		if t.Inst.Args[0].IsReg(r) {
			r = t.Inst.Args[0].Reg
		}
		change(i18n.Raw(r.String()), t.register(t.After, r))
	}
	for _, access := range t.Accesses {
		if access.Write {
			change(t.placeAt(t.after, access.Address, access.Size), t.values(t.After).InMemory(access.Address, access.Size, false))
			break
		}
	}
	if changed := t.Before.Flags() ^ t.After.Flags(); changed != 0 {
		changes = append(changes, i18n.Raw(x86.FormatFlags(t.After.Flags(), changed)))
	}
	if len(changes) == 0 {
		return i18n.M("explain.runs", "Op", t.Inst.Op.String())
	}
	return i18n.M("explain.runs-and-changes", "Op", t.Inst.Op.String(), "Changes", changes)
}
