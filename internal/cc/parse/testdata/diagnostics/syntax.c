// ---
int puts(const char *) // error `)|` ; is missing here
int x = 1 // error `1|` Put ; after 1
struct point { int x, y; } // error `}|` ends with a semicolon
int main(void) {
	int a = 1, *p = &a // error `a|` ; is missing
	*p = 2 // error `2|` ; is missing
	++a // error `a|` ; is missing
	puts("a":); // error `:` ) is expected here, not :
	a = 2: // error `:` Change : to ;
	puts("a"; // error `"|` ) is missing
	puts("a")); // error `)` nothing to close
	a = (a + 1; // error `1|` ) is missing
	p[1 = 2; // error `1` needs a variable // error `2|` ] is missing
	if (a > 1 { // error `1|` ) is missing
		b = 1; // error `b` not declared
	}
	do a++; while (a) // error `)|` ; is missing
	return 0 // error `0|` ; is missing
}
// ---
int add(int a, int b);
void f(int a) {
	add(a a); // error `a|` , is missing
	add(a, ); // error `,|` A value is expected after ,
	add(int a, int b); // error `int` Leave the types out
	a = a + ; // error `+|` A value is expected
	a = 2 a; // error `a` ; is expected here, not a
	if (a =< 1) a++; // error `=<` Did you mean <=?
	if a > 1 { a++; } // error `a` Write if (...)
	if (a) && (a) { a++; } // error `&&` whole condition
	while (a +) { c++; } // error `+|` A value is expected // error `c` not declared
	for (a = 0, a < 3, a++) {} // error `+|` three parts
	for (a = 0; a < 3; a++;) {} // error `;` three parts
	for (static int i;;) {} // error `static int` only ordinary local
	if (a); { } else { } // error `else` no if just before it
	if (a) {} else (a > 1) {} // error `e|` Write else if
	if (a) int z = 1; // error `int` Put braces around
	a = sizeof int; // error `int` Write sizeof (...)
	a = {1}; // error `{` first value
	a = return; // error `return` is a keyword
	/ 2; // error `/` cannot start with /
	do { } // error `}|` ends with its condition
	switch (a) {
	case 1; // error `;` Change ; to :
	case 2 // error `2|` : is missing
		break;
	case 3, 4: break; // error `,` its own label
	}
	if (a) // error `)|` A statement is missing
}
// ---
int f(int a) {
	Int b = 1; // error `Int` Did you mean int?
	unsinged int c; // error `unsinged` Did you mean unsigned?
	whlie (a) { b++; } // error `whlie` Did you mean while?
	If (a) b++; // error `If` Did you mean if?
	if (a) { } elif (b) { } // error `elif` Did you mean else if?
	if (a) { } esle { } // error `esle` Did you mean else?
	while (a) { brake; } // error `brake` Did you mean break?
	retrun c; // error `retrun` Did you mean return?
}
// ---
#define SIZE 3
int 2nd; // error `2nd` never with a digit
int double; // error `int double` do not make one type
int while; // error `while` is a keyword
int SIZE; // error `SIZE` is a macro
int[3] a; // error `[` brackets follow the name
int b[2, 3]; // error `,` own brackets
int c[] = [1, 2]; // error `[` stand in braces
int d[] = {1 2}; // error `1|` , is missing
int e[] = {1, 2; // error `2|` } is missing
int my name; // error `y|` cannot hold a space
int g, double h; // error `,` One declaration has one type
static extern int i; // error `extern` already says static
int j(int a, b); // error `b` Each parameter needs its own
int k(int a; int b); // error `;` Change ; to ,
int l(...); // error `...` named parameter
int m(int a, ); // error `)` A type, such as int
enum n { A; B }; // error `;` Change ; to ,
struct o { int x = 1; int y; }; // error `=` cannot have a first value
__auto_type p; // error `p` one first value
g q; // error `g` is not a type
int WINAPI r(int); // error `WINAPI` #define WINAPI __stdcall
asm(1); // error `1` A string
= 1; // error `=` A declaration or a function
printf("hi"); // error `printf` inside a function
for (g = 0; g < 3; g++) { } // error `for` inside a function
int s(void); { return 0; } // error `;` before its body
// ---
int f(void) { return 0; }
} // error `}` nothing to close
// ---
int f(int a) {
	if (a) {
		a++; // error `;|` } is missing
	return a;
}

int main(void) {
	return f(x); // error `x` not declared
}
// ---
int main(void) {
	return 0; // error `;|` } is missing
// ---
int main(void) // error `)|` { is missing
	int a = 0;
	return a;
}
// ---
struct s // error `s|` { is missing
	int x;
};
int main(int a) {
	while (a) // error `)|` { is missing
		a++;
		break;
	}
	return a;
}
// ---
struct s { double 3; int y; } all; // error `3` A name is expected
int table 10]; // error `10` ; is expected
int twice(int a b) { return 2 * a; } // error `a|` , is missing
int main(void) { return all.x + table[1] + twice(1); }
// ---
int main(int a) {
	if (a) { a++; }
	}
	a = 2; // error `a` ended too early
	return a;
}
// ---
struct s {
	int a; // error `;|` }; is missing
int main(void) { struct s x; return x.a; }
// ---
int puts(const char *);
int main(void) {
	puts(“hi”); // error `“hi”` curly quotes
	puts("hi")； // error `；` is not the ;
	return y; // error `y` not declared
}
// ---
using namespace std; // error `using` C++: using namespace
class Point { // error `class` Use a struct
public:
	int x;
};
template <typename T> T same(T x) { return x; } // error `template` C++
extern "C" int c(void); // error `extern "C"` C++
struct S { void method() { } int x; }; // error `method` only C++ allows
void swap(int &a, int &b) { a = b; } // error `&` C has no references
int sum(int a, int b = 2) { return a + b; } // error `=` no default arguments
int half(int a) { return a / 2; }
int half(double a) { return a / 2; } // error `half` only one function of each name
int main() {
	Point p;
	int all[3];
	cout << "hi" << p.x << endl; // error `cout` Print with printf
	cout << "again";
	std::cin >> all[0]; // error `std::` Read with scanf
	int *q = new int[3]; // error `new` malloc
	delete[] q; // error `delete` free
	q = nullptr; // error `nullptr` Write NULL
	string s = "a"; // error `string` array of char
	vector<int> v; // error `vector` Use an array
	for (int x : all) { } // error `:` Count through
	return int(2.5); // error `int` (int)x
}
// --- gcc differs
_Complex double z; // error `_Complex` does not support _Complex
double i = 2.0i; // error `2.0i` does not support _Complex
[[maybe_unused]] int u; // error `[` does not support [[...]]
void done(int *);
int f(void) {
	int x __attribute__((cleanup(done))); // error `cleanup` does not support
	int inner(void) { return 1; } // error `inner` inside another function
	return __builtin_object_size(&x, 0); // error `__builtin_object_size` does not support
}
// ---
void f(void) { __asm { mov eax, 1 } } // error `__asm` Use gcc's form
// ---
int; // warning `int` declares nothing
struct s { int a }; // warning `a|` ; is missing
int f(void) __attribute__((stdcal)); // warning `stdcal` Did you mean stdcall?
#pragma pack(3)// warning `#pragma pack(3)` is ignored
int g(const); // warning `const` taken as int
void h(void) { auto x = 1.5; } // warning `x` as it does in C++
// ---
int a = 09; // error `09` octal
int b = 2x; // error `2x` write *
int c = 15h; // error `15h` Did you mean 0x15?
int d = 1.2.3; // error `1.2.3` not a number
int e = 1lL; // error `1lL` not a number
int f = ''; // error `''` must hold one
char *g = "C:\users"; // error `"C:\users"` write two
void *h = u"a" U"b"; // error `u"a" U"b"` different prefixes
// ---
long long a = 99999999999999999999; // warning `99999999999999999999` does not fit in 64 bits
unsigned long long b = 9223372036854775808; // warning `9223372036854775808` taken as unsigned
float c = 1e39f, d = 1e-50f; // warning `1e39f` infinity // warning `1e-50f` becomes zero
char *e = "\d", *f = "\x123"; // warning `"\d"` not an escape // warning `"\x123"` does not fit
int g = '가'; // warning `'가'` double quotes
