#pragma once
#include <bits/size.h>

typedef __PTRDIFF_TYPE__ ptrdiff_t;
typedef __WCHAR_TYPE__ wchar_t;
#ifdef __x86_64__
typedef struct { _Alignas(16) char __bytes[32]; } max_align_t;
#else
typedef struct { _Alignas(16) char __bytes[48]; } max_align_t;
#endif

#define offsetof(type, member) __builtin_offsetof(type, member)
