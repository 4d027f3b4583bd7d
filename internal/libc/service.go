package libc

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"stackglass/internal/libcdecl"
	"stackglass/internal/machine"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// Service is what one step of a library function or a system call did.
type Service struct {
	Name         string
	IsSystemCall bool
	Phase        Phase
	// Resumed means that the step went on after a callback. Such a step lists no arguments.
	Resumed   bool
	Arguments []Argument
	Result    string // "" if there is none
	Error     string // such as ENOENT
}

// Phase is how a step of a service ended.
type Phase uint8

// The phases.
const (
	Finished  Phase = iota
	CallsBack       // by calling the program's code
	Exited          // by ending the process
)

// Argument is one that a service read.
type Argument struct {
	Name    string // the parameter's name, or the conversion that took it, such as %d
	Reg     x86.Reg
	Address uint64 // its stack slot, if Reg is NoReg
	Size    int
	Type    libcdecl.Type
	Text    string
}

// maxShown is the most bytes of a string that are shown.
const maxShown = 40

// Show words an integer or a pointer. For a [libcdecl.Buffer], length is that of its bytes.
func Show(m *machine.Machine, t libcdecl.Type, word int, value, length uint64) string {
	size := t.Size(word)
	value = x86.Truncate(value, size)
	switch {
	case t == libcdecl.Void || t == libcdecl.Pair:
		return ""
	case t == libcdecl.Character && (value >= ' ' && value <= '~' || value >= '\a' && value <= '\r'):
		return strconv.QuoteRune(rune(value))
	case t.IsSigned():
		return strconv.FormatInt(x86.SignExtend(value, size), 10)
	case t != libcdecl.Pointer && t != libcdecl.String && t != libcdecl.Buffer:
		return strconv.FormatUint(value, 10)
	case value == 0:
		return "NULL"
	}
	readable := m.Reachable(value, maxShown+1, program.Read)
	if t == libcdecl.Pointer || readable == 0 {
		return "0x" + strconv.FormatUint(value, 16)
	}
	data := make([]byte, readable)
	m.Peek(value, data)
	if t == libcdecl.Buffer {
		return quote(string(data[:min(readable, length)]))
	}
	text, _, _ := strings.Cut(string(data), "\x00")
	return quote(text)
}

func quote(text string) string {
	if len(text) <= maxShown {
		return strconv.Quote(text)
	}
	end := maxShown
	for end > maxShown-utf8.UTFMax && !utf8.RuneStart(text[end]) {
		end--
	}
	return strconv.Quote(text[:end]) + "..."
}
