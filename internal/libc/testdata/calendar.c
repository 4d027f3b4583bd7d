#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static void first(void) { fputs("first\n", stderr); }
static void second(void) { fputs("second\n", stderr); }

int main(void) {
    static const time_t moments[] = {0, -1, 951782400, 1230508800, 1735689599, INT_MAX, INT_MIN, LONG_MAX};
    char text[256];
    for (unsigned i = 0; i < sizeof moments / sizeof *moments; i++) {
        struct tm *date = gmtime(&moments[i]);
        if (!date) {
            printf("errno %d\n", errno);
            continue;
        }
        strftime(text, sizeof text, "%a %A %b %B %c %C %d %D %e %F %g %G %h %H %I %j %m %M %p %r %R %S %T %u %U %V %w %W %x %X %y %Y %z %Z %% %Ey %Od %-d", date);
        puts(text);
        date->tm_mday -= 400, date->tm_min += 1000;
        time_t moved = timegm(date);
        printf("%ld %s", (long)moved, moved == -1 ? "\n" : asctime(date));
    }
    struct timespec now;
    printf("%d %d\n", timespec_get(&now, TIME_UTC), timespec_get(&now, 99));

    struct lconv *conventions = localeconv();
    printf("[%s] [%s] [%s]\n", conventions->decimal_point, conventions->thousands_sep, conventions->negative_sign);
    printf("%d %zu %s\n", conventions->int_n_sign_posn, strxfrm(text, "sort", 9), text);
    printf("%jd %zu\n", imaxdiv(-7, 2).rem, strlen(tmpnam(0)));
    printf("%.17g %.9g %.18Lg %g\n", pow(2, 0.5), sinf(1), expl(1), log(-1));

    fflush(stdout);
    puts("lost in the buffer");
    atexit(first), at_quick_exit(first), at_quick_exit(second);
    quick_exit(3);
}
