package main

import (
	"cmp"
	"fmt"
	"log"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/arch/x86/x86csv"
)

type form struct {
	op, comment                    string
	args, flags                    []string // Go source
	prefix, escape, opcode, second uint64
	length, immediate              int // in bytes, with a register as the r/m operand
}

func formTable(rows []*x86csv.Inst, opNames []string) string {
	var forms []form
	for _, row := range rows {
		forms = append(forms, parseForm(row))
	}
	// The encoder takes the first that fits. Of two equally long, assemblers take the smaller immediate.
	slices.SortStableFunc(forms, func(a, b form) int {
		return cmp.Or(cmp.Compare(a.op, b.op), cmp.Compare(a.length, b.length), cmp.Compare(a.immediate, b.immediate))
	})

	var out strings.Builder
	argTypes := []string{""}
	out.WriteString("var forms = [...]Form{\n")
	for _, f := range forms {
		var indexes []string
		for _, arg := range f.args {
			if !slices.Contains(argTypes, arg) {
				argTypes = append(argTypes, arg)
			}
			indexes = append(indexes, strconv.Itoa(slices.Index(argTypes, arg)))
		}
		fmt.Fprintf(&out, "{%s, [4]uint8{%s}, %s, %#x, %d, %#x, %#x}, // %s\n", f.op, strings.Join(indexes, ", "),
			cmp.Or(strings.Join(f.flags, "|"), "0"), f.prefix, f.escape, f.opcode, f.second, f.comment)
	}
	fmt.Fprintf(&out, "}\n\nvar argTypes = [...]Arg{\n{%s},\n}\n\nvar firstForm = [OpCount + 1]uint16{\n", strings.Join(argTypes, "},\n{"))
	for _, name := range opNames {
		first, _ := slices.BinarySearchFunc(forms, name, func(f form, name string) int { return cmp.Compare(f.op, name) })
		fmt.Fprintf(&out, "%s: %d,\n", name, first)
	}
	fmt.Fprintf(&out, "OpCount: %d,\n}\n", len(forms))
	return out.String()
}

func parseForm(row *x86csv.Inst) form {
	f := form{op: opName(row), comment: row.Intel}
	f.flagIf(row.Mode64 != "V", "only32")
	f.flagIf(row.Mode32 != "V", "only64")
	f.flagIf(row.HasTag("operand16") && !row.HasTag("operand32"), "operand16")
	for _, tag := range []string{"stack16", "address16", "address32"} {
		f.flagIf(row.HasTag(tag), tag)
	}
	f.parseEncoding(row.Encoding)
	for _, arg := range row.IntelArgs() {
		f.args = append(f.args, parseArg(row, arg))
	}
	return f
}

func (f *form) flagIf(condition bool, flag string) {
	if condition {
		f.flags = append(f.flags, flag)
	}
}

var (
	escapes        = map[string]uint64{"0F": 1, "0F38": 2, "0F3A": 3}
	immediateSizes = map[string]int{"ib": 1, "iw": 2, "id": 4, "io": 8, "cb": 1, "cd": 4, "/is4": 1, "cm": 0}
)

func (f *form) parseEncoding(encoding string) {
	var code []uint64
	for word := range strings.FieldsSeq(encoding) {
		if size, ok := immediateSizes[word]; ok {
			f.immediate += size
			continue
		}
		f.length++
		switch {
		case word == "REX.W":
			f.flagIf(true, "rexW")
		case strings.HasPrefix(word, "VEX."):
			f.parseVEX(word)
		case word[0] == '/':
			f.flagIf(true, "hasModRM")
			if word != "/r" {
				f.second = hex(word[1:])
			}
		default:
			code = append(code, hex(word[:2]))
		}
	}
	f.length += f.immediate
	if !slices.Contains(f.flags, "vex") {
		if len(code) > 1 && (code[0] == 0x66 || code[0] == 0xf2 || code[0] == 0xf3) {
			f.prefix, code = code[0], code[1:]
		}
		if code[0] == 0x0f {
			f.escape, code = 1, code[1:]
			if third, ok := escapes[fmt.Sprintf("0F%02X", code[0])]; ok {
				f.escape, code = third, code[1:]
			}
		}
	}
	f.opcode = code[0]
	if len(code) > 1 {
		f.second = code[1]
		f.flagIf(true, "hasSecond")
	}
}

func (f *form) parseVEX(word string) {
	flags := map[string]string{"VEX": "vex", "256": "vexL", "LIG": "ignoresL", "W1": "rexW", "WIG": "ignoresW"}
	for field := range strings.SplitSeq(word, ".") {
		f.flagIf(flags[field] != "", flags[field])
		f.escape |= escapes[field]
		switch field {
		case "66", "F2", "F3":
			f.prefix = hex(field)
		case "W1":
			f.length++ // only the three-byte prefix has a W bit
		}
	}
}

func hex(digits string) uint64 {
	n, err := strconv.ParseUint(digits, 16, 8)
	if err != nil {
		log.Fatal(err)
	}
	return n
}

var plainArgs = map[string]string{
	"AL": "Place: FixedReg, Reg: AL", "AX": "Place: FixedReg, Reg: AX", "EAX": "Place: FixedReg, Reg: EAX",
	"RAX": "Place: FixedReg, Reg: RAX", "CL": "Place: FixedReg, Reg: CL", "DX": "Place: FixedReg, Reg: DX",
	"CS": "Place: FixedReg, Reg: CS", "DS": "Place: FixedReg, Reg: DS", "ES": "Place: FixedReg, Reg: ES",
	"FS": "Place: FixedReg, Reg: FS", "GS": "Place: FixedReg, Reg: GS", "SS": "Place: FixedReg, Reg: SS",
	"ST(0)": "Place: FixedReg, Reg: ST0", "<XMM0>": "Place: FixedReg, Reg: XMM0", "ST(i)": "Place: InOpcode, Reg: ST0",
	"Sreg": "Place: InReg, Reg: ES", "1": "Place: FixedValue, Size: 1", "3": "Place: FixedValue, Size: 3",
	"rel8": "Place: InRel, Size: 1", "rel32": "Place: InRel, Size: 4",
}

var (
	firstRegs = map[string]string{"r8": "AL", "r16": "AX", "r32": "EAX", "r64": "RAX", "mm": "MM0", "xmm": "XMM0", "ymm": "YMM0"}
	regPlaces = map[string]string{"": "InReg", "1": "InReg", "2": "InRM", "V": "InVEX", "op": "InOpcode", "IH": "InHighByte"}
	regArg    = regexp.MustCompile(`^(r8|r16|r32|r64|[xy]?mm)(|1|2|V|op|IH)$`)
	sizedArg  = regexp.MustCompile(`^(m|imm|moffs|r/m|rmr)(\d+)(|u|fp|int|dec|bcd)$`)
	// These sign-extend an immediate to the width of their first operand.
	extending = regexp.MustCompile(`^(ADC|ADD|AND|CMP|IMUL|MOV|OR|SBB|SUB|TEST|XOR) `)
)

func parseArg(row *x86csv.Inst, arg string) string {
	if plain, ok := plainArgs[arg]; ok {
		return plain
	}
	if m := regArg.FindStringSubmatch(arg); m != nil {
		return fmt.Sprintf("Place: %s, Reg: %s", regPlaces[m[2]], firstRegs[m[1]])
	}
	if m := sizedArg.FindStringSubmatch(arg); m != nil {
		bits, _ := strconv.Atoi(m[2])
		switch m[1] {
		case "imm":
			return fmt.Sprintf("Place: InImm, Size: %d, Extended: %d", bits/8, extendedSize(row))
		case "moffs":
			return fmt.Sprintf("Place: InOffset, Memory: true, Size: %d", bits/8)
		case "rmr":
			return "Place: InRM, Reg: " + firstRegs["r"+m[2]]
		case "r/m":
			return fmt.Sprintf("Place: InRM, Reg: %s, Memory: true, Size: %d", firstRegs["r"+m[2]], bits/8)
		}
		return fmt.Sprintf("Place: InRM, Memory: true, Size: %d", bits/8)
	}
	if reg, memory, both := strings.Cut(arg, "/m"); both {
		bits, _ := strconv.Atoi(memory)
		return fmt.Sprintf("Place: InRM, Reg: %s, Memory: true, Size: %d", firstRegs[regArg.FindStringSubmatch(reg)[1]], bits/8)
	}
	if arg == "m2byte" {
		return "Place: InRM, Memory: true, Size: 2"
	}
	if arg[0] != 'm' {
		log.Fatalf("unknown operand in %s", row.Intel)
	}
	return "Place: InRM, Memory: true" // a structure, which no size keyword names
}

func extendedSize(row *x86csv.Inst) int {
	for _, size := range []int{2, 4, 8} {
		if row.HasTag("extend" + strconv.Itoa(size)) {
			return size
		}
	}
	if !extending.MatchString(row.Intel) {
		return 0
	}
	first := row.IntelArgs()[0]
	bits, _ := strconv.Atoi(strings.Trim(first, "r/mop"))
	return cmp.Or(bits/8, map[string]int{"AL": 1, "AX": 2, "EAX": 4, "RAX": 8}[first])
}
