// va_arg and printf walk up the slots. Only the caller knows how many there are.
#include <stdarg.h>
#include <stdio.h>

int sum(int count, ...) {
    va_list list;
    int total = 0;
    va_start(list, count);
    while (count-- > 0)
        total += va_arg(list, int);
    va_end(list);
    return total;
}

int main(void) {
    printf("%d %d\n", sum(2, 10, 20), sum(3, 1, 2, 3));
    return 0;
}
