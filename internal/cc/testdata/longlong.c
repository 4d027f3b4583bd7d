#include "check.h"

long long same(long long n) { return n; }

int main(void) {
    long long a = 0x123456789, b = -0x100000001, table[2] = {3, 0x500000000}, *p = table;
    unsigned long long u = 0xfedcba9876543210;
    int one = 1, forty = 40;
    CHECK(a + b == 0x23456788 && a - b == 0x22345678a && -a == -0x123456789 && ~b == 0x100000000);
    CHECK(a * 1000 == 4886718345000 && u * u == 0xdeec6cd7a44a4100 && a * p[0] == 0x369d0369b);
    CHECK(a / 7 == 698102620 && a % 7 == 5 && b / 2 == -0x80000000ll && u / a == 3758096384 && u % 1000 == 720);
    CHECK(a << 4 == 0x1234567890 && u << 32 == 0x7654321000000000 && u >> 36 == 0xfedcba9 && b >> 33 == -1);
    CHECK(u << one == 0xfdb97530eca86420 && u >> forty == 0xfedcba && (long long)u >> forty == -0x12346 && 1ll << same(forty) == 0x10000000000);
    CHECK(a > b && b < a && a >= a && a <= a && u > a && !(a < a) && a != (int)a && p[one] > p[0] && same(a) > same(b));
    CHECK(same(a) - same(b) == 0x22345678a && 5 - same(a) == -0x123456784 && (a & p[one]) == 0x100000000);
    CHECK((int)a == 0x23456789 && (short)(a + 1) == 0x678a && (long long)-one == -1 && (long long)(unsigned)-one == 0xffffffff);
    CHECK(p[one] && !!p[one] && (p[one] ? 1 : 0) && (_Bool)p[one]);
    a = 0xffffffff, a++;
    CHECK(a == 0x100000000 && a-- == 0x100000000 && (a += a) == 0x1fffffffe && (p[one] /= 5) == 0x100000000 && (p[0] <<= forty) == 0x30000000000);
    switch (b) {
    case -1: CHECK(0); break;
    case -0x100000001: b = 0; break;
    }
    CHECK(b == 0);
    DONE;
}
