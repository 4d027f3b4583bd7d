#include "check.h"

asm(".pushsection .data\nfrom_assembly: .long 77\n.popsection");
extern int from_assembly;
int global = 3;

int absolute(int n) {
    asm("testl %0, %0; jns .Ldone%=; negl %0\n.Ldone%=:" : "+r"(n) : : "cc");
    return n;
}

int is_zero(int n) {
    asm goto("cmpl $0, %0; je %l[zero]" : : "g"(n) : "cc" : zero);
    return 0;
zero:
    return 1;
}

int main(void) {
    int a = 5, b = 7, sum, list[2] = {0, 0}, *p = list;
    asm("addl %%ebx, %%eax" : "=a"(sum) : "a"(a), "b"(b));
    CHECK(sum == 12 && from_assembly == 77 && absolute(-4) == 4 && is_zero(0) && !is_zero(2));
    asm("movl %[x], %[to]; imull %[y], %[to]; addl %3, %0" : [to] "=&r"(p[1]) : [x] "m"(a), [y] "rm"(b + 1), "i"(2));
    asm("incl %0; addl %2, %1" : "+m"(global), "+m"(*p) : "n"(-9));
    CHECK(list[1] == 42 && list[0] == -9 && global == 4);
    unsigned quotient, rest;
    asm("divl %4" : "=a"(quotient), "=d"(rest) : "0"(47), "1"(0), "c"(b - 2));
    CHECK(quotient == 9 && rest == 2);
    char text[4] = "", *to = text, below;
    const char *from = "abc";
    size_t count = 3;
    asm volatile("rep movsb" : "+D"(to), "+S"(from), "+c"(count) : : "memory");
    CHECK(strcmp(text, "abc") == 0 && to == text + 3 && count == 0);
    unsigned short half = 0x1234;
    asm("xchgb %b0, %h0" : "+Q"(half));
    asm("cmp%z1 %2, %1; setl %0" : "=q"(below) : "r"(a), "r"(b));
    CHECK(half == 0x3412 && below == 1);
    asm("1: addl $2, %0; decl %k1; jnz 1b" : "+r"(a), "+r"(b));
    asm("cmpl %2, %1" : "=@ccg"(sum) : "r"(a), "i"(18));
    CHECK(a == 19 && b == 0 && sum == 1);
    double root, x = 6.25;
    asm("fsqrt" : "=t"(root) : "0"(x));
    CHECK(root == 2.5);
    asm(".intel_syntax noprefix\n mov ebx, 3\n lea eax, [ebx+ebx*4]\n.att_syntax" : "=a"(sum) : : "ebx");
    CHECK(sum == 15);
#ifdef __i386__
    unsigned long long product;
    asm("mull %2" : "=A"(product) : "a"(0x80000000), "r"(6));
    CHECK(product == 0x300000000);
#else
    register long fixed asm("r10") = 8;
    asm("addsd %2, %0; movl %%r10d, %1" : "+x"(x), "=r"(sum) : "x"(root), "r"(fixed));
    CHECK(x == 8.75 && sum == 8);
#endif
    DONE;
}
