#pragma once
#include <bits/file.h>
#include <bits/wide.h>

#define WCHAR_MIN __WCHAR_MIN__
#define WCHAR_MAX __WCHAR_MAX__

int wprintf(const wchar_t *__format, ...);
int fwprintf(FILE *__stream, const wchar_t *__format, ...);
int swprintf(wchar_t *__buffer, size_t __size, const wchar_t *__format, ...);
int vwprintf(const wchar_t *__format, __builtin_va_list __ap);
int vfwprintf(FILE *__stream, const wchar_t *__format, __builtin_va_list __ap);
int vswprintf(wchar_t *__buffer, size_t __size, const wchar_t *__format, __builtin_va_list __ap);
wint_t putwchar(wchar_t __wide);
wint_t putwc(wchar_t __wide, FILE *__stream);
wint_t fputwc(wchar_t __wide, FILE *__stream);
int fputws(const wchar_t *__text, FILE *__stream);
wint_t getwchar(void);
wint_t getwc(FILE *__stream);
wint_t fgetwc(FILE *__stream);
wchar_t *fgetws(wchar_t *__buffer, int __size, FILE *__stream);

size_t wcslen(const wchar_t *__text);
wchar_t *wcscpy(wchar_t *__to, const wchar_t *__from);
wchar_t *wcsncpy(wchar_t *__to, const wchar_t *__from, size_t __count);
wchar_t *wcscat(wchar_t *__to, const wchar_t *__from);
wchar_t *wcsncat(wchar_t *__to, const wchar_t *__from, size_t __count);
int wcscmp(const wchar_t *__a, const wchar_t *__b);
int wcsncmp(const wchar_t *__a, const wchar_t *__b, size_t __count);
int wcscoll(const wchar_t *__a, const wchar_t *__b);
wchar_t *wcschr(const wchar_t *__text, wchar_t __wide);
wchar_t *wcsrchr(const wchar_t *__text, wchar_t __wide);
wchar_t *wcsstr(const wchar_t *__text, const wchar_t *__part);
size_t wcsspn(const wchar_t *__text, const wchar_t *__accept);
size_t wcscspn(const wchar_t *__text, const wchar_t *__reject);
wchar_t *wcspbrk(const wchar_t *__text, const wchar_t *__accept);
wchar_t *wcstok(wchar_t *__text, const wchar_t *__delimiters, wchar_t **__rest);
wchar_t *wmemcpy(wchar_t *__to, const wchar_t *__from, size_t __count);
wchar_t *wmemmove(wchar_t *__to, const wchar_t *__from, size_t __count);
wchar_t *wmemset(wchar_t *__to, wchar_t __wide, size_t __count);
int wmemcmp(const wchar_t *__a, const wchar_t *__b, size_t __count);
wchar_t *wmemchr(const wchar_t *__data, wchar_t __wide, size_t __count);

long wcstol(const wchar_t *__text, wchar_t **__end, int __base);
unsigned long wcstoul(const wchar_t *__text, wchar_t **__end, int __base);
long long wcstoll(const wchar_t *__text, wchar_t **__end, int __base);
unsigned long long wcstoull(const wchar_t *__text, wchar_t **__end, int __base);
float wcstof(const wchar_t *__text, wchar_t **__end);
double wcstod(const wchar_t *__text, wchar_t **__end);
long double wcstold(const wchar_t *__text, wchar_t **__end);

wint_t btowc(int __c);
int wctob(wint_t __wide);
int mbsinit(const mbstate_t *__state);
size_t mbrlen(const char *__text, size_t __count, mbstate_t *__state);
size_t mbrtowc(wchar_t *__result, const char *__text, size_t __count, mbstate_t *__state);
size_t wcrtomb(char *__buffer, wchar_t __wide, mbstate_t *__state);
