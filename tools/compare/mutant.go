package main

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// mutant is a program with one instruction deleted, changed or repeated. Every line keeps its number.
type mutant struct {
	line        int
	kind        string
	was, became string
}

// repeated is the kind of mutant that adds a push or a pop. It is scored apart: a repeated argument
// whose removal is left to leave is a correct call with other values, which no rule can tell.
const repeated = "repeat"

var (
	statement = regexp.MustCompile(`^(\s*(?:[\w.$]+:\s*)?)([^;#]*?)\s*(?:[;#].*)?$`)
	pushOrPop = regexp.MustCompile(`^(push|pop)[lq]?\s+(.*)`)
	// An amount stands first in AT&T syntax, and last in Intel's.
	adjusts     = regexp.MustCompile(`^(add|sub)[lq]?\s+(?:\$(\w+),\s*%[er]sp|[er]sp,\s*(\d\w*))$`)
	releases    = regexp.MustCompile(`^(?:leave[lq]?|(?:mov|lea)[lq]?\s+(?:.*%[er]bp\)?,\s*%[er]sp|[er]sp,.*[er]bp.*))$`)
	returns     = regexp.MustCompile(`^(ret[lq]?)(?:\s+\$?(\d\w*))?$`)
	calleeSaved = regexp.MustCompile(`^%?([er]b[xp]|e[sd]i|r1[2-5])$`)
)

// mutantsOf returns those of one function's lines. word is the size of a stack slot.
func mutantsOf(text []string, lines []int, word int, isNASM bool) (mutants []mutant) {
	var saved []string
	for _, line := range lines {
		was := instructionOn(text[line-1])
		add := func(kind, became string) { mutants = append(mutants, mutant{line, kind, was, became}) }
		if m := pushOrPop.FindStringSubmatch(was); m != nil {
			add("delete "+m[1], "")
			if isNASM {
				add(repeated, "times 2 "+was)
			} else {
				add(repeated, was+"; "+was)
			}
			// Passing another value breaks no rule of the stack, so only a save or a restore gets another register.
			if r := calleeSaved.FindStringSubmatch(m[2]); r != nil && slices.Contains(saved, r[1]) == (m[1] == "pop") {
				add("change "+m[1], strings.Replace(was, r[1], otherRegister(r[1], word), 1))
				saved = append(saved, r[1])
			}
		} else if m := adjusts.FindStringSubmatch(was); m != nil {
			add("delete "+m[1], "")
			for _, amount := range neighbours(m[2]+m[3], word) {
				add("change "+m[1], strings.Replace(was, m[2]+m[3], amount, 1))
			}
		} else if m := returns.FindStringSubmatch(was); m != nil {
			for _, amount := range neighbours("0"+strings.TrimPrefix(m[2], "0"), word) {
				add("change ret", m[1]+map[bool]string{true: " ", false: " $"}[isNASM]+amount)
			}
			if m[2] != "" {
				add("change ret", m[1])
			}
		} else if releases.MatchString(was) {
			add("delete leave", "")
		}
	}
	return mutants
}

func instructionOn(line string) string { return statement.FindStringSubmatch(line)[2] }

// neighbours returns the positive amounts that are one word more and less.
func neighbours(amount string, word int) (others []string) {
	base := 10
	if digits, isHex := strings.CutPrefix(amount, "0x"); isHex {
		amount, base = digits, 16
	}
	n, err := strconv.ParseInt(amount, base, 32)
	for _, other := range []int{int(n) + word, int(n) - word} {
		if err == nil && other > 0 {
			others = append(others, strconv.Itoa(other))
		}
	}
	return others
}

func otherRegister(name string, word int) string {
	prefix := map[int]string{4: "e", 8: "r"}[word]
	if name == prefix+"bx" {
		return prefix + "si"
	}
	return prefix + "bx"
}

// applyTo returns the mutant's source.
func (m mutant) applyTo(text []string) string {
	text = slices.Clone(text)
	text[m.line-1] = statement.FindStringSubmatch(text[m.line-1])[1] + m.became
	return strings.Join(text, "\n")
}

func (m mutant) String() string {
	return fmt.Sprintf("line %d: %q to %q", m.line, strings.Join(strings.Fields(m.was), " "), strings.Join(strings.Fields(m.became), " "))
}
