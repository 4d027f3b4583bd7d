#include <errno.h>
#include <math.h>
#include <stdio.h>

#define COUNT(array) (sizeof array / sizeof *array)

#ifdef __SIZEOF_INT128__
typedef __int128 wide;
typedef unsigned __int128 unsigned_wide;
#define HELPER(name, operands) __##name##ti##operands
#else
typedef long long wide;
typedef unsigned long long unsigned_wide;
#define HELPER(name, operands) __##name##di##operands
#endif

wide HELPER(divmod, 4)(wide, wide, wide *), HELPER(mul, 3)(wide, wide), HELPER(ashl, 3)(wide, int), HELPER(ashr, 3)(wide, int), HELPER(lshr, 3)(wide, int);
int __popcountdi2(long long), __paritydi2(long long), __clzdi2(long long), __ctzdi2(long long), __ffsdi2(long long), __clrsbdi2(long long);
long long __bswapdi2(long long);

static void show(wide n) { printf("%llx:%llx ", (long long)(n >> 32 >> 32), (long long)n); }

int main(void) {
    static const wide integers[] = {1, -7, 0x123456789, (wide)0x1234567 << (sizeof(wide) * 8 - 28), (wide)-0x7654321 << (sizeof(wide) * 4 + 1)};
    for (unsigned i = 0; i < COUNT(integers); i++) {
        for (unsigned j = 0; j < COUNT(integers); j++) {
            volatile wide a = integers[i], b = integers[j];
            wide rest;
            show(a / b), show(a % b), show((unsigned_wide)a / b), show((unsigned_wide)a % b);
            show(HELPER(divmod, 4)(a, b, &rest)), show(rest), show(HELPER(mul, 3)(a, b));
            show(HELPER(ashl, 3)(a, 15 * j)), show(HELPER(ashr, 3)(a, 15 * j)), show(HELPER(lshr, 3)(a, 15 * j));
            putchar('\n');
        }
        long long n = integers[i] | 1 << 20;
        printf("%d %d %d %d %d %d %llx\n", __popcountdi2(n), __paritydi2(n), __clzdi2(n), __ctzdi2(n), __ffsdi2(n), __clrsbdi2(n), __bswapdi2(n));
    }

    static const double reals[] = {0, -0.0, 0.49999999999999994, -0.5, 2, 2.5, -3.75, 4503599627370497, 1e300, 5e-324, INFINITY, NAN};
    double (*const unary[])(double) = {sqrt, fabs, floor, ceil, trunc, round, rint};
    double (*const binary[])(double, double) = {fmod, remainder, fmin, fmax, copysign};
    for (unsigned i = 0; i < COUNT(reals); i++) {
        double x = reals[i], whole;
        int exponent;
        volatile float root = sqrtf(fabsf(x)); // the 32-bit glibc leaves extra bits in st0
        for (unsigned f = 0; f < COUNT(unary); f++) {
            errno = 0;
            double result = unary[f](x);
            printf("%a,%d ", result, errno);
        }
        for (unsigned f = 0; f < COUNT(binary); f++) printf("%a ", fabs(binary[f](x, -0.3)));
        double fraction = modf(x, &whole), mantissa = frexp(x, &exponent);
        printf("%a %a %a %d %a %a ", fraction, whole, mantissa, exponent, ldexp(x, 30), ldexp(x, -1074));
        printf("%lld %lld %a %a %La %La\n", llround(x), llrint(x), root, floorf(x), sqrtl(fabsl(x)), roundl(x));
    }
}
