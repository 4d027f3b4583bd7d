// The functions that _FORTIFY_SOURCE calls in place of the plain ones.
#include <stdio.h>
#include <string.h>

int __printf_chk(int, const char *, ...), __sprintf_chk(char *, int, size_t, const char *, ...);
char *__strcpy_chk(char *, const char *, size_t), *__strcat_chk(char *, const char *, size_t);
char *__fgets_chk(char *, size_t, int, FILE *);

int main(void) {
    char text[8];
    __sprintf_chk(text, 1, sizeof text, "%d %s", 12, "abcd");
    __printf_chk(1, "%s %.1f\n", text, 2.5);
    puts(__strcat_chk(__strcpy_chk(text, "abc", sizeof text), "defg", sizeof text));
    __printf_chk(1, "%p\n", __fgets_chk(text, sizeof text, 8, stdin));
    fflush(stdout);
    puts("lost in the buffer");
    __strcat_chk(text, "h", sizeof text);
}
