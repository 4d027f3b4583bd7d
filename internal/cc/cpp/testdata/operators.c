/* # keeps the spelling, with one space for any white space. */
#define text(s) # s
#define value(s) text(s)
#define EMPTY
text(  a   +/* */b  ) text() text("a\n" '\'' L"\"") text(: @\n) text(<: %:%: %>) text(a
	b)
#define version(n) v ## n
value(version(2).h) value(a EMPTY b) value(-EMPTY-) value(EMPTY a) value(__LINE__)
#define spaced(a, b) [a b][ a;b ]
value(spaced(1, 2)) value(spaced(,))

/* ## takes its operands as written, and its result is scanned again. */
#define join(a, b) a ## b
#define joined(a, b) join(a, b)
#define UPDOWN "both"
#define DOWN DOWN ", again"
join(UP, DOWN) joined(UP, DOWN) join(1, e) join(1e, +) join(<, <=) join(L, 'a') join(u8, "s") join(., 5) join(a b, c d) join(%:, %:)
#define three(a, b, c) a ## b ## c
three(1, 2, 3), three(, 4, 5), three(6, , 7), three(8, 9, ), three(10, , ), three(, 11, ), three(, , 12), three(, , ) end
#define hashes # ## #
#define around(a, b) value(a hashes b)
around(p, q)
#define wide(s) L ## #s
wide(word)
%:define digraph(a, b) %:a a %:%: b
digraph(c, d) <% <: :> %>

/* Variable arguments */
#define list(...) puts(#__VA_ARGS__)
#define check(test, ...) ((test) ? 0 : printf(__VA_ARGS__))
list(one, two,three) list() check(a > b, "%d", (1, 2)) check(a)
#define log(format, ...) printf(format, ## __VA_ARGS__)
#define only(...) f(0, ## __VA_ARGS__)
#define named(first, rest...) g(first, ## rest) #rest
log("a") log("a",) log("a", 1, 2) log("a", EMPTY) log("a", log("b")) only() only(1) named(1) named(1, 2, 3)

#define call(...) f(0 __VA_OPT__(,) __VA_ARGS__)
#define declare(name, ...) S name __VA_OPT__(= { __VA_ARGS__ })
#define glued(a, b, ...) __VA_OPT__(a ## b,) __VA_ARGS__
#define quoted(a, ...) #__VA_OPT__(a ## a a ## a)
#define apart(a, ...) __VA_OPT__(left a ## a) ## right
#define vanishes(...) __VA_OPT__() ## __VA_OPT__()
call(a, b) call() call(EMPTY) declare(p) declare(q, 1, 2) glued(a, b, c, d) quoted(, 0) quoted(z, 0) apart(, 1) vanishes(1)
