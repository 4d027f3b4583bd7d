#include <stdarg.h>
#include "check.h"

struct pair { long a; double b; };
struct big { int n[30]; };

double total(const char *kinds, ...) {
    va_list list, copy;
    va_start(list, kinds);
    va_copy(copy, list);
    double sum = 0;
    for (; *kinds; kinds++)
        switch (*kinds) {
        case 'i': sum += va_arg(copy, int); break;
        case 'q': sum += va_arg(copy, long long); break;
        case 'd': sum += va_arg(copy, double); break;
        case 'L': sum += va_arg(copy, long double); break;
        case 'p': { struct pair p = va_arg(copy, struct pair); sum += p.a * p.b; break; }
        case 'b': sum += va_arg(copy, struct big).n[29];
        }
    va_end(copy), va_end(list);
    return sum;
}

int format(char *to, double unused, const char *text, ...) {
    va_list list;
    va_start(list, text);
    return vsprintf(to, text, list);
}

int main(void) {
    CHECK(total("iiiiiiii", 1, 2, 3, 4, 5, 6, 7, (char)8) == 36);
    CHECK(total("dddddddddd", 1., 2., 3., 4., 5., 6., 7., 8., 9., 10.f) == 55);
    struct pair p = {2, 1.5};
    CHECK(total("iLqpbppppip", 1, 2.5L, 1ll << 32, p, (struct big){{[29] = 4}}, p, p, p, p, 5, p) == 0x1p32 + 30.5);
    char text[40];
    CHECK(format(text, 1, "%d %.1f %s %lld", 1, 2.5, "x", 1ll << 40) == 21 && strcmp(text, "1 2.5 x 1099511627776") == 0);
    DONE;
}
