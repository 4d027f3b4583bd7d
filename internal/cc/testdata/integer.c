#include "check.h"

int same(int n) { return n; }
signed char narrow(int n) { return n; }
unsigned short narrow_unsigned(int n) { return n; }

int main(void) {
    int a = 17, b = -5, zero = 0, table[4] = {1, 2, 3, 4}, *p = table;
    unsigned u = 0xfffffff0u;
    CHECK(a + b == 12 && a - b == 22 && a * b == -85 && a / b == -3 && a % b == 2);
    CHECK(b / 2 == -2 && b % 2 == -1 && u / 16 == 0xfffffff && u % 32 == 16 && u / 7 == 613566754);
    CHECK((a & 3) == 1 && (a | 2) == 19 && (a ^ -1) == ~a && -b == 5 && !zero && !!a);
    CHECK(a << 2 == 68 && b >> 1 == -3 && u >> 4 == 0xfffffff && 1 << a == 131072 && u >> (a - 1) == 0xffff);
    CHECK(b < a && u > (unsigned)a && !(b < (unsigned)a) && 3 < a && 17 <= a && !(17 > a));
    CHECK(100 - same(a) == 83 && same(100) - same(a) == 83 && a - same(b) == 22 && 100 / same(a) == 5);
    CHECK((a + b) * (a - b) - (a * 2 + b) * (p[1] + p[zero + 2] * (p[3] - p[zero])) == 264 - 29 * 11);
    CHECK(p[3] / p[zero + 1] == 2 && p[3] << p[zero + 1] == 16 && (a / 2) / (p[3] / 2) == 4);
    CHECK(narrow(200) == -56 && narrow_unsigned(-1) == 65535 && (unsigned char)b == 251 && (short)u == -16);
    signed char c = -2;
    CHECK((unsigned short)c == 65534 && (unsigned long)c == -2ul && (long)u == (long)0xfffffff0u && (_Bool)(a << 8) == 1);
    CHECK((a > b) + (a == 17) + (zero || b) + (a && zero) == 3);
    CHECK(&table[3] - p == 3 && p - &table[3] == -3 && *(&table[3] - (a - 15)) == 2);
    struct { char bytes[12]; } wide[5];
    CHECK(&wide[4] - &wide[zero + 1] == 3);
    DONE;
}
