// Many arguments, real numbers, a function pointer and variable arguments.
#include <stdarg.h>
#include <stdio.h>

__attribute__((noinline)) long eight(long a, long b, long c, long d, long e, long f, long g, long h) {
    return a + 2 * b + 3 * c + 4 * d + 5 * e + 6 * f + 7 * g + 8 * h;
}

__attribute__((noinline)) int sum(int count, ...) {
    va_list list;
    int total = 0;
    va_start(list, count);
    while (count-- > 0)
        total += va_arg(list, int);
    va_end(list);
    return total;
}

__attribute__((noinline)) double half(double x) { return x / 2; }

__attribute__((noinline)) double twice(double (*f)(double), double x) { return f(f(x)) + x; }

int main(int argc, char **argv) {
    long weighted = eight(argc, 2, 3, 4, 5, 6, 7, 8);
    printf("%ld %d\n", weighted, sum(3, argc, 20, 300));
    printf("%.2f\n", twice(half, weighted));
    return 0;
}
