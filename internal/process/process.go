// Package process is the Linux that a program sees: its start-up, its system
// calls, its files and its C library, all sealed off from the host.
//
// A [Process] runs a machine and serves it whenever it stops at a system call or
// a gate. All that the next step depends on is in a [Snapshot], except input and
// output, which are append-only logs in the [Console]. So running again from a
// snapshot gives the same steps, and only the first execution reaches the host.
package process

import (
	"stackglass/internal/i18n"
	"stackglass/internal/libc"
	"stackglass/internal/machine"
	"stackglass/internal/program"
)

// Process is a running program. It is not safe for concurrent use, nor are those forked from it.
type Process struct {
	Machine *machine.Machine
	Console *Console
	// OnService, if set, hears of each library call and system call once its step has run, or has failed.
	OnService func(*Service)
	inspect   func(*Service)

	*shared
	kernel
	owner *owner
}

// shared is what a process and its forks have in common. Only the notes change.
type shared struct {
	program    *program.Program
	library    *libc.Library // nil if the program imports nothing
	isTerminal bool
	heapStart  uint64
	startup    []StartupSlot
	notes      notes
}

// kernel is the state that lies outside the machine.
type kernel struct {
	files         *fileSystem
	heapEnd       uint64
	input, output int64 // bytes read from the console and written to it
	clockReads    uint64
	slept         uint64 // nanoseconds
	randomWords   uint64 // handed out so far
	outcome       *Outcome
}

// The library and the system calls are described alike.
type (
	// Service is what one step of a library function or a system call did.
	Service = libc.Service
	// Argument is one that a service read.
	Argument = libc.Argument
	// Phase is how a step of a service ended.
	Phase = libc.Phase
)

// The phases.
const (
	Finished  = libc.Finished
	CallsBack = libc.CallsBack
	Exited    = libc.Exited
)

// Status is why [Process.Run] came back.
type Status uint8

// The statuses.
const (
	AtLimit    Status = iota
	AtNewCode         // see [machine.Machine.StopAtNewCode]
	NeedsInput        // the next step waits for [Console.AddInput] or [Console.CloseInput]
	Ended
)

// OutcomeKind is a way for a run to end.
type OutcomeKind string

// The kinds of outcome.
const (
	OutcomeExit        OutcomeKind = "exit"
	OutcomeEnd         OutcomeKind = "end" // of a fragment or a single call
	OutcomeFault       OutcomeKind = "fault"
	OutcomeLimit       OutcomeKind = "limit"
	OutcomeUnsupported OutcomeKind = "unsupported"
)

// Outcome is how a run ended.
type Outcome struct {
	Kind   OutcomeKind
	Status int            // of an exit, from 0 to 255
	Signal int            // of a fault
	Fault  *machine.Fault // nil for a fault that is not the processor's, such as abort
	// Message says why, for all but an exit and a processor fault.
	Message i18n.Message
}

// Outcome returns how the run ended, or nil if it has not.
func (p *Process) Outcome() *Outcome { return p.outcome }

// Run runs until the machine has done limit steps, or cannot go on. An end that is not
// itself a step, such as a fault, is found only when limit allows one more step.
func (p *Process) Run(limit uint64) Status {
	for p.outcome == nil {
		stop := p.Machine.Run(limit)
		if stop.Kind == machine.StopGate && p.passesGate() {
			if stop = p.Machine.PassGate(); stop.Kind == machine.StopLimit {
				continue
			}
		}
		waits := false
		switch stop.Kind {
		case machine.StopLimit:
			return AtLimit
		case machine.StopNewCode:
			return AtNewCode
		case machine.StopGate:
			waits = p.serveGate()
		case machine.StopInt80, machine.StopSyscall:
			waits = p.serveSystemCall(stop)
		case machine.StopFault:
			p.fault(stop.Fault)
		case machine.StopUnsupported:
			p.end(OutcomeUnsupported, i18n.M("process.unsupported-instruction", "Name", stop.Name))
		case machine.StopMemory:
			p.outOfMemory()
		}
		if waits {
			return NeedsInput
		}
		if p.outcome != nil {
			p.noteLostOutput()
		}
	}
	return Ended
}

func (p *Process) end(kind OutcomeKind, why i18n.Message) {
	p.outcome = &Outcome{Kind: kind, Message: why}
}

func (p *Process) exit(status uint64) {
	p.outcome = &Outcome{Kind: OutcomeExit, Status: int(status & 0xff)}
}

func (p *Process) hasExited() bool { return p.outcome != nil && p.outcome.Kind == OutcomeExit }

func (p *Process) fault(fault *machine.Fault) {
	p.outcome = &Outcome{Kind: OutcomeFault, Signal: fault.Signal(), Fault: fault}
}

func (p *Process) kill(signal int, why i18n.Message) {
	p.outcome = &Outcome{Kind: OutcomeFault, Signal: signal, Message: why}
}

func (p *Process) outOfMemory() {
	p.end(OutcomeLimit, i18n.M("process.memory-limit", "Limit", machine.MaxResident>>20))
}
