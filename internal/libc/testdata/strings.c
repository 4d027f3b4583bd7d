#define _GNU_SOURCE
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define COUNT(array) (sizeof array / sizeof *array)

static int sign(int n) { return (n > 0) - (n < 0); }
static int at(const void *found, const char *text) { return found ? (const char *)found - text : -1; }

int main(void) {
    static const char *const texts[] = {"", "a", "abc", "abcabd", "ABD", "b,a", "\xea\xb0\x80"};
    for (unsigned i = 0; i < COUNT(texts); i++) {
        for (unsigned j = 0; j < COUNT(texts); j++) {
            const char *a = texts[i], *b = texts[j];
            char joined[32], padded[6] = "#####";
            printf("%d %d %d %d %d, ", sign(strcmp(a, b)), sign(strncmp(a, b, 2)), sign(memcmp(a, b, 1)), sign(strcasecmp(a, b)), sign(strncasecmp(a, b, 2)));
            printf("%d %d %d %d %d, ", at(strstr(a, b), a), at(strchr(a, *b), a), at(strrchr(a, *b), a), at(strpbrk(a, b), a), at(memchr(a, *b, strlen(a)), a));
            printf("%zu %zu %zu, ", strspn(a, b), strcspn(a, b), strnlen(a, j));
            printf("%s %d %s\n", strncat(strcat(strcpy(joined, a), b), a, 2), at(memchr(strncpy(padded, b, 4), 0, 6), padded), strndup(a, j));
        }
    }

    char list[] = ",one,,two;three", again[] = "a,,b", *rest = again, moved[] = "0123456789";
    for (char *token = strtok(list, ",;"); token; token = strtok(NULL, ",;")) printf("[%s]", token);
    for (char *token; (token = strsep(&rest, ","));) printf("[%s]", token);
    puts(memmove(moved + 2, moved, 5));
    puts(memmove(moved, moved + 3, 5));
    printf("%d %s, %s\n", at(stpcpy(moved, "xy"), moved), strerror(2), strerror(1000));

    // Past the size at which a step stops holding its writes back.
    char *large = malloc(300000);
    for (int i = 0; i < 3000; i++) memset(large + 100 * i, 'a' + i % 26, 100);
    memmove(large + 150, large, 250000);
    memmove(large, large + 77, 250000);
    strcpy(large + 299990, "needle");
    printf("%zu %d %.3s %.3s\n", strlen(large), at(strstr(large, "needle"), large), large + 65572, large + 249999);

    int (*const functions[])(int) = {
        isalnum, isalpha, isblank, iscntrl, isdigit, isgraph, islower, isprint, ispunct, isspace, isupper, isxdigit, tolower, toupper,
    };
    for (unsigned f = 0; f < COUNT(functions); f++) {
        unsigned hash = 0;
        for (int c = -128; c < 256; c++) hash = hash * 31 + functions[f](c);
        printf("%x ", hash);
    }
    unsigned hash = 0;
    for (int c = -128; c < 256; c++) hash = hash * 31 + (*__ctype_b_loc())[c] + (*__ctype_tolower_loc())[c] * 3 + (*__ctype_toupper_loc())[c];
    printf("%x\n", hash);

    time_t when = 1709210096;
    char text[200];
    struct tm date = *gmtime(&when);
    strftime(text, sizeof text, "%a %A %b %B %c %C %d %D %e %F %g %G %H %I %j %m %M %p %r %R %S %T %u %U %V %w %W %y %%", &date);
    date.tm_mday += 400;
    printf("%s\n%.0f ", text, difftime(timegm(&date), when));
    fputs(asctime(&date), stdout);
    return getenv("NOT_SET") != NULL || getenv("PATH") == NULL;
}
