// ---
main() { // warning `main` taken as int
	printf("%f\n", sqrt(2)); // warning `printf` #include <stdio.h> // warning `sqrt` #include <math.h>
	char *p = malloc(3); // warning `malloc` #include <stdlib.h>
	printf("%d %c", add(1, 2), *strcpy(p, "a")); // warning `add` before it is declared // warning `strcpy` <string.h>
	show(); // warning `show` before it is declared
	srand(); // warning `srand` <stdlib.h> // warning `srand()` takes 1 argument,
	prinft("x"); // warning `prinft` Did you mean printf?
}
int add(a, b) int a; { return a + b; } // warning `b` taken as int
void show(void) { return 1; } // warning `show` void show(void); // warning `1` is not returned
int nothing(void) { return; } // warning `return` gives no value
// ---
void main() { } // warning `main` exit status
// --- gcc differs
function twice(int a) { return 2 * a; } // warning `function` read as int twice(...)
bool yes(void) { return true || false; }
__declspec(noinline) int _cdecl plain(void) { return 0; }
// ---
typedef enum { false, true } bool;
bool yes = true;
// --- strict
function twice(int a) { return 2 * a; } // error `function` no type called
bool yes; // error `bool` #include <stdbool.h>
int __stdcall f(int); // error `__stdcall` --strict
// ---
int main(void) { return half(1) + later(); } // warning `half` before it is declared // warning `later` before it is declared
double half(double x) { return x / 2; } // error `half` double half(double);
static int later(void) { return 0; } // error `later` static int later(void);
// ---
int __stdcall sum(int n, ...); // warning `__stdcall` only the caller knows
int __fastcall add(int, int);
int (*p)(int, int) = add; // warning `add` follows fastcall, but a call through this pointer follows cdecl
int (__fastcall *q)(int, int) = add;
int __stdcall number; // warning `__stdcall` no function
// ---
int __stdcall __fastcall f(int); // error `__fastcall` both stdcall and fastcall
int g(int);
int __stdcall g(int a) { return a; } // error `g` int __stdcall g(int), but earlier as int g(int)
// --- stdcall
int sum(int n, ...) { return n; } // warning `sum` follows cdecl, not stdcall
// --- 64
int __stdcall f(int); // warning `__stdcall` use -m32
int narrow(int *p) { return (int)p; } // warning `(int)p` uintptr_t
// --- 64 gcc differs
__attribute__((ms_abi)) void f(int n, ...) {
	__builtin_va_list list;
	__builtin_va_start(list, n); // error `__builtin_va_start(list, n)` __builtin_ms_va_list
}
// ---
#include <stdio.h>
void ask(int n, char word[8]) { scanf("%d %s %d", n, word, &n); } // warning `n` &n
