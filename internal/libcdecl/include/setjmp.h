#pragma once
#ifdef __x86_64__
typedef struct __jmp_buf_tag { long __words[25]; } jmp_buf[1], sigjmp_buf[1];
#else
typedef struct __jmp_buf_tag { long __words[39]; } jmp_buf[1], sigjmp_buf[1];
#endif

int setjmp(jmp_buf __place);
int _setjmp(jmp_buf __place);
int __sigsetjmp(jmp_buf __place, int __saves_mask);
_Noreturn void longjmp(jmp_buf __place, int __value);
_Noreturn void _longjmp(jmp_buf __place, int __value);
_Noreturn void siglongjmp(jmp_buf __place, int __value);

#define setjmp(place) _setjmp(place)
#define sigsetjmp(place, saves_mask) __sigsetjmp(place, saves_mask)
