#pragma once
#include <bits/wide.h>

typedef __CHAR16_TYPE__ char16_t;
typedef __CHAR32_TYPE__ char32_t;

size_t mbrtoc16(char16_t *__result, const char *__text, size_t __count, mbstate_t *__state);
size_t mbrtoc32(char32_t *__result, const char *__text, size_t __count, mbstate_t *__state);
size_t c16rtomb(char *__buffer, char16_t __wide, mbstate_t *__state);
size_t c32rtomb(char *__buffer, char32_t __wide, mbstate_t *__state);
