//go:build linux

package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const sourceHead = `#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct account { char name[12]; int balance; double rate; };

int step0(struct account *a, int days) { return a->balance + days; }

`

const sourceFunction = `int step%[1]d(struct account *a, int days) {
    int history[8], sum = 0;
    for (int i = 0; i < 8; i++) {
        history[i] = a->balance * i %% (%[1]d + 7);
        if (history[i] %% 3 == 0 && days > i)
            sum += history[i] >> 1;
        else
            sum -= abs(days - i);
    }
    a->rate = a->rate * 0.5 + sum;
    switch (sum & 3) {
    case 0: a->balance++; break;
    case 1: snprintf(a->name, sizeof a->name, "n%%d", sum); break;
    default: a->balance += strlen(a->name);
    }
    return sum + step%[2]d(a, days + 1);
}

`

const sourceMain = `int main(void) {
    struct account a = {"first", 100, 0.25};
    int sum = step%d(&a, 0);
    printf("%%d %%s %%d\n", sum, a.name, a.balance);
    return 0;
}
`

// writeSource writes a C program of about so many lines, all of which run.
func (b bench) writeSource(lines int) string {
	var text strings.Builder
	text.WriteString(sourceHead)
	count := (lines - strings.Count(sourceHead+sourceMain, "\n") + 17) / strings.Count(sourceFunction, "\n")
	for i := range count {
		fmt.Fprintf(&text, sourceFunction, i+1, i)
	}
	fmt.Fprintf(&text, sourceMain, count)
	path := filepath.Join(b.dir, fmt.Sprint(lines, ".c"))
	if err := os.WriteFile(path, []byte(text.String()), 0o600); err != nil {
		log.Fatal(err)
	}
	return path
}

// compareBuilds times the way from C source to the finished run, beside gcc's.
func (b bench) compareBuilds(runs int) {
	fmt.Println("| Source | Stackglass, ms | gcc -O0 and its output, ms | Share |\n|---|---|---|---|")
	native := filepath.Join(b.dir, "a.out")
	for _, lines := range []int{100, 20_000} {
		for _, bits := range []string{"32", "64"} {
			var ours, theirs []time.Duration
			path := b.writeSource(lines)
			for range runs {
				stackglass := measure(b.stackglass, "run", "-m"+bits, path)
				gcc, program := measure("gcc", "-O0", "-m"+bits, path, "-o", native), measure(native)
				if stackglass.output != program.output {
					log.Fatalf("%d lines: Stackglass printed %q, and gcc's build %q", lines, stackglass.output, program.output)
				}
				ours, theirs = append(ours, stackglass.wall), append(theirs, gcc.wall+program.wall)
			}
			our, their := milliseconds(ours, 50), milliseconds(theirs, 50)
			fmt.Printf("| %d lines, %s-bit | %.1f | %.1f | %.2f |\n", lines, bits, our, their, our/their)
		}
	}
	fmt.Println()
}

// timeCommands times each command as a whole process, on the same sources.
func (b bench) timeCommands(runs int) {
	fmt.Println("| Command | 100 lines, ms | 20,000 lines, ms |\n|---|---|---|")
	paths := []string{b.writeSource(100), b.writeSource(20_000)}
	for _, command := range []string{"trace", "stack", "check", "asm", "layout", "compare"} {
		fmt.Printf("| `%s` |", command)
		for _, path := range paths {
			var times []time.Duration
			for range runs {
				m := measure(b.stackglass, command, path)
				if times = append(times, m.wall); m.status != 0 {
					log.Fatalf("%s exited with %d", command, m.status)
				}
			}
			fmt.Printf(" %.0f |", milliseconds(times, 50))
		}
		fmt.Println()
	}
	fmt.Println()
}
