// ---
int total;
int f(void) {
	for (int i = 0; i < 3; i++) { }
	totl = i; // error `totl` Did you mean total? // error `i` lives only inside
	totl++;
	unknown = unknown * 2 + 1; // error `unknown` Declare it
	void *p = NULL; // error `NULL` #include <stddef.h>
	return TRUE; // error `TRUE` Did you mean true?
}
// ---
typedef struct point { int x, height; } Point;
void f(Point s, Point *p, Point **pp, int n) {
	Point all[2];
	int numbers[2];
	p.x = 1; // error `.` Write ->x
	s->x = 1; // error `->` Write .x
	s.hieght = 1; // error `hieght` Did you mean height?
	all.x = 1; // error `.` a[i].x
	pp->x = 1; // error `->x` (*p)->x
	n = numbers.length; // error `.length` sizeof a / sizeof a[0]
	n = Point.x; // error `Point` a type, not a value
	n = s == s; // error `s == s` Use its members
	n = -s; // error `-s` cannot be used on Point
	s++; // error `s++` ++ cannot be used
	if (s) { } // error `s` number or a pointer
	n = s; // error `s` needs int
	n = (int)s; // error `(int)s` cannot be converted
	n = n ? s : 1; // error `n ? s : 1` do not match
	f(p, p, pp, n); // error `p` argument 1 of f needs Point. To use the value
	f(s, s, pp, n); // error `s` Put & in front
	f(&s, p, pp, n); // error `&s` Delete the &
}
// ---
void nothing(void);
int add(int a, int b), printf(const char *, ...);
void f(int n, double x, int *p, void *v, const int c, register int r) {
	char text[4];
	int a[2], b[2];
	struct { int bit : 1; } s;
	text = "abc"; // error `text` strcpy
	a = b; // error `a` memcpy
	a++; // error `a` move a pointer
	add = 1; // error `add` use return
	n + 1 = 2; // error `n + 1` To compare, write ==
	(int)n = 2; // error `(int)n` needs a variable
	(1 ? n : n)++; // error `(1 ? n : n)` needs a variable
	c = 1; // error `c` take const out
	p = &1; // error `&1` no address
	p = &r; // error `&r` declared register
	p = &s.bit; // error `&s.bit` bit-field
	n = sizeof s.bit; // error `s.bit` bit-field
	n = *n; // error `*n` only p is one
	n = n[0]; // error `n` can be indexed
	n = add[0]; // error `add` put parentheses
	n = a[x]; // error `x` index must be an integer
	n = x % 2; // error `x % 2` fmod
	n = x ^ 2; // error `x ^ 2` pow
	n = p * 2; // error `p * 2` put * in front
	v = text + "a"; // error `text + "a"` strcat
	n = nothing(); // error `nothing()` declared void
	n = *v; // error `*v` *(int *)p
	n = (void)0; // error `(void)0` type void
	n = sizeof(int[]); // error `int[]` size of int[] is unknown
	add(1); // error `add(1)` takes 2 arguments, but this call passes 1
	add(1, 2, 3, 4); // error `3, 4` int add(int, int)
	printf(); // error `printf()` at least 1 argument,
	n = 2(n + 1); // error `2` to multiply
	n = a(1); // error `a` square brackets
	{ int add = add(1, 2); } // error `add` hides the function
	n = _Generic(x, int: 1); // error `x` no choice for the type double
	n = _Generic(n, int: 1, signed: 2); // error `signed` already has this choice
	n = __builtin_va_arg(n, int); // error `n` va_list is expected
	n = __builtin_isnan(n); // error `n` A float
	n = __sync_fetch_and_add(n, 1); // error `n` A pointer to an integer
	__builtin_va_list list;
	__builtin_va_arg(list, void); // error `void` No argument
}
// ---
#include <stdarg.h>
void f(int n) { va_list list; va_start(list, n); } // error `va_start(list, n)` three dots
// ---
void *f(int n) { return __builtin_frame_address(n); } // error `n` known before
// ---
#include <stdarg.h>
int get(void);
int *f(int n, int *p, char *s, const int *c, int a[4], ...) {
	char letter = "a"; // warning `"a"` use single quotes
	s = 'a'; // warning `'a'` use double quotes
	p = n; // warning `n` Put & in front
	n = p; // warning `p` put * in front
	n = get; // warning `get` put parentheses
	p = s; // warning `s` points to something else
	p = c; // warning `c` const is lost
	n = letter == "a"; // warning `letter == "a"` use single quotes
	n = s != '\0'; // warning `s != '\0'` tests the address
	n = p == s; // warning `p == s` different things
	p = n ? p : 1; // warning `n ? p : 1` do not match
	n = n / 0; // warning `n / 0` divides by zero
	n = 2147483647 + 1; // warning `2147483647 + 1` wraps around to -2147483648
	n = n << 32; // warning `32` 0 to 31 bits
	letter = 300; // warning `300` becomes 44
	n = 1e10; // warning `1e10` becomes 2147483647
	struct { unsigned two : 2; } bits = {4}; // warning `4` does not fit in 2 bits
	n = sizeof a; // warning `sizeof a` it is a pointer
	va_list list;
	va_start(list, n); // warning `n` last named parameter, a
	n = va_arg(list, char); // warning `char` Write int here
	unsigned quiet = -1, *sign = p;
	letter = 200, n = 1 << 31, n = 0 && 1 / 0, n = sizeof(1 / 0);
	int local[2];
	if (n) return local + 1; // warning `local + 1` address of a local
	return &n; // warning `&n` address of a local
}
// ---
void f(int n, char *s) {
	break; // error `break` inside a loop or a switch
	switch (n) { case 0: continue; } // error `continue` inside a loop
	case 1: ; // error `case 1:` inside a switch
	switch (s) { case 1: ; } // error `s` strcmp
	switch (n) {
	case 1 ... 3:
	case 2: // error `case 2:` already has a case for 2
	case n: // error `n` known before
	case "a": // error `"a"` must be an integer
	default:
	default: ; // error `default:` already has a default
	}
	goto nowhere; // error `nowhere` no label called
	goto agian; // error `agian` Did you mean again?
	goto inside; // error `inside` variable-length array
	{ int a[n]; inside: ; }
again:
again: // error `again` defined a second time
	asm("" : "r"(n)); // error `"r"` Did you mean "=r"?
	asm("" : : "=r"(n)); // error `"=r"` after the first colon
	asm("" : "=r"(n + 1)); // error `n + 1` needs a variable
}
// ---
void f(char c) {
	switch (c) {
		int n = 1; // warning `int n = 1` never runs
	case 300: // warning `case 300:` No value of type char
	defualt: ; // warning `defualt` Did you mean default?
	}
}
