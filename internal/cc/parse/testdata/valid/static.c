/* Each object here is compared with gcc's, byte for byte. */
#include <math.h>
#include <stddef.h>
#include <string.h>

struct point { int x, y; };
struct line { struct point from, to; char name[4]; };
int counted[] = {1, 2, [5] = 6, 7, [1] = 9};
int ranges[8] = {[1 ... 5] = 3, [3] = 4, 5};
int grid[2][3] = {1, 2, 3, {4}}, sparse[3][2] = {[0 ... 1][1] = 7, 8};
struct line lines[] = {1, 2, 3, 4, "abc", [2].to.y = 5, "wxyz", {.name[1] = 'k', .from = {6}}};
struct line replaced = {.from = {1, 2}, .from = {.y = 3}, .name = "abc", .name[1] = 'X'};
struct line old_forms = {to: {7, 8}};
int old_index[3] = {[1] 5};
struct { int a; union { char b; struct { short c, d; }; }; int e; } anonymous = {.d = 1, 2};
union { char c[4]; int i; } switched = {.i = -1, .c[2] = 1};
struct { int n; short rest[]; } flexible = {1, {2, 3, 4}};
struct { char n, rest[]; } flexible_text = {1, "hello"};
struct { unsigned a : 3; int : 0; signed b : 9; _Bool c : 1; long long d : 50; } bits = {13, -2, 7, -3};
int braced = {5}, empty[2] = {};
struct point literal = (struct point){1, 2}, literals[] = {(struct point){3, 4}, 5};

char exact[3] = "abc", padded[6] = {"ab"}, escapes[] = "\a\e\0011\x41\"\?" "é\u00e9\U0001F600";
wchar_t wide[] = L"a한\x1234" "b";
unsigned short utf16[] = u"a😀", unit = u'한';
unsigned utf32[] = U"😀\777";
char utf8[] = u8"한";
int characters[] = {'a', '\377', 'ab', 'abcde', L'한', '\0', '한'};

float floats[] = {0.1f, 16777217, 1e-45f, 1e-46, 3.5e38, 0x1.8p1f, -0.0, 1.00000005960464477539062500001f, 18446744073709551615u};
double doubles[] = {0.1, 0.1f, 0.1L, 4.9e-324, 1e999, .5e1, 1. / 3, 0.0 / 0.0, -1 / 0.0, __builtin_nan("5"), -__builtin_inf()};
long double extendeds[] = {0.1L, 1.18973149535723176502e+4932L, 3.6451995318824746025e-4951L, 1e5000L, 1e-5000L, 0x1.0000000000000001p0L,
	0x1.00000000000000010000000000000000000001p0L, 1e99999999999L, 18446744073709551615u, __builtin_nanl("")};
int truncated[] = {2.9, -2.9, 1e10, -1e10, (unsigned char)300.0, (unsigned)-1.0, (_Bool)0.5};
long long integers[] = {0b101, 017, 2147483648, -2147483648, 0x80000000, -0x80000000, 1 << 31, 1 << 32, -7 / 2, -7 % 2, -1 >> 1, -1u >> 1};
int builtins[] = {__builtin_popcount(255), __builtin_clz(1), __builtin_ctzll(1LL << 40), __builtin_clzl(1), __builtin_ffs(8), __builtin_parity(7),
	__builtin_bswap16(0x1234), __builtin_bswap32(0x12345678), __builtin_bswap64(1) >> 56, __builtin_isnan(1.0), __builtin_isinf_sign(-__builtin_inf()),
	__builtin_isnormal(1e-40f), __builtin_isfinite(1.0L), !!__builtin_signbit(-0.0), __builtin_fpclassify(0, 1, 2, 3, 4, 1e-310), __builtin_isless(1.0, 2)};

int target[10];
struct line record;
void function(void) {}
void *addresses[] = {target, &target[3], target + 9 - 2, 2 + target, &record.to.y, record.name + 1, function, *function, &*target, (char *)&record - 1,
	0, (void *)16, &((struct line *)8)->to, 1 ? target : 0, &grid[1][2]};
long as_number = (long)&target[1] + 3, distance = &target[7] - &target[2], offset = offsetof(struct line, name[2]);
_Bool is_there = &record;
int compared[] = {target == 0, !target, &target[1] > target, target && 1};

double called[] = {sqrt(2), sqrtf(3), fabs(-2.5), 4 * atan(1), atan(0.3), acos(-1), strlen("ab\0c"), __builtin_strlen("abc" + 1)};

const int five = 5;
const double half = 0.5;
const struct point origin = {8, 9};
int *const fixed = target + 1, *copy = fixed;
int from_const = five * half + "abc"[1];
struct point from_struct = origin;
