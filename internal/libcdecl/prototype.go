package libcdecl

import "strings"

// Type is as much of a C type as it takes to pass a value and to show it.
type Type uint8

// The types.
const (
	Void Type = iota
	Int
	Unsigned
	Long // as wide as an address
	UnsignedLong
	LongLong
	UnsignedLongLong
	Int128
	UnsignedInt128
	Character // an int that holds a character, or EOF
	Pointer
	String // a pointer to text that the function reads, up to a zero
	Buffer // a pointer to bytes that the function reads, as many as the next parameter says
	Float
	Double
	LongDouble
	Pair // a struct with two members, of the type of the first parameter
)

var typeNames = map[string]Type{
	"void": Void, "int": Int, "pid_t": Int, "unsigned": Unsigned, "mode_t": Unsigned,
	"long": Long, "ssize_t": Long, "off_t": Long, "time_t": Long, "clock_t": Long,
	"unsigned long": UnsignedLong, "size_t": UnsignedLong,
	"long long": LongLong, "unsigned long long": UnsignedLongLong,
	"__int128": Int128, "unsigned __int128": UnsignedInt128,
	"float": Float, "double": Double, "long double": LongDouble,
	"va_list": Pointer, "jmp_buf": Pointer, "div_t": Pair, "ldiv_t": Pair, "lldiv_t": Pair, "imaxdiv_t": Pair,
	"__builtin_va_list": Pointer, "__sighandler_t": Pointer, "intptr_t": Long, "intmax_t": LongLong, "uintmax_t": UnsignedLongLong,
	"errno_t": Int, "clockid_t": Int, "uid_t": Unsigned, "useconds_t": Unsigned,
	"wchar_t": Int, "wint_t": Unsigned, "char16_t": Unsigned, "char32_t": Unsigned,
}

// Size returns the bytes that a value takes where an address takes word.
func (t Type) Size(word int) int {
	switch t {
	case Int, Unsigned, Character, Float:
		return 4
	case LongLong, UnsignedLongLong, Double:
		return 8
	case Int128, UnsignedInt128:
		return 16
	case LongDouble:
		return 8 + word
	}
	return word
}

// IsSigned reports whether t is a signed integer.
func (t Type) IsSigned() bool {
	return t == Int || t == Long || t == LongLong || t == Int128 || t == Character
}

// Function is the declaration of a library function or a system call.
type Function struct {
	Name string
	// Base is the plain function that does the work: scanf for __isoc99_scanf, and sqrt for sqrtf.
	Base       string
	Header     string // the one that declares it, if any does
	Result     Type
	Parameters []Parameter
	Variadic   bool
}

// Parameter is one that a function declares.
type Parameter struct {
	Name string
	Type Type
}

// Parse reads a prototype from one of this project's headers or tables. Every parameter has a name, which two
// underscores may hide from macros. A character is an int named c, a [Buffer] is a const void * named buf, and a callback comes last.
func Parse(prototype string) *Function {
	head, list, _ := strings.Cut(strings.TrimPrefix(strings.TrimSuffix(prototype, ")"), "_Noreturn "), "(")
	if before, callback, found := strings.Cut(list, "(*"); found {
		list = before + "*" + callback[:strings.IndexByte(callback, ')')]
	}
	f := &Function{Name: head[nameStart(head):], Result: parseParameter(head).Type}
	for text := range strings.SplitSeq(list, ", ") {
		switch text {
		case "void":
		case "...":
			f.Variadic = true
		default:
			f.Parameters = append(f.Parameters, parseParameter(text))
		}
	}
	return f
}

func nameStart(declaration string) int { return strings.LastIndexAny(declaration, " *") + 1 }

func parseParameter(text string) Parameter {
	split := nameStart(text)
	typeName, name := strings.TrimSpace(text[:split]), strings.TrimPrefix(text[split:], "__")
	switch {
	case typeName == "int" && name == "c":
		return Parameter{name, Character}
	case typeName == "const void *" && name == "buf":
		return Parameter{name, Buffer}
	case typeName == "const char *":
		return Parameter{name, String}
	case strings.HasSuffix(typeName, "*"):
		return Parameter{name, Pointer}
	}
	return Parameter{name, typeNames[typeName]}
}
