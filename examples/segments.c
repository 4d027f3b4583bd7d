// Code, data, heap and stack each have their own addresses.
#include <stdio.h>
#include <stdlib.h>

int global = 1;

int main(void) {
    int local = 2;
    int *block = malloc(sizeof *block);
    int *in_data = &global;
    int *in_stack = &local;
    int (*in_code)(void) = main;
    printf("code  %p\ndata  %p\nheap  %p\nstack %p\n", (void *)in_code, (void *)in_data, (void *)block, (void *)in_stack);
    free(block);
    return 0;
}
