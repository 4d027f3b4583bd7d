package machine

import (
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// FaultKind is why the processor refused an instruction.
type FaultKind uint8

// The kinds of fault.
const (
	Unmapped     FaultKind = iota + 1 // no memory is there
	Protected                         // memory is there, but does not allow this access
	NonCanonical                      // a jump to what cannot be a 64-bit address
	Misaligned                        // an instruction that needs an aligned operand
	DivideByZero
	DivideOverflow
	FloatException // an unmasked x87 or SSE exception; Address holds its flags, as package softfloat names them
	InvalidInstruction
	Privileged
	Breakpoint
	Interrupt  // int with a number that Linux does not serve; Address holds it
	OutOfRange // bound or into
	BadSegment
	BadValue // a reserved bit in a control register
)

// The signals that faults become on Linux.
const (
	SIGILL  = 4
	SIGTRAP = 5
	SIGABRT = 6
	SIGBUS  = 7
	SIGFPE  = 8
	SIGSEGV = 11
)

// Fault is an instruction that could not run. The state is as it was before the instruction.
type Fault struct {
	Kind FaultKind
	// The access that failed, for the kinds that have one. Address is its first byte that could not be reached.
	Address uint64
	Size    int
	Access  program.Permission
	// WildStack means that rsp or rbp led to what cannot be a 64-bit address, which Linux calls a bus error.
	WildStack bool
}

// Signal returns the signal that Linux sends for the fault.
func (f *Fault) Signal() int {
	switch f.Kind {
	case DivideByZero, DivideOverflow, FloatException:
		return SIGFPE
	case InvalidInstruction:
		return SIGILL
	case Breakpoint:
		return SIGTRAP
	}
	if f.WildStack {
		return SIGBUS
	}
	return SIGSEGV
}

// isWildStack works out [Fault.WildStack] for the instruction at the program counter.
func (s *State) isWildStack(f *Fault) bool {
	if f.Kind != Unmapped || isCanonical(f.Address) && isCanonical(f.Address+uint64(f.Size)-1) {
		return false
	}
	in, err := s.Decode(s.PC)
	if err != nil {
		return false
	}
	if o := in.MemoryOperand(); o != nil && (!in.Op.HasStackSize() || f.Address == s.Address(&in, o)) {
		return (o.Base == x86.RSP || o.Base == x86.RBP) && in.Segment != x86.FS && in.Segment != x86.GS
	}
	return in.Usage().Writes.Has(x86.RSP)
}

// Catch runs f, and returns the fault that a Load, Store or the like cut it short with.
// Faults unwind as panics so that instructions and library functions read as straight code.
func Catch(f func()) (fault *Fault) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case *Fault:
			fault = thrown
		default:
			panic(thrown)
		}
	}()
	f()
	return nil
}

func raise(kind FaultKind) { panic(&Fault{Kind: kind}) }

func isCanonical(address uint64) bool { return uint64(int64(address<<16)>>16) == address }

// RequireCanonical faults on a jump to what cannot be a 64-bit address.
func RequireCanonical(target uint64) {
	if !isCanonical(target) {
		panic(&Fault{Kind: NonCanonical, Address: target, Access: program.Execute})
	}
}

func requireAligned(address uint64, size int, access program.Permission) {
	if address%16 != 0 {
		panic(&Fault{Kind: Misaligned, Address: address, Size: size, Access: access})
	}
}
