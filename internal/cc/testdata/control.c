#include "check.h"

int dense(int n) {
    switch (n) {
    case -1: return 10;
    case 0: case 1: n += 100;
    case 2: return n;
    case 4 ... 6: return 46;
    default: return -7;
    case 8: break;
    }
    return 8;
}

int sparse(unsigned long n) {
    switch (n) {
    case 1: return 1; case 100: return 2; case 10000: return 3; case 1000000: return 4;
    case 0x80000000: return 5; case -1ul: return 6; case 200 ... 300: return 7;
    }
    return 0;
}

int machine(const char *code) {
    static void *const steps[] = {&&stop, &&add, &&twice};
    int n = 0;
    goto *steps[*code++ - '0'];
add: n++; goto *steps[*code++ - '0'];
twice: n *= 2; goto *steps[*code++ - '0'];
stop: return n;
}

int add3(int a, int b, int c) { return a + b + c; }
int leaves_early(int n) {
    for (int i = 0; i < 1000; i++)
        n += add3(({ if (i % 2) continue; if (i == 6) return n; i; }), 1, 2);
    return -1;
}

int main(void) {
    CHECK(dense(-2) == -7 && dense(-1) == 10 && dense(1) == 101 && dense(2) == 2 && dense(3) == -7 && dense(5) == 46 && dense(8) == 8 && dense(9) == -7);
    CHECK(sparse(1) == 1 && sparse(10000) == 3 && sparse(0x80000000) == 5 && sparse(-1) == 6 && sparse(250) == 7 && sparse(301) == 0);
    CHECK(machine("112120") == 10 && leaves_early(0) == 15);
    int n = 0, i = 0;
    do { if (i == 2) continue; n += i; } while (++i < 5);
    while (1) if (++i > 7) break;
    goto inside;
    for (; i < 10; i++) { n += 100; inside: n++; }
    CHECK(n == 110 && ({ int t = n; t * 2; }) == 220 && (n ?: 5) == 110);
    CHECK((n ? 1 : 0) && !(n ? 0 : 2) && (n ? i : 0) && !(!n ? i : 0.0));
    DONE;
}
