package libc

import (
	"stackglass/internal/abi"
	"stackglass/internal/i18n"
	"stackglass/internal/libcdecl"
	"stackglass/internal/machine"
	"stackglass/internal/program"
	"stackglass/internal/softfloat"
	"stackglass/internal/x86"
)

// call is one step of a library function. Whatever cuts it short is a panic with an *Answer or a *machine.Fault.
type call struct {
	*Library
	memory
	gate
	system    System
	service   *Service // nil unless the step is to be described
	inspector func(*Service)
	resumed   bool
	entrySP   uint64 // where the return address is

	places abi.Arguments
	// arg holds the declared arguments. A signed one is sign-extended, and upper has the top half of a 128-bit one.
	arg, upper [6]uint64
	real       [3]softfloat.Number // the first arguments, if they are floating-point
	// guarded is the buffer of a _chk function, and room its size.
	guarded, room uint64
	// These make wcstol from strtol, and scanf_s from scanf.
	isWide, takesSizes bool

	// A body returns its result, or the low half. The rest is here.
	high       uint64 // the top half of a 128-bit result, or the second member of a pair
	realResult softfloat.Number
	pairAt     uint64 // where a pair goes, if not in registers
	// leave, if set, is done in place of a return. It must not fault.
	leave func()
	phase Phase

	streams []*stream
}

func (l *Library) begin(m *machine.Machine, system System) *call {
	c := l.scratch
	*c = call{Library: l, system: system, memory: memory{m: m, held: c.held[:0], data: c.data[:0]}, streams: c.streams[:0]}
	return c
}

func (c *call) attempt(work func()) (answer Answer) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
			return
		case *machine.Fault:
			answer = Answer{Kind: Faulted, Fault: thrown}
		case *Answer:
			answer = *thrown
		default:
			panic(thrown)
		}
		answer.Service = c.service
		if c.rollBack(); answer.Kind != Waits {
			c.showArguments()
		}
	}()
	work()
	return Answer{Kind: Done, Service: c.service}
}

func (c *call) showArguments() {
	if inspect := c.inspector; inspect != nil {
		c.inspector = nil
		inspect(c.service)
	}
}

func abort(why i18n.Message) { panic(&Answer{Kind: Aborted, Message: why}) }

func (c *call) step() {
	m := c.m
	if c.resumed {
		c.entrySP = c.wordAt(c.nthWord(m.R[machine.SP], outgoingWords))
	} else {
		c.entrySP = m.R[machine.SP]
		c.readArguments()
		c.leaveJunkOnStack()
	}
	result := c.body.run(c)
	c.showArguments()
	c.saveStreams()
	if c.leave == nil {
		c.prepareReturn(result)
	}
	c.commit()

	if c.phase != Exited {
		c.leaveJunkInRegisters()
	}
	if c.leave == nil {
		c.setResult(result)
		c.returnToCaller()
	} else {
		c.leave()
	}
	if c.service != nil {
		c.service.Phase = c.phase
	}
	m.Retire(m.PC)
}

// prepareReturn does the part of returning that can fault.
func (c *call) prepareReturn(result uint64) {
	if c.declaration.Result == libcdecl.Pair && c.returnsInMemory() {
		size := c.operandSize()
		c.store(c.pairAt, size, result)
		c.store(c.pairAt+uint64(size), size, c.high)
	}
	machine.RequireCanonical(c.wordAt(c.entrySP))
}

func (c *call) returnToCaller() {
	m, removed := c.m, 0
	if c.declaration.Result == libcdecl.Pair && c.word == 4 {
		removed = c.word // the hidden pointer
	}
	// A real function saves the registers that it keeps, so a callback that spoils one does not reach the caller.
	if c.resumed {
		if frame := m.Frame(m.Depth()); frame.Slot == c.entrySP {
			for n, value := range frame.R {
				if c.convention.Preserved>>n&1 != 0 {
					m.R[n] = value
				}
			}
		}
	}
	m.R[machine.SP] = c.entrySP
	m.Return(removed)
}

// junk is what a real library happens to leave behind. It is neither an address nor a likely number.
const junk = 0xdeadbeef_deadbe00

// junkWords is how far below its return address a function spoils the stack.
const junkWords = 8

func (c *call) leaveJunkOnStack() {
	stack, word := c.m.Stack(), uint64(c.word)
	if c.declaration.Variadic && c.convention.ShadowSpace > 0 {
		// va_start needs the register arguments there, whether or not the caller left the room.
		for i, r := range c.convention.IntegerRegisters {
			c.setWord(c.nthWord(c.entrySP, 1+i), c.m.Reg(r))
		}
	}
	if c.entrySP < stack.Low || c.entrySP > stack.High {
		return
	}
	count := min(junkWords, (c.entrySP-stack.Low)/word)
	// A stack in the program's own data has no known bottom: what lies below it may be in use.
	if !stack.IsFirst || c.m.Reachable(c.entrySP-count*word, count*word, program.Write) < count*word {
		return
	}
	words := [junkWords]uint64{junk, junk, junk, junk, junk, junk, junk, junk}
	c.setWords(c.entrySP-count*word, words[:count]...)
}

func (c *call) leaveJunkInRegisters() {
	m, scratch := c.m, c.convention.Scratch()
	for n := range len(m.R) {
		if scratch>>n&1 != 0 {
			m.R[n] = c.wrap(junk | uint64(n))
		}
		// An xmm register that was never used stays zero, so that it stays out of the pictures.
		if scratch>>(len(m.R)+n)&1 != 0 && m.XMM[n] != [2]uint64{} {
			m.XMM[n] = [2]uint64{junk, junk}
		}
	}
	m.SetFlags(m.Flags()&^x86.StatusFlags | x86.SF | x86.PF)
}

// outgoingWords is the room at the bottom of a function's frame for a callback's arguments, or its shadow space.
const outgoingWords = 4

// callBack ends the step with a call of the program's function at target. When that
// returns, the body runs again with c.resumed set, and finds state in [call.saved].
func (c *call) callBack(target uint64, state []uint64, arguments ...uint64) uint64 {
	machine.RequireCanonical(target)
	sp := c.wrap(c.entrySP-uint64((outgoingWords+1+len(state))*c.word)) &^ 15
	c.m.Require(sp-uint64(c.word), uint64(c.word), program.Write)
	c.setWords(c.nthWord(sp, outgoingWords), append([]uint64{c.entrySP}, state...)...)
	var registers [outgoingWords]x86.Reg
	places := c.convention.Arguments()
	for i, value := range arguments {
		place := places.Next(abi.Integer, c.word)
		if registers[i] = place.Reg; place.Reg == x86.NoReg {
			c.setWord(sp+uint64(place.Offset), value)
		}
	}
	c.phase, c.leave = CallsBack, func() {
		for i, value := range arguments {
			if registers[i] != x86.NoReg {
				c.m.SetReg(registers[i], value)
			}
		}
		c.m.R[machine.SP] = sp
		c.m.Call(target, c.stub+resumeOffset)
	}
	return 0
}

// saved returns a word of the state that callBack kept.
func (c *call) saved(index int) uint64 {
	return c.wordAt(c.nthWord(c.m.R[machine.SP], outgoingWords+1+index))
}

// callbackResult returns the int that a callback gave.
func (c *call) callbackResult() int32 { return int32(c.m.R[machine.AX]) }

// checkRoom is the test that _FORTIFY_SOURCE adds.
func (c *call) checkRoom(address, size uint64) {
	if offset := address - c.guarded; c.guarded != 0 && offset < max(c.room, 1) && size > c.room-offset {
		c.die("*** buffer overflow detected ***: terminated\n",
			i18n.M("libc.buffer-overflow", "Name", c.declaration.Base, "Size", i18n.M("common.bytes", "Count", c.room)))
	}
}

// die aborts with what glibc prints, and with the same in the user's own words.
func (c *call) die(printed string, why i18n.Message) {
	c.system.Write(stderr, []byte(printed))
	abort(why)
}

// failure is -1, which is also EOF.
const failure = ^uint64(0)

// fail sets errno and returns -1.
func (c *call) fail(errno libcdecl.Errno) uint64 {
	c.store(c.base+errnoAt, 4, uint64(errno))
	if c.service != nil {
		c.service.Error = errno.Name()
	}
	return failure
}

// failWithNull sets errno and returns a null pointer.
func (c *call) failWithNull(errno libcdecl.Errno) uint64 { return ^c.fail(errno) }

// checked turns the result of a system call into that of a function.
func (c *call) checked(result int64) uint64 {
	if result == Wait {
		panic(&Answer{Kind: Waits})
	}
	if errno := libcdecl.ErrnoOf(result); errno != 0 {
		return c.fail(errno)
	}
	return uint64(result)
}

func boolean(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}
