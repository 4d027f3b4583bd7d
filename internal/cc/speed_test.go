package cc_test

import (
	"fmt"
	"strings"
	"testing"

	"stackglass/internal/build"
)

const benchmarkFunction = `int f%d(int a, int b, struct point *p) {
	int sum = 0, table[8];
	for (int i = 0; i < 8; i++) {
		table[i] = a * i + b;
		if (table[i] %% 3 == 0 && a > b)
			sum += table[i] >> 1;
		else
			sum -= p->x;
	}
	p->weight = p->weight * 0.5 + sum;
	switch (sum & 3) { case 0: sum++; break; case 1: sum--; break; default: p->y = sum; }
	while (sum > 100) sum /= 2;
	if (sum == 12345) printf("%%d %%f\n", sum, p->weight);
	return sum + f%d(b, a, p);
}

`

func BenchmarkBuild(b *testing.B) {
	for _, lines := range []int{100, 20_000} {
		var source strings.Builder
		source.WriteString("#include <stdio.h>\n#include <stdlib.h>\nstruct point { int x, y; double weight; };\nint f0() { return 0; }\nint main(void) {}\n")
		for i := range lines / strings.Count(benchmarkFunction, "\n") {
			fmt.Fprintf(&source, benchmarkFunction, i+1, i)
		}
		for _, bits := range []int{32, 64} {
			b.Run(fmt.Sprintf("lines=%d/bits=%d", lines, bits), func(b *testing.B) {
				for b.Loop() {
					compile(b, text(source.String()), build.Options{Bits: bits})
				}
			})
		}
	}
}
