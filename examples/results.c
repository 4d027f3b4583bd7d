// Where a result comes back depends on its type. Try it with -m64 too.
struct pair { int first, second; };

int small(void) { return 7; }
long long wide(void) { return 0x100000002; }
double real(void) { return 1.5; }
void nothing(void) {}

struct pair both(void) {
    struct pair p = {3, 4};
    return p;
}

int main(void) {
    int i = small();
    long long w = wide();
    double d = real();
    struct pair p = both();
    nothing();
    return 0;
}
