#include "check.h"

_Thread_local int own = 5, own_zeros[4];
extern int absent __attribute__((weak));
int started;
__attribute__((constructor)) static void second(void) { started *= 2; }
__attribute__((constructor(101))) static void first(void) { started = 3; }
__attribute__((destructor)) static void last(void) { if (started != 7) puts("too early"); else puts("ok"); }

int main(void) {
    unsigned n = 0x00f01200;
    unsigned long long low = n, high = low << 32;
    CHECK(__builtin_popcount(n) == 6 && __builtin_clz(n) == 8 && __builtin_ctz(n) == 9 && __builtin_bswap32(n) == 0x0012f000);
    CHECK(__builtin_popcountll(low | high) == 12 && __builtin_clzll(low) == 40 && __builtin_clzll(high) == 8);
    CHECK(__builtin_ctzll(low) == 9 && __builtin_ctzll(high) == 41 && __builtin_bswap64(low) == 0x0012f00000000000);
    int *p = &own;
    ++*p, own_zeros[own - 3] = 1;
    CHECK(own == 6 && own_zeros[3] == 1 && own_zeros[0] == 0 && &absent == 0 && started++ == 6);
    return failures;
}
