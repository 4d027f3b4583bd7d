// Run with -m64: six arguments go in registers, the seventh on the stack, and a leaf uses the red zone.
// With --convention win64, four go in registers, and the caller leaves shadow space for them.
long sum7(long a, long b, long c, long d, long e, long f, long g) {
    long total = a + b + c + d + e + f + g;
    return total;
}

int main(void) {
    return sum7(1, 2, 3, 4, 5, 6, 7) - 28;
}
