#include <errno.h>
#include <setjmp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static unsigned trace;

// The trace depends on the order of the comparisons.
static int compare(const void *a, const void *b) {
    int x = *(const int *)a, y = *(const int *)b;
    trace = (trace * 31 + x) * 31 + y;
    return x / 4 - y / 4;
}

static int compare_rows(const void *a, const void *b) {
    int rows[2][3];
    memcpy(rows[0], a, sizeof rows[0]);
    memcpy(rows[1], b, sizeof rows[1]);
    qsort(rows[0], 3, sizeof(int), compare);
    qsort(rows[1], 3, sizeof(int), compare);
    return rows[0][0] - rows[1][0];
}

static jmp_buf place;

static int escape(const void *a, const void *b) { longjmp(place, 0); }
static void first(void) { puts("registered first"); }
static void second(void) { puts("registered second"); }

int main(void) {
    printf("%d ", rand());
    static const unsigned seeds[] = {0, 42, 0x80000001, 0xffffffff};
    for (int i = 0; i < 4; i++) {
        srand(seeds[i]);
        for (int n = 0; n < 100; n++) rand();
        printf("%ld ", random());
    }

    int numbers[300];
    for (int count = 0; count < 300; count += 1 + count / 8) {
        for (int i = 0; i < count; i++) numbers[i] = rand() % 200;
        qsort(numbers, count, sizeof *numbers, compare);
        for (int i = 0; i < count; i++) trace = trace * 31 + numbers[i];
        int key = rand() % 200, *found = bsearch(&key, numbers, count, sizeof key, compare);
        printf("%d: %x %d\n", count, trace, found ? (int)(found - numbers) : -1);
    }
    int rows[][3] = {{90, 50, 70}, {80, 10, 60}, {40, 30, 20}};
    qsort(rows, 3, sizeof *rows, compare_rows);
    printf("%d %d %d\n", rows[0][0], rows[1][0], rows[2][0]);
    switch (setjmp(place)) {
    case 0: qsort(rows, 3, sizeof *rows, escape);
    case 1: puts("escaped"), longjmp(place, 7);
    case 7: puts("seven");
    }

    static struct { unsigned char *data; size_t size; } blocks[64];
    int wrong = 0;
    for (int turn = 0; turn < 3000; turn++) {
        int i = rand() % 64;
        size_t size = 1 + rand() % (2 << rand() % 19), old = blocks[i].size;
        unsigned char *data = blocks[i].data;
        wrong += old && (data[0] != i || data[old - 1] != i);
        if (turn % 3 == 0) {
            data = realloc(data, size);
            wrong += old && data[(old < size ? old : size) - 1] != i;
        } else {
            free(data);
            data = turn % 3 == 1 ? calloc(size, 1) : malloc(size);
            wrong += turn % 3 == 1 && (data[0] || data[size - 1]);
        }
        wrong += (uintptr_t)data % 16 != 0;
        blocks[i].data = memset(data, i, size), blocks[i].size = size;
    }
    printf("%d wrong, %d\n", wrong, (int)((uintptr_t)aligned_alloc(256, 256) % 256));
    volatile size_t huge = SIZE_MAX;
    printf("%p %p %p", malloc(huge), calloc(huge / 2, 4), realloc(blocks[0].data, huge - 8));
    printf(" %d\n", errno == ENOMEM);

    div_t small = div(-7, 2);
    ldiv_t medium = ldiv(7, -2);
    lldiv_t large = lldiv(-70000000001, 3);
    printf("%d %d %ld %ld %lld %lld %d %lld\n", small.quot, small.rem, medium.quot, medium.rem, large.quot, large.rem, abs(-3), llabs(-5000000000));
    atexit(first);
    atexit(second);
    exit(300);
}
