// Callees that remove their own arguments.
#include <stdio.h>

#ifdef __i386__
#define STDCALL __attribute__((noinline, stdcall))
#define FASTCALL __attribute__((noinline, fastcall))
#else
#define STDCALL __attribute__((noinline))
#define FASTCALL __attribute__((noinline))
#endif

struct box { int width, height, depth, mass, price; };

STDCALL int blend(int a, int b, int c) { return a * 100 + b * 10 + c; }

FASTCALL int weigh(int a, int b, int c, int d) { return blend(a, b, c) - blend(d, c, b); }

__attribute__((noinline)) struct box cube(int side) {
    struct box made = {side, side, side, side * 3, blend(side, 1, 2)};
    return made;
}

STDCALL int total(int count) {
    int sum = 0;
    for (int i = 1; i <= count; i++)
        sum += weigh(i, 2, 3, sum % 7) + cube(i).price;
    return sum;
}

int main(void) {
    printf("%d %d\n", total(4), blend(1, 2, 3));
    return 0;
}
