#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof array / sizeof *array)

static void scan_all(const char *const *formats, int format_count, const char *const *texts, int text_count) {
    for (int f = 0; f < format_count; f++) {
        char format[32];
        sprintf(format, "%s%%n", formats[f]);
        for (int t = 0; t < text_count; t++) {
            union { unsigned long long words[2]; char text[64]; } value = {0};
            int used = -1, result = sscanf(texts[t], format, &value, &used);
            printf("%d,%d,%llx,%llx ", result, used, value.words[0], value.words[1]);
        }
        puts(formats[f]);
    }
}

int main(void) {
    static const char *const integer_formats[] = {"%d", "%i", "%u", "%x", "%o", "%2d", "%1i", "%hhd", "%hd", "%ld", "%lld", "%llu", "%p"};
    static const char *const integers[] = {
        "", "  ", "x", "-", "+5", " -12a", "010", "089", "0x1F", "0x", "0xg", "ff", "4294967297", "-99999999999999999999", "(nil)",
    };
    scan_all(integer_formats, COUNT(integer_formats), integers, COUNT(integers));

    static const char *const real_formats[] = {"%f", "%lf", "%Lg", "%3le"};
    static const char *const reals[] = {
        "", ".", "-.5", "1.", "0.1", "1e", "1e+", "1e3x", "1.2.3", "00012.50", "0x1.8p1", "0x", "0x.8", "inf", "-INFINITY", "infi", "nan", "-nan", "na",
        "1e39", "1e400", "1e5000", "1e-40", "1e-320", "1e-4940", "1e-9999", "0x1p-1074", "16777217", "9007199254740993.0000000000000000001", "-0",
    };
    scan_all(real_formats, COUNT(real_formats), reals, COUNT(reals));

    static const char *const text_formats[] = {"%s", "%3s", "%c", " %c", "%2c", "%[a-c]", "%[^,]", "%[]a]", "%[a-]", "%2[^]]", "a%c", "%*d,%s", "%%%c"};
    static const char *const texts[] = {"", " ", "abc def", " xy", "]a-b", "12,34", " %d"};
    scan_all(text_formats, COUNT(text_formats), texts, COUNT(texts));

    static const int bases[] = {0, 2, 10, 16, 36};
    for (unsigned b = 0; b < COUNT(bases); b++) {
        for (unsigned i = 0; i < COUNT(integers); i++) {
            char *end;
            errno = 0;
            long value = strtol(integers[i], &end, bases[b]);
            printf("%ld,%d,%d,", value, (int)(end - integers[i]), errno);
            printf("%lu,%lld,%llu,%d ", strtoul(integers[i], 0, bases[b]), strtoll(integers[i], 0, bases[b]), strtoull(integers[i], 0, bases[b]), atoi(integers[i]));
        }
        putchar('\n');
    }
    for (unsigned i = 0; i < COUNT(reals); i++) {
        char *end;
        errno = 0;
        double value = strtod(reals[i], &end);
        printf("%a %d %d ", value, (int)(end - reals[i]), errno);
        printf("%a %La %g\n", strtof(reals[i], 0), strtold(reals[i], 0), atof(reals[i]));
    }
    char digits[1200], *end;
    memset(digits, '3', 1000);
    strcpy(digits + 1000, "e-990");
    printf("%a %La\n", strtod(digits, 0), strtold(digits, 0));
    printf("%f", strtod("nan(x)y", &end));
    puts(end);

    int a, b;
    char word[16], *heap;
    double real;
    printf("%d", sscanf("1 2 three", "%2$d %1$d", &a, &b));
    printf(" %d %d\n", a, b);
    sscanf("on the heap", "%*s %ms", &heap);
    puts(heap);
    while (scanf("%d %15s %lf", &a, word, &real) == 3) printf("%d %s %g\n", a, word, real);
    printf("%c", getchar());
    printf(" %d", scanf("%*s"));
    printf(" %d\n", scanf("%d", &a));
    return feof(stdin);
}
