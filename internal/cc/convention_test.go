package cc_test

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"stackglass/internal/abi"
	"stackglass/internal/build"
	"stackglass/internal/testtool"
)

var (
	signatureCount = flag.Int("signatures", 60, "how many random functions to call under each convention")
	signatureSeed  = flag.Uint64("seed", 1, "the seed of the random signatures")
)

// randomType is a C type, and the scalars in a value of it.
type randomType struct {
	name   string
	leaves []leaf
}

type leaf struct {
	path, scalar string
	bits         int // of a bit-field
}

// signatures writes a caller and a callee for random functions. Each side checks every scalar that it is handed.
type signatures struct {
	*rand.Rand
	convention                   *abi.Convention
	header, caller, callee, main strings.Builder
	types                        int
}

var (
	scalarNames   = []string{"char", "unsigned char", "short", "int", "long", "long long", "void *", "float", "float", "double", "double", "long double"}
	promotedNames = []string{"int", "long long", "void *", "double", "double"}
)

func (s *signatures) scalar(names []string) randomType {
	name := names[s.IntN(len(names))]
	return randomType{name, []leaf{{scalar: name}}}
}

func (s *signatures) anyType(depth int) randomType {
	if s.IntN(depth+2) > 0 {
		return s.scalar(scalarNames)
	}
	return s.record(depth)
}

func (s *signatures) record(depth int) (t randomType) {
	keyword, body := []string{"struct", "struct", "struct", "struct", "union", "struct __attribute__((packed))"}[s.IntN(6)], ""
	for i := range 1 + s.IntN(3) {
		member, suffix, indices := s.anyType(depth+3), "", []string{""}
		switch s.IntN(8) {
		case 0:
			bits := 1 + s.IntN(30)
			member, suffix = randomType{"unsigned", []leaf{{scalar: "unsigned", bits: bits}}}, fmt.Sprint(":", bits)
		case 1:
			length := []int{1, 2, 3, 7, 40}[s.IntN(5)]
			suffix, indices = fmt.Sprintf("[%d]", length), slices.Compact([]string{"[0]", fmt.Sprintf("[%d]", length-1)})
		}
		body += fmt.Sprintf("%s m%d%s; ", member.name, i, suffix)
		for _, index := range indices {
			for _, l := range member.leaves {
				if l.path = fmt.Sprint(".m", i, index, l.path); keyword != "union" || i == 0 {
					t.leaves = append(t.leaves, l)
				}
			}
		}
	}
	s.types++
	t.name = fmt.Sprint("T", s.types)
	fmt.Fprintf(&s.header, "typedef %s { %s} %s;\n", keyword, body, t.name)
	return t
}

// values returns the C that gives a variable random contents, and the C that checks them.
func (s *signatures) values(function, variable string, t randomType) (set, check string) {
	for _, l := range t.leaves {
		value := fmt.Sprintf("(%s)%#x", l.scalar, s.Uint64())
		switch {
		case l.bits > 0:
			value = fmt.Sprint(s.Uint32() >> (32 - l.bits))
		case l.scalar == "float" || strings.HasSuffix(l.scalar, "double"):
			value = fmt.Sprintf("%d.25", s.IntN(1<<20)-1<<19)
		}
		set += fmt.Sprintf("\t%s%s = %s;\n", variable, l.path, value)
		check += fmt.Sprintf("\tif (%s%s != %s) puts(\"%s: %[1]s%[2]s\");\n", variable, l.path, value, function)
	}
	return set, check
}

func (s *signatures) function(name string) {
	attribute := map[*abi.Convention]string{abi.SysV: "sysv_abi", abi.Win64: "ms_abi"}[s.convention]
	va := map[bool]string{false: "__builtin_va_", true: "__builtin_ms_va_"}[s.convention == abi.Win64]
	named, unnamed := s.IntN(11), 0
	if named > 0 && !s.convention.CalleeRemoves && s.IntN(3) == 0 {
		unnamed = 1 + s.IntN(12)
	}
	var parameters, arguments []string
	var before, inside string
	for i := range named + unnamed {
		t, variable := s.anyType(1), fmt.Sprint("a", i)
		// The last named parameter goes to va_start. Under ms_abi, gcc's va_arg does not look for what is passed by address.
		if isRecord := t.leaves[0].path != ""; unnamed > 0 && i >= named-1 && (!isRecord || s.convention == abi.Win64) {
			t = s.scalar(promotedNames)
		}
		set, check := s.values(name, variable, t)
		arguments, before = append(arguments, variable), before+fmt.Sprintf("\t%s %s;\n%s", t.name, variable, set)
		if i == named {
			inside += fmt.Sprintf("\t%slist list;\n\t%[1]sstart(list, a%d);\n", va, named-1)
			parameters = append(parameters, "...")
		}
		if i >= named {
			inside += fmt.Sprintf("\t%s %s = __builtin_va_arg(list, %[1]s);\n", t.name, variable)
		} else {
			parameters = append(parameters, t.name+" "+variable)
		}
		inside += check
	}
	result := s.anyType(0)
	set, check := s.values(name, "result", result)
	head := fmt.Sprintf("__attribute__((%s)) %s %s(%s)", cmp.Or(attribute, s.convention.Name), result.name, name, cmp.Or(strings.Join(parameters, ", "), "void"))
	fmt.Fprintf(&s.header, "%s;\n", head)
	fmt.Fprintf(&s.callee, "%s {\n%s\t%s result;\n%s\treturn result;\n}\n", head, inside, result.name, set)
	fmt.Fprintf(&s.caller, "void call_%s(void) {\n%s\t%s result = %[1]s(%[4]s);\n%s}\n", name, before, result.name, strings.Join(arguments, ", "), check)
	fmt.Fprintf(&s.main, "\tcall_%s();\n", name)
}

func randomSignatures(convention *abi.Convention) (caller, callee string) {
	s := &signatures{Rand: rand.New(rand.NewPCG(*signatureSeed, uint64(slices.Index(abi.All(), convention)))), convention: convention}
	for i := range *signatureCount {
		s.function(fmt.Sprint("f", i))
	}
	header := "int puts(const char *);\n" + s.header.String()
	return header + s.caller.String() + "int main(void) {\n" + s.main.String() + "\tputs(\"ok\");\n}\n", header + s.callee.String()
}

// Neither side has a frame pointer when it is the caller, so a wrong ret N crashes it.
func TestConventionsAgreeWithGCC(t *testing.T) {
	for _, convention := range abi.All() {
		t.Run(convention.Name, func(t *testing.T) {
			t.Parallel()
			caller, callee := randomSignatures(convention)
			both := append(text(caller), build.Input{Name: "callee.c", Data: []byte(callee)})
			if got := string(run(t, compile(t, both, build.Options{Bits: convention.Bits})).Console.Bytes()); got != "ok\n" {
				t.Errorf("ours with ours: %s", got)
			}

			testtool.NeedGCC32(t)
			dir := t.TempDir()
			write(t, dir, "caller.c", caller)
			write(t, dir, "callee.c", callee)
			writeGAS(t, dir, "caller.s", text(caller), build.Options{Bits: convention.Bits, OmitFramePointer: true})
			writeGAS(t, dir, "callee.s", text(callee), build.Options{Bits: convention.Bits})
			for _, pair := range [][]string{{"caller.s", "callee.c"}, {"caller.c", "callee.s"}} {
				testtool.Run(t, dir, "gcc", slices.Concat(widthFlags(convention.Bits), pair, []string{"-w", "-O1", "-o", "program"})...)
				if got := string(testtool.Run(t, dir, "./program")); got != "ok\n" {
					t.Errorf("%s: %s", pair, got)
				}
			}
		})
	}
}
