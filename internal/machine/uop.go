package machine

import "stackglass/internal/x86"

//go:generate go run ./gen

// uop is one micro-op. A block is a run of them in memory that ends in a jump.
type uop struct {
	// code is what the hot loop does here: plain, or plain and the next micro-op in one go.
	code, plain opcode
	dst, src    uint8 // registers; the source's value is R[src] + imm
	base        uint8 // a memory operand is at R[base] + disp
	scale       uint8
	imm, disp   uint64
	// stamp, added to the clock, gives the stamp of this instruction's writes. The clock is at the block's last step.
	stamp stamp
	// ticks is what a block adds to the clock. It is set on the first micro-op.
	ticks     uint32
	endsBlock bool
	// taken and next are the blocks at disp and imm of a branch, once it has gone there.
	taken, next *uop
	inst        *instruction
}

type opcode uint16

// shape is where a micro-op's two operands are.
type shape uint8

const (
	registers  shape = iota
	fromMemory       // the source is in memory
	toMemory         // the destination is
	shapeCount
)

// accessKind is what a micro-op does with memory.
type accessKind uint8

const (
	noAccess accessKind = iota
	loads
	loadsToUpdate // the same instruction will store there, and must not fault then
	stores
	updates
	pushes
	pushesReturn
)

type opcodeInfo struct {
	access accessKind
	size   uint8
	flags  flagUse
}

// flagUse is what a micro-op does with the status flags that it finds.
type flagUse uint8

const (
	passesFlags flagUse = iota // or, like a shift, may
	needsFlags
	replacesFlags
)

// instruction is a decoded instruction.
type instruction struct {
	x86.Inst
	pc, next uint64
	fence    *Fence
	handle   handler // if it has no micro-ops of its own
}

// handler runs one instruction that is too rare or too long for the hot loop.
// It must touch memory, which may fault, before it changes a register.
type handler func(m *Machine, in *x86.Inst)

// exit is why the hot loop came out.
type exit uint8

const (
	exitBranch exit = iota // to hotState.address, whose block is not linked or does not fit the limit
	exitMiss               // on an access at hotState.address
	exitSlow               // for run.go to do this micro-op
)

const jumpCacheSize = 4096

// hotState is what the hot loop shares with run.go.
type hotState struct {
	clock, limit uint64 // steps, shifted as in a stamp
	address      uint64
	addressMask  uint64
	// indexesPreserved is all ones if a callee must keep rsi and rdi.
	indexesPreserved uint64
	// jumps finds the block for a return or an indirect jump.
	jumps [jumpCacheSize]jumpEntry
	// stage stands in for memory while one micro-op makes an access that the TLB cannot serve.
	stage [8]byte
	alone [2]uop
}

type jumpEntry struct {
	pc    uint64
	block *uop
}
