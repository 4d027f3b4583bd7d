#
#/* a comment */ define /* and
another */ SPLIT 1
#def\
ine LO\
NG 2 \
	+ 3
SPLIT LONG "one \
two" // a comment that goes on \
onto this line
ONE TWICE(a) 0x1e+1 1.e-3f 1..2 a+++++b a.b...c x<<=1 $dollar 합계 caf\u00e9

#if 0
don't read "this
#nonsense
#if 1 / 0
#else
#endif
#elif defined SPLIT && !defined(MISSING) && (0 && 1 / 0 || 1) && (1 ? 2 : 1 / 0)
taken
#elif 1 / 0
#else
#endif
#define HAS_SPLIT defined(SPLIT)
#if HAS_SPLIT && -1 < 0 && -1 > 0u && (1 ? -1 : 0u) > 0 && (-9223372036854775807 - 1) / -1 < 0
arithmetic
#endif
#ifdef MISSING
#elifndef SPLIT
#elifdef SPLIT
elifdef
#endif

#define HEADER <chain.h>
#include HEADER
#include "first/once.h"
#include "second/../first/once.h"
#if __has_include(<chain.h>) && __has_include("directives.c") && !__has_include(<absent.h>) && defined __has_include
found
#endif
#if __has_attribute(__packed__) && !__has_attribute(absent) && __has_builtin(__builtin_alloca) && !__has_builtin(absent)
known
#endif

#pragma push_macro("SPLIT")
#pragma push_macro("MISSING")
#undef SPLIT
#define MISSING here
SPLIT MISSING
#pragma pop_macro("SPLIT")
_Pragma("pop_macro(\"MISSING\")")
SPLIT MISSING
#pragma pack(push, 1)
#define PRAGMA(text) _Pragma(#text)
before PRAGMA(pack(pop)) after

#define WHERE(a) __LINE__ a
WHERE(
__LINE__
) __COUNTER__ __COUNTER__ TWICE(__COUNTER__) __FILE__ __FILE_NAME__
#line 100
__LINE__
#define NUMBER 200
#line NUMBER "other.c"
__LINE__ __FILE__
# 7 "marker.c"
__LINE__ __FILE__ __STDC_VERSION__ __i386__ __SIZE_TYPE__
