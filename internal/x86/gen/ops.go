package main

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/arch/x86/x86asm"
	"golang.org/x/arch/x86/x86csv"
)

// opName returns the Go name of a row's operation, which is also x86asm's.
func opName(row *x86csv.Inst) string {
	name := row.IntelOpcode()
	if base, far := strings.CutSuffix(name, "_FAR"); far {
		return "L" + base
	}
	if (name == "MOVSD" || name == "CMPSD") && len(row.IntelArgs()) > 0 {
		return name + "_XMM"
	}
	return name
}

// opNames lists the operations in the order of their numbers.
func opNames(rows []*x86csv.Inst) []string {
	var names []string
	for _, row := range rows {
		if !row.HasTag("pseudo") {
			names = append(names, opName(row))
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func opTable(names []string) string {
	var out strings.Builder
	out.WriteString("import \"golang.org/x/arch/x86/x86asm\"\n\n// The operations.\nconst (\n_ Op = iota\n")
	out.WriteString(strings.Join(names, "\n"))
	out.WriteString("\n\n// OpCount is above every Op.\nOpCount\n)\n\nvar opNames = [OpCount]string{\n")
	for _, name := range names {
		fmt.Fprintf(&out, "%s: %q,\n", name, strings.ToLower(strings.TrimSuffix(name, "_XMM")))
	}
	out.WriteString("}\n\nvar decodedOps = [...]Op{\n")
	for op := x86asm.Op(1); op <= x86asm.XTEST; op++ {
		if slices.Contains(names, op.String()) {
			fmt.Fprintf(&out, "x86asm.%s: %[1]s,\n", op)
		}
	}
	out.WriteString("}\n")
	return out.String()
}
