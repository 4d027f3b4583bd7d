first __INCLUDE_LEVEL__ __FILE__ __BASE_FILE__
#if __has_include_next(<chain.h>)
#include_next <chain.h>
#endif
