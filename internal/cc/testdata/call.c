#include "check.h"

#ifdef __i386__
#define FIRST __attribute__((stdcall))
#define SECOND __attribute__((fastcall))
#define THIRD __attribute__((thiscall))
#else
#define FIRST __attribute__((ms_abi))
#define SECOND __attribute__((sysv_abi))
#define THIRD FIRST
#endif

struct triple { int a, b, c; };
SECOND int digits(int a, char b, int c) { return a * 100 + b * 10 + c; }
FIRST double mix(int a, double b, struct triple t, float c, long long d) { t.a = digits(t.a, t.b, t.c); return a + b + t.a + c + d; }
THIRD struct triple make(int *first, int step) { return (struct triple){*first, *first + step, *first + 2 * step}; }
int many(int a, int b, int c, int d, int e, int f, int g, int h, int i) { return a - b + c - d + e - f + g - h + i * 100; }
int old(a, b) char a; float b; { return a + b * 2; }

int log_length;
char order[8];
int note(char c) { order[log_length++] = c; return log_length; }
int compare(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }
typedef SECOND int (*reader)(int, char, int);
reader pick(void) { return digits; }

int main(void) {
    int one = 1;
    struct triple t = make(&one, 2);
    CHECK(mix(1, 0.5, t, 0.25f, 1000) == 1136.75 && t.a == 1 && mix(t.b / 3, one / 2.0, make(&one, 1), t.c, digits(1, 2, 3)) == 252.5);
    CHECK(many(1, 2, 3, 4, 5, 6, 7, many(1, 1, 1, 1, 1, 1, 1, 1, one), 9) == 804 && old('a', 1.5) == 100);
    CHECK(digits(note('a'), note('b'), note('c')) == 321 && strcmp(order, "cba") == 0);
    reader table[2] = {0, digits};
    CHECK(table[one](1, 2, 3) == 123 && pick()(one / 1, digits(0, 0, 2), 3) == 123 && (one ? digits : 0)(4, 5, 6) == 456);
    int list[3] = {3, 1, 2};
    qsort(list, 3, sizeof *list, compare);
    size_t (*length)(const char *) = strlen;
    CHECK(list[0] == 1 && list[2] == 3 && length("four") == 4);
    DONE;
}
