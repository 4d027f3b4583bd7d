// Local arrays that other functions fill, sort and read.
#include <stdio.h>
#include <string.h>

__attribute__((noinline)) void swap(int *a, int *b) {
    int kept = *a;
    *a = *b;
    *b = kept;
}

__attribute__((noinline)) void sort(int *values, int count) {
    for (int i = 0; i < count; i++)
        for (int j = i + 1; j < count; j++)
            if (values[j] < values[i])
                swap(&values[i], &values[j]);
}

__attribute__((noinline)) int show(const char *name, int value) {
    char line[32];
    sprintf(line, "%s=%d", name, value);
    puts(line);
    return strlen(line);
}

int main(void) {
    int values[5] = {40, 7, 23, 1, 15}, total = 0;
    sort(values, 5);
    for (int i = 0; i < 5; i++)
        total += show("value", values[i]);
    printf("%d\n", total);
    return 0;
}
