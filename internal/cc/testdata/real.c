#include "check.h"

double same(double x) { return x; }
float single(float x) { return x; }
long double longer(long double x) { return x; }

int main(void) {
    double a = 7.5, b = -2, zero = 0, nan = zero / zero;
    float f = 0.1f;
    long double l = 1;
    CHECK(a + b == 5.5 && a - b == 9.5 && a * b == -15 && a / b == -3.75 && -a == -7.5 && 1 / -zero < 0);
    CHECK(a - same(b) == 9.5 && same(a) / same(b) == -3.75 && 1 - (a - (b - (a - (b - (a - (b - (a - b))))))) == -37);
    CHECK(a > b && b < a && a >= a && a <= a && a != b && same(a) > same(b) && same(b) <= a && b < same(a));
    CHECK(!(nan < a) && !(nan > a) && !(nan <= a) && !(nan >= a) && !(nan == nan) && nan != nan && nan && !zero);
    CHECK((nan == nan) + (nan != nan) * 2 + (a == a) * 4 + !nan * 8 == 6);
    CHECK(f != 0.1 && (float)same(0.1) == f && single(f) == f && (double)f > 0.1);
    CHECK(l / 3 != same(1.0 / 3) && longer(l / 3) * 3 == 1 && longer(a) - longer(b) == 9.5 && (double)(l / 4) == 0.25);
    CHECK((int)a == 7 && (int)-a == -7 && (char)a == 7 && (unsigned)(a * 5e8) == 3750000000u && (long long)(b * 1e15) == -2000000000000000);
    CHECK((unsigned long long)(a * 2e18) == 15000000000000000000u && (unsigned long long)a == 7 && (unsigned long long)(l * 1e19L) == 10000000000000000000u);
    unsigned u = 4000000000;
    unsigned long long large = 0xffffffffffffffff;
    short s = -3;
    CHECK(u + zero == 4e9 && large + zero == 0x1p64 && (float)large == 0x1p64f && (long double)large == 0x1p64L - 1 && s * a == -22.5);
    CHECK((s ? a : b) == a && (zero ? 1 : 2) == 2 && (_Bool)f == 1);
    for (int i = 0; i < 20; i++)
        same(i), longer(i); // results that nothing uses must leave the x87 stack
    CHECK(same(a) == a);
#ifdef __i386__
    // An x87 register keeps more precision than a double, until a store or a call.
    double big = 0x1p53, one = 1, kept = big + one;
    CHECK(big + one - big == 1 && kept - big == 0 && (big + one) - same(big) == 0);
#endif
    DONE;
}
