#include "check.h"

int calls, global, table[4];
int *next(void) { return &table[calls++]; }
int bump(void) { return ++global; }

int main(void) {
    int a, b, i = 0;
    CHECK((a = b = 7) == 7 && a++ == 7 && ++a == 9 && a-- == 9 && --a == 7);
    a += 3, a *= 4, a -= 5, a /= 2, a %= 10, a <<= 3, a >>= 1, a |= 1, a &= 13, a ^= 6;
    CHECK(a == 11);
    a = a + b, a = a - 9, a = b - a, a = a * -2, a = a + 7;
    CHECK(a == 11);
    unsigned char c = 250;
    CHECK((c += 10) == 4 && (c -= 5) == 255 && c++ == 255 && c == 0 && (c = a * 100) == 76 && (c /= -1) == 180);
    short s = -32768;
    CHECK((s >>= 4) == -2048 && (s *= 16.5 / 2) == -16896);
    _Bool flag = 0;
    CHECK(++flag == 1 && ++flag == 1 && flag-- == 1 && flag == 0 && (flag += 2) == 1);
    *next() += 5, (*next())++, *next() = a, *next() |= 8;
    CHECK(calls == 4 && table[0] == 5 && table[1] == 1 && table[2] == 11 && table[3] == 8);
    table[i++] *= 3, table[i++] = b;
    CHECK(i == 2 && table[0] == 15 && table[1] == 7 && table[i]++ == 11 && table[i] == 12);
    global = 10, global *= bump();
    CHECK(global == 121);
    char text[8], *to = text;
    for (const char *from = "copy"; (*to++ = *from++);)
        ;
    CHECK(strcmp(text, "copy") == 0 && to - text == 5);
    double reals[3] = {1, 2, 3}, *r = reals;
    CHECK(*++r == 2 && *(r += i - 1) == 3 && *r-- == 3 && (*r)++ == 2 && *r == 3 && (*r /= 2) == 1.5);
    DONE;
}
