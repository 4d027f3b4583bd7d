#pragma once
#include <bits/size.h>
#ifdef __x86_64__
typedef struct _IO_FILE { long __private[27]; } FILE;
#else
typedef struct _IO_FILE { long __private[37]; } FILE;
#endif
