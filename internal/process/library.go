package process

import (
	"stackglass/internal/i18n"
	"stackglass/internal/libc"
	"stackglass/internal/machine"
	"stackglass/internal/x86"
)

func (p *Process) startLibrary(stack *firstStack) error {
	if len(p.program.Imports) == 0 {
		return nil
	}
	base, ok := p.mapAnywhere(libc.Size, p.Machine.WordSize(), readWrite, machine.LibraryRegion)
	if !ok || machine.Catch(func() { p.library = libc.New(p.Machine, p.program, base, stack.envp) }) != nil {
		return i18n.M("process.no-room")
	}
	return nil
}

// Inspect shows f the arguments of the library call that is about to run, before that changes anything.
func (p *Process) Inspect(f func(*Service)) { p.inspect = f }

func (p *Process) serveGate() (waits bool) {
	m := p.Machine
	if how := p.endOfFragment(); !how.IsZero() {
		if p.library != nil {
			p.library.Flush(m, flushingSystem{system{p}})
		}
		p.end(OutcomeEnd, how)
		return false
	}
	before := p.saveKernel()
	answer := p.library.Serve(m, system{p}, p.OnService != nil, p.inspect)
	p.inspect = nil
	if answer.Kind == libc.Done {
		if p.OnService != nil {
			if p.hasExited() {
				answer.Service.Phase, answer.Service.Result = Exited, ""
			}
			p.OnService(answer.Service)
		}
		return false
	}
	// What the step printed has been seen: a prompt, or an assertion. A step that waits prints it again, to no effect.
	printed := p.output
	if p.kernel = before; answer.Kind == libc.Waits {
		return true
	}
	if answer.Service != nil && p.OnService != nil {
		p.OnService(answer.Service)
	}
	switch p.output = printed; answer.Kind {
	case libc.Faulted:
		p.fault(answer.Fault)
	case libc.Aborted:
		p.kill(machine.SIGABRT, answer.Message)
	case libc.OverLimit:
		p.end(OutcomeLimit, answer.Message)
	case libc.Unsupported:
		p.end(OutcomeUnsupported, answer.Message)
	}
	return false
}

// noteLostOutput explains why a program that called printf may have printed nothing.
func (p *Process) noteLostOutput() {
	if p.library == nil || p.outcome.Kind != OutcomeExit && p.outcome.Kind != OutcomeFault {
		return
	}
	if count := p.library.Unwritten(p.Machine); count > 0 {
		p.note(p.Machine.Steps, "stdout", i18n.M("process.output-lost", "Size", i18n.M("common.bytes", "Count", count)))
	}
}

// system is the kernel as the library calls it.
type system struct{ p *Process }

func (s system) Call(name string, args ...uint64) int64 {
	return s.run(indexOfCalls().byName[name], true, args)
}

func (s system) CallNumber(number uint64, args ...uint64) int64 {
	return s.run(numberedCall(s.p.Machine.WordSize(), number), false, args)
}

func (s system) run(call declaredCall, fromWrapper bool, args []uint64) int64 {
	r := request{Process: s.p, word: s.p.Machine.WordSize(), fromWrapper: fromWrapper}
	for i, arg := range args {
		r.arg[i] = x86.Truncate(arg, r.word)
	}
	return r.run(call)
}

func (s system) Read(fd int, limit uint64) ([]byte, int64) {
	data, result := s.p.peek(fd, limit)
	s.p.consume(fd, len(data))
	return data, result
}

func (s system) Write(fd int, data []byte) int64 { return s.p.write(s.p.Machine.Steps+1, fd, data) }
func (s system) IsTerminal(fd int) bool          { return s.p.isTerminalAt(fd) }
func (s system) RunningTime() uint64             { return s.p.now(processClock) }
func (s system) Sleep(nanoseconds uint64)        { s.p.sleep(nanoseconds) }

// flushingSystem is for the end of a fragment, which is no step: what it writes counts as the last step's.
type flushingSystem struct{ system }

func (s flushingSystem) Write(fd int, data []byte) int64 {
	return s.p.write(s.p.Machine.Steps, fd, data)
}
