#include <stdarg.h>

int old(a, b, c) char a; float b; { return a + b + c; }
int prototyped(char, double);
int prototyped(a, b) char a; float b; { return a + b; }
implicit() { return later(1, 2.0f); }
int later(int a, double b) { static x; return x; }
extern inline int emitted(void) { return 1; }
int renamed(void) __asm__("other"), __attribute__((unused)) second(void);
_Thread_local int own;
_Noreturn void stop(void);
asm(".text");

int matrix(int rows, int columns, int m[static rows][columns], int (*unsized)[rows + 1]);
int star(int n, int m[*][*]);
int matrix(int rows, int columns, int m[static rows][columns], int (*unsized)[rows + 1]) {
	typedef int line[columns++];
	line one, two[3], *p = two;
	for (int i = 0; i < rows; i++) {
		char inner[i + 1];
		if (i) continue; else goto out;
	}
out:
	p++, p += rows;
	return sizeof one + sizeof *p + sizeof(int[rows]) + (p - two) + m[1][2] + ((int (*)[rows])m)[1][0];
}

int jumps(int n) {
	static void *table[] = {&&first, &&second};
	goto *table[n];
first:
	switch (n) { int skipped; case 1 ... 5: n++; __attribute__((fallthrough)); default: do { case 9: break; } while (0); case 'a':; }
second: __attribute__((unused));
	n = ({ __label__ again; int k = n; again: if (--k) goto again; k; }) ?: 3;
label_before_declaration:
	int last = __extension__ 1;
	{ at_the_end: }
	return last;
}

struct pair { int a, b[2]; } make(void);
union either { int i; double d; };
_Atomic int counter;
double expressions(int n, double x, ...) {
	va_list list, copy;
	va_start(list, x);
	va_copy(copy, list);
	n += va_arg(copy, struct pair).b[1] + make().b[0] + (n ? make() : make()).a + ((union either)x).i;
	va_end(list);
	int same[4] = {[0 ... 3] = n++}, *p = (int[]){1, n}, **q = &(int *){__builtin_alloca(n)};
	counter++, counter *= 2.5, n <<= 2LL;
	n += __builtin_isinf(x) + __builtin_signbit(x) + __builtin_ffs(n) + __builtin_bswap16(n) + __builtin_expect(n, 0) + __builtin_strlen("a");
	n += __sync_fetch_and_add(p, 1) + __sync_bool_compare_and_swap(q, p, p) + __atomic_compare_exchange_n(p, same, 1, 0, 5, 5);
	asm volatile("" : [out] "+r"(n), "=m"(same) : "r"(same), "i"(1) : "memory", "cc");
	asm goto("" :::: done);
	n ? (void)0 : __builtin_unreachable();
done:
	return __builtin_frame_address(0) == __builtin_return_address(0);
}
