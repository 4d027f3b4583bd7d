#pragma once
#include <alloca.h>
#include <sys/types.h>

typedef __WCHAR_TYPE__ wchar_t;
typedef struct { int quot, rem; } div_t;
typedef struct { long quot, rem; } ldiv_t;
typedef struct { long long quot, rem; } lldiv_t;

#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 2147483647
#define MB_CUR_MAX (__ctype_get_mb_cur_max())
#define _countof(array) (sizeof(array) / sizeof((array)[0])) /* as in Visual C */

int atoi(const char *__text);
long atol(const char *__text);
long long atoll(const char *__text);
double atof(const char *__text);
long strtol(const char *__text, char **__end, int __base);
unsigned long strtoul(const char *__text, char **__end, int __base);
long long strtoll(const char *__text, char **__end, int __base);
unsigned long long strtoull(const char *__text, char **__end, int __base);
float strtof(const char *__text, char **__end);
double strtod(const char *__text, char **__end);
long double strtold(const char *__text, char **__end);

int abs(int __n);
long labs(long __n);
long long llabs(long long __n);
div_t div(int __a, int __b);
ldiv_t ldiv(long __a, long __b);
lldiv_t lldiv(long long __a, long long __b);
int rand(void);
void srand(unsigned __seed);
long random(void);
void srandom(unsigned __seed);

void *malloc(size_t __size);
void *calloc(size_t __count, size_t __size);
void *realloc(void *__block, size_t __size);
void *aligned_alloc(size_t __alignment, size_t __size);
void free(void *__block);

void qsort(void *__base, size_t __count, size_t __size, int (*__compare)(const void *, const void *));
void *bsearch(const void *__key, const void *__base, size_t __count, size_t __size, int (*__compare)(const void *, const void *));

_Noreturn void exit(int __status);
_Noreturn void quick_exit(int __status);
_Noreturn void _Exit(int __status);
_Noreturn void abort(void);
int atexit(void (*__function)(void));
int at_quick_exit(void (*__function)(void));
char *getenv(const char *__name);
int system(const char *__command);

size_t __ctype_get_mb_cur_max(void);
int mblen(const char *__text, size_t __count);
int mbtowc(wchar_t *__result, const char *__text, size_t __count);
int wctomb(char *__buffer, wchar_t __wide);
size_t mbstowcs(wchar_t *__to, const char *__from, size_t __count);
size_t wcstombs(char *__to, const wchar_t *__from, size_t __count);
