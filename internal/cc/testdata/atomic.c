#include "check.h"

_Atomic int count;
_Atomic char small = 127;
_Atomic long long large = 0xffffffff;
_Atomic double real = 1.5;
int table[3], *_Atomic pointer = table;

int main(void) {
    count = 5;
    CHECK(count++ == 5 && ++count == 7 && (count -= 2) == 5 && (count *= 3) == 15 && (count = 2) == 2 && small++ == 127 && small == -128);
    CHECK(large++ == 0xffffffff && (large *= 3) == 0x300000000 && (large = -1) == -1 && (real += 1) == 2.5 && pointer++ == table && pointer == table + 1);
    int n = 1, expected = 9;
    CHECK(__sync_fetch_and_add(&n, 2) == 1 && __sync_or_and_fetch(&n, 8) == 11 && __sync_lock_test_and_set(&n, 4) == 11);
    CHECK(!__sync_bool_compare_and_swap(&n, 5, 6) && __sync_val_compare_and_swap(&n, 4, 7) == 4 && n == 7);
    CHECK(!__atomic_compare_exchange_n(&n, &expected, 1, 0, 5, 5) && expected == 7);
    long long wide = 1ll << 40;
    __sync_synchronize();
    CHECK(__sync_val_compare_and_swap(&wide, 1ll << 40, 3) == 1ll << 40 && __atomic_exchange_n(&wide, 4, 5) == 3 && wide == 4);
    DONE;
}
