// Package libcdecl says what the built-in C library offers, for compiling and linking against it and for naming its arguments.
//
// The headers in include/ are the one list of the functions. Each prototype stands on a line of its own,
// which the compiler reads as C and [Lookup] reads by the rules of [Parse].
package libcdecl

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

var variables = []string{"stdin", "stdout", "stderr", "environ"}

// aliases are the functions whose work another does, and the other names by which glibc's headers reach one.
var aliases = map[string]string{
	"__isoc99_scanf": "scanf", "__isoc99_fscanf": "fscanf", "__isoc99_sscanf": "sscanf",
	"__isoc99_vscanf": "vscanf", "__isoc99_vfscanf": "vfscanf", "__isoc99_vsscanf": "vsscanf",
	"__isoc23_scanf": "scanf", "__isoc23_fscanf": "fscanf", "__isoc23_sscanf": "sscanf",
	"__isoc23_vscanf": "vscanf", "__isoc23_vfscanf": "vfscanf", "__isoc23_vsscanf": "vsscanf",
	"__isoc23_strtol": "strtol", "__isoc23_strtoul": "strtoul", "__isoc23_strtoll": "strtoll", "__isoc23_strtoull": "strtoull",
	"strtoimax": "strtoll", "strtoumax": "strtoull", "imaxabs": "llabs",
	"fopen64": "fopen", "open64": "open", "fseeko": "fseek", "ftello": "ftell", "__getdelim": "getdelim",
	"getc": "fgetc", "_IO_getc": "fgetc", "__uflow": "fgetc", "putc": "fputc", "_IO_putc": "fputc",
	"getc_unlocked": "fgetc", "fgetc_unlocked": "fgetc", "getchar_unlocked": "getchar", "fread_unlocked": "fread",
	"putc_unlocked": "fputc", "fputc_unlocked": "fputc", "putchar_unlocked": "putchar", "fwrite_unlocked": "fwrite",
	"_Exit": "_exit", "__stack_chk_fail_local": "__stack_chk_fail", "__sysv_signal": "signal",
	"_setjmp": "setjmp", "__sigsetjmp": "setjmp", "_longjmp": "longjmp", "siglongjmp": "longjmp", "__longjmp_chk": "longjmp",
	"index": "strchr", "rindex": "strrchr", "strcoll": "strcmp", "bcmp": "memcmp", "memalign": "aligned_alloc",
	"localtime": "gmtime", "localtime_r": "gmtime_r", "timegm": "mktime", "srandom": "srand",
	"imaxdiv": "lldiv", "printf_s": "printf", "fprintf_s": "fprintf", "strtok_s": "strtok_r",
	"putwc": "fputwc", "getwc": "fgetwc", "wcscoll": "wcscmp", "c32rtomb": "wcrtomb", "mbrtoc32": "mbrtowc",
}

var functions = sync.OnceValue(func() map[string]*Function {
	byName := map[string]*Function{}
	add := func(prototype string) *Function {
		f := Parse(prototype)
		f.Base, byName[f.Name] = f.Name, f
		return f
	}
	for _, header := range Headers() {
		eachLine(header, func(line, suffix string) {
			if isPrototype(line) {
				f := add(strings.TrimSuffix(line, ";\n"))
				f.Base, f.Header = strings.TrimSuffix(f.Name, suffix), header
			}
		})
	}
	for _, prototype := range undeclared {
		add(prototype)
	}
	for _, prototype := range checkedPrototypes {
		f := add(prototype)
		f.Base = strings.TrimSuffix(strings.TrimPrefix(f.Name, "__"), "_chk")
	}
	for alias, name := range aliases {
		if byName[alias] == nil {
			f := *byName[name]
			f.Name, f.Header, byName[alias] = alias, "", &f
		}
		byName[alias].Base = name
	}
	return byName
})

// Lookup returns the declaration of a function, or nil. Do not change it.
func Lookup(name string) *Function { return functions()[name] }

// IsFunction reports whether the library has a function with this name.
func IsFunction(name string) bool { return Lookup(name) != nil }

// IsVariable reports whether the library has a variable with this name. Each is one pointer wide at most.
func IsVariable(name string) bool { return slices.Contains(variables, name) }

// Names lists the library's functions and variables.
func Names() []string { return append(slices.Sorted(maps.Keys(functions())), variables...) }
