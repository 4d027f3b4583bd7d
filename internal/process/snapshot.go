package process

import "stackglass/internal/machine"

// Snapshot is a process at one step. It never changes.
type Snapshot struct {
	Machine *machine.State
	Output  int64 // bytes written to the console so far
	kernel  kernel
}

// owner marks the tables and blocks that one process may change in place; the rest it copies first.
type owner struct{ _ byte }

// Snapshot returns the present state. It shares memory and files with the process until they are next written.
func (p *Process) Snapshot() *Snapshot {
	return &Snapshot{Machine: p.Machine.Snapshot(), Output: p.output, kernel: p.saveKernel()}
}

func (p *Process) saveKernel() kernel {
	if p.files.owner == p.owner {
		p.owner = new(owner)
	}
	return p.kernel
}

// Restore goes back, or forward, to a snapshot of this process or of one that it is forked with.
func (p *Process) Restore(s *Snapshot) {
	p.Machine.Restore(s.Machine)
	p.kernel = s.kernel
}

// Fork returns a second process in the same state, with the same console and notes, and no listeners.
func (p *Process) Fork() *Process {
	return &Process{Machine: p.Machine.Fork(), Console: p.Console, shared: p.shared, kernel: p.saveKernel(), owner: new(owner)}
}

// Outcome returns how the run had ended, or nil.
func (s *Snapshot) Outcome() *Outcome { return s.kernel.outcome }

// BytesBeyond returns the memory that s holds and does not share with earlier, which may be nil.
func (s *Snapshot) BytesBeyond(earlier *Snapshot) int {
	if earlier == nil {
		return s.Machine.BytesBeyond(nil) + s.kernel.files.bytesBeyond(&fileSystem{})
	}
	return s.Machine.BytesBeyond(earlier.Machine) + s.kernel.files.bytesBeyond(earlier.kernel.files)
}
