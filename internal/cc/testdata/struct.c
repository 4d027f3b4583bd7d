#include "check.h"

struct odd { char c[7]; };
struct mixed { double d; int i; };
struct large { int n[50]; char tail; };
union either { float f; int i; };

struct odd turn(struct odd o) { o.c[0] = o.c[6]; return o; }
struct mixed twice(struct mixed m) { return (struct mixed){m.d * 2, m.i * 2}; }
struct large grow(struct large l, int by) { l.n[49] += by, l.tail++; return l; }
struct large again(struct large l) { return grow(l, 1); }
struct large global;
struct large swap_ends(void) { struct large r = {{global.n[49]}}; r.n[49] = global.n[0]; return r; }

int main(void) {
    struct odd o = {"abcdefg"}, t = turn(o);
    CHECK(memcmp(t.c, "gbcdefg", 7) == 0 && o.c[0] == 'a' && turn(turn(o)).c[1] == 'b');
    struct mixed m = {1.5, 2}, list[3] = {[2] = {4, 8}}, *p = list;
    int i = 0;
    m = twice(m), list[i++] = twice(twice(m)), p[i] = p[i + 1] = m;
    CHECK(m.d == 3 && m.i == 4 && list[0].i == 16 && list[1].d == 3 && (i ? m : list[0]).i == 4 && (i++, m).d == 3);
    struct large l = {{1, [49] = 2}, 'a'}, copy = l;
    l = again(grow(l, 10));
    CHECK(l.n[0] == 1 && l.n[25] == 0 && l.n[49] == 13 && l.tail == 'c' && copy.n[49] == 2 && grow(l, 1).n[49] + grow(l, 2).n[49] == 29);
    global = l, global = swap_ends();
    CHECK(global.n[0] == 13 && global.n[49] == 1);
    CHECK(((union either){1.0f}).i == 0x3f800000);
    struct node { struct node *next; int value; } second = {0, 2}, first = {&second, 1}, *at = &first;
    CHECK((*at = *at->next).value == 2 && first.next == 0);
    DONE;
}
