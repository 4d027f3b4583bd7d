/* Reads cases, and answers each with glibc's result and errno, and with its _Float128 result rounded to the type. */
#define _GNU_SOURCE
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

typedef union { long double value; char bytes[16]; } real;
struct question { char name[15], type; real x, y; };
struct answer { real result, precise; int error; };

#define CALL(type, name, suffix, ...) { \
	type x = q.x.value, y = q.y.value; \
	volatile type precise = name##f128(__VA_ARGS__); \
	errno = 0; \
	volatile type result = name##suffix(__VA_ARGS__); \
	a = (struct answer){{result}, {precise}, errno}; \
}
#define TRY(function, ...) \
	if (strcmp(q.name, #function) != 0) {} \
	else if (q.type == 0) CALL(float, function, f, __VA_ARGS__) \
	else if (q.type == 1) CALL(double, function, , __VA_ARGS__) \
	else CALL(long double, function, l, __VA_ARGS__)

int main(void)
{
	for (struct question q; fread(&q, sizeof q, 1, stdin);) {
		struct answer a = {0};
		FUNCTIONS
		fwrite(&a, 2 * sizeof(real) + sizeof(int), 1, stdout);
	}
}
