#pragma once
#include <bits/size.h>

int strcasecmp(const char *__a, const char *__b);
int strncasecmp(const char *__a, const char *__b, size_t __count);
int bcmp(const void *__a, const void *__b, size_t __count);
void bcopy(const void *__from, void *__to, size_t __count);
void bzero(void *__to, size_t __count);
char *index(const char *__text, int __c);
char *rindex(const char *__text, int __c);
int ffs(int __n);
