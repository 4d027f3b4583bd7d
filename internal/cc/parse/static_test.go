package parse

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"stackglass/internal/testtool"
)

// compareStatics checks each global of a program against gcc's, byte for byte. An address must be that of a named object.
func compareStatics(t *testing.T, text string) {
	testtool.NeedGCC32(t)
	for _, bits := range []int{32, 64} {
		path := filepath.Join(t.TempDir(), "statics")
		if output, err := gccCommand(text, Options{Bits: bits}, "-nostdlib", "-static", "-fno-zero-initialized-in-bss", "-o", path).CombinedOutput(); err != nil {
			t.Fatalf("%s", output)
		}
		file, err := elf.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		symbols, _ := file.Symbols()
		theirs := map[string]elf.Symbol{}
		for _, symbol := range symbols {
			theirs[symbol.Name] = symbol
		}
		for _, object := range mustParse(t, text, Options{Bits: bits}).Objects {
			symbol, ok := theirs[object.Name]
			if !ok || object.Name == "" {
				continue
			}
			got, want := make([]byte, object.Data.Size), make([]byte, symbol.Size)
			copy(got, object.Data.Bytes)
			for _, r := range object.Data.Relocations {
				copy(got[r.Offset:], binary.LittleEndian.AppendUint64(nil, theirs[r.Symbol.Name].Value+uint64(r.Addend))[:bits/8])
			}
			if section := file.Sections[symbol.Section]; section.Type != elf.SHT_NOBITS {
				_, _ = section.ReadAt(want, int64(symbol.Value-section.Addr))
			}
			if !bytes.Equal(got, want) {
				t.Errorf("%d bits: %s\ngot  %x\nwant %x", bits, object.Span.File.Line(object.Span.Line()).Text(), got, want)
			}
		}
		file.Close()
	}
}

func TestStaticDataMatchesGCC(t *testing.T) { compareStatics(t, validPrograms(t)["static.c"]) }

func pick(r *rand.Rand, choices ...string) string { return choices[r.IntN(len(choices))] }

func TestRandomLayoutsMatchGCC(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	var text strings.Builder
	attribute := func() string {
		return pick(r, "", "", "", "", "", "", "", "__attribute__((packed))", "__attribute__((aligned(2)))", "__attribute__((aligned(16)))")
	}
	types := []string{"double", "long double", "void *", "_Atomic short"}
	for i := range 1500 {
		name, values := fmt.Sprintf("%s s%d", pick(r, "struct", "struct", "struct", "union"), i), ""
		fmt.Fprintf(&text, "#pragma pack(%s)\n%s {", pick(r, "", "", "", "", "1", "2", "4", "8"), name)
		for j := range 1 + r.IntN(6) {
			size := r.IntN(4)
			integer := pick(r, "", "unsigned ") + []string{"char", "short", "int", "long long"}[size]
			switch width := 1 + r.IntN(8<<size); r.IntN(8) {
			case 0:
				fmt.Fprintf(&text, "%s m%d[%d] %s;", types[r.IntN(min(len(types), 30))], j, r.IntN(3), attribute())
			case 1:
				fmt.Fprintf(&text, "%s : %d;", integer, width*r.IntN(2))
			case 2, 3:
				fmt.Fprintf(&text, "%s m%d %s;", integer, j, attribute())
				values += fmt.Sprintf(".m%d = %d,", j, r.Int64())
			default:
				fmt.Fprintf(&text, "%s m%d : %d %s;", integer, j, width, attribute())
				values += fmt.Sprintf(".m%d = %d,", j, r.Int64())
			}
		}
		fmt.Fprintf(&text, "} %s v%d = {%s}; int align%[2]d = _Alignof(%[4]s);\n", attribute(), i, values, name)
		types = append(types, name)
	}
	compareStatics(t, text.String())
}

func TestRandomConstantsMatchGCC(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	var integer, number func(depth int) string
	integer = func(depth int) string {
		switch choice := r.IntN(8); {
		case depth == 0:
			return fmt.Sprintf(pick(r, "%d", "%#x", "%#o"), r.Uint64()>>(1+r.IntN(63))) + pick(r, "", "", "u", "l", "ul", "ll", "ull")
		case choice == 0:
			return "(" + pick(r, "char", "unsigned char", "short", "_Bool", "int", "unsigned", "long", "unsigned long long") + ")" + number(depth-1)
		case choice == 1:
			return pick(r, "- ", "~", "!") + integer(depth-1)
		case choice == 2:
			return fmt.Sprintf("(%s %s %d)", integer(depth-1), pick(r, "<<", ">>"), r.IntN(32))
		case choice == 3:
			return fmt.Sprintf("(%s %s (%s | 1))", integer(depth-1), pick(r, "/", "%"), integer(depth-1))
		case choice == 4:
			return fmt.Sprintf("(%s %s %s)", number(depth-1), pick(r, "<", ">=", "==", "&&", "||"), number(depth-1))
		}
		return fmt.Sprintf("(%s %s %s)", integer(depth-1), pick(r, "+", "-", "*", "&", "|", "^", "? 1 :"), integer(depth-1))
	}
	number = func(depth int) string {
		switch choice := r.IntN(4); {
		case choice == 0:
			return integer(depth)
		case depth == 0:
			return fmt.Sprintf("%d.%de%d%s", 1+r.IntN(100), r.Uint64(), r.IntN(8)-4, pick(r, "", "f", "L"))
		case choice == 1:
			return "(" + pick(r, "float", "double", "long double") + ")" + number(depth-1)
		}
		return fmt.Sprintf("(%s %s %s)", number(depth-1), pick(r, "+", "-", "*", "/ 3.0f +"), number(depth-1))
	}
	var text strings.Builder
	for i := range 3000 {
		x := number(r.IntN(4))
		fmt.Fprintf(&text, "typeof(%s) v%d = %[1]s;\n", x, i)
	}
	compareStatics(t, text.String())
}
