package libc

import (
	"fmt"
	"path"

	"stackglass/internal/i18n"
	"stackglass/internal/libcdecl"
	"stackglass/internal/machine"
	"stackglass/internal/x86"
)

// A list of handlers is their count, and then their addresses.
const (
	maxHandlers     = 1024
	handlerListSize = 8 * (1 + maxHandlers)
)

func addHandlerTo(list uint64) func(*call) uint64 {
	return func(c *call) uint64 {
		count := c.wordAt(c.base+list) + 1
		if count > maxHandlers {
			return c.fail(libcdecl.ENOMEM)
		}
		c.setWord(c.base+list+8*count, c.arg[0])
		c.setWord(c.base+list, count)
		return 0
	}
}

// exitThrough makes exit or quick_exit. Only the first writes out what the streams hold.
func exitThrough(list uint64) func(*call) uint64 {
	return func(c *call) uint64 {
		if c.resumed {
			c.arg[0] = c.saved(0)
		}
		if count := c.wordAt(c.base + list); count > 0 {
			c.setWord(c.base+list, count-1)
			return c.callBack(c.wordAt(c.base+list+8*count), c.arg[:1])
		}
		if list == handlersAt {
			c.flushAll()
		}
		return exitAtOnce(c)
	}
}

func exitAtOnce(c *call) uint64 {
	c.phase, c.leave = Exited, func() { c.system.Call("exit_group", c.arg[0]) }
	return 0
}

func abortProgram(*call) uint64 {
	abort(i18n.M("libc.aborted"))
	return 0
}

func assertFail(c *call) uint64 {
	assertion, file, line, function := string(c.text(c.arg[0])), string(c.text(c.arg[1])), c.arg[2], ""
	if c.arg[3] != 0 {
		function = string(c.text(c.arg[3])) + ": "
	}
	c.die(fmt.Sprintf("%s: %s:%d: %sAssertion `%s' failed.\n", path.Base(c.program), file, line, function, assertion),
		i18n.M("libc.assertion", "Assertion", assertion, "File", file, "Line", line))
	return 0
}

func stackCheckFail(c *call) uint64 {
	c.die("*** stack smashing detected ***: terminated\n", i18n.M("libc.canary"))
	return 0
}

// keptRegisters are those in a jmp_buf, after the address to go on at, the stack pointer and the depth of calls.
func (c *call) keptRegisters() []x86.Reg {
	const general = 0xffff
	return (c.convention.Preserved & general).Regs(c.word)
}

func setjmp(c *call) uint64 {
	words := []uint64{c.wordAt(c.entrySP), c.nthWord(c.entrySP, 1), uint64(c.m.Depth() - 1)}
	for _, r := range c.keptRegisters() {
		words = append(words, c.m.Reg(r))
	}
	c.setWords(c.arg[0], words...)
	return 0
}

func longjmp(c *call) uint64 {
	registers := c.keptRegisters()
	words := make([]uint64, 3+len(registers))
	for i := range words {
		words[i] = c.wordAt(c.nthWord(c.arg[0], i))
	}
	machine.RequireCanonical(words[0])
	c.leave = func() {
		for i, r := range registers {
			c.m.SetReg(r, words[3+i])
		}
		c.m.R[machine.AX] = uint64(max(uint32(c.arg[1]), 1))
		c.m.LongJump(words[0], words[1], words[2])
	}
	return 0
}
