/* Makes a compiler use the parts of its assembly that random integer programs do not. */
int printf(const char *, ...);
void *memcpy(void *, const void *, __SIZE_TYPE__);

struct big { long words[70]; };
static __thread int own_counter = 3;
__thread long shared_zero;
__attribute__((common)) int tentative[5];
__attribute__((weak)) extern int missing(void);
__attribute__((weak)) int fallback(void) { return 4; }
static int started;
static const char *const names[] = {"zero", "o\tne\n", "\377two\\\"", "셋"};
static volatile long double precise = 1.0L / 3;

__attribute__((constructor)) static void before(void) { started = 7; }
__attribute__((destructor)) static void after(void) { printf("after\n"); }
int other_name(void) __attribute__((alias("fallback")));

__attribute__((noinline)) int choose(int n) {
	switch (n) {
	case 0: return printf("a");
	case 1: return started;
	case 2: return own_counter++;
	case 3: return (int)++shared_zero;
	case 4: return tentative[2]++;
	case 5: return missing ? missing() : other_name();
	case 6: return printf("%s", names[started & 3]);
	}
	return -1;
}

__attribute__((noinline)) struct big copy(const struct big *from) {
	struct big zero = {0};
	return from ? *from : zero;
}

__attribute__((noinline)) double reals(float f, double d, long double l, unsigned long long u) {
	long double sum = l - d;
	sum = f / sum - sum / l + (d - l) * u;
	return (f < d ? sum : -sum) + (unsigned long long)d + (short)l + (f != f) + __builtin_fabs(d);
}

__attribute__((noinline)) int vectors(int *a, short *b, float *c, unsigned char *d) {
	int total = 0;
	for (int i = 0; i < 64; i++) {
		a[i] = a[i] * 3 + b[i];
		c[i] = c[i] > 1 ? c[i] * 0.5f : (float)a[i];
		total += d[i] > 9 ? a[i] : d[i];
	}
	return total;
}

__attribute__((noinline)) int sum(int count, ...) {
	__builtin_va_list list;
	int total = 0, room[count];
	__builtin_va_start(list, count);
	for (int i = 0; i < count; i++) total += room[i] = __builtin_va_arg(list, int);
	__builtin_va_end(list);
	return total + room[0];
}

__attribute__((noinline)) long long bits(unsigned long long x, int n) {
	static int lock;
	static void *const steps[] = {&&left, &&right};
	__atomic_fetch_add(&lock, n, __ATOMIC_SEQ_CST);
	__sync_bool_compare_and_swap(&lock, 5, 6);
	goto *steps[n & 1];
left:
	x = x << n | x >> (64 - n);
right:
	return (x >> n) / 7 + __builtin_bswap32(x) + __builtin_ctz(x | 64) + __builtin_popcount(x) + __builtin_parity(x) + lock;
}

int main(int argc, char **argv) {
	static int a[64];
	static short b[64] = {1, -2, 3};
	static float c[64] = {0.25f, 8};
	static unsigned char d[64] = "some text";
	int (*volatile print)(const char *, ...) = printf;
	struct big from = copy(0);
	from.words[69] = argc;
	for (int i = 0; i < 8; i++) print(" %d", choose(i) + choose(i));
	print(" %ld %.6f %d", copy(&from).words[69], reals(1.5f, 2.25, precise, 9), vectors(a, b, c, d));
	print(" %d %lld %lld\n", sum(3, 4, 5, 6), bits(0x123456789abcdefULL, 4), bits(99, 5));
	return 0;
}
