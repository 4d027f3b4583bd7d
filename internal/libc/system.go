package libc

import (
	"bytes"

	"stackglass/internal/libcdecl"
	"stackglass/internal/machine"
	"stackglass/internal/program"
)

// kernel makes the body of a function that is only a system call.
func kernel(name string) func(*call) uint64 {
	return func(c *call) uint64 {
		// The kernel writes at once, so nothing after it may fault.
		c.m.Require(c.base+errnoAt, 4, program.Write)
		machine.RequireCanonical(c.wordAt(c.entrySP))
		return c.checked(c.system.Call(name, c.arg[:]...))
	}
}

// mapping is kernel for a call that may take away the memory that the rest of the step needs.
func mapping(name string) func(*call) uint64 {
	return func(c *call) uint64 {
		c.writeDirectly()
		return c.checked(c.system.Call(name, c.arg[:]...))
	}
}

func read(c *call) uint64 {
	c.checkRoom(c.arg[1], c.arg[2])
	// The bytes go through the step's own writes, since they may land on the junk or on a return address.
	room := c.m.Reachable(c.arg[1], c.arg[2], program.Write)
	if room == 0 {
		return kernel("read")(c)
	}
	data, result := c.system.Read(c.int(0), room)
	c.write(c.arg[1], data)
	return c.checked(result)
}

func open(c *call) uint64 {
	if c.arg[1]&openCreate != 0 {
		c.arg[2] = c.next("mode", libcdecl.Unsigned).low
	}
	return kernel("open")(c)
}

func syscall(c *call) uint64 {
	var arguments [6]uint64
	for i := range arguments {
		arguments[i] = c.next("...", libcdecl.Long).low
	}
	c.writeDirectly()
	return c.checked(c.system.CallNumber(c.arg[0], arguments[:]...))
}

func isatty(c *call) uint64 {
	if c.system.IsTerminal(c.int(0)) {
		return 1
	}
	return c.failWithNull(libcdecl.ENOTTY)
}

func sbrk(c *call) uint64          { return c.moveBreak(c.arg[0]) }
func getpagesize(*call) uint64     { return machine.PageSize }
func errnoLocation(c *call) uint64 { return c.base + errnoAt }
func raise(c *call) uint64         { return c.checked(c.system.Call("kill", 0, c.arg[0])) }

// signal builds as much of a struct sigaction as the kernel looks at.
func signal(c *call) uint64 {
	action := c.base + actionAt
	c.writeDirectly()
	c.setWord(action, c.arg[1])
	return c.checked(c.system.Call("rt_sigaction", c.arg[0], action))
}

// system has no shell to run.
func system(c *call) uint64 {
	if c.arg[0] == 0 {
		return 0
	}
	return kernel("execve")(c)
}

func getenv(c *call) uint64 {
	prefix := append(c.text(c.arg[0]), '=')
	for entry := c.wordAt(c.environ); entry != 0 && c.wordAt(entry) != 0; entry += uint64(c.word) {
		if text := c.wordAt(entry); bytes.Equal(c.textUpTo(text, uint64(len(prefix))), prefix) {
			return text + uint64(len(prefix))
		}
	}
	return 0
}
