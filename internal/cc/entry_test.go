package cc_test

import (
	"strings"
	"testing"

	"stackglass/internal/abi"
	"stackglass/internal/build"
)

const callable = `#include <stdio.h>
#include <stdarg.h>
#define LIMIT 9
enum color { RED, GREEN };
struct pair { int a; double b; };
struct large { long n[5]; };
int global = 4;
void scalars(char c, double d, float f, long long q, long double l, enum color e) { printf("%d %g %g %lld %Lg %d\n", c, d, f, q, l, e); }
void pointers(char *s, const int *list, int *p, void *none) { s[0] = 'H'; printf("%s %d %d %d\n", s, list[2], *p, !none); }
struct large records(struct pair p, struct large l) { printf("%d %g %ld\n", p.a, p.b, l.n[4]); return l; }
void rest(int n, ...) { va_list v; va_start(v, n); int i = va_arg(v, int); double d = va_arg(v, double); printf("%d %g\n", i, d); }
static void grid(int n, int rows[n][n], char **words, struct pair *p) { printf("%d %s %d\n", rows[n - 1][n - 1], words[1], p->a); }
`

func TestCallConvertsEachArgument(t *testing.T) {
	for _, convention := range abi.All() {
		for _, c := range []struct{ call, want string }{
			{`scalars(-2, 3, 0.5, 1LL << 40, LIMIT, GREEN)`, "-2 3 0.5 1099511627776 9 1\n"},
			{`pointers("hi, (you)", {1, 2, 3}, &global, NULL)`, "Hi, (you) 3 4 1\n"},
			{`records({1, 2.5}, {{[4] = 7}})`, "1 2.5 7\n"},
			{`rest(0, 'a', 1.5f)`, "97 1.5\n"},
			{`scalars`, "97 5.5 7.5 9 3.5 0\n"},
			{`pointers`, "Hello 4 3 0\n"},
			{``, "0 world 0\n"},
		} {
			p := compile(t, text(callable), build.Options{Convention: convention, Call: c.call})
			if got := string(run(t, p).Console.Bytes()); got != c.want {
				t.Errorf("%s %s: got %q, want %q", convention.Name, c.call, got, c.want)
			}
		}
	}
}

func TestBadCalls(t *testing.T) {
	for call, want := range map[string]string{
		`scalars(1)`:                 "takes 6 arguments, and the call has 1",
		`rest(1, "open)`:             "do not match up",
		`rest(1,)`:                   "do not match up",
		`rest(1); int x = (2)`:       "do not match up",
		`rest(nobody)`:               "nobody",
		`pointers(1.5, 0, 0, 0)`:     "cannot be read",
		`scalar(1, 2, 3, 4, 5, RED)`: "no such function",
	} {
		if _, err := build.Build(text(callable), build.Options{Call: call}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", call, err, want)
		}
	}
}

func TestWithNoMainTheLastUncalledFunctionRuns(t *testing.T) {
	const source = `int helper(int); int elsewhere(void);
		int outer(int n, int m) { return n ? outer(n - 1, m) : m ? helper(m) : elsewhere(); }
		int helper(int m) { return printf("%d\n", m); }`
	p := compile(t, text(source), build.Options{})
	var notes []string
	for _, d := range p.Diagnostics {
		notes = append(notes, english(d.Message))
	}
	if got := string(run(t, p).Console.Bytes()); got != "7\n" || !strings.Contains(strings.Join(notes, "\n"), "outer(5, 7)") {
		t.Errorf("got %q, with the notes %q", got, notes)
	}

	p = compile(t, text("extern int n; int g(void); int f(void) { return n + g(); }"), build.Options{NoEntry: true})
	if len(p.Diagnostics) > 0 || len(p.Compiled) != 1 {
		t.Errorf("code that is only read has %d functions, and the notes %v", len(p.Compiled), p.Diagnostics)
	}
}
