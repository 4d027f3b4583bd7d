#pragma once
#include <bits/size.h>
typedef __WCHAR_TYPE__ wchar_t;
typedef __WINT_TYPE__ wint_t;
typedef struct { int __count; unsigned __value; } mbstate_t;
#define WEOF (0xffffffffu)
