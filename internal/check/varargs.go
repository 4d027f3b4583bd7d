package check

import (
	"cmp"
	"slices"
	"strings"

	"stackglass/internal/abi"
	"stackglass/internal/ctype"
	"stackglass/internal/i18n"
	"stackglass/internal/libcdecl"
	"stackglass/internal/machine"
	"stackglass/internal/process"
	"stackglass/internal/program"
	"stackglass/internal/x86"
)

// conversions checks what printf or scanf took against what was passed.
func (c *Checker) conversions(caller *site, service *process.Service) {
	declared := c.siteAt(c.m.PC).library
	isScanf := strings.Contains(declared.Base, "scanf")
	if !declared.Variadic || !isScanf && !strings.Contains(declared.Base, "printf") {
		return
	}
	call, floats := c.program.CallReturningTo(c.library.frame.ReturnTo), 0
	for i := len(declared.Parameters); i < len(service.Arguments); i++ {
		taken := &service.Arguments[i]
		floats += bit(taken.Reg.Class() == x86.XMM)
		pointee := c.pointeeSize(taken, isScanf)
		var message, fix i18n.Message
		switch {
		case call != nil && i >= len(call.Arguments), call == nil && taken.Reg == x86.NoReg && !c.isOnStack(caller, taken):
			message, fix = i18n.M("check.conversion-missing", "Function", declared.Base, "Conversion", taken.Name, "Number", i+1), i18n.M("check.conversion-missing-fix")
			if call == nil && taken.Size > int(c.word) && c.isPassed(taken.Address, int(c.word)) {
				message = i18n.M("check.conversion-half", "Function", declared.Base, "Conversion", taken.Name, "Size", bytes(taken.Size), "Passed", bytes(c.word))
				fix = i18n.M("check.conversion-half-fix")
			}
		case call != nil && (pointee != 0 || !isScanf) && !suits(call.Arguments[i].Type, taken, pointee):
			message = i18n.M("check.conversion-type", "Function", declared.Base, "Conversion", taken.Name, "Number", i+1, "Type", call.Arguments[i].Type.String())
			fix = i18n.M("check.conversion-type-fix")
			if pointee != 0 && call.Arguments[i].Type.Kind != ctype.Pointer {
				fix = i18n.M("check.conversion-address-fix")
			}
		case call == nil && floats > int(uint8(c.library.frame.R[machine.AX])):
			message = i18n.M("check.al-too-small", "Function", declared.Base, "Conversion", taken.Name, "Register", taken.Reg.String(), "Value", uint8(c.library.frame.R[machine.AX]))
			fix = i18n.M("check.al-fix")
		case call == nil && c.isNeverSet(caller, taken):
			message = i18n.M("check.register-not-set", "Function", declared.Base, "Conversion", taken.Name, "Register", c.register(taken.Reg.Number()))
			fix = i18n.M("check.register-not-set-fix", "Register", c.register(taken.Reg.Number()))
		default:
			continue
		}
		finding := c.reportHere(Varargs, func(f *Finding) { f.Message, f.Fix = message, fix })
		if call == nil && taken.Reg == x86.NoReg {
			c.unpassed = finding
		}
		return
	}
}

// isOnStack reports whether assembly has passed a stack argument: it is set, and not something of the caller's own that the clean-up leaves.
func (c *Checker) isOnStack(caller *site, taken *process.Argument) bool {
	frame, size := &c.library.frame, min(taken.Size, 10) // the rest of a long double is padding
	if frame.Entry != c.m.PC {
		return true // after a tail call they are the caller's caller's
	}
	if !c.isPassed(taken.Address, size) {
		return false
	}
	add, last := c.siteAt(frame.ReturnTo), (taken.Address+uint64(size)-1)&^(c.word-1)
	if add.released() == 0 || last-frame.Slot-c.word < add.released() || !c.isHandWritten(caller) {
		return true
	}
	// The rest of the arguments may be left for later, so the word must be known to be something else.
	own := c.m.Frame(c.m.Depth() - 1)
	if pusher, _ := c.pusherOf(last, &own); pusher != nil {
		next := c.nextStackChange(c.siteAt(add.next()))
		return !c.facts.Saves(pusher) && (next == nil || next.in.Op != x86.POP || pusher.Stores == x86.NoReg || next.in.Args[0].Reg != pusher.Stores)
	}
	return !c.isNamedLocal(c.facts.Function(caller.pc, own.Entry), last, &own)
}

// isNeverSet reports whether an argument register still holds what main was started with. Any other function may be passing on its own argument.
func (c *Checker) isNeverSet(caller *site, taken *process.Argument) bool {
	frame := c.m.Frame(c.m.Depth() - 1)
	if taken.Reg.Class() != x86.General || !c.isHandWritten(caller) || c.program.Start != program.ThroughMain || c.program.FunctionNameAt(frame.Entry) != "main" {
		return false
	}
	const mainArguments = 3 // argv and envp may be printed as addresses
	if slices.ContainsFunc(c.program.Convention.IntegerRegisters[:mainArguments], taken.Reg.Is) && strings.ContainsAny(taken.Name, "pxX") {
		return false
	}
	number := taken.Reg.Number()
	return !c.facts.Function(caller.pc, frame.Entry).Changed().Has(taken.Reg) && c.library.frame.R[number] == frame.R[number]
}

// pointeeSize returns how many bytes a conversion stores through its argument: -1 for text, and 0 if it stores nothing.
func (c *Checker) pointeeSize(taken *process.Argument, isScanf bool) int64 {
	if taken.Type != libcdecl.Pointer || !isScanf && !strings.HasSuffix(taken.Name, "n") {
		return 0
	}
	word := int64(c.word)
	switch text := strings.TrimLeft(taken.Name, "%0123456789$'"); {
	case text == "" || strings.ContainsAny(text, "[scSC"):
		return -1
	case strings.ContainsAny(text, "aAeEfFgG"):
		return cmp.Or(map[string]int64{"": 4, "l": 8}[text[:len(text)-1]], 8+word)
	case text == "p":
		return word
	default:
		return cmp.Or(map[string]int64{"hh": 1, "h": 2, "": 4, "l": word, "z": word, "t": word}[text[:len(text)-1]], 8)
	}
}

// suits reports whether a conversion can take an argument of type t.
func suits(t *ctype.Type, taken *process.Argument, pointee int64) bool {
	isReal := taken.Type == libcdecl.Double || taken.Type == libcdecl.LongDouble
	switch {
	case t.IsFloating() != isReal || !t.IsScalar() || !isReal && t.Size() != int64(max(taken.Size, 4)):
		return false
	case isReal:
		return (t.Kind == ctype.LongDouble) == (taken.Type == libcdecl.LongDouble)
	case taken.Type == libcdecl.String || pointee != 0:
		if t.Kind != ctype.Pointer {
			return false
		}
		target := t.Elem.Innermost()
		return pointee <= 0 || !target.IsArithmetic() || target.IsCharacter() && t.Elem.Kind == ctype.Array ||
			target.Size() == pointee && target.IsFloating() == strings.ContainsAny(taken.Name, "aAeEfFgG")
	}
	return true
}

func fetchAt(function *program.Compiled, pc uint64) *program.Fetch {
	if i := slices.IndexFunc(function.Fetches, func(f program.Fetch) bool { return f.Address == pc }); i >= 0 {
		return &function.Fetches[i]
	}
	return nil
}

// vaArg checks what va_arg is about to load against what the caller of the variadic function passed.
func (c *Checker) vaArg(s *site) {
	fetch, operand := fetchAt(s.compiled, s.pc), s.in.MemoryOperand()
	if fetch == nil || operand == nil || !fetch.Type.IsScalar() {
		return
	}
	address := c.m.Address(&s.in, operand)
	const farthest = 8 // frames that a va_list is passed down
	for depth := c.m.Depth(); depth > max(0, c.m.Depth()-farthest); depth-- {
		frame := c.m.Frame(depth)
		function, call := c.program.CompiledAt(frame.Entry), c.program.CallReturningTo(frame.ReturnTo)
		if function == nil || !function.Type.IsVariadic {
			continue
		}
		passed, isItsOwn := passedAt(function, call, int64(address-frame.Slot), int64(c.word))
		// With two variadic frames, one's missing argument looks like the other's own.
		if call == nil || !isItsOwn && address < frame.Slot || passed == nil && c.hasVariadicCaller(depth) {
			return
		}
		var message i18n.Message
		switch {
		case passed == nil:
			message = i18n.M("check.va-arg-missing", "Type", fetch.Type.String(), "Function", function.Name, "Count", len(call.Arguments))
		case !passed.IsIndirect && (passed.Type.IsFloating() != fetch.Type.IsFloating() || passed.Type.Size() != max(fetch.Type.Size(), 4)):
			message = i18n.M("check.va-arg-type", "Type", fetch.Type.String(), "Function", function.Name, "Passed", passed.Type.String())
		default:
			return
		}
		c.report(key{Varargs, s.pc, frame.ReturnTo}, func(f *Finding) {
			f.Cause, f.Message, f.Fix = callOf(&frame), message, i18n.M("check.va-arg-fix")
		})
		return
	}
}

func (c *Checker) hasVariadicCaller(depth int) bool {
	for outer := depth - 1; outer > max(0, depth-8); outer-- {
		if function := c.program.CompiledAt(c.m.Frame(outer).Entry); function != nil && function.Type.IsVariadic {
			return true
		}
	}
	return false
}

// passedAt returns the argument at an offset from a variadic function's return address, or nil.
// isItsOwn says that the offset is where the function keeps an argument register.
func passedAt(function *program.Compiled, call *program.CallSite, offset, word int64) (passed *program.Passed, isItsOwn bool) {
	if call == nil {
		return nil, false
	}
	register := x86.NoReg
	for _, v := range function.Variables {
		if v.Purpose == program.UnnamedArgument && v.Offset == offset {
			register = v.Registers[0]
		}
	}
	for i := range call.Arguments {
		a := &call.Arguments[i]
		isHomed := len(a.Registers) == 0 || call.Convention == abi.Win64
		if a.Type != nil && a.Type.Size() > 0 && (slices.ContainsFunc(a.Registers, register.Is) || isHomed && offset-word >= a.Offset && offset-word < a.Offset+max(a.Type.Size(), word)) {
			return a, true
		}
	}
	return nil, register != x86.NoReg
}
