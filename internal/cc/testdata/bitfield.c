#include "check.h"

struct flags { unsigned a : 1, b : 7; int c : 5; unsigned d : 19; _Bool e : 1; };
struct __attribute__((packed)) long_fields { char a : 3; unsigned long long b : 64; long long c : 37; unsigned d : 32; };

struct flags list[2];
int calls;
struct flags *next(void) { return &list[calls++]; }
struct flags made(void) { return (struct flags){1, 2, -3, 4, 5}; }

int main(void) {
    struct flags f = {1, 100, -7, 400000, 2};
    CHECK(f.a == 1 && f.b == 100 && f.c == -7 && f.d == 400000 && f.e == 1);
    int big = 1000;
    CHECK((f.b = big) == 104 && (f.c = 16) == -16 && f.c-- == -16 && f.c == 15 && (f.d += big * 200) == 75712 && ++f.a == 0);
    CHECK(f.a == 0 && f.b == 104 && f.c == 15 && f.d == 75712 && f.e == 1 && f.b - 200 < 0);
    next()->d = 9, next()->c -= 2;
    CHECK(calls == 2 && list[0].d == 9 && list[1].c == -2 && made().c == -3 && made().e);
    struct long_fields l = {-1, 0xfedcba9876543210, -5, 0x89abcdef};
    CHECK(l.a == -1 && l.b == 0xfedcba9876543210 && l.c == -5 && l.d == 0x89abcdef);
    l.b += big, l.c = 0xfffffffffll, l.a = 2;
    CHECK(l.a == 2 && l.b == 0xfedcba98765435f8 && l.c == 0xfffffffffll && l.d == 0x89abcdef);
    DONE;
}
