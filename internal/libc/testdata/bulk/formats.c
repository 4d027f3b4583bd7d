/* Seeded random formats and inputs for printf, scanf and the strto functions. rand makes them, and so is compared too. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PICK(...) ((const char *[]){__VA_ARGS__})[rand() % (sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *))]

static char format[64], text[128];

static unsigned long long bits(void) {
    unsigned long long n = rand();
    n = n << 31 ^ random();
    n = n << 31 ^ rand();
    return n >> rand() % 64;
}

static long double real(void) {
    union { unsigned long long bits; double value; } any = {bits()};
    any.bits ^= (unsigned long long)rand() << 52;
    switch (rand() % 4) {
    case 0: return any.value;
    case 1: return (rand() % 4001 - 2000) / 16.0;
    case 2: return bits() * 1e-9L;
    }
    return 1.0L / (rand() % 1000 - 3);
}

static void print(void) {
    strcpy(format, "%");
    for (int n = rand() % 4; n > 0; n--)
        strcat(format, PICK("-", "+", " ", "#", "0"));
    strcat(format, PICK("", "", "1", "7", "24"));
    strcat(format, PICK("", "", ".", ".0", ".1", ".3", ".17", ".40"));
    int kind = rand() % 7, count;
    strcat(format, kind == 0 ? PICK("", "h", "hh") : kind == 1 ? PICK("l", "z", "t") : kind == 2 ? PICK("ll", "j") : kind == 4 ? "L" : "");
    strcat(format, kind < 3 ? PICK("d", "i", "u", "o", "x", "X") : kind < 5 ? PICK("f", "F", "e", "E", "g", "G", "a", "A") : kind == 5 ? PICK("s", "p") : "c");
    printf("%s [", format);
    switch (kind) {
    case 0: count = printf(format, (int)bits()); break;
    case 1: count = printf(format, (long)bits()); break;
    case 2: count = printf(format, bits()); break;
    case 3: count = printf(format, (double)real()); break;
    case 4: count = printf(format, real()); break;
    case 5: count = printf(format, strchr(format, 'p') ? (char *)(long)bits() : PICK("", "stack", "a longer piece of text", 0)); break;
    default: count = printf(format, 'A' + rand() % 26);
    }
    printf("] %d\n", count);
}

static void scan(void) {
    *text = 0;
    for (int n = rand() % 6; n > 0; n--)
        strcat(text, PICK(" ", "-", "+", "0", "0x", "7", "19", "4294967296", "123456789012", ".", ".5", "e", "e-3", "E400", "p2", "ff", "inf", "nan", "z", ","));
    strcpy(format, PICK("", "", " ", "-", ","));
    strcat(format, PICK("%", "%", "%", "%1", "%3", "%12"));
    strcat(format, PICK("d", "i", "u", "o", "x", "hhd", "hu", "ld", "lli", "llx", "f", "lf", "le", "Lg", "s", "c", "[0-9]", "[^.e]"));
    strcat(format, "%n");
    unsigned long long stored[16] = {0};
    int taken = -1, count = sscanf(text, format, stored, &taken);
    printf("[%s] %s: %d %d %llx %llx", text, format, count, taken, stored[0], stored[1]);

    char *end;
    errno = 0;
    long n = strtol(text, &end, rand() % 3 * 8);
    printf("; %ld %d %d", n, (int)(end - text), errno);
    errno = 0;
    double x = strtod(text, &end);
    printf("; %a %d %d\n", x, (int)(end - text), errno);
}

int main(void) {
    for (unsigned seed = 0; seed < 20; seed++) {
        srand(seed * 0x3fffffffu);
        for (int i = 0; i < 500; i++)
            print(), scan();
    }
}
