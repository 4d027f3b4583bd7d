package build

import (
	"slices"

	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// maxExplored is the most instructions that are looked at, and maxReach the furthest stack offset that is believed.
const (
	maxExplored = 20000
	maxReach    = 1 << 20
)

// origin says where a value came from, in terms of the state that the code was entered with.
type origin struct {
	kind originKind
	n    int64
}

type originKind uint8

const (
	unknown      originKind = iota
	stackAddress            // esp as it was at entry, plus n
	frameAddress            // ebp as it was at entry, plus n
	stackWord               // what was at that stack address
	frameWord               // what was at that frame address
	inRegister              // what was in register number n
	constant
)

func (o origin) isAddress() bool { return o.kind == stackAddress || o.kind == frameAddress }

// plus keeps the origin of an incoming value, so that p+4 is still known to come from p.
func (o origin) plus(n int64) origin {
	if o.isAddress() {
		o.n += n
	}
	return o
}

// word returns what was at the address o at entry.
func (o origin) word() origin { return origin{o.kind + stackWord - stackAddress, o.n} }

// exploration is what the entry code expects of the state that it is entered with.
// It follows each path once, and steps over calls.
type exploration struct {
	program *program.Program
	word    int64

	// read holds the incoming values that are used, and pointers those that are used as addresses.
	read, pointers map[origin]bool
	// reals holds the size of each incoming value that is used as a float or a double.
	reals map[origin]int
	// popped tells which register each incoming word is popped into.
	popped map[origin]x86.Reg
	// usesFrame is set if the incoming ebp is used as a frame pointer; lowest is the least offset from it.
	usesFrame bool
	lowest    int64
	// released is how far above its start the stack pointer gets.
	released int64
	// returnAddresses are the stack offsets that it returns through, and removes is the N of its ret N.
	returnAddresses []int64
	removes         int64
	// rets are the addresses of the ret instructions that go back to the caller.
	rets []uint64

	registers registerOrigins
	stored    map[origin]origin // shared by all paths
	cleanUps  map[uint64]int64
}

// registerOrigins holds the general registers by number, and then the xmm registers.
type registerOrigins [firstXMM + 16]origin

const stackPointer, framePointer, firstXMM = 4, 5, 16

func explore(p *program.Program) *exploration {
	e := &exploration{
		program: p, word: int64(p.Bits / 8), read: map[origin]bool{}, pointers: map[origin]bool{}, reals: map[origin]int{},
		popped: map[origin]x86.Reg{}, stored: map[origin]origin{}, cleanUps: map[uint64]int64{},
	}
	for n := range e.registers {
		e.registers[n] = origin{inRegister, int64(n)}
	}
	e.registers[stackPointer], e.registers[framePointer] = origin{kind: stackAddress}, origin{kind: frameAddress}
	type path struct {
		address   uint64
		registers registerOrigins
	}
	seen := map[uint64]bool{}
	for waiting := []path{{p.Entry, e.registers}}; len(waiting) > 0; waiting = waiting[1:] {
		e.registers = waiting[0].registers
		for address := waiting[0].address; !seen[address] && len(seen) < maxExplored; {
			in, ok := decodeAt(p, address)
			if seen[address] = true; !ok {
				break
			}
			address += uint64(in.Len)
			if target := e.step(&in, address); target != 0 {
				waiting = append(waiting, path{target, e.registers})
			}
			if _, runsIntoFunction := slices.BinarySearch(p.Call.Functions, address); !goesOn(in.Op) || runsIntoFunction {
				break
			}
		}
	}
	return e
}

// step follows one instruction, and returns where it may jump to, or 0.
func (e *exploration) step(in *x86.Inst, next uint64) (target uint64) {
	first, second := in.Args[0], in.Args[1]
	usage, size := in.Usage(), max(int64(in.Size), 2)
	for n, value := range e.registers[:firstXMM] {
		if usage.Reads.Has(x86.GPR(n, 4)) && in.Op != x86.PUSHAD {
			e.read[value] = true
		}
	}
	sp := &e.registers[stackPointer]
	switch {
	case in.Op == x86.MOV, (in.Op == x86.MOVAPS || in.Op == x86.MOVAPD) && first.Kind == x86.Register && second.Kind == x86.Register:
		e.set(first, e.value(second))
	case in.Op == x86.LEA:
		e.set(first, e.addressOf(second, false))
	case (in.Op == x86.ADD || in.Op == x86.SUB) && second.Kind == x86.Immediate:
		e.set(first, e.value(first).plus(map[x86.Op]int64{x86.ADD: 1, x86.SUB: -1}[in.Op]*second.Value))
	case in.Op == x86.ADD && first.Size == uint16(e.word) && e.value(first).kind == unknown:
		e.set(first, e.value(second)) // an index plus a pointer
	case in.Op == x86.PUSH:
		e.push(e.value(first), size)
	case in.Op == x86.POP:
		e.set(first, e.pop(first.Reg, size))
	case in.Op == x86.LEAVE:
		*sp = e.registers[framePointer]
		e.registers[framePointer] = e.pop(x86.GPR(framePointer, int(e.word)), e.word)
	case in.Op == x86.ENTER:
		e.push(e.registers[framePointer], e.word)
		e.registers[framePointer], *sp = *sp, sp.plus(-first.Value)
	case in.Op == x86.CALL:
		e.call(first, next)
	case in.Op == x86.RET:
		e.removes = max(e.removes, first.Value)
		to := e.pop(x86.NoReg, e.word)
		if to.kind == stackWord {
			e.rets = append(e.rets, next-uint64(in.Len))
		}
		return e.jump(to)
	case in.Op == x86.JMP && first.Kind != x86.Target:
		return e.jump(e.value(first))
	default:
		e.other(in, usage)
	}
	if sp.kind == stackAddress && sp.n < maxReach {
		e.released = max(e.released, sp.n)
	}
	e.usesFrame = e.usesFrame || sp.kind == frameAddress
	if first.Kind == x86.Target && in.Op != x86.CALL {
		return uint64(first.Value)
	}
	return 0
}

// stackWords are the words that the other stack instructions pop; a push is negative.
var stackWords = map[x86.Op]int64{x86.PUSHAD: -8, x86.POPAD: 8, x86.PUSHFD: -1, x86.POPFD: 1, x86.PUSHFQ: -1, x86.POPFQ: 1}

func (e *exploration) other(in *x86.Inst, usage x86.Usage) {
	for i, o := range in.Operands() {
		if reads, _ := in.Access(i); reads && realSize(in, o) != 0 {
			e.reals[e.value(o)] = realSize(in, o)
		}
	}
	for i, o := range in.Operands() {
		if reads, writes := in.Access(i); o.Kind == x86.Memory && in.Op != x86.NOP {
			if reads {
				e.value(o)
			}
			if writes {
				e.set(o, origin{})
			}
		}
	}
	if in.Op.StringSize() != 0 {
		for _, r := range [...]x86.Reg{x86.ESI, x86.EDI} {
			e.pointers[e.registers[r.Number()]] = e.pointers[e.registers[r.Number()]] || usage.Reads.Has(r)
		}
	}
	// These leave an incoming pointer a pointer.
	if first := in.Args[0]; (in.Op == x86.INC || in.Op == x86.DEC || in.Op == x86.ADD) && first.Kind == x86.Register && !e.value(first).isAddress() {
		return
	}
	sp, frame := e.registers[stackPointer], e.registers[framePointer]
	e.forget(usage.Writes)
	if words, ok := stackWords[in.Op]; ok {
		e.registers[stackPointer], e.registers[framePointer] = sp.plus(words*e.word), frame
	}
}

func (e *exploration) forget(set x86.RegSet) {
	for n := range e.registers {
		if n < firstXMM && set.Has(x86.GPR(n, 4)) || n >= firstXMM && set.Has(x86.XMM0+x86.Reg(n-firstXMM)) {
			e.registers[n] = origin{}
		}
	}
}

// addressOf returns the stack or frame address that a memory operand refers to, or what its base came from.
func (e *exploration) addressOf(o x86.Operand, accessed bool) origin {
	if o.IsRelative() {
		return origin{constant, o.Value}
	}
	if o.Base == x86.NoReg {
		return origin{}
	}
	address := e.registers[o.Base.Number()].plus(o.Value)
	if address.kind == frameAddress {
		e.usesFrame = true
		if address.n > -maxReach {
			e.lowest = min(e.lowest, address.n)
		}
	}
	// In table[index] the register is no pointer.
	if accessed && e.program.SegmentAt(uint64(o.Value)) == nil {
		e.pointers[address] = true
	}
	return address
}

func (e *exploration) value(o x86.Operand) origin {
	switch {
	case o.Kind == x86.Immediate:
		return origin{constant, o.Value}
	case o.Kind == x86.Memory:
		return e.load(e.addressOf(o, true))
	case o.Reg.Class() == x86.General:
		return e.registers[o.Reg.Number()]
	case o.Reg.Class() == x86.XMM:
		return e.registers[firstXMM+o.Reg.Number()]
	}
	return origin{}
}

func (e *exploration) load(address origin) origin {
	if value, ok := e.stored[address]; ok || !address.isAddress() {
		return value
	}
	e.read[address.word()] = true
	return address.word()
}

func (e *exploration) set(o x86.Operand, value origin) {
	switch {
	case o.Reg.Class() == x86.General:
		e.registers[o.Reg.Number()] = value
	case o.Reg.Class() == x86.XMM:
		e.registers[firstXMM+o.Reg.Number()] = value
	case o.Kind == x86.Memory:
		e.store(e.addressOf(o, true), value)
	}
}

func (e *exploration) store(address, value origin) {
	if address.isAddress() {
		e.stored[address] = value
	}
}

func (e *exploration) push(value origin, size int64) {
	sp := &e.registers[stackPointer]
	*sp = sp.plus(-size)
	e.store(*sp, value)
}

func (e *exploration) pop(into x86.Reg, size int64) origin {
	sp := &e.registers[stackPointer]
	value := e.load(*sp)
	if sp.isAddress() && value == sp.word() && into != x86.NoReg {
		e.popped[*sp] = into
	}
	*sp = sp.plus(size)
	return value
}

// jump follows a ret or an indirect jmp: to an address that the code itself supplied, or else back to its caller.
func (e *exploration) jump(to origin) uint64 {
	switch to.kind {
	case constant:
		return uint64(to.n)
	case stackWord:
		e.returnAddresses = append(e.returnAddresses, to.n)
	}
	return 0
}

func (e *exploration) call(target x86.Operand, next uint64) {
	if e.value(target); target.Kind == x86.Target && uint64(target.Value) == next {
		e.push(origin{}, e.word)
		return
	}
	e.forget(e.program.Convention.Scratch())
	if target.Kind == x86.Target {
		e.registers[stackPointer] = e.registers[stackPointer].plus(e.cleanUp(uint64(target.Value)))
	}
}

// cleanUp returns the N of the first ret N in the function at start.
func (e *exploration) cleanUp(start uint64) int64 {
	const longestFunction = 500
	if _, known := e.cleanUps[start]; !known {
		e.cleanUps[start] = 0
		for address, i := start, 0; i < longestFunction; i++ {
			in, ok := decodeAt(e.program, address)
			if in.Op == x86.RET {
				e.cleanUps[start] = in.Args[0].Value
			}
			if address += uint64(in.Len); !ok || in.Op == x86.RET {
				break
			}
		}
	}
	return e.cleanUps[start]
}
