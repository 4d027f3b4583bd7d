#include <stdio.h>

int main(void) {
    printf("%f\n", 3.0);
    return 0;
}
