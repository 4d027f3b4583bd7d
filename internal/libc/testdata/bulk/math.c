/* Every function of math.h in every type, at its special cases. Package libm's tests measure accuracy. */
#define _GNU_SOURCE
#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdio.h>

#define COUNT(array) (sizeof array / sizeof *array)
#define EACH(x) for (unsigned x##_at = 0; x##_at < COUNT(values); x##_at++) for (volatile real x = values[x##_at], once = 1; once; once = 0)
#define TRY(format, type, call) { errno = 0; volatile type result = call; int error = errno; \
    printf("%s %La %La: " format " %d\n", #call, (long double)x, (long double)y, (long double)result, error); }
#define EXACT(call) TRY("%La", real, call)
#define WHOLE(call) TRY("%.0Lf", long long, call)
#define ROUGH(call) TRY("%.3Lg", real, call)

#define CHECK(type, s, LIMIT) { \
    typedef type real; \
    static const real values[] = {0, -0.0, 0.3, -0.5, 1, -1, 2.5, -3, 7, 1e10, -1e30, LIMIT##_MAX, LIMIT##_MIN, -LIMIT##_TRUE_MIN, INFINITY, -INFINITY, NAN}; \
    real part, other; \
    int n = 0, y = 0; \
    EACH(x) { \
        EXACT(sqrt##s(x)) EXACT(logb##s(x)) WHOLE(ilogb##s(x)) EXACT(scalbln##s(x, -3)) EXACT(nan##s("0x2a")) \
        WHOLE(__fpclassify##s(x)) WHOLE(!__finite##s(x)) WHOLE(__isinf##s(x)) WHOLE(!__isnan##s(x)) WHOLE(!__signbit##s(x)) \
        ROUGH(sin##s(x)) ROUGH(cos##s(x)) ROUGH(tan##s(x)) ROUGH(asin##s(x)) ROUGH(acos##s(x)) ROUGH(atan##s(x)) \
        ROUGH(sinh##s(x)) ROUGH(cosh##s(x)) ROUGH(tanh##s(x)) ROUGH(asinh##s(x)) ROUGH(acosh##s(x)) ROUGH(atanh##s(x)) \
        ROUGH(exp##s(x)) ROUGH(exp2##s(x)) ROUGH(exp10##s(x)) ROUGH(expm1##s(x)) \
        ROUGH(log##s(x)) ROUGH(log2##s(x)) ROUGH(log10##s(x)) ROUGH(log1p##s(x)) ROUGH(cbrt##s(x)) \
        ROUGH(erf##s(x)) ROUGH(erfc##s(x)) ROUGH(lgamma##s(x)) ROUGH(tgamma##s(x)) ROUGH((sincos##s(x, &part, &other), part - 2 * other)) \
    } \
    EACH(x) EACH(y) { \
        EXACT(nextafter##s(x, y)) EXACT(nexttoward##s(x, y)) EXACT(fdim##s(x, y)) EXACT(fma##s(x, y, -x)) EXACT(fma##s(x, 0.3, y)) \
        EXACT(fmod##s(x, y)) EXACT(remainder##s(x, y)) EXACT(remquo##s(x, y, &n)) WHOLE(isnan(remquo##s(x, y, &n)) ? 0 : n % 8) \
        ROUGH(pow##s(x, y)) ROUGH(atan2##s(x, y)) ROUGH(hypot##s(x, y)) \
    } \
}

int main(void) {
    CHECK(float, f, FLT)
    CHECK(double, , DBL)
    CHECK(long double, l, LDBL)
}
