// Each program here checks itself: it prints the checks that fail, and ends by printing ok if none did.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int failures;

#define CHECK(...) ((__VA_ARGS__) ? (void)0 : (void)(failures++, printf("line %d: %s\n", __LINE__, #__VA_ARGS__)))
#define DONE return failures ? 1 : puts("ok") < 0
