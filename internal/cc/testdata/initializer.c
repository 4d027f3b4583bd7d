#include "check.h"

int numbers[] = {1, 2, [5] = 6}, *third = &numbers[2], zeros[1000];
const char *const names[] = {"one", "two" + 1};
struct point { short x, y; const char *name; } points[2] = {{1, 2, "a"}, {.y = 4}};
int count(void) { static int n = 40; return ++n; }
int (*counter)(void) = count;

void dirty(void) { volatile char junk[600]; for (int i = 0; i < 600; i++) junk[i] = -1; }
void locals(int n) {
    char text[10] = "hi", exact[2] = "no", longer[] = "a string that is too long to be stored as numbers in instructions, so it is copied";
    int large[100] = {n, [99] = n + 1};
    struct point p = {.y = n}, q[2] = {p, {n, n}};
    CHECK(text[1] == 'i' && text[9] == 0 && exact[1] == 'o' && strlen(longer) == sizeof longer - 1 && longer[80] == 'e');
    CHECK(large[0] == n && large[50] == 0 && large[99] == n + 1 && p.x == 0 && !p.name && q[0].y == n && q[1].x == n);
    for (int i = 0; i < 2; i++) {
        int *fresh = (int[3]){i};
        CHECK(fresh[0] == i && fresh[2]++ == 0);
    }
}

int main(void) {
    CHECK(sizeof numbers == 24 && *third == 0 && third[3] == 6 && zeros[999] == 0 && strcmp(names[1], "wo") == 0);
    CHECK(points[0].name[0] == 'a' && points[1].y == 4 && count() == 41 && counter() == 42);
    dirty(), locals(3);
    DONE;
}
