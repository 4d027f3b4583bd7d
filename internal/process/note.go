package process

import "stackglass/internal/i18n"

// Note tells of something that a real system would have done otherwise.
type Note struct {
	Step, PC uint64
	Message  i18n.Message
}

const maxNotes = 1000

type notes struct {
	list []Note
	seen map[notePlace]bool
}

type notePlace struct {
	pc      uint64
	subject string
}

// Notes returns the notes so far, one for each place and subject, in the order of their steps.
func (p *Process) Notes() []Note { return p.notes.list }

func (p *Process) note(step uint64, subject string, message i18n.Message) {
	place := notePlace{p.Machine.PC, subject}
	if !p.notes.seen[place] && len(p.notes.list) < maxNotes {
		p.notes.seen[place] = true
		p.notes.list = append(p.notes.list, Note{step, place.pc, message})
	}
}
