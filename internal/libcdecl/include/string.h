#pragma once
#include <strings.h>

void *memcpy(void *__to, const void *__from, size_t __count);
void *memmove(void *__to, const void *__from, size_t __count);
void *memset(void *__to, int __c, size_t __count);
int memcmp(const void *__a, const void *__b, size_t __count);
void *memchr(const void *__data, int __c, size_t __count);

size_t strlen(const char *__text);
size_t strnlen(const char *__text, size_t __limit);
char *strcpy(char *__to, const char *__from);
char *stpcpy(char *__to, const char *__from);
char *strncpy(char *__to, const char *__from, size_t __count);
char *strcat(char *__to, const char *__from);
char *strncat(char *__to, const char *__from, size_t __count);
char *strdup(const char *__text);
char *strndup(const char *__text, size_t __count);
int strcmp(const char *__a, const char *__b);
int strncmp(const char *__a, const char *__b, size_t __count);
int strcoll(const char *__a, const char *__b);
size_t strxfrm(char *__to, const char *__from, size_t __size);
char *strchr(const char *__text, int __c);
char *strrchr(const char *__text, int __c);
char *strstr(const char *__text, const char *__part);
size_t strspn(const char *__text, const char *__accept);
size_t strcspn(const char *__text, const char *__reject);
char *strpbrk(const char *__text, const char *__accept);
char *strtok(char *__text, const char *__delimiters);
char *strtok_r(char *__text, const char *__delimiters, char **__rest);
char *strsep(char **__rest, const char *__delimiters);
char *strerror(int __number);

#ifdef _GNU_SOURCE
void *mempcpy(void *__to, const void *__from, size_t __count);
#endif

/* Visual C's checked functions */
typedef int errno_t;
errno_t memcpy_s(void *__to, size_t __size, const void *__from, size_t __count);
errno_t strcpy_s(char *__to, size_t __size, const char *__from);
errno_t strncpy_s(char *__to, size_t __size, const char *__from, size_t __count);
errno_t strcat_s(char *__to, size_t __size, const char *__from);
errno_t strncat_s(char *__to, size_t __size, const char *__from, size_t __count);
char *strtok_s(char *__text, const char *__delimiters, char **__rest);
#define _TRUNCATE ((size_t)-1)
