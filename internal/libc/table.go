package libc

import (
	"sync"
	"time"
	"unicode"

	"stackglass/internal/libm"
	"stackglass/internal/softfloat"
)

// body is what a function does. It finds its arguments in the call, and returns its result.
type body struct {
	run       func(*call) uint64
	callsBack bool
}

// bodies is keyed by [libcdecl.Function.Base].
var bodies = sync.OnceValue(func() map[string]body {
	all := map[string]body{
		"qsort": {qsort, true}, "bsearch": {bsearch, true},
		"exit": {exitThrough(handlersAt), true}, "quick_exit": {exitThrough(quickHandlersAt), true},
	}
	for name, run := range map[string]func(*call) uint64{
		"printf": printf, "fprintf": fprintf, "dprintf": dprintf, "sprintf": sprintf, "snprintf": snprintf, "asprintf": asprintf,
		"vprintf": printf, "vfprintf": fprintf, "vdprintf": dprintf, "vsprintf": sprintf, "vsnprintf": snprintf, "vasprintf": asprintf,
		"scanf": scanf, "fscanf": fscanf, "sscanf": sscanf, "vscanf": scanf, "vfscanf": fscanf, "vsscanf": sscanf,

		"putchar": putchar, "fputc": fputc, "__overflow": overflow, "puts": puts, "fputs": fputs, "fwrite": fwrite, "perror": perror,
		"getchar": getchar, "fgetc": fgetc, "ungetc": ungetc, "gets": gets, "fgets": fgets, "fread": fread,
		"getline": getline, "getdelim": getdelim,

		"fopen": fopen, "freopen": freopen, "fdopen": fdopen, "tmpfile": tmpfile, "tmpnam": tmpnam, "fclose": fclose, "fflush": fflush,
		"setvbuf": setvbuf, "setbuf": setbuf, "setlinebuf": setlinebuf,
		"fseek": fseek, "ftell": ftell, "rewind": rewind, "fgetpos": fgetpos, "fsetpos": fsetpos,
		"feof": feof, "ferror": ferror, "clearerr": clearerr, "fileno": fileno,

		"memcpy": memmove, "memmove": memmove, "mempcpy": mempcpy, "bcopy": bcopy, "memset": memset, "bzero": bzero,
		"memcmp": memcmp, "memchr": memchr, "strlen": strlen, "strnlen": strnlen,
		"strcpy": strcpy, "stpcpy": stpcpy, "strncpy": strncpy, "strcat": strcat, "strncat": strncat, "strdup": strdup, "strndup": strndup,
		"strcmp": strcmp, "strncmp": strncmp, "strcasecmp": strcasecmp, "strncasecmp": strncasecmp,
		"strchr": strchr, "strrchr": strrchr, "strstr": strstr, "strspn": strspn, "strcspn": strcspn, "strpbrk": strpbrk,
		"strtok": strtok, "strtok_r": strtokR, "strsep": strsep, "strerror": strerror, "strxfrm": strxfrm,

		"isascii": isascii, "toascii": toascii, "tolower": convertCase(toLower), "toupper": convertCase(toUpper),
		"towlower": convertWideCase(unicode.ToLower), "towupper": convertWideCase(unicode.ToUpper),
		"setlocale": setlocale, "localeconv": localeconv, "__ctype_get_mb_cur_max": longestCharacter,
		"__ctype_b_loc":       locateTable(0, 2, classesOf),
		"__ctype_tolower_loc": locateTable(1, 4, asUnsigned(toLower)),
		"__ctype_toupper_loc": locateTable(2, 4, asUnsigned(toUpper)),

		"atoi": strtol, "atol": strtol, "atoll": strtol, "strtol": strtol, "strtoul": strtol, "strtoll": strtol, "strtoull": strtol,
		"atof": strtod, "strtof": strtod, "strtod": strtod, "strtold": strtod,
		"abs": abs, "labs": abs, "llabs": abs, "div": div, "ldiv": div, "lldiv": div, "rand": rand, "random": rand, "srand": srand,
		"malloc": malloc, "calloc": calloc, "realloc": realloc, "aligned_alloc": alignedAlloc, "free": free,

		"_exit": exitAtOnce, "abort": abortProgram, "__assert_fail": assertFail, "__stack_chk_fail": stackCheckFail,
		"atexit": addHandlerTo(handlersAt), "at_quick_exit": addHandlerTo(quickHandlersAt),
		"setjmp": setjmp, "longjmp": longjmp, "signal": signal, "raise": raise,

		"clock": clock, "difftime": difftime, "gmtime": gmtime, "gmtime_r": gmtimeR, "mktime": mktime, "timespec_get": timespecGet,
		"asctime": asctime, "ctime": ctime, "strftime": strftime, "sleep": sleepFor(time.Second), "usleep": sleepFor(time.Microsecond),

		"__errno_location": errnoLocation, "getenv": getenv, "system": system, "syscall": syscall,
		"read": read, "open": open, "isatty": isatty, "sbrk": sbrk, "getpagesize": getpagesize,
		"mmap": mapping("mmap"), "munmap": mapping("munmap"), "mprotect": mapping("mprotect"),
		"remove": kernel("unlink"), "wait": kernel("wait4"),

		"sqrt": exactly(sqrt), "fabs": exactly(fabs), "copysign": exactly(copysign),
		"floor": exactly(rounded(softfloat.Down)), "ceil": exactly(rounded(softfloat.Up)), "trunc": exactly(rounded(softfloat.TowardZero)),
		"round": exactly(round), "lround": toInteger(round), "llround": toInteger(round),
		"rint": exactly(rint), "nearbyint": exactly(rint), "lrint": toInteger(rint), "llrint": toInteger(rint),
		"fmod": exactly(remainder(false)), "remainder": exactly(remainder(true)),
		"fmin": exactly(extreme(softfloat.Greater)), "fmax": exactly(extreme(softfloat.Less)),
		"ldexp": exactly(ldexp), "scalbn": exactly(ldexp), "frexp": exactly(frexp), "modf": exactly(modf),
		"scalbln": exactly(ldexp), "logb": exactly(logb), "ilogb": ilogb, "remquo": exactly(remquo), "fdim": exactly(fdim), "fma": fma,
		"nan": nan, "nextafter": nextafter, "nexttoward": nextafter, "sincos": sincos,
		"__fpclassify": fpclassify, "__finite": finite, "__isinf": isinf, "__isnan": isnan, "__signbit": signbit,

		"scanf_s": withSizes(scanf), "fscanf_s": withSizes(fscanf), "sscanf_s": withSizes(sscanf), "gets_s": getsChecked,
		"sprintf_s": sprintfChecked, "fopen_s": fopenChecked, "localtime_s": localtimeChecked, "memcpy_s": memcpyChecked,
		"strcpy_s": strcpyChecked, "strncpy_s": strcpyChecked, "strcat_s": strcatChecked, "strncat_s": strcatChecked,

		"wprintf": wprintf, "fwprintf": fwprintf, "swprintf": swprintf, "vwprintf": wprintf, "vfwprintf": fwprintf, "vswprintf": swprintf,
		"putwchar": putwchar, "fputwc": fputwc, "fputws": fputws, "getwchar": getwchar, "fgetwc": fgetwc, "fgetws": fgetws,
		"wcslen": wcslen, "wcscpy": wcscpy, "wcsncpy": wcsncpy, "wcscat": wcscat, "wcsncat": wcsncat, "wcscmp": wcscmp, "wcsncmp": wcsncmp,
		"wcschr": wcschr, "wcsrchr": wcsrchr, "wcsstr": wcsstr, "wcsspn": wcsspn, "wcscspn": wcscspn, "wcspbrk": wcspbrk, "wcstok": wcstok,
		"wmemcpy": wmemmove, "wmemmove": wmemmove, "wmemset": wmemset, "wmemcmp": wmemcmp, "wmemchr": wmemchr,
		"wcstol": wide(strtol), "wcstoul": wide(strtol), "wcstoll": wide(strtol), "wcstoull": wide(strtol),
		"wcstof": wide(strtod), "wcstod": wide(strtod), "wcstold": wide(strtod),
		"mblen": mblen, "mbtowc": mbtowc, "wctomb": wctomb, "mbstowcs": mbstowcs, "wcstombs": wcstombs, "btowc": btowc, "wctob": btowc,
		"mbsinit": mbsinit, "mbrlen": mbrlen, "mbrtowc": restartableToWide(wideSize), "mbrtoc16": restartableToWide(2),
		"wcrtomb": wcrtomb, "c16rtomb": c16rtomb,

		"__divdi3": quotientOf, "__udivdi3": quotientOf, "__divmoddi4": quotientOf, "__udivmoddi4": quotientOf,
		"__divti3": quotientOf, "__udivti3": quotientOf, "__divmodti4": quotientOf, "__udivmodti4": quotientOf,
		"__moddi3": remainderOf, "__umoddi3": remainderOf, "__modti3": remainderOf, "__umodti3": remainderOf,
		"__muldi3": multiply, "__multi3": multiply, "__ashldi3": shiftLeft, "__ashlti3": shiftLeft,
		"__ashrdi3": shiftRight, "__ashrti3": shiftRight, "__lshrdi3": shiftRight, "__lshrti3": shiftRight,
		"__popcountsi2": popcount, "__popcountdi2": popcount, "__paritysi2": parity, "__paritydi2": parity,
		"__clzsi2": leadingZeros, "__clzdi2": leadingZeros, "__ctzsi2": trailingZeros, "__ctzdi2": trailingZeros,
		"__ffssi2": firstSet, "__ffsdi2": firstSet, "ffs": firstSet, "__bswapsi2": swapBytes, "__bswapdi2": swapBytes,
		"__clrsbsi2": redundantSignBits, "__clrsbdi2": redundantSignBits,
	} {
		all[name] = body{run: run}
	}
	for _, name := range []string{
		"write", "creat", "close", "lseek", "dup", "dup2", "ftruncate", "unlink", "rename", "access", "stat", "fstat",
		"time", "gettimeofday", "clock_gettime", "nanosleep", "getpid", "getppid", "getuid", "fork", "execve", "waitpid", "socket",
		"kill", "chmod",
	} {
		all[name] = body{run: kernel(name)}
	}
	for name, class := range map[string]int{
		"alnum": alnumClass, "alpha": alphaClass, "blank": blankClass, "cntrl": cntrlClass, "digit": digitClass, "graph": graphClass,
		"lower": lowerClass, "print": printClass, "punct": punctClass, "space": spaceClass, "upper": upperClass, "xdigit": xdigitClass,
	} {
		all["is"+name], all["isw"+name] = body{run: isInClass(class)}, body{run: isWideInClass(class)}
	}
	for _, name := range libm.Names() {
		all[name] = body{run: exactly(elementary)}
	}
	return all
})
