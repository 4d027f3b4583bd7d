/* This header has no guard: each time it is included, NDEBUG decides anew. */
#undef assert
#ifdef NDEBUG
#define assert(condition) ((void)0)
#else
#define assert(condition) ((condition) ? (void)0 : __assert_fail(#condition, __FILE__, __LINE__, __func__))
#endif
#define static_assert _Static_assert

_Noreturn void __assert_fail(const char *__assertion, const char *__file, unsigned __line, const char *__function);
