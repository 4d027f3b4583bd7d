#include <stddef.h>
#define IS(x, type) _Static_assert(__builtin_types_compatible_p(typeof(x), type), #x)
#define TRUE(...) _Static_assert(__VA_ARGS__, #__VA_ARGS__)

char c; unsigned short us; unsigned u; long l; long long ll; float f; int a[3], *p; const int *cp; void *vp; volatile int *vol;
IS(c + c, int); IS(+us, int); IS(u + 1, unsigned); IS(u + ll, long long); IS(f * ll, float); IS(c << ll, int); IS(f < f, int);
IS('a', int); IS(L'a', wchar_t); IS(u'a', unsigned short); IS(1u, unsigned); IS(0xffffffff, unsigned); IS(sizeof c, size_t); IS(p - p, ptrdiff_t);
IS(&a, int (*)[3]); IS(a + 0, int *); IS(1[a], int); IS((0, a), int *); IS("ab", char[3]); IS(c++, char); IS(c = 1, char); IS(vp + 1, void *);
IS(c ? p : 0, int *); IS(c ? p : NULL, int *); IS(c ? cp : vp, const void *); IS(c ? cp : vol, const volatile int *); IS(c ?: 1.0, double);
#ifdef __x86_64__
IS(u + l, long); IS(4294967295, long); IS(1ul + ll, unsigned long long);
TRUE(_Alignof(double) == 8 && sizeof(long double) == 16 && sizeof(__builtin_va_list) == 24);
#else
IS(u + l, unsigned long); IS(4294967295, long long); IS(1ul + ll, long long);
TRUE(_Alignof(double) == 4 && __alignof__(double) == 8 && sizeof(long double) == 12 && sizeof(__builtin_va_list) == 4);
#endif

struct { unsigned narrow : 31, whole : 32; unsigned long long small : 3; } bits;
IS(+bits.narrow, int); IS(+bits.whole, unsigned); IS(bits.small + 0, int); IS((bits.narrow = 1) + 0, int); IS((0, bits.narrow) + 0, int);
IS(bits.narrow++ + 0, int); IS((unsigned)bits.narrow + 0, unsigned);

enum plain { A, B = 5, C, };
enum negative { D = -1 };
enum __attribute__((packed)) small { E = 200 };
enum large { F = 1LL << 40, G };
IS(A, int); IS((enum plain)0 + 0, unsigned); IS((enum negative)0 + 0, int);
TRUE(C == 6 && sizeof(enum small) == 1 && sizeof(enum large) == 8 && G == (1LL << 40) + 1 && sizeof G == 8);

TRUE(_Generic(a, int *: 1, default: 0) && _Generic(c, signed char: 0, char: 1) && _Generic(*cp, int: 1, const int: 0));
TRUE(sizeof(void) == 1 && sizeof (int){1} == 4 && sizeof (int[]){1, 2} == 8 && sizeof(struct {}) == 0 && sizeof L"ab" == 12);
TRUE(__builtin_constant_p(1 + 2) && !__builtin_constant_p(u) && __builtin_choose_expr(0, f, 7) == 7 && !(0 && 1 / 0));

typedef int low __attribute__((aligned(1)));
struct placed { char c; _Alignas(8) char d; low e; _Alignas(double) char f; } __attribute__((aligned(32)));
TRUE(offsetof(struct placed, d) == 8 && offsetof(struct placed, e) == 9 && sizeof(struct placed) == 32);
TRUE(sizeof(struct { char c; _Atomic long long n; }) == 16);
#pragma pack(push, 2)
struct two { char c; int i; };
#pragma pack(pop)
struct four { char c; int i; };
TRUE(sizeof(struct two) == 6 && sizeof(struct four) == 8);

extern int later[];
int later[4], (*(*complicated)(int))[2], takes(int [3], int (int), int (*)[]), takes(int *, int (*)(int), int (*)[2]);
TRUE(sizeof later == 16 && sizeof *complicated(1) == 8);
typedef int T, row[2];
const row constant_row;
IS(&constant_row[0], const int *); IS((_Atomic(int) *)0, _Atomic int *);
long int unsigned long static const any_order;

void scopes(int T, enum { INNER = 3 } e) {
	TRUE(sizeof(T) == 4 && INNER == 3);
	struct four;
	struct user { struct four *p; };
	struct four { char c; };
	TRUE(sizeof *((struct user *)0)->p == 1);
	{ typedef char T; T T2; TRUE(sizeof T2 == 1); }
	{ row row; TRUE(sizeof row == 8); }
	if (sizeof(enum { A = 9 })) TRUE_IN_BLOCK: { TRUE(A == 9); }
	TRUE(A == 0 && sizeof __func__ == 7);
	__auto_type inferred = a;
	IS(inferred, int *);
}
