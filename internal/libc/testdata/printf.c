#define _GNU_SOURCE
#include <errno.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define COUNT(array) (sizeof array / sizeof *array)

static void both(const char *format, ...) {
    char text[200], *heap;
    va_list list, copy;
    va_start(list, format);
    va_copy(copy, list);
    int length = vsnprintf(text, sizeof text, format, copy);
    va_copy(copy, list);
    vasprintf(&heap, format, copy);
    vprintf(format, list);
    printf(" %d [%s] [%s]\n", length, text, heap);
}

int main(void) {
    static const char *integer_formats[] = {
        "%d", "%5d", "%-5d", "%05d", "%+d", "% d", "%.3d", "%08.3d", "%.0d", "%+.0i", "%-05d", "%u", "%+u", "%x", "%#x",
        "%#010X", "%#.5x", "%o", "%#o", "%#.0o", "%#.4o", "%hd", "%hu", "%hhd", "%hhx", "%b", "%#b", "%'d",
    };
    static const int integers[] = {0, 7, -42, 255, 70000, INT_MAX, INT_MIN};
    for (unsigned f = 0; f < COUNT(integer_formats); f++) {
        for (unsigned i = 0; i < COUNT(integers); i++) printf(integer_formats[f], integers[i]), putchar('|');
        puts(integer_formats[f]);
    }

    static const char *real_formats[] = {
        "f", ".0f", "#.0f", "+.2f", "010.2f", "-10.1F", ".25f", "e", ".0e", "#.0e", " .20E", "g", "#g", ".0g", ".3G", "012g", ".17g",
        "a", ".0a", ".1A", "#.0a", ".20a", "016a",
    };
    static const double reals[] = {
        0, -0.0, 0.5, 1.5, 2.5, -0.1, 1.96875, 15.9, 99999.95, 100000, 1e6, 0.0001, 0.00001234, 1e22, 5e-324, INFINITY, NAN, -NAN,
    };
    for (unsigned f = 0; f < COUNT(real_formats); f++) {
        char format[16];
        const char *verb = real_formats[f];
        while (verb[1]) verb++;
        sprintf(format, "%%%s|", real_formats[f]);
        for (unsigned i = 0; i < COUNT(reals); i++) printf(format, reals[i]);
        puts(format);
        sprintf(format, "%%%.*sL%s|", (int)(verb - real_formats[f]), real_formats[f], verb);
        for (unsigned i = 0; i < COUNT(reals); i++) printf(format, (long double)reals[i]);
        puts(format);
    }
    printf("%f %Lg %Lg %La %.30Lf\n", DBL_MAX, LDBL_MAX, LDBL_MIN / 8, LDBL_MIN / 8, 1.0L / 3);

    both("%lld %llu %llx %ld %zu %jd %td", LLONG_MIN, ULLONG_MAX, 1ULL << 40, LONG_MAX, sizeof(long), 5LL, -3L);
    both("%s|%8s|%-8s|%.2s|%08s|%c|%3c|%-3c|%%|%5%", "abc", "abc", "abc", "abc", "abc", 'x', 'y', 'z');
    both("%s|%.3s|%p|%8p|%p|%-8p|", NULL, NULL, NULL, NULL, (void *)0x1234, (void *)0xab);
    both("%*d|%*d|%.*f|%.*f|%*.*s", 4, 1, -4, 2, 1, 0.25, -1, 0.25, 5, 2, "abc");
    both("%3$s %1$d %2$.1f %1$*4$d", 1, 2.5, "three", 4);
    both("%d %g %d %g %d %g %d %g %d %g %d %g %d %g %g %Lg %g %g %d", 1, 1., 2, 2., 3, 3., 4, 4., 5, 5., 6, 6., 7, 7., 8., 9.L, 10., 11., 12);
    both("%y|%5k|%ls|%lc", L"wide", L'c');
    printf("%d %g %d %g %d %g %d %g %d %g %d %g %d %g %g %Lg %g %g %d\n", 1, 1., 2, 2., 3, 3., 4, 4., 5, 5., 6, 6., 7, 7., 8., 9.L, 10., 11., 12);

    char small[5] = "....";
    int count;
    signed char tiny[2] = {0, 9};
    printf("%d %s\n", snprintf(small, sizeof small, "%s", "truncated"), small);
    printf("%d\n", snprintf(NULL, 0, "%100d", 1));
    printf("ab%ncd%hhn\n", &count, tiny);
    errno = ENOENT;
    printf("%d %d %d %m\n", count, tiny[0], tiny[1]);
    printf(" %d\n", printf("cut short %"));
    printf(" %d\n", printf("wide %lc", 0xd55c));
    printf("%d %d %d\n", puts("puts"), fputs("fputs\n", stdout), putchar(0x141));
    fflush(stdout);
    return dprintf(1, "%s\n", "direct");
}
