#include <alloca.h>
#include <setjmp.h>
#include <stdint.h>
#include "check.h"

int sum(int rows, int columns, int grid[rows][columns]) {
    int total = 0;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++) total += grid[r][c];
    return total;
}

void arrays(int n) {
    int grid[n][n + 1];
    for (int i = 0; i < n * (n + 1); i++) grid[i / (n + 1)][i % (n + 1)] = i;
    CHECK(sizeof grid == 48 && sum(n, n + 1, grid) == 66 && &grid[2] - grid == 2);
    char *first = 0;
    for (int i = 0; i < 5; i++) { // each way out of the scope gives the room back
        char room[n * 100];
        first = first ? first : room;
        CHECK(room == first);
        if (i == 1) continue;
        if (i == 2) goto next;
        room[0] = 1;
    next:;
    }
}

int three(int a, char *b, int c) { memset(b, 0, 64); return a * 10 + c; }
void *caller_frame(void) { return __builtin_frame_address(0); }
void *return_address(void) { return __builtin_return_address(0); }

jmp_buf place;
void dive(int n) { if (n == 0) longjmp(place, 7); dive(n - 1); }

int main(void) {
    arrays(3);
    volatile int size = 64, turns = 0;
    CHECK(three(1, alloca(size), 2) == 12 && alloca(8) != alloca(8));
    _Alignas(64) char line[3] = "ab";
    struct { _Alignas(16) int n; } aligned = {5};
    CHECK((uintptr_t)line % 64 == 0 && line[1] == 'b' && (uintptr_t)&aligned % 16 == 0 && aligned.n == 5);
    CHECK((char *)caller_frame() < (char *)__builtin_frame_address(0) && (char *)return_address() > (char *)main);
    switch (setjmp(place)) {
    case 0: turns++, dive(5); break;
    case 7: turns += 10;
    }
    CHECK(turns == 11);
    DONE;
}
