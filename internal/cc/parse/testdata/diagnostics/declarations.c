// ---
#include <stdio.h>
int a = 1;
int a = 2; // error `a` defined a second time
long a; // error `a` declared here as long a, but earlier as int a
static int a; // error `a` says static
_Thread_local int a; // error `a` says _Thread_local
int a(void); // error `a` both a variable and a function
typedef int a; // error `a` already declared
typedef int T;
typedef long T; // error `T` earlier as int T
int remove(int item); // error `remove` C library already uses
int f(int p, int p); // error `p` already declared
int g(int p) {
	int p; // error `p` already a parameter
	int q, q; // error `q` already declared
	extern int r = 1; // error `r` Delete extern
	_Thread_local int s; // error `s` Add static
	static int h(void); // error `static` inside a block
	static int t[p]; // error `t` depends on a variable
	int u[]; // error `u` has no length
	int v[p] = {0}; // error `{0}` not a constant
	static int *w = &q; // error `&q` differs from call to call
}
register int b; // error `register` outside any function
int d(void, int); // error `void` stand alone
int e(static int x); // error `static` a parameter
int h(void) = 0; // error `h` not a variable
int i(void)[2]; // error `(void)` cannot return int[2]
int j(x) int y; { return 0; } // error `y` not one of the parameters // warning `x` taken as int
int k(int);
int k() { return 0; } // error `k` earlier as int k(int)
restrict int l; // error `restrict int` cannot be used on the type int
_Alignas(3) int m; // error `3` power of two
_Alignas(1) int n; // error `n` below 4
_Static_assert(sizeof(int) == 2, "small"); // error `sizeof(int) == 2` false. small
// ---
void c; // error `c` type void
// ---
struct s { _Alignas(8) int x : 3; }; // error `x` on a bit-field
_Atomic(const int) a; // error `const int` cannot be used on the type const int
int *f(void) {
	register _Alignas(8) int b; // error `register` on a register variable
	register int c[2];
	int *p = c[0] ? 0 : c; // error `c` has no address
}
// ---
struct Node { int value; Node *next; }; // error `Node` struct Node, not just Node
Node first;
uint8_t byte; // error `uint8_t` #include <stdint.h>
Thing thing; // error `Thing` define the type above
typedef int Count;
count total; // error `count` Did you mean Count?
int use(void) { return thing.part + byte + first.value; }
// ---
struct list { struct list rest; }; // error `rest` inside its own definition
struct list { int again; }; // error `list` defined a second time
union list *other; // error `list` declared with struct
struct lsit l = {0}; // error `l` Did you mean struct list?
struct tm now = {0}; // error `now` #include <time.h>
struct never n; // error `n` not defined at this point
struct a { int x, x; }; // error `x` already declared
struct b { int rest[]; int x; }; // error `rest` Only the last member
struct c { int x : 33; }; // error `33` from 1 to 32, not 33
struct d { float x : 1; }; // error `x` integer type
enum e { LAST = 2147483647, BEYOND }; // error `BEYOND` largest int
enum f { HALF = 0.5 }; // error `0.5` must be an integer
// ---
const int size = 3;
int n;
int a[size]; // error `size` still a variable
int b[n]; // error `n` known before the program runs
int c[-1]; // error `-1` cannot be negative
int d[2.0]; // error `2.0` must be an integer
int e[2][]; // error `[2]` first dimension
void f[2]; // error `[2]` cannot hold void
int g[1000000000]; // error `[1000000000]` limit of 2147483647 bytes
int h[static 2]; // error `[static 2]` first brackets of a parameter
typedef char wide __attribute__((aligned(2)));
wide i[2]; // error `[2]` no multiple of its alignment
// ---
struct point { int x, y; };
int n, get(void);
int a[2] = 0; // error `0` Write {0}
int b[2] = "a"; // error `"a"` array of char
int c[2] = {[2] = 1}; // error `2` from 0 to 1, not 2
int d[2] = {.x = 1}; // error `x` does not name a part
struct point e = {.z = 1}; // error `z` Its members are: x, y
int f = {}; // error `{}` cannot be empty
int g = n + 1; // error `n + 1` must be a constant
int h[] = {1, get()}; // error `get()` assign this one inside a function
char i[] = {"a", "b"}; // error `"b"` array of pointers
struct point j = 1; // error `1` needs struct point
void k(void) { struct { int n, rest[]; } s = {1, {2}}; } // error `{2}` static struct
// ---
int a[2] = {1, 2, 3, 4}; // warning `3, 4` more values
char b[2] = "abc"; // warning `"abc"` needs 4 elements
int c = {1, 2}; // warning `2` more values
int d[]; // warning `d` one element
extern int e = 1; // warning `e` defined elsewhere
inline int f; // warning `f` inline cannot
int g(x, y); // warning `x, y` no types
int h(struct late *p); // warning `late` Define struct late above
int i(void x); // warning `x` type void
static int j(void); // warning `j` does not define it
int k(void) { return j(); }
