// Recursion that keeps values in callee-saved registers.
#include <stdio.h>

static int moves;

__attribute__((noinline)) int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); }

__attribute__((noinline, optimize("no-optimize-sibling-calls"))) void hanoi(int n, char from, char to, char via) {
    if (n == 0)
        return;
    hanoi(n - 1, from, via, to);
    printf("%d: %c to %c\n", ++moves, from, to);
    hanoi(n - 1, via, to, from);
}

int main(void) {
    hanoi(3, 'A', 'C', 'B');
    printf("%d\n", gcd(moves * 12, 18));
    return 0;
}
