package libcdecl

// undeclared are the functions that no header has: those that glibc's headers and compilers call. They follow the rules of [Parse].
var undeclared = []string{
	"int __overflow(FILE *stream, int c)",
	"unsigned short **__ctype_b_loc(void)",
	"int **__ctype_tolower_loc(void)",
	"int **__ctype_toupper_loc(void)",
	"void __stack_chk_fail(void)",
	"int socket(int domain, int type, int protocol)",

	// For integer operations that have no instruction
	"long long __divdi3(long long a, long long b)",
	"long long __moddi3(long long a, long long b)",
	"long long __divmoddi4(long long a, long long b, long long *rest)",
	"unsigned long long __udivdi3(unsigned long long a, unsigned long long b)",
	"unsigned long long __umoddi3(unsigned long long a, unsigned long long b)",
	"unsigned long long __udivmoddi4(unsigned long long a, unsigned long long b, unsigned long long *rest)",
	"long long __muldi3(long long a, long long b)",
	"long long __ashldi3(long long a, int count)",
	"long long __ashrdi3(long long a, int count)",
	"unsigned long long __lshrdi3(unsigned long long a, int count)",
	"__int128 __divti3(__int128 a, __int128 b)",
	"__int128 __modti3(__int128 a, __int128 b)",
	"__int128 __divmodti4(__int128 a, __int128 b, __int128 *rest)",
	"unsigned __int128 __udivti3(unsigned __int128 a, unsigned __int128 b)",
	"unsigned __int128 __umodti3(unsigned __int128 a, unsigned __int128 b)",
	"unsigned __int128 __udivmodti4(unsigned __int128 a, unsigned __int128 b, unsigned __int128 *rest)",
	"__int128 __multi3(__int128 a, __int128 b)",
	"__int128 __ashlti3(__int128 a, int count)",
	"__int128 __ashrti3(__int128 a, int count)",
	"unsigned __int128 __lshrti3(unsigned __int128 a, int count)",
	"int __popcountsi2(unsigned n)",
	"int __popcountdi2(unsigned long long n)",
	"int __paritysi2(unsigned n)",
	"int __paritydi2(unsigned long long n)",
	"int __clzsi2(unsigned n)",
	"int __clzdi2(unsigned long long n)",
	"int __ctzsi2(unsigned n)",
	"int __ctzdi2(unsigned long long n)",
	"int __ffssi2(unsigned n)",
	"int __ffsdi2(unsigned long long n)",
	"int __clrsbsi2(unsigned n)",
	"int __clrsbdi2(unsigned long long n)",
	"unsigned __bswapsi2(unsigned n)",
	"unsigned long long __bswapdi2(unsigned long long n)",
}

// The parameters that _FORTIFY_SOURCE adds to those of the plain function.
const (
	CheckLevel = "flag"
	CheckRoom  = "room" // the size of the buffer that the first pointer points to
)

var checkedPrototypes = []string{
	"int __printf_chk(int flag, const char *format, ...)",
	"int __fprintf_chk(FILE *stream, int flag, const char *format, ...)",
	"int __dprintf_chk(int fd, int flag, const char *format, ...)",
	"int __sprintf_chk(char *buffer, int flag, size_t room, const char *format, ...)",
	"int __snprintf_chk(char *buffer, size_t size, int flag, size_t room, const char *format, ...)",
	"int __asprintf_chk(char **result, int flag, const char *format, ...)",
	"int __vprintf_chk(int flag, const char *format, va_list ap)",
	"int __vfprintf_chk(FILE *stream, int flag, const char *format, va_list ap)",
	"int __vdprintf_chk(int fd, int flag, const char *format, va_list ap)",
	"int __vsprintf_chk(char *buffer, int flag, size_t room, const char *format, va_list ap)",
	"int __vsnprintf_chk(char *buffer, size_t size, int flag, size_t room, const char *format, va_list ap)",
	"int __vasprintf_chk(char **result, int flag, const char *format, va_list ap)",
	"char *__gets_chk(char *buffer, size_t room)",
	"char *__fgets_chk(char *buffer, size_t room, int size, FILE *stream)",
	"size_t __fread_chk(void *buffer, size_t room, size_t size, size_t count, FILE *stream)",
	"ssize_t __read_chk(int fd, void *buf, size_t count, size_t room)",
	"void *__memcpy_chk(void *to, const void *from, size_t count, size_t room)",
	"void *__memmove_chk(void *to, const void *from, size_t count, size_t room)",
	"void *__mempcpy_chk(void *to, const void *from, size_t count, size_t room)",
	"void *__memset_chk(void *to, int c, size_t count, size_t room)",
	"char *__strcpy_chk(char *to, const char *from, size_t room)",
	"char *__stpcpy_chk(char *to, const char *from, size_t room)",
	"char *__strncpy_chk(char *to, const char *from, size_t count, size_t room)",
	"char *__strcat_chk(char *to, const char *from, size_t room)",
	"char *__strncat_chk(char *to, const char *from, size_t count, size_t room)",
}
