#pragma once
#ifdef __x86_64__
typedef float float_t;
typedef double double_t;
#else
typedef long double float_t;
typedef long double double_t;
#endif

#define HUGE_VAL (__builtin_huge_val())
#define HUGE_VALF (__builtin_huge_valf())
#define HUGE_VALL (__builtin_huge_vall())
#define INFINITY (__builtin_inff())
#define NAN (__builtin_nanf(""))

#define FP_NAN 0
#define FP_INFINITE 1
#define FP_ZERO 2
#define FP_SUBNORMAL 3
#define FP_NORMAL 4
#define FP_ILOGB0 (-2147483647 - 1)
#define FP_ILOGBNAN (-2147483647 - 1)
#define MATH_ERRNO 1
#define MATH_ERREXCEPT 2
#define math_errhandling MATH_ERRNO

#define M_E 2.718281828459045235360
#define M_LOG2E 1.442695040888963407360
#define M_LOG10E 0.434294481903251827651
#define M_LN2 0.693147180559945309417
#define M_LN10 2.302585092994045684018
#define M_PI 3.141592653589793238463
#define M_PI_2 1.570796326794896619231
#define M_PI_4 0.785398163397448309616
#define M_1_PI 0.318309886183790671538
#define M_2_PI 0.636619772367581343076
#define M_2_SQRTPI 1.128379167095512573896
#define M_SQRT2 1.414213562373095048802
#define M_SQRT1_2 0.707106781186547524401

#define fpclassify(x) __builtin_fpclassify(FP_NAN, FP_INFINITE, FP_NORMAL, FP_SUBNORMAL, FP_ZERO, x)
#define isinf(x) __builtin_isinf_sign(x)
#define isfinite(x) __builtin_isfinite(x)
#define isnan(x) __builtin_isnan(x)
#define isnormal(x) __builtin_isnormal(x)
#define signbit(x) __builtin_signbit(x)
#define isgreater(x, y) __builtin_isgreater(x, y)
#define isgreaterequal(x, y) __builtin_isgreaterequal(x, y)
#define isless(x, y) __builtin_isless(x, y)
#define islessequal(x, y) __builtin_islessequal(x, y)
#define islessgreater(x, y) __builtin_islessgreater(x, y)
#define isunordered(x, y) __builtin_isunordered(x, y)

/* Each line with __real stands for three: sqrt for a double, sqrtf for a float and sqrtl for a long double. */
int __fpclassify(__real __x);
int __finite(__real __x);
int __isinf(__real __x);
int __isnan(__real __x);
int __signbit(__real __x);

__real sin(__real __x);
__real cos(__real __x);
__real tan(__real __x);
__real asin(__real __x);
__real acos(__real __x);
__real atan(__real __x);
__real atan2(__real __y, __real __x);
__real sinh(__real __x);
__real cosh(__real __x);
__real tanh(__real __x);
__real asinh(__real __x);
__real acosh(__real __x);
__real atanh(__real __x);

__real exp(__real __x);
__real exp2(__real __x);
__real expm1(__real __x);
__real log(__real __x);
__real log2(__real __x);
__real log10(__real __x);
__real log1p(__real __x);
__real pow(__real __x, __real __y);
__real sqrt(__real __x);
__real cbrt(__real __x);
__real hypot(__real __x, __real __y);
__real erf(__real __x);
__real erfc(__real __x);
__real lgamma(__real __x);
__real tgamma(__real __x);

__real fabs(__real __x);
__real floor(__real __x);
__real ceil(__real __x);
__real trunc(__real __x);
__real round(__real __x);
__real rint(__real __x);
__real nearbyint(__real __x);
long lround(__real __x);
long long llround(__real __x);
long lrint(__real __x);
long long llrint(__real __x);
__real modf(__real __x, __real *__whole);
__real fmod(__real __x, __real __y);
__real remainder(__real __x, __real __y);
__real remquo(__real __x, __real __y, int *__quotient);

__real frexp(__real __x, int *__exponent);
__real ldexp(__real __x, int __exponent);
__real scalbn(__real __x, int __exponent);
__real scalbln(__real __x, long __exponent);
__real logb(__real __x);
int ilogb(__real __x);
__real copysign(__real __x, __real __y);
__real nan(const char *__payload);
__real nextafter(__real __x, __real __y);
__real nexttoward(__real __x, long double __y);
__real fdim(__real __x, __real __y);
__real fmin(__real __x, __real __y);
__real fmax(__real __x, __real __y);
__real fma(__real __x, __real __y, __real __z);

#ifdef _GNU_SOURCE
__real exp10(__real __x);
void sincos(__real __x, __real *__sine, __real *__cosine);
#endif
