package process

func (p *Process) startLibrary(*firstStack) error { return nil }

func (p *Process) serveGate() (waits bool) {
	p.end(OutcomeEnd, p.endOfFragment())
	return false
}
