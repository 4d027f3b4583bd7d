// Each function shows one of gcc's rules for the place of a variable.
struct three { char a[3]; };
struct twelve { int a, b, c; };
struct sixteen { long a, b; };
struct large { long a, b, c; };
void use(void *, ...);

int by_first_assignment(int a, char b, long c) {
    int x, y, unused;
    char small;
    long z;
    z = 3, y = 2, small = 1, x = 1;
    return x;
}

int merged_first(int n) {
    int limit = 5;
    int i, sum = 0;
    for (i = 0; i < limit; i++) {
        int square = i * i;
        sum += square;
    }
    int after = sum;
    return after;
}

int else_before_then(int c) {
    if (c) {
        int then = 1;
    } else {
        int otherwise = 2;
    }
    switch (c) {
    case 1: { int first = 1; break; }
    case 2: { int second = 2; break; }
    default: { int rest = 4; }
    }
    int last = 3;
    return last;
}

void addressed_later(int a) {
    int taken = 1, list[3];
    char text[20];
    struct large l;
    volatile int watched = 0;
    int plain = 2;
    long double wide = 1;
    use(&taken, list, text, &l);
}

void blocks(void) {
    int outer[1];
    { int inner[1]; { int innermost[1]; } }
    { char a[40], b[100]; use(a, b); }
    { char shares[50]; use(shares); }
    int last[1];
}

int homes(struct three a, struct twelve b, struct sixteen c, char d, double e, float f) {
    int x = 1;
    return x;
}

struct large hidden_pointer(int a) {
    struct large result = {a};
    int x = 2;
    return result;
}

int variadic(int a, ...) {
    __builtin_va_list list;
    __builtin_va_start(list, a);
    int x = __builtin_va_arg(list, int);
    return x;
}

int unused_takes_no_room(int a) {
    int unused, list[1];
    return list[0] = a;
}

struct twelve odd_result(int a) {
    struct twelve result = {odd_result(a).a};
    return result;
}
