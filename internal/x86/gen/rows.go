package main

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/arch/x86/x86csv"
)

// dropped matches the rows that are wrong, that Inst cannot describe, or that no assembler chooses.
var dropped = regexp.MustCompile(`bnd|CR[08]|DR0|rel16|ptr16|_FAR m16:(16|64)|^(BSWAP r16|MOVSXD r(16|32)|MOV[SZ]X r16, r/m16|` +
	`INVPCID|UD1|LEAVE|ENTER|PUSH imm|POP [FG]S|MOV .*Sreg|(L[FGS]S|LAR|LSL|SLDT|SMSW|STR) r64|CALL r/m16|JMP r/m16)`)

// added are the rows that the list lacks, calls aliases, or has wrong:
// instruction, encoding, the one width that it exists in, tags.
var added = [][4]string{
	{"ENDBR32", "F3 0F 1E FB"},
	{"ENDBR64", "F3 0F 1E FA"},
	{"FLDLN2", "D9 ED"},
	{"FLDZ", "D9 EE"},
	{"PAUSE", "F3 90"},
	{"NOP", "90"},
	{"UD1 r32, r/m32", "0F B9 /r"},
	{"NOP r/m64", "REX.W 0F 1F /0", "64"},
	{"LEAVE", "C9"},
	{"LEAVE", "C9", "", "operand16,stack16"},
	{"ENTER imm16u, imm8u", "C8 iw ib"},
	{"ENTER imm16u, imm8u", "C8 iw ib", "", "operand16,stack16"},
	{"RET", "C3", "", "operand16,stack16"},
	{"RET imm16u", "C2 iw", "", "operand16,stack16"},
	{"CALL r/m16", "FF /2", "32", "operand16"},
	{"JMP r/m16", "FF /4", "32", "operand16"},
	{"PUSH imm8", "6A ib", "32", "extend4"},
	{"PUSH imm8", "6A ib", "64", "extend8"},
	{"PUSH imm8", "6A ib", "", "operand16,stack16,extend2"},
	{"PUSH imm16", "68 iw", "", "operand16,stack16,extend2"},
	{"PUSH imm32", "68 id", "32", "extend4"},
	{"PUSH imm32", "68 id", "64", "extend8"},
	{"POP FS", "0F A1"},
	{"POP GS", "0F A9"},
	{"MOV Sreg, r/m16", "8E /r"},
	{"MOV Sreg, rmr32", "8E /r"},
	{"MOV m16, Sreg", "8C /r"},
	{"MOV rmr16, Sreg", "8C /r", "", "operand16"},
	{"MOV rmr32, Sreg", "8C /r"},
}

// encodable returns the rows that become forms.
func encodable(rows []*x86csv.Inst) []*x86csv.Inst {
	rows = slices.DeleteFunc(slices.Clone(rows), func(row *x86csv.Inst) bool {
		return row.HasTag("pseudo") || row.HasTag("pseudo64") || dropped.MatchString(row.Intel) ||
			strings.Contains(row.Intel, "rel32") && row.Mode32 != "V" // listed again for both widths
	})
	for _, row := range rows {
		switch name := row.IntelOpcode(); name {
		case "SLDT", "SMSW", "STR":
			// A store to memory is always of 16 bits, and needs no prefix to say so.
			row.Intel = strings.Replace(row.Intel, "r/m16", "rmr16", 1)
		case "LAR", "LSL":
			row.Intel = strings.Replace(row.Intel, "r32, r/m16", "r32, r32/m16", 1)
		case "CALL_FAR", "JMP_FAR":
			row.Mode64 = "I" // the assemblers disagree on its size there
		case "RDPKRU", "WRPKRU":
			row.Mode32 = "I"
		case "ARPL":
			row.Tags = ""
		}
	}
	for _, a := range added {
		row := &x86csv.Inst{Intel: a[0], Encoding: a[1], Mode32: "V", Mode64: "V", Tags: a[3]}
		switch a[2] {
		case "32":
			row.Mode64 = "I"
		case "64":
			row.Mode32 = "I"
		}
		rows = append(rows, row)
	}
	return rows
}
